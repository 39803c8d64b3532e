"""How much an encoder's evidence should count, by cross-validation on the labelled sentences."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from treegraft.engine.annotation import Span
from treegraft.engine.entities.examples import Encoded
from treegraft.engine.entities.recogniser import Recogniser
from treegraft.engine.entities.scores import f1_counts
from treegraft.engine.entities.tagger import Evidence
from treegraft.engine.entities.types import EncoderTrial
from treegraft.engine.learning.bootstrap import difference_interval, percent

_SHARES = (0.0, 0.25, 0.5, 0.75)
_FOLDS = 5
# Once so many sentences are tested, further folds would only cost time.
_ENOUGH_TESTED = 300


class Case(NamedTuple):
    """A sentence with its entities hidden, and models that have not learned from it."""

    gold: Sequence[Span]
    encoded: Encoded
    recogniser: Recogniser
    evidence: Evidence


def folds(count: int) -> list[range]:
    """The numbers of the sentences that each fold tests."""
    every = [range(first, count, _FOLDS) for first in range(_FOLDS)]
    return every[: -(-_FOLDS * _ENOUGH_TESTED // count)]


def weigh(name: str, cases: Iterable[Case]) -> EncoderTrial:
    counts = np.array([[f1_counts(it.gold, _find(it, share)) for share in _SHARES] for it in cases])
    by_share = counts.transpose(1, 2, 0)
    scores = [percent(*each) for each in by_share]
    best = 1 + int(np.argmax(scores[1:]))
    # A gain that may be chance is not worth depending on the encoder.
    least_gain, _ = difference_interval(by_share[best], by_share[0])
    return EncoderTrial(name, _SHARES[best] if least_gain > 0 else 0.0, scores[0], scores[best])


def _find(case: Case, share: float) -> list[Span]:
    return case.recogniser.suggest(case.encoded, case.evidence._replace(share=share)).spans
