-- A machine shop for aircraft parts: work orders and nonconformance reports.
CREATE TABLE part_master AS SELECT * FROM VALUES ('PN-410', 'Flap track', 'Titanium', 'Kestrel 200', TRUE), ('PN-420', 'Wing rib', 'Aluminium', 'Kestrel 200', FALSE), ('PN-430', 'Pylon fitting', 'Titanium', 'Osprey X', TRUE), ('PN-440', 'Exhaust ring', 'Inconel', 'Osprey X', TRUE), ('PN-450', 'Seat rail', 'Aluminium', 'Heron Cargo', FALSE), ('PN-460', 'Door hinge', 'Steel', 'Heron Cargo', FALSE), ('PN-470', 'Gear trunnion', 'Steel', 'Kestrel 200', TRUE), ('PN-480', 'Sensor bracket', 'Aluminium', 'Osprey X', FALSE) AS v (part_no, part_desc, matl, program, flt_crit);
CREATE TABLE work_ord AS SELECT 'WO' || (5000 + n) AS wo_no, 'PN-' || (410 + 10 * draw(n, 1, 8)) AS part_no, pick(n, 2, 'Five-axis|Five-axis|Turning|Grinding|EDM') AS work_cell, person(1 + draw(n, 3, 12)) AS machinist, rel_dt, DATEADD(day, 24, rel_dt) AS due_dt,
    IFF(DATEADD(day, span, rel_dt) > '2025-07-14', NULL, DATEADD(day, span, rel_dt)) AS cmpl_dt, 10 + draw(n, 6, 70) AS ord_qty, pick(n, 7, '0|0|0|0|1|2|5')::INT AS scrap_qty, 12 + draw(n, 8, 900) / 10 AS run_hrs
  FROM (SELECT n, DATEADD(day, draw(n, 4, 560), '2024-01-01'::DATE) AS rel_dt, 8 + draw(n, 5, 22) AS span FROM numbers WHERE n <= 800);
CREATE TABLE ncr AS SELECT 'NCR-' || n AS ncr_no, wo_no, rel_dt AS raised_dt, pick(n, 10, 'Oversize bore|Oversize bore|Surface finish|Burr|Crack|Tool mark') AS defect, pick(n, 11, 'RWK|RWK|UAI|SCR') AS disp_cd, draw(n, 12, 8) = 0 AS escape_flag, 150 + draw(n, 13, 6000) AS copq_usd FROM numbers JOIN work_ord ON wo_no = 'WO' || (5001 + draw(n, 9, 800)) WHERE n <= 190;
CREATE SEMANTIC VIEW shop_sv
  TABLES (part_master PRIMARY KEY (part_no), work_ord PRIMARY KEY (wo_no) WITH SYNONYMS ('jobs', 'travelers') COMMENT = 'One production lot', ncr PRIMARY KEY (ncr_no) COMMENT = 'Nonconformance reports')
  RELATIONSHIPS (work_ord (part_no) REFERENCES part_master, ncr (wo_no) REFERENCES work_ord)
  FACTS (work_ord.ord_qty AS ord_qty COMMENT = 'Pieces ordered', work_ord.scrap_qty AS scrap_qty COMMENT = 'Pieces scrapped', work_ord.run_hrs AS run_hrs WITH SYNONYMS ('machine hours'), work_ord.lead_days AS DATEDIFF(day, rel_dt, cmpl_dt) COMMENT = 'Days from release to completion', ncr.copq_usd AS copq_usd COMMENT = 'Cost of poor quality')
  DIMENSIONS (part_master.part_no AS part_no, part_master.part_desc AS part_desc, part_master.matl AS matl COMMENT = 'Material', part_master.program AS program COMMENT = 'Aircraft program', part_master.flt_crit AS flt_crit COMMENT = 'Flight critical part', work_ord.wo_no AS wo_no, work_ord.work_cell AS work_cell, work_ord.machinist AS machinist,
    work_ord.rel_dt AS rel_dt COMMENT = 'Released to the floor', work_ord.due_dt AS due_dt, work_ord.cmpl_dt AS cmpl_dt COMMENT = 'Completed; null while the order is open', ncr.ncr_no AS ncr_no, ncr.raised_dt AS raised_dt, ncr.defect AS defect, ncr.disp_cd AS disp_cd COMMENT = 'Disposition: RWK = rework, UAI = use as is, SCR = scrap', ncr.escape_flag AS escape_flag COMMENT = 'The defect reached the customer')
  METRICS (work_ord.wo_count AS COUNT(*), work_ord.scrap_rate AS 100 * SUM(scrap_qty) / SUM(ord_qty) COMMENT = 'Percent', work_ord.otd_pct AS 100 * COUNT_IF(cmpl_dt <= due_dt) / COUNT(cmpl_dt) WITH SYNONYMS ('on-time delivery'), ncr.ncr_count AS COUNT(*), ncr.total_copq AS SUM(copq_usd));
CREATE VIEW w AS SELECT * FROM work_ord JOIN part_master USING (part_no);
CREATE VIEW q AS SELECT * FROM ncr JOIN w USING (wo_no);
CREATE TABLE qms AS SELECT * FROM VALUES
  ('First article', 'A new first article inspection is needed after a design change or a production gap of 24 months.'),
  ('Quarantine', 'Suspect parts get a red tag and go to the bonded cage before the shift ends.'),
  ('Customer escapes', 'When a defect has shipped, the customer is notified within 48 hours.'),
  ('Calibration', 'Micrometers and bore gauges are calibrated every 90 days. A dropped gauge goes straight to metrology.'),
  ('Foreign objects', 'A missing tool stops the cell until it is found or the supervisor signs a lost tool report.'),
  ('Titanium chips', 'Titanium swarf is kept in lidded steel drums. Fight a chip fire with Class D powder, never water.'),
  ('Record retention', 'Records of flight critical parts are kept for 40 years, all others for 12.'),
  ('Use as is', 'Only the design authority can approve a use as is disposition.'),
  ('Scrap control', 'Scrapped parts are sawn in half so that they cannot be fitted to an aircraft.'),
  ('Crack detection', 'Cracks are confirmed by fluorescent penetrant with a dwell of 25 minutes.') AS v (proc_title, proc_text);
CREATE CORTEX SEARCH SERVICE qms_css ON proc_text ATTRIBUTES proc_title WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM qms;
CREATE FUNCTION buy_to_fly(billet_kg FLOAT, finished_kg FLOAT) RETURNS VARCHAR AS $$ 'Ratio ' || (billet_kg / finished_kg)::NUMBER(8, 1) $$;
CREATE TABLE holds (wo_no VARCHAR);
CREATE PROCEDURE hold_order(wo_no VARCHAR) RETURNS VARCHAR LANGUAGE SQL AS $$ BEGIN INSERT INTO bench.public.holds VALUES (:wo_no); RETURN wo_no || ' is frozen pending review.'; END $$;
