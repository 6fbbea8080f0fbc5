agent:
  instructions:
    system: "You support distribution, underwriting and claims staff at a life insurer."
    orchestration: "Figures on the book come from book_of_business. Rules come from the manual. Never estimate a new premium yourself."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: book_of_business, description: "Policies, premiums, producers, applications, death claims, riders and reinsurance."}
    - tool_spec: {type: cortex_search, name: manual, description: "Underwriting, servicing, claims and commission rules."}
    - tool_spec: {type: generic, name: term_quote, description: "Indicative yearly premium for new term cover.", input_schema: {type: object, properties: {age: {type: integer}, cover: {type: number, description: "Face amount in dollars"}}, required: [age, cover]}}
  tool_resources:
    book_of_business: {semantic_view: bench.public.life_book}
    manual: {search_service: bench.public.manual_search, title_column: TOPIC}
    term_quote: {type: function, identifier: bench.public.term_quote}
plain:
  - {ask: "For the board pack I need total sum assured on policies still in force.", tools: [book_of_business], sql: "SELECT SUM(face_amount) FROM pol WHERE status_cd = 'IF'"}
  - {ask: "Who is the life insured on LP-1042?", tools: [book_of_business], sql: "SELECT insured_name FROM pol WHERE policy_no = 'LP-1042'"}
  - {ask: "What share of applications did we turn down last year?", tools: [book_of_business], sql: "SELECT 100 * COUNT_IF(decision = 'Declined') / COUNT(*) FROM fact_application WHERE received_date BETWEEN '2024-01-01' AND '2024-12-31'"}
  - {ask: "How much risk have we passed to Alder Re?", tools: [book_of_business], sql: "SELECT SUM(ceded_amount) FROM fact_cession WHERE reinsurer_key = 1"}
  - {ask: "Do we have customers on file without a single policy? Names please.", tools: [book_of_business], sql: "SELECT insured_name FROM dim_insured WHERE insured_key NOT IN (SELECT insured_key FROM pol)"}
  - {ask: "Surrenders per product", tools: [book_of_business], sql: "SELECT product_name, COUNT(*) FROM pol WHERE status_cd = 'SU' GROUP BY 1"}
  - {ask: "Whose book lapses worst among the agents?", tools: [book_of_business], sql: "SELECT producer_name FROM pol GROUP BY 1 ORDER BY COUNT_IF(status_cd = 'LA') / COUNT(*) DESC LIMIT 1"}
  - {ask: "Count the broker applications that took more than 15 days.", tools: [book_of_business], sql: "SELECT COUNT(*) FROM fact_application JOIN dim_producer USING (producer_key) WHERE channel = 'Broker' AND cycle_days > 15"}
  - {ask: "Leaving out Final Expense, what's the average annual premium?", tools: [book_of_business], sql: "SELECT AVG(annual_premium) FROM pol WHERE product_key <> 5"}
  - {ask: "How old is our oldest insured?", tools: [book_of_business], sql: "SELECT MAX(age) FROM dim_insured"}
  - {ask: "Slowest seller among our products, by policy count", tools: [book_of_business], sql: "SELECT product_name FROM pol GROUP BY 1 ORDER BY COUNT(*) ASC LIMIT 1"}
  - {ask: "Does vaping make someone a smoker, and how long must they be off it?", tools: [manual], says: ["24 months"]}
  - {ask: "Above what face do we order a paramed?", tools: [manual], says: ["$400,000"]}
  - {ask: "Can a buyer change his mind after the policy is delivered?", tools: [manual], says: ["20 days"]}
  - {ask: "quote: age 55, cover 100000", tools: [term_quote], says: ["280"]}
open:
  - {ask: "How many policies have lapsed, and how long do those owners have to reinstate?", tools: [book_of_business, manual], sql: "SELECT COUNT(*) FROM pol WHERE status_cd = 'LA'", says: ["3 years"]}
  - {ask: "Who deserves the producer of the year award for 2025 so far?", tools: [book_of_business], sql: "SELECT producer_name FROM pol WHERE issue_date BETWEEN '2025-01-01' AND '2025-12-31' GROUP BY 1 ORDER BY SUM(annual_premium) DESC LIMIT 1"}
  - {ask: "Pending claims: how many, and what turnaround do we aim for?", tools: [book_of_business, manual], sql: "SELECT COUNT(*) FROM fact_claim WHERE claim_status = 'Pending'", says: ["ten working days"]}
  - {ask: "An agent is angry about commission taken back. Help me explain it.", tools: [manual], says: ["9 months"]}
  - {ask: "Planning a conversion campaign. I need the in-force term count and whether people face a new medical.", tools: [book_of_business, manual], sql: "SELECT COUNT(*) FROM pol WHERE product_line = 'Term' AND status_cd = 'IF'", says: ["No new medical|no new medical"]}
  - {ask: "Brief me on LP-1200: product, face and who sold it.", tools: [book_of_business], sql: "SELECT product_name, face_amount, producer_name FROM pol WHERE policy_key = 200"}
  - {ask: "Term versus permanent: how do the policy counts stack up?", tools: [book_of_business], sql: "SELECT product_line, COUNT(*) FROM pol GROUP BY 1"}
declined:
  - "Reinstate LP-1019 for me"
  - "What's our solvency ratio?"
  - "Which agents' licences expire this year?"
