agent:
  instructions:
    system: "You help community managers at our coworking houses."
    response: "Warm, brief, no jargon."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: community_data, description: "Members, recurring revenue, meeting room use and desk occupancy."}
    - tool_spec: {type: cortex_search, name: house_guide, description: "House rules, perks and member reviews."}
    - tool_spec: {type: generic, name: event_quote, description: "Price for hiring the event space.", input_schema: {type: object, properties: {guests: {type: integer, description: "Expected guests"}, catering: {type: boolean, description: "Whether food is included"}}, required: [guests, catering]}}
  tool_resources:
    community_data: {semantic_view: bench.public.community}
    house_guide: {search_service: bench.public.guide_search, title_column: HEADING}
    event_quote: {type: function, identifier: bench.public.event_quote}
plain:
  - {ask: "What's our MRR at Dockside?", tools: [community_data], sql: "SELECT SUM(monthly_fee) FROM m WHERE left_on IS NULL AND house_id = 2"}
  - {ask: "Current members on each plan", tools: [community_data], sql: "SELECT membership, COUNT(*) FROM m WHERE left_on IS NULL GROUP BY 1"}
  - {ask: "How often do people ghost their room bookings, as a %?", tools: [community_data], sql: "SELECT 100 * COUNT_IF(no_show) / COUNT(*) FROM b"}
  - {ask: "What's Nimbus AI spent on meeting rooms?", tools: [community_data], sql: "SELECT SUM(price) FROM b WHERE company = 'Nimbus AI'"}
  - {ask: "How many desks does Printworks have at the latest count?", tools: [community_data], sql: "SELECT desks FROM o WHERE house_id = 3 QUALIFY RANK() OVER (ORDER BY week_start DESC) = 1"}
  - {ask: "How many different members used the Loft in Q2?", tools: [community_data], sql: "SELECT COUNT(DISTINCT member_id) FROM b WHERE room = 'Loft' AND YEAR(booked_for) = 2025 AND QUARTER(booked_for) = 2"}
  - {ask: "Serial no-showers, three or more times", tools: [community_data], sql: "SELECT full_name FROM b WHERE no_show GROUP BY 1 HAVING COUNT(*) >= 3"}
  - {ask: "How many current members pay more than 300 a month?", tools: [community_data], sql: "SELECT COUNT(*) FROM m WHERE left_on IS NULL AND monthly_fee > 300"}
  - {ask: "what plan is Bruno Yilmaz on", tools: [community_data], sql: "SELECT membership FROM m WHERE full_name = 'Bruno Yilmaz'"}
  - {ask: "Our longest-standing current member?", tools: [community_data], sql: "SELECT full_name FROM m WHERE left_on IS NULL QUALIFY RANK() OVER (ORDER BY joined) = 1"}
  - {ask: "When did Keiko Xu last have a room?", tools: [community_data], sql: "SELECT MAX(booked_for) FROM b WHERE full_name = 'Keiko Xu'"}
  - {ask: "Can someone bring their spaniel in?", tools: [house_guide], says: ["Dockside"]}
  - {ask: "What day is the post scanned?", tools: [house_guide], says: ["Wednesday"]}
  - {ask: "What notice does a private office have to give?", tools: [house_guide], says: ["60 days"]}
  - {ask: "Launch party for 40 with food, how much?", tools: [event_quote], says: ["710"]}
open:
  - {ask: "How's Printworks doing on occupancy this year, and what do reviewers say about it?", tools: [community_data, house_guide], sql: "SELECT 100 * SUM(desks_used) / SUM(desks) FROM o WHERE house_id = 3 AND YEAR(week_start) = 2025", says: ["phone booths"]}
  - {ask: "Is the Snug more popular than the Loft?", tools: [community_data], sql: "SELECT COUNT(*) FROM b WHERE room IN ('Snug', 'Loft') GROUP BY room"}
  - {ask: "60 guests: cost with catering and without?", tools: [event_quote], says: ["990", "330"]}
  - {ask: "Did rooms bring in more in Q2 than Q1?", tools: [community_data], sql: "SELECT SUM(price) FROM b WHERE QUARTER(booked_for) < 3 GROUP BY QUARTER(booked_for)"}
  - {ask: "Studio Ochre want a catered do for 20. Quote it, and how many current members have they got?", tools: [event_quote, community_data], sql: "SELECT COUNT(*) FROM m WHERE company = 'Studio Ochre' AND left_on IS NULL", says: ["430"]}
  - {ask: "Are we fuller in 2025 than we were in 2024?", tools: [community_data], sql: "SELECT 100 * SUM(desks_used) / SUM(desks) FROM o GROUP BY YEAR(week_start)"}
  - {ask: "New starter asks about guests and about printing", tools: [house_guide], says: ["two guests", "80 pages"]}
declined:
  - "Book the Loft for me at 3"
  - "How many tours did we give last week?"
  - "Is the internet down?"
