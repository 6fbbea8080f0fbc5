-- A vending operator's machines, sales, refill visits and faults.
CREATE TABLE mach AS SELECT 'VM' || (100 + n) AS mach_id, pick(n, 1, 'Hospital|College|Office|Station|Gym') AS venue, pick(n, 2, 'East|West|Downtown') AS route, draw(n, 3, 4) > 0 AS has_card_rdr, DATEADD(day, -draw(n, 4, 1800), '2023-12-01'::DATE) AS inst_dt FROM numbers WHERE n <= 40;
CREATE TABLE item AS SELECT * FROM VALUES (1, 'Cola', 'Drinks', 2.25, 0.8), (2, 'Spring Water', 'Drinks', 1.5, 0.3), (3, 'Pretzels', 'Snacks', 1.75, 0.6), (4, 'Trail Mix', 'Snacks', 2.75, 1.3), (5, 'Fudge Bar', 'Candy', 1.95, 0.7), (6, 'Mints', 'Candy', 1.1, 0.4), (7, 'Iced Coffee', 'Drinks', 3.5, 1.6), (8, 'Kale Chips', 'Snacks', 3.25, 1.9) AS v (item_id, item_nm, cat, price, cost);
CREATE TABLE vend AS SELECT n AS vend_id, 'VM' || (101 + draw(n, 5, 38)) AS mach_id, item_id, DATEADD(day, draw(n, 7, 561), '2024-01-01'::DATE) AS sale_dt, pick(n, 8, 'Cash|Card|Card|Phone') AS tender, 1 + draw(n, 9, 40) AS qty, (1 + draw(n, 9, 40)) * price AS amt FROM numbers JOIN item ON item_id = 1 + draw(n, 6, 7);
CREATE TABLE refill AS SELECT n AS visit_id, 'VM' || (101 + draw(n, 10, 38)) AS mach_id, pick(n, 11, 'Manny|Rochelle|Teo|Wanda') AS driver, DATEADD(day, draw(n, 12, 561), '2024-01-01'::DATE) AS visit_dt, 30 + draw(n, 13, 200) AS units_loaded, draw(n, 14, 9) AS stales, draw(n, 15, 6) AS empty_slots FROM numbers WHERE n <= 700;
CREATE TABLE fault AS SELECT n AS tkt, 'VM' || (101 + draw(n, 16, 38)) AS mach_id, pick(n, 17, 'Coin jam|Coin jam|Not cooling|Stuck spiral|Vandalism') AS issue, DATEADD(day, draw(n, 18, 561), '2024-01-01'::DATE) AS rpt_dt, draw(n, 19, 9) > 0 AS fixed, 20 + draw(n, 20, 380) AS repair_cost FROM numbers WHERE n <= 190;

CREATE SEMANTIC VIEW vending
  TABLES (mach PRIMARY KEY (mach_id) WITH SYNONYMS ('machines'),
    item PRIMARY KEY (item_id),
    vend PRIMARY KEY (vend_id) WITH SYNONYMS ('sales'),
    refill PRIMARY KEY (visit_id),
    fault PRIMARY KEY (tkt))
  RELATIONSHIPS (vend (mach_id) REFERENCES mach, vend (item_id) REFERENCES item,
    refill (mach_id) REFERENCES mach,
    fault (mach_id) REFERENCES mach)
  FACTS (item.price AS price, item.cost AS cost,
    vend.qty AS qty, vend.amt AS amt COMMENT = 'dollars',
    refill.units_loaded AS units_loaded, refill.stales AS stales COMMENT = 'out-of-date units pulled', refill.empty_slots AS empty_slots,
    fault.repair_cost AS repair_cost)
  DIMENSIONS (mach.mach_id AS mach_id, mach.venue AS venue, mach.route AS route, mach.has_card_rdr AS has_card_rdr, mach.inst_dt AS inst_dt COMMENT = 'installed',
    item.item_nm AS item_nm, item.cat AS cat,
    vend.sale_dt AS sale_dt, vend.tender AS tender,
    refill.driver AS driver, refill.visit_dt AS visit_dt,
    fault.issue AS issue, fault.rpt_dt AS rpt_dt, fault.fixed AS fixed)
  METRICS (vend.takings AS SUM(amt));
CREATE VIEW v AS SELECT * FROM vend JOIN mach USING (mach_id) JOIN item USING (item_id);
CREATE VIEW r AS SELECT * FROM refill JOIN mach USING (mach_id);
CREATE VIEW f AS SELECT * FROM fault JOIN mach USING (mach_id);

CREATE TABLE route_notes (subject VARCHAR, note VARCHAR);
INSERT INTO route_notes VALUES
  ('Coin jams', 'Unplug the changer and clear the chute with the nylon pick. Never use oil.'),
  ('Warm cabinet', 'Brush the condenser and check the door seal. Dump the iced coffee if it reads above 41 degrees.'),
  ('Hospital access', 'Use loading dock C and sign in with security. No carts in the lobby.'),
  ('College access', 'The college issues a day pass at the gatehouse. Halve the fill during summer break.'),
  ('Cash bags', 'Seal one bag per machine and drop it in the van safe. Never count cash on site.'),
  ('Refunds', 'Drivers can refund up to 5 dollars on the spot. Larger claims go to the office.'),
  ('Date codes', 'Pull anything within ten days of its date. Load new stock at the back.'),
  ('Break-ins', 'Photograph the damage and get a police report number before touching the machine.'),
  ('Site commission', 'Venues get 12 percent of takings, paid each quarter.'),
  ('Lost keys', 'Report a lost key at once. Every lock on that route is changed within two days.');
CREATE CORTEX SEARCH SERVICE route_notes_search ON note ATTRIBUTES subject WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM route_notes;
CREATE FUNCTION site_commission(takings FLOAT) RETURNS VARCHAR AS $$ 'Commission due: $' || (takings * 0.12)::NUMBER(10, 2) $$;
CREATE TABLE reboots (mach_id VARCHAR);
CREATE PROCEDURE reboot_machine(mach_id VARCHAR) RETURNS VARCHAR LANGUAGE SQL AS $$
BEGIN
  INSERT INTO bench.public.reboots VALUES (:mach_id);
  RETURN mach_id || ' is restarting';
END $$;
