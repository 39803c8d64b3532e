"""The hidden Markov model of word order, for one direction of translation.

At each step, a word of one sentence either links to a word of the other, at a cost that depends
on the jump from the last linked word, or stays unlinked and leaves that position as it is.
"""

import numpy as np
from numba import njit

from treegraft.engine.alignment.simd import mix_rows, padded
from treegraft.engine.learning.arrays import Doubles, Floats, Ints

# Jumps of this length or more share one weight in each direction.
MAX_JUMP = 12


def initial_jumps() -> Doubles:
    """Weights from -MAX_JUMP to MAX_JUMP, with a mild preference for the next word."""
    return np.array([1 + 3 * np.exp(-abs(jump - 1)) for jump in range(-MAX_JUMP, MAX_JUMP + 1)])


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def _transitions(length: int, jumps: Doubles) -> tuple[Floats, Floats]:
    """From the start or a word (rows) to a word or the end (columns); then transposed."""
    onward, back = padded(length + 1, length + 1), padded(length + 1, length + 1)
    for last in range(length + 1):
        # The words from `near` up to `far` have a weight of their own.
        near, far = max(last - MAX_JUMP, 0), min(last + MAX_JUMP - 1, length + 1)
        shift = MAX_JUMP + 1 - last
        total = jumps[0] * (near > 0) + jumps[-1] * (far <= length)
        for word in range(near, far):
            total += jumps[np.uintp(word + shift)]
        before, after = jumps[0] / max(near, 1), jumps[-1] / max(length + 1 - far, 1)
        for word in range(length + 1):
            own = jumps[np.uintp(min(max(word + shift, 0), 2 * MAX_JUMP))]
            weight = before if word < near else own if word < far else after
            onward[last, word] = back[word, last] = weight / total
    return onward, back


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def _forward_backward(
    odds: Floats, unlinked: Floats, transitions: Floats, transposed: Floats
) -> tuple[Floats, Floats, Floats]:
    """The posteriors, from the emission odds of each step (row) and word (column).

    Then the probability of each position before each step and before the end, and that of all
    that follows a jump to each word or to the end. Those two give the expected jumps.
    """
    (steps, width), length = odds.shape, len(transitions) - 1
    alpha, onward = np.zeros((steps + 1, width + 1), np.float32), padded(steps + 1, width)
    # At first, the probability of jumping to each word.
    posteriors = np.empty_like(odds)
    scales = np.empty(steps, np.float32)
    alpha[0, 0] = 1
    for step in range(steps):
        mix_rows(alpha[step], transitions, length + 1, posteriors[step])
        total = unlinked[step]
        for word in range(width):
            total += posteriors[step, word] * odds[step, word]
        scale = scales[step] = np.float32(1) / total
        stay = unlinked[step] * scale
        alpha[step + 1, 0] = alpha[step, 0] * stay
        for word in range(width):
            linked = posteriors[step, word] * odds[step, word] * scale
            alpha[step + 1, word + 1] = alpha[step, word + 1] * stay + linked
    # The probability of the remaining steps from each position.
    beta, jumped = np.zeros(width + 1, np.float32), np.empty(width, np.float32)
    total = np.float32(0)
    for last in range(length + 1):
        total += alpha[steps, last] * transposed[length, last]
    onward[steps, length] = 1 / total
    for last in range(length + 1):
        beta[last] = transposed[length, last] / total
    for step in range(steps - 1, -1, -1):
        scale, stay = scales[step], unlinked[step] * scales[step]
        for word in range(width):
            rest = odds[step, word] * scale * beta[word + 1]
            onward[step, word] = rest
            posteriors[step, word] *= rest
        mix_rows(onward[step], transposed, length, jumped)
        for last in range(width):
            beta[last] = beta[last] * stay + jumped[last]
    return posteriors, alpha, onward


@njit(cache=True, nogil=True, fastmath=True)
def _count_jumps(alpha: Floats, onward: Floats, transitions: Floats, jump_counts: Doubles) -> None:
    positions = len(transitions)
    expected = np.empty(onward.shape[1], np.float32)
    by_jump = np.zeros(positions + len(expected), np.float32)
    for last in range(positions):
        mix_rows(alpha[:, last], onward, len(onward), expected)
        from_here = by_jump[positions - last :]
        for word in range(len(expected)):
            from_here[word] += expected[word] * transitions[last, word]
    for at in range(len(by_jump)):
        jump_counts[min(max(at + 1 - positions, -MAX_JUMP), MAX_JUMP) + MAX_JUMP] += by_jump[at]


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def _penalise(odds: Floats, posteriors: Floats, penalty: np.float32) -> None:
    """Lower the odds of each word by the links that it has from the other steps."""
    fertility = np.empty(odds.shape[1], np.float32)
    mix_rows(np.ones(len(odds), np.float32), posteriors, len(odds), fertility)
    for step in range(len(odds)):
        for word in range(len(fertility)):
            odds[step, word] /= np.float32(1) + penalty * (fertility[word] - posteriors[step, word])


@njit(cache=True, nogil=True)
def link_posteriors(
    odds: Floats,
    unlinked: Floats,
    cell_starts: Ints,
    step_starts: Ints,
    steps_are_rows: bool,
    jumps: Doubles,
    fertility_penalty: float,
) -> Doubles:
    """Turn the odds of a grid's cells into probabilities, in place. Returns the expected jumps.

    The HMM cannot see that many steps choose the same word, so a second pass tells it.
    """
    jump_counts = np.zeros(len(jumps))
    for pair in range(len(cell_starts) - 1):
        steps = step_starts[pair + 1] - step_starts[pair]
        if steps == 0:
            continue
        cells = odds[cell_starts[pair] : cell_starts[pair + 1]]
        length = len(cells) // steps
        step_stride, word_stride = (length, 1) if steps_are_rows else (1, steps)
        matrix = padded(steps, length + 1)
        for step in range(steps):
            for word in range(length):
                matrix[step, word] = cells[np.uintp(step * step_stride + word * word_stride)]
        transitions, transposed = _transitions(length, jumps)
        stays = unlinked[step_starts[pair] :]
        first = _forward_backward(matrix, stays, transitions, transposed)[0]
        _penalise(matrix, first, np.float32(fertility_penalty))
        posteriors, alpha, onward = _forward_backward(matrix, stays, transitions, transposed)
        _count_jumps(alpha, onward, transitions, jump_counts)
        for step in range(steps):
            for word in range(length):
                cells[np.uintp(step * step_stride + word * word_stride)] = posteriors[step, word]
    return jump_counts


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def model_1_posteriors(
    odds: Floats, unlinked: Floats, cell_starts: Ints, step_starts: Ints, steps_are_rows: bool
) -> None:
    """Likewise with no regard to order, which is IBM model 1."""
    for pair in range(len(cell_starts) - 1):
        steps = step_starts[pair + 1] - step_starts[pair]
        cells = odds[cell_starts[pair] : cell_starts[pair + 1]]
        length = len(cells) // max(steps, 1)
        step_stride, word_stride = (length, 1) if steps_are_rows else (1, steps)
        for step in range(steps):
            total = unlinked[step_starts[pair] + step] * np.float32(length)
            for word in range(length):
                total += cells[np.uintp(step * step_stride + word * word_stride)]
            for word in range(length):
                cells[np.uintp(step * step_stride + word * word_stride)] /= total
