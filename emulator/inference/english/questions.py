"""Completes a question that leans on an earlier one."""

import datetime as dt
import re
from collections.abc import Sequence

from emulator.inference.english.clauses import LEAD, opens_a_question
from emulator.inference.english.framing import unframed
from emulator.inference.english.literals import Form, find_literals
from emulator.inference.english.orders import AUXILIARIES
from emulator.inference.english.periods import Period, find_periods

MAX_CHARACTERS = 2_000
MAX_REMEMBERED = 5

_ELLIPSIS = re.compile(r"(?i)(?:and,? )?(?:what about|how about|and|same for|now) (?P<rest>(?:\S+ ){0,4}\S+?)[?.!]*")
_PRONOUN = re.compile(
    r"(?i)\b(?:it|its|they|them|their|those|these|that one|he|she|his|her|him)\b|\b(?:that|there|each)[?.]*$"
    r"|(?:(?<=\b(?:at|in|on|of|to|is) )|(?<=\b(?:for|did|has) )|(?<=\b(?:from|does|with) )|(?<=\babout ))"
    r"th(?:at|is)\b(?! (?:year|quarter|month|week|day|morning|time|season|period))"
)
_THAT_PERIOD = re.compile(r"(?i)\bthat (?:same )?(year|quarter|month|week|day|period)\b")
_DAYS_IN = {
    "year": range(365, 367),
    "quarter": range(90, 93),
    "month": range(28, 32),
    "week": range(7, 8),
    "day": range(1, 2),
}
_WHICH_ONE = re.compile(r"(?i)which(?: one)?(?= (?:is|was|has|had) the (?:\w+est|most|least|best|worst)\b)")
_AMONG = re.compile(r"(?i)\b(?:each|by|per|which) (\w+)")
_A_PART = re.compile(
    r"(?i)(how many|how much|what (?:share|percent\w*|proportion))(?: of (?:them|those|these|that))? "
    rf"(?=(?:{AUXILIARIES}|\w+ed)\b(?! (?:i|we|you|it|they|an?|the)\b))"
)
_A_WHOLE = re.compile(r"(?i)how (?:many|much) (.+?)\W*$")


def completed(question: str, previous: str | None, today: dt.date) -> str:
    """ "What about 2024?" after "What was revenue in 2025?" asks for revenue in 2024."""
    bare = LEAD.sub("", question) or question
    if previous is None:
        return bare
    if periods := find_periods(previous, today):
        bare = _THAT_PERIOD.sub(lambda that: periods[-1].text if _is_a(that[1], periods[-1]) else that[0], bare)
    if (which := _WHICH_ONE.match(bare)) and (among := _AMONG.search(previous)):
        return f"Which {among[1]}{bare[which.end() :]}"
    if (part := _A_PART.match(bare)) and (whole := _A_WHOLE.match(previous)):  # "how many of those were late"
        return f"{part[1]} {'of ' * part[1].lower().startswith('what')}{whole[1]} {bare[part.end() :]}"
    ellipsis = _ELLIPSIS.fullmatch(question.strip())
    is_whole = opens_a_question(bare) and not re.match(r"(?i)(?:what|how) about\b", bare)
    return _in_place(ellipsis["rest"], previous, today) if ellipsis and not is_whole else bare


def _is_a(noun: str, period: Period) -> bool:
    """After "Which month was best in 2024?", "that month" is not 2024."""
    days = (period.until - period.since).days if period.since and period.until else 0
    return noun.lower() == "period" or days in _DAYS_IN[noun.lower()]


def dated(question: str, found: Sequence[str]) -> str:
    """With the period that an earlier answer found, as its first day, in place of "that month"."""
    try:
        (day,) = map(dt.date.fromisoformat, found)
        last = day + dt.timedelta(6)
    except (ValueError, OverflowError):
        return question
    names = {
        "year": str(day.year),
        "quarter": f"Q{(day.month + 2) // 3} {day.year}",
        "month": f"{day:%B %Y}",
        "week": f"{day} to {last}",
        "day": str(day),
    }
    return _THAT_PERIOD.sub(lambda that: names.get(that[1].lower(), that[0]), question)


def _in_place(phrase: str, previous: str, today: dt.date) -> str:
    before = find_literals(previous, today)
    for new in find_literals(f"for {phrase}", today):
        alike = {Form.NAME, Form.CODE} if new.form in (Form.NAME, Form.CODE) else {new.form}
        olds = [each for each in before if each.form is new.form] or [each for each in before if each.form in alike]
        if olds:
            return previous[: olds[-1].start] + new.text + previous[olds[-1].end :]
    if re.match(r"(?i)(?:in|for|by|per|during|since)\b", phrase):
        return f"{previous.rstrip('?.! ')} {phrase}?"
    return f"What is {phrase}?"


def latest(asked: Sequence[str], today: dt.date) -> str | None:
    """The last of a conversation's questions, completed from those before it."""
    previous = None
    for question in asked[-MAX_REMEMBERED:]:
        previous = completed(unframed(question), previous, today) if len(question) <= MAX_CHARACTERS else None
    return previous


def refers_back(question: str) -> bool:
    return bool(_PRONOUN.search(question))


def naming(question: str, name: str) -> str:
    """The question with a name in place of its first pronoun."""
    return _PRONOUN.sub(lambda _: name, re.sub(r"(?i)\b(it|they|he|she)['’](?:s|re)\b", r"\1 is", question), count=1)
