"""Dates that lean on the words around them: "1 to 7 July", "May last year", "the second quarter against the first"."""

import re
from dataclasses import replace
from datetime import date

from emulator.inference.english.dates import DateMention, find_dates

NO_NOUN = r"(?=[,.?!]|$|\ (?:for|on|in|by)\b)"  # as after the "last" of "this year against last"

_YEARS_AHEAD = {"last": -1, "this": 0, "next": 1}
_REACH = 12  # characters before a date
_OF_A_YEAR = re.compile(rf"(?ix)\ (?:of\ |in\ )?(this|last|next)(?:\ (?:year|yr)\b|(?<=last){NO_NOUN})")
_THIS_OR_LAST = re.compile(r"(?i)\b(this|last) $")
_AN_ORDINAL = re.compile(rf"(?ix)\bthe\ (first|second|third|fourth)(?:{NO_NOUN}|(?=\ (?:this|last)\ year))")
_DAY = r"\b((\d\d?)(?:st|nd|rd|th)?)\b"
_DAY_BEFORE, _DAY_AFTER = re.compile(rf"{_DAY} ?(?:to|and|-|–) ?$"), re.compile(rf" ?(?:to|and|through|-|–) ?{_DAY}")


def completed_dates(text: str, today: date) -> list[DateMention]:
    mentions = _with_bare_quarters(text, find_dates(text))
    return _with_bare_days(text, [_with_its_year(text, each, today) for each in mentions])


def _with_its_year(text: str, mention: DateMention, today: date) -> DateMention:
    """ "May last year" is one date. "Last May" is that too if it stands beside "this May"."""
    before = _THIS_OR_LAST.search(text, max(0, mention.start - _REACH), mention.start)
    before = before if f"this {mention.text}".lower() in text.lower() else None
    if mention.year or not (match := _OF_A_YEAR.match(text, mention.end) or before):
        return mention
    year, written = today.year + _YEARS_AHEAD[match[1].lower()], f"{mention.text} {match[1].lower()} year"
    start, end = min(mention.start, match.start()), max(mention.end, match.end())
    return replace(mention, year=year, text=written, start=start, end=end)


def _with_bare_quarters(text: str, mentions: list[DateMention]) -> list[DateMention]:
    """ "The second quarter against the first" names two."""
    quarter = next((each for each in mentions if "quarter" in each.text.lower()), None)
    match = _AN_ORDINAL.search(text, quarter.end) if quarter else None
    bare = find_dates(f"{match[1]} quarter") if match else []
    return [*mentions, *(replace(each, start=match.start(1), end=match.end(1)) for each in bare if match)]


def _with_bare_days(text: str, mentions: list[DateMention]) -> list[DateMention]:
    """In "1 to 7 July" and "July 1 to 7", a bare day lies in the month of the other."""
    bare = []
    for mention in (each for each in mentions if each.day):
        before = _DAY_BEFORE.search(text, max(0, mention.start - _REACH), mention.start)
        match = before if text[mention.start].isdigit() else _DAY_AFTER.match(text, mention.end)
        if match and not any(each.start <= match.start(1) < each.end for each in mentions):
            bare.append(replace(mention, day=int(match[2]), text=match[1], start=match.start(1), end=match.end(1)))
    return [*mentions, *bare]
