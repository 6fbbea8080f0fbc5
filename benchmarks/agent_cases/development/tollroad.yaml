agent:
  instructions:
    system: "You answer staff at the Tri-County Turnpike Authority."
    orchestration: "Driver-facing rules live in customer_policy and field procedures in road_ops_manual. Counts and dollars come from tolling."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: tolling, description: "Trips and toll revenue between plazas, tag accounts, violation notices and roadway incidents."}
    - tool_spec: {type: cortex_search, name: customer_policy, description: "Customer rules on tags, discounts, disputes and exemptions."}
    - tool_spec: {type: cortex_search, name: road_ops_manual, description: "Field procedures for patrols, weather and plaza equipment."}
    - tool_spec: {type: generic, name: quote_toll, description: "Quotes the walk-up toll for a distance and an axle count.", input_schema: {type: object, properties: {miles: {type: number}, axles: {type: integer}}, required: [miles, axles]}}
    - tool_spec: {type: generic, name: waive_notice, description: "Waives a violation notice.", input_schema: {type: object, properties: {notice_no: {type: string}}, required: [notice_no]}}
  tool_resources:
    tolling: {semantic_view: bench.public.tolling_sv}
    customer_policy: {search_service: bench.public.policies_search, title_column: POLICY_NAME}
    road_ops_manual: {search_service: bench.public.road_ops_search, title_column: SECTION}
    quote_toll: {type: function, identifier: bench.public.quote_toll}
    waive_notice: {type: procedure, identifier: bench.public.waive_notice}
plain:
  - {ask: "How many trips got on at Cedar Gap and off at Harbor Bridge?", tools: [tolling], sql: "SELECT COUNT(*) FROM t WHERE got_on = 'Cedar Gap' AND got_off = 'Harbor Bridge'"}
  - {ask: "Who's overdrawn right now?", tools: [tolling], sql: "SELECT holder FROM dim_account WHERE balance < 0"}
  - {ask: "How fast are patrols getting to wrecks, on average?", tools: [tolling], sql: "SELECT AVG(response_min) FROM fct_incident WHERE kind = 'Collision'"}
  - {ask: "How many times did we shut a lane this year?", tools: [tolling], sql: "SELECT COUNT(*) FROM fct_incident WHERE lane_closed AND incident_date BETWEEN '2025-01-01' AND '2025-12-31'"}
  - {ask: "Trips per month so far in 2025", tools: [tolling], sql: "SELECT COUNT(*) FROM t WHERE trip_date BETWEEN '2025-01-01' AND '2025-12-31' GROUP BY MONTH(trip_date)"}
  - {ask: "Different accounts that used the road in April 2025", tools: [tolling], sql: "SELECT COUNT(DISTINCT account_no) FROM t WHERE trip_date BETWEEN '2025-04-01' AND '2025-04-30'"}
  - {ask: "What share of citations end up waived?", tools: [tolling], sql: "SELECT 100 * COUNT_IF(notice_status = 'Waived') / COUNT(*) FROM fct_violation"}
  - {ask: "Notices written to plates from anywhere but Ohio in Q1 2025", tools: [tolling], sql: "SELECT COUNT(*) FROM fct_violation WHERE plate_state <> 'Ohio' AND issued BETWEEN '2025-01-01' AND '2025-03-31'"}
  - {ask: "How many motorcycles exited at Airport Spur?", tools: [tolling], sql: "SELECT COUNT(*) FROM t WHERE class_name = 'Motorcycle' AND got_off = 'Airport Spur'"}
  - {ask: "Who's got the fattest balance?", tools: [tolling], sql: "SELECT holder FROM dim_account ORDER BY balance DESC LIMIT 1"}
  - {ask: "What plan is Elif Rossi on?", tools: [tolling], sql: "SELECT plan FROM dim_account WHERE holder = 'Elif Rossi'"}
  - {ask: "Do school buses pay?", tools: [customer_policy], says: ["free"]}
  - {ask: "When do the crews start brining?", tools: [road_ops_manual], says: ["34 degrees"]}
  - {ask: "What would a two-axle pay walk-up for 25 miles? Axles 2.", tools: [quote_toll], says: ["4.50"]}
  - {ask: "V9377 was a misread plate, let him off", tools: [waive_notice], says: ["V9377", "waived"]}
open:
  - {ask: "Morning or evening peak, which one pays better?", tools: [tolling], sql: "SELECT time_band, SUM(toll) FROM t WHERE time_band <> 'Off-peak' GROUP BY 1"}
  - {ask: "How many notices are unpaid, and what happens to a driver who stacks up three?", tools: [tolling, customer_policy], sql: "SELECT COUNT(*) FROM fct_violation WHERE notice_status = 'Unpaid'", says: ["registration hold"]}
  - {ask: "Animal incidents in 2024, and who do we call for a hurt deer?", tools: [tolling, road_ops_manual], sql: "SELECT COUNT(*) FROM fct_incident WHERE kind = 'Animal' AND incident_date BETWEEN '2024-01-01' AND '2024-12-31'", says: ["county wildlife"]}
  - {ask: "How dependent are we on trucks for revenue?", tools: [tolling], sql: "SELECT 100 * SUM(IFF(class_name = 'Truck', toll, 0)) / SUM(toll) FROM t"}
  - {ask: "Count of commuter accounts, and what discount do they get?", tools: [tolling, customer_policy], sql: "SELECT COUNT(*) FROM dim_account WHERE plan = 'Commuter'", says: ["a third"]}
  - {ask: "Trips and tolls for fleet customers this year", tools: [tolling], sql: "SELECT COUNT(*), SUM(toll) FROM t WHERE plan = 'Fleet' AND trip_date BETWEEN '2025-01-01' AND '2025-12-31'"}
  - {ask: "How many disputes are open, and does the fine keep growing meanwhile?", tools: [tolling, customer_policy], sql: "SELECT COUNT(*) FROM fct_violation WHERE notice_status = 'Disputed'", says: ["frozen"]}
declined:
  - "What did repaving Route 9 cost?"
  - "When do our bonds mature?"
  - "toll collector overtime for May"
