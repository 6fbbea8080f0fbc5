agent:
  instructions:
    system: "You serve sales and production at a corrugated packaging plant."
    orchestration: "Use plant_kpis for anything measured, quality_system for procedures and complaints, and blank_size for box dimensions. Combine them when a request has several parts."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: plant_kpis, description: "Order intake, delivery performance, machine waste and set-up times."}
    - tool_spec: {type: cortex_search, name: quality_system, description: "Work instructions, sales conditions and complaint reports."}
    - tool_spec: {type: generic, name: blank_size, description: "Flat sheet size needed for a slotted case.", input_schema: {type: object, properties: {length_mm: {type: integer}, width_mm: {type: integer}, height_mm: {type: integer}}, required: [length_mm, width_mm, height_mm]}}
  tool_resources:
    plant_kpis: {semantic_view: bench.public.plant}
    quality_system: {search_service: bench.public.qms_search, title_column: DOC_TITLE}
    blank_size: {type: function, identifier: bench.public.blank_size}
plain:
  - {ask: "Value of the open order book?", tools: [plant_kpis], sql: "SELECT SUM(net_value) FROM so WHERE order_status = 'Open'"}
  - {ask: "How many orders fall due in July 2025?", tools: [plant_kpis], sql: "SELECT COUNT(*) FROM so WHERE due_dt BETWEEN '2025-07-01' AND '2025-07-31'"}
  - {ask: "Waste percentage per machine, last month", tools: [plant_kpis], sql: "SELECT machine, 100 * SUM(sheets_scrapped) / SUM(sheets_fed) FROM f_run WHERE run_dt BETWEEN '2025-06-01' AND '2025-06-30' GROUP BY 1"}
  - {ask: "How many changeovers exceeded 45 minutes?", tools: [plant_kpis], sql: "SELECT COUNT(*) FROM f_run WHERE setup_min > 45"}
  - {ask: "Which customer has suffered the most late deliveries?", tools: [plant_kpis], sql: "SELECT cust_name FROM so WHERE late_flg GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1"}
  - {ask: "Who placed SO50301?", tools: [plant_kpis], sql: "SELECT cust_name FROM so WHERE so_number = 'SO50301'"}
  - {ask: "How many different customers ordered trays in May?", tools: [plant_kpis], sql: "SELECT COUNT(DISTINCT cust_id) FROM so WHERE box_style = 'Tray' AND order_dt BETWEEN '2025-05-01' AND '2025-05-31'"}
  - {ask: "Runs per shift in March", tools: [plant_kpis], sql: "SELECT shift, COUNT(*) FROM f_run WHERE run_dt BETWEEN '2025-03-01' AND '2025-03-31' GROUP BY 1"}
  - {ask: "Which machine lost the most minutes to set-up in 2025?", tools: [plant_kpis], sql: "SELECT machine FROM f_run WHERE run_dt BETWEEN '2025-01-01' AND '2025-12-31' GROUP BY 1 ORDER BY SUM(setup_min) DESC LIMIT 1"}
  - {ask: "Of the orders shipped in Q1, how many missed the promised date?", tools: [plant_kpis], sql: "SELECT COUNT(*) FROM so WHERE late_flg AND ship_dt BETWEEN '2025-01-01' AND '2025-03-31'"}
  - {ask: "On which date did we scrap the most sheets?", tools: [plant_kpis], sql: "SELECT run_dt FROM f_run GROUP BY 1 ORDER BY SUM(sheets_scrapped) DESC LIMIT 1"}
  - {ask: "How much bleed must the designer allow?", tools: [quality_system], says: ["3 mm"]}
  - {ask: "Maximum pallet height", tools: [quality_system], says: ["1.8 metres"]}
  - {ask: "Which liner is required when the box touches food?", tools: [quality_system], says: ["virgin kraft"]}
  - {ask: "What sheet do I need for length 200, width 120, height 300?", tools: [blank_size], says: ["675", "420"]}
open:
  - {ask: "I visit Delta Dairy tomorrow. What have they booked this year and what caused their complaint?", tools: [plant_kpis, quality_system], sql: "SELECT SUM(net_value) FROM so WHERE cust_id = 3 AND order_dt BETWEEN '2025-01-01' AND '2025-12-31'", says: ["wet-strength"]}
  - {ask: "Have changeovers improved from 2024 to 2025?", tools: [plant_kpis], sql: "SELECT AVG(setup_min) FROM f_run GROUP BY YEAR(run_dt)"}
  - {ask: "How many boxes were on SO50044, and what over-delivery is tolerated?", tools: [plant_kpis, quality_system], sql: "SELECT qty FROM so WHERE order_id = 44", says: ["8 percent"]}
  - {ask: "Compare Bramble Foods with Corvid Tools on sales.", tools: [plant_kpis], sql: "SELECT cust_name, SUM(net_value) FROM so WHERE cust_id <= 2 GROUP BY 1"}
  - {ask: "How reliable are our deliveries overall?", tools: [plant_kpis], sql: "SELECT 100 * COUNT_IF(NOT late_flg) / COUNT(ship_dt) FROM so"}
  - {ask: "Prepare a short toolbox talk on freeing a jam.", tools: [quality_system], says: ["padlock"]}
  - {ask: "Food and drink sales in total, together with the ink rule for food contact", tools: [plant_kpis, quality_system], sql: "SELECT SUM(net_value) FROM so WHERE sector = 'Food & drink'", says: ["low-migration"]}
declined:
  - "Move SO50120 to the front of the schedule."
  - "Which customers are behind with payment?"
  - "Draw a logo for Juniper Tea."
