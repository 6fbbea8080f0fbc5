-- An island ferry operator with separate sailing and ticketing views.
CREATE TABLE VESSEL AS SELECT * FROM VALUES (1,'Guillemot',420,1998),(2,'Shearwater',650,2015),(3,'Petrel',380,2007),(4,'Fulmar',500,2021) AS v (VSL_ID, VSL_NAME, PAX_CAP, BUILT_YR);
CREATE TABLE PORT AS SELECT * FROM VALUES (1,'Ardlow'),(2,'Skerray'),(3,'Holmsay'),(4,'Inchmore') AS v (PORT_ID, PORT_NAME);
CREATE TABLE SAILING AS SELECT n AS SAIL_ID, 1 + draw(n,1,4) AS VSL_ID, 1 + MOD(n,4) AS FROM_PORT, 1 + MOD(n + 1 + draw(n,2,3),4) AS TO_PORT, DATEADD(day, draw(n,3,561), '2024-01-01'::DATE) AS SAIL_DT, IFF(x, pick(n,5,'WX|WX|TECH|CREW'), 'OK') AS STATUS_CD, IFF(x, NULL, 30 + draw(n,6,340)) AS PAX, IFF(x, NULL, draw(n,7,70)) AS CARS, IFF(x, NULL, GREATEST(draw(n,8,70) - 35, 0)) AS DELAY_MIN, IFF(x, NULL, 400 + draw(n,9,900)) AS FUEL_L FROM (SELECT n, draw(n,4,10) = 0 AS x FROM numbers WHERE n <= 1400);
CREATE TABLE TRAVELLER AS SELECT n AS TRV_ID, person(n) AS TRV_NAME, draw(n,10,3) = 0 AS ISLANDER FROM numbers WHERE n <= 140;
CREATE TABLE BOOKING AS SELECT 'B' || (7000 + n) AS BKG_REF, 1 + draw(n,11,132) AS TRV_ID, DATEADD(day, draw(n,12,561), '2024-01-01'::DATE) AS SOLD_DT, pick(n,13,'Foot|Foot|Car|Car|Motorhome|Freight') AS TKT_TYPE, pick(n,14,'Web|Web|Phone|Port office') AS CHANNEL, 9 + draw(n,15,170) AS FARE, draw(n,16,13) = 0 AS REFUNDED FROM numbers WHERE n <= 1100;
CREATE SEMANTIC VIEW MARINE_SV
  TABLES (VESSEL PRIMARY KEY (VSL_ID) WITH SYNONYMS ('ship', 'boat'), DEP AS PORT PRIMARY KEY (PORT_ID) COMMENT = 'Port of departure', ARR AS PORT PRIMARY KEY (PORT_ID) COMMENT = 'Port of arrival', SAILING PRIMARY KEY (SAIL_ID) WITH SYNONYMS ('crossing') COMMENT = 'Every timetabled sailing, run or cancelled')
  RELATIONSHIPS (SAILING (VSL_ID) REFERENCES VESSEL, SAILING (FROM_PORT) REFERENCES DEP, SAILING (TO_PORT) REFERENCES ARR)
  FACTS (SAILING.PAX AS PAX COMMENT = 'Passengers carried', SAILING.CARS AS CARS, SAILING.DELAY_MIN AS DELAY_MIN COMMENT = 'Minutes late; null if cancelled', SAILING.FUEL_L AS FUEL_L COMMENT = 'Litres burned', VESSEL.PAX_CAP AS PAX_CAP COMMENT = 'Passenger capacity')
  DIMENSIONS (VESSEL.VSL_NAME AS VSL_NAME, VESSEL.BUILT_YR AS BUILT_YR, DEP.DEPARTURE_PORT AS PORT_NAME, ARR.ARRIVAL_PORT AS PORT_NAME WITH SYNONYMS ('destination'), SAILING.SAIL_DT AS SAIL_DT, SAILING.STATUS_CD AS STATUS_CD COMMENT = 'OK = sailed, WX = cancelled for weather, TECH = cancelled for a mechanical fault, CREW = cancelled for lack of crew')
  METRICS (SAILING.TOTAL_PAX AS SUM(PAX) WITH SYNONYMS ('carryings'), SAILING.RELIABILITY AS 100 * COUNT_IF(STATUS_CD = 'OK') / COUNT(*) COMMENT = 'Percent of timetabled sailings that ran');
CREATE SEMANTIC VIEW TICKET_SV
  TABLES (TRAVELLER PRIMARY KEY (TRV_ID) WITH SYNONYMS ('customer'), BOOKING PRIMARY KEY (BKG_REF) WITH SYNONYMS ('ticket')) RELATIONSHIPS (BOOKING (TRV_ID) REFERENCES TRAVELLER)
  FACTS (BOOKING.FARE AS FARE)
  DIMENSIONS (TRAVELLER.TRV_NAME AS TRV_NAME, TRAVELLER.ISLANDER AS ISLANDER COMMENT = 'Island resident', BOOKING.BKG_REF AS BKG_REF, BOOKING.SOLD_DT AS SOLD_DT, BOOKING.TKT_TYPE AS TKT_TYPE, BOOKING.CHANNEL AS CHANNEL, BOOKING.REFUNDED AS REFUNDED)
  METRICS (BOOKING.SALES AS SUM(FARE) WITH SYNONYMS ('revenue', 'farebox') COMMENT = 'Gross fares, refunded bookings included');
CREATE VIEW SL AS SELECT s.*, VSL_NAME, d.PORT_NAME AS FRM, a.PORT_NAME AS DEST FROM SAILING s JOIN VESSEL v ON v.VSL_ID = s.VSL_ID JOIN PORT d ON d.PORT_ID = FROM_PORT JOIN PORT a ON a.PORT_ID = TO_PORT;
CREATE VIEW BK AS SELECT * FROM BOOKING JOIN TRAVELLER USING (TRV_ID);
CREATE TABLE CARRIAGE AS SELECT * FROM VALUES
  ('Check-in','Vehicles check in 30 minutes before departure and foot passengers ten minutes before.'),
  ('Dogs','Dogs travel free on a lead, on the open deck or in the aft lounge.'),
  ('Wind limits','Masters do not berth at Skerray when gusts exceed 42 knots.'),
  ('Delay compensation','A delay of more than 30 minutes earns a quarter of the fare back.'),
  ('Island residents','Residents receive 35 percent off on showing a council tax bill.'),
  ('Gas cylinders','A motorhome may carry two cylinders, turned off at the valve.'),
  ('Livestock','Livestock trailers need 48 hours of notice and must be sealed against leaks.'),
  ('Refunds','Tickets are refunded in full until noon on the day before travel.'),
  ('Young travellers','Children under 14 may not sail without an adult.'),
  ('Stranded passengers','If the last boat is cancelled for a mechanical fault we pay up to 85 pounds for a room.') AS v (CLAUSE, TXT);
CREATE CORTEX SEARCH SERVICE CARRIAGE_CSS ON TXT ATTRIBUTES CLAUSE WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM CARRIAGE;
CREATE FUNCTION FREIGHT_QUOTE(metres FLOAT) RETURNS VARCHAR AS $$ (20 + metres * 11.5)::NUMBER(8, 2) || ' pounds one way' $$;
