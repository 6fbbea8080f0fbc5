"""Proposes bounds: "over 500", "between 2 and 5", "below the reorder point", "above average", "order 42"."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from emulator.cortex.semantic.analyst import conditions, filtering, measuring
from emulator.cortex.semantic.analyst.context import Span
from emulator.cortex.semantic.analyst.glossary import Link
from emulator.cortex.semantic.analyst.members import label, unit_of
from emulator.cortex.semantic.analyst.parts import ZERO, Bound, Figure, Key
from emulator.cortex.semantic.analyst.proposals import Proposal, Proposer
from emulator.cortex.semantic.analyst.question import Mention, mask_of
from emulator.cortex.semantic.analyst.terms import Term
from emulator.inference.english.cues import ARTICLES, Cue
from emulator.inference.english.numbers import Quantity
from emulator.inference.english.units import CURRENCIES

_COMPARISONS = (Cue.GT, Cue.GTE, Cue.LT, Cue.LTE, Cue.EQ, Cue.BETWEEN)
_NUMBERING = frozenset(("number", "no", "id", "is"))
_LOSING = frozenset(("negative", "loss", "lose", "lost", "losing", "unprofitable"))
_SIDES = {"after": Cue.GT, "since": Cue.GTE, "before": Cue.LT, "past": Cue.GT}
_SHORTEST_KEY = 4
_FAR = 4  # times
_CLOSE = 3  # words
_MOST_UNNAMED = 12


class _Target(NamedTuple):
    """What a bound may be on."""

    term: Term
    link: Link | None


def propose(proposer: Proposer) -> Iterator[Proposal]:
    question = proposer.question
    for mention in question.numbers:
        if mention.number and (not mention.number.ordinal or question.words[mention.start - 2] in _SIDES):
            yield from _keys(proposer, mention)
            yield from _unlabelled_keys(proposer, mention)
            for head, comparison, numbers in comparisons(proposer, mention):
                yield from _against_numbers(proposer, head, comparison, numbers)
    for cue in question.cued(Cue.GT, Cue.GTE, Cue.LT, Cue.LTE):
        if not any(0 <= number.start - cue.end <= 1 for number in question.numbers):
            yield from _against_figures(proposer, cue)
    for word in question.saying(_LOSING):
        yield from _losses(proposer, word)


def _keys(proposer: Proposer, mention: Mention) -> Iterator[Proposal]:
    """ "Order 42" is the row with that key, or with that ORDER_NO."""
    for link in proposer.question.links if mention.words.isdigit() else ():
        term, between = link.term, proposer.question.words[link.end : mention.start]
        is_keyed = term.kind == "key" or (term.kind == "table" and len(proposer.domain.key(term.table)) == 1)
        if is_keyed and _NUMBERING.issuperset(between) and mention.start == link.end + len(between):
            head, key = replace(link, end=mention.end), Key(term.table, mention.words, term.member)
            is_unique = term.member is None or proposer.domain.names_one_row(term.member)
            details = [proposer.context.between(link, mention), f"of {min(len(mention.words), 4)} digits"]
            details.append("found" if proposer.domain.has_a_row(conditions.keyed(proposer.domain, key)) else "missing")
            for negation, polarity in filtering.negations(proposer, head):
                signed, trait = replace(key, is_negated=bool(negation)), "one" if is_unique and not negation else "kind"
                yield proposer.said(signed, "key", head, *details, *polarity, claims=[negation], trait=trait)


def _unlabelled_keys(proposer: Proposer, mention: Mention) -> Iterator[Proposal]:
    """ "When did 30288 ship?" means a row that has this number."""
    domain, glossary = proposer.domain, proposer.glossary
    if (
        not (mention.words.isdigit() and len(mention.words) >= _SHORTEST_KEY)
        or proposer.question.piece_at[mention.start].period
    ):
        return
    for term in (*glossary.tables.values(), *glossary.members):
        is_own = domain.names_one_row(term.member) if term.kind == "key" else len(domain.key(term.table)) == 1
        key = Key(term.table, mention.words, term.member)
        if term.kind in ("table", "key") and is_own and domain.has_a_row(conditions.keyed(domain, key)):
            yield proposer.said(key, "bare key", mention, term.kind, term=term, trait="one")


def _losses(proposer: Proposer, word: Mention) -> Iterator[Proposal]:
    """ "Deals that lost money" have a figure below zero. Only one that some row has so is meant."""
    claims: list[Span | None] = [*proposer.question.saying(["money"])]
    for term, link in _targets(proposer, word, counts_rows=False):
        for figure, is_of_rows, cues in _scopes(proposer, term, link) if term.is_quantity else ():
            if (extent := proposer.figures.extent(figure)) and extent[0] < 0:
                bound = Bound(figure.table, figure, Cue.LT, is_of_rows, (ZERO,), written="0")
                yield _proposal(proposer, bound, word, _Target(term, link), [f"of {word.words}"], [*claims, *cues])


def comparisons(proposer: Proposer, mention: Mention) -> Iterator[tuple[Mention, Cue, list[Quantity]]]:
    """How a number may be compared, with a head that spans its cue too."""
    question, number = proposer.question, mention.number
    assert number
    cues = [*question.cued(*_COMPARISONS), *(replace(each, cue=_SIDES[each.words]) for each in question.saying(_SIDES))]
    before = [
        cue for cue in cues if cue.end <= mention.start and ARTICLES.issuperset(question.words[cue.end : mention.start])
    ]
    after = [cue for cue in cues if 0 <= cue.start - mention.end <= 2 and cue.words.startswith(("or ", "and "))]
    for other in question.numbers:
        if other.number and other.start == mention.end + 1 and question.words[mention.end] in ("and", "to", "or"):
            start = min(each.start for each in (mention, *before))
            yield replace(mention, start=start, end=other.end, kind="range"), Cue.BETWEEN, [number, other.number]
    if (cue := next(iter(before or after), None)) and cue.cue and cue.cue is not Cue.BETWEEN:
        yield replace(mention, start=min(cue.start, mention.start), kind="cued"), cue.cue, [number]
    else:
        is_open = question.text.startswith(("+", " plus", "-plus"), number.end)
        yield replace(mention, kind="cued" if is_open else "bare"), Cue.GTE if is_open else Cue.EQ, [number]


def _against_numbers(proposer: Proposer, head: Mention, comparison: Cue, numbers: list[Quantity]) -> Iterator[Proposal]:
    question, unit = proposer.question, numbers[-1].unit
    trailing = [cue for cue in question.cued(comparison) if 0 <= cue.start - head.end <= 2]
    end = max(each.end for each in (head, *trailing))
    times = [each for each in question.saying(["times", "once", "twice"]) if abs(each.start - end) <= 2]
    written = " and ".join(number.text for number in numbers)
    is_counted = not unit and any(
        word.endswith("s") for word in question.words[end : end + 2]
    )  # "over five long stays"
    for term, link in _targets(proposer, head, counts_rows=bool(times) or is_counted):
        own = unit_of(term.member) if term.member else None
        is_money = proposer.figures.nature(term) in ("money", "takings", "goal")
        agrees = unit and ((own and own.dimension == unit.dimension) or (is_money and unit.dimension in CURRENCIES))
        agrees = agrees or (unit and unit.dimension == "percent" and proposer.figures.nature(term) == "ratio")
        details = [head.kind, f"{head.kind} {term.kind}", f"{term.kind} {'times' if times else ''}"]
        details += (
            [f"unit {'agrees' if agrees else 'differs' if own or is_money or not term.is_quantity else 'unknown'}"]
            if unit
            else []
        )
        details.append(f"{unit.dimension if unit else 'plain'} on {proposer.figures.nature(term)}")
        for figure, is_of_rows, claims in _scopes(proposer, term, link):
            values = tuple(_in_units_of(proposer, term, figure, number) for number in numbers)
            reach = _reach(proposer, figure, is_of_rows, values[0]) + [f"{head.kind} spelled"] * numbers[0].spelled
            for negation, polarity in filtering.negations(proposer, head):
                bound = Bound(figure.table, figure, comparison, is_of_rows, values, None, bool(negation), written)
                claimed = [*claims, *trailing, *times, negation]
                yield _proposal(proposer, bound, head, _Target(term, link), [*details, *reach, *polarity], claimed)


def _reach(proposer: Proposer, figure: Figure, is_of_rows: bool, limit: Decimal) -> list[str]:
    """A bound that all rows or groups keep, or that none does, is seldom meant."""
    if (extent := proposer.figures.extent(figure)) is None:
        return []
    low, high = extent
    if figure.measure.row is None:  # the extent is the figure of all rows together
        low, high = (ZERO, high) if figure.measure.is_additive else sorted((high / _FAR, high * _FAR))
    elif figure.measure.is_additive and not is_of_rows:
        high *= proposer.domain.size(figure.table, None)
    return ["within" if low <= limit <= high else "beyond"]


def _against_figures(proposer: Proposer, cue: Mention) -> Iterator[Proposal]:
    question = proposer.question
    assert cue.cue
    end = next((each.end for each in question.saying(["than"]) if 0 < each.start - cue.end <= _CLOSE), cue.end)
    limits = [link for link in question.links if link.term.is_quantity and 0 <= link.start - end <= _CLOSE]
    thans = question.saying(["than"]) if end > cue.end else []  # "more passengers than seats"
    averages = [each for each in question.cued(Cue.AVG) if 0 <= each.start - cue.end <= _CLOSE]
    others: list[Span] = [*limits, *averages]
    for limit in others:
        other = proposer.figures.of(limit.term) if isinstance(limit, Link) else None
        details = [
            cue.words,
            f"against {'a figure' if other else 'the average'} {proposer.context.between(cue, limit)}",
        ]
        details += proposer.context.quality(limit) if isinstance(limit, Link) else []
        for term, link in _targets(proposer, cue, counts_rows=False):
            is_another = not (other and link and mask_of(link) & mask_of(limit))
            kinship = _kinship(proposer, term, limit.term) if isinstance(limit, Link) else []
            for figure, is_of_rows, claims in _scopes(proposer, term, link) if is_another else ():
                if figure != other and not (is_of_rows and other and other.measure.row is None):
                    bound = Bound(figure.table, figure, cue.cue, is_of_rows, limit=other)
                    sizes = _sizes(proposer, figure, other) if other else []
                    for negation, polarity in filtering.negations(proposer, cue):
                        signed, claimed = replace(bound, is_negated=bool(negation)), [*claims, *thans, limit, negation]
                        yield _proposal(
                            proposer, signed, cue, _Target(term, link), [*details, *kinship, *sizes, *polarity], claimed
                        )


def _kinship(proposer: Proposer, term: Term, limit: Term) -> list[str]:
    """Only like is held against like."""
    is_alike = proposer.figures.nature(term) == proposer.figures.nature(limit)
    return [
        f"alike {is_alike}",
        f"{proposer.figures.nature(term)} against {proposer.figures.nature(limit)}",
        f"named alike {bool(term.stems & limit.stems)}",
        f"one table {term.table == limit.table}",
    ]


def _sizes(proposer: Proposer, *figures: Figure) -> list[str]:
    """Two figures whose rows lie far apart are not held against each other."""
    one, other = (proposer.figures.extent(each) if each.measure.row else None for each in figures)
    if not (one and other):
        return ["without rows"]
    return ["the same" if one == other else "overlapping" if one[0] <= other[1] and other[0] <= one[1] else "apart"]


def _proposal(
    proposer: Proposer, bound: Bound, head: Mention, target: _Target, details: list[str], claims: list[Span | None]
) -> Proposal:
    term, link = target
    place = proposer.context.between(link, head) if link else "unnamed"
    scope = "rows" if bound.is_of_rows else "groups"
    details = [
        *details,
        f"{scope} of a {term.kind}",
        f"target {place}",
        f"{term.kind} target {place}",
        *(f"{scope} {each}" for each in details),
    ]
    role = "bound" if bound.numbers else "limit"
    bound = replace(bound, name=label(term.member)) if term.member and term.kind != "metric" else bound
    proposal = proposer.said(bound, role, head, *details, claims=[*claims, link], term=term, trait=scope)
    return replace(proposal, features=[*proposal.features, *(proposer.context.quality(link) if link else ())])


def _targets(proposer: Proposer, head: Mention, counts_rows: bool) -> Iterator[_Target]:
    """The quantities that the question names, and those of the tables that it speaks of."""
    question, glossary = proposer.question, proposer.glossary
    is_marked = head.kind != "bare" or (head.number and head.number.unit)
    for link in question.links:
        is_counted = link.term.kind in ("table", "text", "key") and 0 <= link.start - head.end <= _CLOSE
        is_in_reach = is_marked or link.start - head.end in (0, 1) or head.start - link.end in (0, 1, 2)
        if (link.term.is_quantity or is_counted) and is_in_reach:
            yield _Target(link.term, link)
    if is_marked:
        tables = list(
            dict.fromkeys(link.term.table for link in sorted(question.links, key=lambda each: -each.strength))
        )
        near = [term for table in tables for term in glossary.members if term.table == table and term.is_quantity]
        graph = proposer.domain.graph
        finer = (each for each in glossary.members if each.table not in tables and each.kind == "fact")
        near += [each for each in finer if tables and graph.reaches(each.table, tables[0])]
        yield from (_Target(term, None) for term in [each for each in near if each.kind != "metric"][:_MOST_UNNAMED])
    yield from (_Target(term, None) for term in glossary.tables.values() if counts_rows)


def _scopes(proposer: Proposer, term: Term, link: Link | None) -> Iterator[tuple[Figure, bool, list[Span | None]]]:
    """ "Orders with an amount over 100" looks at each row; "regions with revenue over 100" at their totals."""
    for figure, function, cues in measuring.variants(proposer, term):
        close: list[Span | None] = [cue for cue in cues if link and 0 <= link.start - cue.end <= 1]
        if function.startswith("usual") and figure.measure.row is not None:
            yield figure, True, []
        if function.startswith("usual") or (close and function in ("sum", "avg", "median")):
            yield figure, False, close


def _in_units_of(proposer: Proposer, term: Term, figure: Figure, number: Quantity) -> Decimal:
    """Two hours are 120 for a column of minutes, and 10% is 0.1 for a column of fractions."""
    if number.unit is None or term.member is None:
        return number.value
    if number.unit.dimension == "percent":
        extent = proposer.figures.extent(figure)
        return number.value / 100 if extent and abs(extent[1]) <= 1 else number.value
    unit = unit_of(term.member)
    is_convertible = unit and unit.dimension == number.unit.dimension
    return number.value * number.unit.size / unit.size if unit and is_convertible else number.value
