-- A toy company's range, wholesale sales, safety tests and returns.
CREATE TABLE toy AS SELECT * FROM VALUES ('T01', 'Wobble Whale', 'Bath', 1, 2.1, 5.5, FALSE), ('T02', 'Rocket Racer', 'Vehicles', 5, 7.4, 16, TRUE), ('T03', 'Dozy Bear', 'Plush', 0, 4.2, 11, FALSE), ('T04', 'Castle Quest', 'Games', 8, 6.3, 15, FALSE), ('T05', 'Chatter Parrot', 'Plush', 3, 8.8, 19, TRUE), ('T06', 'Digger Dan', 'Vehicles', 3, 5.1, 12, FALSE), ('T07', 'Squirty Squid', 'Bath', 1, 1.4, 4, FALSE), ('T08', 'Memory Meadow', 'Games', 4, 2.9, 8, FALSE), ('T09', 'Moon Buggy', 'Vehicles', 6, 11.5, 27, TRUE) AS v (sku, toy_name, toy_range, min_age, unit_cost, trade_price, needs_batteries);
CREATE TABLE stockist AS SELECT * FROM VALUES (1, 'Playbarn', 'Chain', 'UK'), (2, 'Little Acorns', 'Independent', 'Ireland'), (3, 'Clickatoy', 'Online', 'UK'), (4, 'Spielkiste', 'Chain', 'Germany'), (5, 'Hop Scotch', 'Independent', 'UK'), (6, 'Jouetville', 'Online', 'France') AS v (stockist_id, stockist_name, store_kind, country);
CREATE TABLE sale AS SELECT n AS line_id, sku, 1 + draw(n, 2, 6) AS stockist_id, DATEADD(day, draw(n, 3, 561), '2024-01-01'::DATE) AS invoiced, 6 * (1 + draw(n, 4, 60)) AS units, 6 * (1 + draw(n, 4, 60)) * trade_price AS net_sales, 6 * (1 + draw(n, 4, 60)) * unit_cost AS cogs FROM numbers JOIN toy ON sku = 'T0' || (1 + draw(n, 1, 8)) WHERE n <= 1200;
CREATE TABLE lab_test AS SELECT 'B' || (200 + n) AS batch, 'T0' || (1 + draw(n, 5, 9)) AS sku, pick(n, 6, 'Drop|Small parts|Flammability|Lead') AS test_kind, pick(n, 7, 'Ningbo|Haiphong|Telford') AS factory, DATEADD(day, draw(n, 8, 561), '2024-01-01'::DATE) AS tested, draw(n, 9, 8) > 0 AS passed FROM numbers WHERE n <= 320;
CREATE TABLE toy_return AS SELECT n AS return_id, 'T0' || (1 + draw(n, 10, 8)) AS sku, DATEADD(day, draw(n, 11, 561), '2024-01-01'::DATE) AS received, pick(n, 12, 'Broken|Broken|Missing piece|Crushed box|Unwanted') AS reason, 1 + draw(n, 13, 14) AS returned_units FROM numbers WHERE n <= 350;

CREATE SEMANTIC VIEW toys
  TABLES (toy PRIMARY KEY (sku) WITH SYNONYMS ('products'),
    stockist PRIMARY KEY (stockist_id) WITH SYNONYMS ('retailers', 'shops'),
    sale PRIMARY KEY (line_id) COMMENT = 'Invoice lines',
    lab_test PRIMARY KEY (batch) COMMENT = 'One safety test per batch',
    toy_return PRIMARY KEY (return_id))
  RELATIONSHIPS (sale (sku) REFERENCES toy, sale (stockist_id) REFERENCES stockist,
    lab_test (sku) REFERENCES toy,
    toy_return (sku) REFERENCES toy)
  FACTS (toy.unit_cost AS unit_cost, toy.trade_price AS trade_price WITH SYNONYMS ('wholesale price'), toy.min_age AS min_age COMMENT = 'Youngest suitable age in years',
    sale.units AS units, sale.net_sales AS net_sales WITH SYNONYMS ('revenue') COMMENT = 'GBP', sale.cogs AS cogs,
    toy_return.returned_units AS returned_units)
  DIMENSIONS (toy.sku AS sku, toy.toy_name AS toy_name, toy.toy_range AS toy_range WITH SYNONYMS ('category'), toy.needs_batteries AS needs_batteries,
    stockist.stockist_name AS stockist_name, stockist.store_kind AS store_kind, stockist.country AS country,
    sale.invoiced AS invoiced,
    lab_test.batch AS batch, lab_test.test_kind AS test_kind, lab_test.factory AS factory, lab_test.tested AS tested, lab_test.passed AS passed,
    toy_return.received AS received, toy_return.reason AS reason)
  METRICS (sale.gross_profit AS SUM(net_sales - cogs), sale.margin_pct AS 100 * SUM(net_sales - cogs) / SUM(net_sales),
    lab_test.pass_rate AS 100 * COUNT_IF(passed) / COUNT(*));
CREATE VIEW s AS SELECT * FROM sale JOIN toy USING (sku) JOIN stockist USING (stockist_id);
CREATE VIEW l AS SELECT * FROM lab_test JOIN toy USING (sku);
CREATE VIEW r AS SELECT * FROM toy_return JOIN toy USING (sku);

CREATE TABLE feedback (summary VARCHAR, message VARCHAR);
INSERT INTO feedback VALUES
  ('Whale gone mouldy', 'Our Wobble Whale grew black mould inside after a month. There is no way to dry it out.'),
  ('Racer batteries', 'Rocket Racer is fast but the batteries last only 20 minutes. My son wants a rechargeable one.'),
  ('Bear survives', 'Dozy Bear has been through the washing machine a dozen times and is still soft.'),
  ('Castle Quest playtest', 'Children enjoyed Castle Quest but were confused by the dragon card. A game took 50 minutes.'),
  ('Loud parrot', 'Chatter Parrot needs a volume switch. It woke the baby twice.'),
  ('Digger arm', 'The bucket hinge on Digger Dan snapped in the sandpit. A spare arrived in two days.'),
  ('Squid in the bath', 'Squirty Squid got our daughter over her fear of hair washing. She likes the purple one best.'),
  ('Meadow with grandma', 'Memory Meadow has thick tiles that suit arthritic hands. We play every Sunday.'),
  ('Moon Buggy playtest', 'Testers loved the glowing wheels on Moon Buggy. The remote was too wide for small hands.'),
  ('Packaging', 'It took scissors and ten wire ties to free the toy from its box. Please use less plastic.');
CREATE CORTEX SEARCH SERVICE feedback_search ON message ATTRIBUTES summary WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM feedback;
CREATE FUNCTION cartons_needed(quantity INT) RETURNS VARCHAR AS $$ CEIL(quantity / 24)::INT || ' cartons' $$;
CREATE TABLE quarantines (batch VARCHAR);
CREATE PROCEDURE quarantine_batch(batch VARCHAR) RETURNS VARCHAR LANGUAGE SQL AS $$
BEGIN
  INSERT INTO bench.public.quarantines VALUES (:batch);
  RETURN 'Batch ' || batch || ' is quarantined';
END $$;
