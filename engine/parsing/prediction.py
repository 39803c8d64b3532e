"""The best values and their probabilities, from a scorer's matrices for a batch of sentences.

Values that are *held* are constraints: usually those that a person fixed. A row is a word's index
among all the words of the batch. A head is a word's id in its own sentence.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, pairwise
from typing import TypeVar

import numpy as np

from treegraft.engine.annotation import ROOT, Layer, Sentence, Word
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
        tags = [word.tag if word.tag and held(word, Layer.TAG) else "" for word in self.words]
        self._matrices = scorer.score(language, sentences, tags)

    def tags(self) -> Choices[str]:
        names = self._classes[Layer.TAG]
        if not names:
            return self._unknown(_UNKNOWN_TAG)
        return _best(names, self._matrices.word_probabilities(Layer.TAG))

    def morphology(self, layer: Layer) -> Choices[str | None]:
        """Each word's lemma or features; None where the model has no edit script that fits."""
        scripts, language = self._classes[layer], self._language
        if not scripts:
            return [None] * len(self.words), np.zeros(len(self.words), np.float32)
        table = self._matrices.word_probabilities(layer)
        best, probabilities = _best(scripts, table)
        values = [
            apply_edit_script(language, layer, word.form, script, word.tag)
            for word, script in zip(self.words, best, strict=True)
        ]
        for row in [row for row, value in enumerate(values) if value is None]:
            for number in np.argsort(-table[row]):
                word = self.words[row]
                values[row] = apply_edit_script(
                    language, layer, word.form, scripts[number], word.tag
                )
                if values[row] is not None:
                    probabilities[row] = table[row, number]
                    break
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
        heads = np.full(len(self.words), FREE, np.int32)
        labelled = defaultdict(list)
        for row in self.annotated:
            word = self.words[row]
            if word.head is not None and held(word, Layer.HEAD):
                heads[row] = word.head
            elif word.label and held(word, Layer.LABEL):
                labelled[self._first_rows.item(row)].append(row)
        spans = pairwise(self._starts.tolist())
        for (start, end), scores in zip(spans, self._matrices.arc_scores(), strict=True):
            allowed = restrict(scores.astype(np.float64), heads[start:end])
            for row in labelled[start]:
                allowed[row - start] += self._label_log_likelihood(row, start, end)
            yield allowed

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
        rows = np.arange(len(heads), dtype=np.int32)
        # The root has no row, so its dependent stands in. Callers ignore that arc's result.
        head_rows = np.where(heads == ROOT, rows, self._first_rows + heads - 1)
        return self._matrices.label_probabilities(rows, head_rows)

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
