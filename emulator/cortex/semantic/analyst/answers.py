"""Puts a plan, and the rows that its query returned, into sentences."""

from collections.abc import Sequence
from datetime import date, datetime, time
from decimal import Decimal

from emulator.cortex.semantic.analyst.members import spoken
from emulator.cortex.semantic.analyst.plan import Grouping, Measure, QueryPlan
from emulator.inference.english.cues import CYCLES
from emulator.inference.english.phrasing import capitalised, listed, plural

MAX_ROWS_SHOWN = 25
_MAX_FACTORS_SHOWN = 6
Rows = Sequence[Sequence[object]]
_YES_OR_NO: dict[object, str] = {"true": "yes", "false": "no"}
_ORDINALS = {2: "second ", 3: "third "}


def restate(plan: QueryPlan) -> str:
    """The question as it was understood."""
    if plan.is_record:
        return f"the details{_scope(plan)}"
    groups = listed([grouping.label for grouping in plan.groupings or plan.factors])
    what = listed([measure.label for measure in plan.measures])
    text = f"{what} by {groups}" if what and groups else what or plural(_noun(groups))
    if plan.counts_groups:
        text = f"number of {plural(groups)}"
    if plan.ranking and plan.ranking.count:
        end = "highest" if plan.ranking.descending else "lowest"
        extent = _place(plan.ranking.place) or f"{plan.ranking.count}{'%' * plan.ranking.is_percentage} "
        return f"{text}{_scope(plan)}, keeping the {extent}{end}"
    return text + _scope(plan)


def write(plan: QueryPlan, rows: Rows) -> str:
    scope = _scope(plan)
    if plan.is_record and not rows:
        return f"There is no data{scope}."
    if not rows or all(cell is None for row in rows for cell in row):
        return f"There is no data for {restate(plan)}." if plan.measures else f"There are no {restate(plan)}."
    if plan.factors:
        return _by_factors(plan, rows)
    if plan.counts_groups:
        return f"The {restate(plan)} is {_figure(rows[0][0])}."
    if not plan.groupings:
        figures = [
            f"{m.label}{scope if n == 0 else ''} is {_figure(cell, m)}"
            for n, (m, cell) in enumerate(zip(plan.measures, rows[0], strict=True))
        ]
        return f"The {listed(figures, 'and the')}."
    width = len(plan.groupings)
    names = [_name(plan.groupings, row[:width]) for row in rows]
    if plan.is_record and len(rows) == 1:
        details = [f"{each.label} {_plain(cell)}" for each, cell in zip(plan.groupings, rows[0], strict=False)]
        details += [f"{m.label} {_figure(cell, m)}" for m, cell in zip(plan.measures, rows[0][width:], strict=True)]
        return f"The details{scope}: {'; '.join(details)}."
    if not plan.measures:
        if len(rows) == 1:
            return f"The {listed([grouping.label for grouping in plan.groupings])}{scope} is {names[0]}."
        return f"There are {len(rows):,} {restate(plan)}: {_enumerated(names, '; ' if width > 1 else ', ')}."
    figures = [_figures(plan.measures, row[width:]) for row in rows]
    entries = _enumerated([f"{name}: {figure}" for name, figure in zip(names, figures, strict=True)], "; ")
    ranking = plan.ranking
    if not (ranking and ranking.count):
        return f"{capitalised(restate(plan))}: {entries}.{_comparison(plan, names, rows) or _course(plan, names, rows)}"
    ranked = ranking.measure.label
    if not ranked.startswith(("latest", "earliest")):
        ranked = f"{_place(ranking.place)}{'highest' if ranking.descending else 'lowest'} {ranked}"
    subject = _noun(next((grouping.label for grouping in plan.groupings if not grouping.is_repeated), ""))
    if within := [grouping.label for grouping in plan.groupings if grouping.is_repeated]:
        return f"The {plural(subject)} with the {ranked} in each {listed(within)}{scope}: {entries}."
    if ranking.count > 1 and len(rows) > 1:
        return f"The {len(rows)} {plural(subject)} with the {ranked}{scope}: {entries}."
    if len(rows) > 1:
        return f"{_enumerated(names, '; ' if width > 1 else ', ')} tie for the {ranked}{scope}, at {figures[0]}."
    return f"The {subject} with the {ranked}{scope} is {names[0]}, at {figures[0]}."


def write_verified(plan: QueryPlan | None, columns: Sequence[str], rows: Rows) -> str:
    """A verified query chooses its own columns, so they are named as it names them."""
    scope = _scope(plan) if plan else ""
    labels = [spoken(column) if column.replace("_", "").replace(" ", "").isalnum() else "" for column in columns]
    if not rows:
        return f"The verified query found no rows{scope}."
    if len(rows) == len(columns) == 1:
        what = plan.measures[0].label if plan and len(plan.measures) == 1 and not plan.groupings else labels[0]
        return f"The {what or 'result'}{scope} is {_cell(what, rows[0][0])}."
    entries = [
        ", ".join(f"{label} {_cell(label, cell)}".strip() for label, cell in zip(labels, row, strict=True))
        for row in rows
    ]
    return f"{capitalised(restate(plan)) if plan else 'The result'}: {_enumerated(entries, '; ')}."


def _noun(label: str) -> str:
    """What a name or an id stands for: a list of "customer names" is one of customers."""
    return label.removesuffix(" name").removesuffix(" id")


def _cell(label: str, value: object) -> str:
    is_name = label.split()[-1:] in (["year"], ["id"], ["key"], ["code"], ["number"], ["zip"])
    return _plain(value) if is_name else _figure(value)


def _scope(plan: QueryPlan) -> str:
    parts = [*sorted(plan.conditions, key=lambda condition: condition.is_period), *plan.thresholds]
    return "".join(f" {part.text}" for part in parts if part.text)


def _place(place: int) -> str:
    return "" if place == 1 else _ORDINALS.get(place, f"number {place} ")


def _comparison(plan: QueryPlan, names: list[str], rows: Rows) -> str:
    if not (plan.compares and len(rows) == 2 and len(plan.groupings) == 1):
        return ""
    figures = {name: Decimal(str(row[1])) for name, row in zip(names, rows, strict=True) if _is_number(row[1])}
    if len(figures) < 2:
        return ""
    first, second = (
        list(plan.periods) if set(plan.periods) == set(figures) else sorted(figures, key=figures.__getitem__)
    )
    difference = figures[second] - figures[first]
    if not difference:
        return " They are equal."
    relative = f" ({_figure(abs(100 * difference / figures[first]))}%)" if figures[first] else ""
    return (
        f" {second} is {'higher' if difference > 0 else 'lower'} than {first} by {_figure(abs(difference))}{relative}."
    )


def _course(plan: QueryPlan, names: list[str], rows: Rows) -> str:
    """Where a series over time peaks, and how it ends against how it began."""
    dated = ((name, row[1]) for name, row in zip(names, rows, strict=True) if row[0] is not None)
    series = [(Decimal(str(figure)), name) for name, figure in dated if _is_number(figure)]
    if len(plan.groupings) > 1 or plan.groupings[0].grain in ("", "period") or len(series) < 3 or plan.ranking:
        return ""
    measure, (first, began), (last, ended) = plan.measures[0], series[0], series[-1]
    high, low = (f"{name} ({_figure(figure, measure)})" for figure, name in (max(series), min(series)))
    text = f" The {measure.label} was highest in {high} and lowest in {low}."
    is_cyclic = plan.groupings[0].grain in CYCLES
    return (
        text
        if is_cyclic or first == last
        else f"{text} It {'rose' if last > first else 'fell'} from {began} to {ended}."
    )


def _by_factors(plan: QueryPlan, rows: Rows) -> str:
    """The factor whose groups differ most comes first."""
    measure = plan.measures[0]
    groups: dict[object, dict[str, Decimal]] = {}
    for factor, value, figure in (row for row in rows if _is_number(row[2])):
        groups.setdefault(factor, {})[_YES_OR_NO.get(value, _plain(value))] = Decimal(str(figure))
    factors = sorted(groups, key=lambda factor: min(groups[factor].values()) - max(groups[factor].values()))
    if not factors:
        return f"There is no data for {restate(plan)}."
    breakdowns = (
        f"By {factor}: {'; '.join(f'{name}: {_figure(figure, measure)}' for name, figure in groups[factor].items())}."
        for factor in factors[:_MAX_FACTORS_SHOWN]
    )
    opening = f"The {measure.label}{_scope(plan)} differs most by {factors[0]}."
    return " ".join([opening, *breakdowns, "These are differences between groups, which need not be causes."])


def _enumerated(entries: Sequence[str], separator: str) -> str:
    more = f"{separator}and {len(entries) - MAX_ROWS_SHOWN:,} more" if len(entries) > MAX_ROWS_SHOWN else ""
    return separator.join(entries[:MAX_ROWS_SHOWN]) + more


def _figures(measures: Sequence[Measure], cells: Sequence[object]) -> str:
    if len(measures) == 1:
        return _figure(cells[0], measures[0])
    return ", ".join(
        f"{m.label} {_figure(cell, m)}" for m, cell in zip(measures, cells, strict=True) if cell is not None
    )


def _name(groupings: Sequence[Grouping], cells: Sequence[object]) -> str:
    parts = []
    for grouping, cell in zip(groupings, cells, strict=True):
        if isinstance(cell, date) and grouping.grain in ("month", "quarter"):
            parts.append(f"{cell:%B %Y}" if grouping.grain == "month" else f"Q{(cell.month + 2) // 3} {cell.year}")
        elif isinstance(cell, bool):
            parts.append(f"{grouping.label} = {_plain(cell)}")
        elif cell is None:
            parts.append(f"no {grouping.label}")
        else:
            parts.append(
                f"{grouping.label} {_plain(cell)}" if _is_number(cell) and grouping.grain != "year" else _plain(cell)
            )
    return ", ".join(parts)


def _is_number(value: object) -> bool:
    return isinstance(value, int | float | Decimal) and not isinstance(value, bool) and Decimal(str(value)).is_finite()


def _plain(value: object) -> str:
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "not available" if value is None else str(value)


def _figure(value: object, measure: Measure | None = None) -> str:
    if not _is_number(value):
        return _plain(value)
    number = Decimal(str(value))
    if measure and measure.label.startswith(("earliest", "latest")):  # a year
        return _plain(value)
    text = (
        f"{number:,.0f}" if number == int(number) else f"{number:,.2f}" if abs(number) >= 1 else f"{float(number):.4g}"
    )
    return text + "%" * bool(measure and measure.is_percentage)
