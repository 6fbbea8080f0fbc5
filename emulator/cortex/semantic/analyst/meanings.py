"""Gathers the drafts that ask for the same, and widens a doubtful meaning so that it answers its rivals too."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import reduce

from emulator.cortex.semantic.analyst.domain import Domain
from emulator.cortex.semantic.analyst.glossary import Link
from emulator.cortex.semantic.analyst.parts import Figure, Group, Operation, Part, Per, Rank, Share
from emulator.cortex.semantic.analyst.proposals import Proposal
from emulator.cortex.semantic.analyst.search import Draft

_CLOSE, _MOST_ADDED = 0.2, 2  # a rival that is this likely, against the best meaning, may add a column
_DESCRIBING = (Operation.OVERVIEW, Operation.RECORD)


@dataclass
class Meaning:
    """The best of the drafts that ask for the same, and the likelihood of them all."""

    draft: Draft
    likelihood: float = 0.0

    @property
    def senses(self) -> frozenset[object]:
        return frozenset(map(_sense, self.draft.chosen))


def gathered(drafts: Iterable[tuple[Draft, float]]) -> list[Meaning]:
    """The likeliest first. The drafts come in that order too, each with its likelihood."""
    meanings: dict[object, Meaning] = {}
    for draft, likelihood in drafts:
        meanings.setdefault(Meaning(draft).senses, Meaning(draft)).likelihood += likelihood
    return sorted(meanings.values(), key=lambda meaning: -meaning.likelihood)


def widened(domain: Domain, best: Meaning, rivals: Sequence[Meaning]) -> Meaning | None:
    """Where close rivals ask for other columns of the same rows, one query can answer them all."""
    parts = best.draft.meaning
    if any(isinstance(each, Operation) and each not in _DESCRIBING for each in parts):
        return None
    is_derived = any(isinstance(each, Rank | Per | Share) for each in parts)  # then another figure gives other rows
    is_open = not (is_derived or any(map(_is_a_named_column, best.draft.chosen)))
    subjects = [each for each in best.draft.chosen if each.trait == "one" or _lists_rows(domain, each)]

    def is_a_column(proposal: Proposal) -> bool:
        part = proposal.part
        if isinstance(part, Group):
            others = (each.part for each in subjects if each.part != part)
            return any(domain.graph.reaches(each.table, part.table) for each in others)
        # The time between two dates may be a member's figure over again.
        return (isinstance(part, Figure) and proposal.role != "elapsed") or (part in _DESCRIBING and is_open)

    def rows(meaning: Meaning) -> set[object]:
        return {each.part for each in meaning.draft.chosen if not is_a_column(each)}

    wider, own = best, rows(best)
    for rival in (each for each in rivals if rows(each) == own and (best.senses < each.senses or not is_derived)):
        columns = [replace(each, is_extra=True) for each in rival.draft.chosen if _sense(each) not in wider.senses]
        is_close = rival.likelihood >= _CLOSE * best.likelihood and len(wider.senses - best.senses) < _MOST_ADDED
        if len(columns) <= is_close and not (is_derived and any(each.head is None for each in columns)):
            wider = Meaning(reduce(Draft.plus, columns, wider.draft), wider.likelihood + rival.likelihood)
    return wider if wider.likelihood > best.likelihood else None


def with_the_record(domain: Domain, meaning: Meaning) -> Meaning | None:
    """Where it only guesses which columns of one row are wanted, it can give them all."""
    chosen = meaning.draft.chosen
    rows = [each for each in chosen if each.trait == "one"]
    others = [each for each in chosen if each not in rows]
    if len(rows) != 1 or all(map(_is_a_named_column, others)):
        return None
    table = rows[0].part.table

    def is_a_column(part: Part) -> bool:
        if isinstance(part, Figure):
            return part.table == table and part.identity != "rows"
        return isinstance(part, Group) and domain.graph.reaches(table, part.table)

    whole = Meaning(meaning.draft.plus(Proposal(Operation.RECORD, "record", ())), meaning.likelihood)
    return whole if all(is_a_column(each.part) for each in others) else None


def _is_a_named_column(proposal: Proposal) -> bool:
    link = proposal.head
    is_named = isinstance(link, Link) and link.is_literal and link.has_head and link.term.member is not None
    return is_named and isinstance(proposal.part, Figure | Group)


def _lists_rows(domain: Domain, proposal: Proposal) -> bool:
    part = proposal.part
    if not isinstance(part, Group):
        return False
    return domain.names_one_row(part.member) if part.member else not domain.namesake(part.table)


def _sense(proposal: Proposal) -> object:
    """The average of a fact is also that of the metric which adds it up."""
    part = proposal.part
    return (part.measure.function, part.measure.row) if isinstance(part, Figure) and part.measure.row else part
