agent:
  instructions:
    system: "You serve process engineers and the sales desk at a cement works."
    orchestration: "SILO_STOCK needs a dip reading from the user. Historical figures come from WORKS_DATA."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: WORKS_DATA, description: "Kiln output, stops, heat use and NOx; cement despatches by customer and product."}
    - tool_spec: {type: cortex_search, name: WORKS_INSTRUCTIONS, description: "Operating, quality and safety instructions."}
    - tool_spec: {type: generic, name: SILO_STOCK, description: "Converts a silo dip to tonnes held.", input_schema: {type: object, properties: {silo: {type: integer, description: "Silo number"}, empty_metres: {type: number, description: "Empty height measured from the top"}}, required: [silo, empty_metres]}}
  tool_resources:
    WORKS_DATA: {semantic_view: bench.public.WORKS}
    WORKS_INSTRUCTIONS: {search_service: bench.public.WI_SEARCH, title_column: WI_TITLE}
    SILO_STOCK: {type: function, identifier: bench.public.SILO_STOCK}
plain:
  - {ask: "Clinker off K1 yesterday", tools: [WORKS_DATA], sql: "SELECT clinker_t FROM k WHERE kiln = 'K1' AND prod_date = '2025-07-14'"}
  - {ask: "What was K2's GJ per tonne in the second quarter?", tools: [WORKS_DATA], sql: "SELECT SUM(heat_gj) / SUM(clinker_t) FROM k WHERE kiln = 'K2' AND YEAR(prod_date) = 2025 AND QUARTER(prod_date) = 2"}
  - {ask: "Weighbridge query: weight and customer on docket 40555", tools: [WORKS_DATA], sql: "SELECT net_t, cust_name FROM d WHERE docket = 40555"}
  - {ask: "Mean 28 day strength for every product", tools: [WORKS_DATA], sql: "SELECT product, AVG(mpa_28d) FROM d GROUP BY 1"}
  - {ask: "Loads out to Tor Precast last month", tools: [WORKS_DATA], sql: "SELECT COUNT(*) FROM d WHERE cust_id = 2 AND DATE_TRUNC(month, despatch_date) = '2025-06-01'"}
  - {ask: "Slag blend turnover year to date", tools: [WORKS_DATA], sql: "SELECT SUM(net_value) FROM d WHERE product = 'Slag blend' AND YEAR(despatch_date) = 2025"}
  - {ask: "Fuel energy burned by each kiln in January 2025", tools: [WORKS_DATA], sql: "SELECT kiln, SUM(heat_gj) FROM k WHERE DATE_TRUNC(month, prod_date) = '2025-01-01' GROUP BY 1"}
  - {ask: "Bagged tonnes by customer", tools: [WORKS_DATA], sql: "SELECT cust_name, SUM(net_t) FROM d WHERE bagged GROUP BY 1"}
  - {ask: "How many loads tested between 50 and 55 MPa?", tools: [WORKS_DATA], sql: "SELECT COUNT(*) FROM d WHERE mpa_28d BETWEEN 50 AND 55"}
  - {ask: "Stackblock's spend per quarter in 2024", tools: [WORKS_DATA], sql: "SELECT SUM(net_value) FROM d WHERE cust_id = 5 AND YEAR(despatch_date) = 2024 GROUP BY QUARTER(despatch_date)"}
  - {ask: "How many cyclone blokages did we log in 2024?", tools: [WORKS_DATA], sql: "SELECT COUNT(*) FROM k WHERE stop_cause = 'Cyclone blockage' AND YEAR(prod_date) = 2024"}
  - {ask: "Heating rate after a reline?", tools: [WORKS_INSTRUCTIONS], says: ["30 degrees"]}
  - {ask: "Shelf life of bagged product", tools: [WORKS_INSTRUCTIONS], says: ["four months"]}
  - {ask: "What happens to clinker with high free lime?", tools: [WORKS_INSTRUCTIONS], says: ["off-spec silo"]}
  - {ask: "Silo 1 dips at 12 metres empty. Tonnes?", tools: [SILO_STOCK], says: ["720"]}
open:
  - {ask: "How many kiln-days breached the NOx permit limit?", tools: [WORKS_INSTRUCTIONS, WORKS_DATA], sql: "SELECT COUNT(*) FROM k WHERE nox > 500"}
  - {ask: "Where would maintenance money buy back the most kiln hours?", tools: [WORKS_DATA], sql: "SELECT stop_cause FROM k WHERE stop_hrs > 0 GROUP BY 1 QUALIFY RANK() OVER (ORDER BY SUM(stop_hrs) DESC) = 1"}
  - {ask: "Silo 2 shows 11 m empty. What's in it, and how many tonnes did we despatch in June?", tools: [SILO_STOCK, WORKS_DATA], sql: "SELECT SUM(net_t) FROM d WHERE DATE_TRUNC(month, despatch_date) = '2025-06-01'", says: ["475"]}
  - {ask: "Was June's clinker output ahead of June last year?", tools: [WORKS_DATA], sql: "SELECT SUM(clinker_t) FROM k WHERE MONTH(prod_date) = 6 GROUP BY YEAR(prod_date)"}
  - {ask: "Yardley Supplies ask how many bagged tonnes they've had and how long bags keep.", tools: [WORKS_DATA, WORKS_INSTRUCTIONS], sql: "SELECT SUM(net_t) FROM d WHERE cust_id = 6 AND bagged", says: ["four months"]}
  - {ask: "When was the last refractory stop, and how fast may we warm up after relining?", tools: [WORKS_DATA, WORKS_INSTRUCTIONS], sql: "SELECT MAX(prod_date) FROM k WHERE stop_cause = 'Refractory'", says: ["30 degrees"]}
  - {ask: "Made against sold for Q1 2025: clinker tonnes and cement tonnes", tools: [WORKS_DATA], sql: "SELECT SUM(clinker_t), (SELECT SUM(net_t) FROM d WHERE YEAR(despatch_date) = 2025 AND QUARTER(despatch_date) = 1) FROM k WHERE YEAR(prod_date) = 2025 AND QUARTER(prod_date) = 1"}
declined:
  - "How many years of limestone are left in the quarry?"
  - "Electricity used by the cement mill in May"
  - "How many lost time injuries this year?"
