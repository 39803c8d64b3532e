"""What callers tell the parser and get back from it. Importing this loads no numba."""

from enum import Enum, auto
from typing import NamedTuple

ROOT_LABEL = "root"


class Guesses(Enum):
    """What parsing does with the machine-made values that a sentence already has."""

    # Hold them, and fill only the gaps.
    KEEP = auto()
    # Predict them afresh.
    REPLACE = auto()
    # Predict afresh, but move a projected or rule-made arc only on clear disagreement.
    PREFER = auto()
    # The same, but slight disagreement is enough.
    LEAN = auto()


class Arc(NamedTuple):
    head: int
    label: str
    probability: float
