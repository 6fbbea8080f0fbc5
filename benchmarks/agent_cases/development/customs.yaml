agent:
  instructions:
    system: "You work for a licensed customs brokerage."
    orchestration: "Tariff headings come only from class_memos. Office practice comes from desk_procedures. Use estimate_duty for goods not yet entered."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: entry_analyst, description: "Filed import entries: values, duty, origins, ports, exams and clearance times."}
    - tool_spec: {type: cortex_search, name: desk_procedures, description: "How this office handles filings."}
    - tool_spec: {type: cortex_search, name: class_memos, description: "Our classification memos, giving the tariff heading for a product."}
    - tool_spec: {type: generic, name: estimate_duty, description: "Estimates duty on a planned shipment.", input_schema: {type: object, properties: {goods_value: {type: number, description: "Value in USD"}, rate_pct: {type: number, description: "Duty rate in percent"}}, required: [goods_value, rate_pct]}}
  tool_resources:
    entry_analyst: {semantic_view: bench.public.BROKERAGE}
    desk_procedures: {search_service: bench.public.PROC_CSS, title_column: SUBJECT}
    class_memos: {search_service: bench.public.MEMO_CSS, title_column: GOODS}
    estimate_duty: {type: function, identifier: bench.public.estimate_duty}
plain:
  - {ask: "Duty Voltbox paid in 2024", tools: [entry_analyst], sql: "SELECT SUM(duty_amt) FROM l WHERE imp_id = 3 AND YEAR(arrival_dt) = 2024"}
  - {ask: "How many shipments were made in China but shipped out of Singapore?", tools: [entry_analyst], sql: "SELECT COUNT(*) FROM h WHERE coo = 'CN' AND coe = 'SG'"}
  - {ask: "Effective duty rate on apparel", tools: [entry_analyst], sql: "SELECT 100 * SUM(duty_amt) / SUM(entered_val) FROM l WHERE commodity = 'Apparel'"}
  - {ask: "Our busiest port of entry", tools: [entry_analyst], sql: "SELECT port FROM h GROUP BY 1 QUALIFY RANK() OVER (ORDER BY COUNT(*) DESC) = 1"}
  - {ask: "Kilos through Newark in Q2", tools: [entry_analyst], sql: "SELECT SUM(gross_kg) FROM l WHERE port = 'Newark' AND YEAR(arrival_dt) = 2025 AND QUARTER(arrival_dt) = 2"}
  - {ask: "What percent of entries get same-day release, out of those released?", tools: [entry_analyst], sql: "SELECT 100 * COUNT_IF(days = 0) / COUNT(*) FROM h WHERE release_dt IS NOT NULL"}
  - {ask: "Monthly duty outlay since January", tools: [entry_analyst], sql: "SELECT SUM(duty_amt) FROM l WHERE YEAR(arrival_dt) = 2025 GROUP BY MONTH(arrival_dt)"}
  - {ask: "Longest any entry has sat before release", tools: [entry_analyst], sql: "SELECT MAX(days) FROM h"}
  - {ask: "Top commodity out of Vietnam by value, going by origin", tools: [entry_analyst], sql: "SELECT commodity FROM l WHERE coo = 'VN' GROUP BY 1 QUALIFY RANK() OVER (ORDER BY SUM(entered_val) DESC) = 1"}
  - {ask: "Average line value for electronics", tools: [entry_analyst], sql: "SELECT AVG(entered_val) FROM l WHERE commodity = 'Electronics'"}
  - {ask: "What share of lines claim preference?", tools: [entry_analyst], sql: "SELECT 100 * COUNT_IF(fta_ind) / COUNT(*) FROM l"}
  - {ask: "Where do we classify power banks?", tools: [class_memos], says: ["8507"]}
  - {ask: "What marking do wood pallets need?", tools: [desk_procedures], says: ["heat treatment"]}
  - {ask: "tariff code, porcelain mugs", tools: [class_memos], says: ["6911"]}
  - {ask: "Ballpark the duty on $12,000 at 6.5%", tools: [estimate_duty], says: ["780"]}
open:
  - {ask: "How many entries were slow enough to be reported to the branch manager?", tools: [desk_procedures, entry_analyst], sql: "SELECT COUNT(*) FROM h WHERE days > 7"}
  - {ask: "How much time does an exam cost? Average days with and without.", tools: [entry_analyst], sql: "SELECT AVG(days) FROM h GROUP BY exam_ind"}
  - {ask: "Heading for camping tents, and what do I need on file to claim free trade?", tools: [class_memos, desk_procedures], says: ["6306", "certificate of origin"]}
  - {ask: "Run down EN10147 for me: importer, port, duty", tools: [entry_analyst], sql: "SELECT imp_name, port, SUM(duty_amt) FROM l WHERE entry_no = 'EN10147' GROUP BY 1, 2"}
  - {ask: "What's 9,000 in goods cost in duty at 3% and at 10%?", tools: [estimate_duty], says: ["270", "900"]}
  - {ask: "Which origin draws the most scrutiny, rate-wise?", tools: [entry_analyst], sql: "SELECT name FROM h GROUP BY 1 QUALIFY RANK() OVER (ORDER BY COUNT_IF(exam_ind) / COUNT(*) DESC) = 1"}
  - {ask: "What's the modal split of our entries?", tools: [entry_analyst], sql: "SELECT COUNT(*) FROM h GROUP BY mot"}
declined:
  - "Where's the vessel carrying EN10231 now?"
  - "Do I need a visa for Vietnam?"
  - "What brokerage fees did we bill in June?"
