"""A log-linear model of trees, which scores each arc by hashed features."""

from collections.abc import Callable

import numpy as np
from numba import njit

from treegraft.engine.learning.hashing import Floats, Ints, Templates, mix
from treegraft.engine.learning.linear import SIZE, rounded
from treegraft.engine.parsing.spanning import FREE, Matrix, marginals, restrict
from treegraft.engine.parsing.table import COLUMNS, WINDOW, Table

_SIDES = ("", "tag", "form", "tag stem", "tag ending", "tag case", "tag suffixes")
_CONTEXT = ("tag", "tag -1.tag", "tag +1.tag")
_PAIRS = [(h, d) for side in (_SIDES, _CONTEXT) for h in side for d in side]
_HEADS = Templates([head for head, _ in _PAIRS], WINDOW, COLUMNS)
_WORDS = Templates([word for _, word in _PAIRS], WINDOW, COLUMNS)


def _keys(table: Table) -> tuple[Ints, Ints]:
    return _HEADS.keys(table.cells, table.window), _WORDS.keys(table.cells, table.window)


def score_arcs(weights: Floats, table: Table) -> Matrix:
    return _score(weights, _slots(*_keys(table)))


def train_arcs(prior: Floats, table: Table, heads: Ints, tick: Callable[[], None]) -> Floats:
    weights, squares = prior.copy(), np.full_like(prior, 0.1)
    above, below = _keys(table)
    random = np.random.default_rng(0)
    for _ in range(3):
        for number in random.permutation(len(table.starts) - 1):
            tick()
            rows = slice(table.starts[number], table.starts[number + 1])
            slots = _slots(above[rows], below[rows])
            scores = _score(weights, slots)
            errors = marginals(restrict(scores, np.full_like(heads[rows], FREE)))
            errors -= marginals(restrict(scores, heads[rows]))
            _update(weights, squares, slots, errors)
    return rounded(weights)


@njit(cache=True, nogil=True)
def _slots(above: Ints, below: Ints) -> Ints:
    size, count = below.shape
    slots = np.empty((size, size + 1, 2 * count), np.int32)
    for word in range(size):
        for head in range(size + 1):
            gap = head - 1 - word if head else size - word
            side = (1 if gap > 0 else -1) if head else 2
            span = side * (abs(gap) if abs(gap) < 5 else 5 if abs(gap) < 10 else 6) + 20
            for t in range(count):
                key = mix(above[head - 1, t] if head else 0, below[word, t])
                slots[word, head, 2 * t] = (key + side) & (SIZE - 1)
                slots[word, head, 2 * t + 1] = (key + span) & (SIZE - 1)
    return slots


@njit(cache=True, nogil=True)
def _score(weights: Floats, slots: Ints) -> Matrix:
    scores = np.zeros((len(slots), len(slots) + 1))
    for word in range(len(slots)):
        for head in range(len(slots) + 1):
            for slot in slots[word, head]:
                scores[word, head] += weights[slot]
    return scores


@njit(cache=True, nogil=True)
def _update(weights: Floats, squares: Floats, slots: Ints, errors: Matrix) -> None:
    for word in range(len(slots)):
        for head in range(len(slots) + 1):
            error = errors[word, head]
            if abs(error) > 0.01:
                for slot in slots[word, head]:
                    squares[slot] += error * error
                    weights[slot] -= 0.04 * error / np.sqrt(squares[slot])
