"""Distributions over trees with one root, in which arcs may cross.

A matrix has a row for each word and a column for each head. Column 0 is the root, so word
`row` is head `row + 1`.
"""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from treegraft.engine.learning.hashing import Ints

Matrix = NDArray[np.float64]

FREE = -1
# No possible arc falls further than this below a word's best, which keeps the inverse accurate.
_SCORE_RANGE = 20.0
_IMPOSSIBLE = -1e9
_ROOT_COST = 1e5


@njit(cache=True, nogil=True)
def restrict(scores: Matrix, held: Ints) -> Matrix:
    """The scores, with -inf on each arc that no tree can have beside the held heads."""
    size = len(held)
    result = scores.copy()
    has_root = False
    for head in held:
        has_root |= head == 0
    for word in range(size):
        if held[word] != FREE:
            result[word, :] = -np.inf
            result[word, held[word]] = 0.0
        elif has_root:
            result[word, 0] = -np.inf
    for word in range(size):
        top = word
        for _ in range(size):
            if held[top] > 0:
                top = held[top] - 1
            else:
                break
        result[top, word + 1] = -np.inf
    return result


@njit(cache=True, nogil=True, error_model="numpy")
def marginals(scores: Matrix) -> Matrix:
    """Each arc's probability, by the matrix-tree theorem. The scores come from `restrict`."""
    size = len(scores)
    weights = np.zeros((size, size + 1))
    laplacian = np.zeros((size, size))
    for word in range(size):
        top = -np.inf
        for score in scores[word]:
            top = max(top, score)
        for head in range(size + 1):
            if scores[word, head] > -np.inf:
                weights[word, head] = np.exp(max(scores[word, head] - top, -_SCORE_RANGE))
        for head in range(size):
            laplacian[word, word] += weights[word, head + 1]
            laplacian[word, head] -= weights[word, head + 1]
        laplacian[word, 0] = weights[word, 0]
    inverse = _invert(laplacian)
    for word in range(size):
        own = inverse[word, word] if word else 0.0
        for head in range(size + 1):
            if head == 0:
                share = inverse[0, word]
            else:
                share = own - (inverse[head - 1, word] if head > 1 else 0.0)
            probability = weights[word, head] * share
            weights[word, head] = min(probability, 1.0) if probability > 0 else 0.0
    return weights


@njit(cache=True, nogil=True, error_model="numpy")
def _invert(matrix: Matrix) -> Matrix:
    """Gauss-Jordan in place, since numba's own inverse needs SciPy."""
    size = len(matrix)
    swaps = np.empty(size, np.int32)
    for step in range(size):
        best = step
        for row in range(step + 1, size):
            if abs(matrix[row, step]) > abs(matrix[best, step]):
                best = row
        swaps[step] = best
        pivot, other = matrix[step], matrix[best]
        for column in range(size):
            pivot[column], other[column] = other[column], pivot[column]
        scale = 1 / pivot[step]
        pivot[step] = 1.0
        for column in range(size):
            pivot[column] *= scale
        for row in range(size):
            factor = matrix[row, step]
            if row != step and factor != 0:
                matrix[row, step] = 0.0
                for column in range(size):
                    matrix[row, column] -= factor * pivot[column]
    for step in range(size - 1, -1, -1):
        for row in range(size):
            left, right = matrix[row, step], matrix[row, swaps[step]]
            matrix[row, step], matrix[row, swaps[step]] = right, left
    return matrix


@njit(cache=True, nogil=True)
def best_tree(scores: Matrix) -> Ints:
    """Each word's head in the tree with the highest total, by Chu-Liu-Edmonds."""
    size = len(scores) + 1
    # Nodes are the root, the words, and then each cycle as it is contracted.
    gain = np.full((2 * size, size), -np.inf)
    entry = np.zeros((2 * size, size), np.int32)  # The word by which a head enters a node.
    outermost = np.empty(size, np.int32)
    outermost[0] = 0
    for word in range(1, size):
        outermost[word] = word
        entry[word, :] = word
        for head in range(size):
            gain[word, head] = max(scores[word - 1, head], _IMPOSSIBLE)
        gain[word, 0] -= _ROOT_COST  # So the best tree has as few roots as it can: one.
    chosen = np.full(2 * size, FREE, np.int32)
    inside = np.full(2 * size, FREE, np.int32)
    node, count = 1, size
    while node < count:
        best = 0
        for head in range(1, size):
            if outermost[head] != node and gain[node, head] > gain[node, best]:
                best = head
        chosen[node] = best
        above = outermost[best]
        while above != node and chosen[above] != FREE:
            above = outermost[chosen[above]]
        if above == node:
            while inside[above] == FREE:
                inside[above] = count
                for head in range(size):
                    change = gain[above, head] - gain[above, chosen[above]]
                    if change > gain[count, head]:
                        gain[count, head], entry[count, head] = change, entry[above, head]
                above = outermost[chosen[above]]
            for word in range(size):
                if inside[outermost[word]] == count:
                    outermost[word] = count
            count += 1
        node += 1
    heads = np.empty(size - 1, np.int32)
    for node in range(count - 1, 0, -1):
        if chosen[node] != FREE:
            word = entry[node, chosen[node]]
            heads[word - 1] = chosen[node]
            while word != node:  # This arc overrides the choices of the nodes that it enters.
                chosen[word] = FREE
                word = inside[word]
    return heads
