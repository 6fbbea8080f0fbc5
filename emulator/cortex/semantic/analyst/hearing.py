"""What a question says of a term anywhere in its words, and not only where it links to it."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from emulator.cortex.semantic.analyst.glossary import SURE, Glossary
from emulator.cortex.semantic.analyst.likeness import SURENESS
from emulator.cortex.semantic.analyst.question import Mask, Question, mask_of
from emulator.cortex.semantic.analyst.terms import Term
from emulator.inference.english import words
from emulator.inference.scoring import steps


class Heard(NamedTuple):
    """Of the name of a term that fits best."""

    share: float  # in quarters
    unsaid: int  # telling words, such as the "scrapped" of UNITS_SCRAPPED


class Hearing:
    def __init__(self, question: Question, glossary: Glossary) -> None:
        self._question, self._glossary = question, glossary
        self._ways = [
            (1 << at, stem, SURENESS[way] > SURE and way != "opposite")
            for at, word in enumerate(question.words)
            if word not in words.STOP_WORDS
            for stem, way in glossary.ways(word).items()
        ]
        self._sure = frozenset(stem for _, stem, is_sure in self._ways if is_sure)
        self._tables = _tables_spoken_of(question)
        self.echoes, self.heard = cache(self._echoes), cache(self._heard)

    def words_for(self, stems: frozenset[str]) -> tuple[Mask, Mask]:
        """The words that surely stand for one of these stems, and all that may."""
        surely = perhaps = 0
        for word, stem, is_sure in self._ways:
            if stem in stems:
                surely, perhaps = surely | word * is_sure, perhaps | word
        return surely, perhaps

    def describe(self, term: Term) -> list[str]:
        (share, unsaid), kind = self.heard(term), "quantity" if term.is_quantity else term.kind
        alike = (each for each in self._glossary.members if each.is_quantity and each.stems & term.stems & self._sure)
        is_outdone = term.is_quantity and any(self.heard(each).share > share for each in alike)
        return [
            f"{kind} heard {share:.0%}",
            f"{kind} with {min(unsaid, 2)} words unsaid",
            *["less heard than its like"] * is_outdone,
            *steps(f"{kind} in comments", len(term.described & self._sure), 1, 2, 3),
            f"on table {min(self._tables.index(term.table), 2)}" if term.table in self._tables else "off topic",
        ]

    def _heard(self, term: Term) -> Heard:
        fits = [Heard(0.0, 2)]
        for name in (each for each in term.names if each.source != "comment" and not each.is_contracted):
            unsaid = [weight for stem, weight in zip(name.stems, name.weights, strict=True) if stem not in self._sure]
            fits.append(Heard(round(4 - 4 * sum(unsaid) / sum(name.weights)) / 4, unsaid.count(1.0)))
        return max(fits, key=lambda fit: (fit.share, -fit.unsaid))

    def _echoes(self, term: Term | None) -> tuple[Mask, Mask]:
        """The words that repeat a term's names, and those that come near them or near its comments."""
        if term is None:
            return 0, 0
        table = self._glossary.tables[term.table]
        related = [term, table, self._glossary.of_member.get(term.member, term)]
        named, alike = self.words_for(frozenset[str]().union(*(each.stems for each in related)))
        described, _ = self.words_for(frozenset[str]().union(*(each.described for each in related)))
        # Synonyms may list a dimension's values, and each still needs its own filter.
        if term.kind in ("value", "text"):
            values = mask_of(*(piece for piece in self._question.pieces if piece.kind == "value"))
            named &= self.words_for(table.stems)[0] | ~values
        return named, alike | described


def _tables_spoken_of(question: Question) -> list[str]:
    """First the one that most of its words may be about."""
    strengths: defaultdict[str, dict[int, float]] = defaultdict(dict)
    for link in sorted(question.links, key=lambda each: each.strength):
        strengths[link.term.table] |= dict.fromkeys(range(link.start, link.end), link.strength)
    return sorted(strengths, key=lambda table: -sum(strengths[table].values()))
