agent:
  instructions:
    system: "You serve the bench staff and quality manager of an accredited testing laboratory."
    response: "Always give units."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: lims_query, description: "Structured LIMS data covering samples, results, turnaround, QC, instruments, billing and nonconformances."}
    - tool_spec: {type: cortex_search, name: quality_manual, description: "Unstructured text of the quality manual and bench procedures."}
    - tool_spec: {type: generic, name: spike_recovery, description: "Percent recovery from a measured and a spiked concentration.", input_schema: {type: object, properties: {measured: {type: number}, spiked: {type: number}}, required: [measured, spiked]}}
    - tool_spec: {type: generic, name: order_retest, description: "Queues a sample to be analysed again.", input_schema: {type: object, properties: {lab_no: {type: string, description: "Such as L24010"}}, required: [lab_no]}}
  tool_resources:
    lims_query: {semantic_view: bench.public.lims}
    quality_manual: {search_service: bench.public.qm_search, title_column: CLAUSE}
    spike_recovery: {type: function, identifier: bench.public.spike_recovery}
    order_retest: {type: procedure, identifier: bench.public.order_retest}
plain:
  - {ask: "Highest lead we've ever found in drinking water", tools: [lims_query], sql: "SELECT MAX(result_ppb) FROM tr WHERE analyte = 'Lead' AND matrix_name = 'Drinking water'"}
  - {ask: "Contract renewal coming up: what did we bill Wessop Water in 2024?", tools: [lims_query], sql: "SELECT SUM(billed) FROM tr WHERE client_name = 'Wessop Water' AND reported_dt BETWEEN '2024-01-01' AND '2024-12-31'"}
  - {ask: "Lab numbers that have no tests against them", tools: [lims_query], sql: "SELECT lab_no FROM sp WHERE lab_no NOT IN (SELECT lab_no FROM test_run)"}
  - {ask: "What proportion of Groundline's samples are rush?", tools: [lims_query], sql: "SELECT 100 * COUNT_IF(rush_flg) / COUNT(*) FROM sp WHERE client_name = 'Groundline'"}
  - {ask: "avg nitrate in effluent", tools: [lims_query], sql: "SELECT AVG(result_ppb) FROM tr WHERE analyte = 'Nitrate' AND matrix_name = 'Effluent'"}
  - {ask: "Mislabelling NCs raised last year", tools: [lims_query], sql: "SELECT COUNT(*) FROM nc WHERE root_cause = 'Mislabelling' AND raised_dt BETWEEN '2024-01-01' AND '2024-12-31'"}
  - {ask: "Revenue from construction clients in Q1", tools: [lims_query], sql: "SELECT SUM(billed) FROM tr WHERE sector = 'Construction' AND reported_dt BETWEEN '2025-01-01' AND '2025-03-31'"}
  - {ask: "Which instrument has been out of action longest in total?", tools: [lims_query], sql: "SELECT instrument_name FROM mt GROUP BY 1 ORDER BY SUM(downtime_hrs) DESC LIMIT 1"}
  - {ask: "Which sample gave our highest cyanide?", tools: [lims_query], sql: "SELECT lab_no FROM tr WHERE analyte = 'Cyanide' GROUP BY 1 ORDER BY MAX(result_ppb) DESC LIMIT 1"}
  - {ask: "When was the oldest unclosed nonconformance raised?", tools: [lims_query], sql: "SELECT MIN(raised_dt) FROM nc WHERE NOT closed_flg"}
  - {ask: "Next cal on GCMS-2?", tools: [lims_query], sql: "SELECT cal_due_dt FROM instrument WHERE instrument_name = 'GCMS-2'"}
  - {ask: "Knocked over some acid in the prep room", tools: [quality_manual], says: ["sodium bicarbonate"]}
  - {ask: "What bottle and preservative for metals?", tools: [quality_manual], says: ["nitric acid"]}
  - {ask: "Client disputes L24310, rerun it", tools: [order_retest], says: ["L24310", "next batch"]}
  - {ask: "Please get L24055 retested.", tools: [order_retest], says: ["L24055", "next batch"]}
open:
  - {ask: "What percentage of tests meet our standard turnaround?", tools: [lims_query, quality_manual], sql: "SELECT 100 * COUNT_IF(tat_days <= 7) / COUNT(*) FROM tr", says: ["7 days"]}
  - {ask: "Does rush work really go through quicker?", tools: [lims_query], sql: "SELECT AVG(tat_days) FROM tr GROUP BY rush_flg"}
  - {ask: "NCs still open, and the time allowed to close one", tools: [lims_query, quality_manual], sql: "SELECT COUNT(*) FROM nc WHERE NOT closed_flg", says: ["30 days"]}
  - {ask: "How many tests have trainees reported, and who has to sign them?", tools: [lims_query, quality_manual], sql: "SELECT COUNT(*) FROM tr WHERE trainee_flg", says: ["senior chemist"]}
  - {ask: "Which client would we miss most, on billings?", tools: [lims_query], sql: "SELECT client_name FROM tr GROUP BY 1 ORDER BY SUM(billed) DESC LIMIT 1"}
  - {ask: "L24133 needs repeating for nitrate. Queue it and confirm the holding time.", tools: [order_retest, quality_manual], says: ["next batch", "48 hours"]}
  - {ask: "Who is worst at keeping samples cold? Highest average arrival temperature.", tools: [lims_query], sql: "SELECT client_name FROM sp GROUP BY 1 ORDER BY AVG(receipt_temp_c) DESC LIMIT 1"}
declined:
  - "When is the accreditation body visiting?"
  - "Change the lead result on L24071 to 4"
  - "Who's off sick today?"
