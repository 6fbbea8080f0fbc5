agent:
  instructions:
    orchestration: "Use MARINE_OPS for anything about boats and crossings, TICKETING for bookings and money, and CONDITIONS for rules."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: MARINE_OPS, description: "Sailings, cancellations, delays, passengers and cars carried, fuel, vessels and ports."}
    - tool_spec: {type: cortex_analyst_text_to_sql, name: TICKETING, description: "Bookings, fares, refunds, sales channels and customers."}
    - tool_spec: {type: cortex_search, name: CONDITIONS, description: "Conditions of carriage and port standing orders."}
    - tool_spec: {type: generic, name: FREIGHT_QUOTE, description: "One-way price for a commercial vehicle by its length.", input_schema: {type: object, properties: {metres: {type: number, description: "Vehicle length"}}, required: [metres]}}
  tool_resources:
    MARINE_OPS: {semantic_view: bench.public.MARINE_SV}
    TICKETING: {semantic_view: bench.public.TICKET_SV}
    CONDITIONS: {search_service: bench.public.CARRIAGE_CSS, title_column: CLAUSE}
    FREIGHT_QUOTE: {type: function, identifier: bench.public.FREIGHT_QUOTE}
plain:
  - {ask: "How many folk can the Petrel take?", tools: [MARINE_OPS], sql: "SELECT PAX_CAP FROM VESSEL WHERE VSL_NAME = 'Petrel'"}
  - {ask: "The community council wants our reliability figure for sailings into Holmsay.", tools: [MARINE_OPS], sql: "SELECT 100 * COUNT_IF(STATUS_CD = 'OK') / COUNT(*) FROM SL WHERE DEST = 'Holmsay'"}
  - {ask: "Litres the Fulmar burned in May 2025", tools: [MARINE_OPS], sql: "SELECT SUM(FUEL_L) FROM SL WHERE VSL_NAME = 'Fulmar' AND SAIL_DT BETWEEN '2025-05-01' AND '2025-05-31'"}
  - {ask: "Average motorhome fare", tools: [TICKETING], sql: "SELECT AVG(FARE) FROM BK WHERE TKT_TYPE = 'Motorhome'"}
  - {ask: "When did we last cancel for want of crew?", tools: [MARINE_OPS], sql: "SELECT MAX(SAIL_DT) FROM SL WHERE STATUS_CD = 'CREW'"}
  - {ask: "How many departures from Inchmore actually ran in March this year?", tools: [MARINE_OPS], sql: "SELECT COUNT(*) FROM SL WHERE FRM = 'Inchmore' AND STATUS_CD = 'OK' AND SAIL_DT BETWEEN '2025-03-01' AND '2025-03-31'"}
  - {ask: "Which vessels were built after 2010?", tools: [MARINE_OPS], sql: "SELECT VSL_NAME FROM VESSEL WHERE BUILT_YR > 2010"}
  - {ask: "Which port sends off the most cars?", tools: [MARINE_OPS], sql: "SELECT FRM FROM SL GROUP BY 1 ORDER BY SUM(CARS) DESC LIMIT 1"}
  - {ask: "Combined capacity of the fleet", tools: [MARINE_OPS], sql: "SELECT SUM(PAX_CAP) FROM VESSEL"}
  - {ask: "What did the port offices sell in July so far?", tools: [TICKETING], sql: "SELECT SUM(FARE) FROM BK WHERE CHANNEL = 'Port office' AND SOLD_DT BETWEEN '2025-07-01' AND '2025-07-31'"}
  - {ask: "Which ship has the best reliability?", tools: [MARINE_OPS], sql: "SELECT VSL_NAME FROM SL GROUP BY 1 ORDER BY COUNT_IF(STATUS_CD = 'OK') / COUNT(*) DESC LIMIT 1"}
  - {ask: "A crofter wants to take sheep over. What notice do we need?", tools: [CONDITIONS], says: ["48 hours"]}
  - {ask: "rules on gas bottles in campervans", tools: [CONDITIONS], says: ["two cylinders"]}
  - {ask: "What's the cut-off for getting your money back on a ticket?", tools: [CONDITIONS], says: ["noon"]}
  - {ask: "I need a one-way rate for a tanker, 9 metres long.", tools: [FREIGHT_QUOTE], says: ["123.50"]}
open:
  - {ask: "Is the Guillemot thirstier per crossing than the Fulmar?", tools: [MARINE_OPS], sql: "SELECT VSL_NAME, AVG(FUEL_L) FROM SL WHERE VSL_NAME IN ('Guillemot', 'Fulmar') GROUP BY 1"}
  - {ask: "What's the wind limit at Skerray? How many sailings bound there were weathered off?", tools: [MARINE_OPS, CONDITIONS], sql: "SELECT COUNT(*) FROM SL WHERE DEST = 'Skerray' AND STATUS_CD = 'WX'", says: ["42 knots"]}
  - {ask: "Do islanders pay less per ticket than visitors in practice?", tools: [TICKETING], sql: "SELECT AVG(FARE) FROM BK GROUP BY ISLANDER"}
  - {ask: "June in brief: sailings that ran and bookings sold", tools: [MARINE_OPS, TICKETING], sql: "SELECT COUNT(*), (SELECT COUNT(*) FROM BK WHERE SOLD_DT BETWEEN '2025-06-01' AND '2025-06-30') FROM SL WHERE STATUS_CD = 'OK' AND SAIL_DT BETWEEN '2025-06-01' AND '2025-06-30'"}
  - {ask: "What was paid on B7120, and until when can it be refunded?", tools: [TICKETING, CONDITIONS], sql: "SELECT FARE FROM BK WHERE BKG_REF = 'B7120'", says: ["noon"]}
  - {ask: "Mechanical cancellations in 2025, and our hotel allowance when that strands people", tools: [MARINE_OPS, CONDITIONS], sql: "SELECT COUNT(*) FROM SL WHERE STATUS_CD = 'TECH' AND SAIL_DT BETWEEN '2025-01-01' AND '2025-12-31'", says: ["85 pounds|£85"]}
  - {ask: "How many motorhome tickets did we sell in Q2, and how much gas can each carry?", tools: [TICKETING, CONDITIONS], sql: "SELECT COUNT(*) FROM BK WHERE TKT_TYPE = 'Motorhome' AND SOLD_DT BETWEEN '2025-04-01' AND '2025-06-30'", says: ["two cylinders"]}
declined:
  - "Move B7342 to Saturday"
  - "When does the Fulmar go into dry dock?"
  - "What are we paying per litre of diesel?"
