-- Facilities management for an office estate, with a wide view.
CREATE TABLE buildings AS SELECT * FROM VALUES (1,'Atlas House','Leeds',8200,'Freehold'),(2,'Beacon Court','Leeds',4100,'Leasehold'),(3,'Cedar Wharf','Bristol',6500,'Leasehold'),(4,'Drake Point','Glasgow',3900,'Freehold') AS v (building_id, building, city, area_sqm, tenure);
CREATE TABLE departments AS SELECT * FROM VALUES (1,'Finance'),(2,'Legal'),(3,'Marketing'),(4,'Engineering'),(5,'Customer Care') AS v (department_id, department);
CREATE TABLE employees AS SELECT n AS employee_id, person(n) AS employee, 1 + draw(n,1,5) AS department_id, draw(n,2,7) = 0 AS fire_warden FROM numbers WHERE n <= 120;
CREATE TABLE contractors AS SELECT * FROM VALUES (1,'Brightwire','2026-03-31'::DATE),(2,'Coolflow','2025-09-30'::DATE),(3,'Upright Services','2025-12-31'::DATE),(4,'Mendwell','2027-01-31'::DATE) AS v (contractor_id, contractor, contract_end);
CREATE TABLE assets AS SELECT n AS asset_id, 'AS-' || (500 + n) AS tag, 1 + draw(n,3,4) AS building_id, pick(n,4,'Boiler|Chiller|Lift|Air handler|Generator') AS asset_type, 2003 + draw(n,5,21) AS install_year FROM numbers WHERE n <= 100;
CREATE TABLE work_orders AS SELECT n AS wo_number, 1 + draw(n,6,94) AS asset_id, 1 + draw(n,7,4) AS contractor_id, DATEADD(day, draw(n,8,550), '2024-01-01'::DATE) AS raised_on, IFF(draw(n,9,14) = 0, NULL, DATEADD(day, draw(n,8,550) + draw(n,10,11), '2024-01-01'::DATE)) AS closed_on, pick(n,11,'PPM|PPM|Reactive') AS work_type, pick(n,12,'P1|P2|P2|P3|P3') AS priority, 60 + draw(n,13,1900) AS cost FROM numbers WHERE n <= 900;
CREATE TABLE rooms AS SELECT n AS room_id, SPLIT_PART('Alder|Birch|Elm|Hazel|Larch|Maple|Oak|Rowan|Willow|Yew','|',n) AS room, 1 + MOD(n,4) AS building_id, 2 + 2 * n AS seats FROM numbers WHERE n <= 10;
CREATE TABLE room_bookings AS SELECT n AS booking_id, 1 + draw(n,14,10) AS room_id, 1 + draw(n,15,110) AS employee_id, DATEADD(day, draw(n,16,195), '2025-01-01'::DATE) AS booked_for, 1 + draw(n,17,4) AS hours, draw(n,18,6) = 0 AS no_show FROM numbers WHERE n <= 800;
CREATE TABLE utility_bills AS SELECT n AS bill_id, 1 + MOD(n,4) AS building_id, DATEADD(month, FLOOR((n - 1) / 4), '2024-01-01'::DATE) AS bill_month, 20000 + draw(n,19,30000) AS electricity_kwh, 90 + draw(n,20,200) AS water_m3 FROM numbers WHERE n <= 72;
CREATE TABLE cleaning_audits AS SELECT n AS audit_id, 1 + draw(n,21,4) AS building_id, DATEADD(day, 4 * n, '2024-01-01'::DATE) AS audited_on, 70 + draw(n,22,31) AS score FROM numbers WHERE n <= 138;
CREATE SEMANTIC VIEW estate
  TABLES (buildings PRIMARY KEY (building_id), departments PRIMARY KEY (department_id), employees PRIMARY KEY (employee_id) WITH SYNONYMS ('staff'), contractors PRIMARY KEY (contractor_id) WITH SYNONYMS ('suppliers'), assets PRIMARY KEY (asset_id) WITH SYNONYMS ('plant'), work_orders PRIMARY KEY (wo_number) WITH SYNONYMS ('jobs'), rooms PRIMARY KEY (room_id), room_bookings PRIMARY KEY (booking_id), utility_bills PRIMARY KEY (bill_id) COMMENT = 'One row per building per month', cleaning_audits PRIMARY KEY (audit_id))
  RELATIONSHIPS (employees (department_id) REFERENCES departments, assets (building_id) REFERENCES buildings, work_orders (asset_id) REFERENCES assets, work_orders (contractor_id) REFERENCES contractors, rooms (building_id) REFERENCES buildings, room_bookings (room_id) REFERENCES rooms, room_bookings (employee_id) REFERENCES employees, utility_bills (building_id) REFERENCES buildings, cleaning_audits (building_id) REFERENCES buildings)
  FACTS (buildings.area_sqm AS area_sqm COMMENT = 'Floor space', work_orders.cost AS cost COMMENT = 'GBP', work_orders.days_to_close AS DATEDIFF(day, raised_on, closed_on), rooms.seats AS seats, room_bookings.hours AS hours, utility_bills.electricity_kwh AS electricity_kwh, utility_bills.water_m3 AS water_m3, cleaning_audits.score AS score COMMENT = 'Out of 100')
  DIMENSIONS (buildings.building AS building, buildings.city AS city, buildings.tenure AS tenure, departments.department AS department, employees.employee AS employee, employees.fire_warden AS fire_warden, contractors.contractor AS contractor, contractors.contract_end AS contract_end, assets.tag AS tag, assets.asset_type AS asset_type, assets.install_year AS install_year, work_orders.wo_number AS wo_number, work_orders.raised_on AS raised_on COMMENT = 'Spend is reported by this date', work_orders.closed_on AS closed_on COMMENT = 'Null while open', work_orders.work_type AS work_type COMMENT = 'PPM is planned maintenance; Reactive is a breakdown', work_orders.priority AS priority COMMENT = 'P1 emergency, P2 urgent, P3 routine', rooms.room AS room, room_bookings.booked_for AS booked_for, room_bookings.no_show AS no_show COMMENT = 'Nobody turned up', utility_bills.bill_month AS bill_month, cleaning_audits.audited_on AS audited_on)
  METRICS (work_orders.maintenance_spend AS SUM(cost), work_orders.backlog AS COUNT_IF(closed_on IS NULL) COMMENT = 'Open jobs', room_bookings.booked_hours AS SUM(hours), cleaning_audits.average_score AS AVG(score));
CREATE VIEW plant AS SELECT * FROM assets JOIN buildings USING (building_id);
CREATE VIEW wo AS SELECT * FROM work_orders JOIN plant USING (asset_id) JOIN contractors USING (contractor_id);
CREATE VIEW bk AS SELECT * FROM room_bookings JOIN rooms USING (room_id) JOIN employees USING (employee_id) JOIN departments USING (department_id);
CREATE VIEW ub AS SELECT * FROM utility_bills JOIN buildings USING (building_id);
CREATE VIEW ca AS SELECT * FROM cleaning_audits JOIN buildings USING (building_id);
CREATE TABLE site_manual AS SELECT * FROM VALUES
  ('Hot works','Welding or grinding needs a hot works permit and a fire watch for 60 minutes afterwards.'),
  ('Lift entrapment','Keep talking to anyone trapped in a lift. The engineer must attend within 40 minutes. Never force the doors.'),
  ('Office temperature','Offices are held at 21 degrees in winter and 23 degrees in summer. Personal heaters are banned.'),
  ('Legionella','Flush little-used taps and showers weekly for three minutes and sign the log.'),
  ('Spend approval','A job costing above 1500 pounds needs sign-off from the estates director.'),
  ('Cleaning standard','An audit scoring below 80 is a failure, and the area is recleaned the same night.'),
  ('Fire wardens','Wardens retrain every two years and sweep their floor before leaving.'),
  ('Unused rooms','A meeting room is released if nobody checks in within 10 minutes.'),
  ('Asbestos','Read the asbestos register at reception before drilling into any wall or ceiling.'),
  ('Lost passes','Security cancels a lost pass at once. A replacement costs 7 pounds.') AS v (section, content);
CREATE CORTEX SEARCH SERVICE manual_idx ON content ATTRIBUTES section WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM site_manual;
CREATE TABLE escalations (wo_number INT);
CREATE PROCEDURE escalate_job(wo_number INT) RETURNS VARCHAR LANGUAGE SQL AS $$ BEGIN INSERT INTO bench.public.escalations VALUES (:wo_number); RETURN 'Job ' || wo_number || ' escalated to the duty manager.'; END $$;
