"""What mining is told, and what it gives back."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

# Cross-validation needs a right pair for each fold, and a few wrong ones.
FOLDS, LEAST_WRONG = 10, 5


class Known(NamedTuple):
    """A pair that people vouch for. An empty `short` says that the full form has none."""

    short: str
    full: str


class Rule(StrEnum):
    NOT_SUBSTRING = "not a substring"
    SUBSEQUENCE = "a subsequence"
    MUTUAL = "one in texts about the other"
    ONE_FULL_FORM = "one full form for each"


@dataclass(frozen=True, slots=True)
class Settings:
    # How often a form must occur. None follows the corpus's size.
    least_short: int | None = None
    least_full: int | None = None
    rules: frozenset[Rule] = frozenset({Rule.NOT_SUBSTRING, Rule.SUBSEQUENCE})
    # Whether the keep-or-drop CRF, and any other feature that the paper lacks, is used.
    further_features: bool = True


PAPER = Settings(61, 51, frozenset(Rule), further_features=False)


class Vote(NamedTuple):
    """One test on a pair's path through the tree, and what its outcome added to the score."""

    # The test's place in the tree's list of nodes; -1 for the starting value.
    node: int
    # The feature's value for this pair.
    value: float
    added: float


@dataclass(frozen=True, slots=True)
class Evidence:
    # The places, in the full form, of the characters that were kept.
    kept: list[int] = field(default_factory=list)
    short_count: int = 0
    full_count: int = 0
    # A few short stretches of the corpus, each with the form between 【 and 】.
    short_contexts: list[str] = field(default_factory=list)
    full_contexts: list[str] = field(default_factory=list)
    path: list[Vote] = field(default_factory=list)
    # What was added to the path's sum, for frequency, spelling and use, to give the score.
    bonus: float = 0
    # How often the texts say that one form stands for the other.
    definitions: int = 0
    # Passages with both forms, of which 50 at most are counted. None if that is not known.
    shared_passages: int | None = None
    # The CRF's probability of keeping just these characters. None if it was not used.
    spelling: float | None = None
    # The cosine of the two forms' neighbouring words.
    context_likeness: float = 0


@dataclass(frozen=True, slots=True)
class Found:
    short: str
    full: str
    # Higher is better.
    score: float
    evidence: Evidence = field(default_factory=Evidence)


@dataclass(frozen=True, slots=True)
class Node:
    """A test of the alternating decision tree: whether a feature is below a threshold."""

    # The node that it hangs from, or -1 for the root; and whether from that node's "yes".
    parent: int
    under_yes: bool
    # In words that a linguist understands.
    feature: str
    threshold: float
    if_yes: float
    if_no: float


@dataclass(frozen=True, slots=True)
class Validation:
    """Ten-fold cross-validation with one set of features. Figures are in percent."""

    features: str
    precision: float
    recall: float
    f1: float
    # (recall, precision), at most 100 points.
    curve: list[tuple[float, float]]
    # How many right and wrong pairs it was scored on.
    right: int
    wrong: int


@dataclass(frozen=True, slots=True)
class MiningReport:
    # Each stage's name, and how many candidates or pairs are left after it.
    stages: list[tuple[str, int]] = field(default_factory=list)
    # The thresholds that were used.
    least_short: int = 0
    least_full: int = 0
    # The tree that scored the pairs, and its starting value.
    nodes: list[Node] = field(default_factory=list)
    start: float = 0
    # Whether too few known pairs occur to learn it from nothing.
    is_grown_on: bool = False
