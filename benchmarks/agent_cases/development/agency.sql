-- An advertising agency: clients, projects and timesheets.
CREATE TABLE clients AS SELECT * FROM VALUES (1, 'Fizzwell Drinks', 'Food and drink', TRUE), (2, 'Northgate Bank', 'Finance', TRUE), (3, 'Pedal & Co', 'Retail', FALSE), (4, 'Lumo Travel', 'Leisure', FALSE), (5, 'Oat Barn', 'Food and drink', TRUE), (6, 'Safehaven Insurance', 'Finance', FALSE), (7, 'Tinker Toys', 'Retail', FALSE), (8, 'Velvet Cinemas', 'Leisure', FALSE) AS v (client_id, client_name, industry, on_retainer);
CREATE TABLE staff AS SELECT n AS staff_id, person(n + 20) AS staff_name, pick(n, 1, 'Creative|Creative|Strategy|Client services|Production') AS department, MOD(n, 5) = 0 AS is_freelancer FROM numbers WHERE n <= 20;
CREATE TABLE projects AS SELECT 'J' || (100 + n) AS job_number, 1 + draw(n, 2, 7) AS client_id, pick(n, 3, 'TV|Social|Social|Branding|Outdoor|Website') AS discipline, pick(n, 4, 'Live|Delivered|Delivered|Delivered|Cancelled') AS project_status, DATEADD(day, draw(n, 5, 545), '2024-01-01'::DATE) AS briefed_on, 4000 + 13 * draw(n, 6, 5000) AS fee, 1 + draw(n, 7, 6) AS revision_rounds FROM numbers WHERE n <= 130;
CREATE TABLE timesheets AS SELECT n AS entry_id, job_number, 1 + draw(n, 9, 19) AS staff_id, LEAST(DATEADD(day, draw(n, 10, 45), briefed_on), '2025-07-14'::DATE) AS work_date, 1 + draw(n, 11, 15) / 2 AS hours, draw(n, 12, 5) > 0 AS billable FROM numbers JOIN projects ON job_number = 'J' || (101 + draw(n, 8, 130));
CREATE SEMANTIC VIEW studio
  TABLES (clients PRIMARY KEY (client_id) WITH SYNONYMS ('accounts'), staff PRIMARY KEY (staff_id), projects PRIMARY KEY (job_number) WITH SYNONYMS ('jobs', 'briefs'), timesheets PRIMARY KEY (entry_id))
  RELATIONSHIPS (projects (client_id) REFERENCES clients, timesheets (job_number) REFERENCES projects, timesheets (staff_id) REFERENCES staff)
  FACTS (projects.fee AS fee COMMENT = 'Agreed fee in pounds, counted on the briefing date', projects.revision_rounds AS revision_rounds WITH SYNONYMS ('amends'), timesheets.hours AS hours)
  DIMENSIONS (clients.client_name AS client_name, clients.industry AS industry WITH SYNONYMS ('sector'), clients.on_retainer AS on_retainer, staff.staff_name AS staff_name, staff.department AS department, staff.is_freelancer AS is_freelancer, projects.job_number AS job_number, projects.discipline AS discipline COMMENT = 'TV, Social, Branding, Outdoor or Website', projects.project_status AS project_status COMMENT = 'Live, Delivered or Cancelled', projects.briefed_on AS briefed_on, timesheets.work_date AS work_date, timesheets.billable AS billable)
  METRICS (projects.total_fees AS SUM(fee) WITH SYNONYMS ('billings', 'income'), projects.project_count AS COUNT(*), timesheets.total_hours AS SUM(hours), timesheets.utilisation AS 100 * SUM(IFF(billable, hours, 0)) / SUM(hours) COMMENT = 'Billable share of hours, in percent');
CREATE VIEW j AS SELECT * FROM projects JOIN clients USING (client_id);
CREATE VIEW t AS SELECT * FROM timesheets JOIN j USING (job_number) JOIN staff USING (staff_id);
CREATE TABLE account_notes AS SELECT * FROM VALUES
  ('Fizzwell brand rules', 'The Fizzwell can is always shown on coral orange. Never cast anyone who looks under 16.'),
  ('Northgate approvals', 'Northgate Bank compliance needs seven working days to clear any copy.'),
  ('Oat Barn tone of voice', 'Oat Barn sounds warm and unhurried. The word superfood is banned.'),
  ('Lumo call report', 'Lumo Travel was unhappy with the stock photography and wants a shoot in Madeira.'),
  ('Tinker Toys call report', 'Tinker Toys moved its Christmas launch to 20 October.'),
  ('Amends', 'The fee covers three rounds of revisions. Each further round costs 650 pounds.'),
  ('Kill fee', 'A client who cancels after the brief pays 35 percent of the fee.'),
  ('Timesheets', 'Timesheets are due by Monday noon.'),
  ('Hiring freelancers', 'Freelancers sign a confidentiality agreement before they see a brief.'),
  ('Pitching', 'An unpaid pitch needs a yes from the managing partner.') AS v (heading, note);
CREATE CORTEX SEARCH SERVICE notes_index ON note ATTRIBUTES heading WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM account_notes;
CREATE FUNCTION estimate_job(hours FLOAT, rush BOOLEAN) RETURNS VARCHAR AS $$ (hours * IFF(rush, 120, 90))::INT || ' pounds' $$;
