"""The ways to match names, and what they give."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple


class Method(StrEnum):
    LEARNED = "learned"
    PHONES = "phones"
    PINYIN = "pinyin"
    WADE_GILES = "wade-giles"
    TABLE = "table"
    SOUNDEX = "soundex"


class Match(NamedTuple):
    candidate: str
    # Higher is better. Scores compare only within one query and one method.
    score: float


class Step(NamedTuple):
    """One column of an alignment. A side that is empty is a gap."""

    name: str
    candidate: str
    score: float


@dataclass(frozen=True, slots=True)
class Working:
    """How a match came by its score, which is the sum of the steps."""

    # For each character of the name: itself, then what it became, such as Zhuyin and IPA.
    readings: list[tuple[str, ...]] = field(default_factory=list)
    # The candidate's phones or letters.
    sounds: list[str] = field(default_factory=list)
    # Whether those are guessed from its spelling, since the dictionary lacks it.
    is_guessed: bool = False
    steps: list[Step] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class RankScores:
    """Shares are in percent."""

    names: int = 0
    candidates: int = 0
    # The share of names whose original is within the first 1, 2, … 10.
    within: list[float] = field(default_factory=list)
    # The 95% interval of the share that comes first.
    interval: tuple[float, float] = (0.0, 0.0)
    mean_rank: float = 0
    mrr: float = 0
