"""Calendar dates in their usual spellings, whole or in part: `2025-03-04`, `4 March`, `Q3 2025`, `1871`."""

import re
from dataclasses import dataclass
from datetime import date

_MONTH_NAMES = "january february march april may june july august september october november december"
MONTHS = {name: number for number, full in enumerate(_MONTH_NAMES.split(), 1) for name in (full, full[:3])} | {
    "sept": 9
}
_RANKS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "1st": 1, "2nd": 2, "3rd": 3, "4th": 4}

_MONTH = rf"(?P<month>{'|'.join(sorted(MONTHS, key=len, reverse=True))})\b"
_DAY = r"(?P<day>[0-3]?\d)(?:st|nd|rd|th)?\b"
_YEAR = r"(?P<year>[12]\d{3})(?![.,]?\d|%)"
_OF_YEAR = rf"(?:\.?(?:\s?,\s?|\sof\s|\sin\s|[\s/-])(?:fy\s?|fiscal\s(?:year\s)?)?{_YEAR})"
_PART = r"(?:q(?P<quarter>[1-4])|h(?P<half>[12]))\b"
_CLOCK = r"(?:[T ]00:00(?::00(?:\.0+)?)?Z?(?![:\d])|T(?=\d))?"
# Longer spellings come first; text that one has taken is not read again.
_SPELLINGS = [
    re.compile(rf"(?<![a-z\d_$€£#])(?<!\d[.,]){spelling}", re.IGNORECASE | re.ASCII)
    for spelling in (
        rf"(?P<year>[12]\d{{3}})[-/.年](?P<month>\d\d?)[-/.月](?P<day>\d\d?)(?!\d)日?{_CLOCK}",
        rf"(?P<month>\d\d?)[/-](?P<day>\d\d?)[/-]{_YEAR}",
        rf"(?P<day>\d\d?)[/.-](?P<month>\d\d?)[/.-]{_YEAR}",
        rf"{_DAY}(?:\sof\s|\.?\s|-){_MONTH}{_OF_YEAR}",
        rf"{_MONTH}\.?\s(?:the\s)?{_DAY}(?![.,]\d{{1,3}}\b|\s?%){_OF_YEAR}?",
        rf"{_DAY}(?:\sof\s|\s){_MONTH}",
        rf"(?:fy\s?)?(?P<year>[12]\d{{3}})[\s-]?{_PART}",
        rf"{_PART}\s?(?:fy|'|’)(?P<short_year>\d\d)\b",
        rf"{_PART}{_OF_YEAR}?",
        rf"(?P<quarter>{'|'.join(_RANKS)})[\s-]quarter\b{_OF_YEAR}?",
        rf"(?P<half>first|second)\shalf\b{_OF_YEAR}",
        r"(?P<year>(?:19|20)\d\d)[-年](?P<month>0[1-9]|1[0-2]|[1-9](?=月))(?![\d-])月?",
        rf"{_MONTH}{_OF_YEAR}?",
        r"fy\s?(?P<short_year>\d\d)\b",
        r"(?:fy\s?)?(?P<year>1\d{3}|20\d\d)(?![.,]?\d|[a-z_]|\s?[%€])",
    )
]
_SPACES = str.maketrans("\u00a0\u202f\u2009", "   ")
_HINT = re.compile(rf"\d|quarter|\b(?:{'|'.join(MONTHS)})\b", re.IGNORECASE)
_BEFORE_A_MONTH = re.compile(
    r"(?i)\b(?:in|of|for|since|until|from|to|thru|through|during|before|after|and|by|last|this) $"
)
_ALSO_WORDS = ("may", "march", "mar")


@dataclass(frozen=True, slots=True)
class DateMention:
    """The parts of a date that a text gives. A month implies its quarter and its half."""

    year: int | None
    half: int | None
    quarter: int | None
    month: int | None
    day: int | None
    text: str
    start: int
    end: int

    @property
    def parts(self) -> tuple[int | None, ...]:
        """From the year down to the day."""
        return self.year, self.half, self.quarter, self.month, self.day

    @property
    def is_bare_year(self) -> bool:
        """Four digits alone, which may just as well be a count."""
        return self.text.isdigit()

    def conflicts_with(self, other: "DateMention") -> bool:
        """Whether some part that both give differs."""
        return any(a and b and a != b for a, b in zip(self.parts, other.parts, strict=True))

    def implies(self, other: "DateMention") -> bool:
        """Whether this gives every part that the other gives."""
        return all(b is None or a == b for a, b in zip(self.parts, other.parts, strict=True))


def find_dates(text: str) -> list[DateMention]:
    """Every date in a text, in order. `03/04/2025` is read month first, and `03.04.2025` day first."""
    if not _HINT.search(text):
        return []
    dates = []
    unread = text.translate(_SPACES)
    for spelling in _SPELLINGS:
        mentions = [mention for match in spelling.finditer(unread) if (mention := _read(match, text))]
        if mentions:
            dates += mentions
            unread = _blank(unread, mentions)
    return sorted(dates, key=lambda mention: mention.start)


def _blank(text: str, mentions: list[DateMention]) -> str:
    pieces, position = [], 0
    for mention in mentions:
        pieces += [text[position : mention.start], "\0" * len(mention.text)]
        position = mention.end
    return "".join(pieces) + text[position:]


def _read(match: re.Match[str], text: str) -> DateMention | None:
    given = {
        part: int(written) if written.isdigit() else (MONTHS | _RANKS)[written.lower()]
        for part, written in match.groupdict().items()
        if written
    }
    year = 2000 + given["short_year"] if "short_year" in given else given.get("year")
    month, day = given.get("month"), given.get("day")
    if month is not None and not _exists(year, month, day):
        return None
    if year is None and _is_ordinary_word(match):
        return None
    quarter = (month + 2) // 3 if month else given.get("quarter")
    half = (quarter + 1) // 2 if quarter else given.get("half")
    return DateMention(year, half, quarter, month, day, text[match.start() : match.end()], match.start(), match.end())


def _exists(year: int | None, month: int, day: int | None) -> bool:
    try:
        date(year or 2000, month, 1 if day is None else day)  # 2000 has a 29 February
    except ValueError:
        return False
    return True


def _is_ordinary_word(match: re.Match[str]) -> bool:
    """Tells the months from the verbs "may" and "march"."""
    month = match.groupdict().get("month") or ""
    if month.lower() not in _ALSO_WORDS or _BEFORE_A_MONTH.search(
        match.string, max(0, match.start() - 8), match.start()
    ):
        return False
    if month.islower():
        return month != "mar" or match[0] == month
    return month == match[0] == "May" and bool(re.match(r" (?:I|we)\b", match.string[match.end() : match.end() + 4]))
