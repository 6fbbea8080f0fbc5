-- A hair and beauty salon: bookings, tips and the retail shelf.
CREATE TABLE team AS SELECT n AS stylist_id, SPLIT_PART('Jade|Marco|Priya|Tash|Remy|Lola', '|', n) AS stylist FROM numbers WHERE n <= 6;
CREATE TABLE guests AS SELECT n AS guest_id, person(n) AS guest, pick(n, 1, 'Instagram|Instagram|Friend|Walk-in|Google') AS found_us, draw(n, 2, 5) = 0 AS vip FROM numbers WHERE n <= 140;
CREATE TABLE menu AS SELECT n AS service_id, SPLIT_PART('Cut and finish|Blowout|Balayage|Root touch-up|Keratin|Gel manicure|Brow shape|Perm', '|', n) AS service, SPLIT_PART('Hair|Hair|Color|Color|Hair|Beauty|Beauty|Hair', '|', n) AS category, SPLIT_PART('68|45|210|85|260|42|22|120', '|', n)::INT AS price, SPLIT_PART('60|40|180|75|150|45|15|120', '|', n)::INT AS minutes FROM numbers WHERE n <= 8;
CREATE TABLE bookings AS SELECT n AS booking_id, 1 + draw(n, 3, 136) AS guest_id, 1 + draw(n, 4, 6) AS stylist_id, service_id, DATEADD(day, draw(n, 6, 590), '2024-01-01'::DATE) AS booked_for, IFF(booked_for >= '2025-07-15', 'upcoming', pick(n, 7, 'done|done|done|done|done|done|done|done|no-show|cancelled')) AS status, IFF(status = 'done', price, 0) AS paid, IFF(status = 'done', ROUND(price * draw(n, 8, 26) / 100), 0) AS tip, status = 'done' AND draw(n, 9, 2) = 0 AS rebooked FROM numbers JOIN menu ON service_id = 1 + draw(n, 5, 7);
CREATE TABLE retail AS SELECT n AS sale_id, 1 + draw(n, 10, 6) AS stylist_id, DATEADD(day, draw(n, 11, 561), '2024-01-01'::DATE) AS sold_on, pick(n, 12, 'Purple shampoo|Argan oil|Heat spray|Curl cream') AS product, 1 + draw(n, 13, 3) AS units, units * pick(n, 12, '26|38|19|24')::INT AS amount FROM numbers WHERE n <= 350;
CREATE SEMANTIC VIEW salon_book TABLES (team PRIMARY KEY (stylist_id), guests PRIMARY KEY (guest_id) WITH SYNONYMS ('clients'), menu PRIMARY KEY (service_id), bookings PRIMARY KEY (booking_id) WITH SYNONYMS ('appointments'), retail PRIMARY KEY (sale_id) COMMENT = 'Take-home products')
  RELATIONSHIPS (bookings (guest_id) REFERENCES guests, bookings (stylist_id) REFERENCES team, bookings (service_id) REFERENCES menu, retail (stylist_id) REFERENCES team)
  FACTS (menu.price AS price, menu.minutes AS minutes, bookings.paid AS paid COMMENT = 'Before tip', bookings.tip AS tip, retail.units AS units, retail.amount AS amount)
  DIMENSIONS (team.stylist AS stylist, guests.guest AS guest, guests.found_us AS found_us, guests.vip AS vip, menu.service AS service, menu.category AS category COMMENT = 'Hair, Color or Beauty', bookings.booked_for AS booked_for, bookings.status AS status COMMENT = 'done, no-show, cancelled, upcoming', bookings.rebooked AS rebooked COMMENT = 'Booked again before leaving', retail.sold_on AS sold_on, retail.product AS product)
  METRICS (bookings.service_sales AS SUM(paid), bookings.average_ticket AS AVG(IFF(status = 'done', paid, NULL)), bookings.rebook_rate AS 100 * COUNT_IF(rebooked) / NULLIF(COUNT_IF(status = 'done'), 0), retail.retail_sales AS SUM(amount));
CREATE VIEW bk AS SELECT * FROM bookings JOIN guests USING (guest_id) JOIN team USING (stylist_id) JOIN menu USING (service_id);
CREATE TABLE binder (tab VARCHAR, words VARCHAR);
INSERT INTO binder VALUES
  ('Patch tests', 'New color guests need a patch test 48 hours ahead. Repeat it after a new tattoo.'),
  ('Keratin aftercare', 'Keep hair dry for three days. Use sulfate-free shampoo afterward.'),
  ('No-shows', 'A no-show is charged half the service price. VIPs get one pass a year.'),
  ('Redos', 'We adjust any cut or color free within 10 days. We do not refund services.'),
  ('Running late', 'We hold the chair for 15 minutes. After that we may skip the blow-dry.'),
  ('Commission', 'Stylists earn 12 percent on retail. Tips are paid out every Friday.'),
  ('Refer a friend', 'Both guests get $20 off. The friend must be new to us.'),
  ('Color card: Ines Vega', 'Roots are 6N with 20 volume for 35 minutes. She hates any hint of red.'),
  ('Review from Hugo Usman', 'The cut was great, but the music was so loud that I could not chat. I also waited ages to pay.'),
  ('Cleaning tools', 'Soak combs for ten minutes between guests. Nail files are single use.');
CREATE CORTEX SEARCH SERVICE binder_search ON words ATTRIBUTES tab WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM binder;
CREATE FUNCTION gift_card_balance(code VARCHAR) RETURNS VARCHAR AS $$ code || IFF(code LIKE '%5', ' has expired', ' has 65 dollars left') $$;
CREATE TABLE waitlist (guest VARCHAR, stylist VARCHAR);
CREATE PROCEDURE add_to_waitlist(guest VARCHAR, stylist VARCHAR) RETURNS VARCHAR LANGUAGE SQL AS $$ BEGIN INSERT INTO waitlist VALUES (:guest, :stylist); RETURN guest || ' is third in line for ' || stylist; END $$;
