"""The parts of which the meaning of a question is put together. Equal parts give equal queries."""

from dataclasses import dataclass, field
from datetime import time
from decimal import Decimal
from enum import StrEnum

from emulator.cortex.semantic.analyst.plan import Measure
from emulator.cortex.semantic.graph import Member
from emulator.inference.english.cues import Cue

ZERO = Decimal(0)


@dataclass(frozen=True)
class Figure:
    table: str
    identity: str  # the same for a fact's sum and for the metric that is that sum
    measure: Measure = field(compare=False, repr=False)


@dataclass(frozen=True)
class Per:
    """Divides a figure: by another, or by how many rows of a table, values of a member or periods it comes from."""

    table: str = ""
    figure: Figure | None = None
    member: Member | None = None
    grain: str = ""
    is_percentage: bool = False
    scale: Decimal = Decimal(1)


@dataclass(frozen=True)
class Group:
    """By a member, or else by the rows of a table."""

    table: str
    member: Member | None = None
    is_repeated: bool = False  # "in each region": a ranking starts again for each


@dataclass(frozen=True)
class Grain:
    grain: str
    is_repeated: bool = False
    table = ""


@dataclass(frozen=True)
class Pick:
    table: str
    member: Member
    values: tuple[str, ...]
    is_negated: bool = False


@dataclass(frozen=True)
class Key:
    """The rows with a number, as in "order 1017". Without a member, it is the table's key."""

    table: str
    text: str
    member: Member | None = None
    is_negated: bool = False


class Holds(StrEnum):
    TRUE = "true"
    FALSE = "false"
    PRESENT = "present"
    ABSENT = "absent"
    POSITIVE = "positive"
    ZERO = "zero"
    PAST = "past"
    FUTURE = "future"


@dataclass(frozen=True)
class State:
    """What holds of a member. Without one, whether a table has any rows for the subject."""

    table: str
    member: Member | None
    holds: Holds


@dataclass(frozen=True)
class Bound:
    """Holds a figure against numbers, against another figure, or without either against the average."""

    table: str
    figure: Figure
    comparison: Cue
    is_of_rows: bool  # and not of their groups
    numbers: tuple[Decimal, ...] = ()
    limit: Figure | None = None
    is_negated: bool = False
    written: str = field(default="", compare=False)  # the numbers
    name: str = field(default="", compare=False, repr=False)  # of the rows' own figure, if a metric stands in for it


@dataclass(frozen=True)
class During:
    """Periods as they are written, since "March" depends on the data. So does one that `is_latest`."""

    texts: tuple[str, ...]
    is_negated: bool = False
    is_latest: bool = False
    is_coming: bool = False  # "August" is the next one
    table = ""


@dataclass(frozen=True)
class Earlier:
    """Sets a period against the one some months before it, or else against the one just before."""

    months: int | None = None
    table = ""


@dataclass(frozen=True)
class Weekday:
    name: str
    is_negated: bool = False
    table = ""


@dataclass(frozen=True)
class Hours:
    """A stretch of every day. It runs over midnight if it ends before it begins."""

    since: time | None
    until: time | None
    is_negated: bool = False
    table = ""


@dataclass(frozen=True)
class Calendar:
    """The date that periods and grains go by."""

    table: str
    member: Member


@dataclass(frozen=True)
class Rank:
    descending: bool
    count: int | None = None  # None: every row, in order
    place: int = 1
    is_percentage: bool = False  # "the top 10%"
    table = ""


Filter = Pick | Key | State | Bound | During | Weekday | Hours


@dataclass(frozen=True)
class Share:
    """Of the rows that meet a filter, or without one, each group's share of all groups."""

    of: Filter | None = None
    table = ""


class Operation(StrEnum):
    """What is done with the figures as a whole."""

    CHANGE = "change"
    RUNNING = "running"
    DIFFERENCE = "difference"
    RIVALS = "rivals"  # two filters each get a figure of their own
    TOGETHER = "together"  # several periods give one figure
    CORRELATION = "correlation"
    DISTRIBUTION = "distribution"
    COUNT_GROUPS = "count groups"
    FACTORS = "factors"
    OVERVIEW = "overview"
    RECORD = "record"

    @property
    def table(self) -> str:
        return ""


Part = Figure | Per | Group | Grain | Filter | Earlier | Calendar | Rank | Share | Operation
