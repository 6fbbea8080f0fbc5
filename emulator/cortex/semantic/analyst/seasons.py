"""Periods that a model defines for itself, such as seasons or fiscal years, and what "this" and "last" one mean."""

from collections.abc import Iterator
from datetime import date, timedelta

from sqlglot import exp

from emulator.cortex.semantic.analyst.domain import Domain, despite_bad_rows
from emulator.cortex.semantic.analyst.members import ValueType, label, value_type
from emulator.cortex.semantic.analyst.terms import Term
from emulator.cortex.semantic.compiler import Output, SemanticQuery, compile_request
from emulator.cortex.semantic.graph import Member, MemberKind
from emulator.inference.english import words

_OWN_PERIODS = words.word_set("season term semester trimester sprint cycle period")
_CALENDARS = words.word_set("fiscal financial academic school tax crop")
_SHIFTS = (("this", "current", "latest"), ("last", "previous", "prior"))


def relative_terms(domain: Domain, today: date) -> dict[tuple[str, ...], Term]:
    """The value that each phrase such as "last season" stands for."""
    terms: dict[tuple[str, ...], Term] = {}
    for member in domain.members:
        if nouns := list(_nouns(member)):
            for shifts, value in zip(_SHIFTS, _latest_values(domain, member, today), strict=False):
                term = Term("value", member.table, (), member=member, value=value)
                terms = {(shift, *noun): term for shift in shifts for noun in nouns} | terms
    return terms


def _nouns(member: Member) -> Iterator[tuple[str, ...]]:
    """A SKI_SEASON is also "the season", but a FISCAL_YEAR is not "the year"."""
    name = tuple(label(member).removesuffix(" name").split())
    if member.kind is MemberKind.DIMENSION and value_type(member) in (ValueType.TEXT, ValueType.NUMBER):
        if name[-1] in _OWN_PERIODS:
            yield from (name, name[-1:])
        elif name[0] in _CALENDARS and name[1:] in (("year",), ("quarter",)):
            yield name


def _latest_values(domain: Domain, member: Member, today: date) -> list[str]:
    """The two that have begun most recently. None if values come round again, as "Winter" does."""
    events = domain.events_of(member.table)
    days = [*domain.near(member.table, domain.dates), *domain.near(events, domain.dates)]
    value = Output("V", MemberKind.DIMENSION, exp.cast(member.column, "varchar"))
    conditions: list[exp.Expr] = [exp.not_(member.column.is_(exp.Null()))]
    conditions += [day.column < exp.convert(str(today + timedelta(1))) for day in days[:1]]
    start = Output("START", MemberKind.METRIC, exp.Min(this=(days[0] if days else member).column))
    request = SemanticQuery([value, start], conditions, order=[("START", True), ("V", True)], limit=2, trusted=True)
    with despite_bad_rows():
        values = [str(row[0]) for row in domain.run(compile_request(domain.graph, request))]
        shapes = {each.strip("0123456789-/") for each in values}
        is_ordered = days or len(shapes) == 1
        return values if is_ordered and all(sum(map(str.isdigit, each)) > 1 for each in values) else []
    return []
