"""A bidirectional LSTM over sentences that lie end to end in one array, with no padding.

Reading the recurrent weights takes longer than multiplying by them. So the sentences are dealt into
two *lanes*, and each step takes a word from both.
"""

import numpy as np
from numba import njit

from treegraft.engine.learning.arrays import Floats, Ints
from treegraft.engine.learning.layers import Backward, Weights, aligned, aligned_copy, dense

# Python's own numbers would make numba compute in double precision, at half the speed.
_ZERO, _HALF, _ONE, _TWO = np.array([0, 0.5, 1, 2], np.float32)
_TANH_LIMIT = np.float32(4.9)
_N0, _N1, _N2, _D1, _D2, _D3 = np.array([135135, 17325, 378, 62370, 3150, 28], np.float32)


def lstm_shapes(name: str, inputs: int, size: int) -> dict[str, tuple[int, ...]]:
    """`size` is that of one direction, and a multiple of four."""
    return {f"{name}.input": (inputs + 1, 8 * size), f"{name}.state": (2, size, 4 * size)}


def lstm(weights: Weights, name: str, inputs: Floats, starts: Ints) -> tuple[Floats, Backward]:
    """Sentence `n` has the rows from `starts[n]` up to `starts[n + 1]`."""
    recurrent = aligned_copy(weights[f"{name}.state"])
    count, size = len(inputs), recurrent.shape[1]
    projected, project_backward = dense(weights, f"{name}.input", inputs)
    gates = projected.reshape(count, 2, 4 * size)
    # The spare last row stays zero: it is the state before a sentence's first word.
    cells, states = np.zeros((2, count + 1, 2, size), np.float32)
    previous = np.empty((count, 2), np.int32)
    steps = _plan(starts, previous)
    _forward(gates, recurrent, steps, previous, cells, states)

    def backward(gradient: Floats, gradients: Weights) -> Floats:
        d_states, d_cells = np.zeros((2, *states.shape), np.float32)
        d_states[:count] = gradient.reshape(count, 2, size)
        d_gates = aligned(*gates.shape)
        _backward(gates, recurrent, steps, previous, cells, d_states, d_cells, d_gates)
        for direction in range(2):
            earlier = states[previous[:, direction], direction]
            gradients[f"{name}.state"][direction] += earlier.T @ d_gates[:, direction]
        return project_backward(d_gates.reshape(count, 8 * size), gradients)

    return states[:count].reshape(count, 2 * size), backward


@njit(cache=True, nogil=True)
def _plan(starts: Ints, previous: Ints) -> Ints:
    """By direction, step and lane, a word's row, or the spare row once the lane has run out.

    Fills in `previous`: by word and direction, the row that is read before it.
    """
    count, middle = len(previous), 0
    for sentence in range(len(starts) - 1):
        start, end = starts[sentence], starts[sentence + 1]
        if start + end <= count:
            middle = end
        for word in range(start, end):
            previous[word, 0] = word - 1 if word > start else count
            previous[word, 1] = word + 1 if word + 1 < end else count
    steps = np.empty((2, max(middle, count - middle), 2), np.int32)
    for lane in range(2):
        start, end = (middle, count) if lane else (0, middle)
        for step in range(steps.shape[1]):
            steps[0, step, lane] = start + step if step < end - start else count
            steps[1, step, lane] = end - 1 - step if step < end - start else count
    return steps


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def _tanh(x: np.float32) -> np.float32:
    """A Padé approximant, which unlike the library's function is vectorised."""
    x = min(max(x, -_TANH_LIMIT), _TANH_LIMIT)
    q = x * x
    return np.float32(
        x * (_N0 + q * (_N1 + q * (_N2 + q))) / (_N0 + q * (_D1 + q * (_D2 + q * _D3)))
    )


@njit(cache=True, nogil=True, fastmath=True)
def _add_products(
    total: Floats, vector: Floats, other_total: Floats, other: Floats, matrix: Floats
) -> None:
    """`total += vector @ matrix` for two vectors, four rows at a time to save on stores."""
    for row in range(0, len(vector), 4):
        a, b, c, d = vector[row], vector[row + 1], vector[row + 2], vector[row + 3]
        e, f, g, h = other[row], other[row + 1], other[row + 2], other[row + 3]
        for k in range(len(total)):
            p, q, r, s = matrix[row, k], matrix[row + 1, k], matrix[row + 2, k], matrix[row + 3, k]
            total[k] += a * p + b * q + c * r + d * s
            other_total[k] += e * p + f * q + g * r + h * s


@njit(cache=True, nogil=True, fastmath=True)
def _add_transposed_products(
    total: Floats, vector: Floats, other_total: Floats, other: Floats, matrix: Floats
) -> None:
    """`total += matrix @ vector` for two vectors, four rows at a time to save on loads."""
    for row in range(0, len(total), 4):
        a = b = c = d = e = f = g = h = _ZERO
        for k in range(len(vector)):
            p, q, r, s = matrix[row, k], matrix[row + 1, k], matrix[row + 2, k], matrix[row + 3, k]
            x, y = vector[k], other[k]
            a, b, c, d = a + p * x, b + q * x, c + r * x, d + s * x
            e, f, g, h = e + p * y, f + q * y, g + r * y, h + s * y
        for k in range(4):
            total[row + k] += (a, b, c, d)[k]
            other_total[row + k] += (e, f, g, h)[k]


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def _forward(
    gates: Floats, recurrent: Floats, steps: Ints, previous: Ints, cells: Floats, states: Floats
) -> None:
    """Leaves in `gates` their activations: forget, input, candidate and output.

    All four use the same sigmoid, so the candidate is rescaled from (0, 1) to (-1, 1).
    """
    count, size = len(gates), states.shape[2]
    unused = np.zeros((2, 4 * size), np.float32)
    for direction in range(2):
        for step in range(steps.shape[1]):
            one, other = steps[direction, step, 0], steps[direction, step, 1]
            _add_products(
                gates[one, direction] if one < count else unused[0],
                states[previous[one, direction] if one < count else count, direction],
                gates[other, direction] if other < count else unused[1],
                states[previous[other, direction] if other < count else count, direction],
                recurrent[direction],
            )
            for word in (one, other):
                if word == count:
                    continue
                gate, before = gates[word, direction], previous[word, direction]
                cell, state = cells[word, direction], states[word, direction]
                for k in range(4 * size):
                    gate[k] = _HALF + _HALF * _tanh(gate[k])
                forget, in_gate = gate, gate[size:]
                candidate, out_gate = gate[2 * size :], gate[3 * size :]
                old_cell = cells[before, direction]
                for k in range(size):
                    cell[k] = forget[k] * old_cell[k] + in_gate[k] * (_TWO * candidate[k] - _ONE)
                for k in range(size):
                    state[k] = out_gate[k] * _tanh(cell[k])


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def _backward(
    gates: Floats,
    recurrent: Floats,
    steps: Ints,
    previous: Ints,
    cells: Floats,
    d_states: Floats,
    d_cells: Floats,
    d_gates: Floats,
) -> None:
    count, size = len(gates), cells.shape[2]
    for direction in range(2):
        for step in range(steps.shape[1] - 1, -1, -1):
            one, other = steps[direction, step, 0], steps[direction, step, 1]
            for word in (one, other):
                if word == count:
                    continue
                before = previous[word, direction]
                gate, d_gate = gates[word, direction], d_gates[word, direction]
                cell, old_cell = cells[word, direction], cells[before, direction]
                d_state, d_cell = d_states[word, direction], d_cells[word, direction]
                forget, in_gate = gate, gate[size:]
                candidate, out_gate = gate[2 * size :], gate[3 * size :]
                d_in, d_candidate, d_out = d_gate[size:], d_gate[2 * size :], d_gate[3 * size :]
                d_old_cell = d_cells[before, direction]
                # Several short loops, since one that writes to many arrays is not vectorised.
                for k in range(size):
                    tanh_cell = _tanh(cell[k])
                    d_out[k] = d_state[k] * tanh_cell
                    d_cell[k] += d_state[k] * out_gate[k] * (_ONE - tanh_cell * tanh_cell)
                for k in range(size):
                    d_gate[k] = d_cell[k] * old_cell[k]
                    d_old_cell[k] = d_cell[k] * forget[k]
                for k in range(size):
                    d_in[k] = d_cell[k] * (_TWO * candidate[k] - _ONE)
                    d_candidate[k] = d_cell[k] * _TWO * in_gate[k]
                for k in range(4 * size):
                    d_gate[k] *= _TWO * gate[k] * (_ONE - gate[k])
            # What a lane that has run out gives goes to the spare row.
            _add_transposed_products(
                d_states[previous[one, direction] if one < count else count, direction],
                d_gates[one if one < count else other, direction],
                d_states[previous[other, direction] if other < count else count, direction],
                d_gates[other if other < count else one, direction],
                recurrent[direction],
            )
