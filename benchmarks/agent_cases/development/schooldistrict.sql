-- A public school district: ten tables on students, staff, buses and spending, with board policies.
CREATE TABLE sch AS SELECT n AS sch_id, SPLIT_PART('Aspen Elementary|Birch Elementary|Carver Middle|Douglass Middle|Eastview High', '|', n) AS sch_name, n IN (2, 3) AS title_i FROM numbers WHERE n <= 5;
CREATE TABLE bus_route AS SELECT n AS route_id, 'Route ' || n AS route_name, 8 + draw(n, 1, 40) AS route_miles FROM numbers WHERE n <= 9;
CREATE TABLE stu AS SELECT n AS stu_id, 'S' || (20000 + n) AS stu_no, 1 + draw(n, 2, 5) AS sch_id, IFF(sch_id <= 2, 1 + draw(n, 3, 5), IFF(sch_id <= 4, 6 + draw(n, 3, 3), 9 + draw(n, 3, 4))) AS grade_lvl, 1 + draw(n, 4, 8) AS route_id, draw(n, 5, 7) = 0 AS ell, draw(n, 6, 8) = 0 AS iep, draw(n, 7, 5) < 2 AS frl FROM numbers WHERE n <= 700;
CREATE TABLE att AS SELECT stu_id, 180 AS days_enrolled, FLOOR(draw(stu_id, 8, 7) * draw(stu_id, 9, 60) / 10) AS days_absent FROM stu;
CREATE TABLE assess AS SELECT n AS assess_id, CEIL(n / 2) AS stu_id, IFF(MOD(n, 2) = 0, 'Math', 'Reading') AS subject, 300 + draw(n, 10, 300) AS scale_score, scale_score >= 440 AS proficient FROM numbers WHERE n <= 1360;
CREATE TABLE discipline AS SELECT n AS incident_id, 1 + draw(n, 11, 400) AS stu_id, DATEADD(day, draw(n, 12, 270), '2024-09-02'::DATE) AS incident_date, pick(n, 13, 'Disruption|Disruption|Fighting|Bullying|Phone misuse') AS offense, pick(n, 14, 'DET|DET|ISS|OSS') AS action_cd FROM numbers WHERE n <= 260;
CREATE TABLE staff AS SELECT n AS staff_id, person(n) AS staff_name, 1 + draw(n, 15, 5) AS sch_id, pick(n, 16, 'Teacher|Teacher|Teacher|Teacher|Aide|Counselor|Custodian') AS position, draw(n, 17, 28) AS yrs_service, IFF(position IN ('Aide', 'Custodian'), 29000, 48000) + 900 * yrs_service + draw(n, 18, 800) AS salary FROM numbers WHERE n <= 100;
CREATE TABLE sub_day AS SELECT n AS sub_id, 1 + draw(n, 19, 100) AS staff_id, DATEADD(day, draw(n, 20, 270), '2024-09-02'::DATE) AS absence_date, draw(n, 21, 6) > 0 AS filled FROM numbers WHERE n <= 500;
CREATE TABLE fund AS SELECT * FROM VALUES (1, 'General'), (2, 'Federal grants'), (3, 'Bond') AS v (fund_id, fund_name);
CREATE TABLE expense AS SELECT n AS expense_id, 1 + draw(n, 22, 5) AS sch_id, 1 + draw(n, 23, 3) AS fund_id, DATEADD(day, draw(n, 24, 561), '2024-01-01'::DATE) AS paid_date, pick(n, 25, 'Textbooks|Technology|Repairs|Athletics|Supplies') AS category, 100 + draw(n, 26, 9000) AS amount FROM numbers WHERE n <= 600;
CREATE SEMANTIC VIEW district
  TABLES (schools AS sch PRIMARY KEY (sch_id) WITH SYNONYMS ('campuses', 'buildings'), bus_route PRIMARY KEY (route_id), students AS stu PRIMARY KEY (stu_id), attendance AS att PRIMARY KEY (stu_id) COMMENT = 'Totals for school year 2024-25', assess PRIMARY KEY (assess_id) COMMENT = 'Spring 2025 state tests', discipline PRIMARY KEY (incident_id) WITH SYNONYMS ('referrals'), staff PRIMARY KEY (staff_id), sub_day PRIMARY KEY (sub_id) COMMENT = 'A staff absence needing a substitute', fund PRIMARY KEY (fund_id), expense PRIMARY KEY (expense_id) COMMENT = 'Non-payroll spending')
  RELATIONSHIPS (students (sch_id) REFERENCES schools, students (route_id) REFERENCES bus_route, attendance (stu_id) REFERENCES students, assess (stu_id) REFERENCES students, discipline (stu_id) REFERENCES students, staff (sch_id) REFERENCES schools, sub_day (staff_id) REFERENCES staff, expense (sch_id) REFERENCES schools, expense (fund_id) REFERENCES fund)
  FACTS (bus_route.route_miles AS route_miles, attendance.days_enrolled AS days_enrolled, attendance.days_absent AS days_absent COMMENT = '18 or more is chronic absence', assess.scale_score AS scale_score, staff.yrs_service AS yrs_service, staff.salary AS salary, expense.amount AS amount)
  DIMENSIONS (schools.sch_name AS sch_name, schools.title_i AS title_i COMMENT = 'Title I school', bus_route.route_name AS route_name, students.stu_no AS stu_no, students.grade_lvl AS grade_lvl COMMENT = 'Grade 1 to 12', students.ell AS ell COMMENT = 'English learner', students.iep AS iep COMMENT = 'Special education', students.frl AS frl COMMENT = 'Free or reduced lunch', assess.subject AS subject, assess.proficient AS proficient, discipline.incident_date AS incident_date, discipline.offense AS offense, discipline.action_cd AS action_cd COMMENT = 'DET detention, ISS in-school suspension, OSS out-of-school suspension', staff.staff_name AS staff_name, staff.position AS position, sub_day.absence_date AS absence_date, sub_day.filled AS filled, fund.fund_name AS fund_name, expense.paid_date AS paid_date, expense.category AS category)
  METRICS (students.enrollment AS COUNT(*), attendance.attendance_rate AS 100 - 100 * SUM(days_absent) / SUM(days_enrolled), assess.proficiency_rate AS 100 * COUNT_IF(proficient) / COUNT(*), sub_day.fill_rate AS 100 * COUNT_IF(filled) / COUNT(*), expense.spending AS SUM(amount));
CREATE VIEW kids AS SELECT * FROM stu JOIN sch USING (sch_id) JOIN att USING (stu_id) JOIN bus_route USING (route_id);
CREATE VIEW tests AS SELECT * FROM assess JOIN kids USING (stu_id);
CREATE TABLE board_policy (policy VARCHAR, language VARCHAR);
INSERT INTO board_policy VALUES
  ('Truancy', 'A letter goes home after five unexcused absences. A home visit follows at ten.'),
  ('Suspension', 'A principal may suspend for up to 10 days. Parents may appeal to the superintendent.'),
  ('Bullying', 'Reports are investigated within three school days. Both families are told the result.'),
  ('Phones', 'Phones stay in lockers through grade eight. High school students may use them at lunch.'),
  ('Purchasing', 'Purchases above $7,500 need three quotes. Splitting an order is forbidden.'),
  ('Substitutes', 'Substitutes earn $135 a day. Long-term pay starts on the eleventh day.'),
  ('Snow days', 'Closings are announced by 5:30 am. The calendar includes four spare days.'),
  ('Field trips', 'Trips need one adult per eight students. Overnight trips need board approval.'),
  ('English learners', 'New students are screened within 30 days. Families may request an interpreter.'),
  ('June board minutes', 'The board voted to replace the roof at Carver. A later high school start was tabled until October.');
CREATE CORTEX SEARCH SERVICE board_search ON language ATTRIBUTES policy WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM board_policy;
CREATE FUNCTION zoned_school(street VARCHAR) RETURNS VARCHAR AS $$ street || ' is zoned for ' || IFF(street ILIKE '%mill%', 'Birch Elementary', 'Aspen Elementary') $$;
