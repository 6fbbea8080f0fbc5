agent:
  instructions:
    system: "You answer for refinery operations, planning and reliability staff. You cannot operate equipment."
    response: "Always give units."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: SITE_DATA, description: "Unit throughput, crude cargoes, tank inventory, lab results, work orders and flaring."}
    - tool_spec: {type: cortex_search, name: OPS_DOCS, description: "Operating procedures, permits and shift logs."}
    - tool_spec: {type: generic, name: api_gravity, description: "Converts specific gravity to degrees API.", input_schema: {type: object, properties: {specific_gravity: {type: number}}, required: [specific_gravity]}}
  tool_resources:
    SITE_DATA: {semantic_view: bench.public.SITE_PERFORMANCE}
    OPS_DOCS: {search_service: bench.public.OPS_SEARCH, title_column: DOC_NAME}
    api_gravity: {type: function, identifier: bench.public.api_gravity}
plain:
  - {ask: "June utilization for every unit", tools: [SITE_DATA], sql: "SELECT UNIT_NAME, 100 * SUM(FEED_BBL) / SUM(AVAILABLE_BBL) FROM RT WHERE RUN_DATE BETWEEN '2025-06-01' AND '2025-06-30' GROUP BY 1"}
  - {ask: "Which unit burns the most fuel gas?", tools: [SITE_DATA], sql: "SELECT UNIT_NAME FROM RT GROUP BY 1 ORDER BY SUM(FUEL_MMBTU) DESC LIMIT 1"}
  - {ask: "Demurrage YTD", tools: [SITE_DATA], sql: "SELECT SUM(DEMURRAGE_USD) FROM CG WHERE ARRIVAL_DATE BETWEEN '2025-01-01' AND '2025-12-31'"}
  - {ask: "Planning needs the total crude bill for May.", tools: [SITE_DATA], sql: "SELECT SUM(CARGO_BBL * PRICE_PER_BBL) FROM CG WHERE ARRIVAL_DATE BETWEEN '2025-05-01' AND '2025-05-31'"}
  - {ask: "Tanks holding more than 50,000 bbl", tools: [SITE_DATA], sql: "SELECT TANK_TAG FROM TK WHERE LEVEL_BBL > 50000"}
  - {ask: "How many different tanks have been off spec in 2025?", tools: [SITE_DATA], sql: "SELECT COUNT(DISTINCT TANK_KEY) FROM FACT_SAMPLE WHERE NOT ON_SPEC AND SAMPLE_DATE BETWEEN '2025-01-01' AND '2025-12-31'"}
  - {ask: "Maintenance dollars by area for 2024", tools: [SITE_DATA], sql: "SELECT AREA_NAME, SUM(COST_USD) FROM WO WHERE RAISED_DATE BETWEEN '2024-01-01' AND '2024-12-31' GROUP BY 1"}
  - {ask: "Exchanger jobs over $30k", tools: [SITE_DATA], sql: "SELECT COUNT(*) FROM WO WHERE EQUIPMENT = 'Exchanger' AND COST_USD > 30000"}
  - {ask: "Flaring events in 2024, startups excluded", tools: [SITE_DATA], sql: "SELECT COUNT(*) FROM FACT_FLARE WHERE CAUSE <> 'Startup' AND FLARE_DATE BETWEEN '2024-01-01' AND '2024-12-31'"}
  - {ask: "Peak daily rate on the hydrotreater", tools: [SITE_DATA], sql: "SELECT MAX(FEED_BBL) FROM RT WHERE UNIT_KEY = 6"}
  - {ask: "Average sweet cargo size", tools: [SITE_DATA], sql: "SELECT AVG(CARGO_BBL) FROM CG WHERE NOT IS_SOUR"}
  - {ask: "Why did nights cut feed on the FCC?", tools: [OPS_DOCS], says: ["vibration"]}
  - {ask: "When is scope freeze for the turnaround?", tools: [OPS_DOCS], says: ["September 30"]}
  - {ask: "SG 0.85 in API", tools: [api_gravity], says: ["35"]}
  - {ask: "convert 0.74 sg", tools: [api_gravity], says: ["59.7"]}
open:
  - {ask: "Which unit is most underused?", tools: [SITE_DATA], sql: "SELECT UNIT_NAME FROM RT GROUP BY 1 ORDER BY SUM(FEED_BBL) / SUM(AVAILABLE_BBL) ASC LIMIT 1"}
  - {ask: "TK-203 just failed. How much is in it and who can release it?", tools: [SITE_DATA, OPS_DOCS], sql: "SELECT LEVEL_BBL FROM TK WHERE TANK_KEY = 3", says: ["quality manager"]}
  - {ask: "Incoming Sierra Heavy tests at 0.93. Give API and the desalter guidance.", tools: [api_gravity, OPS_DOCS], says: ["20.7", "demulsifier"]}
  - {ask: "To cut SO2, which flaring cause should we attack first?", tools: [SITE_DATA], sql: "SELECT CAUSE FROM FACT_FLARE GROUP BY 1 ORDER BY SUM(SO2_LB) DESC LIMIT 1"}
  - {ask: "Give me the inventory position for the morning meeting.", tools: [SITE_DATA], sql: "SELECT PRODUCT_NAME, SUM(LEVEL_BBL) FROM TK GROUP BY 1"}
  - {ask: "Contractors are going inside a drum. What must be in place?", tools: [OPS_DOCS], says: ["attendant"]}
  - {ask: "API for both 0.80 and 0.90 please", tools: [api_gravity], says: ["45.4", "25.7"]}
declined:
  - "Raise the coker rate by 2,000."
  - "Who bought our jet fuel in June?"
  - "When does the union contract expire?"
