"""Proposes the filters that a question may set: on values, states and time. `bounding` has those on numbers."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from emulator.cortex.semantic.analyst.context import Span
from emulator.cortex.semantic.analyst.glossary import Link
from emulator.cortex.semantic.analyst.members import name_stems
from emulator.cortex.semantic.analyst.parts import During, Earlier, Holds, Hours, Pick, State, Weekday
from emulator.cortex.semantic.analyst.proposals import Proposal, Proposer
from emulator.cortex.semantic.analyst.question import Mention, Question
from emulator.cortex.semantic.analyst.terms import Term
from emulator.inference.english import business, words
from emulator.inference.english.cues import DAYS, NEGATING_WHAT_PRECEDES, Cue
from emulator.inference.english.dates import find_dates
from emulator.inference.english.periods import Period
from emulator.inference.scoring import steps

_REACH_OF_A_NEGATION = 6  # words
_SOON = 120  # days
_TENSES = words.word_set("already yet still now past has have had been will due")
_EARLIER = words.word_set("previous prior preceding before earlier same")
# What a word for a term of each kind can say of it, and what the word's denial says.
_CONDITIONS: dict[str, list[tuple[Holds, Holds | None]]] = {
    "flag": [(Holds.TRUE, Holds.FALSE)],
    "table": [(Holds.PRESENT, Holds.ABSENT)],
    "text": [(Holds.PRESENT, Holds.ABSENT)],
    "key": [(Holds.PRESENT, Holds.ABSENT)],
    "fact": [(Holds.POSITIVE, Holds.ZERO)],
    "number": [(Holds.POSITIVE, Holds.ZERO)],
    "date": [(Holds.PRESENT, Holds.ABSENT), (Holds.PAST, Holds.FUTURE), (Holds.FUTURE, None)],
}


def propose(proposer: Proposer) -> Iterator[Proposal]:
    for link in proposer.question.links:
        for negation, polarity in negations(proposer, link):
            is_denied = bool(negation) != (link.way == "opposite")
            if link.values:
                yield _pick(proposer, link, is_denied, negation, polarity)
            else:
                yield from _states(proposer, link, is_denied == link.term.truth, negation, polarity)
    for mention in proposer.question.periods:
        yield from _periods(proposer, mention)
    yield from _other_times(proposer)


def negations(proposer: Proposer, span: Span) -> Iterator[tuple[Mention | None, list[str]]]:
    """Without a negation, and with the one that may govern these words. Each with its features."""
    question = proposer.question
    free = [cue for cue in question.cued(Cue.NOT) if _is_its_own_word(question, cue)]
    trailing = [cue for cue in free if cue.words in NEGATING_WHAT_PRECEDES and question.piece_at[cue.start - 1].link]
    near = [cue for cue in free if cue not in trailing and 0 <= span.start - cue.end <= _REACH_OF_A_NEGATION]
    near += [cue for cue in trailing if 0 <= cue.start - span.end <= 1]
    if question.words[max(span.start - 2, 0) : span.start] == ["out", "of"]:  # "out of stock"
        near.append(Mention(span.start - 2, span.start, Cue.NOT.name, "out of"))
    gaps = [proposer.context.between(cue, span) for cue in near[-1:]]
    yield None, [f"despite a negation {gap}" for gap in gaps]
    for gap in gaps:
        yield near[-1], ["negated", f"negated {gap}", f"negated by {near[-1].words}"]


def _is_its_own_word(question: Question, cue: Mention) -> bool:
    """The "no" of a No-show denies nothing else."""
    link = question.piece_at[cue.start].link
    return not (link and link.share == 1 and link.end - link.start > cue.end - cue.start)


def _pick(proposer: Proposer, link: Link, is_denied: bool, negation: Mention | None, polarity: list[str]) -> Proposal:
    member = link.term.member
    assert member
    is_a_name = member in proposer.domain.naming_members(member.table) or proposer.domain.names_one_row(member)
    trait = "one" if is_a_name and len(link.values) == 1 and not is_denied else "kind"
    labels, _ = proposer.hearing.words_for(proposer.glossary.of_member[member].stems)
    is_labelled = labels & ((1 << link.start) >> 1 | 1 << link.end)  # "the Gold plan"
    lead = proposer.context.lead(link.start)
    role = business.ROLES.get(lead.words if lead else "", frozenset())  # "to Dublin": the destination
    details = [trait, *polarity, *(["labelled"] if is_labelled else ())]
    details += ["in its role"] if role & {*name_stems(member), *proposer.glossary.tables[member.table].stems} else []
    details += ["in a word of the comments"] * proposer.glossary.is_a_common_word(
        proposer.question.words[link.end - 1], member
    )
    pick = Pick(member.table, member, tuple(sorted(link.values)), is_denied)
    return proposer.said(pick, "pick", link, *details, claims=[negation], trait=trait)


def _states(
    proposer: Proposer, link: Link, is_denied: bool, negation: Mention | None, polarity: list[str]
) -> Iterator[Proposal]:
    term = link.term
    tenses = [each.words for each in proposer.question.saying(_TENSES)] if term.kind == "date" else []
    for conditions in _CONDITIONS.get(term.kind, ()):
        if condition := conditions[is_denied]:
            role = "flag" if term.kind == "flag" else condition.value
            details = [*polarity, *(f"given {tense}" for tense in tenses)]
            details += [f"of a {proposer.figures.nature(term)}"] if term.kind != "flag" else []
            details += _reach(proposer, term)
            claims = [negation, *(proposer.question.saying(["already", "past", "future"]) if tenses else ())]
            yield proposer.said(State(term.table, term.member, condition), role, link, *details, claims=claims)


def _reach(proposer: Proposer, term: Term) -> list[str]:
    """A state that every row is in, or none, is seldom meant."""
    figures = proposer.figures
    if term.kind == "date":
        return figures.traits_of_a_date(term.member)
    extent = figures.extent(figure) if term.is_quantity and (figure := figures.of(term)) else None
    return [f"{'never' if extent[0] > 0 else 'sometimes'} zero"] if extent else []


def _months_back(question: Question, period: Period) -> int | None:
    """From the question's latest period to "last year", or to "the same months of 2023"."""
    years = [each.period.since.year for each in question.periods if each.period and each.period.since]
    if period.text.isdigit():
        return 12 * (max(years) - int(period.text))
    return 12 if "year" in period.text.lower() else None


def _periods(proposer: Proposer, mention: Mention) -> Iterator[Proposal]:
    question, period = proposer.question, mention.period
    assert period
    first, last = (words.tokens(period.text)[at] for at in (0, -1))
    kind = "number" if mention.words.isdigit() else "date" if find_dates(period.text) else f"{first} {last}"
    is_ahead = bool(period.since and period.since > question.today)
    for negation, polarity in negations(proposer, mention):
        details = [kind, *polarity, *(["ahead"] if is_ahead else ())]
        yield proposer.said(During((period.text,), bool(negation)), "during", mention, *details, claims=[negation])
    if period.is_floating and period.since and (wait := _days_until_it_returns(period.since, question.today)) < _SOON:
        details = [*steps("in days", wait, 30, 90), *(f"given {word}" for word in (*proposer.verbs, *question.opening))]
        details += [f"given {each.words}" for each in question.saying(_TENSES | {"did", "was", "were", "are", "is"})]
        yield proposer.said(During((period.text,), is_coming=True), "coming", mention, *details)
    if len(ends := find_dates(period.text)) == 2:  # "how did it change from May to June" sets two months side by side
        cues = question.cued(Cue.CHANGE, Cue.COMPARE, Cue.GT, Cue.LT)
        details = [*(f"with {cue.kind}" for cue in cues), f"opening {question.opening[0]}"]
        yield proposer.said(During(tuple(end.text for end in ends)), "ends", mention, *details, claims=cues)
    leads = [each for each in question.saying(_EARLIER) if -1 <= mention.start - each.end <= 1 + (each.words == "same")]
    leads = [] if last.endswith("s") else leads  # "the prior 3 months" have a length of their own
    if (
        len(question.periods) > 1
        and (period.text.isdigit() or not ends)
        and (leads or last in ("ago", "earlier") or (last == "year" and first == "last"))
    ):
        whole = replace(mention, start=min(each.start for each in (mention, *leads)))
        lead = leads[0].words if leads else first
        earlier = Earlier(_months_back(question, period))
        yield proposer.said(earlier, "earlier", whole, lead)


def _days_until_it_returns(day: date, today: date) -> int:
    return 365 - (today - day).days


def _other_times(proposer: Proposer) -> Iterator[Proposal]:
    question = proposer.question
    for mention in question.stretches:
        assert mention.stretch
        for negation, polarity in negations(proposer, mention):
            hours = Hours(mention.stretch.since, mention.stretch.until, bool(negation))
            yield proposer.said(hours, "during", mention, *polarity, claims=[negation])
    for cue in question.cued(Cue.GRAIN):
        before, after = question.piece_at[cue.start - 1], question.words[cue.end : cue.end + 1]
        if (cue.words,) in DAYS:
            name = DAYS[cue.words,]
            for negation, polarity in negations(proposer, cue):
                day, details = Weekday(name, bool(negation)), [name.islower() * "weekend", *polarity]
                yield proposer.said(day, "weekday", cue, *details, claims=[negation])
        elif cue.words in ("week", "month", "quarter", "year", "day") and before.cue is Cue.LATEST:
            latest = During(("today" if cue.words == "day" else f"this {cue.words}",), is_latest=True)
            yield proposer.said(latest, "latest", replace(cue, start=before.start))
        elif question.periods and _EARLIER.intersection(after):  # "the month before"
            earlier = Earlier(12 if cue.words == "year" else None)
            yield proposer.said(earlier, "earlier", replace(cue, end=cue.end + 1), after[0])
        elif question.periods and cue.words in ("yoy", "year over year", "year on year"):
            yield proposer.said(Earlier(12), "earlier", cue, "yoy")
