agent:
  instructions:
    system: "You assist officers of the Eastmarch Revenue Office."
    orchestration: "Use helpline_figures only for telephone statistics and compliance_figures for all other data. Consult staff_guidance for rules."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: compliance_figures, description: "Taxpayers, returns filed or missing, assessments, arrears and audit cases."}
    - tool_spec: {type: cortex_analyst_text_to_sql, name: helpline_figures, description: "Calls to the taxpayer helpline, with topics, waiting times and resolution."}
    - tool_spec: {type: cortex_search, name: staff_guidance, description: "Internal guidance on penalties, appeals, debt recovery and taxpayer rights."}
    - tool_spec: {type: generic, name: late_interest, description: "Calculates statutory interest on an overdue sum.", input_schema: {type: object, properties: {amount: {type: number}, days_late: {type: integer}}, required: [amount, days_late]}}
    - tool_spec: {type: generic, name: send_reminder, description: "Posts a reminder letter to a taxpayer.", input_schema: {type: object, properties: {taxpayer_reference: {type: string, description: "TP followed by four digits"}}, required: [taxpayer_reference]}}
  tool_resources:
    compliance_figures: {semantic_view: bench.public.compliance}
    helpline_figures: {semantic_view: bench.public.helpline}
    staff_guidance: {search_service: bench.public.guidance_search, title_column: SUBJECT}
    late_interest: {type: function, identifier: bench.public.late_interest}
    send_reminder: {type: procedure, identifier: bench.public.send_reminder}
plain:
  - {ask: "How many returns are yet to be filed?", tools: [compliance_figures], sql: "SELECT COUNT(*) FROM r WHERE filed_date IS NULL"}
  - {ask: "Of the returns we have received, what percentage were on paper?", tools: [compliance_figures], sql: "SELECT 100 * COUNT_IF(filing_method = 'Paper') / COUNT(*) FROM r WHERE filed_date IS NOT NULL"}
  - {ask: "Open caseload per inspector", tools: [compliance_figures], sql: "SELECT inspector, COUNT(*) FROM au WHERE audit_result = 'Open' GROUP BY 1"}
  - {ask: "How long were callers kept on hold on average in June 2025?", tools: [helpline_figures], sql: "SELECT AVG(minutes_waiting) FROM helpline_calls WHERE call_date BETWEEN '2025-06-01' AND '2025-06-30'"}
  - {ask: "number of people who waited more than half an hour on the phone", tools: [helpline_figures], sql: "SELECT COUNT(*) FROM helpline_calls WHERE minutes_waiting > 30"}
  - {ask: "Mean payroll tax assessment", tools: [compliance_figures], sql: "SELECT AVG(amount_assessed) FROM r WHERE tax_type = 'Payroll tax'"}
  - {ask: "Audits opened last quarter", tools: [compliance_figures], sql: "SELECT COUNT(*) FROM au WHERE opened_date BETWEEN '2025-04-01' AND '2025-06-30'"}
  - {ask: "Assesed amounts by tax for returns due this year", tools: [compliance_figures], sql: "SELECT tax_type, SUM(amount_assessed) FROM r WHERE due_date BETWEEN '2025-01-01' AND '2025-12-31' GROUP BY 1"}
  - {ask: "Farmers in Hillcrest, by name", tools: [compliance_figures], sql: "SELECT taxpayer_name FROM taxpayers WHERE district = 'Hillcrest' AND trade_sector = 'Farming'"}
  - {ask: "Arrears other than income tax", tools: [compliance_figures], sql: "SELECT SUM(owed) FROM r WHERE tax_type <> 'Income tax'"}
  - {ask: "What percentage of random audits ended with no change, counting open ones in the base?", tools: [compliance_figures], sql: "SELECT 100 * COUNT_IF(audit_result = 'No change') / COUNT(*) FROM au WHERE selection_reason = 'Random'"}
  - {ask: "How long has a taxpayer got to challenge an assessment?", tools: [staff_guidance], says: ["30 days"]}
  - {ask: "notice required before visiting premises", tools: [staff_guidance], says: ["14 days"]}
  - {ask: "A trader is 100 days behind on 12000. What interest has built up?", tools: [late_interest], says: ["240"]}
  - {ask: "Chase TP4019 by letter", tools: [send_reminder], says: ["TP4019", "queued"]}
open:
  - {ask: "Does risk scoring find more per audit than picking at random?", tools: [compliance_figures], sql: "SELECT AVG(additional_tax) FROM au WHERE selection_reason <> 'Tip-off' GROUP BY selection_reason"}
  - {ask: "Count the late sales tax returns and state the penalty on each.", tools: [compliance_figures, staff_guidance], sql: "SELECT COUNT(*) FROM r WHERE tax_type = 'Sales tax' AND filed_date > due_date", says: ["150"]}
  - {ask: "For the annual report I need audits opened in 2024 and helpline calls taken in 2024.", tools: [compliance_figures, helpline_figures], sql: "SELECT COUNT(*), (SELECT COUNT(*) FROM helpline_calls WHERE call_date BETWEEN '2024-01-01' AND '2024-12-31') FROM au WHERE opened_date BETWEEN '2024-01-01' AND '2024-12-31'"}
  - {ask: "Why do people ring us?", tools: [helpline_figures], sql: "SELECT topic FROM helpline_calls GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1"}
  - {ask: "Remind TP4100 by post, and tell me the longest instalment plan I can offer.", tools: [staff_guidance, send_reminder], says: ["queued", "twelve months"]}
  - {ask: "He is 50 days late on 3000. What's the interest, and what fixed penalty applies to the late return?", tools: [late_interest, staff_guidance], says: ["30", "150"]}
  - {ask: "Is paper filing dying out? Compare returns filed on paper in the first halves of 2024 and 2025.", tools: [compliance_figures], sql: "SELECT COUNT(*) FROM r WHERE filing_method = 'Paper' AND MONTH(filed_date) <= 6 GROUP BY YEAR(filed_date)"}
declined:
  - "Write off the debt of TP4052"
  - "How many appeals did we lose at tribunal?"
  - "Property valuations for Hillcrest"
