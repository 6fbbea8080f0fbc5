agent:
  instructions:
    system: "You assist editors at the Port Ansel Courier."
    orchestration: "House rules are in the stylebook. For background on local events, consult the archive. Counts and traffic come from story_metrics."
    response: "Lead with the answer."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: story_metrics, description: "What we published, who wrote it, pageviews, subscriptions won and corrections."}
    - tool_spec: {type: cortex_search, name: stylebook, description: "House style, ethics and freelance rules."}
    - tool_spec: {type: cortex_search, name: archive, description: "Clips of our earlier reporting on the city."}
    - tool_spec: {type: generic, name: column_inches, description: "Converts a word count to print length.", input_schema: {type: object, properties: {words: {type: integer}}, required: [words]}}
  tool_resources:
    story_metrics: {semantic_view: bench.public.audience}
    stylebook: {search_service: bench.public.style_search, title_column: ENTRY}
    archive: {search_service: bench.public.morgue_search, title_column: HEADLINE}
    column_inches: {type: function, identifier: bench.public.column_inches}
plain:
  - {ask: "How many pieces has Metro run this year?", tools: [story_metrics], sql: "SELECT COUNT(*) FROM stories WHERE desk = 'Metro' AND pub_date BETWEEN '2025-01-01' AND '2025-12-31'"}
  - {ask: "How long does a feature run, on average?", tools: [story_metrics], sql: "SELECT AVG(word_count) FROM stories WHERE format = 'Feature'"}
  - {ask: "What mistake do we correct most?", tools: [story_metrics], sql: "SELECT error_type FROM corrections GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1"}
  - {ask: "Who wrote our longest Investigations piece?", tools: [story_metrics], sql: "SELECT byline FROM copy_log WHERE desk = 'Investigations' ORDER BY word_count DESC LIMIT 1"}
  - {ask: "How many different reporters wrote for Sports in Q1?", tools: [story_metrics], sql: "SELECT COUNT(DISTINCT reporter_id) FROM stories WHERE desk = 'Sports' AND pub_date BETWEEN '2025-01-01' AND '2025-03-31'"}
  - {ask: "Correction tally, desk by desk.", tools: [story_metrics], sql: "SELECT desk, COUNT(*) FROM corrections JOIN stories USING (story_id) GROUP BY 1"}
  - {ask: "Subscriptions from free-to-read articles, total.", tools: [story_metrics], sql: "SELECT SUM(conversions) FROM stories WHERE NOT paywalled"}
  - {ask: "How many live blogs did Politics do last year?", tools: [story_metrics], sql: "SELECT COUNT(*) FROM stories WHERE desk = 'Politics' AND format = 'Live blog' AND pub_date BETWEEN '2024-01-01' AND '2024-12-31'"}
  - {ask: "Ines Vega's three biggest hits by pageviews.", tools: [story_metrics], sql: "SELECT slug FROM copy_log WHERE byline = 'Ines Vega' ORDER BY pageviews DESC LIMIT 3"}
  - {ask: "Most prolific staffer?", tools: [story_metrics], sql: "SELECT byline FROM copy_log WHERE contract = 'Staff' GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1"}
  - {ask: "Date of our latest correction.", tools: [story_metrics], sql: "SELECT MAX(corrected_on) FROM corrections"}
  - {ask: "Max headline length?", tools: [stylebook], says: ["70 characters"]}
  - {ask: "Need background: who's the contractor on the harbor dredging?", tools: [archive], says: ["Pell Marine"]}
  - {ask: "How many inches is 1,400 words?", tools: [column_inches], says: ["40"]}
  - {ask: "630 words in column inches", tools: [column_inches], says: ["18"]}
open:
  - {ask: "How many corrections have we run in 2025, and where on the page do they go?", tools: [story_metrics, stylebook], sql: "SELECT COUNT(*) FROM corrections WHERE corrected_on BETWEEN '2025-01-01' AND '2025-12-31'", says: ["top of the story"]}
  - {ask: "Freelance story count for the year so far, and the per-word rate.", tools: [story_metrics, stylebook], sql: "SELECT COUNT(*) FROM copy_log WHERE contract = 'Freelance' AND pub_date BETWEEN '2025-01-01' AND '2025-12-31'", says: ["40 cents"]}
  - {ask: "Catch me up on the school closure.", tools: [archive], says: ["Linden"]}
  - {ask: "Size up Dev Quinn for me: stories, views, subs.", tools: [story_metrics], sql: "SELECT COUNT(*), SUM(pageviews), SUM(conversions) FROM copy_log WHERE byline = 'Dev Quinn'"}
  - {ask: "If I can hire for one desk, which wins the most subscribers per story?", tools: [story_metrics], sql: "SELECT desk FROM stories GROUP BY 1 ORDER BY AVG(conversions) DESC LIMIT 1"}
  - {ask: "Are long reads over 1,500 words averaging more views than the rest?", tools: [story_metrics], sql: "SELECT AVG(pageviews) FROM stories GROUP BY word_count > 1500"}
  - {ask: "Number of Investigations stories published, and our right-of-reply window.", tools: [story_metrics, stylebook], sql: "SELECT COUNT(*) FROM stories WHERE desk = 'Investigations'", says: ["48 hours"]}
declined:
  - "Unpublish the harbor story."
  - "Sunday print circulation?"
  - "Get me the mayor's cell number."
