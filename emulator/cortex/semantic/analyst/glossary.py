"""Finds every stretch of a question that may name something of a model. Which of them do is decided later."""

import copy
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from itertools import groupby, pairwise
from typing import NamedTuple, Self

from emulator.cortex.semantic.analyst import seasons, terms
from emulator.cortex.semantic.analyst.domain import Domain
from emulator.cortex.semantic.analyst.likeness import SURENESS, Likeness
from emulator.cortex.semantic.analyst.members import label
from emulator.cortex.semantic.analyst.terms import Name, Term, Values
from emulator.cortex.semantic.graph import Member
from emulator.inference.english import business, words
from emulator.inference.english.lexicon import lexicon
from emulator.inference.english.phrasing import singular
from emulator.inference.meaning import Meaning

SURE = 0.72

_WEAKEST = 0.2
_TWO_WORDS_OF_A_VALUE, _OF_A_COMMENT = 0.75, 0.4  # shares of a name
_MOST_PER_SPAN = 8
_MOST_VALUES = 6  # that one stretch can pick at once
_MOST_DESCRIBED = 4  # a word of more comments than this tells none of them apart
_TRUST = {"name": 1.0, "synonym": 0.99, "comment": 0.8}
_GLUE = words.word_set("of the a an our to")
_CATCH_ALLS = ("all", "other")  # "segments" alone is not the value All Segments


@dataclass(frozen=True)
class Link:
    """The words from `start` up to `end` may name `term`."""

    start: int
    end: int
    term: Term
    way: str  # the least sure way in which one of the words stands for one of the name
    source: str
    share: float  # of the name
    has_head: bool  # it has the word that says what kind of thing this is: the "price" of UNIT_PRICE
    values: tuple[str, ...] = ()
    is_in_order: bool = True

    @property
    def is_literal(self) -> bool:
        """Whether the very words are in a name."""
        return self.way in ("same", "inflected") and self.source != "comment"

    @property
    def strength(self) -> float:
        return SURENESS[self.way] * _TRUST[self.source] * (0.3 + 0.1 * self.has_head + 0.6 * self.share)


class _Hit(NamedTuple):
    start: int
    end: int
    place: int  # in the name
    way: str


class _Index:
    def __init__(self, listed: Sequence[Term], meaning: Meaning) -> None:
        self.names: defaultdict[str, list[tuple[Term, Name, int]]] = defaultdict(list)
        self.described: defaultdict[str, list[Term]] = defaultdict(list)
        for term in listed:
            for name in term.names:
                for place, stem in enumerate(name.stems):
                    self.names[stem].append((term, name, place))
            for stem in term.described:
                self.described[stem].append(term)
        spelled = [(term, name) for term in listed for name in term.names if not name.is_contracted]
        of_names = {stem for term, name in spelled if term.kind != "value" for stem in name.stems}
        written = {word: stem for _, name in spelled for word, stem in zip(name.words, name.stems, strict=True)}
        self.likeness = Likeness(of_names | self.described.keys(), written, meaning)


class Glossary:
    """It never changes, so threads share it."""

    def __init__(self, domain: Domain, values: Values, meaning: Meaning, today: date) -> None:
        self.values, self._meaning = values, meaning
        self.tables = {table: terms.table_term(domain, table, values) for table in domain.graph.tables}
        self.members = [
            term
            for member in domain.members
            if (table := domain.table_of(member)) and not domain.is_a_grain(member)
            for term in terms.member_terms(domain, member, self.tables[table].stems, values.get(member, ()))
        ]
        self.of_member = {term.member: term for term in reversed(self.members)}
        of_values = [term for member in domain.members for term in terms.value_terms(member, values.get(member, ()))]
        self._seasons = seasons.relative_terms(domain, today)
        self._remarks = _remarks(domain)
        self.are_tied = cache(self._are_tied)
        self._indexes = [_Index([*self.tables.values(), *self.members, *of_values], meaning)]

    def with_values(self, values: Values) -> Self:
        """With the values of large dimensions that were found for one question."""
        extended = copy.copy(self)
        listed = [term for member, found in values.items() for term in terms.value_terms(member, found)]
        extended._indexes = [*self._indexes, _Index(listed, self._meaning)] if listed else self._indexes
        return extended

    def _are_tied(self, *pair: Term) -> bool:
        """Whether the author speaks of both at once: "Bookings go by the close date"."""
        names = [set(each.names[0].stems) if each.names else {""} for each in pair]
        return any(all(name <= remark for name in names) for remark in self._remarks)

    def is_a_common_word(self, word: str, member: Member) -> bool:
        """Whether the author uses it for other things than this member, as "family" where one value is Family."""
        return any(term.member is not member for term in self._indexes[0].described.get(business.canonical(word), ()))

    def has(self, word: str) -> bool:
        return business.canonical(word) in self._indexes[0].names

    def ways(self, word: str) -> dict[str, str]:
        return self._indexes[0].likeness.ways(word)

    def seasons(self, said: Sequence[str]) -> list[Link]:
        """The links of phrases such as "last season", which mean nothing else."""
        return [
            Link(at, at + len(phrase), term, "same", "name", 1.0, True, (term.value or "",))
            for phrase, term in self._seasons.items()
            for at in range(len(said))
            if tuple(said[at : at + len(phrase)]) == phrase
        ]

    def links(self, said: Sequence[str]) -> list[Link]:
        """For each stretch of these words, its surest links."""
        best: dict[tuple[int, int, Term], Link] = {}
        for link in (link for index in self._indexes for link in _links(index, said) if link.strength >= _WEAKEST):
            key = link.start, link.end, link.term
            best[key] = max(best.get(key, link), link, key=lambda each: each.strength)
        ordered = sorted(best.values(), key=lambda link: (link.start, link.end, -link.strength, -link.is_in_order))
        spans = groupby(ordered, key=lambda link: (link.start, link.end))
        return [link for _, links in spans for link in _with_values_joined(links)[:_MOST_PER_SPAN]]


def _remarks(domain: Domain) -> list[frozenset[str]]:
    """The stems of each comment with the name of its member, and of each sentence of the instructions."""
    model = domain.graph.model
    texts = [f"{label(each)} {each.definition.description}" for each in domain.members if each.definition.description]
    texts += words.sentences(f"{model.description}\n{model.sql_instructions}")
    return [business.stems(words.identifier_words(text)) for text in texts]


def _links(index: _Index, said: Sequence[str]) -> Iterator[Link]:
    hits: defaultdict[tuple[Term, Name], list[_Hit]] = defaultdict(list)
    for start, end, stem, way in _readings(index, said):
        for term, name, place in index.names.get(stem, ()):
            is_inflected = way == "same" and end == start + 1 and singular(said[start]) != singular(name.words[place])
            hits[term, name].append(_Hit(start, end, place, "inflected" if is_inflected else way))
        describing = index.described.get(stem, ()) if SURENESS[way] > SURE else ()
        if len(describing) <= _MOST_DESCRIBED:
            yield from (Link(start, end, term, way, "comment", 0.1, False) for term in describing)
    for (term, name), own in hits.items():
        yield from filter(None, (_link(term, name, run, said) for run in _runs(own, said)))


def _link(term: Term, name: Name, run: Sequence[_Hit], said: Sequence[str]) -> Link | None:
    way = min((hit.way for hit in run), key=lambda way: (way != "opposite", SURENESS[way]))
    share = sum(name.weights[hit.place] for hit in run) / sum(name.weights)
    is_idle = all(
        said[hit.start] in words.STOP_WORDS or name.stems[hit.place] in business.AGGREGATE_WORDS for hit in run
    )
    if (
        (is_idle and len(run) < len(name.stems))
        or (name.is_contracted and SURENESS[way] < SURENESS["inflected"])
        or (way == "opposite" and term.kind not in ("value", "flag", "date"))
        or (term.kind == "value" and SURENESS[way] < SURE and share < 1)
        or (term.kind == "value" and share < 1 and name.words[0] in _CATCH_ALLS)
        or (name.source == "comment" and share < _OF_A_COMMENT)
        or (len(run) < len(name.stems) and words.STOP_WORDS & {said[run[0].start], said[run[-1].end - 1]})
    ):
        return None
    if term.kind == "value" and len(run) > 1:  # people shorten a long name, and two of its words are no chance
        share = max(share, _TWO_WORDS_OF_A_VALUE)
    head = max(range(len(name.stems)), key=lambda place: (name.weights[place], place))
    has_head = any(hit.place == head for hit in run)
    is_in_order = all(one.place < other.place for one, other in pairwise(run))
    return Link(run[0].start, run[-1].end, term, way, name.source, round(share, 2), has_head, (), is_in_order)


def _readings(index: _Index, said: Sequence[str]) -> Iterator[tuple[int, int, str, str]]:
    """The stems that each word may stand for, alone or with the next: "signed up", or a "power cut" for an outage."""
    for at, word in enumerate(said):
        yield from ((at, at + 1, stem, way) for stem, way in index.likeness.ways(word).items())
        for following in said[at + 1 : at + 2]:
            for joined in dict.fromkeys((word + following, business.canonical(word) + following)):
                yield at, at + 2, business.canonical(joined), "same"
            if meant := lexicon().phrases.get((words.stem(word), words.stem(following))):
                ways = index.likeness.ways(meant).items()
                yield from ((at, at + 2, stem, "synonym") for stem, way in ways if way in ("same", "synonym"))


def _runs(hits: Sequence[_Hit], said: Sequence[str]) -> Iterator[list[_Hit]]:
    """Hits that follow each other, each on another word of the name. Their order is free: "the value of an order"."""
    for first, hit in enumerate(hits):
        run = [hit]
        yield run
        for following in hits[first + 1 :]:
            is_next = following.start >= run[-1].end and _GLUE.issuperset(said[run[-1].end : following.start])
            if is_next and all(following.place != each.place for each in run):
                run = [*run, following]
                yield run


def _with_values_joined(links: Iterable[Link]) -> list[Link]:
    """One link for the values of a dimension that fit equally well, as "Bike" does Road Bike and City Bike."""
    joined: dict[object, Link] = {}
    for link in links:
        if link.term.value is None:
            joined[link.term] = link
            continue
        first = joined.setdefault((link.term.member, link.way == "opposite"), link)
        if len({(each.way, each.source, each.share == 1, each.is_in_order) for each in (first, link)}) == 1:
            joined[link.term.member, link.way == "opposite"] = replace(first, values=(*first.values, link.term.value))
    return [link for link in joined.values() if len(link.values) <= _MOST_VALUES]
