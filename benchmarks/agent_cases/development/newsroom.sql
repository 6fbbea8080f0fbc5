-- A regional news site: stories, corrections, a style book and an archive of past coverage.
CREATE TABLE reporters AS SELECT n AS reporter_id, person(n) AS byline, pick(n, 1, 'Staff|Staff|Freelance') AS contract FROM numbers WHERE n <= 20;
CREATE TABLE stories AS SELECT n AS story_id, pick(n, 2, 'council|harbor|schools|transit|budget|festival') || '-' || n AS slug, 1 + draw(n, 3, 18) AS reporter_id, pick(n, 4, 'Metro|Metro|Politics|Business|Sports|Culture|Investigations') AS desk, pick(n, 5, 'News|News|News|Feature|Opinion|Live blog') AS format, DATEADD(day, draw(n, 6, 562), '2024-01-01'::DATE) AS pub_date,
  200 + draw(n, 7, 2400) AS word_count, 400 + draw(n, 8, 300) * draw(n, 9, 200) AS pageviews, IFF(draw(n, 10, 3) = 0, draw(n, 11, 30), draw(n, 11, 6)) AS conversions, draw(n, 10, 3) = 0 AS paywalled FROM numbers WHERE n <= 1200;
CREATE TABLE corrections AS SELECT story_id AS correction_id, story_id, LEAST(DATEADD(day, draw(story_id, 12, 4), pub_date), '2025-07-15'::DATE) AS corrected_on, pick(story_id, 13, 'Misspelled name|Misspelled name|Wrong figure|Misquote|Wrong date') AS error_type FROM stories WHERE draw(story_id, 14, 11) = 0;
CREATE SEMANTIC VIEW audience
  TABLES (reporters PRIMARY KEY (reporter_id) WITH SYNONYMS ('writers', 'authors'), stories PRIMARY KEY (story_id) WITH SYNONYMS ('articles', 'pieces'), corrections PRIMARY KEY (correction_id))
  RELATIONSHIPS (stories (reporter_id) REFERENCES reporters, corrections (story_id) REFERENCES stories)
  FACTS (stories.word_count AS word_count, stories.pageviews AS pageviews WITH SYNONYMS ('traffic', 'PVs') COMMENT = 'Lifetime views; dated by publication', stories.conversions AS conversions COMMENT = 'New subscriptions started from the story')
  DIMENSIONS (reporters.byline AS byline, reporters.contract AS contract COMMENT = 'Staff or Freelance', stories.slug AS slug COMMENT = 'Names the story', stories.desk AS desk WITH SYNONYMS ('section'), stories.format AS format COMMENT = 'News, Feature, Opinion, Live blog', stories.pub_date AS pub_date, stories.paywalled AS paywalled COMMENT = 'Subscribers only', corrections.corrected_on AS corrected_on, corrections.error_type AS error_type)
  METRICS (stories.story_count AS COUNT(*), stories.total_views AS SUM(pageviews), stories.subs_per_thousand_views AS 1000 * SUM(conversions) / SUM(pageviews));
CREATE VIEW copy_log AS SELECT * FROM stories JOIN reporters USING (reporter_id);
CREATE TABLE stylebook (entry VARCHAR, guidance VARCHAR);
INSERT INTO stylebook VALUES
  ('Anonymous sources', 'An unnamed source needs approval from the managing editor. Explain to readers why the name is withheld.'),
  ('Numbers', 'Spell out one through nine. Use figures for ages and money.'),
  ('Headlines', 'Headlines take sentence case. Keep them under 70 characters.'),
  ('Corrections', 'A correction goes at the top of the story. Never change a fact silently.'),
  ('Gifts', 'Return any gift worth more than $25. The paper pays for its own tickets.'),
  ('Right of reply', 'Give anyone accused of wrongdoing 48 hours to respond. Log each attempt to reach them.'),
  ('Freelance rates', 'Freelancers earn 40 cents a word. A killed piece is paid at half.');
CREATE TABLE morgue (headline VARCHAR, lede VARCHAR);
INSERT INTO morgue VALUES
  ('Harbor dredging runs over budget', 'The dredging bill has reached $18 million. The contractor, Pell Marine, blames contaminated silt.'),
  ('Mayor wins second term', 'Mayor Odile Marsh was re-elected by 312 votes. Turnout was the lowest in decades.'),
  ('Tram extension delayed', 'The airport tram will not open until spring 2027. Engineers found an unmapped sewer.'),
  ('School to close', 'Linden Elementary will close in June. Enrollment had dropped to 94 pupils.'),
  ('Cannery fire', 'Investigators traced the cannery fire to a faulty compressor. Nobody was hurt.'),
  ('Festival finds a sponsor', 'Tidewater Credit Union will fund the lantern festival. The deal runs for five years.');
CREATE CORTEX SEARCH SERVICE style_search ON guidance ATTRIBUTES entry WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM stylebook;
CREATE CORTEX SEARCH SERVICE morgue_search ON lede ATTRIBUTES headline WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM morgue;
CREATE FUNCTION column_inches(words INT) RETURNS OBJECT AS $$ OBJECT_CONSTRUCT('inches', ROUND(words / 35, 1)) $$;
