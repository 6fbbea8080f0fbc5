-- A bus garage's fleet, routes, duties, fuel, defects and complaints in ten tables.
CREATE TABLE bus_types AS SELECT * FROM VALUES (1, 'Double decker', 'Diesel', 78), (2, 'Single decker', 'Diesel', 41), (3, 'Midibus', 'Hybrid', 29) AS v (type_id, type_name, fuel, seats);
CREATE TABLE garages AS SELECT * FROM VALUES (1, 'Canal Road'), (2, 'Thornby') AS v (garage_id, garage);
CREATE TABLE buses AS SELECT 'BX' || (200 + n) AS fleet_no, 1 + draw(n, 1, 3) AS type_id, 1 + draw(n, 2, 2) AS garage_id, 2009 + draw(n, 3, 16) AS year_new, DATEADD(day, draw(n, 4, 340), '2025-07-16'::DATE) AS mot_due, draw(n, 5, 8) = 0 AS is_vor FROM numbers WHERE n <= 45;
CREATE TABLE routes AS SELECT * FROM VALUES (1, 'Airport Flyer', FALSE), (2, 'Town Circular', FALSE), (3, 'Hospital Link', TRUE), (4, 'Coast Line', FALSE), (5, 'Village Hopper', TRUE) AS v (route_id, route_name, is_subsidised);
CREATE TABLE drivers AS SELECT n AS driver_id, person(n) AS driver_name, pick(n, 6, 'Full time|Full time|Part time|Agency') AS contract FROM numbers WHERE n <= 50;
CREATE TABLE duties AS SELECT n AS duty_id, 'BX' || (201 + draw(n, 7, 43)) AS fleet_no, 1 + draw(n, 8, 5) AS route_id, 1 + draw(n, 9, 47) AS driver_id, DATEADD(day, draw(n, 10, 561), '2024-01-01'::DATE) AS duty_date, pick(n, 11, 'Early|Middle|Late') AS turn, 60 + draw(n, 12, 110) AS miles_run, IFF(draw(n, 13, 7) = 0, 2 + draw(n, 14, 30), 0) AS miles_lost, 40 + draw(n, 15, 420) AS passengers, 12 AS trips, 7 + draw(n, 16, 6) AS trips_on_time FROM numbers WHERE n <= 1500;
CREATE TABLE fuelling AS SELECT n AS fill_id, 'BX' || (201 + draw(n, 17, 43)) AS fleet_no, DATEADD(day, draw(n, 18, 561), '2024-01-01'::DATE) AS fill_date, 60 + draw(n, 19, 170) AS litres FROM numbers WHERE n <= 900;
CREATE TABLE defect_types AS SELECT * FROM VALUES (1, 'Brakes', TRUE), (2, 'Doors', TRUE), (3, 'Heating', FALSE), (4, 'Ramp', FALSE), (5, 'Ticket machine', FALSE) AS v (defect_type_id, defect, safety_critical);
CREATE TABLE defects AS SELECT n AS defect_id, 'BX' || (201 + draw(n, 20, 43)) AS fleet_no, 1 + draw(n, 21, 5) AS defect_type_id, DATEADD(day, draw(n, 22, 561), '2024-01-01'::DATE) AS raised_on, draw(n, 23, 14) > 0 AS rectified, 30 + draw(n, 24, 1400) AS repair_cost FROM numbers WHERE n <= 380;
CREATE TABLE complaints AS SELECT n AS complaint_id, 1 + draw(n, 25, 5) AS route_id, DATEADD(day, draw(n, 26, 561), '2024-01-01'::DATE) AS received_on, pick(n, 27, 'Late running|Late running|Did not stop|Rudeness|Dirty bus') AS nature FROM numbers WHERE n <= 210;

CREATE SEMANTIC VIEW depot
  TABLES (bus_types PRIMARY KEY (type_id),
    garages PRIMARY KEY (garage_id) WITH SYNONYMS ('depots'),
    buses PRIMARY KEY (fleet_no) WITH SYNONYMS ('vehicles', 'fleet'),
    routes PRIMARY KEY (route_id) WITH SYNONYMS ('services'),
    drivers PRIMARY KEY (driver_id),
    duties PRIMARY KEY (duty_id) WITH SYNONYMS ('shifts'),
    fuelling PRIMARY KEY (fill_id),
    defect_types PRIMARY KEY (defect_type_id),
    defects PRIMARY KEY (defect_id),
    complaints PRIMARY KEY (complaint_id))
  RELATIONSHIPS (buses (type_id) REFERENCES bus_types, buses (garage_id) REFERENCES garages,
    duties (fleet_no) REFERENCES buses, duties (route_id) REFERENCES routes, duties (driver_id) REFERENCES drivers,
    fuelling (fleet_no) REFERENCES buses,
    defects (fleet_no) REFERENCES buses, defects (defect_type_id) REFERENCES defect_types,
    complaints (route_id) REFERENCES routes)
  FACTS (bus_types.seats AS seats,
    duties.miles_run AS miles_run, duties.miles_lost AS miles_lost COMMENT = 'Scheduled miles not operated', duties.passengers AS passengers WITH SYNONYMS ('patronage', 'ridership'), duties.trips AS trips, duties.trips_on_time AS trips_on_time,
    fuelling.litres AS litres,
    defects.repair_cost AS repair_cost)
  DIMENSIONS (bus_types.type_name AS type_name, bus_types.fuel AS fuel,
    garages.garage AS garage,
    buses.fleet_no AS fleet_no, buses.year_new AS year_new, buses.mot_due AS mot_due COMMENT = 'Next annual test', buses.is_vor AS is_vor COMMENT = 'Vehicle off road now',
    routes.route_name AS route_name, routes.is_subsidised AS is_subsidised WITH SYNONYMS ('tendered'),
    drivers.driver_name AS driver_name, drivers.contract AS contract,
    duties.duty_date AS duty_date, duties.turn AS turn,
    fuelling.fill_date AS fill_date,
    defect_types.defect AS defect, defect_types.safety_critical AS safety_critical,
    defects.raised_on AS raised_on, defects.rectified AS rectified,
    complaints.received_on AS received_on, complaints.nature AS nature)
  METRICS (duties.punctuality AS 100 * SUM(trips_on_time) / SUM(trips));
CREATE VIEW b AS SELECT * FROM buses JOIN bus_types USING (type_id) JOIN garages USING (garage_id);
CREATE VIEW d AS SELECT * FROM duties JOIN b USING (fleet_no) JOIN routes USING (route_id) JOIN drivers USING (driver_id);
CREATE VIEW df AS SELECT * FROM defects JOIN b USING (fleet_no) JOIN defect_types USING (defect_type_id);
CREATE VIEW c AS SELECT * FROM complaints JOIN routes USING (route_id);

CREATE TABLE notices (notice VARCHAR, wording VARCHAR);
INSERT INTO notices VALUES
  ('Walk-round check', 'Ten minutes are allowed for the first-use check. Sign the defect card even when nothing is wrong.'),
  ('Breaks', 'Take a break of 30 minutes before five and a half hours at the wheel.'),
  ('Low bridge', 'Double deckers must never use Tanyard Lane. Divert by the ring road.'),
  ('Wheelchairs', 'A wheelchair user has priority over buggies. If the ramp fails, control sends a taxi.'),
  ('Lost property', 'Hand items in at the end of the duty. They are held for one month.'),
  ('Collisions', 'Stop, check the passengers and radio code red. Do not admit fault.'),
  ('Yard rules', 'The yard limit is 5 mph. Reverse only with a banksman.'),
  ('Broken ticket machine', 'Issue emergency tickets from the paper pad and carry on in service.'),
  ('Running early', 'Never leave a timing point more than one minute early.'),
  ('Sickness', 'Ring the allocator at least two hours before sign-on.');
CREATE CORTEX SEARCH SERVICE notices_search ON wording ATTRIBUTES notice WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM notices;
CREATE FUNCTION fuel_cost(litres FLOAT) RETURNS VARCHAR AS $$ 'That is ' || (litres * 1.2)::NUMBER(10, 2) || ' pounds of diesel' $$;
CREATE TABLE workshop_bookings (fleet_no VARCHAR);
CREATE PROCEDURE book_workshop(fleet_no VARCHAR) RETURNS VARCHAR LANGUAGE SQL AS $$
BEGIN
  INSERT INTO bench.public.workshop_bookings VALUES (:fleet_no);
  RETURN fleet_no || ' booked into the workshop';
END $$;
