agent:
  instructions:
    system: "You assist duty managers of an ambulance service. You do not give clinical advice."
    orchestration: "Performance figures: OPS_ANALYST. Crew procedures: SOP_LOOKUP. Anything about the vehicle or its kit: FLEET_LOOKUP."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: OPS_ANALYST, description: "Incident volumes, response times, outcomes and hospital handovers."}
    - tool_spec: {type: cortex_search, name: SOP_LOOKUP, description: "Standard operating procedures, targets and care pathways."}
    - tool_spec: {type: cortex_search, name: FLEET_LOOKUP, description: "Vehicle and equipment guide."}
    - tool_spec: {type: generic, name: STAND_DOWN, description: "Marks a crew unavailable for a time.", input_schema: {type: object, properties: {callsign: {type: string, description: "For example A21"}, minutes: {type: integer, description: "Length of the stand-down"}}, required: [callsign, minutes]}}
  tool_resources:
    OPS_ANALYST: {semantic_view: bench.public.SV_OPERATIONS}
    SOP_LOOKUP: {search_service: bench.public.SOP_SEARCH, title_column: TITLE}
    FLEET_LOOKUP: {search_service: bench.public.FLEET_SEARCH, title_column: TOPIC}
    STAND_DOWN: {type: procedure, identifier: bench.public.STAND_DOWN}
plain:
  - {ask: "Cat 1 mean response, June", tools: [OPS_ANALYST], sql: "SELECT AVG(response_min) FROM i WHERE category = 1 AND DATE_TRUNC(month, call_ts) = '2025-06-01'"}
  - {ask: "Conveyance rate for fallers", tools: [OPS_ANALYST], sql: "SELECT 100 * COUNT_IF(outcome = 'Conveyed') / COUNT(*) FROM i WHERE chief_complaint = 'Fall'"}
  - {ask: "Break down demand by category.", tools: [OPS_ANALYST], sql: "SELECT category, COUNT(*) FROM i GROUP BY 1"}
  - {ask: "Busiest callsign?", tools: [OPS_ANALYST], sql: "SELECT callsign FROM i GROUP BY 1 QUALIFY RANK() OVER (ORDER BY COUNT(*) DESC) = 1"}
  - {ask: "Monthly overdose calls since January", tools: [OPS_ANALYST], sql: "SELECT COUNT(*) FROM i WHERE chief_complaint = 'Overdose' GROUP BY MONTH(call_ts)"}
  - {ask: "What percentage of life-threatening calls did we reach within 8 minutes?", tools: [OPS_ANALYST], sql: "SELECT 100 * COUNT_IF(response_min <= 8) / COUNT(*) FROM i WHERE category = 1"}
  - {ask: "Road collisions taken to a trauma centre: count", tools: [OPS_ANALYST], sql: "SELECT COUNT(*) FROM i WHERE chief_complaint = 'Road collision' AND is_trauma_centre"}
  - {ask: "How many separate vehicles have responded out of Dunmoor?", tools: [OPS_ANALYST], sql: "SELECT COUNT(DISTINCT callsign) FROM i WHERE station_key = 4"}
  - {ask: "Refusals of care last month?", tools: [OPS_ANALYST], sql: "SELECT COUNT(*) FROM i WHERE outcome = 'Refused care' AND DATE_TRUNC(month, call_ts) = '2025-06-01'"}
  - {ask: "Share of our workload that's rural", tools: [OPS_ANALYST], sql: "SELECT 100 * COUNT_IF(area_type = 'Rural') / COUNT(*) FROM i"}
  - {ask: "Sunday call volume, all told", tools: [OPS_ANALYST], sql: "SELECT COUNT(*) FROM i WHERE DAYNAME(call_ts) = 'Sun'"}
  - {ask: "Where do crews take a suspected stroke?", tools: [SOP_LOOKUP], says: ["Queensway"]}
  - {ask: "Tail lift's dead. How do they get it down?", tools: [FLEET_LOOKUP], says: ["hand pump"]}
  - {ask: "Paramedic has had a needlestick, what now", tools: [SOP_LOOKUP], says: ["occupational health"]}
  - {ask: "Stand A21 down for 40 minutes", tools: [STAND_DOWN], says: ["A21", "unavailable"]}
open:
  - {ask: "Are we meeting the category 1 standard? Give our mean and the target.", tools: [SOP_LOOKUP, OPS_ANALYST], sql: "SELECT AVG(response_min) FROM i WHERE category = 1", says: ["7 minutes"]}
  - {ask: "If I had one more truck, which station's call volume justifies it most?", tools: [OPS_ANALYST], sql: "SELECT station_name FROM i GROUP BY 1 QUALIFY RANK() OVER (ORDER BY COUNT(*) DESC) = 1"}
  - {ask: "How many refusals has Ashby had, and what should crews document for one?", tools: [OPS_ANALYST, SOP_LOOKUP], sql: "SELECT COUNT(*) FROM i WHERE station_key = 1 AND outcome = 'Refused care'", says: ["capacity assessment"]}
  - {ask: "What are people mostly ringing us about?", tools: [OPS_ANALYST], sql: "SELECT chief_complaint FROM i GROUP BY 1 QUALIFY RANK() OVER (ORDER BY COUNT(*) DESC) = 1"}
  - {ask: "Count the over-65 falls treated at scene. Who do we refer them to?", tools: [OPS_ANALYST, SOP_LOOKUP], sql: "SELECT COUNT(*) FROM i WHERE patient_age > 65 AND chief_complaint = 'Fall' AND outcome = 'Treated at scene'", says: ["frailty team"]}
  - {ask: "What tends to happen to our chest pain patients?", tools: [OPS_ANALYST], sql: "SELECT outcome, COUNT(*) FROM i WHERE chief_complaint = 'Chest pain' GROUP BY 1"}
  - {ask: "Stroke calls in Q1, and which hospital the pathway names", tools: [OPS_ANALYST, SOP_LOOKUP], sql: "SELECT COUNT(*) FROM i WHERE chief_complaint = 'Stroke' AND YEAR(call_ts) = 2025 AND QUARTER(call_ts) = 1", says: ["Queensway"]}
declined:
  - "How many beds are free at the Royal?"
  - "Did the patient from 70412 survive?"
  - "What's our staff sickness rate?"
