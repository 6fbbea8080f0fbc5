agent:
  instructions:
    system: "You help the staff of the Westvale Blood Service."
    orchestration: "Eligibility and storage questions are answered from donor_guidelines, never from memory."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: blood_supply, description: "Donor panel, collections and deferrals, issues to hospitals, stock held and expiry."}
    - tool_spec: {type: cortex_search, name: donor_guidelines, description: "Who may donate, aftercare, and how components are stored and moved."}
    - tool_spec: {type: generic, name: days_of_cover, description: "Days that a stock will last at a daily usage.", input_schema: {type: object, properties: {units: {type: integer}, daily_use: {type: integer}}, required: [units, daily_use]}}
    - tool_spec: {type: generic, name: invite_donor, description: "Sends a donor an invitation to the next session.", input_schema: {type: object, properties: {donor_no: {type: string, description: "For example D3001"}}, required: [donor_no]}}
  tool_resources:
    blood_supply: {semantic_view: bench.public.supply}
    donor_guidelines: {search_service: bench.public.guidelines_search, title_column: ENTRY}
    days_of_cover: {type: function, identifier: bench.public.days_of_cover}
    invite_donor: {type: procedure, identifier: bench.public.invite_donor}
plain:
  - {ask: "Donations collected in June 2025", tools: [blood_supply], sql: "SELECT COUNT(*) FROM v WHERE result_code = 'COL' AND attended_on BETWEEN '2025-06-01' AND '2025-06-30'"}
  - {ask: "Which hospital draws the most from us?", tools: [blood_supply], sql: "SELECT hospital FROM issue GROUP BY 1 ORDER BY SUM(units_issued) DESC LIMIT 1"}
  - {ask: "What type is Greta Tanaka?", tools: [blood_supply], sql: "SELECT blood_group FROM donor WHERE donor_name = 'Greta Tanaka'"}
  - {ask: "When did D3044 last actually give?", tools: [blood_supply], sql: "SELECT MAX(attended_on) FROM v WHERE donor_no = 'D3044' AND result_code = 'COL'"}
  - {ask: "Fill rate for plasma", tools: [blood_supply], sql: "SELECT 100 * SUM(units_issued) / SUM(units_requested) FROM issue WHERE component = 'Plasma'"}
  - {ask: "Platelet units issued each month of this year", tools: [blood_supply], sql: "SELECT SUM(units_issued) FROM issue WHERE component = 'Platelets' AND issued_on BETWEEN '2025-01-01' AND '2025-12-31' GROUP BY MONTH(issued_on)"}
  - {ask: "What share of Eastside Maternity's orders are emergencies?", tools: [blood_supply], sql: "SELECT 100 * COUNT_IF(is_emergency) / COUNT(*) FROM issue WHERE hospital = 'Eastside Maternity'"}
  - {ask: "Donors with nine or more successful donations", tools: [blood_supply], sql: "SELECT donor_name FROM v WHERE result_code = 'COL' GROUP BY 1 HAVING COUNT(*) >= 9"}
  - {ask: "Deferals for anything besides low iron", tools: [blood_supply], sql: "SELECT COUNT(*) FROM v WHERE deferral_reason <> 'Low iron'"}
  - {ask: "What percentage of the panel is A positive?", tools: [blood_supply], sql: "SELECT 100 * COUNT_IF(blood_group = 'A positive') / COUNT(*) FROM donor"}
  - {ask: "Total units we fell short by in 2025", tools: [blood_supply], sql: "SELECT SUM(units_requested - units_issued) FROM issue WHERE issued_on BETWEEN '2025-01-01' AND '2025-12-31'"}
  - {ask: "Is there a minimum weight to give?", tools: [donor_guidelines], says: ["50 kg"]}
  - {ask: "What temperature do platelets need?", tools: [donor_guidelines], says: ["22 degrees"]}
  - {ask: "Days of cover with 300 units at 48 daily", tools: [days_of_cover], says: ["6.3"]}
  - {ask: "Could we ask D3118 to come in again?", tools: [invite_donor], says: ["D3118", "sent"]}
open:
  - {ask: "Why are we turning donors away?", tools: [blood_supply], sql: "SELECT deferral_reason, COUNT(*) FROM v WHERE result_code = 'DEF' GROUP BY 1"}
  - {ask: "Low iron deferrals this year, and when may those people come back?", tools: [blood_supply, donor_guidelines], sql: "SELECT COUNT(*) FROM v WHERE deferral_reason = 'Low iron' AND attended_on BETWEEN '2025-01-01' AND '2025-12-31'", says: ["twelve weeks"]}
  - {ask: "Today's red cell stock, and cover for 210 units at 28 a day", tools: [blood_supply, days_of_cover], sql: "SELECT units_held FROM stock_level WHERE product = 'Red cells' AND stock_date = '2025-07-15'", says: ["7.5"]}
  - {ask: "What do hospitals mainly want from us?", tools: [blood_supply], sql: "SELECT component FROM issue GROUP BY 1 ORDER BY SUM(units_requested) DESC LIMIT 1"}
  - {ask: "What does an amber alert mean for the hospitals?", tools: [donor_guidelines], says: ["postpone"]}
  - {ask: "Introduce me to donor D3062", tools: [blood_supply], sql: "SELECT donor_name, blood_group FROM donor WHERE donor_no = 'D3062'"}
  - {ask: "Count the travel deferrals and tell me the malaria rule", tools: [blood_supply, donor_guidelines], sql: "SELECT COUNT(*) FROM v WHERE deferral_reason = 'Travel'", says: ["antibody"]}
declined:
  - "How many donations tested positive for hepatitis?"
  - "Is the coach due for a service?"
  - "Change D3044's address"
