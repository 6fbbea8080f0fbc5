"""What all tools share. As it stands, `Tool` is one that is not emulated and has results only from a scenario."""

import datetime as dt
import json
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any, ClassVar

from emulator.cortex.agents.spec import Resource, ToolSpec, traced_name
from emulator.cortex.agents.turns import Call, OpeningUse, SqlExecution, ToolUse
from emulator.cortex.search import SearchServices
from emulator.cortex.semantic import SemanticViews
from emulator.database.engine import Ids, Result, Session
from emulator.support.cancellation import Cancellation
from emulator.support.plain_data import Json
from sql_dialect import errors
from sql_dialect.errors import SqlError
from sql_dialect.kinds import Kind
from sql_dialect.names import Name, parse_name
from sql_dialect.types import Column
from sql_dialect.values import to_json

MAX_ROWS = 1_000

_SPAN_PREFIXES = {
    "data_to_chart": "CortexChartToolImpl-",
    "code_execution": "CodeExecutionTool_",
    "agent_router": "AgentRouterTool_",
}


@dataclass(frozen=True)
class ToolServices:
    search: SearchServices
    semantic_views: SemanticViews


@dataclass(frozen=True)
class ScriptedResult:
    """A result that a scenario gives, so that the tool does not run."""

    result: Any = None
    error: str | None = None


class Tool:
    is_emulated: ClassVar[bool] = False
    resource_label: ClassVar[str] = ""  # what `check` looks for

    def __init__(
        self, spec: ToolSpec, resource: Resource, home: Name, session: Session, services: ToolServices
    ) -> None:
        self.name = traced_name(spec.name)
        self.type = spec.type
        self.spec = spec
        self.resource = resource
        self.session = session
        self.services = services
        self._home = home  # the agent's database and schema
        self._previews: dict[str, Any] = {}  # what a planner has tried out since the last call, by its question
        self._now = session.engine.clock

    @property
    def parameters(self) -> Json:
        """The JSON schema of its input."""
        return {
            "type": "object",
            "properties": {},
            **self.spec.input_schema.model_dump(mode="json", exclude_unset=True),
        }

    @property
    def aliases(self) -> tuple[str, ...]:
        """The other names by which ground truth may mean it."""
        return ()

    @property
    def writes(self) -> bool:
        """Whether its code shows that it changes something."""
        return False

    def check(self) -> None:
        """Raise a SqlError if the caller cannot reach what it needs. Only search and Analyst tools are checked."""

    def opening_use(self, id_: str, arguments: Json, will_run: bool) -> OpeningUse:
        return OpeningUse(id_, self.type, self.name, arguments)

    def call(self, arguments: Json, ids: Ids, given: ScriptedResult | None = None) -> Call:
        started = self._now()
        try:
            return self._scripted(arguments, ids, started, given) if given else self._run(arguments, ids, started)
        except SqlError as error:
            raise_if_cancelled()
            return self._ended(arguments, ids, started, {"error": error.message}, error=error.message)
        finally:
            self._previews.clear()

    def left_to_client(self, arguments: Json, ids: Ids) -> Call:
        use = self._use(arguments, ids, self._now(), {})
        return Call(self.name, self.type, (), arguments, uses=(use,), is_for_client=True)

    def _run(self, arguments: Json, ids: Ids, started: dt.datetime) -> Call:
        if self.type == "generic":
            raise errors.invalid_value(
                self.name, "tool_resources", "The tool has no entry, so only a client can run it."
            )
        raise errors.unsupported(f"the tool type {self.type}", "A scenario can give it a result.")

    def _scripted(self, arguments: Json, ids: Ids, started: dt.datetime, given: ScriptedResult) -> Call:
        if given.error is not None:
            return self._ended(arguments, ids, started, {"error": given.error}, error=given.error)
        return self._given(arguments, ids, started, given.result)

    def _given(self, arguments: Json, ids: Ids, started: dt.datetime, result: Any) -> Call:
        return self._ended(arguments, ids, started, {"result": as_text(result)}, output=result)

    def _ended(
        self,
        arguments: Json,
        ids: Ids,
        started: dt.datetime,
        result: Json,
        execution: SqlExecution | None = None,
        **outcome: Any,
    ) -> Call:
        """A call that is one tool use. `outcome` holds fields of Call."""
        use = self._use(arguments, ids, started, result, outcome.get("error"), execution)
        return Call(self.name, self.type, self.aliases, arguments, uses=(use,), **outcome)

    def _use(
        self,
        arguments: Json,
        ids: Ids,
        started: dt.datetime,
        result: Json,
        error: str | None = None,
        execution: SqlExecution | None = None,
    ) -> ToolUse:
        span = self._span(arguments, result)
        use = use_id(ids), self.type, self.name, arguments, result, error
        return ToolUse(*use, started, self._now(), *span, execution=execution)

    def _span(self, arguments: Json, result: Json) -> tuple[str, str, Mapping[str, Any]]:
        """Its name, its family of attributes, and those attributes."""
        details = {
            "name": self.name,
            "argument.name": ",".join(arguments),
            "argument.value": ",".join(map(to_json, arguments.values())),
            "results": to_json(result),
        }
        return _SPAN_PREFIXES.get(self.type, "ToolCall-") + self.name, "custom_tool", details

    # For tools that use the account's objects

    def _qualified(self, written: str) -> Name:
        name = parse_name(written)
        return (*self._home[: max(3 - len(name), 0)], *name)

    def _execute(self, sql: str, binds: Sequence[Any] = ()) -> tuple[Result, SqlExecution]:
        environment = self.resource.execution_environment
        warehouse = self.session.warehouse or ""
        if environment.warehouse:
            warehouse = self.session.objects.get(Kind.WAREHOUSE, parse_name(environment.warehouse), "USAGE").name
        # A timeout stops this statement alone, while a cancel of the whole turn stops it too.
        own, outer = Cancellation(), Cancellation.current()
        with outer.interrupting(own.cancel) if outer else nullcontext(), own.applied(environment.query_timeout):
            result = self.session.execute(sql, binds)
        return result, SqlExecution(result.query_id, sql, warehouse, result_set(result))


def raise_if_cancelled() -> None:
    if cancellation := Cancellation.current():
        cancellation.check()


def use_id(ids: Ids) -> str:
    return f"toolu_{ids.hex(24)}"


def as_text(value: Any) -> str:
    return value if isinstance(value, str) else to_json(value)


def plain(value: Any) -> Any:
    """A value from SQL as JSON data."""
    return json.loads(to_json(value), parse_constant=str)


def result_set(result: Result) -> Json:
    """Rows in the form of the SQL API."""
    data = [[_cell(cell) for cell in row] for row in result.rows[:MAX_ROWS]]
    return _result_set(result.columns, data, result.query_id)


def scripted_result_set(rows: Sequence[Json], query_id: str) -> Json:
    """The same for rows that a scenario gives. Every column is text."""
    names = list(dict.fromkeys(name for row in rows for name in row))
    data = [[None if row.get(name) is None else as_text(row[name]) for name in names] for row in rows]
    return _result_set(list(map(Column, names)), data, query_id)


def _result_set(columns: Sequence[Column], data: list[list[str | None]], query_id: str) -> Json:
    metadata = {"partition": 0, "numRows": len(data), "format": "jsonv2", "rowType": list(map(_row_type, columns))}
    return {"statementHandle": query_id, "resultSetMetaData": metadata, "data": data}


def _cell(cell: Any) -> str | None:
    if isinstance(cell, bool | bytes):
        return as_text(plain(cell))
    return None if cell is None else str(cell)


def _row_type(column: Column) -> Json:
    sizes = {key: getattr(column.type, key) or 0 for key in ("length", "precision", "scale")}
    return {"name": column.name, "type": column.type.kind.value, **sizes, "nullable": column.nullable}
