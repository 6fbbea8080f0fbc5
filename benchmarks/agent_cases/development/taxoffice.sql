-- A regional revenue office: taxpayers, returns, audits and telephone contacts.
CREATE TABLE taxpayers AS SELECT 'TP' || (4000 + n) AS taxpayer_reference, person(n) AS taxpayer_name, pick(n, 1, 'Northgate|Riverside|Old Town|Hillcrest') AS district, pick(n, 2, 'Retail|Construction|Hospitality|Farming|Consulting') AS trade_sector, draw(n, 3, 3) = 0 AS has_tax_agent FROM numbers WHERE n <= 140;
CREATE TABLE tax_returns AS SELECT n AS return_number, 'TP' || (4001 + draw(n, 4, 134)) AS taxpayer_reference, pick(n, 5, 'Income tax|Sales tax|Sales tax|Payroll tax') AS tax_type, DATEADD(day, draw(n, 6, 561), '2024-01-01'::DATE) AS due_date, IFF(draw(n, 7, 14) = 0, NULL, LEAST(DATEADD(day, draw(n, 8, 40) - 30, DATEADD(day, draw(n, 6, 561), '2024-01-01'::DATE)), '2025-07-14'::DATE)) AS filed_date, IFF(draw(n, 7, 14) = 0, NULL, pick(n, 9, 'Online|Online|Online|Paper')) AS filing_method, 200 + draw(n, 10, 15000) AS amount_assessed, IFF(draw(n, 11, 6) = 0, FLOOR(draw(n, 10, 15000) / 3), 200 + draw(n, 10, 15000)) AS amount_paid FROM numbers WHERE n <= 1100;
CREATE TABLE audits AS SELECT 'AU' || (100 + n) AS case_number, 'TP' || (4001 + draw(n, 12, 140)) AS taxpayer_reference, pick(n, 13, 'Marta Lindqvist|Owen Prakash|Celia Dumont|Tariq Bell') AS inspector, pick(n, 14, 'Random|Risk score|Risk score|Tip-off') AS selection_reason, DATEADD(day, draw(n, 15, 561), '2024-01-01'::DATE) AS opened_date, pick(n, 16, 'Open|Adjusted|Adjusted|No change') AS audit_result, IFF(pick(n, 16, 'Open|Adjusted|Adjusted|No change') = 'Adjusted', 500 + draw(n, 17, 30000), 0) AS additional_tax FROM numbers WHERE n <= 180;
CREATE TABLE helpline_calls AS SELECT n AS call_number, DATEADD(day, draw(n, 18, 561), '2024-01-01'::DATE) AS call_date, pick(n, 19, 'Refund|Refund|Login trouble|Payment plan|Penalty') AS topic, draw(n, 20, 35) AS minutes_waiting, draw(n, 21, 4) > 0 AS resolved_first_time FROM numbers WHERE n <= 900;

CREATE SEMANTIC VIEW compliance
  TABLES (taxpayers PRIMARY KEY (taxpayer_reference),
    tax_returns PRIMARY KEY (return_number) COMMENT = 'Each return that has fallen due. Periods go by due date',
    audits PRIMARY KEY (case_number) WITH SYNONYMS ('enquiries', 'investigations'))
  RELATIONSHIPS (tax_returns (taxpayer_reference) REFERENCES taxpayers,
    audits (taxpayer_reference) REFERENCES taxpayers)
  FACTS (tax_returns.amount_assessed AS amount_assessed, tax_returns.amount_paid AS amount_paid WITH SYNONYMS ('collected', 'receipts'), tax_returns.unpaid AS amount_assessed - amount_paid WITH SYNONYMS ('arrears', 'debt'),
    audits.additional_tax AS additional_tax WITH SYNONYMS ('yield'))
  DIMENSIONS (taxpayers.taxpayer_reference AS taxpayer_reference, taxpayers.taxpayer_name AS taxpayer_name, taxpayers.district AS district, taxpayers.trade_sector AS trade_sector WITH SYNONYMS ('industry'), taxpayers.has_tax_agent AS has_tax_agent WITH SYNONYMS ('represented'),
    tax_returns.return_number AS return_number, tax_returns.tax_type AS tax_type, tax_returns.due_date AS due_date, tax_returns.filed_date AS filed_date COMMENT = 'Null if not filed', tax_returns.filing_method AS filing_method, tax_returns.filed_late AS filed_date > due_date,
    audits.case_number AS case_number, audits.inspector AS inspector, audits.selection_reason AS selection_reason, audits.opened_date AS opened_date, audits.audit_result AS audit_result COMMENT = 'Open, Adjusted or No change')
  METRICS (tax_returns.collection_rate AS 100 * SUM(amount_paid) / SUM(amount_assessed));

CREATE SEMANTIC VIEW helpline
  TABLES (helpline_calls PRIMARY KEY (call_number))
  FACTS (helpline_calls.minutes_waiting AS minutes_waiting WITH SYNONYMS ('time on hold'))
  DIMENSIONS (helpline_calls.call_date AS call_date, helpline_calls.topic AS topic, helpline_calls.resolved_first_time AS resolved_first_time)
  METRICS (helpline_calls.calls AS COUNT(*));
CREATE VIEW r AS SELECT *, amount_assessed - amount_paid AS owed FROM tax_returns JOIN taxpayers USING (taxpayer_reference);
CREATE VIEW au AS SELECT * FROM audits JOIN taxpayers USING (taxpayer_reference);

CREATE TABLE guidance (subject VARCHAR, guidance_text VARCHAR);
INSERT INTO guidance VALUES
  ('Late filing penalty', 'A late return draws a fixed penalty of 150 crowns. It doubles after three months.'),
  ('Reasonable excuse', 'Bereavement, a hospital stay or a fire may excuse lateness. Pressure of work never does.'),
  ('Appeals', 'A taxpayer has 30 days to appeal an assessment. An officer new to the case reviews it.'),
  ('Instalments', 'Officers may agree a plan of up to twelve months. Longer plans go to the head of recovery.'),
  ('Keeping records', 'Traders keep books and receipts for seven years. Scanned copies are accepted.'),
  ('Audit visits', 'Give 14 days of written notice before a visit. Only suspected fraud justifies calling unannounced.'),
  ('Refunds', 'Refunds are issued within 21 days. Any arrears are deducted first.'),
  ('Caller identity', 'Ask for the reference, postcode and last payment before discussing an account. Agents need a signed mandate.'),
  ('Small debts', 'Balances below 25 crowns are written off at year end. No letter is sent.'),
  ('Gifts and conflicts', 'Staff decline all gifts. An inspector who knows the taxpayer hands the case to a colleague.');
CREATE CORTEX SEARCH SERVICE guidance_search ON guidance_text ATTRIBUTES subject WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM guidance;
CREATE FUNCTION late_interest(amount FLOAT, days_late INT) RETURNS VARCHAR AS $$ 'Interest of ' || (amount * days_late * 0.0002)::NUMBER(12, 2) || ' crowns' $$;
CREATE TABLE reminders (taxpayer_reference VARCHAR);
CREATE PROCEDURE send_reminder(taxpayer_reference VARCHAR) RETURNS VARCHAR LANGUAGE SQL AS $$
BEGIN
  INSERT INTO bench.public.reminders VALUES (:taxpayer_reference);
  RETURN 'Reminder letter queued for ' || taxpayer_reference;
END $$;
