agent:
  instructions:
    system: "You work the dispatch desk of a commercial pest control branch."
    orchestration: "Book a callback only on a clear request. Do mixing math with tank_mix."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: service_history, description: "Accounts, technicians and completed stops with pests found and billing."}
    - tool_spec: {type: cortex_search, name: field_guide, description: "Treatment how-tos, warranties, safety and site notes."}
    - tool_spec: {type: generic, name: tank_mix, description: "Ounces of concentrate for a tank.", input_schema: {type: object, properties: {gallons: {type: number}, oz_per_gallon: {type: number}}, required: [gallons, oz_per_gallon]}}
    - tool_spec: {type: generic, name: book_callback, description: "Schedules a free return visit.", input_schema: {type: object, properties: {account: {type: string, description: "Account name"}, pest: {type: string}}, required: [account, pest]}}
  tool_resources:
    service_history: {semantic_view: bench.public.routes}
    field_guide: {search_service: bench.public.guide_search, title_column: NAME}
    tank_mix: {type: function, identifier: bench.public.tank_mix}
    book_callback: {type: procedure, identifier: bench.public.book_callback}
plain:
  - {ask: "What have we billed on termite work this year?", tools: [service_history], sql: "SELECT SUM(billed) FROM v WHERE pest = 'Termites' AND svc_date BETWEEN '2025-01-01' AND '2025-12-31'"}
  - {ask: "Who owes us the most?", tools: [service_history], sql: "SELECT acct_name FROM v WHERE NOT paid GROUP BY 1 ORDER BY SUM(billed) DESC LIMIT 1"}
  - {ask: "How long's the average bed bug job take?", tools: [service_history], sql: "SELECT AVG(mins_on_site) FROM v WHERE pest = 'Bed bugs'"}
  - {ask: "Which places showed heavy activity last month?", tools: [service_history], sql: "SELECT DISTINCT acct_name FROM v WHERE activity = 'Heavy' AND svc_date BETWEEN '2025-06-01' AND '2025-06-30'"}
  - {ask: "What bug do we treat most at lodging accounts?", tools: [service_history], sql: "SELECT pest FROM v WHERE segment = 'Lodging' GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1"}
  - {ask: "What plan is Lincoln Bakery on?", tools: [service_history], sql: "SELECT plan FROM acct WHERE acct_name = 'Lincoln Bakery'"}
  - {ask: "Pull our six biggest accounts by billing.", tools: [service_history], sql: "SELECT acct_name FROM v GROUP BY 1 ORDER BY SUM(billed) DESC LIMIT 6"}
  - {ask: "How many food service customers are monthly?", tools: [service_history], sql: "SELECT COUNT(*) FROM acct WHERE segment = 'Food service' AND plan = 'Monthly'"}
  - {ask: "Biggest single invoice?", tools: [service_history], sql: "SELECT MAX(billed) FROM v"}
  - {ask: "Sites with 20 plus stations, how many", tools: [service_history], sql: "SELECT COUNT(*) FROM acct WHERE bait_stations >= 20"}
  - {ask: "How many accounts haven't had a visit this year?", tools: [service_history], sql: "SELECT COUNT(*) FROM acct WHERE acct_id NOT IN (SELECT acct_id FROM svc WHERE svc_date BETWEEN '2025-01-01' AND '2025-12-31')"}
  - {ask: "Who's got the boiler room key at Harbor Apartments?", tools: [field_guide], says: ["Pruitt"]}
  - {ask: "How hot does the room need to get for a heat job?", tools: [field_guide], says: ["130 degrees"]}
  - {ask: "How much heads-up do daycare parents get?", tools: [field_guide], says: ["72 hours"]}
  - {ask: "Sunset Motel says the bed bugs are back. Get them a callback.", tools: [book_callback], says: ["Thursday"]}
open:
  - {ask: "How many callbacks did we eat in Q2, and how long's the free window?", tools: [service_history, field_guide], sql: "SELECT COUNT(*) FROM v WHERE callback AND svc_date BETWEEN '2025-04-01' AND '2025-06-30'", says: ["45 days"]}
  - {ask: "Jug tipped over in the truck bed, what now?", tools: [field_guide], says: ["clay absorbent"]}
  - {ask: "How many accounts have had termite work, and how long does the bond run?", tools: [service_history, field_guide], sql: "SELECT COUNT(DISTINCT acct_id) FROM v WHERE pest = 'Termites'", says: ["five years"]}
  - {ask: "Are heavy infestations taking longer than light ones?", tools: [service_history], sql: "SELECT activity, AVG(mins_on_site) FROM v WHERE activity IN ('Heavy', 'Light') GROUP BY 1"}
  - {ask: "Any licensing trouble coming? Who's up first?", tools: [service_history], sql: "SELECT tech_name FROM tech ORDER BY license_expires LIMIT 1"}
  - {ask: "Bed bug revenue in 2024, and what has to come out of a room before heat?", tools: [service_history, field_guide], sql: "SELECT SUM(billed) FROM v WHERE pest = 'Bed bugs' AND svc_date BETWEEN '2024-01-01' AND '2024-12-31'", says: ["aerosols"]}
  - {ask: "Count this year's ant stops. Also figure 15 gallons at half an ounce per.", tools: [service_history, tank_mix], sql: "SELECT COUNT(*) FROM v WHERE pest = 'Ants' AND svc_date BETWEEN '2025-01-01' AND '2025-12-31'", says: ["7.5"]}
declined:
  - "How much gel is left in the shop?"
  - "Can you ID this spider from a photo?"
  - "What's each tech's commission?"
