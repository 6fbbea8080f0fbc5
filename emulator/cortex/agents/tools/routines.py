"""Custom tools: a SQL function or a stored procedure, called with named arguments."""

import datetime as dt
import re
from functools import cached_property

from emulator.cortex.agents.errors import run_failed
from emulator.cortex.agents.tools.base import Tool, as_text, plain
from emulator.cortex.agents.turns import Call
from emulator.database.engine import Ids
from emulator.database.engine.bodies import RoutineBody
from emulator.support.plain_data import Json
from sql_dialect.errors import SqlError
from sql_dialect.kinds import Kind
from sql_dialect.names import Name, display, quote

MAX_RESULT_CHARACTERS = 1_000_000

_SIGNATURE = re.compile(r"\s*\([^\"]*\)\s*$")  # Snowsight may write one after the name
# In any language, since Python and JavaScript hold their SQL in strings.
_WRITING = re.compile(
    r"(?i)\b(?:(?:insert|merge)\s+(?:overwrite\s+)?into|update\s+\S+(?:\s+\w+){0,2}\s+set|delete\s+from"
    r"|truncate\s+table|alter\s+(?:table|task|user|warehouse)|system\$send_\w+|save_as_table|write_pandas)\b"
)


class RoutineTool(Tool):
    is_emulated = True

    @property
    def is_procedure(self) -> bool:
        return self.resource.type.lower() == "procedure"

    @property
    def routine(self) -> Name:
        return self._qualified(_SIGNATURE.sub("", self.resource.identifier))

    @cached_property
    def writes(self) -> bool:
        try:
            procedures = self.session.objects.overloads(Kind.PROCEDURE, self.routine) if self.is_procedure else []
        except SqlError:  # the call will fail in the same way
            return False
        return any(_WRITING.search(RoutineBody.of(each).source) for each in procedures)

    def _run(self, arguments: Json, ids: Ids, started: dt.datetime) -> Call:
        self._check(arguments)
        name = display(self.routine)
        named = ", ".join(f"{quote(key.upper())} => ?" for key in arguments)
        verb = "CALL" if self.is_procedure else "SELECT"
        result, execution = self._execute(f"{verb} {name}({named})", list(arguments.values()))
        if result.row_count != 1 or len(result.columns) != 1:
            size = f"{result.row_count} rows and {len(result.columns)} columns"
            raise run_failed(f"expected a single cell result set, got {size}", "Return one OBJECT, ARRAY or string.")
        output = plain(result.values()[0].native)
        text = as_text(output)
        payload = {
            "execution_type": self.resource.type.lower(),
            "query_id": execution.query_id,
            "result": text[:MAX_RESULT_CHARACTERS],
            "truncated": len(text) > MAX_RESULT_CHARACTERS,
        }
        return self._ended(arguments, ids, started, payload, execution, output=output)

    def _check(self, arguments: Json) -> None:
        if self.resource.type.lower() not in ("function", "procedure") or not self.resource.identifier:
            raise run_failed(f"tool_resources.{self.spec.name} needs a type (function or procedure) and an identifier")
        schema = self.spec.input_schema
        for argument in schema.properties.values():
            if argument.main_type in ("array", "object"):
                raise run_failed(
                    f"generic tool named {self.name} uses argument type {argument.main_type} which is not supported "
                    "for execution environment type warehouse"
                )
        if missing := [name for name in schema.required if name not in arguments]:
            raise run_failed(f"the required argument '{missing[0]}' is missing")
