"""The built-in Analyst: a verified query that asks the same, else a query built from the model, else a refusal."""

import re
from collections.abc import Callable, Collection
from dataclasses import replace
from datetime import date
from functools import lru_cache

from emulator.cortex.semantic.analyst import answers, implications, instructions, learning, verified
from emulator.cortex.semantic.analyst.domain import Domain
from emulator.cortex.semantic.analyst.figures import Figures
from emulator.cortex.semantic.analyst.glossary import Glossary, Link
from emulator.cortex.semantic.analyst.members import ValueType, label, value_type
from emulator.cortex.semantic.analyst.parts import Pick
from emulator.cortex.semantic.analyst.plan import QueryPlan
from emulator.cortex.semantic.analyst.precedents import Precedents
from emulator.cortex.semantic.analyst.proposals import Proposer
from emulator.cortex.semantic.analyst.question import UNKNOWN, Mention, Question
from emulator.cortex.semantic.analyst.reader import Reading, read
from emulator.cortex.semantic.analyst.values import ValueReader
from emulator.cortex.semantic.graph import Graph, MemberKind
from emulator.cortex.semantic.interpretation import SURE, Interpretation, NamedValue, admission, explain
from emulator.cortex.semantic.model import SemanticModel, VerifiedQuery
from emulator.cortex.semantic.resolving import QueryRunner, graph_over_data
from emulator.inference.english import words
from emulator.inference.english.framing import unframed
from emulator.inference.english.phrasing import plural
from emulator.inference.meaning import Meaning
from sql_dialect.errors import SqlError

MAX_QUESTION_WORDS = 100

_MAX_SUGGESTIONS = 3
_READINGS_KEPT = 64
_LIKELY = 0.5
_READ_AS = "This is our interpretation of your question:"
_DOUBT = "I could not be sure that this is what you meant."


class Analyst:
    """Reads questions about one model, as its data and the date are now. Threads may share it."""

    def __init__(
        self, model: SemanticModel, run: QueryRunner, meaning: Meaning, today: date, hidden: Collection[str] = ()
    ) -> None:
        """The verified queries whose questions are `hidden` are neither used nor learned from."""
        self._run, self._meaning, self._today = run, meaning, today
        self._verified = [query for query in model.verified_queries if query.question not in hidden]
        graph = Graph(instructions.with_synonyms(model))
        self._study(learning.with_terms(graph, implications.implied_terms(graph)))
        graph = self._domain.graph
        taught = learning.with_terms(
            graph, [*self._instructions.lessons, *learning.taught_terms(graph, self._examples)]
        )
        if taught is not graph.model:
            self._study(taught)
        self._read = lru_cache(_READINGS_KEPT)(self._read_anew)

    def _study(self, model: SemanticModel) -> None:
        self._domain = Domain(graph_over_data(model, self._run), self._run)
        self._values, self._figures = ValueReader(self._domain), Figures(self._domain, self._today)
        self._glossary = Glossary(self._domain, self._values.listed, self._meaning, self._today)
        self._instructions = instructions.Instructions(self._domain, self._glossary, self._today)
        readable = (query for query in self._verified if _is_readable(query.question))
        self._examples = [(each, Question(unframed(each.question), self._glossary, self._today)) for each in readable]
        self._precedents = Precedents(self._examples)

    def interpret(self, question: str, expand: Callable[[str], str]) -> Interpretation:
        """`expand` makes a verified query's SQL runnable."""
        same = next((query for query in self._verified if _asks_the_same(query.question, question)), None)
        if not _is_readable(question):
            too_long = f"It is longer than the built-in Analyst's limit of {MAX_QUESTION_WORDS} words."
            return (
                _by_verified_query(same, same.sql, None, expand) if same else self._decline(Reading(obstacle=too_long))
            )
        try:
            asked, reading = self._read(question)
        except SqlError:
            if same:
                return _by_verified_query(same, same.sql, None, expand)
            raise
        is_whole = reading.sql and not reading.gaps
        same = same or (self._verified_as(reading) if is_whole and reading.likelihood >= _LIKELY else None)
        match = (same, same.sql) if same else None if is_whole and reading.likelihood >= SURE else self._similar(asked)
        if match:
            outcome = _by_verified_query(*match, reading.plan if is_whole else None, expand)
        else:
            outcome = _by_plan(asked, reading) if reading.sql else self._decline(reading)
        return replace(outcome, values=_named_values(asked, reading))

    def proposer(self, text: str) -> Proposer:
        """With the values of large dimensions, if the question has words that could be among them."""
        glossary, text = self._glossary, unframed(text)
        question = Question(text, glossary, self._today)
        doubtful = [question.tokens[piece.start].start for piece in question.pieces if _may_be_a_value(question, piece)]
        # A code such as ORD-17 is looked for whole, since its first part may be in every row.
        chunks = [
            chunk for chunk in re.finditer(r"\S+", text) if any(chunk.start() <= at < chunk.end() for at in doubtful)
        ]
        others = [word for word in question.words if word not in words.STOP_WORDS]
        if found := self._values.search([words.tokens(chunk[0]) for chunk in chunks], others):
            glossary = glossary.with_values(found)
            question = Question(text, glossary, self._today)
        return Proposer(self._domain, glossary, self._figures, question, self._instructions, self._precedents)

    def _read_anew(self, text: str) -> tuple[Question, Reading]:
        proposer = self.proposer(text)
        return proposer.question, read(proposer)

    def _verified_as(self, reading: Reading) -> VerifiedQuery | None:
        """Only if every word of a verified question is understood, since any other could be a further condition."""
        named = {each.term for each in reading.chosen if each.head and each.term and each.term.kind != "value"}
        for query, question in self._examples:
            is_known = not any(piece.kind in UNKNOWN for piece in question.pieces)
            is_near = is_known and (not named or named & {link.term for link in question.links})
            if is_near and (own := self._read(query.question)[1]).sql == reading.sql and not own.gaps:
                return query
        return None

    def _similar(self, asked: Question) -> tuple[VerifiedQuery, str] | None:
        adapted = ((query, verified.adapted_sql(query.sql, own, asked, self._meaning)) for query, own in self._examples)
        return next(((query, sql) for query, sql in adapted if sql), None)

    def _decline(self, reading: Reading) -> Interpretation:
        reason = reading.obstacle or (
            explain(reading.gaps) if reading.gaps else "It is not clear what to measure or list."
        )
        text = f"I cannot answer that question from {self._domain.graph.model.name}. {reason}"
        return Interpretation(
            text,
            lambda _columns, _rows: text,
            confidence=reading.likelihood,
            suggestions=self._suggestions(),
            gaps=reading.gaps,
        )

    def _suggestions(self) -> list[str]:
        domain = self._domain
        questions = [each.question for each in sorted(self._verified, key=lambda q: not q.use_as_onboarding_question)]
        dimensions = [m for m in domain.members if m.kind is MemberKind.DIMENSION and value_type(m) is ValueType.TEXT]
        for metric in [member for member in domain.members if member.kind is MemberKind.METRIC][:2]:
            questions.append(f"What is the {label(metric)}?")
            nearest = domain.near(metric.table, dimensions)[:1]
            questions += [f"What is the {label(metric)} by {label(dimension)}?" for dimension in nearest]
        questions += [f"How many {plural(domain.table_label(table))} are there?" for table in domain.graph.tables]
        return questions[:_MAX_SUGGESTIONS]


def _may_be_a_value(question: Question, piece: Mention) -> bool:
    is_a_code = piece.number and question.text[: question.tokens[piece.start].start].endswith(("-", "_", "/", "#"))
    is_a_name = question.is_name(piece.start) and piece.kind.startswith("weak")
    return bool(piece.kind in ("unknown", "name") or is_a_code or is_a_name)


def _is_readable(question: str) -> bool:
    return len(question) <= MAX_QUESTION_WORDS * 50 and len(words.tokens(question)) <= MAX_QUESTION_WORDS


def _asks_the_same(one: str, other: str) -> bool:
    if not _is_readable(other):
        return one.strip() == other.strip()
    return verified.wording(one) == verified.wording(other) != []


def _by_verified_query(
    query: VerifiedQuery, sql: str, plan: QueryPlan | None, expand: Callable[[str], str]
) -> Interpretation:
    return Interpretation(
        f"{_READ_AS} {query.question}" + ("" if sql == query.sql else " (with the values that you gave)"),
        lambda columns, rows: answers.write_verified(plan, columns, rows),
        expand(sql),
        query,
        confidence=1.0,
        picks_rows=True,
        has_figures=True,
    )


def _by_plan(asked: Question, reading: Reading) -> Interpretation:
    plan, doubt = reading.plan, f" {_DOUBT}" * (reading.likelihood < SURE and not reading.gaps)
    explained = [each.explains.claimed | each.explains.named for each in reading.chosen]
    return Interpretation(
        f"{_READ_AS} {answers.restate(plan)}.{doubt} {admission(reading.gaps)}".rstrip(),
        lambda _, rows: answers.write(plan, rows) + doubt,
        reading.sql,
        confidence=round(min(reading.likelihood, 0.99), 2),
        gaps=reading.gaps,
        understood=" ".join(word for at, word in enumerate(asked.words) if any(mask >> at & 1 for mask in explained)),
        picks_rows=bool(plan.ranking and plan.ranking.count) or not plan.measures or bool(plan.thresholds),
        has_figures=bool(plan.measures),
        guesses_a_figure=any(each.role == "unsaid figure" for each in reading.chosen),
    )


def _named_values(asked: Question, reading: Reading) -> list[NamedValue]:
    """Those that the reading picks, and others that the question surely names. None that could be one of several."""
    picked = [each.head for each in reading.chosen if isinstance(each.part, Pick) and reading.sql]
    links = [piece.link for piece in asked.pieces if piece.kind == "value"]
    named = {
        link.start: NamedValue(asked.written(link.start, link.end), link.values[0], label(link.term.member))
        for link in (*links, *picked)
        if isinstance(link, Link) and len(link.values) == 1 and link.term.member and link.way != "opposite"
    }
    return [named[start] for start in sorted(named)]
