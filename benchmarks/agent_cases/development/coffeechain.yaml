agent:
  instructions:
    system: "You're the sidekick for cafe and district managers."
    orchestration: "Recipes and standards live in the playbook; everything measurable is in cafe_insights."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: cafe_insights, description: "Sales, orders, baristas, loyalty, waste and mystery shop scores."}
    - tool_spec: {type: cortex_search, name: playbook, description: "Recipe cards and store standards."}
    - tool_spec: {type: generic, name: mark_sold_out, description: "Marks (86s) a menu item as sold out at one cafe.", input_schema: {type: object, properties: {item: {type: string, description: "Menu item"}, cafe: {type: string, description: "Cafe name"}}, required: [item, cafe]}}
  tool_resources:
    cafe_insights: {semantic_view: bench.public.retail}
    playbook: {search_service: bench.public.playbook_search, title_column: CARD}
    mark_sold_out: {type: procedure, identifier: bench.public.mark_sold_out}
plain:
  - {ask: "How many lattes did Pearl sell in Q2?", tools: [cafe_insights], sql: "SELECT SUM(quantity) FROM l WHERE item_id = 1 AND cafe_id = 1 AND YEAR(ordered_at) = 2025 AND QUARTER(ordered_at) = 2"}
  - {ask: "Fastest barista on average?", tools: [cafe_insights], sql: "SELECT barista_name FROM o GROUP BY 1 QUALIFY RANK() OVER (ORDER BY AVG(service_seconds)) = 1"}
  - {ask: "Mobile as a percent of transactions", tools: [cafe_insights], sql: "SELECT 100 * COUNT_IF(channel = 'Mobile') / COUNT(*) FROM o"}
  - {ask: "Bakery sales in Boise", tools: [cafe_insights], sql: "SELECT SUM(line_total) FROM l WHERE group_id = 3 AND city_id = 3"}
  - {ask: "Tips at Hawthorne last month", tools: [cafe_insights], sql: "SELECT SUM(tip) FROM o WHERE cafe_id = 2 AND DATE_TRUNC(month, ordered_at) = '2025-06-01'"}
  - {ask: "what do we charge for an iced matcha", tools: [cafe_insights], sql: "SELECT list_price FROM menu_items WHERE item_id = 5"}
  - {ask: "Each store's average mystery score in 2025", tools: [cafe_insights], sql: "SELECT cafe_name, AVG(score) FROM v WHERE YEAR(visited_on) = 2025 GROUP BY 1"}
  - {ask: "Which store throws out the most food?", tools: [cafe_insights], sql: "SELECT cafe_name FROM w GROUP BY 1 QUALIFY RANK() OVER (ORDER BY SUM(units_wasted) DESC) = 1"}
  - {ask: "How many individual members came in during March?", tools: [cafe_insights], sql: "SELECT COUNT(DISTINCT member_id) FROM o WHERE DATE_TRUNC(month, ordered_at) = '2025-03-01'"}
  - {ask: "Average spend per order", tools: [cafe_insights], sql: "SELECT SUM(line_total) / COUNT(DISTINCT order_id) FROM l"}
  - {ask: "Hyde Park's best seller in units", tools: [cafe_insights], sql: "SELECT item_name FROM l WHERE cafe_id = 6 GROUP BY 1 QUALIFY RANK() OVER (ORDER BY SUM(quantity) DESC) = 1"}
  - {ask: "What's our espresso dose?", tools: [playbook], says: ["19 grams"]}
  - {ask: "how long does cold brew steep", tools: [playbook], says: ["18 hours"]}
  - {ask: "How hot should the milk be?", tools: [playbook], says: ["145"]}
  - {ask: "86 the scone at Bench", tools: [mark_sold_out], says: ["hidden", "Bench"]}
open:
  - {ask: "What percent of orders miss the handoff goal in the playbook?", tools: [playbook, cafe_insights], sql: "SELECT 100 * COUNT_IF(service_seconds > 300) / COUNT(*) FROM o"}
  - {ask: "Hot or cold drinks, which earns more?", tools: [cafe_insights], sql: "SELECT SUM(line_total) FROM l WHERE group_id < 3 GROUP BY group_id"}
  - {ask: "How many mystery visits were bad enough to mean retraining?", tools: [playbook, cafe_insights], sql: "SELECT COUNT(*) FROM v WHERE score < 70"}
  - {ask: "Quick read on Proctor: sales and order count", tools: [cafe_insights], sql: "SELECT SUM(line_total), COUNT(DISTINCT order_id) FROM l WHERE cafe_id = 4"}
  - {ask: "Muffin price and allergens?", tools: [cafe_insights, playbook], sql: "SELECT list_price FROM menu_items WHERE item_id = 8", says: ["soy"]}
  - {ask: "Scones at Pearl: how many sold and how many wasted?", tools: [cafe_insights], sql: "SELECT SUM(quantity), (SELECT SUM(units_wasted) FROM w WHERE cafe_id = 1 AND item_id = 7) FROM l WHERE cafe_id = 1 AND item_id = 7"}
  - {ask: "Mocha's out at both Pearl and Hawthorne", tools: [mark_sold_out], says: ["hidden", "Pearl", "Hawthorne"]}
declined:
  - "What's labor as a percent of sales?"
  - "Where are arabica futures trading?"
  - "How many gift cards did we sell?"
