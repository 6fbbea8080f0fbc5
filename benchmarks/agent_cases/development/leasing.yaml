agent:
  instructions:
    orchestration: "Deals written, rates, residuals and maturities are in new_business. Exposure, arrears and collection calls are in collections."
    response: "State the as-of date with any balance."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: new_business, description: "Lease contracts: volume written, asset class, product, channel, rate, term, residual value and maturity."}
    - tool_spec: {type: cortex_analyst_text_to_sql, name: collections, description: "Month-end exposure, arrears and days past due by customer, and collection calls."}
    - tool_spec: {type: cortex_search, name: credit_policy, description: "Underwriting and in-life policy."}
    - tool_spec: {type: generic, name: indicative_rental, description: "Indicative monthly rental for an amount and term.", input_schema: {type: object, properties: {amount: {type: number, description: "Pounds financed"}, months: {type: integer}}, required: [amount, months]}}
  tool_resources:
    new_business: {semantic_view: bench.public.originations}
    collections: {semantic_view: bench.public.receivables}
    credit_policy: {search_service: bench.public.credit_policy_ss, title_column: HEADING}
    indicative_rental: {type: function, identifier: bench.public.indicative_rental}
plain:
  - {ask: "Average ticket on trucks", tools: [new_business], sql: "SELECT AVG(financed_amt) FROM d WHERE asset_class = 'Truck'"}
  - {ask: "Who was more than 30 days down at the end of June?", tools: [collections], sql: "SELECT lessee_name FROM cur WHERE dpd > 30"}
  - {ask: "Yield by credit grade", tools: [new_business], sql: "SELECT risk_grade, AVG(rate_pct) FROM d GROUP BY 1"}
  - {ask: "Arrears at each month end in 2025", tools: [collections], sql: "SELECT SUM(overdue_amt) FROM ar WHERE as_of_dt BETWEEN '2025-01-01' AND '2025-12-31' GROUP BY as_of_dt"}
  - {ask: "Which asset class have we funded most this year, by value?", tools: [new_business], sql: "SELECT asset_class FROM d WHERE start_dt BETWEEN '2025-01-01' AND '2025-12-31' GROUP BY 1 ORDER BY SUM(financed_amt) DESC LIMIT 1"}
  - {ask: "What percentage of collection calls get a promise to pay?", tools: [collections], sql: "SELECT 100 * COUNT_IF(chase_result = 'Promise to pay') / COUNT(*) FROM ch"}
  - {ask: "Deals priced below 6%", tools: [new_business], sql: "SELECT COUNT(*) FROM d WHERE rate_pct < 6"}
  - {ask: "June arrears ratio", tools: [collections], sql: "SELECT 100 * SUM(overdue_amt) / SUM(exposure_amt) FROM cur"}
  - {ask: "Current exposure split by grade", tools: [collections], sql: "SELECT risk_grade, SUM(exposure_amt) FROM cur GROUP BY 1"}
  - {ask: "avg term on scanners", tools: [new_business], sql: "SELECT AVG(term_m) FROM d WHERE asset_class = 'Scanner'"}
  - {ask: "Which customer is furthest behind right now, in pounds?", tools: [collections], sql: "SELECT lessee_name FROM cur ORDER BY overdue_amt DESC LIMIT 1"}
  - {ask: "Max commission we'll pay an introducing broker?", tools: [credit_policy], says: ["4 percent|4%"]}
  - {ask: "Who insures the equipment?", tools: [credit_policy], says: ["loss payee"]}
  - {ask: "What happens if they don't send it back at end of term?", tools: [credit_policy], says: ["month to month"]}
  - {ask: "What would a customer pay each month to finance 12000 for 24 months?", tools: [indicative_rental], says: ["548"]}
open:
  - {ask: "Does broker paper yield more than direct?", tools: [new_business], sql: "SELECT origin, AVG(rate_pct) FROM d WHERE origin <> 'Dealer' GROUP BY 1"}
  - {ask: "Quote 36000 over 48 months for a grade D name. Any extra security needed?", tools: [indicative_rental, credit_policy], says: ["894", "personal guarantee"]}
  - {ask: "Broker volume in Q1, and the commission cap", tools: [new_business, credit_policy], sql: "SELECT SUM(financed_amt) FROM d WHERE origin = 'Broker' AND start_dt BETWEEN '2025-01-01' AND '2025-03-31'", says: ["4 percent|4%"]}
  - {ask: "Summarise when a proposal has to be referred upwards", tools: [credit_policy], says: ["credit committee"]}
  - {ask: "Current exposure to grade D, and what security policy demands from them", tools: [collections, credit_policy], sql: "SELECT SUM(exposure_amt) FROM cur WHERE risk_grade = 'D'", says: ["personal guarantee"]}
  - {ask: "Leases maturing in Q4 2025, how many, and what condition must the kit come back in?", tools: [new_business, credit_policy], sql: "SELECT COUNT(*) FROM d WHERE maturity_dt BETWEEN '2025-10-01' AND '2025-12-31'", says: ["serviced"]}
  - {ask: "Which channel matters most to us on volume?", tools: [new_business], sql: "SELECT origin FROM d GROUP BY 1 ORDER BY SUM(financed_amt) DESC LIMIT 1"}
declined:
  - "How many applications did we decline?"
  - "Serial number of the asset on LS5123"
  - "Is my own car better leased or bought?"
