"""Finds a verified query that asks the same as a question, in other words or about other values."""

import datetime as dt
from collections import Counter
from collections.abc import Hashable, Iterator

from sqlglot import exp

from emulator.cortex.semantic import trees
from emulator.cortex.semantic.analyst.glossary import Link
from emulator.cortex.semantic.analyst.question import UNKNOWN, Mention, Question
from emulator.inference.english import business, words
from emulator.inference.english.cues import ARTICLES, Cue
from emulator.inference.english.framing import unframed
from emulator.inference.meaning import Meaning

_IDLE = ARTICLES | words.word_set("""
    what which show list give tell me us we i you please can could would is are was were do does did of in for have has
""")
_IDLE_CUES = (Cue.LIST, Cue.WHO, Cue.SUM, Cue.DISTINCT)
_SLOTS = ("value", "number", "period")
_SAME_WORDS = 0.8  # as `Meaning.similarity` rates them


def wording(question: str) -> list[str]:
    """A question without what cannot change its meaning. Signs stay: `> 5` is not `< 5`."""
    text = unframed(question)
    spaced = "".join(f" sign{ord(character)} " if character in "<>=%+" else character for character in text)
    return [business.canonical(word) for word in words.tokens(spaced.replace(" -", " minus ")) if word not in _IDLE]


def adapted_sql(sql: str, verified: Question, asked: Question, meaning: Meaning) -> str | None:
    """The verified SQL with the asked question's values in place of its own; None if they ask different things."""
    if _topics(verified) != _topics(asked):
        return None
    own, other = _unknown_text(verified), _unknown_text(asked)
    if own != other and not (own and other and meaning.similarity(own, [other])[0] >= _SAME_WORDS):
        return None
    slots = [[each for each in question.pieces if each.kind in _SLOTS] for question in (verified, asked)]
    pairs = zip(*(sorted(each, key=lambda mention: mention.kind) for each in slots), strict=True)
    changes = [dict(_replacements(old, new)) for old, new in pairs if old.words != new.words]
    if not changes:
        return sql
    query = trees.parse(sql)
    literals = list(query.find_all(exp.Literal))
    spellings = Counter(literal.name for literal in literals)
    # A number that is there twice may be the question's in one place and a constant in the other.
    if not all(any(spellings[old] == 1 or (spellings[old] and not old.isdigit()) for old in each) for each in changes):
        return None
    replacements = {old: new for each in changes for old, new in each.items()}
    for literal in literals:
        literal.set("this", replacements.get(literal.name, literal.name))
    return trees.to_sql(query, pretty=True)


def _topics(question: Question) -> Counter[Hashable]:
    """What a question speaks of, whatever its order and its words."""
    return Counter(
        (piece.kind, piece.words if piece.cue in (Cue.GRAIN, Cue.MEDIAN) else None, piece.link and _named(piece.link))
        for piece in question.pieces
        if piece.kind not in ("stop", "filler", *UNKNOWN) and piece.cue not in _IDLE_CUES
    )


def _named(link: Link) -> Hashable:
    return link.term.table, link.term.member, link.term.truth, link.way == "opposite"


def _unknown_text(question: Question) -> str:
    return " ".join(piece.words for piece in question.pieces if piece.kind in UNKNOWN)


def _replacements(old: Mention, new: Mention) -> Iterator[tuple[str, str]]:
    """Each way in which SQL may spell the old mention, with the new one spelled alike."""
    if old.number and new.number:
        yield format(old.number.value, "f"), format(new.number.value, "f")
    elif old.period and new.period:
        (since, until), (new_since, new_until) = ((each.since, each.until) for each in (old.period, new.period))
        if since and until and new_since and new_until:
            day = dt.timedelta(1)
            yield from ((str(a), str(b)) for a, b in ((since, new_since), (until, new_until)))
            yield str(until - day), str(new_until - day)
            if old.words.isdigit() and new.words.isdigit():
                yield old.words, new.words
    elif old.link and new.link and old.link.term.member is new.link.term.member and len(new.link.values) == 1:
        yield old.link.values[0], new.link.values[0]
