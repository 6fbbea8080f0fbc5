agent:
  instructions:
    system: "You support neighbourhood and income teams at a housing association."
    orchestration: "Where a question has a policy part and a data part, answer both."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: housing_mi, description: "Management information on homes, voids, tenants, arrears, rent, repairs, gas safety, ASB and the waiting list."}
    - tool_spec: {type: cortex_search, name: policy_library, description: "Tenancy and repairs policies."}
    - tool_spec: {type: generic, name: repayment_plan, description: "How long a debt takes to clear at a weekly amount.", input_schema: {type: object, properties: {debt: {type: number, description: "Pounds owed"}, weekly: {type: number, description: "Pounds paid each week"}}, required: [debt, weekly]}}
  tool_resources:
    housing_mi: {semantic_view: bench.public.landlord}
    policy_library: {search_service: bench.public.policy_search, title_column: POLICY_NAME}
    repayment_plan: {type: function, identifier: bench.public.repayment_weeks}
plain:
  - {ask: "Who lives at P1064?", tools: [housing_mi], sql: "SELECT tenant_name FROM t WHERE prop_ref = 'P1064'"}
  - {ask: "Rent collected in May", tools: [housing_mi], sql: "SELECT SUM(amount) FROM payment WHERE paid_on BETWEEN '2025-05-01' AND '2025-05-31'"}
  - {ask: "Live ASB cases per estate", tools: [housing_mi], sql: "SELECT estate_name, COUNT(*) FROM ab WHERE NOT resolved GROUP BY 1"}
  - {ask: "How many UC claimants are behind with rent?", tools: [housing_mi], sql: "SELECT COUNT(*) FROM t WHERE on_universal_credit AND arrears > 0"}
  - {ask: "new lets in 2024", tools: [housing_mi], sql: "SELECT COUNT(*) FROM t WHERE start_date BETWEEN '2024-01-01' AND '2024-12-31'"}
  - {ask: "When did Dev Quinn last pay?", tools: [housing_mi], sql: "SELECT MAX(paid_on) FROM payment JOIN t USING (tenancy_id) WHERE tenant_name = 'Dev Quinn'"}
  - {ask: "Gas certs falling due in August 2025, how many?", tools: [housing_mi], sql: "SELECT COUNT(*) FROM gas_certificate WHERE expires_on BETWEEN '2025-08-01' AND '2025-08-31'"}
  - {ask: "Which home has cost us the most in repairs?", tools: [housing_mi], sql: "SELECT prop_ref FROM rp GROUP BY 1 ORDER BY SUM(repair_cost) DESC LIMIT 1"}
  - {ask: "Our longest-standing tenant", tools: [housing_mi], sql: "SELECT tenant_name FROM t ORDER BY start_date LIMIT 1"}
  - {ask: "Which estate has the worst fly-tipping?", tools: [housing_mi], sql: "SELECT estate_name FROM ab WHERE nuisance = 'Fly-tipping' GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1"}
  - {ask: "Direct debit income from Larch Grove in 2024", tools: [housing_mi], sql: "SELECT SUM(amount) FROM payment JOIN t USING (tenancy_id) WHERE method = 'Direct debit' AND estate_name = 'Larch Grove' AND paid_on BETWEEN '2024-01-01' AND '2024-12-31'"}
  - {ask: "He keeps not letting the gas engineer in. What's our next step?", tools: [policy_library], says: ["injunction"]}
  - {ask: "how long have we got to decide a mutual exchange", tools: [policy_library], says: ["42 days"]}
  - {ask: "First steps on a noisy neighbour report?", tools: [policy_library], says: ["diary sheets"]}
  - {ask: "Run a repayment plan: arrears 275, 5 pounds a week", tools: [repayment_plan], says: ["55 weeks"]}
open:
  - {ask: "What's our repairs target, and how many completed jobs missed it?", tools: [housing_mi, policy_library], sql: "SELECT COUNT(*) FROM rp WHERE DATEDIFF(day, reported_on, completed_on) > 20", says: ["20 days"]}
  - {ask: "What does the waiting list look like by priority?", tools: [housing_mi], sql: "SELECT need_band, COUNT(*) FROM applicant GROUP BY 1"}
  - {ask: "Rent on P1033? And how long to clear 600 at 15 a week?", tools: [housing_mi, repayment_plan], sql: "SELECT weekly_rent FROM h WHERE prop_ref = 'P1033'", says: ["40 weeks"]}
  - {ask: "Compare void rates across the estates", tools: [housing_mi], sql: "SELECT estate_name, 100 * COUNT_IF(is_void) / COUNT(*) FROM h GROUP BY 1"}
  - {ask: "How many bedrooms has Elif Rossi got, and what would she get per room for downsizing?", tools: [housing_mi, policy_library], sql: "SELECT bedrooms FROM t WHERE tenant_name = 'Elif Rossi'", says: ["750"]}
  - {ask: "Unresolved noise cases, and what we should be offering those residents", tools: [housing_mi, policy_library], sql: "SELECT COUNT(*) FROM ab WHERE nuisance = 'Noise' AND NOT resolved", says: ["mediation"]}
  - {ask: "What sort of nuisance do we deal with most?", tools: [housing_mi], sql: "SELECT nuisance FROM ab GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1"}
declined:
  - "How many evictions did we carry out last year?"
  - "How many tenants are over 65?"
  - "What will interest rates do next year?"
