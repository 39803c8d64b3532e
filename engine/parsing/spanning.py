"""The maximum spanning tree with one root, around held arcs, which may cross.

A matrix has a row for each word and a column for each head. Column 0 is the root, so word
`row` is head `row + 1`.
"""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from treegraft.engine.learning.arrays import Ints

Matrix = NDArray[np.float64]

FREE = -1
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
