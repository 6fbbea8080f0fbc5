-- An onshore oil operator: ten tables with abbreviated columns, monthly volumes and field procedures.
CREATE TABLE FLD AS SELECT * FROM VALUES (1, 'Antelope Draw'), (2, 'Salt Fork'), (3, 'Red Mesa') AS v (FLD_ID, FLD_NM);
CREATE TABLE LSE AS SELECT n AS LSE_ID, SPLIT_PART('Baxter|Crowley|Dunn|Eakins|Foss|Garza', '|', n) AS LSE_NM, 1 + MOD(n, 3) AS FLD_ID, 160 * (1 + draw(n, 1, 9)) AS ACRES FROM numbers WHERE n <= 6;
CREATE TABLE PMPR AS SELECT n AS PMPR_ID, person(n + 20) AS PMPR_NM FROM numbers WHERE n <= 5;
CREATE TABLE WELL AS SELECT n AS WELL_ID, LSE_NM || ' ' || n || 'H' AS WELL_NM, LSE_ID, 1 + draw(n, 2, 5) AS PMPR_ID, pick(n, 3, 'ESP|Rod pump|Rod pump|Gas lift') AS LIFT, IFF(MOD(n, 7) = 0, 'SI', IFF(MOD(n, 19) = 0, 'PA', 'PR')) AS STAT, 6000 + draw(n, 4, 7000) AS TD_FT, DATEADD(day, draw(n, 5, 3000), '2015-01-01'::DATE) AS SPUD_DT FROM numbers JOIN LSE ON LSE_ID = 1 + MOD(n, 6) WHERE n <= 48;
CREATE TABLE PROD AS SELECT WELL_ID * 100 + n AS PROD_ID, WELL_ID, DATEADD(month, n - 1, '2024-01-01'::DATE) AS PROD_MO, 900 + draw(WELL_ID, 6, 4000) - 25 * n + draw(WELL_ID * 20 + n, 7, 300) AS OIL_BBL, 1000 + draw(WELL_ID * 20 + n, 8, 8000) AS GAS_MCF, 500 + draw(WELL_ID, 9, 7000) + 40 * n AS WTR_BBL FROM WELL, numbers WHERE n <= IFF(STAT = 'PR', 18, 10);
CREATE TABLE DWNTM AS SELECT n AS DT_ID, 1 + draw(n, 10, 48) AS WELL_ID, DATEADD(day, draw(n, 11, 561), '2024-01-01'::DATE) AS DOWN_DT, pick(n, 12, 'Power outage|Parted rods|Compressor|Compressor|Weather|Tubing leak') AS CAUSE, 1 + draw(n, 13, 90) AS DOWN_HRS FROM numbers WHERE n <= 350;
CREATE TABLE VNDR AS SELECT * FROM VALUES (1, 'Caprock Well Service'), (2, 'Lone Butte'), (3, 'Trident Rigs') AS v (VNDR_ID, VNDR_NM);
CREATE TABLE WKOVR AS SELECT n AS WO_ID, 1 + draw(n, 14, 44) AS WELL_ID, 1 + draw(n, 15, 3) AS VNDR_ID, DATEADD(day, draw(n, 16, 555), '2024-01-01'::DATE) AS WO_DT, pick(n, 17, 'Pump change|Acid job|Fishing|Cleanout') AS JOB_TYP, 20000 + 500 * draw(n, 18, 100) AS AFE_AMT, 15000 + 500 * draw(n, 18, 100) + draw(n, 19, 14000) AS ACT_AMT FROM numbers WHERE n <= 120;
CREATE TABLE SPILL AS SELECT n AS SPILL_ID, 1 + draw(n, 20, 6) AS LSE_ID, DATEADD(day, draw(n, 21, 555), '2024-01-01'::DATE) AS SPILL_DT, 1 + draw(n, 22, 22) AS SPILL_BBL FROM numbers WHERE n <= 30;
CREATE TABLE TANK AS SELECT n AS TANK_ID, 'T-' || (100 + n) AS TANK_NO, 1 + MOD(n, 6) AS LSE_ID, 20 + draw(n, 23, 470) AS STOCK_BBL FROM numbers WHERE n <= 18;
CREATE SEMANTIC VIEW FIELD_OPS
  TABLES (FLD PRIMARY KEY (FLD_ID) COMMENT = 'Fields', LSE PRIMARY KEY (LSE_ID) COMMENT = 'Leases', PMPR PRIMARY KEY (PMPR_ID) WITH SYNONYMS ('pumpers', 'lease operators'), WELL PRIMARY KEY (WELL_ID), PROD PRIMARY KEY (PROD_ID) COMMENT = 'Production by well and month, through June 2025', DWNTM PRIMARY KEY (DT_ID) COMMENT = 'Downtime events', VNDR PRIMARY KEY (VNDR_ID) COMMENT = 'Service contractors', WKOVR PRIMARY KEY (WO_ID) WITH SYNONYMS ('workovers'), SPILL PRIMARY KEY (SPILL_ID), TANK PRIMARY KEY (TANK_ID) COMMENT = 'Stock tanks as gauged today')
  RELATIONSHIPS (LSE (FLD_ID) REFERENCES FLD, WELL (LSE_ID) REFERENCES LSE, WELL (PMPR_ID) REFERENCES PMPR, PROD (WELL_ID) REFERENCES WELL, DWNTM (WELL_ID) REFERENCES WELL, WKOVR (WELL_ID) REFERENCES WELL, WKOVR (VNDR_ID) REFERENCES VNDR, SPILL (LSE_ID) REFERENCES LSE, TANK (LSE_ID) REFERENCES LSE)
  FACTS (LSE.ACRES AS ACRES, WELL.TD_FT AS TD_FT COMMENT = 'Total depth, feet', PROD.OIL_BBL AS OIL_BBL COMMENT = 'Barrels of oil', PROD.GAS_MCF AS GAS_MCF, PROD.WTR_BBL AS WTR_BBL COMMENT = 'Barrels of produced water', DWNTM.DOWN_HRS AS DOWN_HRS, WKOVR.AFE_AMT AS AFE_AMT COMMENT = 'Authorized budget, USD', WKOVR.ACT_AMT AS ACT_AMT COMMENT = 'Actual cost, USD', SPILL.SPILL_BBL AS SPILL_BBL, TANK.STOCK_BBL AS STOCK_BBL COMMENT = 'Oil on hand')
  DIMENSIONS (FLD.FLD_NM AS FLD_NM COMMENT = 'Field name', LSE.LSE_NM AS LSE_NM COMMENT = 'Lease name', PMPR.PMPR_NM AS PMPR_NM, WELL.WELL_NM AS WELL_NM, WELL.LIFT AS LIFT COMMENT = 'ESP, Rod pump or Gas lift', WELL.STAT AS STAT COMMENT = 'PR producing, SI shut in, PA plugged and abandoned', WELL.SPUD_DT AS SPUD_DT COMMENT = 'Drilling began', PROD.PROD_MO AS PROD_MO COMMENT = 'First day of the month', DWNTM.DOWN_DT AS DOWN_DT, DWNTM.CAUSE AS CAUSE, VNDR.VNDR_NM AS VNDR_NM, WKOVR.WO_DT AS WO_DT, WKOVR.JOB_TYP AS JOB_TYP, SPILL.SPILL_DT AS SPILL_DT, TANK.TANK_NO AS TANK_NO)
  METRICS (PROD.TOT_OIL AS SUM(OIL_BBL), PROD.WATER_CUT AS 100 * SUM(WTR_BBL) / SUM(WTR_BBL + OIL_BBL), PROD.GOR AS 1000 * SUM(GAS_MCF) / SUM(OIL_BBL) COMMENT = 'Gas-oil ratio, scf per barrel', WKOVR.WO_SPEND AS SUM(ACT_AMT));
CREATE VIEW W AS SELECT * FROM WELL JOIN LSE USING (LSE_ID) JOIN FLD USING (FLD_ID) JOIN PMPR USING (PMPR_ID);
CREATE VIEW WP AS SELECT * FROM PROD JOIN W USING (WELL_ID);
CREATE TABLE SOP (SOP_NM VARCHAR, SOP_TXT VARCHAR);
INSERT INTO SOP VALUES
  ('H2S alarm', 'Personal monitors alarm at 10 ppm. Move upwind and call the foreman.'),
  ('Spill reporting', 'Any release over 5 barrels goes to the state within a day. Dike the flow first.'),
  ('Tank gauging', 'Ground yourself before opening the thief hatch. Never gauge during lightning.'),
  ('ESP restart', 'Wait 45 minutes for backspin to stop before restarting an ESP. Call an electrician after two failed starts.'),
  ('AFE supplements', 'A job running 10 percent over budget needs a supplement. The asset manager signs it.'),
  ('Idle wells', 'A shut-in well needs a casing integrity test every 12 months. Chain the master valve.'),
  ('Paraffin', 'Hot oil rod wells every 60 days. Keep the load below 200 degrees.'),
  ('Lease roads', 'The speed limit on lease roads is 20 mph. Leave ranch gates as found.'),
  ('Freeze protection', 'Start methanol injection when the forecast is below 35 degrees. Drain the drip pots daily.'),
  ('Landowner note: Garza', 'Mrs Garza complained about a broken cattle guard. She wants it repaired before calving.');
CREATE CORTEX SEARCH SERVICE SOP_IDX ON SOP_TXT ATTRIBUTES SOP_NM WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM SOP;
CREATE FUNCTION hydrostatic(mud_ppg FLOAT, tvd_ft FLOAT) RETURNS OBJECT AS $$ OBJECT_CONSTRUCT('psi', ROUND(0.052 * mud_ppg * tvd_ft)) $$;
