agent:
  instructions:
    system: "You help the office at Bright Sparrow Tuition."
    orchestration: "Check family_handbook before stating any rule."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: centre_records, description: "Look up lessons, fees, attendance, tutors, pupils and mock marks."}
    - tool_spec: {type: cortex_search, name: family_handbook, description: "Terms for families and guidance for tutors."}
    - tool_spec: {type: generic, name: block_price, description: "Price of a prepaid block of lessons after the block discount.", input_schema: {type: object, properties: {lesson_count: {type: integer}}, required: [lesson_count]}}
    - tool_spec: {type: generic, name: send_report, description: "Emails the latest progress report to a pupil's parents.", input_schema: {type: object, properties: {pupil_name: {type: string, description: "Full name"}}, required: [pupil_name]}}
  tool_resources:
    centre_records: {semantic_view: bench.public.centre}
    family_handbook: {search_service: bench.public.handbook_search, title_column: HEADING}
    block_price: {type: function, identifier: bench.public.block_price}
    send_report: {type: procedure, identifier: bench.public.send_report}
plain:
  - {ask: "How many kids are in year 11?", tools: [centre_records], sql: "SELECT COUNT(*) FROM pupils WHERE school_year = 11"}
  - {ask: "Which children enrolled but never booked a lesson?", tools: [centre_records], sql: "SELECT pupil FROM pupils WHERE pupil_id NOT IN (SELECT pupil_id FROM lessons)"}
  - {ask: "Hours taught last month", tools: [centre_records], sql: "SELECT SUM(minutes) / 60 FROM l WHERE attendance = 'Attended' AND lesson_date BETWEEN '2025-06-01' AND '2025-06-30'"}
  - {ask: "How many different students had a lesson booked in May 2025?", tools: [centre_records], sql: "SELECT COUNT(DISTINCT pupil_id) FROM l WHERE lesson_date BETWEEN '2025-05-01' AND '2025-05-31'"}
  - {ask: "What do we pay our qualified teachers an hour, on average?", tools: [centre_records], sql: "SELECT AVG(hourly_pay) FROM tutors WHERE qualified_teacher"}
  - {ask: "The three families we've charged most - pupil names will do", tools: [centre_records], sql: "SELECT pupil FROM l GROUP BY 1 ORDER BY SUM(fee) DESC LIMIT 3"}
  - {ask: "Two-hour lessons booked at people's homes", tools: [centre_records], sql: "SELECT COUNT(*) FROM l WHERE minutes = 120 AND setting = 'Home'"}
  - {ask: "how long is the avrage lesson", tools: [centre_records], sql: "SELECT AVG(minutes) FROM l"}
  - {ask: "Tutors paid over £35 an hour", tools: [centre_records], sql: "SELECT tutor FROM tutors WHERE hourly_pay > 35"}
  - {ask: "Dev Quinn's mock average", tools: [centre_records], sql: "SELECT AVG(mark) FROM m WHERE pupil = 'Dev Quinn'"}
  - {ask: "Mean fee for an attended maths lesson", tools: [centre_records], sql: "SELECT AVG(fee) FROM l WHERE subject = 'Maths' AND attendance = 'Attended'"}
  - {ask: "Is there money off for a brother or sister?", tools: [family_handbook], says: ["15 percent"]}
  - {ask: "bursary application deadline", tools: [family_handbook], says: ["30 September"]}
  - {ask: "A dad wants to prepay 24 lessons, what's the price?", tools: [block_price], says: ["1008|1,008"]}
  - {ask: "Could you email the parents of Jonas Weber his progress report?", tools: [send_report], says: ["Jonas Weber", "emailed"]}
open:
  - {ask: "Do children turn up more reliably in some settings than others?", tools: [centre_records], sql: "SELECT setting, 100 * COUNT_IF(attendance = 'Attended') / COUNT(*) FROM l GROUP BY 1"}
  - {ask: "Are the bursary children keeping up with the rest in mocks?", tools: [centre_records], sql: "SELECT AVG(mark) FROM m GROUP BY on_bursary"}
  - {ask: "Total charged for Bruno Okafor so far, and the cost of a block of 12", tools: [centre_records, block_price], sql: "SELECT SUM(fee) FROM l WHERE pupil = 'Bruno Okafor'", says: ["504"]}
  - {ask: "How was June 2025 for takings?", tools: [centre_records], sql: "SELECT SUM(fee) FROM l WHERE lesson_date BETWEEN '2025-06-01' AND '2025-06-30'"}
  - {ask: "Kingsmead against Larch Hill on pupil numbers", tools: [centre_records], sql: "SELECT school, COUNT(*) FROM pupils WHERE school IN ('Kingsmead', 'Larch Hill') GROUP BY 1"}
  - {ask: "Lowest and highest English marks", tools: [centre_records], sql: "SELECT MIN(mark), MAX(mark) FROM m WHERE paper = 'English'"}
  - {ask: "Send Dev Quinn's report, and quote his parents for 20 lessons", tools: [block_price, send_report], says: ["emailed", "840"]}
declined:
  - "What did Hugo Usman get in his real GCSEs?"
  - "When does Oakfield break up for summer?"
  - "Order more whiteboard pens"
