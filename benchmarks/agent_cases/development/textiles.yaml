agent:
  instructions:
    system: "Help the supervisors and merchandisers of Anjali Mills."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: mill, description: "Weaving, dyeing and order data."}
    - tool_spec: {type: cortex_search, name: handbook, description: "Mill handbook and buyer complaints."}
    - tool_spec: {type: generic, name: cloth_weight, description: "Kilos of cloth for a length and a GSM at our standard 1.5 m width.", input_schema: {type: object, properties: {length_m: {type: number}, gsm: {type: number}}, required: [length_m, gsm]}}
    - tool_spec: {type: generic, name: call_fitter, description: "Sends a fitter to a loom.", input_schema: {type: object, properties: {loom: {type: string, description: "Loom number such as LM11"}}, required: [loom]}}
  tool_resources:
    mill: {semantic_view: bench.public.mill_view}
    handbook: {search_service: bench.public.pages_search, title_column: TOPIC}
    cloth_weight: {type: function, identifier: bench.public.cloth_weight}
    call_fitter: {type: procedure, identifier: bench.public.call_fitter}
plain:
  - {ask: "Shed wise production this year", tools: [mill], sql: "SELECT shed, SUM(metres) FROM w WHERE woven_on BETWEEN '2025-01-01' AND '2025-12-31' GROUP BY 1"}
  - {ask: "Pending order value, buyer wise", tools: [mill], sql: "SELECT buyer, SUM(val) FROM o WHERE status = 'Pending' GROUP BY 1"}
  - {ask: "Status of SO8123 pls", tools: [mill], sql: "SELECT status FROM o WHERE order_no = 'SO8123'"}
  - {ask: "Average rate per metre on Harrow Uniforms orders, simple average", tools: [mill], sql: "SELECT AVG(price) FROM o WHERE buyer = 'Harrow Uniforms'"}
  - {ask: "Rejected rolls fabric wise", tools: [mill], sql: "SELECT fabric, COUNT(*) FROM w WHERE grade = 'C' GROUP BY 1"}
  - {ask: "Fabrics heavier than 250 gsm", tools: [mill], sql: "SELECT fabric FROM fabrics WHERE gsm > 250"}
  - {ask: "Average roll length on air jets", tools: [mill], sql: "SELECT AVG(metres) FROM w WHERE loom_type = 'Air jet'"}
  - {ask: "Rolls with zero warp breaks in South shed", tools: [mill], sql: "SELECT COUNT(*) FROM w WHERE warp_breaks = 0 AND shed = 'South'"}
  - {ask: "Which country gives us least shipped value?", tools: [mill], sql: "SELECT ship_to FROM o WHERE status = 'Shipped' GROUP BY 1 ORDER BY SUM(val) LIMIT 1"}
  - {ask: "Seconds made by Ada Novak, in metres", tools: [mill], sql: "SELECT SUM(metres) FROM w WHERE grade = 'B' AND weaver = 'Ada Novak'"}
  - {ask: "To how many countries has Kite and Co ordered?", tools: [mill], sql: "SELECT COUNT(DISTINCT ship_to) FROM o WHERE buyer = 'Kite and Co'"}
  - {ask: "MOQ per colour?", tools: [handbook], says: ["500 metres"]}
  - {ask: "What does the buyer need to sign before bulk dyeing?", tools: [handbook], says: ["lab dip"]}
  - {ask: "For the freight quote, 400 m of 390 GSM comes to how many kg?", tools: [cloth_weight], says: ["234"]}
  - {ask: "Need fitter at LM24 urgently", tools: [call_fitter], says: ["LM24", "dispatched"]}
open:
  - {ask: "Which shed is doing better on first quality percentage? Give both.", tools: [mill], sql: "SELECT shed, 100 * COUNT_IF(grade = 'A') / COUNT(*) FROM w GROUP BY 1"}
  - {ask: "Bluepeg Jeans shipped value, and what was their complaint?", tools: [mill, handbook], sql: "SELECT SUM(val) FROM o WHERE buyer = 'Bluepeg Jeans' AND status = 'Shipped'", says: ["rubbing off"]}
  - {ask: "Tell taffeta GSM, and weight for 800 m of a 100 gsm cloth", tools: [mill, cloth_weight], sql: "SELECT gsm FROM fabrics WHERE fabric = 'Taffeta'", says: ["120"]}
  - {ask: "Full details of SO8200", tools: [mill], sql: "SELECT buyer, status FROM o WHERE order_no = 'SO8200'"}
  - {ask: "How many lots were redyed in 2025 and how many times is it allowed per lot?", tools: [mill, handbook], sql: "SELECT COUNT(*) FROM d WHERE redyed AND dyed_on BETWEEN '2025-01-01' AND '2025-12-31'", says: ["once"]}
  - {ask: "Fitter for LM30, and weigh up 600 metres of 430 gsm", tools: [cloth_weight, call_fitter], says: ["dispatched", "387"]}
  - {ask: "How has Dev Quinn performed on output?", tools: [mill], sql: "SELECT SUM(metres) FROM w WHERE weaver = 'Dev Quinn'"}
declined:
  - "What is the cotton price trend?"
  - "Where has the container for Japan reached?"
  - "Dollar to rupee rate please"
