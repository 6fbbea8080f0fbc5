from datetime import time

import pytest

from emulator.inference.english.clock import find_stretches


@pytest.mark.parametrize(
    ("text", "since", "until"),
    [
        ("before 8am", None, time(8)),
        ("after 6:30 p.m.", time(18, 30), None),
        ("between 18:00 and 21:15", time(18), time(21, 15)),
        ("from midnight to 5 AM", time(0), time(5)),
        ("between noon and 12am", time(12), time(0)),
        ("between 6 and 9pm", time(18), time(21)),
        ("from 9 to 5pm", time(9), time(17)),
        ("from 11-1pm", time(11), time(13)),
        ("from 10pm until 2am", time(22), time(2)),
    ],
)
def test_a_stretch_of_the_day_is_found_in_its_place(text, since, until):
    question = f"How many calls came {text} in May?"
    [found] = find_stretches(question)
    assert (found.since, found.until, question[found.start : found.end]) == (since, until, text)


@pytest.mark.parametrize("text", ["between 6 and 9", "after 25:00", "before midnight", "after 3 amendments"])
def test_other_numbers_are_no_stretch(text):
    assert find_stretches(text) == []
