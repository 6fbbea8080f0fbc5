"""Proposes by what a question groups: a dimension, the rows of a table, or periods."""

from collections.abc import Iterator

from emulator.cortex.semantic.analyst.glossary import Link
from emulator.cortex.semantic.analyst.members import label
from emulator.cortex.semantic.analyst.parts import Grain, Group
from emulator.cortex.semantic.analyst.proposals import Proposal, Proposer
from emulator.cortex.semantic.analyst.question import NARROWING, Mention
from emulator.cortex.semantic.analyst.terms import Term
from emulator.inference.english import business
from emulator.inference.english.cues import DAYS, EXTREMES, GRAINS, Cue
from emulator.inference.english.phrasing import singular

_DOZENS = 60
_THE_REST = business.EFFECTS | {"other", "others", "rest", "else", "peers", "whether"}


def propose(proposer: Proposer) -> Iterator[Proposal]:
    for link in proposer.question.links:
        yield from _groups(proposer, link)
    yield from _grains(proposer)


def _groups(proposer: Proposer, link: Link) -> Iterator[Proposal]:
    term, by = link.term, proposer.context.grouping_cue(link)
    spreads = proposer.question.cued(Cue.DISTRIBUTION) if term.is_quantity else []
    if term.kind in ("value", "flag"):  # "do members spend more?" asks for the others too
        cues = [*proposer.question.cued(Cue.COMPARE, Cue.GT, Cue.LT), *proposer.question.saying(_THE_REST)]
        details = [f"{term.kind} with {cue.words}" for cue in cues] or [f"{term.kind} uncued"]
        yield proposer.said(Group(term.table, term.member), "contrast", link, *details, claims=[*cues, by])
    elif term.kind != "metric" and (term.kind != "fact" or by or spreads) and not _means_its_table(proposer, link):
        for is_repeated in [False] if term.is_quantity else _repetitions(proposer, by):
            group, role = group_of(proposer, term, is_repeated), "each" if is_repeated else "group"
            trait = trait_of_group(proposer, group, _is_plural(proposer, link))
            claims = [by, *spreads, _head_count(proposer, link)]
            yield proposer.said(group, role, link, trait, size_of(proposer, group), claims=claims, trait=trait)


def _is_plural(proposer: Proposer, link: Link) -> bool:
    """ "Which of our stores" may ask for just one."""
    lead = proposer.context.lead(link.start)
    word = proposer.question.words[link.end - 1]
    return singular(word) != word and not (lead and lead.words in ("of", "among", "across"))


def _head_count(proposer: Proposer, link: Link) -> Mention | None:
    """The number of "our three stores" only says how many there are."""
    question = proposer.question
    before = [each for each in question.numbers if each.end == link.start and each.start]
    is_idle = before and question.words[before[0].start - 1] in ("our", "all", "the") and not question.cued(*EXTREMES)
    return before[0] if is_idle else None


def _means_its_table(proposer: Proposer, link: Link) -> bool:
    """ "Employees" are no EMPLOYEE_NO and no EMPLOYEE_TYPE, nor the EMPLOYEE_KEY of a shift."""
    edges = proposer.domain.graph.edges if link.term.kind == "key" else ()
    tables = {link.term.table, *(edge.target for edge in edges if edge.source == link.term.table)}
    rivals = (each for each in proposer.question.links if (each.start, each.end) == (link.start, link.end))
    rivals = (each for each in rivals if each.term.kind == "table" and each.term.table in tables)
    names_another = link.term.member and label(link.term.member).endswith(" name")  # the SPONSOR_NAME of a deal
    return not names_another and any(each.strength > link.strength for each in rivals)


def group_of(proposer: Proposer, term: Term, is_repeated: bool = False) -> Group:
    """A table's name stands for its rows."""
    is_its_name = term.member and proposer.domain.naming_members(term.table) == [term.member]
    return Group(term.table, None if is_its_name else term.member, is_repeated)


def trait_of_group(proposer: Proposer, group: Group, is_plural: bool) -> str:
    domain = proposer.domain
    is_one_each = group.member is None or len(proposer.glossary.values.get(group.member, ())) > business.FEW_VALUES
    kind = "kinds" if not is_one_each else "events" if domain.events_of(group.table) == group.table else "things"
    return f"{kind} {'plural' if is_plural else 'singular'}"


def size_of(proposer: Proposer, group: Group) -> str:
    """Few questions ask for hundreds of rows."""
    listed = len(proposer.glossary.values.get(group.member, ())) if group.member else 0
    size = listed or proposer.domain.size(group.table, group.member)
    is_narrowed = proposer.question.cued(*EXTREMES) or any(each.kind in NARROWING for each in proposer.question.pieces)
    amount = "few" if size <= business.FEW_VALUES else "dozens" if size <= _DOZENS else "many"
    return amount + " narrowed" * bool(is_narrowed)


def _repetitions(proposer: Proposer, by: Mention | None) -> list[bool]:
    """In "the best product by region", the ranking may start again for each region."""
    return [False, True] if by and proposer.question.cued(*EXTREMES) else [False]


def _grains(proposer: Proposer) -> Iterator[Proposal]:
    question = proposer.question
    trends = question.cued(Cue.TREND)
    for cue in question.cued(Cue.GRAIN):
        if question.is_an_unnamed_period(cue):
            continue
        grain, by = GRAINS[tuple(cue.words.split())], proposer.context.grouping_cue(cue)
        details = [cue.words, "named day" if (cue.words,) in DAYS else grain]
        trait = f"periods {'plural' if cue.words.endswith('s') else 'singular'}"
        for is_repeated in _repetitions(proposer, by):
            role = "each grain" if is_repeated else "grain"
            yield proposer.said(Grain(grain, is_repeated), role, cue, *details, claims=[by, *trends], trait=trait)
    for cue in question.cued(Cue.TREND, Cue.CHANGE):
        claims = [*trends, *question.cued(Cue.COMPARE)]
        yield proposer.said(Grain("month"), "trend", cue, cue.kind, cue.words, claims=claims, trait="periods plural")
