"""Learns a model's own terms from its verified queries.

"How many loans are non-performing?", verified with `WHERE days_past_due > 90`, teaches a filter. "What is the leakage
rate?", verified with `... AS leakage_rate`, teaches a metric. Other questions can then use either.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from sqlglot import exp

from emulator.cortex.semantic import trees
from emulator.cortex.semantic.analyst.members import spoken
from emulator.cortex.semantic.analyst.question import UNKNOWN, Mention, Question
from emulator.cortex.semantic.graph import Graph
from emulator.cortex.semantic.model import MemberDefinition, SemanticModel, VerifiedQuery
from emulator.inference.english import business, words
from emulator.inference.english.cues import Cue
from sql_dialect.errors import SqlError
from sql_dialect.names import quote

Lesson = tuple[str, str, MemberDefinition]  # a table, a field such as "filters", and what to add there

_NAMED = 0.8  # the strength from which a link explains its words


def taught_terms(graph: Graph, examples: Iterable[tuple[VerifiedQuery, Question]]) -> Iterator[Lesson]:
    return (lesson for query, question in examples for lesson in _lessons(graph, query, question))


def with_terms(graph: Graph, lessons: Iterable[Lesson]) -> SemanticModel:
    """The graph's own model if there is nothing to add."""
    learned: defaultdict[str, defaultdict[str, dict[str, MemberDefinition]]] = defaultdict(lambda: defaultdict(dict))
    for table, kind, definition in lessons:
        if not graph.member(table, definition.key):
            learned[table][kind].setdefault(definition.key, definition)
    tables = tuple(
        table.model_copy(
            update={kind: (*getattr(table, kind), *new.values()) for kind, new in learned.get(table.key, {}).items()}
        )
        for table in graph.model.tables
    )
    return graph.model.model_copy(update={"tables": tables}) if learned else graph.model


def _lessons(graph: Graph, query: VerifiedQuery, question: Question) -> Iterator[Lesson]:
    try:
        select = trees.parse(query.sql)
    except SqlError:
        return
    if not isinstance(select, exp.Select) or len(list(select.find_all(exp.Select))) > 1:
        return
    sources = {trees.folded(_alias(node)): _logical_table(graph, node) for node in select.find_all(exp.Table)}
    where = select.args["where"].this.unnest() if select.args.get("where") else None
    conditions = list(where.flatten()) if isinstance(where, exp.And) else [where] if where else []
    unexplained = [condition for condition in conditions if not _is_asked_for(condition, question)]
    term = _term(question)
    if unexplained:
        if term and (placed := _on_one_table(graph, sources, exp.and_(*unexplained))):
            yield placed[0], "filters", MemberDefinition(name=quote(term), expr=placed[1])
        return
    asked = set(business.phrase(words.tokens(question.text)))
    for column in select.expressions:
        name = set(business.phrase(spoken(column.alias).split())) - business.SUFFIXES
        is_figure = any(map(trees.is_aggregate, column.walk())) and not column.find(exp.Window)
        is_named = bool(name & set(business.phrase(term.split()))) and name <= asked
        if is_figure and is_named and (placed := _on_one_table(graph, sources, column.this)):
            yield placed[0], "metrics", MemberDefinition(name=quote(column.alias.upper()), expr=placed[1])


def _term(question: Question) -> str:
    """The one stretch of the question that the model does not explain; empty if there are none or several."""

    def is_unexplained(piece: Mention) -> bool:
        is_prefixed = "non" in question.words[max(0, piece.start - 1) : piece.end]
        return piece.kind in UNKNOWN or bool(piece.link and piece.link.strength < _NAMED) or is_prefixed

    positions = [n for n, piece in enumerate(question.pieces) if is_unexplained(piece)]
    stretch = question.pieces[positions[0] : positions[-1] + 1] if positions else []
    if not all(is_unexplained(piece) or piece.kind in ("stop", "filler") for piece in stretch):
        return ""
    return " ".join(piece.words for piece in stretch)


def _is_asked_for(condition: exp.Expr, question: Question) -> bool:
    """Whether the question itself gives the condition's values, its period or its flag."""
    links = [piece.link for piece in question.pieces if piece.link]
    said = {*question.words, *(word for link in links for value in link.values for word in words.tokens(value))}
    said |= {str(each.number.value) for each in question.numbers if each.number}
    literals = [words.tokens(literal.name) for literal in condition.find_all(exp.Literal)]
    flags = {link.term.member.name for link in links if link.term.member and link.term.kind == "flag"}
    is_dated = bool(question.periods or question.cued(Cue.LATEST))
    has_a_date = condition.find(exp.CurrentDate, exp.CurrentTimestamp) or any(len(each) == 3 for each in literals)
    return (
        (bool(literals) and all(said.issuperset(literal) for literal in literals))
        or not flags.isdisjoint(trees.column_names(condition))
        or (is_dated and bool(has_a_date))
    )


def _alias(node: exp.Table) -> exp.Expr:
    identifier: exp.Expr = node.args["alias"].this if node.alias else node.this
    return identifier


def _logical_table(graph: Graph, node: exp.Table) -> str:
    """Verified SQL names a table as the model does, with or without "__", or by its base table."""
    name = trees.folded(node.this)
    based = (key for key, table in graph.tables.items() if table.base_table.name[-1:] == (name,))
    return name.removeprefix("__") if name.removeprefix("__") in graph.tables else next(based, "")


def _on_one_table(graph: Graph, sources: dict[str, str], expression: exp.Expr) -> tuple[str, str] | None:
    """The table that all of an expression's columns belong to, and the expression as a member of that table."""
    bare, tables = expression.copy(), set()
    for column in bare.find_all(exp.Column):
        qualifier, name = trees.reference(column)
        having = {table for table in sources.values() if len(sources) == 1 or graph.member(table, name)}
        tables |= {sources.get(qualifier, "")} if qualifier else having or {""}
        column.set("table", None)
    return (tables.pop(), trees.to_sql(bare)) if len(tables) == 1 and "" not in tables else None
