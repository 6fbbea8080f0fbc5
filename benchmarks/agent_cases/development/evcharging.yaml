agent:
  instructions:
    system: "You support the operations desk of a charging network."
    orchestration: "Figures come from network_data. Only restart a unit when someone asks for it."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: network_data, description: "Charging sessions, energy, revenue and outages by site, charger and driver."}
    - tool_spec: {type: cortex_search, name: runbook, description: "Troubleshooting steps, fees and service targets for the support desk."}
    - tool_spec: {type: generic, name: charge_cost, description: "Prices a charge of a given size at the standard rate.", input_schema: {type: object, properties: {kwh: {type: number}}, required: [kwh]}}
    - tool_spec: {type: generic, name: restart_charger, description: "Remotely reboots one charge point.", input_schema: {type: object, properties: {code: {type: string, description: "Such as CP-104"}}, required: [code]}}
  tool_resources:
    network_data: {semantic_view: bench.public.network}
    runbook: {search_service: bench.public.runbook_svc, title_column: TITLE}
    charge_cost: {type: function, identifier: bench.public.charge_cost}
    restart_charger: {type: procedure, identifier: bench.public.restart_charger}
plain:
  - {ask: "Which manufacturer's kit has racked up the most downtime?", tools: [network_data], sql: "SELECT maker FROM down GROUP BY 1 ORDER BY SUM(hours_down) DESC LIMIT 1"}
  - {ask: "What share of charges get started by contactless?", tools: [network_data], sql: "SELECT 100 * COUNT_IF(auth_method = 'Contactless') / COUNT(*) FROM ses"}
  - {ask: "Split revenue by plan", tools: [network_data], sql: "SELECT tariff, SUM(billed) FROM ses GROUP BY 1"}
  - {ask: "How many outages dragged on longer than 48 hours?", tools: [network_data], sql: "SELECT COUNT(*) FROM down WHERE hours_down > 48"}
  - {ask: "Which driver has spent the most with us?", tools: [network_data], sql: "SELECT driver_name FROM ses GROUP BY 1 ORDER BY SUM(billed) DESC LIMIT 1"}
  - {ask: "What's the biggest single charge we've seen, in kWh?", tools: [network_data], sql: "SELECT MAX(kwh) FROM ses"}
  - {ask: "How many charges cut out early in May this year?", tools: [network_data], sql: "SELECT COUNT(*) FROM ses WHERE aborted AND session_date BETWEEN '2025-05-01' AND '2025-05-31'"}
  - {ask: "Lowest earning site year to date?", tools: [network_data], sql: "SELECT site_name FROM ses WHERE session_date BETWEEN '2025-01-01' AND '2025-12-31' GROUP BY 1 ORDER BY SUM(billed) LIMIT 1"}
  - {ask: "Mean length of a modem outage", tools: [network_data], sql: "SELECT AVG(hours_down) FROM down WHERE cause = 'Modem'"}
  - {ask: "Sessions where the car sat plugged in for over two hours: how many?", tools: [network_data], sql: "SELECT COUNT(*) FROM ses WHERE plugged_min > 120"}
  - {ask: "When did Hugo Vega last charge with us?", tools: [network_data], sql: "SELECT MAX(session_date) FROM ses WHERE driver_name = 'Hugo Vega'"}
  - {ask: "Water's pooling round the units. At what point do we shut a site?", tools: [runbook], says: ["plinth"]}
  - {ask: "Caller says charging is really slow on frosty mornings, any advice?", tools: [runbook], says: ["preconditioning"]}
  - {ask: "CP-112 is frozen, bounce it", tools: [restart_charger], says: ["CP-112", "4 minutes"]}
  - {ask: "Can you reboot CP-130 for me?", tools: [restart_charger], says: ["CP-130", "4 minutes"]}
open:
  - {ask: "Restart CP-105 and tell me who makes it.", tools: [network_data, restart_charger], sql: "SELECT maker FROM cp WHERE charger_code = 'CP-105'", says: ["4 minutes"]}
  - {ask: "Prospect wants the cost of a 30 kWh top-up and the monthly subscription price.", tools: [charge_cost, runbook], says: ["20.40", "8.99"]}
  - {ask: "Retail versus kerbside on revenue, how does it look?", tools: [network_data], sql: "SELECT setting, SUM(billed) FROM ses WHERE setting <> 'Motorway' GROUP BY 1"}
  - {ask: "If we expand our busiest site by sessions, which would that be?", tools: [network_data], sql: "SELECT site_name FROM ses GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1"}
  - {ask: "Talk me through how overstaying works", tools: [runbook], says: ["20 minutes"]}
  - {ask: "Contactless sessions in June, plus how long the card hold takes to drop off", tools: [network_data, runbook], sql: "SELECT COUNT(*) FROM ses WHERE auth_method = 'Contactless' AND session_date BETWEEN '2025-06-01' AND '2025-06-30'", says: ["five working days"]}
  - {ask: "Do subscribers hang around longer than pay as you go drivers?", tools: [network_data], sql: "SELECT tariff, AVG(plugged_min) FROM ses WHERE tariff <> 'Fleet' GROUP BY 1"}
declined:
  - "Refund Ada Sato's last session"
  - "Which engineer is on call tonight?"
  - "What's our app store rating?"
