"""Applies the filters that hold of a group of rows: "regions with revenue over 100", "customers with no orders"."""

from sqlglot import exp

from emulator.cortex.semantic.analyst import conditions
from emulator.cortex.semantic.analyst.parts import (
    ZERO,
    Bound,
    Figure,
    Group,
    Holds,
    Operation,
    State,
)
from emulator.cortex.semantic.analyst.plan import (
    Condition,
    Declined,
    or_zero,
)
from emulator.cortex.semantic.analyst.workbench import Workbench
from emulator.cortex.semantic.binding import RowOf
from emulator.inference.english.cues import Cue


def filter_groups(work: Workbench) -> None:
    for state in work.all(State):
        if state.member is None:
            is_absent = state.holds is Holds.ABSENT
            rows = Figure(state.table, "rows", work.domain.count(state.table))
            bound = Bound(state.table, rows, Cue.EQ if is_absent else Cue.GT, False, (ZERO,))
            text = f"with {'no ' * is_absent}{work.domain.table_label(state.table)}"
            work.conditions[state] = _on_owners(work, bound, text)
    for bound in (each for each in work.all(Bound) if not each.is_of_rows):
        measure, plan = bound.figure.measure, work.plan
        text = conditions.wording(bound, measure.label)
        admits_zero = bound.is_negated or bound.comparison in (Cue.LT, Cue.LTE) or bound.numbers == (ZERO,)
        owner = _owner(work, measure.table)
        if not plan.groupings or (
            owner and admits_zero and bound.numbers and measure.is_additive and _lists(work, owner)
        ):
            work.conditions[bound] = _on_owners(work, bound, text)
            continue
        average = exp.Window(this=exp.Avg(this=measure.expression.copy()), over="OVER")
        other = bound.limit.measure.expression if bound.limit else None if bound.numbers else average
        plan.measures += [] if measure in plan.measures or work.operation is Operation.COUNT_GROUPS else [measure]
        plan.thresholds.append(Condition(text, conditions.compared(bound, measure.expression, other), measure.table))


def _lists(work: Workbench, table: str) -> bool:
    return Group(table) in work.all(Group)


def _owner(work: Workbench, table: str) -> str | None:
    """The subject of the question, if several of a table's rows belong to one of its."""
    subjects = [each.table for each in work.plan.groupings]
    subjects = [
        *(each for each in subjects if _lists(work, each)),
        *(each.table for each in work.plan.measures),
        *subjects,
    ]
    return next((each for each in subjects if each != table and work.domain.graph.reaches(table, each)), None)


def _on_owners(work: Workbench, bound: Bound, text: str) -> Condition:
    """Conditions on the finer rows go inside: "customers with no orders in May" keeps every customer in view."""
    plan, graph, measure = work.plan, work.domain.graph, bound.figure.measure
    owner = _owner(work, measure.table)
    if owner is None or not (bound.numbers or bound.limit):
        raise Declined(f"It does not say what should have {text.removeprefix('with ')}.")
    inner = [each for each in plan.conditions if not graph.reaches(owner, each.table)]
    if apart := [each.text for each in inner if not graph.reaches(measure.table, each.table)]:
        raise Declined(f'It is not clear how "{apart[0]}" should narrow the {measure.label}.')
    if all(graph.reaches(owner, each.table) for each in plan.measures):
        plan.conditions = [each for each in plan.conditions if each not in inner]
    figure = or_zero(measure.under(inner)) if measure.is_additive else measure.under(inner)
    limit = bound.limit.measure if bound.limit else None
    if limit and limit.table == owner and limit.row is None:
        raise Declined(f"The {limit.label} is no figure of single rows.")
    other = None if limit is None else (limit.row if limit.table == owner else None) or limit.under(inner)
    test = RowOf(this=work.domain.bind(conditions.compared(bound, figure, other)), table=owner)
    condition = Condition(" ".join([text, *(each.text for each in inner if each not in plan.conditions)]), test, owner)
    plan.conditions.append(condition)
    return condition
