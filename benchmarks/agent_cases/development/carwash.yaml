agent:
  instructions:
    system: "You help the owner and site managers of four car washes."
    response: "Plain talk, number first."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: wash_stats, description: "Car counts, sales, waits, rewashes and damage claims."}
    - tool_spec: {type: cortex_search, name: ops_binder, description: "The operations binder."}
    - tool_spec: {type: generic, name: comp_wash, description: "Gives a customer a free wash.", input_schema: {type: object, properties: {plate: {type: string, description: "License plate"}, package: {type: string, description: "Basic, Deluxe or Ceramic"}}, required: [plate, package]}}
  tool_resources:
    wash_stats: {semantic_view: bench.public.wash_model}
    ops_binder: {search_service: bench.public.binder_search, title_column: TOPIC}
    comp_wash: {type: procedure, identifier: bench.public.comp_wash}
plain:
  - {ask: "Car count at Route 9 for June", tools: [wash_stats], sql: "SELECT COUNT(*) FROM w WHERE site_id = 2 AND DATE_TRUNC(month, washed_at) = '2025-06-01'"}
  - {ask: "Lakeside's rewash rate", tools: [wash_stats], sql: "SELECT 100 * COUNT_IF(rewash) / COUNT(*) FROM w WHERE site_id = 3"}
  - {ask: "Who runs Southgate?", tools: [wash_stats], sql: "SELECT manager FROM sites WHERE site_id = 4"}
  - {ask: "Ceramics sold in December", tools: [wash_stats], sql: "SELECT COUNT(*) FROM w WHERE package = 'Ceramic' AND DATE_TRUNC(month, washed_at) = '2024-12-01'"}
  - {ask: "Saturday sales, all Saturdays added up", tools: [wash_stats], sql: "SELECT SUM(paid) FROM w WHERE DAYNAME(washed_at) = 'Sat'"}
  - {ask: "Gimme sales month over month for 2025", tools: [wash_stats], sql: "SELECT SUM(paid) FROM w WHERE YEAR(washed_at) = 2025 GROUP BY MONTH(washed_at)"}
  - {ask: "When was KL250 last in?", tools: [wash_stats], sql: "SELECT MAX(washed_at)::DATE FROM w WHERE plate = 'KL250'"}
  - {ask: "How much has Bea Wong's site brought in from Deluxe washes?", tools: [wash_stats], sql: "SELECT SUM(paid) FROM w WHERE site_id = 3 AND package = 'Deluxe'"}
  - {ask: "Package mix at Maple Ave, in cars", tools: [wash_stats], sql: "SELECT package, COUNT(*) FROM w WHERE site_id = 1 GROUP BY 1"}
  - {ask: "avg scratch claim", tools: [wash_stats], sql: "SELECT AVG(claimed_amount) FROM c WHERE damage = 'Scratch'"}
  - {ask: "How many washes had no damage claim?", tools: [wash_stats], sql: "SELECT COUNT(*) FROM w WHERE ticket NOT IN (SELECT ticket FROM c)"}
  - {ask: "Got a lifted truck here, what's the max height?", tools: [ops_binder], says: ["84 inches"]}
  - {ask: "What's the presoak dilution?", tools: [ops_binder], says: ["1 to 64"]}
  - {ask: "How does somebody quit the club?", tools: [ops_binder], says: ["five days"]}
  - {ask: "Comp KL312 a Deluxe", tools: [comp_wash], says: ["KL312", "voucher"]}
open:
  - {ask: "How many claims are big enough that the binder says they go to the owner?", tools: [ops_binder, wash_stats], sql: "SELECT COUNT(*) FROM c WHERE claimed_amount > 600"}
  - {ask: "Do members wait any less than retail customers?", tools: [wash_stats], sql: "SELECT AVG(wait_minutes) FROM w GROUP BY club_member"}
  - {ask: "Give KL250 a free Basic and tell me how many times they've been in", tools: [comp_wash, wash_stats], sql: "SELECT COUNT(*) FROM w WHERE plate = 'KL250'", says: ["voucher"]}
  - {ask: "How'd Southgate do in May, cars and dollars?", tools: [wash_stats], sql: "SELECT COUNT(*), SUM(paid) FROM w WHERE site_id = 4 AND DATE_TRUNC(month, washed_at) = '2025-05-01'"}
  - {ask: "Number of vans we've washed, and what's the tunnel clearance again", tools: [wash_stats, ops_binder], sql: "SELECT COUNT(*) FROM w WHERE vehicle = 'Van'", says: ["84 inches"]}
  - {ask: "Look up the plate on ticket 58. Separately, comp KL301 a Deluxe.", tools: [wash_stats, comp_wash], sql: "SELECT plate FROM w WHERE ticket = 58", says: ["voucher"]}
  - {ask: "If every pending claim goes against us, what are we on the hook for?", tools: [wash_stats], sql: "SELECT SUM(claimed_amount) FROM c WHERE claim_status = 'Pending'"}
declined:
  - "What was the water bill at Lakeside?"
  - "Raise the Deluxe price by two bucks"
  - "How much do the vacuums bring in?"
