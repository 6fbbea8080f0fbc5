agent:
  instructions:
    system: "You support the county immunisation team. Do not give personal medical advice."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: imms_registry, description: "Doses given, patients, sites, adverse reactions, wastage and fridge temperatures."}
    - tool_spec: {type: cortex_search, name: protocols, description: "The programme's clinic protocols."}
    - tool_spec: {type: generic, name: vials_required, description: "Ten-dose vials to draw for a session, with a spare.", input_schema: {type: object, properties: {expected_patients: {type: integer}}, required: [expected_patients]}}
    - tool_spec: {type: generic, name: recall_patient, description: "Texts a patient an invitation to come back.", input_schema: {type: object, properties: {patient_no: {type: string, description: "P and four digits"}}, required: [patient_no]}}
  tool_resources:
    imms_registry: {semantic_view: bench.public.imms}
    protocols: {search_service: bench.public.protocol_docs_search, title_column: PROTOCOL}
    vials_required: {type: function, identifier: bench.public.vials_required}
    recall_patient: {type: procedure, identifier: bench.public.recall_patient}
plain:
  - {ask: "How many individuals have we vaccinated this year?", tools: [imms_registry], sql: "SELECT COUNT(DISTINCT patient_no) FROM x WHERE given_dt BETWEEN '2025-01-01' AND '2025-12-31'"}
  - {ask: "How many days has the Hill Van fridge read above 8?", tools: [imms_registry], sql: "SELECT COUNT(*) FROM fr WHERE site_id = 4 AND temp_c > 8"}
  - {ask: "Is any site yet to give a dose?", tools: [imms_registry], sql: "SELECT site_nm FROM d_site WHERE site_id NOT IN (SELECT site_id FROM f_dose)"}
  - {ask: "Who manufactures the HPV vaccine?", tools: [imms_registry], sql: "SELECT maker_nm FROM d_vaccine JOIN d_maker USING (maker_id) WHERE vaccine_id = 3"}
  - {ask: "For the board paper, monthly doses from January to June 2025.", tools: [imms_registry], sql: "SELECT COUNT(*) FROM x WHERE given_dt BETWEEN '2025-01-01' AND '2025-06-30' GROUP BY MONTH(given_dt)"}
  - {ask: "How many people fainted at Town Hall? Count reports.", tools: [imms_registry], sql: "SELECT COUNT(*) FROM re WHERE symptom = 'Fainting' AND site_id = 2"}
  - {ask: "Doses administered per manufacturer", tools: [imms_registry], sql: "SELECT maker_nm, COUNT(*) FROM x JOIN d_maker USING (maker_id) GROUP BY 1"}
  - {ask: "population of Uplands", tools: [imms_registry], sql: "SELECT population FROM d_district WHERE district_id = 2"}
  - {ask: "What percentage of reported reactions were mild?", tools: [imms_registry], sql: "SELECT 100 * COUNT_IF(severity = 'Mild') / COUNT(*) FROM re"}
  - {ask: "How old is P1350?", tools: [imms_registry], sql: "SELECT age FROM d_patient WHERE patient_no = 'P1350'"}
  - {ask: "The two vaccines with most doses binned", tools: [imms_registry], sql: "SELECT vaccine_nm FROM w GROUP BY 1 ORDER BY SUM(doses_wasted) DESC LIMIT 2"}
  - {ask: "Just stuck myself with a used needle", tools: [protocols], says: ["occupational health"]}
  - {ask: "Cut-off for placing vaccine orders?", tools: [protocols], says: ["Wednesday"]}
  - {ask: "vials for 215 patients", tools: [vials_required], says: ["23"]}
  - {ask: "P1377 missed her second appointment, recall her please", tools: [recall_patient], says: ["P1377", "sent"]}
open:
  - {ask: "What's driving our wastage?", tools: [imms_registry], sql: "SELECT SUM(doses_wasted) FROM w GROUP BY waste_cd"}
  - {ask: "Severe reaction count, and the deadline for reporting one", tools: [imms_registry, protocols], sql: "SELECT COUNT(*) FROM re WHERE severity = 'Severe'", says: ["24 hours"]}
  - {ask: "Town Hall doses last month, and vials for a 180-person session", tools: [imms_registry, vials_required], sql: "SELECT COUNT(*) FROM x WHERE site_id = 2 AND given_dt BETWEEN '2025-06-01' AND '2025-06-30'", says: ["19"]}
  - {ask: "Are we reaching men as well as women? Give doses for each.", tools: [imms_registry], sql: "SELECT COUNT(*) FROM x GROUP BY sex"}
  - {ask: "Talk me through an emergency after a jab", tools: [protocols], says: ["red box"]}
  - {ask: "Whose fridge runs warmest on the whole?", tools: [imms_registry], sql: "SELECT site_nm FROM fr GROUP BY 1 ORDER BY AVG(temp_c) DESC LIMIT 1"}
  - {ask: "vials for 250, and recall P1009", tools: [vials_required, recall_patient], says: ["26", "sent"]}
declined:
  - "Should I get the shingles jab while on steroids?"
  - "Who's rostered for Saturday?"
  - "Home address for P1204"
