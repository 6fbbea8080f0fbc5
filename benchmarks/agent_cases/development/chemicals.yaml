agent:
  instructions:
    system: "Plant information assistant. Be exact and give units."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: batch_analyst, description: "Finished product batches: output, yield, purity, cycle time and QC result."}
    - tool_spec: {type: cortex_analyst_text_to_sql, name: stock_analyst, description: "Raw material inventory at each month end, with hazard class and supplier."}
    - tool_spec: {type: cortex_search, name: safety_and_sops, description: "Handling sheets and plant procedures."}
    - tool_spec: {type: generic, name: order_retest, description: "Sends a lot back to the lab for testing.", input_schema: {type: object, properties: {lot_no: {type: string, description: "Lot number, like L2001"}}, required: [lot_no]}}
  tool_resources:
    batch_analyst: {semantic_view: bench.public.production_sv}
    stock_analyst: {semantic_view: bench.public.inventory_sv}
    safety_and_sops: {search_service: bench.public.safety_css, title_column: DOC_NAME}
    order_retest: {type: procedure, identifier: bench.public.order_retest}
plain:
  - {ask: "What yield are we getting on Epoxol?", tools: [batch_analyst], sql: "SELECT 100 * SUM(actual_kg) / SUM(theoretical_kg) FROM b WHERE product_id = 2"}
  - {ask: "Auditors need the raw material inventory value at 31 December 2024.", tools: [stock_analyst], sql: "SELECT SUM(stock_value) FROM m WHERE month_end = '2024-12-31'"}
  - {ask: "Which vessel has the longest mean cycle?", tools: [batch_analyst], sql: "SELECT reactor FROM b GROUP BY 1 QUALIFY RANK() OVER (ORDER BY AVG(cycle_h) DESC) = 1"}
  - {ask: "Night shift's reject rate", tools: [batch_analyst], sql: "SELECT 100 * COUNT_IF(qc_code = 'R') / COUNT(*) FROM b WHERE shift = 'Night'"}
  - {ask: "Styrene month-end levels through 2025", tools: [stock_analyst], sql: "SELECT on_hand_kg FROM m WHERE material_id = 7 AND YEAR(month_end) = 2025"}
  - {ask: "What do we currently have the least of, by weight?", tools: [stock_analyst], sql: "SELECT material_name FROM m WHERE month_end = '2025-06-30' QUALIFY RANK() OVER (ORDER BY on_hand_kg) = 1"}
  - {ask: "Highest peroxide stock we've ever recorded", tools: [stock_analyst], sql: "SELECT MAX(on_hand_kg) FROM m WHERE material_id = 5"}
  - {ask: "Latest stock in kg by hazard class", tools: [stock_analyst], sql: "SELECT hazard_class, SUM(on_hand_kg) FROM m WHERE month_end = '2025-06-30' GROUP BY 1"}
  - {ask: "Average month-end acetone holding in 2024", tools: [stock_analyst], sql: "SELECT AVG(on_hand_kg) FROM m WHERE material_id = 2 AND YEAR(month_end) = 2024"}
  - {ask: "How many suppliers do we buy from?", tools: [stock_analyst], sql: "SELECT COUNT(DISTINCT supplier) FROM material"}
  - {ask: "mean batch size for Acrylink", tools: [batch_analyst], sql: "SELECT AVG(actual_kg) FROM b WHERE product_id = 1"}
  - {ask: "Which gloves for toluene?", tools: [safety_and_sops], says: ["Viton"]}
  - {ask: "How long do we keep retains?", tools: [safety_and_sops], says: ["three years"]}
  - {ask: "Where should peroxide be stored?", tools: [safety_and_sops], says: ["vented cold store"]}
  - {ask: "Get the lab to retest L2311.", tools: [order_retest], says: ["L2311", "worklist"]}
open:
  - {ask: "How many lots are under the purity that calls for a second assay?", tools: [safety_and_sops, batch_analyst], sql: "SELECT COUNT(*) FROM b WHERE purity_pct < 97.2"}
  - {ask: "Which product gives QC the most grief, by reject rate?", tools: [batch_analyst], sql: "SELECT product_name FROM b GROUP BY 1 QUALIFY RANK() OVER (ORDER BY COUNT_IF(qc_code = 'R') / COUNT(*) DESC) = 1"}
  - {ask: "June close: kg produced and closing raw material value", tools: [batch_analyst, stock_analyst], sql: "SELECT SUM(actual_kg), (SELECT SUM(stock_value) FROM m WHERE month_end = '2025-06-30') FROM b WHERE DATE_TRUNC(month, made_on) = '2025-06-01'"}
  - {ask: "What's the story on lot L2777?", tools: [batch_analyst], sql: "SELECT product_name, purity_pct FROM b WHERE lot_no = 'L2777'"}
  - {ask: "Fire marshal's here. How much peroxide at last count and how's it meant to be kept?", tools: [stock_analyst, safety_and_sops], sql: "SELECT on_hand_kg FROM m WHERE material_id = 5 AND month_end = '2025-06-30'", says: ["vented cold store"]}
  - {ask: "If Petrolux stopped delivering, which materials would be hit?", tools: [stock_analyst], sql: "SELECT material_name FROM material WHERE supplier = 'Petrolux'"}
  - {ask: "We're inspecting inside R102. When did it last run, and what does entry require?", tools: [batch_analyst, safety_and_sops], sql: "SELECT MAX(made_on) FROM b WHERE reactor = 'R102'", says: ["standby person"]}
declined:
  - "Which customers received lot L2468?"
  - "What's our margin on Epoxol?"
  - "Who's the on-call chemist?"
