"""The built-in planner gives each value of a question to the argument that it is meant for."""

from datetime import date
from itertools import permutations

import pytest

from emulator.cortex.agents.planners.builtin.arguments import fill
from emulator.cortex.agents.spec import InputSchema
from emulator.inference.english.literals import find_literals

NUMBER = {"type": "number"}
DOSE = {"weight_kg": NUMBER, "mg_per_kg": NUMBER, "mg_per_ml": NUMBER}
FARE = {"stops": NUMBER, "seats": NUMBER}


def calls(properties, question, only_reads=True):
    schema = InputSchema.model_validate({"type": "object", "properties": properties, "required": list(properties)})
    literals = find_literals(question, date(2025, 7, 15))
    return fill(schema, question, literals, frozenset(), [], only_reads).calls


@pytest.mark.parametrize("joint", [", ", " and ", " with "])
@pytest.mark.parametrize("phrases", permutations(["a deposit of 300", "900 for rent", "bills at 75"]))
def test_the_order_of_labelled_values_does_not_matter(phrases, joint):
    properties = dict.fromkeys(("rent", "bills", "deposit"), NUMBER)
    assert calls(properties, f"Work it out for {joint.join(phrases)}") == [{"rent": 900, "bills": 75, "deposit": 300}]


@pytest.mark.parametrize(
    ("properties", "question", "expected"),
    [
        (DOSE, "a 3 kg hen, 5 mg/ml syrup, 2 mg/kg", [(3, 2, 5)]),
        ({"length_metres": NUMBER}, "quote a 12.5m boat", [(12.5,)]),
        ({"area_sqm": NUMBER, "coats": NUMBER}, "paint for 3 coats on 40 m2", [(40, 3)]),
        ({"gsm": NUMBER}, "price 120gsm paper", [(120,)]),
        ({"amount": NUMBER}, "refund flat 12b", [()]),
        ({"days": NUMBER}, "price a fortnight", [(14,)]),
        ({"balance": NUMBER, "months": NUMBER}, "She owes 600 and wants a year to pay", [(600, 12)]),
        (FARE, "Compare 4 stops for 2 seats against 9 stops for 3 seats", [(4, 2), (9, 3)]),
        ({"mode": {"type": "string", "description": "phone or video"}}, "book a video call", [("video",)]),
        ({"desk": {"type": "string", "enum": ["Business", "Arts"]}}, "How busy is Arts?", [("Arts",)]),
        ({"guided": {"type": "boolean"}}, "price a self-guided tour", [(False,)]),
    ],
)
def test_each_value_finds_its_argument(properties, question, expected):
    assert [tuple(call.values()) for call in calls(properties, question)] == expected


def test_a_comparison_does_not_make_a_change_twice():
    assert calls(FARE, "Book 2 seats for 4 stops rather than 9 stops", only_reads=False) == [{"stops": 4, "seats": 2}]
    channel = {"channel": {"type": "string", "enum": ["email", "post"]}}
    assert calls(channel, "Tell them by email or post", only_reads=False) == [{"channel": "email"}]
    assert len(calls(channel, "Tell them by email and post", only_reads=False)) == 2


def test_a_change_is_made_only_to_the_things_of_its_own_list():
    card = {"card_id": {"type": "string"}}
    assert len(calls(card, "Block card C17 and card C18", only_reads=False)) == 2
    assert calls(card, "Block card C17, keep C18", only_reads=False) == [{"card_id": "C17"}]


def test_no_synonym_switches_on_a_change():
    assert calls({"erase": {"type": "boolean"}}, "Close it and remove the sign", only_reads=False) == [{"erase": False}]
