"""What it costs a reading to leave words of the question unclaimed."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from emulator.cortex.semantic.analyst.context import Context
from emulator.cortex.semantic.analyst.question import NARROWING, Mask, Mention, Question, mask_of
from emulator.inference.english import words
from emulator.inference.scoring import Weights

_LEADS_TO_A_COLUMN = [[word, "their"] for word in ("and", "are", "is", "with")]


class Explained(NamedTuple):
    """The words that some parts account for, from the surest way to the least."""

    claimed: Mask = 0  # those that stand for a part, and the cues that it answers to
    named: Mask = 0  # others that repeat its name or its table's
    described: Mask = 0  # those that are only in a comment on it, or only related

    def plus(self, other: "Explained") -> "Explained":
        return Explained(self.claimed | other.claimed, self.named | other.named, self.described | other.described)


class Fate(StrEnum):
    """Of a piece of the question that is not claimed whole."""

    NAMED = "named"
    CUT = "cut"
    DESCRIBED = "described"
    SKIPPED = "skipped"


class Coverage:
    def __init__(self, question: Question, context: Context, weights: Weights) -> None:
        self._context = context
        self._pieces = {mask_of(each): each for each in question.pieces if each.kind != "stop"}
        self._asked_for = {mask for mask, piece in self._pieces.items() if _is_asked_for(question, piece)}
        self._piece_score = cache(lambda mask, fate: weights.score(self._describe(self._pieces[mask], fate)))
        self.score = cache(self._score)

    def features(self, explained: Explained) -> list[str]:
        return [each for mask, fate in self._fates(explained) for each in self._describe(self._pieces[mask], fate)]

    def left_out(self, explained: Explained) -> list[tuple[Mention, float]]:
        """Each with what it costs. That a comment has its words does not make up for a value or a flag."""
        return [
            (self._pieces[mask], -self._piece_score(mask, fate))
            for mask, fate in self._fates(explained)
            if fate is Fate.SKIPPED or (fate is Fate.DESCRIBED and self._pieces[mask].kind in NARROWING)
        ]

    def _score(self, explained: Explained) -> float:
        return sum(self._piece_score(mask, fate) for mask, fate in self._fates(explained))

    def _fates(self, explained: Explained) -> Iterator[tuple[Mask, Fate]]:
        claimed, named, described = explained
        for mask, piece in self._pieces.items():
            if not mask & ~claimed:
                continue
            can_echo = not (piece.period or piece.stretch or piece.number or mask in self._asked_for)
            if can_echo and not mask & ~(claimed | named):
                yield mask, Fate.NAMED
            elif mask & claimed:
                yield mask, Fate.CUT
            else:
                yield mask, Fate.DESCRIBED if can_echo and mask & (named | described) else Fate.SKIPPED

    def _describe(self, piece: Mention, fate: Fate) -> list[str]:
        around = self._context.around(piece)
        details = [piece.kind, f"word {piece.words}", *around, *(f"{piece.kind} {each}" for each in around)]
        if piece.link:
            extent = f"{'whole' if piece.link.share == 1 else 'part'} {'phrase' if ' ' in piece.words else 'word'}"
            details += [extent, f"{piece.kind} {extent}"]
        details += ["though asked for"] * (mask_of(piece) in self._asked_for)
        return [fate.value, *(f"{fate} {each}" for each in details)]


def _is_asked_for(question: Question, piece: Mention) -> bool:
    """The "store" of "sales by store" asks for a column, even if the sales come from a table called STORE_SALES."""
    if piece.kind not in ("table", "text") or question.pause_before(piece.start):
        return False
    before = question.words[max(piece.start - 2, 0) : piece.start]
    is_led = (before[-1] == "by" and not words.is_participle(before[0])) or before in _LEADS_TO_A_COLUMN
    return is_led and bool(question.pause_before(piece.end) or not question.piece_at[piece.end].link)
