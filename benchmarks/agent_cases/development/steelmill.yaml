agent:
  instructions:
    orchestration: "works_kpi has the numbers and sop has the practices. Tonnes are metric."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: works_kpi, description: "Melt shop, hot mill, despatch and scrap yard figures."}
    - tool_spec: {type: cortex_search, name: sop, description: "Standard operating practices and incident write-ups."}
    - tool_spec: {type: generic, name: carbon_equiv, description: "Simple carbon equivalent from carbon and manganese content.", input_schema: {type: object, properties: {carbon: {type: number, description: "Percent"}, manganese: {type: number, description: "Percent"}}, required: [carbon, manganese]}}
    - tool_spec: {type: generic, name: block_coil, description: "Blocks a coil from despatch.", input_schema: {type: object, properties: {coil_no: {type: string}}, required: [coil_no]}}
  tool_resources:
    works_kpi: {semantic_view: bench.public.works}
    sop: {search_service: bench.public.sops_search, title_column: SOP_TITLE}
    carbon_equiv: {type: function, identifier: bench.public.carbon_equiv}
    block_coil: {type: procedure, identifier: bench.public.block_coil}
plain:
  - {ask: "Power per tonne on each furnace", tools: [works_kpi], sql: "SELECT furn, SUM(kwh) / SUM(liq_t) FROM h GROUP BY 1"}
  - {ask: "How much shredded was in the yard at the last stocktake?", tools: [works_kpi], sql: "SELECT on_hand_t FROM scrap_stk WHERE scrap_typ = 'Shredded' AND cnt_dt = '2025-06-30'"}
  - {ask: "Have we any grade on the list that's not been melted?", tools: [works_kpi], sql: "SELECT grd_cd FROM grd WHERE grd_cd NOT IN (SELECT grd_cd FROM heat)"}
  - {ask: "How many heats ran over an hour tap to tap?", tools: [works_kpi], sql: "SELECT COUNT(*) FROM h WHERE ttt_min > 60"}
  - {ask: "Who was on when H2417 was tapped, and which furnace?", tools: [works_kpi], sql: "SELECT crew, furn FROM h WHERE heat_no = 'H2417'"}
  - {ask: "Electricity burnt by EAF2 last month", tools: [works_kpi], sql: "SELECT SUM(kwh) FROM h WHERE furn = 'EAF2' AND tap_dt BETWEEN '2025-06-01' AND '2025-06-30'"}
  - {ask: "Blue crew's heat count by grade", tools: [works_kpi], sql: "SELECT grd_cd, COUNT(*) FROM h WHERE crew = 'Blue' GROUP BY 1"}
  - {ask: "Which grade do we make most of by tonnage?", tools: [works_kpi], sql: "SELECT grd_cd FROM h GROUP BY 1 ORDER BY SUM(liq_t) DESC LIMIT 1"}
  - {ask: "off-spec heat percentage per crew", tools: [works_kpi], sql: "SELECT crew, 100 * COUNT_IF(off_chem) / COUNT(*) FROM h GROUP BY 1"}
  - {ask: "avg heat size on EAF1", tools: [works_kpi], sql: "SELECT AVG(liq_t) FROM h WHERE furn = 'EAF1'"}
  - {ask: "Road deliveries per customer", tools: [works_kpi], sql: "SELECT cust_nm, COUNT(*) FROM desp WHERE mode = 'Road' GROUP BY 1"}
  - {ask: "What temp are we meant to tap at?", tools: [sop], says: ["1640"]}
  - {ask: "Why did the caster break out in February?", tools: [sop], says: ["mould powder"]}
  - {ask: "Lab says C 0.10, Mn 1.5. Carbon equivalent?", tools: [carbon_equiv], says: ["0.35"]}
  - {ask: "block coil K31004", tools: [block_coil], says: ["K31004", "blocked"]}
open:
  - {ask: "Is EAF1 or EAF2 pulling more weight this year?", tools: [works_kpi], sql: "SELECT furn, SUM(liq_t) FROM h WHERE tap_dt BETWEEN '2025-01-01' AND '2025-12-31' GROUP BY 1"}
  - {ask: "Tonnes of coil with scale, and what should the mill be checking?", tools: [works_kpi, sop], sql: "SELECT SUM(wt_t) FROM k WHERE defect = 'Scale'", says: ["nozzles"]}
  - {ask: "Which grade was H2100? Also CE at 0.2 C and 0.9 Mn.", tools: [works_kpi, carbon_equiv], sql: "SELECT grd_cd FROM h WHERE heat_no = 'H2100'", says: ["0.35"]}
  - {ask: "Did scrap stocks go up or down between the May and June 2025 counts?", tools: [works_kpi], sql: "SELECT SUM(on_hand_t) FROM scrap_stk WHERE cnt_dt >= '2025-05-31' GROUP BY cnt_dt"}
  - {ask: "February 2025 tonnes tapped, and how long did the breakout stop the strand?", tools: [works_kpi, sop], sql: "SELECT SUM(liq_t) FROM h WHERE tap_dt BETWEEN '2025-02-01' AND '2025-02-28'", says: ["19 hours"]}
  - {ask: "Carbon 0.3 and manganese 1.8 on K30033: get the CE and block the coil", tools: [carbon_equiv, block_coil], says: ["0.60", "blocked"]}
  - {ask: "How does our steel mostly get to customers?", tools: [works_kpi], sql: "SELECT mode FROM desp GROUP BY 1 ORDER BY SUM(ship_t) DESC LIMIT 1"}
declined:
  - "CO2 emitted per tonne last year"
  - "What's in the order book for September?"
  - "Write me a limerick about Mondays"
