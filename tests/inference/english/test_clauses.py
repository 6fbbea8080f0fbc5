import datetime as dt

import pytest

from emulator.inference.english import clauses, comparisons, intents, orders, questions
from emulator.inference.english.literals import Form, find_literals

TODAY = dt.date(2025, 7, 15)


@pytest.mark.parametrize(
    ("message", "seconds"),
    [
        ("Find our best film and feature it", ["feature it"]),
        (
            "Fees and fines in May, and how are they paid?",
            ["how are they paid?", "fines in May, and how are they paid?"],
        ),
        ("Revenue by month. Also the pet policy.", ["Also the pet policy."]),
        ('Who wrote "War and Peace"?', []),
        ("Should we call her and close the account?", []),
        ("Don't wait and close the account", []),
    ],
)
def test_a_message_may_be_cut_between_clauses_but_not_so_as_to_make_an_order(message, seconds):
    assert [cut.second for cut in clauses.cuts(message)] == seconds


@pytest.mark.parametrize(
    ("question", "lead", "bounded"),
    [
        ("How many calls took longer than our standard?", "Answer in ", "How many calls took with wait over 5"),
        ("How many calls missed the wait target in May?", "Answer within ", "How many calls with wait over 5 in May"),
        ("Which days missed the target?", "The target is ", "Which days with wait under 5"),
        ("Which calls were short enough to be free?", "It is free below ", "Which calls were with wait under 5"),
        ("how many are above that?", "Staff may allow up to ", "how many are with wait over 5"),
    ],
)
def test_the_number_of_a_rule_takes_its_place_on_the_right_side(question, lead, bounded):
    assert comparisons.with_a_rule(question).bounded("wait", "5", lead) == bounded


@pytest.mark.parametrize(
    ("question", "lead", "rest", "side"),
    [
        ("Which calls were long enough?", "Calls of ", " minutes or more count.", "at least"),
        ("Which calls met the standard?", "Answer within ", " minutes.", "at most"),
        ("Which calls missed the standard?", "Talk for at least ", " minutes.", "under"),
        ("Which calls are past that point?", "Talk for at least ", " minutes.", "over"),
    ],
)
def test_a_rule_says_whether_its_own_number_keeps_it(question, lead, rest, side):
    assert comparisons.with_a_rule(question).bounded("wait", "5", lead, rest).endswith(f"wait {side} 5")


def test_questions_that_are_put_alike_differ_only_in_their_words():
    one, other = (set(intents.wording(f"How many {rest}?")) for rest in ("parcels were lost", "hives were full"))
    assert one ^ other == {"word parcel", "word lost", "word hive", "word full"}


@pytest.mark.parametrize(
    ("message", "verbs"),
    [
        ("Put Heron on the list", ["put"]),
        ("The sink leaks, please raise a ticket", ["raise"]),
        ("Rent per square foot by building", []),
        ("Order 7 was refunded", []),
        ("Can a patient drink water?", []),
    ],
)
def test_only_an_order_has_an_imperative(message, verbs):
    assert orders.imperatives(message) == verbs


def test_a_part_is_counted_among_the_whole_before_it():
    completed = questions.completed("how many of those were late?", "How many trips in May?", TODAY)
    assert completed == "how many trips in May were late?"


@pytest.mark.parametrize(("when", "day"), [("on 22 July", 22), ("next Monday", 21), ("this Friday", 18)])
def test_a_day_is_the_nearest_one_and_takes_no_year_from_a_code(when, day):
    periods = [each.days for each in find_literals(f"Visit AC-2012 {when}", TODAY) if each.form is Form.PERIOD]
    assert periods == [(dt.date(2025, 7, day),) * 2]
