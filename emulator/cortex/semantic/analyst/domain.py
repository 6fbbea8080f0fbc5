"""What a model's members amount to for a reader of questions: their measures, and what names a row."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache, cached_property
from itertools import islice
from typing import Any

from sqlglot import exp

from emulator.cortex.semantic import trees
from emulator.cortex.semantic.analyst.members import (
    DURATIONS,
    IDENTIFYING,
    ValueType,
    is_identifier,
    is_level,
    is_quantity,
    label,
    name_stems,
    spoken,
    value_type,
)
from emulator.cortex.semantic.analyst.plan import Condition, Declined, Grouping, Measure
from emulator.cortex.semantic.binding import Binder, Fold, RowOf, folds_in
from emulator.cortex.semantic.compiler import Output, SemanticQuery, compile_request
from emulator.cortex.semantic.graph import Graph, Member, MemberKind
from emulator.cortex.semantic.resolving import QueryRunner
from emulator.cortex.semantic.rows import Rows
from emulator.inference.english import business
from emulator.inference.english.phrasing import plural, singular
from sql_dialect.errors import SqlError
from sql_dialect.names import fold

_FUNCTION_WORDS: dict[type[exp.AggFunc], str] = {
    exp.Sum: "total",
    exp.Avg: "average",
    exp.Median: "median",
    exp.Stddev: "standard deviation of",
    exp.Max: "highest",
    exp.Min: "lowest",
}
_DEFAULT_AGGREGATIONS = {function.key: function for function in _FUNCTION_WORDS}
_NOT_ADDITIVE = re.compile(
    r"(?i)\b(?:non-? ?additive|not additive|(?:not|never|n't)(?: be)? (?:sum|summed|add(?:ed)? up))\b"
)
_MOST_PARENTS = _MOST_TRIED = 2
_NAMING = business.stems("name title label subject headline")


@contextmanager
def despite_bad_rows() -> Iterator[None]:
    """An expression that fails on some row must fail only the questions that need it."""
    try:
        yield
    except SqlError as error:
        if not error.sqlstate.startswith(("22", "42601")):
            raise


class Domain:
    """A model and its data, as a reader of questions sees them."""

    def __init__(self, graph: Graph, run: QueryRunner) -> None:
        self.graph = graph
        self.run = run
        self.members = [member for member in graph.members if not member.is_private]
        self._not_additive = [each for each in self.members if _NOT_ADDITIVE.search(each.definition.description)]
        self._metrics: dict[Member, Measure] = {}
        self.row_noun = cache(self._row_noun)
        self.names_one_row = cache(lambda member: self.is_unique(member.table, [member.column]))
        self.events_of = cache(self._events_of)
        self.naming_members = cache(self._naming_members)
        self.metrics_of = cache(self._metrics_of)
        self.size = cache(self._size)

    def bind(self, tree: exp.Expr) -> exp.Expr:
        return Binder(self.graph, trusted=True).bind(tree)

    def base_columns(self, *expressions: exp.Expr) -> set[str]:
        """The names of the stored columns that they are made of."""
        return {name for each in expressions for name in trees.column_names(self.bind(each))}

    def table_label(self, table: str) -> str:
        """A short alias such as `o` says less than the base table's name."""
        definition = self.graph.tables[table]
        name = definition.base_table.table or definition.name if len(table) <= 2 else definition.name
        parts = business.without_storage(spoken(name, *definition.synonyms, definition.description)).split()
        is_storage = len(parts) > 1 and parts[-1] in business.STORAGE
        return plural(noun) if is_storage and (noun := self.row_noun(table)) else " ".join(parts) or name

    def _row_noun(self, table: str) -> str:
        """What the key says that one row is: a deal, in a table with the key DEAL_ID. Empty if it does not say."""
        definition = self.graph.tables[table]
        if definition.primary_key:
            names = definition.primary_key.columns
        else:
            first = next((m for m in self.members if m.table == table and m.kind is MemberKind.DIMENSION), None)
            is_key = first and is_identifier(first) and self.is_unique(table, [first.column])
            names = (first.definition.name,) if first and is_key else ()
        noun, _, ending = spoken(names[0]).rpartition(" ") if len(names) == 1 else ("", "", "")
        is_borrowed = any(
            edge.source == table and (fold(names[0]),) == edge.columns[0][:1] for edge in self.graph.edges if names
        )
        return noun if (ending,) in IDENTIFYING and not is_borrowed else ""

    def table_of(self, member: Member) -> str:
        """Empty for a derived metric that cannot be computed."""
        with suppress(SqlError):
            return member.table or self.measure(member).table
        return ""

    def near(self, table: str, members: Iterable[Member]) -> list[Member]:
        """Those that a row of the table has one value of, the nearest first."""
        reachable = [member for member in members if member.table and self.graph.reaches(table, member.table)]
        return sorted(reachable, key=lambda member: self.graph.distance(table, member.table) or 0)

    @cached_property
    def dates(self) -> list[Member]:
        return [
            member
            for member in self.members
            if member.kind is not MemberKind.METRIC and value_type(member) is ValueType.DATE
        ]

    def is_a_grain(self, member: Member) -> bool:
        """A SALE_MONTH beside its SALE_DATE is no figure, and the date gives months that know their year."""
        is_a_part = member.kind is MemberKind.DIMENSION and isinstance(member.tree, exp.Month | exp.Quarter)
        return is_a_part and any(day.table == member.table for day in self.dates)

    @cached_property
    def standing(self) -> dict[str, str]:
        """Whether each table is where the model's events are, or only looked up from there."""
        reach = {
            each: sum(self.graph.reaches(each, other) for other in self.graph.tables) for each in self.graph.tables
        }
        return {
            table: "central" if count == max(reach.values()) else "linked" if count > 1 else "looked up"
            for table, count in reach.items()
        }

    def measure(self, member: Member, function: type[exp.AggFunc] | None = None) -> Measure:
        """The member as a measure; with `function`, that aggregate of what it is made of."""
        if member.kind is not MemberKind.METRIC:
            row = self.bind(member.column)
            return self.aggregate(function or self._usual_function(member, row), row, member.table, label(member))
        if member not in self._metrics:
            self._metrics[member] = self._metric(member)
        metric = self._metrics[member]
        if function in (None, metric.function) or metric.row is None:
            return metric
        return self.aggregate(function or exp.Sum, metric.row, metric.table, metric.row_label)

    def _usual_function(self, member: Member, row: exp.Expr) -> type[exp.AggFunc]:
        """The one that its author states or always uses. A lone MAX counts only where a comment warns against a sum."""
        is_warned = self.warns_against_a_sum(member, row)
        used = {metric.function for metric in self._metrics_over(row, member.table)}
        habits = [each for each in (_FUNCTION_WORDS if is_warned else (exp.Avg, exp.Sum)) if used == {each}]
        by_name = exp.Avg if is_warned or is_level(member) or member.kind is MemberKind.DIMENSION else exp.Sum
        return _DEFAULT_AGGREGATIONS.get(member.definition.default_aggregation, next(iter(habits), by_name))

    def warns_against_a_sum(self, member: Member, row: exp.Expr) -> bool:
        """In its own comment, or in that of a metric over the same rows."""
        warned = self._not_additive
        metrics = self._metrics_over(row, member.table) if warned and member.table else []
        return any(each is member or any(each.column == metric.expression for metric in metrics) for each in warned)

    def _metric(self, member: Member) -> Measure:
        core = bound = self.bind(member.column)
        tables = [fold.args["grain"].table for fold in folds_in(bound)]
        table = member.table or self.graph.finest(tables) or tables[0]
        while isinstance(core, exp.Paren | exp.Round | exp.Coalesce | exp.Cast):
            core = core.this
        scale = core.expression if isinstance(core, exp.Div) and isinstance(core.expression, exp.Literal) else None
        core = core.this if scale else core  # SUM(minutes) / 60 is still a sum
        name = label(member)
        if sum(other.name == member.name for other in self.members) > 1:  # the TOTAL_AMOUNT of which table?
            name = f"{name} of {plural(self.table_label(table))}"
        if not isinstance(core, Fold) or core.args["grain"].last_by or not isinstance(core.this, exp.AggFunc):
            return Measure(name, member.column, table)
        call = core.this
        is_plain = type(call) in _FUNCTION_WORDS and not isinstance(call.this, exp.Distinct)
        row = call.this if is_plain and not core.args["grain"].using else None
        row = exp.Div(this=trees.grouped(row.copy()), expression=scale.copy()) if row and scale else row
        bare = " ".join(
            word for word in label(member).split() if business.canonical(word) not in business.AGGREGATE_WORDS
        )
        return Measure(name, member.column, tables[0], type(call), row, bare or label(member))

    def aggregate(self, function: type[exp.AggFunc], row: exp.Expr, table: str, row_label: str) -> Measure:
        """The model's own metric where it has one for this, since that may also round."""
        for metric in self._metrics_over(row, table):
            if metric.function is function:
                return metric
        word = _FUNCTION_WORDS[function]
        text = row_label if row_label.startswith(word) else f"{word} {row_label}"
        return Measure(text, function(this=RowOf(this=row.copy(), table=table)), table, function, row, row_label)

    def _metrics_over(self, row: exp.Expr, table: str) -> list[Measure]:
        plain = Rows(self.graph, table).evaluate(row)
        return [
            each for each in self.metrics_of(table) if each.row and Rows(self.graph, table).evaluate(each.row) == plain
        ]

    def _metrics_of(self, table: str) -> list[Measure]:
        measures = []
        for member in self.members:
            if member.kind is MemberKind.METRIC and member.table == table:
                try:
                    measures.append(self.measure(member))
                except SqlError:  # one that cannot be computed must not spoil questions about the others
                    continue
        return [measure for measure in measures if measure.table == table]

    def figures_of(self, table: str) -> list[Measure]:
        """What sums up a table: its metrics, or for want of any, the number of its rows and its facts."""
        facts = [m for m in self.members if m.table == table and m.kind is MemberKind.FACT and is_quantity(m)]
        derived = [m for m in self.members if not m.table and self.table_of(m) == table]
        every = [*self.metrics_of(table), *map(self.measure, derived)]
        metrics = list({self.bind(each.expression): each for each in reversed(every)}.values())[::-1]  # without twins
        usual = [self.measure(fact, exp.Avg if name_stems(fact)[-1] in DURATIONS else None) for fact in facts]
        return metrics or ([self.count(table), *usual] if facts else [])

    def count(self, table: str) -> Measure:
        return Measure(f"number of {plural(self.table_label(table))}", _row_count(table), table, exp.Count)

    def count_distinct(self, expressions: Sequence[exp.Expr], table: str, what: str) -> Measure:
        distinct = exp.Distinct(expressions=[RowOf(this=self.bind(each), table=table) for each in expressions])
        return Measure(f"number of {plural(what)}", exp.Count(this=distinct), table, exp.Count)

    def _events_of(self, table: str) -> str:
        """The table whose rows make something popular or busy."""
        finer = [other for other in self.graph.tables if other != table and self.graph.reaches(other, table)]
        return min(finer, key=lambda other: self.graph.distance(other, table) or 0, default=table)

    def key(self, table: str) -> list[exp.Expr]:
        referenced = ([target for _, target in edge.columns] for edge in self.graph.edges if edge.target == table)
        columns = next(self.graph.tables[table].keys, None) or next(referenced, ())
        return [trees.column(table, name) for name in columns]

    def _naming_members(self, table: str) -> list[Member]:
        own = set(business.phrase(self.table_label(table).split()))
        dimensions = [
            member for member in self.members if member.table == table and value_type(member) is ValueType.TEXT
        ]
        named = [m for m in dimensions if set(name_stems(m)) <= own | _NAMING | {"full"}]
        named = [m for m in named if _NAMING & set(name_stems(m)) or self.size(table, m) * 2 > self.size(table, None)]
        parts = [m for m in dimensions if name_stems(m)[-2:] in (("first", "name"), ("last", "name"))]
        if named or parts:
            return named[:1] or parts
        # Any other text, such as a COMPANY_NAME or a PLATE, is the row's own only if no two rows share it.
        is_lookup = self.events_of(table) != table and not any(name_stems(m)[-1] in own for m in dimensions)
        candidates = [m for m in dimensions if name_stems(m)[-1] in _NAMING]
        candidates += [m for m in dimensions if is_lookup and not is_identifier(m)][:_MOST_TRIED]
        return list(islice((m for m in candidates if self.names_one_row(m)), 1))

    def namesake(self, table: str) -> Member | None:
        """What names the things of a table whose rows have no name: the SALES_REGION of REGION, or a CAMPAIGN_NAME."""
        own = business.phrase(self.table_label(table).split())
        texts = self.near(table, (member for member in self.members if value_type(member) is ValueType.TEXT))
        alike = (
            m
            for m in texts
            if (m.table == table and own in (name_stems(m)[-len(own) :], (*name_stems(m), *own[-1:])))
            or name_stems(m) == (*own, "name")
        )
        return None if self.naming_members(table) else next(alike, None)

    def row_groupings(self, table: str) -> list[Grouping]:
        """One group per row of the table: its name, and its key too if names repeat."""
        groupings = self._name_groupings(table)
        is_enough = groupings and self.is_unique(table, [grouping.expression for grouping in groupings])
        if is_enough and any(name_stems(each)[-1] in _NAMING for each in self.naming_members(table)):
            return groupings
        codes = [member for member in self.members if member.table == table and is_identifier(member)]
        # People know a machine by its code, and not by the number that the database gave it.
        known = (m for m in codes if value_type(m) is ValueType.TEXT and self.names_one_row(m))
        coded = [m.column for m in islice(known, 1) if m not in self.naming_members(table)]
        if is_enough and not coded:
            return groupings
        keys = coded or self.key(table) or [m.column for m in codes[:1]]
        for key in keys:
            text = spoken(key.name)
            groupings.append(Grouping(f"{self.table_label(table)} id" if text == "id" else text, key, table))
        if not (self.naming_members(table) or coded):  # a bare number tells nobody which row it is
            parents = [
                name for edge in self.graph.edges if edge.source == table for name in self.naming_members(edge.target)
            ]
            groupings += map(self.grouping, parents[:_MOST_PARENTS])
        if not groupings:
            raise Declined(f"Nothing in the model identifies one of the {plural(self.table_label(table))}.")
        return groupings

    def _name_groupings(self, table: str) -> list[Grouping]:
        """A first and a last name make one."""
        parts = sorted(self.naming_members(table), key=lambda member: name_stems(member)[-2:])
        if len(parts) != 2:
            return [self.grouping(member) for member in parts]
        first, last = (exp.Coalesce(this=part.column, expressions=[exp.convert("")]) for part in parts)
        name = exp.Trim(this=exp.DPipe(this=exp.DPipe(this=first, expression=exp.convert(" ")), expression=last))
        return [Grouping(f"{singular(self.table_label(table))} name", name, table)]

    def grouping(self, member: Member) -> Grouping:
        text = label(member).removeprefix("is ").removesuffix(" flag")
        text = f"{singular(self.table_label(member.table))} name" if text in ("name", "full name") else text
        return Grouping(text, member.column, member.table)

    def _size(self, table: str, member: Member | None) -> int:
        """How many values a member has, or else how many rows the table has."""
        with despite_bad_rows():
            counted = self.count_distinct([member.column], table, "") if member else self.count(table)
            return int(self.figures(counted.expression)[0])
        return 0

    def has_a_row(self, condition: Condition) -> bool:
        with despite_bad_rows():
            test = RowOf(this=self.bind(condition.expression), table=condition.table)
            return bool(self.figures(exp.CountIf(this=test))[0])
        return False

    def is_unique(self, table: str, columns: Sequence[exp.Expr]) -> bool:
        with despite_bad_rows():
            rows, values = self.figures(_row_count(table), self.count_distinct(columns, table, "").expression)
            return bool(rows == values)
        return False

    def figures(self, *aggregates: exp.Expr) -> Sequence[Any]:
        outputs = [Output(f"F{n}", MemberKind.METRIC, aggregate) for n, aggregate in enumerate(aggregates)]
        return self.run(compile_request(self.graph, SemanticQuery(outputs, trusted=True)))[0]


def _row_count(table: str) -> exp.Expr:
    return exp.Count(this=exp.Column(this=exp.Star(), table=trees.identifier(table)))
