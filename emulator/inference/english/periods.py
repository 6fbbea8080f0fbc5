"""Stretches of time that a question names: `in March 2025`, `last quarter`, `since 2023`, `the past 30 days`."""

import calendar
import re
from dataclasses import dataclass, replace
from datetime import date, timedelta

from emulator.inference.english.cues import WEEKDAYS
from emulator.inference.english.dates import DateMention, find_dates
from emulator.inference.english.numbers import parse_number

_MONTHS_IN = {"month": 1, "quarter": 3, "half": 6, "year": 12}
_DAYS_IN = {"day": 1, "week": 7}
_SHIFTS = {"this": 0, "current": 0, "last": -1, "previous": -1, "prior": -1, "past": -1, "next": 1}
_NAMED_DAYS = {"yesterday": -1, "last night": -1, "tonight": 0, "today": 0, "tomorrow": 1}
_TO_DATE = {"ytd": "year", "qtd": "quarter", "mtd": "month", "new year": "year"}
_SHORT_GRAINS = {"wk": "week", "mth": "month", "qtr": "quarter", "yr": "year"}
_GRAIN = "day|week|month|quarter|year"
_ELIDED = r"(?=[,.?!]|$|\ (?:for|on|in|by)\b)"  # "this year against last"
_RELATIVE = re.compile(
    rf"""\b(?: (?P<day>{"|".join(map(re.escape, _NAMED_DAYS))})
        | (?P<to_date>[yqm]td|(?:{_GRAIN})(?=[ -]to[ -]date))(?:[ -]to[ -]date)?
        | since\ (?:the\ )?(?:(?:start|beginning)\ of\ the\ |(?=new))(?P<begun>new\ year|{_GRAIN})
        | (?:by|before|for|in|between\ now\ and)\ (?:the\ )?(?:end|rest)\ of\ (?:the\ |this\ )?(?P<remaining>{_GRAIN})
        | (?P<part>(?:first|second)[ -]half|first\ [a-z\d]+\ months)
          (?:\ (?:of\ )?(?:(?P<whose>this|last)(?:\ year|{_ELIDED})|(?P<year>\d{{4}}))
            |\ of\ the\ year|(?=\ of\ each\ year)|(?!\ of))
        | (?P<elided>last){_ELIDED}
        | (?:a|one)\ (?P<ago>{_GRAIN})\ (?:ago|earlier)
        | (?P<side>next|this|last)\ (?P<weekday>{"|".join(WEEKDAYS)}|weekend)
        | (?P<shift>{"|".join(_SHIFTS)})\ (?:(?P<count>[a-z\d-]+)\ )??
          (?P<whole>(?:full|complete|calendar)\ )?(?P<grain>{_GRAIN}|{"|".join(_SHORT_GRAINS)})s?
    )\b""",
    re.IGNORECASE | re.VERBOSE | re.ASCII,
)
_LEAD = re.compile(
    r"\b(?:(between|from|since|after|before|until|through|up to)\s+(?:the\s+)?(?:(?:start|beginning) of\s+)?"
    r"|(?:by|before|until|to|(since)) (?:the )?end of\s+)$",
    re.IGNORECASE,
)
_LINK = re.compile(r"\s*(and|to|through|thru|until|till|-|–)\s*", re.IGNORECASE)
_OF_A_YEAR = re.compile(rf"(?ix)\ (?:of\ |in\ )?(this|last|next)(?:\ (?:year|yr)\b|(?<=last){_ELIDED})")
_THIS_OR_LAST = re.compile(r"(?i)\b(this|last) $")
_AN_ORDINAL = re.compile(rf"(?ix)\bthe\ (first|second|third|fourth)(?:{_ELIDED}|(?=\ (?:this|last)\ year))")
_THIS = re.compile(rf"(?i)\bthis ({_GRAIN})\b")
_IS_NO_PERIOD = re.compile(r"(?i)\w+[ -]half \w")  # alone, "first half goals" are no half of a year
_DAY = r"\b((\d\d?)(?:st|nd|rd|th)?)\b"
_DAY_BEFORE, _DAY_AFTER = re.compile(rf"{_DAY} ?(?:to|and|-|–) ?$"), re.compile(rf" ?(?:to|and|through|-|–) ?{_DAY}")
_LIKELY_YEARS = 15  # further from today, a bare number lends no year: "1800 from 10 May"
_LONGEST_LEAD = 28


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
    mentions = _with_bare_quarters(text, find_dates(text))
    mentions = _with_bare_days(text, [_with_its_year(text, each, today) for each in mentions])
    candidates = [_relative(match, today) for match in _RELATIVE.finditer(text)]
    candidates += [_absolute(mention, mentions, today) for mention in mentions]
    periods = _outermost([period for period in candidates if period])
    if len(periods) == 1 and periods[0].is_floating and _IS_NO_PERIOD.match(text, periods[0].start):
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
            period = Period(period.since, last.until, written, start, last.end, is_floating)
        elif ends := _open_ends(word, period):
            period = replace(
                period, since=ends[0], until=ends[1], text=text[start : period.start] + period.text, start=start
            )
        joined.append(period)
    return joined


def _outermost(periods: list[Period]) -> list[Period]:
    """In order, and without the "last year" of "May last year"."""
    kept: list[Period] = []
    for period in sorted(periods, key=lambda each: (each.start, -each.end)):
        kept += [period] if not kept or kept[-1].end <= period.start else []
    return kept


def _with_its_year(text: str, mention: DateMention, today: date) -> DateMention:
    """ "May last year" is one date. "Last May" is that too if it stands beside "this May"."""
    before = _THIS_OR_LAST.search(text, max(0, mention.start - _LONGEST_LEAD), mention.start)
    before = before if f"this {mention.text}".lower() in text.lower() else None
    if mention.year or not (match := _OF_A_YEAR.match(text, mention.end) or before):
        return mention
    year, written = today.year + _SHIFTS[match[1].lower()], f"{mention.text} {match[1].lower()} year"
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
        before = _DAY_BEFORE.search(text, max(0, mention.start - _LONGEST_LEAD), mention.start)
        match = before if text[mention.start].isdigit() else _DAY_AFTER.match(text, mention.end)
        if match and not any(each.start <= match.start(1) < each.end for each in mentions):
            bare.append(replace(mention, day=int(match[2]), text=match[1], start=match.start(1), end=match.end(1)))
    return [*mentions, *bare]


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
    if match["elided"]:
        this = _THIS.search(match.string, 0, match.start())
        (last,) = find_periods(f"last {this[1]}", today) if this else (None,)
        return last and replace(last, start=match.start(), end=match.end())
    try:
        ends = _relative_ends(match, today)
    except (OverflowError, ValueError):  # beyond the calendar
        return None
    is_floating = bool(match["part"]) and not (match["whose"] or match["year"])
    written = match[0] + " year" * (match.end("whose") == match.end())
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
