-- A podcast network: shows, episodes and the advertising sold in them.
CREATE TABLE shows AS SELECT n AS show_id, SPLIT_PART('Cold Trail|Money Mondays|Two Left Feet|Night Lab|Crumbs|Dusty Maps|Locked Room', '|', n) AS show_title, SPLIT_PART('True crime|Business|Comedy|Science|Food|History|True crime', '|', n) AS genre, person(n + 90) AS host FROM numbers WHERE n <= 7;
CREATE TABLE episodes AS SELECT n AS episode_id, show_id, show_title || ' ' || (1 + FLOOR((n - 1) / 7)) AS episode_name, DATEADD(day, n + 70, '2024-01-01'::DATE) AS released, pick(n, 1, 'Full|Full|Full|Full|Bonus|Rerun') AS kind, 15 + draw(n, 2, 75) AS runtime_min, (9 - show_id) * 2500 + draw(n, 3, 14000) AS downloads, 45 + draw(n, 4, 50) AS completion_pct, draw(n, 5, 3) = 0 AS has_guest, draw(n, 6, 6) = 0 AS explicit FROM numbers JOIN shows ON show_id = 1 + MOD(n - 1, 7) WHERE n <= 490;
CREATE TABLE ad_spots AS SELECT n AS spot_id, 1 + draw(n, 7, 490) AS episode_id, pick(n, 8, 'Snoozewell|Snoozewell|Forkbox|Ledgerly|Tunnel VPN|Sockeye Socks|Lingo Lark') AS sponsor, pick(n, 9, 'pre|mid|mid|post') AS slot, draw(n, 10, 3) > 0 AS host_read, 4000 + draw(n, 11, 12000) AS impressions, ROUND(impressions * (pick(n, 9, '18|26|26|9')::INT + IFF(host_read, 6, 0)) / 1000) AS revenue FROM numbers WHERE n <= 1000;
CREATE SEMANTIC VIEW network TABLES (shows PRIMARY KEY (show_id) WITH SYNONYMS ('podcasts'), episodes PRIMARY KEY (episode_id), ad_spots PRIMARY KEY (spot_id) WITH SYNONYMS ('ads', 'reads') COMMENT = 'Dated by the release of their episode')
  RELATIONSHIPS (episodes (show_id) REFERENCES shows, ad_spots (episode_id) REFERENCES episodes)
  FACTS (episodes.runtime_min AS runtime_min, episodes.downloads AS downloads WITH SYNONYMS ('listens'), episodes.completion_pct AS completion_pct WITH SYNONYMS ('listen-through'), ad_spots.impressions AS impressions, ad_spots.revenue AS revenue)
  DIMENSIONS (shows.show_title AS show_title, shows.genre AS genre, shows.host AS host, episodes.episode_name AS episode_name COMMENT = 'Show and number, such as Crumbs 12', episodes.released AS released, episodes.kind AS kind COMMENT = 'Full, Bonus or Rerun', episodes.has_guest AS has_guest, episodes.explicit AS explicit, ad_spots.sponsor AS sponsor WITH SYNONYMS ('advertiser', 'brand'), ad_spots.slot AS slot COMMENT = 'pre = pre-roll, mid = mid-roll, post = post-roll', ad_spots.host_read AS host_read)
  METRICS (episodes.total_downloads AS SUM(downloads), ad_spots.ad_revenue AS SUM(revenue), ad_spots.cpm AS 1000 * SUM(revenue) / SUM(impressions) COMMENT = 'Dollars per thousand impressions');
CREATE VIEW ep AS SELECT * FROM episodes JOIN shows USING (show_id);
CREATE VIEW ads AS SELECT * FROM ad_spots JOIN ep USING (episode_id);
CREATE TABLE library (label VARCHAR, passage VARCHAR);
INSERT INTO library VALUES
  ('Transcript: Crumbs 12', 'So my starter died, and the baker told me why. It was chlorinated water all along. She feeds hers rye flour.'),
  ('Transcript: Night Lab 30', 'Our guest studies sleep in octopuses. They change color in bursts, she says, and may be dreaming.'),
  ('Transcript: Cold Trail 8', 'The case turned on a ferry ticket. It was found in a coat eleven years later.'),
  ('Transcript: Money Mondays 21', 'My rule for freelancers is boring. Keep seven months of expenses in cash.'),
  ('Transcript: Dusty Maps 5', 'The town of Verlow never existed. A mapmaker invented it to catch copycats.'),
  ('Brief: Snoozewell', 'Give the code DOZE20 twice. Never claim that the mattress cures insomnia.'),
  ('Brief: Forkbox', 'Hosts must cook one meal before the read. Forkbox will not run on explicit episodes.'),
  ('Audio spec', 'Master to minus 16 LUFS. Deliver the final file two days before release.'),
  ('Make-goods', 'A campaign that misses its impressions by 12 percent gets a free spot. We give no cash refunds.'),
  ('Guests and music', 'Every guest signs a release before recording. Use music only from the Tonebank library.');
CREATE CORTEX SEARCH SERVICE library_search ON passage ATTRIBUTES label WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM library;
CREATE FUNCTION feed_health(show VARCHAR) RETURNS VARCHAR AS $$ show || IFF(show ILIKE '%crumbs%', ': feed rejected, artwork too small', ': feed valid in all directories') $$;
