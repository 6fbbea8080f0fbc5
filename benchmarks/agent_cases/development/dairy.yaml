agent:
  instructions:
    system: "You help on a dairy farm."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: herd_records, description: "Cows, milk recording and treatments."}
    - tool_spec: {type: cortex_search, name: health_plan, description: "The herd health plan from our vet."}
    - tool_spec: {type: generic, name: cake_ration, description: "Concentrate feed for a given daily yield.", input_schema: {type: object, properties: {litres: {type: number, description: "Litres a day"}}, required: [litres]}}
    - tool_spec: {type: generic, name: draft_cow, description: "Sets the gate to separate a cow after the next milking.", input_schema: {type: object, properties: {tag: {type: integer, description: "Ear tag"}}, required: [tag]}}
  tool_resources:
    herd_records: {semantic_view: bench.public.herd}
    health_plan: {search_service: bench.public.plan_search, title_column: SUBJECT}
    cake_ration: {type: function, identifier: bench.public.cake_ration}
    draft_cow: {type: procedure, identifier: bench.public.draft_cow}
plain:
  - {ask: "Which cows are empty?", tools: [herd_records], sql: "SELECT tag FROM cows WHERE NOT in_calf"}
  - {ask: "What's lameness cost me this year?", tools: [herd_records], sql: "SELECT SUM(cost) FROM t WHERE ailment = 'Lameness' AND YEAR(treated) = 2025"}
  - {ask: "Farm assurance wants the number of antibiotic treatments in 2024", tools: [herd_records], sql: "SELECT COUNT(*) FROM t WHERE antibiotic AND YEAR(treated) = 2024"}
  - {ask: "How many cows have never needed treating?", tools: [herd_records], sql: "SELECT COUNT(*) FROM cows WHERE tag NOT IN (SELECT tag FROM t)"}
  - {ask: "What percent of the herd is in calf?", tools: [herd_records], sql: "SELECT 100 * COUNT_IF(in_calf) / COUNT(*) FROM cows"}
  - {ask: "Protein by breed", tools: [herd_records], sql: "SELECT breed, AVG(protein) FROM r GROUP BY 1"}
  - {ask: "anything giving under 19 litres at the last recording", tools: [herd_records], sql: "SELECT tag FROM r WHERE DATE_TRUNC(month, recorded) = '2025-07-01' AND litres < 19"}
  - {ask: "Monarch daughters, how many", tools: [herd_records], sql: "SELECT COUNT(*) FROM cows WHERE sire = 'Monarch'"}
  - {ask: "What are the Meadow lot averaging in litres?", tools: [herd_records], sql: "SELECT AVG(litres) FROM r WHERE grp = 'Meadow'"}
  - {ask: "How many of ours aren't Holstein?", tools: [herd_records], sql: "SELECT COUNT(*) FROM cows WHERE breed <> 'Holstein'"}
  - {ask: "Which cows were treated in June?", tools: [herd_records], sql: "SELECT DISTINCT tag FROM t WHERE DATE_TRUNC(month, treated) = '2025-06-01'"}
  - {ask: "How long do I dump the milk after tubing for mastitis?", tools: [health_plan], says: ["96 hours"]}
  - {ask: "what days is the footbath", tools: [health_plan], says: ["Thursdays"]}
  - {ask: "When do liners want changing?", tools: [health_plan], says: ["2500"]}
  - {ask: "How much cake for a cow doing 33 litres?", tools: [cake_ration], says: ["8.4"]}
open:
  - {ask: "Going by the July recording and the health plan, which cows need a paddle test?", tools: [health_plan, herd_records], sql: "SELECT tag FROM r WHERE DATE_TRUNC(month, recorded) = '2025-07-01' AND scc > 400"}
  - {ask: "How much yield do I give up with Jerseys against Holsteins? Averages for both.", tools: [herd_records], sql: "SELECT AVG(litres) FROM r WHERE breed <> 'Ayrshire' GROUP BY breed"}
  - {ask: "433's got clots. Draft her, and how do we mark her once she's treated?", tools: [draft_cow, health_plan], says: ["holding pen", "red tape"]}
  - {ask: "Is one of the groups worse for cell counts?", tools: [herd_records], sql: "SELECT grp FROM r GROUP BY 1 QUALIFY RANK() OVER (ORDER BY AVG(scc) DESC) = 1"}
  - {ask: "Rations for a 20 litre cow and a 35 litre cow", tools: [cake_ration], says: ["3.2", "9.2"]}
  - {ask: "Mastitis cases last quarter plus the milk withhold time", tools: [herd_records, health_plan], sql: "SELECT COUNT(*) FROM t WHERE ailment = 'Mastitis' AND YEAR(treated) = 2025 AND QUARTER(treated) = 2", says: ["96 hours"]}
  - {ask: "How many are in calf, and how long a dry period should they get?", tools: [herd_records, health_plan], sql: "SELECT COUNT(*) FROM cows WHERE in_calf", says: ["55 days"]}
declined:
  - "What's the milk price next month?"
  - "What does 437 weigh?"
  - "What did the bull calves make at market?"
