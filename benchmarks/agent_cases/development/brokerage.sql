-- A retail stockbroker's accounts, trades, positions and cash in ten tables.
CREATE TABLE DIM_BRANCH AS SELECT * FROM VALUES (1, 'Denver'), (2, 'Boston'), (3, 'Tampa') AS v (BRANCH_SK, BRANCH_NM);
CREATE TABLE DIM_ADVISOR AS SELECT n AS ADVISOR_SK, person(n + 130) AS ADVISOR_NM, 1 + MOD(n, 3) AS BRANCH_SK FROM numbers WHERE n <= 9;
CREATE TABLE DIM_CLIENT AS SELECT n AS CLIENT_SK, person(n) AS CLIENT_NM, 1 + draw(n, 1, 8) AS ADVISOR_SK, pick(n, 2, 'Conservative|Balanced|Balanced|Aggressive') AS RISK_PROFILE, draw(n, 3, 8) > 0 AS KYC_CURRENT_FLG FROM numbers WHERE n <= 90;
CREATE TABLE DIM_ACCOUNT AS SELECT 'A' || (7000 + n) AS ACCT_NO, 1 + MOD(n, 90) AS CLIENT_SK, pick(n, 4, 'Cash|Margin|IRA') AS ACCT_TYPE, DATEADD(day, -draw(n, 5, 2000), '2023-12-31'::DATE) AS OPEN_DT FROM numbers WHERE n <= 130;
CREATE TABLE DIM_ASSET_CLASS AS SELECT * FROM VALUES (1, 'Equity'), (2, 'ETF'), (3, 'Bond') AS v (CLASS_SK, ASSET_CLASS);
CREATE TABLE DIM_SECURITY AS SELECT * FROM VALUES (1, 'HLX', 'Helix Motors', 1, 84.2), (2, 'ORB', 'Orbital Foods', 1, 31.75), (3, 'ZEN', 'Zenith Software', 1, 212.4), (4, 'BRD', 'Broad Market Fund', 2, 118.6), (5, 'GLB', 'Global Income Fund', 2, 47.3), (6, 'MUN', 'Metro Water Notes', 3, 98.1), (7, 'CPR', 'Copperline Mining', 1, 12.9) AS v (SEC_SK, TICKER, SEC_NM, CLASS_SK, LAST_PX);
CREATE TABLE DIM_VENUE AS SELECT * FROM VALUES (1, 'Apex Cross'), (2, 'Meridian'), (3, 'Lakeside') AS v (VENUE_SK, VENUE_NM);
CREATE TABLE FACT_TRADE AS SELECT 'X' || (40000 + n) AS TRADE_ID, 'A' || (7001 + draw(n, 6, 124)) AS ACCT_NO, SEC_SK, 1 + draw(n, 8, 3) AS VENUE_SK, DATEADD(day, draw(n, 9, 561), '2024-01-01'::DATE) AS TRADE_DT, DATEADD(day, 1, DATEADD(day, draw(n, 9, 561), '2024-01-01'::DATE)) AS SETTLE_DT, pick(n, 10, 'B|B|S') AS SIDE_CD, 5 + draw(n, 11, 400) AS QTY, ROUND((5 + draw(n, 11, 400)) * LAST_PX * (80 + draw(n, 12, 35)) / 100, 2) AS NOTIONAL_AMT, 4 + draw(n, 13, 4000) / 100 AS COMM_AMT, draw(n, 14, 4) = 0 AS SOLICITED_FLG FROM numbers JOIN DIM_SECURITY ON SEC_SK = 1 + draw(n, 7, 6);
CREATE TABLE FACT_POSITION AS SELECT n AS POS_SK, 'A' || (7001 + MOD(n, 127)) AS ACCT_NO, SEC_SK, (10 + draw(n, 15, 900)) * LAST_PX AS MKT_VAL, ROUND((10 + draw(n, 15, 900)) * LAST_PX * (65 + draw(n, 16, 55)) / 100, 2) AS COST_BASIS FROM numbers JOIN DIM_SECURITY ON SEC_SK = 1 + MOD(n, 6) WHERE n <= 400;
CREATE TABLE FACT_CASH AS SELECT n AS CASH_SK, 'A' || (7001 + draw(n, 17, 130)) AS ACCT_NO, DATEADD(day, draw(n, 18, 561), '2024-01-01'::DATE) AS POST_DT, pick(n, 19, 'Deposit|Deposit|Withdrawal|Dividend') AS CASH_TYPE, 50 + draw(n, 20, 20000) AS CASH_AMT FROM numbers WHERE n <= 600;

CREATE SEMANTIC VIEW BOOK
  TABLES (DIM_BRANCH PRIMARY KEY (BRANCH_SK) WITH SYNONYMS ('offices'),
    DIM_ADVISOR PRIMARY KEY (ADVISOR_SK) WITH SYNONYMS ('reps', 'brokers'),
    DIM_CLIENT PRIMARY KEY (CLIENT_SK),
    DIM_ACCOUNT PRIMARY KEY (ACCT_NO),
    DIM_ASSET_CLASS PRIMARY KEY (CLASS_SK),
    DIM_SECURITY PRIMARY KEY (SEC_SK),
    DIM_VENUE PRIMARY KEY (VENUE_SK) COMMENT = 'Where orders execute',
    FACT_TRADE PRIMARY KEY (TRADE_ID) WITH SYNONYMS ('tickets', 'fills'),
    FACT_POSITION PRIMARY KEY (POS_SK) WITH SYNONYMS ('holdings') COMMENT = 'Current positions',
    FACT_CASH PRIMARY KEY (CASH_SK))
  RELATIONSHIPS (DIM_ADVISOR (BRANCH_SK) REFERENCES DIM_BRANCH,
    DIM_CLIENT (ADVISOR_SK) REFERENCES DIM_ADVISOR,
    DIM_ACCOUNT (CLIENT_SK) REFERENCES DIM_CLIENT,
    DIM_SECURITY (CLASS_SK) REFERENCES DIM_ASSET_CLASS,
    FACT_TRADE (ACCT_NO) REFERENCES DIM_ACCOUNT, FACT_TRADE (SEC_SK) REFERENCES DIM_SECURITY, FACT_TRADE (VENUE_SK) REFERENCES DIM_VENUE,
    FACT_POSITION (ACCT_NO) REFERENCES DIM_ACCOUNT, FACT_POSITION (SEC_SK) REFERENCES DIM_SECURITY,
    FACT_CASH (ACCT_NO) REFERENCES DIM_ACCOUNT)
  FACTS (DIM_SECURITY.LAST_PX AS LAST_PX COMMENT = 'Last closing price',
    FACT_TRADE.QTY AS QTY WITH SYNONYMS ('shares'), FACT_TRADE.NOTIONAL_AMT AS NOTIONAL_AMT WITH SYNONYMS ('traded value'), FACT_TRADE.COMM_AMT AS COMM_AMT WITH SYNONYMS ('commission', 'production'),
    FACT_POSITION.MKT_VAL AS MKT_VAL, FACT_POSITION.COST_BASIS AS COST_BASIS,
    FACT_CASH.CASH_AMT AS CASH_AMT COMMENT = 'Always positive')
  DIMENSIONS (DIM_BRANCH.BRANCH_NM AS BRANCH_NM,
    DIM_ADVISOR.ADVISOR_NM AS ADVISOR_NM,
    DIM_CLIENT.CLIENT_NM AS CLIENT_NM, DIM_CLIENT.RISK_PROFILE AS RISK_PROFILE, DIM_CLIENT.KYC_CURRENT_FLG AS KYC_CURRENT_FLG COMMENT = 'False when identity checks have lapsed',
    DIM_ACCOUNT.ACCT_NO AS ACCT_NO, DIM_ACCOUNT.ACCT_TYPE AS ACCT_TYPE COMMENT = 'Cash, Margin or IRA (retirement)', DIM_ACCOUNT.OPEN_DT AS OPEN_DT,
    DIM_ASSET_CLASS.ASSET_CLASS AS ASSET_CLASS,
    DIM_SECURITY.TICKER AS TICKER WITH SYNONYMS ('symbol'), DIM_SECURITY.SEC_NM AS SEC_NM,
    DIM_VENUE.VENUE_NM AS VENUE_NM,
    FACT_TRADE.TRADE_ID AS TRADE_ID, FACT_TRADE.TRADE_DT AS TRADE_DT, FACT_TRADE.SETTLE_DT AS SETTLE_DT, FACT_TRADE.SIDE_CD AS SIDE_CD COMMENT = 'B buy, S sell', FACT_TRADE.SOLICITED_FLG AS SOLICITED_FLG COMMENT = 'The advisor recommended it',
    FACT_CASH.POST_DT AS POST_DT, FACT_CASH.CASH_TYPE AS CASH_TYPE)
  METRICS (FACT_POSITION.AUM AS SUM(MKT_VAL) WITH SYNONYMS ('assets'), FACT_POSITION.UNREALIZED_PNL AS SUM(MKT_VAL - COST_BASIS));
CREATE VIEW cl AS SELECT * FROM DIM_CLIENT JOIN DIM_ADVISOR USING (ADVISOR_SK) JOIN DIM_BRANCH USING (BRANCH_SK);
CREATE VIEW ac AS SELECT * FROM DIM_ACCOUNT JOIN cl USING (CLIENT_SK);
CREATE VIEW se AS SELECT * FROM DIM_SECURITY JOIN DIM_ASSET_CLASS USING (CLASS_SK);
CREATE VIEW t AS SELECT * FROM FACT_TRADE JOIN ac USING (ACCT_NO) JOIN se USING (SEC_SK) JOIN DIM_VENUE USING (VENUE_SK);
CREATE VIEW h AS SELECT * FROM FACT_POSITION JOIN ac USING (ACCT_NO) JOIN se USING (SEC_SK);

CREATE TABLE WSP (SECTION_NM VARCHAR, SECTION_TXT VARCHAR);
INSERT INTO WSP VALUES
  ('Margin calls', 'A client has three business days to meet a call. After that the desk sells positions.'),
  ('Trade errors', 'Move a mistaken trade to the error account the same day. The client never bears the loss.'),
  ('KYC refresh', 'Identity checks are renewed every 24 months. A lapsed client may only sell.'),
  ('Wires', 'Confirm every outgoing wire by callback to the number on file. The cutoff is 3 pm.'),
  ('Gifts', 'Advisors may not accept gifts worth over 100 dollars a year from a client.'),
  ('Texting', 'Client messages go through the approved app. Personal phones are prohibited for orders.'),
  ('Transfer fee', 'Moving an account to another firm costs 65 dollars.'),
  ('Complaints', 'Forward any written complaint to the branch manager. Do not offer to settle.'),
  ('Personal trading', 'Staff get pre-clearance for their own trades and hold for 30 days.'),
  ('Senior clients', 'Ask clients over 70 to name a trusted contact. Report signs of exploitation.');
CREATE CORTEX SEARCH SERVICE WSP_search ON SECTION_TXT ATTRIBUTES SECTION_NM WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM WSP;
CREATE FUNCTION MARGIN_INTEREST(debit_balance FLOAT) RETURNS VARCHAR AS $$ 'Monthly interest is $' || (debit_balance * 0.0075)::NUMBER(12, 2) $$;
CREATE TABLE FREEZES (acct_no VARCHAR);
CREATE PROCEDURE FREEZE_ACCOUNT(acct_no VARCHAR) RETURNS VARCHAR LANGUAGE SQL AS $$
BEGIN
  INSERT INTO bench.public.FREEZES VALUES (:acct_no);
  RETURN 'Account ' || acct_no || ' is frozen';
END $$;
