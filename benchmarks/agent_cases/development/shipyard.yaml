agent:
  instructions:
    system: "Assistant to the production office at Grimsund Ship Repair."
    response: "Keep it short. Amounts are euros."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: YARD_ANALYST, description: "Answers questions on dockings, vessels, owners, man-hours, weld testing and purchasing."}
    - tool_spec: {type: cortex_search, name: YARD_MANUAL, description: "The yard's safety rules, workmanship standards and contract terms."}
    - tool_spec: {type: generic, name: PLATE_WEIGHT, description: "Weight of renewal steel from its area and thickness.", input_schema: {type: object, properties: {area_m2: {type: number}, thickness_mm: {type: number}}, required: [area_m2, thickness_mm]}}
    - tool_spec: {type: generic, name: BOOK_CRANE, description: "Reserves the tower crane for a job.", input_schema: {type: object, properties: {job_no: {type: string, description: "Yard job number, e.g. Y301"}}, required: [job_no]}}
  tool_resources:
    YARD_ANALYST: {semantic_view: bench.public.YARD}
    YARD_MANUAL: {search_service: bench.public.yard_rules_search, title_column: HEADING}
    PLATE_WEIGHT: {type: function, identifier: bench.public.PLATE_WEIGHT}
    BOOK_CRANE: {type: procedure, identifier: bench.public.BOOK_CRANE}
plain:
  - {ask: "Turnover from Skarv Ferries in 2024", tools: [YARD_ANALYST], sql: "SELECT SUM(CONTRACT_EUR) FROM jobs WHERE OWNER_NAME = 'Skarv Ferries' AND DOCKED_ON BETWEEN '2024-01-01' AND '2024-12-31'"}
  - {ask: "X-ray reject rate", tools: [YARD_ANALYST], sql: "SELECT 100 * COUNT_IF(IS_REJECTED) / COUNT(*) FROM FACT_WELD_TEST WHERE NDT_METHOD = 'RT'"}
  - {ask: "How long does a class survey keep a ship in dock, on average?", tools: [YARD_ANALYST], sql: "SELECT AVG(DATEDIFF(day, DOCKED_ON, UNDOCKED_ON)) FROM jobs WHERE JOB_TYPE = 'Class survey'"}
  - {ask: "Vessels on our register that have never docked with us", tools: [YARD_ANALYST], sql: "SELECT VESSEL_NAME FROM ships WHERE VESSEL_KEY NOT IN (SELECT VESSEL_KEY FROM FACT_PROJECT)"}
  - {ask: "Which is the longest ship we know of?", tools: [YARD_ANALYST], sql: "SELECT VESSEL_NAME FROM ships ORDER BY LOA_M DESC LIMIT 1"}
  - {ask: "Percent of our turnover that comes from Norwegian owners", tools: [YARD_ANALYST], sql: "SELECT 100 * SUM(IFF(OWNER_COUNTRY = 'Norway', CONTRACT_EUR, 0)) / SUM(CONTRACT_EUR) FROM jobs"}
  - {ask: "Failed welds on tankers", tools: [YARD_ANALYST], sql: "SELECT COUNT(*) FROM FACT_WELD_TEST JOIN jobs USING (JOB_NO) WHERE IS_REJECTED AND VESSEL_TYPE = 'Tanker'"}
  - {ask: "Give me the names of our riggers", tools: [YARD_ANALYST], sql: "SELECT WORKER_NAME FROM crew WHERE TRADE_NAME = 'Rigger'"}
  - {ask: "How many hands worked on Y410?", tools: [YARD_ANALYST], sql: "SELECT COUNT(DISTINCT WORKER_KEY) FROM hrs WHERE JOB_NO = 'Y410'"}
  - {ask: "Ships that have docked five times or more", tools: [YARD_ANALYST], sql: "SELECT VESSEL_NAME FROM jobs GROUP BY 1 HAVING COUNT(*) >= 5"}
  - {ask: "What material do we spend least on?", tools: [YARD_ANALYST], sql: "SELECT MATERIAL_NAME FROM po GROUP BY 1 ORDER BY SUM(PO_EUR) LIMIT 1"}
  - {ask: "How long must the fire watch hang about afterwards?", tools: [YARD_MANUAL], says: ["60 minutes"]}
  - {ask: "Too damp to paint above what humidity?", tools: [YARD_MANUAL], says: ["85 percent"]}
  - {ask: "steel weight 8 m2 at 12.5mm", tools: [PLATE_WEIGHT], says: ["785"]}
  - {ask: "Y377 has a rudder to lift, book the tower crane", tools: [BOOK_CRANE], says: ["Y377", "reserved"]}
open:
  - {ask: "Are we any good at welding?", tools: [YARD_ANALYST], sql: "SELECT 100 * COUNT_IF(IS_REJECTED) / COUNT(*) FROM FACT_WELD_TEST"}
  - {ask: "Total overtime for painters, and who is supposed to approve overtime?", tools: [YARD_ANALYST, YARD_MANUAL], sql: "SELECT SUM(OT_HRS) FROM hrs WHERE TRADE_NAME = 'Painter'", says: ["ship manager"]}
  - {ask: "Weigh 40 m2 of 20 mm for me and pull our total plate spend", tools: [YARD_ANALYST, PLATE_WEIGHT], sql: "SELECT SUM(PO_EUR) FROM po WHERE MATERIAL_NAME = 'Plate'", says: ["6280"]}
  - {ask: "How important is Meltemi Tankers to us in money terms?", tools: [YARD_ANALYST], sql: "SELECT SUM(CONTRACT_EUR) FROM jobs WHERE OWNER_KEY = 2"}
  - {ask: "Rundown on job Y333 please", tools: [YARD_ANALYST], sql: "SELECT VESSEL_NAME, CONTRACT_EUR FROM jobs WHERE JOB_NO = 'Y333'"}
  - {ask: "Crane for Y399 please, and the weight of a 6 m2 insert in 10 mm", tools: [PLATE_WEIGHT, BOOK_CRANE], says: ["reserved", "471"]}
  - {ask: "What did antifouling cost us in 2024, and how soon must blasted steel be primed?", tools: [YARD_ANALYST, YARD_MANUAL], sql: "SELECT SUM(PO_EUR) FROM po WHERE MATERIAL_NAME = 'Antifouling' AND PO_DATE BETWEEN '2024-01-01' AND '2024-12-31'", says: ["same day"]}
declined:
  - "Has Skarv Ferries paid its last invoice?"
  - "Raise a PO for 30 anodes"
  - "Recommend somewhere for lunch with the surveyor"
