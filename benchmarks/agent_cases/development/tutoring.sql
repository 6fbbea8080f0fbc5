-- A tutoring centre's pupils, tutors, lessons and mock exams.
CREATE TABLE tutors AS SELECT n AS tutor_id, person(n + 125) AS tutor, pick(n, 1, 'Maths|Maths|English|Physics|Chemistry|French') AS subject, 22 + draw(n, 2, 20) AS hourly_pay, draw(n, 3, 2) = 0 AS qualified_teacher FROM numbers WHERE n <= 16;
CREATE TABLE pupils AS SELECT n AS pupil_id, person(n) AS pupil, 7 + draw(n, 4, 7) AS school_year, pick(n, 5, 'Oakfield|St Brendan|Kingsmead|Larch Hill') AS school, draw(n, 6, 6) = 0 AS on_bursary, DATEADD(day, -draw(n, 7, 500), '2024-01-01'::DATE) AS enrolled_on FROM numbers WHERE n <= 110;
CREATE TABLE lessons AS SELECT n AS lesson_id, 1 + draw(n, 8, 105) AS pupil_id, 1 + draw(n, 9, 15) AS tutor_id, DATEADD(day, draw(n, 10, 561), '2024-01-01'::DATE) AS lesson_date, pick(n, 11, 'Online|Centre|Centre|Home') AS setting, 30 * (2 + draw(n, 12, 3)) AS minutes, pick(n, 13, 'Attended|Attended|Attended|Attended|Attended|Cancelled|No-show') AS attendance, IFF(pick(n, 13, 'Attended|Attended|Attended|Attended|Attended|Cancelled|No-show') = 'Cancelled', 0, (2 + draw(n, 12, 3)) * (22 + draw(n, 14, 8))) AS fee FROM numbers WHERE n <= 1400;
CREATE TABLE mocks AS SELECT n AS mock_id, 1 + draw(n, 15, 110) AS pupil_id, pick(n, 16, 'Maths|English|Physics') AS paper, DATEADD(day, draw(n, 17, 561), '2024-01-01'::DATE) AS sat_on, 30 + draw(n, 18, 68) AS mark FROM numbers WHERE n <= 380;

CREATE SEMANTIC VIEW centre
  TABLES (tutors PRIMARY KEY (tutor_id),
    pupils PRIMARY KEY (pupil_id) WITH SYNONYMS ('students', 'children'),
    lessons PRIMARY KEY (lesson_id) WITH SYNONYMS ('sessions') COMMENT = 'Every booked lesson, whether or not it went ahead',
    mocks PRIMARY KEY (mock_id) WITH SYNONYMS ('practice exams'))
  RELATIONSHIPS (lessons (pupil_id) REFERENCES pupils, lessons (tutor_id) REFERENCES tutors,
    mocks (pupil_id) REFERENCES pupils)
  FACTS (tutors.hourly_pay AS hourly_pay,
    lessons.minutes AS minutes, lessons.fee AS fee WITH SYNONYMS ('income') COMMENT = 'Pounds charged, zero when cancelled',
    mocks.mark AS mark WITH SYNONYMS ('score') COMMENT = 'Out of 100')
  DIMENSIONS (tutors.tutor AS tutor, tutors.subject AS subject COMMENT = 'What the tutor teaches', tutors.qualified_teacher AS qualified_teacher,
    pupils.pupil AS pupil, pupils.school_year AS school_year WITH SYNONYMS ('year group'), pupils.school AS school, pupils.on_bursary AS on_bursary, pupils.enrolled_on AS enrolled_on,
    lessons.lesson_date AS lesson_date, lessons.setting AS setting COMMENT = 'Online, Centre or Home', lessons.attendance AS attendance,
    mocks.paper AS paper, mocks.sat_on AS sat_on)
  METRICS (lessons.attendance_rate AS 100 * COUNT_IF(attendance = 'Attended') / COUNT(*), lessons.hours_taught AS SUM(IFF(attendance = 'Attended', minutes, 0)) / 60);
CREATE VIEW l AS SELECT * FROM lessons JOIN pupils USING (pupil_id) JOIN tutors USING (tutor_id);
CREATE VIEW m AS SELECT * FROM mocks JOIN pupils USING (pupil_id);

CREATE TABLE handbook (heading VARCHAR, passage VARCHAR);
INSERT INTO handbook VALUES
  ('Cancelling', 'Cancel with 24 hours of notice and there is no charge. A missed lesson is charged in full.'),
  ('Siblings', 'A second child gets 15 percent off. The discount applies to the cheaper lessons.'),
  ('Bursaries', 'Bursaries are for children on free school meals. Apply by 30 September.'),
  ('Home visits', 'A parent must be in the house throughout. Lessons take place in a shared room.'),
  ('Safeguarding', 'Report any worry to Mrs Adeyemi the same day. Never promise a child secrecy.'),
  ('Online lessons', 'Cameras stay on. Recordings are kept for 28 days.'),
  ('Homework', 'Tutors set no more than 40 minutes of homework a week. They never write coursework.'),
  ('Changing tutor', 'Families may switch tutor at any time. The first lesson with the new tutor is free.'),
  ('Progress reports', 'A written report goes home every half term with three targets.'),
  ('Exam nerves', 'Practise timed papers in short bursts. Teach box breathing for the first minutes of an exam.');
CREATE CORTEX SEARCH SERVICE handbook_search ON passage ATTRIBUTES heading WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM handbook;
CREATE FUNCTION block_price(lesson_count INT) RETURNS VARCHAR AS $$ 'The block costs ' || (lesson_count * 42) || ' pounds' $$;
CREATE TABLE reports_sent (pupil_name VARCHAR);
CREATE PROCEDURE send_report(pupil_name VARCHAR) RETURNS VARCHAR LANGUAGE SQL AS $$
BEGIN
  INSERT INTO bench.public.reports_sent VALUES (:pupil_name);
  RETURN 'Report for ' || pupil_name || ' emailed to parents';
END $$;
