agent:
  instructions:
    system: "You're the stats desk for casters and league admins."
    response: "Punchy enough to read on air."
  tools:
    - tool_spec: {type: cortex_analyst_text_to_sql, name: league_stats, description: "Results, player stats, viewership, sponsors and fines for the season."}
    - tool_spec: {type: cortex_search, name: league_rules, description: "The competitive rulebook."}
    - tool_spec: {type: generic, name: circuit_points, description: "Circuit points earned for a finishing place.", input_schema: {type: object, properties: {placing: {type: integer, description: "1 for first place"}, lan: {type: boolean, description: "True for a LAN event, false for online"}}, required: [placing, lan]}}
  tool_resources:
    league_stats: {semantic_view: bench.public.league}
    league_rules: {search_service: bench.public.rules_search, title_column: RULE_TITLE}
    circuit_points: {type: function, identifier: bench.public.circuit_points}
plain:
  - {ask: "top fragger of the season?", tools: [league_stats], sql: "SELECT handle FROM s GROUP BY 1 QUALIFY RANK() OVER (ORDER BY SUM(kills) DESC) = 1"}
  - {ask: "Wins per team at Spring Masters", tools: [league_stats], sql: "SELECT won, COUNT(*) FROM m WHERE event_id = 2 GROUP BY 1"}
  - {ask: "Red Pandas roster", tools: [league_stats], sql: "SELECT handle FROM p WHERE team_id = 5"}
  - {ask: "Who hasn't played a single game?", tools: [league_stats], sql: "SELECT handle FROM p WHERE player_id NOT IN (SELECT player_id FROM player_stats)"}
  - {ask: "Average age of the Pacific players", tools: [league_stats], sql: "SELECT AVG(age) FROM p WHERE region_id = 3"}
  - {ask: "How many Ls did Storm Riders take in May?", tools: [league_stats], sql: "SELECT COUNT(*) FROM m WHERE loser_id = 4 AND DATE_TRUNC(month, played_on) = '2025-05-01'"}
  - {ask: "Sponsorship money by region", tools: [league_stats], sql: "SELECT region, SUM(deal_value) FROM sponsors JOIN teams USING (team_id) JOIN regions USING (region_id) GROUP BY 1"}
  - {ask: "When did Neon Vipers last win?", tools: [league_stats], sql: "SELECT MAX(played_on) FROM m WHERE winner_id = 3"}
  - {ask: "who does Novabyte play for", tools: [league_stats], sql: "SELECT team FROM p WHERE handle = 'Novabyte'"}
  - {ask: "Which events were online?", tools: [league_stats], sql: "SELECT event_name FROM events WHERE NOT is_lan"}
  - {ask: "Who sponsors the Night Owls?", tools: [league_stats], sql: "SELECT sponsor FROM sponsors WHERE team_id = 1"}
  - {ask: "How long is a tac pause?", tools: [league_rules], says: ["45 seconds"]}
  - {ask: "Can a team sign a betting sponsor?", tools: [league_rules], says: ["not allowed"]}
  - {ask: "Team still isn't in the lobby. When's it a forfeit?", tools: [league_rules], says: ["20 minutes"]}
  - {ask: "Points for 2nd at a LAN?", tools: [circuit_points], says: ["350"]}
open:
  - {ask: "Who has enough fines to face a conduct hearing under the rules?", tools: [league_rules, league_stats], sql: "SELECT handle FROM f GROUP BY 1 HAVING COUNT(*) >= 4"}
  - {ask: "Do LAN streams peak higher on average than online ones?", tools: [league_stats], sql: "SELECT AVG(peak_viewers) FROM b GROUP BY is_lan"}
  - {ask: "Which players are under 18, and what do they need to compete?", tools: [league_stats, league_rules], sql: "SELECT handle FROM p WHERE age < 18", says: ["guardian"]}
  - {ask: "Need a lower third for Blitzfox: team, role, total kills", tools: [league_stats], sql: "SELECT team, game_role, SUM(kills) FROM s WHERE handle = 'Blitzfox' GROUP BY 1, 2"}
  - {ask: "Tidal Force's win count at Winter Clash, and the points for finishing 2nd online", tools: [circuit_points, league_stats], sql: "SELECT COUNT(*) FROM m WHERE winner_id = 6 AND event_id = 1", says: ["175"]}
  - {ask: "Night Owls' record this season, wins and losses", tools: [league_stats], sql: "SELECT COUNT_IF(winner_id = 1), COUNT_IF(loser_id = 1) FROM m"}
  - {ask: "Which map drags on the longest?", tools: [league_stats], sql: "SELECT map_name FROM m GROUP BY 1 QUALIFY RANK() OVER (ORDER BY AVG(minutes) DESC) = 1"}
declined:
  - "What's Hexfox's salary?"
  - "Ban that guy in chat"
  - "Headshot percentage for Frostwing"
