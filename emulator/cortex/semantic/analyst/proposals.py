"""A proposal is a part that a question may mean, with the words that it would explain and the features that rate it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache

from emulator.cortex.semantic.analyst.context import Context, Span
from emulator.cortex.semantic.analyst.coverage import Explained
from emulator.cortex.semantic.analyst.domain import Domain
from emulator.cortex.semantic.analyst.figures import Figures
from emulator.cortex.semantic.analyst.glossary import Glossary, Link
from emulator.cortex.semantic.analyst.hearing import Hearing
from emulator.cortex.semantic.analyst.instructions import Instructions
from emulator.cortex.semantic.analyst.parts import Part
from emulator.cortex.semantic.analyst.precedents import Precedents
from emulator.cortex.semantic.analyst.question import UNKNOWN, Mask, Mention, Question, mask_of
from emulator.cortex.semantic.analyst.terms import Term
from emulator.inference.english import business
from emulator.inference.scoring import steps


@dataclass(frozen=True, eq=False)
class Proposal:
    part: Part
    role: str
    features: Sequence[str]
    head: Span | None = None  # None: the part goes without saying
    owned: Mask = 0  # the head; no two proposals can own one word
    explains: Explained = field(default_factory=Explained)
    term: Term | None = None
    trait: str = ""  # what matters about it to another part
    is_extra: bool = False  # only a less likely reading asks for it


class Proposer:
    """What the functions that propose parts for one question share."""

    def __init__(
        self,
        domain: Domain,
        glossary: Glossary,
        figures: Figures,
        question: Question,
        instructions: Instructions,
        precedents: Precedents,
    ) -> None:
        self.domain, self.glossary, self.figures, self.question = domain, glossary, figures, question
        self.instructions, self.precedents, self._like = instructions, precedents, precedents.like(question)
        self.context, self.hearing = Context(question), Hearing(question, glossary)
        self._of_a_term = cache(self._describe_term)
        self._hints = _stems_of(each for each in question.pieces if each.cue or each.kind != "stop")
        # The words that name nothing for sure. Examples can still show what they hint at.
        self.strangers = _stems_of(each for each in question.pieces if each.kind in UNKNOWN or "weak" in each.kind)
        self.verbs = [*self.strangers, *_stems_of(each for each in question.pieces if each.kind == "filler")]

    def said(
        self,
        part: Part,
        role: str,
        head: Span,
        *details: str,
        claims: Iterable[Span | None] = (),
        term: Term | None = None,
        trait: str = "",
    ) -> Proposal:
        """A part that the words of `head` stand for."""
        features = [role, *(f"{role} {each}" for each in (*self.context.around(head), *details))]
        features += ["part of an aside", f"part of {self.context.aside}"] * self.question.is_aside[head.start]
        if isinstance(head, Link):
            term, kind = head.term, f"{role} {head.term.kind}"
            features += [kind, *(f"{kind} {each}" for each in self.context.around(head)), *self.context.quality(head)]
            features += [f"{kind} beside its table"] if self._is_beside_its_table(head) else []
        elif (piece := self.question.piece_at[head.end - 1]).link or (piece.period and not head.period):
            features += [f"head within {piece.kind}", f"{role} within {piece.kind}"]
        features += self._of_a_term(term, role) if term else []
        claimed = mask_of(head, *filter(None, claims))
        return Proposal(
            part, role, features, head, mask_of(head), Explained(claimed, *self.hearing.echoes(term)), term, trait
        )

    def implied(
        self,
        part: Part,
        role: str,
        sort: str,
        *details: str,
        claims: Iterable[Span | None] = (),
        term: Term | None = None,
        trait: str = "",
    ) -> Proposal:
        """A part that no word names. Every word of the question may hint at its `sort`."""
        opens = [f"opening {each}" for each in self.question.opening]
        features = [role, *(f"{role} {each}" for each in (*opens, *details))]
        features += [f"{role} {sort} {each}" for each in ("", *opens, *(f"given {hint}" for hint in self._hints))]
        if term:
            is_spoken_of = any(each.link and each.link.term.table == term.table for each in self.question.pieces)
            features.append(f"{role} on a table that is {'spoken of' if is_spoken_of else 'not'}")
            _, echoing = self.hearing.words_for(term.stems)
            kinds = (piece.kind for piece in self.question.pieces if mask_of(piece) & echoing)
            features += [f"{role} echoed by {kind}" for kind in dict.fromkeys(kinds)]
            features += self._of_a_term(term, role)
        claimed = mask_of(*filter(None, claims))
        return Proposal(part, role, features, None, 0, Explained(claimed, *self.hearing.echoes(term)), term, trait)

    def unplaced(self, part: Part, role: str, features: Sequence[str], claims: Iterable[Span]) -> Proposal:
        """A part that only cues ask for."""
        return Proposal(part, role, features, explains=Explained(mask_of(*claims)))

    def _describe_term(self, term: Term, role: str) -> list[str]:
        """What speaks for a term, wherever in the question that stands."""
        details = self.hearing.describe(term)
        if members := [term.member] if term.member else self.domain.naming_members(term.table):
            using = frozenset[int]().union(*map(self.precedents.using, members))
            details += steps("verified", len(using), 1, 2)
            details += [f"with{'' if self._like in using else 'out'} a precedent"] * (self._like is not None)
        return [*details, *(f"{role} {each}" for each in details)]

    def _is_beside_its_table(self, link: Link) -> bool:
        table, _ = self.hearing.words_for(self.glossary.tables[link.term.table].stems)
        return bool(table & ((1 << link.start) >> 1 | 1 << link.end)) and link.term.kind != "table"


def _stems_of(pieces: Iterable[Mention]) -> list[str]:
    return list(dict.fromkeys(each.words if each.cue else business.canonical(each.words) for each in pieces))
