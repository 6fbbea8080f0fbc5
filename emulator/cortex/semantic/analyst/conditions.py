"""Turns a filter into a condition on rows, with the words in which an answer states it."""

from collections.abc import Sequence
from datetime import date

from sqlglot import exp

from emulator.cortex.semantic.analyst.domain import Domain
from emulator.cortex.semantic.analyst.members import label
from emulator.cortex.semantic.analyst.parts import Bound, Holds, Key, Pick, State
from emulator.cortex.semantic.analyst.plan import Condition, Declined, or_zero
from emulator.cortex.semantic.analyst.terms import Values, truth_values
from emulator.cortex.semantic.compiler import Output, SemanticQuery, compile_request
from emulator.cortex.semantic.graph import MemberKind
from emulator.inference.english.cues import Cue
from emulator.inference.english.phrasing import listed, singular

_COMPARISONS: dict[Cue, tuple[type[exp.Binary], str]] = {
    Cue.GT: (exp.GT, "over "),
    Cue.GTE: (exp.GTE, "at least "),
    Cue.LT: (exp.LT, "under "),
    Cue.LTE: (exp.LTE, "at most "),
    Cue.EQ: (exp.EQ, ""),
    Cue.BETWEEN: (exp.EQ, "between "),
}


def picking(domain: Domain, picks: Sequence[Pick], is_grouped: bool = False) -> Condition:
    """Values of one dimension are alternatives."""
    member, is_negated = picks[0].member, picks[0].is_negated
    values = list(dict.fromkeys(value for pick in picks for value in pick.values))
    test: exp.Expr = member.column.eq(exp.convert(values[0])) if len(values) == 1 else member.column.isin(*values)
    if is_negated:
        test = exp.or_(exp.not_(test), member.column.is_(exp.Null()))
    spelled = listed(values, "and" if is_grouped or is_negated else "or")
    return Condition(f"for {domain.grouping(member).label} {'other than ' * is_negated}{spelled}", test, member.table)


def keyed(domain: Domain, key: Key) -> Condition:
    test = exp.cast(key.member.column if key.member else domain.key(key.table)[0], "varchar").eq(exp.convert(key.text))
    noun = label(key.member) if key.member else singular(domain.table_label(key.table))
    text = f"{'without' if key.is_negated else 'for'} {noun} {key.text}"
    return Condition(text, exp.not_(test) if key.is_negated else test, key.table)


def either(domain: Domain, one: Condition, other: Condition) -> Condition:
    table = domain.graph.finest([one.table, other.table]) or domain.graph.bridge([one.table, other.table])
    return Condition(f"{one.text} or {other.text}", exp.or_(one.expression, other.expression), table or one.table)


def stating(domain: Domain, state: State, values: Values, today: date) -> Condition:
    member = state.member
    assert member
    column, name, day = member.column, domain.grouping(member).label, exp.convert(str(today))
    test: exp.Expr
    match state.holds:
        case Holds.TRUE | Holds.FALSE:
            holds = state.holds is Holds.TRUE
            text, test = f"where {name} is {state.holds}", column if holds else exp.not_(column)
            if spellings := truth_values(values.get(member, ())):
                fitting = [value for value, says in spellings.items() if says == holds]
                test = column.isin(*fitting) if fitting else exp.false()
        case Holds.PRESENT:
            text, test = f"with any {label(member)}", exp.not_(column.is_(exp.Null()))
        case Holds.ABSENT:
            text, test = f"without a {label(member)}", column.is_(exp.Null())
        case Holds.POSITIVE:
            text, test = f"with {name} over 0", column > 0
        case Holds.ZERO:
            text, test = f"with no {name}", or_zero(column).eq(0)
        case Holds.PAST:
            text, test = f"with {name} before {today}", column < day
        case Holds.FUTURE:
            text, test = f"with {name} from {today} on", column >= day
    return Condition(text, test, member.table)


def bounding_rows(domain: Domain, bound: Bound) -> Condition:
    measure, limit = bound.figure.measure, bound.limit.measure if bound.limit else None
    assert measure.row
    other = limit.row if limit else None
    if not (limit or bound.numbers):
        overall = domain.aggregate(exp.Avg, measure.row, measure.table, measure.row_label).expression
        request = SemanticQuery([Output("AVERAGE", MemberKind.METRIC, overall)], trusted=True)
        other = exp.Subquery(this=compile_request(domain.graph, request))
    table = domain.graph.finest([measure.table, *([limit.table] if limit else ())])
    if table is None:
        raise Declined(f"No row has both the {measure.row_label} and its limit.")
    return Condition(wording(bound, bound.name or measure.row_label), compared(bound, measure.row, other), table)


def compared(bound: Bound, operand: exp.Expr, other: exp.Expr | None = None) -> exp.Expr:
    """`other` takes the place of the bound's numbers."""
    low, *high = [other.copy()] if other else [exp.Literal.number(format(each, "f")) for each in sorted(bound.numbers)]
    comparison, _ = _COMPARISONS[bound.comparison]
    test = (
        exp.Between(this=operand.copy(), low=low, high=high[0])
        if high
        else comparison(this=operand.copy(), expression=low)
    )
    return exp.not_(test) if bound.is_negated else test


def wording(bound: Bound, name: str) -> str:
    limit = bound.limit.measure if bound.limit else None
    other = (limit.row_label or limit.label) if limit else bound.written or "the average"
    return f"with {name} {'not ' * bound.is_negated}{_COMPARISONS[bound.comparison][1]}{other}"
