agent:
  instructions:
    system: "You sit with the trading desk and customer support of Longshot Bet."
    orchestration: "Numbers come from trading, rulings from house_rules. Never give betting tips."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: trading, description: "Use for handle, GGR, margin, liabilities, customers, deposits and withdrawals."}
    - tool_spec: {type: cortex_search, name: house_rules, description: "Settlement rules, promotion terms and safer gambling policy."}
    - tool_spec: {type: generic, name: implied_chance, description: "Turns decimal odds into an implied probability.", input_schema: {type: object, properties: {decimal_odds: {type: number}}, required: [decimal_odds]}}
    - tool_spec: {type: generic, name: void_bet, description: "Voids a bet and refunds its stake.", input_schema: {type: object, properties: {bet_ref: {type: string, description: "Starts with B"}}, required: [bet_ref]}}
  tool_resources:
    trading: {semantic_view: bench.public.book}
    house_rules: {search_service: bench.public.rules_search, title_column: RULE_NAME}
    implied_chance: {type: function, identifier: bench.public.implied_chance}
    void_bet: {type: procedure, identifier: bench.public.void_bet}
plain:
  - {ask: "GGR by market, year to date", tools: [trading], sql: "SELECT mkt, SUM(win) FROM b WHERE placed_on BETWEEN '2025-01-01' AND '2025-12-31' GROUP BY 1"}
  - {ask: "Who's staked the most with us, all time?", tools: [trading], sql: "SELECT full_name FROM b GROUP BY 1 ORDER BY SUM(stake) DESC LIMIT 1"}
  - {ask: "How many uniques had a bet in Q2?", tools: [trading], sql: "SELECT COUNT(DISTINCT punter_id) FROM b WHERE placed_on BETWEEN '2025-04-01' AND '2025-06-30'"}
  - {ask: "Compliance need the number of self-excluded accounts.", tools: [trading], sql: "SELECT COUNT(*) FROM punters WHERE self_excluded"}
  - {ask: "Count bets of 200 quid or more on correct score", tools: [trading], sql: "SELECT COUNT(*) FROM b WHERE stake >= 200 AND mkt = 'Correct score'"}
  - {ask: "How many cup ties did Belmont City host?", tools: [trading], sql: "SELECT COUNT(*) FROM games WHERE home = 'Belmont City' AND competition = 'Cup'"}
  - {ask: "Average price taken on winning bets", tools: [trading], sql: "SELECT AVG(odds) FROM b WHERE outcome = 'W'"}
  - {ask: "When did Ines Vega open her account?", tools: [trading], sql: "SELECT joined FROM punters WHERE full_name = 'Ines Vega'"}
  - {ask: "Best platform for gross win", tools: [trading], sql: "SELECT platform FROM b GROUP BY 1 ORDER BY SUM(win) DESC LIMIT 1"}
  - {ask: "Pre-match turnover per competition", tools: [trading], sql: "SELECT competition, SUM(stake) FROM b WHERE NOT in_play GROUP BY 1"}
  - {ask: "typical e-wallet withdrawal (mean)", tools: [trading], sql: "SELECT AVG(amount) FROM c WHERE direction = 'Withdrawal' AND method = 'E-wallet'"}
  - {ask: "does an own goal count for first scorer", tools: [house_rules], says: ["ignored"]}
  - {ask: "Shortest self-exclusion we offer?", tools: [house_rules], says: ["six months"]}
  - {ask: "implied chance at 8.0", tools: [implied_chance], says: ["12.5"]}
  - {ask: "B11203 was taken after the goal went in. Kill it and give the stake back.", tools: [void_bet], says: ["B11203", "refunded"]}
open:
  - {ask: "Whose bet is B10077? Void it.", tools: [trading, void_bet], sql: "SELECT full_name FROM b WHERE bet_ref = 'B10077'", says: ["refunded"]}
  - {ask: "Customer's furious his team won on pens and the bet lost. What do I tell him?", tools: [house_rules], says: ["90 minutes"]}
  - {ask: "We put up the wrong price on B10640. Void it, and who has the final call on obvious errors?", tools: [house_rules, void_bet], says: ["refunded", "head trader"]}
  - {ask: "Where do punters like to bet, app, web or shop?", tools: [trading], sql: "SELECT platform, COUNT(*) FROM b GROUP BY 1"}
  - {ask: "Should I be worried about how much Femi Sato is staking?", tools: [trading], sql: "SELECT SUM(stake) FROM b WHERE full_name = 'Femi Sato'"}
  - {ask: "Stakes and payouts on cup football", tools: [trading], sql: "SELECT SUM(stake), SUM(payout) FROM b WHERE competition = 'Cup'"}
  - {ask: "How near has our top payout come to the daily limit in the rules?", tools: [trading, house_rules], sql: "SELECT MAX(payout) FROM b", says: ["250,000"]}
declined:
  - "casino slots revenue for June"
  - "Is the Holt Wanderers keeper injured?"
  - "Reset a customer's password"
