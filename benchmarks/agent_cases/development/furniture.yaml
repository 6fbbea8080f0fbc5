agent:
  instructions:
    orchestration: "Opinions come from reviews; numbers come from sales."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: sales, description: "Trading data: orders, revenue, margin, returns, stock and delivery dates."}
    - tool_spec: {type: cortex_search, name: reviews, description: "What customers wrote about our products and service."}
    - tool_spec: {type: generic, name: lead_time, description: "Current factory lead time for made-to-order items in a category.", input_schema: {type: object, properties: {category: {type: string, description: "Sofa, Bed, Table, Wardrobe, Armchair or Desk"}}, required: [category]}}
    - tool_spec: {type: generic, name: hold_delivery, description: "Puts an order's delivery on hold.", input_schema: {type: object, properties: {order_number: {type: integer}}, required: [order_number]}}
  tool_resources:
    sales: {semantic_view: bench.public.retail_sales}
    reviews: {search_service: bench.public.review_index, title_column: ABOUT}
    lead_time: {type: function, identifier: bench.public.lead_time}
    hold_delivery: {type: procedure, identifier: bench.public.hold_delivery}
plain:
  - {ask: "How many orders are we yet to deliver?", tools: [sales], sql: "SELECT COUNT(*) FROM order_headers WHERE delivered_at IS NULL"}
  - {ask: "What date did we promise on 60412?", tools: [sales], sql: "SELECT promised_for FROM order_headers WHERE order_number = 60412"}
  - {ask: "Finance penetration online, as a % of orders", tools: [sales], sql: "SELECT 100 * COUNT_IF(on_finance) / COUNT(*) FROM order_headers WHERE store = 'Online'"}
  - {ask: "Value of goods sent back damaged", tools: [sales], sql: "SELECT SUM(net_amount) FROM l WHERE return_reason = 'Damaged'"}
  - {ask: "Which range made the most money in 2024?", tools: [sales], sql: "SELECT collection FROM l WHERE ordered_at BETWEEN '2024-01-01' AND '2024-12-31' GROUP BY 1 ORDER BY SUM(net_amount) DESC LIMIT 1"}
  - {ask: "How many of our products come ready assembled rather than flat pack?", tools: [sales], sql: "SELECT COUNT(*) FROM products WHERE NOT is_flat_pack"}
  - {ask: "Showroom sales only, no web, year to date", tools: [sales], sql: "SELECT SUM(net_amount) FROM l WHERE store <> 'Online' AND ordered_at BETWEEN '2025-01-01' AND '2025-12-31'"}
  - {ask: "stock units by catgory", tools: [sales], sql: "SELECT category, SUM(units_in_stock) FROM products GROUP BY 1"}
  - {ask: "Who's placed the most orders with us?", tools: [sales], sql: "SELECT customer_name FROM order_headers GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1"}
  - {ask: "Thinnest margin category?", tools: [sales], sql: "SELECT category FROM l GROUP BY 1 ORDER BY SUM(net_amount - cost_amount) / SUM(net_amount) LIMIT 1"}
  - {ask: "What did we take in November 2024?", tools: [sales], sql: "SELECT SUM(net_amount) FROM l WHERE ordered_at BETWEEN '2024-11-01' AND '2024-11-30'"}
  - {ask: "Has anyone mentioned a noisy bed?", tools: [reviews], says: ["squeak"]}
  - {ask: "Does the Esk Armchair's colour match the website, according to buyers?", tools: [reviews], says: ["darker"]}
  - {ask: "comments on the Oxford showroom", tools: [reviews], says: ["parking"]}
  - {ask: "Don't send 60188 out yet, pause the delivery.", tools: [hold_delivery], says: ["60188", "on hold"]}
open:
  - {ask: "Armchairs in stock, and the lead time if we have to order one in", tools: [sales, lead_time], sql: "SELECT SUM(units_in_stock) FROM products WHERE category = 'Armchair'", says: ["7 weeks"]}
  - {ask: "Does flat pack get returned at a higher rate than assembled?", tools: [sales], sql: "SELECT 100 * COUNT(return_reason) / COUNT(*) FROM l GROUP BY is_flat_pack"}
  - {ask: "How are we doing on delivery promises? Percent of delivered orders that were late.", tools: [sales], sql: "SELECT 100 * COUNT_IF(delivered_at > promised_for) / COUNT(delivered_at) FROM order_headers"}
  - {ask: "Price of the Esk Bed, and is its storage any good according to customers?", tools: [sales, reviews], sql: "SELECT list_price FROM products WHERE product_name = 'Esk Bed'", says: ["four duvets"]}
  - {ask: "What's 60244 worth? They've asked us to hold it, so do that.", tools: [sales, hold_delivery], sql: "SELECT SUM(net_amount) FROM l WHERE order_number = 60244", says: ["14 days"]}
  - {ask: "Oxford's order count for 2024 and what visitors say about the place", tools: [sales, reviews], sql: "SELECT COUNT(*) FROM order_headers WHERE store = 'Oxford' AND ordered_at BETWEEN '2024-01-01' AND '2024-12-31'", says: ["parking"]}
  - {ask: "Do tables or desks sell in bigger numbers?", tools: [sales], sql: "SELECT category, SUM(quantity) FROM l WHERE category IN ('Table', 'Desk') GROUP BY 1"}
declined:
  - "Knock 20% off the Dune range"
  - "What colours are on trend for autumn?"
  - "Run a credit check on Ada Rossi"
