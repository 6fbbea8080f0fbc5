agent:
  instructions:
    system: "You're the friendly back-office helper at Juniper & Jade salon."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: salon_book, description: "Appointments, clients, the price list, tips and product sales."}
    - tool_spec: {type: cortex_search, name: binder, description: "The front desk binder: policies, aftercare, color cards and reviews."}
    - tool_spec: {type: generic, name: gift_card_balance, description: "What's left on a gift card.", input_schema: {type: object, properties: {code: {type: string, description: "Like GC-1234"}}, required: [code]}}
    - tool_spec: {type: generic, name: add_to_waitlist, description: "Puts a guest on a stylist's cancellation list.", input_schema: {type: object, properties: {guest: {type: string}, stylist: {type: string}}, required: [guest, stylist]}}
  tool_resources:
    salon_book: {semantic_view: bench.public.salon_book}
    binder: {search_service: bench.public.binder_search, title_column: TAB}
    gift_card_balance: {type: function, identifier: bench.public.gift_card_balance}
    add_to_waitlist: {type: procedure, identifier: bench.public.add_to_waitlist}
plain:
  - {ask: "ok how many balayages have we done this year", tools: [salon_book], sql: "SELECT COUNT(*) FROM bk WHERE service = 'Balayage' AND status = 'done' AND booked_for BETWEEN '2025-01-01' AND '2025-12-31'"}
  - {ask: "Who's got the most upcoming appointments?", tools: [salon_book], sql: "SELECT stylist FROM bk WHERE status = 'upcoming' GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1"}
  - {ask: "how many people ghosted us in Q2, counting each no-show", tools: [salon_book], sql: "SELECT COUNT(*) FROM bk WHERE status = 'no-show' AND booked_for BETWEEN '2025-04-01' AND '2025-06-30'"}
  - {ask: "Bottles of purple shampoo sold in 2024", tools: [salon_book], sql: "SELECT SUM(units) FROM retail WHERE product = 'Purple shampoo' AND sold_on BETWEEN '2024-01-01' AND '2024-12-31'"}
  - {ask: "How many different clients has Tash looked after?", tools: [salon_book], sql: "SELECT COUNT(DISTINCT guest_id) FROM bk WHERE stylist = 'Tash' AND status = 'done'"}
  - {ask: "Which services are under $50?", tools: [salon_book], sql: "SELECT service FROM menu WHERE price < 50"}
  - {ask: "Can I see retail sales month by month for 2024?", tools: [salon_book], sql: "SELECT SUM(amount) FROM retail WHERE sold_on BETWEEN '2024-01-01' AND '2024-12-31' GROUP BY MONTH(sold_on)"}
  - {ask: "What did we take in services last December?", tools: [salon_book], sql: "SELECT SUM(paid) FROM bk WHERE booked_for BETWEEN '2024-12-01' AND '2024-12-31'"}
  - {ask: "avg tip on a gel mani", tools: [salon_book], sql: "SELECT AVG(tip) FROM bk WHERE service_id = 6 AND status = 'done'"}
  - {ask: "At menu prices, what have no-shows cost us?", tools: [salon_book], sql: "SELECT SUM(price) FROM bk WHERE status = 'no-show'"}
  - {ask: "What's the longest service we offer?", tools: [salon_book], sql: "SELECT service FROM menu ORDER BY minutes DESC LIMIT 1"}
  - {ask: "When can she wash her hair after keratin?", tools: [binder], says: ["three days"]}
  - {ask: "What do people get for referring a friend?", tools: [binder], says: ["$20"]}
  - {ask: "How far ahead does a patch test have to be?", tools: [binder], says: ["48 hours"]}
  - {ask: "Pop Greta Tanaka on Jade's waitlist", tools: [add_to_waitlist], says: ["third"]}
open:
  - {ask: "How many no-shows this year, and what are we supposed to charge them?", tools: [salon_book, binder], sql: "SELECT COUNT(*) FROM bk WHERE status = 'no-show' AND booked_for BETWEEN '2025-01-01' AND '2025-12-31'", says: ["half"]}
  - {ask: "A client hates her color from last week and wants her money back, what do I say", tools: [binder], says: ["10 days"]}
  - {ask: "What did Hugo Usman complain about, and how many times has he actually been in?", tools: [salon_book, binder], sql: "SELECT COUNT(*) FROM bk WHERE guest = 'Hugo Usman' AND status = 'done'", says: ["music"]}
  - {ask: "Was June better than May for services?", tools: [salon_book], sql: "SELECT SUM(paid) FROM bk WHERE booked_for BETWEEN '2025-05-01' AND '2025-06-30' GROUP BY MONTH(booked_for)"}
  - {ask: "How's Tash doing this year? Sales and tips", tools: [salon_book], sql: "SELECT SUM(paid), SUM(tip) FROM bk WHERE stylist = 'Tash' AND booked_for BETWEEN '2025-01-01' AND '2025-12-31'"}
  - {ask: "How many came through a friend, and what's the catch on the referral deal?", tools: [salon_book, binder], sql: "SELECT COUNT(*) FROM guests WHERE found_us = 'Friend'", says: ["new"]}
  - {ask: "How many upcoming bookings does Remy have? And stick Femi Sato on Remy's waitlist.", tools: [salon_book, add_to_waitlist], sql: "SELECT COUNT(*) FROM bk WHERE stylist = 'Remy' AND status = 'upcoming'", says: ["third"]}
declined:
  - "Post today's before and after on Instagram"
  - "Would bangs suit me?"
  - "How many followers did we gain?"
