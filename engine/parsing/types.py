"""What callers tell the parser and get back from it. Importing this loads no numba."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

ROOT_LABEL = "root"

# Fitted to the development trees of six languages.
_NO_SAY, _SLOPE, _MOST_SAY = 0.3, 2.0, 0.8
_UNKNOWN_BELOW, _MOST_SAY_IF_UNKNOWN = 1 / 3, 0.35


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


class Verdict(Enum):
    """How well an encoder knows a language."""

    KNOWN = auto()
    PARTLY_KNOWN = auto()
    UNKNOWN = auto()


@dataclass(frozen=True, slots=True)
class Weighing:
    """How many held-out projected arcs each of two parsers gives too, as shares."""

    # The parser on the encoder, which has seen only other languages.
    multilingual: float
    # The built-in parser, which has learned from the other projected trees.
    built_in: float

    @property
    def weight(self) -> float:
        """The multilingual parser's say, from 0 to 1.

        The projection's own noise lowers both shares alike, so their ratio is what tells.
        """
        ratio = self.multilingual / self.built_in if self.built_in else 1
        # Two poor parsers are alike too, but only the projection is known to be of this language.
        most = _MOST_SAY if self.multilingual >= _UNKNOWN_BELOW else _MOST_SAY_IF_UNKNOWN
        return min(max(_SLOPE * (ratio - _NO_SAY), 0), most)

    @property
    def verdict(self) -> Verdict:
        if self.multilingual < _UNKNOWN_BELOW:
            return Verdict.UNKNOWN
        return Verdict.KNOWN if self.weight > 1 / 2 else Verdict.PARTLY_KNOWN


class Arc(NamedTuple):
    head: int
    label: str
    probability: float
