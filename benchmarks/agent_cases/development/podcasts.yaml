agent:
  instructions:
    system: "You help producers and ad sales at an independent podcast network."
    orchestration: "For what was said on air, search the library. For how it performed, query stats."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: stats, description: "Downloads, completion and ad sales by show and episode."}
    - tool_spec: {type: cortex_search, name: library, description: "Transcript excerpts, sponsor briefs and production standards."}
    - tool_spec: {type: generic, name: feed_health, description: "Validates a show's RSS feed now.", input_schema: {type: object, properties: {show: {type: string, description: "Show title"}}, required: [show]}}
  tool_resources:
    stats: {semantic_view: bench.public.network}
    library: {search_service: bench.public.library_search, title_column: LABEL}
    feed_health: {type: function, identifier: bench.public.feed_health}
plain:
  - {ask: "I'm updating the media kit and need average downloads per ep for every show", tools: [stats], sql: "SELECT show_title, AVG(downloads) FROM ep GROUP BY 1"}
  - {ask: "What CPM are mid-rolls going for?", tools: [stats], sql: "SELECT 1000 * SUM(revenue) / SUM(impressions) FROM ads WHERE slot = 'mid'"}
  - {ask: "Who hosts Dusty Maps again?", tools: [stats], sql: "SELECT host FROM shows WHERE show_id = 6"}
  - {ask: "What % of spots are read by the host?", tools: [stats], sql: "SELECT 100 * COUNT_IF(host_read) / COUNT(*) FROM ads"}
  - {ask: "Ad money by genre last quarter", tools: [stats], sql: "SELECT genre, SUM(revenue) FROM ads WHERE released BETWEEN '2025-04-01' AND '2025-06-30' GROUP BY 1"}
  - {ask: "How many different brands bought Locked Room in 2025?", tools: [stats], sql: "SELECT COUNT(DISTINCT sponsor) FROM ads WHERE show_id = 7 AND released BETWEEN '2025-01-01' AND '2025-12-31'"}
  - {ask: "Guest episode count for each host", tools: [stats], sql: "SELECT host, COUNT(*) FROM ep WHERE has_guest GROUP BY 1"}
  - {ask: "How much did pre-rolls that weren't host-read make?", tools: [stats], sql: "SELECT SUM(revenue) FROM ads WHERE slot = 'pre' AND NOT host_read"}
  - {ask: "Rerun count per show", tools: [stats], sql: "SELECT show_title, COUNT(*) FROM ep WHERE kind = 'Rerun' GROUP BY 1"}
  - {ask: "How long is Money Mondays 21?", tools: [stats], sql: "SELECT runtime_min FROM ep WHERE episode_name = 'Money Mondays 21'"}
  - {ask: "Downlaods on everything released since June 1", tools: [stats], sql: "SELECT SUM(downloads) FROM ep WHERE released >= '2025-06-01'"}
  - {ask: "What's the promo code for the mattress read?", tools: [library], says: ["DOZE20"]}
  - {ask: "Where am I allowed to get music from?", tools: [library], says: ["Tonebank"]}
  - {ask: "Crumbs isn't showing up in apps, is the feed broken?", tools: [feed_health], says: ["artwork"]}
  - {ask: "Is Locked Room's feed healthy?", tools: [feed_health], says: ["valid"]}
open:
  - {ask: "Did any Forkbox spots run on explicit episodes, how many, and is that allowed?", tools: [stats, library], sql: "SELECT COUNT(*) FROM ads WHERE sponsor = 'Forkbox' AND explicit", says: ["will not run|not allowed"]}
  - {ask: "Is there a CPM premium for host reads?", tools: [stats], sql: "SELECT 1000 * SUM(revenue) / SUM(impressions) FROM ads GROUP BY host_read"}
  - {ask: "Snoozewell renewal call soon. Their total impressions, and anything we must not say?", tools: [stats, library], sql: "SELECT SUM(impressions) FROM ads WHERE sponsor = 'Snoozewell'", says: ["insomnia"]}
  - {ask: "How many guest episodes this year, and what paperwork do guests need?", tools: [stats, library], sql: "SELECT COUNT(*) FROM ep WHERE has_guest AND released BETWEEN '2025-01-01' AND '2025-12-31'", says: ["release"]}
  - {ask: "Is the Cold Trail feed okay, and how early is the final file due?", tools: [feed_health, library], says: ["valid", "two days"]}
  - {ask: "First time reading for Forkbox, how do I prep?", tools: [library], says: ["cook"]}
  - {ask: "Sockeye Socks spot count, and what shortfall triggers a make-good?", tools: [stats, library], sql: "SELECT COUNT(*) FROM ads WHERE sponsor = 'Sockeye Socks'", says: ["12 percent"]}
declined:
  - "Publish the next Crumbs tonight"
  - "Is studio B free tomorrow?"
  - "How many people redeemed the promo code?"
