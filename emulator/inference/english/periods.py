"""Stretches of time that a question names: `in March 2025`, `last quarter`, `since 2023`, `the past 30 days`."""

import calendar
import re
from dataclasses import dataclass, replace
from datetime import date, timedelta

from emulator.inference.english.cues import WEEKDAYS
from emulator.inference.english.dates import DateMention
from emulator.inference.english.elisions import NO_NOUN, completed_dates
from emulator.inference.english.numbers import parse_number
from emulator.inference.english.words import STOP_WORDS

_MONTHS_IN = {"month": 1, "quarter": 3, "half": 6, "year": 12}
_DAYS_IN = {"day": 1, "week": 7}
_SHIFTS = {"this": 0, "current": 0, "last": -1, "previous": -1, "prior": -1, "past": -1, "next": 1}
_NAMED_DAYS = {"yesterday": -1, "last night": -1, "tonight": 0, "today": 0, "tomorrow": 1}
_TO_DATE = {"ytd": "year", "qtd": "quarter", "mtd": "month", "new year": "year"}
_SHORT_GRAINS = {"wk": "week", "mth": "month", "qtr": "quarter", "yr": "year"}
_GRAIN = "day|week|month|quarter|year"
_RELATIVE = re.compile(
    rf"""\b(?: (?P<day>{"|".join(map(re.escape, _NAMED_DAYS))})
        | (?P<to_date>[yqm]td|(?:{_GRAIN})(?=[ -]to[ -]date))(?:[ -]to[ -]date)?
        | since\ (?:the\ )?(?:(?:start|beginning)\ of\ the\ |(?=new))(?P<begun>new\ year|{_GRAIN})
          (?!\ \d|\ before)
        | (?:by|before|for|in|between\ now\ and)\ (?:the\ )?(?:end|rest)\ of\ (?:the\ |this\ )?(?P<remaining>{_GRAIN})
        | (?P<part>(?:first|second)[ -]half|first\ [a-z\d]+\ months)
          (?:\ (?:of\ )?(?:(?P<whose>this|last)(?:\ year|{NO_NOUN})|(?P<year>\d{{4}}))
            |\ of\ the\ year|(?=\ of\ each\ year)|(?!\ (?:of|after|before)))
        | (?:a|one)\ (?P<ago>{_GRAIN})\ (?:ago|earlier)
        | (?P<side>next|this|last)\ (?P<weekday>{"|".join(WEEKDAYS)}|weekend)
        | (?P<shift>{"|".join(_SHIFTS)})\ (?:(?P<count>[a-z\d-]+)\ )??
          (?P<whole>(?:full|complete|calendar)\ )?(?P<grain>{_GRAIN}|{"|".join(_SHORT_GRAINS)})s?
    )\b""",
    re.IGNORECASE | re.VERBOSE | re.ASCII,
)
_LEAD = re.compile(
    r"\b(?:(between|from|since|after|before|until|through|up to)\s+(?:the\s+)?(?:(?:start|beginning) of\s+)?"
    r"(?:the year\s+)?"
    r"|(?:by|before|until|to|(since)) (?:the )?end of\s+)$",
    re.IGNORECASE,
)
_LINK = re.compile(r"\s*(and|to|through|thru|until|till|-|–)\s*", re.IGNORECASE)
_AGAINST_LAST = re.compile(rf"(?ix)\bthis\ ({_GRAIN})\b.*?\b(?:vs\.?|versus|against|than|and|with|to)\ (last){NO_NOUN}")
_BEFORE_A_NOUN = re.compile(r"(?i)\w+[ -]half (\w+)")
_LIKELY_YEARS = 15  # further from today, a bare number lends no year: "1800 from 10 May"
_LONGEST_LEAD = 36


@dataclass(frozen=True, slots=True)
class Period:
    """The days from `since` up to but not including `until`; None is an open end. `start` and `end` place the text."""

    since: date | None
    until: date | None
    text: str
    start: int
    end: int
    is_floating: bool = False  # its words name no year, as "March" does


def find_periods(text: str, today: date) -> list[Period]:
    """Every period in a text, in order.

    A date without a year takes the year of another date in the text, or else is the latest one that has begun.
    "Last month" is the previous calendar month; "the last 3 months" and "the past month" end with today.
    """
    mentions = completed_dates(text, today)
    candidates = [_relative(match, today) for match in _RELATIVE.finditer(text)]
    candidates += [_absolute(mention, mentions, today) for mention in mentions]
    periods = _outermost([period for period in (*candidates, _against_last(text, today)) if period])
    if len(periods) == 1 and _describes_a_noun(text, periods[0]):
        return []
    joined = []
    while periods:
        period = periods.pop(0)
        lead = _LEAD.search(text, max(0, period.start - _LONGEST_LEAD), period.start)
        word, start = (
            ((lead[1] or ("after" if lead[2] else "until")).lower(), lead.start()) if lead else ("", period.start)
        )
        link = _LINK.fullmatch(text, period.end, periods[0].start) if periods else None
        if link and (link[1].lower() != "and" or word == "between"):
            last = periods.pop(0)
            written, is_floating = text[start : last.start] + last.text, period.is_floating and last.is_floating
            period = Period(*_ends_of_a_range(period, last), written, start, last.end, is_floating)
        elif ends := _open_ends(word, period):
            period = replace(
                period, since=ends[0], until=ends[1], text=text[start : period.start] + period.text, start=start
            )
        joined.append(period)
    return joined


def _against_last(text: str, today: date) -> Period | None:
    """The second period of "this year against last"."""
    match = _AGAINST_LAST.search(text)
    return (
        replace(find_periods(f"last {match[1]}", today)[0], start=match.start(2), end=match.end(2)) if match else None
    )


def _describes_a_noun(text: str, period: Period) -> bool:
    """ "First half goals" are those of a match."""
    match = _BEFORE_A_NOUN.match(text, period.start) if period.is_floating else None
    return bool(match and match[1].lower() not in STOP_WORDS)


def _ends_of_a_range(first: Period, last: Period) -> tuple[date | None, date | None]:
    """ "December to February" runs over New Year. The end that names no year gives way."""
    if not (first.since and last.until and last.until <= first.since):
        return first.since, last.until
    if first.is_floating:
        return _add(first.since, "year", -1), last.until
    return first.since, _add(last.until, "year", last.is_floating)


def _outermost(periods: list[Period]) -> list[Period]:
    """In order, and without the "last year" of "May last year"."""
    kept: list[Period] = []
    for period in sorted(periods, key=lambda each: (each.start, -each.end)):
        kept += [period] if not kept or kept[-1].end <= period.start else []
    return kept


def _open_ends(lead: str, period: Period) -> tuple[date | None, date | None] | None:
    if lead in ("until", "through", "up to"):
        return None, period.until
    return {"since": (period.since, None), "after": (period.until, None), "before": (None, period.since)}.get(lead)


def _absolute(mention: DateMention, others: list[DateMention], today: date) -> Period | None:
    if mention.day:
        grain, month = "day", mention.month or 1
    elif mention.month:
        grain, month = "month", mention.month
    elif mention.quarter:
        grain, month = "quarter", mention.quarter * 3 - 2
    else:
        grain, month = ("half", mention.half * 6 - 5) if mention.half else ("year", 1)
    dated = (each for each in others if each.year and (each.month or abs(each.year - today.year) <= _LIKELY_YEARS))
    dated = (each for each in dated if each.parts[1:] != mention.parts[1:])  # "May against May 2023" are two
    nearest = min(dated, key=lambda o: abs(o.start - mention.start), default=None)
    not_yet = (month, mention.day or 1) > (today.month, today.day)
    year = mention.year or (nearest and nearest.year) or today.year - not_yet
    try:
        since = date(year, month, mention.day or 1)
    except ValueError:  # 29 February in a year without one
        return None
    return Period(since, _add(since, grain, 1), mention.text, mention.start, mention.end, not mention.year)


def _relative(match: re.Match[str], today: date) -> Period | None:
    try:
        ends = _relative_ends(match, today)
    except (OverflowError, ValueError):  # beyond the calendar
        return None
    is_floating = bool(match["part"]) and not (match["whose"] or match["year"])
    written = f"{match[0]} year" if match.end("whose") == match.end() else match[0]  # "the first half of last"
    return Period(*ends, written, match.start(), match.end(), is_floating) if ends else None


def _relative_ends(match: re.Match[str], today: date) -> tuple[date, date] | None:
    tomorrow = today + timedelta(1)
    if match["day"]:
        day = today + timedelta(_NAMED_DAYS[match["day"].lower()])
        return day, day + timedelta(1)
    if word := (match["to_date"] or match["begun"] or "").lower():
        return _start_of(today, _TO_DATE.get(word, word)), tomorrow
    if weekday := (match["weekday"] or "").lower():
        ahead = ((5 if weekday == "weekend" else WEEKDAYS.index(weekday)) - today.weekday()) % 7
        day = today + timedelta({"next": ahead or 7, "this": ahead, "last": ahead - 7}[match["side"].lower()])
        return day, day + timedelta(1 + (weekday == "weekend"))
    if grain := (match["remaining"] or "").lower():
        return today, _add(_start_of(today, grain), grain, 1)
    if match["part"]:
        year = int(match["year"] or today.year - ((match["whose"] or "").lower() == "last"))
        which, length, *_ = re.split("[ -]", match["part"].lower())
        since, months = date(year, 1 if which == "first" else 7, 1), parse_number("6" if length == "half" else length)
        return (since, _add(since, "month", int(months.value))) if months else None
    grain, shift = (match["grain"] or match["ago"]).lower(), (match["shift"] or "last").lower()
    grain = _SHORT_GRAINS.get(grain, grain)
    if match["count"] in (None, "fiscal") and shift != "past":
        since = _add(_start_of(today, grain), grain, _SHIFTS[shift])
        return since, _add(since, grain, 1)
    count = parse_number(match["count"] or "1")
    if count is None or count.ordinal or count.value <= 0 or not _SHIFTS[shift]:
        return None
    near_end = _start_of(today, grain) if match["whole"] and _SHIFTS[shift] < 0 else tomorrow
    far_end = _add(near_end, grain, _SHIFTS[shift] * int(count.value))
    return min(near_end, far_end), max(near_end, far_end)


def _start_of(day: date, grain: str) -> date:
    if grain in _DAYS_IN:
        return day - timedelta(day.weekday() if grain == "week" else 0)
    return date(day.year, day.month - (day.month - 1) % _MONTHS_IN[grain], 1)


def _add(day: date, grain: str, count: int) -> date:
    if grain in _DAYS_IN:
        return day + timedelta(_DAYS_IN[grain] * count)
    year, month = divmod(day.year * 12 + day.month - 1 + _MONTHS_IN[grain] * count, 12)
    return date(year, month + 1, min(day.day, calendar.monthrange(year, month + 1)[1]))
