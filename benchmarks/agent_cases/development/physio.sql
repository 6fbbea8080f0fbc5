-- A physiotherapy clinic: episodes of care with outcome scores, and the sessions within them.
CREATE TABLE clinicians AS SELECT n AS clinician_id, SPLIT_PART('Tamsin|Rohan|Mei|Callum|Noor|Pieter', '|', n) AS clinician, IFF(n <= 2, 'Senior', 'Junior') AS grade FROM numbers WHERE n <= 6;
CREATE TABLE episodes AS SELECT n AS episode_id, person(n) AS patient, 1 + draw(n, 1, 6) AS clinician_id, pick(n, 2, 'Knee|Knee|Shoulder|Lower back|Lower back|Neck|Ankle|Hip') AS body_region, pick(n, 3, 'GP|GP|Self|Surgeon|Sports club') AS referral_source, pick(n, 4, 'Private|Private|Insurer|Workers comp') AS payer, DATEADD(day, draw(n, 5, 500), '2024-01-01'::DATE) AS referred_on, 1 + draw(n, 6, 20) AS wait_days, IFF(draw(n, 5, 500) > 420, 'Active', pick(n, 7, 'Discharged|Discharged|Discharged|Dropped out')) AS state, 4 + draw(n, 8, 6) AS pain_initial, draw(n, 9, 6) AS pain_latest, referral_source = 'Surgeon' AS post_op FROM numbers WHERE n <= 140;
CREATE TABLE sessions AS SELECT n AS session_id, episode_id, DATEADD(day, wait_days + draw(n, 11, 42), referred_on) AS session_date, pick(n, 12, 'Manual therapy|Exercise|Exercise|Hydrotherapy|Dry needling|Telehealth') AS treatment, pick(n, 13, 'ATT|ATT|ATT|ATT|ATT|ATT|ATT|DNA|LC') AS attendance, pick(n, 14, '30|30|45|60')::INT AS minutes, IFF(attendance = 'ATT', 2 * minutes + draw(n, 15, 25), 0) AS fee FROM numbers JOIN episodes ON episode_id = 1 + draw(n, 10, 136) WHERE n <= 1000;
CREATE SEMANTIC VIEW clinic TABLES (clinicians PRIMARY KEY (clinician_id) WITH SYNONYMS ('physios', 'therapists'), episodes PRIMARY KEY (episode_id) WITH SYNONYMS ('patients', 'referrals', 'cases') COMMENT = 'One course of care per patient', sessions PRIMARY KEY (session_id) WITH SYNONYMS ('appointments'))
  RELATIONSHIPS (episodes (clinician_id) REFERENCES clinicians, sessions (episode_id) REFERENCES episodes)
  FACTS (episodes.wait_days AS wait_days COMMENT = 'Referral to first offered slot', episodes.pain_initial AS pain_initial COMMENT = 'Pain out of 10 at intake', episodes.pain_latest AS pain_latest COMMENT = 'Most recent pain out of 10', sessions.minutes AS minutes, sessions.fee AS fee)
  DIMENSIONS (clinicians.clinician AS clinician, clinicians.grade AS grade, episodes.patient AS patient, episodes.body_region AS body_region, episodes.referral_source AS referral_source COMMENT = 'GP, Self, Surgeon, Sports club', episodes.payer AS payer, episodes.referred_on AS referred_on, episodes.state AS state COMMENT = 'Active, Discharged or Dropped out', episodes.post_op AS post_op COMMENT = 'Rehabilitation after surgery', sessions.session_date AS session_date, sessions.treatment AS treatment, sessions.attendance AS attendance COMMENT = 'ATT attended; DNA did not attend; LC late cancellation')
  METRICS (episodes.pain_improvement AS AVG(pain_initial - pain_latest), episodes.caseload AS COUNT_IF(state = 'Active'), sessions.billings AS SUM(fee), sessions.dna_rate AS 100 * COUNT_IF(attendance = 'DNA') / COUNT(*));
CREATE VIEW e AS SELECT * FROM episodes JOIN clinicians USING (clinician_id);
CREATE VIEW s AS SELECT * FROM sessions JOIN e USING (episode_id);
CREATE TABLE protocols (protocol VARCHAR, detail VARCHAR);
INSERT INTO protocols VALUES
  ('ACL reconstruction', 'Jogging starts no sooner than week 14. Return to sport needs 90 percent limb symmetry.'),
  ('Rotator cuff repair', 'The sling stays on for six weeks. Only passive movement is allowed in that time.'),
  ('Back pain red flags', 'Saddle numbness or loss of bladder control is urgent. Send the patient straight to emergency.'),
  ('Ankle sprain', 'Encourage early weight bearing. Continue balance drills for eight weeks.'),
  ('Hip replacement', 'Avoid low chairs and crossed legs. Most people drive again after five weeks.'),
  ('Dry needling', 'Get written consent first. Do not needle anyone on anticoagulants.'),
  ('Pool', 'The pool is kept at 34 degrees. Open wounds rule out hydrotherapy.'),
  ('Late cancellations', 'We ask for 12 hours of notice. Two missed sessions in a row lead to discharge.'),
  ('Workers comp', 'The first eight sessions need no approval. After that send a management plan.'),
  ('Notes', 'Finish notes the same day. The referrer gets a letter within a week of discharge.');
CREATE CORTEX SEARCH SERVICE protocol_search ON detail ATTRIBUTES protocol WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM protocols;
CREATE FUNCTION limb_symmetry(injured FLOAT, healthy FLOAT) RETURNS OBJECT AS $$ OBJECT_CONSTRUCT('lsi_percent', ROUND(100 * injured / healthy, 1)) $$;
