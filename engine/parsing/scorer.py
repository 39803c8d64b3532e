"""What the decoder asks of a model: matrices for tags, lemmas, features, heads and labels.

A scorer knows nothing of trees, fixed arcs or origins. `decoder.Decoder` adds those to any scorer.
A *row* is a word's index among all the words of a batch of sentences, taken end to end.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol

from treegraft.engine.annotation import Layer, Sentence
from treegraft.engine.languages import Language
from treegraft.engine.learning.arrays import Floats, Ints

# The names of the columns, for the layers TAG, LEMMA, FEATS and LABEL. Lemmas and features are
# named by the edit scripts of `morphology`. The labels leave out `root`, which follows from the
# head. A scorer is not asked about a layer that is missing or empty here.
Classes = Mapping[Layer, list[str]]


class Matrices(Protocol):
    """A scorer's output for one batch. Doubt is read off it, so it should be calibrated."""

    def word_probabilities(self, layer: Layer) -> Floats:
        """By row and class, for tags, lemmas or features."""

    def arc_scores(self) -> Iterable[Floats]:
        """For each sentence of n words, an n by n + 1 matrix of finite log weights.

        Column 0 is the root, and column h the word with id h. A word's own column is ignored.
        """

    def label_probabilities(self, dependents: Ints, heads: Ints) -> Floats:
        """By arc and label, for the arcs between these rows. Computed on demand: few are needed."""


class Scorer(Protocol):
    @property
    def classes(self) -> Classes: ...

    def score(
        self, language: Language, sentences: Sequence[Sentence], given_tags: Sequence[str]
    ) -> Matrices:
        """No sentence is empty. `given_tags` has, by row, a tag that may be relied on, or ''.

        Any other annotation that the sentences carry may be a stale guess, and is no evidence.
        """
