-- A self-storage operator: units, leases and monthly occupancy snapshots at four facilities.
CREATE TABLE facility AS SELECT n AS facility_id, SPLIT_PART('Airport Road|Midtown|Northgate|Riverbend', '|', n) AS facility_name, person(n + 60) AS manager FROM numbers WHERE n <= 4;
CREATE TABLE unit AS SELECT n AS unit_id, 'U' || (100 + n) AS unit_no, 1 + draw(n, 1, 4) AS facility_id, pick(n, 2, '5x5|5x10|10x10|10x10|10x20') AS unit_size, pick(n, 2, '25|50|100|100|200')::INT AS sqft, draw(n, 3, 3) = 0 AS climate, 35 + sqft + IFF(climate, 25, 0) AS street_rate, IFF(n <= 135, 'Rented', pick(n, 4, 'Vacant|Vacant|Vacant|Repair')) AS unit_status FROM numbers WHERE n <= 170;
CREATE TABLE lease AS SELECT n AS lease_id, unit_id, IFF(n <= 135, person(n), SPLIT_PART('Liam|Maya|Nico|Opal|Pia|Ravi|Sven', '|', 1 + MOD(n, 7)) || ' ' || SPLIT_PART('Abbot|Baird|Cruz|Doyle|Egan|Ford|Gill|Hart|Ito|Joshi|Kerr', '|', 1 + MOD(n, 11))) AS tenant, n <= 135 AS is_current, DATEADD(day, draw(n, 5, IFF(is_current, 560, 250)), '2024-01-01'::DATE) AS move_in, IFF(is_current, NULL, DATEADD(day, 30 + draw(n, 6, 280), move_in)) AS move_out, street_rate - 15 + draw(n, 7, 40) AS monthly_rent, IFF(is_current AND draw(n, 8, 6) = 0, 5 + draw(n, 9, 95), 0) AS days_late, ROUND(monthly_rent * CEIL(days_late / 30)) AS balance_due, draw(n, 10, 3) > 0 AS insured, pick(n, 11, 'Web|Web|Phone|Drive-by|Referral') AS lead_source FROM numbers JOIN unit ON unit_id = IFF(n <= 135, n, n - 42) WHERE n <= 208;
CREATE TABLE occupancy AS SELECT facility_id, LAST_DAY(DATEADD(month, n - 1, '2024-01-01'::DATE)) AS month_end, 3500 + 200 * facility_id AS rentable_sqft, 2300 + 45 * n + draw(n * 4 + facility_id, 12, 500) AS occupied_sqft FROM facility, numbers WHERE n <= 18;
CREATE SEMANTIC VIEW storage TABLES (facility PRIMARY KEY (facility_id) WITH SYNONYMS ('stores', 'properties'), unit PRIMARY KEY (unit_id) WITH SYNONYMS ('lockers', 'spaces'), lease PRIMARY KEY (lease_id) WITH SYNONYMS ('rentals', 'tenants') COMMENT = 'Current and ended leases', occupancy PRIMARY KEY (facility_id, month_end) COMMENT = 'Month-end snapshot')
  RELATIONSHIPS (unit (facility_id) REFERENCES facility, lease (unit_id) REFERENCES unit, occupancy (facility_id) REFERENCES facility)
  FACTS (unit.sqft AS sqft, unit.street_rate AS street_rate COMMENT = 'Monthly asking price', lease.monthly_rent AS monthly_rent, lease.days_late AS days_late COMMENT = 'Above zero means delinquent', lease.balance_due AS balance_due, occupancy.rentable_sqft AS rentable_sqft, occupancy.occupied_sqft AS occupied_sqft)
  DIMENSIONS (facility.facility_name AS facility_name, facility.manager AS manager, unit.unit_no AS unit_no, unit.unit_size AS unit_size COMMENT = '5x5, 5x10, 10x10, 10x20', unit.climate AS climate COMMENT = 'Climate controlled', unit.unit_status AS unit_status COMMENT = 'Rented, Vacant or Repair', lease.tenant AS tenant, lease.is_current AS is_current, lease.move_in AS move_in, lease.move_out AS move_out, lease.insured AS insured COMMENT = 'Has our protection plan', lease.lead_source AS lead_source, occupancy.month_end AS month_end)
  METRICS (lease.rent_roll AS SUM(IFF(is_current, monthly_rent, 0)), lease.receivables AS SUM(balance_due), occupancy.sqft_occupancy AS 100 * SUM(occupied_sqft) / SUM(rentable_sqft));
CREATE VIEW u AS SELECT * FROM unit JOIN facility USING (facility_id);
CREATE VIEW l AS SELECT * FROM lease JOIN u USING (unit_id);
CREATE TABLE ops_manual (chapter VARCHAR, instructions VARCHAR);
INSERT INTO ops_manual VALUES
  ('Late fees', 'A $20 fee applies on the sixth day. The unit is overlocked on the fifteenth.'),
  ('Liens', 'Send the lien notice by certified mail at 45 days. Auction no earlier than day 90.'),
  ('Gate hours', 'Gates open from 6 am to 10 pm. Business tenants may buy all-night access.'),
  ('Prohibited goods', 'No food, fuel or fireworks may be stored. Nobody may sleep in a unit.'),
  ('Moving out', 'Tenants give 10 days of notice. We do not prorate the last month.'),
  ('Protection plan', 'The plan costs $14 a month and covers $3,000. Flood is excluded.'),
  ('Rate increases', 'The first increase comes after eight months. Give 30 days of written notice.'),
  ('Lost keys', 'Check photo ID before cutting a lock. The charge is $35.'),
  ('Military tenants', 'Never auction the goods of a deployed tenant. Refer the case to head office.'),
  ('Incident: Riverbend', 'A blocked gutter let rain into building C in April. Two tenants reported wet boxes.');
CREATE CORTEX SEARCH SERVICE ops_search ON instructions ATTRIBUTES chapter WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM ops_manual;
CREATE TABLE code_resets (unit_no VARCHAR);
CREATE PROCEDURE reset_gate_code(unit_no VARCHAR) RETURNS VARCHAR LANGUAGE SQL AS $$ BEGIN INSERT INTO code_resets VALUES (:unit_no); RETURN 'New gate code texted to the tenant of ' || unit_no; END $$;
