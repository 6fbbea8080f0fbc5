"""Keeps a total of stock or balances to one day, where a table records them again and again."""

import re
from collections.abc import Sequence
from datetime import date

from sqlglot import exp

from emulator.cortex.semantic.analyst.domain import Domain, label
from emulator.cortex.semantic.analyst.parts import Calendar, During, Grain
from emulator.cortex.semantic.analyst.plan import Condition, Measure
from emulator.cortex.semantic.analyst.timing import DateRange, Timeline
from emulator.cortex.semantic.analyst.workbench import Workbench
from emulator.cortex.semantic.compiler import Output, SemanticQuery, compile_request
from emulator.cortex.semantic.graph import Member, MemberKind
from emulator.inference.english.words import identifier_words

_A_SNAPSHOT = re.compile(
    r"\b(?:snapshots?|as [oa][ft]|(?:month|week|day|period) ends?|stocktakes?|stock counts?|counted)\b"
)
_A_STOCK = re.compile(
    r"\b(?:on hand|stock|inventory|balance|exposure|outstanding|overdue|arrears|assets|headcount|mrr|arr)\b"
)


def keep_to_the_last(work: Workbench) -> None:
    """Twelve months of stock do not add up. A total is that of the last snapshot, in each period that is asked for."""
    plan, domain = work.plan, work.domain
    stocks = [each for each in plan.measures if each.function is exp.Sum and _A_STOCK.search(each.label)]
    day = _day_of(domain, stocks[0]) if stocks and {each.table for each in plan.measures} == {stocks[0].table} else None
    periods = work.all(During)
    if day is None or any(each.member is not day for each in work.all(Calendar)) or any(p.is_negated for p in periods):
        return
    if any(each.expression == day.column or each.grain == "day" for each in plan.groupings):
        return
    timeline = Timeline(domain, day, work.proposer.question.today)
    spans = timeline.spans(periods) if periods else []
    if len(spans) == 1 and not work.all(Grain) and not plan.periods:  # "today" has the stock that was last counted
        plan.conditions = [each for each in plan.conditions if not each.is_period]
        within = [timeline.within(DateRange(None, spans[0].until))] if spans[0].until else []
    else:
        within = [each.expression for each in plan.conditions if each.is_period]
    steps = [each.expression for each in plan.groupings if each.grain]
    days = _last_days(domain, day, steps, within)
    text = "at the last snapshot of each" if steps else f"as of {days[0]}" if days else "then"
    test = day.column.isin(*map(str, days)) if days else exp.false()
    plan.conditions.append(Condition(text, test, day.table, is_period=True))


def _day_of(domain: Domain, stock: Measure) -> Member | None:
    """The date of its table's snapshots, if its author calls them so."""
    table = domain.graph.tables[stock.table]
    days = [each for each in domain.dates if each.table == stock.table]
    named = [
        each for each in days if _A_SNAPSHOT.search(identifier_words(f"{label(each)} {each.definition.description}"))
    ]
    said = identifier_words(f"{table.name} {table.base_table.table} {table.description}")
    return named[0] if named else days[0] if len(days) == 1 and _A_SNAPSHOT.search(said) else None


def _last_days(domain: Domain, day: Member, steps: Sequence[exp.Expr], within: Sequence[exp.Expr]) -> list[date]:
    outputs = [Output(f"STEP{n}", MemberKind.DIMENSION, each) for n, each in enumerate(steps)]
    outputs.append(Output("LAST", MemberKind.METRIC, exp.Max(this=day.column)))
    rows = domain.run(compile_request(domain.graph, SemanticQuery(outputs, within, trusted=True)))
    return sorted(row[-1] for row in rows if row[-1])
