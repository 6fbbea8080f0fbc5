-- A chain of four opticians: sight tests, spectacle orders and frames.
CREATE TABLE patients AS SELECT n AS patient_id, person(n) AS patient_name, 6 + draw(n, 1, 80) AS age, draw(n, 2, 4) = 0 AS wears_contacts, DATEADD(day, draw(n, 3, 600), '2025-04-01'::DATE) AS recall_date FROM numbers WHERE n <= 140;
CREATE TABLE sight_tests AS SELECT n AS test_id, 1 + draw(n, 4, 140) AS patient_id, pick(n, 5, 'Mrs Anand|Mr Boyle|Ms Chen|Mr Dacosta|Ms Eze') AS optometrist, pick(n, 6, 'Kingsway|Old Town|Retail Park|Station Road') AS branch, DATEADD(day, draw(n, 7, 562), '2024-01-01'::DATE) AS test_date, pick(n, 8, 'NHS|NHS|Private|Employer') AS funding, 11 + draw(n, 9, 15) AS pressure_mmhg, draw(n, 10, 14) = 0 AS referred, draw(n, 11, 5) < 3 AS bought FROM numbers WHERE n <= 450;
CREATE TABLE frames AS SELECT n AS frame_id, SPLIT_PART('Aster|Brook|Cove|Dune|Ember|Fjord|Glen|Heath|Iris|Jet', '|', n) AS frame_name, SPLIT_PART('Lumo|Verre|Oakhart', '|', 1 + MOD(n, 3)) AS brand, draw(n, 12, 30) AS in_stock FROM numbers WHERE n <= 10;
CREATE TABLE orders AS SELECT test_id AS order_id, test_id, 1 + draw(test_id, 13, 9) AS frame_id, test_date AS ordered_on, pick(test_id, 14, 'Single vision|Single vision|Varifocal|Bifocal') AS lens_type, pick(test_id, 14, '70|70|240|130')::INT + draw(test_id, 15, 190) AS order_value, 3 + draw(test_id, 16, 11) AS lab_days, draw(test_id, 17, 10) = 0 AS remade, test_date < '2025-06-20' AS collected FROM sight_tests WHERE bought;
CREATE SEMANTIC VIEW practice
  TABLES (patients PRIMARY KEY (patient_id) WITH SYNONYMS ('px'), sight_tests PRIMARY KEY (test_id) WITH SYNONYMS ('eye exams'), frames PRIMARY KEY (frame_id), orders PRIMARY KEY (order_id) WITH SYNONYMS ('dispenses', 'glasses') COMMENT = 'One pair of spectacles each')
  RELATIONSHIPS (sight_tests (patient_id) REFERENCES patients, orders (test_id) REFERENCES sight_tests, orders (frame_id) REFERENCES frames)
  FACTS (patients.age AS age, sight_tests.pressure_mmhg AS pressure_mmhg WITH SYNONYMS ('IOP'), frames.in_stock AS in_stock, orders.order_value AS order_value COMMENT = 'Pounds', orders.lab_days AS lab_days COMMENT = 'Glazing turnaround')
  DIMENSIONS (patients.patient_name AS patient_name, patients.wears_contacts AS wears_contacts, patients.recall_date AS recall_date COMMENT = 'When the next test is due', sight_tests.optometrist AS optometrist, sight_tests.branch AS branch WITH SYNONYMS ('store', 'shop'), sight_tests.test_date AS test_date, sight_tests.funding AS funding COMMENT = 'NHS, Private or Employer', sight_tests.referred AS referred COMMENT = 'Sent on to hospital', sight_tests.bought AS bought COMMENT = 'Led to an order', frames.frame_name AS frame_name, frames.brand AS brand, orders.ordered_on AS ordered_on, orders.lens_type AS lens_type, orders.remade AS remade, orders.collected AS collected)
  METRICS (sight_tests.conversion_rate AS 100 * COUNT_IF(bought) / COUNT(*), orders.sales AS SUM(order_value), orders.average_dispense_value AS AVG(order_value) WITH SYNONYMS ('ADV'), orders.remake_rate AS 100 * COUNT_IF(remade) / COUNT(*));
CREATE VIEW t AS SELECT * FROM sight_tests JOIN patients USING (patient_id);
CREATE VIEW o AS SELECT * FROM orders JOIN t USING (test_id) JOIN frames USING (frame_id);
CREATE TABLE handbook (subject VARCHAR, advice VARCHAR);
INSERT INTO handbook VALUES
  ('Varifocal promise', 'Patients have 60 days to get used to varifocals. If they cannot, we swap to two single vision pairs.'),
  ('Flashes and floaters', 'Sudden flashes or floaters need a same-day examination. If no slot is free, send the patient to eye casualty.'),
  ('Dilating drops', 'Drops blur the sight. Patients should not drive for 6 hours.'),
  ('Frame warranty', 'Frames are guaranteed for 18 months. Accidental damage is excluded.'),
  ('Uncollected spectacles', 'Ring after a fortnight. After 90 days the pair goes to charity.'),
  ('Contact lens care', 'Never rinse lenses in tap water. Replace the case monthly.'),
  ('Second pairs', 'A second pair is 40 percent off. It must be the same prescription.'),
  ('Raised pressure', 'Repeat any reading of 24 mmHg or more. Refer if it is still raised.'),
  ('Children', 'Under-sixteens get polycarbonate lenses at no charge. A registered dispenser must fit them.'),
  ('Scans', 'An OCT scan costs £28. We suggest it to everyone over forty.');
CREATE CORTEX SEARCH SERVICE handbook_search ON advice ATTRIBUTES subject WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM handbook;
CREATE FUNCTION lab_tracking(tray VARCHAR) RETURNS VARCHAR AS $$ tray || IFF(tray LIKE '%2', ': dispatched by courier', ': waiting for coating') $$;
