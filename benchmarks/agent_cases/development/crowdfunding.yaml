agent:
  instructions:
    system: "Assistant for the creator success and growth teams."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: platform_stats, description: "Query campaigns and pledges."}
    - tool_spec: {type: cortex_search, name: creator_faq, description: "Search the rules and FAQ."}
    - tool_spec: {type: generic, name: net_payout, description: "What a creator takes home after fees.", input_schema: {type: object, properties: {raised: {type: number, description: "Gross dollars raised"}}, required: [raised]}}
    - tool_spec: {type: generic, name: flag_campaign, description: "Reports a campaign for review.", input_schema: {type: object, properties: {title: {type: string, description: "Campaign title"}}, required: [title]}}
  tool_resources:
    platform_stats: {semantic_view: bench.public.marketplace}
    creator_faq: {search_service: bench.public.faq, title_column: QUESTION}
    net_payout: {type: function, identifier: bench.public.net_payout}
    flag_campaign: {type: procedure, identifier: bench.public.flag_campaign}
plain:
  - {ask: "How much did Pocket Fox raise?", tools: [platform_stats], sql: "SELECT SUM(amount_usd) FROM p WHERE title = 'Pocket Fox'"}
  - {ask: "Which projects got zero pledges?", tools: [platform_stats], sql: "SELECT title FROM c WHERE campaign_id NOT IN (SELECT campaign_id FROM p)"}
  - {ask: "avg pledge at the early bird tier", tools: [platform_stats], sql: "SELECT AVG(amount_usd) FROM p WHERE reward_tier = 'Early bird'"}
  - {ask: "Dollars by traffic source in 2025", tools: [platform_stats], sql: "SELECT referrer, SUM(amount_usd) FROM p WHERE YEAR(pledged_at) = 2025 GROUP BY 1"}
  - {ask: "Film makers set what goal on average?", tools: [platform_stats], sql: "SELECT AVG(goal_usd) FROM c WHERE category = 'Film'"}
  - {ask: "When did Copper Harbor close?", tools: [platform_stats], sql: "SELECT deadline FROM c WHERE title = 'Copper Harbor'"}
  - {ask: "Money pledged to campaigns that didn't make it", tools: [platform_stats], sql: "SELECT SUM(amount_usd) FROM p WHERE state = 'failed'"}
  - {ask: "median pledge", tools: [platform_stats], sql: "SELECT MEDIAN(amount_usd) FROM p"}
  - {ask: "Where do comics pledges come from? Count per country.", tools: [platform_stats], sql: "SELECT backer_country, COUNT(*) FROM p WHERE category = 'Comics' GROUP BY 1"}
  - {ask: "Newsletter pledges in December 2024, number of", tools: [platform_stats], sql: "SELECT COUNT(*) FROM p WHERE referrer = 'Newsletter' AND DATE_TRUNC(month, pledged_at) = '2024-12-01'"}
  - {ask: "How many distinct creators have been funded?", tools: [platform_stats], sql: "SELECT COUNT(DISTINCT creator) FROM c WHERE state = 'funded'"}
  - {ask: "When do creators get their money?", tools: [creator_faq], says: ["16 days"]}
  - {ask: "A brewer wants to give beer as a reward, allowed?", tools: [creator_faq], says: ["Alcohol|alcohol"]}
  - {ask: "Can you pay to be a staff pick?", tools: [creator_faq], says: ["cannot be bought"]}
  - {ask: "If I raise 950, what do I actually keep?", tools: [net_payout], says: ["874"]}
open:
  - {ask: "Does having a video help? Success rate with and without.", tools: [platform_stats], sql: "SELECT 100 * COUNT_IF(state = 'funded') / COUNT(*) FROM c GROUP BY has_video"}
  - {ask: "On 800 raised, what's the payout and when does it land?", tools: [net_payout, creator_faq], says: ["736", "16 days"]}
  - {ask: "How many campaigns failed, and do their backers get charged?", tools: [platform_stats, creator_faq], sql: "SELECT COUNT(*) FROM c WHERE state = 'failed'", says: ["no card is charged"]}
  - {ask: "What's the toughest category to get funded in?", tools: [platform_stats], sql: "SELECT category FROM c GROUP BY 1 QUALIFY RANK() OVER (ORDER BY COUNT_IF(state = 'funded') / COUNT(*)) = 1"}
  - {ask: "I just got funded! What's expected of me now about keeping backers posted?", tools: [creator_faq], says: ["every month"]}
  - {ask: "Who's our star creator by total raised?", tools: [platform_stats], sql: "SELECT creator FROM p GROUP BY 1 QUALIFY RANK() OVER (ORDER BY SUM(amount_usd) DESC) = 1"}
  - {ask: "When was Solar Atlas's deadline, and how long after a deadline do we pay?", tools: [platform_stats, creator_faq], sql: "SELECT deadline FROM c WHERE title = 'Solar Atlas'", says: ["16 days"]}
declined:
  - "Has my Pocket Fox reward shipped?"
  - "What's backer 77's email?"
  - "What's our hosting bill?"
