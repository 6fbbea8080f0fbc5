"""Keeps a plan to the periods, weekdays and hours that were chosen, or sets them side by side."""

from collections.abc import Sequence
from dataclasses import replace

from sqlglot import exp

from emulator.cortex.semantic.analyst.parts import (
    During,
    Earlier,
    Grain,
    Hours,
    Operation,
    Weekday,
)
from emulator.cortex.semantic.analyst.plan import (
    Condition,
    Declined,
    Grouping,
)
from emulator.cortex.semantic.analyst.workbench import Workbench
from emulator.inference.english.cues import Cue
from emulator.inference.english.phrasing import listed

_MONTHS = {"month": 1, "quarter": 3, "year": 12}


def place_in_time(work: Workbench) -> None:
    plan = work.plan
    if days := work.all(Weekday):
        grouping = work.timeline.grouping("weekend" if days[0].name.islower() else "weekday")
        names = [day.name for day in days]
        text, test, is_negated = f"on {listed(names)}", grouping.expression.isin(*names), days[0].is_negated
        condition = Condition("not " * is_negated + text, exp.not_(test) if is_negated else test, grouping.table)
        work.conditions |= dict.fromkeys(days, condition)
        plan.conditions.append(condition)
        is_one_figure = plan.groupings or is_negated or work.operation is Operation.TOGETHER
        plan.groupings += [grouping] if len(days) > 1 and not is_one_figure else []
    if stretches := work.all(Hours):
        _keep_to_hours(work, stretches)
    for own in work.periods_by_side:
        _keep_to(work, own)


def _keep_to_hours(work: Workbench, stretches: Sequence[Hours]) -> None:
    """Several are alternatives, as in "before 8am or after 6pm"."""
    alternatives = _joined(stretches)
    text, test = " or ".join(map(_wording, alternatives)), exp.or_(*map(work.timeline.at, alternatives))
    is_negated = stretches[0].is_negated
    condition = Condition(
        "not " * is_negated + text, exp.not_(test) if is_negated else test, work.timeline.member.table
    )
    work.conditions |= dict.fromkeys(stretches, condition)
    work.plan.conditions.append(condition)


def _joined(stretches: Sequence[Hours]) -> Sequence[Hours]:
    """ "After 6pm and before 9pm" is one stretch. As alternatives, its ends would leave no hour out."""
    starts = [each.since for each in stretches if each.since and not each.until]
    ends = [each.until for each in stretches if each.until and not each.since]
    is_one = len(stretches) == 2 and starts and ends and starts[0] < ends[0]
    return [Hours(starts[0], ends[0])] if is_one else stretches


def _wording(hours: Hours) -> str:
    if hours.since and hours.until:
        return f"from {hours.since:%H:%M} until {hours.until:%H:%M}"
    return f"from {hours.since:%H:%M} on" if hours.since else f"before {hours.until:%H:%M}"


def _keep_to(work: Workbench, periods: Sequence[During]) -> None:
    plan, timeline, domain = work.plan, work.timeline, work.domain
    spans, has_a_grain = timeline.spans(periods, work.is_yearly), bool(work.all(Grain))
    if len(spans) < sum(len(each.texts) for each in periods) == 2 and work.proposer.question.cued(Cue.COMPARE):
        raise Declined("It cannot set a period against one that holds it.")
    is_one_step = all(_MONTHS.get(each.grain, 0) == spans[0].months for each in work.all(Grain))  # growth needs two
    earlier = work.all(Earlier) or [Earlier()] * (work.operation is Operation.CHANGE and is_one_step)
    if earlier and len(spans) == 1:
        spans.insert(0, spans[0].previous(earlier[0].months))
    tests = {span.name: timeline.within(span) for span in spans}
    text = spans[0].text if len(spans) == 1 else f"in {listed(list(tests))}"
    table, test = timeline.member.table, exp.or_(*tests.values())
    if periods[0].is_negated:
        test, text = exp.not_(test), f"not {text}"
    elif len(spans) > 1 and not has_a_grain and work.operation is not Operation.TOGETHER:
        branches = [exp.If(this=each.copy(), true=exp.convert(name)) for name, each in tests.items()]
        plan.groupings.append(Grouping("period", exp.Case(ifs=branches), table, "period"))
        plan.periods, plan.compares = tests, True
    if sum(day.table == table for day in domain.dates) > 1:
        text += f" (by {domain.grouping(timeline.member).label})"
    condition = Condition(text, test, table, is_period=True)
    strangers = [each for each in plan.measures if not domain.graph.reaches(each.table, table)]
    if len(plan.measures) > 1 and strangers and len(spans) == 1 and not (periods[0].is_negated or has_a_grain):
        for measure in plan.measures:  # each goes by a date of its own
            day = next(iter(domain.near(measure.table, domain.dates)), None) if measure in strangers else None
            own = Condition("", replace(timeline, member=day).within(spans[0]), day.table) if day else condition
            plan.replace_measure(measure, replace(measure, expression=measure.under([own])))
        plan.conditions.append(Condition(spans[0].text, exp.true(), table, is_period=True))
    else:
        work.conditions |= dict.fromkeys(periods, condition)
        plan.conditions.append(condition)
