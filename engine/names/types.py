"""The ways to match names, and what they give."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import Language

# The fewest pairs that a model learns from.
MIN_PAIRS = 10


class NoReading(TreegraftError):
    """A name holds a character whose sound is not known."""

    def __init__(self, character: str) -> None:
        super().__init__(character)
        self.character = character

    def __str__(self) -> str:
        return (
            f"No reading is known for {self.character} (U+{ord(self.character):04X}). "
            "Replace it with a character that sounds the same."
        )


class Method(StrEnum):
    LEARNED = "learned"
    PHONES = "phones"
    PINYIN = "pinyin"
    WADE_GILES = "wade-giles"
    TABLE = "table"
    SOUNDEX = "soundex"


def available(language: Language, has_model: bool) -> list[Method]:
    """The learned method if there is a model, then the best of those that need none."""
    chinese = [Method.PINYIN, Method.WADE_GILES] if language.code == "zh" else []
    if has_model:
        return [Method.LEARNED, Method.PHONES, *chinese, Method.TABLE, Method.SOUNDEX]
    return [Method.PHONES, *chinese, Method.SOUNDEX]


class Match(NamedTuple):
    candidate: str
    # Higher is better. Scores compare only within one query and one method.
    score: float


class Facing(NamedTuple):
    """In how many lines of a parallel text a name faces an original, and in how many each is."""

    lines: int
    name_lines: int
    original_lines: int

    @property
    def dice(self) -> float:
        return 2 * self.lines / (self.name_lines + self.original_lines)


class Step(NamedTuple):
    """One column of an alignment. A side that is empty is a gap.

    Both are empty in a step that scores the parts' other order, or the lines opposite.
    """

    name: str
    candidate: str
    score: float
    is_reordering: bool = False
    facing: Facing | None = None


@dataclass(frozen=True, slots=True)
class Explanation:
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
