-- A wafer maker's lots, probe yield and tool downtime, with process notes.
CREATE TABLE device AS SELECT * FROM VALUES (1, 'Kestrel', 28, 'Automotive', 620), (2, 'Merlin', 40, 'Industrial', 840), (3, 'Osprey', 28, 'Consumer', 510), (4, 'Harrier', 65, 'Automotive', 1100), (5, 'Goshawk', 90, 'Medical', 1400), (6, 'Condor', 22, 'Consumer', 380) AS v (device_id, part_name, node_nm, market, gross_die);
CREATE TABLE lot AS SELECT 'L' || (7000 + n) AS lot_id, 1 + draw(n, 1, 5) AS device_id, pick(n, 2, 'Dresden|Dresden|Austin|Penang') AS fab, DATEADD(day, draw(n, 3, 561), '2024-01-01'::DATE) AS start_dt, IFF(DATEADD(day, 45 + draw(n, 4, 40), DATEADD(day, draw(n, 3, 561), '2024-01-01'::DATE)) < '2025-07-15' AND draw(n, 5, 25) > 0, DATEADD(day, 45 + draw(n, 4, 40), DATEADD(day, draw(n, 3, 561), '2024-01-01'::DATE)), NULL) AS out_dt, CASE WHEN draw(n, 5, 25) = 0 THEN 'SCR' WHEN DATEADD(day, 45 + draw(n, 4, 40), DATEADD(day, draw(n, 3, 561), '2024-01-01'::DATE)) < '2025-07-15' THEN 'OUT' WHEN draw(n, 6, 4) = 0 THEN 'HLD' ELSE 'RUN' END AS lot_state, 12 + draw(n, 7, 14) AS wafer_qty, draw(n, 8, 8) = 0 AS is_hot FROM numbers WHERE n <= 900;
CREATE TABLE probe AS SELECT lot_id, out_dt AS probe_dt, wafer_qty * gross_die AS die_tested, FLOOR(wafer_qty * gross_die * (740 + 15 * device_id + draw(n, 9, 170)) / 1000) AS die_good, pick(n, 10, 'Leakage|Leakage|Open|Short|Speed') AS top_fail_bin FROM numbers JOIN lot ON lot_id = 'L' || (7000 + n) JOIN device USING (device_id) WHERE lot_state = 'OUT';
CREATE TABLE equipment AS SELECT 'EQ' || (100 + n) AS tool_id, pick(n, 11, 'Litho|Etch|Implant|CMP|Deposition') AS process_area, pick(n, 12, 'Veldmark|Toshu|Arcline') AS vendor, 2010 + draw(n, 13, 14) AS install_year FROM numbers WHERE n <= 24;
CREATE TABLE downtime AS SELECT n AS event_id, 'EQ' || (101 + draw(n, 14, 22)) AS tool_id, DATEADD(day, draw(n, 15, 561), '2024-01-01'::DATE) AS down_dt, pick(n, 16, 'Pump failure|Robot fault|Particles|Particles|Calibration') AS cause, draw(n, 17, 3) = 0 AS is_scheduled, 1 + draw(n, 18, 400) / 10 AS down_hrs FROM numbers WHERE n <= 600;

CREATE SEMANTIC VIEW fab_model
  TABLES (device PRIMARY KEY (device_id) WITH SYNONYMS ('product', 'chip'),
    lot PRIMARY KEY (lot_id) COMMENT = 'One row per production lot',
    probe PRIMARY KEY (lot_id) WITH SYNONYMS ('wafer sort') COMMENT = 'Probe result of each finished lot',
    equipment PRIMARY KEY (tool_id) WITH SYNONYMS ('tools', 'machines'),
    downtime PRIMARY KEY (event_id))
  RELATIONSHIPS (lot (device_id) REFERENCES device,
    probe (lot_id) REFERENCES lot,
    downtime (tool_id) REFERENCES equipment)
  FACTS (device.gross_die AS gross_die COMMENT = 'Die per wafer',
    lot.wafer_qty AS wafer_qty WITH SYNONYMS ('wafers', 'wafer starts'), lot.cycle_days AS DATEDIFF(day, start_dt, out_dt) WITH SYNONYMS ('cycle time'),
    probe.die_tested AS die_tested, probe.die_good AS die_good,
    downtime.down_hrs AS down_hrs)
  DIMENSIONS (device.part_name AS part_name, device.node_nm AS node_nm WITH SYNONYMS ('process node', 'geometry'), device.market AS market WITH SYNONYMS ('end market'),
    lot.lot_id AS lot_id, lot.fab AS fab WITH SYNONYMS ('site'), lot.start_dt AS start_dt, lot.out_dt AS out_dt COMMENT = 'Date the lot left the fab', lot.lot_state AS lot_state COMMENT = 'RUN = running, HLD = on hold, OUT = finished, SCR = scrapped. WIP is RUN and HLD', lot.is_hot AS is_hot WITH SYNONYMS ('expedited'),
    probe.probe_dt AS probe_dt, probe.top_fail_bin AS top_fail_bin COMMENT = 'The commonest failure in the lot',
    equipment.tool_id AS tool_id, equipment.process_area AS process_area WITH SYNONYMS ('module'), equipment.vendor AS vendor, equipment.install_year AS install_year,
    downtime.down_dt AS down_dt, downtime.cause AS cause, downtime.is_scheduled AS is_scheduled COMMENT = 'True for planned stops')
  METRICS (lot.lot_count AS COUNT(*), lot.scrap_rate AS 100 * COUNT_IF(lot_state = 'SCR') / COUNT(*) COMMENT = 'Percent of lots',
    probe.yield_pct AS 100 * SUM(die_good) / SUM(die_tested) WITH SYNONYMS ('yield'),
    downtime.total_down_hrs AS SUM(down_hrs), downtime.mttr AS AVG(down_hrs) COMMENT = 'Mean hours per stop');
CREATE VIEW l AS SELECT * FROM lot JOIN device USING (device_id);
CREATE VIEW y AS SELECT * FROM probe JOIN l USING (lot_id);
CREATE VIEW d AS SELECT * FROM downtime JOIN equipment USING (tool_id);

CREATE TABLE notes (title VARCHAR, body VARCHAR);
INSERT INTO notes VALUES
  ('Gowning', 'Put on the hood first, then the coverall and boots. Stand in the air shower for 20 seconds. Cosmetics are banned in the cleanroom.'),
  ('Queue time', 'Wafers must enter the furnace within 4 hours of the pre-clean. A lot that misses the window is cleaned again, once only.'),
  ('Hot lot rules', 'Only the fab director may approve a hot lot. Hot lots jump every queue except metrology.'),
  ('Leakage excursion report', 'The Kestrel leakage excursion in March was traced to a cracked quartz liner in the gate furnace. Liners are now inspected weekly.'),
  ('HF exposure', 'After skin contact with hydrofluoric acid, rinse and apply calcium gluconate gel. Call the site nurse even if there is no pain.'),
  ('Resist storage', 'Photoresist is kept at 5 degrees. Let a bottle warm overnight before fitting it to the track.'),
  ('Scrap disposition', 'The material review board decides on scrapping a lot. It meets every Thursday. Scrapped wafers go to reclaim.'),
  ('Particle recovery', 'After a particle alarm, wet clean the chamber and run three monitor wafers. Production resumes when all pass.'),
  ('Pump care', 'Dry pumps are rebuilt every 9000 hours. Rising motor current is the first sign of seizure.'),
  ('Reticle handling', 'Carry reticles in a sealed pod with both hands. A torn pellicle means the mask returns to the mask shop.');
CREATE CORTEX SEARCH SERVICE notes_search ON body ATTRIBUTES title WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM notes;
CREATE FUNCTION die_cost(wafer_cost FLOAT, good_die INT) RETURNS VARCHAR AS $$ (wafer_cost / good_die)::NUMBER(10, 2) || ' dollars per good die' $$;
CREATE TABLE lot_holds (lot_id VARCHAR);
CREATE PROCEDURE hold_lot(lot_id VARCHAR) RETURNS VARCHAR LANGUAGE SQL AS $$
BEGIN
  INSERT INTO bench.public.lot_holds VALUES (:lot_id);
  RETURN lot_id || ' is on engineering hold.';
END $$;
