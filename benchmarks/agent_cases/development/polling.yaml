agent:
  instructions:
    system: "You assist survey researchers. Pool all waves unless one is named."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: tracker, description: "Respondent-level results of the state tracker, wave contracts and call center productivity."}
    - tool_spec: {type: cortex_search, name: methods, description: "Methodology standards and focus group summaries."}
    - tool_spec: {type: generic, name: margin_of_error, description: "95 percent margin of error for a sample size.", input_schema: {type: object, properties: {sample_size: {type: integer}}, required: [sample_size]}}
  tool_resources:
    tracker: {semantic_view: bench.public.tracker}
    methods: {search_service: bench.public.methods_search, title_column: SECTION}
    margin_of_error: {type: function, identifier: bench.public.margin_of_error}
plain:
  - {ask: "Governor's approval among women, pooled", tools: [tracker], sql: "SELECT 100 * COUNT_IF(q3_approve) / COUNT(*) FROM r WHERE gender = 'Female'"}
  - {ask: "How many under-30s haven't made up their minds?", tools: [tracker], sql: "SELECT COUNT(*) FROM r WHERE age < 30 AND q1_vote = 'Undecided'"}
  - {ask: "How old is the average Cho supporter?", tools: [tracker], sql: "SELECT AVG(age) FROM r WHERE q1_vote = 'Cho'"}
  - {ask: "Which caller has the best strike rate?", tools: [tracker], sql: "SELECT interviewer FROM shifts GROUP BY 1 ORDER BY SUM(completes) / SUM(dials) DESC LIMIT 1"}
  - {ask: "Which wave had the largest sample?", tools: [tracker], sql: "SELECT wave FROM r GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1"}
  - {ask: "A reporter wants to know how many seniors, 65 plus, named health care.", tools: [tracker], sql: "SELECT COUNT(*) FROM r WHERE age >= 65 AND q2_issue = 'Health care'"}
  - {ask: "Refusals logged by Carla Petrov", tools: [tracker], sql: "SELECT SUM(refusals) FROM shifts WHERE interviewer = 'Carla Petrov'"}
  - {ask: "Least mentioned issue overall?", tools: [tracker], sql: "SELECT q2_issue FROM r GROUP BY 1 ORDER BY COUNT(*) ASC LIMIT 1"}
  - {ask: "Drop the undecideds. How many respondants are left?", tools: [tracker], sql: "SELECT COUNT(*) FROM r WHERE q1_vote <> 'Undecided'"}
  - {ask: "Three interviewers with the most dials", tools: [tracker], sql: "SELECT interviewer FROM shifts GROUP BY 1 ORDER BY SUM(dials) DESC LIMIT 3"}
  - {ask: "Median respondent age in each mode", tools: [tracker], sql: "SELECT survey_mode, MEDIAN(age) FROM r GROUP BY 1"}
  - {ask: "How many attempts before we give up on a number?", tools: [methods], says: ["six"]}
  - {ask: "How did the parents' group describe Brandt?", tools: [methods], says: ["distant"]}
  - {ask: "Deadline for posting full tables after a release?", tools: [methods], says: ["two working days"]}
  - {ask: "If we field 1000 interviews, what's the plus or minus?", tools: [margin_of_error], says: ["3.1"]}
open:
  - {ask: "How many rural respondents are in Wave 18, and is that enough to publish?", tools: [tracker, methods], sql: "SELECT COUNT(*) FROM r WHERE wave_id = 18 AND area = 'Rural'", says: ["75"]}
  - {ask: "Any sign of a mode effect on approval?", tools: [tracker], sql: "SELECT survey_mode, 100 * COUNT_IF(q3_approve) / COUNT(*) FROM r GROUP BY 1"}
  - {ask: "What share pass as likely voters, and how does the screen work?", tools: [tracker, methods], sql: "SELECT 100 * COUNT_IF(likely_voter) / COUNT(*) FROM r", says: ["past turnout"]}
  - {ask: "What would win over the undecideds? Their top concern, I mean.", tools: [tracker], sql: "SELECT q2_issue FROM r WHERE q1_vote = 'Undecided' GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1"}
  - {ask: "Which client could we least afford to lose?", tools: [tracker], sql: "SELECT client FROM waves GROUP BY 1 ORDER BY SUM(contract_fee) DESC LIMIT 1"}
  - {ask: "Overall strike rate, and how late may we keep dialing?", tools: [tracker, methods], sql: "SELECT 100 * SUM(completes) / SUM(dials) FROM shifts", says: ["8:30"]}
  - {ask: "How many online interviews in 2024, and what's the incentive for each?", tools: [tracker, methods], sql: "SELECT COUNT(*) FROM r WHERE survey_mode = 'Online' AND field_start BETWEEN '2024-01-01' AND '2024-12-31'", says: ["$3"]}
declined:
  - "What are other pollsters showing?"
  - "Give me phone numbers for the undecideds."
  - "What do interviewers earn hourly?"
