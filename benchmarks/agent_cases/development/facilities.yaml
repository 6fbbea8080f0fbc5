agent:
  instructions:
    response: "Lead with the figure. Use pounds."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: Estate_Analyst, description: "Query the CAFM system: buildings, plant, work orders, contractors, meeting rooms, utilities and cleaning audits."}
    - tool_spec: {type: cortex_search, name: Site_Manual, description: "Safety procedures and building rules."}
    - tool_spec: {type: generic, name: Escalate_Job, description: "Raises a work order with the duty manager.", input_schema: {type: object, properties: {wo_number: {type: integer}}, required: [wo_number]}}
  tool_resources:
    Estate_Analyst: {semantic_view: bench.public.estate}
    Site_Manual: {search_service: bench.public.manual_idx, title_column: SECTION}
    Escalate_Job: {type: procedure, identifier: bench.public.escalate_job}
plain:
  - {ask: "How many does the Maple room seat?", tools: [Estate_Analyst], sql: "SELECT seats FROM rooms WHERE room = 'Maple'"}
  - {ask: "Lift breakdowns this year?", tools: [Estate_Analyst], sql: "SELECT COUNT(*) FROM wo WHERE asset_type = 'Lift' AND work_type = 'Reactive' AND raised_on BETWEEN '2025-01-01' AND '2025-12-31'"}
  - {ask: "Tags of plant with no work orders against it", tools: [Estate_Analyst], sql: "SELECT tag FROM assets WHERE asset_id NOT IN (SELECT asset_id FROM wo)"}
  - {ask: "Who's got job 418?", tools: [Estate_Analyst], sql: "SELECT contractor FROM wo WHERE wo_number = 418"}
  - {ask: "Water at Cedar Wharf month by month in 2025", tools: [Estate_Analyst], sql: "SELECT SUM(water_m3) FROM ub WHERE building = 'Cedar Wharf' AND bill_month BETWEEN '2025-01-01' AND '2025-12-31' GROUP BY bill_month"}
  - {ask: "What is AS-533 and what building is it in?", tools: [Estate_Analyst], sql: "SELECT asset_type, building FROM plant WHERE tag = 'AS-533'"}
  - {ask: "When was Beacon Court last audited for cleaning?", tools: [Estate_Analyst], sql: "SELECT MAX(audited_on) FROM ca WHERE building = 'Beacon Court'"}
  - {ask: "When was our oldest open job raised?", tools: [Estate_Analyst], sql: "SELECT MIN(raised_on) FROM wo WHERE closed_on IS NULL"}
  - {ask: "PPMs raised in Q1 2025 per contractor", tools: [Estate_Analyst], sql: "SELECT contractor, COUNT(*) FROM wo WHERE work_type = 'PPM' AND raised_on BETWEEN '2025-01-01' AND '2025-03-31' GROUP BY 1"}
  - {ask: "which dept is Femi Quinn in", tools: [Estate_Analyst], sql: "SELECT department FROM employees JOIN departments USING (department_id) WHERE employee = 'Femi Quinn'"}
  - {ask: "Legal's room hours since 1 April", tools: [Estate_Analyst], sql: "SELECT SUM(hours) FROM bk WHERE department = 'Legal' AND booked_for >= '2025-04-01'"}
  - {ask: "How often should the unused showers be run?", tools: [Site_Manual], says: ["weekly"]}
  - {ask: "What do we set the offices to in summer?", tools: [Site_Manual], says: ["23 degrees"]}
  - {ask: "Get the duty manager onto work order 77", tools: [Escalate_Job], says: ["77", "escalated"]}
  - {ask: "Tenant is furious about 355. Push it up the chain.", tools: [Escalate_Job], says: ["355", "duty manager"]}
open:
  - {ask: "Escalate 501 and let me know which contractor it sits with", tools: [Estate_Analyst, Escalate_Job], sql: "SELECT contractor FROM wo WHERE wo_number = 501", says: ["duty manager"]}
  - {ask: "What type of plant is eating the maintenance budget?", tools: [Estate_Analyst], sql: "SELECT asset_type FROM wo GROUP BY 1 ORDER BY SUM(cost) DESC LIMIT 1"}
  - {ask: "Which building looks cleanest on the audits?", tools: [Estate_Analyst], sql: "SELECT building FROM ca GROUP BY 1 ORDER BY AVG(score) DESC LIMIT 1"}
  - {ask: "When does an empty room get released? And how many no-shows were there in June?", tools: [Estate_Analyst, Site_Manual], sql: "SELECT COUNT(*) FROM bk WHERE no_show AND booked_for BETWEEN '2025-06-01' AND '2025-06-30'", says: ["10 minutes"]}
  - {ask: "What did job 260 cost? Escalate it too.", tools: [Estate_Analyst, Escalate_Job], sql: "SELECT cost FROM wo WHERE wo_number = 260", says: ["duty manager"]}
  - {ask: "Do breakdowns cost more per job than planned visits?", tools: [Estate_Analyst], sql: "SELECT work_type, AVG(cost) FROM wo GROUP BY 1"}
  - {ask: "Cedar Wharf's worst audit score, and what happens after a failed audit", tools: [Estate_Analyst, Site_Manual], sql: "SELECT MIN(score) FROM ca WHERE building = 'Cedar Wharf'", says: ["same night"]}
declined:
  - "How many people badged into Atlas House yesterday?"
  - "How many parking spaces are free in Bristol?"
  - "Terminate the Brightwire contract"
