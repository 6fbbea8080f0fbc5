"""What the steps of building one plan share."""

from collections.abc import Sequence
from typing import TypeVar

from emulator.cortex.semantic.analyst.parts import (
    Calendar,
    During,
    Figure,
    Filter,
    Grain,
    Operation,
)
from emulator.cortex.semantic.analyst.plan import (
    Condition,
    QueryPlan,
)
from emulator.cortex.semantic.analyst.proposals import Proposal, Proposer
from emulator.cortex.semantic.analyst.timing import Timeline

T = TypeVar("T")


class Workbench:
    def __init__(self, proposer: Proposer, chosen: Sequence[Proposal]) -> None:
        self.proposer, self.domain, self.chosen = proposer, proposer.domain, chosen
        self.plan = QueryPlan()
        self.operation = next(iter(self.all(Operation)), None)
        self.conditions: dict[Filter, Condition] = {}  # what each filter became
        self.measures = {figure: figure.measure for figure in self.all(Figure)}

    def all(self, kind: type[T]) -> list[T]:
        """The chosen parts of one kind."""
        return list(dict.fromkeys(each.part for each in self.chosen if isinstance(each.part, kind)))

    @property
    def periods_by_side(self) -> list[list[During]]:
        """Those to keep to, and then those to leave out, where there are any."""
        sides = ([each for each in self.all(During) if each.is_negated is way] for way in (False, True))
        return list(filter(None, sides))

    @property
    def is_yearly(self) -> bool:
        return Grain("year") in self.all(Grain)

    @property
    def timeline(self) -> Timeline:
        return Timeline(self.domain, self.all(Calendar)[0].member, self.proposer.question.today)
