-- A regional blood service: donors, sessions attended, hospital issues and daily stock.
CREATE TABLE donor AS SELECT 'D' || (3000 + n) AS donor_no, person(n) AS donor_name, pick(n, 1, 'O positive|O positive|A positive|A positive|B positive|O negative|A negative|AB positive') AS blood_group, 18 + draw(n, 2, 50) AS age, draw(n, 3, 5) > 0 AS ok_to_contact FROM numbers WHERE n <= 140;
CREATE TABLE attendance AS SELECT n AS attendance_id, 'D' || (3001 + draw(n, 4, 134)) AS donor_no, pick(n, 5, 'Castle Street|University|Retail Park|Mobile Coach') AS venue, DATEADD(day, draw(n, 6, 561), '2024-01-01'::DATE) AS attended_on, IFF(draw(n, 7, 7) = 0, 'DEF', 'COL') AS result_code, IFF(draw(n, 7, 7) = 0, pick(n, 8, 'Low iron|Low iron|Travel|Tattoo|Medication'), NULL) AS deferral_reason, IFF(draw(n, 7, 7) = 0, 0, 440 + draw(n, 9, 50)) AS volume_ml, 118 + draw(n, 10, 50) AS hb FROM numbers WHERE n <= 760;
CREATE TABLE issue AS SELECT 'RQ' || (5000 + n) AS request_no, pick(n, 11, 'St Luke|Royal Infirmary|Valley General|Eastside Maternity') AS hospital, pick(n, 12, 'Red cells|Red cells|Platelets|Plasma') AS component, DATEADD(day, draw(n, 13, 561), '2024-01-01'::DATE) AS issued_on, draw(n, 14, 5) = 0 AS is_emergency, 4 + draw(n, 15, 20) AS units_requested, 4 + draw(n, 15, 20) - IFF(draw(n, 16, 6) = 0, 1 + draw(n, 17, 3), 0) AS units_issued, 20 + draw(n, 18, 160) AS delivery_mins FROM numbers WHERE n <= 800;
CREATE TABLE stock_level AS SELECT n AS stock_id, DATEADD(day, -FLOOR((n - 1) / 3), '2025-07-15'::DATE) AS stock_date, SPLIT_PART('Red cells|Platelets|Plasma', '|', 1 + MOD(n, 3)) AS product, 40 + draw(n, 19, 300) AS units_held, draw(n, 20, 6) AS units_expired FROM numbers WHERE n <= 588;

CREATE SEMANTIC VIEW supply
  TABLES (donor PRIMARY KEY (donor_no),
    attendance PRIMARY KEY (attendance_id) WITH SYNONYMS ('visits') COMMENT = 'A donor coming to a session',
    issue PRIMARY KEY (request_no) WITH SYNONYMS ('hospital orders'),
    stock_level PRIMARY KEY (stock_id) COMMENT = 'Morning count per product. Units held must not be summed over days')
  RELATIONSHIPS (attendance (donor_no) REFERENCES donor)
  FACTS (donor.age AS age,
    attendance.volume_ml AS volume_ml, attendance.hb AS hb WITH SYNONYMS ('haemoglobin') COMMENT = 'g/L',
    issue.units_requested AS units_requested, issue.units_issued AS units_issued, issue.delivery_mins AS delivery_mins,
    stock_level.units_held AS units_held, stock_level.units_expired AS units_expired COMMENT = 'Discarded that day')
  DIMENSIONS (donor.donor_no AS donor_no, donor.donor_name AS donor_name, donor.blood_group AS blood_group WITH SYNONYMS ('blood type'), donor.ok_to_contact AS ok_to_contact,
    attendance.venue AS venue, attendance.attended_on AS attended_on, attendance.result_code AS result_code COMMENT = 'COL = donation collected, DEF = deferred (turned away)', attendance.deferral_reason AS deferral_reason,
    issue.request_no AS request_no, issue.hospital AS hospital, issue.component AS component, issue.issued_on AS issued_on, issue.is_emergency AS is_emergency WITH SYNONYMS ('blue light'),
    stock_level.stock_date AS stock_date, stock_level.product AS product)
  METRICS (attendance.donations AS COUNT_IF(result_code = 'COL') WITH SYNONYMS ('bleeds'), attendance.deferral_rate AS 100 * COUNT_IF(result_code = 'DEF') / COUNT(*),
    issue.fill_rate AS 100 * SUM(units_issued) / SUM(units_requested));
CREATE VIEW v AS SELECT * FROM attendance JOIN donor USING (donor_no);

CREATE TABLE guidelines (entry VARCHAR, guidance VARCHAR);
INSERT INTO guidelines VALUES
  ('Tattoos', 'Wait four months after a tattoo or piercing before giving blood.'),
  ('Weight', 'Donors must weigh at least 50 kg. Weigh anyone who is unsure.'),
  ('Low iron', 'A donor deferred for low iron gets the diet leaflet and may return in twelve weeks.'),
  ('Travel', 'After a visit to a malarial area we take an antibody sample before accepting a donation.'),
  ('Fainting', 'Stop the draw, recline the chair and raise the legs. Telephone the donor next day.'),
  ('Aftercare', 'Leave the dressing on for six hours. Avoid heavy lifting until tomorrow.'),
  ('Platelet storage', 'Platelets are kept on an agitator at 22 degrees and last seven days.'),
  ('Red cell storage', 'Red cells keep for 35 days in the cold room. Issue the oldest first.'),
  ('Emergency runs', 'An emergency order should arrive within 60 minutes. Use the volunteer riders at night.'),
  ('Shortage', 'In an amber alert, hospitals are asked to postpone planned surgery.');
CREATE CORTEX SEARCH SERVICE guidelines_search ON guidance ATTRIBUTES entry WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM guidelines;
CREATE FUNCTION days_of_cover(units INT, daily_use INT) RETURNS VARCHAR AS $$ (units / daily_use)::NUMBER(8, 1) || ' days of cover' $$;
CREATE TABLE invitations (donor_no VARCHAR);
CREATE PROCEDURE invite_donor(donor_no VARCHAR) RETURNS VARCHAR LANGUAGE SQL AS $$
BEGIN
  INSERT INTO bench.public.invitations VALUES (:donor_no);
  RETURN 'Invitation sent to donor ' || donor_no;
END $$;
