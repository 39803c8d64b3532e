"""Sequence tagging with a linear-chain CRF, trained by sklearn-crfsuite.

Its weights are then kept as plain arrays. CRFsuite follows the offsets in its own model files
unchecked, so it is never handed one that came from somebody else.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import chdir, closing
from dataclasses import dataclass
from functools import partial
from itertools import count, tee
from tempfile import TemporaryDirectory

import numpy as np
import pycrfsuite

from treegraft.engine.learning.arrays import Doubles, Floats, Ints
from treegraft.engine.learning.hashing import ABSENT, Vocabulary, hash_text
from treegraft.engine.learning.linear_chain import emission_scores, viterbi
from treegraft.engine.learning.model_file import ModelFile, Part
from treegraft.engine.progress import Progress

# For each item of a sequence, the names of its features. Every item has as many.
Features = Sequence[Sequence[str]]

_ITERATIONS = 30


class _Trainer(pycrfsuite.Trainer):  # type: ignore[misc]
    """CRFsuite's log is the only place where its training can report and be cancelled."""

    def __init__(self, report: Callable[[int], None], **settings: object) -> None:
        super().__init__(**settings)
        self._report, self._iterations = report, count()

    def message(self, message: str) -> None:
        if message.startswith("***** Iteration"):
            self._report(next(self._iterations))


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
        """As `train`, from hashed features. Briefly changes the working folder."""
        # Imported here, since it loads scikit-learn, which is slow and which tagging does not need.
        from sklearn_crfsuite import CRF

        # CRFsuite sees only numbers, which its listing of the weights cannot garble.
        numbers: dict[str, int] = {}
        for_x, for_y = tee(progress.track(stage, examples))
        x = ([[b"%d" % feature for feature in item] for item in features] for features, _ in for_x)
        y = ([str(numbers.setdefault(tag, len(numbers))) for tag in tags] for _, tags in for_y)
        estimator = CRF(
            c1=0.02,
            c2=0.3,
            max_iterations=_ITERATIONS,
            all_possible_transitions=True,
            model_filename="model.crfsuite",
            trainer_cls=partial(_Trainer, lambda done: progress.report(stage, done, _ITERATIONS)),
        )
        # On Windows CRFsuite cannot open a path beyond ASCII, as the user's name may make this one.
        with TemporaryDirectory() as folder, chdir(folder), closing(estimator.fit(x, y).tagger_):
            weights, transition_weights = estimator.state_features_, estimator.transition_features_

        cells = np.array(list(weights), str).astype(np.int32).reshape(-1, 2)
        vocabulary = Vocabulary(np.unique(np.append(cells[:, 0], np.int32(ABSENT))))
        emissions = np.zeros((len(vocabulary), len(numbers)), np.float32)
        emissions[vocabulary.numbers(cells[:, 0]), cells[:, 1]] = [*weights.values()]
        transitions = np.zeros((len(numbers), len(numbers)), np.float32)
        for (tag, following), weight in transition_weights.items():
            transitions[int(tag), int(following)] = weight
        return cls(list(numbers), vocabulary, emissions, transitions)

    def tag(self, features: Features) -> list[str]:
        """The likeliest tags, by Viterbi."""
        hashes = np.array([[hash_text(name) for name in item] for item in features], np.int32)
        return self.decode(self.scores(hashes)) if features else []

    def scores(self, hashes: Ints) -> Doubles:
        """By item and tag, from a row of hashed features for each item."""
        return emission_scores(self.emissions, self.vocabulary.numbers(hashes))

    def decode(self, scores: Doubles) -> list[str]:
        """The likeliest tags for one item or more. A score of -inf rules a tag out."""
        return [self.tags[number] for number in viterbi(scores, self.transitions).tolist()]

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
