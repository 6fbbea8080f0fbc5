agent:
  instructions:
    system: "You support collectors and supervisors. Stay within compliance policy."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: portfolio, description: "Placed accounts, contact attempts, promises and payments."}
    - tool_spec: {type: cortex_search, name: compliance_manual, description: "What collectors may and may not do."}
    - tool_spec: {type: generic, name: plan_installment, description: "Monthly installment for a payment plan.", input_schema: {type: object, properties: {balance: {type: number, description: "Dollars owed"}, months: {type: integer, description: "Length of the plan"}}, required: [balance, months]}}
    - tool_spec: {type: generic, name: cease_contact, description: "Stops all calls, texts and letters on an account.", input_schema: {type: object, properties: {acct_ref: {type: string, description: "Reference such as D5001"}}, required: [acct_ref]}}
  tool_resources:
    portfolio: {semantic_view: bench.public.recoveries}
    compliance_manual: {search_service: bench.public.compliance_idx, title_column: POLICY}
    plan_installment: {type: function, identifier: bench.public.plan_installment}
    cease_contact: {type: procedure, identifier: bench.public.cease_contact}
plain:
  - {ask: "Dollars in the door month to date?", tools: [portfolio], sql: "SELECT SUM(pmt_amt) FROM p WHERE DATE_TRUNC(month, pmt_dt) = '2025-07-01'"}
  - {ask: "Which files have we never even tried to contact?", tools: [portfolio], sql: "SELECT acct_ref FROM acct WHERE acct_ref NOT IN (SELECT acct_ref FROM t)"}
  - {ask: "What's Greta Tanaka paid so far?", tools: [portfolio], sql: "SELECT SUM(pmt_amt) FROM p WHERE debtor_nm = 'Greta Tanaka'"}
  - {ask: "Average ACH payment", tools: [portfolio], sql: "SELECT AVG(pmt_amt) FROM p WHERE pmt_method = 'ACH'"}
  - {ask: "Which client sends the stalest debt, by average days past due?", tools: [portfolio], sql: "SELECT creditor FROM acct GROUP BY 1 QUALIFY RANK() OVER (ORDER BY AVG(dpd) DESC) = 1"}
  - {ask: "Recoveries for Citywater, month by month", tools: [portfolio], sql: "SELECT SUM(pmt_amt) FROM p WHERE creditor = 'Citywater' GROUP BY MONTH(pmt_dt)"}
  - {ask: "What percent of files are on a payment plan?", tools: [portfolio], sql: "SELECT 100 * COUNT_IF(stat_cd = 'PLN') / COUNT(*) FROM acct"}
  - {ask: "Who has paid us over $1,200 altogether?", tools: [portfolio], sql: "SELECT debtor_nm FROM p GROUP BY 1 HAVING SUM(pmt_amt) > 1200"}
  - {ask: "Biggest check we've received", tools: [portfolio], sql: "SELECT MAX(pmt_amt) FROM p WHERE pmt_method = 'Check'"}
  - {ask: "The consumer we've made the most attempts on", tools: [portfolio], sql: "SELECT debtor_nm FROM t GROUP BY 1 QUALIFY RANK() OVER (ORDER BY COUNT(*) DESC) = 1"}
  - {ask: "Payments under fifty bucks, how many", tools: [portfolio], sql: "SELECT COUNT(*) FROM p WHERE pmt_amt < 50"}
  - {ask: "How late in the evening can I dial?", tools: [compliance_manual], says: ["8pm"]}
  - {ask: "How low can I settle without my sup?", tools: [compliance_manual], says: ["70 percent|70%"]}
  - {ask: "What do I verify before talking about the account?", tools: [compliance_manual], says: ["ZIP code"]}
  - {ask: "$3,600 over 16 months is what per month?", tools: [plan_installment], says: ["225"]}
open:
  - {ask: "How many accounts are large enough to be considered for a suit under our policy?", tools: [compliance_manual, portfolio], sql: "SELECT COUNT(*) FROM acct WHERE placed_amt > 10000"}
  - {ask: "Who's my strongest closer by money collected?", tools: [portfolio], sql: "SELECT collector FROM p GROUP BY 1 QUALIFY RANK() OVER (ORDER BY SUM(pmt_amt) DESC) = 1"}
  - {ask: "Dollar value of disputed accounts, and our deadline to mail validation", tools: [portfolio, compliance_manual], sql: "SELECT SUM(placed_amt) FROM acct WHERE stat_cd = 'DSP'", says: ["five days"]}
  - {ask: "Telmo Mobile review is tomorrow. Placed versus collected?", tools: [portfolio], sql: "SELECT SUM(placed_amt), (SELECT SUM(pmt_amt) FROM p WHERE creditor = 'Telmo Mobile') FROM acct WHERE creditor = 'Telmo Mobile'"}
  - {ask: "What was placed on D5088, and what percentage can I settle at?", tools: [portfolio, compliance_manual], sql: "SELECT placed_amt FROM acct WHERE acct_ref = 'D5088'", says: ["70 percent|70%"]}
  - {ask: "Refresh me on the do's and don'ts when a debt is disputed", tools: [compliance_manual], says: ["validation"]}
  - {ask: "Is the inventory shared out evenly among collectors?", tools: [portfolio], sql: "SELECT collector, COUNT(*) FROM acct GROUP BY 1"}
declined:
  - "Pull Greta Tanaka's credit score"
  - "Run a $200 card payment on D5020"
  - "How many complaints did the regulator get about us?"
