"""The ways to train, and what a trial of an encoder shows."""

from dataclasses import dataclass
from enum import StrEnum

MAX_ROUNDS = 10
# The fewest that a model learns from.
MIN_SENTENCES = 5


class Method(StrEnum):
    """The first three are also the names under which the learners vote."""

    CRF = "crf"
    SVM = "svm"
    MAXENT = "maxent"
    CO_TRAINING = "co-training"
    TEXTBOOK = "textbook"
    DEFAULT = "default"


@dataclass(frozen=True, slots=True)
class EncoderTrial:
    """From cross-validation on the labelled sentences."""

    name: str
    # The encoder's part in each learner's scores. 0 unless it clearly helps.
    share: float
    f1_without: float
    f1_with: float
