agent:
  instructions:
    system: "You are the data buddy in a small app team's chat."
    orchestration: "Money goes to billing, behaviour goes to usage. Change a flag only when told to."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: usage, description: "Installs, acquisition, onboarding, sessions and crashes."}
    - tool_spec: {type: cortex_analyst_text_to_sql, name: billing, description: "In-app purchases: revenue, proceeds, plans, promos, refunds."}
    - tool_spec: {type: cortex_search, name: docs, description: "Store reviews, release notes, research and team playbooks."}
    - tool_spec: {type: generic, name: set_rollout, description: "Sets the share of users who get a feature flag.", input_schema: {type: object, properties: {flag: {type: string, description: "Flag key, such as new_widget"}, pct: {type: integer, description: "0 to 100"}}, required: [flag, pct]}}
  tool_resources:
    usage: {semantic_view: bench.public.product_usage}
    billing: {semantic_view: bench.public.monetization}
    docs: {search_service: bench.public.docs_search, title_column: HEADING}
    set_rollout: {type: procedure, identifier: bench.public.set_rollout}
plain:
  - {ask: "installs ytd per channel", tools: [usage], sql: "SELECT acq_source, COUNT(*) FROM users WHERE install_date BETWEEN '2025-01-01' AND '2025-12-31' GROUP BY 1"}
  - {ask: "what % of iOS users allow notifications", tools: [usage], sql: "SELECT 100 * COUNT_IF(push_opt_in) / COUNT(*) FROM users WHERE platform = 'iOS'"}
  - {ask: "app opens yesterday", tools: [usage], sql: "SELECT COUNT(*) FROM su WHERE session_date = '2025-07-14'"}
  - {ask: "how many sessions were under a minute", tools: [usage], sql: "SELECT COUNT(*) FROM su WHERE duration_sec < 60"}
  - {ask: "who has crashed at least twice? handles", tools: [usage], sql: "SELECT handle FROM su WHERE crashed GROUP BY 1 HAVING COUNT(*) >= 2"}
  - {ask: "longest session ever recorded in Japan", tools: [usage], sql: "SELECT MAX(duration_sec) FROM su WHERE country = 'Japan'"}
  - {ask: "sessions from germany + india combined since april 1", tools: [usage], sql: "SELECT COUNT(*) FROM su WHERE country IN ('Germany', 'India') AND session_date >= '2025-04-01'"}
  - {ask: "lifetime unlocks sold so far this year", tools: [billing], sql: "SELECT COUNT(*) FROM purchases WHERE sku = 'Lifetime' AND purchased_on BETWEEN '2025-01-01' AND '2025-12-31'"}
  - {ask: "how many dollars have we refunded, gross", tools: [billing], sql: "SELECT SUM(gross_usd) FROM purchases WHERE refunded"}
  - {ask: "best revenue day we ever had?", tools: [billing], sql: "SELECT purchased_on FROM purchases GROUP BY 1 ORDER BY SUM(gross_usd) DESC LIMIT 1"}
  - {ask: "quarterly revenue for 2024", tools: [billing], sql: "SELECT SUM(gross_usd) FROM purchases WHERE purchased_on BETWEEN '2024-01-01' AND '2024-12-31' GROUP BY QUARTER(purchased_on)"}
  - {ask: "why did that reviewer lose their streak", tools: [docs], says: ["time zones"]}
  - {ask: "how long do backups stick around after someone deletes their account", tools: [docs], says: ["30 days"]}
  - {ask: "when did we fix the double reminder bug", tools: [docs], says: ["4.2"]}
  - {ask: "ok QA signed off, roll dark_mode out to 100", tools: [set_rollout], says: ["live for 100"]}
open:
  - {ask: "overall crash rate, and at what level are we meant to halt a rollout", tools: [usage, docs], sql: "SELECT 100 * COUNT_IF(crashed) / COUNT(*) FROM su", says: ["2 percent"]}
  - {ask: "investor update: june installs and june revenue", tools: [usage, billing], sql: "SELECT (SELECT COUNT(*) FROM users WHERE install_date BETWEEN '2025-06-01' AND '2025-06-30'), (SELECT SUM(gross_usd) FROM purchases WHERE purchased_on BETWEEN '2025-06-01' AND '2025-06-30')"}
  - {ask: "did revenue grow Q1 to Q2?", tools: [billing], sql: "SELECT SUM(gross_usd) FROM purchases WHERE purchased_on BETWEEN '2025-01-01' AND '2025-06-30' GROUP BY QUARTER(purchased_on)"}
  - {ask: "which channel sends the best users, judging by onboarding completion", tools: [usage], sql: "SELECT acq_source FROM users GROUP BY 1 ORDER BY COUNT_IF(finished_onboarding) / COUNT(*) DESC LIMIT 1"}
  - {ask: "total android users and total Google Play revenue", tools: [usage, billing], sql: "SELECT (SELECT COUNT(*) FROM users WHERE platform = 'Android'), (SELECT SUM(gross_usd) FROM purchases WHERE store = 'Google Play')"}
  - {ask: "i'm shipping my first release, anything i should know about rolling out", tools: [docs], says: ["5 percent"]}
  - {ask: "how many monthly plans have we sold and what did the 2 star review say about the paywall", tools: [billing, docs], sql: "SELECT COUNT(*) FROM purchases WHERE sku = 'Monthly'", says: ["every launch"]}
declined:
  - "refund user77's last purchase"
  - "reply to that 1 star review for me and post it"
  - "what's the cloud bill looking like"
