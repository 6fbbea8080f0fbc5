from calendar import month_name
from datetime import date
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from emulator.inference.english.dates import find_dates
from emulator.inference.english.periods import find_periods

TODAY = date(2025, 5, 14)  # a Wednesday
FORMS = ["%Y-%m-%d", "%m/%d/%Y", "%d.%m.%Y", "%B %d, %Y", "%d %b %Y", "%d-%b-%Y", "%B\u00a0%d,\u00a0%Y", "%Y年%m月%d日"]


@settings(derandomize=True, deadline=None)
@given(st.dates(date(1900, 1, 1), date(2099, 12, 31)), st.sampled_from(FORMS))
def test_a_formatted_date_reads_back(day, form):
    [found] = find_dates(f"Due on {day.strftime(form)}, they said.")
    assert (found.year, found.month, found.day, found.text) == (day.year, day.month, day.day, day.strftime(form))


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("Q3 2025", (2025, 2, 3, None, None)),
        ("the third quarter of 2025", (2025, 2, 3, None, None)),
        ("Q1 FY24", (2024, 1, 1, None, None)),
        ("H2 2025", (2025, 2, None, None, None)),
        ("2025-03", (2025, 1, 1, 3, None)),
        ("the 4th of July", (None, 2, 3, 7, 4)),
        ("in may", (None, 1, 2, 5, None)),
        ("25/12/2025", (2025, 2, 4, 12, 25)),
    ],
)
def test_parts(text, parts):
    assert [found.parts for found in find_dates(text)] == [parts]


@pytest.mark.parametrize("text", ["You may go", "May I ask?", "they march on", "$2025", "2025.5", "1999%", "SKU2024"])
def test_look_alikes(text):
    assert find_dates(text) == []


def test_a_day_implies_its_quarter():
    day, quarter, other = find_dates("2025-03-04, Q1 2025, Q2")
    assert day.implies(quarter)
    assert not quarter.implies(day)
    assert day.conflicts_with(other)


@pytest.mark.parametrize(
    ("text", "since", "until"),
    [
        ("in March 2024", "2024-03-01", "2024-04-01"),
        ("in December", "2024-12-01", "2025-01-01"),
        ("last quarter", "2025-01-01", "2025-04-01"),
        ("last week", "2025-05-05", "2025-05-12"),
        ("the past 30 days", "2025-04-15", "2025-05-15"),
        ("the last three months", "2025-02-15", "2025-05-15"),
        ("year to date", "2025-01-01", "2025-05-15"),
        ("yesterday", "2025-05-13", "2025-05-14"),
        ("since 2023", "2023-01-01", None),
        ("before Q2 2024", None, "2024-04-01"),
        ("between January and March 2023", "2023-01-01", "2023-04-01"),
    ],
)
def test_periods(text, since, until):
    [period] = find_periods(text, TODAY)
    assert (period.since, period.until) == tuple(end and date.fromisoformat(end) for end in (since, until))


def test_a_period_beyond_the_calendar_is_none():
    assert find_periods("the last 99999999999 years", TODAY) == []


@pytest.mark.parametrize(
    ("text", "since", "until"),
    [
        ("from 1 to 7 July", "2025-07-01", "2025-07-08"),
        ("July 1 to 7", "2025-07-01", "2025-07-08"),
        ("the first half of last year", "2024-01-01", "2024-07-01"),
        ("the last three full months", "2025-04-01", "2025-07-01"),
        ("between now and the end of the year", "2025-07-15", "2026-01-01"),
        ("last night", "2025-07-14", "2025-07-15"),
        ("the first 3 months of 2024", "2024-01-01", "2024-04-01"),
        ("a year ago", "2024-01-01", "2025-01-01"),
        ("since New Year", "2025-01-01", "2025-07-16"),
        ("since the start of the month", "2025-07-01", "2025-07-16"),
        ("jan thru march last year", "2024-01-01", "2024-04-01"),
        ("this December", "2025-12-01", "2026-01-01"),
        ("from December to February this year", "2024-12-01", "2025-03-01"),
        ("from December last year to February", "2024-12-01", "2025-03-01"),
        ("in the first half by region", "2025-01-01", "2025-07-01"),
        ("last qtr", "2025-04-01", "2025-07-01"),
    ],
)
def test_a_period_in_everyday_words(text, since, until):
    [period] = find_periods(text, date(2025, 7, 15))
    assert (str(period.since), str(period.until)) == (since, until)


@pytest.mark.parametrize(
    ("text", "starts"),
    [
        ("this year against last", ["2025-01-01", "2024-01-01"]),
        ("H1 this year vs H1 last", ["2025-01-01", "2024-01-01"]),
        ("Was this June better than last June?", ["2025-06-01", "2024-06-01"]),
        ("May against May 2023", ["2025-05-01", "2023-05-01"]),
        ("the second quarter of 2024 against the first", ["2024-04-01", "2024-01-01"]),
        ("This month, who came last?", ["2025-07-01"]),
        ("the first 3 months after signup", []),
        ("first half goals", []),
    ],
)
def test_a_second_period_may_lean_on_the_first(text, starts):
    assert [str(each.since) for each in find_periods(text, date(2025, 7, 15))] == starts


@pytest.mark.parametrize("wording", ["from {} to {}", "from {} last year to {}", "from {} to {} this year"])
def test_a_range_of_months_runs_forwards_for_a_year_at_most(wording):
    for first, last in permutations(range(1, 13), 2):
        [period] = find_periods(wording.format(month_name[first], month_name[last]), TODAY)
        assert (period.since.month, period.until.month) == (first, last % 12 + 1)
        assert 0 < (period.until - period.since).days <= 366
