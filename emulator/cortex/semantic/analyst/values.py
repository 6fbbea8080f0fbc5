"""The values of a model's text dimensions, read from the data and from `sample_values`."""

from collections.abc import Callable, Sequence

from sqlglot import exp

from emulator.cortex.semantic import trees
from emulator.cortex.semantic.analyst.domain import Domain, despite_bad_rows
from emulator.cortex.semantic.analyst.members import ValueType, label, value_type
from emulator.cortex.semantic.graph import Member, MemberKind
from emulator.cortex.semantic.rows import Rows
from emulator.inference.english import words
from sql_dialect.errors import SqlError

Narrowing = Callable[[exp.Select], exp.Select]

MAX_LISTED = 1000
MAX_LENGTH = 80

_STEM_LENGTH = 5
_VALUE = trees.column(None, "V")


class ValueReader:
    """A dimension with few values has them all `listed`, once. A larger one is searched for a question's words."""

    def __init__(self, domain: Domain) -> None:
        self._domain = domain
        plain = (member for member in domain.members if member.kind in (MemberKind.DIMENSION, MemberKind.FACT))
        texts = [member for member in plain if value_type(member) is ValueType.TEXT or _may_be_a_flag(member)]
        distinct = self._read(texts, lambda values: values)
        self._large = [member for member, values in distinct.items() if len(values) > MAX_LISTED]
        self.listed = {
            member: list(dict.fromkeys([*(() if member in self._large else values), *member.definition.sample_values]))
            for member, values in distinct.items()
        }

    def search(self, unknown: Sequence[Sequence[str]], others: Sequence[str]) -> dict[Member, list[str]]:
        """The values of large dimensions that hold all the words of one `unknown`, those with most `others` first."""
        if not (self._large and unknown and others):
            return {}
        starts = dict.fromkeys(part for word in others for part in (word, word[:_STEM_LENGTH]))
        hits = [exp.If(this=_holds(start), true=exp.convert(len(start)), false=exp.convert(0)) for start in starts]
        order = [exp.Ordered(this=_sum(hits), desc=True, nulls_first=True), exp.Length(this=_VALUE.copy()), _VALUE]
        wanted = exp.or_(*(exp.and_(*(_holds(word.removesuffix("s") or word) for word in each)) for each in unknown))
        return self._read(self._large, lambda values: values.where(wanted).order_by(*order))

    def _read(self, members: Sequence[Member], narrow: Narrowing) -> dict[Member, list[str]]:
        values: dict[Member, list[str]] = {member: [] for member in members}
        for table in dict.fromkeys(member.table for member in members):
            own = [member for member in members if member.table == table]
            if (found := self._read_together(own, narrow)) is None:
                found = [pair for member in own for pair in self._read_together([member], narrow) or ()]
            for member, value in found:
                values[member].append(value)
        return {member: sorted(listed) for member, listed in values.items()}

    def _read_together(self, members: Sequence[Member], narrow: Narrowing) -> list[tuple[Member, str]] | None:
        """None if one of them fails on a row."""
        parts = [
            exp.select(exp.convert(number), _VALUE).from_(trees.subquery(narrow(distinct).limit(MAX_LISTED + 1), "L"))
            for number, member in enumerate(members)
            if (distinct := self._distinct(member))
        ]
        query = exp.union(*parts, distinct=False) if len(parts) > 1 else next(iter(parts), None)
        with despite_bad_rows():
            return [(members[int(number)], value) for number, value in (self._domain.run(query) if query else ())]
        return None

    def _distinct(self, member: Member) -> exp.Select | None:
        """None for a dimension that cannot be computed, which then fails only the questions that need it."""
        rows = Rows(self._domain.graph, member.table)
        try:
            text = exp.cast(rows.evaluate(self._domain.bind(member.column)), "varchar")
        except SqlError:
            return None
        distinct = trees.subquery(rows.select([trees.aliased(text, "V")]).distinct(), "D")
        return exp.select(_VALUE).from_(distinct).where(exp.Length(this=_VALUE.copy()) <= MAX_LENGTH)


def _may_be_a_flag(member: Member) -> bool:
    """A number that is named as a state is, such as IS_LATE or ESCALATED. Its values tell."""
    name = label(member).split()
    is_a_state = name[0] in ("is", "has", "was") or name[-1] in ("flag", "ind", "indicator")
    return value_type(member) is ValueType.NUMBER and (is_a_state or (len(name) == 1 and words.is_participle(name[0])))


def _holds(text: str) -> exp.Expr:
    return exp.Contains(this=exp.Lower(this=_VALUE.copy()), expression=exp.Literal.string(text))


def _sum(terms: Sequence[exp.Expr]) -> exp.Expr:
    """A balanced tree, so that a long question does not nest deeply."""
    if len(terms) == 1:
        return terms[0]
    return exp.Paren(this=exp.Add(this=_sum(terms[: len(terms) // 2]), expression=_sum(terms[len(terms) // 2 :])))
