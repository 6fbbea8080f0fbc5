-- A public charging network for electric cars, modelled as a star.
CREATE TABLE dim_site AS SELECT * FROM VALUES (1,'Junction 9 Services','Motorway'),(2,'Kingsmead Retail','Retail'),(3,'Albion Street','Kerbside'),(4,'Northway Hub','Motorway'),(5,'Tanner Square','Kerbside'),(6,'Foxhill Outlet','Retail') AS v (site_key, site_name, setting);
CREATE TABLE dim_charger AS SELECT n AS charger_key, 'CP-' || (100 + n) AS charger_code, 1 + MOD(n, 6) AS site_key, pick(n,1,'Voltara|Ampion|Kestrel') AS maker, pick(n,2,'7|22|50|150')::INT AS rated_kw, DATEADD(day, 23 * n, '2021-06-01'::DATE) AS commissioned FROM numbers WHERE n <= 34;
CREATE TABLE dim_driver AS SELECT n AS driver_key, person(n) AS driver_name, pick(n,3,'Pay as you go|Pay as you go|Subscriber|Fleet') AS tariff FROM numbers WHERE n <= 130;
CREATE TABLE fact_session AS SELECT n AS session_id, 1 + draw(n,4,32) AS charger_key, 1 + draw(n,5,121) AS driver_key, DATEADD(day, draw(n,6,561), '2024-01-01'::DATE) AS session_date, 5 + draw(n,7,600) / 10 AS kwh, ROUND((5 + draw(n,7,600) / 10) * 0.68, 2) AS billed, 12 + draw(n,8,150) AS plugged_min, pick(n,9,'App|App|Contactless|RFID') AS auth_method, draw(n,10,11) = 0 AS aborted FROM numbers;
CREATE TABLE fact_outage AS SELECT n AS outage_id, 1 + draw(n,11,28) AS charger_key, DATEADD(day, draw(n,12,561), '2024-01-01'::DATE) AS outage_date, pick(n,13,'Modem|Modem|Cable theft|Card reader|Grid supply') AS cause, 1 + draw(n,14,70) AS hours_down FROM numbers WHERE n <= 150;
CREATE SEMANTIC VIEW network
  TABLES (dim_site PRIMARY KEY (site_key) WITH SYNONYMS ('locations'), dim_charger PRIMARY KEY (charger_key) WITH SYNONYMS ('charge points', 'units'), dim_driver PRIMARY KEY (driver_key) WITH SYNONYMS ('customers'), fact_session PRIMARY KEY (session_id) COMMENT = 'One row per charge, including aborted ones', fact_outage PRIMARY KEY (outage_id) WITH SYNONYMS ('faults'))
  RELATIONSHIPS (dim_charger (site_key) REFERENCES dim_site, fact_session (charger_key) REFERENCES dim_charger, fact_session (driver_key) REFERENCES dim_driver, fact_outage (charger_key) REFERENCES dim_charger)
  FACTS (fact_session.kwh AS kwh COMMENT = 'Energy delivered', fact_session.billed AS billed COMMENT = 'Pounds charged to the driver', fact_session.plugged_min AS plugged_min WITH SYNONYMS ('dwell time') COMMENT = 'Minutes connected', fact_outage.hours_down AS hours_down)
  DIMENSIONS (dim_site.site_name AS site_name, dim_site.setting AS setting COMMENT = 'Motorway, Retail or Kerbside', dim_charger.charger_code AS charger_code, dim_charger.maker AS maker WITH SYNONYMS ('manufacturer'), dim_charger.rated_kw AS rated_kw COMMENT = 'Power rating. Rapid means 50 kW or more.', dim_charger.commissioned AS commissioned COMMENT = 'Go-live date', dim_driver.driver_name AS driver_name, dim_driver.tariff AS tariff WITH SYNONYMS ('plan'), fact_session.session_date AS session_date, fact_session.auth_method AS auth_method COMMENT = 'How the charge was started', fact_session.aborted AS aborted COMMENT = 'The charge cut out early', fact_outage.outage_date AS outage_date, fact_outage.cause AS cause)
  METRICS (fact_session.sessions AS COUNT(*), fact_session.revenue AS SUM(billed), fact_session.throughput AS SUM(kwh) COMMENT = 'Total kWh', fact_session.abort_rate AS 100 * COUNT_IF(aborted) / COUNT(*) COMMENT = 'Percent of sessions aborted', fact_outage.downtime AS SUM(hours_down));
CREATE VIEW cp AS SELECT * FROM dim_charger JOIN dim_site USING (site_key);
CREATE VIEW ses AS SELECT * FROM fact_session JOIN cp USING (charger_key) JOIN dim_driver USING (driver_key);
CREATE VIEW down AS SELECT * FROM fact_outage JOIN cp USING (charger_key);
CREATE TABLE runbook AS SELECT * FROM VALUES
  ('Stuck cable','If the cable will not release, have the driver lock and unlock the car twice before you restart the unit.'),
  ('Overstay fee','A car left connected after it is full pays 12 pounds an hour, following a grace period of 20 minutes.'),
  ('Card holds','Contactless payments place a hold of 45 pounds. Banks release it within five working days.'),
  ('Cable theft','Isolate the feeder pillar, photograph the cut and obtain a crime reference before ordering a new cable.'),
  ('Repair targets','Motorway units must be repaired within 24 hours. Other sites have three days.'),
  ('Goodwill credit','After an aborted charge an agent may give up to 15 pounds of credit without approval.'),
  ('Cold weather','A cold battery accepts less power. Suggest preconditioning on the way to the site.'),
  ('Subscription','The subscription costs 8.99 a month and can be ended at any time in the app.'),
  ('Flooding','Shut the site when standing water reaches the plinth. Only an electrician may reopen it.'),
  ('VAT receipts','Drivers download receipts from the web portal using the last four digits of the card.') AS v (title, body);
CREATE CORTEX SEARCH SERVICE runbook_svc ON body ATTRIBUTES title WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM runbook;
CREATE FUNCTION charge_cost(kwh FLOAT) RETURNS VARCHAR AS $$ (kwh * 0.68)::NUMBER(8, 2) || ' pounds' $$;
CREATE TABLE restarts (code VARCHAR);
CREATE PROCEDURE restart_charger(code VARCHAR) RETURNS VARCHAR LANGUAGE SQL AS $$ BEGIN INSERT INTO bench.public.restarts VALUES (:code); RETURN code || ' is restarting and will be back in 4 minutes.'; END $$;
