"""Chooses how to divide a message among the tools, by weights that `python -m benchmarks.training.routing` fits.

The router proposes tools for the whole message, and for the parts of each way to divide it. This weighs them together.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from emulator.cortex.agents.planners.builtin import splits
from emulator.cortex.agents.planners.builtin.routes import Antecedent, Choice, Kind, amount, facts, share
from emulator.cortex.agents.planners.builtin.routing import Router
from emulator.cortex.agents.planners.builtin.splits import Split
from emulator.cortex.agents.tools import Tool
from emulator.cortex.semantic.interpretation import SURE
from emulator.inference.english import clauses, intents, questions, subjects
from emulator.inference.scoring import Features, Weights, probabilities

WEIGHTS = Path(__file__).with_suffix(".txt")

_CONCEIVABLE = 0.003  # a tool that is less likely than this is not tried for a part
_MAX_CHOICES = 3
_MOST_SURPRISE = 16


class Part(NamedTuple):
    question: str
    choice: Choice


@dataclass(frozen=True)
class Division:
    """The questions to answer in turn, each with its tool: the message itself, or two."""

    parts: Sequence[Part]
    evidence: Features
    is_a_cut: bool = False  # its parts are pieces of the message, and may hold further questions
    probability: float = 0.0  # that these are the tools which the message needs

    @property
    def tools(self) -> frozenset[Tool | None]:
        return frozenset(tool for part in self.parts for tool in part.choice.best.tools)


@cache
def _fitted() -> Weights:
    return Weights.read(WEIGHTS)


class Divider:
    def __init__(self, router: Router) -> None:
        self._router = router
        self.weights = _fitted()

    def divide(self, message: str, earlier: Antecedent) -> Division:
        """The likeliest tools, and then the likeliest way to use them."""
        divisions = self.alternatives(message, earlier)
        odds = probabilities([self.weights.score(each.evidence) for each in divisions])
        by_tools: defaultdict[frozenset[Tool | None], float] = defaultdict(float)
        for division, probability in zip(divisions, odds, strict=True):
            by_tools[division.tools] += probability
        best, _ = max(zip(divisions, odds, strict=True), key=lambda each: (by_tools[each[0].tools], each[1]))
        return replace(best, probability=by_tools[best.tools])

    def alternatives(self, message: str, earlier: Antecedent) -> list[Division]:
        choices = self._router.choices(message, earlier)
        turns = clauses.turns(message)
        wholes = [Division([Part(message, each)], _of_a_whole(each, turns)) for each in _conceivable(choices)]
        if (reading := choices[0].best.reading) and reading.verified_query and not reading.gaps:
            return wholes[:1]
        ways = splits.ways(message, choices, self._router)
        divided = [division for way in ways for division in self._divisions(way, earlier, choices[0])]
        wholes = [each for each in wholes if not (turns and _is_surer_in_parts(each, divided))]
        return [*(each for each in wholes if not _leaves_out_the_prose(each, divided)), *divided]

    def _divisions(self, split: Split, earlier: Antecedent, whole: Choice) -> Iterator[Division]:
        firsts = _conceivable(self._router.choices(split.first, earlier), split.kinds[0])
        seconds = _conceivable(self._router.choices(split.second, self._router.antecedent(split.first)), split.kinds[1])
        for one, other in product(firsts, seconds):
            tools = "one tool" if one.best.tool is other.best.tool else "two tools"
            evidence = ["any", *split.evidence, *_of_a_pair(one, other, whole), *_of_a_sequel(split.second, one, other)]
            yield Division(
                [Part(split.first, one), Part(split.second, other)],
                [
                    *evidence,
                    *(f"{split.way}: {each}" for each in evidence),
                    *(f"{tools}: {each}" for each in evidence),
                    *([*_surprise(one), *_surprise(other)] if split.way == "cut" else ()),
                ],
                split.way == "cut",
            )


def _conceivable(choices: Sequence[Choice], kind: Kind | None = None) -> list[Choice]:
    if kind:
        return [each for each in choices if each.best.kind is kind][:1]
    return [each for each in choices[:_MAX_CHOICES] if each.probability >= _CONCEIVABLE]


def _is_surer_in_parts(whole: Division, divided: Sequence[Division]) -> bool:
    """Whether the Analyst doubts its reading of two questions as one, and is sure of each alone."""

    def is_sure(division: Division) -> bool:
        return all(_sureness(part.choice) >= SURE for part in division.parts)

    cuts = (each for each in divided if each.is_a_cut and each.tools == whole.tools)
    return whole.parts[0].choice.best.kind is Kind.QUERY and not is_sure(whole) and any(map(is_sure, cuts))


def _leaves_out_the_prose(whole: Division, divided: Sequence[Division]) -> bool:
    """A query alone finds the store of "What do people say about our best store?", and not what they say."""
    reading = whole.parts[0].choice.best.reading
    return bool(reading and reading.gaps) and any("nested: asks for prose" in each.evidence for each in divided)


def _surprise(choice: Choice, name: str = "surprise") -> list[str]:
    """The router's own doubt, in halves of a nat."""
    return amount(name, -2 * math.log(max(choice.probability, 1e-9)), _MOST_SURPRISE)


def _of_a_whole(choice: Choice, cuts: Sequence[clauses.Cut]) -> Features:
    """One call seldom answers two questions, however well it seems to explain their words."""
    reading = choice.best.reading
    turns = [f"two {'sentences' if cut.joint in '.?!' else 'clauses'}" for cut in cuts[:1]]
    stand_alone = any(cut.joint == "?" and not questions.refers_back(cut.second) for cut in cuts)
    return [
        *facts(whole_of_separate_questions=stand_alone),
        *(f"whole {choice.best.kind} of {each}" for each in turns),
        *(f"whole of {each} with gaps" for each in turns if reading and reading.gaps),
        *(f"whole of {each}, ranked" for each in turns if reading and reading.picks_rows and reading.has_figures),
        *_surprise(choice),
        f"whole {choice.best.kind}",
        *share(f"whole {choice.best.kind}, sure", _sureness(choice)),
    ]


def _of_a_pair(one: Choice, other: Choice, whole: Choice) -> Features:
    """Two parts should each be well answered, and together better than the whole."""
    first, second = one.best, other.best
    gained = subjects.telling((first.explained | second.explained) - whole.best.explained)
    return [
        f"{first.kind} and {second.kind}",
        *(feature for each in (one, other) for feature in _surprise(each, f"surprise at a {each.best.kind}")),
        *(feature for each in (one, other) for feature in share(f"sure of a {each.best.kind}", _sureness(each))),
        *share("sure of the weaker part", min(_sureness(one), _sureness(other))),
        *amount("word gained", len(gained), 3),
        *facts(
            refuses_a_part=Kind.REFUSAL in (first.kind, second.kind),
            warned_against=any("warned against" in each.evidence for each in (first, second)),
            lacks_an_argument=first.missing,
            same_passage=first.passage and first.passage == second.passage,
            same_calls=first.kind is Kind.ROUTINE and first.calls == second.calls,
            same_query=_sql(one) and _sql(one) == _sql(other),
            query_of_the_whole=_sql(whole) and _sql(whole) in (_sql(one), _sql(other)),
            whole_has_gaps=whole.best.reading and whole.best.reading.gaps,
            part_has_gaps=any(each.reading and each.reading.gaps for each in (first, second)),
            part_is_declined=any(each.reading and not each.reading.sql for each in (first, second)),
        ),
    ]


def _of_a_sequel(question: str, one: Choice, other: Choice) -> Features:
    """The router cannot yet see the name in "What is said about it?", if the first part has still to find that."""
    awaits_a_name = one.best.reading and one.best.reading.picks_rows and questions.refers_back(question)
    manner = facts(
        awaits_a_name=awaits_a_name, awaits_a_name_for_prose=awaits_a_name and intents.asks_for_prose(question)
    )
    return [f"{other.best.kind} {each}" for each in manner]


def _sureness(choice: Choice) -> float:
    """That this tool, if it is the right one, gives the right answer."""
    route = choice.best
    if route.reading:
        return route.reading.confidence
    return route.probability / choice.probability if route.passage else float(bool(route.calls) and not route.missing)


def _sql(choice: Choice) -> str | None:
    return choice.best.reading.sql if choice.best.reading else None
