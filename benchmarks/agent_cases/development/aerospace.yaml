agent:
  instructions:
    system: "You support quality and production engineers at an aerostructures supplier."
    orchestration: "Use shop_floor for numbers and qms_search for what our procedures require. Only hold an order when told to."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: shop_floor, description: "Work orders, parts, scrap, delivery performance and nonconformances."}
    - tool_spec: {type: cortex_search, name: qms_search, description: "Quality management system procedures."}
    - tool_spec: {type: generic, name: buy_to_fly, description: "Computes the buy-to-fly ratio from raw and finished weight.", input_schema: {type: object, properties: {billet_kg: {type: number, description: "Raw stock weight"}, finished_kg: {type: number, description: "Finished part weight"}}, required: [billet_kg, finished_kg]}}
    - tool_spec: {type: generic, name: hold_order, description: "Puts a quality hold on a work order.", input_schema: {type: object, properties: {wo_no: {type: string, description: "Such as WO5001"}}, required: [wo_no]}}
  tool_resources:
    shop_floor: {semantic_view: bench.public.shop_sv}
    qms_search: {search_service: bench.public.qms_css, title_column: PROC_TITLE}
    buy_to_fly: {type: function, identifier: bench.public.buy_to_fly}
    hold_order: {type: procedure, identifier: bench.public.hold_order}
plain:
  - {ask: "How many travelers are still open on the floor?", tools: [shop_floor], sql: "SELECT COUNT(*) FROM w WHERE cmpl_dt IS NULL"}
  - {ask: "The auditor wants the number of NCRs written up in 2024.", tools: [shop_floor], sql: "SELECT COUNT(*) FROM ncr WHERE YEAR(raised_dt) = 2024"}
  - {ask: "Which of our part numbers are flight critical?", tools: [shop_floor], sql: "SELECT part_no FROM part_master WHERE flt_crit"}
  - {ask: "Typical release-to-completion time for a wing rib, as an average?", tools: [shop_floor], sql: "SELECT AVG(DATEDIFF(day, rel_dt, cmpl_dt)) FROM w WHERE part_desc = 'Wing rib'"}
  - {ask: "Give me the five most expensive NCRs", tools: [shop_floor], sql: "SELECT ncr_no FROM ncr ORDER BY copq_usd DESC LIMIT 5"}
  - {ask: "Pareto of defect types by number of reports", tools: [shop_floor], sql: "SELECT defect, COUNT(*) FROM ncr GROUP BY 1"}
  - {ask: "Show COPQ month by month for 2025.", tools: [shop_floor], sql: "SELECT SUM(copq_usd) FROM ncr WHERE YEAR(raised_dt) = 2025 GROUP BY MONTH(raised_dt)"}
  - {ask: "What's the pylon fitting made of?", tools: [shop_floor], sql: "SELECT matl FROM part_master WHERE part_desc = 'Pylon fitting'"}
  - {ask: "Which cell is worst for scrap rate?", tools: [shop_floor], sql: "SELECT work_cell FROM w GROUP BY 1 QUALIFY RANK() OVER (ORDER BY SUM(scrap_qty) / SUM(ord_qty) DESC) = 1"}
  - {ask: "defect and cost on NCR-77", tools: [shop_floor], sql: "SELECT defect, copq_usd FROM ncr WHERE ncr_no = 'NCR-77'"}
  - {ask: "What percentage of lots show zero scrap?", tools: [shop_floor], sql: "SELECT 100 * COUNT_IF(scrap_qty = 0) / COUNT(*) FROM w"}
  - {ask: "After how long a break in production do we redo the first article?", tools: [qms_search], says: ["24 months"]}
  - {ask: "What do I put on a titanium chip fire?", tools: [qms_search], says: ["Class D"]}
  - {ask: "Where do suspect parts go?", tools: [qms_search], says: ["bonded cage"]}
  - {ask: "Buy-to-fly for a 42 kg billet that ends up at 5 kg?", tools: [buy_to_fly], says: ["8.4"]}
open:
  - {ask: "How many escapes have we had in all, and how fast must the customer hear about one?", tools: [shop_floor, qms_search], sql: "SELECT COUNT(*) FROM ncr WHERE escape_flag", says: ["48 hours"]}
  - {ask: "Is steel any easier on us than titanium for scrap rate?", tools: [shop_floor], sql: "SELECT 100 * SUM(scrap_qty) / SUM(ord_qty) FROM w WHERE matl IN ('Steel', 'Titanium') GROUP BY matl"}
  - {ask: "Hold WO5301. How are the suspect parts to be tagged?", tools: [hold_order, qms_search], says: ["frozen", "red tag"]}
  - {ask: "Which program gives MRB the most paperwork?", tools: [shop_floor], sql: "SELECT program FROM q GROUP BY 1 QUALIFY RANK() OVER (ORDER BY COUNT(*) DESC) = 1"}
  - {ask: "How many crack reports are there, and how is a crack confirmed?", tools: [shop_floor, qms_search], sql: "SELECT COUNT(*) FROM ncr WHERE defect = 'Crack'", says: ["fluorescent penetrant"]}
  - {ask: "Are we hitting our dates on Kestrel 200?", tools: [shop_floor], sql: "SELECT 100 * COUNT_IF(cmpl_dt <= due_dt) / COUNT(cmpl_dt) FROM w WHERE program = 'Kestrel 200'"}
  - {ask: "What did use-as-is NCRs cost in total? And who approves those?", tools: [shop_floor, qms_search], sql: "SELECT SUM(copq_usd) FROM ncr WHERE disp_cd = 'UAI'", says: ["design authority"]}
declined:
  - "What's the spot price of titanium sponge?"
  - "What is Dev Quinn's hourly rate?"
  - "Spindle temperature on the five-axis right now?"
