"""What is done with a plan's figures as a whole: shares, changes, differences, spreads and overviews."""

from collections.abc import Sequence
from dataclasses import replace

from sqlglot import exp

from emulator.cortex.semantic.analyst.domain import Domain
from emulator.cortex.semantic.analyst.glossary import Link
from emulator.cortex.semantic.analyst.members import ValueType, is_identifier, name_stems, value_type
from emulator.cortex.semantic.analyst.parts import Calendar, Operation
from emulator.cortex.semantic.analyst.plan import Condition, Declined, Measure, QueryPlan, or_zero, percentage
from emulator.cortex.semantic.analyst.proposals import Proposal, Proposer
from emulator.cortex.semantic.analyst.question import Question
from emulator.cortex.semantic.binding import RowOf
from emulator.cortex.semantic.graph import Member, MemberKind
from emulator.inference.english import business
from emulator.inference.english.cues import CYCLES, Cue
from sql_dialect.errors import SqlError

_MAX_DETAILS = 24
_MAX_MEASURES = 12
_MAX_FACTORS = 10


def apply(proposer: Proposer, plan: QueryPlan, operation: Operation, filters: Sequence[Condition]) -> None:
    """`filters` are the conditions that the question itself sets, in its order."""
    timeless = list(dict.fromkeys(each for each in filters if not each.is_period))
    match operation:
        case Operation.CHANGE:
            _change(proposer, plan)
        case Operation.RUNNING:
            _run_up(proposer, plan)
        case Operation.DIFFERENCE:
            _subtract(plan)
        case Operation.TOGETHER if len(plan.measures) == 2:
            first, second = (exp.Paren(this=each.expression.copy()) for each in plan.measures)
            plan.measures.append(Measure("sum of both", first + second, plan.measures[0].table))
        case Operation.RIVALS:
            measure, rivals = plan.measures[0], timeless[-2:]
            plan.conditions = [each for each in plan.conditions if each not in rivals]
            plan.measures = [Measure(f"{measure.label} {r.text}", measure.under([r]), measure.table) for r in rivals]
            _subtract(plan)
        case Operation.CORRELATION:
            _correlate(proposer, plan)
        case Operation.DISTRIBUTION:
            measure, functions = plan.measures[0], (exp.Min, exp.Median, exp.Avg, exp.Max)
            plan.measures = [
                proposer.domain.aggregate(f, _row(measure), measure.table, measure.row_label) for f in functions
            ]
        case Operation.COUNT_GROUPS:
            plan.counts_groups = True
        case Operation.FACTORS:
            _by_factors(proposer, plan, timeless)


def share(proposer: Proposer, plan: QueryPlan, part: Condition | None) -> None:
    """The share of the rows that meet a condition, or without one, each group's share of all groups."""
    measure = plan.ranking.measure if plan.ranking else plan.measures[0]
    if not measure.is_additive or (part is None and _may_overlap(proposer, measure)):
        raise Declined(f"The {measure.label} has no shares.")
    text = f"share of {measure.label.removeprefix('number of ')}"
    if part:
        plan.conditions = [each for each in plan.conditions if each != part]
        text, figure = f"{text} {part.text}", percentage(or_zero(measure.under([part])), measure.expression)
    else:
        figure = percentage(measure.expression, exp.Window(this=exp.Sum(this=measure.expression.copy()), over="OVER"))
    result = Measure(text, figure, measure.table, is_percentage=True)
    if part:
        plan.replace_measure(measure, result)
    else:  # shares of one whole rank as their figures do, and a window cannot be ranked
        plan.measures.append(result)


def describe(proposer: Proposer, plan: QueryPlan, chosen: Sequence[Proposal], operation: Operation) -> None:
    """ "Tell me about order 42" asks for all of one row, and "how did York do?" for the main figures too."""
    domain = proposer.domain
    rows = [each.part.table for each in chosen if each.trait == "one"]
    is_one_row = len(rows) == 1 and all(domain.graph.reaches(rows[0], g.table) and not g.grain for g in plan.groupings)
    is_one_event = is_one_row and domain.events_of(rows[0]) == rows[0] and domain.key(rows[0])
    if operation is Operation.OVERVIEW and not is_one_event:
        main = (each for each in _main_measures(proposer, plan, chosen) if _fits(domain, plan, each))
        plan.measures = list(dict.fromkeys([*plan.measures, *main]))
    if is_one_row:
        own = [m for m in domain.members if m.table == rows[0] and m.kind in (MemberKind.DIMENSION, MemberKind.FACT)]
        parents = [table for table in domain.graph.tables if domain.graph.distance(rows[0], table) in (1, 2)]
        names = [name for parent in parents for name in domain.naming_members(parent)]
        names = [
            name for name in names if _fits(domain, QueryPlan(groupings=[domain.grouping(name)]), domain.count(rows[0]))
        ]
        details = map(domain.grouping, [*own, *names][:_MAX_DETAILS])
        plan.groupings = list({each.expression: each for each in (*plan.groupings, *details)}.values())
        plan.is_record = True


def _main_measures(proposer: Proposer, plan: QueryPlan, chosen: Sequence[Proposal]) -> list[Measure]:
    """Of the tables that all the filters and groupings apply to, or of those among them that the question names."""
    domain, graph = proposer.domain, proposer.domain.graph
    tables = [table for table in graph.tables if all(graph.reaches(table, other) for other in plan.tables)]
    for calendar in (each.part for each in chosen if isinstance(each.part, Calendar)):
        dated = {calendar.table, *(day.table for day in domain.dates)}
        tables = [table for table in tables if table in dated or graph.reaches(table, calendar.table)]
    topics = [link.term for link in topics_of(proposer.question) if link.term.table in tables]
    named = list(dict.fromkeys(term.table for term in topics))
    finer = [table for table in tables if any(graph.reaches(table, each) for each in named)]
    figures = sorted(
        map(domain.figures_of, finer or tables), key=lambda own: (not own or own[0].table not in named, -len(own))
    )
    in_turn = sorted(((n, each) for own in figures for n, each in enumerate(own)), key=lambda pair: pair[0])
    kept = [measure for _, measure in in_turn[:_MAX_MEASURES]]
    measures = [measure for own in figures for measure in own if measure in kept]
    spoken_of = {figure: figure.measure for term in topics if (figure := proposer.figures.of(term))}
    is_counted = {each.table for each in measures if proposer.figures.counts_rows(each)}
    extra = [each for figure, each in spoken_of.items() if figure.identity != "rows" or each.table not in is_counted]
    return list(dict.fromkeys([*extra, *measures]))


def _fits(domain: Domain, plan: QueryPlan, measure: Measure) -> bool:
    """A metric may need a dimension that the plan lacks, or have no single path to one that it has."""
    try:
        replace(plan, measures=[measure]).query(domain.graph)
    except SqlError:
        return False
    return True


def topics_of(question: Question) -> list[Link]:
    """The tables and figures that a question surely names."""
    return [piece.link for piece in question.pieces if piece.link and piece.kind in ("table", "quantity")]


def _may_overlap(proposer: Proposer, measure: Measure) -> bool:
    """One buyer can be among the distinct buyers of several groups."""
    return bool(proposer.domain.bind(measure.expression).find(exp.Distinct)) and not proposer.figures.counts_rows(
        measure
    )


def _row(measure: Measure) -> exp.Expr:
    if measure.row is None:
        raise Declined(f"The {measure.label} is no figure of single rows.")
    return measure.row.copy()


def _subtract(plan: QueryPlan) -> None:
    if len(plan.measures) != 2:
        raise Declined("It does not say what to compare.")
    first, second = (exp.Paren(this=each.expression.copy()) for each in plan.measures)
    plan.measures.append(Measure("difference", first - second, plan.measures[0].table))


def _correlate(proposer: Proposer, plan: QueryPlan) -> None:
    table = proposer.domain.graph.finest(measure.table for measure in plan.measures)
    if table is None:
        raise Declined("No row has both figures.")
    first, second = (RowOf(this=_row(measure), table=table) for measure in plan.measures[:2])
    text = "correlation between {} and {}".format(*(measure.row_label for measure in plan.measures))
    plan.measures = [Measure(text, exp.Corr(this=first, expression=second), table)]


def _over_time(plan: QueryPlan, function: exp.Expr) -> exp.Window:
    dated = [each for each in plan.groupings if each.grain not in ("", "period", *CYCLES)]
    if len(dated) != 1 or plan.ranking:
        raise Declined("It does not say over which periods.")
    others = [each.expression.copy() for each in plan.groupings if each is not dated[0]]
    order = exp.Order(expressions=[exp.Ordered(this=dated[0].expression.copy(), nulls_first=False)])
    return exp.Window(this=function, partition_by=others, order=order, over="OVER")


def _run_up(proposer: Proposer, plan: QueryPlan) -> None:
    measure = plan.measures[0]
    if not measure.is_additive or _may_overlap(proposer, measure):
        raise Declined(f"The {measure.label} does not add up.")
    total = _over_time(plan, exp.Sum(this=measure.expression.copy()))
    plan.measures[0] = Measure(f"cumulative {measure.row_label or measure.label}", total, measure.table)


def _change(proposer: Proposer, plan: QueryPlan) -> None:
    question, asked = proposer.question, list(plan.measures)
    if len(plan.periods) == 2:
        columns = [_between_periods(plan, measure) for measure in asked]
        for measure, (*_, absolute, relative) in zip(asked, columns, strict=True):
            plan.replace_measure(measure, relative if question.cued(Cue.SHARE) else absolute)
        plan.measures = [each for own in columns for each in own]
        plan.groupings = [each for each in plan.groupings if each.grain != "period"]
        plan.conditions = [replace(each, text="") if each.is_period else each for each in plan.conditions]
        plan.periods, plan.compares = {}, False
        if plan.ranking and question.saying(business.DECREASES):
            plan.ranking = replace(plan.ranking, descending=not plan.ranking.descending)
    elif not plan.periods:
        plan.measures += [_from_the_step_before(plan, measure) for measure in asked]


def _between_periods(plan: QueryPlan, measure: Measure) -> list[Measure]:
    """Its figure in each period, and the change both as an amount and as a share."""
    own = []
    for name, test in plan.periods.items():
        figure = measure.under([Condition("", test, "")])
        own.append(
            Measure(f"{measure.label} in {name}", or_zero(figure) if measure.is_additive else figure, measure.table)
        )
    earlier, later = (each.expression for each in own)
    return [*own, *(_changed(measure, earlier, later, is_relative, "") for is_relative in (False, True))]


def _from_the_step_before(plan: QueryPlan, measure: Measure) -> Measure:
    """The row before is the period before only if that has any rows."""
    figure = _over_time(plan, exp.Lag(this=measure.expression.copy()))
    step = next(each for each in plan.groupings if each.grain)
    now, before = step.expression.copy(), _over_time(plan, exp.Lag(this=step.expression.copy()))
    distance = (
        now - before
        if step.grain == "year"
        else exp.func("DATEDIFF", exp.var(step.grain), before, now, dialect="snowflake")
    )
    earlier = exp.If(this=distance.eq(1), true=figure, false=exp.Null())
    return _changed(measure, earlier, measure.expression, True, f" from the previous {step.grain}")


def _changed(measure: Measure, earlier: exp.Expr, later: exp.Expr, is_relative: bool, span: str) -> Measure:
    difference = exp.Sub(this=exp.Paren(this=later.copy()), expression=earlier.copy())
    figure = percentage(difference, earlier) if is_relative else difference
    return Measure(
        f"{'relative ' * is_relative}change in {measure.label}{span}", figure, measure.table, is_percentage=is_relative
    )


def _by_factors(proposer: Proposer, plan: QueryPlan, states: Sequence[Condition]) -> None:
    """ "What drives churn?" gets the figure for each group of the model's few-valued dimensions."""
    plan.factors = list(map(proposer.domain.grouping, _factors(proposer, plan)))
    if not plan.factors:
        raise Declined("The model has no dimension that could explain it.")
    if states and plan.measures[0].function is exp.Count:  # large groups have more of everything
        share(proposer, plan, states[-1])


def _factors(proposer: Proposer, plan: QueryPlan) -> list[Member]:
    """The nearest dimensions with a few values, except those that the figure or a condition is made of.

    Where the rows record their own reason, that is the answer.
    """
    domain, values, measure = proposer.domain, proposer.glossary.values, plan.measures[0]
    taken = domain.base_columns(measure.expression, *(condition.expression for condition in plan.conditions))
    factors = [
        member
        for member in domain.near(measure.table, domain.members)
        if member.kind is MemberKind.DIMENSION and not is_identifier(member)
        if domain.graph.physical_name(member.table, member.name) not in taken
        if value_type(member) is ValueType.BOOLEAN or 2 <= len(values.get(member, ())) <= business.FEW_VALUES
    ]
    reasons = [each for each in factors if each.table == measure.table and business.REASONS & set(name_stems(each))]
    return (reasons or factors)[:_MAX_FACTORS]
