"""What a member's own definition tells of it: its type, its name in words, and its unit."""

from enum import Enum, auto
from functools import lru_cache

from emulator.cortex.semantic.graph import Member, MemberKind
from emulator.inference.english import business
from emulator.inference.english.business import Phrase
from emulator.inference.english.units import UNITS, Unit
from emulator.inference.english.words import identifier_words

DURATIONS = business.stems("days hours minutes seconds")
IDENTIFYING = [(word,) for word in ("id", "key", "number", "no", "code", "ref", "sk")]

_SPOKEN = {"avg": "average", "num": "number of", "qty": "quantity", "amt": "amount", "max": "maximum", "min": "minimum"}
_SPOKEN |= {"cnt": "count", "dt": "date", "rev": "revenue", "src": "source", "flg": "flag", "txn": "transaction"}
_SPOKEN |= {"nm": "name", "cd": "code", "typ": "type", "rsn": "reason", "yr": "year", "desc": "description"}


class ValueType(Enum):
    TEXT = auto()
    NUMBER = auto()
    DATE = auto()
    BOOLEAN = auto()
    OTHER = auto()


_SHAPES = {
    ValueType.TEXT: ("VARCHAR", "TEXT", "STRING", "CHAR", "NVARCHAR", "NCHAR"),
    ValueType.NUMBER: ("NUM", "DEC", "INT", "BIGINT", "SMALLINT", "TINYINT", "FLOAT", "DOUBLE", "REAL"),
    ValueType.DATE: ("DATE", "TIMESTAMP"),
    ValueType.BOOLEAN: ("BOOL",),
}


def value_type(member: Member) -> ValueType:
    if member.kind is MemberKind.FILTER:
        return ValueType.BOOLEAN
    written = member.definition.data_type.upper()
    return next((kind for kind, starts in _SHAPES.items() if written.startswith(starts)), ValueType.OTHER)


def has_a_time_of_day(member: Member) -> bool:
    return member.definition.data_type.upper().startswith("TIMESTAMP")


@lru_cache(8192)
def spoken(name: str, *remarks: str) -> str:
    """A name as an answer spells it, with the words of its `remarks` for its abbreviations.

    A one-letter prefix, as in O_TOTAL, is a naming habit and not a word.
    """
    parts = identifier_words(name).split()
    parts = parts[1:] if len(parts) > 1 and len(parts[0]) == 1 and parts[0] != "n" else parts
    parts = business.parted(parts[0]) if len(parts) == 1 else parts
    if parts[1:][-1:] == ["min"] and business.UNTIMED.isdisjoint(business.stems(" ".join(parts))):
        parts[-1] = "minutes"
    return " ".join(_SPOKEN.get(word) or business.in_full(word, remarks) for word in parts) or name


def label(member: Member) -> str:
    return spoken(member.definition.name, *member.definition.synonyms, member.definition.description)


def name_stems(member: Member) -> Phrase:
    return business.phrase(label(member).split())


def is_identifier(member: Member) -> bool:
    return name_stems(member)[-1:] in IDENTIFYING


def is_quantity(member: Member) -> bool:
    """Whether it makes sense to add up, average or compare the member."""
    return member.kind is MemberKind.METRIC or (value_type(member) is ValueType.NUMBER and not is_identifier(member))


def is_level(member: Member) -> bool:
    """Whether its name or its description says that a sum of it would mean nothing."""
    opening = identifier_words(member.definition.description).removeprefix("the ").split()[:1]
    is_a_wait = name_stems(member)[0] in DURATIONS and "to" in name_stems(member)  # DAYS_TO_PAY
    return is_a_wait or bool((business.LEVELS | business.SCORES) & {*name_stems(member), *business.phrase(opening)})


def unit_of(member: Member) -> Unit | None:
    """By its name, the columns that it is made of, or an end of its description."""
    described = identifier_words(member.definition.description).split()
    said = [*described[:1], *described[-1:], *identifier_words(member.definition.expr).removeprefix("min ").split()]
    said += identifier_words(member.definition.name).removeprefix("min ").split()
    return next((UNITS[word] for word in reversed(said) if word in UNITS and len(word) > 1), None)
