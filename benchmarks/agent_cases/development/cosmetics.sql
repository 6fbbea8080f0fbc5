-- A beauty brand's products, counter sales, members and wear trials.
CREATE TABLE products AS SELECT * FROM VALUES (1, 'Dew Serum', 'Skincare', 48, TRUE, '2022-03-01'::DATE), (2, 'Cloud Cream', 'Skincare', 39, FALSE, '2021-09-15'::DATE), (3, 'Velvet Lipstick', 'Makeup', 24, FALSE, '2020-02-10'::DATE), (4, 'Skyline Mascara', 'Makeup', 22, TRUE, '2023-05-20'::DATE), (5, 'Second Skin Foundation', 'Makeup', 36, TRUE, '2023-10-02'::DATE), (6, 'Fig Noir', 'Fragrance', 92, TRUE, '2022-11-11'::DATE), (7, 'Salt Bloom', 'Fragrance', 78, FALSE, '2023-06-01'::DATE), (8, 'Sun Veil', 'Skincare', 31, TRUE, '2025-07-10'::DATE) AS v (product_id, product_name, product_line, rrp, is_vegan, launched);
CREATE TABLE doors AS SELECT * FROM VALUES (1, 'Regent Arcade', 'Boutique', 'South'), (2, 'Halloways', 'Department store', 'North'), (3, 'Terminal Two', 'Travel retail', 'South'), (4, 'Mill Quarter', 'Boutique', 'North'), (5, 'Pembrook', 'Department store', 'West') AS v (door_id, door_name, door_format, region);
CREATE TABLE members AS SELECT n AS member_id, person(n) AS member_name, pick(n, 1, 'Dry|Oily|Combination|Sensitive') AS skin_type, pick(n, 2, 'Blush|Blush|Rose|Ruby') AS tier FROM numbers WHERE n <= 135;
CREATE TABLE sales AS SELECT n AS sale_id, product_id, 1 + draw(n, 4, 5) AS door_id, 1 + draw(n, 5, 130) AS member_id, DATEADD(day, draw(n, 6, 561), '2024-01-01'::DATE) AS sold_on, 1 + draw(n, 7, 3) AS units, (1 + draw(n, 7, 3)) * rrp * IFF(draw(n, 8, 4) = 0, 0.8, 1) AS net_sales, draw(n, 8, 4) = 0 AS on_promo, draw(n, 9, 3) = 0 AS after_makeover FROM numbers JOIN products ON product_id = 1 + draw(n, 3, 7);
CREATE TABLE trials AS SELECT n AS trial_id, 1 + draw(n, 10, 8) AS product_id, DATEADD(day, draw(n, 11, 561), '2024-01-01'::DATE) AS trial_date, 3 + draw(n, 12, 8) AS liking, 3 + draw(n, 13, 110) / 10 AS wear_hours, draw(n, 14, 13) = 0 AS had_irritation FROM numbers WHERE n <= 420;

CREATE SEMANTIC VIEW beauty
  TABLES (products PRIMARY KEY (product_id),
    doors PRIMARY KEY (door_id) WITH SYNONYMS ('stores', 'counters'),
    members PRIMARY KEY (member_id) WITH SYNONYMS ('customers') COMMENT = 'Beauty club members',
    sales PRIMARY KEY (sale_id) WITH SYNONYMS ('transactions'),
    trials PRIMARY KEY (trial_id) WITH SYNONYMS ('panel tests') COMMENT = 'One panellist trying one product')
  RELATIONSHIPS (sales (product_id) REFERENCES products, sales (door_id) REFERENCES doors, sales (member_id) REFERENCES members,
    trials (product_id) REFERENCES products)
  FACTS (products.rrp AS rrp WITH SYNONYMS ('retail price'),
    sales.units AS units, sales.net_sales AS net_sales WITH SYNONYMS ('sell-out', 'revenue'),
    trials.liking AS liking COMMENT = 'Score out of 10', trials.wear_hours AS wear_hours)
  DIMENSIONS (products.product_name AS product_name, products.product_line AS product_line WITH SYNONYMS ('category') COMMENT = 'Skincare, Makeup (colour) or Fragrance (perfume)', products.is_vegan AS is_vegan, products.launched AS launched,
    doors.door_name AS door_name, doors.door_format AS door_format, doors.region AS region,
    members.member_name AS member_name, members.skin_type AS skin_type, members.tier AS tier,
    sales.sold_on AS sold_on, sales.on_promo AS on_promo WITH SYNONYMS ('discounted'), sales.after_makeover AS after_makeover COMMENT = 'Bought after a free makeover',
    trials.trial_date AS trial_date, trials.had_irritation AS had_irritation)
  METRICS (sales.atv AS AVG(net_sales) WITH SYNONYMS ('average transaction value'), sales.upt AS AVG(units) WITH SYNONYMS ('units per transaction'),
    trials.irritation_rate AS 100 * COUNT_IF(had_irritation) / COUNT(*));
CREATE VIEW s AS SELECT * FROM sales JOIN products USING (product_id) JOIN doors USING (door_id) JOIN members USING (member_id);
CREATE VIEW t AS SELECT * FROM trials JOIN products USING (product_id);

CREATE TABLE dossiers (dossier VARCHAR, details VARCHAR);
INSERT INTO dossiers VALUES
  ('Dew Serum', 'Dew Serum is built on niacinamide. Press three drops into damp skin.'),
  ('Cloud Cream', 'Cloud Cream contains beeswax and almond oil. It is unsuitable for nut allergies.'),
  ('Fig Noir', 'Fig Noir opens with green fig and dries down to cedar.'),
  ('Skyline Mascara', 'Replace Skyline Mascara three months after opening. It lifts off with warm water.'),
  ('Foundation matching', 'Swatch Second Skin along the jawline and check in daylight. There are 32 shades.'),
  ('Tester hygiene', 'Use disposable wands and wipe lipstick testers with alcohol after each client.');
CREATE CORTEX SEARCH SERVICE dossiers_search ON details ATTRIBUTES dossier WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM dossiers;

CREATE TABLE reviews (headline VARCHAR, review VARCHAR);
INSERT INTO reviews VALUES
  ('Leaky dropper', 'I adore Dew Serum but the dropper leaks in my bag.'),
  ('Wedding proof', 'Velvet Lipstick lasted through my whole wedding. The shade Mulberry is perfect.'),
  ('Turns orange', 'Second Skin Foundation looked right at first and turned orange by lunch.'),
  ('Gone in an hour', 'Salt Bloom smells like the seaside but fades within an hour.'),
  ('Kind advisor', 'Yasmin at Halloways spent ages with my nervous daughter and sold nothing hard.'),
  ('Panda eyes', 'Skyline Mascara smudged in the rain. Please make a waterproof one.');
CREATE CORTEX SEARCH SERVICE reviews_search ON review ATTRIBUTES headline WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM reviews;
CREATE FUNCTION staff_price(retail_price FLOAT) RETURNS VARCHAR AS $$ 'Staff pay ' || (retail_price * 0.6)::NUMBER(8, 2) $$;
CREATE TABLE sample_orders (member_name VARCHAR);
CREATE PROCEDURE send_samples(member_name VARCHAR) RETURNS VARCHAR LANGUAGE SQL AS $$
BEGIN
  INSERT INTO bench.public.sample_orders VALUES (:member_name);
  RETURN 'Sample kit on its way to ' || member_name;
END $$;
