-- A repair yard's projects, timesheets, weld inspections and purchases in eleven tables.
CREATE TABLE DIM_OWNER AS SELECT * FROM VALUES (1, 'Skarv Ferries', 'Norway'), (2, 'Meltemi Tankers', 'Greece'), (3, 'Brackwater Towage', 'Netherlands'), (4, 'Ostwind Bulk', 'Germany'), (5, 'Fjell Offshore', 'Norway') AS v (OWNER_KEY, OWNER_NAME, OWNER_COUNTRY);
CREATE TABLE DIM_VESSEL AS SELECT n AS VESSEL_KEY, SPLIT_PART('Northern|Silver|Bold|Lady|Cape|Ocean', '|', 1 + MOD(n, 6)) || ' ' || SPLIT_PART('Tern|Heron|Marlin|Aurora|Petrel|Breeze|Comet', '|', 1 + MOD(n, 7)) AS VESSEL_NAME, 1 + draw(n, 1, 5) AS OWNER_KEY, pick(n, 2, 'Ferry|Tanker|Tug|Bulk carrier|Trawler') AS VESSEL_TYPE, 30 + MOD(n * 37, 191) AS LOA_M, 1990 + draw(n, 4, 33) AS YEAR_BUILT FROM numbers WHERE n <= 42;
CREATE TABLE DIM_DOCK AS SELECT * FROM VALUES (1, 'Graving Dock'), (2, 'Floating Dock'), (3, 'East Slipway') AS v (DOCK_KEY, DOCK_NAME);
CREATE TABLE DIM_TRADE AS SELECT * FROM VALUES (1, 'Welder', 58), (2, 'Pipefitter', 54), (3, 'Painter', 42), (4, 'Electrician', 63), (5, 'Rigger', 47) AS v (TRADE_KEY, TRADE_NAME, HOURLY_RATE);
CREATE TABLE DIM_WORKER AS SELECT n AS WORKER_KEY, person(n) AS WORKER_NAME, 1 + draw(n, 5, 5) AS TRADE_KEY, draw(n, 6, 4) = 0 AS IS_SUBCONTRACTOR FROM numbers WHERE n <= 70;
CREATE TABLE DIM_SUPPLIER AS SELECT * FROM VALUES (1, 'Halden Steel'), (2, 'Keelcote'), (3, 'Marivalve'), (4, 'Portside Stores') AS v (SUPPLIER_KEY, SUPPLIER_NAME);
CREATE TABLE DIM_MATERIAL AS SELECT * FROM VALUES (1, 'Plate'), (2, 'Antifouling'), (3, 'Anodes'), (4, 'Valves'), (5, 'Cable') AS v (MATERIAL_KEY, MATERIAL_NAME);
CREATE TABLE FACT_PROJECT AS SELECT 'Y' || (300 + n) AS JOB_NO, 1 + draw(n, 7, 39) AS VESSEL_KEY, 1 + draw(n, 8, 3) AS DOCK_KEY, pick(n, 9, 'Class survey|Class survey|Damage repair|Conversion|Repaint') AS JOB_TYPE, DATEADD(day, draw(n, 10, 561), '2024-01-01'::DATE) AS DOCKED_ON, DATEADD(day, 20, DATEADD(day, draw(n, 10, 561), '2024-01-01'::DATE)) AS PROMISED_ON, IFF(DATEADD(day, 8 + draw(n, 11, 22), DATEADD(day, draw(n, 10, 561), '2024-01-01'::DATE)) < '2025-07-15', DATEADD(day, 8 + draw(n, 11, 22), DATEADD(day, draw(n, 10, 561), '2024-01-01'::DATE)), NULL) AS UNDOCKED_ON, 40000 + 137 * draw(n, 12, 5000) AS CONTRACT_EUR FROM numbers WHERE n <= 130;
CREATE TABLE FACT_TIMESHEET AS SELECT n AS SHEET_KEY, JOB_NO, 1 + draw(n, 14, 70) AS WORKER_KEY, LEAST(DATEADD(day, draw(n, 15, 8), DOCKED_ON), '2025-07-14'::DATE) AS WORK_DATE, 4 + draw(n, 16, 5) AS REGULAR_HRS, draw(n, 17, 9) / 2 AS OT_HRS FROM numbers JOIN FACT_PROJECT ON JOB_NO = 'Y' || (301 + draw(n, 13, 130));
CREATE TABLE FACT_WELD_TEST AS SELECT n AS TEST_KEY, 'Y' || (301 + draw(n, 18, 130)) AS JOB_NO, pick(n, 19, 'UT|RT|MT') AS NDT_METHOD, draw(n, 20, 9) = 0 AS IS_REJECTED FROM numbers WHERE n <= 700;
CREATE TABLE FACT_PURCHASE AS SELECT n AS PO_KEY, 1 + draw(n, 21, 4) AS SUPPLIER_KEY, 1 + draw(n, 22, 5) AS MATERIAL_KEY, DATEADD(day, draw(n, 23, 561), '2024-01-01'::DATE) AS PO_DATE, 300 + draw(n, 24, 24000) AS PO_EUR FROM numbers WHERE n <= 500;

CREATE SEMANTIC VIEW YARD
  TABLES (DIM_OWNER PRIMARY KEY (OWNER_KEY) WITH SYNONYMS ('customers', 'shipowners'),
    DIM_VESSEL PRIMARY KEY (VESSEL_KEY) WITH SYNONYMS ('ships', 'boats'),
    DIM_DOCK PRIMARY KEY (DOCK_KEY),
    DIM_TRADE PRIMARY KEY (TRADE_KEY),
    DIM_WORKER PRIMARY KEY (WORKER_KEY),
    DIM_SUPPLIER PRIMARY KEY (SUPPLIER_KEY),
    DIM_MATERIAL PRIMARY KEY (MATERIAL_KEY),
    FACT_PROJECT PRIMARY KEY (JOB_NO) WITH SYNONYMS ('jobs', 'dockings') COMMENT = 'A job is dated by the day it docked',
    FACT_TIMESHEET PRIMARY KEY (SHEET_KEY),
    FACT_WELD_TEST PRIMARY KEY (TEST_KEY),
    FACT_PURCHASE PRIMARY KEY (PO_KEY) WITH SYNONYMS ('purchase orders'))
  RELATIONSHIPS (DIM_VESSEL (OWNER_KEY) REFERENCES DIM_OWNER,
    DIM_WORKER (TRADE_KEY) REFERENCES DIM_TRADE,
    FACT_PROJECT (VESSEL_KEY) REFERENCES DIM_VESSEL, FACT_PROJECT (DOCK_KEY) REFERENCES DIM_DOCK,
    FACT_TIMESHEET (JOB_NO) REFERENCES FACT_PROJECT, FACT_TIMESHEET (WORKER_KEY) REFERENCES DIM_WORKER,
    FACT_WELD_TEST (JOB_NO) REFERENCES FACT_PROJECT,
    FACT_PURCHASE (SUPPLIER_KEY) REFERENCES DIM_SUPPLIER, FACT_PURCHASE (MATERIAL_KEY) REFERENCES DIM_MATERIAL)
  FACTS (DIM_VESSEL.LOA_M AS LOA_M WITH SYNONYMS ('length') COMMENT = 'Length overall in metres',
    DIM_TRADE.HOURLY_RATE AS HOURLY_RATE COMMENT = 'Charge-out rate in euros',
    FACT_PROJECT.CONTRACT_EUR AS CONTRACT_EUR WITH SYNONYMS ('contract value', 'turnover'), FACT_PROJECT.DOCK_DAYS AS DATEDIFF(day, DOCKED_ON, UNDOCKED_ON),
    FACT_TIMESHEET.REGULAR_HRS AS REGULAR_HRS, FACT_TIMESHEET.OT_HRS AS OT_HRS WITH SYNONYMS ('overtime'),
    FACT_PURCHASE.PO_EUR AS PO_EUR WITH SYNONYMS ('spend'))
  DIMENSIONS (DIM_OWNER.OWNER_NAME AS OWNER_NAME, DIM_OWNER.OWNER_COUNTRY AS OWNER_COUNTRY,
    DIM_VESSEL.VESSEL_NAME AS VESSEL_NAME, DIM_VESSEL.VESSEL_TYPE AS VESSEL_TYPE, DIM_VESSEL.YEAR_BUILT AS YEAR_BUILT,
    DIM_DOCK.DOCK_NAME AS DOCK_NAME,
    DIM_TRADE.TRADE_NAME AS TRADE_NAME,
    DIM_WORKER.WORKER_NAME AS WORKER_NAME, DIM_WORKER.IS_SUBCONTRACTOR AS IS_SUBCONTRACTOR,
    DIM_SUPPLIER.SUPPLIER_NAME AS SUPPLIER_NAME,
    DIM_MATERIAL.MATERIAL_NAME AS MATERIAL_NAME,
    FACT_PROJECT.JOB_NO AS JOB_NO, FACT_PROJECT.JOB_TYPE AS JOB_TYPE, FACT_PROJECT.DOCKED_ON AS DOCKED_ON, FACT_PROJECT.PROMISED_ON AS PROMISED_ON COMMENT = 'Agreed redelivery date', FACT_PROJECT.UNDOCKED_ON AS UNDOCKED_ON COMMENT = 'Empty while the ship is still in the yard',
    FACT_TIMESHEET.WORK_DATE AS WORK_DATE,
    FACT_WELD_TEST.NDT_METHOD AS NDT_METHOD COMMENT = 'UT ultrasonic, RT X-ray, MT magnetic particle', FACT_WELD_TEST.IS_REJECTED AS IS_REJECTED,
    FACT_PURCHASE.PO_DATE AS PO_DATE)
  METRICS (FACT_PROJECT.JOBS AS COUNT(*), FACT_PROJECT.TOTAL_CONTRACT_EUR AS SUM(CONTRACT_EUR),
    FACT_TIMESHEET.MAN_HOURS AS SUM(REGULAR_HRS + OT_HRS) COMMENT = 'Regular plus overtime',
    FACT_WELD_TEST.REJECT_RATE AS 100 * COUNT_IF(IS_REJECTED) / COUNT(*));
CREATE VIEW ships AS SELECT * FROM DIM_VESSEL JOIN DIM_OWNER USING (OWNER_KEY);
CREATE VIEW jobs AS SELECT * FROM FACT_PROJECT JOIN ships USING (VESSEL_KEY) JOIN DIM_DOCK USING (DOCK_KEY);
CREATE VIEW crew AS SELECT * FROM DIM_WORKER JOIN DIM_TRADE USING (TRADE_KEY);
CREATE VIEW hrs AS SELECT * FROM FACT_TIMESHEET JOIN crew USING (WORKER_KEY);
CREATE VIEW po AS SELECT * FROM FACT_PURCHASE JOIN DIM_SUPPLIER USING (SUPPLIER_KEY) JOIN DIM_MATERIAL USING (MATERIAL_KEY);

CREATE TABLE yard_rules (heading VARCHAR, rule_text VARCHAR);
INSERT INTO yard_rules VALUES
  ('Hot work', 'A hot work permit lasts one shift. The fire watch stays for 60 minutes after the last spark.'),
  ('Tank entry', 'Nobody enters a tank until the chemist has issued a gas-free certificate. An attendant waits at the manhole.'),
  ('Crane limits', 'Lifting stops when the wind passes 28 knots. Tandem lifts need a written plan.'),
  ('Coating conditions', 'Do not paint when humidity is above 85 percent. Blasted steel must be primed the same day.'),
  ('Late redelivery', 'For each day late the yard credits the owner 4,000 euros. Weather days are excluded.'),
  ('Warranty', 'Our workmanship is guaranteed for six months after undocking. Owner-supplied parts are not covered.'),
  ('Rejected welds', 'A rejected weld is gouged out and tested again by the same method. After two failed repairs the plate is cropped.'),
  ('Overtime', 'Overtime needs the approval of the ship manager. Nobody works more than six days running.'),
  ('Flooding the dock', 'Before flooding, the dockmaster counts every bottom plug and checks the sea valves. All staging comes out.'),
  ('Extra work', 'Work beyond the quote starts only on a signed variation order. Verbal requests from the crew do not count.');
CREATE CORTEX SEARCH SERVICE yard_rules_search ON rule_text ATTRIBUTES heading WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM yard_rules;
CREATE FUNCTION PLATE_WEIGHT(area_m2 FLOAT, thickness_mm FLOAT) RETURNS VARCHAR AS $$ ROUND(area_m2 * thickness_mm * 7.85)::INT || ' kg of steel' $$;
CREATE TABLE crane_bookings (job_no VARCHAR);
CREATE PROCEDURE BOOK_CRANE(job_no VARCHAR) RETURNS VARCHAR LANGUAGE SQL AS $$
BEGIN
  INSERT INTO bench.public.crane_bookings VALUES (:job_no);
  RETURN 'Tower crane reserved for ' || job_no;
END $$;
