-- An opinion research firm: a monthly tracker poll and the interviewing shifts behind it.
CREATE TABLE waves AS SELECT n AS wave_id, 'Wave ' || n AS wave, DATEADD(month, n - 1, '2024-01-08'::DATE) AS field_start, pick(n, 1, 'Daily Beacon|Civic Trust|Channel Nine') AS client, 14000 + 250 * draw(n, 2, 60) AS contract_fee FROM numbers WHERE n <= 18;
CREATE TABLE respondents AS SELECT n AS resp_id, 1 + draw(n, 3, 18) AS wave_id, pick(n, 4, 'Online|Online|Phone|Text') AS survey_mode, pick(n, 5, 'Urban|Suburban|Suburban|Rural') AS area, pick(n, 6, 'Female|Male') AS gender, 18 + draw(n, 7, 68) AS age, draw(n, 8, 5) < 2 AS college, pick(n, 9, 'Alder|Alder|Alder|Brandt|Brandt|Brandt|Cho|Undecided') AS q1_vote, pick(n, 10, 'Economy|Economy|Housing|Health care|Crime|Climate') AS q2_issue, draw(n, 11, 9) < 4 AS q3_approve, draw(n, 12, 4) > 0 AS likely_voter, 3 + draw(n, 13, 20) AS loi FROM numbers;
CREATE TABLE shifts AS SELECT n AS shift_id, 1 + draw(n, 14, 18) AS wave_id, person(draw(n, 15, 10)) AS interviewer, 120 + draw(n, 16, 200) AS dials, draw(n, 17, 7) AS completes, 5 + draw(n, 18, 30) AS refusals FROM numbers WHERE n <= 130;
CREATE SEMANTIC VIEW tracker TABLES (waves PRIMARY KEY (wave_id) WITH SYNONYMS ('polls'), respondents PRIMARY KEY (resp_id) WITH SYNONYMS ('sample', 'interviews') COMMENT = 'Unweighted answers', shifts PRIMARY KEY (shift_id) COMMENT = 'Call center shifts')
  RELATIONSHIPS (respondents (wave_id) REFERENCES waves, shifts (wave_id) REFERENCES waves)
  FACTS (waves.contract_fee AS contract_fee, respondents.age AS age, respondents.loi AS loi COMMENT = 'Length of interview in minutes', shifts.dials AS dials, shifts.completes AS completes, shifts.refusals AS refusals)
  DIMENSIONS (waves.wave AS wave COMMENT = 'Wave 1 to Wave 18', waves.field_start AS field_start, waves.client AS client, respondents.survey_mode AS survey_mode COMMENT = 'Online, Phone, Text', respondents.area AS area, respondents.gender AS gender, respondents.college AS college COMMENT = 'Has a degree', respondents.q1_vote AS q1_vote WITH SYNONYMS ('candidate', 'vote intention') COMMENT = 'Alder, Brandt, Cho or Undecided', respondents.q2_issue AS q2_issue COMMENT = 'Most important issue', respondents.q3_approve AS q3_approve COMMENT = 'Approves of the governor', respondents.likely_voter AS likely_voter WITH SYNONYMS ('LV'), shifts.interviewer AS interviewer)
  METRICS (respondents.sample_size AS COUNT(*) WITH SYNONYMS ('n', 'base'), respondents.approval AS 100 * COUNT_IF(q3_approve) / COUNT(*), shifts.strike_rate AS 100 * SUM(completes) / SUM(dials));
CREATE VIEW r AS SELECT * FROM respondents JOIN waves USING (wave_id);
CREATE TABLE methods (section VARCHAR, statement VARCHAR);
INSERT INTO methods VALUES
  ('Weighting', 'We rake to age, gender, education and area. Weights are trimmed at 4.5.'),
  ('Small bases', 'Do not publish a subgroup under 75 respondents. Combine waves instead.'),
  ('Speeders', 'Interviews shorter than five minutes are reviewed. Straight-liners are removed.'),
  ('Calling', 'Try each number six times. No calls are made after 8:30 pm.'),
  ('Incentives', 'Online panelists get a $3 voucher. Phone respondents are not paid.'),
  ('Likely voter screen', 'The screen uses stated intent and past turnout. New registrants pass on intent alone.'),
  ('Disclosure', 'Full tables go online within two working days of publication. The sponsor is always named.'),
  ('Question order', 'Vote intention comes before the issues. Candidate names are rotated.'),
  ('Focus group: suburban parents', 'Parents kept returning to childcare costs. They called Brandt competent but distant.'),
  ('Focus group: young renters', 'Renters felt ignored by everyone. Several knew Cho from her rent cap proposal.');
CREATE CORTEX SEARCH SERVICE methods_search ON statement ATTRIBUTES section WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM methods;
CREATE FUNCTION margin_of_error(sample_size INT) RETURNS OBJECT AS $$ OBJECT_CONSTRUCT('plus_or_minus_points', ROUND(98 / SQRT(sample_size), 1)) $$;
