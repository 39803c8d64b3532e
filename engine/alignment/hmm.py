"""The hidden Markov model of word order, for one direction of translation."""

import numpy as np
from numba import njit

from treegraft.engine.alignment.arrays import Floats, Ints

# Longer jumps share the weight of this one.
MAX_JUMP = 12


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def _transitions(length: int, jumps: Floats) -> Floats:
    """From the start or a word (rows) to a word or the end (columns)."""
    moves = np.empty((length + 1, length + 1))
    for last in range(length + 1):
        total = 0.0
        for word in range(length + 1):
            jump = word + 1 - last
            if jump >= MAX_JUMP:
                weight = jumps[-1] / (length + 2 - last - MAX_JUMP)
            elif jump <= -MAX_JUMP:
                weight = jumps[0] / (last - MAX_JUMP)
            else:
                weight = jumps[jump + MAX_JUMP]
            moves[last, word] = weight
            total += weight
        for word in range(length + 1):
            moves[last, word] /= total
    return moves


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def forward_backward(scores: Floats, unlinked: Floats, jumps: Floats, jump_counts: Floats) -> None:
    steps, length = scores.shape
    moves = _transitions(length, jumps)
    reached = np.zeros((steps + 1, length + 1))
    arrived = np.zeros((steps, length))
    scales = np.empty(steps)
    reached[0, 0] = 1.0
    for step in range(steps):
        for last in range(length + 1):
            mass = reached[step, last]
            reached[step + 1, last] = mass * unlinked[step]
            for word in range(length):
                arrived[step, word] += mass * moves[last, word]
        total = unlinked[step]
        for word in range(length):
            reached[step + 1, word + 1] += arrived[step, word] * scores[step, word]
            total += arrived[step, word] * scores[step, word]
        scales[step] = 1 / total
        for last in range(length + 1):
            reached[step + 1, last] *= scales[step]

    ahead = np.empty(length + 1)
    onward = np.empty(length)
    taken = np.zeros((length + 1, length + 1))
    total = 0.0
    for last in range(length + 1):
        total += reached[steps, last] * moves[last, length]
    for last in range(length + 1):
        ahead[last] = moves[last, length] / total
        taken[last, length] = reached[steps, last] / total
    for step in range(steps - 1, -1, -1):
        for word in range(length):
            onward[word] = scores[step, word] * ahead[word + 1] * scales[step]
            scores[step, word] = arrived[step, word] * onward[word]
        for last in range(length + 1):
            total = ahead[last] * unlinked[step] * scales[step]
            mass = reached[step, last]
            for word in range(length):
                total += moves[last, word] * onward[word]
                taken[last, word] += mass * onward[word]
            ahead[last] = total
    for last in range(length + 1):
        for word in range(length + 1):
            jump = min(max(word + 1 - last, -MAX_JUMP), MAX_JUMP)
            jump_counts[jump + MAX_JUMP] += taken[last, word] * moves[last, word]


@njit(cache=True, nogil=True)
def link_posteriors(
    scores: Floats,
    unlinked: Floats,
    cell_starts: Ints,
    step_starts: Ints,
    steps_are_rows: bool,
    jumps: Floats,
) -> tuple[Floats, Floats]:
    posteriors = np.empty(len(scores))
    jump_counts = np.zeros(len(jumps))
    for pair in range(len(cell_starts) - 1):
        first, steps = cell_starts[pair], step_starts[pair + 1] - step_starts[pair]
        if steps == 0:
            continue
        length = (cell_starts[pair + 1] - first) // steps
        step_stride, word_stride = (length, 1) if steps_are_rows else (1, steps)
        matrix = np.empty((steps, length))
        for step in range(steps):
            for word in range(length):
                matrix[step, word] = scores[first + step * step_stride + word * word_stride]
        forward_backward(matrix, unlinked[step_starts[pair] :], jumps, jump_counts)
        for step in range(steps):
            for word in range(length):
                posteriors[first + step * step_stride + word * word_stride] = matrix[step, word]
    return posteriors, jump_counts
