agent:
  instructions:
    system: "You assist controllers and engineers at Moorside Buses."
    orchestration: "Use depot_data for records, drivers_handbook for rules, and book_workshop only on request."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: depot_data, description: "Fleet, duties worked, ridership, punctuality, lost mileage, fuel, defects and complaints."}
    - tool_spec: {type: cortex_search, name: drivers_handbook, description: "The drivers' handbook and depot notices."}
    - tool_spec: {type: generic, name: fuel_cost, description: "Prices a quantity of diesel at the depot's contract rate.", input_schema: {type: object, properties: {litres: {type: number}}, required: [litres]}}
    - tool_spec: {type: generic, name: book_workshop, description: "Books a bus into the next workshop slot.", input_schema: {type: object, properties: {fleet_no: {type: string, description: "BX and three digits"}}, required: [fleet_no]}}
  tool_resources:
    depot_data: {semantic_view: bench.public.depot}
    drivers_handbook: {search_service: bench.public.notices_search, title_column: NOTICE}
    fuel_cost: {type: function, identifier: bench.public.fuel_cost}
    book_workshop: {type: procedure, identifier: bench.public.book_workshop}
plain:
  - {ask: "Bums on seats for the Airport Flyer last month", tools: [depot_data], sql: "SELECT SUM(passengers) FROM d WHERE route_id = 1 AND duty_date BETWEEN '2025-06-01' AND '2025-06-30'"}
  - {ask: "How many double deckers has Thornby got?", tools: [depot_data], sql: "SELECT COUNT(*) FROM b WHERE type_id = 1 AND garage = 'Thornby'"}
  - {ask: "Litres drawn in each month of Q1 2025", tools: [depot_data], sql: "SELECT SUM(litres) FROM fuelling WHERE fill_date BETWEEN '2025-01-01' AND '2025-03-31' GROUP BY MONTH(fill_date)"}
  - {ask: "Where's BX219 kept and what year is it?", tools: [depot_data], sql: "SELECT garage, year_new FROM b WHERE fleet_no = 'BX219'"}
  - {ask: "Three drivers with the most miles", tools: [depot_data], sql: "SELECT driver_name FROM d GROUP BY 1 ORDER BY SUM(miles_run) DESC LIMIT 3"}
  - {ask: "How many different buses ran the Hospital Link in May 2025?", tools: [depot_data], sql: "SELECT COUNT(DISTINCT fleet_no) FROM d WHERE route_id = 3 AND duty_date BETWEEN '2025-05-01' AND '2025-05-31'"}
  - {ask: "Mileage by the hybrids this year", tools: [depot_data], sql: "SELECT SUM(miles_run) FROM d WHERE fuel = 'Hybrid' AND duty_date BETWEEN '2025-01-01' AND '2025-12-31'"}
  - {ask: "Complaints per route last quarter", tools: [depot_data], sql: "SELECT route_name, COUNT(*) FROM c WHERE received_on BETWEEN '2025-04-01' AND '2025-06-30' GROUP BY 1"}
  - {ask: "How many trips ran late on the Town Circular?", tools: [depot_data], sql: "SELECT SUM(trips - trips_on_time) FROM d WHERE route_id = 2"}
  - {ask: "Any bus with a clean sheet, no defects ever?", tools: [depot_data], sql: "SELECT fleet_no FROM b WHERE fleet_no NOT IN (SELECT fleet_no FROM defects)"}
  - {ask: "Is Ines Vega full time or what?", tools: [depot_data], sql: "SELECT contract FROM drivers WHERE driver_name = 'Ines Vega'"}
  - {ask: "Buggy's in the bay and a wheelchair wants on. Who gets it?", tools: [drivers_handbook], says: ["wheelchair user"]}
  - {ask: "Ticket machine's packed up, do I come off?", tools: [drivers_handbook], says: ["paper pad"]}
  - {ask: "Price up 215 litres of diesel", tools: [fuel_cost], says: ["258"]}
  - {ask: "Driver says BX241 is pulling left, book it in", tools: [book_workshop], says: ["BX241", "booked"]}
open:
  - {ask: "What are the public moaning about most?", tools: [depot_data], sql: "SELECT nature FROM c GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1"}
  - {ask: "Litres drawn in June 2025, and the cost of a 500 litre top-up", tools: [depot_data, fuel_cost], sql: "SELECT SUM(litres) FROM fuelling WHERE fill_date BETWEEN '2025-06-01' AND '2025-06-30'", says: ["600"]}
  - {ask: "Double decker count, and their diversion round the low bridge", tools: [depot_data, drivers_handbook], sql: "SELECT COUNT(*) FROM b WHERE type_id = 1", says: ["ring road"]}
  - {ask: "Where's the repair money going, by type of fault?", tools: [depot_data], sql: "SELECT defect, SUM(repair_cost) FROM df GROUP BY 1"}
  - {ask: "Run me through the checks before taking a bus out", tools: [drivers_handbook], says: ["defect card"]}
  - {ask: "What sort of bus is BX210? Anything you have on it.", tools: [depot_data], sql: "SELECT type_name FROM b WHERE fleet_no = 'BX210'"}
  - {ask: "How many duties did Hugo Usman work in 2025, and what break is she entitled to?", tools: [depot_data, drivers_handbook], sql: "SELECT COUNT(*) FROM d WHERE driver_name = 'Hugo Usman' AND duty_date BETWEEN '2025-01-01' AND '2025-12-31'", says: ["30 minutes"]}
declined:
  - "Fare revenue on the Coast Line"
  - "How many points has Hugo Usman on her licence?"
  - "Tyre stock in stores"
