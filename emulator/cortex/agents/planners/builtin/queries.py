"""The route through an Analyst tool."""

import math

from emulator.cortex.agents.planners.builtin.data import terms_of
from emulator.cortex.agents.planners.builtin.routes import Kind, Question, Route, amount, facts, share
from emulator.cortex.agents.tools import AnalystTool
from emulator.inference.english import intents, questions, subjects
from emulator.inference.english.subjects import Stems


def route(tool: AnalystTool, question: Question, purpose: Stems) -> Route:
    text, names = question.text, question.earlier.names
    query = questions.naming(questions.dated(text, names), " and ".join(names)) if names else text
    reading = tool.preview(query)
    terms = terms_of(tool.model) | subjects.stems(*(each.text for each in reading.values))
    explained = subjects.known(question.subjects, terms | purpose | subjects.stems(reading.understood))
    unknown = subjects.telling(question.subjects - explained)
    evidence = [
        *amount("confidence", 10 * reading.confidence, 10),
        *share("in the model", subjects.share(question.subjects, terms)),
        *amount("word of the model", len(subjects.named(question.subjects, terms))),
        *amount("unknown word", len(unknown), 3),
        *amount("value", len(reading.values), 2),
        *amount("gap", len(reading.gaps), 2),
        *(f"lacks {gap.lack.name.lower()}" for gap in reading.gaps[:1]),
        *amount("doubt", -math.log(max(reading.confidence, 0.01))),
        *facts(
            is_declined=reading.sql is None,
            is_whole=reading.sql and not reading.gaps,
            is_verified=reading.verified_query,
            has_figures=reading.has_figures,
            guesses_a_figure=reading.guesses_a_figure,
            knows_every_word=not unknown,
            asks_for_the_unknown=unknown & subjects.subject_stems(intents.focus(text)),
        ),
    ]
    return Route(Kind.QUERY, evidence, tool, [{"query": query}], explained, reading)
