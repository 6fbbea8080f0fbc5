agent:
  instructions:
    system: "You help the delivery team of an apprenticeship provider."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: learner_records, description: "Apprentices, their employers, standards, grades and progress reviews."}
    - tool_spec: {type: cortex_search, name: coach_handbook, description: "Funding rules and delivery guidance for coaches."}
    - tool_spec: {type: generic, name: request_visit, description: "Asks the scheduling team for a visit to an apprentice.", input_schema: {type: object, properties: {learner_name: {type: string, description: "Full name"}, visit_type: {type: string, description: "remote or onsite"}}, required: [learner_name, visit_type]}}
  tool_resources:
    learner_records: {semantic_view: bench.public.learner_journey}
    coach_handbook: {search_service: bench.public.handbook_svc, title_column: SECTION}
    request_visit: {type: procedure, identifier: bench.public.request_visit}
plain:
  - {ask: "How many apprentices are currently on programme?", tools: [learner_records], sql: "SELECT COUNT(*) FROM l WHERE completion_status = 1"}
  - {ask: "What's the drop-out rate among the brickies?", tools: [learner_records], sql: "SELECT 100 * COUNT_IF(completion_status = 4) / COUNT(*) FROM l WHERE standard_id = 2"}
  - {ask: "Inspectors are in next week. How many reviews went ahead without the employer?", tools: [learner_records], sql: "SELECT COUNT(*) FROM r WHERE NOT employer_attended"}
  - {ask: "Which firm has taken on the most apprentices?", tools: [learner_records], sql: "SELECT employer_name FROM l GROUP BY 1 QUALIFY RANK() OVER (ORDER BY COUNT(*) DESC) = 1"}
  - {ask: "Names of everyone on a break in learning at Keel Construction or Harlow Motors", tools: [learner_records], sql: "SELECT learner_name FROM l WHERE completion_status = 6 AND employer_id IN (1, 4)"}
  - {ask: "How many learners have a planned end date in 2026?", tools: [learner_records], sql: "SELECT COUNT(*) FROM l WHERE YEAR(planned_end_date) = 2026"}
  - {ask: "When was Femi Sato last reviewed?", tools: [learner_records], sql: "SELECT MAX(review_date) FROM r WHERE learner_name = 'Femi Sato'"}
  - {ask: "How many has Wendy Shaw got through to achievement?", tools: [learner_records], sql: "SELECT COUNT(*) FROM l WHERE coach = 'Wendy Shaw' AND completion_status = 3"}
  - {ask: "Top 4 apprentices for training hours logged", tools: [learner_records], sql: "SELECT learner_name FROM l QUALIFY RANK() OVER (ORDER BY otj_hours DESC) <= 4"}
  - {ask: "Which course loses the highest proportion to withdrawal?", tools: [learner_records], sql: "SELECT standard_name FROM l GROUP BY 1 QUALIFY RANK() OVER (ORDER BY COUNT_IF(completion_status = 4) / COUNT(*) DESC) = 1"}
  - {ask: "Who's our newest starter?", tools: [learner_records], sql: "SELECT learner_name FROM l QUALIFY RANK() OVER (ORDER BY start_date DESC) = 1"}
  - {ask: "How frequently must we review an apprentice?", tools: [coach_handbook], says: ["12 weeks"]}
  - {ask: "I'm worried about an apprentice's home life, who do I tell?", tools: [coach_handbook], says: ["Priya Nand"]}
  - {ask: "What's needed to go through gateway?", tools: [coach_handbook], says: ["signed portfolio"]}
  - {ask: "Please arrange an onsite visit for Dev Quinn.", tools: [request_visit], says: ["queued", "Dev Quinn"]}
open:
  - {ask: "Who was rated red in June, and what has to happen next?", tools: [learner_records, coach_handbook], sql: "SELECT DISTINCT learner_name FROM r WHERE rag = 'Red' AND DATE_TRUNC(month, review_date) = '2025-06-01'", says: ["recovery plan"]}
  - {ask: "Do levy employers hang on to apprentices better than non-levy ones? Use withdrawal rate.", tools: [learner_records], sql: "SELECT 100 * COUNT_IF(completion_status = 4) / COUNT(*) FROM l GROUP BY pays_levy"}
  - {ask: "Ada Novak is talking about quitting. Request a remote visit and tell me what to do before withdrawing her.", tools: [request_visit, coach_handbook], says: ["queued", "exit interview"]}
  - {ask: "Chefs or electricians: who logs more training hours each?", tools: [learner_records], sql: "SELECT AVG(otj_hours) FROM l WHERE standard_id IN (1, 4) GROUP BY standard_id"}
  - {ask: "When did Dev Quinn last have a review, and how far apart may they be?", tools: [learner_records, coach_handbook], sql: "SELECT MAX(review_date) FROM r WHERE learner_name = 'Dev Quinn'", says: ["12 weeks"]}
  - {ask: "Did Q1 recruitment hold up this year against last?", tools: [learner_records], sql: "SELECT COUNT(*) FROM l WHERE QUARTER(start_date) = 1 GROUP BY YEAR(start_date)"}
  - {ask: "Harlow Motors are laying people off. How many do we have on programme there, and how long would they stay funded?", tools: [learner_records, coach_handbook], sql: "SELECT COUNT(*) FROM l WHERE employer_id = 1 AND completion_status = 1", says: ["14 weeks"]}
declined:
  - "What does Keel pay its apprentices per hour?"
  - "How many applicants are on the waiting list?"
  - "Explain Ohm's law for my learner"
