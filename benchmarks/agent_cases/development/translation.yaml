agent:
  instructions:
    system: "You help project managers at Lingua Ponte."
    response: "Quote job references exactly."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: tms, description: "The translation management system: jobs, word counts, billing, deadlines, linguists and quality reviews."}
    - tool_spec: {type: cortex_search, name: style_guides, description: "Client style guides and the agency's working instructions."}
    - tool_spec: {type: generic, name: estimate_days, description: "Working days one linguist needs for a word count.", input_schema: {type: object, properties: {word_count: {type: integer}}, required: [word_count]}}
    - tool_spec: {type: generic, name: request_review, description: "Sends a job for a second linguist's review.", input_schema: {type: object, properties: {job_ref: {type: string, description: "Such as J-1001"}}, required: [job_ref]}}
  tool_resources:
    tms: {semantic_view: bench.public.agency}
    style_guides: {search_service: bench.public.guides_search, title_column: GUIDE_TITLE}
    estimate_days: {type: function, identifier: bench.public.estimate_days}
    request_review: {type: procedure, identifier: bench.public.request_review}
plain:
  - {ask: "German to French jobs, total count", tools: [tms], sql: "SELECT COUNT(*) FROM j WHERE src = 'de' AND tgt = 'fr'"}
  - {ask: "I need a sworn legal translator. Who have we got?", tools: [tms], sql: "SELECT linguist_name FROM linguist WHERE is_sworn AND specialism = 'Legal'"}
  - {ask: "Which jobs are still in progress?", tools: [tms], sql: "SELECT job_ref FROM j WHERE delivered_on IS NULL"}
  - {ask: "Average TAT by service", tools: [tms], sql: "SELECT service, AVG(DATEDIFF(day, received_on, delivered_on)) FROM j GROUP BY 1"}
  - {ask: "Our five busiest linguists by words", tools: [tms], sql: "SELECT linguist_name FROM j GROUP BY 1 ORDER BY SUM(words) DESC LIMIT 5"}
  - {ask: "word count of J-1077", tools: [tms], sql: "SELECT words FROM j WHERE job_ref = 'J-1077'"}
  - {ask: "Jobs where the source wasn't English", tools: [tms], sql: "SELECT COUNT(*) FROM j WHERE src <> 'en'"}
  - {ask: "What are we billing per word overall on Polish targets?", tools: [tms], sql: "SELECT SUM(billed) / SUM(words) FROM j WHERE tgt = 'pl'"}
  - {ask: "How many jobs did we deliver in the first week of June 2025, 1st to 7th?", tools: [tms], sql: "SELECT COUNT(*) FROM j WHERE delivered_on BETWEEN '2025-06-01' AND '2025-06-07'"}
  - {ask: "Average invoice on a rush job", tools: [tms], sql: "SELECT AVG(billed) FROM j WHERE is_rush"}
  - {ask: "How many perfect 100s have reviewers given?", tools: [tms], sql: "SELECT COUNT(*) FROM q WHERE score = 100"}
  - {ask: "Can we run Hartwell's contract through MT?", tools: [style_guides], says: ["forbidden"]}
  - {ask: "A freelancer asks by when she should invoice", tools: [style_guides], says: ["5th"]}
  - {ask: "days needed for 41000 words", tools: [estimate_days], says: ["17"]}
  - {ask: "Client's unhappy with J-1208, send it for another review", tools: [request_review], says: ["J-1208", "requested"]}
open:
  - {ask: "How many reviews came in below 85, and what happens to the linguist then?", tools: [tms, style_guides], sql: "SELECT COUNT(*) FROM q WHERE score < 85", says: ["without pay"]}
  - {ask: "Ambrose Bank billings in 2025, and how are we meant to send their files?", tools: [tms, style_guides], sql: "SELECT SUM(billed) FROM j WHERE client_id = 6 AND received_on BETWEEN '2025-01-01' AND '2025-12-31'", says: ["secure portal"]}
  - {ask: "Total words for Pixelmoor last month, and how many days would a 35000-word job take?", tools: [tms, estimate_days], sql: "SELECT SUM(words) FROM j WHERE client_id = 3 AND received_on BETWEEN '2025-06-01' AND '2025-06-30'", says: ["14"]}
  - {ask: "Is Bruno Okafor any good?", tools: [tms], sql: "SELECT AVG(score) FROM q WHERE linguist_name = 'Bruno Okafor'"}
  - {ask: "What tone do our gaming client Pixelmoor expect?", tools: [style_guides], says: ["informally"]}
  - {ask: "Have any Hartwell jobs been done as MTPE? How many, and what does their guide say on that?", tools: [tms, style_guides], sql: "SELECT COUNT(*) FROM j WHERE client_id = 2 AND service = 'MTPE'", says: ["forbidden"]}
  - {ask: "second review for J-1022 + time estimate on 27500 words", tools: [estimate_days, request_review], says: ["requested", "11"]}
declined:
  - "Is Keiko Xu free next week?"
  - "Interpreting hours at conferences this year"
  - "How many people speak Japanese worldwide?"
