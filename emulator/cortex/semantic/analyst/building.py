"""Builds the plan of a query from the parts that were chosen for a question."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from sqlglot import exp

from emulator.cortex.semantic.analyst import conditions, defaults, operations, periods, snapshots, thresholds
from emulator.cortex.semantic.analyst.parts import (
    Bound,
    Figure,
    Filter,
    Grain,
    Group,
    Key,
    Operation,
    Per,
    Pick,
    Rank,
    Share,
    State,
)
from emulator.cortex.semantic.analyst.plan import (
    Condition,
    Declined,
    Grouping,
    Measure,
    QueryPlan,
    Ranking,
    percentage,
    quotient,
)
from emulator.cortex.semantic.analyst.proposals import Proposal, Proposer
from emulator.cortex.semantic.analyst.workbench import Workbench
from emulator.inference.english.cues import Cue
from emulator.inference.english.phrasing import singular

_LONGEST_JOINT = 3  # in words, between two filters


def build(proposer: Proposer, chosen: Sequence[Proposal]) -> QueryPlan:
    """Raises Declined or SqlError if the parts do not make a query after all."""
    work = Workbench(proposer, chosen)
    plan, operation = work.plan, work.operation
    _divide(work)
    plan.measures = list(work.measures.values())
    _group(work)
    _filter_rows(work)
    if operation in (Operation.OVERVIEW, Operation.RECORD):
        operations.describe(proposer, plan, chosen, operation)
    periods.place_in_time(work)
    snapshots.keep_to_the_last(work)
    defaults.apply(work)
    thresholds.filter_groups(work)
    _rank(work)
    for share in work.all(Share):
        if share.of and share.of not in work.conditions:
            raise Declined("It does not say of what to take the share.")
        operations.share(proposer, plan, work.conditions[share.of] if share.of else None)
    if operation:
        operations.apply(proposer, plan, operation, list(work.conditions.values()))
    _show_own_figures(work)
    picked = [pick.member.column for pick in work.all(Pick) if len(pick.values) == 1 and not pick.is_negated]
    if not plan.measures and all(each.expression in picked for each in plan.groupings):  # "the name of Acme"
        raise Declined("It names nothing that the model can measure or list.")
    if plan.ranking and plan.ranking.measure not in plan.measures:
        raise Declined("It does not say what to rank by.")
    return plan


def _figure_for(work: Workbench, part: Per | Rank) -> Figure:
    """A ranking goes by the figure that is unsaid or that follows it, and a divisor with the one before it."""
    at = next(each.head.start for each in work.chosen if each.part == part and each.head)

    def remoteness(proposal: Proposal) -> tuple[int, int]:
        offset = proposal.head.start - at if proposal.head else None
        return (0, 0) if offset is None else (1 + ((offset < 0) == isinstance(part, Rank)), abs(offset))

    figures = (each for each in work.chosen if isinstance(each.part, Figure) and not each.is_extra)
    figure = min(figures, key=remoteness).part
    assert isinstance(figure, Figure)
    return figure


def _divide(work: Workbench) -> None:
    domain = work.domain
    for per in work.all(Per):
        figure = _figure_for(work, per)
        total = figure.measure
        if total.function is exp.Median and per == Per(total.table):
            continue
        if total.row is not None:
            function = exp.Avg if per == Per(total.table) else exp.Sum
            total = domain.aggregate(function, total.row, total.table, total.row_label)
        if total.function is exp.Avg:
            work.measures[figure] = total
        elif total.is_additive and per != Per(total.table):
            work.measures[figure] = _ratio(total, *_divisor(work, per, total.table), per)
        else:
            raise Declined(f"The {total.label} cannot be divided.")


def _divisor(work: Workbench, per: Per, table: str) -> tuple[Measure, str]:
    """Only those rows, values or periods count that the dividend comes from."""
    domain = work.domain
    if per.figure:
        return per.figure.measure, per.figure.measure.row_label or per.figure.measure.label
    if per.grain or per.member:
        grouping = domain.grouping(per.member) if per.member else work.timeline.grouping(per.grain)
        keys, noun = [grouping.expression], grouping.label.removesuffix(" name").removesuffix(" id")
    else:
        keys, noun = domain.key(per.table), singular(domain.table_label(per.table))
    if keys and domain.graph.reaches(table, per.table or work.timeline.member.table):
        return domain.count_distinct(keys, table, noun), noun
    if per.grain or per.member:
        raise Declined(f"The {domain.table_label(table)} have no {noun}.")
    return domain.count(per.table), noun


def _group(work: Workbench) -> None:
    domain, plan = work.domain, work.plan
    for proposal in work.chosen:
        if isinstance(part := proposal.part, Grain):
            groupings = [work.timeline.grouping(part.grain)]
        elif isinstance(part, Group):
            member = part.member or domain.namesake(part.table)
            groupings = [domain.grouping(member)] if member else domain.row_groupings(part.table)
        else:
            continue
        known = [each.expression for each in plan.groupings]
        plan.groupings += [replace(g, is_repeated=part.is_repeated) for g in groupings if g.expression not in known]
        plan.compares |= proposal.role in ("contrast", "side by side")
        is_a_reason = proposal.term and work.proposer.figures.nature(proposal.term) == "reason"
        if isinstance(part, Group) and (work.all(Rank) or is_a_reason or proposal.role == "unsaid group"):
            _leave_out_blanks(work, groupings[0])


def _leave_out_blanks(work: Workbench, grouping: Grouping) -> None:
    """The most used voucher is never the lack of one."""
    is_blank, plan = grouping.expression.is_(exp.Null()), work.plan
    table = work.domain.graph.finest([grouping.table, *(each.table for each in plan.measures[:1])])
    if work.domain.has_a_row(Condition("", is_blank, table or grouping.table)):
        plan.conditions.append(Condition("", exp.not_(is_blank), grouping.table))


def _filter_rows(work: Workbench) -> None:
    domain, proposer, made = work.domain, work.proposer, work.conditions
    alternatives: defaultdict[object, list[Pick]] = defaultdict(list)
    for pick in work.all(Pick):
        alternatives[_kin(work, pick)].append(pick)
    for part in (each.part for each in work.chosen):
        if isinstance(part, Pick):
            made[part] = conditions.picking(domain, alternatives[_kin(work, part)], work.plan.compares)
        elif isinstance(part, Key):
            made[part] = conditions.keyed(domain, part)
        elif isinstance(part, State) and part.member:
            made[part] = conditions.stating(domain, part, proposer.glossary.values, proposer.question.today)
        elif isinstance(part, Bound) and part.is_of_rows:
            made[part] = conditions.bounding_rows(domain, part)
    filters = [each for each in work.chosen if each.part in made]
    for first, second in pairwise(filters):
        one, other = (made[each.part] for each in (first, second) if isinstance(each.part, Filter))
        if one != other and _are_alternatives(work, first, second):
            either = conditions.either(domain, one, other)
            made |= {part: either for part, condition in made.items() if condition in (one, other)}
    work.plan.conditions += dict.fromkeys(made.values())


def _are_alternatives(work: Workbench, first: Proposal, second: Proposal) -> bool:
    """No row has two keys, so "order 1 and order 2" means either."""
    if work.operation is Operation.RIVALS or not (first.head and second.head):
        return False
    if isinstance(first.part, Key) and isinstance(second.part, Key) and first.part.table == second.part.table:
        return not (first.part.is_negated or second.part.is_negated)
    question = work.proposer.question
    between = question.pieces[question.pieces.index(question.piece_at[first.head.end - 1]) + 1 :]
    joints = [piece.words for piece in between if piece.end <= second.head.start]
    is_denied = any(cue.start < first.head.start for cue in question.cued(Cue.NOT))  # "not A or B" denies both
    return "or" in joints and len(joints) <= _LONGEST_JOINT and not is_denied


def _kin(work: Workbench, pick: Pick) -> object:
    """What a pick has in common with those that are its alternatives."""
    return pick if work.operation is Operation.RIVALS else (pick.member, pick.is_negated)


def _rank(work: Workbench) -> None:
    for rank in work.all(Rank):
        place = list(work.measures).index(_figure_for(work, rank))
        measure = work.plan.measures[place]
        work.plan.ranking = Ranking(measure, rank.descending, rank.count, rank.place, rank.is_percentage)


def _show_own_figures(work: Workbench) -> None:
    """A list of rows shows the figures that chose them, and calls none of a row's own a total or an average."""
    plan = work.plan
    listed_rows = {each.table for each in work.all(Group) if not (each.member or work.domain.namesake(each.table))}
    if not (plan.measures or work.operation):
        plan.measures += [each.figure.measure for each in work.all(Bound)[:1] if each.table in listed_rows]
    for measure in list(plan.measures):
        if measure.table in listed_rows and measure.row is not None:
            plan.replace_measure(measure, replace(measure, label=measure.row_label))


def _ratio(dividend: Measure, divisor: Measure, unit: str, per: Per) -> Measure:
    name, above = dividend.row_label or dividend.label, dividend.expression
    if per.is_percentage:
        figure = percentage(above, divisor.expression)
        return Measure(f"{name} as a share of {divisor.label}", figure, dividend.table, is_percentage=True)
    if per.scale != 1:
        above, unit = exp.Paren(this=above.copy()) * exp.Literal.number(per.scale), f"{per.scale:,} {unit}"
    return Measure(f"{name} per {unit}", quotient(above, divisor.expression), dividend.table)
