agent:
  instructions:
    system: "You are a colleague at a six-person physiotherapy clinic."
    response: "Plain words, no diagnosis."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: caseload, description: "Referrals, outcomes, attendance and billings."}
    - tool_spec: {type: cortex_search, name: protocols, description: "Rehab protocols, precautions and clinic policies."}
    - tool_spec: {type: generic, name: limb_symmetry, description: "Limb symmetry index from a hop or strength test.", input_schema: {type: object, properties: {injured: {type: number, description: "Score on the injured side"}, healthy: {type: number, description: "Score on the other side"}}, required: [injured, healthy]}}
  tool_resources:
    caseload: {semantic_view: bench.public.clinic}
    protocols: {search_service: bench.public.protocol_search, title_column: PROTOCOL}
    limb_symmetry: {type: function, identifier: bench.public.limb_symmetry}
plain:
  - {ask: "DNA rate for each physio", tools: [caseload], sql: "SELECT clinician, 100 * COUNT_IF(attendance = 'DNA') / COUNT(*) FROM s GROUP BY 1"}
  - {ask: "Who's treating Hugo Usman?", tools: [caseload], sql: "SELECT clinician FROM e WHERE patient = 'Hugo Usman'"}
  - {ask: "Where do most of our referrals come from?", tools: [caseload], sql: "SELECT referral_source FROM e GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1"}
  - {ask: "Which active patients still rate their pain 4 or worse?", tools: [caseload], sql: "SELECT patient FROM e WHERE state = 'Active' AND pain_latest >= 4"}
  - {ask: "How many different people have attended for needling?", tools: [caseload], sql: "SELECT COUNT(DISTINCT episode_id) FROM s WHERE treatment = 'Dry needling' AND attendance = 'ATT'"}
  - {ask: "Average charge for an attended telehealth consult", tools: [caseload], sql: "SELECT AVG(fee) FROM s WHERE treatment = 'Telehealth' AND attendance = 'ATT'"}
  - {ask: "Minutes of diary time lost to DNAs", tools: [caseload], sql: "SELECT SUM(minutes) FROM s WHERE attendance = 'DNA'"}
  - {ask: "Which area of the body comes in the sorest at intake, on average?", tools: [caseload], sql: "SELECT body_region FROM e GROUP BY 1 ORDER BY AVG(pain_initial) DESC LIMIT 1"}
  - {ask: "How much have sports club referrals been worth to us?", tools: [caseload], sql: "SELECT SUM(fee) FROM s WHERE referral_source = 'Sports club'"}
  - {ask: "How many of Rohan's cases weren't privately funded?", tools: [caseload], sql: "SELECT COUNT(*) FROM e WHERE clinician = 'Rohan' AND payer <> 'Private'"}
  - {ask: "Who's discharged the most patients?", tools: [caseload], sql: "SELECT clinician FROM e WHERE state = 'Discharged' GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1"}
  - {ask: "Cuff repair: how long in the sling?", tools: [protocols], says: ["six weeks"]}
  - {ask: "New hip is asking when he can drive", tools: [protocols], says: ["five weeks"]}
  - {ask: "Single hop 132 on the bad leg, 150 on the good. LSI?", tools: [limb_symmetry], says: ["88"]}
  - {ask: "symmetry for injured 19, healthy 25", tools: [limb_symmetry], says: ["76"]}
open:
  - {ask: "She hopped 119 on the ACL side versus 140. Is that enough to go back to netball?", tools: [limb_symmetry, protocols], says: ["85", "90 percent"]}
  - {ask: "Bloke with back pain just mentioned he can't control his bladder. Thoughts?", tools: [protocols], says: ["emergency"]}
  - {ask: "What's hydro earned us, and who can't go in the pool?", tools: [caseload, protocols], sql: "SELECT SUM(fee) FROM s WHERE treatment = 'Hydrotherapy'", says: ["Open wounds|open wounds"]}
  - {ask: "How many ankles have we had, and how long should they keep up balance work?", tools: [caseload, protocols], sql: "SELECT COUNT(*) FROM e WHERE body_region = 'Ankle'", says: ["eight weeks"]}
  - {ask: "Work out LSI for 63 over 90, and check who Dev Quinn's physio is.", tools: [caseload, limb_symmetry], sql: "SELECT clinician FROM e WHERE episode_id = 3", says: ["70"]}
  - {ask: "Callum's DNA count, and at what point do we discharge for not showing?", tools: [caseload, protocols], sql: "SELECT COUNT(*) FROM s WHERE clinician = 'Callum' AND attendance = 'DNA'", says: ["Two missed|two missed"]}
  - {ask: "Auditing needling: how many sessions were attended, and what consent is needed?", tools: [caseload, protocols], sql: "SELECT COUNT(*) FROM s WHERE treatment = 'Dry needling' AND attendance = 'ATT'", says: ["written consent"]}
declined:
  - "Can you squeeze Keiko in at 4?"
  - "What's Femi Sato's date of birth?"
  - "Who won the rugby?"
