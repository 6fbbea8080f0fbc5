agent:
  instructions:
    system: "You support the operations lead and technologists of an imaging service."
    orchestration: "Never interpret images. Safety answers must come from dept_policies."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: ris, description: "Exam volumes, report turnaround, RVUs, peer review, contrast reactions, referrers and scanner outages."}
    - tool_spec: {type: cortex_search, name: dept_policies, description: "Patient preparation, safety and reporting policies."}
    - tool_spec: {type: generic, name: escalate_read, description: "Gives an exam top reading priority.", input_schema: {type: object, properties: {accession: {type: string, description: "For example ACC10001"}}, required: [accession]}}
  tool_resources:
    ris: {semantic_view: bench.public.imaging}
    dept_policies: {search_service: bench.public.policy_search, title_column: POLICY_NAME}
    escalate_read: {type: procedure, identifier: bench.public.escalate_read}
plain:
  - {ask: "How many head CTs did the ED send us in 2024?", tools: [ris], sql: "SELECT COUNT(*) FROM x WHERE modality = 'CT' AND body_part = 'Head' AND pt_class = 'ED' AND exam_date BETWEEN '2024-01-01' AND '2024-12-31'"}
  - {ask: "Who signed ACC10233?", tools: [ris], sql: "SELECT rad_name FROM rd WHERE exam_id = 233"}
  - {ask: "Referrers on file who have sent us nothing", tools: [ris], sql: "SELECT referrer_name FROM referrer WHERE referrer_id NOT IN (SELECT referrer_id FROM exam)"}
  - {ask: "Contrast reactions by severity", tools: [ris], sql: "SELECT severity, COUNT(*) FROM contrast_reaction GROUP BY 1"}
  - {ask: "Peds studies, meaning under 18: how many have we done?", tools: [ris], sql: "SELECT COUNT(*) FROM x WHERE age < 18"}
  - {ask: "Busiest site last quarter?", tools: [ris], sql: "SELECT site_name FROM x WHERE exam_date BETWEEN '2025-04-01' AND '2025-06-30' GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1"}
  - {ask: "Monthly ultrasound counts for the first half of 2025", tools: [ris], sql: "SELECT COUNT(*) FROM x WHERE modality = 'Ultrasound' AND exam_date BETWEEN '2025-01-01' AND '2025-06-30' GROUP BY MONTH(exam_date)"}
  - {ask: "Where is MRI 2 installed?", tools: [ris], sql: "SELECT site_name FROM scanner JOIN site USING (site_id) WHERE scanner_name = 'MRI 2'"}
  - {ask: "Most commonly imaged anatomy?", tools: [ris], sql: "SELECT body_part FROM x GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1"}
  - {ask: "How many of Dr Pike's reports were peer reviewed?", tools: [ris], sql: "SELECT COUNT(*) FROM peer_review JOIN rd USING (report_id) WHERE rad_id = 6"}
  - {ask: "Outpateint chest x-rays since January 1", tools: [ris], sql: "SELECT COUNT(*) FROM x WHERE modality = 'X-ray' AND body_part = 'Chest' AND pt_class = 'OP' AND exam_date BETWEEN '2025-01-01' AND '2025-12-31'"}
  - {ask: "How long NPO before a belly ultrasound?", tools: [dept_policies], says: ["eight hours"]}
  - {ask: "Who has to be there when we scan a pacemaker patient?", tools: [dept_policies], says: ["cardiac technician"]}
  - {ask: "At what point does an infiltrated IV need plastics?", tools: [dept_policies], says: ["blisters"]}
  - {ask: "Escalate ACC11302", tools: [escalate_read], says: ["top of the worklist"]}
open:
  - {ask: "Is telerad less accurate than in-house on peer review?", tools: [ris], sql: "SELECT 100 * COUNT_IF(verdict <> 'Agree') / COUNT(*) FROM peer_review JOIN rd USING (report_id) GROUP BY is_telerad"}
  - {ask: "My next MRI is terrified of tight spaces. Ideas?", tools: [dept_policies], says: ["prism glasses"]}
  - {ask: "CT 1 just died. What's the procedure, and how many outages has it had?", tools: [ris, dept_policies], sql: "SELECT COUNT(*) FROM outage JOIN scanner USING (scanner_id) WHERE scanner_name = 'CT 1'", says: ["biomedical engineering"]}
  - {ask: "Which specialty should our outreach protect first, by volume?", tools: [ris], sql: "SELECT specialty FROM x GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1"}
  - {ask: "What do we know about ACC10700? Modality, body part, date.", tools: [ris], sql: "SELECT modality, body_part, exam_date FROM x WHERE exam_id = 700"}
  - {ask: "Contrast leaked into the patient's arm, what should I be doing?", tools: [dept_policies], says: ["cold pack"]}
  - {ask: "Dr Moreau's scorecard: reads, RVUs, average turnaround", tools: [ris], sql: "SELECT COUNT(*), SUM(rvu), AVG(tat_min) FROM rd WHERE rad_id = 3"}
declined:
  - "When's the next open MRI slot?"
  - "Which techs are on nights?"
  - "How are our patient satisfaction scores?"
