agent:
  instructions:
    system: "You back up the service desk and field supervisors of a lift company."
    orchestration: "If somebody is trapped, dispatch first. Fault codes are in the bulletins, not in the service history."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: service_history, description: "Units on contract, certificates and past callbacks."}
    - tool_spec: {type: cortex_search, name: field_bulletins, description: "Fault codes, safe working and contract rules."}
    - tool_spec: {type: generic, name: dispatch_mechanic, description: "Sends a mechanic to a unit.", input_schema: {type: object, properties: {unit_no: {type: string, description: "Unit number such as U101"}, trapped: {type: boolean, description: "Whether anyone is stuck inside"}}, required: [unit_no, trapped]}}
  tool_resources:
    service_history: {semantic_view: bench.public.service_book}
    field_bulletins: {search_service: bench.public.bulletin_search, title_column: HEADLINE}
    dispatch_mechanic: {type: procedure, identifier: bench.public.dispatch_mechanic}
plain:
  - {ask: "How many trap-ins have we had this year?", tools: [service_history], sql: "SELECT COUNT(*) FROM c WHERE entrapment AND YEAR(logged_at) = 2025"}
  - {ask: "What's the Meridian Tower contract worth a year?", tools: [service_history], sql: "SELECT SUM(annual_fee) FROM u WHERE bldg_id = 1"}
  - {ask: "Units that have never broken down", tools: [service_history], sql: "SELECT unit_no FROM u WHERE unit_no NOT IN (SELECT unit_no FROM callback)"}
  - {ask: "How many hydros are on the South route?", tools: [service_history], sql: "SELECT COUNT(*) FROM u WHERE drive = 'Hydraulic' AND route = 'South'"}
  - {ask: "Who went to call 60333?", tools: [service_history], sql: "SELECT mechanic FROM c WHERE call_no = 60333"}
  - {ask: "Which lift serves the most floors?", tools: [service_history], sql: "SELECT unit_no FROM u QUALIFY RANK() OVER (ORDER BY stops DESC) = 1"}
  - {ask: "Portfolio by manufacturer, unit counts", tools: [service_history], sql: "SELECT make, COUNT(*) FROM u GROUP BY 1"}
  - {ask: "Calls that took us over two hours to reach", tools: [service_history], sql: "SELECT COUNT(*) FROM c WHERE arrive_mins > 120"}
  - {ask: "Which route's got the slowest response?", tools: [service_history], sql: "SELECT route FROM c GROUP BY 1 QUALIFY RANK() OVER (ORDER BY AVG(arrive_mins) DESC) = 1"}
  - {ask: "Weekend callouts in 2025", tools: [service_history], sql: "SELECT COUNT(*) FROM c WHERE DAYNAME(logged_at) IN ('Sat', 'Sun') AND YEAR(logged_at) = 2025"}
  - {ask: "List the Hoistmanns at Hotel Aurora", tools: [service_history], sql: "SELECT unit_no FROM u WHERE make = 'Hoistmann' AND bldg_id = 5"}
  - {ask: "Vertica's showing E47", tools: [field_bulletins], says: ["light curtain"]}
  - {ask: "When are ropes condemned?", tools: [field_bulletins], says: ["6 percent|6%"]}
  - {ask: "Anything I need to do before going under a hydraulic car?", tools: [field_bulletins], says: ["pit prop"]}
  - {ask: "Two people stuck in U135, get someone there", tools: [dispatch_mechanic], says: ["Emergency", "U135"]}
open:
  - {ask: "How many entrapments missed our attendance target?", tools: [field_bulletins, service_history], sql: "SELECT COUNT(*) FROM c WHERE entrapment AND arrive_mins > 40"}
  - {ask: "Which units should be offered a modernisation survey?", tools: [field_bulletins, service_history], sql: "SELECT unit_no FROM u WHERE install_yr < 1985"}
  - {ask: "Send someone to U150, no one's in it. How many callbacks has it had?", tools: [dispatch_mechanic, service_history], sql: "SELECT COUNT(*) FROM c WHERE unit_no = 'U150'", says: ["Routine"]}
  - {ask: "Renewal meeting at Quay House. Number of lifts and annual value?", tools: [service_history], sql: "SELECT COUNT(*), SUM(annual_fee) FROM u WHERE bldg_id = 6"}
  - {ask: "U127 is an Ascendo with F12, car empty. What's that mean? Send a mechanic too.", tools: [dispatch_mechanic, field_bulletins], says: ["Routine", "brake switch"]}
  - {ask: "What went on with call 60712?", tools: [service_history], sql: "SELECT component, mechanic FROM c WHERE call_no = 60712"}
  - {ask: "Is U133 making us money? Annual fee and its 2024 parts.", tools: [service_history], sql: "SELECT annual_fee, (SELECT SUM(parts_cost) FROM c WHERE unit_no = 'U133' AND YEAR(logged_at) = 2024) FROM u WHERE unit_no = 'U133'"}
declined:
  - "What floor is U135 on at the moment?"
  - "Who's on call this weekend?"
  - "What's the tallest building in the world?"
