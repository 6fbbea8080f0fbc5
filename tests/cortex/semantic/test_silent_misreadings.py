"""Questions whose nearest misreading gives a figure that looks right."""

from datetime import date

import pytest

from emulator.cortex.semantic import trees
from emulator.cortex.semantic.analyst import Analyst
from emulator.inference.meaning import WordMeaning

DATA = """
CREATE TABLE woods AS SELECT * FROM VALUES (1, 'Oak', 'Norway'), (2, 'Teak', 'Brazil') AS v (id, name, country);
CREATE TABLE stock_snapshots AS SELECT $1 AS wood_id, $2::DATE AS day, $3 AS on_hand, 5 AS received FROM VALUES
  (1, '2025-03-31', 100), (2, '2025-03-31', 10), (1, '2025-05-31', 200), (2, '2025-05-31', 20),
  (1, '2025-06-30', 400), (2, '2025-06-30', 40);
CREATE TABLE orders AS SELECT $1 AS id, $2 AS wood_id, $3::DATE AS day, $4 AS amount, $5 AS mm, $6 AS age FROM VALUES
  (1, 1, '2024-02-10', 1, 10, 17), (2, 1, '2024-09-10', 2, 30, 45), (3, 2, '2025-02-10', 4, 40, 70),
  (4, 1, '2025-05-10', 8, 50, 33), (5, 2, '2025-07-10', 16, 60, 52);
CREATE SEMANTIC VIEW yard
  TABLES (woods PRIMARY KEY (id), stock_snapshots, orders PRIMARY KEY (id))
  RELATIONSHIPS (stock_snapshots (wood_id) REFERENCES woods, orders (wood_id) REFERENCES woods)
  FACTS (stock_snapshots.units_on_hand AS on_hand WITH SYNONYMS ('stock'), stock_snapshots.stock_received AS received,
    orders.thickness_mm AS mm, orders.buyer_age AS age, orders.market_size AS 900)
  DIMENSIONS (woods.wood_name AS name, woods.country AS country, stock_snapshots.snapshot_date AS day,
    orders.order_date AS day)
  METRICS (orders.revenue AS SUM(amount), orders.benchmark AS MAX(market_size) COMMENT = 'Do not sum this',
    woods.hurdle AS MAX(id) * 2 - MIN(id))
"""
EXPECTED = {
    "What are the total units on hand?": [440],
    "Units on hand by wood": [40, 400],
    "How many units were on hand in May 2025?": [220],
    "Units on hand by quarter": [110, 440],
    "What was the total stock received in 2025?": [30],
    "Total units on hand excluding June 2025": [220],
    "Total revenue and units on hand by wood": [40, 400],
    "Total units on hand in December 2026": [None],
    "What was the revenue last quater?": [8],
    "What was the revenue this year up to June?": [12],
    "Revenue in H1 this year vs H1 last": [1, 12],
    "Compare revenue in May 2025 with the prior 3 months": [4, 8],
    "Market size by wood": [900, 900],
    "Revenue in the first quarter, by year": [1, 4],
    "Revenue from Norwegian woods": [11],
    "Revenue with teak excluded": [11],
    "How many orders were thinner than 20 mm?": [1],
    "How many orders have a thickness beyond 45 mm?": [2],
    "How many orders came from under-18s?": [1],
    "The auditors need the total revenue": [31],
}


@pytest.fixture
def read(account, session):
    for statement in DATA.split(";"):
        session.execute(statement)
    model = account.features.semantic_views.from_view(session, "yard")
    analyst = Analyst(model, lambda query: session.execute(trees.to_sql(query)).rows, WordMeaning(), date(2025, 7, 15))
    return lambda question: analyst.interpret(question, str)


def test_each_gets_its_own_figures(read, session):
    def figures(reading):
        return sorted(row[-1] for row in session.execute(reading.sql).rows) if reading.sql else reading.text

    assert {question: figures(read(question)) for question in EXPECTED} == EXPECTED


def test_a_total_of_stock_names_its_day(read):
    assert "as of 2025-06-30" in read("What are the total units on hand?").text


def test_an_unknown_word_before_a_colon_may_be_a_filter(read):
    assert [gap.text for gap in read("For Sweden: total revenue").gaps] == ["Sweden"]


def test_a_formula_is_no_limit_for_each_of_its_own_rows(read):
    reading = read("How many woods have revenue above the hurdle?")
    assert reading.sql is None or "could not be sure" in reading.text or reading.gaps


def test_a_month_that_is_not_named_is_not_taken_for_every_month(read):
    assert [gap.text for gap in read("What was the revenue in that month?").gaps] == ["month"]
