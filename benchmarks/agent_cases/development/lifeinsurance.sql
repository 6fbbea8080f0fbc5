-- A life insurer: ten tables from application to claim, with an underwriting and servicing manual.
CREATE TABLE dim_region AS SELECT * FROM VALUES (1, 'Northeast'), (2, 'South'), (3, 'Midwest'), (4, 'Pacific') AS v (region_key, region_name);
CREATE TABLE dim_producer AS SELECT n AS producer_key, person(125 + n) AS producer_name, 1 + MOD(n, 4) AS region_key, pick(n, 1, 'Captive|Broker|Bank') AS channel FROM numbers WHERE n <= 14;
CREATE TABLE dim_product AS SELECT * FROM VALUES (1, 'Level Term 10', 'Term'), (2, 'Level Term 20', 'Term'), (3, 'Heritage Whole Life', 'Permanent'), (4, 'Flex Universal', 'Permanent'), (5, 'Final Expense', 'Permanent') AS v (product_key, product_name, product_line);
CREATE TABLE dim_insured AS SELECT n AS insured_key, person(n) AS insured_name, 24 + draw(n, 2, 50) AS age, draw(n, 3, 5) = 0 AS tobacco_flag FROM numbers WHERE n <= 125;
CREATE TABLE dim_reinsurer AS SELECT * FROM VALUES (1, 'Alder Re'), (2, 'Northcape Re'), (3, 'Tessin Re') AS v (reinsurer_key, reinsurer_name);
CREATE TABLE fact_policy AS SELECT n AS policy_key, 'LP-' || (1000 + n) AS policy_no, 1 + draw(n, 4, 120) AS insured_key, 1 + draw(n, 5, 14) AS producer_key, 1 + draw(n, 6, 5) AS product_key, DATEADD(day, draw(n, 7, 555), '2024-01-01'::DATE) AS issue_date,
  25000 * (1 + draw(n, 8, 40)) AS face_amount, 300 + 60 * draw(n, 8, 40) + draw(n, 9, 700) AS annual_premium, IFF(MOD(n, 17) = 0, 'DC', pick(n, 10, 'IF|IF|IF|IF|IF|IF|LA|LA|SU')) AS status_cd FROM numbers WHERE n <= 400;
CREATE TABLE fact_application AS SELECT n AS application_key, 1 + draw(n, 11, 14) AS producer_key, DATEADD(day, draw(n, 12, 540), '2024-01-01'::DATE) AS received_date, pick(n, 13, 'Approved|Approved|Approved|Rated|Declined|Withdrawn') AS decision, 2 + draw(n, 14, 19) AS cycle_days FROM numbers WHERE n <= 700;
CREATE TABLE fact_claim AS SELECT policy_key AS claim_key, policy_key, pick(policy_key, 15, 'Cancer|Cardiac|Accident|Stroke') AS cause, pick(policy_key, 16, 'Paid|Paid|Pending|Denied') AS claim_status, face_amount AS benefit FROM fact_policy WHERE status_cd = 'DC';
CREATE TABLE fact_rider AS SELECT n AS rider_key, 2 * n AS policy_key, pick(n, 17, 'Waiver of premium|Accidental death|Child term') AS rider_type FROM numbers WHERE n <= 160;
CREATE TABLE fact_cession AS SELECT policy_key, 1 + draw(policy_key, 18, 3) AS reinsurer_key, face_amount - 500000 AS ceded_amount FROM fact_policy WHERE face_amount > 500000;
CREATE SEMANTIC VIEW life_book
  TABLES (dim_region PRIMARY KEY (region_key), dim_producer PRIMARY KEY (producer_key) WITH SYNONYMS ('agents', 'advisors'), dim_product PRIMARY KEY (product_key), dim_insured PRIMARY KEY (insured_key) WITH SYNONYMS ('lives', 'customers'), dim_reinsurer PRIMARY KEY (reinsurer_key),
    fact_policy PRIMARY KEY (policy_key) COMMENT = 'Every policy issued', fact_application PRIMARY KEY (application_key) WITH SYNONYMS ('apps'), fact_claim PRIMARY KEY (claim_key) COMMENT = 'Death claims', fact_rider PRIMARY KEY (rider_key), fact_cession PRIMARY KEY (policy_key) COMMENT = 'Risk passed to reinsurers')
  RELATIONSHIPS (dim_producer (region_key) REFERENCES dim_region, fact_policy (producer_key) REFERENCES dim_producer, fact_policy (product_key) REFERENCES dim_product, fact_policy (insured_key) REFERENCES dim_insured, fact_application (producer_key) REFERENCES dim_producer,
    fact_claim (policy_key) REFERENCES fact_policy, fact_rider (policy_key) REFERENCES fact_policy, fact_cession (policy_key) REFERENCES fact_policy, fact_cession (reinsurer_key) REFERENCES dim_reinsurer)
  FACTS (dim_insured.age AS age, fact_policy.face_amount AS face_amount WITH SYNONYMS ('sum assured', 'coverage'), fact_policy.annual_premium AS annual_premium, fact_application.cycle_days AS cycle_days COMMENT = 'Days from receipt to underwriting decision', fact_claim.benefit AS benefit COMMENT = 'Dollars claimed', fact_cession.ceded_amount AS ceded_amount)
  DIMENSIONS (dim_region.region_name AS region_name, dim_producer.producer_name AS producer_name, dim_producer.channel AS channel, dim_product.product_name AS product_name, dim_product.product_line AS product_line COMMENT = 'Term or Permanent', dim_insured.insured_name AS insured_name, dim_insured.tobacco_flag AS tobacco_flag WITH SYNONYMS ('smoker'),
    dim_reinsurer.reinsurer_name AS reinsurer_name, fact_policy.policy_no AS policy_no, fact_policy.issue_date AS issue_date, fact_policy.status_cd AS status_cd COMMENT = 'IF = in force, LA = lapsed, SU = surrendered, DC = death claim', fact_application.received_date AS received_date,
    fact_application.decision AS decision COMMENT = 'Approved, Rated (extra premium), Declined or Withdrawn', fact_claim.cause AS cause, fact_claim.claim_status AS claim_status COMMENT = 'Paid, Pending or Denied', fact_rider.rider_type AS rider_type)
  METRICS (fact_policy.policy_count AS COUNT(*), fact_policy.premium_written AS SUM(annual_premium) WITH SYNONYMS ('production', 'APE'), fact_policy.lapse_rate AS 100 * COUNT_IF(status_cd = 'LA') / COUNT(*), fact_application.decline_rate AS 100 * COUNT_IF(decision = 'Declined') / COUNT(*));
CREATE VIEW pol AS SELECT * FROM fact_policy JOIN dim_producer USING (producer_key) JOIN dim_region USING (region_key) JOIN dim_product USING (product_key) JOIN dim_insured USING (insured_key);
CREATE TABLE manual (topic VARCHAR, body VARCHAR);
INSERT INTO manual VALUES
  ('Grace period', 'A premium may be paid up to 31 days late. Cover continues meanwhile. After that the policy lapses.'),
  ('Reinstatement', 'A lapsed policy can be reinstated within 3 years. The owner pays the arrears and answers new health questions.'),
  ('Free look', 'A new owner may return the policy within 20 days of delivery. We refund every premium paid.'),
  ('Tobacco rates', 'Vaping counts as tobacco use. Non-smoker rates need 24 months without nicotine and a clean urine test.'),
  ('Medical evidence', 'A paramedical exam is required above $400,000 of cover. Applicants over 60 also need an ECG.'),
  ('Filing a death claim', 'The beneficiary sends a certified death certificate and form C-12. We aim to settle in ten working days.'),
  ('Contestability', 'A death in the first two years triggers a review of the application. A material misstatement voids the contract.'),
  ('Retention', 'We keep $500,000 on each policy. The excess is ceded automatically under treaty.'),
  ('Commission chargebacks', 'If a policy lapses in its first 9 months, the producer repays all commission. Repayment is netted from the next statement.'),
  ('Term conversion', 'Term cover converts to a permanent plan until age 65. No new medical evidence is needed.');
CREATE CORTEX SEARCH SERVICE manual_search ON body ATTRIBUTES topic WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM manual;
CREATE FUNCTION term_quote(age INT, cover FLOAT) RETURNS OBJECT AS $$ OBJECT_CONSTRUCT('annual_premium', ROUND(60 + cover / 1000 * age * 0.04, 2)) $$;
