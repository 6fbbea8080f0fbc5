"""The route through a custom tool: how well a question calls for it, and where its arguments come from."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from emulator.cortex.agents.planners.builtin import arguments
from emulator.cortex.agents.planners.builtin.arguments import Filling
from emulator.cortex.agents.planners.builtin.data import Data
from emulator.cortex.agents.planners.builtin.effects import side_effect_of
from emulator.cortex.agents.planners.builtin.routes import Kind, Lookup, Question, Route, amount, facts, share
from emulator.cortex.agents.tools import Tool
from emulator.inference.english import clauses, intents, orders, subjects
from emulator.inference.english.literals import Form, Literal, without
from emulator.inference.english.subjects import Stems
from emulator.inference.scoring import Features

_RETURNS = subjects.stems("returns gives provides")  # as any description may begin
_MAX_LOOKUPS = 3
_MOST_COUNTED = 5
_NAMES = (Form.NAME, Form.CODE, Form.QUOTATION)


class _Vocabulary(NamedTuple):
    name: Stems
    purpose: Stems
    inputs: Stems

    @property
    def whole(self) -> Stems:
        return self.purpose | self.inputs


def routes(tool: Tool, question: Question, purpose: Stems, data: Data) -> Iterator[Route]:
    """With the arguments that the question gives, and with some that a query must find.

    No weight can make a tool change something unasked: without an order, there is no route through it.
    """
    effect, schema, text = side_effect_of(tool), tool.spec.input_schema, question.text
    name = subjects.stems(tool.name, tool.resource.identifier.rpartition(".")[2])
    inputs = subjects.stems(*schema.properties, *(each.description for each in schema.properties.values()))
    vocabulary = _Vocabulary(name, purpose - _RETURNS | name, inputs)
    earlier = [each for each in question.earlier.values if not (effect and _is_another_figure(each, inputs))]
    filling = arguments.fill(schema, text, question.literals, vocabulary.whole, earlier, only_reads=not effect)
    order = effect.evidence(text, filling) if effect else []
    if effect and not order:
        return
    evidence, explained = _evidence(question, vocabulary, filling, ())
    route = Route(Kind.ROUTINE, [*evidence, *order], tool, filling.calls, explained)
    yield replace(route, missing=filling.missing, lookups=_message(text, filling, data) if effect else ())
    if lookups := _lookups(question, replace(filling, mismatched=[]) if effect else filling, vocabulary.whole, data):
        evidence, explained = _evidence(question, vocabulary, filling, lookups)
        yield replace(route, evidence=[*evidence, *order], explained=explained, lookups=lookups)


def _evidence(
    question: Question, vocabulary: _Vocabulary, filling: Filling, lookups: Sequence[Lookup]
) -> tuple[Features, Stems]:
    """With the question's subjects that the tool, or a lookup, accounts for."""
    name, purpose, inputs = vocabulary
    text, missing = question.text, () if lookups else filling.missing
    asked = subjects.subject_stems(intents.spelled_out(without(text, filling.used)))
    asked -= subjects.stems(*(lookup.reading.understood for lookup in lookups)) - name
    unknown = subjects.telling(asked - subjects.known(asked, purpose | inputs))
    unused = [each for each in question.literals if not any(map(each.overlaps, filling.used))]
    awaited = len(missing) + len(filling.inherited) if question.earlier.question else 0
    evidence = [
        *share("name is said", subjects.share(name, subjects.stems(text))),
        *share("covers", subjects.share(asked, purpose | inputs)),
        *amount("word of its purpose", len(subjects.known(asked, purpose) - inputs), 3),
        *amount("word of its inputs", len(subjects.known(asked, inputs)), 3),
        *amount("word that the data lacks", len(subjects.known(asked, purpose | inputs) - question.of_the_data), 3),
        *amount("unknown word", len(unknown)),
        *amount("unknown word of the data", len(unknown & question.of_the_data), 3),
        *(f"takes a {each.form.name.lower()}" for each in filling.used),
        *(f"ignores a {each.form.name.lower()}" for each in unused[:_MOST_COUNTED] if not lookups),
        *amount("awaits an argument", awaited),
        *amount("lacks an argument", 0 if awaited else len(missing)),
        *amount("guesses an argument", 0 if lookups else len(filling.guessed)),
        *amount("takes another kind of thing", 0 if lookups else len(filling.mismatched)),
        *amount("takes a labelled value", len(filling.labelled)),
        *facts(
            looks_up=lookups,
            looks_up_a_ranking=any(each.reading.picks_rows and each.reading.has_figures for each in lookups),
            is_complete=not (missing or filling.guessed or filling.inherited),
            takes_all_from_before=filling.inherited and not filling.used,
            takes_nothing=not (filling.used or lookups),
            is_not_called_for=not subjects.known(asked, purpose),
        ),
    ]
    return evidence, question.subjects - unknown


def _is_another_figure(value: Literal, inputs: Stems) -> bool:
    """After "How many are left?", the order "Send more" does not mean that many."""
    return value.number is not None and bool(value.kind) and not subjects.known(subjects.stems(value.kind), inputs)


def _lookups(question: Question, filling: Filling, vocabulary: Stems, data: Data) -> Sequence[Lookup]:
    """The question may only describe the thing that arguments are of: "the order with the highest revenue"."""
    doubtful = list(dict.fromkeys([*filling.missing, *filling.guessed, *filling.mismatched]))
    if not (0 < len(doubtful) <= _MAX_LOOKUPS and subjects.known(question.subjects, vocabulary)):
        return []
    doubted = [filling.calls[0].get(name) for name in doubtful]
    others = [each.text for each in filling.used if each.text not in doubted]  # they are other arguments
    described = [*clauses.objects_of(question.text), *(thing for thing, _ in clauses.nested(question.text))]
    described += [each.text for each in (*question.literals, *question.earlier.values) if each.form in _NAMES]
    periods = [each.text for each in question.literals if each.form is Form.PERIOD and each not in filling.used]
    things = [thing for thing in described if not any(other in thing for other in others)]
    for thing in (" in ".join([thing, *(each for each in periods if each not in thing)]) for thing in things):
        for tool, _ in data.readings(question.text):
            if all(map(_finds, lookups := [Lookup(tool, thing, argument) for argument in doubtful])):
                return lookups
    return []


def _finds(lookup: Lookup) -> bool:
    reading = lookup.reading
    is_singled_out = reading.values or (reading.picks_rows and reading.has_figures)
    return bool(reading.sql and is_singled_out and not reading.gaps)


def _message(order: str, filling: Filling, data: Data) -> Sequence[Lookup]:
    """ "Email the revenue of May to ..." sends the figure, and not the request."""
    bodies = [name for name, value in filling.calls[0].items() if value == order]
    thing = orders.what_to_send(without(order, filling.used))
    tools = data.answering(thing) if bodies and thing else []
    return [Lookup(tool, thing, bodies[-1], is_message=True) for tool in tools[:1]]
