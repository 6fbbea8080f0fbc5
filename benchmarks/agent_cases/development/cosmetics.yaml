agent:
  instructions:
    system: "You are the brand assistant for Maison Aube."
    orchestration: "Take product facts from product_bible and opinions from customer_reviews. Do not mix them up."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: beauty_insights, description: "Sell-out by product, door and club member, plus consumer panel trial results."}
    - tool_spec: {type: cortex_search, name: product_bible, description: "Official ingredients, directions and counter hygiene guidance."}
    - tool_spec: {type: cortex_search, name: customer_reviews, description: "What shoppers wrote about products and stores."}
    - tool_spec: {type: generic, name: staff_price, description: "The price after staff discount.", input_schema: {type: object, properties: {retail_price: {type: number}}, required: [retail_price]}}
    - tool_spec: {type: generic, name: send_samples, description: "Posts a sample kit to a club member.", input_schema: {type: object, properties: {member_name: {type: string}}, required: [member_name]}}
  tool_resources:
    beauty_insights: {semantic_view: bench.public.beauty}
    product_bible: {search_service: bench.public.dossiers_search, title_column: DOSSIER}
    customer_reviews: {search_service: bench.public.reviews_search, title_column: HEADLINE}
    staff_price: {type: function, identifier: bench.public.staff_price}
    send_samples: {type: procedure, identifier: bench.public.send_samples}
plain:
  - {ask: "What's our hero product by revenue?", tools: [beauty_insights], sql: "SELECT product_name FROM s GROUP BY 1 ORDER BY SUM(net_sales) DESC LIMIT 1"}
  - {ask: "How much of our revenue is discounted, as a percentage?", tools: [beauty_insights], sql: "SELECT 100 * SUM(IFF(on_promo, net_sales, 0)) / SUM(net_sales) FROM s"}
  - {ask: "Irritation rate product by product", tools: [beauty_insights], sql: "SELECT product_name, 100 * COUNT_IF(had_irritation) / COUNT(*) FROM t GROUP BY 1"}
  - {ask: "How many Ruby members have sensitive skin?", tools: [beauty_insights], sql: "SELECT COUNT(*) FROM members WHERE tier = 'Ruby' AND skin_type = 'Sensitive'"}
  - {ask: "Weakest door this year", tools: [beauty_insights], sql: "SELECT door_name FROM s WHERE sold_on BETWEEN '2025-01-01' AND '2025-12-31' GROUP BY 1 ORDER BY SUM(net_sales) LIMIT 1"}
  - {ask: "Elif Rossi's skin type and tier", tools: [beauty_insights], sql: "SELECT skin_type, tier FROM members WHERE member_name = 'Elif Rossi'"}
  - {ask: "What hasn't had a single sale so far?", tools: [beauty_insights], sql: "SELECT product_name FROM products WHERE product_id NOT IN (SELECT product_id FROM sales)"}
  - {ask: "Anything under 30 for a gift guide?", tools: [beauty_insights], sql: "SELECT product_name FROM products WHERE rrp < 30"}
  - {ask: "Everything except fragrence, total sales for 2024", tools: [beauty_insights], sql: "SELECT SUM(net_sales) FROM s WHERE product_line <> 'Fragrance' AND sold_on BETWEEN '2024-01-01' AND '2024-12-31'"}
  - {ask: "Which stores are in the North?", tools: [beauty_insights], sql: "SELECT door_name FROM doors WHERE region = 'North'"}
  - {ask: "Units per category at Pembrook", tools: [beauty_insights], sql: "SELECT product_line, SUM(units) FROM s WHERE door_id = 5 GROUP BY 1"}
  - {ask: "Client has a nut allergy. Is Cloud Cream all right?", tools: [product_bible], says: ["almond oil|unsuitable"]}
  - {ask: "Which advisor got a shout-out at Halloways?", tools: [customer_reviews], says: ["Yasmin"]}
  - {ask: "staff price on 48", tools: [staff_price], says: ["28.80"]}
  - {ask: "Bruno Okafor had a bad visit, let's send him a sample kit", tools: [send_samples], says: ["Bruno Okafor", "on its way"]}
open:
  - {ask: "Do makeovers lift the average transaction?", tools: [beauty_insights], sql: "SELECT AVG(net_sales) FROM s GROUP BY after_makeover"}
  - {ask: "Fig Noir units this year, and how do I describe the scent?", tools: [beauty_insights, product_bible], sql: "SELECT SUM(units) FROM s WHERE product_id = 6 AND sold_on BETWEEN '2025-01-01' AND '2025-12-31'", says: ["cedar"]}
  - {ask: "Cloud Cream's retail price, and the staff price on 39", tools: [beauty_insights, staff_price], sql: "SELECT rrp FROM products WHERE product_id = 2", says: ["23.40"]}
  - {ask: "Which kind of store works hardest for us in total sales?", tools: [beauty_insights], sql: "SELECT door_format FROM s GROUP BY 1 ORDER BY SUM(net_sales) DESC LIMIT 1"}
  - {ask: "Coach me on finding a client's foundation shade", tools: [product_bible], says: ["jawline"]}
  - {ask: "What does our category mix look like in revenue?", tools: [beauty_insights], sql: "SELECT product_line, SUM(net_sales) FROM s GROUP BY 1"}
  - {ask: "Samples for Ines Vega, and the staff price of a 78 bottle", tools: [staff_price, send_samples], says: ["on its way", "46.80"]}
declined:
  - "Serum stock at Regent Arcade"
  - "Can you diagnose this rash?"
  - "Upgrade Elif Rossi to Ruby"
