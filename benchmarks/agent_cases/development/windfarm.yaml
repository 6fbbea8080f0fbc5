agent:
  instructions:
    system: "You support the control room and asset managers at Skerry Wind."
    orchestration: "Anything about money from selling power goes to commercial_analyst. Anything about machines goes to ops_analyst. Rules are in om_library."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: ops_analyst, description: "Turbine operations: generation, wind, availability, curtailment, stoppages and parts."}
    - tool_spec: {type: cortex_analyst_text_to_sql, name: commercial_analyst, description: "Power sales: invoices to offtakers, volumes sold, prices achieved and payment."}
    - tool_spec: {type: cortex_search, name: om_library, description: "Maintenance manual extracts, site safety rules and planning conditions."}
    - tool_spec: {type: generic, name: homes_powered, description: "How many homes a yearly amount of energy supplies.", input_schema: {type: object, properties: {mwh: {type: number}}, required: [mwh]}}
    - tool_spec: {type: generic, name: remote_reset, description: "Sends a remote reset to a turbine.", input_schema: {type: object, properties: {turbine: {type: string, description: "T01 to T12"}}, required: [turbine]}}
  tool_resources:
    ops_analyst: {semantic_view: bench.public.operations}
    commercial_analyst: {semantic_view: bench.public.commercial}
    om_library: {search_service: bench.public.om_docs_search, title_column: DOC_TITLE}
    homes_powered: {type: function, identifier: bench.public.homes_powered}
    remote_reset: {type: procedure, identifier: bench.public.remote_reset}
plain:
  - {ask: "Load factor at each site for June 2025", tools: [ops_analyst], sql: "SELECT farm, 100 * SUM(mwh) / SUM(max_mwh) FROM d WHERE op_date BETWEEN '2025-06-01' AND '2025-06-30' GROUP BY 1"}
  - {ask: "Installed capacity per farm", tools: [ops_analyst], sql: "SELECT farm, SUM(rated_mw) FROM wtg GROUP BY 1"}
  - {ask: "Parts bill that warranty didn't cover", tools: [ops_analyst], sql: "SELECT SUM(parts_gbp) FROM st WHERE NOT under_warranty"}
  - {ask: "What price per MWh are we capturing on spot?", tools: [commercial_analyst], sql: "SELECT SUM(invoice_gbp) / SUM(sold_mwh) FROM settlement WHERE contract_type = 'Spot'"}
  - {ask: "PPA share of volume sold", tools: [commercial_analyst], sql: "SELECT 100 * SUM(IFF(contract_type = 'PPA', sold_mwh, 0)) / SUM(sold_mwh) FROM settlement"}
  - {ask: "amount on invoice 57", tools: [commercial_analyst], sql: "SELECT invoice_gbp FROM settlement WHERE inv_no = 57"}
  - {ask: "On how many days did T04 make more than 40 MWh?", tools: [ops_analyst], sql: "SELECT COUNT(*) FROM d WHERE wtg_id = 'T04' AND mwh > 40"}
  - {ask: "Generation for April, May and June 2025 separately", tools: [ops_analyst], sql: "SELECT SUM(mwh) FROM d WHERE op_date BETWEEN '2025-04-01' AND '2025-06-30' GROUP BY MONTH(op_date)"}
  - {ask: "Date of T02's most recent yaw fault", tools: [ops_analyst], sql: "SELECT MAX(stop_date) FROM st WHERE wtg_id = 'T02' AND component = 'Yaw'"}
  - {ask: "Downtime this year apart from pitch faults", tools: [ops_analyst], sql: "SELECT SUM(stop_hrs) FROM st WHERE component <> 'Pitch' AND stop_date BETWEEN '2025-01-01' AND '2025-12-31'"}
  - {ask: "MWh sold to Brightgrid this year", tools: [commercial_analyst], sql: "SELECT SUM(sold_mwh) FROM settlement WHERE offtaker = 'Brightgrid' AND invoice_date BETWEEN '2025-01-01' AND '2025-12-31'"}
  - {ask: "Storm's coming in. How close can lightning get before the lads come down?", tools: [om_library], says: ["30 km"]}
  - {ask: "How often is gearbox oil sampled?", tools: [om_library], says: ["six months"]}
  - {ask: "For the school visit: 1000 MWh in homes powered", tools: [homes_powered], says: ["250"]}
  - {ask: "Remote reset on T10 please", tools: [remote_reset], says: ["T10", "sent"]}
open:
  - {ask: "Are the Boreals outperforming the Aeris machines on capacity factor?", tools: [ops_analyst], sql: "SELECT model, 100 * SUM(mwh) / SUM(max_mwh) FROM d GROUP BY 1"}
  - {ask: "June 2025: energy generated and revenue invoiced", tools: [ops_analyst, commercial_analyst], sql: "SELECT SUM(mwh), (SELECT SUM(invoice_gbp) FROM settlement WHERE invoice_date BETWEEN '2025-06-01' AND '2025-06-30') FROM d WHERE op_date BETWEEN '2025-06-01' AND '2025-06-30'"}
  - {ask: "How has Black Moss been running in July?", tools: [ops_analyst], sql: "SELECT SUM(mwh) FROM d WHERE farm = 'Black Moss' AND op_date BETWEEN '2025-07-01' AND '2025-07-31'"}
  - {ask: "Reset T08. How many remote resets am I allowed in a day?", tools: [om_library, remote_reset], says: ["sent", "twice"]}
  - {ask: "Was June windier than May?", tools: [ops_analyst], sql: "SELECT AVG(wind_ms) FROM d WHERE op_date BETWEEN '2025-05-01' AND '2025-06-30' GROUP BY MONTH(op_date)"}
  - {ask: "Fault count and hours lost for T05", tools: [ops_analyst], sql: "SELECT COUNT(*), SUM(stop_hrs) FROM st WHERE wtg_id = 'T05'"}
  - {ask: "Blade stoppages in 2025, and which month is the survey?", tools: [ops_analyst, om_library], sql: "SELECT COUNT(*) FROM st WHERE component = 'Blade' AND stop_date BETWEEN '2025-01-01' AND '2025-12-31'", says: ["April"]}
declined:
  - "Rent paid to the Gull Point landowner"
  - "Shut down all of Black Moss"
  - "Do we have a spare converter in stores?"
