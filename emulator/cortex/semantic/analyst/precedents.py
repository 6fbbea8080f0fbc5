"""What a model's verified queries say about the members that a new question may mean."""

from collections.abc import Sequence
from functools import cache

from sqlglot import exp

from emulator.cortex.semantic import trees
from emulator.cortex.semantic.analyst.question import UNKNOWN, Question
from emulator.cortex.semantic.graph import Member
from emulator.cortex.semantic.model import VerifiedQuery
from emulator.inference.english import business
from sql_dialect.errors import SqlError

_ALIKE = 0.5  # the share of their subjects that two questions have in common


class Precedents:
    """A verified query goes by its place in the list."""

    def __init__(self, examples: Sequence[tuple[VerifiedQuery, Question]]) -> None:
        self._subjects = [_subjects(question) for _, question in examples]
        self._columns = [_columns(query.sql) for query, _ in examples]
        self.using = cache(self._using)

    def like(self, asked: Question) -> int | None:
        """The one whose question is most like this one, if any is."""
        own = _subjects(asked)
        likeness = [len(own & each) / max(len(own | each), 1) for each in self._subjects]
        return likeness.index(max(likeness)) if max(likeness, default=0) >= _ALIKE else None

    def _using(self, member: Member) -> frozenset[int]:
        """Those that have the member, or all the columns that it is made of."""
        own = trees.column_names(member.tree)
        return frozenset(n for n, each in enumerate(self._columns) if member.name in each or (own and own <= each))


def _subjects(question: Question) -> frozenset[str]:
    return business.stems(" ".join(piece.words for piece in question.pieces if piece.link or piece.kind in UNKNOWN))


def _columns(sql: str) -> frozenset[str]:
    """The names that a query selects, filters or groups by. Those that only join its tables are left out."""
    try:
        found = trees.parse(sql).find_all(exp.Column)
    except SqlError:
        return frozenset()
    return frozenset(trees.reference(each)[1] for each in found if not each.find_ancestor(exp.Join))
