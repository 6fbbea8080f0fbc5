"""Resolves the names in an expression, down to columns of base tables and aggregates that know their table."""

import difflib
from dataclasses import dataclass, replace

from sqlglot import exp

from emulator.cortex.semantic import trees
from emulator.cortex.semantic.graph import Graph, Member, MemberKind, invalid
from sql_dialect import errors
from sql_dialect.errors import SqlError

MAX_EXPANSIONS = 2000
MAX_DEPTH = 40


class RowOf(exp.Expression):
    """`this`, evaluated on a row of the logical table `table`. Bare columns in it belong to that table's base table."""

    arg_types = {"this": True, "table": True}


class Fold(exp.Expression):
    """The aggregate call `this`, over the rows that `grain` describes."""

    arg_types = {"this": True, "grain": True}


@dataclass(frozen=True)
class Grain:
    table: str
    home: str = ""  # the table of the metric that asked; it decides which dimensions are allowed
    using: tuple[str, ...] = ()
    last_by: tuple[exp.Ordered, ...] = ()  # NON ADDITIVE BY: only the rows that sort first by these count
    only: tuple[exp.Expr, ...] = ()  # conditions for this aggregate alone


def rows_in(tree: exp.Expr) -> list[exp.Expr]:
    """The row-level parts of a bound expression that are in no aggregate."""
    nodes = trees.outermost(tree, lambda node: isinstance(node, RowOf | Fold))
    return [node for node in nodes if isinstance(node, RowOf)]


def tables_in(tree: exp.Expr) -> list[str]:
    """The tables on whose rows a bound expression is evaluated."""
    return list(dict.fromkeys(node.args["table"] for node in rows_in(tree)))


def folds_in(tree: exp.Expr) -> list[exp.Expr]:
    """The aggregates of a bound expression, without those that a row-level expression takes of a finer table."""
    nodes = trees.outermost(tree, lambda node: isinstance(node, RowOf | Fold))
    return [node for node in nodes if isinstance(node, Fold)]


class Binder:
    """`trusted` lets a query name private members and base columns, which a user's query may not."""

    def __init__(self, graph: Graph, trusted: bool = False) -> None:
        self._graph = graph
        self._trusted = trusted
        self._open: list[Member] = []
        self._expansions = 0

    def bind(self, tree: exp.Expr) -> exp.Expr:
        """Bind an expression of a query. `x FILTER (WHERE c)` limits every aggregate of x to the rows where c holds."""
        return self._bind_tree(tree, owner=None, on_rows=False)

    def member(self, member: Member) -> exp.Expr:
        if member in self._open:
            cycle = " -> ".join(map(str, [*self._open[self._open.index(member) :], member]))
            raise invalid(f"Circular reference between expressions: {cycle}.")
        self._expansions += 1
        if self._expansions > MAX_EXPANSIONS or len(self._open) >= MAX_DEPTH:
            raise errors.over_limit(f"The expansion of {member}", f"{MAX_EXPANSIONS:,} references, {MAX_DEPTH} deep")
        self._open.append(member)
        bound = trees.grouped(self._bind_tree(member.tree, member, on_rows=member.kind is not MemberKind.METRIC))
        self._open.pop()
        if member.kind is MemberKind.METRIC:
            return bound
        self._check_row_level(member, bound)
        return RowOf(this=bound, table=member.table)

    def _bind_tree(self, tree: exp.Expr, owner: Member | None, on_rows: bool) -> exp.Expr:
        def resolve(node: exp.Expr) -> exp.Expr | None:
            if isinstance(node, RowOf):
                return node.copy()
            if isinstance(node, exp.Column):
                return self._bind_column(node, owner, on_rows)
            if isinstance(node, exp.Filter) and self._trusted and owner is None:
                return self._with_filter_inside(node)
            if isinstance(node, exp.Agg):
                return self._bind_tree(node.this, owner, on_rows)
            return self._bind_aggregate(node, owner, on_rows) if trees.is_aggregate(node) else None

        return trees.rewrite(tree, resolve)

    def _bind_column(self, node: exp.Column, owner: Member | None, on_rows: bool) -> exp.Expr:
        qualifier, name = trees.reference(node)
        if owner and owner.table and qualifier in ("", owner.table):
            member = self._graph.member(owner.table, name)
            # A row cannot use a metric of its own table, so there the name can only be the column's.
            if member and member is not owner and not (on_rows and member.kind is MemberKind.METRIC):
                return self.member(member)
            if not member and not qualifier:
                self._refuse_variable(name)
            return RowOf(this=trees.column(None, name), table=owner.table)
        if member := self._graph.find(qualifier, name):
            if member.is_private and owner is None and not self._trusted:
                raise invalid(f"Private {member.kind} '{member}' cannot be queried or used in a query condition.")
            return self.member(member)
        # Only the Analyst uses a filter, so it may name what the Analyst's own queries may.
        if (owner.kind is MemberKind.FILTER if owner else self._trusted) and qualifier in self._graph.tables:
            return RowOf(this=trees.column(None, name), table=qualifier)
        if not qualifier:
            self._refuse_variable(name)
        raise self._unknown_name_error(node, owner)

    def _refuse_variable(self, name: str) -> None:
        if any(variable.name.upper() == name for variable in self._graph.model.variables):
            raise errors.unsupported("variables in semantic views", f"The expression uses the variable {name}.")

    def _unknown_name_error(self, node: exp.Column, owner: Member | None) -> SqlError:
        qualifier, _ = trees.reference(node)
        name = trees.spelled(node)
        if owner and qualifier in self._graph.tables:
            hint = f"{owner} can use only the facts, dimensions and metrics of another table, not its base columns."
        elif qualifier and qualifier not in self._graph.tables:
            hint = f"The logical tables are {', '.join(self._graph.tables)}."
        else:
            close = difflib.get_close_matches(name, [str(m) for m in self._graph.members if not m.is_private], 1, 0.5)
            hint = f"Did you mean {close[0]}?" if close else ""
        return errors.invalid_identifier(name, hint=hint or None)

    def _bind_aggregate(self, node: exp.Expr, owner: Member | None, on_rows: bool) -> exp.Expr:
        call = node.copy()
        counted: list[str] = []
        if isinstance(call.this, exp.Column) and call.this.is_star:
            counted = [trees.reference(call.this)[0]]
            call.set("this", exp.Star())
        for argument in _call_arguments(call):
            argument.replace(self._bind_tree(argument, owner, on_rows=True))
        home = owner.table if owner and not on_rows else ""
        tables = [*counted, *tables_in(call), *filter(None, [home])]
        if not tables:
            tables = [owner.table] if owner and owner.table else list(self._graph.tables)
        table = self._graph.finest(tables) if set(tables) <= set(self._graph.tables) else None
        if table is None:
            raise invalid(f"'{trees.to_sql(node)}' aggregates tables that are not related: {', '.join(tables)}.")
        for inner in folds_in(call):
            self._require_finer(inner, table, str(owner or trees.to_sql(node)))
        grain = Grain(table, home or table)
        if owner and not on_rows:
            using = tuple(name.upper() for name in owner.definition.using_relationships)
            grain = replace(grain, using=using, last_by=self._last_by(owner))
        return Fold(this=call, grain=grain)

    def _last_by(self, metric: Member) -> tuple[exp.Ordered, ...]:
        order = []
        for item in metric.definition.non_additive_dimensions:
            dimension = self.bind(trees.parse_value(".".join(filter(None, (item.table, item.dimension)))))
            ascending = item.sort_direction == "ascending"
            nulls_last = item.null_order == "last" if item.null_order else ascending
            order.append(exp.Ordered(this=dimension, desc=ascending, nulls_first=nulls_last))
        return tuple(order)

    def _with_filter_inside(self, node: exp.Filter) -> exp.Expr:
        bound, condition = self.bind(node.this), self.bind(node.expression.this)
        for fold in folds_in(bound):
            grain = fold.args["grain"]
            fold.set("grain", replace(grain, only=(*grain.only, condition)))
        return trees.grouped(bound)

    def _check_row_level(self, member: Member, bound: exp.Expr) -> None:
        for table in tables_in(bound):
            if not self._graph.reaches(member.table, table):
                finer = self._graph.reaches(table, member.table)
                hint = "A row has many such rows: aggregate them." if finer else "Define a relationship between them."
                raise invalid(f"The {member.kind} '{member}' cannot refer directly to the entity '{table}'.", hint)
        for fold in folds_in(bound):
            self._require_finer(fold, member.table, str(member))

    def _require_finer(self, fold: exp.Expr, table: str, user: str) -> None:
        folded = fold.args["grain"].table
        if folded == table or not self._graph.reaches(folded, table):
            raise invalid(
                f"'{user}' uses an aggregate of '{folded}' on each row of '{table}'.",
                f"Only a table that references {table} can be aggregated there. A table's own totals are metrics.",
            )


def _call_arguments(call: exp.Expr) -> list[exp.Expr]:
    if isinstance(call, exp.WithinGroup):
        return [*call.this.iter_expressions(), call.expression]
    return list(call.iter_expressions())
