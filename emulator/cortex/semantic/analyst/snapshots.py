"""Keeps a total of stock or balances to one day, where a table records them again and again."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from sqlglot import exp

from emulator.cortex.semantic import trees
from emulator.cortex.semantic.analyst.domain import Domain
from emulator.cortex.semantic.analyst.members import ValueType, has_a_time_of_day, label, value_type
from emulator.cortex.semantic.analyst.parts import Calendar
from emulator.cortex.semantic.analyst.plan import Condition, Measure
from emulator.cortex.semantic.analyst.timing import DateRange, Timeline
from emulator.cortex.semantic.analyst.workbench import Workbench
from emulator.cortex.semantic.compiler import Output, SemanticQuery, compile_request
from emulator.cortex.semantic.graph import Member, MemberKind
from emulator.inference.english.words import identifier_words

_IN_A_COMMENT = re.compile(r"\b(?:snapshots?|as [oa][ft]|stocktakes?|stock counts?|each (?:month|week|day) end)\b")
_IN_A_NAME = re.compile(rf"{_IN_A_COMMENT.pattern}|\b(?:(?:month|week|day|period) end|counted)\b")
_A_STOCK = re.compile(
    r"\b(?:on hand|stock|inventory|balance|exposure|outstanding|overdue|arrears|assets|headcount|[ma]rr)\b"
)
_A_FLOW = re.compile(r"\b(?:new|net|change|movement|received|added|sold|used|lost|issued|churned|written)\b")


def keep_to_the_last(work: Workbench) -> None:
    """Twelve months of stock do not add up. A total is that of the last snapshot, in each period that is asked for."""
    plan = work.plan
    for stock in [each for each in plan.measures if _is_a_stock(each)]:
        day = _day_of(work.domain, stock.table)
        if day is None or _goes_by_another_date(work, day) or _shows_each_day(work, day):
            continue
        is_all_stock = all(each.table == day.table and not _is_a_flow(each) for each in plan.measures)
        condition = _last_snapshot(work, day)
        if condition and is_all_stock:  # it takes the place of the period, and so holds for every measure
            plan.conditions = [*(each for each in plan.conditions if not each.is_period), condition]
            return
        if condition:
            text, figure = f"{stock.label} {condition.text}", stock.under([condition])
            plan.replace_measure(stock, replace(stock, label=text, expression=figure))


def _is_a_stock(measure: Measure) -> bool:
    return measure.function is exp.Sum and bool(_A_STOCK.search(measure.label)) and not _A_FLOW.search(measure.label)


def _is_a_flow(measure: Measure) -> bool:
    return measure.function is exp.Sum and not _is_a_stock(measure)


def _day_of(domain: Domain, table: str) -> Member | None:
    """The date of a table's snapshots, if its author calls them so. A LAST_COUNTED is a date of each item's one row."""

    def says_so(name: str, comment: str) -> bool:
        return bool(_IN_A_NAME.search(identifier_words(name)) or _IN_A_COMMENT.search(identifier_words(comment)))

    days = [each for each in domain.dates if each.table == table and "last" not in label(each).split()]
    own = domain.graph.tables[table]
    is_of_snapshots = len(days) == 1 and says_so(f"{own.name} {own.base_table.table}", own.description)
    return next((each for each in days if is_of_snapshots or says_so(label(each), each.definition.description)), None)


def _goes_by_another_date(work: Workbench, day: Member) -> bool:
    return any(each.table == day.table and each.member is not day for each in work.all(Calendar))


def _shows_each_day(work: Workbench, day: Member) -> bool:
    return any(each.expression == day.column or each.grain == "day" for each in work.plan.groupings)


def _last_snapshot(work: Workbench, day: Member) -> Condition | None:
    """None if the question's period has none."""
    domain, moment = work.domain, _moment_of(work.domain, day)
    steps = [
        each.expression for each in work.plan.groupings if each.grain and domain.graph.reaches(day.table, each.table)
    ]
    outputs = [Output(f"STEP{n}", MemberKind.DIMENSION, each) for n, each in enumerate(steps)]
    outputs.append(Output("LAST", MemberKind.METRIC, exp.Max(this=moment.copy())))
    rows = domain.run(compile_request(domain.graph, SemanticQuery(outputs, _within(work, day), trusted=True)))
    if not (moments := sorted(str(row[-1]) for row in rows if row[-1])):
        return None
    text = "at the last snapshot of each" if steps else f"as of {moments[0]}"
    return Condition(text, moment.isin(*moments), day.table, is_period=True)


def _moment_of(domain: Domain, day: Member) -> exp.Expr:
    """What the rows of one snapshot share. Those of a nightly run differ in their minutes."""
    if not has_a_time_of_day(day):
        return day.column
    date = exp.cast(day.column, "date")
    things = [
        trees.column(day.table, own)
        for edge in domain.graph.edges
        if edge.source == day.table
        for own, _ in edge.columns
    ]
    things += [each.column for each in domain.members if each.table == day.table and value_type(each) is ValueType.TEXT]
    return date if domain.is_unique(day.table, [date, *things]) else day.column


def _within(work: Workbench, day: Member) -> Sequence[exp.Expr]:
    today = work.proposer.question.today
    timeline, tests = Timeline(work.domain, day, today), []
    for own in work.periods_by_side:
        spans = timeline.spans(own, work.is_yearly)
        if spans == [DateRange(today, today + timedelta(1))]:  # today's stock is the last that was counted
            spans = [DateRange(None, spans[0].until)]
        test = exp.or_(*map(timeline.within, spans))
        tests.append(exp.not_(test) if own[0].is_negated else test)
    return tests
