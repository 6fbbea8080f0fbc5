agent:
  instructions:
    system: "You brief the partners of a consulting firm."
    response: "Lead with the answer. No preamble."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: firm_kpis, description: "Bookings, pipeline, people, hours, expenses and client satisfaction."}
    - tool_spec: {type: cortex_search, name: know_how, description: "Case debriefs, loss reviews and firm policy."}
    - tool_spec: {type: generic, name: staff_case, description: "Assigns a consultant to an engagement.", input_schema: {type: object, properties: {consultant: {type: string, description: "Full name"}, code: {type: string, description: "Engagement code, like E301"}}, required: [consultant, code]}}
  tool_resources:
    firm_kpis: {semantic_view: bench.public.firm}
    know_how: {search_service: bench.public.know_how_search, title_column: TITLE}
    staff_case: {type: procedure, identifier: bench.public.staff_case}
plain:
  - {ask: "Who's on the beach?", tools: [firm_kpis], sql: "SELECT consultant_name FROM k WHERE on_bench"}
  - {ask: "Size the open pipeline for me.", tools: [firm_kpis], sql: "SELECT SUM(bid_value) FROM p WHERE outcome = 'Open'"}
  - {ask: "CSAT across industries", tools: [firm_kpis], sql: "SELECT industry_name, AVG(satisfaction) FROM f GROUP BY 1"}
  - {ask: "Heaviest three spenders on T&E", tools: [firm_kpis], sql: "SELECT consultant_name FROM x GROUP BY 1 ORDER BY SUM(amount) DESC LIMIT 3"}
  - {ask: "Show me the pyramid: heads per level", tools: [firm_kpis], sql: "SELECT grade_name, COUNT(*) FROM k GROUP BY 1"}
  - {ask: "Finance is chasing. Total claimed without receipts?", tools: [firm_kpis], sql: "SELECT SUM(amount) FROM x WHERE NOT has_receipt"}
  - {ask: "Proposals submitted, QoQ for 2024", tools: [firm_kpis], sql: "SELECT COUNT(*) FROM p WHERE YEAR(submitted_on) = 2024 GROUP BY QUARTER(submitted_on)"}
  - {ask: "Principal hours on healthcare clients", tools: [firm_kpis], sql: "SELECT SUM(hours) FROM t WHERE grade_id = 4 AND industry_id = 2"}
  - {ask: "Energy as a percent of total bookings", tools: [firm_kpis], sql: "SELECT 100 * SUM(IFF(industry_id = 1, contract_value, 0)) / SUM(contract_value) FROM e"}
  - {ask: "Top biller by hours this year", tools: [firm_kpis], sql: "SELECT consultant_name FROM t WHERE YEAR(worked_on) = 2025 GROUP BY 1 QUALIFY RANK() OVER (ORDER BY SUM(hours) DESC) = 1"}
  - {ask: "T&M engagments kicked off in 2024, count", tools: [firm_kpis], sql: "SELECT COUNT(*) FROM e WHERE pricing = 'TM' AND YEAR(kickoff_date) = 2024"}
  - {ask: "Can I fly business to Madrid?", tools: [know_how], says: ["seven hours"]}
  - {ask: "What drove the savings at Voltaris?", tools: [know_how], says: ["outage scheduling"]}
  - {ask: "Cooling-off before I can work for a client's competitor?", tools: [know_how], says: ["nine months"]}
  - {ask: "Put Carla Petrov on E344.", tools: [staff_case], says: ["pencilled", "E344"]}
open:
  - {ask: "How many of our proposals were big enough for deal committee?", tools: [know_how, firm_kpis], sql: "SELECT COUNT(*) FROM p WHERE bid_value > 750000"}
  - {ask: "Are clients happier on fixed fee or on T&M?", tools: [firm_kpis], sql: "SELECT AVG(satisfaction) FROM f GROUP BY pricing"}
  - {ask: "Bench headcount, and who they're supposed to check in with", tools: [firm_kpis, know_how], sql: "SELECT COUNT(*) FROM k WHERE on_bench", says: ["staffing lead"]}
  - {ask: "Chicago vs Toronto on hours charged", tools: [firm_kpis], sql: "SELECT SUM(hours) FROM t WHERE office_id < 3 GROUP BY office_id"}
  - {ask: "Assign Ines Vega to E341. She was just at a competitor of theirs, what's our rule?", tools: [staff_case, know_how], says: ["pencilled", "nine months"]}
  - {ask: "Count of claims lacking receipts, and what those people need to provide", tools: [firm_kpis, know_how], sql: "SELECT COUNT(*) FROM x WHERE NOT has_receipt", says: ["signed declaration"]}
  - {ask: "2025 airfare total, plus the business class rule", tools: [firm_kpis, know_how], sql: "SELECT SUM(amount) FROM x WHERE expense_type = 'Airfare' AND YEAR(spent_on) = 2025", says: ["seven hours"]}
declined:
  - "What will my bonus be?"
  - "What's Voltaris trading at?"
  - "How many MBA offers were accepted?"
