agent:
  instructions:
    system: "You are the studio assistant at an independent ad agency."
    response: "Friendly and short. Money is in pounds."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: studio_numbers, description: "Jobs, fees, clients and who logged time on what."}
    - tool_spec: {type: cortex_search, name: account_notes, description: "Client brand rules, call reports and our terms of business."}
    - tool_spec: {type: generic, name: estimate_job, description: "Prices new studio work.", input_schema: {type: object, properties: {hours: {type: number, description: "Studio hours needed"}, rush: {type: boolean, description: "True for a rush job"}}, required: [hours, rush]}}
  tool_resources:
    studio_numbers: {semantic_view: bench.public.studio}
    account_notes: {search_service: bench.public.notes_index, title_column: HEADING}
    estimate_job: {type: function, identifier: bench.public.estimate_job}
plain:
  - {ask: "What have we billed Fizzwell this year?", tools: [studio_numbers], sql: "SELECT SUM(fee) FROM j WHERE client_id = 1 AND YEAR(briefed_on) = 2025"}
  - {ask: "Who are our freelancers?", tools: [studio_numbers], sql: "SELECT staff_name FROM staff WHERE is_freelancer"}
  - {ask: "Is there a client that's never given us a brief?", tools: [studio_numbers], sql: "SELECT client_name FROM clients WHERE client_id NOT IN (SELECT client_id FROM j)"}
  - {ask: "What proportion of projects get cancelled?", tools: [studio_numbers], sql: "SELECT 100 * COUNT_IF(project_status = 'Cancelled') / COUNT(*) FROM j"}
  - {ask: "How many people have touched the Oat Barn account?", tools: [studio_numbers], sql: "SELECT COUNT(DISTINCT staff_id) FROM t WHERE client_id = 5"}
  - {ask: "Pull up the jobs worth over 60k", tools: [studio_numbers], sql: "SELECT job_number FROM j WHERE fee > 60000"}
  - {ask: "Fees from clients who aren't on a retainer", tools: [studio_numbers], sql: "SELECT SUM(fee) FROM j WHERE NOT on_retainer"}
  - {ask: "freelance hours last quarter", tools: [studio_numbers], sql: "SELECT SUM(hours) FROM t WHERE is_freelancer AND YEAR(work_date) = 2025 AND QUARTER(work_date) = 2"}
  - {ask: "Value of the live work, by discipline", tools: [studio_numbers], sql: "SELECT discipline, SUM(fee) FROM j WHERE project_status = 'Live' GROUP BY 1"}
  - {ask: "Who worked on J120?", tools: [studio_numbers], sql: "SELECT DISTINCT staff_name FROM t WHERE job_number = 'J120'"}
  - {ask: "name the retained clients", tools: [studio_numbers], sql: "SELECT client_name FROM clients WHERE on_retainer"}
  - {ask: "What background colour does the Fizzwell can go on?", tools: [account_notes], says: ["coral orange"]}
  - {ask: "Any words I can't use for Oat Barn?", tools: [account_notes], says: ["superfood"]}
  - {ask: "Where did Lumo want to shoot?", tools: [account_notes], says: ["Madeira"]}
  - {ask: "Price up 7 studio hours, it's a rush", tools: [estimate_job], says: ["840"]}
open:
  - {ask: "How many jobs went past the rounds of revisions that the fee covers?", tools: [studio_numbers, account_notes], sql: "SELECT COUNT(*) FROM j WHERE revision_rounds > 3"}
  - {ask: "Are freelancers more billable than the permanent lot?", tools: [studio_numbers], sql: "SELECT 100 * SUM(IFF(billable, hours, 0)) / SUM(hours) FROM t GROUP BY is_freelancer"}
  - {ask: "I'm seeing Lumo Travel tomorrow. Their total fees, and what were they unhappy about?", tools: [studio_numbers, account_notes], sql: "SELECT SUM(fee) FROM j WHERE client_id = 4", says: ["stock photography"]}
  - {ask: "Anyone at risk of burnout, judging by who did the most hours in June?", tools: [studio_numbers], sql: "SELECT staff_name FROM t WHERE DATE_TRUNC(month, work_date) = '2025-06-01' GROUP BY 1 QUALIFY RANK() OVER (ORDER BY SUM(hours) DESC) = 1"}
  - {ask: "Estimate 3 extra hours on J133, not urgent, and tell me the fee already agreed", tools: [estimate_job, studio_numbers], sql: "SELECT fee FROM j WHERE job_number = 'J133'", says: ["270"]}
  - {ask: "What kind of work do we mostly get asked for?", tools: [studio_numbers], sql: "SELECT discipline FROM j GROUP BY 1 QUALIFY RANK() OVER (ORDER BY COUNT(*) DESC) = 1"}
  - {ask: "Average Fizzwell fee? And is there a casting age limit for them?", tools: [studio_numbers, account_notes], sql: "SELECT AVG(fee) FROM j WHERE client_id = 1", says: ["16"]}
declined:
  - "What click-through did the Fizzwell ads get?"
  - "Book the boardroom for Thursday"
  - "What's a 30 second prime time slot cost?"
