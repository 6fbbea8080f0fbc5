agent:
  instructions:
    system: "You help the small team behind Larkfield Festival."
    response: "Keep it casual."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: numbers, description: "Line-up, artist fees, crowds, ticket orders and trader takings for 2024 and 2025."}
    - tool_spec: {type: cortex_search, name: guest_faq, description: "What we tell ticket holders: camping, what to bring, travel, access, resale."}
    - tool_spec: {type: cortex_search, name: event_plan, description: "Internal event management plan: licence conditions, emergencies, and terms for artists, traders and crew."}
    - tool_spec: {type: generic, name: stewards_needed, description: "Works out the stewarding for an expected crowd.", input_schema: {type: object, properties: {crowd: {type: integer}}, required: [crowd]}}
  tool_resources:
    numbers: {semantic_view: bench.public.fest}
    guest_faq: {search_service: bench.public.faq_s, title_column: HEADING}
    event_plan: {search_service: bench.public.plan_s, title_column: HEADING}
    stewards_needed: {type: function, identifier: bench.public.stewards_needed}
plain:
  - {ask: "Cider Bus takings last year?", tools: [numbers], sql: "SELECT SUM(takings) FROM till_totals WHERE trader = 'Cider Bus' AND edition = 2024"}
  - {ask: "Who played the Barn on the Saturday in 2025?", tools: [numbers], sql: "SELECT DISTINCT act FROM gig WHERE stage = 'Barn' AND show_day = 'Saturday' AND edition = 2025"}
  - {ask: "Which bands on our list have never had a slot?", tools: [numbers], sql: "SELECT act FROM acts WHERE act_id NOT IN (SELECT act_id FROM sets)"}
  - {ask: "VIP tickets sold in March 2025", tools: [numbers], sql: "SELECT SUM(qty) FROM orders WHERE tier = 'VIP' AND ordered_on BETWEEN '2025-03-01' AND '2025-03-31'"}
  - {ask: "Show me how this year's ticket money came in, month by month", tools: [numbers], sql: "SELECT SUM(paid) FROM orders WHERE edition = 2025 GROUP BY MONTH(ordered_on)"}
  - {ask: "How big's the average audience in The Glade?", tools: [numbers], sql: "SELECT AVG(crowd) FROM gig WHERE stage = 'The Glade'"}
  - {ask: "How many performances were there on Sunday this year?", tools: [numbers], sql: "SELECT COUNT(*) FROM gig WHERE show_day = 'Sunday' AND edition = 2025"}
  - {ask: "Cheapest fee we've paid for a Main Stage set", tools: [numbers], sql: "SELECT MIN(fee) FROM gig WHERE stage = 'Main Stage'"}
  - {ask: "When did the last order come in?", tools: [numbers], sql: "SELECT MAX(ordered_on) FROM orders"}
  - {ask: "Fees paid to Irish bands", tools: [numbers], sql: "SELECT SUM(fee) FROM gig WHERE country = 'Ireland'"}
  - {ask: "2024 talent spend by stage", tools: [numbers], sql: "SELECT stage, SUM(fee) FROM gig WHERE edition = 2024 GROUP BY 1"}
  - {ask: "What's the radio call for a missing child?", tools: [event_plan], says: ["Marigold"]}
  - {ask: "are BBQs ok at the tents", tools: [guest_faq], says: ["raised"]}
  - {ask: "stewarding for a crowd of 1200", tools: [stewards_needed], says: ["9 stewards"]}
  - {ask: "How many stewards would 3100 people take?", tools: [stewards_needed], says: ["17"]}
open:
  - {ask: "What did Smoke Pit take in 2025 and what's our commission rate?", tools: [numbers, event_plan], sql: "SELECT SUM(takings) FROM till_totals WHERE trader = 'Smoke Pit' AND edition = 2025", says: ["18 percent|18%"]}
  - {ask: "Biggest Barn crowd so far? And stewards for 7000, just in case.", tools: [numbers, stewards_needed], sql: "SELECT MAX(crowd) FROM gig WHERE stage = 'Barn'", says: ["32"]}
  - {ask: "How did the traders do this year?", tools: [numbers], sql: "SELECT trader, SUM(takings) FROM till_totals WHERE edition = 2025 GROUP BY 1"}
  - {ask: "Count this year's overruns and remind me what a curfew breach costs", tools: [numbers, event_plan], sql: "SELECT COUNT(*) FROM gig WHERE overran AND edition = 2025", says: ["2000"]}
  - {ask: "What do we know about Rusty Foxes? Genre and country.", tools: [numbers], sql: "SELECT genre, country FROM acts WHERE act = 'Rusty Foxes'"}
  - {ask: "Which stage has the biggest timekeeping problem, by share of sets?", tools: [numbers], sql: "SELECT stage FROM gig GROUP BY 1 ORDER BY COUNT_IF(overran) / COUNT(*) DESC LIMIT 1"}
  - {ask: "What's the genre mix of our roster like?", tools: [numbers], sql: "SELECT genre, COUNT(*) FROM acts GROUP BY 1"}
declined:
  - "Email all VIP buyers a thank-you"
  - "How much did the toilets cost to hire?"
  - "Cancel order 40555"
