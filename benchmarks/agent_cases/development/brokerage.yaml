agent:
  instructions:
    system: "You serve supervisors at Corbel Securities. Give no investment advice."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: BOOK_ANALYST, description: "Text-to-SQL over trades, commissions, client holdings, cash movements, advisors and branches."}
    - tool_spec: {type: cortex_search, name: COMPLIANCE_MANUAL, description: "The firm's supervisory procedures and fee schedule."}
    - tool_spec: {type: generic, name: MARGIN_INTEREST, description: "Monthly interest on a margin debit balance.", input_schema: {type: object, properties: {debit_balance: {type: number, description: "USD"}}, required: [debit_balance]}}
    - tool_spec: {type: generic, name: FREEZE_ACCOUNT, description: "Freezes trading and withdrawals on an account.", input_schema: {type: object, properties: {acct_no: {type: string, description: "A plus four digits"}}, required: [acct_no]}}
  tool_resources:
    BOOK_ANALYST: {semantic_view: bench.public.BOOK}
    COMPLIANCE_MANUAL: {search_service: bench.public.WSP_search, title_column: SECTION_NM}
    MARGIN_INTEREST: {type: function, identifier: bench.public.MARGIN_INTEREST}
    FREEZE_ACCOUNT: {type: procedure, identifier: bench.public.FREEZE_ACCOUNT}
plain:
  - {ask: "Who's our top producer year to date?", tools: [BOOK_ANALYST], sql: "SELECT ADVISOR_NM FROM t WHERE TRADE_DT BETWEEN '2025-01-01' AND '2025-12-31' GROUP BY 1 ORDER BY SUM(COMM_AMT) DESC LIMIT 1"}
  - {ask: "Accounts that have never traded", tools: [BOOK_ANALYST], sql: "SELECT ACCT_NO FROM ac WHERE ACCT_NO NOT IN (SELECT ACCT_NO FROM FACT_TRADE)"}
  - {ask: "Percent of tickets that were solicited", tools: [BOOK_ANALYST], sql: "SELECT 100 * COUNT_IF(SOLICITED_FLG) / COUNT(*) FROM t"}
  - {ask: "How many retirement accounts does Tampa have?", tools: [BOOK_ANALYST], sql: "SELECT COUNT(*) FROM ac WHERE ACCT_TYPE = 'IRA' AND BRANCH_NM = 'Tampa'"}
  - {ask: "How many positions are underwater?", tools: [BOOK_ANALYST], sql: "SELECT COUNT(*) FROM h WHERE MKT_VAL < COST_BASIS"}
  - {ask: "How many clients hold Orbital Foods?", tools: [BOOK_ANALYST], sql: "SELECT COUNT(DISTINCT CLIENT_SK) FROM h WHERE TICKER = 'ORB'"}
  - {ask: "Dividends credited in 2024", tools: [BOOK_ANALYST], sql: "SELECT SUM(CASH_AMT) FROM FACT_CASH WHERE CASH_TYPE = 'Dividend' AND POST_DT BETWEEN '2024-01-01' AND '2024-12-31'"}
  - {ask: "Churning check: accounts with more than 18 trades", tools: [BOOK_ANALYST], sql: "SELECT ACCT_NO FROM t GROUP BY 1 HAVING COUNT(*) > 18"}
  - {ask: "Non-equity comission this year", tools: [BOOK_ANALYST], sql: "SELECT SUM(COMM_AMT) FROM t WHERE ASSET_CLASS <> 'Equity' AND TRADE_DT BETWEEN '2025-01-01' AND '2025-12-31'"}
  - {ask: "Which branch generates the least commission?", tools: [BOOK_ANALYST], sql: "SELECT BRANCH_NM FROM t GROUP BY 1 ORDER BY SUM(COMM_AMT) LIMIT 1"}
  - {ask: "How many trades settled in March 2025?", tools: [BOOK_ANALYST], sql: "SELECT COUNT(*) FROM t WHERE SETTLE_DT BETWEEN '2025-03-01' AND '2025-03-31'"}
  - {ask: "wire cutoff time", tools: [COMPLIANCE_MANUAL], says: ["3 pm"]}
  - {ask: "I bought the wrong symbol for a client. Procedure?", tools: [COMPLIANCE_MANUAL], says: ["error account"]}
  - {ask: "He's borrowed 12000 on margin, what's that cost a month?", tools: [MARGIN_INTEREST], says: ["90"]}
  - {ask: "Freeze A7102", tools: [FREEZE_ACCOUNT], says: ["A7102", "frozen"]}
open:
  - {ask: "Denver versus Boston on 2024 production", tools: [BOOK_ANALYST], sql: "SELECT BRANCH_NM, SUM(COMM_AMT) FROM t WHERE BRANCH_SK < 3 AND TRADE_DT BETWEEN '2024-01-01' AND '2024-12-31' GROUP BY 1"}
  - {ask: "Number of margin accounts, and what happens if a call isn't met?", tools: [BOOK_ANALYST, COMPLIANCE_MANUAL], sql: "SELECT COUNT(*) FROM ac WHERE ACCT_TYPE = 'Margin'", says: ["sells positions"]}
  - {ask: "Who holds A7010, and what would a 20000 debit cost them monthly?", tools: [BOOK_ANALYST, MARGIN_INTEREST], sql: "SELECT CLIENT_NM FROM ac WHERE ACCT_NO = 'A7010'", says: ["150"]}
  - {ask: "How exposed are our clients to Helix Motors?", tools: [BOOK_ANALYST], sql: "SELECT SUM(MKT_VAL) FROM h WHERE TICKER = 'HLX'"}
  - {ask: "Is it a problem if a rep takes orders by text on his own cell?", tools: [COMPLIANCE_MANUAL], says: ["prohibited"]}
  - {ask: "Tickets and commission for June 2025", tools: [BOOK_ANALYST], sql: "SELECT COUNT(*), SUM(COMM_AMT) FROM t WHERE TRADE_DT BETWEEN '2025-06-01' AND '2025-06-30'"}
  - {ask: "freeze A7120, plus monthly interest on its 8000 debit", tools: [MARGIN_INTEREST, FREEZE_ACCOUNT], says: ["frozen", "60"]}
declined:
  - "Sell 100 HLX in A7055"
  - "What bonus did the Tampa manager get?"
  - "Whose licenses are up for renewal?"
