"""Proposes what a question measures, and by what it divides that."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from sqlglot import exp

from emulator.cortex.semantic.analyst.figures import Function, at_percentile
from emulator.cortex.semantic.analyst.glossary import Link
from emulator.cortex.semantic.analyst.members import is_level, name_stems
from emulator.cortex.semantic.analyst.parts import Figure, Per
from emulator.cortex.semantic.analyst.proposals import Proposal, Proposer
from emulator.cortex.semantic.analyst.question import NARROWING, Mention, mask_of, nearest
from emulator.cortex.semantic.analyst.terms import Term
from emulator.inference.english import business
from emulator.inference.english.cues import GRAINS, Cue
from emulator.inference.english.units import UNITS

_CLOSE = 3  # words
_CUES_OF: dict[Function | None, tuple[Cue, ...]] = {
    exp.Sum: (Cue.SUM, Cue.COUNT),
    exp.Avg: (Cue.AVG,),
    exp.Median: (Cue.MEDIAN,),
    exp.Stddev: (Cue.DEVIATION,),
    exp.Max: (Cue.HIGH, Cue.LATEST),
    exp.Min: (Cue.LOW, Cue.EARLIEST),
    exp.Count: (Cue.COUNT, Cue.DISTINCT, Cue.SUM),
    None: (Cue.SUM, Cue.AVG, Cue.COUNT),  # a metric that is no plain aggregate
}
_OF_NUMBERS: tuple[Function, ...] = (exp.Sum, exp.Avg, exp.Median, exp.Stddev, exp.Max, exp.Min)
_ENDS_OF_A_DATE: dict[Function, tuple[Cue, tuple[str, ...]]] = {
    exp.Max: (Cue.LATEST, ("youngest",)),
    exp.Min: (Cue.EARLIEST, ("oldest", "longest")),
}
_DIVIDING = ("per", "a", "an", "each")


def propose(proposer: Proposer) -> Iterator[Proposal]:
    for link in proposer.question.links:
        if link.term.kind not in ("value", "flag") and not _is_another_rate(proposer, link):
            yield from _figures(proposer, link)
            yield from _divisors(proposer, link)
            yield from _rates(proposer, link)
    yield from _per_period(proposer)


def variants(proposer: Proposer, term: Term) -> Iterator[tuple[Figure, str, list[Mention]]]:
    """A term's usual figure and those that the question has a cue for, each with its function's name and those cues."""
    question, usual = proposer.question, proposer.figures.of(term)
    if usual is None:
        return
    own = usual.measure.function
    cues = question.cued(*_CUES_OF.get(exp.Count if own is exp.CountIf else own, _CUES_OF[None]))
    cues += question.cued(Cue.SHARE) if proposer.figures.nature(term) == "ratio" else []
    yield usual, f"usual {own.key if own else 'formula'}", cues
    if term.kind == "date":  # the oldest has the highest age, but the lowest date
        others = {
            function: [cue for cue in question.cues if cue.cue is end or cue.words in ages]
            for function, (end, ages) in _ENDS_OF_A_DATE.items()
        }
    else:
        others = {each: question.cued(*_CUES_OF[each]) for each in _OF_NUMBERS if term.is_quantity}
        for end in (exp.Max, exp.Min) if others else ():  # the worst delay is the highest
            others[end] += [cue for cue in question.cues if cue.words in business.EITHER_END and cue not in others[end]]
    for function, cues in others.items():
        is_likely = function is not own and (cues or function in (exp.Sum, exp.Avg))
        if is_likely and (figure := proposer.figures.of(term, function)):
            yield figure, function.key, cues
    for cue in question.percentiles if term.is_quantity else ():  # each is weighed as the median is
        if cue.number and (median := proposer.figures.of(term, exp.Median)):
            yield at_percentile(median, cue.number.value), exp.Median.key, [cue]


def trait_of(proposer: Proposer, figure: Figure, term: Term) -> str:
    """What a ranking needs to know of a figure: "the worst" has the lowest score, but the highest cost."""
    function = figure.measure.function
    is_bad = business.AILMENTS & (set(name_stems(term.member)) if term.member else term.stems)
    nature = proposer.figures.nature(term) if term.is_quantity else term.kind
    return f"{function.key if function else 'formula'} {nature} {'bad' if is_bad else 'good'}"


def keeps_the_highest(superlative: str, nature: str, worth: str) -> bool | None:
    """The worst delay is the highest, and the worst score the lowest. None for a word that has only one direction."""
    if superlative in business.JUDGING | {"better", "worse"}:
        return (superlative in business.PRAISE) == (worth == "good" and nature != "duration")
    if superlative in business.SPEED:
        return (superlative == "slowest") == (nature == "duration")
    return (superlative == "youngest") == (nature == "date") if superlative in business.EITHER_END else None


def manner_of(proposer: Proposer, figure: Figure, term: Term, function: str) -> list[str]:
    """How a figure is made, beside what the question does with it."""
    sort = trait_of(proposer, figure, term).rpartition(" ")[0]
    details = [f"{sort} beside {cue.words}" for cue in proposer.question.cues if cue.cue is not Cue.LIST]
    if term.kind in ("fact", "number"):
        details.append(f"{function} of a {_spread(proposer, figure)} spread")
    if function == "sum" and term.member and is_level(term.member):
        details.append(f"sum of a level {'in total' if proposer.question.saying(['total', 'sum']) else 'unasked'}")
    if function in ("max", "min"):
        _, nature, worth = trait_of(proposer, figure, term).split()
        ends = {keeps_the_highest(cue.words, nature, worth) for cue in proposer.question.cues}
        details += ["against its word"] * (ends - {None} == {function == "min"})
    if term.kind == "metric" and proposer.figures.is_selective(figure):
        details.append(f"of some rows, heard {proposer.hearing.heard(term).share:.0%}")
    return details


def _is_another_rate(proposer: Proposer, link: Link) -> bool:
    """The "return rate" is not the on-time rate, although it has a word of that name."""
    question = proposer.question
    if question.piece_at[link.start].cue is not Cue.SHARE or link.share == 1 or question.pause_before(link.start):
        return False
    is_qualified = question.piece_at[link.start - 1].kind in NARROWING
    return is_qualified and link.end == link.start + 1 and proposer.figures.nature(link.term) == "ratio"


def _figures(proposer: Proposer, link: Link) -> Iterator[Proposal]:
    term = link.term
    for figure, function, cues in variants(proposer, term):
        close = [cue for cue in cues if 0 <= link.start - cue.end <= _CLOSE or cue.start == link.end]
        claimed, where = (close, "close") if close else ([cue for cue in [nearest(cues, link)] if cue], "far")
        trailing = [cue for cue in cues if cue not in claimed and cue.words in ("in total", "on average")]
        trait = trait_of(proposer, figure, term)
        details = [function, f"{term.kind} {function}", trait.rpartition(" ")[0]]
        details.append(f"{function} opening {proposer.question.opening[1]}")
        sort = trait.rpartition(" ")[0]
        details += [f"{sort} opening {each}" for each in proposer.question.opening]
        details += [f"{sort.split()[1]} given {word}" for word in proposer.verbs]
        details += [f"{sort} {each}" for each in proposer.context.around(link)[:3]]
        details.append(f"{sort} called {proposer.question.words[link.end - 1]}")
        details += [f"{function} also {cue.words}" for cue in trailing]
        for cue in claimed:
            if cue.words in business.EITHER_END:
                details.append(f"{cue.words} as {trait}")
            details += [
                f"{function} {where} {cue.kind}",
                f"{function} {where} {cue.words}",
                f"{term.kind} {where} {cue.kind}",
            ]
        if term.kind == "table":
            details += [f"of a {proposer.figures.nature(term)} table {'cued' if claimed else 'uncued'}"]
        if not claimed:
            details.append(f"{function} uncued")
        details += manner_of(proposer, figure, term, function)
        yield proposer.said(figure, "figure", link, *details, claims=[*claimed, *trailing], trait=trait)
        for converted, unit, how in in_units(proposer, figure, term, link):
            yield proposer.said(
                converted, "figure", link, *details, how, claims=[*claimed, *trailing, *unit], trait=trait
            )
        for cue in (each for each in cues if _leads_a_list(proposer, each, link)):  # "the lowest and the highest fee"
            also = [function, f"{function} {cue.words}"]
            said = proposer.said(figure, "also figure", cue, *also, claims=[link], term=term, trait=trait)
            yield replace(said, features=[*said.features, *proposer.context.quality(link)])


def in_units(
    proposer: Proposer, figure: Figure, term: Term, link: Link | None
) -> Iterator[tuple[Figure, list[Mention], str]]:
    """ "Hours of delay", where the delay is kept in minutes."""
    for unit in proposer.question.saying(UNITS) if term.is_quantity else ():
        is_apart = unit.words.endswith("s") and not (link and mask_of(unit) & mask_of(link))
        if is_apart and (converted := proposer.figures.in_unit(figure, term, UNITS[unit.words])):
            place = proposer.context.between(unit, link) if link else "alone"
            yield converted, [unit], "in its unit" if converted is figure else f"converted {place}"


def _leads_a_list(proposer: Proposer, cue: Mention, link: Link) -> bool:
    question = proposer.question
    is_joined = question.pause_before(cue.end) == "," or question.words[cue.end : cue.end + 1] == ["and"]
    return is_joined and link.term.is_quantity and 0 < link.start - cue.end <= 2 * _CLOSE


def _spread(proposer: Proposer, figure: Figure) -> str:
    """Numbers that all lie close together, as scores and temperatures do, are seldom to be added up."""
    low, high = proposer.figures.extent(figure) or (0, 0)
    return "narrow" if 0 < high < 3 * low else "small" if 0 <= low < high <= 10 else "wide"


def _divisors(proposer: Proposer, link: Link) -> Iterator[Proposal]:
    """ "Revenue per customer", "freight as a percentage of revenue" and "the ratio of leads to visits"."""
    question, term, lead = proposer.question, link.term, proposer.context.lead(link.start)
    averages, shares = question.cued(Cue.AVG), [cue for cue in question.cued(Cue.SHARE) if cue.start < link.start]
    figure = proposer.figures.of(term, exp.Sum if term.is_quantity else None) or proposer.figures.of(term)
    if question.words[link.start - 1] in _DIVIDING or (lead and lead.words == "per"):
        per = Per(term.table, figure=figure) if term.is_quantity else Per(term.table, member=term.member)
        scale = question.piece_at[link.start - 1]  # "per 1,000 residents"
        per = replace(per, scale=scale.number.value) if scale.number else per
        leading = [proposer.context.grouping_cue(link), scale if scale.number else None]
        details = f"{term.kind} {'with' if averages else 'without'} an average"
        yield proposer.said(per, "per", link, details, claims=[*averages, *leading])
    elif averages and term.kind == "table" and lead in averages:  # "what does the average customer spend?"
        yield proposer.said(Per(term.table), "the average", link, claims=averages)
    elif shares and lead and lead.words in ("of", "to") and (term.is_quantity or term.kind == "table"):
        per = Per(term.table, figure=figure, is_percentage=shares[-1].words != "ratio")
        yield proposer.said(per, "out of", link, *proposer.context.around(shares[-1])[:1], claims=shares[-1:])


def _rates(proposer: Proposer, link: Link) -> Iterator[Proposal]:
    """The "return rate" is a share of the sales that the returns belong to, and the "click rate" one of the views."""
    for cue in (each for each in proposer.question.cued(Cue.SHARE) if each.start == link.end):
        if cue.words in ("rate", "rates") and (whole := _next_larger(proposer, link.term)):
            yield proposer.said(Per(whole.table, figure=whole, is_percentage=True), "funnel", cue)
        for parent in (edge.target for edge in proposer.domain.graph.edges if edge.source == link.term.table):
            if link.term.kind == "table" and not proposer.domain.naming_members(parent):
                whole = proposer.figures.of(proposer.glossary.tables[parent])
                yield proposer.said(Per(parent, figure=whole, is_percentage=True), "rate", cue)


def _next_larger(proposer: Proposer, term: Term) -> Figure | None:
    """Of the amounts on a term's table, the least that exceeds the term."""
    figures = proposer.figures
    peaks: dict[Figure | None, Decimal] = {}
    amounts = (each for each in proposer.glossary.members if each.table == term.table and each.is_quantity)
    for each in (each for each in amounts if {figures.nature(each), figures.nature(term)} <= {"amount", "units"}):
        if (figure := figures.of(each)) and figure.measure.function is exp.Sum and (extent := figures.extent(figure)):
            peaks[figure] = extent[1]
    own = peaks.get(figures.of(term))
    return min((each for each in peaks if own and peaks[each] > own), key=peaks.__getitem__, default=None)


def _per_period(proposer: Proposer) -> Iterator[Proposal]:
    question = proposer.question
    averages = question.cued(Cue.AVG)
    for cue in question.cued(Cue.GRAIN):
        if averages or question.words[cue.start - 1] in _DIVIDING:
            per, by = Per(grain=GRAINS[tuple(cue.words.split())]), proposer.context.grouping_cue(cue)
            details = [cue.words, f"{'with' if averages else 'without'} an average"]
            yield proposer.said(per, "per grain", cue, *details, claims=[*averages, by])
