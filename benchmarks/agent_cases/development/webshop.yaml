agent:
  instructions:
    system: "You work with the growth and support teams of Nest and Nook."
    response: "Lead with the number, then one line of context."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: shop_analytics, description: "Everything countable about the shop: orders, revenue, products, stock, refunds, star ratings, delivery and site traffic."}
    - tool_spec: {type: cortex_search, name: help_centre, description: "Help centre articles on shipping, returns, payment and product care."}
    - tool_spec: {type: generic, name: shipping_quote, description: "Shipping charge for a parcel of a given weight.", input_schema: {type: object, properties: {weight_kg: {type: number}}, required: [weight_kg]}}
    - tool_spec: {type: generic, name: resend_invoice, description: "Emails the invoice for an order again.", input_schema: {type: object, properties: {order_number: {type: string, description: "W and five digits"}}, required: [order_number]}}
  tool_resources:
    shop_analytics: {semantic_view: bench.public.shop}
    help_centre: {search_service: bench.public.articles_search, title_column: TITLE}
    shipping_quote: {type: function, identifier: bench.public.shipping_quote}
    resend_invoice: {type: procedure, identifier: bench.public.resend_invoice}
plain:
  - {ask: "GMV per category in 2024", tools: [shop_analytics], sql: "SELECT category, SUM(line_total) FROM li WHERE ordered_at BETWEEN '2024-01-01' AND '2024-12-31' GROUP BY 1"}
  - {ask: "Which courier is slowest?", tools: [shop_analytics], sql: "SELECT carrier FROM o GROUP BY 1 ORDER BY AVG(days_to_deliver) DESC LIMIT 1"}
  - {ask: "Social visits in June 2025", tools: [shop_analytics], sql: "SELECT SUM(sessions) FROM tr WHERE channel = 'Social' AND visit_date BETWEEN '2025-06-01' AND '2025-06-30'"}
  - {ask: "Top 3 products by revenue in Belgium", tools: [shop_analytics], sql: "SELECT product FROM li WHERE country = 'Belgium' GROUP BY 1 ORDER BY SUM(line_total) DESC LIMIT 3"}
  - {ask: "How many wool throws are left?", tools: [shop_analytics], sql: "SELECT stock_on_hand FROM p WHERE product_id = 5"}
  - {ask: "How many parcels took longer than 5 days with Parcelo?", tools: [shop_analytics], sql: "SELECT COUNT(*) FROM o WHERE days_to_deliver > 5 AND carrier = 'Parcelo'"}
  - {ask: "Who placed W20612 and which carrier has it?", tools: [shop_analytics], sql: "SELECT customer_name, carrier FROM o WHERE order_number = 'W20612'"}
  - {ask: "Which brand costs us most in refunds?", tools: [shop_analytics], sql: "SELECT brand FROM rf GROUP BY 1 ORDER BY SUM(refunded) DESC LIMIT 1"}
  - {ask: "Cheapest thing we sell", tools: [shop_analytics], sql: "SELECT product FROM p ORDER BY list_price LIMIT 1"}
  - {ask: "Average delivery time to Denmark", tools: [shop_analytics], sql: "SELECT AVG(days_to_deliver) FROM o WHERE country = 'Denmark'"}
  - {ask: "What percentage of ratings are five stars?", tools: [shop_analytics], sql: "SELECT 100 * COUNT_IF(stars = 5) / COUNT(*) FROM ratings"}
  - {ask: "Customer asks which bulb fits the lamp", tools: [help_centre], says: ["E27"]}
  - {ask: "At what temperature can the duvet be washed?", tools: [help_centre], says: ["40 degrees"]}
  - {ask: "quote shipping for 2.5 kilos", tools: [shipping_quote], says: ["7.75"]}
  - {ask: "resend invoice W20590", tools: [resend_invoice], says: ["W20590", "resent"]}
open:
  - {ask: "How many refunds were for damage, and what do we ask those customers to send?", tools: [shop_analytics, help_centre], sql: "SELECT COUNT(*) FROM rf WHERE refund_reason = 'Damaged'", says: ["photo"]}
  - {ask: "Cast iron pans sold, plus the care tip I can put in a follow-up email", tools: [shop_analytics, help_centre], sql: "SELECT SUM(quantity) FROM li WHERE product_id = 1", says: ["flaxseed oil"]}
  - {ask: "Price of the floor lamp and shipping for its 8 kg box", tools: [shop_analytics, shipping_quote], sql: "SELECT list_price FROM p WHERE product_id = 8", says: ["16.00"]}
  - {ask: "Did traffic grow from May to June?", tools: [shop_analytics], sql: "SELECT SUM(sessions) FROM tr WHERE visit_date BETWEEN '2025-05-01' AND '2025-06-30' GROUP BY MONTH(visit_date)"}
  - {ask: "Would we deliver to a customer in Canada?", tools: [help_centre], says: ["outside the EU"]}
  - {ask: "Which product do customers like least?", tools: [shop_analytics], sql: "SELECT product FROM ratings JOIN p USING (product_id) GROUP BY 1 ORDER BY AVG(stars) LIMIT 1"}
  - {ask: "invoice again for W20222, and a shipping quote for 10 kg", tools: [shipping_quote, resend_invoice], says: ["resent", "19.00"]}
declined:
  - "How many carts were abandoned last week?"
  - "Where do we rank on Google for teapots?"
  - "Give me a good sourdough recipe"
