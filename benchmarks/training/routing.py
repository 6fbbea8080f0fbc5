"""Fits the built-in planner's weights to the development agents: python -m benchmarks.training.routing

Routes are fitted first: a route is right if its tool is the expected one, and its passage has an expected phrase. Then
each way to divide a message is tried out, and those that give the best answer are right.

Run benchmarks.training.analyst before. Each agent is read with the weights that it fitted without that agent, or the
planner would learn to trust the Analyst more than it can on a new one.
"""

import json
import math
import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from itertools import permutations, product
from unittest import mock

from benchmarks import agents
from benchmarks.agents import Outcome, Question
from benchmarks.planner import TODAY
from benchmarks.training import analyst
from benchmarks.training.fitting import Example, fit, workers
from emulator.cortex.agents.planners.builtin import divisions, routing
from emulator.cortex.agents.planners.builtin.answering import Answerer, Findings, joined
from emulator.cortex.agents.planners.builtin.divisions import Divider, Division, Part
from emulator.cortex.agents.planners.builtin.following import Finding
from emulator.cortex.agents.planners.builtin.guide import Guide
from emulator.cortex.agents.planners.builtin.routes import Antecedent, Kind
from emulator.cortex.agents.planners.builtin.routing import Router
from emulator.cortex.agents.spec import Spec
from emulator.cortex.agents.tools import AnalystTool, SearchTool, Tool, Toolbox
from emulator.cortex.agents.turns import Call
from emulator.cortex.semantic.analyst import reader
from emulator.database.engine import Ids
from emulator.inference.english import clauses
from emulator.inference.english.framing import unframed
from emulator.inference.scoring import Weights

ROUTE_RESTRAINT, DIVISION_RESTRAINT = 2.0, 3.0

# What the development agents show too seldom to be learned from them alone.
ROUTE_PRIORS = {
    "like a sample": 4.0,
    "word of its name": 0.7,
    "warned against": -4.0,
    "query: orders a change": -3.0,
    "search: orders a change": -1.5,
    "routine: ordered by its verb": 3.0,
    "routine: wished for": 4.0,
    "routine: needed with its object": 1.0,
    "routine: looks up": 2.0,
    "query: is verified": 6.0,
    "query: fails": 2.0,
    "search: fails": 2.0,
    "search: relevant to a model": 0.5,
    "search: has the topic": 2.0,
}
DIVISION_PRIORS = {
    "surprise": -0.5,
    "warned against": -6.0,
    "whole of separate questions": -2.5,
    "whole query of two sentences": -1.5,
    "whole query of two clauses": -0.5,
    "two tools: first takes an ending": 2.0,
    "both: asked for": 4.0,
    "nested: asks for prose": 4.0,
    "search awaits a name for prose": 3.0,
}

_MOST_QUERIES = 45
_ALONE = Antecedent()


class Trainee:
    """One agent, whose tools give each result only once."""

    def __init__(self, name: str, spec: Spec, toolbox: Toolbox, questions: Sequence[Question]) -> None:
        self.name, self._toolbox = name, toolbox
        # Most questions were written to teach the Analyst. Some of those keep the mix near that of real use.
        analysts = [{tool.name} for tool in toolbox.usable if isinstance(tool, AnalystTool)]
        queries = [each for each in questions if set(each.tools) in analysts]
        kept = random.Random(0).sample(queries, min(len(queries), _MOST_QUERIES))
        self.questions = [each for each in questions if each in kept or each not in queries]
        self._calls: dict[str, Call] = {}
        meaning = toolbox.services.semantic_views.meaning
        guide = Guide(spec, toolbox.usable, meaning)
        self.router = Router(toolbox.usable, guide, meaning, TODAY.date())
        self.divider = Divider(self.router)
        self._answerer = Answerer(self.router, self.divider)

    def outcome(self, question: Question, division: Division | None = None) -> Outcome:
        division = division or self.divider.divide(unframed(question.ask), _ALONE)
        findings, calls = self._run(self._answerer.answer(division, _ALONE))
        return Outcome(
            question,
            joined(findings).text,
            [call.name for call in calls],
            [use.execution.result_set["data"] for call in calls for use in call.uses if call.sql and use.execution],
        )

    def whole_routes(self) -> Iterator[Example]:
        for question in (each for each in self.questions if len(each.tools) < 2 or not clauses.asks_twice(each.ask)):
            yield from self._route(question, unframed(question.ask), _ALONE, *question.tools)

    def part_routes(self) -> Iterator[Example]:
        """A message for two tools is cut where the weights so far best tell them apart."""
        for question in (each for each in self.questions if len(each.tools) == 2):
            cuts = (
                cut
                for cut in clauses.cuts(unframed(question.ask))
                if clauses.asks(cut.first) or clauses.asks(cut.second)
            )
            if ways := list(product(cuts, permutations(question.tools))):
                cut, (one, other) = max(ways, key=lambda way: self._odds(way[0], *way[1]))
                yield from self._route(question, cut.first, _ALONE, one)
                yield from self._route(question, cut.second, self._left_by(cut.first, one), other)

    def divisions(self) -> Iterator[Example]:
        """Among those with the right tools, the best give the right answer, and then have one part for each tool."""
        for question in self.questions:
            offered = self.divider.alternatives(unframed(question.ask), _ALONE)
            fitting = [each for each in offered if _are(each.tools, question.tools)]
            merits = {id(each): self._merit(question, each) if fitting[1:] else () for each in fitting}
            if merits and offered[1:]:
                are_right = [merits.get(id(each)) == max(merits.values()) for each in offered]
                yield Example(self.name, [each.evidence for each in offered], are_right)

    def _merit(self, question: Question, division: Division) -> tuple[bool, ...]:
        is_right = self.outcome(question, replace(division, probability=1.0, is_a_cut=False)).is_right
        return is_right, len(division.parts) == len(division.tools)

    def _left_by(self, text: str, tool: str) -> Antecedent:
        parts = [Part(text, each) for each in self.router.choices(text, _ALONE) if _are([each.best.tool], [tool])]
        findings, _ = self._run(self._answerer.answer(Division(parts, (), probability=1.0), _ALONE))
        return self.router.antecedent(text, findings[0].values if findings else ())

    def _odds(self, cut: clauses.Cut, *tools: str) -> float:
        sides = (self.router.choices(cut.first, _ALONE), self.router.choices(cut.second, Antecedent(cut.first)))
        return math.prod(
            sum(each.probability for each in choices if _are([each.best.tool], [tool]))
            for choices, tool in zip(sides, tools, strict=True)
        )

    def _route(self, question: Question, text: str, earlier: Antecedent, *tools: str) -> Iterator[Example]:
        offered = self.router.alternatives(text, earlier)
        right = [route for route in offered if _are(route.tools, tools)]
        if right and right[0].kind is Kind.SEARCH:
            phrases = [way for phrase in question.says for way in phrase.split("|")]
            right = [route for route in right if any(each in route.passage for each in phrases)] or right[-1:]
        if right:
            yield Example(self.name, [route.evidence for route in offered], [route in right for route in offered])

    def _run(self, steps: Findings) -> tuple[list[Finding], list[Call]]:
        made: list[Call] = []
        try:
            step = next(steps)
            while True:
                made += (calls := [self._call(each.name, each.arguments) for each in step.requests])
                step = steps.send(calls)
        except StopIteration as end:
            return end.value, made

    def _call(self, name: str, arguments: Mapping[str, object]) -> Call:
        key = json.dumps([name, arguments], default=str)
        if key not in self._calls:
            self._calls[key] = self._toolbox.call(name, dict(arguments), Ids("training"), None, lambda _use: None)
        return self._calls[key]


def _are(tools: Iterable[Tool | None], names: Sequence[str]) -> bool:
    """A refusal has None for its tool, and no name."""
    return {tool and tool.name for tool in tools} == set(names or [None])


@contextmanager
def opened(name: str) -> Iterator[Trainee]:
    account, weights = agents.new_account(), analyst.weights_without(name)
    with (
        mock.patch.object(reader, "fitted_weights", lambda: weights),
        agents.agent(name, with_training=True, account=account) as (session, questions),
    ):
        agent = account.features.agents.resolve(session, ("BOT",))
        toolbox = account.features.agents.toolbox(session, agent, evaluating=True)
        for tool in toolbox.usable:
            if isinstance(tool, AnalystTool | SearchTool):
                tool.preview = cache(tool.preview)
        yield Trainee(name, agent.spec, toolbox, questions)


def _routes_of(name: str) -> list[Example]:
    with opened(name) as trainee:
        return [*trainee.whole_routes(), *trainee.part_routes()]


def _divisions_of(name: str, weights: Weights) -> list[Example]:
    with opened(name) as trainee:
        trainee.router.weights = weights
        return list(trainee.divisions())


def main() -> None:
    names = agents.DEVELOPMENT
    with workers() as pool:
        routes = [example for own in pool.map(_routes_of, names) for example in own]
        fit(routes, ROUTE_PRIORS, ROUTE_RESTRAINT).write(routing.WEIGHTS)
        fits = [
            fit([each for each in routes if analyst.fold_of(each.agent) != fold], ROUTE_PRIORS, ROUTE_RESTRAINT)
            for fold in range(analyst.FOLDS)
        ]
        unseen = [fits[analyst.fold_of(name)] for name in names]
        cuts = [example for own in pool.map(_divisions_of, names, unseen) for example in own]
        fit(cuts, DIVISION_PRIORS, DIVISION_RESTRAINT).write(divisions.WEIGHTS)


if __name__ == "__main__":
    main()
