"""Terms that a model implies without defining them.

A PASS_RATE of `COUNT_IF(mark >= 50) / COUNT(*)` says which rows "passed". CREATED_ON beside RESOLVED_ON gives the
"days to resolve", and QUANTITY beside UNIT_PRICE a "value".
"""

import re
from collections.abc import Iterator

from sqlglot import exp

from emulator.cortex.semantic import trees
from emulator.cortex.semantic.analyst.learning import Lesson
from emulator.cortex.semantic.analyst.members import ValueType, is_quantity, label, name_stems, value_type
from emulator.cortex.semantic.graph import Graph, Member, MemberKind
from emulator.cortex.semantic.model import MemberDefinition
from emulator.inference.english import business, words
from sql_dialect.names import quote


def implied_terms(graph: Graph) -> Iterator[Lesson]:
    for table in graph.tables:
        members = [member for member in graph.members if member.table == table and not member.is_private]
        yield from ((table, "filters", each) for each in _states(members))
        yield from ((table, "facts", each) for each in _intervals(members))
        yield from ((table, "filters", each) for each in _lateness(members))
        yield from ((table, "facts", each) for each in _worth(graph, members))


def _states(members: list[Member]) -> Iterator[MemberDefinition]:
    for metric in (member for member in members if member.kind is MemberKind.METRIC):
        written = [label(metric), *map(words.identifier_words, metric.definition.synonyms)]
        names = [
            name.rpartition(" ")[0] if business.stems(name.rpartition(" ")[2]) & business.RATIOS else ""
            for name in written
        ]
        condition = _counted_condition(metric.tree)
        # A plain flag or a value of that name already says it.
        if condition and any(names) and not isinstance(condition, exp.Column):
            name, *synonyms = filter(None, names)
            said = business.stems(
                " ".join(words.identifier_words(each.name) for each in condition.find_all(exp.Literal))
            )
            if not said & business.stems(name):
                yield MemberDefinition(name=quote(f"is {name}"), expr=trees.to_sql(condition), synonyms=tuple(synonyms))


def _counted_condition(tree: exp.Expr) -> exp.Expr | None:
    """The condition of a metric that has just one, and counts the rows that meet it."""
    tests = list(tree.find_all(exp.CountIf, exp.If))
    if len(tests) != 1 or any(case.this for case in tree.find_all(exp.Case)):
        return None
    if isinstance(tests[0], exp.If) and tests[0].args["true"].name not in ("1", "1.0", "100", "100.0"):
        return None
    condition: exp.Expr = tests[0].this
    return None if condition.find(exp.AggFunc) else condition


def _intervals(members: list[Member]) -> Iterator[MemberDefinition]:
    """From a table's first date to each later one, unless its author has defined a duration."""
    dates = [m for m in members if m.kind is MemberKind.DIMENSION and value_type(m) is ValueType.DATE]
    durations = business.stems("days hours minutes duration")
    if any(value_type(m) is ValueType.NUMBER and durations & set(name_stems(m)) for m in members):
        return
    start = next((day for day in dates if business.BEGINNINGS & set(name_stems(day))), None)
    for day in dates if start else ():
        event = [word for word in label(day).split() if business.canonical(word) in business.ENDINGS]
        if start and event and day is not start:
            days = f"DATEDIFF(day, {trees.to_sql(start.column)}, {trees.to_sql(day.column)})"
            name = quote(f"days to {'be ' * words.is_participle(event[0])}{event[0]}")
            yield MemberDefinition(
                name=name, expr=days, data_type="NUMBER", default_aggregation="avg", synonyms=(f"days to {event[0]}",)
            )


def _dates_named(members: list[Member], stems: frozenset[str]) -> list[Member]:
    return [m for m in members if value_type(m) is ValueType.DATE and stems & set(name_stems(m))]


def _lateness(members: list[Member]) -> Iterator[MemberDefinition]:
    """What ended after its deadline was late, and what has not ended by then is overdue."""
    deadlines = _dates_named(members, business.stems("due deadline promised by target"))
    endings = [
        each
        for each in _dates_named(members, business.ENDINGS | business.stems("received completion"))
        if each not in deadlines
    ]
    if deadlines and endings and not any(re.search(r"\b(?:late|overdue|on time)\b", label(each)) for each in members):
        ended, due = (trees.to_sql(each.column) for each in (endings[0], deadlines[0]))
        yield MemberDefinition(name=quote("is late"), expr=f"{ended} > {due}")
        yield MemberDefinition(name=quote("is on time"), expr=f"{ended} <= {due}")
        yield MemberDefinition(name=quote("is overdue"), expr=f"{ended} IS NULL AND {due} < CURRENT_DATE")


def _worth(graph: Graph, members: list[Member]) -> Iterator[MemberDefinition]:
    """A quantity times the price of one, unless the table has an amount of money already."""
    figures = [m for m in members if m.kind is not MemberKind.DIMENSION and is_quantity(m)]
    if not figures or any(business.MONEY & set(name_stems(m)) and not _is_a_unit_price(m) for m in figures):
        return
    prices = [m for m in graph.members if m.kind is MemberKind.FACT and _is_a_unit_price(m) and not m.is_private]
    prices = [m for m in prices if graph.distance(figures[0].table, m.table) in (0, 1)]
    for price in sorted(prices, key=lambda each: each.table != figures[0].table)[:1]:
        units = business.stems("quantity units") | set(name_stems(price)[-1:])
        for quantity in [
            m for m in figures if m.kind is MemberKind.FACT and m not in prices and units & set(name_stems(m))
        ][:1]:
            product = f"{trees.to_sql(quantity.column)} * {trees.to_sql(price.column)}"
            yield MemberDefinition(name=quote("value"), expr=product, data_type="NUMBER", synonyms=("worth",))


def _is_a_unit_price(member: Member) -> bool:
    stems = set(name_stems(member))
    return bool(stems & business.stems("price cost")) and bool(stems & business.stems("unit per") or stems == {"price"})
