-- A venture firm's portfolio, cheques, quarterly company reports and deal flow.
CREATE TABLE PORTCO AS SELECT n AS CO_ID, SPLIT_PART('Lumen|Quill|Basalt|Nimbus|Ferro|Tidal', '|', 1 + MOD(n, 6)) || SPLIT_PART('ly|stack|works|path|grid', '|', 1 + MOD(n, 5)) AS COMPANY, pick(n, 1, 'Fintech|Climate|Health|Developer tools') AS SECTOR, pick(n, 2, 'Berlin|London|Paris|Stockholm') AS HQ, pick(n, 3, 'Amara|Felix|Priya') AS LEAD_PARTNER, draw(n, 4, 2) = 0 AS HAS_BOARD_SEAT, 4 + draw(n, 5, 160) / 10 AS OWNERSHIP_PCT FROM numbers WHERE n <= 30;
CREATE TABLE INVESTMENT AS SELECT n AS INV_ID, 1 + MOD(n, 30) AS CO_ID, pick(n, 6, 'Fund I|Fund II|Fund II|Opportunity Fund') AS FUND, CASE WHEN n <= 30 THEN 'Seed' WHEN n <= 60 THEN 'Series A' WHEN n <= 85 THEN 'Bridge' ELSE 'Series B' END AS ROUND_NAME, DATEADD(day, 12 * n, '2022-01-10'::DATE) AS WIRED_ON, 200000 + 5000 * draw(n, 7, 600) AS COST, (200000 + 5000 * draw(n, 7, 600)) * (3 + draw(n, 8, 30)) / 10 AS FAIR_VALUE FROM numbers WHERE n <= 105;
CREATE TABLE KPI_SNAPSHOT AS SELECT n AS SNAP_ID, 1 + MOD(n, 28) AS CO_ID, LAST_DAY(DATEADD(month, 3 * FLOOR((n - 1) / 28), '2024-03-01'::DATE)) AS QUARTER_END, 300000 + 9000 * n + 1000 * draw(n, 9, 4000) AS ARR, 500000 + 1000 * draw(n, 10, 8000) AS CASH, 90000 + 100 * draw(n, 11, 3500) AS MONTHLY_BURN, 8 + draw(n, 12, 110) AS HEADCOUNT FROM numbers WHERE n <= 168;
CREATE TABLE DEALFLOW AS SELECT n AS DEAL_ID, DATEADD(day, draw(n, 13, 561), '2024-01-01'::DATE) AS SEEN_ON, pick(n, 14, 'Inbound|Inbound|Founder referral|Scout|Conference') AS SOURCE, pick(n, 15, 'Passed|Passed|Passed|First call|Diligence|Term sheet') AS STAGE, 500000 + 50000 * draw(n, 16, 150) AS ASK_AMOUNT FROM numbers WHERE n <= 650;

CREATE SEMANTIC VIEW PORTFOLIO
  TABLES (PORTCO PRIMARY KEY (CO_ID) WITH SYNONYMS ('portfolio companies', 'startups'),
    INVESTMENT PRIMARY KEY (INV_ID) WITH SYNONYMS ('cheques', 'checks'),
    KPI_SNAPSHOT PRIMARY KEY (SNAP_ID) COMMENT = 'One row per company and quarter end. Use the latest quarter for current figures',
    DEALFLOW PRIMARY KEY (DEAL_ID) WITH SYNONYMS ('pipeline', 'pitches'))
  RELATIONSHIPS (INVESTMENT (CO_ID) REFERENCES PORTCO,
    KPI_SNAPSHOT (CO_ID) REFERENCES PORTCO)
  FACTS (PORTCO.OWNERSHIP_PCT AS OWNERSHIP_PCT WITH SYNONYMS ('stake'),
    INVESTMENT.COST AS COST WITH SYNONYMS ('invested', 'deployed') COMMENT = 'EUR', INVESTMENT.FAIR_VALUE AS FAIR_VALUE WITH SYNONYMS ('mark', 'NAV') COMMENT = 'Current value in EUR',
    KPI_SNAPSHOT.ARR AS ARR WITH SYNONYMS ('recurring revenue'), KPI_SNAPSHOT.CASH AS CASH, KPI_SNAPSHOT.MONTHLY_BURN AS MONTHLY_BURN, KPI_SNAPSHOT.HEADCOUNT AS HEADCOUNT, KPI_SNAPSHOT.RUNWAY_MONTHS AS CASH / MONTHLY_BURN,
    DEALFLOW.ASK_AMOUNT AS ASK_AMOUNT)
  DIMENSIONS (PORTCO.COMPANY AS COMPANY, PORTCO.SECTOR AS SECTOR, PORTCO.HQ AS HQ, PORTCO.LEAD_PARTNER AS LEAD_PARTNER, PORTCO.HAS_BOARD_SEAT AS HAS_BOARD_SEAT,
    INVESTMENT.FUND AS FUND, INVESTMENT.ROUND_NAME AS ROUND_NAME, INVESTMENT.WIRED_ON AS WIRED_ON,
    KPI_SNAPSHOT.QUARTER_END AS QUARTER_END,
    DEALFLOW.SEEN_ON AS SEEN_ON, DEALFLOW.SOURCE AS SOURCE, DEALFLOW.STAGE AS STAGE COMMENT = 'Passed means that we declined')
  METRICS (INVESTMENT.MOIC AS SUM(FAIR_VALUE) / SUM(COST) WITH SYNONYMS ('multiple'), INVESTMENT.UNREALISED_GAIN AS SUM(FAIR_VALUE - COST));
CREATE VIEW i AS SELECT * FROM INVESTMENT JOIN PORTCO USING (CO_ID);
CREATE VIEW k AS SELECT * FROM KPI_SNAPSHOT JOIN PORTCO USING (CO_ID);
CREATE VIEW latest AS SELECT * FROM k WHERE QUARTER_END = '2025-06-30';

CREATE TABLE MEMOS (MEMO_TITLE VARCHAR, MEMO VARCHAR);
INSERT INTO MEMOS VALUES
  ('Quillstack board notes', 'Quillstack lost its largest customer in May. The board agreed a hiring freeze until autumn.'),
  ('Basaltworks memo', 'We backed Basaltworks for its low-carbon cement patent. The chief risk is plant permitting.'),
  ('Nimbuspath board notes', 'Nimbuspath is searching for a finance chief. The founders plan to enter Spain next.'),
  ('Ferrogrid board notes', 'Ferrogrid has an acquisition approach from a utility. The board thinks the offer too low.'),
  ('Tidally memo', 'Tidally sells through insurance brokers. References praised its fast onboarding.'),
  ('Fees and carry', 'The management fee is 2 percent. Carry is paid above a hurdle of 8 percent.'),
  ('Concentration', 'No company may take more than 15 percent of a fund without the advisory committee''s consent.'),
  ('Investment committee', 'The committee meets on Mondays. A new deal needs two of three partners in favour.'),
  ('Valuation policy', 'Holdings are marked at the last priced round. A mark older than 18 months is reviewed.'),
  ('Capital calls', 'Investors get ten business days to meet a capital call.');
CREATE CORTEX SEARCH SERVICE MEMOS_search ON MEMO ATTRIBUTES MEMO_TITLE WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM MEMOS;
CREATE FUNCTION dilution(investment FLOAT, pre_money FLOAT) RETURNS VARCHAR AS $$ 'Buys ' || (100 * investment / (investment + pre_money))::NUMBER(5, 1) || ' percent' $$;
CREATE TABLE WATCHLIST (company VARCHAR);
CREATE PROCEDURE add_to_watchlist(company VARCHAR) RETURNS VARCHAR LANGUAGE SQL AS $$
BEGIN
  INSERT INTO bench.public.WATCHLIST VALUES (:company);
  RETURN company || ' added to the watchlist';
END $$;
