"""The CRF, the SVM and the maximum-entropy classifier: one form of model, and three losses."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from treegraft.engine.annotation import Span
from treegraft.engine.entities import chain
from treegraft.engine.entities.examples import Encoded, Encoding, Example
from treegraft.engine.entities.features import TAG_COLUMNS
from treegraft.engine.entities.types import Method
from treegraft.engine.entities.voting import Belief
from treegraft.engine.learning.arrays import Doubles, Floats, Ints
from treegraft.engine.learning.hashing import ABSENT
from treegraft.engine.learning.model_file import ModelFile, Part


class _Recipe(NamedTuple):
    loss: int
    rate: float
    # What turns its scores into log probabilities.
    sharpness: float
    # Added to each entity tag, since names are undervalued, most of all when judged word by word.
    boldness: float


_RECIPES = {
    Method.CRF: _Recipe(chain.CHAIN_LIKELIHOOD, 0.2, 0.5, 0.5),
    Method.SVM: _Recipe(chain.HINGE, 0.12, 2.0, 1.3),
    Method.MAXENT: _Recipe(chain.WORD_LIKELIHOOD, 0.3, 0.6, 1.4),
}
LEARNERS = tuple(_RECIPES)
# The share of sentences shown without their parts of speech, which later text may lack.
_UNTAGGED = 0.3
# The L2 penalty, as the share of a weight's distance from its anchor that is left after a pass.
_LOOSE, _TIGHT = 0.98, 0.8
_FIRST_SQUARES = 0.25
_BATCH = 200
_LARGEST_STEP = 1e6


@dataclass
class Learner:
    name: Method
    # By feature and tag.
    weights: Floats
    # The factor for each tag after each other; 0 if impossible. Only the CRF learns the rest.
    steps: Doubles

    @classmethod
    def blank(cls, name: Method, encoding: Encoding) -> "Learner":
        weights = np.zeros((len(encoding.hashes), encoding.tag_count), np.float32)
        return cls(name, weights, chain.legal_steps(encoding.tag_count))

    def carried(self, old: Encoding, new: Encoding) -> "Learner":
        """With its weights renumbered, and without those of types and features that are gone."""
        shared = [name for name in old.types if name in new.types]
        old_tags, new_tags = _tags_of(shared, old), _tags_of(shared, new)
        learner = Learner.blank(self.name, new)
        learner.weights[np.ix_(new.numbers[old.hashes], new_tags)] = self.weights[:, old_tags]
        learner.weights[ABSENT] = 0
        learner.steps[np.ix_(new_tags, new_tags)] = self.steps[np.ix_(old_tags, old_tags)]
        return learner

    def believe(self, encoded: Encoded, encoding: Encoding) -> Belief:
        """About the spans that nobody has decided on."""
        sentence, recipe = encoded.sentence, _RECIPES[self.name]
        scores = chain.word_scores(encoded.features, self.weights)
        scores[:, chain.OUTSIDE] -= recipe.boldness / recipe.sharpness
        likely = chain.likely_spans(
            scores, recipe.sharpness, self.steps, encoding.fixed_tags(sentence)
        )
        belief = {
            Span(start, end, encoding.types[kind]): min(chance, 1.0)
            for start, end, kind, chance in likely
        }
        for span in (*sentence.entities.confirmed, *sentence.entities.rejected):
            belief.pop(span, None)
        return belief

    def parts(self, key: str, features: NDArray[np.bool_]) -> dict[str, Part]:
        weights = self.weights[features].astype(np.float16)
        return {f"{key}.weights": weights, f"{key}.steps": self.steps}

    @classmethod
    def read(cls, file: ModelFile, key: str, name: Method, encoding: Encoding) -> "Learner":
        tags = encoding.tag_count
        weights = file.array(f"{key}.weights", np.float16, (len(encoding.hashes), tags))
        steps = file.array(f"{key}.steps", np.float64, (tags, tags))
        file.require(np.array_equal(steps, _bounded(steps)))
        return cls(name, weights.astype(np.float32), steps.copy())


class Pupil:
    """A learner in training, with what the optimiser remembers from one pass to the next."""

    def __init__(self, learner: Learner) -> None:
        self.learner = learner
        self._anchor, self._slack = learner.weights.copy(), _LOOSE
        self._squares = np.full(len(learner.weights), _FIRST_SQUARES, np.float32)
        self._random = np.random.default_rng(LEARNERS.index(learner.name))

    def settle(self) -> None:
        """Stay close to the present weights, so that mistaken lessons cannot build up."""
        self._anchor, self._slack = self.learner.weights.copy(), _TIGHT

    def study(self, examples: Sequence[Example], report: Callable[[], None]) -> None:
        """One pass over the examples."""
        learner, recipe = self.learner, _RECIPES[self.learner.name]
        order = self._random.permutation(len(examples))
        for start in range(0, len(order), _BATCH):
            report()
            batch = [examples[number] for number in order[start : start + _BATCH]]
            lengths = [len(example.tags) for example in batch]
            features = np.concatenate([example.features for example in batch])
            # With half the features hidden, a name is also learned from its context and spelling.
            features *= self._random.integers(2, size=features.shape, dtype=np.bool_)
            untagged = self._random.random(len(batch)) < _UNTAGGED
            features[untagged.repeat(lengths), :TAG_COLUMNS] = ABSENT
            chain.descend(
                recipe.loss,
                features,
                np.concatenate([example.tags for example in batch]),
                np.cumsum([0, *lengths], dtype=np.int32),
                learner.weights,
                learner.steps,
                self._squares,
                recipe.rate,
            )
            learner.steps = _bounded(learner.steps)
        learner.weights -= self._anchor
        learner.weights *= self._slack
        learner.weights += self._anchor


def _bounded(steps: Doubles) -> Doubles:
    return np.where(chain.legal_steps(len(steps)), steps.clip(1 / _LARGEST_STEP, _LARGEST_STEP), 0)


def _tags_of(types: Sequence[str], encoding: Encoding) -> Ints:
    bases = [chain.TAGS_PER_TYPE * encoding.types.index(name) for name in types]
    places = (chain.FIRST, chain.INNER, chain.LAST, chain.ONLY)
    return np.array([chain.OUTSIDE, *(base + at for base in bases for at in places)], np.int32)
