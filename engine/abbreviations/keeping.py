"""The keep-or-drop CRF over a full form's characters.

Its labels are steps: `2 * before + kept`, the choices for the character before and for this one.
The state also counts the characters kept so far, so the short form's length has its own weight.
A set of choices is a mask, whose bit n says that character n is kept.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numba import njit
from numpy.typing import NDArray

from treegraft.engine.abbreviations.characters import SLOT_BITS, Characters, extract_features
from treegraft.engine.learning.arrays import Doubles, Floats, Ints
from treegraft.engine.learning.linear_chain import Chain, emission_scores, forward, forward_backward
from treegraft.engine.learning.model_file import ModelFile, Part

Masks = NDArray[np.int64]

# What a mask can hold.
MAX_CHARACTERS = 60
_STEPS = 4
# Larger counts of kept characters, and longer forms, share the last weight.
_COUNTS, _LENGTHS = 8, 12
_EPOCHS = 6
_LEARNING_RATE = 0.06
_DROPOUT = 0.3
_BEAM_WIDTH = 40
_MAX_SCORE = 10.0

# By state and step. A step may follow only the choice that it names as the one before.
_STATE, _STEP = np.indices((2 * _COUNTS, _STEPS), np.int32)
_SUCCESSORS = 2 * np.minimum(_STATE // 2 + _STEP % 2, _COUNTS - 1) + _STEP % 2
_TRANSITIONS = (_STATE % 2 == _STEP // 2).astype(np.float64)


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
        """Learn from the chosen forms, by AdaGrad with feature dropout."""
        slots = np.flatnonzero(np.bincount(forms.slots.ravel())).astype(np.int32)
        model = cls(
            slots, np.zeros((len(slots) + 1, _STEPS), np.float32), np.zeros((_LENGTHS, _COUNTS))
        )
        rows, squared_gradients = (
            model._rows[forms.slots],
            np.full(len(model.weights), 0.1, np.float32),
        )
        random = np.random.default_rng(0)
        for _ in range(_EPOCHS):
            seen = np.where(random.random(rows.shape, np.float32) < _DROPOUT, -1, rows)
            order = random.permutation(chosen)
            _train_epoch(
                seen, forms.edges, masks, order, model.weights, model.endings, squared_gradients
            )
        model.weights[:] *= 1 - _DROPOUT
        return model

    @cached_property
    def _rows(self) -> Ints:
        rows = np.full(2**SLOT_BITS, -1, np.int32)
        rows[self.slots] = np.arange(len(self.slots))
        return rows

    def distribution(self, forms: Sequence[str]) -> "MaskDistribution":
        """For folded forms of 1 to `MAX_CHARACTERS` characters."""
        slots, edges = extract_features(forms)
        scores = _step_scores(self._rows[slots], self.weights)
        return MaskDistribution(
            scores, edges, self.endings, _log_partitions(scores, edges, self.endings)
        )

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
class MaskDistribution:
    """The CRF's distribution over the masks of each of some forms, which are named by index."""

    scores: Doubles
    edges: Ints
    endings: Doubles
    log_partitions: Doubles

    def log_probabilities(self, forms: Ints, masks: Masks) -> Doubles:
        starts, lengths = self.edges[forms], np.diff(self.edges)[forms]
        sums, counts = -self.log_partitions[forms], np.zeros(len(forms), np.int64)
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
        beam = [(-float(self.log_partitions[form]), 0)]
        for place, step in enumerate(steps):
            beam = [
                (score + step[2 * (mask << 1 >> place & 1) + kept], mask | kept << place)
                for score, mask in sorted(beam, reverse=True)[:_BEAM_WIDTH]
                for kept in (0, 1)
            ]
        ending = self.endings[min(len(steps), _LENGTHS - 1)].tolist()
        ended = ((score + ending[min(mask.bit_count(), _COUNTS - 1)], mask) for score, mask in beam)
        return sorted(ended, reverse=True)


@njit(cache=True, nogil=True)
def _chain(endings: Doubles, length: int) -> Chain:
    """For a form of this length. A state is `2 * count + kept`, of the characters so far."""
    return Chain(_SUCCESSORS, _TRANSITIONS, np.exp(endings[min(length, _LENGTHS - 1)]).repeat(2))


@njit(cache=True, nogil=True)
def _step_scores(rows: Ints, weights: Floats) -> Doubles:
    return np.minimum(np.maximum(emission_scores(weights, rows), -_MAX_SCORE), _MAX_SCORE)


@njit(cache=True, nogil=True)
def _log_partitions(scores: Doubles, edges: Ints, endings: Doubles) -> Doubles:
    totals = np.zeros(len(edges) - 1)
    for form in range(len(totals)):
        potentials = np.exp(scores[edges[form] : edges[form + 1]])
        _, totals[form] = forward(potentials, _chain(endings, len(potentials)))
    return totals


@njit(cache=True, nogil=True)
def _train_epoch(
    rows: Ints,
    edges: Ints,
    masks: Masks,
    order: NDArray[np.intp],
    weights: Floats,
    endings: Doubles,
    squared_gradients: Floats,
) -> None:
    """One AdaGrad step for each form. The gradient is the expected counts less the gold ones."""
    for form in order:
        own = rows[edges[form] : edges[form + 1]]
        potentials = np.exp(_step_scores(own, weights))
        alpha, beta, errors, _ = forward_backward(potentials, _chain(endings, len(own)))
        gold_state = 0
        for at in range(len(own)):
            gold_step = gold_state % 2 * 2 + (masks[form] >> at & 1)
            gold_state = _SUCCESSORS[gold_state, gold_step]
            errors[at, gold_step] -= 1
            size = 0.0
            for step in range(_STEPS):
                size += errors[at, step] ** 2
            for row in own[at]:
                if row >= 0:
                    squared_gradients[row] += size
                    rate = 2 * _LEARNING_RATE / np.sqrt(squared_gradients[row])
                    for step in range(_STEPS):
                        weights[row, step] -= rate * errors[at, step]
        for state in range(2 * _COUNTS):
            error = alpha[-1, state] * beta[-1, state] - (state == gold_state)
            endings[min(len(own), _LENGTHS - 1), state // 2] -= _LEARNING_RATE * error
