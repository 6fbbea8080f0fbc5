agent:
  instructions:
    response: "Short and warm, please."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: shop_data, description: "orders and flower buying"}
    - tool_spec: {type: cortex_search, name: notebook, description: "flower care tips and how we do things"}
    - tool_spec: {type: generic, name: delivery_fee, description: "delivery charge for a distance", input_schema: {type: object, properties: {miles: {type: number}}, required: [miles]}}
  tool_resources:
    shop_data: {semantic_view: bench.public.shop}
    notebook: {search_service: bench.public.notes, title_column: PAGE}
    delivery_fee: {type: function, identifier: bench.public.delivery_fee}
plain:
  - {ask: "How many roses have we bought this year?", tools: [shop_data], sql: "SELECT SUM(stems) FROM stem_purchases WHERE flower = 'Rose' AND bought_on BETWEEN '2025-01-01' AND '2025-12-31'"}
  - {ask: "How many sympathy orders did Marek do?", tools: [shop_data], sql: "SELECT COUNT(*) FROM o WHERE occasion = 'Sympathy' AND made_by = 'Marek'"}
  - {ask: "Orders from 10 to 14 February this year, how many?", tools: [shop_data], sql: "SELECT COUNT(*) FROM o WHERE order_date BETWEEN '2025-02-10' AND '2025-02-14'"}
  - {ask: "What's under £35?", tools: [shop_data], sql: "SELECT bouquet FROM bouquets WHERE price < 35"}
  - {ask: "What share of orders get picked up from the shop?", tools: [shop_data], sql: "SELECT 100 * COUNT_IF(fulfilment = 'Collection') / COUNT(*) FROM o"}
  - {ask: "How many wreaths went out for delivery in 2024?", tools: [shop_data], sql: "SELECT COUNT(*) FROM o WHERE bouquet = 'White Wreath' AND fulfilment = 'Delivery' AND order_date BETWEEN '2024-01-01' AND '2024-12-31'"}
  - {ask: "How many orders did each of us make last quarter?", tools: [shop_data], sql: "SELECT made_by, COUNT(*) FROM o WHERE order_date BETWEEN '2025-04-01' AND '2025-06-30' GROUP BY 1"}
  - {ask: "What have private customers, not the corporates, spent in 2025?", tools: [shop_data], sql: "SELECT SUM(total) FROM o WHERE NOT corporate AND order_date BETWEEN '2025-01-01' AND '2025-12-31'"}
  - {ask: "Peony stems from Van Dalen, all time", tools: [shop_data], sql: "SELECT SUM(stems) FROM stem_purchases WHERE flower = 'Peony' AND supplier = 'Van Dalen'"}
  - {ask: "Average bill per City Market purchase", tools: [shop_data], sql: "SELECT AVG(cost) FROM stem_purchases WHERE supplier = 'City Market'"}
  - {ask: "Biggest order Anjali's done, in pounds", tools: [shop_data], sql: "SELECT MAX(total) FROM o WHERE made_by = 'Anjali'"}
  - {ask: "How late can someone order for today?", tools: [notebook], says: ["1pm"]}
  - {ask: "Driver says no one's in. What now?", tools: [notebook], says: ["neighbour"]}
  - {ask: "what should the cold room be set at", tools: [notebook], says: ["4 degrees"]}
  - {ask: "He's 9 miles off. How much extra to drive it over?", tools: [delivery_fee], says: ["10.75"]}
open:
  - {ask: "Price of a Dozen Reds, and the delivery for 5 miles?", tools: [shop_data, delivery_fee], sql: "SELECT price FROM bouquets WHERE bouquet = 'Dozen Reds'", says: ["7.75"]}
  - {ask: "Whose flowers keep worst? Waste rate by supplier.", tools: [shop_data], sql: "SELECT supplier, 100 * SUM(stems_wasted) / SUM(stems) FROM stem_purchases GROUP BY 1"}
  - {ask: "Order 1203 has wilted already. Which bouquet was it and what do we offer?", tools: [shop_data, notebook], sql: "SELECT bouquet FROM o WHERE order_id = 1203", says: ["replaced free"]}
  - {ask: "How's the year going? Orders and takings so far.", tools: [shop_data], sql: "SELECT COUNT(*), SUM(total) FROM o WHERE order_date BETWEEN '2025-01-01' AND '2025-12-31'"}
  - {ask: "Two drops, 2 miles and 11 miles. What's each?", tools: [delivery_fee], says: ["5.50", "12.25"]}
  - {ask: "How many peonies have we wasted, and how do I get tight ones to open?", tools: [shop_data, notebook], sql: "SELECT SUM(stems_wasted) FROM stem_purchases WHERE flower = 'Peony'", says: ["warm water"]}
  - {ask: "Who do we lean on most for stems?", tools: [shop_data], sql: "SELECT supplier FROM stem_purchases GROUP BY 1 ORDER BY SUM(stems) DESC LIMIT 1"}
declined:
  - "How much do I owe Poppy in wages?"
  - "When is the van's MOT?"
  - "Text Keiko that her flowers are ready"
