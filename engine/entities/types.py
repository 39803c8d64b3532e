"""The ways to train."""

from enum import StrEnum

MAX_ROUNDS = 10


class Method(StrEnum):
    """The first three are also the names under which the learners vote."""

    CRF = "crf"
    SVM = "svm"
    MAXENT = "maxent"
    CO_TRAINING = "co-training"
    TEXTBOOK = "textbook"
    DEFAULT = "default"
