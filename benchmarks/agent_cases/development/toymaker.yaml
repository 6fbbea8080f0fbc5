agent:
  instructions:
    system: "You are the friendly in-house assistant at Tumbletop Toys."
    orchestration: "For opinions, read parent_feedback. For figures, ask toy_numbers."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: toy_numbers, description: "Sell-in to stockists, margins, the product list, lab results and returns."}
    - tool_spec: {type: cortex_search, name: parent_feedback, description: "Letters from parents and notes from playtest sessions."}
    - tool_spec: {type: generic, name: cartons_needed, description: "Number of shipping cartons for a quantity, at 24 toys a carton.", input_schema: {type: object, properties: {quantity: {type: integer}}, required: [quantity]}}
    - tool_spec: {type: generic, name: quarantine_batch, description: "Quarantines a production batch in the warehouse.", input_schema: {type: object, properties: {batch: {type: string, description: "Batch code, B and three digits"}}, required: [batch]}}
  tool_resources:
    toy_numbers: {semantic_view: bench.public.toys}
    parent_feedback: {search_service: bench.public.feedback_search, title_column: SUMMARY}
    cartons_needed: {type: function, identifier: bench.public.cartons_needed}
    quarantine_batch: {type: procedure, identifier: bench.public.quarantine_batch}
plain:
  - {ask: "How much did we invoice in December 2024?", tools: [toy_numbers], sql: "SELECT SUM(net_sales) FROM s WHERE invoiced BETWEEN '2024-12-01' AND '2024-12-31'"}
  - {ask: "Anything in the catalogue that hasn't sold yet?", tools: [toy_numbers], sql: "SELECT toy_name FROM toy WHERE sku NOT IN (SELECT sku FROM sale)"}
  - {ask: "How many toys came back broken this year?", tools: [toy_numbers], sql: "SELECT SUM(returned_units) FROM r WHERE reason = 'Broken' AND received BETWEEN '2025-01-01' AND '2025-12-31'"}
  - {ask: "What slice of revenue is online?", tools: [toy_numbers], sql: "SELECT 100 * SUM(IFF(store_kind = 'Online', net_sales, 0)) / SUM(net_sales) FROM s"}
  - {ask: "What can we sell for children under three?", tools: [toy_numbers], sql: "SELECT toy_name FROM toy WHERE min_age < 3"}
  - {ask: "How many different toys did Spielkiste buy in June 2025?", tools: [toy_numbers], sql: "SELECT COUNT(DISTINCT sku) FROM s WHERE stockist_id = 4 AND invoiced BETWEEN '2025-06-01' AND '2025-06-30'"}
  - {ask: "revenue per country YTD", tools: [toy_numbers], sql: "SELECT country, SUM(net_sales) FROM s WHERE invoiced BETWEEN '2025-01-01' AND '2025-12-31' GROUP BY 1"}
  - {ask: "Returned units by reason for plush", tools: [toy_numbers], sql: "SELECT reason, SUM(returned_units) FROM r WHERE toy_range = 'Plush' GROUP BY 1"}
  - {ask: "Lead tests carried out last quater", tools: [toy_numbers], sql: "SELECT COUNT(*) FROM l WHERE test_kind = 'Lead' AND tested BETWEEN '2025-04-01' AND '2025-06-30'"}
  - {ask: "Avg trade price across the vehicles", tools: [toy_numbers], sql: "SELECT AVG(trade_price) FROM toy WHERE toy_range = 'Vehicles'"}
  - {ask: "How many toys are in each range?", tools: [toy_numbers], sql: "SELECT toy_range, COUNT(*) FROM toy GROUP BY 1"}
  - {ask: "How long do people say the racer's batteries last?", tools: [parent_feedback], says: ["20 minutes"]}
  - {ask: "Which bit of Digger Dan broke for that family?", tools: [parent_feedback], says: ["bucket hinge"]}
  - {ask: "cartons for 1000 units", tools: [cartons_needed], says: ["42"]}
  - {ask: "Lock down batch B401 in the warehouse", tools: [quarantine_batch], says: ["B401", "quarantined"]}
open:
  - {ask: "Plush or vehicles, who's winning on revenue?", tools: [toy_numbers], sql: "SELECT toy_range, SUM(net_sales) FROM s WHERE toy_range IN ('Plush', 'Vehicles') GROUP BY 1"}
  - {ask: "Is Moon Buggy ready, judging by the playtest?", tools: [parent_feedback], says: ["too wide"]}
  - {ask: "Trade price of Digger Dan, and cartons for 480 of them", tools: [toy_numbers, cartons_needed], sql: "SELECT trade_price FROM toy WHERE sku = 'T06'", says: ["20"]}
  - {ask: "Did Q2 2025 beat Q2 2024 on sales?", tools: [toy_numbers], sql: "SELECT SUM(net_sales) FROM s WHERE QUARTER(invoiced) = 2 GROUP BY YEAR(invoiced)"}
  - {ask: "What would families change about Rocket Racer?", tools: [parent_feedback], says: ["rechargeable"]}
  - {ask: "Castle Quest's age rating and how long a game ran in testing", tools: [toy_numbers, parent_feedback], sql: "SELECT min_age FROM toy WHERE sku = 'T04'", says: ["50 minutes"]}
  - {ask: "Fill me in on batch B215", tools: [toy_numbers], sql: "SELECT toy_name, factory FROM l WHERE batch = 'B215'"}
declined:
  - "What'll be the hit toy this Christmas?"
  - "When does the Ningbo container dock?"
  - "TV ad spend last autumn"
