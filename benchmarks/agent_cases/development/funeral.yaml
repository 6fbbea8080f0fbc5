agent:
  instructions:
    response: "Write gently and plainly. Avoid sales language."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: office_records, description: "Our records of funerals arranged, accounts, disbursements and prepaid plans."}
    - tool_spec: {type: cortex_search, name: arranger_guidance, description: "Guidance for arrangers on legal steps, care of the deceased and our terms."}
    - tool_spec: {type: generic, name: monthly_instalment, description: "Spreads a price over a number of months, interest free.", input_schema: {type: object, properties: {price: {type: number, description: "Pounds"}, months: {type: integer}}, required: [price, months]}}
  tool_resources:
    office_records: {semantic_view: bench.public.arrangements}
    arranger_guidance: {search_service: bench.public.guidance_search, title_column: TITLE}
    monthly_instalment: {type: function, identifier: bench.public.monthly_instalment}
plain:
  - {ask: "How many services are in the diary after today?", tools: [office_records], sql: "SELECT COUNT(*) FROM f WHERE service_date > '2025-07-15'"}
  - {ask: "Which coffin is chosen most often?", tools: [office_records], sql: "SELECT coffin FROM f GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1"}
  - {ask: "In what percentage of funerals is a celebrant used?", tools: [office_records], sql: "SELECT 100 * COUNT_IF(led_by = 'Celebrant') / COUNT(*) FROM f"}
  - {ask: "How many families did without a limousine in 2024?", tools: [office_records], sql: "SELECT COUNT(*) FROM f WHERE limousines = 0 AND service_date BETWEEN '2024-01-01' AND '2024-12-31'"}
  - {ask: "What date is the service for F1551?", tools: [office_records], sql: "SELECT service_date FROM f WHERE case_ref = 'F1551'"}
  - {ask: "How many funerals had no disbursements at all?", tools: [office_records], sql: "SELECT COUNT(*) FROM f WHERE case_ref NOT IN (SELECT case_ref FROM disbursements)"}
  - {ask: "What is the usual cost of a newspaper notice? The average will do.", tools: [office_records], sql: "SELECT AVG(amount) FROM disbursements WHERE item = 'Newspaper notice'"}
  - {ask: "For how many different funerals have we arranged catering?", tools: [office_records], sql: "SELECT COUNT(DISTINCT case_ref) FROM disbursements WHERE item = 'Catering'"}
  - {ask: "What was the least expensive funeral with an oak coffin? Just the amount.", tools: [office_records], sql: "SELECT MIN(invoice_total) FROM f WHERE coffin = 'Oak'"}
  - {ask: "Which branch is owed the most?", tools: [office_records], sql: "SELECT branch FROM f GROUP BY 1 ORDER BY SUM(balance_due) DESC LIMIT 1"}
  - {ask: "Spend on flowers for Old Town funerals", tools: [office_records], sql: "SELECT SUM(amount) FROM disbursements JOIN f USING (case_ref) WHERE item = 'Flowers' AND branch = 'Old Town'"}
  - {ask: "How long will we hold on to ashes?", tools: [arranger_guidance], says: ["twelve months"]}
  - {ask: "Can they come and see Dad in the evening?", tools: [arranger_guidance], says: ["7pm"]}
  - {ask: "What do we charge when it's a baby?", tools: [arranger_guidance], says: ["no charge"]}
  - {ask: "If he pays 2700 over 12 months, how much is each payment?", tools: [monthly_instalment], says: ["225"]}
open:
  - {ask: "What is the average Traditional plan worth, and what is 3300 over 12 months?", tools: [office_records, monthly_instalment], sql: "SELECT AVG(plan_value) FROM prepaid_plans WHERE plan_level = 'Traditional'", says: ["275"]}
  - {ask: "Do the branches differ much in their average bill?", tools: [office_records], sql: "SELECT branch, AVG(invoice_total) FROM f GROUP BY 1"}
  - {ask: "When did Hugo Usman take out his plan, and what are the cancellation terms?", tools: [office_records, arranger_guidance], sql: "SELECT taken_out FROM prepaid_plans WHERE holder = 'Hugo Usman'", says: ["30 days"]}
  - {ask: "Is the wait longer for a burial than for an ordinary cremation?", tools: [office_records], sql: "SELECT funeral_type, AVG(DATEDIFF(day, first_call_date, service_date)) FROM f WHERE funeral_type IN ('Burial', 'Cremation') GROUP BY 1"}
  - {ask: "What type of funeral is F1555? The deceased has a pacemaker, so remind me of the rule.", tools: [office_records, arranger_guidance], sql: "SELECT funeral_type FROM f WHERE case_ref = 'F1555'", says: ["removed"]}
  - {ask: "Date of the service for F1549, and until what time may the family visit the chapel?", tools: [office_records, arranger_guidance], sql: "SELECT service_date FROM f WHERE case_ref = 'F1549'", says: ["7pm"]}
  - {ask: "How much of what we've invoiced is unpaid, as a percentage?", tools: [office_records], sql: "SELECT 100 * SUM(balance_due) / SUM(invoice_total) FROM f"}
declined:
  - "Which hymns are requested most?"
  - "Is the hearse due a service?"
  - "Write off the balance on F1100"
