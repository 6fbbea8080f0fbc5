"""Which words of a question say what it is about, and whether another text speaks of the same."""

import re
from collections.abc import Iterable
from functools import lru_cache

from emulator.inference.english import words
from emulator.inference.english.lexicon import lexicon

Stems = frozenset[str]

# They shape a request without naming its subject.
_ASKING = words.word_set("""
    anybody anyone somebody someone whats pls please remind able allowed anything around ask away back best check
    current currently describe detail details exactly explain far fetch find get give given go got happen happens hello
    help hey hi info information key kind kinds know last learn let like list long look lookup made main make mean need
    now obliged often ok okay one possible provide quickly really regarding retrieve right said say says see show soon
    something sort specific still stuff suppose supposed take takes tell thank thanks thing things think thought today
    told tool type up use used using usually want way
""")
# A text can state one of these without calling it that.
RULES = words.word_set("""
    allowance bar benchmark cap ceiling commitment cutoff deadline floor goal guarantee guidance guideline limit maximum
    minimum policy procedure process promised protocol required requirement rule sla standard target threshold window
""")
_MAX_OTHER_WORDS = 30
_BY_ANOTHER_WORD = 0.8
_ROOT_LETTERS = 6
_LONGEST_REMEMBERED = 1_000  # in characters


def subject_stems(text: str) -> Stems:
    """The stems of the words that name a subject."""
    compounds = {word for compound in re.findall(r"\w+(?:-\w+)+", text) for word in words.tokens(compound)}  # "one-way"
    idle = words.STOP_WORDS | (_ASKING - compounds)
    return frozenset(words.stem(word) for word in words.tokens(text) if word not in idle)


def stems(*texts: str) -> Stems:
    """Of prose and of identifiers alike."""
    read = [(_remembered_stems if len(text) <= _LONGEST_REMEMBERED else _stems)(text) for text in texts]
    return read[0] if len(read) == 1 else frozenset[str]().union(*read)


def _stems(text: str) -> Stems:
    return frozenset([*words.terms(text), *words.terms(words.identifier_words(text))])


_remembered_stems = lru_cache(maxsize=8192)(_stems)


def without_asking(among: Stems) -> Stems:
    """Without the words that only shape a request or an instruction, such as "use"."""
    return among - stems(*_ASKING)


def telling(among: Stems) -> Stems:
    """Without the words that could be in any sentence, such as "bring"."""
    return frozenset(stem for stem in among if lexicon().key(stem) not in lexicon().light)


def other_words(question: str) -> list[str]:
    """Those that a text may use for the question's own."""
    keys = {lexicon().key(stem) for stem in telling(subject_stems(question))}
    phrases = {" ".join(phrase) for phrase, key in lexicon().phrases.items() if key in keys}
    return sorted(phrases.union(*(lexicon().related.get(key, ()) for key in keys)) - keys)[:_MAX_OTHER_WORDS]


def known(wanted: Iterable[str], among: Stems) -> Stems:
    """The wanted stems that are there themselves, by a synonym or a related word, or by one that begins alike."""
    keys = _keys_near(among)
    return frozenset(stem for stem in wanted if lexicon().key(stem) in keys or _root(stem) in keys)


def named(wanted: Iterable[str], among: Stems) -> Stems:
    """The wanted stems that are there themselves or by a synonym. A related word is not enough."""
    keys = set(map(lexicon().key, among))
    return frozenset(stem for stem in wanted if lexicon().key(stem) in keys)


def share(wanted: Stems, among: Stems) -> float:
    """From 0 to 1. Another word for it counts for a little less than the word itself."""
    exact, alike = len(wanted & among), len(known(wanted - among, among))
    return (exact + _BY_ANOTHER_WORD * alike) / len(wanted) if wanted else 0.0


def _root(stem: str) -> str:
    """What the stemmer leaves apart: "GPU" and "GPUs", "capitalisation" and "capitalized"."""
    return f"{stem.removesuffix('s')[:_ROOT_LETTERS]}-" if stem.isalpha() else stem


@lru_cache(maxsize=1024)
def _keys_near(among: Stems) -> Stems:
    keys = frozenset(map(lexicon().key, among))
    return keys.union(map(_root, among), *(lexicon().related.get(key, ()) for key in keys))
