agent:
  instructions:
    system: "You are the office sidekick at Greenline Outdoor."
    orchestration: "Use the calculator for quantities rather than doing the math yourself."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: job_numbers, description: "Bids, maintenance visits, crews, customer properties and material purchases."}
    - tool_spec: {type: cortex_search, name: tailgate_talks, description: "Transcripts of crew meetings about how to do the work, safety and company policy."}
    - tool_spec: {type: generic, name: mulch_calculator, description: "Cubic yards of mulch or soil to cover an area.", input_schema: {type: object, properties: {sqft: {type: number, description: "Area in square feet"}, depth_inches: {type: number}}, required: [sqft, depth_inches]}}
  tool_resources:
    job_numbers: {semantic_view: bench.public.ops}
    tailgate_talks: {search_service: bench.public.talks, title_column: TOPIC}
    mulch_calculator: {type: function, identifier: bench.public.mulch_yards}
plain:
  - {ask: "Who runs the Blue crew", tools: [job_numbers], sql: "SELECT foreman FROM crews WHERE crew_name = 'Blue'"}
  - {ask: "How many stops blew their budgeted hours in Q2?", tools: [job_numbers], sql: "SELECT COUNT(*) FROM vs WHERE actual_hours > budget_hours AND visit_date BETWEEN '2025-04-01' AND '2025-06-30'"}
  - {ask: "HOA maintenance billing year to date", tools: [job_numbers], sql: "SELECT SUM(billed) FROM vs WHERE segment = 'HOA' AND visit_date BETWEEN '2025-01-01' AND '2025-12-31'"}
  - {ask: "Biggest job we ever won, in dollars", tools: [job_numbers], sql: "SELECT MAX(bid_amount) FROM bd WHERE bid_status = 'Won'"}
  - {ask: "How many guys total across the crews?", tools: [job_numbers], sql: "SELECT SUM(crew_size) FROM crews"}
  - {ask: "Open bids over 10k, gimme the numbers", tools: [job_numbers], sql: "SELECT bid_no FROM bd WHERE bid_status = 'Open' AND bid_amount > 10000"}
  - {ask: "Dollar value of the wall jobs we lost", tools: [job_numbers], sql: "SELECT SUM(bid_amount) FROM bd WHERE project_type = 'Retaining wall' AND bid_status = 'Lost'"}
  - {ask: "last time we ordered topsoil", tools: [job_numbers], sql: "SELECT MAX(po_date) FROM purchases WHERE material = 'Topsoil'"}
  - {ask: "Residential lots bigger than 20,000 square feet, how many", tools: [job_numbers], sql: "SELECT COUNT(*) FROM accounts WHERE segment = 'RES' AND lot_sqft > 20000"}
  - {ask: "POs cut to Rock Yard in Q1", tools: [job_numbers], sql: "SELECT COUNT(*) FROM purchases WHERE vendor = 'Rock Yard' AND po_date BETWEEN '2025-01-01' AND '2025-03-31'"}
  - {ask: "What material do we spend least on?", tools: [job_numbers], sql: "SELECT material FROM purchases GROUP BY 1 ORDER BY SUM(po_amount) LIMIT 1"}
  - {ask: "Customer's asking how much to water her new sod", tools: [tailgate_talks], says: ["twice a day"]}
  - {ask: "How far ahead do we call for utility marking?", tools: [tailgate_talks], says: ["three business days"]}
  - {ask: "What did Lucia say about working in the heat?", tools: [tailgate_talks], says: ["shade break"]}
  - {ask: "Playground is 600 sqft and they want 6 inches of chips", tools: [mulch_calculator], says: ["11.1"]}
open:
  - {ask: "Are we underestimating mowing? Budget versus actual hours.", tools: [job_numbers], sql: "SELECT SUM(budget_hours), SUM(actual_hours) FROM vs WHERE service = 'Mowing'"}
  - {ask: "How do the three estimators stack up on win rate?", tools: [job_numbers], sql: "SELECT estimator, 100 * COUNT_IF(bid_status = 'Won') / COUNT_IF(bid_status <> 'Open') FROM bd GROUP BY 1"}
  - {ask: "How many accounts have irrigation, and how does that affect the plant warranty?", tools: [job_numbers, tailgate_talks], sql: "SELECT COUNT(*) FROM accounts WHERE has_irrigation", says: ["one year"]}
  - {ask: "How's the bid board look for 2025?", tools: [job_numbers], sql: "SELECT bid_status, COUNT(*) FROM bd WHERE bid_date BETWEEN '2025-01-01' AND '2025-12-31' GROUP BY 1"}
  - {ask: "For 1296 square feet, how much at 2 inches and how much at 3?", tools: [mulch_calculator], says: ["8.0|8 cubic", "12"]}
  - {ask: "Who's our main supplier, dollar-wise?", tools: [job_numbers], sql: "SELECT vendor FROM purchases GROUP BY 1 ORDER BY SUM(po_amount) DESC LIMIT 1"}
  - {ask: "Soil for 648 sq ft at 2 inches? And what's the break rule when it hits 100 out?", tools: [mulch_calculator, tailgate_talks], says: ["4.0|4 cubic", "every hour"]}
declined:
  - "What did we make on snow removal?"
  - "What's the gate code at Hugo Rossi's?"
  - "How much diesel did the trucks use?"
