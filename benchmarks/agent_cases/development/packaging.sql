-- A corrugated box plant: customer orders, machine runs and quality procedures.
CREATE TABLE d_customer AS SELECT n AS cust_id, SPLIT_PART('Bramble Foods|Corvid Tools|Delta Dairy|Evergreen Pharma|Foxglove Beauty|Granite Brewing|Helix Parts|Ibis Toys|Juniper Tea', '|', n) AS cust_name, SPLIT_PART('Food & drink|Industrial|Food & drink|Health|Health|Food & drink|Industrial|Consumer|Food & drink', '|', n) AS sector FROM numbers WHERE n <= 9;
CREATE TABLE f_order AS SELECT n AS order_id, 'SO' || (50000 + n) AS so_number, 1 + draw(n, 1, 8) AS cust_id, DATEADD(day, draw(n, 2, 561), '2024-01-01'::DATE) AS order_dt, DATEADD(day, 14, order_dt) AS due_dt, IFF(order_dt > '2025-06-30', NULL, DATEADD(day, 6 + draw(n, 3, 11), order_dt)) AS ship_dt, ship_dt > due_dt AS late_flg, IFF(ship_dt IS NULL, 'Open', 'Shipped') AS order_status, pick(n, 4, 'RSC|RSC|Die-cut|Tray|Mailer') AS box_style, pick(n, 5, 'B|C|E|BC') AS flute, 500 * (1 + draw(n, 6, 30)) AS qty, ROUND(qty * (40 + draw(n, 7, 70)) / 100) AS net_value FROM numbers WHERE n <= 650 AND (draw(n, 2, 561) < 540 OR draw(n, 2, 561) > 546);
CREATE TABLE f_run AS SELECT n AS run_id, DATEADD(day, draw(n, 8, 561), '2024-01-01'::DATE) AS run_dt, pick(n, 9, 'Corrugator|Flexo 1|Flexo 2|Rotary Cutter|Gluer') AS machine, pick(n, 10, 'Days|Days|Afternoons|Nights') AS shift, 4000 + draw(n, 11, 20000) AS sheets_fed, 50 + draw(n, 12, 1100) AS sheets_scrapped, 8 + draw(n, 13, 55) AS setup_min FROM numbers WHERE n <= 1300;
CREATE SEMANTIC VIEW plant
  TABLES (customer AS d_customer PRIMARY KEY (cust_id) WITH SYNONYMS ('accounts'), orders AS f_order PRIMARY KEY (order_id), runs AS f_run PRIMARY KEY (run_id) COMMENT = 'One production run on one machine')
  RELATIONSHIPS (orders (cust_id) REFERENCES customer)
  FACTS (orders.qty AS qty COMMENT = 'Boxes ordered', orders.net_value AS net_value COMMENT = 'Euros', runs.sheets_fed AS sheets_fed, runs.sheets_scrapped AS sheets_scrapped WITH SYNONYMS ('waste', 'spoilage'), runs.setup_min AS setup_min WITH SYNONYMS ('make-ready', 'changeover'))
  DIMENSIONS (customer.cust_name AS cust_name, customer.sector AS sector, orders.so_number AS so_number, orders.order_dt AS order_dt COMMENT = 'Order received', orders.due_dt AS due_dt COMMENT = 'Promised', orders.ship_dt AS ship_dt COMMENT = 'Empty while open', orders.late_flg AS late_flg COMMENT = 'Shipped after the promised date', orders.order_status AS order_status COMMENT = 'Open or Shipped', orders.box_style AS box_style COMMENT = 'RSC (regular slotted case), Die-cut, Tray, Mailer', orders.flute AS flute COMMENT = 'B, C and E are single wall; BC is double wall', runs.run_dt AS run_dt, runs.machine AS machine, runs.shift AS shift COMMENT = 'Days, Afternoons, Nights')
  METRICS (orders.order_intake AS SUM(net_value) WITH SYNONYMS ('sales', 'bookings'), orders.on_time_pct AS 100 * COUNT_IF(NOT late_flg) / COUNT(ship_dt) WITH SYNONYMS ('OTD'), orders.price_per_thousand AS 1000 * SUM(net_value) / SUM(qty), runs.waste_pct AS 100 * SUM(sheets_scrapped) / SUM(sheets_fed));
CREATE VIEW so AS SELECT * FROM f_order JOIN d_customer USING (cust_id);
CREATE TABLE qms (doc_title VARCHAR, doc_body VARCHAR);
INSERT INTO qms VALUES
  ('Warp', 'Warp comes from a moisture imbalance between liners. Adjust the preheater wrap before slowing down.'),
  ('Minimum order', 'The minimum order is 500 boxes. We may deliver 8 percent over or under.'),
  ('Artwork', 'Supply artwork as vector PDF with 3 mm bleed. We print up to four colours.'),
  ('Tooling', 'The customer pays for cutting dies. We store idle dies for 24 months.'),
  ('Starch', 'Check starch viscosity every two hours. The target is 35 seconds in the cup.'),
  ('Food contact', 'Direct food contact needs virgin kraft liner. Use low-migration inks only.'),
  ('Pallets', 'Stack no higher than 1.8 metres. Use four straps and a top sheet.'),
  ('Complaint: Delta Dairy', 'Trays collapsed in the chiller in May. The cause was missing wet-strength additive.'),
  ('Complaint: Ibis Toys', 'Barcodes would not scan. We found a worn printing plate and replaced it.'),
  ('Clearing jams', 'Lock out the machine before reaching in. Each person fits their own padlock.');
CREATE CORTEX SEARCH SERVICE qms_search ON doc_body ATTRIBUTES doc_title WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM qms;
CREATE FUNCTION blank_size(length_mm INT, width_mm INT, height_mm INT) RETURNS OBJECT AS $$ OBJECT_CONSTRUCT('blank_length_mm', 2 * (length_mm + width_mm) + 35, 'blank_width_mm', width_mm + height_mm) $$;
