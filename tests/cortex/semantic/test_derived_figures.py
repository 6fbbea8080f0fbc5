"""The built-in Analyst works out what a model has no member for: spans of time, and rows that are known by a number."""

from decimal import Decimal

import pytest

DATA = """
CREATE TABLE members AS SELECT * FROM VALUES
  (101, 'Ana Ruiz', 'DE'), (102, 'Ben Odell', 'FR'), (103, 'Cai Wen', 'DE') AS v (id, name, country);
CREATE TABLE loans AS SELECT * FROM VALUES
  (5001, 101, '2025-01-01'::DATE, '2025-01-15'::DATE, '2025-01-05'::DATE, 2, 1, '08:30'),
  (5002, 101, '2025-02-01'::DATE, '2025-02-15'::DATE, '2025-02-21'::DATE, 4, 6, '09:00'),
  (5003, 102, '2025-04-01'::DATE, '2025-04-15'::DATE, '2025-04-13'::DATE, 8, 0, '17:00'),
  (5004, 103, '2025-05-01'::DATE, '2025-05-15'::DATE, '2025-05-05'::DATE, 16, 3, '23:59')
  AS v (id, member_id, borrowed, due, returned, fee, fine, clock);
CREATE SEMANTIC VIEW lending
  TABLES (members PRIMARY KEY (id), loans PRIMARY KEY (id))
  RELATIONSHIPS (loans (member_id) REFERENCES members)
  FACTS (loans.fee AS fee, loans.fine AS fine)
  DIMENSIONS (members.member_id AS id, members.member_name AS name, members.country_code AS country,
    loans.loan_id AS id, loans.borrowed_on AS borrowed, loans.due_date AS due, loans.returned_on AS returned,
    loans.scanned_at AS (borrowed || ' ' || clock)::TIMESTAMP)
"""
FIGURES = {
    "What is the average number of days between borrowed and returned?": 10,
    "How many loans were returned after the due date?": 1,
    "What is the fee of loan 5003?": 8,
    "What is the total fee for member 101?": 6,
    "What is the total fee in Germany?": 22,
    "What is the total fee in the first 3 months of 2025?": 6,
    "How many loans have a fine higher than the fee?": 1,
    "What is the 75th percentile of the fee?": 10,
    "What is the p90 fee in Germany?": Decimal("13.6"),
}
FEES = {
    "What is the total fee of loans scanned before 9am?": 2,
    "What is the total fee of loans scanned between 10pm and 8:45am?": 18,
    "What is the total fee of loans scanned before 9am or after 5pm?": 26,
    "What is the total fee of loans scanned after 9am and before 6pm?": 12,
}


@pytest.fixture
def rows_for(account, session):
    for statement in DATA.split(";"):
        session.execute(statement)
    views = account.features.semantic_views
    model = views.from_view(session, "lending")
    return lambda question: session.execute(views.interpret(session, model, question).sql).rows


@pytest.mark.parametrize(("question", "figure"), FIGURES.items())
def test_the_one_row_ends_in_the_figure(rows_for, question, figure):
    assert [row[-1] for row in rows_for(question)] == [figure]


@pytest.mark.parametrize(("question", "fee"), FEES.items())
def test_a_time_of_day_narrows_the_figure(rows_for, question, fee):
    assert [row[0] for row in rows_for(question)] == [fee]
