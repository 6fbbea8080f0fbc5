-- An online homeware shop in eleven tables, with its help centre.
CREATE TABLE customers AS SELECT n AS customer_id, person(n) AS customer_name, pick(n, 1, 'Netherlands|Netherlands|Belgium|Germany|Denmark') AS country, draw(n, 2, 2) = 0 AS newsletter_opt_in FROM numbers WHERE n <= 143;
CREATE TABLE categories AS SELECT * FROM VALUES (1, 'Kitchen'), (2, 'Bedroom'), (3, 'Lighting') AS v (category_id, category);
CREATE TABLE brands AS SELECT * FROM VALUES (1, 'Huisje'), (2, 'Norrsken'), (3, 'Oakum') AS v (brand_id, brand);
CREATE TABLE products AS SELECT * FROM VALUES (1, 'Cast Iron Pan', 1, 3, 59, 140), (2, 'Linen Duvet', 2, 1, 129, 35), (3, 'Desk Lamp', 3, 2, 45, 0), (4, 'Teapot', 1, 1, 28, 210), (5, 'Wool Throw', 2, 2, 85, 12), (6, 'Paper Lantern', 3, 1, 19, 330), (7, 'Bread Knife', 1, 3, 34, 0), (8, 'Floor Lamp', 3, 2, 149, 60) AS v (product_id, product, category_id, brand_id, list_price, stock_on_hand);
CREATE TABLE carriers AS SELECT * FROM VALUES (1, 'Parcelo'), (2, 'SwiftPost'), (3, 'Bikebox') AS v (carrier_id, carrier);
CREATE TABLE channels AS SELECT * FROM VALUES (1, 'Organic'), (2, 'Paid search'), (3, 'Email'), (4, 'Social') AS v (channel_id, channel);
CREATE TABLE orders AS SELECT 'W' || (20000 + n) AS order_number, 1 + draw(n, 3, 138) AS customer_id, 1 + draw(n, 4, 3) AS carrier_id, 1 + draw(n, 5, 4) AS channel_id, DATEADD(day, draw(n, 6, 561), '2024-01-01'::DATE) AS ordered_at, NULLIF(pick(n, 7, '-|-|-|WELCOME10|SPRING15'), '-') AS coupon, pick(n, 8, 'Mobile|Mobile|Desktop|Tablet') AS device, 1 + draw(n, 9, 7) AS days_to_deliver FROM numbers WHERE n <= 700;
CREATE TABLE order_items AS SELECT n AS item_id, 'W' || (20001 + MOD(n, 700)) AS order_number, product_id, 1 + draw(n, 11, 3) AS quantity, (1 + draw(n, 11, 3)) * list_price AS line_total FROM numbers JOIN products ON product_id = 1 + draw(n, 10, 7) WHERE n <= 1250;
CREATE TABLE refunds AS SELECT n AS refund_id, item_id, pick(n, 12, 'Damaged|Changed mind|Changed mind|Wrong item') AS refund_reason, line_total AS refunded FROM numbers JOIN order_items ON item_id = 11 * n;
CREATE TABLE ratings AS SELECT n AS rating_id, 1 + draw(n, 13, 7) AS product_id, LEAST(5, 1 + draw(n, 14, 7)) AS stars FROM numbers WHERE n <= 400;
CREATE TABLE traffic AS SELECT n AS traffic_id, 1 + MOD(n, 4) AS channel_id, DATEADD(day, FLOOR((n - 1) / 4), '2025-01-01'::DATE) AS visit_date, 80 + draw(n, 15, 400) AS sessions, 5 + draw(n, 16, 60) AS bounces FROM numbers WHERE n <= 780;

CREATE SEMANTIC VIEW shop
  TABLES (customers PRIMARY KEY (customer_id) WITH SYNONYMS ('shoppers'),
    categories PRIMARY KEY (category_id),
    brands PRIMARY KEY (brand_id),
    products PRIMARY KEY (product_id),
    carriers PRIMARY KEY (carrier_id) WITH SYNONYMS ('couriers'),
    channels PRIMARY KEY (channel_id),
    orders PRIMARY KEY (order_number),
    order_items PRIMARY KEY (item_id),
    refunds PRIMARY KEY (refund_id) WITH SYNONYMS ('returns'),
    ratings PRIMARY KEY (rating_id),
    traffic PRIMARY KEY (traffic_id) COMMENT = 'Daily visits per channel')
  RELATIONSHIPS (products (category_id) REFERENCES categories, products (brand_id) REFERENCES brands,
    orders (customer_id) REFERENCES customers, orders (carrier_id) REFERENCES carriers, orders (channel_id) REFERENCES channels,
    order_items (order_number) REFERENCES orders, order_items (product_id) REFERENCES products,
    refunds (item_id) REFERENCES order_items,
    ratings (product_id) REFERENCES products,
    traffic (channel_id) REFERENCES channels)
  FACTS (products.list_price AS list_price, products.stock_on_hand AS stock_on_hand WITH SYNONYMS ('inventory'),
    orders.days_to_deliver AS days_to_deliver,
    order_items.quantity AS quantity, order_items.line_total AS line_total COMMENT = 'Euros, before refunds',
    refunds.refunded AS refunded,
    ratings.stars AS stars COMMENT = '1 to 5',
    traffic.sessions AS sessions WITH SYNONYMS ('visits'), traffic.bounces AS bounces)
  DIMENSIONS (customers.customer_name AS customer_name, customers.country AS country, customers.newsletter_opt_in AS newsletter_opt_in,
    categories.category AS category,
    brands.brand AS brand,
    products.product AS product,
    carriers.carrier AS carrier,
    channels.channel AS channel WITH SYNONYMS ('traffic source'),
    orders.order_number AS order_number, orders.ordered_at AS ordered_at, orders.coupon AS coupon WITH SYNONYMS ('promo code') COMMENT = 'Null when none was used', orders.device AS device,
    refunds.refund_reason AS refund_reason,
    traffic.visit_date AS visit_date)
  METRICS (orders.order_count AS COUNT(*),
    order_items.revenue AS SUM(line_total) WITH SYNONYMS ('sales', 'GMV'), order_items.aov AS SUM(line_total) / COUNT(DISTINCT order_number) WITH SYNONYMS ('average order value', 'basket size'),
    traffic.bounce_rate AS 100 * SUM(bounces) / SUM(sessions));
CREATE VIEW o AS SELECT * FROM orders JOIN customers USING (customer_id) JOIN carriers USING (carrier_id) JOIN channels USING (channel_id);
CREATE VIEW p AS SELECT * FROM products JOIN categories USING (category_id) JOIN brands USING (brand_id);
CREATE VIEW li AS SELECT * FROM order_items JOIN o USING (order_number) JOIN p USING (product_id);
CREATE VIEW tr AS SELECT * FROM traffic JOIN channels USING (channel_id);
CREATE VIEW rf AS SELECT * FROM refunds JOIN li USING (item_id);

CREATE TABLE articles (title VARCHAR, article VARCHAR);
INSERT INTO articles VALUES
  ('Returning an item', 'Send anything back within 60 days. Bedding must be unwashed.'),
  ('Shipping costs', 'Shipping is free above 75 euros. We do not ship outside the EU.'),
  ('Damaged on arrival', 'Send us a photo of the item and box. There is no need to return broken glass.'),
  ('Caring for cast iron', 'Dry the pan at once and rub in flaxseed oil. Keep it out of the dishwasher.'),
  ('Washing linen', 'Wash the duvet at 40 degrees and dry it on a line.'),
  ('Bulbs', 'Our lamps take an E27 bulb, sold separately.'),
  ('Promo codes', 'Use one code per order. Codes do not work on gift cards.'),
  ('Missing parcels', 'We open a trace after five working days without a scan.'),
  ('Changing an address', 'An address can be changed until the label is printed, usually at 14:00.'),
  ('Gift wrap', 'Gift wrap costs 3 euros and includes a handwritten card.');
CREATE CORTEX SEARCH SERVICE articles_search ON article ATTRIBUTES title WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM articles;
CREATE FUNCTION shipping_quote(weight_kg FLOAT) RETURNS VARCHAR AS $$ 'Shipping is EUR ' || (4 + 1.5 * weight_kg)::NUMBER(8, 2) $$;
CREATE TABLE invoice_resends (order_number VARCHAR);
CREATE PROCEDURE resend_invoice(order_number VARCHAR) RETURNS VARCHAR LANGUAGE SQL AS $$
BEGIN
  INSERT INTO bench.public.invoice_resends VALUES (:order_number);
  RETURN 'Invoice for ' || order_number || ' was resent';
END $$;
