-- A limestone quarry with one view for the weighbridge and one for the pit.
CREATE TABLE MATERIALS AS SELECT n AS MAT_ID, SPLIT_PART('Type 1|20mm Clean|10mm Clean|Dust|Gabion|Ag Lime|Armour Stone', '|', n) AS MATERIAL, SPLIT_PART('14|21|23|9|28|17|45', '|', n)::INT AS LIST_PRICE, 300 + draw(n, 1, 9000) AS STOCKPILE_T FROM numbers WHERE n <= 7;
CREATE TABLE TICKETS AS SELECT n AS TICKET_ID, 'WB' || (7000 + n) AS TICKET_NO, MAT_ID, DATEADD(day, draw(n, 3, 562), '2024-01-01'::DATE) AS WEIGHED_ON, pick(n, 4, 'County Highways|County Highways|Tarn Concrete|Moss Civils|Ridley Homes|Fell Farms|Beck Drainage') AS CUSTOMER, pick(n, 5, 'DEL|DEL|COL') AS HAUL, (80 + draw(n, 6, 215)) / 10 AS NET_T, ROUND(NET_T * (LIST_PRICE + IFF(HAUL = 'DEL', 5, 0)), 2) AS CHARGE, draw(n, 7, 30) = 0 AS OVERWEIGHT FROM numbers JOIN MATERIALS ON MAT_ID = 1 + draw(n, 2, 6);
CREATE TABLE BLASTS AS SELECT n AS BLAST_ID, DATEADD(day, 5 * n, '2024-02-20'::DATE) AS FIRED_ON, pick(n, 8, 'North Face|East Face|Deep Sink') AS FACE, person(draw(n, 9, 3) + 30) AS SHOTFIRER, 100 + draw(n, 10, 160) AS EXPLOSIVE_KG, 400 + draw(n, 11, 800) AS ROCK_T, (10 + draw(n, 12, 62)) / 10 AS PPV, draw(n, 13, 12) = 0 AS MISFIRE FROM numbers WHERE n <= 100;
CREATE TABLE STOPPAGES AS SELECT n AS STOP_ID, DATEADD(day, draw(n, 14, 561), '2024-01-01'::DATE) AS STOPPED_ON, pick(n, 15, 'Jaw crusher|Cone crusher|Screen|Conveyor|Excavator') AS MACHINE, pick(n, 16, 'Blockage|Blockage|Wear parts|Electrical|Hydraulics') AS FAULT, 10 + draw(n, 17, 400) AS MINS_LOST FROM numbers WHERE n <= 260;
CREATE SEMANTIC VIEW WEIGHBRIDGE TABLES (MATERIALS PRIMARY KEY (MAT_ID) WITH SYNONYMS ('products'), TICKETS PRIMARY KEY (TICKET_ID) WITH SYNONYMS ('loads')) RELATIONSHIPS (TICKETS (MAT_ID) REFERENCES MATERIALS)
  FACTS (MATERIALS.LIST_PRICE AS LIST_PRICE COMMENT = 'Pounds per tonne', MATERIALS.STOCKPILE_T AS STOCKPILE_T COMMENT = 'Tonnes in stock', TICKETS.NET_T AS NET_T COMMENT = 'Tonnes on the load', TICKETS.CHARGE AS CHARGE)
  DIMENSIONS (MATERIALS.MATERIAL AS MATERIAL, TICKETS.TICKET_NO AS TICKET_NO, TICKETS.WEIGHED_ON AS WEIGHED_ON, TICKETS.CUSTOMER AS CUSTOMER, TICKETS.HAUL AS HAUL COMMENT = 'DEL delivered by us, COL collected', TICKETS.OVERWEIGHT AS OVERWEIGHT)
  METRICS (TICKETS.TONNAGE AS SUM(NET_T), TICKETS.SALES AS SUM(CHARGE), TICKETS.ASP AS SUM(CHARGE) / SUM(NET_T) COMMENT = 'Average selling price per tonne');
CREATE SEMANTIC VIEW PIT TABLES (BLASTS PRIMARY KEY (BLAST_ID) WITH SYNONYMS ('shots'), STOPPAGES PRIMARY KEY (STOP_ID) WITH SYNONYMS ('breakdowns'))
  FACTS (BLASTS.EXPLOSIVE_KG AS EXPLOSIVE_KG, BLASTS.ROCK_T AS ROCK_T COMMENT = 'Tonnes brought down', BLASTS.PPV AS PPV COMMENT = 'Ground vibration at the village, mm/s', STOPPAGES.MINS_LOST AS MINS_LOST WITH SYNONYMS ('downtime'))
  DIMENSIONS (BLASTS.FIRED_ON AS FIRED_ON, BLASTS.FACE AS FACE, BLASTS.SHOTFIRER AS SHOTFIRER, BLASTS.MISFIRE AS MISFIRE, STOPPAGES.STOPPED_ON AS STOPPED_ON, STOPPAGES.MACHINE AS MACHINE, STOPPAGES.FAULT AS FAULT)
  METRICS (BLASTS.BLAST_RATIO AS SUM(ROCK_T) / SUM(EXPLOSIVE_KG) COMMENT = 'Tonnes per kg');
CREATE VIEW WB AS SELECT * FROM TICKETS JOIN MATERIALS USING (MAT_ID);
CREATE TABLE SITE_RULES (RULE_NAME VARCHAR, RULE_TEXT VARCHAR);
INSERT INTO SITE_RULES VALUES
  ('Vibration', 'The planning limit is 6 mm/s at the nearest house. Tell the council of any breach.'),
  ('Blast times', 'Fire only between 10 am and 3 pm on weekdays. Sound the siren three times.'),
  ('Misfires', 'Nobody approaches for 30 minutes. Sentries stay at their posts.'),
  ('Overloads', 'An overweight lorry must tip off and weigh again. No ticket is issued until it is legal.'),
  ('Leaving site', 'Every load is sheeted. All lorries use the wheel wash and turn left at the gate.'),
  ('Edge protection', 'Bunds must be 1.5 metres high. Inspect them each shift.'),
  ('Crusher blockages', 'Isolate first and use the hydraulic pecker. Never stand on the feed.'),
  ('Peregrines', 'Peregrines nest above the old west face. Keep 200 metres away from March to July.'),
  ('Dust', 'Run the bowser hourly in dry weather. Keep cab doors shut.'),
  ('Liaison meeting', 'Villagers complained of reversing alarms before dawn. We promised white noise alarms.');
CREATE CORTEX SEARCH SERVICE RULES_SEARCH ON RULE_TEXT ATTRIBUTES RULE_NAME WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM SITE_RULES;
CREATE FUNCTION tonnes_needed(area_m2 FLOAT, depth_mm FLOAT) RETURNS OBJECT AS $$ OBJECT_CONSTRUCT('tonnes', ROUND(area_m2 * depth_mm / 1000 * 2.2, 1)) $$;
