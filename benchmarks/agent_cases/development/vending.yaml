agent:
  instructions:
    system: "Ops helper for Snackline Vending. Be brief."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: vend_stats, description: "sales, refills, faults"}
    - tool_spec: {type: cortex_search, name: route_book, description: "driver how-tos and site access notes"}
    - tool_spec: {type: generic, name: site_commission, description: "commission due to a venue on given takings", input_schema: {type: object, properties: {takings: {type: number}}, required: [takings]}}
    - tool_spec: {type: generic, name: reboot_machine, description: "remotely restarts a machine", input_schema: {type: object, properties: {mach_id: {type: string, description: "e.g. VM101"}}, required: [mach_id]}}
  tool_resources:
    vend_stats: {semantic_view: bench.public.vending}
    route_book: {search_service: bench.public.route_notes_search, title_column: SUBJECT}
    site_commission: {type: function, identifier: bench.public.site_commission}
    reboot_machine: {type: procedure, identifier: bench.public.reboot_machine}
plain:
  - {ask: "best machine by $", tools: [vend_stats], sql: "SELECT mach_id FROM v GROUP BY 1 ORDER BY SUM(amt) DESC LIMIT 1"}
  - {ask: "whats still broken? machine numbers", tools: [vend_stats], sql: "SELECT DISTINCT mach_id FROM f WHERE NOT fixed"}
  - {ask: "when was VM117 last filled", tools: [vend_stats], sql: "SELECT MAX(visit_dt) FROM r WHERE mach_id = 'VM117'"}
  - {ask: "what do we charge for trail mix", tools: [vend_stats], sql: "SELECT price FROM item WHERE item_id = 4"}
  - {ask: "drink sales each month q1 2025", tools: [vend_stats], sql: "SELECT SUM(amt) FROM v WHERE cat = 'Drinks' AND sale_dt BETWEEN '2025-01-01' AND '2025-03-31' GROUP BY MONTH(sale_dt)"}
  - {ask: "oldest machine we got", tools: [vend_stats], sql: "SELECT mach_id FROM mach ORDER BY inst_dt LIMIT 1"}
  - {ask: "profit on iced coffee, sales minus what the units cost us", tools: [vend_stats], sql: "SELECT SUM(amt - qty * cost) FROM v WHERE item_id = 7"}
  - {ask: "machines with more than 7 tickets", tools: [vend_stats], sql: "SELECT mach_id FROM f GROUP BY 1 HAVING COUNT(*) > 7"}
  - {ask: "college wants their 2024 sales number for the contract renewal", tools: [vend_stats], sql: "SELECT SUM(amt) FROM v WHERE venue = 'College' AND sale_dt BETWEEN '2024-01-01' AND '2024-12-31'"}
  - {ask: "priciest repair ever", tools: [vend_stats], sql: "SELECT MAX(repair_cost) FROM f"}
  - {ask: "how much has VM105 made total", tools: [vend_stats], sql: "SELECT SUM(amt) FROM v WHERE mach_id = 'VM105'"}
  - {ask: "where do i unload at the hospital", tools: [route_book], says: ["dock C"]}
  - {ask: "machine got broken into what first", tools: [route_book], says: ["Photograph"]}
  - {ask: "commission for $840", tools: [site_commission], says: ["100.80"]}
  - {ask: "bounce VM109 pls", tools: [reboot_machine], says: ["VM109", "restarting"]}
open:
  - {ask: "east vs west, whos selling more", tools: [vend_stats], sql: "SELECT route, SUM(amt) FROM v WHERE route <> 'Downtown' GROUP BY 1"}
  - {ask: "gym takings for 2024, also commission on 3000", tools: [vend_stats, site_commission], sql: "SELECT SUM(amt) FROM v WHERE venue = 'Gym' AND sale_dt BETWEEN '2024-01-01' AND '2024-12-31'", says: ["360"]}
  - {ask: "station sales last month + what % do venues get", tools: [vend_stats, route_book], sql: "SELECT SUM(amt) FROM v WHERE venue = 'Station' AND sale_dt BETWEEN '2025-06-01' AND '2025-06-30'", says: ["12 percent"]}
  - {ask: "mints worth keeping?", tools: [vend_stats], sql: "SELECT SUM(amt) FROM v WHERE item_id = 6"}
  - {ask: "lost my route key, how bad is it", tools: [route_book], says: ["Every lock"]}
  - {ask: "does manny find more empty slots per stop than rochelle", tools: [vend_stats], sql: "SELECT driver, AVG(empty_slots) FROM r WHERE driver IN ('Manny', 'Rochelle') GROUP BY 1"}
  - {ask: "repair spend 2024 vs 2025", tools: [vend_stats], sql: "SELECT SUM(repair_cost) FROM f GROUP BY YEAR(rpt_dt)"}
declined:
  - "calories in a fudge bar"
  - "whats left in the warehouse"
  - "is it gonna be hot tmrw"
