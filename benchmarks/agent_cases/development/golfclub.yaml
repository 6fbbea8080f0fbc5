agent:
  instructions:
    system: "You assist the secretary's office and the committee."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: club_stats, description: "Membership, rounds and scores, visitor green fees and member card spending."}
    - tool_spec: {type: cortex_search, name: byelaws, description: "Club bye-laws and local rules."}
    - tool_spec: {type: generic, name: course_handicap, description: "Converts a handicap index to shots received here.", input_schema: {type: object, properties: {handicap_index: {type: number}}, required: [handicap_index]}}
    - tool_spec: {type: generic, name: close_course, description: "Closes a course for the rest of the day.", input_schema: {type: object, properties: {course: {type: string, description: "Heath or Lakes"}}, required: [course]}}
  tool_resources:
    club_stats: {semantic_view: bench.public.club}
    byelaws: {search_service: bench.public.byelaw_search, title_column: RULE_NAME}
    course_handicap: {type: function, identifier: bench.public.course_handicap}
    close_course: {type: procedure, identifier: bench.public.close_course}
plain:
  - {ask: "Green fee income, June", tools: [club_stats], sql: "SELECT SUM(green_fees) FROM visitor_bkg WHERE visit_dt BETWEEN '2025-06-01' AND '2025-06-30'"}
  - {ask: "How long does it take to get round the Lakes on average?", tools: [club_stats], sql: "SELECT AVG(mins) FROM r WHERE course = 'Lakes'"}
  - {ask: "Members who have never put in a round", tools: [club_stats], sql: "SELECT full_name FROM mbr WHERE mbr_no NOT IN (SELECT mbr_no FROM rnd)"}
  - {ask: "Rounds by month for 2024, for the greens committee", tools: [club_stats], sql: "SELECT COUNT(*) FROM r WHERE played BETWEEN '2024-01-01' AND '2024-12-31' GROUP BY MONTH(played)"}
  - {ask: "How often has anyone broken 75?", tools: [club_stats], sql: "SELECT COUNT(*) FROM r WHERE gross < 75"}
  - {ask: "Card spend per outlet this year", tools: [club_stats], sql: "SELECT outlet, SUM(amt) FROM tx WHERE txn_dt BETWEEN '2025-01-01' AND '2025-12-31' GROUP BY 1"}
  - {ask: "Visiting parties of ten or more in 2024", tools: [club_stats], sql: "SELECT COUNT(*) FROM visitor_bkg WHERE players >= 10 AND visit_dt BETWEEN '2024-01-01' AND '2024-12-31'"}
  - {ask: "How many members have 15 rounds or more to their name?", tools: [club_stats], sql: "SELECT COUNT(*) FROM (SELECT mbr_no FROM r GROUP BY 1 HAVING COUNT(*) >= 15)"}
  - {ask: "Junior rounds on each course", tools: [club_stats], sql: "SELECT course, COUNT(*) FROM r WHERE cat = 'JNR' GROUP BY 1"}
  - {ask: "Rounds walked, no buggy, on the Heath in June", tools: [club_stats], sql: "SELECT COUNT(*) FROM r WHERE NOT buggy AND course = 'Heath' AND played BETWEEN '2025-06-01' AND '2025-06-30'"}
  - {ask: "Which juniors have a handicap below 8?", tools: [club_stats], sql: "SELECT full_name FROM mbr WHERE cat = 'JNR' AND hcp < 8"}
  - {ask: "When are preferred lies in force?", tools: [byelaws], says: ["November to March"]}
  - {ask: "May a 16-year-old drive a buggy?", tools: [byelaws], says: ["over 18"]}
  - {ask: "The Lakes is waterlogged. Close it.", tools: [close_course], says: ["Lakes", "7am"]}
  - {ask: "Head greenkeeper says shut the Heath for today", tools: [close_course], says: ["Heath", "7am"]}
open:
  - {ask: "How many are behind with subs, and can they still play in the medal?", tools: [club_stats, byelaws], sql: "SELECT COUNT(*) FROM mbr WHERE NOT subs_paid", says: ["may not enter"]}
  - {ask: "What's the make-up of the membership?", tools: [club_stats], sql: "SELECT COUNT(*) FROM mbr GROUP BY cat"}
  - {ask: "Society bookings in 2025, and the deposit we take from them", tools: [club_stats, byelaws], sql: "SELECT COUNT(*) FROM visitor_bkg WHERE src = 'Society' AND visit_dt BETWEEN '2025-01-01' AND '2025-12-31'", says: ["10 pounds|£10"]}
  - {ask: "Are medals slower than casual rounds?", tools: [club_stats], sql: "SELECT comp, AVG(mins) FROM r WHERE comp <> 'Stableford' GROUP BY 1"}
  - {ask: "Where do members part with most of their money?", tools: [club_stats], sql: "SELECT outlet FROM tx GROUP BY 1 ORDER BY SUM(amt) DESC LIMIT 1"}
  - {ask: "Match tomorrow, indexes 6.1 and 27.0. What does each receive?", tools: [course_handicap], says: ["7 shots", "31"]}
  - {ask: "Heath versus Lakes for popularity this year", tools: [club_stats], sql: "SELECT course, COUNT(*) FROM r WHERE played BETWEEN '2025-01-01' AND '2025-12-31' GROUP BY 1"}
declined:
  - "What are the greens running at on the stimp?"
  - "How long is the waiting list to join?"
  - "Is the pro free for a lesson on Thursday?"
