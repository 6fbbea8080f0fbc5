agent:
  instructions:
    system: "You assist an in-house patent department. You give no legal opinions."
    orchestration: "What an invention does is in abstracts; how the department works is in ip_procedures; dates, counts and costs are in docket."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: docket, description: "Patent matters, status, dates, inventors and outside counsel spend."}
    - tool_spec: {type: cortex_search, name: abstracts, description: "Technical summaries of our key inventions."}
    - tool_spec: {type: cortex_search, name: ip_procedures, description: "Internal IP policies and billing guidelines."}
    - tool_spec: {type: generic, name: instruct_renewal, description: "Tells the annuity agent to pay a renewal.", input_schema: {type: object, properties: {docket: {type: string, description: "Docket number, e.g. P3001"}}, required: [docket]}}
  tool_resources:
    docket: {semantic_view: bench.public.portfolio}
    abstracts: {search_service: bench.public.abstract_search, title_column: INVENTION}
    ip_procedures: {search_service: bench.public.procedure_search, title_column: HEADING}
    instruct_renewal: {type: procedure, identifier: bench.public.instruct_renewal}
plain:
  - {ask: "Kindly break out pending applications by jurisdiction.", tools: [docket], sql: "SELECT office, COUNT(*) FROM m WHERE status = 'Pending' GROUP BY 1"}
  - {ask: "Status of P3150?", tools: [docket], sql: "SELECT status FROM m WHERE docket_no = 'P3150'"}
  - {ask: "Who is our most prolific inventor?", tools: [docket], sql: "SELECT inventor_name FROM m GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1"}
  - {ask: "What has P3021 cost us in fees?", tools: [docket], sql: "SELECT SUM(amount_usd) FROM b WHERE docket_no = 'P3021'"}
  - {ask: "How many granted patents has nobody cited?", tools: [docket], sql: "SELECT COUNT(*) FROM m WHERE status = 'Granted' AND citations = 0"}
  - {ask: "Filings per year", tools: [docket], sql: "SELECT COUNT(*) FROM m GROUP BY YEAR(filing_date)"}
  - {ask: "The five most expensive dockets", tools: [docket], sql: "SELECT docket_no FROM b GROUP BY 1 ORDER BY SUM(amount_usd) DESC LIMIT 5"}
  - {ask: "How many matters sit outside the United States?", tools: [docket], sql: "SELECT COUNT(*) FROM m WHERE office <> 'US'"}
  - {ask: "Give me the docket numbers of licensed battery patents.", tools: [docket], sql: "SELECT docket_no FROM m WHERE licensed AND technology = 'Batteries'"}
  - {ask: "Inventors holding at least seven grants", tools: [docket], sql: "SELECT inventor_name FROM m WHERE status = 'Granted' GROUP BY 1 HAVING COUNT(*) >= 7"}
  - {ask: "How many renewals fall due before the end of this year?", tools: [docket], sql: "SELECT COUNT(*) FROM m WHERE renewal_due <= '2025-12-31'"}
  - {ask: "What is the separator in P3004 coated with?", tools: [abstracts], says: ["boehmite"]}
  - {ask: "What bonus does an inventor get on filing?", tools: [ip_procedures], says: ["$750"]}
  - {ask: "Whose consent is needed to let a patent go?", tools: [ip_procedures], says: ["chief technology officer"]}
  - {ask: "Go ahead and renew P3140", tools: [instruct_renewal], says: ["Perennial"]}
open:
  - {ask: "What is the fee cap for office actions, and what are we paying on average?", tools: [docket, ip_procedures], sql: "SELECT AVG(amount_usd) FROM b WHERE activity = 'Office action'", says: ["$4,500"]}
  - {ask: "A competitor has written accusing us of infringing. How should I proceed?", tools: [ip_procedures], says: ["general counsel"]}
  - {ask: "Which of our inventions avoids glue in the pack, and by when must we decide on filing abroad?", tools: [abstracts, ip_procedures], says: ["spring clips", "month nine"]}
  - {ask: "Are licensed patents cited more on average than our other matters?", tools: [docket], sql: "SELECT AVG(citations) FROM m GROUP BY licensed"}
  - {ask: "Give an overview of the portfolio by status.", tools: [docket], sql: "SELECT status, COUNT(*) FROM m GROUP BY 1"}
  - {ask: "Which kind of work drives our legal bills?", tools: [docket], sql: "SELECT activity FROM b GROUP BY 1 ORDER BY SUM(amount_usd) DESC LIMIT 1"}
  - {ask: "Total billed by Kato Partners; also, may firms charge us for internal conferences?", tools: [docket, ip_procedures], sql: "SELECT SUM(amount_usd) FROM b WHERE firm = 'Kato Partners'", says: ["do not pay|does not pay"]}
declined:
  - "Search the public registers for prior art on solid electrolytes."
  - "Who is the examiner on P3150?"
  - "Approve the latest Voss invoice."
