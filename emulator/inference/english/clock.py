"""Stretches of a day that a question names: `before 8am`, `between 18:00 and 21:30`, `from midnight to 5 a.m.`."""

import re
from dataclasses import dataclass
from datetime import time

_NAMED = {"midnight": time(0), "noon": time(12), "midday": time(12)}
_HALF = r"[ ]?[ap](?:m\b|\.m\.)"
_TIME = rf"(?:{'|'.join(_NAMED)}|\d\d?(?:[:.][0-5]\d)?{_HALF}|\d\d?:[0-5]\d\b)"
_STRETCH = re.compile(
    rf"""(?ix)\b(?: (?:between|from)\ (?P<since>{_TIME}|\d\d?)\ ?(?:and|to|until|-|–)\ ?(?P<until>{_TIME})
        | (?:before|earlier\ than)\ (?P<before>{_TIME})
        | (?:after|later\ than)\ (?P<after>{_TIME}) )"""
)


@dataclass(frozen=True, slots=True)
class Stretch:
    """From `since` up to but not including `until`, perhaps over midnight. `start` and `end` place the text."""

    since: time | None
    until: time | None
    start: int
    end: int


def find_stretches(text: str) -> list[Stretch]:
    found = []
    for match in _STRETCH.finditer(text):
        since, until = match["since"] or match["after"], match["until"] or match["before"]
        try:
            first, last = (_time(each) if each else None for each in (since, until))
        except ValueError:  # "25:00"
            continue
        if first and last and since.isdigit() and until[-1].lower() in "m." and first.hour + 12 < last.hour:
            first = first.replace(hour=first.hour + 12)  # "between 6 and 9pm"
        if time(0) not in (first, last) or (first and last):  # nothing is before midnight, or everything is
            found.append(Stretch(first, last, *match.span()))
    return found


def _time(written: str) -> time:
    if (lowered := written.lower()) in _NAMED:
        return _NAMED[lowered]
    hour, minute, *_ = [*map(int, re.findall(r"\d+", written)), 0]
    has_a_half = "m" in lowered and hour <= 12
    return time(hour % 12 + 12 * ("p" in lowered) if has_a_half else hour, minute)
