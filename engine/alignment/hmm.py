"""The hidden Markov model of word order, for one direction of translation.

At each step, a word of one sentence either links to a word of the other, at a cost that depends
on the jump from the last linked word, or stays unlinked and leaves that position as it is.
"""

import numpy as np
from numba import njit

from treegraft.engine.learning.arrays import Doubles, Ints

# Jumps of this length or more share one weight in each direction.
MAX_JUMP = 12


def initial_jumps() -> Doubles:
    """Weights from -MAX_JUMP to MAX_JUMP, with a mild preference for the next word."""
    return np.array([1 + 3 * np.exp(-abs(jump - 1)) for jump in range(-MAX_JUMP, MAX_JUMP + 1)])


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def _transitions(length: int, jumps: Doubles) -> Doubles:
    """From the start or a word (rows) to a word or the end (columns)."""
    transitions = np.empty((length + 1, length + 1))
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
            transitions[last, word] = weight
            total += weight
        for word in range(length + 1):
            transitions[last, word] /= total
    return transitions


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def forward_backward(
    odds: Doubles, unlinked: Doubles, jumps: Doubles, jump_counts: Doubles
) -> None:
    """Turn the emission odds of each step (row) and word (column) into posteriors, in place.

    Adds the expected number of jumps of each length to `jump_counts`.
    """
    steps, length = odds.shape
    transitions = _transitions(length, jumps)
    # Forward: the probability of each position after each step, and of jumping to each word in it.
    alpha = np.zeros((steps + 1, length + 1))
    arrived = np.zeros((steps, length))
    scales = np.empty(steps)
    alpha[0, 0] = 1.0
    for step in range(steps):
        for last in range(length + 1):
            mass = alpha[step, last]
            alpha[step + 1, last] = mass * unlinked[step]
            for word in range(length):
                arrived[step, word] += mass * transitions[last, word]
        total = unlinked[step]
        for word in range(length):
            alpha[step + 1, word + 1] += arrived[step, word] * odds[step, word]
            total += arrived[step, word] * odds[step, word]
        scales[step] = 1 / total
        for last in range(length + 1):
            alpha[step + 1, last] *= scales[step]

    # Backward: the probability of the remaining steps from each position.
    beta = np.empty(length + 1)
    onward = np.empty(length)
    expected = np.zeros((length + 1, length + 1))
    total = 0.0
    for last in range(length + 1):
        total += alpha[steps, last] * transitions[last, length]
    for last in range(length + 1):
        beta[last] = transitions[last, length] / total
        expected[last, length] = alpha[steps, last] / total
    for step in range(steps - 1, -1, -1):
        for word in range(length):
            onward[word] = odds[step, word] * beta[word + 1] * scales[step]
            odds[step, word] = arrived[step, word] * onward[word]
        for last in range(length + 1):
            total = beta[last] * unlinked[step] * scales[step]
            mass = alpha[step, last]
            for word in range(length):
                total += transitions[last, word] * onward[word]
                expected[last, word] += mass * onward[word]
            beta[last] = total
    for last in range(length + 1):
        for word in range(length + 1):
            jump = min(max(word + 1 - last, -MAX_JUMP), MAX_JUMP)
            jump_counts[jump + MAX_JUMP] += expected[last, word] * transitions[last, word]


@njit(cache=True, nogil=True)
def link_posteriors(
    odds: Doubles,
    unlinked: Doubles,
    cell_starts: Ints,
    step_starts: Ints,
    steps_are_rows: bool,
    jumps: Doubles,
) -> tuple[Doubles, Doubles]:
    """The probability of each cell of a grid, and the expected number of jumps of each length."""
    posteriors = np.empty(len(odds))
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
                matrix[step, word] = odds[first + step * step_stride + word * word_stride]
        forward_backward(matrix, unlinked[step_starts[pair] :], jumps, jump_counts)
        for step in range(steps):
            for word in range(length):
                posteriors[first + step * step_stride + word * word_stride] = matrix[step, word]
    return posteriors, jump_counts
