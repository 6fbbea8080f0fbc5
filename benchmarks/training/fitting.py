"""Fits weights so that the right alternatives of each example become the likely ones."""

import gc
from collections import Counter
from collections.abc import Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

import numpy as np
from scipy import optimize, sparse

from emulator.inference.scoring import Features, Weights

_FEWEST_AGENTS = 3  # a feature that fewer agents show would teach their vocabulary, and not English
_SMALLEST_WEIGHT = 0.08


class Example(NamedTuple):
    agent: str
    alternatives: Sequence[Features]
    are_right: Sequence[bool]  # at least one is


def workers() -> ProcessPoolExecutor:
    """Examples are millions of small lists, and looking for cycles among them would take a sixth of the time."""
    gc.set_threshold(200_000, 20, 100)
    return ProcessPoolExecutor(initializer=gc.set_threshold, initargs=gc.get_threshold())


def fit(examples: Sequence[Example], priors: Mapping[str, float], restraint: float = 1.0) -> Weights:
    """Conditional logistic regression. `restraint` holds each weight near its prior, or near 0."""
    seen: dict[str, set[str]] = {}
    for example in examples:
        seen.setdefault(example.agent, set()).update(*example.alternatives)
    agents = Counter(feature for features in seen.values() for feature in features)
    names = sorted({feature for feature, count in agents.items() if count >= _FEWEST_AGENTS} | priors.keys())
    matrix = _matrix([each for example in examples for each in example.alternatives], names)
    sizes = np.array([len(example.alternatives) for example in examples])
    starts = np.cumsum(sizes) - sizes
    # What all alternatives share decides nothing, and only takes time.
    matrix = (matrix - matrix[np.repeat(starts, sizes)]).astype(float)
    only_right = np.where([each for example in examples for each in example.are_right], 0.0, -np.inf)
    centre = np.array([priors.get(name, 0.0) for name in names])

    def shares(scores: np.ndarray) -> tuple[float, np.ndarray]:
        totals = np.logaddexp.reduceat(scores, starts)
        return totals.sum(), np.exp(scores - np.repeat(totals, sizes))

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores, drift = matrix @ weights, weights - centre
        (everything, expected), (right, wanted) = shares(scores), shares(scores + only_right)
        return everything - right + restraint * drift @ drift / 2, matrix.T @ (expected - wanted) + restraint * drift

    fitted = optimize.minimize(loss, centre, jac=True, method="L-BFGS-B", options={"maxiter": 150}).x
    return Weights({name: round(w, 2) for name, w in zip(names, fitted, strict=True) if abs(w) >= _SMALLEST_WEIGHT})


def _matrix(rows: Sequence[Features], names: Sequence[str]) -> sparse.csr_array:
    numbers = {name: number for number, name in enumerate(names)}
    columns = [np.array([numbers[each] for each in row if each in numbers], np.int32) for row in rows]
    starts = np.cumsum([0, *map(len, columns)], dtype=np.int32)
    return sparse.csr_array((np.ones(starts[-1], np.float32), np.concatenate(columns), starts), (len(rows), len(names)))
