agent:
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: fsm_sql, description: "Service jobs, engineers, installed base, parts and CSAT."}
    - tool_spec: {type: cortex_search, name: tech_kb, description: "Technical bulletins and service policies."}
    - tool_spec: {type: generic, name: labour_est, description: "Estimates the labour charge for a number of hours on site.", input_schema: {type: object, properties: {hrs: {type: number, description: "Hours on site"}}, required: [hrs]}}
    - tool_spec: {type: generic, name: book_revisit, description: "Schedules a return visit for an existing job.", input_schema: {type: object, properties: {job_no: {type: integer}}, required: [job_no]}}
  tool_resources:
    fsm_sql: {semantic_view: bench.public.fsm}
    tech_kb: {search_service: bench.public.kb_css, title_column: TTL}
    labour_est: {type: function, identifier: bench.public.labour_est}
    book_revisit: {type: procedure, identifier: bench.public.book_revisit}
plain:
  - {ask: "Is there a warranty end date for SN3044?", tools: [fsm_sql], sql: "SELECT wty_end FROM u WHERE serial_no = 'SN3044'"}
  - {ask: "Commonest fault on dishwashers", tools: [fsm_sql], sql: "SELECT flt_desc FROM j WHERE equip_type = 'Dishwasher' GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1"}
  - {ask: "What's Dev Quinn's satisfaction score averaging?", tools: [fsm_sql], sql: "SELECT AVG(csat) FROM sv WHERE tech_nm = 'Dev Quinn'"}
  - {ask: "Five biggest accounts by billing", tools: [fsm_sql], sql: "SELECT cust_nm FROM j GROUP BY 1 ORDER BY SUM(inv_amt) DESC LIMIT 5"}
  - {ask: "Revenue each month, Jan-Jun 2025", tools: [fsm_sql], sql: "SELECT SUM(inv_amt) FROM j WHERE job_dt BETWEEN '2025-01-01' AND '2025-06-30' GROUP BY MONTH(job_dt)"}
  - {ask: "Distinct customers seen in May", tools: [fsm_sql], sql: "SELECT COUNT(DISTINCT cust_nm) FROM j WHERE job_dt BETWEEN '2025-05-01' AND '2025-05-31'"}
  - {ask: "What percentage of callouts turn out to be operator error?", tools: [fsm_sql], sql: "SELECT 100 * COUNT_IF(flt_desc = 'Operator error') / COUNT(*) FROM j"}
  - {ask: "Mean invoice on a combi oven", tools: [fsm_sql], sql: "SELECT AVG(inv_amt) FROM j WHERE equip_type = 'Combi oven'"}
  - {ask: "Leaks attended by Midlands engineers in 2025", tools: [fsm_sql], sql: "SELECT COUNT(*) FROM j WHERE flt_desc = 'Leak' AND rgn_nm = 'Midlands' AND job_dt BETWEEN '2025-01-01' AND '2025-12-31'"}
  - {ask: "Usage of each part on Fornax kit", tools: [fsm_sql], sql: "SELECT prt_nm, SUM(qty) FROM pu WHERE brand = 'Fornax' GROUP BY 1"}
  - {ask: "Billing for everything apart from ice machines, Q1 2025", tools: [fsm_sql], sql: "SELECT SUM(inv_amt) FROM j WHERE equip_type <> 'Ice machine' AND job_dt BETWEEN '2025-01-01' AND '2025-03-31'"}
  - {ask: "What do I do with a dead part I took out under warranty?", tools: [tech_kb], says: ["yellow bag"]}
  - {ask: "How do you get a fryer going after the cut-out trips?", tools: [tech_kb], says: ["red reset"]}
  - {ask: "Couldn't finish 21044, need to go back. Book it in.", tools: [book_revisit], says: ["21044", "next working day"]}
  - {ask: "Set up a return visit on job 20310", tools: [book_revisit], says: ["20310", "next working day"]}
open:
  - {ask: "Book a revisit on 20990. Which customer is that?", tools: [fsm_sql, book_revisit], sql: "SELECT cust_nm FROM j WHERE job_no = 20990", says: ["next working day"]}
  - {ask: "How happy are customers across the regions?", tools: [fsm_sql], sql: "SELECT rgn_nm, AVG(csat) FROM sv GROUP BY 1"}
  - {ask: "Have we control boards in stock? Put a revisit on 21200 either way.", tools: [fsm_sql, book_revisit], sql: "SELECT qoh FROM prt WHERE prt_nm = 'Control board'", says: ["21200"]}
  - {ask: "How many engineers are gas certified, and what's the procedure if someone smells gas?", tools: [fsm_sql, tech_kb], sql: "SELECT COUNT(*) FROM tech WHERE gas_cert", says: ["emergency valve"]}
  - {ask: "Which part should every van carry? I mean the one we get through most of.", tools: [fsm_sql], sql: "SELECT prt_nm FROM pu GROUP BY 1 ORDER BY SUM(qty) DESC LIMIT 1"}
  - {ask: "Revisit for 21111 please, and estimate 5 hours for it", tools: [book_revisit, labour_est], says: ["next working day", "395"]}
  - {ask: "Who's stuck behind the wheel the most overall?", tools: [fsm_sql], sql: "SELECT tech_nm FROM j GROUP BY 1 ORDER BY SUM(trvl_min) DESC LIMIT 1"}
declined:
  - "Order ten more drain pumps"
  - "Traffic on the M6?"
  - "What's the postcode for Crown Bistro?"
