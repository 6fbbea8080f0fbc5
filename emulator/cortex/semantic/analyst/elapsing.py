"""Proposes figures and bounds on the time between two dates, which a model seldom has a member for."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from itertools import combinations
from typing import NamedTuple

from sqlglot import exp

from emulator.cortex.semantic.analyst import bounding, filtering
from emulator.cortex.semantic.analyst.coverage import Explained
from emulator.cortex.semantic.analyst.figures import Function
from emulator.cortex.semantic.analyst.glossary import Link
from emulator.cortex.semantic.analyst.parts import ZERO, Bound, Figure
from emulator.cortex.semantic.analyst.proposals import Proposal, Proposer
from emulator.cortex.semantic.analyst.question import Mention
from emulator.cortex.semantic.analyst.terms import Term
from emulator.inference.english import words
from emulator.inference.english.cues import Cue
from emulator.inference.english.numbers import Quantity
from emulator.inference.english.units import UNITS

_OF_TIME = words.word_set("""
    long longer longest days hours quickly fast faster fastest quickest slow slowest soon ahead advance time turnaround
    old age ago tenure late sitting
""")
_FUNCTIONS: dict[Function, Cue] = {exp.Avg: Cue.AVG, exp.Median: Cue.MEDIAN, exp.Max: Cue.HIGH, exp.Min: Cue.LOW}
_SIDES = dict.fromkeys(("after", "past", "beyond", "later"), Cue.GT) | dict.fromkeys(("before", "earlier"), Cue.LT)
_MOST_DATES = 6


class _Interval(NamedTuple):
    start: Term
    end: Term | None  # None: today

    def figure(self, proposer: Proposer, unit: str = "day", function: Function = exp.Avg) -> Figure | None:
        return proposer.figures.elapsed(self.start.member, self.end and self.end.member, unit, function)


def propose(proposer: Proposer) -> Iterator[Proposal]:
    question = proposer.question
    for mention in (each for each in question.numbers if each.number and _is_a_time(each.number)):
        for head, comparison, numbers in bounding.comparisons(proposer, mention):
            yield from _against_numbers(proposer, head, comparison, numbers) if head.kind != "bare" else ()
    for link in (each for each in question.links if each.term.kind == "date"):
        for side in (each for each in question.saying(_SIDES) if 0 <= link.start - each.end <= 2):
            yield from _against_a_date(proposer, side, link)


def unsaid_figures(proposer: Proposer) -> Iterator[Proposal]:
    """ "How long does it take to sell a car?", or "the number of days between order and delivery"."""
    question = proposer.question
    hints = question.saying(_OF_TIME)
    counts = [each for each in question.cued(Cue.COUNT) if any(hint.start == each.end for hint in hints)]
    for interval in _intervals(proposer) if hints else ():
        joints = question.cued(Cue.BETWEEN) if interval.end else []
        for function, cue in _FUNCTIONS.items():
            cues = question.cued(cue)
            if (cues or function is exp.Avg) and (figure := interval.figure(proposer, "day", function)):
                sort, *details = _describe(proposer, interval)
                details += [function.key, *(f"{function.key} {each.words}" for each in cues)]
                details += [f"{sort} given {each.words}" for each in (*hints, *joints)] + ["counted"] * bool(counts)
                claims, trait = [*hints, *cues, *counts, *joints], f"{function.key} duration bad"
                implied = proposer.implied(figure, "elapsed", sort, *details, claims=claims, trait=trait)
                yield _echoing(proposer, implied, interval)


def _against_numbers(proposer: Proposer, head: Mention, comparison: Cue, numbers: list[Quantity]) -> Iterator[Proposal]:
    """ "Reported more than 30 days ago", or "paid within a week"."""
    size = (numbers[-1].unit or UNITS["day"]).size
    unit = "day" if size >= UNITS["day"].size else "minute"
    limits = tuple(Decimal(round(each.value * size / UNITS[unit].size)) for each in numbers)
    written, hints = " and ".join(each.text for each in numbers), proposer.question.saying(_OF_TIME)
    for interval in _intervals(proposer):
        if (figure := interval.figure(proposer, unit)) is None:
            continue
        sort, *details = _describe(proposer, interval)
        low, high = proposer.figures.extent(figure) or (ZERO, ZERO)
        details += [sort, "within" if low <= limits[0] <= high else "beyond", f"{sort} {comparison.name}"]
        details += [f"{sort} given {each.words}" for each in hints]
        name = f"time {figure.measure.row_label.partition(' ')[2]}"
        for negation, polarity in filtering.negations(proposer, head):
            bound = Bound(figure.table, figure, comparison, True, limits, None, bool(negation), written, name)
            said = proposer.said(bound, "lapse", head, *details, *polarity, claims=[*hints, negation], trait="rows")
            yield _echoing(proposer, said, interval)


def _against_a_date(proposer: Proposer, side: Mention, link: Link) -> Iterator[Proposal]:
    """ "Returned after the due date"."""
    for other in (each for each in _dates(proposer) if _are_of_one_row(proposer, each, link.term)):
        interval = _Interval(link.term, other)
        if figure := interval.figure(proposer):
            bound = Bound(figure.table, figure, _SIDES[side.words], True, (ZERO,), written="0")
            said = proposer.said(bound, "overrun", link, *_describe(proposer, interval), claims=[side], trait="rows")
            yield _echoing(proposer, said, interval)


def _is_a_time(number: Quantity) -> bool:
    return bool(number.unit and number.unit.dimension == "time")


def _dates(proposer: Proposer) -> list[Term]:
    """Those that the question comes nearest to naming, or whose tables it does."""
    strengths: dict[object, float] = {}
    for link in sorted(proposer.question.links, key=lambda each: each.strength):
        strengths[link.term] = strengths[link.term.table] = link.strength
    dates = [term for term in proposer.glossary.members if term.kind == "date"]
    return sorted(dates, key=lambda term: -strengths.get(term, 0) - strengths.get(term.table, 0))[:_MOST_DATES]


def _are_of_one_row(proposer: Proposer, one: Term, other: Term) -> bool:
    distances = (proposer.domain.graph.distance(a.table, b.table) for a, b in ((one, other), (other, one)))
    return one is not other and any(each in (0, 1) for each in distances)


def _intervals(proposer: Proposer) -> list[_Interval]:
    """Of two dates, the one whose rows lie earlier is the start."""
    spans = {term: days for term in _dates(proposer) if (days := proposer.figures.days(term.member))}
    dates = sorted(spans, key=lambda term: sum(day.toordinal() for day in spans[term]))
    pairs = [_Interval(*pair) for pair in combinations(dates, 2) if _are_of_one_row(proposer, *pair)]
    return [*(_Interval(each, None) for each in dates), *pairs]


def _describe(proposer: Proposer, interval: _Interval) -> list[str]:
    """Its sort first."""
    (start, end), nature = interval, proposer.figures.nature
    sort = "age" if end is None else "interval" if end.table == start.table else "joined interval"
    named = sum(any(link.term is each for link in proposer.question.links) for each in interval)
    own = (term for term in proposer.glossary.members if term.table == (end or start).table and term.is_quantity)
    rivalled = [f"{sort} beside a duration"] * any(nature(term) == "duration" for term in own)
    return [sort, f"from {nature(start)} to {nature(end) if end else 'today'}", f"{sort} naming {named}", *rivalled]


def _echoing(proposer: Proposer, proposal: Proposal, interval: _Interval) -> Proposal:
    explains = proposal.explains
    for term in interval:
        explains = explains.plus(Explained(0, *proposer.hearing.echoes(term)))
    return replace(proposal, explains=explains)
