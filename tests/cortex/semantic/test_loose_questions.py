"""The built-in Analyst reads what a model only implies, and owns up to a reading that it has reason to doubt."""

import re
from datetime import date

import pytest

DATA = """
CREATE TABLE ports AS SELECT * FROM VALUES (1, 'Oban'), (2, 'Mull') AS v (id, town);
CREATE TABLE ships AS SELECT * FROM VALUES
  (1, 'Heron', 'Ferry', 1990), (2, 'Tern', 'Ferry', 2015), (3, 'Auk', 'Tug', 2020) AS v (id, name, kind, built);
CREATE TABLE trips AS SELECT * FROM VALUES
  (1, 1, 1, 2, '2024-06-07'::DATE, 30, 10, 100, 20, 'Fog', 'Ana Ruiz', 4),
  (2, 1, 2, 1, '2025-06-06'::DATE, 0, 20, 300, 30, NULL, 'Ana Ruiz', 2),
  (3, 2, 1, 2, '2025-06-07'::DATE, 210, 30, 200, 40, 'Fog', 'Ben Odell', 6),
  (4, 3, 1, 2, '2025-06-09'::DATE, 120, 40, 400, 10, 'Tide', 'Ben Odell', 8)
  AS v (id, ship_id, from_id, to_id, day, delay, latency, fares, fuel, cause, captain, crew);
CREATE TABLE claims AS SELECT * FROM VALUES
  (1, 1, '2025-01-01'::DATE, '2025-01-03'::DATE, 1, 'F', '5G'),
  (2, 1, '2025-01-01'::DATE, '2025-01-07'::DATE, 0, 'M', '4G'),
  (3, 3, '2025-02-01'::DATE, '2025-02-02'::DATE, 0, 'F', '5G'),
  (4, 3, '2025-02-01'::DATE, '2025-02-04'::DATE, 0, 'F', '5G')
  AS v (id, trip_id, opened, resolved, escalated, sex, deck);
CREATE SEMANTIC VIEW ferries
  TABLES (origin AS ports PRIMARY KEY (id), destination AS ports PRIMARY KEY (id), ships PRIMARY KEY (id),
    trips PRIMARY KEY (id), claims PRIMARY KEY (id))
  RELATIONSHIPS (trips (from_id) REFERENCES origin, trips (to_id) REFERENCES destination,
    trips (ship_id) REFERENCES ships, claims (trip_id) REFERENCES trips)
  FACTS (trips.delay_min AS delay, trips.latency AS latency, trips.fuel_cost AS fuel, trips.crew_affected AS crew,
    claims.escalated AS escalated)
  DIMENSIONS (origin.origin_town AS town, destination.destination_town AS town,
    ships.ship_name AS name, ships.kind AS kind,
    ships.year_built AS built, trips.trip_date AS day, trips.cause AS cause, trips.captain_name AS captain,
    claims.opened_on AS opened, claims.resolved_on AS resolved, claims.sex AS sex, claims.deck AS deck)
  METRICS (trips.revenue AS SUM(fares), trips.punctual_rate AS 100 * COUNT_IF(delay <= 15) / COUNT(*))
"""
READ = {
    # Terms that the model implies
    "How many trips were punctual?": [(1,)],
    "How many claims were escalated?": [(1,)],
    "What is the average time to resolve a claim?": [(3,)],
    "How many claims were made by women?": [(3,)],
    "What is the latency by kind?": [("Ferry", 20), ("Tug", 40)],
    "Which ship is the oldest?": [("Heron", 1990)],
    # Senses
    "How many trips went to Mull?": [(3,)],
    "How many trips came from Mull?": [(1,)],
    "How many claims are on deck 5G?": [(3,)],
    "Which ferry has the highest revenue?": [("Heron", 400)],
    "How does revenue vary across different kinds?": [("Ferry", 600), ("Tug", 400)],
    "Which cause has the lowest delay?": [("Tide", 120)],
    "Which ship made the most trips?": [("Heron", 2)],
    "What are the lowest and highest latency?": [(10, 40)],
    "Who had the most revenue?": [("Ben Odell", 600)],
    # Units and figures of two
    "How many trips had a delay of more than 3 hours?": [(1,)],
    "How many hours of delay did we have?": [(6,)],
    "What is the fuel cost as a percentage of revenue?": [(10,)],
    "What is the correlation between latency and crew affected?": [(pytest.approx(0.8),)],
    "Show the distribution of latency": [(10, 25, 25, 40)],
    # Time
    "What was the revenue on Fridays?": [(400,)],
    "How many trips were at the weekend?": [(1,)],
    "Revenue in June 2025 compared with the same period last year": [(100, 900, 800, 800)],
    "Which ships were built after 2010?": [("Auk",), ("Tern",)],
    "What was the revenue in the most recent month?": [(900,)],
    "What was the revenue from 6 to 7 June 2025?": [(500,)],
    # Open questions, and what is said around one
    "Do escalated claims take longer?": [(False, pytest.approx(10 / 3)), (True, 2)],
    "Board meeting tomorrow. What is the revenue?": [(1000,)],
    "I look after the Heron. What is the revenue?": [(400,)],
    "Of our ferry trips, what percentage were punctual?": [(pytest.approx(100 / 3),)],
}
DOUBTED = [
    "Which captain grumbles the most?",  # the unknown word may be the measure
    "What is the moving average of latency?",
    "Show the moving 7-day average of revenue",
    "What is the revenue by hour?",
    "How many ships can dock at Oban?",
]


@pytest.fixture
def rows_for(account, session):
    for statement in DATA.split(";"):
        session.execute(statement)
    views = account.features.semantic_views
    model = views.from_view(session, "ferries")

    def rows_for(question):
        reading = views.interpret(session, model, question)
        if reading.sql is None or reading.gaps:
            return reading.text
        rows = session.execute(reading.sql).rows
        return [tuple(cell if isinstance(cell, str | date) else float(cell) for cell in row) for row in rows]

    return rows_for


def test_each_is_read_whole(rows_for):
    assert {question: rows_for(question) for question in READ} == READ


def test_why_is_answered_with_the_recorded_reasons(rows_for):
    by_minutes, by_trips = [("Fog", 240), ("Tide", 120)], [("Fog", 2), ("Tide", 1)]
    assert [row[:2] for row in rows_for("Why are trips delayed?")] in (by_minutes, by_trips)


@pytest.mark.parametrize("question", DOUBTED)
def test_a_doubtful_reading_is_declined_or_owned_up_to(rows_for, question):
    assert re.search("I cannot|I left out", rows_for(question))


def test_a_condition_in_what_leads_up_to_the_question_is_admitted(rows_for):
    assert 'nothing for "chartered"' in rows_for("I am looking at chartered trips. What is the revenue?")
