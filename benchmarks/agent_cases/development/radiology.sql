-- An imaging department: ten tables of exams, scanners, reads and follow-up.
CREATE TABLE site AS SELECT * FROM VALUES (1, 'Main Hospital'), (2, 'Lakeside'), (3, 'Westgate') AS v (site_id, site_name);
CREATE TABLE scanner AS SELECT n AS scanner_id, SPLIT_PART('CT|MRI|Ultrasound|X-ray', '|', 1 + MOD(n, 4)) AS modality, modality || ' ' || CEIL(n / 4) AS scanner_name, 1 + MOD(n, 3) AS site_id, 2011 + n AS install_year FROM numbers WHERE n <= 8;
CREATE TABLE radiologist AS SELECT n AS rad_id, 'Dr ' || SPLIT_PART('Abara|Lindqvist|Moreau|Nair|Oyama|Pike', '|', n) AS rad_name, n > 4 AS is_telerad FROM numbers WHERE n <= 6;
CREATE TABLE referrer AS SELECT n AS referrer_id, person(n + 10) AS referrer_name, pick(n, 1, 'Oncology|Orthopedics|Neurology|Family medicine') AS specialty FROM numbers WHERE n <= 20;
CREATE TABLE patient AS SELECT n AS patient_id, 'MRN' || (40000 + n) AS mrn, 2 + draw(n, 2, 90) AS age FROM numbers WHERE n <= 500;
CREATE TABLE exam AS SELECT n AS exam_id, 'ACC' || (10000 + n) AS accession, 1 + draw(n, 3, 500) AS patient_id, 1 + draw(n, 4, 8) AS scanner_id, 1 + draw(n, 5, 18) AS referrer_id, DATEADD(day, draw(n, 6, 562), '2024-01-01'::DATE) AS exam_date, pick(n, 7, 'Head|Chest|Chest|Abdomen|Spine|Knee') AS body_part, pick(n, 8, 'OP|OP|IP|ED') AS pt_class, draw(n, 9, 4) = 0 AS is_stat, MOD(scanner_id, 4) < 2 AND draw(n, 10, 2) = 0 AS with_contrast FROM numbers WHERE n <= 1400;
CREATE TABLE report AS SELECT exam_id AS report_id, exam_id, 1 + draw(exam_id, 11, 6) AS rad_id, 10 + draw(exam_id, 12, IFF(is_stat, 80, 1700)) AS tat_min, (20 + draw(exam_id, 13, 230)) / 100 AS rvu, draw(exam_id, 14, 25) = 0 AS critical_finding FROM exam WHERE exam_date < '2025-07-11';
CREATE TABLE peer_review AS SELECT report_id AS review_id, report_id, pick(report_id, 15, 'Agree|Agree|Agree|Agree|Minor discrepancy|Minor discrepancy|Major discrepancy') AS verdict FROM report WHERE MOD(report_id, 9) = 0;
CREATE TABLE contrast_reaction AS SELECT exam_id AS reaction_id, exam_id, pick(exam_id, 16, 'Mild|Mild|Moderate|Severe') AS severity FROM exam WHERE with_contrast AND draw(exam_id, 17, 15) = 0;
CREATE TABLE outage AS SELECT n AS outage_id, 1 + draw(n, 18, 7) AS scanner_id, DATEADD(day, draw(n, 19, 560), '2024-01-01'::DATE) AS outage_date, 1 + draw(n, 20, 30) AS hours_down, draw(n, 21, 2) = 0 AS planned FROM numbers WHERE n <= 100;
CREATE SEMANTIC VIEW imaging
  TABLES (site PRIMARY KEY (site_id), scanner PRIMARY KEY (scanner_id) WITH SYNONYMS ('machines'), radiologist PRIMARY KEY (rad_id) WITH SYNONYMS ('readers', 'rads'), referrer PRIMARY KEY (referrer_id) WITH SYNONYMS ('ordering physicians'), patient PRIMARY KEY (patient_id), exam PRIMARY KEY (exam_id) WITH SYNONYMS ('studies', 'scans'), report PRIMARY KEY (report_id) WITH SYNONYMS ('reads') COMMENT = 'Signed reports; an unread exam has none', peer_review PRIMARY KEY (review_id), contrast_reaction PRIMARY KEY (reaction_id), outage PRIMARY KEY (outage_id))
  RELATIONSHIPS (scanner (site_id) REFERENCES site, exam (scanner_id) REFERENCES scanner, exam (patient_id) REFERENCES patient, exam (referrer_id) REFERENCES referrer, report (exam_id) REFERENCES exam, report (rad_id) REFERENCES radiologist, peer_review (report_id) REFERENCES report, contrast_reaction (exam_id) REFERENCES exam, outage (scanner_id) REFERENCES scanner)
  FACTS (patient.age AS age, report.tat_min AS tat_min WITH SYNONYMS ('turnaround') COMMENT = 'Minutes from scan to signature', report.rvu AS rvu COMMENT = 'Work units', outage.hours_down AS hours_down)
  DIMENSIONS (site.site_name AS site_name, scanner.scanner_name AS scanner_name, scanner.modality AS modality COMMENT = 'CT, MRI, Ultrasound, X-ray', scanner.install_year AS install_year, radiologist.rad_name AS rad_name, radiologist.is_telerad AS is_telerad COMMENT = 'Reads remotely', referrer.referrer_name AS referrer_name, referrer.specialty AS specialty, patient.mrn AS mrn, exam.accession AS accession, exam.exam_date AS exam_date, exam.body_part AS body_part, exam.pt_class AS pt_class COMMENT = 'OP outpatient, IP inpatient, ED emergency', exam.is_stat AS is_stat COMMENT = 'Urgent; otherwise routine', exam.with_contrast AS with_contrast, report.critical_finding AS critical_finding, peer_review.verdict AS verdict, contrast_reaction.severity AS severity, outage.outage_date AS outage_date, outage.planned AS planned)
  METRICS (exam.volume AS COUNT(*), report.mean_tat AS AVG(tat_min), report.total_rvu AS SUM(rvu), peer_review.discrepancy_rate AS 100 * COUNT_IF(verdict <> 'Agree') / COUNT(*));
CREATE VIEW x AS SELECT * FROM exam JOIN scanner USING (scanner_id) JOIN site USING (site_id) JOIN referrer USING (referrer_id) JOIN patient USING (patient_id);
CREATE VIEW rd AS SELECT * FROM report JOIN x USING (exam_id) JOIN radiologist USING (rad_id);
CREATE TABLE policy (policy_name VARCHAR, policy_text VARCHAR);
INSERT INTO policy VALUES
  ('Critical results', 'Phone the ordering clinician within 30 minutes. Record who took the call.'),
  ('Turnaround targets', 'Stat exams are signed within 60 minutes. Routine exams are signed within a day.'),
  ('Kidney function', 'An eGFR below 30 needs radiologist approval before contrast. The result must be under six weeks old.'),
  ('Contrast allergy', 'Premedication begins 13 hours before the scan. Watch the patient for half an hour afterward.'),
  ('Pacemakers', 'Only conditional devices may enter the magnet. A cardiac technician must attend.'),
  ('Claustrophobia', 'Offer prism glasses and feet-first entry. A sedated patient needs a driver.'),
  ('Abdominal ultrasound', 'Patients fast for eight hours. Water is allowed.'),
  ('Extravasation', 'Raise the arm and apply a cold pack. Call plastic surgery if the skin blisters.'),
  ('Peer review', 'A major discrepancy goes to the section chief. An addendum is issued the same day.'),
  ('Scanner failure', 'Page biomedical engineering first. Divert emergency cases after 45 minutes.');
CREATE CORTEX SEARCH SERVICE policy_search ON policy_text ATTRIBUTES policy_name WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM policy;
CREATE TABLE escalations (accession VARCHAR);
CREATE PROCEDURE escalate_read(accession VARCHAR) RETURNS VARCHAR LANGUAGE SQL AS $$ BEGIN INSERT INTO escalations VALUES (:accession); RETURN accession || ' moved to the top of the worklist'; END $$;
