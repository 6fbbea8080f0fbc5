"""Fits the built-in Analyst's weights to the development questions: python -m benchmarks.training.analyst

No question says what it means; it has only a reference query. So each round searches with the weights so far, runs the
likeliest meanings to see which are right, and fits again. The last figures are cross-validated: each agent
is read with weights that were fitted without it.

A new agent has words that neither its author nor our lists explain. So each question is also read without either help.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager
from enum import StrEnum
from functools import cache, partial
from operator import itemgetter
from unittest import mock

import yaml

from benchmarks import agents, planner
from benchmarks.training.fitting import Example, fit, workers
from benchmarks.training.priors import PRIORS
from benchmarks.training.verdicts import CACHE, Case, Judge, Runner
from emulator.cortex.semantic import trees
from emulator.cortex.semantic.analyst import Analyst, reader
from emulator.cortex.semantic.analyst.likeness import Likeness
from emulator.cortex.semantic.analyst.search import WEIGHTS, Search, fitted_weights
from emulator.cortex.semantic.resolving import resolve
from emulator.cortex.semantic.sources import model_of, read_model_file
from emulator.database.engine import Request, Session
from emulator.inference.english import clauses
from emulator.inference.meaning import WordMeaning
from emulator.inference.scoring import Weights, probabilities
from sql_dialect.kinds import Kind
from sql_dialect.names import parse_name

NAMES = [*agents.DEVELOPMENT, *planner.SUBJECTS]
FOLDS = 4

_RESTRAINT = 6.0


class Handicap(StrEnum):
    NONE = "none"
    BARE = "bare"  # the view has no comments, synonyms or verified queries
    LITERAL = "literal"  # a word stands only for what is spelled like it


def _cases(questions: Sequence[agents.Question], tool: str, others: Collection[str]) -> Iterator[Case]:
    """Without the questions that need this tool and another. One that is for other data may be answerable too."""
    for each in questions:
        if set(each.tools) == {tool} and each.rows:
            yield Case(each.ask, each.rows, each.kind == "plain", each.reference)
        elif not set(each.tools) & {tool, *others}:
            yield Case(each.ask, None)


@contextmanager
def opened(name: str, handicap: Handicap) -> Iterator[tuple[Session, list[tuple[Analyst, Case]]]]:
    """An agent of benchmarks/agents.py, or a subject of benchmarks/planner.py."""
    with ExitStack() as stack:
        if handicap is Handicap.LITERAL:
            stack.enter_context(mock.patch.object(Likeness, "by_meaning", lambda *_: ()))
        if name in agents.CASES:
            session, questions = stack.enter_context(agents.agent(name, handicap is Handicap.BARE, with_training=True))
            resources = yaml.safe_load(agents.CASES[name].read_text(encoding="utf-8"))["agent"]["tool_resources"]
            views = {tool: each for tool, each in resources.items() if "semantic_view" in each}
            lessons = [(_analyst(session, name, views[tool]), _cases(questions, tool, views)) for tool in views]
        else:
            session = stack.enter_context(agents.new_account()).session()
            analyst = _analyst(session, name, planner.set_up(session, name))
            cases = [
                Case(ask, None if sql == "decline" else session.execute(sql).rows, reference=sql)
                for ask, sql in planner.questions(name).items()
            ]
            lessons = [(analyst, cases)]
        yield session, [(analyst, case) for analyst, cases in lessons for case in cases]


def _analyst(session: Session, name: str, resource: Mapping[str, str]) -> Analyst:
    if "semantic_view" in resource:
        model = model_of(session.objects.get(Kind.SEMANTIC_VIEW, parse_name(resource["semantic_view"]), "SELECT"))
    else:
        model = read_model_file((planner.CASES / f"{name}.model.yaml").read_text(encoding="utf-8"))
        with session.context(Request("")) as context:
            model = resolve(context, model)
    run = cache(lambda sql: session.execute(sql).rows)
    return Analyst(model, lambda query: run(trees.to_sql(query)), WordMeaning(), session.today)


def examples_of(name: str, handicap: Handicap, weights: Weights) -> list[tuple[bool, Example]]:
    """Each with whether a query should answer it. The last alternative is to decline."""
    examples = []
    with opened(name, handicap) as (session, cases):
        runner = Runner(f"{name}.bare" if handicap is Handicap.BARE else name, session)
        for analyst, case in cases:
            proposer = analyst.proposer(case.ask)
            search = Search(proposer, weights)
            drafts = Judge(case, proposer, search, runner).judged()
            are_right = [is_right for _, is_right in drafts]
            if any(are_right) or not clauses.asks_twice(case.ask):  # the planner would have asked it in parts
                alternatives = [search.features(draft) for draft, _ in drafts]
                alternatives.append(reader.of_declining(proposer, search))
                alternatives = [list(map(sys.intern, each)) for each in alternatives]  # or they take many gigabytes
                examples.append((case.rows is not None, Example(name, alternatives, [*are_right, not any(are_right)])))
        runner.save()
    return examples


def _examples(pool: Executor, handicap: Handicap, weights: Weights) -> list[tuple[bool, Example]]:
    return [each for own in pool.map(partial(examples_of, handicap=handicap, weights=weights), NAMES) for each in own]


def weights_without(name: str) -> Weights:
    """Those that the last run fitted without this agent."""
    return Weights.read(CACHE / f"fold{fold_of(name)}.txt")


def fold_of(name: str) -> int:
    return NAMES.index(name) % FOLDS


def _fit_without(examples: Sequence[Example], fold: int) -> Weights:
    return fit([each for each in examples if fold_of(each.agent) != fold], PRIORS, _RESTRAINT)


def report(title: str, examples: Sequence[tuple[bool, Example]], weights: Sequence[Weights]) -> None:
    """`weights` has those to use for each example."""
    tally = Counter[str]()
    for (has_an_answer, example), own in zip(examples, weights, strict=True):
        *shares, _ = probabilities([own.score(each) for each in example.alternatives])
        share, is_right = max(zip(shares, example.are_right, strict=False), key=itemgetter(0), default=(0, False))
        tally.update(answerable=has_an_answer, found=any(example.are_right[:-1]), first=is_right)
        tally.update(sure=share > 0.5 and is_right, wrong=share > 0.5 and not is_right)
    found, first, sure = (f"{tally[each] / tally['answerable']:.1%}" for each in ("found", "first", "sure"))
    print(
        f"{title}: of {tally['answerable']} answerable, found {found}, first {first}, sure {sure}; "
        f"sure and wrong {tally['wrong'] / len(examples):.1%} of {len(examples)}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--anew", action="store_true", help="start from the priors, and not from the present weights")
    arguments = parser.parse_args()
    weights = Weights(PRIORS) if arguments.anew else Weights(PRIORS | fitted_weights().values)
    for _ in range(arguments.rounds):
        with workers() as pool:
            examples, *handicapped = [_examples(pool, handicap, weights) for handicap in Handicap]
        report("before", examples, [weights] * len(examples))
        lessons = [example for own in (examples, *handicapped) for _, example in own]
        weights = fit(lessons, PRIORS, _RESTRAINT)
        weights.write(WEIGHTS)
        report("fitted", examples, [weights] * len(examples))
    fits = [_fit_without(lessons, fold) for fold in range(FOLDS)]
    for fold, each in enumerate(fits):
        each.write(CACHE / f"fold{fold}.txt")
    report("left out", examples, [fits[fold_of(example.agent)] for _, example in examples])


if __name__ == "__main__":
    main()
