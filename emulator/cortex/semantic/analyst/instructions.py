"""What the Analyst follows of a model's instructions for writing SQL: filters, other names and a default period."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from sqlglot import exp

from emulator.cortex.semantic import trees
from emulator.cortex.semantic.analyst import conditions
from emulator.cortex.semantic.analyst.domain import Domain
from emulator.cortex.semantic.analyst.glossary import Glossary
from emulator.cortex.semantic.analyst.learning import Lesson
from emulator.cortex.semantic.analyst.members import ValueType, value_type
from emulator.cortex.semantic.analyst.parts import Holds, Pick, State
from emulator.cortex.semantic.analyst.plan import Condition
from emulator.cortex.semantic.analyst.question import Question
from emulator.cortex.semantic.analyst.terms import Term
from emulator.cortex.semantic.graph import Graph, Member, MemberKind
from emulator.cortex.semantic.model import MemberDefinition, SemanticModel
from emulator.inference.english import business, sql_rules, words
from emulator.inference.english.periods import find_periods
from emulator.inference.english.sql_rules import Action, Rule
from sql_dialect.errors import SqlError
from sql_dialect.names import quote

_VALUE = r"""(?:'[^']*'|"[^"]*"|-?\w+(?:\.\d+)?)"""
_TEST = re.compile(
    rf"""(?ix)"?(?P<name>[a-z_][\w.]*)"?\s*
    (?:(?P<sign>[<>!]?=|<>|[<>]|\b(?:not\ )?i?like\b)\s*(?P<value>{_VALUE})
      |(?P<among>\b(?:not\ )?in)\s*\((?P<values>{_VALUE}(?:,\s*{_VALUE})*)\)
      |(?P<blank>\bis\ (?:not\ )?null))"""
)
_KNOWN = ("stop", "filler", "table", "text", "quantity", "value", "flag")  # kinds of pieces
_LONGEST_NAME = 3  # in words


@dataclass(frozen=True)
class StandingFilter:
    """It holds for a question that has the words of one of its topics, or that means one of their terms."""

    member: Member
    condition: Condition
    topics: Sequence[str]
    terms: frozenset[Term]

    def is_for(self, question: Question, meant: set[Term | None]) -> bool:
        said = business.stems(" ".join(question.words))
        return not self.topics or bool(self.terms & meant) or any(business.stems(each) <= said for each in self.topics)


def with_synonyms(model: SemanticModel) -> SemanticModel:
    """ "Use NET_AMOUNT for revenue" gives that member another name."""
    graph, added = Graph(model), defaultdict[int, list[str]](list)
    for rule in (each for each in sql_rules.rules(model.sql_instructions) if each.action is Action.USE):
        if (member := _member_named(graph, rule.object)) and value_type(member) is not ValueType.DATE:
            added[id(member.definition)] += [topic for topic in rule.topics if len(topic.split()) <= _LONGEST_NAME]

    def renamed(members: Sequence[MemberDefinition]) -> tuple[MemberDefinition, ...]:
        return tuple(each.model_copy(update={"synonyms": (*each.synonyms, *added[id(each)])}) for each in members)

    if not added:
        return model
    tables = [
        table.model_copy(update={kind: renamed(getattr(table, kind)) for kind in ("dimensions", "facts", "metrics")})
        for table in model.tables
    ]
    return model.model_copy(update={"tables": tuple(tables), "metrics": renamed(model.metrics)})


class Instructions:
    def __init__(self, domain: Domain, glossary: Glossary, today: date) -> None:
        self._domain, self._glossary, self._today = domain, glossary, today
        rules = list(sql_rules.rules(domain.graph.model.sql_instructions))
        periods = (find_periods(each.object, today) for each in rules if each.action is Action.DEFAULT_PERIOD)
        self.default_period = next((found[0].text for found in periods if len(found) == 1), None)
        self.filters: list[StandingFilter] = []
        self.lessons: list[Lesson] = []  # a topic that the model has no word for is the name of its filter
        for rule in (each for each in rules if each.action in (Action.DROP, Action.KEEP)):
            if found := self._filter(rule):
                self._add(*found, rule.topics)

    def _add(self, member: Member, condition: Condition, topics: Sequence[str]) -> None:
        read = {topic: self._read(topic) for topic in topics}
        new = [topic for topic, own in read.items() if any(each.kind not in _KNOWN for each in own.pieces)]
        sql = trees.to_sql(condition.expression)
        self.lessons += [(member.table, "filters", MemberDefinition(name=quote(topic), expr=sql)) for topic in new]
        known = [topic for topic in topics if topic not in new]
        links = (link for topic in known for link in read[topic].links if link.end - link.start > topic.count(" "))
        terms = (link.term for link in links if link.share == 1 and link.is_literal)
        self.filters += [StandingFilter(member, condition, known, frozenset(terms))] if known or not topics else []

    def _read(self, text: str) -> Question:
        return Question(text, self._glossary, self._today)

    def _filter(self, rule: Rule) -> tuple[Member, Condition] | None:
        """In "Exclude test orders (is_test = FALSE)", the words say what to drop and the test what to keep."""
        is_dropped, tests = rule.action is Action.DROP, list(_TEST.finditer(rule.object))
        if len(tests) != 1:
            return None if tests else self._described(rule.object, is_dropped)
        lead = rule.object[: tests[0].start()]
        if not (is_dropped and re.search(r"(?i)[:(]|\b(?:by|using)\b", lead)):
            return self._tested(tests[0], is_dropped)
        is_a_denial = bool(re.search(r"(?i)!=|<>|\bnot\b", tests[0][0]))
        return self._tested(tests[0], False) if is_a_denial else self._described(re.split("[:(]", lead)[0], True)

    def _described(self, text: str, is_dropped: bool) -> tuple[Member, Condition] | None:
        """Every word must be understood, and all must speak of one member."""
        pieces = self._read(text).pieces
        links = [piece.link for piece in pieces if piece.link and piece.kind in ("value", "flag")]
        members = {link.term.member for link in links}
        if len(members) != 1 or any(piece.kind not in _KNOWN for piece in pieces) or not (member := members.pop()):
            return None
        if any(link.way == "opposite" for link in links):
            return None
        if values := tuple(value for link in links for value in link.values):
            return member, conditions.picking(self._domain, [Pick(member.table, member, values, is_dropped)])
        return member, self._flag(member, links[0].term.truth != is_dropped)

    def _flag(self, member: Member, holds: bool) -> Condition:
        state = State(member.table, member, Holds.TRUE if holds else Holds.FALSE)
        return conditions.stating(self._domain, state, self._glossary.values, self._today)

    def _tested(self, test: re.Match[str], is_dropped: bool) -> tuple[Member, Condition] | None:
        member = _member_named(self._domain.graph, test["name"])
        if member is None or member.kind is MemberKind.METRIC:
            return None
        sign = (test["sign"] or test["among"] or test["blank"]).upper()
        values = [each.strip("'\"") for each in re.findall(_VALUE, test["value"] or test["values"] or "")]
        is_denied = is_dropped != (sign in ("!=", "<>", "NOT IN"))
        if sign in ("=", "IN", "!=", "<>", "NOT IN") and value_type(member) is not ValueType.NUMBER:
            if value_type(member) is ValueType.BOOLEAN:
                return member, self._flag(member, (values[0].lower() in ("true", "1")) != is_denied)
            spelled = {words.fold(each): each for each in self._glossary.values.get(member, ())}
            known = tuple(spelled[each] for each in map(words.fold, values) if each in spelled)
            pick = Pick(member.table, member, known, is_denied)
            return (member, conditions.picking(self._domain, [pick])) if known else None
        rest = test[0][test.end("name") - test.start() :].lstrip('" ')
        try:
            tree = trees.parse_value(f"{trees.to_sql(member.column)} {rest}")
        except SqlError:
            return None
        text = f"{'except ' * is_dropped}where {self._domain.grouping(member).label} {rest}"
        condition = Condition(text, exp.not_(tree) if is_dropped else tree, member.table)
        return (member, condition) if len(list(tree.find_all(exp.Column))) == 1 else None


def _member_named(graph: Graph, written: str) -> Member | None:
    """By its name or its column, unless several go by that."""
    *tables, name = written.upper().split(".")
    public = [each for each in graph.members if not each.is_private and tables[-1:] in ([], [each.table.upper()])]
    named = [each for each in public if each.name.upper() == name]
    named = named or [each for each in public if each.definition.expr.upper().rpartition(".")[2] == name]
    return named[0] if len(named) == 1 else None
