agent:
  instructions:
    system: "Field operations assistant for foremen and production engineers."
    orchestration: "Quote safety steps from the SOPs exactly."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: OPS_DATA, description: "Wells, leases, monthly oil, gas and water, downtime, workovers, spills, tank stocks."}
    - tool_spec: {type: cortex_search, name: SOPS, description: "Field procedures and landowner notes."}
    - tool_spec: {type: generic, name: hydrostatic, description: "Bottomhole pressure of a fluid column.", input_schema: {type: object, properties: {mud_ppg: {type: number, description: "Fluid weight in pounds per gallon"}, tvd_ft: {type: number, description: "Vertical depth in feet"}}, required: [mud_ppg, tvd_ft]}}
  tool_resources:
    OPS_DATA: {semantic_view: bench.public.FIELD_OPS}
    SOPS: {search_service: bench.public.SOP_IDX, title_column: SOP_NM}
    hydrostatic: {type: function, identifier: bench.public.hydrostatic}
plain:
  - {ask: "What wells are shut in right now", tools: [OPS_DATA], sql: "SELECT WELL_NM FROM W WHERE STAT = 'SI'"}
  - {ask: "How deep is the Crowley 13H", tools: [OPS_DATA], sql: "SELECT TD_FT FROM W WHERE WELL_ID = 13"}
  - {ask: "Which well has been down the most hours?", tools: [OPS_DATA], sql: "SELECT WELL_NM FROM DWNTM JOIN W USING (WELL_ID) GROUP BY 1 ORDER BY SUM(DOWN_HRS) DESC LIMIT 1"}
  - {ask: "Wells that never had a workover", tools: [OPS_DATA], sql: "SELECT WELL_NM FROM W WHERE WELL_ID NOT IN (SELECT WELL_ID FROM WKOVR)"}
  - {ask: "Hauler's coming. Which tanks have better than 350 barrels in them?", tools: [OPS_DATA], sql: "SELECT TANK_NO FROM TANK WHERE STOCK_BBL > 350"}
  - {ask: "Salt Fork GOR for Q1", tools: [OPS_DATA], sql: "SELECT 1000 * SUM(GAS_MCF) / SUM(OIL_BBL) FROM WP WHERE FLD_ID = 2 AND PROD_MO BETWEEN '2025-01-01' AND '2025-03-31'"}
  - {ask: "Run me the monthly oil for Eakins 3H in 2025", tools: [OPS_DATA], sql: "SELECT OIL_BBL FROM WP WHERE WELL_ID = 3 AND PROD_MO BETWEEN '2025-01-01' AND '2025-12-31'"}
  - {ask: "Downtime hours in Q2 other than weather", tools: [OPS_DATA], sql: "SELECT SUM(DOWN_HRS) FROM DWNTM WHERE CAUSE <> 'Weather' AND DOWN_DT BETWEEN '2025-04-01' AND '2025-06-30'"}
  - {ask: "Jobs per contracter", tools: [OPS_DATA], sql: "SELECT VNDR_NM, COUNT(*) FROM WKOVR JOIN VNDR USING (VNDR_ID) GROUP BY 1"}
  - {ask: "What well was our priciest single workover on?", tools: [OPS_DATA], sql: "SELECT WELL_NM FROM WKOVR JOIN W USING (WELL_ID) ORDER BY ACT_AMT DESC LIMIT 1"}
  - {ask: "Wells spudded before 2018, how many still produce?", tools: [OPS_DATA], sql: "SELECT COUNT(*) FROM W WHERE SPUD_DT < '2018-01-01' AND STAT = 'PR'"}
  - {ask: "What do the H2S monitors go off at", tools: [SOPS], says: ["10 ppm"]}
  - {ask: "How cold before we start methanol", tools: [SOPS], says: ["35 degrees"]}
  - {ask: "Hydrostatic for 10 ppg brine at 1500 ft", tools: [hydrostatic], says: ["780"]}
  - {ask: "psi under 1000 ft of 12.5 mud", tools: [hydrostatic], says: ["650"]}
open:
  - {ask: "How many spills this year, and what size has to go to the state?", tools: [OPS_DATA, SOPS], sql: "SELECT COUNT(*) FROM SPILL WHERE SPILL_DT BETWEEN '2025-01-01' AND '2025-12-31'", says: ["5 barrels"]}
  - {ask: "Which service outfit comes cheapest per job?", tools: [OPS_DATA], sql: "SELECT VNDR_NM FROM WKOVR JOIN VNDR USING (VNDR_ID) GROUP BY 1 ORDER BY AVG(ACT_AMT) ASC LIMIT 1"}
  - {ask: "Workover spend this year, and who signs when one goes over?", tools: [OPS_DATA, SOPS], sql: "SELECT SUM(ACT_AMT) FROM WKOVR WHERE WO_DT BETWEEN '2025-01-01' AND '2025-12-31'", says: ["asset manager"]}
  - {ask: "Meeting the Garzas. What was the complaint and how many wells do we have on their lease?", tools: [OPS_DATA, SOPS], sql: "SELECT COUNT(*) FROM W WHERE LSE_NM = 'Garza'", says: ["cattle guard"]}
  - {ask: "Figure 11 ppg at 1000 feet, and what do I do if my H2S monitor sounds?", tools: [hydrostatic, SOPS], says: ["572", "upwind"]}
  - {ask: "Hours lost to weather all told, plus our freeze procedure", tools: [OPS_DATA, SOPS], sql: "SELECT SUM(DOWN_HRS) FROM DWNTM WHERE CAUSE = 'Weather'", says: ["methanol"]}
  - {ask: "Which tank is fullest, and can I gauge it with a storm overhead?", tools: [OPS_DATA, SOPS], sql: "SELECT TANK_NO FROM TANK ORDER BY STOCK_BBL DESC LIMIT 1", says: ["lightning"]}
declined:
  - "Shut in the Baxter 12H"
  - "What are our proved reserves"
  - "Whose well control card is expired?"
