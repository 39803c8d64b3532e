"""Logistic regression over hashed features."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numba import njit

from treegraft.engine.learning.hashing import Floats, Ints
from treegraft.engine.learning.model_file import ModelFile, Part

SIZE = 2**21
MAX_CLASSES = 512
_STEP = 1 / 64


def rounded(weights: Floats) -> Floats:
    return (np.clip(np.rint(weights / _STEP), -127, 127) * _STEP).astype(np.float32)


def pack(weights: Floats) -> Part:
    return np.rint(weights / _STEP).astype(np.int8)


def unpack(file: ModelFile, key: str) -> Floats:
    packed = file.array(key, np.int8)
    file.require(len(packed) == SIZE + MAX_CLASSES)
    return packed * np.float32(_STEP)


@dataclass(frozen=True)
class Classifier:
    classes: list[str]
    weights: Floats

    @classmethod
    def empty(cls) -> "Classifier":
        return cls([], np.zeros(SIZE + MAX_CLASSES, np.float32))

    def trained(self, keys: Ints, answers: Sequence[str], tick: Callable[[], None]) -> "Classifier":
        classes = list(dict.fromkeys([*self.classes, *filter(None, answers)]))[:MAX_CLASSES]
        numbers = {name: number for number, name in enumerate(classes)}
        targets = np.array([numbers.get(answer, -1) for answer in answers], np.int32)
        weights, squares = self.weights.copy(), np.full_like(self.weights, 0.1)
        random = np.random.default_rng(0)
        for _ in range(5):
            tick()
            order = random.permutation(np.flatnonzero(targets >= 0))
            _learn(weights, squares, keys, targets, order, len(classes))
        return Classifier(classes, rounded(weights))

    def probabilities(self, keys: Ints) -> Floats:
        result = np.empty((len(keys), len(self.classes)), np.float32)
        _predict_all(self.weights, keys, result)
        return result

    def parts(self, key: str) -> dict[str, Part]:
        return {f"{key}.classes": self.classes, f"{key}.weights": pack(self.weights)}

    @classmethod
    def read(cls, file: ModelFile, key: str) -> "Classifier":
        classes = file.texts(f"{key}.classes")
        file.require(len(classes) <= MAX_CLASSES)
        return cls(classes, unpack(file, f"{key}.weights"))


@njit(cache=True, nogil=True, fastmath=True)
def _predict(weights: Floats, keys: Ints, result: Floats) -> None:
    result[:] = 0
    for key in keys:
        row = weights[key & (SIZE - 1) :]
        for number in range(len(result)):
            result[number] += row[number]
    top, total = -1e30, 0.0
    for score in result:
        top = max(top, score)
    for number in range(len(result)):
        result[number] = np.exp(result[number] - top)
        total += result[number]
    for number in range(len(result)):
        result[number] /= total


@njit(cache=True, nogil=True)
def _predict_all(weights: Floats, keys: Ints, result: Floats) -> None:
    for item in range(len(keys)):
        _predict(weights, keys[item], result[item])


@njit(cache=True, nogil=True, fastmath=True)
def _learn(
    weights: Floats, squares: Floats, keys: Ints, targets: Ints, order: Ints, count: int
) -> None:
    errors = np.empty(count, np.float32)
    for item in order:
        _predict(weights, keys[item], errors)
        errors[targets[item]] -= 1
        for number in range(count):
            error = errors[number]
            if abs(error) > 0.01:
                for key in keys[item]:
                    slot = (key & (SIZE - 1)) + number
                    squares[slot] += error * error
                    weights[slot] -= 0.1 * error / np.sqrt(squares[slot])
