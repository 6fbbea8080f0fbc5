"""The figures that a term can stand for. They are worked out once for a model."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from decimal import Decimal
from functools import cache

from sqlglot import exp

from emulator.cortex.semantic import trees
from emulator.cortex.semantic.analyst.domain import Domain, despite_bad_rows
from emulator.cortex.semantic.analyst.members import label, name_stems, unit_of
from emulator.cortex.semantic.analyst.parts import Figure
from emulator.cortex.semantic.analyst.plan import Condition, Measure
from emulator.cortex.semantic.analyst.terms import Term
from emulator.cortex.semantic.binding import RowOf
from emulator.cortex.semantic.graph import Member
from emulator.inference.english import business, words
from emulator.inference.english.units import CURRENCIES, Unit
from sql_dialect.errors import SqlError

Function = type[exp.AggFunc]

_LONG_AGO = 180  # days
_FIRST_YEAR = 1850
_OF_A_YEAR = words.word_set("born built founded opened planted released installed edition vintage season cohort")


class Figures:
    def __init__(self, domain: Domain, today: date) -> None:
        self._domain, self._today = domain, today
        self.elapsed: Callable[..., Figure | None] = cache(self._elapsed)
        self.of: Callable[..., Figure | None] = cache(self._of)
        self._ends = cache(self._read_ends)
        self.traits_of_a_date = cache(self._traits_of_a_date)
        self.is_selective = cache(self._is_selective)
        self.days = cache(self._days)
        self.nature = cache(self._nature)

    def _of(self, term: Term, function: Function | None = None) -> Figure | None:
        """Its usual figure, or that function of it. None if there is no such thing, or it cannot be computed."""
        domain, member = self._domain, term.member
        with suppress(SqlError):
            if member is None or member.definition.expr.strip() == "1":  # a fact that is there to be counted
                return None if function else self._figure(domain.count(term.table))
            if not term.is_quantity:
                return self._figure(self._of_a_dimension(term, member, function))
            measure = domain.measure(member, function)
            if function is exp.Sum and measure.row and domain.warns_against_a_sum(member, measure.row):
                return None
            return self._figure(measure) if function in (None, measure.function) else None
        return None

    def _nature(self, term: Term) -> str:
        """A number such as BORN holds years, although its name does not say so."""
        nature = _nature_by_name(term)
        is_hinted = "year" in term.described or any(each in _OF_A_YEAR for name in term.names for each in name.words)
        figure = self.of(term) if term.kind == "number" and nature == "amount" and is_hinted else None
        low, high = (figure and self.extent(figure)) or (0, 0)
        return "date" if low >= _FIRST_YEAR and high <= self._today.year + 1 else nature

    def in_unit(self, figure: Figure, term: Term, wanted: Unit) -> Figure | None:
        """None unless it is a duration whose unit is known."""
        kept, measure = unit_of(term.member) if term.member else None, figure.measure
        if kept is None or not kept.dimension == wanted.dimension == "time" or measure.row is None:
            return None
        scaled = (
            exp.Paren(this=measure.expression.copy()) * exp.Literal.number(kept.size) / exp.Literal.number(wanted.size)
        )
        text = f"{measure.label} in {wanted.name}s"
        return figure if kept == wanted else Figure(figure.table, text, Measure(text, scaled, measure.table))

    def _elapsed(self, start: Member, end: Member | None, unit: str, function: Function = exp.Avg) -> Figure | None:
        """The time from one date to another, or else to today."""
        table = self._domain.graph.finest([start.table, (end or start).table]) or start.table
        last = end.column if end else exp.cast(exp.convert(str(self._today)), "date")
        text = f"{unit}s from {label(start)} to {label(end)}" if end else f"{unit}s since {label(start)}"
        with suppress(SqlError):
            row = self._domain.bind(exp.func("DATEDIFF", exp.var(unit), start.column, last, dialect="snowflake"))
            return self._figure(self._domain.aggregate(function, row, table, text))
        return None

    def _of_a_dimension(self, term: Term, member: Member, function: Function | None) -> Measure:
        name = label(member)
        if term.kind != "date":
            noun = name.removesuffix(" name").removesuffix(" id")
            return self._domain.count_distinct([member.column], member.table, noun)
        if function is None and not self._has_gaps(member):
            return self._domain.count(member.table)
        if function is None:
            return Measure(f"number with any {name}", exp.Count(this=member.column), member.table, exp.Count)
        text = f"{'latest' if function is exp.Max else 'earliest'} {name}"
        return Measure(text, function(this=member.column), member.table, function)

    def _figure(self, measure: Measure) -> Figure:
        """Every way to count a table's rows is one figure."""
        return Figure(measure.table, "rows" if self.counts_rows(measure) else measure.label, measure)

    def counts_rows(self, measure: Measure) -> bool:
        if measure.function is not exp.Count:
            return False
        domain, bound = self._domain, self._domain.bind(measure.expression)
        counted = [trees.reference(column)[1] for column in bound.find_all(exp.Column)]
        key = [domain.graph.physical_name(measure.table, column.name) for column in domain.key(measure.table)]
        return counted in ([], key) and not bound.find(exp.If, exp.Case)

    def _is_selective(self, figure: Figure) -> bool:
        """Whether it adds up or counts only the rows that meet a condition, as OPEN_TICKETS does."""
        return figure.measure.is_additive and bool(
            self._domain.bind(figure.measure.expression).find(exp.If, exp.CountIf)
        )

    def _days(self, member: Member) -> tuple[date, date] | None:
        """The first and the last of a date's rows."""
        with despite_bad_rows(), suppress(ValueError):
            ends = self._domain.figures(exp.Min(this=member.column), exp.Max(this=member.column))
            first, last = (date.fromisoformat(str(each)[:10]) for each in ends)
            return first, last
        return None

    def _traits_of_a_date(self, member: Member) -> list[str]:
        """Those of its rows: an event that is yet to happen leaves a gap, and a due date lies ahead."""
        _, last = self.days(member) or (date.min, date.min)
        ended = ["ended long ago"] * ((self._today - last).days > _LONG_AGO)
        return ["with gaps"] * self._has_gaps(member) + ["reaching ahead"] * (last > self._today) + ended

    def _has_gaps(self, member: Member) -> bool:
        return self._domain.has_a_row(Condition("", member.column.is_(exp.Null()), member.table))

    def extent(self, figure: Figure) -> tuple[Decimal, Decimal] | None:
        """The lowest and the highest that its rows have, or else the figure itself."""
        return self._ends(figure.measure.row or figure.measure.expression, figure.measure.row is not None)

    def _read_ends(self, figure: exp.Expr, is_of_rows: bool) -> tuple[Decimal, Decimal] | None:
        ends = [end(this=figure.copy()) if is_of_rows else figure for end in (exp.Min, exp.Max)]
        with despite_bad_rows(), suppress(ArithmeticError):
            low, high = (Decimal(str(each)) for each in self._domain.figures(*ends))
            return (low, high) if low.is_finite() and high.is_finite() else None
        return None


def at_percentile(median: Figure, percentile: Decimal) -> Figure:
    measure = median.measure
    assert measure.row
    order = exp.Order(expressions=[exp.Ordered(this=RowOf(this=measure.row.copy(), table=measure.table))])
    call = exp.WithinGroup(this=exp.PercentileCont(this=exp.Literal.number(percentile / 100)), expression=order)
    text = f"p{percentile} {measure.row_label}"
    return Figure(median.table, text, Measure(text, call, measure.table))


def _nature_by_name(term: Term) -> str:
    """What sort of thing a term is, in words that hold across models."""
    if term.member is None or not term.is_quantity:
        other = "person" if term.is_of_people else "thing"
        return next((name for name, stems in business.SORTS.items() if stems & term.stems), other)
    unit, own = unit_of(term.member), set(name_stems(term.member))
    if "year" in own and "years" not in label(term.member).split() and term.kind != "metric":
        return "date"
    if own & {"age"}:
        return "age"
    if own & business.GOALS:
        return "goal"
    if own & business.RATIOS:
        return "ratio"
    if own & business.SCORES:
        return "score"
    if own & business.DURATION or (unit and unit.dimension == "time"):
        return "duration"
    if term.stems & business.MONEY or (unit and unit.dimension in CURRENCIES):
        return "takings" if own & business.stems("revenue sales") else "money"
    if unit or own & business.SIZES:
        return "size"
    return "units" if own & business.stems("quantity units count") else "amount"
