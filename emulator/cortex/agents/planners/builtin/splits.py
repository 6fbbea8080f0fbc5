"""The ways to make two questions of one message."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from emulator.cortex.agents.planners.builtin import passages
from emulator.cortex.agents.planners.builtin.routes import Antecedent, Choice, Kind, facts
from emulator.cortex.agents.planners.builtin.routing import Router
from emulator.inference.english import clauses, comparisons, intents, questions, subjects
from emulator.inference.english.literals import Form
from emulator.inference.scoring import Features

_MAX_GUESSES = 2
_OF_PROSE = subjects.stems("themes feedback comments insights", *subjects.RULES)
_QUERY_FIRST, _SEARCH_FIRST = (Kind.QUERY, Kind.SEARCH), (Kind.SEARCH, Kind.QUERY)


class Split(NamedTuple):
    way: str
    first: str
    second: str
    evidence: Features = ()
    kinds: tuple[Kind | None, Kind | None] = (None, None)  # of the tools that they are meant for


def ways(message: str, choices: Sequence[Choice], router: Router) -> Iterator[Split]:
    turns = clauses.turns(message)
    for cut in turns or clauses.cuts(message):  # each side may be cut again
        yield from _at(cut, router)
    if turns:
        return
    for first, second in router.data.halves(message):
        yield Split("halves", first, second, intents.wording(message)[:2], (Kind.QUERY, Kind.QUERY))
    if {Kind.QUERY, Kind.SEARCH} <= {each.best.kind for each in choices}:
        yield from _with_a_passage(message, choices, router)


def _at(cut: clauses.Cut, router: Router) -> Iterator[Split]:
    first, second = cut.first, questions.completed(cut.second, cut.first, router.data.today)
    evidence = clauses.describe(cut)
    yield Split("cut", first, second, evidence)
    if (scoped := _within(second, first, router)) != second:
        yield Split("cut", first, scoped, [*evidence, "second takes a scope"], (None, Kind.QUERY))
    if ending := clauses.shared_ending(cut):
        yield Split("cut", first + ending, second, [*evidence, "first takes an ending"])
    if (comparison := comparisons.with_a_rule(second)) and comparison.selects:  # "What is the limit? Who is over it?"
        for bounded, how in _bounded(comparison, first, router):
            yield Split(
                "bound", first, _within(bounded, first, router), [*how, "after a cut", *evidence], _SEARCH_FIRST
            )


def _within(question: str, other: str, router: Router) -> str:
    """In "How did York do in May, and how many left?", those who left may be those of York in May."""
    own, others = map(router.data.literals, (question, other))
    kinds = {each.kind or each.form for each in own}
    scope = [
        f"{'in' if each.form is Form.PERIOD else 'for'} {other[each.start : each.end].removeprefix('in ')}"
        for each in others
        if (each.kind or each.form is Form.PERIOD) and each.start and (each.kind or each.form) not in kinds
    ]
    return " ".join([question.rstrip("?.!"), *scope]) if scope and not questions.refers_back(question) else question


def _with_a_passage(message: str, choices: Sequence[Choice], router: Router) -> Iterator[Split]:
    """One question may need both figures and what is written."""
    comparison = comparisons.with_a_rule(message)
    manner = [
        *intents.wording(message),
        *facts(
            compares_with_a_rule=comparison,
            names_a_rule=intents.names_a_rule(message),
            asks_why=intents.asks_why(message),
            asks_for_everything=intents.asks_for_everything(message),
            asked_for=router.guide.asks_for_two_tools(message),
        ),
    ]
    for thing, outer in clauses.nested(message):
        evidence = facts(asks_for_prose=intents.asks_for_prose(outer))
        yield Split("nested", f"Which is {thing}?", outer, evidence, _QUERY_FIRST)
    bounds = list(_bounded(comparison, message, router)) if comparison and comparison.selects else []
    yield from (Split("bound", message, bounded, [*how, *manner], _SEARCH_FIRST) for bounded, how in bounds)
    if comparison and comparison.figure and not comparison.selects:
        yield Split("rule", comparison.figure, message, manner, _QUERY_FIRST)
    elif not bounds:  # a query without its bound would count the wrong things
        yield Split("both", _for_the_data(message, choices), message, manner, _QUERY_FIRST)


def _for_the_data(message: str, choices: Sequence[Choice]) -> str:
    """Without the words that the Analyst lacks and that the search is to answer."""
    query, search = (next(each.best for each in choices if each.best.kind is kind) for kind in _QUERY_FIRST)
    lacking = subjects.stems(*(gap.text for gap in query.reading.gaps)) if query.reading else frozenset()
    return clauses.without_phrases(message, lacking & (search.explained | _OF_PROSE))


def _bounded(comparison: comparisons.Comparison, search: str, router: Router) -> Iterator[tuple[str, Features]]:
    """With each of the likeliest limits that the search finds, on each of the likeliest measures."""
    passage = next((each.best.passage for each in router.choices(search, Antecedent()) if each.best.passage), "")
    for place, (limit, lead, sentence) in enumerate(passages.figures(search, passage)[:_MAX_GUESSES]):
        measures = router.data.measures_in(f"{comparison.match.string} {search}", sentence)[:_MAX_GUESSES]
        rest = sentence[len(lead) + len(limit.text) :]
        for rank, measure in (*enumerate(measures), (-1, "")):
            yield comparison.bounded(measure, limit.text, lead, rest), [f"limit {place}", f"measure {rank}"]
