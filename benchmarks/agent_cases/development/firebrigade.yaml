agent:
  instructions:
    system: "You assist station managers and the performance team. You are not a mobilising system."
    orchestration: "Search the procedures for standards and thresholds before judging any figure against them."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: performance, description: "Answers statistical questions on incidents, response times, prevention visits, hydrants and stations."}
    - tool_spec: {type: cortex_search, name: procedures, description: "Standard operating procedures and service policy."}
    - tool_spec: {type: generic, name: report_hydrant, description: "Sends the water company a repair request for a hydrant.", input_schema: {type: object, properties: {hydrant_ref: {type: string, description: "H and three digits"}}, required: [hydrant_ref]}}
  tool_resources:
    performance: {semantic_view: bench.public.brigade}
    procedures: {search_service: bench.public.sop_search, title_column: SOP_TITLE}
    report_hydrant: {type: procedure, identifier: bench.public.report_hydrant}
plain:
  - {ask: "What fraction of our calls are false alarms, in percent?", tools: [performance], sql: "SELECT 100 * COUNT_IF(incident_type = 'AFA') / COUNT(*) FROM inc"}
  - {ask: "Defective hydrants on Colton's ground, refs please", tools: [performance], sql: "SELECT hydrant_ref FROM hy WHERE defective AND station_name = 'Colton'"}
  - {ask: "Safe and wells per station, last quarter", tools: [performance], sql: "SELECT station_name, COUNT(*) FROM hv WHERE visit_date BETWEEN '2025-04-01' AND '2025-06-30' GROUP BY 1"}
  - {ask: "Fires needing four pumps or more", tools: [performance], sql: "SELECT COUNT(*) FROM inc WHERE incident_type = 'FIRE' AND pumps >= 4"}
  - {ask: "The education authority asks how often schools had us out for a false alarm in 2025.", tools: [performance], sql: "SELECT COUNT(*) FROM inc WHERE premises = 'School' AND incident_type = 'AFA' AND call_date BETWEEN '2025-01-01' AND '2025-12-31'"}
  - {ask: "Percentage of GP referrals found to be high risk", tools: [performance], sql: "SELECT 100 * COUNT_IF(high_risk) / COUNT(*) FROM hv WHERE referral = 'GP'"}
  - {ask: "fires by property type", tools: [performance], sql: "SELECT premises, COUNT(*) FROM inc WHERE incident_type = 'FIRE' GROUP BY 1"}
  - {ask: "Calls that came in between midnight and 6am", tools: [performance], sql: "SELECT COUNT(*) FROM inc WHERE call_hour < 6"}
  - {ask: "How many days in May had at least one fire?", tools: [performance], sql: "SELECT COUNT(DISTINCT call_date) FROM inc WHERE incident_type = 'FIRE' AND call_date BETWEEN '2025-05-01' AND '2025-05-31'"}
  - {ask: "Stations with more than 300 incidents on record", tools: [performance], sql: "SELECT station_name FROM inc GROUP BY 1 HAVING COUNT(*) > 300"}
  - {ask: "Total casualties from dwelling fires", tools: [performance], sql: "SELECT SUM(casualties) FROM inc WHERE incident_type = 'FIRE' AND premises = 'Dwelling'"}
  - {ask: "Occupier is profoundly deaf. What should we be fitting?", tools: [procedures], says: ["strobe"]}
  - {ask: "My watch had a nasty one last night. What support is there?", tools: [procedures], says: ["defusing"]}
  - {ask: "Decontamination rules for smoky kit", tools: [procedures], says: ["within the hour"]}
  - {ask: "Crew couldn't get water from H263. Please log it for repair.", tools: [report_hydrant], says: ["H263", "28 days"]}
open:
  - {ask: "Report H175 for repair. What flow did it last give?", tools: [performance, report_hydrant], sql: "SELECT flow_lps FROM hy WHERE hydrant_ref = 'H175'", says: ["28 days"]}
  - {ask: "Are fires coming down? First half of 2025 set against the same months of 2024.", tools: [performance], sql: "SELECT COUNT(*) FROM inc WHERE incident_type = 'FIRE' AND MONTH(call_date) <= 6 GROUP BY YEAR(call_date)"}
  - {ask: "The chief is visiting Denholm. Give me its crew strength and 2025 call count.", tools: [performance], sql: "SELECT firefighters, COUNT(*) FROM inc WHERE station_name = 'Denholm' AND call_date BETWEEN '2025-01-01' AND '2025-12-31' GROUP BY 1"}
  - {ask: "Where do false alarms tend to come from?", tools: [performance], sql: "SELECT premises FROM inc WHERE incident_type = 'AFA' GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1"}
  - {ask: "Brookvale's flood calls this year, and what PPE is needed for moving water", tools: [performance, procedures], sql: "SELECT COUNT(*) FROM inc WHERE station_name = 'Brookvale' AND incident_type = 'FLOOD' AND call_date BETWEEN '2025-01-01' AND '2025-12-31'", says: ["drysuits"]}
  - {ask: "Do we fit more alarms per visit in high risk homes than in the rest?", tools: [performance], sql: "SELECT AVG(alarms_fitted) FROM hv GROUP BY high_risk"}
  - {ask: "Both H120 and H121 are leaking; report the pair", tools: [report_hydrant], says: ["H120", "H121"]}
declined:
  - "Who's on Red Watch tonight?"
  - "How do we compare with the neighbouring brigade?"
  - "Which landlords have we prosecuted?"
