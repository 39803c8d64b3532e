"""The layers of a small neural network, and the optimiser that trains them.

A layer returns its output and a function for backpropagation. That function takes the gradient of
the output, adds to the gradients of the layer's weights, and returns the gradient of the input.
In the kernels, `d_x` is the gradient of the loss with respect to `x`.
"""

import math
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import cache

import numpy as np
from numba import njit
from threadpoolctl import ThreadpoolController

from treegraft.engine.learning.arrays import Doubles, Floats, Ints
from treegraft.engine.learning.hashing import ABSENT

Weights = dict[str, Floats]
Backward = Callable[[Floats, Weights], Floats]

# The target of an item that nobody has annotated.
UNKNOWN = -1
# Adam's decay rates, for the mean of the gradients and of their squares.
_BETA_1, _BETA_2 = np.float32(0.9), np.float32(0.98)
_ONE = np.float32(1)
_CACHE_LINE = 64


@cache
def _thread_pools() -> ThreadpoolController:
    return ThreadpoolController()


def one_thread() -> AbstractContextManager[object]:
    """On matrices this small, more BLAS threads only spin and take cores from the window."""
    limit: AbstractContextManager[object] = _thread_pools().limit(limits=1, user_api="blas")
    return limit


def aligned(*shape: int) -> Floats:
    """Uninitialised, from the start of a cache line. Kernels are a third faster on such arrays."""
    size = math.prod(shape)
    memory = np.empty(size + _CACHE_LINE // 4, np.float32)
    start = -memory.__array_interface__["data"][0] % _CACHE_LINE // 4
    return memory[start : start + size].reshape(shape)


def aligned_copy(array: Floats) -> Floats:
    copy = aligned(*array.shape)
    copy[...] = array
    return copy


def dense(weights: Weights, name: str, inputs: Floats) -> tuple[Floats, Backward]:
    """The last row of the matrix is the bias."""
    matrix = weights[name]

    def backward(gradient: Floats, gradients: Weights) -> Floats:
        gradients[name][:-1] += inputs.T @ gradient
        gradients[name][-1] += gradient.sum(axis=0)
        return gradient @ matrix[:-1].T

    outputs: Floats = np.matmul(inputs, matrix[:-1], out=aligned(len(inputs), matrix.shape[1]))
    outputs += matrix[-1]
    return outputs, backward


def dropout(
    inputs: Floats, rate: float, random: np.random.Generator | None
) -> tuple[Floats, Backward]:
    """Does nothing outside training, where there is no generator."""
    if random is None:
        return inputs, lambda gradient, _: gradient
    mask = (random.random(inputs.shape, np.float32) >= rate) * np.float32(1 / (1 - rate))
    return inputs * mask, lambda gradient, _: gradient * mask


def softmax(scores: Floats) -> Floats:
    exponentials: Floats = np.exp(scores - scores.max(axis=1, keepdims=True))
    exponentials /= exponentials.sum(axis=1, keepdims=True)
    return exponentials


@njit(cache=True, nogil=True, error_model="numpy")
def clipped_softmax(scores: Floats | Doubles, inverse_temperature: float, reach: float) -> Doubles:
    """For use in kernels. No score counts as more than `reach` below the best of its row."""
    weights = np.empty(scores.shape)
    for row in range(len(scores)):
        top, total = scores[row, 0], 0.0
        for score in scores[row]:
            top = max(top, score)
        for k in range(scores.shape[1]):
            weights[row, k] = np.exp(max(inverse_temperature * (scores[row, k] - top), -reach))
            total += weights[row, k]
        for k in range(scores.shape[1]):
            weights[row, k] /= total
    return weights


def cross_entropy_gradient(scores: Floats, targets: Ints) -> Floats:
    gradient = softmax(scores)
    gradient[np.arange(len(targets)), targets] -= 1
    gradient[targets == UNKNOWN] = 0
    return gradient


@njit(cache=True, nogil=True, fastmath=True)
def add_rows(target: Floats, rows: Ints, values: Floats) -> None:
    """`np.add.at`, many times faster."""
    for item in range(len(rows)):
        row, value = target[rows[item]], values[item]
        for k in range(len(value)):
            row[k] += value[k]


@njit(cache=True, nogil=True, fastmath=True)
def embed(table: Floats, features: Ints, sums: Floats) -> None:
    """An embedding bag: add to each item's sum the vectors of its features."""
    for item in range(len(features)):
        total = sums[item]
        for feature in features[item]:
            if feature != ABSENT:
                vector = table[feature]
                for k in range(len(total)):
                    total[k] += vector[k]


@njit(cache=True, nogil=True, fastmath=True)
def update_embeddings(
    table: Floats, squared_gradients: Floats, features: Ints, gradient: Floats, rate: float
) -> None:
    """Sparse AdaGrad, with one sum of squared gradients for each vector of the table."""
    for item in range(len(features)):
        d_item = gradient[item]
        square = 0.0
        for value in d_item:
            square += value * value
        for feature in features[item]:
            if feature != ABSENT:
                squared_gradients[feature] += square / len(d_item)
                step = np.float32(rate / np.sqrt(squared_gradients[feature] + 1e-8))
                vector = table[feature]
                for k in range(len(d_item)):
                    vector[k] -= step * d_item[k]


class Adam:
    """Changes the weights in place, by the gradients that layers have added up."""

    def __init__(self, weights: Weights, weight_decay: float = 0) -> None:
        self._weight_decay = weight_decay
        self.gradients = {name: np.zeros_like(array) for name, array in weights.items()}
        self._weights = weights
        self._moments = {
            name: np.zeros((2, array.size), np.float32) for name, array in weights.items()
        }
        self._steps = 0

    def step(self, rate: float) -> None:
        self._steps += 1
        corrected_rate = np.float32(rate * np.sqrt(1 - _BETA_2**self._steps))
        kept = np.float32(1 - rate * self._weight_decay)
        for name, array in self._weights.items():
            mean, square = self._moments[name]
            _adam(array.ravel(), self.gradients[name].ravel(), mean, square, corrected_rate, kept)


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def _adam(
    weights: Floats,
    gradient: Floats,
    mean: Floats,
    square: Floats,
    rate: np.float32,
    kept: np.float32,
) -> None:
    for k in range(len(weights)):
        # The tiny term keeps idle moments from decaying into subnormal numbers, which are slow.
        d_weight = gradient[k] + np.float32(1e-15)
        mean[k] = _BETA_1 * mean[k] + (_ONE - _BETA_1) * d_weight
        square[k] = _BETA_2 * square[k] + (_ONE - _BETA_2) * d_weight * d_weight
        weights[k] *= kept
        weights[k] -= rate * mean[k] / (np.sqrt(square[k]) + np.float32(1e-6))
        gradient[k] = 0
