-- An apple and pear orchard, sparsely described: blocks, picking tickets and sprays.
CREATE TABLE blocks AS SELECT n AS block_id, SPLIT_PART('Creek|Hilltop|Barn|Windmill|Pond|Roadside|Quail|Schoolhouse|Cedar|Nursery', '|', n) AS block_name, SPLIT_PART('Gala|Fuji|Honeycrisp|Bartlett|Bosc', '|', 1 + MOD(n, 5)) AS variety, IFF(MOD(n, 5) > 2, 'Pear', 'Apple') AS fruit, 4 + draw(n, 1, 30) AS acres, IFF(n = 10, 2024, 1995 + 2 * n) AS year_planted, MOD(n, 3) = 0 AS organic FROM numbers WHERE n <= 10;
CREATE TABLE picks AS SELECT n AS ticket, 1 + draw(n, 2, 9) AS block_id, person(draw(n, 3, 22)) AS picker, DATEADD(day, draw(n, 4, 70), IFF(MOD(n, 2) = 0, '2023-08-15', '2024-08-15')::DATE) AS pick_date, 3 + draw(n, 5, 9) AS bins, draw(n, 6, 3) AS cull_bins, (110 + draw(n, 7, 50)) / 10 AS brix, 28 * (3 + draw(n, 5, 9)) AS pay FROM numbers WHERE n <= 1000;
CREATE TABLE sprays AS SELECT n AS spray_id, 1 + draw(n, 8, 10) AS block_id, DATEADD(day, draw(n, 9, 130), IFF(MOD(n, 2) = 0, '2024-03-05', '2025-03-05')::DATE) AS spray_date, pick(n, 10, 'Sulfur|Sulfur|Copper|Spinosad|Kaolin') AS product, pick(n, 10, 'Scab|Mildew|Fire blight|Codling moth|Psylla') AS target, 100 + 10 * draw(n, 11, 70) AS gallons, 90 + draw(n, 12, 900) AS cost FROM numbers WHERE n <= 240;
CREATE SEMANTIC VIEW ranch TABLES (blocks PRIMARY KEY (block_id), picks PRIMARY KEY (ticket), sprays PRIMARY KEY (spray_id)) RELATIONSHIPS (picks (block_id) REFERENCES blocks, sprays (block_id) REFERENCES blocks)
  FACTS (blocks.acres AS acres, picks.bins AS bins, picks.cull_bins AS cull_bins, picks.brix AS brix, picks.pay AS pay, sprays.gallons AS gallons, sprays.cost AS cost)
  DIMENSIONS (blocks.block_name AS block_name, blocks.variety AS variety, blocks.fruit AS fruit, blocks.year_planted AS year_planted, blocks.organic AS organic, picks.picker AS picker, picks.pick_date AS pick_date, sprays.spray_date AS spray_date, sprays.product AS product, sprays.target AS target)
  METRICS (picks.total_bins AS SUM(bins), picks.cull_pct AS 100 * SUM(cull_bins) / SUM(bins));
CREATE VIEW h AS SELECT * FROM picks JOIN blocks USING (block_id);
CREATE VIEW s AS SELECT * FROM sprays JOIN blocks USING (block_id);
CREATE TABLE notebook (page VARCHAR, note VARCHAR);
INSERT INTO notebook VALUES
  ('Frost', 'Start the wind machines at 33 degrees in bloom. Pond block freezes first.'),
  ('Fire blight', 'Cut 12 inches below the canker. Burn the prunings that day.'),
  ('Thinning', 'Thin Honeycrisp to one fruit per cluster. Finish by mid June.'),
  ('Bees', 'We rent two hives per acre from Sorrel Apiaries. No spraying while they fly.'),
  ('Re-entry', 'Stay out for 24 hours after sulfur. Copper needs 48 hours.'),
  ('Moth traps', 'Check traps on Mondays. Treat at five moths per trap.'),
  ('Cold room', 'Hold pears at 30 degrees. Bins must be inside within four hours of picking.'),
  ('Heat', 'Picking stops at 95 degrees. Shade and water go with every crew.'),
  ('Bruising', 'Roll the fruit upward and keep the stem on. Never drop it into the bin.'),
  ('Bitter pit', 'Barn block had bitter pit last fall. The adviser wants calcium every ten days.');
CREATE CORTEX SEARCH SERVICE notebook_search ON note ATTRIBUTES page WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM notebook;
CREATE TABLE water_sets (block VARCHAR, hours INT);
CREATE PROCEDURE start_irrigation(block VARCHAR, hours INT) RETURNS VARCHAR LANGUAGE SQL AS $$ BEGIN INSERT INTO water_sets VALUES (:block, :hours); RETURN 'Valve open on ' || block || ' for ' || hours || ' hours'; END $$;
