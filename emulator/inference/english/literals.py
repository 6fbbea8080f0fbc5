"""The values that a question names: quotations, addresses, dates, codes, numbers and proper names."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import Enum, auto

import regex

from emulator.inference.english import words
from emulator.inference.english.dates import find_dates
from emulator.inference.english.numbers import Quantity, find_numbers, find_single_units
from emulator.inference.english.periods import find_periods
from emulator.inference.english.units import Unit


class Form(Enum):
    QUOTATION = auto()
    EMAIL = auto()
    URL = auto()
    PERIOD = auto()
    CODE = auto()
    NUMBER = auto()
    NAME = auto()
    PHRASE = auto()  # plain words that nothing else explains


@dataclass(frozen=True, slots=True)
class Literal:
    form: Form
    text: str
    start: int
    end: int
    number: Decimal | None = None
    unit: Unit | None = None
    days: tuple[dt.date | None, dt.date | None] = (None, None)  # a period's first and last
    kind: str = ""  # the dimension or the column that it is a value of

    def overlaps(self, other: "Literal") -> bool:
        return self.start < other.end and other.start < self.end


_LITERAL = {
    Form.QUOTATION: regex.compile(r"""(?<!\w)(?|"([^"]+)"|“([^”]+)”|'(.+?)'|‘(.+?)’|`([^`]+)`)(?!\w)"""),
    Form.URL: regex.compile(r"""\b(https?://[^\s"'<>]*[\w/])"""),
    Form.EMAIL: regex.compile(r"(?<![\w.+-])([\w.+-]+@[\w-]+(?:\.[\w-]+)+)"),
}
_CODE_WITH_DIGITS = regex.compile(r"(?<![\w.,/-])(?=[\w/.-]*\d)(?=[\w/.-]*\p{L})\w+(?:[/.-]\w+)*")
_PREFIXED_CODE = regex.compile(r"\b(?!FY|CY)\p{Lu}{2,}-\d+\b")  # AC-2012 holds no year
_TIMES = regex.compile(r"(?<=(?<![\w-])[1-9]\d*)x(?=\d+\b)")  # "100x50" is two numbers
_HALF_A_YEAR = 183
_CAPITALS = regex.compile(
    r"\b\p{Lu}{2,}(?:[_-]\p{Lu}+)*\b(?!-)|\b\p{L}+(?:_\p{L}+)+\b|(?<![\w.-])\d+(?:(?:-\d+)+|(?:\.\d+){2,})\b"
)
_NAME = regex.compile(
    r"\b\p{Lu}[\p{L}&-]*(?:['’](?!s\b)\p{L}+)?(?: (?:(?:of|de|van|von|&) )?\p{Lu}[\p{L}&-]*(?:['’](?!s\b)\p{L}+)?)*"
)
_OPENS_SENTENCE = regex.compile(r"(?r)(?:^|[.!?:]\s)\s*$")


def find_literals(text: str, today: dt.date) -> list[Literal]:
    """In the order of the text. A bare year is both a period and a number; nothing else overlaps."""
    literals: list[Literal] = []
    text = _TIMES.sub(" ", text)

    def add(literal: Literal) -> None:
        if not any(literal.overlaps(other) for other in literals):
            literals.append(literal)

    for form, pattern in _LITERAL.items():
        for match in pattern.finditer(text):
            add(Literal(form, match[1], *match.span()))
    numbers = [
        Literal(Form.NUMBER, each.text, each.start, each.end, each.value, each.unit) for each in _quantities(text)
    ]
    periods = [
        Literal(
            Form.PERIOD, each.text, each.start, each.end, days=(each.since, each.until and each.until - dt.timedelta(1))
        )
        for each in find_periods(_PREFIXED_CODE.sub(lambda code: "_" * len(code[0]), text), today)
        if not any(number.unit and (number.start, each.text.isdigit()) == (each.start, True) for number in numbers)
    ]
    periods = [_nearest(period, today) for period in periods]
    for match in _CODE_WITH_DIGITS.finditer(text):
        if not any(each.start <= match.start() and match.end() <= each.end for each in (*numbers, *periods)):
            add(Literal(Form.CODE, match[0], *match.span()))
    for period in periods:
        add(period)
    for match in _CAPITALS.finditer(text):
        if match[0] not in ("ID", "OK"):
            add(Literal(Form.CODE, match[0], *match.span()))
    for number in (_without_code(each, literals) for each in numbers):
        clashes = [other for other in literals if number.overlaps(other)]
        if all(other.form is Form.PERIOD and f" {number.text} " in f" {other.text} " for other in clashes):
            literals.append(number)
    for name in find_names(text, literals):
        add(name)
    return sorted(literals, key=lambda literal: literal.start)


def without(text: str, literals: Sequence[Literal]) -> str:
    """The text with blanks in place of these values."""
    for literal in literals:
        text = text[: literal.start] + " " * (literal.end - literal.start) + text[literal.end :]
    return text


def _nearest(period: Literal, today: dt.date) -> Literal:
    """A day without a year, such as "22 July", may as well be next week as almost a year ago."""
    first, last = period.days
    is_far_back = (
        first and first == last and (today - first).days > _HALF_A_YEAR and (first.month, first.day) != (2, 29)
    )
    if first and is_far_back and [each.year for each in find_dates(period.text)] == [None]:
        return replace(period, days=(first.replace(first.year + 1),) * 2)
    return period


def _quantities(text: str) -> list[Quantity]:
    """ "One-way" has no number. "A week" is one, unless it follows another: "20 euros a day" is one amount."""
    numbers = [each for each in find_numbers(text) if not (each.spelled and text.startswith("-", each.end))]
    singles = find_single_units(text)
    return numbers + [each for each in singles if not any(_is_per(text, number, each) for number in numbers)]


def _is_per(text: str, number: Quantity, single: Quantity) -> bool:
    return number.end <= single.start and len(text[number.end : single.start].split()) <= 1


def _without_code(number: Literal, literals: list[Literal]) -> Literal:
    """ "250 USD" and "USD 250" hold two values."""
    for code in (each for each in literals if each.form is Form.CODE and each.text.isalpha() and each.overlaps(number)):
        text = number.text.replace(code.text, "").strip()
        start = number.start + max(0, number.text.find(text))
        return replace(number, text=text, start=start, end=start + len(text))
    return number


def find_names(text: str, taken: Sequence[Literal] = ()) -> list[Literal]:
    """Runs of capitalised words. A sentence's first word has its capital anyway, so it does not count."""
    masked = list(text)
    for literal in taken:
        masked[literal.start : literal.end] = "_" * (literal.end - literal.start)
    names = []
    for match in _NAME.finditer("".join(masked)):
        name = match[0].partition(" ")[2] if _OPENS_SENTENCE.search(text, endpos=match.start()) else match[0]
        if name[:1].isupper() and name != "ID" and words.fold(name) not in words.STOP_WORDS:
            names.append(Literal(Form.NAME, name, match.end() - len(name), match.end()))
    return names
