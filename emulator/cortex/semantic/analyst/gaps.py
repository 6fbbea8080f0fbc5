"""Names the words that a reading leaves out, and what the model would need for them."""

from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from itertools import takewhile

from emulator.cortex.semantic.analyst.parts import Figure, Grain, Group
from emulator.cortex.semantic.analyst.proposals import Proposal, Proposer
from emulator.cortex.semantic.analyst.question import NARROWING, UNKNOWN, Mention, Question
from emulator.cortex.semantic.interpretation import Gap, Lack
from emulator.inference.english import words
from emulator.inference.english.cues import PREPOSITIONS, Cue

_SLIGHT = 0.8  # what it costs at most to skip a word that the examples show to change nothing
_SAYING, _OF_THE_DATA = ("say", "saying", "said"), ("data", "numbers", "figures", "you")
_RESTRICTING = ("only", "assume", "restrict")
_NEED_NO_USE = {Cue.LIST, Cue.WHO, Cue.GROUP, Cue.SUM, Cue.DISTINCT, Cue.TOGETHER, Cue.DISTRIBUTION, Cue.BETWEEN}
_NEED_NO_USE |= {Cue.COMPARE, Cue.SORT}
_LEAD_TO_A_MEASURE = (Cue.COUNT, Cue.SUM, Cue.AVG, Cue.MEDIAN, Cue.HIGH, Cue.LOW, Cue.SHARE)


class Gravity(IntEnum):
    """How much an answer lacks without some words."""

    SLIGHT = auto()
    ESSENTIAL = auto()  # they may be a value, the measure, or what picks the rows to count or list
    GRAVE = auto()  # they are a name or the only grouping, or the rest names nothing of the model
    FATAL = auto()  # they are the measure, as in "tips by driver"


def gaps_of(proposer: Proposer, left_out: Sequence[tuple[Mention, float]], chosen: Sequence[Proposal]) -> list[Gap]:
    """`left_out` has each piece that the chosen proposals do not explain, with its cost."""
    question = proposer.question
    runs = _runs([piece for piece, cost in left_out if _is_missed(question, piece, cost)])
    return [Gap(question.written(run[0].start, run[-1].end), _lack(proposer, run, chosen)) for run in runs]


def gravity(question: Question, gap: Gap, chosen: Sequence[Proposal]) -> Gravity:
    if not any(each.head and each.term for each in chosen):
        return Gravity.GRAVE
    match gap.lack:
        case Lack.VALUE:
            return Gravity.GRAVE if gap.text[0].isupper() else Gravity.ESSENTIAL
        case Lack.DIMENSION if not any(isinstance(each.part, Group | Grain) for each in chosen):
            return Gravity.GRAVE
        case Lack.METRIC if not _names_a_figure(chosen):
            return Gravity.FATAL if _is_grouped(question, gap) else Gravity.ESSENTIAL
        case Lack.FILTER if all(each.part.identity == "rows" for each in chosen if isinstance(each.part, Figure)):
            return Gravity.ESSENTIAL
    return Gravity.SLIGHT


def _is_grouped(question: Question, gap: Gap) -> bool:
    """Whether it is all that the question names before its "by"."""
    before = [each for each in takewhile(lambda each: each.words != "by", question.pieces) if not each.cue]
    named = [each.words for each in before if each.kind not in ("stop", "filler")]
    return "by" in question.words and named == words.tokens(gap.text)


def _names_a_figure(chosen: Sequence[Proposal]) -> bool:
    return any(isinstance(each.part, Figure) and each.head for each in chosen)


def _is_missed(question: Question, piece: Mention, cost: float) -> bool:
    """What could narrow the answer is named at any cost. Of a remark beside the question, nothing else is."""
    if piece.words in _SAYING and not question.is_aside[piece.start]:  # rows do not hold what people say
        return question.words[piece.start - 1] not in _OF_THE_DATA
    if piece.kind == "filler" or piece.cue in _NEED_NO_USE:
        return False
    if question.is_aside[piece.start]:
        describes = not question.pause_before(piece.end) and question.piece_at[piece.end].kind == "table"
        restricts = any(
            question.is_aside[each.start] for each in (*question.saying(_RESTRICTING), *question.cued(Cue.NOT))
        )
        return piece.kind in ("value", "flag") or (_is_unknown(piece) and (describes or restricts))
    is_all_of_them = piece.kind in ("table", "text") and question.words[piece.start - 1] == "all"
    return (cost > _SLIGHT and not is_all_of_them) or piece.kind in NARROWING or question.is_an_unnamed_period(piece)


def _is_unknown(piece: Mention) -> bool:
    return piece.kind in UNKNOWN or piece.kind.startswith("weak")


def _runs(pieces: Sequence[Mention]) -> Iterator[list[Mention]]:
    run: list[Mention] = []
    for piece in pieces:
        if run and not (run[-1].end == piece.start and _is_unknown(run[-1]) and _is_unknown(piece)):
            yield run
            run = []
        run.append(piece)
    yield from [run] if run else ()


def _lack(proposer: Proposer, run: Sequence[Mention], chosen: Sequence[Proposal]) -> Lack:
    question, lead = proposer.question, proposer.context.lead(run[0].start)
    if not _is_unknown(run[0]):
        return Lack.READING
    following = None if question.pause_before(run[-1].end) else question.piece_at[run[-1].end]
    if run[0].kind == "participle" or (following and following.link):  # it only describes something
        return Lack.FILTER
    if lead and lead.words == "and":  # in a list, it is what the one before is
        lead = proposer.context.lead(lead.start)
        if not (lead and lead.cue is Cue.GROUP):
            return Lack.METRIC
    if lead and (lead.cue is Cue.GROUP or lead.words == "which"):
        return Lack.DIMENSION
    if any(piece.kind == "name" for piece in run) or (lead and lead.words in PREPOSITIONS - {"of", "to"}):
        return Lack.VALUE
    return Lack.METRIC if not _names_a_figure(chosen) or (lead and lead.cue in _LEAD_TO_A_MEASURE) else Lack.FILTER
