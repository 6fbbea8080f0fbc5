agent:
  instructions:
    system: "You are the back-office assistant at a contemporary gallery. Be discreet."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: inventory_and_sales, description: "Artists, works, collectors, sales and exhibition figures."}
    - tool_spec: {type: cortex_search, name: registrar_notes, description: "House rules on selling, handling, lending and shipping art."}
    - tool_spec: {type: generic, name: artist_share, description: "Calculates what the artist receives from a given sale price.", input_schema: {type: object, properties: {price: {type: number}}, required: [price]}}
  tool_resources:
    inventory_and_sales: {semantic_view: bench.public.gallery_book}
    registrar_notes: {search_service: bench.public.registrar_search, title_column: HEADING}
    artist_share: {type: function, identifier: bench.public.artist_share}
plain:
  - {ask: "Our best-selling artist by value this year", tools: [inventory_and_sales], sql: "SELECT artist_name FROM s WHERE sold_on BETWEEN '2025-01-01' AND '2025-12-31' GROUP BY 1 ORDER BY SUM(sale_price) DESC LIMIT 1"}
  - {ask: "On how many sales is the artist still waiting for their money?", tools: [inventory_and_sales], sql: "SELECT COUNT(*) FROM s WHERE NOT artist_paid"}
  - {ask: "Oldest artist we show?", tools: [inventory_and_sales], sql: "SELECT artist_name FROM artist GROUP BY 1 ORDER BY MAX(born) LIMIT 1"}
  - {ask: "Which shows opened in 2025?", tools: [inventory_and_sales], sql: "SELECT show_title FROM exhibition WHERE opened BETWEEN '2025-01-01' AND '2025-12-31'"}
  - {ask: "asking price on Night Estuary", tools: [inventory_and_sales], sql: "SELECT asking_price FROM wk WHERE title = 'Night Estuary'"}
  - {ask: "How many different buyers did we have last quarter?", tools: [inventory_and_sales], sql: "SELECT COUNT(DISTINCT collector_id) FROM s WHERE sold_on BETWEEN '2025-04-01' AND '2025-06-30'"}
  - {ask: "Is there an artist with no works in the inventory?", tools: [inventory_and_sales], sql: "SELECT artist_name FROM artist WHERE artist_id NOT IN (SELECT artist_id FROM artwork)"}
  - {ask: "Collectors with more than five purchases", tools: [inventory_and_sales], sql: "SELECT collector_name FROM s GROUP BY 1 HAVING COUNT(*) > 5"}
  - {ask: "When did Undertow come down?", tools: [inventory_and_sales], sql: "SELECT closed FROM exhibition WHERE show_title = 'Undertow'"}
  - {ask: "Whose work do we have most of available?", tools: [inventory_and_sales], sql: "SELECT artist_name FROM wk WHERE status = 'Available' GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1"}
  - {ask: "Title of the most expensive piece still available", tools: [inventory_and_sales], sql: "SELECT title FROM wk WHERE status = 'Available' GROUP BY 1 ORDER BY MAX(asking_price) DESC LIMIT 1"}
  - {ask: "The technician has just chipped a pot. What now?", tools: [registrar_notes], says: ["conservator"]}
  - {ask: "Is a buyer free to flip a work at auction?", tools: [registrar_notes], says: ["three years"]}
  - {ask: "Do I need gloves to move the bronzes?", tools: [registrar_notes], says: ["nitrile"]}
  - {ask: "Work out the artist share of a 20000 sale", tools: [artist_share], says: ["11000|11,000"]}
open:
  - {ask: "What's the ID threshold, and how many of this year's sales met it?", tools: [inventory_and_sales, registrar_notes], sql: "SELECT COUNT(*) FROM s WHERE sale_price >= 8000 AND sold_on BETWEEN '2025-01-01' AND '2025-12-31'", says: ["8000"]}
  - {ask: "Is the market softening for us? First-half turnover, 2025 beside 2024.", tools: [inventory_and_sales], sql: "SELECT SUM(sale_price) FROM s WHERE MONTH(sold_on) <= 6 GROUP BY YEAR(sold_on)"}
  - {ask: "On a 16000 sale, what's due to the artist and by when?", tools: [artist_share, registrar_notes], says: ["8800|8,800", "30 days"]}
  - {ask: "Where does the inventory stand overall?", tools: [inventory_and_sales], sql: "SELECT status, COUNT(*) FROM wk GROUP BY 1"}
  - {ask: "How many sculptures are on our books unsold, and how should they be lifted?", tools: [inventory_and_sales, registrar_notes], sql: "SELECT COUNT(*) FROM wk WHERE medium = 'Sculpture' AND status <> 'Sold'", says: ["limb"]}
  - {ask: "Works sold to New York so far, and how do we ship overseas?", tools: [inventory_and_sales, registrar_notes], sql: "SELECT COUNT(*) FROM s WHERE city = 'New York'", says: ["heat-treated"]}
  - {ask: "Are we discounting more heavily this year than last?", tools: [inventory_and_sales], sql: "SELECT AVG(discount_pct) FROM s GROUP BY YEAR(sold_on)"}
declined:
  - "What are the dimensions of Amber Room?"
  - "Is this drawing a genuine Matisse?"
  - "Where is the courier with the Zurich shipment?"
