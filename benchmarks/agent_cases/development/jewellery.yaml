agent:
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: books, description: "Stock, sales and repairs."}
    - tool_spec: {type: cortex_search, name: counter_book, description: "Care advice and shop rules."}
    - tool_spec: {type: generic, name: scrap_offer, description: "What we pay for old gold.", input_schema: {type: object, properties: {GRAMS: {type: number}, KARAT: {type: integer, description: "9, 14, 18 or 22"}}, required: [GRAMS, KARAT]}}
    - tool_spec: {type: generic, name: reserve_piece, description: "Puts a piece aside for a customer.", input_schema: {type: object, properties: {STOCK_NO: {type: string}}, required: [STOCK_NO]}}
  tool_resources:
    books: {semantic_view: bench.public.JEWELLER}
    counter_book: {search_service: bench.public.COUNTER_SEARCH, title_column: HEADING}
    scrap_offer: {type: function, identifier: bench.public.SCRAP_OFFER}
    reserve_piece: {type: procedure, identifier: bench.public.RESERVE_PIECE}
plain:
  - {ask: "Platinum diamond rings in the cabinet, stock numbers", tools: [books], sql: "SELECT STOCK_NO FROM PIECES WHERE IN_STOCK AND METAL = 'Platinum' AND STONE = 'Diamond' AND KIND = 'Ring'"}
  - {ask: "How many jobs has Anton got on the bench?", tools: [books], sql: "SELECT COUNT(*) FROM REPAIRS WHERE GOLDSMITH = 'Anton' AND STAGE = 'At bench'"}
  - {ask: "Q2 takings split by metal", tools: [books], sql: "SELECT METAL, SUM(SOLD_FOR) FROM S WHERE SALE_DATE BETWEEN '2025-04-01' AND '2025-06-30' GROUP BY 1"}
  - {ask: "How many sizings came in last month?", tools: [books], sql: "SELECT COUNT(*) FROM REPAIRS WHERE WORK = 'Resize' AND TAKEN_IN BETWEEN '2025-06-01' AND '2025-06-30'"}
  - {ask: "Average charge for restringing", tools: [books], sql: "SELECT AVG(CHARGE) FROM REPAIRS WHERE WORK = 'Restring'"}
  - {ask: "What's sitting ready for collection, in charges?", tools: [books], sql: "SELECT SUM(CHARGE) FROM REPAIRS WHERE STAGE = 'Ready'"}
  - {ask: "Colm's best ever sale, how much?", tools: [books], sql: "SELECT MAX(SOLD_FOR) FROM S WHERE SOLD_BY = 'Colm'"}
  - {ask: "Clients who've come back for eight pieces or more", tools: [books], sql: "SELECT CLIENT FROM S GROUP BY 1 HAVING COUNT(*) >= 8"}
  - {ask: "Diamonds over a carat sold this year", tools: [books], sql: "SELECT COUNT(*) FROM S WHERE STONE = 'Diamond' AND CARATS > 1 AND SALE_DATE BETWEEN '2025-01-01' AND '2025-12-31'"}
  - {ask: "What share of current stock is pre-owned, by count?", tools: [books], sql: "SELECT 100 * COUNT_IF(PRE_OWNED) / COUNT(*) FROM PIECES WHERE IN_STOCK"}
  - {ask: "What did we take in the first fortnight of February 2025?", tools: [books], sql: "SELECT SUM(SOLD_FOR) FROM S WHERE SALE_DATE BETWEEN '2025-02-01' AND '2025-02-14'"}
  - {ask: "Her white gold ring's going yellowish. Is that normal?", tools: [counter_book], says: ["18 months"]}
  - {ask: "How many pieces can I have out on the pad at a time?", tools: [counter_book], says: ["two pieces"]}
  - {ask: "How often do pearls want restringing?", tools: [counter_book], says: ["every year"]}
  - {ask: "reserve J731", tools: [reserve_piece], says: ["J731", "10 days"]}
open:
  - {ask: "Is platinum outselling white gold, in pounds?", tools: [books], sql: "SELECT METAL, SUM(SOLD_FOR) FROM S WHERE METAL IN ('Platinum', 'White gold') GROUP BY 1"}
  - {ask: "How are the staff doing against each other on average sale?", tools: [books], sql: "SELECT SOLD_BY, AVG(SOLD_FOR) FROM S GROUP BY 1"}
  - {ask: "Emeralds in stock, and how we tell people to clean them", tools: [books, counter_book], sql: "SELECT COUNT(*) FROM PIECES WHERE IN_STOCK AND STONE = 'Emerald'", says: ["soapy water"]}
  - {ask: "Do pre-owned pieces fetch less than new, on average?", tools: [books], sql: "SELECT AVG(SOLD_FOR) FROM S GROUP BY PRE_OWNED"}
  - {ask: "What deserves the window, going on this year's takings by type of piece?", tools: [books], sql: "SELECT KIND FROM S WHERE SALE_DATE BETWEEN '2025-01-01' AND '2025-12-31' GROUP BY 1 ORDER BY SUM(SOLD_FOR) DESC LIMIT 1"}
  - {ask: "Hold J701 for me. And how far can a ring be sized?", tools: [reserve_piece, counter_book], says: ["10 days", "three sizes"]}
  - {ask: "Is the repair side growing? Packets in for January to June, each year.", tools: [books], sql: "SELECT COUNT(*) FROM REPAIRS WHERE MONTH(TAKEN_IN) <= 6 GROUP BY YEAR(TAKEN_IN)"}
declined:
  - "How many watches did we sell?"
  - "Ring the customer about packet 8379"
  - "Order a one carat oval on approval"
