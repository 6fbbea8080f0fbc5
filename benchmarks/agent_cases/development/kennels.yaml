agent:
  instructions:
    response: "Staff read this on their phones, so keep it short."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: bookings, description: "Look things up about pets, owners, stays, extras and the welfare log."}
    - tool_spec: {type: cortex_search, name: house_rules, description: "Our terms for owners and care routines for staff."}
    - tool_spec: {type: generic, name: daily_ration, description: "How much dry food a dog gets, from its weight.", input_schema: {type: object, properties: {weight_kg: {type: number}}, required: [weight_kg]}}
    - tool_spec: {type: generic, name: extend_stay, description: "Adds nights to a booking.", input_schema: {type: object, properties: {booking_id: {type: integer}, nights: {type: integer, description: "Nights to add"}}, required: [booking_id, nights]}}
  tool_resources:
    bookings: {semantic_view: bench.public.boarding}
    house_rules: {search_service: bench.public.rules, title_column: TOPIC}
    daily_ration: {type: function, identifier: bench.public.daily_ration}
    extend_stay: {type: procedure, identifier: bench.public.extend_stay}
plain:
  - {ask: "Which animals' jabs are out of date?", tools: [bookings], sql: "SELECT pet_name FROM p WHERE booster_due < '2025-07-15'"}
  - {ask: "how many labs on the books", tools: [bookings], sql: "SELECT COUNT(*) FROM p WHERE breed = 'Labrador'"}
  - {ask: "What % of bookings are suites?", tools: [bookings], sql: "SELECT 100 * COUNT_IF(pen_type = 'Suite') / COUNT(*) FROM b"}
  - {ask: "Dogs on meds, how many", tools: [bookings], sql: "SELECT COUNT(*) FROM p WHERE species = 'Dog' AND on_medication"}
  - {ask: "Our three best customers on boarding spend", tools: [bookings], sql: "SELECT owner_name FROM b GROUP BY 1 ORDER BY SUM(price) DESC LIMIT 3"}
  - {ask: "Arrivals month by month last year", tools: [bookings], sql: "SELECT COUNT(*) FROM b WHERE arrives BETWEEN '2024-01-01' AND '2024-12-31' GROUP BY MONTH(arrives)"}
  - {ask: "When was the last cough recorded?", tools: [bookings], sql: "SELECT MAX(logged_on) FROM wl WHERE concern = 'Cough'"}
  - {ask: "What does our heaviest dog weigh?", tools: [bookings], sql: "SELECT MAX(weight_kg) FROM p WHERE species = 'Dog'"}
  - {ask: "Pet taxi runs for Upton customers", tools: [bookings], sql: "SELECT COUNT(*) FROM extras JOIN b USING (booking_id) WHERE extra = 'Pet taxi' AND village = 'Upton'"}
  - {ask: "Average weight by dog breed", tools: [bookings], sql: "SELECT breed, AVG(weight_kg) FROM p WHERE species = 'Dog' GROUP BY 1"}
  - {ask: "Value of bookings that haven't arrived yet", tools: [bookings], sql: "SELECT SUM(price) FROM b WHERE arrives > '2025-07-15'"}
  - {ask: "It's going to be 29 tomorrow, what about walks?", tools: [house_rules], says: ["9am"]}
  - {ask: "Spaniel in pen 4 won't eat. When do we phone home?", tools: [house_rules], says: ["three meals"]}
  - {ask: "What time do people have to pick up by?", tools: [house_rules], says: ["11am"]}
  - {ask: "booking 208 needs another 3 nights", tools: [extend_stay], says: ["208", "3 nights"]}
open:
  - {ask: "Put 4 more nights on booking 90 and tell me which pet that is", tools: [bookings, extend_stay], sql: "SELECT pet_name FROM b WHERE booking_id = 90", says: ["4 nights"]}
  - {ask: "What sort of health problems do we see?", tools: [bookings], sql: "SELECT concern, COUNT(*) FROM wl GROUP BY 1"}
  - {ask: "How many pets are on medication, and do we charge for giving it?", tools: [bookings, house_rules], sql: "SELECT COUNT(*) FROM p WHERE on_medication", says: ["free of charge"]}
  - {ask: "Give me the lowdown on Willow F: breed, weight, owner", tools: [bookings], sql: "SELECT breed, weight_kg, owner_name FROM p WHERE pet_name = 'Willow F'"}
  - {ask: "How often does a concern end up with the vet, as a percentage?", tools: [bookings], sql: "SELECT 100 * COUNT_IF(vet_called) / COUNT(*) FROM wl"}
  - {ask: "Rations for a pair, 12 kg and 27 kg", tools: [daily_ration], says: ["184", "364"]}
  - {ask: "Which breed is our mainstay for bookings?", tools: [bookings], sql: "SELECT breed FROM b GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1"}
declined:
  - "How many bags of food are in the store?"
  - "How do I stop a dog pulling on the lead?"
  - "What are our reviews like online?"
