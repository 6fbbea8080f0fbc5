"""Proposes what a question may mean without naming it: a figure, a subject, a date, or something done with them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property
from typing import NamedTuple

from emulator.cortex.semantic.analyst import elapsing, grouping, measuring, operations
from emulator.cortex.semantic.analyst.coverage import Explained
from emulator.cortex.semantic.analyst.members import name_stems
from emulator.cortex.semantic.analyst.parts import (
    Calendar,
    During,
    Figure,
    Filter,
    Grain,
    Group,
    Holds,
    Hours,
    Operation,
    Per,
    Pick,
    Rank,
    Share,
    State,
    Weekday,
)
from emulator.cortex.semantic.analyst.proposals import Proposal, Proposer
from emulator.cortex.semantic.analyst.question import Mention, mask_of
from emulator.cortex.semantic.analyst.terms import Term
from emulator.cortex.semantic.graph import Member
from emulator.inference.english import business
from emulator.inference.english.cues import STEPS, Cue
from emulator.inference.scoring import steps

_AGGREGATING = (Cue.COUNT, Cue.SUM, Cue.AVG, Cue.MEDIAN, Cue.HIGH, Cue.LOW)
_ASKING = ("where", "which", "why", "behind", "driving", "cause", "causes", "causing", "kind", "kinds", "each")
_HINTED = {"money": "usd", "takings": "usd", "duration": business.canonical("duration"), "score": "rating"}
_OF_AGE = ("oldest", "youngest", "longest")
_OPERATION_CUES = {
    Operation.CHANGE: (Cue.CHANGE,),
    Operation.RUNNING: (Cue.RUNNING,),
    Operation.DIFFERENCE: (Cue.COMPARE,),
    Operation.RIVALS: (Cue.COMPARE, Cue.GT, Cue.LT),
    Operation.TOGETHER: (Cue.TOGETHER,),
    Operation.DISTRIBUTION: (Cue.DISTRIBUTION,),
    Operation.COUNT_GROUPS: (Cue.COUNT,),
}
_OPERATION_WORDS = {
    Operation.TOGETHER: ("or", "and"),
    Operation.DIFFERENCE: ("minus", "left", "remaining", "gap", "variance", "net"),
    Operation.CORRELATION: business.LINKS | business.EFFECTS,
    Operation.FACTORS: business.CAUSES,
}


class Offer(NamedTuple):
    proposals: Sequence[Proposal] = ()
    is_needed: bool = False  # without one of them, no query can be made


class Unsaid:
    """Each method offers the alternatives for one step that completes some proposals."""

    def __init__(self, proposer: Proposer) -> None:
        self._proposer, self._question = proposer, proposer.question
        self._asking = [*self._question.cued(Cue.WHO, Cue.WHEN, Cue.DISTRIBUTION), *self._question.saying(_ASKING)]
        self._contrasts: dict[Group, Proposal] = {}
        self._shares: dict[tuple[Proposal | None, str], Proposal] = {}

    def figures(self, chosen: Sequence[Proposal]) -> Offer:
        """ "The busiest route, and its delay" ranks by a figure that it does not name, although it names another."""
        parts = Counter(type(each.part) for each in chosen)
        is_wanted = not parts[Figure] or parts[Rank] or len(self._question.cued(*_AGGREGATING)) > parts[Figure]
        is_wanted = is_wanted or any(" goal " in each.trait for each in chosen)  # what is held against it
        return Offer(self._figures if is_wanted else (), not parts[Figure] and bool(parts[Rank] or parts[Per]))

    def subjects(self, chosen: Sequence[Proposal]) -> Offer:
        picks = [each for each in chosen if isinstance(each.part, Pick) and not each.part.is_negated]
        rivals = [second for n, second in enumerate(picks) if any(_is_of(each, second) for each in picks[:n])]
        is_wanted = not any(each.role in ("group", "grain", "contrast", "trend") for each in chosen)
        is_needed = is_wanted and any(each.role == "rank" for each in chosen) and len(self._question.periods) < 2
        is_asked = is_needed or self._asking or not any(each.role == "figure" for each in chosen)
        return Offer([*map(self._contrast, rivals), *(self._subjects if is_wanted and is_asked else ())], is_needed)

    def absences(self, chosen: Sequence[Proposal]) -> Offer:
        """ "Cards that never had a fraud" lack rows of a table that only a filter speaks of."""
        is_open = any(
            all(not mask_of(cue) & each.explains.claimed for each in chosen) for cue in self._question.cued(Cue.NOT)
        )
        return Offer(self._absences if is_open else ())

    def calendars(self, chosen: Sequence[Proposal]) -> Offer:
        return Offer(self._calendars, True) if needs_a_calendar(chosen) else Offer()

    def operations(self, chosen: Sequence[Proposal]) -> Offer:
        is_ranked = any(isinstance(each.part, Rank) for each in chosen)
        filters = [each for each in chosen if isinstance(each.part, Filter)]
        shares = (self._share(each, _place(each, filters)) for each in (None, *filters))
        return Offer([*self._operations, *(shares if self._share_cues or is_ranked else ())])

    @cached_property
    def _absences(self) -> list[Proposal]:
        negations = self._question.cued(Cue.NOT)
        details = [negations[-1].words, *self._proposer.context.around(negations[-1])]
        return [
            self._proposer.implied(
                State(table, None, Holds.ABSENT), "unsaid absence", "", *details, claims=negations, term=term
            )
            for table, term in self._proposer.glossary.tables.items()
        ]

    @cached_property
    def _figures(self) -> list[Proposal]:
        proposer, glossary = self._proposer, self._proposer.glossary
        proposals, seen = [], Counter[tuple[str, str]]()
        for term in (*glossary.tables.values(), *glossary.members):
            seen[term.table, term.kind] += 1  # authors list what matters most first
            place = f"{term.kind} number {min(seen[term.table, term.kind], 3)}"
            for figure, function, cues in measuring.variants(proposer, term) if self._may_be_meant(term) else ():
                trait = measuring.trait_of(proposer, figure, term)
                sort = trait.split()[1]
                details = [function, f"{term.kind} {function}", place, proposer.domain.standing[term.table]]
                details += [f"{function} {how}" for cue in cues for how in (cue.kind, cue.words)]
                details.append(f"{function} opening {self._question.opening[1]}")
                details += [f"{stem} given {hint}" for stem in _own_stems(term) for hint in proposer.strangers]
                if (function.startswith("usual") and term.kind != "date") or cues or sort == "duration":
                    hints = self._hints_at(sort)
                    details += measuring.manner_of(proposer, figure, term, function)
                    details += [f"{trait.rpartition(' ')[0]} opening {each}" for each in self._question.opening]
                    details += [f"{sort} hinted"] * bool(hints)
                    ways = [(figure, [], ""), *measuring.in_units(proposer, figure, term, None)]
                    proposals += [
                        proposer.implied(
                            each,
                            "unsaid figure",
                            sort,
                            *details,
                            how,
                            claims=[*cues, *hints, *unit],
                            term=term,
                            trait=trait,
                        )
                        for each, unit, how in ways
                    ]
        return [*proposals, *elapsing.unsaid_figures(proposer)]

    def _hints_at(self, sort: str) -> list[Mention]:
        """ "Money" may be any amount of it, whatever that is called."""
        question = self._question
        return question.saying({word for word in question.words if _HINTED.get(sort) in business.implied_by(word)})

    def _may_be_meant(self, term: Term) -> bool:
        """Only "the latest" and its like can mean a date, and "the busiest" means no money."""
        question, nature = self._question, self._proposer.figures.nature(term)
        if term.kind == "date" or (term.is_quantity and nature == "date"):
            return bool(question.cued(Cue.LATEST, Cue.EARLIEST) or question.saying(_OF_AGE))
        is_how_often = any(business.FREQUENCY.intersection(cue.words.split()) for cue in question.cues)
        return term.kind == "table" or (term.is_quantity and not (is_how_often and nature in ("money", "takings")))

    @cached_property
    def _subjects(self) -> list[Proposal]:
        proposer, glossary, question = self._proposer, self._proposer.glossary, self._question
        is_plural = bool(question.saying(["are", "were", "list", "any", "all"]))
        proposals = []
        for term in (*glossary.tables.values(), *glossary.members):
            if question.cued(Cue.DISTRIBUTION) and term.kind == "table":  # nothing is spread over single rows
                continue
            group = grouping.group_of(proposer, term) if term.kind in ("table", "text", "date") else None
            if group and group.member is term.member and (term.kind != "date" or question.cued(Cue.WHEN)):
                trait = grouping.trait_of_group(proposer, group, is_plural)
                sort = "date" if term.kind == "date" else proposer.figures.nature(term)
                details = [term.kind, trait, *(f"{trait.split()[0]} opening {each}" for each in question.opening)]
                details += [f"{stem} given {hint}" for stem in _own_stems(term) for hint in proposer.strangers]
                details += [grouping.size_of(proposer, group)] if term.kind != "date" else []
                proposals.append(
                    proposer.implied(group, "unsaid group", sort, *details, claims=self._asking, term=term, trait=trait)
                )
        return proposals

    def _contrast(self, pick: Proposal) -> Proposal:
        """ "Leeds and York" may ask for a figure each."""
        assert isinstance(pick.part, Pick)
        group, question = Group(pick.part.table, pick.part.member), self._question
        if group not in self._contrasts:
            cues = question.cued(Cue.COMPARE, Cue.GT, Cue.LT, Cue.BETWEEN, Cue.DISTRIBUTION, Cue.GROUP)
            joints = [f"given {each.words}" for each in question.saying(["or", "and"])]
            self._contrasts[group] = self._proposer.implied(
                group, "side by side", "", *joints, claims=cues, trait="kinds singular"
            )
        return self._contrasts[group]

    @cached_property
    def _operations(self) -> list[Proposal]:
        question = self._question
        steps = [cue for cue in question.cued(Cue.GRAIN) if tuple(cue.words.split()) in STEPS]
        proposals = []
        for operation in Operation:
            cues = question.cued(*_OPERATION_CUES.get(operation, ())) + question.saying(
                _OPERATION_WORDS.get(operation, ())
            )
            if operation is Operation.CHANGE:
                cues += steps + (question.cued(Cue.COMPARE, Cue.GT, Cue.LT) if len(question.periods) > 1 else [])
            if operation in (Operation.OVERVIEW, Operation.RECORD):
                comparing = [cue for cue in question.cued(Cue.COMPARE) if cue.words != "than"]  # that wants one figure
                claims = [*question.saying(business.OVERVIEW), *comparing]
                cued = ["cued"] if question.saying(business.OVERVIEW) else []
                proposal = self._proposer.implied(operation, operation.value, "", *cued, claims=claims)
                topics = Explained(named=mask_of(*operations.topics_of(question)))
                proposals.append(replace(proposal, explains=proposal.explains.plus(topics)))
            elif cues:
                proposals.append(self._cued(operation, cues))
        return proposals

    def _cued(self, operation: Operation, cues: Sequence[Mention]) -> Proposal:
        also = {
            Operation.CHANGE: (Cue.SHARE, Cue.COMPARE, Cue.GT, Cue.LT),
            Operation.FACTORS: (Cue.HIGH, Cue.LOW, Cue.GT, Cue.LT, Cue.BETWEEN),
        }.get(operation, (Cue.BETWEEN,))
        claims = [*cues, *self._question.cued(*also)]
        details = [cues[0].words, *self._proposer.context.around(cues[0])]
        features = [operation.value, *(f"{operation.value} {each}" for each in details)]
        return self._proposer.unplaced(operation, operation.value, features, claims)

    @cached_property
    def _share_cues(self) -> list[Mention]:
        return [
            *self._question.cued(Cue.SHARE),
            *self._question.saying(["often", "likely", "mix", "cut", "chunk", "slice"]),
        ]

    def _share(self, of: Proposal | None, place: str) -> Proposal:
        if (of, place) not in self._shares:
            context, cues = self._proposer.context, self._share_cues
            details = [
                place,
                f"{place} {cues[0].words if cues else 'uncued'}",
                *(context.around(cues[0]) if cues else ()),
            ]
            if of and of.head:
                details += [f"of {of.role}", *(f"of what is {each}" for each in context.around(of.head))]
                details += [f"of what is {context.between(cue, of.head)}" for cue in cues[:1]]
            share = Share(of.part if of and isinstance(of.part, Filter) else None)
            claims = [*cues, *(cue for cue in self._question.cued(Cue.COUNT) if cue.words == "how often")]
            features = ["share", *(f"share {each}" for each in details)]
            self._shares[of, place] = self._proposer.unplaced(share, "share", features, claims)
        return self._shares[of, place]

    @cached_property
    def _calendars(self) -> list[Proposal]:
        proposer, question = self._proposer, self._question
        proposals, seen = [], Counter[str]()
        strengths = {
            each: self._named_before_a_time(each) for each in proposer.glossary.members if _tells_time(proposer, each)
        }
        strongest = max(strengths.values(), default=0.0)
        for term, strength in strengths.items():
            assert term.member
            is_a_year = term.kind != "date"
            seen[term.table] += 1
            sort = "year" if is_a_year else proposer.figures.nature(term)
            own = [link for link in question.links if link.term is term]
            details = [f"number {min(seen[term.table], 3)}", proposer.domain.standing[term.table]]
            details += [f"named {proposer.context.between(own[0], each)}" for each in question.periods[:1] if own]
            details += steps("outdone", strongest - strength, 0.1, 0.25)
            details += steps("named just before", strength, 0.2, 0.35, 0.5, 0.65)
            details += ["without rows then"] * (not is_a_year and self._misses_a_period(term.member))
            details += [] if is_a_year else proposer.figures.traits_of_a_date(term.member)
            details += [f"{sort} ahead" for each in question.periods[:1] if _lies_ahead(each, proposer)]
            proposals.append(proposer.implied(Calendar(term.table, term.member), "calendar", sort, *details, term=term))
        return proposals

    def _named_before_a_time(self, term: Term) -> float:
        """How surely a word such as the "shipped" of "shipped in May" names it."""
        question = self._question
        times = [*question.periods, *question.cued(Cue.GRAIN)]
        own = (link for link in question.links if link.term is term)
        return max((link.strength for link in own if any(0 <= at.start - link.end <= 2 for at in times)), default=0.0)

    def _misses_a_period(self, day: Member) -> bool:
        periods = [each.period for each in self._question.periods if each.period]
        periods = [each for each in periods if not each.is_floating]
        first, last = (periods and self._proposer.figures.days(day)) or (date.min, date.max)
        return any((each.since or first) > last or (each.until or date.max) <= first for each in periods)


def needs_a_calendar(chosen: Sequence[Proposal]) -> bool:
    parts = (each.part for each in chosen)
    return any(
        isinstance(each, During | Weekday | Hours | Grain) or (isinstance(each, Per) and each.grain) for each in parts
    )


def _own_stems(term: Term) -> list[str]:
    return [stem for name in term.names[:1] for stem in name.stems]


def _is_of(pick: Proposal, other: Proposal) -> bool:
    return isinstance(pick.part, Pick) and isinstance(other.part, Pick) and pick.part.member is other.part.member


def _place(chosen: Proposal | None, filters: Sequence[Proposal]) -> str:
    timeless = [each for each in filters if not isinstance(each.part, During)]
    if chosen is None:
        return f"of groups beside {min(len(timeless), 2)} filters"
    return "of a period" if chosen not in timeless else "of the last" if chosen is timeless[-1] else "of an earlier"


def _lies_ahead(mention: Mention, proposer: Proposer) -> bool:
    period = mention.period
    return bool(period and period.since and period.since >= proposer.question.today)


def _tells_time(proposer: Proposer, term: Term) -> bool:
    is_a_year = term.member and term.kind in ("number", "text", "fact") and "year" in name_stems(term.member)
    return term.kind == "date" or bool(is_a_year) or proposer.figures.nature(term) == "date"
