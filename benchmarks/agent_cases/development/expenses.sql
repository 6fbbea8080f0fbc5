-- A consultancy's employee expense claims, trips and department budgets.
CREATE TABLE departments AS SELECT * FROM VALUES (1, 'Sales', 70000), (2, 'Engineering', 45000), (3, 'Consulting', 90000), (4, 'Marketing', 38000), (5, 'Legal', 20000) AS v (dept_id, department, annual_budget);
CREATE TABLE employees AS SELECT n AS employee_id, person(n) AS full_name, 1 + draw(n, 1, 5) AS dept_id, pick(n, 2, 'Associate|Associate|Manager|Director') AS job_level, draw(n, 3, 3) > 0 AS has_company_card FROM numbers WHERE n <= 80;
CREATE TABLE claims AS SELECT 'EX-' || (1000 + n) AS claim_no, 7 + draw(n, 4, 70) AS claimant_id, 1 + draw(n, 5, 6) AS approver_id, pick(n, 6, 'Airfare|Hotel|Meals|Meals|Taxi|Client entertainment|Training') AS category, DATEADD(day, draw(n, 7, 561), '2024-01-01'::DATE) AS spent_on, LEAST(DATEADD(day, draw(n, 8, 45), DATEADD(day, draw(n, 7, 561), '2024-01-01'::DATE)), '2025-07-14'::DATE) AS submitted_on, 8 + draw(n, 9, 70000) / 100 AS amount_usd, pick(n, 10, 'USD|USD|USD|EUR|GBP') AS original_currency, pick(n, 11, 'PD|PD|PD|PD|PD|AP|PN|RJ') AS status_code, draw(n, 12, 9) > 0 AS has_receipt, draw(n, 13, 3) = 0 AS is_billable FROM numbers WHERE n <= 1300;
CREATE TABLE trips AS SELECT n AS trip_id, 7 + draw(n, 14, 70) AS traveller_id, pick(n, 15, 'Chicago|London|Madrid|Toronto|Seattle') AS destination, DATEADD(day, draw(n, 16, 561), '2024-01-01'::DATE) AS departed_on, 1 + draw(n, 17, 8) AS nights, pick(n, 18, 'Client visit|Client visit|Conference|Internal') AS purpose FROM numbers WHERE n <= 260;

CREATE SEMANTIC VIEW spend
  TABLES (departments PRIMARY KEY (dept_id) WITH SYNONYMS ('teams', 'cost centers'),
    employees PRIMARY KEY (employee_id) WITH SYNONYMS ('staff', 'claimants'),
    approvers AS employees PRIMARY KEY (employee_id) COMMENT = 'The person who decides a claim',
    claims PRIMARY KEY (claim_no) WITH SYNONYMS ('expenses', 'expense reports') COMMENT = 'Spend counts claims of every status, by the date spent, unless asked otherwise',
    trips PRIMARY KEY (trip_id))
  RELATIONSHIPS (employees (dept_id) REFERENCES departments,
    claims (claimant_id) REFERENCES employees, claims (approver_id) REFERENCES approvers,
    trips (traveller_id) REFERENCES employees)
  FACTS (departments.annual_budget AS annual_budget,
    claims.amount_usd AS amount_usd WITH SYNONYMS ('spend'), claims.days_to_submit AS DATEDIFF(day, spent_on, submitted_on),
    trips.nights AS nights)
  DIMENSIONS (departments.department AS department,
    employees.full_name AS full_name, employees.job_level AS job_level, employees.has_company_card AS has_company_card,
    approvers.approver_name AS full_name,
    claims.claim_no AS claim_no, claims.category AS category, claims.spent_on AS spent_on, claims.submitted_on AS submitted_on, claims.original_currency AS original_currency, claims.status_code AS status_code COMMENT = 'PN pending approval, AP approved and awaiting payment, PD paid, RJ rejected', claims.has_receipt AS has_receipt, claims.is_billable AS is_billable WITH SYNONYMS ('rechargeable'),
    trips.destination AS destination, trips.departed_on AS departed_on, trips.purpose AS purpose)
  METRICS (claims.total_spend AS SUM(amount_usd), claims.rejection_rate AS 100 * COUNT_IF(status_code = 'RJ') / COUNT(*));
CREATE VIEW e AS SELECT * FROM employees JOIN departments USING (dept_id);
CREATE VIEW c AS SELECT x.*, e.full_name, e.department, e.job_level, a.full_name AS approver FROM claims x JOIN e ON e.employee_id = claimant_id JOIN employees a ON a.employee_id = approver_id;
CREATE VIEW t AS SELECT * FROM trips JOIN e ON employee_id = traveller_id;

CREATE TABLE policy_sections (section VARCHAR, policy VARCHAR);
INSERT INTO policy_sections VALUES
  ('Deadlines', 'Submit a claim within 30 days of spending. Later claims need a note from your director.'),
  ('Receipts', 'Anything over 25 dollars needs a receipt. If it is lost, sign a missing receipt declaration.'),
  ('Flights', 'Fly economy unless the flight exceeds seven hours. Airline miles are yours to keep.'),
  ('Hotels', 'The nightly cap is 220 dollars, or 310 in London.'),
  ('Meals', 'The daily meal allowance is 70 dollars. Tips up to a fifth of the bill are fine.'),
  ('Entertaining', 'List every guest and their company. The most senior employee present pays.'),
  ('Never reimbursed', 'We do not pay for parking fines, minibar items or pet sitting.'),
  ('Payment runs', 'Approved claims are paid every second Friday.'),
  ('Company cards', 'Personal charges on a company card are recovered through payroll.'),
  ('Training', 'Courses need written approval beforehand. Exam fees are covered for the first attempt.');
CREATE CORTEX SEARCH SERVICE policy_sections_search ON policy ATTRIBUTES section WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM policy_sections;
CREATE FUNCTION mileage_allowance(miles FLOAT) RETURNS VARCHAR AS $$ 'You can claim $' || (miles * 0.65)::NUMBER(10, 2) $$;
CREATE TABLE approvals (claim_no VARCHAR);
CREATE PROCEDURE approve_claim(claim_no VARCHAR) RETURNS VARCHAR LANGUAGE SQL AS $$
BEGIN
  INSERT INTO bench.public.approvals VALUES (:claim_no);
  RETURN 'Claim ' || claim_no || ' approved for the next payment run';
END $$;
