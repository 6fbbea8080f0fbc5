-- A removals firm: moves between towns, the crews that do them and damage claims.
CREATE TABLE towns AS SELECT * FROM VALUES (1, 'Ashby'), (2, 'Brookfield'), (3, 'Carlow'), (4, 'Dunmore'), (5, 'Eastwick'), (6, 'Fairhaven') AS v (town_id, town);
CREATE TABLE crews AS SELECT n AS crew_id, SPLIT_PART('Red|Blue|Green|Amber|Silver', '|', n) AS crew_name, person(40 + n) AS foreman FROM numbers WHERE n <= 5;
CREATE TABLE moves AS SELECT n AS move_id, 'MV' || (2000 + n) AS job_ref, person(draw(n, 1, 143)) AS customer, 1 + draw(n, 2, 6) AS from_town_id, 1 + draw(n, 3, 6) AS to_town_id, 1 + draw(n, 4, 5) AS crew_id, DATEADD(day, draw(n, 5, 600), '2024-01-01'::DATE) AS move_date,
  IFF(draw(n, 5, 600) > 561, 'Booked', pick(n, 6, 'Done|Done|Done|Done|Done|Done|Cancelled')) AS status, pick(n, 7, 'House|House|Flat|Office|Piano') AS move_type, 100 + draw(n, 8, 1500) AS cubic_feet, 250 + draw(n, 8, 1500) + draw(n, 9, 600) AS price, draw(n, 10, 3) = 0 AS packing_service FROM numbers WHERE n <= 700;
CREATE TABLE claims AS SELECT move_id AS claim_id, move_id, pick(move_id, 11, 'Mirror|Sofa|Television|Wardrobe|Crockery') AS item, 30 + draw(move_id, 12, 800) AS amount, draw(move_id, 13, 5) > 0 AS settled FROM moves WHERE status = 'Done' AND draw(move_id, 14, 10) = 0;
CREATE SEMANTIC VIEW removals
  TABLES (moves PRIMARY KEY (move_id) WITH SYNONYMS ('jobs'), origin AS towns PRIMARY KEY (town_id) COMMENT = 'Where we load', destination AS towns PRIMARY KEY (town_id) COMMENT = 'Where we unload', crews PRIMARY KEY (crew_id) WITH SYNONYMS ('teams'), claims PRIMARY KEY (claim_id) WITH SYNONYMS ('breakages', 'damage'))
  RELATIONSHIPS (moves (from_town_id) REFERENCES origin, moves (to_town_id) REFERENCES destination, moves (crew_id) REFERENCES crews, claims (move_id) REFERENCES moves)
  FACTS (moves.cubic_feet AS cubic_feet WITH SYNONYMS ('volume', 'cube'), moves.price AS price COMMENT = 'Agreed price in pounds', claims.amount AS amount COMMENT = 'Pounds claimed')
  DIMENSIONS (origin.from_town AS town, destination.to_town AS town, crews.crew_name AS crew_name, crews.foreman AS foreman, moves.job_ref AS job_ref, moves.customer AS customer, moves.move_date AS move_date, moves.status AS status COMMENT = 'Done, Cancelled, or Booked when still to come', moves.move_type AS move_type COMMENT = 'House, Flat, Office or Piano', moves.packing_service AS packing_service COMMENT = 'We pack for the customer', claims.item AS item, claims.settled AS settled)
  METRICS (moves.takings AS SUM(IFF(status = 'Done', price, 0)) WITH SYNONYMS ('revenue', 'turnover'), moves.moves_done AS COUNT_IF(status = 'Done'), moves.cancellation_rate AS 100 * COUNT_IF(status = 'Cancelled') / COUNT(*));
CREATE VIEW jobs AS SELECT m.*, a.town AS from_town, b.town AS to_town, c.crew_name, c.foreman FROM moves m JOIN towns a ON a.town_id = m.from_town_id JOIN towns b ON b.town_id = m.to_town_id JOIN crews c ON c.crew_id = m.crew_id;
CREATE TABLE terms (title VARCHAR, wording VARCHAR);
INSERT INTO terms VALUES
  ('Deposits', 'A deposit of 20 percent holds the date. The balance is due the day before the move.'),
  ('Cancelling', 'Cancelling is free until a week ahead. Later than that we keep the deposit.'),
  ('What we will not carry', 'We do not carry gas bottles, paint or live animals. Mowers must be drained of fuel.'),
  ('Reporting damage', 'Damage must be reported within 7 days. Send photographs and keep the item.'),
  ('Liability', 'Our cover stops at £25,000 a load. Boxes packed by the owner are not covered for breakage.'),
  ('Waiting for keys', 'Waiting is free until 2 pm. After that it costs £45 an hour.'),
  ('Pianos', 'An upright needs three porters and a skate. A grand must be surveyed first.'),
  ('Fridges and freezers', 'Defrost the freezer the night before. Let it stand for 4 hours before switching it on again.'),
  ('Parking', 'The customer arranges any bay suspension with the council. Our lorry needs 15 metres of kerb.'),
  ('Box collection', 'We collect empty boxes free for six weeks. Please flatten them.');
CREATE CORTEX SEARCH SERVICE terms_search ON wording ATTRIBUTES title WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM terms;
CREATE FUNCTION estimate_move(cubic_feet FLOAT, miles FLOAT) RETURNS OBJECT AS $$ OBJECT_CONSTRUCT('estimate_gbp', ROUND(150 + cubic_feet * 0.6 + miles * 2)) $$;
CREATE FUNCTION van_location(crew VARCHAR) RETURNS VARCHAR AS $$ crew || IFF(crew ILIKE '%red%', ': on the ring road, 25 minutes away', ': parked at the depot') $$;
