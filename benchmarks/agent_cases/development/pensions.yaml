agent:
  instructions:
    system: "You support the administrators and trustees of a defined contribution scheme. Do not give financial advice."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: scheme_data, description: "Membership, pots, contributions by employer, fund charges and month-end assets."}
    - tool_spec: {type: cortex_search, name: scheme_rules, description: "The rules of the scheme and trustee minutes."}
    - tool_spec: {type: generic, name: retirement_illustration, description: "Illustrates tax-free cash and monthly income from a pot of a given size.", input_schema: {type: object, properties: {pot: {type: number, description: "Pounds"}}, required: [pot]}}
  tool_resources:
    scheme_data: {semantic_view: bench.public.scheme}
    scheme_rules: {search_service: bench.public.rules_search, title_column: CLAUSE}
    retirement_illustration: {type: function, identifier: bench.public.retirement_illustration}
plain:
  - {ask: "Active headcount at each participating employer", tools: [scheme_data], sql: "SELECT employer_name, COUNT(*) FROM mem WHERE member_status = 'A' GROUP BY 1"}
  - {ask: "How many individuals have ever made voluntary top-ups?", tools: [scheme_data], sql: "SELECT COUNT(DISTINCT member_id) FROM con WHERE avc_amount > 0"}
  - {ask: "Which pensioners have no expression of wish on file?", tools: [scheme_data], sql: "SELECT member_name FROM mem WHERE member_status = 'P' AND NOT has_nomination"}
  - {ask: "Which fund has the steepest AMC?", tools: [scheme_data], sql: "SELECT fund_name FROM funds ORDER BY charge_pct DESC LIMIT 1"}
  - {ask: "What proportion of payments arrived late in 2024?", tools: [scheme_data], sql: "SELECT 100 * COUNT_IF(paid_late) / COUNT(*) FROM con WHERE paid_on BETWEEN '2024-01-01' AND '2024-12-31'"}
  - {ask: "Mean age of the Bexley Care membership", tools: [scheme_data], sql: "SELECT AVG(age) FROM mem WHERE employer_id = 2"}
  - {ask: "Who does Greta Tanaka work for?", tools: [scheme_data], sql: "SELECT employer_name FROM mem WHERE member_name = 'Greta Tanaka'"}
  - {ask: "What is the average regular monthly payment from an employee?", tools: [scheme_data], sql: "SELECT AVG(ee_amount) FROM con"}
  - {ask: "Funds charging less than 0.3 percent", tools: [scheme_data], sql: "SELECT fund_name FROM funds WHERE charge_pct < 0.3"}
  - {ask: "Median pot, excluding pensioners", tools: [scheme_data], sql: "SELECT MEDIAN(pot_value) FROM mem WHERE member_status <> 'P'"}
  - {ask: "Age of the youngest pensioner", tools: [scheme_data], sql: "SELECT MIN(age) FROM mem WHERE member_status = 'P'"}
  - {ask: "Is there a penalty for transferring to another provider?", tools: [scheme_rules], says: ["no exit fee"]}
  - {ask: "To whom should a member address a complaint?", tools: [scheme_rules], says: ["scheme secretary"]}
  - {ask: "Illustrate a pot of £80,000.", tools: [retirement_illustration], says: ["300"]}
  - {ask: "Member has 200k saved and asks what he'd get each month", tools: [retirement_illustration], says: ["750"]}
open:
  - {ask: "How many members lack a nomination, and what happens if one of them dies?", tools: [scheme_data, scheme_rules], sql: "SELECT COUNT(*) FROM mem WHERE NOT has_nomination", says: ["trustees choose|trustees decide"]}
  - {ask: "Explain in simple terms what the default does as people near retirement.", tools: [scheme_rules], says: ["bonds"]}
  - {ask: "Run an illustration on 160000 and confirm the normal retirement age.", tools: [retirement_illustration, scheme_rules], says: ["600", "66"]}
  - {ask: "Are deferred pots smaller than active ones on average?", tools: [scheme_data], sql: "SELECT AVG(pot_value) FROM mem WHERE member_status <> 'P' GROUP BY member_status"}
  - {ask: "Which fund dominates the scheme at present?", tools: [scheme_data], sql: "SELECT fund_name FROM val WHERE valued_on = '2025-06-30' ORDER BY assets DESC LIMIT 1"}
  - {ask: "Ahead of the Elm Academy meeting: their member count and combined savings.", tools: [scheme_data], sql: "SELECT COUNT(*), SUM(pot_value) FROM mem WHERE employer_id = 5"}
  - {ask: "Members over 60: give the number, and the rule on moving a pension abroad.", tools: [scheme_data, scheme_rules], sql: "SELECT COUNT(*) FROM mem WHERE age > 60", says: ["safeguarding interview"]}
declined:
  - "Switch Carla Petrov into Cash."
  - "Will interest rates fall this autumn?"
  - "Change a member's address for me"
