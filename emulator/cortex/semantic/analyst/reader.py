"""Reads a question: finds its likeliest meaning that makes a query, and how likely that is to be right."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from emulator.cortex.semantic import trees
from emulator.cortex.semantic.analyst import building, gaps, meanings, plausibility
from emulator.cortex.semantic.analyst.coverage import Explained
from emulator.cortex.semantic.analyst.gaps import Gravity
from emulator.cortex.semantic.analyst.plan import Declined, QueryPlan
from emulator.cortex.semantic.analyst.proposals import Proposal, Proposer
from emulator.cortex.semantic.analyst.question import UNKNOWN, Question, mask_of
from emulator.cortex.semantic.analyst.search import Draft, Effort, Search, fitted_weights
from emulator.cortex.semantic.interpretation import SURE, Gap
from emulator.inference.english import business
from emulator.inference.english.cues import Cue
from emulator.inference.scoring import probabilities
from sql_dialect.errors import SqlError

# How likely it must be that any reading is right, by what the best one leaves out.
_LEAST_TO_ANSWER = {Gravity.SLIGHT: 0.12, Gravity.ESSENTIAL: 0.45, Gravity.GRAVE: 0.85, Gravity.FATAL: math.inf}
_MOST_ATTEMPTS = 6
_FAR_BEHIND = 0.1  # how likely a meaning is at least, against the likeliest
_BEYOND_DOUBT = 0.9  # a likelier reading stands, whatever its result


@dataclass(frozen=True)
class Reading:
    likelihood: float = 0.0
    gaps: Sequence[Gap] = ()
    chosen: Sequence[Proposal] = ()
    plan: QueryPlan = field(default_factory=QueryPlan)
    sql: str | None = None  # None: it is declined
    obstacle: str = ""  # why a likelier meaning made no query


def read(proposer: Proposer) -> Reading:
    if obstacle := _beyond_the_data(proposer.question):
        return Reading(obstacle=obstacle)
    readings = _readings(proposer)
    best = next(readings)
    if not best.sql or best.likelihood >= _BEYOND_DOUBT:
        return best
    to_beat = best.likelihood * plausibility.of_the_result(proposer.domain, best.plan)
    for rival in takewhile(lambda each: each.sql, readings) if to_beat < best.likelihood else ():
        is_a_match = rival.likelihood > to_beat and set(rival.gaps) <= set(best.gaps)
        if is_a_match and rival.likelihood * plausibility.of_the_result(proposer.domain, rival.plan) > to_beat:
            return rival
    return best


def _readings(proposer: Proposer) -> Iterator[Reading]:
    """The likeliest first. The last is a refusal."""
    weights = fitted_weights()
    search = Search(proposer, weights)
    scored = search.drafts(Effort())
    *shares, unanswerable = probabilities(
        [*(score for score, _ in scored), weights.score(of_declining(proposer, search))]
    )
    ranked = meanings.gathered(zip((draft for _, draft in scored), shares, strict=True))[:_MOST_ATTEMPTS]
    obstacle, remaining = "", 1.0
    for place, meaning in enumerate(ranked):
        if meaning.likelihood < _FAR_BEHIND * ranked[0].likelihood:  # it would answer another question
            break
        wider = meanings.widened(proposer.domain, meaning, ranked[place + 1 :]) if meaning.likelihood < SURE else None
        whole = meanings.with_the_record(proposer.domain, meaning) if (wider or meaning).likelihood < SURE else None
        for each in filter(None, (whole, wider, meaning)):
            chosen, likelihood = each.draft.chosen, each.likelihood / max(remaining, 0.5)
            left_out = gaps.gaps_of(proposer, search.coverage.left_out(each.draft.explains), chosen)
            gravity = max((gaps.gravity(proposer.question, gap, chosen) for gap in left_out), default=Gravity.SLIGHT)
            if remaining - unanswerable < _LEAST_TO_ANSWER[gravity]:
                yield Reading(likelihood, left_out, chosen, obstacle=obstacle)
                return
            try:
                yield Reading(likelihood, left_out, chosen, *query_for(proposer, each.draft))
                break
            except Declined as declined:
                obstacle = obstacle or str(declined) * (each is meaning)
        else:
            remaining -= meaning.likelihood
    yield Reading(0.0, gaps.gaps_of(proposer, search.coverage.left_out(Draft().explains), ()), obstacle=obstacle)


def _beyond_the_data(question: Question) -> str:
    """Why a question that has the words of the data cannot be answered from it, if that is plain."""
    kinds = {piece.kind.rpartition(" ")[2] for piece in question.pieces}
    asked = [piece for piece in question.pieces if not (piece.link or question.is_aside[piece.start])]
    if not any(map(str.isalnum, question.text)):
        return "It has no words."
    if any(piece.words in business.FORETELLING for piece in asked) and "date" not in kinds:
        return "It asks about the future, and the built-in Analyst makes no forecasts."
    moving = [piece for piece in asked if piece.words in ("moving", "rolling")]
    if any(0 <= cue.start - piece.end <= 2 for piece in moving for cue in question.cued(Cue.AVG)):  # "moving 7-day"
        return "The built-in Analyst gives no moving averages."
    someone = [piece for piece in asked if piece.words in ("he", "she")]
    if someone and not kinds & {"value", "number", "name"}:
        return f'It does not say who is meant by "{someone[0].words}".'
    return ""


def query_for(proposer: Proposer, draft: Draft) -> tuple[QueryPlan, str]:
    try:
        plan = building.build(proposer, draft.chosen)
        return plan, trees.to_sql(plan.query(proposer.domain.graph), pretty=True)
    except SqlError as error:
        if error.sqlstate != "42601":
            raise
        raise Declined(error.text.partition("\n")[2]) from None


def of_declining(proposer: Proposer, search: Search) -> list[str]:
    """The features of the alternative that no meaning is right."""
    question = proposer.question
    small = dict.fromkeys(piece.words for piece in question.pieces if piece.kind in ("stop", "filler"))
    # Every reading pays for the unknown words of a remark, so declining must too.
    remarks = [each for each in question.pieces if question.is_aside[each.start] and each.kind in UNKNOWN]
    return [
        "decline",
        *(f"decline opening {each}" for each in question.opening),
        *(f"decline given {each}" for each in small),
        *search.coverage.features(Explained(claimed=~mask_of(*remarks))),
    ]
