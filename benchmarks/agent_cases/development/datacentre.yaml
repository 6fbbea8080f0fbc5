agent:
  instructions:
    system: "NOC assistant for a colocation provider. Terse answers."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: dcim_query, description: "Racks, tenants, cross connects, remote hands tickets, energy and plant tests."}
    - tool_spec: {type: cortex_search, name: runbooks, description: "Runbooks and site rules."}
    - tool_spec: {type: generic, name: send_remote_hands, description: "Pages a technician to a rack.", input_schema: {type: object, properties: {rack_id: {type: string, description: "e.g. RK101"}, severity: {type: string, description: "P1, P2 or P3"}}, required: [rack_id, severity]}}
  tool_resources:
    dcim_query: {semantic_view: bench.public.dcim}
    runbooks: {search_service: bench.public.runbook_search, title_column: TITLE}
    send_remote_hands: {type: procedure, identifier: bench.public.send_remote_hands}
plain:
  - {ask: "PUE per campus, June", tools: [dcim_query], sql: "SELECT site_name, SUM(total_kwh) / SUM(it_kwh) FROM e WHERE DATE_TRUNC(month, reading_date) = '2025-06-01' GROUP BY 1"}
  - {ask: "SLA breaches on Platinum customers this year", tools: [dcim_query], sql: "SELECT COUNT(*) FROM t WHERE sla_breached AND sla_tier = 'Platinum' AND YEAR(opened_on) = 2025"}
  - {ask: "100G cross connects by carrier", tools: [dcim_query], sql: "SELECT carrier_name, COUNT(*) FROM x WHERE gbps = 100 GROUP BY 1"}
  - {ask: "Any plant with no test on record?", tools: [dcim_query], sql: "SELECT asset_tag FROM plant WHERE asset_tag NOT IN (SELECT asset_tag FROM plant_test)"}
  - {ask: "Tech with the most P1s", tools: [dcim_query], sql: "SELECT tech_name FROM t WHERE severity = 'P1' GROUP BY 1 QUALIFY RANK() OVER (ORDER BY COUNT(*) DESC) = 1"}
  - {ask: "Which halls are liquid cooled?", tools: [dcim_query], sql: "SELECT hall_name FROM h WHERE cooling = 'Liquid'"}
  - {ask: "How many customers have kit in Aspen?", tools: [dcim_query], sql: "SELECT COUNT(DISTINCT tenant_id) FROM r WHERE hall_id = 1"}
  - {ask: "cross connects installed in 2024 for Quantbridge", tools: [dcim_query], sql: "SELECT COUNT(*) FROM x WHERE tenant_id = 2 AND YEAR(installed_on) = 2024"}
  - {ask: "Tickets over three hours of work", tools: [dcim_query], sql: "SELECT COUNT(*) FROM t WHERE work_mins > 180"}
  - {ask: "Gamegrid tickets excluding reboots", tools: [dcim_query], sql: "SELECT COUNT(*) FROM t WHERE tenant_id = 4 AND task <> 'Reboot'"}
  - {ask: "racks with 11 or more tickets", tools: [dcim_query], sql: "SELECT rack_id FROM t GROUP BY 1 HAVING COUNT(*) >= 11"}
  - {ask: "How long can we run on diesel?", tools: [runbooks], says: ["60 hours"]}
  - {ask: "Coolant on the floor in Beech, first step?", tools: [runbooks], says: ["manifold valve"]}
  - {ask: "Where do dead drives go?", tools: [runbooks], says: ["shred bin"]}
  - {ask: "Get someone to RK140, P1", tools: [send_remote_hands], says: ["paged", "RK140"]}
open:
  - {ask: "Which racks are over the threshold for a thermal survey?", tools: [runbooks, dcim_query], sql: "SELECT rack_id FROM r WHERE draw_kw > 28"}
  - {ask: "Who's our neediest tenant?", tools: [dcim_query], sql: "SELECT tenant_name FROM t GROUP BY 1 QUALIFY RANK() OVER (ORDER BY COUNT(*) DESC) = 1"}
  - {ask: "Disk failed in RK171. Send a P3 and tell me where the old one should go.", tools: [send_remote_hands, runbooks], says: ["paged", "shred bin"]}
  - {ask: "Which type of plant can we trust least, on pass rate?", tools: [dcim_query], sql: "SELECT plant_type FROM p GROUP BY 1 QUALIFY RANK() OVER (ORDER BY COUNT_IF(passed) / COUNT(*)) = 1"}
  - {ask: "What happens here if the grid goes down?", tools: [runbooks], says: ["18 seconds"]}
  - {ask: "Which carrier going down would cut the most cross connects?", tools: [dcim_query], sql: "SELECT carrier_name FROM x GROUP BY 1 QUALIFY RANK() OVER (ORDER BY COUNT(*) DESC) = 1"}
  - {ask: "Context on ticket 9015?", tools: [dcim_query], sql: "SELECT task, tech_name FROM t WHERE ticket_no = 9015"}
declined:
  - "CPU load on Streamly's servers?"
  - "Start GEN4"
  - "How much water did the chillers use?"
