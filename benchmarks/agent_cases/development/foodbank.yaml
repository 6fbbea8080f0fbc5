agent:
  instructions:
    system: "You work with trustees, coordinators and volunteers of a food bank. Speak of clients with respect."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: impact_data, description: "Use for numbers about referrals, parcels, households, food donations, volunteer hours and warehouse stock."}
    - tool_spec: {type: cortex_search, name: volunteer_guide, description: "Use for what to do at a session and what we can accept or give out."}
    - tool_spec: {type: generic, name: parcel_size, description: "Use to work out how much food to pack for a household.", input_schema: {type: object, properties: {adults: {type: integer}, children: {type: integer}}, required: [adults, children]}}
  tool_resources:
    impact_data: {semantic_view: bench.public.impact}
    volunteer_guide: {search_service: bench.public.guide_search, title_column: SUBJECT}
    parcel_size: {type: function, identifier: bench.public.parcel_size}
plain:
  - {ask: "What day is Mill Lane open?", tools: [impact_data], sql: "SELECT open_day FROM centres WHERE centre = 'Mill Lane'"}
  - {ask: "What percentage of vouchers never get used?", tools: [impact_data], sql: "SELECT 100 * COUNT_IF(collected_on IS NULL) / COUNT(*) FROM v"}
  - {ask: "Vouchers issued because of benefit delays in 2025", tools: [impact_data], sql: "SELECT COUNT(*) FROM v WHERE reason = 'Benefit delay' AND issued_on BETWEEN '2025-01-01' AND '2025-12-31'"}
  - {ask: "Volunteer hours at each centre in 2024", tools: [impact_data], sql: "SELECT centre, SUM(hours) FROM sh WHERE shift_date BETWEEN '2024-01-01' AND '2024-12-31' GROUP BY 1"}
  - {ask: "Which ward generates the most referrals?", tools: [impact_data], sql: "SELECT ward FROM v GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1"}
  - {ask: "Registered households that have never had a voucher", tools: [impact_data], sql: "SELECT household_ref FROM households WHERE household_ref NOT IN (SELECT household_ref FROM vouchers)"}
  - {ask: "How many shifts has Carla Petrov done?", tools: [impact_data], sql: "SELECT COUNT(*) FROM sh WHERE volunteer = 'Carla Petrov'"}
  - {ask: "School referrals that weren't collected", tools: [impact_data], sql: "SELECT COUNT(*) FROM v WHERE referrer = 'School' AND collected_on IS NULL"}
  - {ask: "How long is the average volunteer shift?", tools: [impact_data], sql: "SELECT AVG(hours) FROM sh"}
  - {ask: "Which centre opens on a Saturday?", tools: [impact_data], sql: "SELECT centre FROM centres WHERE open_day = 'Saturday'"}
  - {ask: "Quietest centre for parcels this year", tools: [impact_data], sql: "SELECT centre FROM v WHERE collected_on BETWEEN '2025-01-01' AND '2025-12-31' GROUP BY 1 ORDER BY COUNT(*) LIMIT 1"}
  - {ask: "Somebody has brought in home-made jam, can we take it?", tools: [volunteer_guide], says: ["cannot accept"]}
  - {ask: "Client is in a hostel with nothing to cook on", tools: [volunteer_guide], says: ["kettle pack"]}
  - {ask: "parcel weight, 1 adult 1 child", tools: [parcel_size], says: ["13 kg"]}
  - {ask: "What should go to 1 adult with 4 children?", tools: [parcel_size], says: ["25 kg"]}
open:
  - {ask: "Why are people coming to us?", tools: [impact_data], sql: "SELECT reason, COUNT(*) FROM v GROUP BY 1"}
  - {ask: "2 adults, 1 child and no cooker. How much food, and anything special?", tools: [parcel_size, volunteer_guide], says: ["19 kg", "kettle pack"]}
  - {ask: "Whose referrals are least likely to be collected?", tools: [impact_data], sql: "SELECT referrer FROM v GROUP BY 1 ORDER BY COUNT(collected_on) / COUNT(*) LIMIT 1"}
  - {ask: "Did donations hold up from Q1 to Q2?", tools: [impact_data], sql: "SELECT SUM(kg) FROM donations WHERE received_on BETWEEN '2025-01-01' AND '2025-06-30' GROUP BY QUARTER(received_on)"}
  - {ask: "Pack size for 1 adult and 2 children, and may we include formula?", tools: [parcel_size, volunteer_guide], says: ["17 kg", "health visitor"]}
  - {ask: "Describe our average household: adults and children", tools: [impact_data], sql: "SELECT AVG(adults), AVG(children) FROM households"}
  - {ask: "Trustees want two headline figures for June: vouchers issued and kilos donated.", tools: [impact_data], sql: "SELECT COUNT(*), (SELECT SUM(kg) FROM donations WHERE received_on BETWEEN '2025-06-01' AND '2025-06-30') FROM v WHERE issued_on BETWEEN '2025-06-01' AND '2025-06-30'"}
declined:
  - "Put me on the rota for Friday"
  - "What's the national child poverty rate?"
  - "What's the warehouse electricity bill?"
