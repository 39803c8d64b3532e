"""The keep-or-drop CRF over a full form's characters.

Each feature weighs a step: the choice for a character together with that for the one before. The
state also counts the characters kept so far, so the short form's length has a weight of its own.
A set of choices is a mask, whose bit n says that character n is kept.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numba import njit
from numpy.typing import NDArray

from treegraft.engine.abbreviations.characters import SLOT_BITS, Characters, describe
from treegraft.engine.learning.arrays import Doubles, Floats, Ints
from treegraft.engine.learning.model_file import ModelFile, Part

Masks = NDArray[np.int64]

# What a mask can hold.
MAX_CHARACTERS = 60
_STEPS = 4
# Larger counts of kept characters, and longer forms, share the last weight.
_COUNTS, _LENGTHS = 8, 12
_PASSES = 6
_RATE = 0.06
_DROPOUT = 0.3
_BEAM = 40
_MAX_SCORE = 10.0


def mask_of(kept: Sequence[int]) -> int:
    return sum(1 << place for place in kept)


def kept_by(mask: int) -> list[int]:
    return [place for place in range(mask.bit_length()) if mask >> place & 1]


@dataclass(frozen=True)
class KeepOrDrop:
    # The hashes of the features that were seen.
    slots: Ints
    # By feature and step, with a last row of zeros for the features that were not seen.
    weights: Floats
    # By the full form's length and the count of kept characters.
    endings: Doubles

    @classmethod
    def train(cls, forms: Characters, masks: Masks, chosen: NDArray[np.intp]) -> "KeepOrDrop":
        """Learn from the chosen forms, by AdaGrad with features dropped at random."""
        slots = np.flatnonzero(np.bincount(forms.slots.ravel())).astype(np.int32)
        model = cls(
            slots, np.zeros((len(slots) + 1, _STEPS), np.float32), np.zeros((_LENGTHS, _COUNTS))
        )
        rows, squares = model._rows[forms.slots], np.full(len(model.weights), 0.1, np.float32)
        random = np.random.default_rng(0)
        for _ in range(_PASSES):
            seen = np.where(random.random(rows.shape, np.float32) < _DROPOUT, -1, rows)
            order = random.permutation(chosen)
            _descend(seen, forms.edges, masks, order, model.weights, model.endings, squares, _RATE)
        model.weights[:] *= 1 - _DROPOUT
        return model

    @cached_property
    def _rows(self) -> Ints:
        rows = np.full(2**SLOT_BITS, -1, np.int32)
        rows[self.slots] = np.arange(len(self.slots))
        return rows

    def read_forms(self, forms: Sequence[str]) -> "Choices":
        """For folded forms of 1 to `MAX_CHARACTERS` characters."""
        slots, edges = describe(forms)
        scores = _step_scores(self._rows[slots], self.weights)
        return Choices(scores, edges, self.endings, _log_totals(scores, edges, self.endings))

    def parts(self) -> dict[str, Part]:
        return {"crf.slots": self.slots, "crf.weights": self.weights, "crf.endings": self.endings}

    @classmethod
    def read(cls, file: ModelFile) -> "KeepOrDrop":
        slots = file.array("crf.slots", np.int32)
        file.require(((slots >= 0) & (slots < 2**SLOT_BITS)).all())
        weights = file.array("crf.weights", np.float32, (len(slots) + 1, _STEPS))
        endings = file.array("crf.endings", np.float64, (_LENGTHS, _COUNTS))
        return cls(slots, weights.copy(), endings.clip(-_MAX_SCORE, _MAX_SCORE))


@dataclass(frozen=True)
class Choices:
    """What the CRF makes of some forms, which are named by their numbers."""

    scores: Doubles
    edges: Ints
    endings: Doubles
    log_totals: Doubles

    def log_probabilities(self, forms: Ints, masks: Masks) -> Doubles:
        starts, lengths = self.edges[forms], np.diff(self.edges)[forms]
        sums, counts = -self.log_totals[forms], np.zeros(len(forms), np.int64)
        for place in range(lengths.max(initial=0)):
            live = np.flatnonzero(place < lengths)
            before, kept = (masks[live] << 1) >> place & 1, masks[live] >> place & 1
            sums[live] += self.scores[starts[live] + place, 2 * before + kept]
            counts[live] += kept
        ending = self.endings[np.minimum(lengths, _LENGTHS - 1), np.minimum(counts, _COUNTS - 1)]
        return np.asarray(sums + ending)

    def likeliest(self, form: int) -> list[tuple[float, int]]:
        """Log probabilities and masks, best first, by beam search."""
        steps = self.scores[self.edges[form] : self.edges[form + 1]].tolist()
        beam = [(-float(self.log_totals[form]), 0)]
        for place, step in enumerate(steps):
            beam = [
                (score + step[2 * (mask << 1 >> place & 1) + kept], mask | kept << place)
                for score, mask in sorted(beam, reverse=True)[:_BEAM]
                for kept in (0, 1)
            ]
        ending = self.endings[min(len(steps), _LENGTHS - 1)].tolist()
        ended = ((score + ending[min(mask.bit_count(), _COUNTS - 1)], mask) for score, mask in beam)
        return sorted(ended, reverse=True)


@njit(cache=True, nogil=True)
def _step_scores(rows: Ints, weights: Floats) -> Doubles:
    scores = np.zeros((len(rows), _STEPS))
    for at in range(len(rows)):
        for row in rows[at]:
            for step in range(_STEPS):
                scores[at, step] += weights[row, step]
        # Bounded, so that the sums over the longest form fit a float without rescaling.
        for step in range(_STEPS):
            scores[at, step] = min(max(scores[at, step], -_MAX_SCORE), _MAX_SCORE)
    return scores


@njit(cache=True, nogil=True)
def _backward(scores: Doubles, endings: Doubles) -> Doubles:
    """The summed weight of the ways to finish, by place, count kept and last choice."""
    length = len(scores)
    table = np.zeros((length + 1, _COUNTS, 2))
    for count in range(_COUNTS):
        ending = np.exp(endings[min(length, _LENGTHS - 1), count])
        table[length, count, 0] = table[length, count, 1] = ending
    for at in range(length - 1, -1, -1):
        for step in range(_STEPS):
            weight, kept = np.exp(scores[at, step]), step % 2
            for count in range(_COUNTS):
                after = min(count + kept, _COUNTS - 1)
                table[at, count, step // 2] += weight * table[at + 1, after, kept]
    return table


@njit(cache=True, nogil=True)
def _log_totals(scores: Doubles, edges: Ints, endings: Doubles) -> Doubles:
    totals = np.zeros(len(edges) - 1)
    for form in range(len(totals)):
        totals[form] = np.log(_backward(scores[edges[form] : edges[form + 1]], endings)[0, 0, 0])
    return totals


@njit(cache=True, nogil=True)
def _descend(
    rows: Ints,
    edges: Ints,
    masks: Masks,
    order: NDArray[np.intp],
    weights: Floats,
    endings: Doubles,
    squares: Floats,
    rate: float,
) -> None:
    for form in order:
        own = rows[edges[form] : edges[form + 1]]
        scores = _step_scores(own, weights)
        backward, forward = _backward(scores, endings), np.zeros((len(own) + 1, _COUNTS, 2))
        forward[0, 0, 0] = 1 / backward[0, 0, 0]
        right_step = right_count = 0
        for at in range(len(own)):
            right_step = right_step % 2 * 2 + (masks[form] >> at & 1)
            right_count = min(right_count + right_step % 2, _COUNTS - 1)
            errors, size = np.zeros(_STEPS), 0.0
            errors[right_step] = -1
            for step in range(_STEPS):
                weight, kept = np.exp(scores[at, step]), step % 2
                for count in range(_COUNTS):
                    after = min(count + kept, _COUNTS - 1)
                    arriving = forward[at, count, step // 2] * weight
                    forward[at + 1, after, kept] += arriving
                    errors[step] += arriving * backward[at + 1, after, kept]
                size += errors[step] ** 2
            for row in own[at]:
                if row >= 0:
                    squares[row] += size
                    pace = 2 * rate / np.sqrt(squares[row])
                    for step in range(_STEPS):
                        weights[row, step] -= pace * errors[step]
        for count in range(_COUNTS):
            chance = (forward[-1, count, 0] + forward[-1, count, 1]) * backward[-1, count, 0]
            endings[min(len(own), _LENGTHS - 1), count] -= rate * (chance - (count == right_count))
