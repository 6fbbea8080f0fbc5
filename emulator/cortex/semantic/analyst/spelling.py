"""Mends the slips of a question that hide its shape."""

import re

from rapidfuzz import process
from rapidfuzz.distance import OSA

from emulator.cortex.semantic.analyst.glossary import Glossary
from emulator.inference.english import words
from emulator.inference.english.cues import CUES, FILLER
from emulator.inference.english.dates import MONTHS
from emulator.inference.english.lexicon import lexicon
from emulator.inference.english.phrasing import singular
from emulator.inference.english.words import WordToken

_LONG_CUES = [word for word in (*(first for first, *rest in CUES if not rest), *MONTHS) if len(word) >= 7]
_SHORTEST_PART = 4


def corrected(text: str, glossary: Glossary) -> str:
    return re.sub(r"[A-Za-z]{6,}", lambda word: _corrected(word, glossary), text)


def parted(token: WordToken, glossary: Glossary) -> list[WordToken]:
    """Two words that were typed as one, as in "clickrates", if the model has both and not the whole."""
    word, start, end = token
    is_whole = len(word) != end - start or _is_a_word(word, glossary)
    for at in () if is_whole else range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
        if glossary.has(word[:at]) and (glossary.has(word[at:]) or (singular(word[at:]),) in CUES):
            return [WordToken(word[:at], start, start + at), WordToken(singular(word[at:]), start + at, end)]
    return [token]


def _corrected(match: re.Match[str], glossary: Glossary) -> str:
    """A long cue with one slip, as in "last quater". The glossary finds the model's own words in spite of theirs."""
    written, word = match[0], match[0].lower()
    cue, *_ = process.extractOne(word, _LONG_CUES, scorer=OSA.distance, score_cutoff=1) or (word,)
    is_a_slip = cue[:1] == word[:1] and words.stem(cue) != words.stem(word) and not _is_a_word(word, glossary)
    return written[0] + cue[1:] if is_a_slip and not _is_a_name(match) else written


def _is_a_name(match: re.Match[str]) -> bool:
    """As in "buyer Novembre"."""
    lead = words.tokens(match.string[: match.start()])[-1:]
    return match[0][0].isupper() and bool(lead) and lead[0] not in words.STOP_WORDS | {"last"}


def _is_a_word(word: str, glossary: Glossary) -> bool:
    return glossary.has(word) or (word,) in CUES or word in FILLER or lexicon().knows(word)
