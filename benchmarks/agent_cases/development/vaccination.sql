-- A county immunisation programme as a star of ten tables.
CREATE TABLE d_district AS SELECT * FROM VALUES (1, 'Lakeshore', 48000), (2, 'Uplands', 21000), (3, 'Central', 93000) AS v (district_id, district_nm, population);
CREATE TABLE d_site AS SELECT * FROM VALUES (1, 'Maple Clinic', 'Clinic', 1), (2, 'Town Hall', 'Pop-up', 3), (3, 'Corner Chemist', 'Pharmacy', 3), (4, 'Hill Van', 'Mobile', 2), (5, 'Union Street', 'Clinic', 3), (6, 'Ferry Road', 'Pop-up', 1) AS v (site_id, site_nm, site_type, district_id);
CREATE TABLE d_maker AS SELECT * FROM VALUES (1, 'Norvax'), (2, 'Calder Bio'), (3, 'Immunell') AS v (maker_id, maker_nm);
CREATE TABLE d_vaccine AS SELECT * FROM VALUES (1, 'Influenza', 1, 11), (2, 'MMR', 2, 19), (3, 'HPV', 3, 88), (4, 'Shingles', 3, 120), (5, 'Tetanus', 2, 9) AS v (vaccine_id, vaccine_nm, maker_id, dose_cost);
CREATE TABLE d_patient AS SELECT 'P' || (1000 + n) AS patient_no, 1 + draw(n, 1, 88) AS age, pick(n, 2, 'F|M') AS sex, draw(n, 3, 5) = 0 AS high_risk FROM numbers WHERE n <= 500;
CREATE TABLE d_nurse AS SELECT n AS nurse_id, person(n) AS nurse_nm FROM numbers WHERE n <= 12;
CREATE TABLE f_dose AS SELECT n AS dose_id, 'P' || (1001 + draw(n, 4, 500)) AS patient_no, 1 + draw(n, 5, 5) AS site_id, GREATEST(1, draw(n, 6, 6)) AS vaccine_id, 1 + draw(n, 7, 12) AS nurse_id, DATEADD(day, draw(n, 8, 561), '2024-01-01'::DATE) AS given_dt, draw(n, 9, 4) = 0 AS walk_in FROM numbers WHERE n <= 1400;
CREATE TABLE f_reaction AS SELECT n AS reaction_id, 13 * n AS dose_id, pick(n, 10, 'Sore arm|Sore arm|Fever|Fainting|Rash') AS symptom, pick(n, 11, 'Mild|Mild|Mild|Moderate|Severe') AS severity FROM numbers WHERE n <= 105;
CREATE TABLE f_waste AS SELECT n AS waste_id, 1 + draw(n, 12, 5) AS site_id, 1 + draw(n, 13, 5) AS vaccine_id, DATEADD(day, draw(n, 14, 561), '2024-01-01'::DATE) AS waste_dt, pick(n, 15, 'EXP|EXP|CC|BRK') AS waste_cd, 1 + draw(n, 16, 12) AS doses_wasted FROM numbers WHERE n <= 150;
CREATE TABLE f_fridge AS SELECT n AS reading_id, 1 + MOD(n, 5) AS site_id, DATEADD(day, -FLOOR((n - 1) / 5), '2025-07-14'::DATE) AS reading_dt, 2 + draw(n, 17, 66) / 10 AS temp_c FROM numbers WHERE n <= 600;

CREATE SEMANTIC VIEW imms
  TABLES (d_district PRIMARY KEY (district_id),
    d_site PRIMARY KEY (site_id),
    d_maker PRIMARY KEY (maker_id) WITH SYNONYMS ('manufacturer'),
    d_vaccine PRIMARY KEY (vaccine_id),
    d_patient PRIMARY KEY (patient_no),
    d_nurse PRIMARY KEY (nurse_id) WITH SYNONYMS ('vaccinators'),
    f_dose PRIMARY KEY (dose_id) WITH SYNONYMS ('jabs', 'shots') COMMENT = 'One row per dose given',
    f_reaction PRIMARY KEY (reaction_id) WITH SYNONYMS ('adverse events', 'side effects'),
    f_waste PRIMARY KEY (waste_id),
    f_fridge PRIMARY KEY (reading_id) COMMENT = 'Daily fridge reading per site')
  RELATIONSHIPS (d_site (district_id) REFERENCES d_district,
    d_vaccine (maker_id) REFERENCES d_maker,
    f_dose (patient_no) REFERENCES d_patient, f_dose (site_id) REFERENCES d_site, f_dose (vaccine_id) REFERENCES d_vaccine, f_dose (nurse_id) REFERENCES d_nurse,
    f_reaction (dose_id) REFERENCES f_dose,
    f_waste (site_id) REFERENCES d_site, f_waste (vaccine_id) REFERENCES d_vaccine,
    f_fridge (site_id) REFERENCES d_site)
  FACTS (d_district.population AS population,
    d_vaccine.dose_cost AS dose_cost COMMENT = 'Dollars per dose',
    d_patient.age AS age,
    f_waste.doses_wasted AS doses_wasted,
    f_fridge.temp_c AS temp_c)
  DIMENSIONS (d_district.district_nm AS district_nm,
    d_site.site_nm AS site_nm, d_site.site_type AS site_type,
    d_maker.maker_nm AS maker_nm,
    d_vaccine.vaccine_nm AS vaccine_nm COMMENT = 'Influenza (flu), MMR (measles, mumps, rubella), HPV, Shingles, Tetanus',
    d_patient.patient_no AS patient_no, d_patient.sex AS sex COMMENT = 'F female, M male', d_patient.high_risk AS high_risk WITH SYNONYMS ('vulnerable'),
    d_nurse.nurse_nm AS nurse_nm,
    f_dose.given_dt AS given_dt, f_dose.walk_in AS walk_in COMMENT = 'No appointment',
    f_reaction.symptom AS symptom, f_reaction.severity AS severity,
    f_waste.waste_dt AS waste_dt, f_waste.waste_cd AS waste_cd COMMENT = 'EXP expired, CC cold chain failure, BRK broken vial',
    f_fridge.reading_dt AS reading_dt)
  METRICS (f_dose.doses AS COUNT(*), f_dose.people_vaccinated AS COUNT(DISTINCT patient_no));
CREATE VIEW x AS SELECT * FROM f_dose JOIN d_patient USING (patient_no) JOIN d_site USING (site_id) JOIN d_vaccine USING (vaccine_id) JOIN d_nurse USING (nurse_id) JOIN d_district USING (district_id);
CREATE VIEW w AS SELECT * FROM f_waste JOIN d_site USING (site_id) JOIN d_vaccine USING (vaccine_id);
CREATE VIEW fr AS SELECT * FROM f_fridge JOIN d_site USING (site_id);
CREATE VIEW re AS SELECT * FROM f_reaction JOIN x USING (dose_id);

CREATE TABLE protocol_docs (protocol VARCHAR, steps VARCHAR);
INSERT INTO protocol_docs VALUES
  ('Observation', 'Patients sit for 15 minutes after a dose. Anyone with a history of fainting lies down for it.'),
  ('Fridge excursion', 'If a fridge passes 8 degrees, label the stock do not use and ring the duty pharmacist.'),
  ('Consent', 'A parent signs the green form for a child under 16. Verbal consent is enough for adults.'),
  ('Needlestick', 'Wash the wound under running water. Attend occupational health within one hour.'),
  ('Severe reactions', 'Call an ambulance and open the red box. File the report within 24 hours.'),
  ('Van transport', 'Cool boxes hold temperature for six hours. Pack a data logger in each.'),
  ('Stock rotation', 'Put the shortest expiry at the front. Offer surplus to other sites a month before it expires.'),
  ('Sharps', 'Seal a sharps bin when three quarters full. Collections are on Tuesdays.'),
  ('Missing records', 'Without a written record, treat a dose as not given. Check the school file first.'),
  ('Ordering', 'Orders close at noon on Wednesday for delivery the next Monday.');
CREATE CORTEX SEARCH SERVICE protocol_docs_search ON steps ATTRIBUTES protocol WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM protocol_docs;
CREATE FUNCTION vials_required(expected_patients INT) RETURNS VARCHAR AS $$ (CEIL(expected_patients / 10) + 1)::INT || ' vials' $$;
CREATE TABLE recalls (patient_no VARCHAR);
CREATE PROCEDURE recall_patient(patient_no VARCHAR) RETURNS VARCHAR LANGUAGE SQL AS $$
BEGIN
  INSERT INTO bench.public.recalls VALUES (:patient_no);
  RETURN 'Recall text sent to ' || patient_no;
END $$;
