"""The CRF, the SVM and the maximum-entropy classifier: one form of model, and three losses."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from treegraft.engine.entities import chain
from treegraft.engine.entities.examples import Encoded, Encoding, Example
from treegraft.engine.entities.features import TAG_COLUMNS
from treegraft.engine.entities.tagger import Evidence
from treegraft.engine.entities.types import Method
from treegraft.engine.entities.voting import SpanMarginals
from treegraft.engine.learning.arrays import Doubles, Floats
from treegraft.engine.learning.hashing import ABSENT
from treegraft.engine.learning.model_file import ModelFile, Part


class _Hyperparameters(NamedTuple):
    loss: int
    rate: float
    # The factor that turns its scores into log probabilities.
    inverse_temperature: float
    # Added to each entity tag, since names are undervalued, most of all when judged word by word.
    entity_bias: float


_HYPERPARAMETERS = {
    Method.CRF: _Hyperparameters(chain.CHAIN_LIKELIHOOD, 0.2, 0.5, 0.5),
    Method.SVM: _Hyperparameters(chain.HINGE, 0.12, 2.0, 1.3),
    Method.MAXENT: _Hyperparameters(chain.WORD_LIKELIHOOD, 0.3, 0.6, 1.4),
}
LEARNERS = tuple(_HYPERPARAMETERS)
# The share of sentences shown without their parts of speech, which later text may lack.
_TAG_DROPOUT = 0.3
# L2 decay: the share of a weight's distance from its anchor that is left after an epoch.
_WEAK_DECAY, _STRONG_DECAY = 0.98, 0.8
_INITIAL_ACCUMULATOR = 0.25
_BATCH = 200
_MAX_TRANSITION = 1e6


@dataclass
class Learner:
    name: Method
    # By feature and tag.
    weights: Floats
    # The weight of each tag after each other; 0 if impossible. Only the CRF learns the rest.
    transitions: Doubles

    @classmethod
    def blank(cls, name: Method, encoding: Encoding) -> "Learner":
        weights = np.zeros((len(encoding.hashes), encoding.tag_count), np.float32)
        return cls(name, weights, chain.legal_transitions(encoding.tag_count))

    def remapped(self, old: Encoding, new: Encoding) -> "Learner":
        """With its weights renumbered, and without those of types and features that are gone."""
        old_tags, new_tags = old.shared_tags(new)
        learner = Learner.blank(self.name, new)
        learner.weights[np.ix_(new.numbers[old.hashes], new_tags)] = self.weights[:, old_tags]
        learner.weights[ABSENT] = 0
        learner.transitions[np.ix_(new_tags, new_tags)] = self.transitions[
            np.ix_(old_tags, old_tags)
        ]
        return learner

    def span_marginals(
        self, encoded: Encoded, encoding: Encoding, evidence: Evidence | None = None
    ) -> SpanMarginals:
        """Of the spans that nobody has decided on."""
        sentence, settings = encoded.sentence, _HYPERPARAMETERS[self.name]
        scores = chain.word_scores(encoded.features, self.weights)
        scores[:, chain.OUTSIDE] -= settings.entity_bias / settings.inverse_temperature
        if evidence:
            scores += evidence.share * (evidence.scores / settings.inverse_temperature - scores)
        likely = chain.likely_spans(
            scores, settings.inverse_temperature, self.transitions, encoding.fixed_tags(sentence)
        )
        return encoding.undecided(likely, sentence)

    def parts(self, key: str, features: NDArray[np.bool_]) -> dict[str, Part]:
        weights = self.weights[features].astype(np.float16)
        return {f"{key}.weights": weights, f"{key}.steps": self.transitions}

    @classmethod
    def read(cls, file: ModelFile, key: str, name: Method, encoding: Encoding) -> "Learner":
        tags = encoding.tag_count
        weights = file.array(f"{key}.weights", np.float16, (len(encoding.hashes), tags))
        transitions = file.array(f"{key}.steps", np.float64, (tags, tags))
        file.require(np.array_equal(transitions, _bounded(transitions)))
        return cls(name, weights.astype(np.float32), transitions.copy())


class Optimiser:
    """A learner in training, with what the optimiser remembers from one epoch to the next."""

    def __init__(self, learner: Learner) -> None:
        self.learner = learner
        self._anchor, self._decay = learner.weights.copy(), _WEAK_DECAY
        self._squared_gradients = np.full(len(learner.weights), _INITIAL_ACCUMULATOR, np.float32)
        self._random = np.random.default_rng(LEARNERS.index(learner.name))

    def anchor(self) -> None:
        """Regularise towards the present weights, so that wrong pseudo-labels cannot build up."""
        self._anchor, self._decay = self.learner.weights.copy(), _STRONG_DECAY

    def average_with_anchor(self) -> None:
        self.learner.weights += self._anchor
        self.learner.weights /= 2

    def train_epoch(self, examples: Sequence[Example], report: Callable[[], None]) -> None:
        learner, settings = self.learner, _HYPERPARAMETERS[self.learner.name]
        order = self._random.permutation(len(examples))
        for start in range(0, len(order), _BATCH):
            report()
            batch = [examples[number] for number in order[start : start + _BATCH]]
            lengths = [len(example.tags) for example in batch]
            features = np.concatenate([example.features for example in batch])
            # Feature dropout: with half of them hidden, a name is also learned from its context.
            features *= self._random.integers(2, size=features.shape, dtype=np.bool_)
            untagged = self._random.random(len(batch)) < _TAG_DROPOUT
            features[untagged.repeat(lengths), :TAG_COLUMNS] = ABSENT
            chain.train_batch(
                settings.loss,
                features,
                np.concatenate([example.tags for example in batch]),
                np.cumsum([0, *lengths], dtype=np.int32),
                learner.weights,
                learner.transitions,
                self._squared_gradients,
                settings.rate,
            )
            learner.transitions = _bounded(learner.transitions)
        learner.weights -= self._anchor
        learner.weights *= self._decay
        learner.weights += self._anchor


def _bounded(transitions: Doubles) -> Doubles:
    return np.where(
        chain.legal_transitions(len(transitions)),
        transitions.clip(1 / _MAX_TRANSITION, _MAX_TRANSITION),
        0,
    )
