-- A regional ambulance service: incidents, stations and hospital handovers.
CREATE TABLE DIM_STATION AS SELECT * FROM VALUES (1, 'Ashby', 'Urban'), (2, 'Brookfield', 'Urban'), (3, 'Carrick', 'Rural'), (4, 'Dunmoor', 'Rural'), (5, 'Eastwick', 'Urban') AS v (STATION_KEY, STATION_NAME, AREA_TYPE);
CREATE TABLE DIM_HOSPITAL AS SELECT * FROM VALUES (1, 'Royal Infirmary', TRUE), (2, 'St Brendan', FALSE), (3, 'Valley General', FALSE), (4, 'Queensway', TRUE) AS v (HOSPITAL_KEY, HOSPITAL_NAME, IS_TRAUMA_CENTRE);
CREATE TABLE FACT_INCIDENT AS SELECT 70000 + n AS INCIDENT_NO, DATEADD(minute, draw(n, 1, 280800), '2025-01-01'::TIMESTAMP_NTZ) AS CALL_TS, st AS STATION_KEY, 'A' || (st * 10 + draw(n, 3, 3)) AS CALLSIGN, cat AS CATEGORY, pick(n, 5, 'Fall|Fall|Chest pain|Breathing difficulty|Stroke|Road collision|Overdose') AS CHIEF_COMPLAINT, outc AS OUTCOME, IFF(outc = 'Conveyed', 1 + draw(n, 7, 4), NULL) AS HOSPITAL_KEY,
    3 + draw(n, 8, 100 * cat * cat) / 10 + IFF(st IN (3, 4), 3, 0) AS RESPONSE_MIN, IFF(outc = 'Conveyed', 8 + draw(n, 9, 70), NULL) AS HANDOVER_MIN, 1 + draw(n, 10, 97) AS PATIENT_AGE
  FROM (SELECT n, 1 + draw(n, 2, 5) AS st, pick(n, 4, '1|2|2|2|3|3|4')::INT AS cat, pick(n, 6, 'Conveyed|Conveyed|Conveyed|Conveyed|Treated at scene|Treated at scene|Refused care') AS outc FROM numbers);
CREATE SEMANTIC VIEW SV_OPERATIONS
  TABLES (STATION AS DIM_STATION PRIMARY KEY (STATION_KEY), HOSPITAL AS DIM_HOSPITAL PRIMARY KEY (HOSPITAL_KEY) COMMENT = 'Receiving hospital', INCIDENT AS FACT_INCIDENT PRIMARY KEY (INCIDENT_NO) WITH SYNONYMS ('calls', 'jobs') COMMENT = 'Attended incidents in 2025')
  RELATIONSHIPS (INCIDENT (STATION_KEY) REFERENCES STATION, INCIDENT (HOSPITAL_KEY) REFERENCES HOSPITAL)
  FACTS (INCIDENT.RESPONSE_MIN AS RESPONSE_MIN COMMENT = 'Minutes from call to arrival on scene', INCIDENT.HANDOVER_MIN AS HANDOVER_MIN COMMENT = 'Minutes waiting to hand over at hospital; null if not conveyed', INCIDENT.PATIENT_AGE AS PATIENT_AGE)
  DIMENSIONS (STATION.STATION_NAME AS STATION_NAME, STATION.AREA_TYPE AS AREA_TYPE, HOSPITAL.HOSPITAL_NAME AS HOSPITAL_NAME, HOSPITAL.IS_TRAUMA_CENTRE AS IS_TRAUMA_CENTRE, INCIDENT.INCIDENT_NO AS INCIDENT_NO, INCIDENT.CALL_TS AS CALL_TS, INCIDENT.CALLSIGN AS CALLSIGN WITH SYNONYMS ('vehicle', 'unit'), INCIDENT.CATEGORY AS CATEGORY WITH SYNONYMS ('cat', 'priority') COMMENT = '1 = life-threatening, 2 = emergency, 3 = urgent, 4 = less urgent', INCIDENT.CHIEF_COMPLAINT AS CHIEF_COMPLAINT, INCIDENT.OUTCOME AS OUTCOME COMMENT = 'Conveyed (taken to hospital), Treated at scene (see and treat) or Refused care')
  METRICS (INCIDENT.INCIDENTS AS COUNT(*), INCIDENT.MEAN_RESPONSE AS AVG(RESPONSE_MIN), INCIDENT.MEAN_HANDOVER AS AVG(HANDOVER_MIN), INCIDENT.CONVEYANCE_RATE AS 100 * COUNT_IF(OUTCOME = 'Conveyed') / COUNT(*));
CREATE VIEW i AS SELECT * FROM FACT_INCIDENT JOIN DIM_STATION USING (STATION_KEY) LEFT JOIN DIM_HOSPITAL USING (HOSPITAL_KEY);
CREATE TABLE SOP AS SELECT * FROM VALUES
  ('Response standard', 'Category 1 calls should be reached in a mean of 7 minutes.'),
  ('Handover delays', 'A handover longer than 45 minutes is escalated to the tactical commander.'),
  ('Refusal of care', 'When a patient refuses care, record a capacity assessment and get a witness signature.'),
  ('Stroke pathway', 'Suspected strokes go directly to Queensway, with a pre-alert by radio.'),
  ('Meal breaks', 'Crews take a 30 minute meal break between the fourth and seventh hour of a shift.'),
  ('Controlled drugs', 'Morphine is counted by two clinicians at each shift change.'),
  ('Falls referral', 'A patient over 65 left at home after a fall is referred to the community frailty team.') AS v (TITLE, BODY);
INSERT INTO SOP VALUES ('Violent scenes', 'If weapons are reported, wait at the rendezvous point for police.'), ('Needlestick', 'Wash a needlestick wound and ring occupational health within one hour.'), ('Air support', 'Request the helicopter through the critical care desk.');
CREATE TABLE FLEET_GUIDE AS SELECT * FROM VALUES ('Oxygen', 'Swap the main oxygen cylinder below 50 bar.'), ('Stretcher', 'The powered stretcher carries up to 318 kg.'), ('Deep clean', 'Each vehicle is deep cleaned every six weeks.'), ('Tail lift', 'If the tail lift fails, use the hand pump behind the left panel.'), ('Shoreline', 'Plug in the shoreline whenever the vehicle is on station.'), ('Fuel', 'Never end a shift with less than half a tank.'), ('Defibrillator', 'Run the defibrillator self-test before booking on.'), ('Tyres', 'Tyres are replaced at 3 mm of tread.'), ('Floods', 'Do not drive through water deeper than 25 cm.'), ('Reversing', 'The attendant guides every reversing manoeuvre.') AS v (TOPIC, BODY);
CREATE CORTEX SEARCH SERVICE SOP_SEARCH ON BODY ATTRIBUTES TITLE WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM SOP;
CREATE CORTEX SEARCH SERVICE FLEET_SEARCH ON BODY ATTRIBUTES TOPIC WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM FLEET_GUIDE;
CREATE TABLE STAND_DOWNS (CALLSIGN VARCHAR, MINUTES INT);
CREATE PROCEDURE STAND_DOWN(CALLSIGN VARCHAR, MINUTES INT) RETURNS VARCHAR LANGUAGE SQL AS $$ BEGIN INSERT INTO bench.public.STAND_DOWNS VALUES (:CALLSIGN, :MINUTES); RETURN CALLSIGN || ' shows unavailable for ' || MINUTES || ' minutes.'; END $$;
