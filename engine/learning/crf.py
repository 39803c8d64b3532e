"""Sequence tagging with a linear-chain CRF, trained by CRFsuite.

Its weights are then kept as plain arrays. CRFsuite follows the offsets in its own model files
unchecked, so it is never handed one that came from somebody else.
"""

from collections.abc import Iterable, Sequence
from contextlib import chdir
from dataclasses import dataclass
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import pycrfsuite
from numba import njit

from treegraft.engine.learning.arrays import Doubles, Floats, Ints
from treegraft.engine.learning.hashing import ABSENT, Vocabulary, hash_text
from treegraft.engine.learning.model_file import ModelFile, Part
from treegraft.engine.progress import Progress

# For each item of a sequence, the names of the features that it has.
Features = Sequence[Sequence[str]]

_ITERATIONS = 30
_MODEL_FILE = "model.crfsuite"


class _Trainer(pycrfsuite.BaseTrainer):  # type: ignore[misc]
    """CRFsuite's log is the only place where its training can report and be cancelled."""

    progress: Progress
    stage: str
    done = 0

    def message(self, message: str) -> None:
        if message.startswith("***** Iteration"):
            self.progress.report(self.stage, self.done, _ITERATIONS)
            self.done += 1

    def fit(self) -> Any:
        """CRFsuite's listing of the weights. Changes the working folder while it runs."""
        # On Windows it cannot open a path beyond ASCII, as the user's name may make this one.
        with TemporaryDirectory() as folder, chdir(folder):
            self.train(_MODEL_FILE)
            tagger = pycrfsuite.Tagger()
            with tagger.open(_MODEL_FILE):
                return tagger.info()


@dataclass(frozen=True)
class Crf:
    tags: list[str]
    vocabulary: Vocabulary
    # By feature and tag.
    emissions: Floats
    # By a tag and the next.
    transitions: Floats

    @classmethod
    def train(
        cls, examples: Iterable[tuple[Features, Sequence[str]]], stage: str, progress: Progress
    ) -> "Crf":
        """Learn from sequences and their tags. There must be at least one item."""
        hashed = (
            ([[hash_text(name) for name in item] for item in features], tags)
            for features, tags in examples
        )
        return cls.train_hashed(hashed, stage, progress)

    @classmethod
    def train_hashed(
        cls,
        examples: Iterable[tuple[Sequence[Sequence[int]], Sequence[str]]],
        stage: str,
        progress: Progress,
    ) -> "Crf":
        """As `train`, from features that are hashes already."""
        settings = {"max_iterations": _ITERATIONS, "feature.possible_transitions": True}
        trainer = _Trainer("lbfgs", {"c1": 0.02, "c2": 0.3, **settings})
        trainer.progress, trainer.stage = progress, stage
        # CRFsuite sees only numbers, which its listing cannot garble.
        numbers: dict[str, int] = {}
        for features, tags in progress.track(stage, examples):
            trainer.append(
                [[b"%d" % feature for feature in item] for item in features],
                [str(numbers.setdefault(tag, len(numbers))) for tag in tags],
            )
        listing = trainer.fit()

        cells = np.array(list(listing.state_features), str).astype(np.int32).reshape(-1, 2)
        vocabulary = Vocabulary(np.unique(np.append(cells[:, 0], np.int32(ABSENT))))
        emissions = np.zeros((len(vocabulary), len(numbers)), np.float32)
        emissions[vocabulary.numbers(cells[:, 0]), cells[:, 1]] = [*listing.state_features.values()]
        transitions = np.zeros((len(numbers), len(numbers)), np.float32)
        for (tag, following), weight in listing.transitions.items():
            transitions[int(tag), int(following)] = weight
        return cls(list(numbers), vocabulary, emissions, transitions)

    def tag(self, features: Features) -> list[str]:
        """The likeliest tags, by Viterbi."""
        if not features:
            return []
        hashes = np.array([hash_text(name) for item in features for name in item], np.int32)
        items = np.repeat(np.arange(len(features)), [len(item) for item in features])
        scores = np.zeros((len(features), len(self.tags)))
        np.add.at(scores, items, self.emissions[self.vocabulary.numbers(hashes)])
        return self.decode(scores)

    def scores(self, hashes: Ints) -> Doubles:
        """By item and tag, from a row of hashed features for each item."""
        return _summed(self.emissions, self.vocabulary.numbers(hashes))

    def decode(self, scores: Doubles) -> list[str]:
        """The likeliest tags for one item or more. A score of -inf rules a tag out."""
        return [self.tags[number] for number in _viterbi(scores, self.transitions).tolist()]

    def parts(self, key: str) -> dict[str, Part]:
        return {
            key: self.tags,
            f"{key}.vocabulary": self.vocabulary.hashes,
            f"{key}.emissions": self.emissions,
            f"{key}.transitions": self.transitions,
        }

    @classmethod
    def read(cls, file: ModelFile, key: str) -> "Crf":
        tags, hashes = file.texts(key), file.array(f"{key}.vocabulary", np.int32)
        file.require(tags and len(hashes))
        emissions = file.array(f"{key}.emissions", np.float32, (len(hashes), len(tags)))
        transitions = file.array(f"{key}.transitions", np.float32, (len(tags), len(tags)))
        return cls(tags, Vocabulary(hashes), emissions, transitions)


@njit(cache=True, nogil=True)
def _summed(emissions: Floats, rows: Ints) -> Doubles:
    scores = np.zeros((len(rows), emissions.shape[1]))
    for at in range(len(rows)):
        for feature in rows[at]:
            for tag in range(emissions.shape[1]):
                scores[at, tag] += emissions[feature, tag]
    return scores


@njit(cache=True, nogil=True)
def _viterbi(scores: Doubles, transitions: Floats) -> Ints:
    length, tags = scores.shape
    best = scores.copy()
    came_from = np.zeros((length, tags), np.int32)
    for at in range(1, length):
        for tag in range(tags):
            highest = -np.inf
            for before in range(tags):
                score = best[at - 1, before] + transitions[before, tag]
                if score > highest:
                    highest, came_from[at, tag] = score, before
            best[at, tag] += highest
    path = np.zeros(length, np.int32)
    path[-1] = best[-1].argmax()
    for at in range(length - 1, 0, -1):
        path[at - 1] = came_from[at, path[at]]
    return path
