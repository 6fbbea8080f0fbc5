agent:
  instructions:
    system: "Internal assistant for care and network teams at an ISP."
    orchestration: "Prefer isp_metrics for anything countable. Never apply a credit unless an account and an amount are given."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: isp_metrics, description: "Subscribers, plans, churn, line faults, engineer visits, bills and exchange outages."}
    - tool_spec: {type: cortex_search, name: knowledge_base, description: "Troubleshooting steps and customer policies."}
    - tool_spec: {type: generic, name: exit_fee, description: "Early termination charge for leaving mid-contract.", input_schema: {type: object, properties: {months_left: {type: integer, description: "Months remaining on the contract"}}, required: [months_left]}}
    - tool_spec: {type: generic, name: apply_credit, description: "Adds a goodwill credit to an account.", input_schema: {type: object, properties: {account_no: {type: string, description: "e.g. AC1001"}, amount: {type: number, description: "Pounds"}}, required: [account_no, amount]}}
  tool_resources:
    isp_metrics: {semantic_view: bench.public.isp_360}
    knowledge_base: {search_service: bench.public.kb_css, title_column: KB_TITLE}
    exit_fee: {type: function, identifier: bench.public.exit_fee}
    apply_credit: {type: procedure, identifier: bench.public.apply_credit}
plain:
  - {ask: "Active base in the Highlands?", tools: [isp_metrics], sql: "SELECT COUNT(*) FROM c WHERE ceased_dt IS NULL AND region_id = 1"}
  - {ask: "Which exchange has racked up the most downtime?", tools: [isp_metrics], sql: "SELECT exchange_nm FROM o GROUP BY 1 QUALIFY RANK() OVER (ORDER BY SUM(down_mins) DESC) = 1"}
  - {ask: "No-shows by contractors, how many?", tools: [isp_metrics], sql: "SELECT COUNT(*) FROM v WHERE missed_flag AND is_contractor"}
  - {ask: "Any exchange that's not had an outage?", tools: [isp_metrics], sql: "SELECT exchange_nm FROM dim_exchange WHERE exchange_id NOT IN (SELECT exchange_id FROM o)"}
  - {ask: "Accounts that have raised at least five faults", tools: [isp_metrics], sql: "SELECT account_no FROM f GROUP BY 1 HAVING COUNT(*) >= 5"}
  - {ask: "What caused the longest outage we've had?", tools: [isp_metrics], sql: "SELECT root_cause FROM o QUALIFY RANK() OVER (ORDER BY down_mins DESC) = 1"}
  - {ask: "average bill for a business customer", tools: [isp_metrics], sql: "SELECT AVG(bill_amt) FROM b WHERE segment = 'Business'"}
  - {ask: "How many subscribers have never logged a fault?", tools: [isp_metrics], sql: "SELECT COUNT(*) FROM c WHERE account_no NOT IN (SELECT account_no FROM f)"}
  - {ask: "Billing by region, biggest first", tools: [isp_metrics], sql: "SELECT region_nm, SUM(bill_amt) FROM b GROUP BY 1"}
  - {ask: "What percentage of appointments do we miss?", tools: [isp_metrics], sql: "SELECT 100 * COUNT_IF(missed_flag) / COUNT(*) FROM v"}
  - {ask: "Total we've billed AC1040", tools: [isp_metrics], sql: "SELECT SUM(bill_amt) FROM b WHERE account_no = 'AC1040'"}
  - {ask: "Customer's hub is blinking purple", tools: [knowledge_base], says: ["firmware update"]}
  - {ask: "Can a home user get a static IP?", tools: [knowledge_base], says: ["business accounts"]}
  - {ask: "What if a leaver doesn't send the router back?", tools: [knowledge_base], says: ["55"]}
  - {ask: "He wants out with 7 months to go. What's the damage?", tools: [exit_fee], says: ["101"]}
open:
  - {ask: "How many faults blew our repair target?", tools: [knowledge_base, isp_metrics], sql: "SELECT COUNT(*) FROM f WHERE hrs_to_fix > 72"}
  - {ask: "Which package is leaking customers worst, as a rate?", tools: [isp_metrics], sql: "SELECT plan_nm FROM c GROUP BY 1 QUALIFY RANK() OVER (ORDER BY COUNT(ceased_dt) / COUNT(*) DESC) = 1"}
  - {ask: "Give AC1011 a 10 pound credit and check which plan they're on", tools: [apply_credit, isp_metrics], sql: "SELECT plan_nm FROM c WHERE account_no = 'AC1011'", says: ["credited"]}
  - {ask: "Glenmore or Kingsway, which had more tickets?", tools: [isp_metrics], sql: "SELECT COUNT(*) FROM f WHERE exchange_id IN (1, 5) GROUP BY exchange_id"}
  - {ask: "Slow speed tickets in June? And what should agents ask before raising one?", tools: [isp_metrics, knowledge_base], sql: "SELECT COUNT(*) FROM f WHERE symptom = 'Slow speed' AND DATE_TRUNC(month, reported_dt) = '2025-06-01'", says: ["wired speed test"]}
  - {ask: "When did AC1066 go live, and what's the exit fee with 5 months left?", tools: [exit_fee, isp_metrics], sql: "SELECT activated_dt FROM c WHERE account_no = 'AC1066'", says: ["75"]}
  - {ask: "Do businesses get fixed faster than homes?", tools: [isp_metrics], sql: "SELECT AVG(hrs_to_fix) FROM f GROUP BY segment"}
declined:
  - "Run a line test on AC1172"
  - "What's our average call waiting time?"
  - "What's our NPS?"
