"""A log-linear model of one arc, given the whole rest of its tree.

It cannot parse, since it needs the other arcs. But it sees what the network cannot: that the head
has an object already, or that the word has a case marker below it.
"""

import warnings
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import vstack
from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction import FeatureHasher
from sklearn.linear_model import LogisticRegression

from treegraft.engine.annotation import Sentence, Tree, Word
from treegraft.engine.languages.generic import fold
from treegraft.engine.learning.arrays import Floats

_HASHER = FeatureHasher(2**21, input_type="string", alternate_sign=False)
# Stopping early regularises, and keeps the fit short.
_LABEL_ITERATIONS = 40
_HEAD_C = 0.5


class Choice(NamedTuple):
    """A word with a labelled arc, and the heads that it could have, its own among them."""

    # The place of its tree among those that were given.
    tree: int
    word: Word
    heads: list[int]


class Choices:
    """The features of all arcs of some trees, and of their rivals. The root's arc is left out."""

    def __init__(self, trees: Sequence[Sentence]) -> None:
        self.all: list[Choice] = []
        of_labels: list[list[str]] = []
        self.are_annotated: list[bool] = []

        def of_heads() -> Iterator[list[str]]:
            for place, sentence in enumerate(trees):
                context = _Context(sentence)
                for word in (it for it in sentence.words if it.head and it.label):
                    heads = context.possible_heads(word)
                    self.all.append(Choice(place, word, heads))
                    for head in heads:
                        shape, content = context.features(word, sentence[head])
                        self.are_annotated.append(head == word.head)
                        if head == word.head:
                            of_labels.append(shape + content)
                        yield shape + [f"{word.label} {it}" for it in shape + content]
            # The hasher refuses to be given nothing.
            yield []

        self.head_features = _HASHER.transform(of_heads())[:-1]
        self.label_features = _HASHER.transform([*of_labels, []])[:-1]


class ContextModel:
    def __init__(self, training: Sequence[Choices]) -> None:
        self._labels = _Classifier(
            LogisticRegression(max_iter=_LABEL_ITERATIONS),
            vstack([it.label_features for it in training]),
            [choice.word.label for it in training for choice in it.all],
        )
        self._heads = _Classifier(
            LogisticRegression(C=_HEAD_C, solver="liblinear", random_state=0),
            vstack([it.head_features for it in training]),
            [is_annotated for it in training for is_annotated in it.are_annotated],
        )

    def judge(self, choices: Choices) -> Iterator[tuple[dict[str, float], Floats]]:
        """For each choice, its labels' probabilities and the log odds of each of its heads."""
        labels = self._labels.probabilities(choices.label_features)
        heads = np.log(self._heads.probabilities(choices.head_features) + 1e-12)
        odds, start = heads[:, -1] - heads[:, 0], 0
        for choice, row in zip(choices.all, labels.tolist(), strict=True):
            end = start + len(choice.heads)
            yield dict(zip(self._labels.classes, row, strict=True)), odds[start:end]
            start = end


class _Classifier:
    """On the features seen twice or more. With nothing to tell apart, it has no preference."""

    def __init__(self, model: Any, features: Any, targets: Sequence[Any]) -> None:
        self.classes = sorted(set(targets))
        self._kept = np.flatnonzero(features.getnnz(axis=0) > 1)
        self._model = None
        if len(self.classes) > 1 and len(self._kept):
            with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
                self._model = model.fit(features[:, self._kept], targets)

    def probabilities(self, features: Any) -> Any:
        if self._model is None or not features.shape[0]:
            return np.ones((features.shape[0], len(self.classes))) / max(len(self.classes), 1)
        return self._model.predict_proba(features[:, self._kept])


class _Context:
    def __init__(self, sentence: Sentence) -> None:
        self._tree, words = Tree(sentence), sentence.words
        self._forms = ["", *(fold(it.form) for it in words)]
        self._tags = ["", *(it.tag for it in words), ""]
        self._children = {it.id: self._tree.children(it) for it in words}
        ends = [sorted((it.id, it.head)) for it in words if it.head is not None]
        self._lefts, self._rights = np.array(ends, np.int32).reshape(-1, 2).T

    def possible_heads(self, word: Word) -> list[int]:
        """Those that make no cycle, and cross no more arcs than its own does."""
        assert word.head
        words = self._tree.words
        ids = np.arange(1, len(words) + 1)[:, None]
        low, high = np.minimum(ids, word.id), np.maximum(ids, word.id)
        enters = (self._lefts < low) & (low < self._rights) & (self._rights < high)
        leaves = (low < self._lefts) & (self._lefts < high) & (high < self._rights)
        crossings = (enters | leaves).sum(axis=1)
        allowed = np.flatnonzero(crossings <= crossings[word.head - 1]).tolist()
        return [at + 1 for at in allowed if not self._tree.dominates(word, words[at])]

    def features(self, word: Word, head: Word) -> tuple[list[str], list[str]]:
        """Those that say something whatever the label, and the others."""
        gap = abs(head.id - word.id)
        side = "<" if head.id < word.id else ">"
        distance = f"{side}{min(gap, 4) + (gap > 8)}"
        low, high = sorted((word.id, head.id))
        between = self._tags[low + 1 : high]
        sisters = [it for it in self._children[head.id] if it is not word]
        shape = [
            f"tags {word.tag} {head.tag} {side}",
            f"distance {distance}",
            f"tags {word.tag} {head.tag} {distance}",
            f"punctuation {'PUNCT' in between}",
            f"inner sisters {min(sum(low < it.id < high for it in sisters), 3)} {side}",
            f"nearer {head.tag} {head.tag in between}",
        ]
        form, head_form = self._forms[word.id], self._forms[head.id]
        content = [
            *(f"form {form}", f"lemma {word.lemma}", f"tag {word.tag} {side}"),
            *(f"last two {form[-2:]}", f"last three {form[-3:]}"),
            *(f"head form {head_form}", f"head lemma {head.lemma}"),
            f"head ending {head_form[-2:]} {word.tag}",
            f"head label {head.label} {side}",
            f"head label {head.label} {word.tag} {head.tag}",
            f"before {self._tags[word.id - 1]} {distance}",
            f"after {self._tags[word.id + 1]} {distance}",
            *(f"feature {it}" for it in word.feats.split("|")),
            *(f"head feature {it}" for it in head.feats.split("|")),
        ]
        for child in self._children[word.id]:
            content.append(f"child {child.label}")
            if not self._children[child.id]:
                content.append(f"leaf {child.label} {self._forms[child.id]}")
        for it in sisters:
            content.append(f"sister {it.label}")
            content.append(f"sister {it.label} {it.id < word.id} {it.id < head.id} {side}")
        return shape, list(dict.fromkeys(content))
