-- A bookmaker's single bets, fixtures and payments, with house rules.
CREATE TABLE teams AS SELECT * FROM VALUES (1, 'Ashford Rovers'), (2, 'Belmont City'), (3, 'Carrick United'), (4, 'Dunmore Athletic'), (5, 'Eastleigh Wolves'), (6, 'Fenwick Town'), (7, 'Glenside'), (8, 'Holt Wanderers') AS v (team_id, team_name);
CREATE TABLE fixtures AS SELECT n AS fixture_id, 1 + MOD(n, 8) AS home_id, 1 + MOD(n + 1 + draw(n, 1, 7), 8) AS away_id, pick(n, 2, 'League|League|Cup|Friendly') AS competition, DATEADD(day, 4 * n, '2024-01-03'::DATE) AS kickoff_date FROM numbers WHERE n <= 143;
CREATE TABLE punters AS SELECT n AS punter_id, person(n) AS full_name, pick(n, 3, 'Standard|Standard|Standard|VIP|Restricted') AS segment, pick(n, 4, 'Search|Affiliate|TV|Referral') AS acq_source, DATEADD(day, -draw(n, 5, 900), '2023-12-31'::DATE) AS joined, draw(n, 6, 12) = 0 AS self_excluded FROM numbers WHERE n <= 130;
CREATE TABLE bets AS SELECT bet_ref, punter_id, fixture_id, placed_on, mkt, platform, in_play, stake, odds, outcome, IFF(outcome = 'W', ROUND(stake * odds, 2), IFF(outcome = 'V', stake, 0)) AS payout FROM (SELECT 'B' || (10000 + n) AS bet_ref, 1 + draw(n, 7, 124) AS punter_id, fixture_id, LEAST(kickoff_date, '2025-07-14'::DATE) AS placed_on, pick(n, 9, 'Match result|Match result|Correct score|First scorer|Total goals') AS mkt, pick(n, 10, 'App|App|Web|Shop') AS platform, draw(n, 11, 3) = 0 AND kickoff_date < '2025-07-15' AS in_play, 2 + draw(n, 12, 240) AS stake, 1.2 + draw(n, 13, 400) / 100 AS odds, IFF(kickoff_date >= '2025-07-15', 'O', pick(n, 14, 'W|W|W|L|L|L|L|L|L|L|L|V')) AS outcome FROM numbers JOIN fixtures ON fixture_id = 1 + draw(n, 8, 143));
CREATE TABLE cashier AS SELECT n AS txn_id, 1 + draw(n, 15, 130) AS punter_id, DATEADD(day, draw(n, 16, 561), '2024-01-01'::DATE) AS txn_date, pick(n, 17, 'Deposit|Deposit|Withdrawal') AS direction, pick(n, 18, 'Debit card|E-wallet|Bank transfer') AS method, 10 + draw(n, 19, 700) AS amount FROM numbers WHERE n <= 800;

CREATE SEMANTIC VIEW book
  TABLES (home_team AS teams PRIMARY KEY (team_id) COMMENT = 'The side playing at home',
    away_team AS teams PRIMARY KEY (team_id) COMMENT = 'The visiting side',
    fixtures PRIMARY KEY (fixture_id) WITH SYNONYMS ('matches', 'games'),
    punters PRIMARY KEY (punter_id) WITH SYNONYMS ('customers', 'players'),
    bets PRIMARY KEY (bet_ref) WITH SYNONYMS ('wagers', 'slips'),
    cashier PRIMARY KEY (txn_id))
  RELATIONSHIPS (fixtures (home_id) REFERENCES home_team, fixtures (away_id) REFERENCES away_team,
    bets (punter_id) REFERENCES punters, bets (fixture_id) REFERENCES fixtures,
    cashier (punter_id) REFERENCES punters)
  FACTS (bets.stake AS stake COMMENT = 'Pounds', bets.odds AS odds WITH SYNONYMS ('price') COMMENT = 'Decimal odds', bets.payout AS payout WITH SYNONYMS ('returns'),
    cashier.amount AS amount)
  DIMENSIONS (home_team.home_name AS team_name,
    away_team.away_name AS team_name,
    fixtures.competition AS competition, fixtures.kickoff_date AS kickoff_date,
    punters.full_name AS full_name, punters.segment AS segment, punters.acq_source AS acq_source COMMENT = 'How the customer found us', punters.joined AS joined, punters.self_excluded AS self_excluded,
    bets.bet_ref AS bet_ref, bets.placed_on AS placed_on, bets.mkt AS mkt WITH SYNONYMS ('market'), bets.platform AS platform, bets.in_play AS in_play WITH SYNONYMS ('live'), bets.outcome AS outcome COMMENT = 'W won by the customer, L lost, V void, O open',
    cashier.txn_date AS txn_date, cashier.direction AS direction, cashier.method AS method)
  METRICS (bets.handle AS SUM(stake) WITH SYNONYMS ('turnover'), bets.ggr AS SUM(IFF(outcome = 'O', 0, stake - payout)) WITH SYNONYMS ('gross win') COMMENT = 'Stakes less payouts on settled bets', bets.liability AS SUM(IFF(outcome = 'O', stake * odds, 0)) WITH SYNONYMS ('exposure') COMMENT = 'What open bets would pay');
CREATE VIEW games AS SELECT f.*, h.team_name AS home, a.team_name AS away FROM fixtures f JOIN teams h ON h.team_id = home_id JOIN teams a ON a.team_id = away_id;
CREATE VIEW b AS SELECT *, IFF(outcome = 'O', 0, stake - payout) AS win FROM bets JOIN punters USING (punter_id) JOIN games USING (fixture_id);
CREATE VIEW c AS SELECT * FROM cashier JOIN punters USING (punter_id);

CREATE TABLE rules (rule_name VARCHAR, wording VARCHAR);
INSERT INTO rules VALUES
  ('Abandoned matches', 'Bets on an abandoned match are void unless it is replayed within 48 hours. Markets already decided stand.'),
  ('Extra time', 'Football bets settle on 90 minutes plus stoppage time. Extra time and penalties do not count.'),
  ('First scorer', 'Own goals are ignored for first scorer bets. A player who comes on after the first goal is a non-runner.'),
  ('Maximum payout', 'The most one customer can win in a day is 250,000 pounds, however many slips are involved.'),
  ('Obvious errors', 'A bet struck at an obviously wrong price is settled at the corrected price. The head trader makes the call.'),
  ('Self-exclusion', 'Self-exclusion runs for at least six months and cannot be cut short. Marketing stops at once.'),
  ('Welcome offer', 'Free bets expire after seven days. The free stake is not part of the returns.'),
  ('Withdrawals', 'Money goes back to the method it came from. A first withdrawal needs photo ID and proof of address.'),
  ('Live delay', 'In-play bets are held for five seconds before acceptance. Markets are suspended during a video review.'),
  ('Disputes', 'A customer unhappy with our final answer may go to the independent adjudicator. Keep the slip and all messages.');
CREATE CORTEX SEARCH SERVICE rules_search ON wording ATTRIBUTES rule_name WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM rules;
CREATE FUNCTION implied_chance(decimal_odds FLOAT) RETURNS VARCHAR AS $$ (100 / decimal_odds)::NUMBER(5, 1) || ' percent implied' $$;
CREATE TABLE void_log (bet_ref VARCHAR);
CREATE PROCEDURE void_bet(bet_ref VARCHAR) RETURNS VARCHAR LANGUAGE SQL AS $$
BEGIN
  INSERT INTO bench.public.void_log VALUES (:bet_ref);
  RETURN bet_ref || ' voided and stake refunded';
END $$;
