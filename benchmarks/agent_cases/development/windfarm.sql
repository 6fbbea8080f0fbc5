-- Three wind farms: daily turbine output, stoppages and power sales.
CREATE TABLE wtg AS SELECT 'T' || LPAD(n::VARCHAR, 2, '0') AS wtg_id, SPLIT_PART('Black Moss|Gull Point|High Carn', '|', 1 + MOD(n, 3)) AS farm, IFF(n <= 7, 'Aeris 110', 'Boreal 136') AS model, IFF(n <= 7, 3.0, 4.2) AS rated_mw, 2012 + n AS commissioned_yr FROM numbers WHERE n <= 12;
CREATE TABLE scada_day AS SELECT n AS row_id, wtg_id, DATEADD(day, -FLOOR((n - 1) / 12), '2025-07-14'::DATE) AS op_date, 3 + draw(n, 1, 100) / 10 AS wind_ms, ROUND(rated_mw * (1 + draw(n, 1, 100) * 0.14 + draw(n, 2, 200) / 100), 2) AS mwh, rated_mw * 24 AS max_mwh, IFF(draw(n, 3, 9) = 0, 24 - draw(n, 4, 20), 24) AS avail_hrs, IFF(draw(n, 5, 8) = 0, draw(n, 6, 90) / 10, 0) AS curtailed_mwh FROM numbers JOIN wtg ON wtg_id = 'T' || LPAD((1 + MOD(n, 12))::VARCHAR, 2, '0');
CREATE TABLE stoppage AS SELECT n AS stop_id, 'T' || LPAD((1 + draw(n, 7, 11))::VARCHAR, 2, '0') AS wtg_id, DATEADD(day, draw(n, 8, 561), '2024-01-01'::DATE) AS stop_date, pick(n, 9, 'Pitch|Pitch|Yaw|Gearbox|Converter|Blade') AS component, 1 + draw(n, 10, 700) / 10 AS stop_hrs, 100 + draw(n, 11, 18000) AS parts_gbp, draw(n, 12, 3) = 0 AS under_warranty FROM numbers WHERE n <= 280;
CREATE TABLE settlement AS SELECT n AS inv_no, DATEADD(day, draw(n, 13, 561), '2024-01-01'::DATE) AS invoice_date, pick(n, 14, 'Brightgrid|Coastal Energy|Alder Smelting') AS offtaker, pick(n, 15, 'PPA|PPA|Spot') AS contract_type, 200 + draw(n, 16, 900) AS sold_mwh, (200 + draw(n, 16, 900)) * (45 + draw(n, 17, 60)) AS invoice_gbp, draw(n, 18, 10) > 0 AS is_paid FROM numbers WHERE n <= 220;

CREATE SEMANTIC VIEW operations
  TABLES (wtg PRIMARY KEY (wtg_id) WITH SYNONYMS ('turbines'),
    scada_day PRIMARY KEY (row_id) COMMENT = 'One row per turbine and day',
    stoppage PRIMARY KEY (stop_id) WITH SYNONYMS ('faults', 'trips', 'outages'))
  RELATIONSHIPS (scada_day (wtg_id) REFERENCES wtg,
    stoppage (wtg_id) REFERENCES wtg)
  FACTS (wtg.rated_mw AS rated_mw WITH SYNONYMS ('capacity', 'nameplate'),
    scada_day.wind_ms AS wind_ms COMMENT = 'Mean wind speed, m/s', scada_day.mwh AS mwh WITH SYNONYMS ('generation', 'output'), scada_day.max_mwh AS max_mwh COMMENT = 'Output at full power all day', scada_day.avail_hrs AS avail_hrs, scada_day.curtailed_mwh AS curtailed_mwh COMMENT = 'Energy lost to grid constraints',
    stoppage.stop_hrs AS stop_hrs WITH SYNONYMS ('downtime'), stoppage.parts_gbp AS parts_gbp)
  DIMENSIONS (wtg.wtg_id AS wtg_id, wtg.farm AS farm WITH SYNONYMS ('site'), wtg.model AS model, wtg.commissioned_yr AS commissioned_yr,
    scada_day.op_date AS op_date,
    stoppage.stop_date AS stop_date, stoppage.component AS component, stoppage.under_warranty AS under_warranty)
  METRICS (scada_day.capacity_factor AS 100 * SUM(mwh) / SUM(max_mwh) WITH SYNONYMS ('load factor'), scada_day.availability AS 100 * AVG(avail_hrs) / 24);

CREATE SEMANTIC VIEW commercial
  TABLES (settlement PRIMARY KEY (inv_no) WITH SYNONYMS ('invoices'))
  FACTS (settlement.sold_mwh AS sold_mwh, settlement.invoice_gbp AS invoice_gbp WITH SYNONYMS ('revenue'))
  DIMENSIONS (settlement.inv_no AS inv_no, settlement.invoice_date AS invoice_date, settlement.offtaker AS offtaker WITH SYNONYMS ('buyer'), settlement.contract_type AS contract_type COMMENT = 'PPA is a fixed contract, Spot is the open market', settlement.is_paid AS is_paid)
  METRICS (settlement.capture_price AS SUM(invoice_gbp) / SUM(sold_mwh) COMMENT = 'GBP per MWh');
CREATE VIEW d AS SELECT * FROM scada_day JOIN wtg USING (wtg_id);
CREATE VIEW st AS SELECT * FROM stoppage JOIN wtg USING (wtg_id);

CREATE TABLE om_docs (doc_title VARCHAR, doc_text VARCHAR);
INSERT INTO om_docs VALUES
  ('Climbing', 'No climbing in winds above 18 m/s. Two technicians attend every climb.'),
  ('Lightning', 'Leave the tower when lightning is within 30 km. Wait in the vehicle.'),
  ('Gearbox oil', 'Sample gearbox oil every six months. Raised iron calls for a borescope inspection.'),
  ('Pitch faults', 'Most pitch faults come from weak backup batteries. Replace them as a set.'),
  ('Icing', 'Keep 300 metres from an iced rotor. Restart only after a visual check.'),
  ('Bats at Black Moss', 'Black Moss turbines are feathered at dusk on calm summer nights to protect bats.'),
  ('Noise at High Carn', 'The night limit at the nearest house is 43 decibels. Answer complaints in a week.'),
  ('Remote resets', 'A turbine may be reset remotely twice in a day. A third trip needs a site visit.'),
  ('Blade survey', 'Blades are surveyed by drone each April. Leading edge erosion is taped.'),
  ('Curtailment claims', 'Lodge a claim with the grid operator within 20 days, attaching the instruction log.');
CREATE CORTEX SEARCH SERVICE om_docs_search ON doc_text ATTRIBUTES doc_title WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM om_docs;
CREATE FUNCTION homes_powered(mwh FLOAT) RETURNS VARCHAR AS $$ ROUND(mwh / 4)::INT || ' homes' $$;
CREATE TABLE reset_log (turbine VARCHAR);
CREATE PROCEDURE remote_reset(turbine VARCHAR) RETURNS VARCHAR LANGUAGE SQL AS $$
BEGIN
  INSERT INTO bench.public.reset_log VALUES (:turbine);
  RETURN 'Reset signal sent to ' || turbine;
END $$;
