-- A weaving and dyeing mill with looms, rolls, dye lots and export orders.
CREATE TABLE fabrics AS SELECT * FROM VALUES (1, 'Poplin', 'Cotton', 115), (2, 'Denim', 'Cotton', 390), (3, 'Chambray', 'Linen', 150), (4, 'Gabardine', 'Wool', 260), (5, 'Taffeta', 'Polyester', 75), (6, 'Canvas', 'Cotton', 430), (7, 'Voile', 'Silk', 50) AS v (fabric_id, fabric, fibre, gsm);
CREATE TABLE looms AS SELECT 'LM' || (10 + n) AS loom, pick(n, 1, 'Air jet|Rapier|Projectile') AS loom_type, pick(n, 2, 'North|South') AS shed FROM numbers WHERE n <= 22;
CREATE TABLE rolls AS SELECT 'RL' || (1000 + n) AS roll_no, 'LM' || (11 + draw(n, 3, 20)) AS loom, 1 + draw(n, 4, 6) AS fabric_id, person(draw(n, 5, 12)) AS weaver, DATEADD(day, draw(n, 6, 561), '2024-01-01'::DATE) AS woven_on, 80 + draw(n, 7, 140) AS metres, draw(n, 8, 9) AS warp_breaks, pick(n, 9, 'A|A|A|A|B|C') AS grade FROM numbers WHERE n <= 1300;
CREATE TABLE dye_lots AS SELECT 'DL' || (500 + n) AS lot_no, 1 + draw(n, 10, 6) AS fabric_id, pick(n, 11, 'Navy|Navy|Black|Scarlet|Olive|Ivory') AS shade, DATEADD(day, draw(n, 12, 561), '2024-01-01'::DATE) AS dyed_on, 150 + draw(n, 13, 600) AS kg, 14000 + draw(n, 14, 30000) AS water_litres, draw(n, 15, 7) = 0 AS redyed FROM numbers WHERE n <= 420;
CREATE TABLE orders AS SELECT 'SO' || (8000 + n) AS order_no, 1 + draw(n, 16, 6) AS fabric_id, pick(n, 17, 'Maison Perle|Bluepeg Jeans|Harrow Uniforms|Kite and Co|Sundby Home') AS buyer, pick(n, 18, 'France|Japan|Canada|Sweden') AS ship_to, DATEADD(day, draw(n, 19, 561), '2024-01-01'::DATE) AS ordered_on, 500 + 50 * draw(n, 20, 120) AS order_metres, 2 + draw(n, 21, 900) / 100 AS price, pick(n, 22, 'Shipped|Shipped|Shipped|Pending|Cancelled') AS status FROM numbers WHERE n <= 380;

CREATE SEMANTIC VIEW mill_view
  TABLES (fabrics PRIMARY KEY (fabric_id),
    looms PRIMARY KEY (loom),
    rolls PRIMARY KEY (roll_no),
    dye_lots PRIMARY KEY (lot_no),
    orders PRIMARY KEY (order_no))
  RELATIONSHIPS (rolls (loom) REFERENCES looms, rolls (fabric_id) REFERENCES fabrics,
    dye_lots (fabric_id) REFERENCES fabrics,
    orders (fabric_id) REFERENCES fabrics)
  FACTS (fabrics.gsm AS gsm,
    rolls.metres AS metres, rolls.warp_breaks AS warp_breaks,
    dye_lots.kg AS kg, dye_lots.water_litres AS water_litres,
    orders.order_metres AS order_metres, orders.price AS price COMMENT = 'USD per metre', orders.order_value AS order_metres * price)
  DIMENSIONS (fabrics.fabric AS fabric, fabrics.fibre AS fibre,
    looms.loom AS loom, looms.loom_type AS loom_type, looms.shed AS shed,
    rolls.roll_no AS roll_no, rolls.weaver AS weaver, rolls.woven_on AS woven_on, rolls.grade AS grade COMMENT = 'A is first quality, B seconds, C reject',
    dye_lots.lot_no AS lot_no, dye_lots.shade AS shade, dye_lots.dyed_on AS dyed_on, dye_lots.redyed AS redyed,
    orders.order_no AS order_no, orders.buyer AS buyer, orders.ship_to AS ship_to, orders.ordered_on AS ordered_on, orders.status AS status);
CREATE VIEW w AS SELECT * FROM rolls JOIN looms USING (loom) JOIN fabrics USING (fabric_id);
CREATE VIEW d AS SELECT * FROM dye_lots JOIN fabrics USING (fabric_id);
CREATE VIEW o AS SELECT *, order_metres * price AS val FROM orders JOIN fabrics USING (fabric_id);

CREATE TABLE pages (topic VARCHAR, content VARCHAR);
INSERT INTO pages VALUES
  ('Shed humidity', 'Keep the cotton shed at 70 percent humidity. Dry air makes the warp brittle and breaks rise.'),
  ('Roll inspection', 'Rolls are checked by the four-point system. More than 28 points per hundred square metres drops the grade.'),
  ('Shade approval', 'The buyer signs a lab dip before bulk dyeing. Match it under daylight lamps.'),
  ('Redyeing', 'A lot may be redyed only once. If still off shade it is overdyed black.'),
  ('Minimum order', 'The minimum is 500 metres per colour. Sample lengths carry a surcharge.'),
  ('Effluent', 'Dye water is cooled and neutralised in the balancing tank. Never drain it to the storm channel.'),
  ('Bluepeg complaint', 'Bluepeg Jeans reported indigo rubbing off on light upholstery. We added an extra rinse and gave a credit.'),
  ('Maison Perle complaint', 'Maison Perle found oil spots along the selvedge of their poplin. A leaking bearing was replaced.'),
  ('Wool storage', 'Store wool off the floor in sealed wrap. Change the moth traps every month.'),
  ('Hearing', 'Ear defenders are compulsory beyond the blue line. Weavers have a hearing test each year.');
CREATE CORTEX SEARCH SERVICE pages_search ON content ATTRIBUTES topic WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM pages;
CREATE FUNCTION cloth_weight(length_m FLOAT, gsm FLOAT) RETURNS VARCHAR AS $$ ROUND(length_m * 1.5 * gsm / 1000)::INT || ' kg' $$;
CREATE TABLE fitter_calls (loom VARCHAR);
CREATE PROCEDURE call_fitter(loom VARCHAR) RETURNS VARCHAR LANGUAGE SQL AS $$
BEGIN
  INSERT INTO bench.public.fitter_calls VALUES (:loom);
  RETURN 'Fitter dispatched to ' || loom;
END $$;
