agent:
  instructions:
    system: "You're the ops bot for a city bike share."
    orchestration: "rides_analyst covers usage and revenue. workshop_analyst covers the fleet and its repairs. How-to and policy questions go to help_center."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: rides_analyst, description: "Rides, riders, stations and revenue."}
    - tool_spec: {type: cortex_analyst_text_to_sql, name: workshop_analyst, description: "The bike fleet, repairs, mechanics and parts spend."}
    - tool_spec: {type: cortex_search, name: help_center, description: "Help articles for riders and field crews."}
    - tool_spec: {type: generic, name: lock_bike, description: "Locks a bike in its dock so that nobody can hire it.", input_schema: {type: object, properties: {bike_id: {type: string, description: "Like B214"}}, required: [bike_id]}}
  tool_resources:
    rides_analyst: {semantic_view: bench.public.ridership}
    workshop_analyst: {semantic_view: bench.public.workshop}
    help_center: {search_service: bench.public.help_search, title_column: TITLE}
    lock_bike: {type: procedure, identifier: bench.public.lock_bike}
plain:
  - {ask: "ridership last month?", tools: [rides_analyst], sql: "SELECT COUNT(*) FROM r WHERE DATE_TRUNC(month, started_at) = '2025-06-01'"}
  - {ask: "What has vandalism set us back in parts?", tools: [workshop_analyst], sql: "SELECT SUM(parts_cost) FROM x WHERE vandalism"}
  - {ask: "unique riders in May", tools: [rides_analyst], sql: "SELECT COUNT(DISTINCT rider_id) FROM r WHERE DATE_TRUNC(month, started_at) = '2025-05-01'"}
  - {ask: "e-bike share of trips?", tools: [rides_analyst], sql: "SELECT 100 * COUNT_IF(bike_type = 'electric') / COUNT(*) FROM r"}
  - {ask: "top 3 bikes for parts spend", tools: [workshop_analyst], sql: "SELECT bike_id FROM x GROUP BY 1 ORDER BY SUM(parts_cost) DESC LIMIT 3"}
  - {ask: "Show trips per month", tools: [rides_analyst], sql: "SELECT COUNT(*) FROM r GROUP BY MONTH(started_at)"}
  - {ask: "how many e-bikes do we own", tools: [workshop_analyst], sql: "SELECT COUNT(*) FROM bikes WHERE bike_type = 'electric'"}
  - {ask: "A brake job costs what in parts, on average?", tools: [workshop_analyst], sql: "SELECT AVG(parts_cost) FROM x WHERE fault = 'brakes'"}
  - {ask: "bikes repaired 10+ times", tools: [workshop_analyst], sql: "SELECT bike_id FROM x GROUP BY 1 HAVING COUNT(*) >= 10"}
  - {ask: "What % of repairs are down to vandals?", tools: [workshop_analyst], sql: "SELECT 100 * COUNT_IF(vandalism) / COUNT(*) FROM x"}
  - {ask: "Furthest anyone's gone on a classic, in km", tools: [rides_analyst], sql: "SELECT MAX(distance_km) FROM r WHERE bike_type = 'classic'"}
  - {ask: "Rider can't find a free dock, what do I tell her?", tools: [help_center], says: ["15 free minutes"]}
  - {ask: "What's the bill for a bike that never comes back?", tools: [help_center], says: ["450"]}
  - {ask: "tyre pressure?", tools: [help_center], says: ["4.5 bar"]}
  - {ask: "lock B233, brakes are gone", tools: [lock_bike], says: ["B233", "locked"]}
open:
  - {ask: "Is B215 earning its keep? Revenue against parts spend.", tools: [rides_analyst, workshop_analyst], sql: "SELECT SUM(charge), (SELECT SUM(parts_cost) FROM x WHERE bike_id = 'B215') FROM r WHERE bike_id = 'B215'"}
  - {ask: "What keeps breaking?", tools: [workshop_analyst], sql: "SELECT fault FROM x GROUP BY 1 QUALIFY RANK() OVER (ORDER BY COUNT(*) DESC) = 1"}
  - {ask: "Vandalism cases in 2025, and what's the procedure for them", tools: [workshop_analyst, help_center], sql: "SELECT COUNT(*) FROM x WHERE vandalism AND YEAR(repair_date) = 2025", says: ["police report"]}
  - {ask: "Are electrics costlier per repair than the regular ones?", tools: [workshop_analyst], sql: "SELECT AVG(parts_cost) FROM x GROUP BY bike_type"}
  - {ask: "How many students have ridden with us, and how do they sign up?", tools: [rides_analyst, help_center], sql: "SELECT COUNT(DISTINCT rider_id) FROM r WHERE rider_type = 'student'", says: ["campus email"]}
  - {ask: "Zoo keeps filling up. How many docks has it got, and what do riders get when it's full?", tools: [rides_analyst, help_center], sql: "SELECT docks FROM stations WHERE station_id = 5", says: ["15 free minutes"]}
  - {ask: "Who's pulling the most weight in the workshop?", tools: [workshop_analyst], sql: "SELECT mechanic FROM x GROUP BY 1 QUALIFY RANK() OVER (ORDER BY COUNT(*) DESC) = 1"}
declined:
  - "How many bikes are sitting at the Zoo this minute?"
  - "What's rider 118's phone number?"
  - "how many app downloads last week"
