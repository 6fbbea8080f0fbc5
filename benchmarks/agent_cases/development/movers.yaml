agent:
  instructions:
    system: "You help the office of a family removals firm. Prices are in pounds."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: job_book, description: "Past and booked moves, towns, crews, takings and damage claims."}
    - tool_spec: {type: cortex_search, name: terms, description: "Terms of business and moving-day advice."}
    - tool_spec: {type: generic, name: estimate_move, description: "Ballpark price for a new move.", input_schema: {type: object, properties: {cubic_feet: {type: number}, miles: {type: number}}, required: [cubic_feet, miles]}}
    - tool_spec: {type: generic, name: van_location, description: "Where a crew's van is right now.", input_schema: {type: object, properties: {crew: {type: string, description: "Crew colour, e.g. Green"}}, required: [crew]}}
  tool_resources:
    job_book: {semantic_view: bench.public.removals}
    terms: {search_service: bench.public.terms_search, title_column: TITLE}
    estimate_move: {type: function, identifier: bench.public.estimate_move}
    van_location: {type: function, identifier: bench.public.van_location}
plain:
  - {ask: "What was our turnover for 2024, all in?", tools: [job_book], sql: "SELECT SUM(price) FROM jobs WHERE status = 'Done' AND move_date BETWEEN '2024-01-01' AND '2024-12-31'"}
  - {ask: "Which town have we moved the most people into?", tools: [job_book], sql: "SELECT to_town FROM jobs WHERE status = 'Done' GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1"}
  - {ask: "What does a finished piano job fetch on average?", tools: [job_book], sql: "SELECT AVG(price) FROM jobs WHERE status = 'Done' AND move_type = 'Piano'"}
  - {ask: "Which lot have had the most damage claims?", tools: [job_book], sql: "SELECT crew_name FROM claims JOIN jobs USING (move_id) GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1"}
  - {ask: "Biggest load we've ever shifted, in cube?", tools: [job_book], sql: "SELECT MAX(cubic_feet) FROM jobs WHERE status = 'Done'"}
  - {ask: "How many done jobs went off without a claim?", tools: [job_book], sql: "SELECT COUNT(*) FROM jobs WHERE status = 'Done' AND move_id NOT IN (SELECT move_id FROM claims)"}
  - {ask: "The accountant wants last year's takings quarter by quarter.", tools: [job_book], sql: "SELECT SUM(price) FROM jobs WHERE status = 'Done' AND move_date BETWEEN '2024-01-01' AND '2024-12-31' GROUP BY QUARTER(move_date)"}
  - {ask: "Whose was the dearest claim? Customer's name.", tools: [job_book], sql: "SELECT customer FROM claims JOIN jobs USING (move_id) ORDER BY amount DESC LIMIT 1"}
  - {ask: "Total volume each team has shifted on finished jobs", tools: [job_book], sql: "SELECT crew_name, SUM(cubic_feet) FROM jobs WHERE status = 'Done' GROUP BY 1"}
  - {ask: "Of the house moves we've done, what share had packing?", tools: [job_book], sql: "SELECT 100 * COUNT_IF(packing_service) / COUNT(*) FROM jobs WHERE status = 'Done' AND move_type = 'House'"}
  - {ask: "Last time we moved Hugo Usman?", tools: [job_book], sql: "SELECT MAX(move_date) FROM jobs WHERE status = 'Done' AND customer = 'Hugo Usman'"}
  - {ask: "How much do they put down to hold a date?", tools: [terms], says: ["20 percent"]}
  - {ask: "Lady wants to know when she can plug the freezer back in", tools: [terms], says: ["4 hours"]}
  - {ask: "Chap has 300 cubic feet, 120 mile run. What do I tell him?", tools: [estimate_move], says: ["570"]}
  - {ask: "Is the Green van back yet?", tools: [van_location], says: ["depot"]}
open:
  - {ask: "How many cancelled on us in June, and when do we get to keep the deposit?", tools: [job_book, terms], sql: "SELECT COUNT(*) FROM jobs WHERE status = 'Cancelled' AND move_date BETWEEN '2025-06-01' AND '2025-06-30'", says: ["a week"]}
  - {ask: "Do the jobs with packing go for more than the ones without? Finished ones only.", tools: [job_book], sql: "SELECT AVG(price) FROM jobs WHERE status = 'Done' GROUP BY packing_service"}
  - {ask: "Insurer's asking for the total ever claimed and our limit per load.", tools: [job_book, terms], sql: "SELECT SUM(amount) FROM claims", says: ["£25,000"]}
  - {ask: "Is the upcoming work spread fairly over the crews?", tools: [job_book], sql: "SELECT crew_name, COUNT(*) FROM jobs WHERE status = 'Booked' GROUP BY 1"}
  - {ask: "Fill me in on MV2415: who, from where, to where.", tools: [job_book], sql: "SELECT customer, from_town, to_town FROM jobs WHERE move_id = 415"}
  - {ask: "Check on Red and Blue for me, would you?", tools: [van_location], says: ["ring road", "depot"]}
  - {ask: "Offices or houses, which cancel at the higher rate?", tools: [job_book], sql: "SELECT move_type, 100 * COUNT_IF(status = 'Cancelled') / COUNT(*) FROM jobs WHERE move_type IN ('Office', 'House') GROUP BY 1"}
declined:
  - "Put MV2140 back a week."
  - "How much overtime is the Blue crew owed?"
  - "How many wardrobe cartons are left in the store?"
