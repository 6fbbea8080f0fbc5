-- A pest control route business: accounts, service stops and technicians.
CREATE TABLE acct AS SELECT n AS acct_id, SPLIT_PART('Maple|Harbor|Sunset|Lincoln|Cypress|Union|Prairie|Summit|Bayou|Orchid|Canyon', '|', 1 + MOD(n, 11)) || ' ' || SPLIT_PART('Diner|Apartments|Motel|Bakery|Warehouse|Daycare|Grill|Inn|Lofts|Depot', '|', 1 + MOD(n, 10)) AS acct_name, SPLIT_PART('Food service|Housing|Lodging|Food service|Storage|Childcare|Food service|Lodging|Housing|Storage', '|', 1 + MOD(n, 10)) AS segment, pick(n, 1, 'Monthly|Quarterly|Quarterly|On call') AS plan, draw(n, 2, 3) > 0 AS autopay, 2 * draw(n, 3, 15) AS bait_stations FROM numbers WHERE n <= 105;
CREATE TABLE tech AS SELECT n AS tech_id, person(n + 70) AS tech_name, DATEADD(day, 55 * n, '2025-06-20'::DATE) AS license_expires FROM numbers WHERE n <= 7;
CREATE TABLE svc AS SELECT n AS svc_id, 1 + draw(n, 4, 101) AS acct_id, 1 + draw(n, 5, 7) AS tech_id, DATEADD(day, draw(n, 6, 562), '2024-01-01'::DATE) AS svc_date, pick(n, 7, 'Cockroaches|Cockroaches|Rodents|Rodents|Ants|Termites|Bed bugs|Wasps') AS pest, pick(n, 8, 'None|Light|Light|Moderate|Heavy') AS activity, draw(n, 9, 9) = 0 AS callback, 15 + draw(n, 10, 95) AS mins_on_site, IFF(callback, 0, pick(n, 7, '95|95|120|120|70|800|550|110')::INT + draw(n, 11, 90)) AS billed, callback OR draw(n, 12, 14) > 0 AS paid FROM numbers WHERE n <= 1200;
CREATE SEMANTIC VIEW routes TABLES (acct PRIMARY KEY (acct_id) WITH SYNONYMS ('customers', 'sites'), tech PRIMARY KEY (tech_id), svc PRIMARY KEY (svc_id) WITH SYNONYMS ('stops', 'treatments', 'visits'))
  RELATIONSHIPS (svc (acct_id) REFERENCES acct, svc (tech_id) REFERENCES tech)
  FACTS (acct.bait_stations AS bait_stations, svc.mins_on_site AS mins_on_site, svc.billed AS billed COMMENT = 'Dollars; callbacks are free')
  DIMENSIONS (acct.acct_name AS acct_name, acct.segment AS segment, acct.plan AS plan COMMENT = 'Monthly, Quarterly or On call', acct.autopay AS autopay, tech.tech_name AS tech_name, tech.license_expires AS license_expires, svc.svc_date AS svc_date, svc.pest AS pest COMMENT = 'Cockroaches, Rodents, Ants, Termites, Bed bugs, Wasps', svc.activity AS activity COMMENT = 'Infestation found: None, Light, Moderate, Heavy', svc.callback AS callback WITH SYNONYMS ('re-treat') COMMENT = 'A return under warranty', svc.paid AS paid)
  METRICS (svc.revenue AS SUM(billed), svc.stops AS COUNT(*), svc.callback_rate AS 100 * COUNT_IF(callback) / COUNT(*));
CREATE VIEW v AS SELECT * FROM svc JOIN acct USING (acct_id) JOIN tech USING (tech_id);
CREATE TABLE field_guide (name VARCHAR, text VARCHAR);
INSERT INTO field_guide VALUES
  ('Bed bug prep', 'Tenants dry all bedding on high for 40 minutes. Furniture stays in the room.'),
  ('Heat treatment', 'Hold the room at 130 degrees for three hours. Remove aerosols and candles first.'),
  ('Roach gel', 'Place pea-sized dots in cracks. Never spray over bait, because it repels the roaches.'),
  ('Rodent stations', 'Set outside stations 50 feet apart. Anchor and lock every one.'),
  ('Termite bond', 'The termite warranty lasts five years. It needs a yearly inspection.'),
  ('Daycares', 'Give parents 72 hours of notice. Treat only when no children are present.'),
  ('Honey bees', 'We do not kill honey bees. Refer swarms to the county beekeepers.'),
  ('Chemical spills', 'Cover the spill with clay absorbent. Bag it and call the branch manager.'),
  ('Callbacks', 'We return free within 45 days of a treatment. The original technician goes back.'),
  ('Site note: Harbor Apartments', 'The boiler room key is with Mr Pruitt. A dog runs loose in the courtyard.');
CREATE CORTEX SEARCH SERVICE guide_search ON text ATTRIBUTES name WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM field_guide;
CREATE FUNCTION tank_mix(gallons FLOAT, oz_per_gallon FLOAT) RETURNS OBJECT AS $$ OBJECT_CONSTRUCT('concentrate_oz', ROUND(gallons * oz_per_gallon, 2)) $$;
CREATE TABLE dispatches (account VARCHAR, pest VARCHAR);
CREATE PROCEDURE book_callback(account VARCHAR, pest VARCHAR) RETURNS VARCHAR LANGUAGE SQL AS $$ BEGIN INSERT INTO dispatches VALUES (:account, :pest); RETURN account || ' is on the Thursday route for ' || pest; END $$;
