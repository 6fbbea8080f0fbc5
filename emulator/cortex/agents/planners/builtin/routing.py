"""Chooses the tool for one question, by weights that `python -m benchmarks.training.routing` fits."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby
from pathlib import Path

from emulator.cortex.agents.planners.builtin import queries, routines, searches
from emulator.cortex.agents.planners.builtin.data import Data
from emulator.cortex.agents.planners.builtin.guide import Guide
from emulator.cortex.agents.planners.builtin.routes import (
    MAX_NAMES,
    Antecedent,
    Choice,
    Kind,
    Question,
    Route,
    amount,
    facts,
    share,
)
from emulator.cortex.agents.tools import AnalystTool, SearchTool, Tool
from emulator.cortex.agents.tools.base import raise_if_cancelled
from emulator.inference.english import intents, orders, questions, subjects
from emulator.inference.english.literals import Form, Literal
from emulator.inference.meaning import Meaning
from emulator.inference.scoring import Features, Weights, probabilities
from sql_dialect.errors import SqlError

WEIGHTS = Path(__file__).with_suffix(".txt")


@cache
def _fitted() -> Weights:
    return Weights.read(WEIGHTS)


class Router:
    """With `must_call`, a refusal is no alternative unless there is no other."""

    def __init__(
        self, tools: Sequence[Tool], guide: Guide, meaning: Meaning, today: dt.date, must_call: bool = False
    ) -> None:
        self._tools, self._meaning = tools, meaning
        self.guide, self.data, self.weights, self.must_call = guide, Data(tools, today), _fitted(), must_call
        self.alternatives = cache(self._alternatives)

    def choices(self, text: str, earlier: Antecedent) -> list[Choice]:
        """The likeliest first."""
        offered = self.alternatives(text, earlier)
        odds = probabilities([self.weights.score(route.evidence) for route in offered])
        routes = (replace(route, probability=each) for route, each in zip(offered, odds, strict=True))
        choices = (
            Choice(sorted(group, key=lambda route: -route.probability))
            for _, group in groupby(routes, key=lambda route: route.tool)
        )
        return sorted(choices, key=lambda choice: -choice.probability)

    def antecedent(self, question: str, found: Sequence[Literal] = ()) -> Antecedent:
        """What a question, and the values that its answer found, leave for the next one."""
        literals = self.data.literals(question)
        named = [each for each in literals if each.form is not Form.PERIOD]
        things = [each.text for each in found if each.number is None]
        names = things or _subjects(named, [each for each in literals if each.form is Form.PERIOD])
        values = (replace(each, start=n, end=n + 1) for n, each in enumerate([*found, *named]))
        return Antecedent(question, tuple(dict.fromkeys(names))[:MAX_NAMES], tuple(values), bool(things))

    def _alternatives(self, text: str, earlier: Antecedent) -> list[Route]:
        """Every route, and the refusal."""
        question = self.data.read(text, earlier)
        routes = [route for tool in self._tools for route in self._routes(tool, question)]
        routes += [] if routes and self.must_call else [_refusal(question, routes)]
        manner = _manner(question)
        guidance: dict[Tool | None, Features] = {tool: self.guide.evidence(tool, text) for tool in self._tools}
        return [_described(route, manner, guidance.get(route.tool, ())) for route in routes]

    def _routes(self, tool: Tool, question: Question) -> list[Route]:
        purpose = self.guide.purpose(tool)
        try:
            if isinstance(tool, AnalystTool):
                return [queries.route(tool, question, purpose)]
            if isinstance(tool, SearchTool):
                return searches.routes(tool, question, purpose, self._meaning)
            return list(routines.routes(tool, question, purpose, self.data)) if tool.type == "generic" else []
        except SqlError:  # the call will fail in the same way, and the trace will show why
            raise_if_cancelled()
            known = subjects.known(question.subjects, purpose)
            if not known or tool.type == "generic":
                return []
            kind = Kind.QUERY if isinstance(tool, AnalystTool) else Kind.SEARCH
            return [Route(kind, ["fails"], tool, [{"query": question.text}], known)]


def _subjects(named: Sequence[Literal], periods: Sequence[Literal]) -> list[str]:
    """After "Pause C-12 on 1 May 2025", "it" is neither the status Paused nor the year."""
    things = [each for each in named if each.number is None or _may_be_a_key(each)]
    things = [each for each in things if not any(map(each.overlaps, periods))]
    codes = [each for each in things if each.form is Form.CODE and not each.text.isalpha()]
    return [each.text for each in codes or things]


def _may_be_a_key(number: Literal) -> bool:
    return number.text.isdigit() and len(number.text) > 2


def _described(route: Route, manner: Features, guidance: Features) -> Route:
    """The same fact may speak for one kind of route and against another. Guidance weighs the same for all."""
    return replace(route, evidence=[*(f"{route.kind}: {each}" for each in (*route.evidence, *manner)), *guidance])


def _refusal(question: Question, routes: Sequence[Route]) -> Route:
    telling = subjects.telling(question.subjects)
    unknown = telling.difference(*(route.explained for route in routes))
    beyond_one_tool = min((len(telling - route.explained) for route in routes), default=0)
    evidence = [
        *amount("word that no tool knows", len(unknown), 3),
        *amount("word beyond the best tool", beyond_one_tool, 3),
        *share("unknown", len(unknown) / max(1, len(telling))),
        *facts(
            every_word_is_known=not unknown,
            asks_for_the_unknown=unknown & subjects.subject_stems(intents.focus(question.text)),
        ),
    ]
    return Route(Kind.REFUSAL, evidence)


def _manner(question: Question) -> Features:
    """How the question is put, whatever it is about."""
    text, follows = question.text, bool(question.earlier.question)
    return [
        "any",
        *intents.wording(text),
        *sorted({f"has a {each.form.name.lower()}" for each in question.literals}),
        *facts(
            follows=follows,
            refers_back=follows and questions.refers_back(text),
            orders_a_change=orders.orders_a_change(text),
            gives_an_order=orders.gives_an_order(text),
            asks_for_prose=intents.asks_for_prose(text),
            asks_for_statistics=intents.asks_for_statistics(text),
            names_a_rule=intents.names_a_rule(text),
        ),
    ]
