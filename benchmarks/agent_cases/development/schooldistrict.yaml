agent:
  instructions:
    system: "You help central office staff and principals. Refer to students by number only."
    orchestration: "district_data for statistics; board_policy for what is required or was decided; zoned_school for addresses."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: district_data, description: "Enrollment, attendance, test results, discipline, staffing, substitutes, bus routes and spending."}
    - tool_spec: {type: cortex_search, name: board_policy, description: "Board policies and minutes."}
    - tool_spec: {type: generic, name: zoned_school, description: "The elementary school that serves a street.", input_schema: {type: object, properties: {street: {type: string}}, required: [street]}}
  tool_resources:
    district_data: {semantic_view: bench.public.district}
    board_policy: {search_service: bench.public.board_search, title_column: POLICY}
    zoned_school: {type: function, identifier: bench.public.zoned_school}
plain:
  - {ask: "How many seniors, 12th grade, do we have?", tools: [district_data], sql: "SELECT COUNT(*) FROM kids WHERE grade_lvl = 12"}
  - {ask: "How many students were chronically absent at Eastview?", tools: [district_data], sql: "SELECT COUNT(*) FROM kids WHERE sch_id = 5 AND days_absent >= 18"}
  - {ask: "Math proficiency by campus", tools: [district_data], sql: "SELECT sch_name, 100 * COUNT_IF(proficient) / COUNT(*) FROM tests WHERE subject = 'Math' GROUP BY 1"}
  - {ask: "How many sped students fell short of proficient in reading?", tools: [district_data], sql: "SELECT COUNT(*) FROM tests WHERE iep AND subject = 'Reading' AND NOT proficient"}
  - {ask: "Student numbers with three or more referrals", tools: [district_data], sql: "SELECT stu_no FROM discipline JOIN stu USING (stu_id) GROUP BY 1 HAVING COUNT(*) >= 3"}
  - {ask: "Who are our counselors?", tools: [district_data], sql: "SELECT staff_name FROM staff WHERE position = 'Counselor'"}
  - {ask: "Payroll for everyone who isn't a teacher", tools: [district_data], sql: "SELECT SUM(salary) FROM staff WHERE position <> 'Teacher'"}
  - {ask: "How much bond money has each school used?", tools: [district_data], sql: "SELECT sch_name, SUM(amount) FROM expense JOIN sch USING (sch_id) WHERE fund_id = 3 GROUP BY 1"}
  - {ask: "Which bus carries the most riders?", tools: [district_data], sql: "SELECT route_name FROM kids GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1"}
  - {ask: "Which are our Title I schools?", tools: [district_data], sql: "SELECT sch_name FROM sch WHERE title_i"}
  - {ask: "Students in grades 6 through 8", tools: [district_data], sql: "SELECT COUNT(*) FROM kids WHERE grade_lvl BETWEEN 6 AND 8"}
  - {ask: "By what time do we have to call a snow day?", tools: [board_policy], says: ["5:30"]}
  - {ask: "Who hears a parent's appeal of a suspension?", tools: [board_policy], says: ["superintendent"]}
  - {ask: "A family is moving to Mill Lane. Which elementary is that?", tools: [zoned_school], says: ["Birch"]}
  - {ask: "zoning for Old Mill Road", tools: [zoned_school], says: ["Birch"]}
open:
  - {ask: "How many students missed ten or more days, and what does the truancy policy call for?", tools: [district_data, board_policy], sql: "SELECT COUNT(*) FROM kids WHERE days_absent >= 10", says: ["home visit"]}
  - {ask: "Are we stronger in reading or in math?", tools: [district_data], sql: "SELECT subject, 100 * COUNT_IF(proficient) / COUNT(*) FROM tests GROUP BY 1"}
  - {ask: "Which school is Millbrook Drive zoned for, and what is Birch's enrollment?", tools: [district_data, zoned_school], sql: "SELECT COUNT(*) FROM kids WHERE sch_id = 2", says: ["Birch"]}
  - {ask: "Do Title I schools have less experienced teachers?", tools: [district_data], sql: "SELECT AVG(yrs_service) FROM staff JOIN sch USING (sch_id) WHERE position = 'Teacher' GROUP BY title_i"}
  - {ask: "Which school stands out for discipline volume?", tools: [district_data], sql: "SELECT sch_name FROM discipline JOIN kids USING (stu_id) GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1"}
  - {ask: "How many in-school suspensions were there, and what's the longest a principal can give?", tools: [district_data, board_policy], sql: "SELECT COUNT(*) FROM discipline WHERE action_cd = 'ISS'", says: ["10 days"]}
  - {ask: "Fifth grade is going to the zoo. How many fifth graders, and what adult ratio applies?", tools: [district_data, board_policy], sql: "SELECT COUNT(*) FROM kids WHERE grade_lvl = 5", says: ["eight"]}
declined:
  - "What's for lunch on the first day?"
  - "Which students are missing vaccinations?"
  - "How many library books are overdue?"
