-- A workplace pension scheme: members, contributions and month-end fund valuations.
CREATE TABLE employers AS SELECT n AS employer_id, SPLIT_PART('Arden Logistics|Bexley Care|Colne Engineering|Dray Hotels|Elm Academy', '|', n) AS employer_name FROM numbers WHERE n <= 5;
CREATE TABLE members AS SELECT n AS member_id, person(n) AS member_name, 1 + draw(n, 1, 5) AS employer_id, IFF(MOD(n, 9) = 0, 'P', pick(n, 2, 'A|A|A|D')) AS member_status, IFF(MOD(n, 9) = 0, 62 + draw(n, 3, 20), 22 + draw(n, 3, 42)) AS age, DATEADD(day, draw(n, 4, 3200), '2015-01-01'::DATE) AS joined_on, 2000 + 37 * draw(n, 5, 6000) AS pot_value, draw(n, 6, 4) > 0 AS has_nomination FROM numbers WHERE n <= 130;
CREATE TABLE contributions AS SELECT member_id * 100 + n AS contribution_id, member_id, DATEADD(month, n - 1, '2024-01-19'::DATE) AS paid_on, 80 + draw(member_id, 7, 220) + n AS ee_amount, 60 + draw(member_id, 8, 300) + n AS er_amount, IFF(MOD(member_id, 8) = 0, 100 + draw(n, 9, 200), 0) AS avc_amount, draw(employer_id * 20 + n, 10, 7) = 0 AS paid_late FROM members, numbers WHERE member_status = 'A' AND n <= 18;
CREATE TABLE funds AS SELECT n AS fund_id, SPLIT_PART('Global Equity|Ethical Growth|Corporate Bond|Gilt|Cash|Property', '|', n) AS fund_name, SPLIT_PART('High|High|Medium|Low|Low|Medium', '|', n) AS risk, SPLIT_PART('0.32|0.48|0.25|0.12|0.08|0.66', '|', n)::NUMBER(4, 2) AS charge_pct FROM numbers WHERE n <= 6;
CREATE TABLE valuations AS SELECT fund_id, LAST_DAY(DATEADD(month, n - 1, '2024-01-01'::DATE)) AS valued_on, (7 - fund_id) * (600000 + 4000 * n) + draw(n * 7 + fund_id, 11, 90000) AS assets FROM funds, numbers WHERE n <= 18;
CREATE SEMANTIC VIEW scheme
  TABLES (employers PRIMARY KEY (employer_id), members PRIMARY KEY (member_id) WITH SYNONYMS ('savers'), contributions PRIMARY KEY (contribution_id) COMMENT = 'One payment per member per month', funds PRIMARY KEY (fund_id), valuations PRIMARY KEY (fund_id, valued_on) COMMENT = 'Month-end snapshots; never add across dates')
  RELATIONSHIPS (members (employer_id) REFERENCES employers, contributions (member_id) REFERENCES members, valuations (fund_id) REFERENCES funds)
  FACTS (members.age AS age, members.pot_value AS pot_value WITH SYNONYMS ('savings', 'balance'), contributions.ee_amount AS ee_amount COMMENT = 'Regular employee contribution', contributions.er_amount AS er_amount COMMENT = 'Employer contribution', contributions.avc_amount AS avc_amount COMMENT = 'Additional voluntary contribution', funds.charge_pct AS charge_pct WITH SYNONYMS ('AMC', 'fee'), valuations.assets AS assets WITH SYNONYMS ('AUM', 'fund size'))
  DIMENSIONS (employers.employer_name AS employer_name, members.member_name AS member_name, members.member_status AS member_status COMMENT = 'A = active, D = deferred, P = pensioner', members.joined_on AS joined_on, members.has_nomination AS has_nomination COMMENT = 'Expression of wish form on file', contributions.paid_on AS paid_on, contributions.paid_late AS paid_late, funds.fund_name AS fund_name, funds.risk AS risk, valuations.valued_on AS valued_on)
  METRICS (contributions.total_contributions AS SUM(ee_amount + er_amount + avc_amount), members.membership AS COUNT(*), members.average_pot AS AVG(pot_value));
CREATE VIEW mem AS SELECT * FROM members JOIN employers USING (employer_id);
CREATE VIEW con AS SELECT *, ee_amount + er_amount + avc_amount AS total FROM contributions JOIN mem USING (member_id);
CREATE VIEW val AS SELECT * FROM valuations JOIN funds USING (fund_id);
CREATE TABLE scheme_rules (clause VARCHAR, provision VARCHAR);
INSERT INTO scheme_rules VALUES
  ('Retirement age', 'Normal retirement age is 66. Early retirement is allowed from 57.'),
  ('Opting out', 'A joiner may opt out within one month for a full refund. We re-enrol them after three years.'),
  ('Late payments', 'Employers must pay by the 22nd. Arrears older than 90 days are reported to the regulator.'),
  ('Death in service', 'The lump sum is four times salary. Without a nomination the trustees choose who receives it.'),
  ('Transfers out', 'Transfers carry no exit fee. Overseas transfers need a safeguarding interview.'),
  ('Switching funds', 'Members get six free switches a year. Further switches cost £15.'),
  ('Lifestyling', 'The default moves into bonds over the last ten years. Members can turn this off.'),
  ('Parental leave', 'The employer keeps paying on full salary. The member pays on actual pay.'),
  ('Complaints', 'Write first to the scheme secretary. A decision is due within eight weeks.'),
  ('Trustee minutes, May', 'The trustees put the Property fund on watch for slow redemptions. They will review it in November.');
CREATE CORTEX SEARCH SERVICE rules_search ON provision ATTRIBUTES clause WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM scheme_rules;
CREATE FUNCTION retirement_illustration(pot FLOAT) RETURNS OBJECT AS $$ OBJECT_CONSTRUCT('tax_free_cash', ROUND(pot / 4), 'monthly_income', ROUND(pot * 0.75 * 0.06 / 12)) $$;
