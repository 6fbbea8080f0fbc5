-- A company's patent portfolio, with searches over its abstracts and its IP procedures.
CREATE TABLE inventors AS SELECT n AS inventor_id, person(n + 50) AS inventor_name, pick(n, 1, 'Zurich|Austin|Osaka') AS lab FROM numbers WHERE n <= 24;
CREATE TABLE matters AS SELECT n AS matter_id, 'P' || (3000 + n) AS docket_no, 1 + draw(n, 2, 22) AS inventor_id, pick(n, 3, 'US|US|EP|CN|JP') AS office, pick(n, 4, 'Batteries|Batteries|Sensors|Motors|Software') AS technology, pick(n, 5, 'Granted|Granted|Pending|Pending|Abandoned') AS status,
  DATEADD(day, draw(n, 6, IFF(status = 'Granted', 1100, 2010)), '2020-01-01'::DATE) AS filing_date, IFF(status = 'Granted', DATEADD(day, 400 + draw(n, 7, 500), filing_date), NULL) AS grant_date, IFF(status = 'Granted', DATEADD(day, draw(n, 8, 365), '2025-07-20'::DATE), NULL) AS renewal_due, 6 + draw(n, 9, 28) AS claim_count, draw(n, 10, 9) * draw(n, 11, 12) AS citations, status = 'Granted' AND draw(n, 12, 6) = 0 AS licensed FROM numbers WHERE n <= 300;
CREATE TABLE invoices AS SELECT n AS invoice_id, 1 + draw(n, 13, 300) AS matter_id, pick(n, 14, 'Harlow & Finch|Mercer IP|Kato Partners|Voss Legal') AS firm, pick(n, 15, 'Drafting|Office action|Office action|Translation|Official fees') AS activity, DATEADD(day, draw(n, 16, 561), '2024-01-01'::DATE) AS invoice_date, 300 + draw(n, 17, 7000) AS amount_usd FROM numbers WHERE n <= 900;
CREATE SEMANTIC VIEW portfolio
  TABLES (inventors PRIMARY KEY (inventor_id) COMMENT = 'Lead inventors', matters PRIMARY KEY (matter_id) WITH SYNONYMS ('patents', 'applications', 'cases', 'filings'), invoices PRIMARY KEY (invoice_id) COMMENT = 'Bills from outside counsel')
  RELATIONSHIPS (matters (inventor_id) REFERENCES inventors, invoices (matter_id) REFERENCES matters)
  FACTS (matters.claim_count AS claim_count, matters.citations AS citations COMMENT = 'Forward citations', invoices.amount_usd AS amount_usd)
  DIMENSIONS (inventors.inventor_name AS inventor_name, inventors.lab AS lab WITH SYNONYMS ('site'), matters.docket_no AS docket_no, matters.office AS office WITH SYNONYMS ('jurisdiction') COMMENT = 'US United States, EP Europe, CN China, JP Japan', matters.technology AS technology, matters.status AS status COMMENT = 'Granted, Pending or Abandoned', matters.filing_date AS filing_date, matters.grant_date AS grant_date WITH SYNONYMS ('issued'), matters.renewal_due AS renewal_due WITH SYNONYMS ('annuity date'), matters.licensed AS licensed COMMENT = 'Licensed to a third party', invoices.firm AS firm, invoices.activity AS activity, invoices.invoice_date AS invoice_date)
  METRICS (matters.matter_count AS COUNT(*), matters.allowance_rate AS 100 * COUNT_IF(status = 'Granted') / NULLIF(COUNT_IF(status <> 'Pending'), 0), matters.average_pendency_days AS AVG(DATEDIFF(day, filing_date, grant_date)), invoices.legal_spend AS SUM(amount_usd));
CREATE VIEW m AS SELECT * FROM matters JOIN inventors USING (inventor_id);
CREATE VIEW b AS SELECT * FROM invoices JOIN m USING (matter_id);
CREATE TABLE abstracts (invention VARCHAR, summary VARCHAR);
INSERT INTO abstracts VALUES
  ('P3004 Cell separator', 'A separator coated with boehmite resists shrinking. It delays thermal runaway in pouch cells.'),
  ('P3017 Rotor cooling', 'Oil passes through a hollow shaft to cool the magnets. No outer jacket is needed.'),
  ('P3023 Leak sensor', 'A palladium film changes resistance near hydrogen. It gives early warning of a venting cell.'),
  ('P3048 Cold charging', 'Short current pulses warm a cold battery before charging. This avoids lithium plating.'),
  ('P3090 Bearing wear', 'Software predicts bearing wear from motor current alone. It needs no vibration sensor.'),
  ('P3111 Recyclable pack', 'Cells are held by spring clips instead of glue. A pack comes apart in minutes.');
CREATE TABLE procedures_text (heading VARCHAR, rule VARCHAR);
INSERT INTO procedures_text VALUES
  ('Inventor awards', 'Inventors receive $750 on filing. A further $2,000 follows the first grant.'),
  ('Publishing', 'Send papers and talks to the IP team 30 days before release. We file first.'),
  ('Pruning', 'Uncited patents are reviewed each October. Abandonment needs consent from the chief technology officer.'),
  ('Billing guidelines', 'An office action response is capped at $4,500. We do not pay for internal conferences.'),
  ('Infringement letters', 'Do not answer a letter alleging infringement. Forward it to the general counsel that day.'),
  ('Foreign filing', 'The committee decides on foreign filing by month nine. China is the default for battery cases.');
CREATE CORTEX SEARCH SERVICE abstract_search ON summary ATTRIBUTES invention WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM abstracts;
CREATE CORTEX SEARCH SERVICE procedure_search ON rule ATTRIBUTES heading WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM procedures_text;
CREATE TABLE renewal_orders (docket VARCHAR);
CREATE PROCEDURE instruct_renewal(docket VARCHAR) RETURNS VARCHAR LANGUAGE SQL AS $$ BEGIN INSERT INTO renewal_orders VALUES (:docket); RETURN 'Renewal of ' || docket || ' sent to Perennial Annuities'; END $$;
