agent:
  instructions:
    system: "You assist lawyers and paralegals. You do not predict the result of a case."
    orchestration: "The law is in agency_rules; how this office works is in firm_manual."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: case_data, description: "Matters, outcomes, processing times, clients, fees and recorded hours."}
    - tool_spec: {type: cortex_search, name: agency_rules, description: "Government eligibility requirements, deadlines and evidence rules."}
    - tool_spec: {type: cortex_search, name: firm_manual, description: "The firm's own office procedures, billing practice and client care."}
    - tool_spec: {type: generic, name: government_fee, description: "Government filing fee for a main applicant with dependents.", input_schema: {type: object, properties: {dependents: {type: integer, description: "Number of family members included"}}, required: [dependents]}}
  tool_resources:
    case_data: {semantic_view: bench.public.practice}
    agency_rules: {search_service: bench.public.rules_search, title_column: TOPIC}
    firm_manual: {search_service: bench.public.manual_search, title_column: TOPIC}
    government_fee: {type: function, identifier: bench.public.government_fee}
plain:
  - {ask: "Nordbyte's HR is asking how many petitions we filed for their people in 2024.", tools: [case_data], sql: "SELECT COUNT(*) FROM m WHERE sponsor = 'Nordbyte' AND filed_date BETWEEN '2024-01-01' AND '2024-12-31'"}
  - {ask: "Q2 billings per lawyer", tools: [case_data], sql: "SELECT attorney_name, SUM(legal_fee) FROM m WHERE filed_date BETWEEN '2025-04-01' AND '2025-06-30' GROUP BY 1"}
  - {ask: "Clients we've signed up but filed nothing for", tools: [case_data], sql: "SELECT client_name FROM clients WHERE client_id NOT IN (SELECT client_id FROM matters)"}
  - {ask: "Filings per month, 2025 to date", tools: [case_data], sql: "SELECT COUNT(*) FROM m WHERE filed_date BETWEEN '2025-01-01' AND '2025-12-31' GROUP BY MONTH(filed_date)"}
  - {ask: "Time spent in client meetings last month", tools: [case_data], sql: "SELECT SUM(hours) FROM te WHERE activity = 'Client meeting' AND work_date BETWEEN '2025-06-01' AND '2025-06-30'"}
  - {ask: "Decisions that took over 180 days - how many", tools: [case_data], sql: "SELECT COUNT(*) FROM m WHERE DATEDIFF(day, filed_date, decision_date) > 180"}
  - {ask: "When did we lodge M-4333, and who handled it?", tools: [case_data], sql: "SELECT filed_date, attorney_name FROM m WHERE matter_no = 'M-4333'"}
  - {ask: "Fastest turnaround we've had on a residence case, in days", tools: [case_data], sql: "SELECT MIN(DATEDIFF(day, filed_date, decision_date)) FROM m WHERE route = 'Residence'"}
  - {ask: "Drafting hours on Helix Labs cases", tools: [case_data], sql: "SELECT SUM(hours) FROM te WHERE activity = 'Drafting' AND sponsor = 'Helix Labs'"}
  - {ask: "Highest fee Carla Petrov has billed on a single case", tools: [case_data], sql: "SELECT MAX(legal_fee) FROM m WHERE attorney_name = 'Carla Petrov'"}
  - {ask: "Date of our latest denial for a Ukrainian client", tools: [case_data], sql: "SELECT MAX(decision_date) FROM m WHERE outcome = 'Denied' AND citizenship = 'Ukraine'"}
  - {ask: "Client just got laid off. How long does he have?", tools: [agency_rules], says: ["75 days"]}
  - {ask: "Can she fly home for a wedding while her residence application is in?", tools: [agency_rules], says: ["travel letter"]}
  - {ask: "How many hours is a student allowed to work?", tools: [agency_rules], says: ["18 hours"]}
  - {ask: "What will the agency charge with 3 dependents on the form?", tools: [government_fee], says: ["815"]}
open:
  - {ask: "We got a denial this morning. How long to appeal, and how do we break it to the client?", tools: [agency_rules, firm_manual], says: ["33 days", "telephone"]}
  - {ask: "When does Hugo Xu's status end, and how early do we reach out about renewal?", tools: [case_data, firm_manual], sql: "SELECT status_expires FROM clients WHERE client_name = 'Hugo Xu'", says: ["150 days"]}
  - {ask: "Is an RFE a bad sign? Approval rate with and without.", tools: [case_data], sql: "SELECT 100 * COUNT_IF(outcome = 'Approved') / COUNT(decision_date) FROM m GROUP BY rfe_received"}
  - {ask: "What did we bill on M-4050, and what's the filing fee with 3 dependents?", tools: [case_data, government_fee], sql: "SELECT legal_fee FROM m WHERE matter_no = 'M-4050'", says: ["815"]}
  - {ask: "Account review for Helix Labs: matters and total fees", tools: [case_data], sql: "SELECT COUNT(*), SUM(legal_fee) FROM m WHERE sponsor = 'Helix Labs'"}
  - {ask: "Which kind of application moves slowest?", tools: [case_data], sql: "SELECT route FROM m GROUP BY 1 ORDER BY AVG(DATEDIFF(day, filed_date, decision_date)) DESC LIMIT 1"}
  - {ask: "Her birth certificate is in Vietnamese and it's the original. What does the agency need, and how do we send originals back?", tools: [agency_rules, firm_manual], says: ["certified translation", "tracked courier"]}
declined:
  - "Submit the appeal for M-4100"
  - "How many visas did the government grant nationally last year?"
  - "Who is out on vacation next week?"
