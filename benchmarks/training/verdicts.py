"""Tells which meanings of a question are right: those whose own query gives the rows of the reference query."""

import pickle
import re
from functools import cache, partial, reduce
from pathlib import Path
from typing import NamedTuple

from sqlglot import exp

from benchmarks import planner
from emulator.cortex.semantic.analyst import answers, coherence, reader
from emulator.cortex.semantic.analyst.glossary import SURE, Link
from emulator.cortex.semantic.analyst.parts import Bound, During, Figure, Grain, Group, Operation, Pick, Rank, State
from emulator.cortex.semantic.analyst.plan import Declined
from emulator.cortex.semantic.analyst.proposals import Proposal, Proposer
from emulator.cortex.semantic.analyst.question import NARROWING
from emulator.cortex.semantic.analyst.search import Draft, Effort, Search
from emulator.database.engine import Session
from sql_dialect.errors import SqlError

CACHE = Path("build/training")

_EFFORT, _GUIDED_EFFORT = Effort(), Effort(width=60, margin=20)
_ALWAYS_RUN, _MOST_RUN, _MOST_KEPT = 2, 6, 30  # meanings of one question


class Case(NamedTuple):
    ask: str
    rows: planner.Rows | None  # None: no query answers it
    is_exact: bool = True
    reference: str = ""


class Runner:
    """Runs meanings, and remembers their results on disk. Delete CACHE when a meaning's query changes."""

    def __init__(self, name: str, session: Session) -> None:
        self._session, self._file = session, CACHE / f"{name}.pickle"
        self.known = pickle.loads(self._file.read_bytes()) if self._file.exists() else {}

    def save(self) -> None:
        self._file.parent.mkdir(parents=True, exist_ok=True)
        self._file.write_bytes(pickle.dumps(self.known))

    def result(self, proposer: Proposer, draft: Draft) -> tuple[planner.Rows, str] | None:
        if (key := _key_of(proposer, draft)) not in self.known:
            try:
                plan, sql = reader.query_for(proposer, draft)
                rows = self._session.execute(sql).rows[: 2 * planner.ROWS_IN_AN_ANSWER]
                self.known[key] = [[str(cell) for cell in row] for row in rows], answers.write(plan, rows)
            except (Declined, SqlError):
                self.known[key] = None
        return self.known[key]


def _key_of(proposer: Proposer, draft: Draft) -> str:
    view = proposer.domain.graph.model.name
    return " ".join([view] * (view != "MODEL") + [repr(each.part) for each in draft.chosen])


def _is_borne_out(case: Case, proposer: Proposer, proposal: Proposal) -> bool:
    """Whether the reference has a trace of this part. Without one, it could only be right by chance."""
    part, reference, rows = proposal.part, case.reference.upper(), len(case.rows or ())
    if isinstance(part, Pick):
        return part.is_negated or any(each.upper() in reference for each in part.values) or _picks_by_key(part, case)
    if isinstance(part, Rank) and case.is_exact:
        return part.count == rows or (part.count is None and rows > 1) or (part.count == 1 and "RANK" in reference)
    if isinstance(part, Bound):
        is_near = any(
            re.search(rf"\b{int(each) + step}\b|\b0\.", reference) for each in part.numbers for step in (-1, 0, 1)
        )
        return (is_near or not part.numbers) and bool(re.search("WHERE|HAVING|IF", reference))
    if isinstance(part, Figure) and part.identity != "rows" and case.is_exact:
        columns = proposer.domain.bind(part.measure.expression).find_all(exp.Column)
        return part.measure.function is exp.Count or any(each.name.upper() in reference for each in columns)
    return True


def _picks_by_key(pick: Pick, case: Case) -> bool:
    return pick.values[0].lower() in case.ask.lower() or bool(re.search(r"<>|!=|NOT | NULL|= \d", case.reference))


def _is_right(case: Case, result: tuple[planner.Rows, str]) -> bool:
    rows, answer = result
    return (not case.is_exact or planner.same_rows(rows, case.rows)) and planner.states(answer, case.rows)


def _may_be_idle(proposal: Proposal) -> bool:
    """A column or a state that the question does not surely name. A query can be right in spite of it."""
    head = proposal.head
    is_named = isinstance(head, Link) and head.strength >= SURE and (head.term.is_quantity or proposal.role == "flag")
    return isinstance(proposal.part, Figure | Group | State) and not is_named


def _is_all_named(draft: Draft) -> bool:
    idle = (each for each in draft.chosen if _may_be_idle(each))
    return all(each.role == "group" and isinstance(each.head, Link) and each.head.strength >= SURE for each in idle)


def _keeps_one_of_many(draft: Draft) -> bool:
    """ "Which stores sell most?" wants several, although its reference can ask only for the first."""
    is_plural = any(each.role == "group" and each.trait.endswith("plural") for each in draft.chosen)
    return is_plural and any(each.role == "rank" and each.trait.endswith(" one") for each in draft.chosen)


def _has_figures(draft: Draft) -> bool:
    return any(isinstance(each, Figure | Operation) for each in draft.meaning)


class Judge:
    """Tells the right meanings of one question from the wrong ones, and runs as few of them as it can."""

    def __init__(self, case: Case, proposer: Proposer, search: Search, runner: Runner) -> None:
        self._case, self._proposer, self._search, self._runner = case, proposer, search, runner
        self._is_borne_out = cache(partial(_is_borne_out, case, proposer))
        self._verdicts: dict[object, bool | None] = {}  # None: it makes no query
        self._right: list[Draft] = []

    def judged(self) -> list[tuple[Draft, bool]]:
        """Meanings that were never run count as wrong."""
        drafts, verdicts = [draft for _, draft in self._search.drafts(_EFFORT)], self._verdicts
        if self._case.rows is None:
            return [(draft, False) for draft in drafts[: _MOST_KEPT // 2]]
        for n, draft in enumerate(drafts):
            self._judge(draft, n <= _ALWAYS_RUN or self._is_searching(_MOST_RUN), is_trusted=n < _ALWAYS_RUN)
        if not any(verdicts.values()):  # look again, with the reference as a guide
            guided = [draft for _, draft in self._search.drafts(_GUIDED_EFFORT, self._is_borne_out)]
            drafts += [draft for draft in guided if self._judge(draft, self._is_searching(2 * _MOST_RUN))]
        wrong = [draft for draft in drafts if verdicts.get(draft.meaning, False) is False][:_MOST_KEPT]
        right = [draft for draft in drafts if verdicts.get(draft.meaning)][:_MOST_RUN]
        fewest = min(map(self._skips, right), default=0)
        lean = dict.fromkeys(self._without_idle_parts(draft) for draft in right if self._skips(draft) == fewest)
        # An overview holds many a figure by the way. It is neither right nor wrong beside a meaning that aims at it.
        aimed = [draft for draft in lean if not draft.meaning & {Operation.OVERVIEW, Operation.RECORD}]
        unaimed = [draft for draft in (*right, *lean) if draft.meaning & {Operation.OVERVIEW, Operation.RECORD}]
        moot = unaimed if aimed and self._case.is_exact else []
        # A reference may leave out a column that the question asks for.
        moot += [
            draft for draft in right if draft not in lean and self._skips(draft) == fewest and _is_all_named(draft)
        ]
        if not self._case.is_exact and any(map(_has_figures, lean)):
            lean = [draft for draft in lean if _has_figures(draft)]
        return [(draft, draft in lean) for draft in dict.fromkeys([*wrong, *right, *lean]) if draft not in moot]

    def _is_searching(self, most: int) -> bool:
        return not any(self._skips(draft) == 0 for draft in self._right) and len(self._verdicts) < most

    def _skips(self, draft: Draft) -> int:
        """How many values, periods and numbers it leaves out. One that happens to change no row is still meant."""
        return sum(piece.kind in NARROWING for piece, _ in self._search.coverage.left_out(draft.explains))

    def _judge(self, draft: Draft, is_worth_running: bool, is_trusted: bool = False) -> bool | None:
        if not self._case.is_exact and _keeps_one_of_many(draft):
            self._verdicts[draft.meaning] = False
        has_groups = any(isinstance(each, Group | Grain | During | Operation) for each in draft.meaning)
        is_possible = (has_groups or len(self._case.rows) == 1) and (
            is_trusted or all(map(self._is_borne_out, draft.chosen))
        )
        if draft.meaning not in self._verdicts and (
            (is_possible and is_worth_running) or _key_of(self._proposer, draft) in self._runner.known
        ):
            result = self._runner.result(self._proposer, draft)
            self._verdicts[draft.meaning] = result and _is_right(self._case, result)
        self._right += [draft] if self._verdicts.get(draft.meaning) else []
        return self._verdicts.get(draft.meaning)

    def _without_idle_parts(self, draft: Draft) -> Draft:
        # The reference of an open question names only a fact or two, but its answer still needs figures.
        has_one_figure = sum(isinstance(each, Figure) for each in draft.meaning) == 1
        keeps = Figure if has_one_figure and not self._case.is_exact else ()
        for idle in (each for each in draft.chosen if _may_be_idle(each) and not isinstance(each.part, keeps)):
            shorter = reduce(Draft.plus, (each for each in draft.chosen if each is not idle), Draft())
            if coherence.of_a_whole(self._proposer, shorter.chosen) and self._judge(shorter, True, is_trusted=True):
                return self._without_idle_parts(shorter)
        return draft
