"""What a reviewed tree says about a parser, given the guesses that its reviewer began from.

A guess that was accepted may be right or overlooked, so it is no evidence for the parser that made
it. A corrected arc is sure, but is one that this parser got wrong. docs/methods/parser.md has more.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from treegraft.engine.annotation import Layer, OriginKind, Sentence, Word
from treegraft.engine.annotation.corrections import MADE_WAY
from treegraft.engine.annotation.doubt import arc_certainty
from treegraft.engine.annotation.inventory import universal
from treegraft.engine.store.pairs import CORPUS
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.treebank.reports import Estimate

# With fewer corrected arcs, each would stand for too many that were overlooked.
FEWEST_CORRECTIONS = 10
# The least sure guesses are nearly all wrong, however well the parser is calibrated.
_DOUBTED_SHARE = 0.15


def arc_of(word: Word) -> tuple[int | None, str]:
    """What LAS compares."""
    return word.head, universal(word.label)


class Guess(NamedTuple):
    head: int | None
    label: str
    # None where the tool gave no probability.
    certainty: float | None

    def matches(self, word: Word) -> bool:
        return (self.head, universal(self.label)) == arc_of(word)


@dataclass(frozen=True, slots=True)
class ReviewedTree:
    tree: Sentence
    # By word id, the arc that was on screen when a person mended or confirmed it.
    guesses: dict[int, Guess]
    # Imported, or built from bare words: no parser of this project had a part in it.
    is_independent: bool
    # By word id, the last tag that was guessed.
    guessed_tags: dict[int, str] = field(default_factory=dict)

    @property
    def retagged(self) -> list[Word]:
        words = (self.tree[at] for at, tag in self.guessed_tags.items() if self.tree[at].tag != tag)
        return [word for word in words if word.is_fixed(Layer.TAG)]

    @property
    def corrected(self) -> list[Word]:
        return [self.tree[at] for at, it in self.guesses.items() if not it.matches(self.tree[at])]


def review_of(project: Project, pair_id: int, tree: Sentence) -> ReviewedTree:
    """A tree that was confirmed in another project has no guesses, yet is not independent."""
    versions = [*(pair.target for pair in project.history.versions(CORPUS, pair_id)), tree]
    guessed = [(it, word) for it in versions for word in it.words if _is_machine_made(word)]
    came_confirmed = any(
        (origin := word.origin(Layer.HEAD)) and origin.kind is OriginKind.CONFIRMED
        for word in versions[0].words
    )
    forms = tree.forms
    guesses = {word.id: _guess(word) for version, word in guessed if version.forms == forms}
    words = (word for version in versions if version.forms == forms for word in version.words)
    tags = {word.id: word.tag for word in words if word.is_guessed(Layer.TAG)}
    return ReviewedTree(tree, guesses, not guessed and not came_confirmed, tags)


def _is_machine_made(word: Word) -> bool:
    return word.is_guessed(Layer.HEAD) and word.origins[Layer.HEAD].rule != MADE_WAY.rule


def _guess(word: Word) -> Guess:
    is_weighed = word.origins[Layer.HEAD].probability is not None
    return Guess(word.head, word.label, arc_certainty(word) if is_weighed else None)


def thoroughness(reviews: Sequence[ReviewedTree]) -> float:
    """The share of wrong arcs that were corrected, judged by the least sure ones; 0 if unknown."""
    weighed = [
        (guess.certainty, not guess.matches(review.tree[at]))
        for review in reviews
        for at, guess in review.guesses.items()
        if guess.certainty is not None
    ]
    weighed.sort(key=lambda it: it[0])
    doubted = weighed[: round(_DOUBTED_SHARE * len(weighed))]
    expected = sum(1 - certainty for certainty, _ in doubted)
    if not expected:
        return 0.0
    # No more than every arc can have been wrong.
    least = sum(is_corrected for _, is_corrected in weighed) / len(weighed)
    return min(max(sum(is_corrected for _, is_corrected in doubted) / expected, least), 1.0)


def estimate(reviews: Sequence[ReviewedTree], parsed: Sequence[Sentence], found: float) -> Estimate:
    """The LAS of these parses, where the reviewer `found` this share of the wrong arcs.

    Inverse probability weighting: each corrected arc stands for 1 / `found` wrong guesses. On
    those, the parser gains where it has the correction and loses where it repeats the guess.
    """
    import numpy as np

    from treegraft.engine.learning.bootstrap import interval, percent

    words = np.array([len(review.tree.words) for review in reviews])
    corrected = sum(len(review.corrected) for review in reviews)
    if corrected < FEWEST_CORRECTIONS or not found:
        return Estimate(len(reviews), int(words.sum()), corrected)
    right = np.array([_right_arcs(*both, found) for both in zip(reviews, parsed, strict=True)])
    las, low, high = np.clip([percent(right, words), *interval(right, words)], 0, 100).tolist()
    return Estimate(len(reviews), int(words.sum()), corrected, found, las, (low, high))


def _right_arcs(review: ReviewedTree, parsed: Sentence, found: float) -> float:
    def agrees(word: Word) -> bool:
        return arc_of(parsed[word.id]) == arc_of(word)

    gain = sum(agrees(it) - review.guesses[it.id].matches(parsed[it.id]) for it in review.corrected)
    return sum(map(agrees, review.tree.words)) + gain * (1 / found - 1)
