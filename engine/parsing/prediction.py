"""The best values and their probabilities, from a scorer's matrices for a batch of sentences.

Values that are *held* are constraints: usually those that a person fixed. A row is a word's index
among all the words of the batch. A head is a word's id in its own sentence.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, pairwise
from typing import TypeVar

import numpy as np

from treegraft.engine.annotation import ROOT, Layer, Sentence, Word
from treegraft.engine.annotation.origin import SYNTAX
from treegraft.engine.languages import Language
from treegraft.engine.learning.arrays import Floats, Ints
from treegraft.engine.parsing.morphology import apply_edit_script, edit_script
from treegraft.engine.parsing.projective import marginals
from treegraft.engine.parsing.scorer import Scorer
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
# The share of a word's probability that ignores projectivity, so that crossing arcs are offered.
_NON_PROJECTIVE_SHARE = 0.02
# Stands for the probability of a value that the model has never seen.
_UNSEEN = 1e-6
# Scores are calibrated, for honest probabilities. The best tree comes from a lower temperature.
_INVERSE_TEMPERATURE = 1.7


class Prediction:
    def __init__(
        self, scorer: Scorer, language: Language, sentences: Sequence[Sentence], held: Held
    ) -> None:
        self._classes, self._language = defaultdict(list, scorer.classes), language
        self.words = [word for sentence in sentences for word in sentence.words]
        # The rows of the words that have any value. The others need no looking at.
        self.annotated = [row for row, word in enumerate(self.words) if not _is_blank(word)]
        sizes = [len(sentence.words) for sentence in sentences]
        self._starts = np.array([0, *accumulate(sizes)], np.int32)
        self._first_rows = self._starts[:-1].repeat(sizes)
        tags, layer = [""] * len(self.words), Layer.TAG
        for row in self.annotated:
            if (word := self.words[row]).tag and held(word, layer):
                tags[row] = word.tag
        self._matrices = scorer.score(language, sentences, tags)
        # Trees and their table of labels, which is often asked for twice.
        self._last_labelled: tuple[Ints, Floats] | None = None

    def open_rows(self, held: Held, layer: Layer) -> Sequence[int]:
        """Those whose value is not held."""
        words = self.words
        if not self.annotated:
            return range(len(words))
        return [row for row, word in enumerate(words) if not held(word, layer)]

    def tags(self) -> Choices[str]:
        names = self._classes[Layer.TAG]
        if not names:
            return self._unknown(_UNKNOWN_TAG)
        return _best(names, self._matrices.word_probabilities(Layer.TAG))

    def morphology(self, layer: Layer, rows: Sequence[int]) -> Choices[str | None]:
        """Lemmas or features; None outside these rows, and where no edit script fits."""
        scripts, language, words = self._classes[layer], self._language, self.words
        values: list[str | None] = [None] * len(words)
        if not scripts:
            return values, np.zeros(len(words), np.float32)
        table = self._matrices.word_probabilities(layer)
        best, probabilities = _best(scripts, table)
        for row in rows:
            form, tag = words[row].form, words[row].tag
            value = apply_edit_script(language, layer, form, best[row], tag)
            if value is None:
                for number in np.argsort(-table[row]):
                    value = apply_edit_script(language, layer, form, scripts[number], tag)
                    if value is not None:
                        probabilities[row] = table[row, number]
                        break
            values[row] = value
        return values, probabilities

    def value_probabilities(self, layer: Layer) -> Callable[[int, str], float]:
        """Of a row's tag, lemma or features. An empty value stands for the likeliest."""
        numbers = {name: number for number, name in enumerate(self._classes[layer])}
        if not numbers:
            return lambda row, value: _UNSEEN
        table = self._matrices.word_probabilities(layer)

        def probability(row: int, value: str) -> float:
            if not value:
                return float(table[row].max())
            if layer is not Layer.TAG:
                value = edit_script(self._language, layer, self.words[row].form, value)
            return _UNSEEN + (table.item(row, numbers[value]) if value in numbers else 0.0)

        return probability

    def arc_scores(self, held: Held) -> Iterator[Matrix]:
        """For each sentence, log weights that allow only trees that have the held heads."""
        given, labelled = [FREE] * len(self.words), defaultdict(list)
        head, label = SYNTAX
        for row in self.annotated:
            word = self.words[row]
            if word.head is not None and held(word, head):
                given[row] = word.head
            elif word.label and held(word, label):
                labelled[self._first_rows.item(row)].append(row)
        heads, spans = np.array(given, np.int32), pairwise(self._starts.tolist())
        for (start, end), scores in zip(spans, self._arc_scores, strict=True):
            allowed = restrict(scores, heads[start:end])
            for row in labelled[start]:
                allowed[row - start] += self._label_log_likelihood(row, start, end)
            yield allowed

    @cached_property
    def _arc_scores(self) -> list[Matrix]:
        return [scores.astype(np.float64) for scores in self._matrices.arc_scores()]

    def _label_log_likelihood(self, row: int, start: int, end: int) -> Matrix:
        """For each head, the log probability of the word's held label under that head."""
        label, names = self.words[row].label, self._classes[Layer.LABEL]
        log_likelihood = np.zeros(end - start + 1)
        log_likelihood[slice(1, None) if label == ROOT_LABEL else ROOT] = -_CONTRADICTION
        if label in names:
            heads = np.arange(start, end, dtype=np.int32)
            probabilities = self._matrices.label_probabilities(np.full_like(heads, row), heads)
            log_likelihood[1:] = np.log(probabilities[:, names.index(label)] + 1e-9)
        return log_likelihood

    def labels(self, heads: Ints) -> Choices[str]:
        """The best label for each word in these trees."""
        if names := self._classes[Layer.LABEL]:
            labels, probabilities = _best(names, self._label_table(heads))
        else:
            labels, probabilities = self._unknown(_UNKNOWN_LABEL)
        for row in np.flatnonzero(heads == ROOT).tolist():
            labels[row], probabilities[row] = ROOT_LABEL, 1.0
        return labels, probabilities

    def probabilities_of_labels(self, heads: Ints, labels: Sequence[str]) -> list[float]:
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
        if self._last_labelled and np.array_equal(heads, self._last_labelled[0]):
            return self._last_labelled[1]
        rows = np.arange(len(heads), dtype=np.int32)
        # The root has no row, so its dependent stands in. Callers ignore that arc's result.
        head_rows = np.where(heads == ROOT, rows, self._first_rows + heads - 1)
        self._last_labelled = heads, self._matrices.label_probabilities(rows, head_rows)
        return self._last_labelled[1]

    def label_choices(self, row: int, head: int) -> dict[str, float]:
        """The probability of each label that the word could have under this head."""
        names = self._classes[Layer.LABEL]
        if head == ROOT or not names:
            return {ROOT_LABEL if head == ROOT else _UNKNOWN_LABEL: 1.0}
        ends = np.array([[row], [self._first_rows[row] + head - 1]], np.int32)
        return dict(zip(names, self._matrices.label_probabilities(*ends)[0].tolist(), strict=True))

    def _unknown(self, name: str) -> Choices[str]:
        return [name] * len(self.words), np.zeros(len(self.words), np.float32)


def _is_blank(word: Word) -> bool:
    has_text = word.tag or word.label or word.lemma or word.feats
    return word.head is None and not has_text and not word.origins


def head_probabilities(scores: Matrix) -> Matrix:
    return marginals(scores, _NON_PROJECTIVE_SHARE)


def likeliest_heads(scores: Matrix) -> Ints:
    """Minimum Bayes risk decoding: the tree in which most heads can be expected to be right."""
    ruled_out = scores < -_CONTRADICTION / 2
    return best_tree(np.where(ruled_out, scores, marginals(_INVERSE_TEMPERATURE * scores, 0.0)))


def _best(names: list[str], table: Floats) -> Choices[str]:
    numbers = table.argmax(axis=1)
    probabilities = table[np.arange(len(numbers)), numbers]
    return [names[number] for number in numbers.tolist()], probabilities
