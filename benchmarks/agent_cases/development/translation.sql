-- A translation agency's jobs, freelancers and clients.
CREATE TABLE lang AS SELECT * FROM VALUES ('en', 'English'), ('de', 'German'), ('fr', 'French'), ('ja', 'Japanese'), ('es', 'Spanish'), ('pl', 'Polish') AS v (lang_code, lang_name);
CREATE TABLE linguist AS SELECT n AS linguist_id, person(n) AS linguist_name, pick(n, 1, 'Legal|Medical|Technical|Marketing') AS specialism, (7 + draw(n, 2, 9)) / 100 AS word_rate, draw(n, 3, 3) = 0 AS is_sworn FROM numbers WHERE n <= 45;
CREATE TABLE client AS SELECT * FROM VALUES (1, 'Veridian Pharma', 'Noor'), (2, 'Hartwell Law', 'Noor'), (3, 'Pixelmoor', 'Stefan'), (4, 'Torvik Pumps', 'Lucia'), (5, 'Wanderly', 'Stefan'), (6, 'Ambrose Bank', 'Lucia') AS v (client_id, client_name, account_manager);
CREATE TABLE job AS SELECT 'J-' || (1000 + n) AS job_ref, 1 + draw(n, 4, 6) AS client_id, 1 + draw(n, 5, 42) AS linguist_id, pick(n, 6, 'en|en|de') AS src, pick(n, 7, 'fr|ja|es|pl|fr') AS tgt, pick(n, 8, 'TRA|TRA|MTPE|REV') AS service, DATEADD(day, draw(n, 9, 561), '2024-01-01'::DATE) AS received_on, DATEADD(day, 9, DATEADD(day, draw(n, 9, 561), '2024-01-01'::DATE)) AS deadline, IFF(DATEADD(day, 2 + draw(n, 10, 10), DATEADD(day, draw(n, 9, 561), '2024-01-01'::DATE)) < '2025-07-15', DATEADD(day, 2 + draw(n, 10, 10), DATEADD(day, draw(n, 9, 561), '2024-01-01'::DATE)), NULL) AS delivered_on, 200 + draw(n, 11, 9000) AS words, (200 + draw(n, 11, 9000)) * (15 + draw(n, 12, 9)) / 100 AS billed, draw(n, 13, 6) = 0 AS is_rush FROM numbers WHERE n <= 1000;
CREATE TABLE lqa AS SELECT n AS review_id, 'J-' || (1000 + 3 * n) AS job_ref, 78 + draw(n, 14, 23) AS score, pick(n, 15, 'Terminology|Terminology|Grammar|Omission|Style') AS main_error FROM numbers WHERE n <= 300;

CREATE SEMANTIC VIEW agency
  TABLES (source_lang AS lang PRIMARY KEY (lang_code) COMMENT = 'Language translated from',
    target_lang AS lang PRIMARY KEY (lang_code) COMMENT = 'Language translated into',
    linguist PRIMARY KEY (linguist_id) WITH SYNONYMS ('translators', 'freelancers', 'vendors'),
    client PRIMARY KEY (client_id),
    job PRIMARY KEY (job_ref) WITH SYNONYMS ('projects') COMMENT = 'Volume and billing count on the date received',
    lqa PRIMARY KEY (review_id) WITH SYNONYMS ('quality reviews'))
  RELATIONSHIPS (job (client_id) REFERENCES client, job (linguist_id) REFERENCES linguist, job (src) REFERENCES source_lang, job (tgt) REFERENCES target_lang,
    lqa (job_ref) REFERENCES job)
  FACTS (linguist.word_rate AS word_rate COMMENT = 'EUR we pay per word',
    job.words AS words WITH SYNONYMS ('volume'), job.billed AS billed WITH SYNONYMS ('revenue') COMMENT = 'EUR', job.turnaround_days AS DATEDIFF(day, received_on, delivered_on) WITH SYNONYMS ('TAT'),
    lqa.score AS score COMMENT = 'Out of 100')
  DIMENSIONS (source_lang.source_language AS lang_name,
    target_lang.target_language AS lang_name,
    linguist.linguist_name AS linguist_name, linguist.specialism AS specialism, linguist.is_sworn AS is_sworn WITH SYNONYMS ('certified'),
    client.client_name AS client_name, client.account_manager AS account_manager,
    job.job_ref AS job_ref, job.service AS service COMMENT = 'TRA translation, MTPE machine translation post-editing, REV revision or proofreading', job.received_on AS received_on, job.deadline AS deadline, job.delivered_on AS delivered_on COMMENT = 'Null while in progress', job.is_rush AS is_rush,
    lqa.main_error AS main_error)
  METRICS (job.on_time_pct AS 100 * COUNT_IF(delivered_on <= deadline) / COUNT(delivered_on) WITH SYNONYMS ('OTD'));
CREATE VIEW j AS SELECT * FROM job JOIN client USING (client_id) JOIN linguist USING (linguist_id);
CREATE VIEW q AS SELECT * FROM lqa JOIN j USING (job_ref);

CREATE TABLE guides (guide_title VARCHAR, guide_body VARCHAR);
INSERT INTO guides VALUES
  ('Veridian Pharma style', 'Drug names stay untranslated. Patient leaflets always need a back-translation.'),
  ('Hartwell Law style', 'Keep the clause numbering of the source. Machine translation is forbidden on this account.'),
  ('Pixelmoor style', 'Address players informally. Button labels may not exceed 18 characters.'),
  ('Torvik Pumps style', 'Give metric units first. Warnings are written in the imperative.'),
  ('Wanderly style', 'Aim for a warm tone and adapt puns freely. Avoid the word cheap.'),
  ('Ambrose Bank security', 'Files travel only through the secure portal. Delete local copies within 10 days.'),
  ('Rush work', 'Delivery inside 24 hours adds a 35 percent surcharge.'),
  ('Failed reviews', 'A score below 85 is a fail. The linguist corrects the job without pay.'),
  ('Sworn translations', 'A sworn translation carries a stamp and a wet signature. The original goes by courier.'),
  ('Freelancer invoices', 'Freelancers invoice by the 5th of the month and are paid 30 days later.');
CREATE CORTEX SEARCH SERVICE guides_search ON guide_body ATTRIBUTES guide_title WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM guides;
CREATE FUNCTION estimate_days(word_count INT) RETURNS VARCHAR AS $$ CEIL(word_count / 2500)::INT || ' working days' $$;
CREATE TABLE review_requests (job_ref VARCHAR);
CREATE PROCEDURE request_review(job_ref VARCHAR) RETURNS VARCHAR LANGUAGE SQL AS $$
BEGIN
  INSERT INTO bench.public.review_requests VALUES (:job_ref);
  RETURN 'Second review requested for ' || job_ref;
END $$;
