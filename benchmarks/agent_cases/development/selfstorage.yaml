agent:
  instructions:
    system: "You assist store managers and the owner of four self-storage facilities."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: rentals, description: "Unit availability and rates, tenants, move-ins and move-outs, delinquency, occupancy history."}
    - tool_spec: {type: cortex_search, name: ops_manual, description: "How we run the stores, and incident reports."}
    - tool_spec: {type: generic, name: reset_gate_code, description: "Issues a tenant a new gate code.", input_schema: {type: object, properties: {unit_no: {type: string, description: "Unit number, like U101"}}, required: [unit_no]}}
  tool_resources:
    rentals: {semantic_view: bench.public.storage}
    ops_manual: {search_service: bench.public.ops_search, title_column: CHAPTER}
    reset_gate_code: {type: procedure, identifier: bench.public.reset_gate_code}
plain:
  - {ask: "Vacancies per store", tools: [rentals], sql: "SELECT facility_name, COUNT(*) FROM u WHERE unit_status = 'Vacant' GROUP BY 1"}
  - {ask: "Total past-due dollars across the portfolio", tools: [rentals], sql: "SELECT SUM(balance_due) FROM l"}
  - {ask: "Square-foot occupancy at each property at the end of June", tools: [rentals], sql: "SELECT facility_name, 100 * occupied_sqft / rentable_sqft FROM occupancy JOIN facility USING (facility_id) WHERE month_end = '2025-06-30'"}
  - {ask: "How many days did former tenants stay on average?", tools: [rentals], sql: "SELECT AVG(DATEDIFF(day, move_in, move_out)) FROM l WHERE NOT is_current"}
  - {ask: "How many spaces are down for repair?", tools: [rentals], sql: "SELECT COUNT(*) FROM u WHERE unit_status = 'Repair'"}
  - {ask: "When did Carla Petrov move in?", tools: [rentals], sql: "SELECT move_in FROM l WHERE tenant = 'Carla Petrov'"}
  - {ask: "Non-climate units at Airport Road, count", tools: [rentals], sql: "SELECT COUNT(*) FROM u WHERE NOT climate AND facility_id = 1"}
  - {ask: "Our longest-staying current tenant?", tools: [rentals], sql: "SELECT tenant FROM l WHERE is_current ORDER BY move_in LIMIT 1"}
  - {ask: "Size and location of U210?", tools: [rentals], sql: "SELECT unit_size, facility_name FROM u WHERE unit_no = 'U210'"}
  - {ask: "Late and uninsured, how many tenents is that?", tools: [rentals], sql: "SELECT COUNT(*) FROM l WHERE days_late > 0 AND NOT insured"}
  - {ask: "Current leases between $100 and $150 a month", tools: [rentals], sql: "SELECT COUNT(*) FROM l WHERE is_current AND monthly_rent BETWEEN 100 AND 150"}
  - {ask: "He lost his key. What do we charge to cut the lock?", tools: [ops_manual], says: ["$35"]}
  - {ask: "Do we prorate when somebody leaves mid-month?", tools: [ops_manual], says: ["not prorate"]}
  - {ask: "How soon can we raise a new tenant's rent?", tools: [ops_manual], says: ["eight months"]}
  - {ask: "Reset the keypad code on U207.", tools: [reset_gate_code], says: ["texted"]}
open:
  - {ask: "How many tenants are at least 45 days late, and how must the lien notice go out?", tools: [rentals, ops_manual], sql: "SELECT COUNT(*) FROM l WHERE days_late >= 45", says: ["certified mail"]}
  - {ask: "A delinquent tenant turns out to be deployed overseas. How do I handle it?", tools: [ops_manual], says: ["head office"]}
  - {ask: "What was the leak at Riverbend about, and who's the manager there?", tools: [rentals, ops_manual], sql: "SELECT manager FROM facility WHERE facility_id = 4", says: ["gutter"]}
  - {ask: "Have move-ins outpaced move-outs this year?", tools: [rentals], sql: "SELECT COUNT_IF(move_in BETWEEN '2025-01-01' AND '2025-12-31'), COUNT_IF(move_out BETWEEN '2025-01-01' AND '2025-12-31') FROM l"}
  - {ask: "Snapshot of Airport Road: current tenants, rent roll, amount owed", tools: [rentals], sql: "SELECT COUNT(*), SUM(monthly_rent), SUM(balance_due) FROM l WHERE is_current AND facility_id = 1"}
  - {ask: "Which manager is bringing in the most monthly rent?", tools: [rentals], sql: "SELECT manager FROM l WHERE is_current GROUP BY 1 ORDER BY SUM(monthly_rent) DESC LIMIT 1"}
  - {ask: "Insured current tenants at Riverbend, and does the plan pay for flooding?", tools: [rentals, ops_manual], sql: "SELECT COUNT(*) FROM l WHERE is_current AND insured AND facility_id = 4", says: ["excluded"]}
declined:
  - "Waive Dev Quinn's late fee."
  - "Pull up the camera on building C"
  - "What's stored inside U145?"
