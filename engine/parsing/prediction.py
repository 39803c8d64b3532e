"""The network's view of some sentences, given the values that are held.

A row is a word's place among all their words. A head is a word's id in its own sentence.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, pairwise
from typing import TypeVar

import numpy as np

from treegraft.engine.annotation import ROOT, Layer, Sentence, Word
from treegraft.engine.languages import Language
from treegraft.engine.learning.arrays import Floats, Ints
from treegraft.engine.parsing.features import describe
from treegraft.engine.parsing.morphology import follow
from treegraft.engine.parsing.network import Network, Reading
from treegraft.engine.parsing.projective import marginals
from treegraft.engine.parsing.spanning import FREE, Matrix, best_tree, restrict
from treegraft.engine.parsing.types import ROOT_LABEL

Held = Callable[[Word, Layer], bool]
_Value = TypeVar("_Value")
# A value for each row, and their probabilities.
Choices = tuple[list[_Value], Floats]

# UD's names for "cannot say", used by a model that was shown no tags or no labels.
_UNKNOWN_TAG, _UNKNOWN_LABEL = "X", "dep"
# Outweighs any score, yet still leaves a tree when held labels contradict each other.
_CONTRADICTION = 10_000.0
# The probability kept for heads whatever they cross, so that these can still be offered.
_CROSSING = 0.02
# Scores were softened to give honest probabilities. The best tree comes from sharper ones.
_SHARPNESS = 1.7


class Prediction:
    def __init__(
        self, network: Network, language: Language, sentences: Sequence[Sentence], held: Held
    ) -> None:
        self._classes, self._language = network.classes, language
        self.words = [word for sentence in sentences for word in sentence.words]
        # The rows of the words that have any value. The others need no looking at.
        self.annotated = [row for row, word in enumerate(self.words) if not _is_blank(word)]
        sizes = [len(sentence.words) for sentence in sentences]
        self._starts = np.array([0, *accumulate(sizes)], np.int32)
        self._first_rows = self._starts[:-1].repeat(sizes)
        tags = [word.tag if word.tag and held(word, Layer.TAG) else "" for word in self.words]
        hashes = describe(language, [word.form for word in self.words], tags)
        self._reading = Reading(network.weights, network.vocabulary.numbers(hashes), self._starts)

    def tags(self) -> Choices[str]:
        names = self._classes[Layer.TAG]
        if not names:
            return self._unknown(_UNKNOWN_TAG)
        return _best(names, self._reading.word_probabilities(Layer.TAG))

    def morphology(self, layer: Layer) -> Choices[str | None]:
        """Each word's lemma or features; None where the model has no recipe that fits."""
        recipes, language = self._classes[layer], self._language
        if not recipes:
            return [None] * len(self.words), np.zeros(len(self.words), np.float32)
        table = self._reading.word_probabilities(layer)
        best, chances = _best(recipes, table)
        values = [
            follow(language, layer, word.form, recipe, word.tag)
            for word, recipe in zip(self.words, best, strict=True)
        ]
        for row in [row for row, value in enumerate(values) if value is None]:
            for number in np.argsort(-table[row]):
                word = self.words[row]
                values[row] = follow(language, layer, word.form, recipes[number], word.tag)
                if values[row] is not None:
                    chances[row] = table[row, number]
                    break
        return values, chances

    def arc_scores(self, held: Held) -> Iterator[Matrix]:
        """For each sentence, log weights that allow only trees that have the held heads."""
        heads = np.full(len(self.words), FREE, np.int32)
        labelled = defaultdict(list)
        for row in self.annotated:
            word = self.words[row]
            if word.head is not None and held(word, Layer.HEAD):
                heads[row] = word.head
            elif word.label and held(word, Layer.LABEL):
                labelled[self._first_rows.item(row)].append(row)
        spans = pairwise(self._starts.tolist())
        for (start, end), scores in zip(spans, self._reading.arc_scores(), strict=True):
            allowed = restrict(scores.astype(np.float64), heads[start:end])
            for row in labelled[start]:
                allowed[row - start] += self._label_evidence(row, start, end)
            yield allowed

    def _label_evidence(self, row: int, start: int, end: int) -> Matrix:
        """How well each head suits a word whose label is held."""
        label, names = self.words[row].label, self._classes[Layer.LABEL]
        evidence = np.zeros(end - start + 1)
        evidence[slice(1, None) if label == ROOT_LABEL else ROOT] = -_CONTRADICTION
        if label in names:
            heads = np.arange(start, end, dtype=np.int32)
            chances = self._reading.label_probabilities(np.full_like(heads, row), heads)
            evidence[1:] = np.log(chances[:, names.index(label)] + 1e-9)
        return evidence

    def labels(self, heads: Ints) -> Choices[str]:
        """The best label for each word in these trees."""
        if names := self._classes[Layer.LABEL]:
            labels, chances = _best(names, self._label_table(heads))
        else:
            labels, chances = self._unknown(_UNKNOWN_LABEL)
        for row in np.flatnonzero(heads == ROOT).tolist():
            labels[row], chances[row] = ROOT_LABEL, 1.0
        return labels, chances

    def label_chances(self, heads: Ints, labels: Sequence[str]) -> list[float]:
        """How likely each word is to have this label under this head."""
        names = self._classes[Layer.LABEL]
        if not names:
            return [
                float(label == (ROOT_LABEL if head == ROOT else _UNKNOWN_LABEL))
                for head, label in zip(heads, labels, strict=True)
            ]
        numbers = {name: number for number, name in enumerate(names)}
        table = self._label_table(heads)
        return [
            float(label == ROOT_LABEL)
            if head == ROOT
            else (table.item(row, numbers[label]) if label in numbers else 0.0)
            for row, (head, label) in enumerate(zip(heads.tolist(), labels, strict=True))
        ]

    def _label_table(self, heads: Ints) -> Floats:
        rows = np.arange(len(heads), dtype=np.int32)
        return self._reading.label_probabilities(rows, self._first_rows + heads - 1)

    def label_choices(self, row: int, head: int) -> dict[str, float]:
        """The probability of each label that the word could have under this head."""
        names = self._classes[Layer.LABEL]
        if head == ROOT or not names:
            return {ROOT_LABEL if head == ROOT else _UNKNOWN_LABEL: 1.0}
        ends = np.array([[row], [self._first_rows[row] + head - 1]], np.int32)
        return dict(zip(names, self._reading.label_probabilities(*ends)[0].tolist(), strict=True))

    def _unknown(self, name: str) -> Choices[str]:
        return [name] * len(self.words), np.zeros(len(self.words), np.float32)


def _is_blank(word: Word) -> bool:
    has_text = word.tag or word.label or word.lemma or word.feats
    return word.head is None and not has_text and not word.origins


def head_probabilities(scores: Matrix) -> Matrix:
    return marginals(scores, _CROSSING)


def likeliest_heads(scores: Matrix) -> Ints:
    """The tree in which most heads can be expected to be right."""
    ruled_out = scores < -_CONTRADICTION / 2
    return best_tree(np.where(ruled_out, scores, marginals(_SHARPNESS * scores, 0.0)))


def _best(names: list[str], probabilities: Floats) -> Choices[str]:
    numbers = probabilities.argmax(axis=1)
    chances = probabilities[np.arange(len(numbers)), numbers]
    return [names[number] for number in numbers.tolist()], chances
