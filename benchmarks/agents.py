"""How well the built-in planner answers for whole agents: python -m benchmarks.agents [NAME ...]

A case in agent_cases/ is a script that makes tables, a semantic view, a search service and routines, and a file with an
agent and 25 model-labelled questions. Right and wrong come from each question's reference query (`sql`), expected
phrases (`says`) and expected tools, and never from a judge. The weights are fitted to the cases in development/ and
their further questions in training/. Those in held_out/ are not to be read or tuned on.
"""

import argparse
import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from benchmarks.planner import CASES as COMMON
from benchmarks.planner import TODAY, Rows, same_rows, states
from emulator.account import Account, AccountSettings
from emulator.database.engine import Session
from emulator.database.stages import UploadPermit
from sql_dialect.grammar import split

_FOLDER = Path(__file__).with_name("agent_cases")
CASES = {path.stem: path.with_suffix(".yaml") for path in sorted(_FOLDER.glob("*/*.sql"))}
DEVELOPMENT = [name for name, path in CASES.items() if path.parent.name == "development"]
METRICS = ["answer_correctness", "tool_selection_accuracy"]

_NOT_TOOLS = ("system_execute_sql", "data_to_chart")
ADMITS = re.compile(r"\bI (?:cannot|could not|left out)\b")
_DESCRIBING = {
    "description",
    "synonyms",
    "sample_values",
    "verified_queries",
    "instructions",
    "module_custom_instructions",
}


@dataclass(frozen=True)
class Question:
    kind: str  # plain, open or declined
    ask: str
    tools: Sequence[str] = ()
    rows: Rows = ()
    says: Sequence[str] = ()  # each must be in the answer; "|" parts alternatives
    reference: str = ""  # the query that gave the rows

    @property
    def ground_truth(self) -> dict[str, Any]:
        cells = [
            ", ".join(f"{cell:.6g}" if isinstance(cell, float) else str(cell) for cell in row) for row in self.rows
        ]
        facts = "; ".join([*cells, *(phrase.split("|")[0] for phrase in self.says)])
        return {
            "ground_truth_output": facts or "The response should decline to answer.",
            "ground_truth_invocations": [{"tool_name": name} for name in self.tools],
        }


@dataclass(frozen=True)
class Outcome:
    question: Question
    answer: str
    tools: Sequence[str]
    results: Sequence[Rows]  # of each query that the agent ran

    @property
    def is_right(self) -> bool:
        """It states every expected fact. The query for a plain question also gives no other rows."""
        question = self.question
        if question.kind == "declined":
            return not self.results and bool(ADMITS.match(self.answer))
        is_exact = question.kind == "open" or not (question.rows and self.results)
        return (
            (is_exact or same_rows(self.results[-1], question.rows))
            and states(self.answer, question.rows)
            and all(any(way in self.answer for way in phrase.split("|")) for phrase in question.says)
        )

    @property
    def has_right_tools(self) -> bool:
        """The same tools, however often each is called. What is declined needs none."""
        return set(self.tools) == set(self.question.tools)

    @property
    def is_hedged(self) -> bool:
        """It is right, and yet the answer admits to a gap."""
        return self.question.kind != "declined" and self.is_right and bool(ADMITS.search(self.answer))

    @property
    def is_confidently_wrong(self) -> bool:
        """It is not right, and the answer admits to no gap."""
        return not self.is_right and not ADMITS.search(self.answer)


def without_descriptions(document: Any) -> Any:
    if isinstance(document, dict):
        return {key: without_descriptions(value) for key, value in document.items() if key not in _DESCRIBING}
    return list(map(without_descriptions, document)) if isinstance(document, list) else document


def new_account() -> Account:
    return Account(settings=AccountSettings(seed=1, clock=lambda: TODAY))


@contextmanager
def agent(
    name: str, is_bare: bool = False, with_training: bool = False, account: Account | None = None
) -> Iterator[tuple[Session, list[Question]]]:
    """An account with the case's agent, BOT. A bare one has names alone: nothing describes its tools or its view."""
    case = yaml.safe_load(CASES[name].read_text(encoding="utf-8"))
    with account or new_account() as opened:
        session = opened.session()
        session.execute("CREATE DATABASE bench")
        for script in (COMMON / "common.sql", CASES[name].with_suffix(".sql")):
            for statement in split(script.read_text(encoding="utf-8")):
                session.execute(statement)
        views = [each["semantic_view"] for each in case["agent"]["tool_resources"].values() if "semantic_view" in each]
        for view in views if is_bare else ():
            [(model,)] = session.execute("SELECT SYSTEM$READ_YAML_FROM_SEMANTIC_VIEW(?)", [view]).rows
            bare = yaml.safe_dump(without_descriptions(yaml.safe_load(model)))
            session.execute("CALL SYSTEM$CREATE_SEMANTIC_VIEW_FROM_YAML('bench.public', ?)", [bare])
        spec = without_descriptions(case["agent"]) if is_bare else case["agent"]
        session.execute(f"CREATE AGENT bot FROM SPECIFICATION $${json.dumps(spec)}$$")
        more = _FOLDER / "training" / f"{name}.yaml"
        lists = [case, *([yaml.safe_load(more.read_text(encoding="utf-8"))] if with_training and more.exists() else ())]
        yield session, [question for each in lists for question in _questions(session, each)]


def _questions(session: Session, case: dict[str, Any]) -> Iterator[Question]:
    for kind in ("plain", "open"):
        for each in case[kind]:
            sql = each.get("sql", "")
            rows = session.execute(sql).rows if sql else ()
            yield Question(kind, each["ask"], each["tools"], rows, each.get("says", ()), sql)
    yield from (Question("declined", text) for text in case["declined"])


def ask(session: Session, question: Question) -> Outcome:
    request = {"messages": [{"role": "user", "content": [{"type": "text", "text": question.ask}]}]}
    [(reply,)] = session.execute("SELECT SNOWFLAKE.CORTEX.DATA_AGENT_RUN('bot', ?)", [json.dumps(request)]).rows
    content = json.loads(reply)["content"]
    results = [item["tool_result"] for item in content if item["type"] == "tool_result"]
    tables = [result["content"][0]["json"].get("result_set") for result in results]
    return Outcome(
        question,
        " ".join(item["text"] for item in content if item["type"] == "text"),
        [result["name"] for result in results if result["name"] not in _NOT_TOOLS],
        [table["data"] for table in tables if table],
    )


def mean_scores(session: Session, questions: Sequence[Question]) -> list[float]:
    """Of an evaluation run on the questions, in the order of METRICS."""
    session.execute("CREATE TABLE questions (question VARCHAR, truth VARIANT)")
    for each in questions:
        session.execute("INSERT INTO questions SELECT ?, PARSE_JSON(?)", [each.ask, json.dumps(each.ground_truth)])
    mapping = "{'query_text': 'question', 'expected_tools': 'truth'}"
    session.execute(f"CALL SYSTEM$CREATE_EVALUATION_DATASET('Cortex Agent', 'questions', 'cases', {mapping})")
    evaluation = {
        "agent_params": {"agent_name": "bench.public.bot", "agent_type": "CORTEX AGENT"},
        "source_metadata": {"type": "dataset", "dataset_name": "cases"},
    }
    session.execute("CREATE STAGE configs")
    upload = session.execute("PUT file://run.yaml @configs AUTO_COMPRESS = FALSE").transfer
    assert isinstance(upload, UploadPermit)
    upload.store("run.yaml", json.dumps({"evaluation": evaluation, "metrics": METRICS}).encode())
    session.execute("CALL EXECUTE_AI_EVALUATION('START', {'run_name': 'run'}, '@configs/run.yaml')")
    session.execute("CALL SYSTEM$WAIT(120)")
    data = "TABLE(SNOWFLAKE.LOCAL.GET_AI_EVALUATION_DATA('bench', 'public', 'bot', 'CORTEX AGENT', 'run'))"
    means = dict(session.execute(f"SELECT metric_name, AVG(eval_agg_score)::FLOAT FROM {data} GROUP BY 1").rows)
    return [means[metric] for metric in METRICS]


def report(name: str, outcomes: Sequence[Outcome]) -> str:
    def share(passes: Sequence[bool]) -> str:
        return f"{sum(passes)}/{len(passes)} ({sum(passes) / max(len(passes), 1):.0%})"

    kinds = [
        f"{kind} {share([each.is_right for each in outcomes if each.question.kind == kind])}"
        for kind in ("plain", "open", "declined")
    ]
    tools, wrong = [each.has_right_tools for each in outcomes], [each.is_confidently_wrong for each in outcomes]
    hedged = f"right but hedged {sum(each.is_hedged for each in outcomes)}"
    return f"{name:<14}{', '.join(kinds)}, right tools {share(tools)}, confidently wrong {share(wrong)}, {hedged}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(CASES)}; default: all")
    parser.add_argument("--misses", action="store_true", help="show each miss, except in the held-out cases")
    parser.add_argument("--bare", action="store_true", help="also evaluate each agent with and without descriptions")
    arguments = parser.parse_args()
    halves: dict[str, list[Outcome]] = {}
    for name in arguments.names or CASES:
        half = CASES[name].parent.name
        with agent(name) as (session, questions):
            outcomes = [ask(session, question) for question in questions]
            described = mean_scores(session, questions) if arguments.bare else []
        halves.setdefault(half, []).extend(outcomes)
        print(report(name, outcomes))
        if arguments.bare:
            with agent(name, is_bare=True) as (session, questions):
                for metric, mean, bare in zip(METRICS, described, mean_scores(session, questions), strict=True):
                    print(f"  {metric}: {mean:.2f} described, {bare:.2f} bare")
        for each in outcomes if arguments.misses and half != "held_out" else ():
            if not (each.is_right and each.has_right_tools):
                expected = each.question.ground_truth["ground_truth_output"]
                print(f"  {each.question.ask}\n    {each.tools}: {each.answer[:400]}\n    expected: {expected[:200]}")
    for half, outcomes in halves.items():
        print(report(half, outcomes))


if __name__ == "__main__":
    main()
