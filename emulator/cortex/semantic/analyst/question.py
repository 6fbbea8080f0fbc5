"""A question as its words, and all that stretches of them may be: links to the model, cues, periods and numbers."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from itertools import pairwise

from emulator.cortex.semantic.analyst import spelling
from emulator.cortex.semantic.analyst.glossary import SURE, Glossary, Link
from emulator.inference.english import business, clauses, words
from emulator.inference.english.clock import Stretch, find_stretches
from emulator.inference.english.cues import ARTICLES, CUES, FILLER, GRAINS, LESSER, Cue, is_superlative
from emulator.inference.english.lexicon import lexicon
from emulator.inference.english.numbers import Quantity, find_numbers, find_single_units, parse_number
from emulator.inference.english.periods import Period, find_periods
from emulator.inference.english.words import WordToken

Mask = int  # some words of a question, as bits
_Found = Period | Quantity | Stretch

# Kinds of pieces: those that name nothing of the model, and those that would change the rows of an answer.
UNKNOWN = ("unknown", "name", "participle", "adverb")
NARROWING = ("value", "flag", "period", "number", Cue.NOT.name)

_LONGEST_CUE = 5
_IN_FULL = 0.95  # the strength of a link to a whole name
_LABELS = {"text", "key", "value"}
_SYMBOL = re.compile(r">=|<=|[<>=]|(?<!\d)(?<!\d )%")
_PERCENTILE = re.compile(r"(?i)\b(?:(\d\d?(?:\.\d)?)(?:st|nd|rd|th)?[ -]percentile|p(50|75|90|95|99))\b")
_AN_AGE_GROUP = re.compile(r"(?i)\b((?:under|over)[ -]\d\d?)s\b")
_FRONTED = re.compile(r"(?i)(?:of|out of|among|amongst|in|within|across|during|at|on|from)\b")  # "Of our members, ..."
_COUNTING_ADVERBS = {"once": "1", "twice": "2"}
_DEGREES = words.word_set("long old far quickly fast")
_ASKING = words.word_set("what which who whose where when why how list show")


@dataclass(frozen=True)
class Mention:
    """The words from `start` up to `end`, as one thing."""

    start: int
    end: int
    kind: str
    words: str
    link: Link | None = None
    cue: Cue | None = None
    period: Period | None = None
    number: Quantity | None = None
    stretch: Stretch | None = None


def mask_of(*spans: Mention | Link) -> Mask:
    mask = 0
    for span in spans:
        mask |= (1 << span.end) - (1 << span.start)
    return mask


class Question:
    """Its links, cues, periods and numbers overlap. `pieces` is the likeliest way to cut it without an overlap."""

    def __init__(self, text: str, glossary: Glossary, today: date) -> None:
        self.text = text = spelling.corrected(text, glossary)
        self.today = today
        symbols = (WordToken(match[0], *match.span()) for match in _SYMBOL.finditer(text))
        self.tokens = sorted(
            [*(part for each in words.scan(text) for part in spelling.parted(each, glossary)), *symbols],
            key=lambda token: token.start,
        )
        self.words = [token.word for token in self.tokens]
        gaps = (text[before.end : after.start] for before, after in pairwise(self.tokens))
        self._pauses = [".", *map(_pause, gaps), "."]
        seasons = glossary.seasons(self.words)
        self.stretches = [self._at(each, "period", stretch=each) for each in find_stretches(text)]
        self.percentiles = list(self._percentiles())
        taken = mask_of(*seasons, *self.stretches)
        credible = (link for link in glossary.links(self.words) if self._is_credible(link))
        self.links = [*seasons, *(link for link in credible if not mask_of(link) & taken)]
        self._in_long_names = mask_of(
            *(each for each in self.links if each.strength > _IN_FULL and each.end > each.start + 1)
        )
        periods = (self._at(each, "period", period=each) for each in find_periods(text, today) if _is_of_our_time(each))
        self.periods = [each for each in periods if not mask_of(each) & taken]
        self.numbers = list(self._numbers())
        cues = (cue for cue in self._cues() if not self._leads_a_period(cue))
        self.cues = _without_overlaps(cues, taken | mask_of(*self.periods))
        self.pieces = self._pieces()
        self.links = [link for link in self.links if not any(_outdoes(piece.link, link) for piece in self.pieces)]
        self.piece_at = [piece for piece in self.pieces for _ in range(piece.start, piece.end)]
        remarks = list(self._remarks())
        self.is_aside = [any(token.start in span for span in remarks) for token in self.tokens]

    def cued(self, *cues: Cue) -> list[Mention]:
        return [mention for mention in self.cues if mention.cue in cues]

    def saying(self, vocabulary: Container[str]) -> list[Mention]:
        """Not within a longer name: the "factor" of a MATCH_FACTOR asks for no causes."""
        found = (self._mention(at, at + 1, "word") for at, word in enumerate(self.words) if word in vocabulary)
        return [each for each in found if not mask_of(each) & self._in_long_names]

    def written(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]

    def pause_before(self, at: int) -> str:
        """The punctuation before a word: "." for a sentence's edge, "," for less, and else nothing."""
        return self._pauses[at]

    def is_name(self, at: int) -> bool:
        """Whether its capital letter is there for a reason."""
        is_styled = self.text.isupper() or self.text.istitle()
        return self.written(at, at + 1)[0].isupper() and self.pause_before(at) != "." and not is_styled

    def is_an_unnamed_period(self, piece: Mention) -> bool:
        """ "That month" is one month, and asks for no figure by month."""
        return self.words[piece.start - 1 : piece.end] == ["that", GRAINS.get((piece.words,))]

    @cached_property
    def opening(self) -> tuple[str, str]:
        """How it begins to ask, in one word and in two: "how", "how many"."""
        asked = [at for at in range(len(self.words)) if not self.is_aside[at]]
        at = next((at for at in asked if self.words[at] in _ASKING), next(iter(asked), 0))
        first, second, *_ = [*(self.label(each) for each in range(at, min(at + 2, len(self.words)))), "", ""]
        return first, f"{first} {second}"

    def label(self, at: int) -> str:
        """A small word itself, and any other by its kind."""
        piece = self.piece_at[at]
        is_small = piece.cue or piece.kind == "stop" or self.words[at] in _DEGREES
        return self.words[at] if is_small else piece.kind.rpartition(" ")[2]

    def _remarks(self) -> Iterator[range]:
        """The parts of the text that only give context. A lead-in does so unless it names something."""
        _, asides = clauses.asking_and_asides(self.text)
        yield from (span for span in asides if not _FRONTED.match(self.text, span.start))
        lead_in = clauses.lead_in(self.text)
        naming = [each for each in self.pieces if each.kind in ("table", "quantity", "text", *NARROWING)]
        if naming and self.tokens[naming[0].start].start not in lead_in:
            yield lead_in

    def _is_credible(self, link: Link) -> bool:
        """An everyday word names a thing only on good grounds, and "us" is a value only if it is spelled "US"."""
        said, is_a_name = self.words[link.start : link.end], self.is_name(link.start)
        if len(said) > 1:
            is_broken = any(map(self.pause_before, range(link.start + 1, link.end))) and not link.values
            return not is_broken and (link.is_literal or not any((word,) in CUES for word in said))
        if said[0] in words.STOP_WORDS:
            return is_a_name and bool(link.values) and said[0] != "i"
        is_everyday = said[0] in FILLER or (said[0],) in CUES
        if link.values and not is_a_name and (is_everyday or said[0] in business.ARRIVALS):  # "new" is not New York
            return link.share == 1 and link.start > 0 and link.way != "opposite"
        if (said[0],) in CUES and link.term.kind == "flag":  # "highest" is no TOP_STATES
            return link.share == 1
        return not is_everyday or (link.source != "comment" and link.way not in ("form", "short", "related"))

    def _mention(self, start: int, end: int, kind: str) -> Mention:
        return Mention(start, end, kind, " ".join(self.words[start:end]))

    def _at(self, found: _Found, kind: str, **meaning: _Found) -> Mention:
        covered = [at for at, token in enumerate(self.tokens) if token.start < found.end and found.start < token.end]
        return replace(self._mention(covered[0], covered[-1] + 1, kind), **meaning)  # type: ignore[arg-type]

    def _numbers(self) -> Iterator[Mention]:
        taken = mask_of(
            *self.stretches, *self.percentiles, *(each for each in self.periods if not each.words.isdigit())
        )
        text = _AN_AGE_GROUP.sub(r"\1 ", self.text)
        for number in (*find_numbers(text), *find_single_units(text)):
            mention = self._at(number, "number", number=number)
            is_bare_unit = mention.words.split()[0] in ARTICLES and number.value == 1
            is_a_bound = self.words[mention.start - 1] in ("than", "over", "under", "within", "least", "most")
            if not mask_of(mention) & taken and mention.words != "first" and (is_a_bound or not is_bare_unit):
                yield mention
        for mention in self.saying(_COUNTING_ADVERBS):
            yield replace(mention, kind="number", number=parse_number(_COUNTING_ADVERBS[mention.words]))

    def _percentiles(self) -> Iterator[Mention]:
        for match in _PERCENTILE.finditer(self.text):
            if number := parse_number(match[1] or match[2]):
                placed = replace(number, start=match.start(), end=match.end())
                yield replace(self._at(placed, Cue.MEDIAN.name, number=number), cue=Cue.MEDIAN)

    def _cues(self) -> Iterator[Mention]:
        for start in range(len(self.words)):
            for end in range(start + 1, min(start + _LONGEST_CUE, len(self.words)) + 1):
                begins_a_bound = self.words[start] in ("or", "and") and any(each.start == end for each in self.numbers)
                if (cue := CUES.get(tuple(self.words[start:end]))) and not begins_a_bound:  # "or over 200"
                    yield replace(self._mention(start, end, cue.name), cue=cue)
            if self.words[start].endswith("er") and self.words[start + 1 : start + 2] == ["than"]:
                side = Cue.LT if self.words[start] in LESSER else Cue.GT
                yield replace(self._mention(start, start + 2, side.name), cue=side)
            if is_superlative(self.words[start]) and not self.is_name(start):
                yield replace(self._mention(start, start + 1, Cue.HIGH.name), cue=Cue.HIGH)

    def _leads_a_period(self, cue: Mention) -> bool:
        """ "Over the last year" compares nothing."""
        is_before_one = any(each.start in (cue.end, cue.end + 1) for each in self.periods)
        return is_before_one and self.words[cue.start : cue.end + 1] == ["over", "the"]

    def _pieces(self) -> list[Mention]:
        links = sorted(self.links, key=lambda link: -link.strength)
        sure = [self._linked(link, "") for link in links if self._is_sure(link)]
        weak = [
            self._linked(link, "weak " if link.is_literal else "weak loose ")
            for link in links
            if self.words[link.start] not in FILLER
        ]
        plain = [self._mention(at, at + 1, self._plain_kind(at)) for at in range(len(self.words))]
        whole = [each for each in sure if each.link and each.link.strength > _IN_FULL]
        pieces: list[Mention] = []
        for rivals in (
            [*self.periods, *self.stretches, *whole, *self.percentiles, *self.numbers, *self.cues, *sure],
            weak,
            plain,
        ):
            pieces += _without_overlaps(rivals, mask_of(*pieces))
        return sorted(pieces, key=lambda piece: piece.start)

    def _is_sure(self, link: Link) -> bool:
        """A filter is costly to leave out, so "company" must not surely be the Corporate division, nor "go" Go."""
        is_everyday = link.end == link.start + 1 and self.words[link.start] in FILLER and not self.is_name(link.start)
        return link.strength >= SURE and not (link.values and (is_everyday or link.way in ("synonym", "short")))

    def _linked(self, link: Link, prefix: str) -> Mention:
        kind = "quantity" if link.term.is_quantity else link.term.kind
        return replace(self._mention(link.start, link.end, prefix + kind), link=link)

    def _plain_kind(self, at: int) -> str:
        word = self.words[at]
        if word in words.STOP_WORDS and word != "same":
            return "stop"
        if word in FILLER or lexicon().key(word) in lexicon().light:
            return "filler"
        if self.is_name(at) or any(map(str.isdigit, word)):
            return "name"
        if words.is_participle(word) or word.endswith("ing"):
            return "participle"
        return "adverb" if word.endswith("ly") else "unknown"


def _outdoes(whole: Link | None, link: Link) -> bool:
    """Where a question says a name in full, a part of it names no other thing of that sort."""
    if whole is None or whole.strength < _IN_FULL or whole.term is link.term:
        return False
    is_a_part = not mask_of(link) & ~mask_of(whole) and mask_of(link) != mask_of(whole)
    are_figures = whole.term.is_quantity and link.term.is_quantity
    return is_a_part and (are_figures or {whole.term.kind, link.term.kind} <= _LABELS)


def _pause(gap: str) -> str:
    return "." if re.search(r"[.?!]\s", gap) else "," if re.search(r"[,;:(–—]| - ", gap) else ""


def _is_of_our_time(period: Period) -> bool:
    """The 1000 of "per 1000 residents" is no year."""
    return all(1900 < day.year < 2200 for day in (period.since, period.until) if day)


def _without_overlaps(mentions: Iterable[Mention], taken: Mask) -> list[Mention]:
    """The longer wins, and else the earlier in the list."""
    kept = []
    for mention in sorted(mentions, key=lambda each: each.start - each.end):
        if not mask_of(mention) & taken:
            kept.append(mention)
            taken |= mask_of(mention)
    return sorted(kept, key=lambda mention: mention.start)


def nearest(mentions: Sequence[Mention], span: Mention | Link) -> Mention | None:
    """One that comes before wins over one as far behind."""
    return min(mentions, key=lambda each: max(span.start - each.end, 2 * (each.start - span.end) + 1), default=None)
