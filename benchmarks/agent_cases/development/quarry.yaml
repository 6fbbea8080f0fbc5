agent:
  instructions:
    system: "Assistant to the quarry manager and the weighbridge office."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: weighbridge, description: "Stone sold: loads, tonnage, customers, prices and stockpiles."}
    - tool_spec: {type: cortex_analyst_text_to_sql, name: pit, description: "Stone won: blasting records and plant breakdowns."}
    - tool_spec: {type: cortex_search, name: site_rules, description: "Site rules, planning conditions and village liaison."}
    - tool_spec: {type: generic, name: tonnes_needed, description: "Stone needed to cover an area.", input_schema: {type: object, properties: {area_m2: {type: number}, depth_mm: {type: number}}, required: [area_m2, depth_mm]}}
  tool_resources:
    weighbridge: {semantic_view: bench.public.WEIGHBRIDGE}
    pit: {semantic_view: bench.public.PIT}
    site_rules: {search_service: bench.public.RULES_SEARCH, title_column: RULE_NAME}
    tonnes_needed: {type: function, identifier: bench.public.tonnes_needed}
plain:
  - {ask: "How much Type 1 is on the ground?", tools: [weighbridge], sql: "SELECT STOCKPILE_T FROM MATERIALS WHERE MAT_ID = 1"}
  - {ask: "Driver's querying WB7421. What weight was it?", tools: [weighbridge], sql: "SELECT NET_T FROM WB WHERE TICKET_ID = 421"}
  - {ask: "Percentage of loads that customers fetch themselves", tools: [weighbridge], sql: "SELECT 100 * COUNT_IF(HAUL = 'COL') / COUNT(*) FROM WB"}
  - {ask: "What are we getting per tonne from Tarn Concrete?", tools: [weighbridge], sql: "SELECT SUM(CHARGE) / SUM(NET_T) FROM WB WHERE CUSTOMER = 'Tarn Concrete'"}
  - {ask: "How many part loads below 10 tonnes?", tools: [weighbridge], sql: "SELECT COUNT(*) FROM WB WHERE NET_T < 10"}
  - {ask: "Sales without County Highways in them", tools: [weighbridge], sql: "SELECT SUM(CHARGE) FROM WB WHERE CUSTOMER <> 'County Highways'"}
  - {ask: "Rock brought down at each face", tools: [pit], sql: "SELECT FACE, SUM(ROCK_T) FROM BLASTS GROUP BY 1"}
  - {ask: "When did we last blast in Deep Sink?", tools: [pit], sql: "SELECT MAX(FIRED_ON) FROM BLASTS WHERE FACE = 'Deep Sink'"}
  - {ask: "Which bit of kit breaks down most often?", tools: [pit], sql: "SELECT MACHINE FROM STOPPAGES GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1"}
  - {ask: "Conveyer downtime by fault", tools: [pit], sql: "SELECT FAULT, SUM(MINS_LOST) FROM STOPPAGES WHERE MACHINE = 'Conveyor' GROUP BY 1"}
  - {ask: "Longest the excavator's been off in one go", tools: [pit], sql: "SELECT MAX(MINS_LOST) FROM STOPPAGES WHERE MACHINE = 'Excavator'"}
  - {ask: "How high do the bunds want to be?", tools: [site_rules], says: ["1.5 metres"]}
  - {ask: "How often does the bowser go round when it's dry?", tools: [site_rules], says: ["hourly"]}
  - {ask: "Farmer's doing a 300 square metre yard, 150 deep. How much stone?", tools: [tonnes_needed], says: ["99"]}
  - {ask: "Car park of 1000 sq m, 200 mm sub-base, what should they order?", tools: [tonnes_needed], says: ["440"]}
open:
  - {ask: "Rock blasted against stone sold for 2024, in tonnes", tools: [weighbridge, pit], sql: "SELECT (SELECT SUM(ROCK_T) FROM BLASTS WHERE FIRED_ON BETWEEN '2024-01-01' AND '2024-12-31'), (SELECT SUM(NET_T) FROM WB WHERE WEIGHED_ON BETWEEN '2024-01-01' AND '2024-12-31')"}
  - {ask: "If I get money to replace one machine, which has lost us most time?", tools: [pit], sql: "SELECT MACHINE FROM STOPPAGES GROUP BY 1 ORDER BY SUM(MINS_LOST) DESC LIMIT 1"}
  - {ask: "Shot's not gone off properly. Talk me through it.", tools: [site_rules], says: ["30 minutes"]}
  - {ask: "Do we make more a tonne delivered or collected?", tools: [weighbridge], sql: "SELECT SUM(CHARGE) / SUM(NET_T) FROM WB GROUP BY HAUL"}
  - {ask: "What are we closest to running out of?", tools: [weighbridge], sql: "SELECT MATERIAL FROM MATERIALS ORDER BY STOCKPILE_T LIMIT 1"}
  - {ask: "Jaw or cone, which has had more breakdowns?", tools: [pit], sql: "SELECT MACHINE, COUNT(*) FROM STOPPAGES WHERE MACHINE LIKE '%crusher' GROUP BY 1"}
  - {ask: "What's the difference in stone between 100 and 150 deep on 400 square metres?", tools: [tonnes_needed], says: ["88", "132"]}
declined:
  - "Put Moss Civils on stop."
  - "Order a new set of jaw liners"
  - "What were the lab's grading results on the 20mm?"
