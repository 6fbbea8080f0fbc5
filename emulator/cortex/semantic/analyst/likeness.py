"""Which words of a model a question's word may stand for, and in what way."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA, Prefix

from emulator.inference.english import business, words
from emulator.inference.english.lexicon import SYNONYM, lexicon
from emulator.inference.english.units import UNITS
from emulator.inference.meaning import Meaning

SURENESS = {
    "same": 1.0,
    "inflected": 0.94,
    "form": 0.85,
    "short": 0.8,
    "opposite": 0.78,
    "synonym": 0.75,
    "implied": 0.6,
    "related": 0.55,
}

_SAME_THING = 0.6  # as `Meaning.similarity` rates it
_SHORTEST_ENDING = 5
_NEGATIVE_PREFIX = re.compile(r"(?:un|non|in|dis)(?=[a-z]{4})")


class Likeness:
    """Holds words against some stems. The words of names are also tried as abbreviations and as synonyms."""

    def __init__(self, of_names: Collection[str], written: Mapping[str, str], meaning: Meaning) -> None:
        """`written` has the stem of every word of the names and the values."""
        self._of_names, self._all = sorted(of_names), frozenset(of_names) | frozenset(written.values())
        self._written = {word: stem for word, stem in sorted(written.items()) if word.isalpha() and len(word) > 3}
        self._words = list(self._written)
        self._spelled = sorted(stem for stem in self._all if stem.isalpha())
        self._listed = [stem for stem in self._spelled if lexicon().knows(stem)]
        self._meaning = meaning
        self.ways = lru_cache(4096)(self._ways)

    def _ways(self, word: str) -> dict[str, str]:
        """The surest way for each stem that the word may stand for. Their order decides ties, so no set may give it."""
        stem = business.canonical(word)
        found = [(stem, "same"), (word, "same")]
        if len(word) == 3 and word.endswith("s") and word not in words.STOP_WORDS:  # "TVs"
            found.append((word[:2], "inflected"))
        if word.isalpha() and len(word) > 2 and word not in words.STOP_WORDS:
            found += [*self.by_spelling(word, stem), *self.by_meaning(word, stem)]
        return {
            other: way
            for other, way in sorted(found, key=lambda each: (SURENESS[each[1]], each[0]))
            if other in self._all or way == "same"
        }

    def by_spelling(self, word: str, stem: str) -> Iterator[tuple[str, str]]:
        if negated := _NEGATIVE_PREFIX.match(word):
            yield business.canonical(word[negated.end() :]), "opposite"
        if len(word) > 4 and not (lexicon().knows(word) or stem in self._all):
            for typed in dict.fromkeys((word, word.removesuffix("s"), f"{word}s")):
                slips = process.extract(typed, self._words, scorer=OSA.distance, score_cutoff=1)
                yield from ((self._written[other], "form") for other, _, _ in slips if other[0] == word[0])
        for other, _, _ in process.extract(stem, self._spelled, scorer=Prefix.similarity, score_cutoff=4, limit=None):
            shared = Prefix.similarity(stem, other)
            if shared >= 6 or shared >= min(len(stem), len(other)) - (shared == 5):
                yield other, "form"
        yield from ((other, "form") for other in business.countries_of(word))
        if len(stem) >= _SHORTEST_ENDING:  # a "keeper" may be a goalkeeper
            yield from ((other, "related") for other in self._spelled if other[3:].endswith(stem))
        for other in self._of_names:
            if business.abbreviates(other, word) or business.abbreviates(stem, other):
                yield other, "short"

    def by_meaning(self, word: str, stem: str) -> Iterator[tuple[str, str]]:
        known = lexicon()
        for other in self._listed:
            if likeness := known.likeness(word, other):
                yield other, "synonym" if likeness >= SYNONYM else "related"
            elif known.opposites.get(known.key(word)) == known.key(other):
                yield other, "opposite"
        if unit := UNITS.get(word):  # "kilos"
            yield from ((business.canonical(other), "synonym") for other, same in UNITS.items() if same == unit)
        yield from ((other, "implied") for other in business.implied_by(word))
        yield from ((other, "implied") for other in business.GENERAL.get(stem, ()))
        yield from ((other, "opposite") for other in business.ENDINGS if stem in business.UNFINISHED)
        if self._meaning.is_pretrained:
            rated = zip(self._of_names, self._meaning.similarity(word, self._of_names), strict=True)
            yield from ((other, "related") for other, likeness in rated if likeness > _SAME_THING)
