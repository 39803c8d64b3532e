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

_SHARES = (0.0, 0.25, 0.5, 0.6, 0.75)
_PROJECTED_SHARE = 0.9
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


def weigh(name: str, cases: Iterable[Case], *, is_projected: bool = False) -> EncoderTrial:
    shares = (*_SHARES, _PROJECTED_SHARE) if is_projected else _SHARES
    counts = np.array([[f1_counts(it.gold, _find(it, share)) for share in shares] for it in cases])
    by_share = counts.transpose(1, 2, 0)
    scores = [percent(*each) for each in by_share]

    def clearly_beats(one: int, other: int) -> bool:
        return difference_interval(by_share[one], by_share[other])[0] > 0

    best = 1 + int(np.argmax(scores[1:]))
    # A gain that may be chance is not worth depending on the encoder.
    if not clearly_beats(best, 0):
        return EncoderTrial(name, 0.0, scores[0], scores[best])
    if is_projected:
        # The learners know one translated text's names, which flatters them in a trial on it.
        best = max(at for at in range(best, len(shares)) if not clearly_beats(best, at))
    return EncoderTrial(name, shares[best], scores[0], scores[best])


def _find(case: Case, share: float) -> list[Span]:
    return case.recogniser.suggest(case.encoded, case.evidence._replace(share=share)).spans
