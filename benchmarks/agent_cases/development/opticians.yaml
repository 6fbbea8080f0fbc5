agent:
  instructions:
    system: "You help managers and dispensers across four optical branches."
    response: "Keep it short enough to read at the counter."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: practice_data, description: "Patients, recalls, sight tests, spectacle orders and frame stock."}
    - tool_spec: {type: cortex_search, name: handbook, description: "Guarantees, offers and clinical guidance."}
    - tool_spec: {type: generic, name: lab_tracking, description: "Live progress of a tray at the glazing lab.", input_schema: {type: object, properties: {tray: {type: string, description: "Tray number such as TR-551"}}, required: [tray]}}
  tool_resources:
    practice_data: {semantic_view: bench.public.practice}
    handbook: {search_service: bench.public.handbook_search, title_column: SUBJECT}
    lab_tracking: {type: function, identifier: bench.public.lab_tracking}
plain:
  - {ask: "What's Ms Chen converting at?", tools: [practice_data], sql: "SELECT 100 * COUNT_IF(bought) / COUNT(*) FROM t WHERE optometrist = 'Ms Chen'"}
  - {ask: "Remake percentage on varis?", tools: [practice_data], sql: "SELECT 100 * COUNT_IF(remade) / COUNT(*) FROM o WHERE lens_type = 'Varifocal'"}
  - {ask: "How many Coves have we got in?", tools: [practice_data], sql: "SELECT in_stock FROM frames WHERE frame_name = 'Cove'"}
  - {ask: "How many individual patients have had an IOP above 21?", tools: [practice_data], sql: "SELECT COUNT(DISTINCT patient_id) FROM t WHERE pressure_mmhg > 21"}
  - {ask: "Number of kids under 16 on our list", tools: [practice_data], sql: "SELECT COUNT(*) FROM patients WHERE age < 16"}
  - {ask: "How many tests this year ended with the patient walking out without buying?", tools: [practice_data], sql: "SELECT COUNT(*) FROM t WHERE NOT bought AND test_date BETWEEN '2025-01-01' AND '2025-12-31'"}
  - {ask: "Dearest pair we've dispensed?", tools: [practice_data], sql: "SELECT MAX(order_value) FROM o"}
  - {ask: "Show the takings on glasses for each month of this year up to June", tools: [practice_data], sql: "SELECT SUM(order_value) FROM o WHERE ordered_on BETWEEN '2025-01-01' AND '2025-06-30' GROUP BY MONTH(ordered_on)"}
  - {ask: "Private tests at Station Road, total count", tools: [practice_data], sql: "SELECT COUNT(*) FROM t WHERE funding = 'Private' AND branch = 'Station Road'"}
  - {ask: "What's the value of the orders we had to redo?", tools: [practice_data], sql: "SELECT SUM(order_value) FROM o WHERE remade"}
  - {ask: "Anyone tested seven or more times?", tools: [practice_data], sql: "SELECT patient_name FROM t GROUP BY 1 HAVING COUNT(*) >= 7"}
  - {ask: "Her frame snapped after a year. How long's the guarantee?", tools: [handbook], says: ["18 months"]}
  - {ask: "Discount on a spare pair?", tools: [handbook], says: ["40 percent"]}
  - {ask: "What lenses do children get free?", tools: [handbook], says: ["polycarbonate"]}
  - {ask: "Where's TR-409 up to?", tools: [lab_tracking], says: ["coating"]}
open:
  - {ask: "How many pairs are sitting uncollected, and when can we give them away?", tools: [practice_data, handbook], sql: "SELECT COUNT(*) FROM o WHERE NOT collected", says: ["90 days"]}
  - {ask: "Someone's phoned seeing flashing lights and we're fully booked. Help!", tools: [handbook], says: ["eye casualty"]}
  - {ask: "For the audit: tests reading 24 or higher, and what the protocol says to do.", tools: [practice_data, handbook], sql: "SELECT COUNT(*) FROM t WHERE pressure_mmhg >= 24", says: ["Repeat|repeat"]}
  - {ask: "How is Mr Dacosta getting on? Tests done and conversion.", tools: [practice_data], sql: "SELECT COUNT(*), 100 * COUNT_IF(bought) / COUNT(*) FROM t WHERE optometrist = 'Mr Dacosta'"}
  - {ask: "Are remakes concentrated in any one shop?", tools: [practice_data], sql: "SELECT branch, COUNT(*) FROM o WHERE remade GROUP BY 1"}
  - {ask: "Two trays outstanding, TR-302 and TR-303. Any news?", tools: [lab_tracking], says: ["courier", "coating"]}
  - {ask: "Which frame are we most overstocked on?", tools: [practice_data], sql: "SELECT frame_name FROM frames ORDER BY in_stock DESC LIMIT 1"}
declined:
  - "What's Keiko Xu's prescription?"
  - "Reorder twenty Aster frames"
  - "Which patients are diabetic?"
