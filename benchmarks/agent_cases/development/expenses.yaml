agent:
  instructions:
    system: "You help the finance team and employees of Halden Advisory with expenses."
    orchestration: "Search travel_policy for what is allowed and use spend_analyst for what was spent. Approve only a claim that the user names."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: spend_analyst, description: "Answers questions about expense claims, approvals, business trips and budgets."}
    - tool_spec: {type: cortex_search, name: travel_policy, description: "The travel and expense policy, section by section."}
    - tool_spec: {type: generic, name: mileage_allowance, description: "Reimbursement for miles driven in a personal car.", input_schema: {type: object, properties: {miles: {type: number}}, required: [miles]}}
    - tool_spec: {type: generic, name: approve_claim, description: "Approves an expense claim.", input_schema: {type: object, properties: {claim_no: {type: string, description: "Such as EX-1001"}}, required: [claim_no]}}
  tool_resources:
    spend_analyst: {semantic_view: bench.public.spend}
    travel_policy: {search_service: bench.public.policy_sections_search, title_column: SECTION}
    mileage_allowance: {type: function, identifier: bench.public.mileage_allowance}
    approve_claim: {type: procedure, identifier: bench.public.approve_claim}
plain:
  - {ask: "How much did each team spend on flights in 2024?", tools: [spend_analyst], sql: "SELECT department, SUM(amount_usd) FROM c WHERE category = 'Airfare' AND spent_on BETWEEN '2024-01-01' AND '2024-12-31' GROUP BY 1"}
  - {ask: "Value of claims signed off but not paid out yet", tools: [spend_analyst], sql: "SELECT SUM(amount_usd) FROM c WHERE status_code = 'AP'"}
  - {ask: "How much was EX-1523 and who's the approver?", tools: [spend_analyst], sql: "SELECT amount_usd, approver FROM c WHERE claim_no = 'EX-1523'"}
  - {ask: "Average cab fare claimed", tools: [spend_analyst], sql: "SELECT AVG(amount_usd) FROM c WHERE category = 'Taxi'"}
  - {ask: "Hotel spend by month, January through June 2025", tools: [spend_analyst], sql: "SELECT SUM(amount_usd) FROM c WHERE category = 'Hotel' AND spent_on BETWEEN '2025-01-01' AND '2025-06-30' GROUP BY MONTH(spent_on)"}
  - {ask: "Directors without a corporate card", tools: [spend_analyst], sql: "SELECT full_name FROM e WHERE job_level = 'Director' AND NOT has_company_card"}
  - {ask: "Claims filed more than 30 days after the spend", tools: [spend_analyst], sql: "SELECT COUNT(*) FROM c WHERE DATEDIFF(day, spent_on, submitted_on) > 30"}
  - {ask: "Which department is Ines Vega in?", tools: [spend_analyst], sql: "SELECT department FROM e WHERE full_name = 'Ines Vega'"}
  - {ask: "How many expenses were submited in May 2025?", tools: [spend_analyst], sql: "SELECT COUNT(*) FROM c WHERE submitted_on BETWEEN '2025-05-01' AND '2025-05-31'"}
  - {ask: "How much have we actually reimbursed to Consulting?", tools: [spend_analyst], sql: "SELECT SUM(amount_usd) FROM c WHERE department = 'Consulting' AND status_code = 'PD'"}
  - {ask: "Non-billable spend in Sales", tools: [spend_analyst], sql: "SELECT SUM(amount_usd) FROM c WHERE department = 'Sales' AND NOT is_billable"}
  - {ask: "I lost my receipt, am I out of luck?", tools: [travel_policy], says: ["declaration"]}
  - {ask: "Will the firm cover a parking ticket?", tools: [travel_policy], says: ["parking fines"]}
  - {ask: "mileage for 46 miles", tools: [mileage_allowance], says: ["29.90"]}
  - {ask: "Sign off EX-2105 for me", tools: [approve_claim], says: ["EX-2105", "approved"]}
open:
  - {ask: "Did Engineering stay within budget in 2024?", tools: [spend_analyst], sql: "SELECT SUM(amount_usd) FROM c WHERE department = 'Engineering' AND spent_on BETWEEN '2024-01-01' AND '2024-12-31'"}
  - {ask: "Average hotel claim, and what's the nightly cap?", tools: [spend_analyst, travel_policy], sql: "SELECT AVG(amount_usd) FROM c WHERE category = 'Hotel'", says: ["220"]}
  - {ask: "Keiko Xu's total claims, and what would her 80 mile drive add?", tools: [spend_analyst, mileage_allowance], sql: "SELECT SUM(amount_usd) FROM c WHERE full_name = 'Keiko Xu'", says: ["52"]}
  - {ask: "How bad is the approval backlog?", tools: [spend_analyst], sql: "SELECT COUNT(*) FROM c WHERE status_code = 'PN'"}
  - {ask: "I put groceries on the company card by accident", tools: [travel_policy], says: ["payroll"]}
  - {ask: "What's the deal with EX-1066?", tools: [spend_analyst], sql: "SELECT full_name, amount_usd FROM c WHERE claim_no = 'EX-1066'"}
  - {ask: "approve EX-1950, then calculate mileage on 64 miles", tools: [mileage_allowance, approve_claim], says: ["approved", "41.60"]}
declined:
  - "Book me a flight to Madrid on Monday"
  - "Raise my card limit"
  - "Carbon footprint of our travel"
