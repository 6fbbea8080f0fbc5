-- An electric steelworks: heats, coils, despatches and a monthly scrap stocktake.
CREATE TABLE grd AS SELECT * FROM VALUES ('S235', 'Structural', 610), ('S355', 'Structural', 680), ('DC01', 'Forming', 720), ('X65', 'Pipeline', 890), ('C45', 'Engineering', 810), ('DP600', 'Forming', 960) AS v (grd_cd, grd_fam, list_px);
CREATE TABLE heat AS SELECT 'H' || (2000 + n) AS heat_no, pick(n, 1, 'S235|S355|S355|DC01|X65|C45') AS grd_cd, pick(n, 2, 'EAF1|EAF2') AS furn, pick(n, 3, 'Red|Blue|Green|Amber') AS crew, DATEADD(day, draw(n, 4, 561), '2024-01-01'::DATE) AS tap_dt, 105 + draw(n, 5, 300) / 10 AS liq_t, 42000 + draw(n, 6, 14000) AS kwh, 41 + draw(n, 7, 28) AS ttt_min, draw(n, 8, 14) = 0 AS off_chem FROM numbers WHERE n <= 900;
CREATE TABLE coil AS SELECT 'K' || (30000 + n) AS coil_no, heat_no, 16 + draw(n, 10, 1200) / 100 AS wt_t, 2 + draw(n, 11, 20) / 2 AS thk_mm, pick(n, 12, 'P|P|P|P|P|P|S|X') AS disp, IFF(pick(n, 12, 'P|P|P|P|P|P|S|X') = 'P', 'None', pick(n, 13, 'Scale|Edge crack|Scale|Camber|Sliver')) AS defect FROM numbers JOIN heat ON heat_no = 'H' || (2001 + draw(n, 9, 900));
CREATE TABLE desp AS SELECT n AS desp_id, DATEADD(day, draw(n, 14, 561), '2024-01-01'::DATE) AS desp_dt, pick(n, 15, 'Corvin Tube|Aldgate Beams|Nordpress|Vasco Motors|Ruhland Racking') AS cust_nm, pick(n, 16, 'Rail|Road|Road|Barge') AS mode, 20 + draw(n, 17, 200) AS ship_t, (20 + draw(n, 17, 200)) * (620 + draw(n, 18, 260)) AS inv_amt FROM numbers WHERE n <= 600;
CREATE TABLE scrap_stk AS SELECT n AS stk_id, LAST_DAY(DATEADD(month, FLOOR((n - 1) / 4), '2024-01-01'::DATE)) AS cnt_dt, SPLIT_PART('Shredded|Heavy melt|Turnings|Pig iron', '|', 1 + MOD(n, 4)) AS scrap_typ, 900 + draw(n, 19, 5000) AS on_hand_t FROM numbers WHERE n <= 72;

CREATE SEMANTIC VIEW works
  TABLES (grd PRIMARY KEY (grd_cd) WITH SYNONYMS ('steel grades'),
    heat PRIMARY KEY (heat_no) WITH SYNONYMS ('melts', 'casts'),
    coil PRIMARY KEY (coil_no),
    desp PRIMARY KEY (desp_id) WITH SYNONYMS ('shipments', 'loads'),
    scrap_stk PRIMARY KEY (stk_id) COMMENT = 'Month-end scrap stock. Do not add across months')
  RELATIONSHIPS (heat (grd_cd) REFERENCES grd,
    coil (heat_no) REFERENCES heat)
  FACTS (grd.list_px AS list_px COMMENT = 'List price, EUR per tonne',
    heat.liq_t AS liq_t COMMENT = 'Liquid steel tapped, tonnes', heat.kwh AS kwh COMMENT = 'Electricity used', heat.ttt_min AS ttt_min COMMENT = 'Tap-to-tap time in minutes',
    coil.wt_t AS wt_t COMMENT = 'Coil weight, tonnes', coil.thk_mm AS thk_mm WITH SYNONYMS ('gauge', 'thickness'),
    desp.ship_t AS ship_t COMMENT = 'Tonnes shipped', desp.inv_amt AS inv_amt WITH SYNONYMS ('sales') COMMENT = 'Invoiced EUR',
    scrap_stk.on_hand_t AS on_hand_t)
  DIMENSIONS (grd.grd_cd AS grd_cd WITH SYNONYMS ('grade'), grd.grd_fam AS grd_fam COMMENT = 'Grade family',
    heat.heat_no AS heat_no, heat.furn AS furn COMMENT = 'Furnace', heat.crew AS crew WITH SYNONYMS ('shift'), heat.tap_dt AS tap_dt, heat.off_chem AS off_chem COMMENT = 'Chemistry missed the specification',
    coil.coil_no AS coil_no, coil.disp AS disp COMMENT = 'P = prime, S = seconds, X = scrapped', coil.defect AS defect,
    desp.desp_dt AS desp_dt, desp.cust_nm AS cust_nm COMMENT = 'Customer', desp.mode AS mode,
    scrap_stk.cnt_dt AS cnt_dt, scrap_stk.scrap_typ AS scrap_typ)
  METRICS (heat.kwh_per_t AS SUM(kwh) / SUM(liq_t) WITH SYNONYMS ('specific energy'), heat.tonnes_tapped AS SUM(liq_t) WITH SYNONYMS ('melt output'),
    coil.prime_pct AS 100 * COUNT_IF(disp = 'P') / COUNT(*) COMMENT = 'Share of coils that are prime');
CREATE VIEW h AS SELECT * FROM heat JOIN grd USING (grd_cd);
CREATE VIEW k AS SELECT * FROM coil JOIN h USING (heat_no);

CREATE TABLE sops (sop_title VARCHAR, sop_text VARCHAR);
INSERT INTO sops VALUES
  ('Wet scrap', 'Never charge a basket that is dripping or iced. Stand it under cover for two hours. Trapped water can explode in the bath.'),
  ('Tapping temperature', 'Aim to tap at 1640 degrees. Add ten degrees for a cold ladle.'),
  ('Ladle life', 'A ladle is relined after 85 heats. Take it out sooner if the shell shows a hot spot.'),
  ('Radiation alarm', 'If the gate monitor alarms, park the lorry in the isolation bay. Call the radiation supervisor and do not tip the load.'),
  ('Edge cracks', 'Edge cracks usually come from high copper in the charge. Dilute with pig iron on the next heat.'),
  ('Scale defects', 'Rolled-in scale points to blocked descaler nozzles. Check the spray pattern at each roll change.'),
  ('Caster breakout report', 'The February breakout was caused by damp mould powder. The strand was down for 19 hours. Nobody was hurt.'),
  ('Off-chemistry heats', 'The duty metallurgist regrades or remelts a heat that misses specification. Its slabs carry a yellow tag until then.'),
  ('Loading coils', 'Coils cool for three days before loading. Road loads travel in a well trailer.'),
  ('Peak power', 'On winter weekdays one furnace idles from 16:00 to 19:00 to avoid the peak tariff.');
CREATE CORTEX SEARCH SERVICE sops_search ON sop_text ATTRIBUTES sop_title WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM sops;
CREATE FUNCTION carbon_equiv(carbon FLOAT, manganese FLOAT) RETURNS VARCHAR AS $$ 'CE ' || (carbon + manganese / 6)::NUMBER(5, 2) $$;
CREATE TABLE coil_blocks (coil_no VARCHAR);
CREATE PROCEDURE block_coil(coil_no VARCHAR) RETURNS VARCHAR LANGUAGE SQL AS $$
BEGIN
  INSERT INTO bench.public.coil_blocks VALUES (:coil_no);
  RETURN 'Coil ' || coil_no || ' blocked for despatch';
END $$;
