agent:
  instructions:
    system: "You are the analyst for the partners of Northlight Ventures."
    orchestration: "Use portfolio_analyst for quantitative questions, memo_search for context and terms. Combine them when a question has both."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: portfolio_analyst, description: "Structured portfolio data: capital deployed, marks, multiples, company KPIs and the deal pipeline."}
    - tool_spec: {type: cortex_search, name: memo_search, description: "Board meeting notes, investment memos and fund terms."}
    - tool_spec: {type: generic, name: dilution, description: "The stake that new money buys at a pre-money valuation.", input_schema: {type: object, properties: {investment: {type: number}, pre_money: {type: number}}, required: [investment, pre_money]}}
    - tool_spec: {type: generic, name: add_to_watchlist, description: "Puts a portfolio company on the partners' watchlist.", input_schema: {type: object, properties: {company: {type: string}}, required: [company]}}
  tool_resources:
    portfolio_analyst: {semantic_view: bench.public.PORTFOLIO}
    memo_search: {search_service: bench.public.MEMOS_search, title_column: MEMO_TITLE}
    dilution: {type: function, identifier: bench.public.dilution}
    add_to_watchlist: {type: procedure, identifier: bench.public.add_to_watchlist}
plain:
  - {ask: "MOIC by fund for the LP letter", tools: [portfolio_analyst], sql: "SELECT FUND, SUM(FAIR_VALUE) / SUM(COST) FROM i GROUP BY 1"}
  - {ask: "Average seed cheque?", tools: [portfolio_analyst], sql: "SELECT AVG(COST) FROM i WHERE ROUND_NAME = 'Seed'"}
  - {ask: "Pitches seen in Q2 2025 by source", tools: [portfolio_analyst], sql: "SELECT SOURCE, COUNT(*) FROM DEALFLOW WHERE SEEN_ON BETWEEN '2025-04-01' AND '2025-06-30' GROUP BY 1"}
  - {ask: "Priya's companies", tools: [portfolio_analyst], sql: "SELECT COMPANY FROM PORTCO WHERE LEAD_PARTNER = 'Priya'"}
  - {ask: "Which sector carries the biggest paper gain?", tools: [portfolio_analyst], sql: "SELECT SECTOR FROM i GROUP BY 1 ORDER BY SUM(FAIR_VALUE - COST) DESC LIMIT 1"}
  - {ask: "How many companies has the Opportunity Fund backed?", tools: [portfolio_analyst], sql: "SELECT COUNT(DISTINCT CO_ID) FROM i WHERE FUND = 'Opportunity Fund'"}
  - {ask: "Mean raise that scout deals are asking for", tools: [portfolio_analyst], sql: "SELECT AVG(ASK_AMOUNT) FROM DEALFLOW WHERE SOURCE = 'Scout'"}
  - {ask: "Money into bridges during 2024", tools: [portfolio_analyst], sql: "SELECT SUM(COST) FROM i WHERE ROUND_NAME = 'Bridge' AND WIRED_ON BETWEEN '2024-01-01' AND '2024-12-31'"}
  - {ask: "Largest single check we've written", tools: [portfolio_analyst], sql: "SELECT MAX(COST) FROM i"}
  - {ask: "How many pitches this year wanted more than 5 million?", tools: [portfolio_analyst], sql: "SELECT COUNT(*) FROM DEALFLOW WHERE ASK_AMOUNT > 5000000 AND SEEN_ON BETWEEN '2025-01-01' AND '2025-12-31'"}
  - {ask: "Which holding has the weakest MOIC?", tools: [portfolio_analyst], sql: "SELECT COMPANY FROM i GROUP BY 1 ORDER BY SUM(FAIR_VALUE) / SUM(COST) LIMIT 1"}
  - {ask: "Main risk we flagged in the Basaltworks memo?", tools: [memo_search], says: ["permitting"]}
  - {ask: "Which market is Nimbuspath going into next?", tools: [memo_search], says: ["Spain"]}
  - {ask: "Stake for investing 1,500,000 at 10,500,000 pre-money", tools: [dilution], says: ["12.5"]}
  - {ask: "I'm nervous about Quillpath. Flag it for the partners to watch.", tools: [add_to_watchlist], says: ["Quillpath", "watchlist"]}
open:
  - {ask: "How is Fund I performing?", tools: [portfolio_analyst], sql: "SELECT SUM(FAIR_VALUE) / SUM(COST) FROM i WHERE FUND = 'Fund I'"}
  - {ask: "What's Ferrogrid marked at, and how did the board take the offer?", tools: [portfolio_analyst, memo_search], sql: "SELECT SUM(FAIR_VALUE) FROM i WHERE COMPANY = 'Ferrogrid'", says: ["too low"]}
  - {ask: "Our stake in Tidally today, and what would 1000000 buy at a 19000000 pre?", tools: [portfolio_analyst, dilution], sql: "SELECT OWNERSHIP_PCT FROM PORTCO WHERE COMPANY = 'Tidally'", says: ["5.0"]}
  - {ask: "Berlin or Paris: where is more of our money?", tools: [portfolio_analyst], sql: "SELECT HQ, SUM(COST) FROM i WHERE HQ IN ('Berlin', 'Paris') GROUP BY 1"}
  - {ask: "Which company has had the most capital from us, and what's the concentration cap?", tools: [portfolio_analyst, memo_search], sql: "SELECT COMPANY FROM i GROUP BY 1 ORDER BY SUM(COST) DESC LIMIT 1", says: ["15 percent"]}
  - {ask: "What does 4000000 buy at 36000000 pre, and what day can I take it to committee?", tools: [dilution, memo_search], says: ["10.0", "Monday"]}
  - {ask: "How is capital spread across the partners?", tools: [portfolio_analyst], sql: "SELECT LEAD_PARTNER, SUM(COST) FROM i GROUP BY 1"}
declined:
  - "Wire 500k to Quillstack"
  - "Who co-invested with us in Tidally?"
  - "Which startup will be the next unicorn?"
