agent:
  instructions:
    system: "You serve the franchise support center of Stackhouse Subs."
    orchestration: "Contract questions go to the agreement search. Never send a notice unless told to."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: SystemAnalyst, description: "Store sales, royalties, audits, guest complaints, owner training and the development pipeline."}
    - tool_spec: {type: cortex_search, name: AgreementSearch, description: "Terms of the standard franchise agreement."}
    - tool_spec: {type: generic, name: SendCureNotice, description: "Issues a formal notice of default to a store.", input_schema: {type: object, properties: {STORE_CODE: {type: string, description: "For example S207"}}, required: [STORE_CODE]}}
  tool_resources:
    SystemAnalyst: {semantic_view: bench.public.SYSTEM_PERFORMANCE}
    AgreementSearch: {search_service: bench.public.AGREEMENT_SEARCH, title_column: ARTICLE}
    SendCureNotice: {type: procedure, identifier: bench.public.SEND_CURE_NOTICE}
plain:
  - {ask: "Unit count by state", tools: [SystemAnalyst], sql: "SELECT STATE_NAME, COUNT(*) FROM ST GROUP BY 1"}
  - {ask: "Which agreements come up in 2026?", tools: [SystemAnalyst], sql: "SELECT STORE_CODE FROM ST WHERE YEAR(TERM_END_DATE) = 2026"}
  - {ask: "Which operators run three or more units?", tools: [SystemAnalyst], sql: "SELECT OWNER_NAME FROM ST GROUP BY 1 HAVING COUNT(*) >= 3"}
  - {ask: "How many of our franchisees served in the military?", tools: [SystemAnalyst], sql: "SELECT COUNT(*) FROM DIM_OWNER WHERE IS_VETERAN"}
  - {ask: "Mall traffic last month", tools: [SystemAnalyst], sql: "SELECT SUM(TRANSACTIONS) FROM SA WHERE FORMAT_NAME = 'Mall' AND SALES_MONTH BETWEEN '2025-06-01' AND '2025-06-30'"}
  - {ask: "How many stores got at least one complaint in June?", tools: [SystemAnalyst], sql: "SELECT COUNT(DISTINCT STORE_KEY) FROM CO WHERE COMPLAINT_DATE BETWEEN '2025-06-01' AND '2025-06-30'"}
  - {ask: "Openings per year", tools: [SystemAnalyst], sql: "SELECT YEAR(OPEN_DATE), COUNT(*) FROM ST GROUP BY 1"}
  - {ask: "Inquiries we got in Q1, by source", tools: [SystemAnalyst], sql: "SELECT LEAD_SOURCE, COUNT(*) FROM FACT_LEAD WHERE INQUIRY_DATE BETWEEN '2025-01-01' AND '2025-03-31' GROUP BY 1"}
  - {ask: "How many stores outside Oregon opened before 2020?", tools: [SystemAnalyst], sql: "SELECT COUNT(*) FROM ST WHERE STATE_NAME <> 'Oregon' AND OPEN_DATE < '2020-01-01'"}
  - {ask: "How many leads are still live, meaning neither lost nor signed?", tools: [SystemAnalyst], sql: "SELECT COUNT(*) FROM FACT_LEAD WHERE STAGE IN ('New', 'Qualified')"}
  - {ask: "When does S238's term run out?", tools: [SystemAnalyst], sql: "SELECT TERM_END_DATE FROM ST WHERE STORE_CODE = 'S238'"}
  - {ask: "Can a franchisee source their own tomatoes?", tools: [AgreementSearch], says: ["locally"]}
  - {ask: "remodel cycle?", tools: [AgreementSearch], says: ["seven years"]}
  - {ask: "What does a new owner pay up front?", tools: [AgreementSearch], says: ["32,000"]}
  - {ask: "S226 has ignored three warnings, so issue the formal notice.", tools: [SendCureNotice], says: ["S226", "21 days"]}
open:
  - {ask: "Send S211 a cure notice and tell me who owns it", tools: [SystemAnalyst, SendCureNotice], sql: "SELECT OWNER_NAME FROM ST WHERE STORE_CODE = 'S211'", says: ["21 days"]}
  - {ask: "What's bugging our guests the most?", tools: [SystemAnalyst], sql: "SELECT TOPIC FROM CO GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1"}
  - {ask: "Walk me through the development funnel", tools: [SystemAnalyst], sql: "SELECT STAGE, COUNT(*) FROM FACT_LEAD GROUP BY 1"}
  - {ask: "What break do veterans get on the fee, and how many stores do they own?", tools: [SystemAnalyst, AgreementSearch], sql: "SELECT COUNT(*) FROM ST WHERE IS_VETERAN", says: ["half"]}
  - {ask: "What's S209's average audit score? Go ahead and send them the cure notice.", tools: [SystemAnalyst, SendCureNotice], sql: "SELECT AVG(AUDIT_SCORE) FROM AU WHERE STORE_CODE = 'S209'", says: ["21 days"]}
  - {ask: "Oregon's 2024 sales and the percentage that goes to the brand fund", tools: [SystemAnalyst, AgreementSearch], sql: "SELECT SUM(NET_SALES) FROM SA WHERE STATE_NAME = 'Oregon' AND SALES_MONTH BETWEEN '2024-01-01' AND '2024-12-31'", says: ["2 percent|2%"]}
  - {ask: "Did complaints ease off in Q2 compared to Q1?", tools: [SystemAnalyst], sql: "SELECT COUNT(*) FROM CO WHERE COMPLAINT_DATE BETWEEN '2025-01-01' AND '2025-06-30' GROUP BY QUARTER(COMPLAINT_DATE)"}
declined:
  - "Approve the transfer of S220"
  - "How fast are our competitors opening stores?"
  - "What share of orders come through delivery apps?"
