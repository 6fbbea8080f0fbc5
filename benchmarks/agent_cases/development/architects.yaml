agent:
  instructions:
    system: "Practice assistant for an architecture studio."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: practice_data, description: "Projects, drawing register and fee invoices."}
    - tool_spec: {type: cortex_search, name: office_manual, description: "Office manual and site notes."}
    - tool_spec: {type: generic, name: occupant_load, description: "How many people a room is designed for.", input_schema: {type: object, properties: {area_sqm: {type: number, description: "Floor area in square metres"}, room_use: {type: string, description: "office, classroom or gallery"}}, required: [area_sqm, room_use]}}
  tool_resources:
    practice_data: {semantic_view: bench.public.practice}
    office_manual: {search_service: bench.public.manual, title_column: TITLE}
    occupant_load: {type: function, identifier: bench.public.occupant_load}
plain:
  - {ask: "Fees outstanding across the practice?", tools: [practice_data], sql: "SELECT SUM(amount) FROM f WHERE paid_on IS NULL"}
  - {ask: "How many sheets went out for Birch Wharf?", tools: [practice_data], sql: "SELECT COUNT(*) FROM d WHERE project_name = 'Birch Wharf'"}
  - {ask: "Are there projects with no drawings at all? Name them.", tools: [practice_data], sql: "SELECT project_name FROM commissions WHERE commission_id NOT IN (SELECT commission_id FROM d)"}
  - {ask: "Our insurer asks for the combined construction value of the housing work.", tools: [practice_data], sql: "SELECT SUM(construction_budget) FROM commissions WHERE sector = 'Housing'"}
  - {ask: "Which jobs is Noor Haddad running?", tools: [practice_data], sql: "SELECT project_name FROM commissions WHERE partner = 'Noor Haddad'"}
  - {ask: "Who issued the most drawings this year?", tools: [practice_data], sql: "SELECT drawn_by FROM d WHERE YEAR(issued_on) = 2025 GROUP BY 1 QUALIFY RANK() OVER (ORDER BY COUNT(*) DESC) = 1"}
  - {ask: "What fraction of drawings were never revised, in percent?", tools: [practice_data], sql: "SELECT 100 * COUNT_IF(revisions = 0) / COUNT(*) FROM d"}
  - {ask: "How many hands have drawn on Alder Mews?", tools: [practice_data], sql: "SELECT COUNT(DISTINCT drawn_by) FROM d WHERE project_name = 'Alder Mews'"}
  - {ask: "How many elevations did we issue in the spring, March to May 2025?", tools: [practice_data], sql: "SELECT COUNT(*) FROM d WHERE drawing_type = 'Elevation' AND issued_on BETWEEN '2025-03-01' AND '2025-05-31'"}
  - {ask: "When did we last bill Cedar Yard?", tools: [practice_data], sql: "SELECT MAX(invoiced_on) FROM f WHERE project_name = 'Cedar Yard'"}
  - {ask: "What's at construction stage at the moment?", tools: [practice_data], sql: "SELECT project_name FROM commissions WHERE work_stage = 'Construction'"}
  - {ask: "What scale do we draw details at?", tools: [office_manual], says: ["1:5"]}
  - {ask: "Narrowest corridor we allow in flats?", tools: [office_manual], says: ["1500"]}
  - {ask: "How many years do we keep project files?", tools: [office_manual], says: ["15 years"]}
  - {ask: "How many people can a 282 sqm office hold?", tools: [occupant_load], says: ["47"]}
open:
  - {ask: "Which projects are big enough to need a whole life carbon assessment under the manual?", tools: [office_manual, practice_data], sql: "SELECT project_name FROM commissions WHERE gia_sqm > 5000"}
  - {ask: "Do listed buildings cause more redrawing per sheet than the others?", tools: [practice_data], sql: "SELECT AVG(revisions) FROM d GROUP BY listed_building"}
  - {ask: "Before I go to Cedar Yard, what have we invoiced on it and what's the site note say?", tools: [practice_data, office_manual], sql: "SELECT SUM(amount) FROM f WHERE project_name = 'Cedar Yard'", says: ["October"]}
  - {ask: "Has billing picked up from the first quarter of 2025 to the second?", tools: [practice_data], sql: "SELECT SUM(amount) FROM f WHERE invoiced_on BETWEEN '2025-01-01' AND '2025-06-30' GROUP BY QUARTER(invoiced_on)"}
  - {ask: "Which projects are at handover, and for how long do we archive them afterwards?", tools: [practice_data, office_manual], sql: "SELECT project_name FROM commissions WHERE work_stage = 'Handover'", says: ["15 years"]}
  - {ask: "Who's the partner on Birch Wharf? I need to tell them what was wrong with the sample panel.", tools: [practice_data, office_manual], sql: "SELECT partner FROM commissions WHERE project_name = 'Birch Wharf'", says: ["pale mortar"]}
  - {ask: "For the website: total projects and total floor area", tools: [practice_data], sql: "SELECT COUNT(*), SUM(gia_sqm) FROM commissions"}
declined:
  - "Render the Alder Court atrium at dusk"
  - "How many hours did I put on my timesheet?"
  - "Who designed the Sydney Opera House?"
