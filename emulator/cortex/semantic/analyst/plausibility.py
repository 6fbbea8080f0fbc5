"""How likely it is that someone asked for the rows which a plan gives."""

from collections.abc import Sequence

from emulator.cortex.semantic.analyst.domain import Domain, despite_bad_rows
from emulator.cortex.semantic.analyst.plan import QueryPlan

_MANY = 50  # rows
# Against an ordinary result, as the development questions show.
_NOTHING, _ENDLESS, _FLAT = 0.1, 0.2, 0.3


def of_the_result(domain: Domain, plan: QueryPlan) -> float:
    """People seldom ask for what is not there, for hundreds of rows, or for a figure that can be nothing else."""
    if plan.factors:
        return 1.0
    query = plan.query(domain.graph)
    with despite_bad_rows():
        rows = domain.run(query if query.args.get("limit") else query.limit(_MANY))
        return _of_rows(plan, [row[-1] for row in rows])
    return _NOTHING


def _of_rows(plan: QueryPlan, last_column: Sequence[object]) -> float:
    has_figures, distinct = bool(plan.measures or plan.counts_groups), set(last_column)
    if distinct <= ({None, 0} if has_figures else {None}):
        return _NOTHING
    if len(last_column) >= _MANY:
        return _ENDLESS
    is_flat = distinct == {100} or (len(distinct) == 1 and len(last_column) > 2)
    return _FLAT if has_figures and is_flat else 1.0
