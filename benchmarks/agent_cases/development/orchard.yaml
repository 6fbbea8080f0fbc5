agent:
  instructions:
    system: "Orchard helper."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: records, description: "Harvest and spray records."}
    - tool_spec: {type: cortex_search, name: notebook, description: "The grower's notebook."}
    - tool_spec: {type: generic, name: start_irrigation, description: "Turns on the water for a block.", input_schema: {type: object, properties: {block: {type: string}, hours: {type: integer}}, required: [block, hours]}}
  tool_resources:
    records: {semantic_view: bench.public.ranch}
    notebook: {search_service: bench.public.notebook_search, title_column: PAGE}
    start_irrigation: {type: procedure, identifier: bench.public.start_irrigation}
plain:
  - {ask: "How many acres do we have in pears?", tools: [records], sql: "SELECT SUM(acres) FROM blocks WHERE fruit = 'Pear'"}
  - {ask: "cull percent on Honeycrisp", tools: [records], sql: "SELECT 100 * SUM(cull_bins) / SUM(bins) FROM h WHERE variety = 'Honeycrisp'"}
  - {ask: "when was Creek last sprayed", tools: [records], sql: "SELECT MAX(spray_date) FROM s WHERE block_name = 'Creek'"}
  - {ask: "which blocks aren't organic", tools: [records], sql: "SELECT block_name FROM blocks WHERE NOT organic"}
  - {ask: "times we've sprayed for codling moth this year", tools: [records], sql: "SELECT COUNT(*) FROM s WHERE target = 'Codling moth' AND spray_date BETWEEN '2025-01-01' AND '2025-12-31'"}
  - {ask: "bins per ticket on average", tools: [records], sql: "SELECT AVG(bins) FROM h"}
  - {ask: "tickets under 12 brix", tools: [records], sql: "SELECT COUNT(*) FROM h WHERE brix < 12"}
  - {ask: "cull bins out of each block in 2024", tools: [records], sql: "SELECT block_name, SUM(cull_bins) FROM h WHERE pick_date BETWEEN '2024-01-01' AND '2024-12-31' GROUP BY 1"}
  - {ask: "Who has picked more than 350 bins all told?", tools: [records], sql: "SELECT picker FROM h GROUP BY 1 HAVING SUM(bins) > 350"}
  - {ask: "acres planted since 2005, counting 2005", tools: [records], sql: "SELECT SUM(acres) FROM blocks WHERE year_planted >= 2005"}
  - {ask: "Which block cost the least to spray in 2024?", tools: [records], sql: "SELECT block_name FROM s WHERE spray_date BETWEEN '2024-01-01' AND '2024-12-31' GROUP BY 1 ORDER BY SUM(cost) ASC LIMIT 1"}
  - {ask: "How far below a blight strike do I cut?", tools: [notebook], says: ["12 inches"]}
  - {ask: "Sulfur went on this morning. When can the crew go back in?", tools: [notebook], says: ["24 hours"]}
  - {ask: "What trap count means we treat?", tools: [notebook], says: ["five moths"]}
  - {ask: "Cedar looks dry, give it a 12 hour set", tools: [start_irrigation], says: ["12 hours"]}
open:
  - {ask: "How many fire blight sprays this year, and what do we do with the prunings?", tools: [records, notebook], sql: "SELECT COUNT(*) FROM s WHERE target = 'Fire blight' AND spray_date BETWEEN '2025-01-01' AND '2025-12-31'", says: ["Burn|burn"]}
  - {ask: "Does organic fruit cull out worse than conventional?", tools: [records], sql: "SELECT 100 * SUM(cull_bins) / SUM(bins) FROM h GROUP BY organic"}
  - {ask: "What was wrong with Barn last fall and how many bins did it give in 2024?", tools: [records, notebook], sql: "SELECT SUM(bins) FROM h WHERE block_name = 'Barn' AND pick_date BETWEEN '2024-01-01' AND '2024-12-31'", says: ["bitter pit"]}
  - {ask: "Whose picking is roughest, going by cull rate?", tools: [records], sql: "SELECT picker FROM h GROUP BY 1 ORDER BY SUM(cull_bins) / SUM(bins) DESC LIMIT 1"}
  - {ask: "Tell me about Schoolhouse. Variety, size, when planted.", tools: [records], sql: "SELECT variety, acres, year_planted FROM blocks WHERE block_id = 8"}
  - {ask: "date of the latest copper spray and its re-entry time", tools: [records, notebook], sql: "SELECT MAX(spray_date) FROM s WHERE product = 'Copper'", says: ["48 hours"]}
  - {ask: "What's codling moth cost us overall, and what day do traps get checked?", tools: [records, notebook], sql: "SELECT SUM(cost) FROM s WHERE target = 'Codling moth'", says: ["Monday"]}
declined:
  - "forecast for tonight"
  - "What's the soil moisture in Creek?"
  - "File the visa paperwork for the pickers"
