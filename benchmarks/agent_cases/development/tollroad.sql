-- A toll motorway: plazas, tag accounts, sampled passages, violations and incidents.
CREATE TABLE dim_plaza AS SELECT * FROM VALUES (1, 'Cedar Gap', 'Route 9', 8), (2, 'Millbrook', 'Route 9', 6), (3, 'Harbor Bridge', 'Bay Link', 12), (4, 'Airport Spur', 'Bay Link', 4), (5, 'Stony Ridge', 'Route 9', 5) AS v (plaza_id, plaza_name, corridor, lanes);
CREATE TABLE dim_class AS SELECT * FROM VALUES (1, 'Motorcycle', 2), (2, 'Car', 2), (3, 'Bus', 3), (4, 'Truck', 5) AS v (class_id, class_name, axles);
CREATE TABLE dim_account AS SELECT 'AC' || (600 + n) AS account_no, person(n) AS holder, pick(n, 1, 'Personal|Personal|Commuter|Fleet') AS plan, draw(n, 2, 22000) / 100 - 20 AS balance, draw(n, 3, 3) > 0 AS auto_topup FROM numbers WHERE n <= 125;
CREATE TABLE fct_trip AS SELECT n AS trip_id, 'AC' || (601 + draw(n, 4, 120)) AS account_no, 1 + MOD(n, 5) AS entry_id, 1 + MOD(n + 1 + draw(n, 5, 4), 5) AS exit_id, GREATEST(1, LEAST(4, draw(n, 6, 6))) AS class_id, DATEADD(day, draw(n, 7, 561), '2024-01-01'::DATE) AS trip_date, pick(n, 8, 'AM peak|PM peak|Off-peak|Off-peak') AS time_band, 4 + draw(n, 9, 50) AS miles, (4 + draw(n, 9, 50)) * 0.11 * GREATEST(1, LEAST(4, draw(n, 6, 6))) AS toll FROM numbers WHERE n <= 1500;
CREATE TABLE fct_violation AS SELECT 'V' || (9000 + n) AS notice_no, DATEADD(day, draw(n, 10, 561), '2024-01-01'::DATE) AS issued, pick(n, 11, 'NT|NT|IF|WC') AS reason_cd, pick(n, 12, 'Ohio|Indiana|Michigan|Kentucky') AS plate_state, 25 + 5 * draw(n, 13, 14) AS fine, pick(n, 14, 'Paid|Paid|Unpaid|Disputed|Waived') AS notice_status FROM numbers WHERE n <= 450;
CREATE TABLE fct_incident AS SELECT n AS incident_id, DATEADD(day, draw(n, 15, 561), '2024-01-01'::DATE) AS incident_date, pick(n, 16, 'Breakdown|Breakdown|Collision|Debris|Animal') AS kind, 3 + draw(n, 17, 30) AS response_min, draw(n, 18, 4) = 0 AS lane_closed FROM numbers WHERE n <= 260;

CREATE SEMANTIC VIEW tolling_sv
  TABLES (entry_plaza AS dim_plaza PRIMARY KEY (plaza_id) COMMENT = 'Where the vehicle got on',
    exit_plaza AS dim_plaza PRIMARY KEY (plaza_id) COMMENT = 'Where the vehicle got off',
    dim_class PRIMARY KEY (class_id),
    dim_account PRIMARY KEY (account_no) WITH SYNONYMS ('tag holders'),
    fct_trip PRIMARY KEY (trip_id) WITH SYNONYMS ('transactions', 'traffic'),
    fct_violation PRIMARY KEY (notice_no) WITH SYNONYMS ('tickets', 'citations'),
    fct_incident PRIMARY KEY (incident_id))
  RELATIONSHIPS (fct_trip (account_no) REFERENCES dim_account, fct_trip (entry_id) REFERENCES entry_plaza, fct_trip (exit_id) REFERENCES exit_plaza, fct_trip (class_id) REFERENCES dim_class)
  FACTS (dim_account.balance AS balance COMMENT = 'Prepaid dollars, negative means overdrawn',
    fct_trip.miles AS miles, fct_trip.toll AS toll,
    fct_violation.fine AS fine,
    fct_incident.response_min AS response_min COMMENT = 'Minutes until the patrol arrived')
  DIMENSIONS (entry_plaza.entry_name AS plaza_name WITH SYNONYMS ('on-ramp', 'origin'), entry_plaza.entry_corridor AS corridor,
    exit_plaza.exit_name AS plaza_name WITH SYNONYMS ('off-ramp', 'destination'),
    dim_class.class_name AS class_name WITH SYNONYMS ('vehicle type'), dim_class.axles AS axles,
    dim_account.account_no AS account_no, dim_account.holder AS holder, dim_account.plan AS plan, dim_account.auto_topup AS auto_topup WITH SYNONYMS ('auto replenish'),
    fct_trip.trip_date AS trip_date, fct_trip.time_band AS time_band COMMENT = 'AM peak, PM peak or Off-peak',
    fct_violation.notice_no AS notice_no, fct_violation.issued AS issued, fct_violation.reason_cd AS reason_cd COMMENT = 'NT no tag, IF insufficient funds, WC wrong class', fct_violation.plate_state AS plate_state, fct_violation.notice_status AS notice_status,
    fct_incident.incident_date AS incident_date, fct_incident.kind AS kind, fct_incident.lane_closed AS lane_closed)
  METRICS (fct_trip.revenue AS SUM(toll), fct_trip.trips AS COUNT(*), fct_trip.revenue_per_mile AS SUM(toll) / SUM(miles));
CREATE VIEW t AS SELECT f.*, i.plaza_name AS got_on, o.plaza_name AS got_off, class_name, holder, plan FROM fct_trip f JOIN dim_plaza i ON i.plaza_id = entry_id JOIN dim_plaza o ON o.plaza_id = exit_id JOIN dim_class c ON c.class_id = f.class_id JOIN dim_account a ON a.account_no = f.account_no;

CREATE TABLE policies (policy_name VARCHAR, policy_text VARCHAR);
INSERT INTO policies VALUES
  ('Lost tags', 'A replacement tag costs 12 dollars. Tolls run up after the loss is reported are refunded.'),
  ('Commuter plan', 'Commuters get a third off once they make 30 trips in a month. Trucks do not qualify.'),
  ('Disputes', 'Dispute a notice within 45 days. The fine is frozen while we look at the photo.'),
  ('Exemptions', 'Ambulances, fire engines and school buses ride free. Taxis pay the car rate.'),
  ('Rental cars', 'Tolls on a rental go to the rental company unless the driver adds the plate to an account.'),
  ('Unpaid notices', 'Three unpaid notices lead to a registration hold with the state.');
CREATE CORTEX SEARCH SERVICE policies_search ON policy_text ATTRIBUTES policy_name WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM policies;

CREATE TABLE road_ops (section VARCHAR, instruction VARCHAR);
INSERT INTO road_ops VALUES
  ('Patrol target', 'A patrol should reach any incident in 15 minutes. Park upstream with the arrow board lit.'),
  ('High wind', 'Harbor Bridge closes to empty trailers when gusts reach 50 mph.'),
  ('Ice', 'Spread brine when the pavement falls to 34 degrees. Treat bridges first.'),
  ('Reader outage', 'If a tag reader fails, leave the lane open and bill from plate images.'),
  ('Animals', 'Call county wildlife for an injured deer. Walk the fence afterward to find the gap.'),
  ('Wide loads', 'Loads wider than 12 feet use the far right lane with an escort.');
CREATE CORTEX SEARCH SERVICE road_ops_search ON instruction ATTRIBUTES section WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM road_ops;
CREATE FUNCTION quote_toll(miles FLOAT, axles INT) RETURNS VARCHAR AS $$ 'Toll is $' || (miles * axles * 0.09)::NUMBER(8, 2) $$;
CREATE TABLE waivers (notice_no VARCHAR);
CREATE PROCEDURE waive_notice(notice_no VARCHAR) RETURNS VARCHAR LANGUAGE SQL AS $$
BEGIN
  INSERT INTO bench.public.waivers VALUES (:notice_no);
  RETURN 'Notice ' || notice_no || ' has been waived';
END $$;
