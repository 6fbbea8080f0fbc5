agent:
  instructions:
    system: "You support yield and manufacturing engineers at Talon Silicon."
    orchestration: "Query fab_data for anything measured. Procedures and root causes are in process_notes. Hold a lot only when told to."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: fab_data, description: "Wafer starts, WIP, cycle time, probe yield and equipment downtime for three fabs."}
    - tool_spec: {type: cortex_search, name: process_notes, description: "Cleanroom procedures, process specifications and excursion reports."}
    - tool_spec: {type: generic, name: die_cost, description: "Works out the cost of one good die from a wafer cost and a good die count.", input_schema: {type: object, properties: {wafer_cost: {type: number, description: "Dollars"}, good_die: {type: integer}}, required: [wafer_cost, good_die]}}
    - tool_spec: {type: generic, name: hold_lot, description: "Places a lot on engineering hold.", input_schema: {type: object, properties: {lot_id: {type: string, description: "Like L7001"}}, required: [lot_id]}}
  tool_resources:
    fab_data: {semantic_view: bench.public.fab_model}
    process_notes: {search_service: bench.public.notes_search, title_column: TITLE}
    die_cost: {type: function, identifier: bench.public.die_cost}
    hold_lot: {type: procedure, identifier: bench.public.hold_lot}
plain:
  - {ask: "What's Kestrel yielding this year?", tools: [fab_data], sql: "SELECT 100 * SUM(die_good) / SUM(die_tested) FROM y WHERE part_name = 'Kestrel' AND probe_dt BETWEEN '2025-01-01' AND '2025-12-31'"}
  - {ask: "Which machine lost us the most hours in 2024?", tools: [fab_data], sql: "SELECT tool_id FROM d WHERE down_dt BETWEEN '2024-01-01' AND '2024-12-31' GROUP BY 1 ORDER BY SUM(down_hrs) DESC LIMIT 1"}
  - {ask: "Where is L7312 being built and what part is it?", tools: [fab_data], sql: "SELECT fab, part_name FROM l WHERE lot_id = 'L7312'"}
  - {ask: "Worst yielding product?", tools: [fab_data], sql: "SELECT part_name FROM y GROUP BY 1 ORDER BY SUM(die_good) / SUM(die_tested) LIMIT 1"}
  - {ask: "scrap rate per site", tools: [fab_data], sql: "SELECT fab, 100 * COUNT_IF(lot_state = 'SCR') / COUNT(*) FROM l GROUP BY 1"}
  - {ask: "Which tools have no downtime on record at all?", tools: [fab_data], sql: "SELECT tool_id FROM equipment WHERE tool_id NOT IN (SELECT tool_id FROM downtime)"}
  - {ask: "28nm yeild by fab", tools: [fab_data], sql: "SELECT fab, 100 * SUM(die_good) / SUM(die_tested) FROM y WHERE node_nm = 28 GROUP BY 1"}
  - {ask: "When did EQ107 last go down?", tools: [fab_data], sql: "SELECT MAX(down_dt) FROM d WHERE tool_id = 'EQ107'"}
  - {ask: "tool count per supplier", tools: [fab_data], sql: "SELECT vendor, COUNT(*) FROM equipment GROUP BY 1"}
  - {ask: "Give me the lot numbers on hold in Dresden", tools: [fab_data], sql: "SELECT lot_id FROM l WHERE lot_state = 'HLD' AND fab = 'Dresden'"}
  - {ask: "Tools with over 600 hours down in total", tools: [fab_data], sql: "SELECT tool_id FROM d GROUP BY 1 HAVING SUM(down_hrs) > 600"}
  - {ask: "Who signs off on making a lot hot?", tools: [process_notes], says: ["fab director"]}
  - {ask: "What day does the review board sit for scrap decisions?", tools: [process_notes], says: ["Thursday"]}
  - {ask: "price out a good die at $4,500 a wafer, 360 good", tools: [die_cost], says: ["12.50"]}
  - {ask: "Bad CD readings on L7208, please hold it.", tools: [hold_lot], says: ["L7208", "engineering hold"]}
open:
  - {ask: "Do hot lots really get through any quicker than normal ones?", tools: [fab_data], sql: "SELECT AVG(DATEDIFF(day, start_dt, out_dt)) FROM l GROUP BY is_hot"}
  - {ask: "Hours lost to particles this year, plus the recovery steps after an alarm", tools: [fab_data, process_notes], sql: "SELECT SUM(down_hrs) FROM d WHERE cause = 'Particles' AND down_dt BETWEEN '2025-01-01' AND '2025-12-31'", says: ["monitor wafers"]}
  - {ask: "Osprey's gross die count, and the die cost if a 3600 dollar wafer gives 450 good", tools: [fab_data, die_cost], sql: "SELECT gross_die FROM device WHERE part_name = 'Osprey'", says: ["8.00"]}
  - {ask: "How many pump failures have we logged? Remind me of the rebuild interval too.", tools: [fab_data, process_notes], sql: "SELECT COUNT(*) FROM d WHERE cause = 'Pump failure'", says: ["9000"]}
  - {ask: "Is any one vendor's kit slower to fix than the rest?", tools: [fab_data], sql: "SELECT vendor, AVG(down_hrs) FROM d GROUP BY 1"}
  - {ask: "Any early warning that a dry pump is about to go?", tools: [process_notes], says: ["motor current"]}
  - {ask: "Number of hot lots running now, and which queue can't they skip?", tools: [fab_data, process_notes], sql: "SELECT COUNT(*) FROM l WHERE is_hot AND lot_state = 'RUN'", says: ["metrology"]}
declined:
  - "Who was the operator on the etch bay last night?"
  - "Should I buy chip stocks?"
  - "Which customers are waiting on Osprey?"
