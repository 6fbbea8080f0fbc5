-- A habit-tracking app with separate product and billing views, plus store reviews and release notes.
CREATE TABLE users AS SELECT n AS user_id, 'user' || n AS handle, pick(n, 1, 'iOS|Android') AS platform, pick(n, 2, 'Brazil|Germany|India|Canada|Japan|Canada') AS country, pick(n, 3, 'organic|organic|paid_social|referral|search_ads') AS acq_source, DATEADD(day, draw(n, 4, 560), '2024-01-01'::DATE) AS install_date, draw(n, 5, 3) > 0 AS push_opt_in, draw(n, 6, 4) > 0 AS finished_onboarding FROM numbers WHERE n <= 400;
CREATE TABLE sessions AS SELECT n AS session_id, user_id, DATEADD(day, draw(n, 8, 1 + DATEDIFF(day, install_date, '2025-07-15'::DATE)), install_date) AS session_date, pick(n, 9, 'Streaks|Streaks|Journal|Reminders|Stats|Friends') AS entry_screen, 15 + draw(n, 10, 600) AS duration_sec, draw(n, 11, 16) = 0 AS crashed FROM numbers JOIN users ON user_id = 1 + draw(n, 7, 400);
CREATE TABLE purchases AS SELECT n AS purchase_id, DATEADD(day, draw(n, 12, 561), '2024-01-01'::DATE) AS purchased_on, pick(n, 13, 'Monthly|Monthly|Monthly|Annual|Lifetime|Theme Pack') AS sku, pick(n, 13, '5|5|5|39|99|2')::INT AS gross_usd, pick(n, 13, '5|5|5|39|99|2')::INT * 0.85 AS net_usd, pick(n, 14, 'App Store|App Store|Google Play') AS store, draw(n, 15, 12) = 0 AS refunded, draw(n, 16, 5) = 0 AS used_promo FROM numbers WHERE n <= 900;
CREATE SEMANTIC VIEW product_usage TABLES (users PRIMARY KEY (user_id) WITH SYNONYMS ('installs'), sessions PRIMARY KEY (session_id) WITH SYNONYMS ('app opens')) RELATIONSHIPS (sessions (user_id) REFERENCES users)
  FACTS (sessions.duration_sec AS duration_sec COMMENT = 'Session length in seconds')
  DIMENSIONS (users.handle AS handle, users.platform AS platform WITH SYNONYMS ('OS'), users.country AS country, users.acq_source AS acq_source COMMENT = 'Acquisition channel: organic, paid_social, referral, search_ads', users.install_date AS install_date, users.push_opt_in AS push_opt_in COMMENT = 'Allows notifications', users.finished_onboarding AS finished_onboarding, sessions.session_date AS session_date, sessions.entry_screen AS entry_screen COMMENT = 'First screen opened', sessions.crashed AS crashed)
  METRICS (users.installs AS COUNT(*), sessions.active_users AS COUNT(DISTINCT user_id) WITH SYNONYMS ('MAU', 'DAU', 'actives'), sessions.crash_rate AS 100 * COUNT_IF(crashed) / COUNT(*));
CREATE SEMANTIC VIEW monetization TABLES (purchases PRIMARY KEY (purchase_id) WITH SYNONYMS ('IAP', 'transactions'))
  FACTS (purchases.gross_usd AS gross_usd, purchases.net_usd AS net_usd COMMENT = 'After the store fee')
  DIMENSIONS (purchases.purchased_on AS purchased_on, purchases.sku AS sku WITH SYNONYMS ('plan'), purchases.store AS store, purchases.refunded AS refunded, purchases.used_promo AS used_promo)
  METRICS (purchases.revenue AS SUM(gross_usd) COMMENT = 'Gross, before refunds', purchases.proceeds AS SUM(net_usd), purchases.refund_rate AS 100 * COUNT_IF(refunded) / COUNT(*));
CREATE VIEW su AS SELECT * FROM sessions JOIN users USING (user_id);
CREATE TABLE team_docs (heading VARCHAR, content VARCHAR);
INSERT INTO team_docs VALUES
  ('Release 4.2', 'Version 4.2 adds a home screen widget. It also fixes reminders firing twice after a clock change.'),
  ('Release 4.3', 'Version 4.3 brings dark mode. It drops support for Android 9.'),
  ('Review: lost my streak', 'One star. My 200 day streak vanished when I flew across time zones. Support never wrote back.'),
  ('Review: journal', 'Four stars. The journal is calming and quick. I only wish it had PDF export.'),
  ('Review: too pricey', 'Two stars. The paywall appears on every launch. I would pay if there were a family plan.'),
  ('Rollout rules', 'Each release starts at 5 percent of users. Halt a rollout when the crash rate passes 2 percent.'),
  ('Refund handling', 'Apple handles its own refunds. We refund Google Play orders ourselves within 14 days of purchase.'),
  ('Push guidelines', 'Send at most three pushes a week. Quiet hours start at 9 pm local time.'),
  ('Onboarding study', 'Most testers who quit did so at the goal picker. They found twenty choices too many.'),
  ('Account deletion', 'Users delete an account under Settings, then Privacy. Backups are purged after 30 days.');
CREATE CORTEX SEARCH SERVICE docs_search ON content ATTRIBUTES heading WAREHOUSE = compute_wh TARGET_LAG = '1 hour' AS SELECT * FROM team_docs;
CREATE TABLE flag_changes (flag VARCHAR, pct INT);
CREATE PROCEDURE set_rollout(flag VARCHAR, pct INT) RETURNS VARCHAR LANGUAGE SQL AS $$ BEGIN INSERT INTO flag_changes VALUES (:flag, :pct); RETURN 'Flag ' || flag || ' is now live for ' || pct || ' percent'; END $$;
