"""The built-in Analyst on a model with abbreviated names, whose comments and data must settle what is meant."""

import pytest

DATA = """
CREATE TABLE tkt AS SELECT * FROM VALUES
  ('T-1', 'Resolved', 'Ana', 'Printing', 4), ('T-2', 'New', 'Ana', 'VPN', 10), ('T-3', 'On Hold', 'Ben', 'VPN', 30)
  AS v (tkt_no, state, tchncn, ctgry, hrs);
CREATE SEMANTIC VIEW desk
  TABLES (tkt PRIMARY KEY (tkt_no) COMMENT = 'Tickets of the help desk')
  FACTS (tkt.hours AS hrs)
  DIMENSIONS (tkt.tkt_no AS tkt_no, tkt.tchncn_nm AS tchncn COMMENT = 'The technician who has it',
    tkt.ctgry AS ctgry WITH SYNONYMS ('category'), tkt.state AS state COMMENT = 'Anything not Resolved is open')
  AI_VERIFIED_QUERIES (middle AS (QUESTION 'What are the median hours of the backlog?'
    SQL 'SELECT MEDIAN(hrs) FROM (SELECT hrs FROM tkt WHERE hrs > 5)'))
"""


@pytest.fixture
def read(account, session):
    for statement in DATA.split(";"):
        session.execute(statement)
    views = account.features.semantic_views
    return lambda question: views.interpret(session, views.from_view(session, "desk"), question)


@pytest.fixture
def answer(read, session):
    return lambda question: (reading := read(question)).write_answer([], session.execute(reading.sql).rows)


def test_an_answer_spells_out_what_the_comments_do(answer):
    assert answer("How many tickets by technician?") == "Number of tickets by technician name: Ana: 2; Ben: 1."
    assert answer("Total hours by ctgry") == "Total hours by category: Printing: 4; VPN: 40."


def test_a_comment_on_all_other_values_does_not_name_the_one_that_it_excepts(answer):
    assert answer("How many tickets are open?").startswith("The number of tickets for state other than Resolved is 2.")


def test_a_cue_is_read_in_spite_of_a_slip(answer):
    assert answer("What are the avarage hours by category?") == answer("What are the average hours by category?")


def test_a_verified_median_is_no_answer_for_another_percentile(read):
    assert read("What are the median hours of the backlog?").verified_query
    assert not read("What are the 90th percentile hours of the backlog?").verified_query


def test_a_plain_question_keeps_its_filters_although_no_row_meets_them(answer):
    assert answer("How many Resolved tickets are in the VPN category?").startswith(
        "The number of tickets for state Resolved for category VPN is 0."
    )


def test_a_name_that_the_data_lacks_is_declined(read):
    assert read("How many tickets are there for Atlantis?").sql is None
