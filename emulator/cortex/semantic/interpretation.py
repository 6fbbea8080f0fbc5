"""What the Analyst makes of a question."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum

from emulator.cortex.semantic.model import VerifiedQuery
from emulator.inference.english.phrasing import listed

AnswerWriter = Callable[[Sequence[str], Sequence[Sequence[object]]], str]

SURE = 0.75  # the likelihood below which an answer says that it may have misread the question

_MAX_GAPS_NAMED = 4


class Lack(Enum):
    """What a model would need to understand some words. The value is what its author could add."""

    METRIC = "a metric or a synonym"
    DIMENSION = "a dimension or a synonym"
    VALUE = "a dimension that holds it"
    FILTER = "a filter or a synonym"
    READING = "a verified query"  # the words are known, but not what they do here


@dataclass(frozen=True)
class Gap:
    """Words of a question that no query could use."""

    text: str
    lack: Lack


@dataclass(frozen=True)
class NamedValue:
    """A value of a dimension that a question names."""

    text: str  # as the question spells it
    value: str  # as the data does
    dimension: str


def explain(gaps: Sequence[Gap]) -> str:
    """Why the words could not be used, and what the model's author could add."""
    unknown, unplaced = (
        [f'"{gap.text}"' for gap in gaps[:_MAX_GAPS_NAMED] if (gap.lack is Lack.READING) is known]
        for known in (False, True)
    )
    sentences = [f"The model has nothing for {listed(unknown, 'or')}."] if unknown else []
    sentences += [f"It is not clear how {listed(unplaced)} should affect the query."] if unplaced else []
    additions = dict.fromkeys([gaps[0].lack.value, Lack.READING.value])
    return " ".join([*sentences, f"Its author could add {', or '.join(additions)}."])


def admission(gaps: Sequence[Gap]) -> str:
    """What an answer says of the words that its query left out; empty if there are none."""
    return f"I left out part of the question. {explain(gaps)}" if gaps else ""


@dataclass(frozen=True)
class Interpretation:
    text: str  # how the question was read and what was left out, or why it was declined
    write_answer: AnswerWriter  # (column names, rows of Python values) -> a short answer; `text` if declined
    sql: str | None = None  # ready to run; None if the question was declined
    verified_query: VerifiedQuery | None = None
    confidence: float = 0.0  # how likely its best reading is to be right, even if declined; 1 for a verified query
    suggestions: Sequence[str] = ()  # if declined: questions that the model can answer
    gaps: Sequence[Gap] = ()  # what the query leaves out, or why there is none
    values: Sequence[NamedValue] = ()  # also if declined
    understood: str = ""  # the words that the query surely rests on
    picks_rows: bool = False  # the rows are things that the question singles out, such as the top three
    has_figures: bool = False  # the question asks for some
    guesses_a_figure: bool = False  # which no word of it names
