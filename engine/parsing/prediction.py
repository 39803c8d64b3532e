"""The network's view of one sentence, given the values that are held."""

from collections.abc import Callable, Iterator

import numpy as np

from treegraft.engine.annotation import ROOT, Layer, Sentence, Word
from treegraft.engine.languages import Language
from treegraft.engine.learning.hashing import Ints
from treegraft.engine.learning.layers import Floats
from treegraft.engine.parsing.choices import ROOT_LABEL
from treegraft.engine.parsing.features import describe
from treegraft.engine.parsing.morphology import follow
from treegraft.engine.parsing.network import Network, Reading
from treegraft.engine.parsing.projective import marginals
from treegraft.engine.parsing.spanning import FREE, Matrix, best_tree, restrict

Held = Callable[[Word, Layer], bool]
# A value and its probability.
Choice = tuple[str, float]

# UD's names for "cannot say", used by a model that was shown no tags or no labels.
_UNKNOWN_TAG, _UNKNOWN_LABEL = "X", "dep"
_LOWEST_SCORE = -100.0
# Outweighs any score, yet still leaves a tree when held labels contradict each other.
_CONTRADICTION = 1000.0
# The probability kept for heads whatever they cross, so that these can still be offered.
_CROSSING = 0.02
# Scores were softened to give honest probabilities. The best tree comes from sharper ones.
_SHARPNESS = 1.7


class Prediction:
    def __init__(
        self, network: Network, language: Language, sentence: Sentence, held: Held
    ) -> None:
        self._classes, self._language = network.classes, language
        self._words = sentence.words
        tags = [word.tag if held(word, Layer.TAG) else "" for word in self._words]
        features = network.vocabulary.numbers(describe(language, sentence.forms, tags))
        self._reading = Reading(network.weights, features, np.array([0, len(tags)], np.int32))

    def tags(self) -> list[Choice]:
        names = self._classes[Layer.TAG]
        if not names:
            return [(_UNKNOWN_TAG, 0.0)] * len(self._words)
        return _best(names, self._reading.word_probabilities(Layer.TAG))

    def morphology(self, layer: Layer) -> Iterator[tuple[Word, Choice]]:
        """The lemma or the features of each word for which the model has a recipe that fits."""
        recipes = self._classes[layer]
        if not recipes:
            return
        rows = self._reading.word_probabilities(layer)
        for word, row, (recipe, chance) in zip(
            self._words, rows, _best(recipes, rows), strict=True
        ):
            value = follow(self._language, layer, word.form, recipe)
            if value is not None:
                yield word, (value, chance)
                continue
            for number in np.argsort(-row).tolist():
                if (value := follow(self._language, layer, word.form, recipes[number])) is not None:
                    yield word, (value, float(row[number]))
                    break

    def arc_scores(self, held: Held) -> Matrix:
        """Log weights for `spanning`, which allow only trees that have the held heads."""
        scores = self._reading.arc_scores().astype(np.float64)
        scores = np.maximum(scores - scores.max(axis=1, keepdims=True), _LOWEST_SCORE)
        heads = np.full(len(self._words), FREE, np.int32)
        for row, word in enumerate(self._words):
            if word.head is not None and held(word, Layer.HEAD):
                heads[row] = word.head
            elif word.label and held(word, Layer.LABEL):
                scores[row] += self._label_evidence(row, word.label)
        return restrict(scores, heads)

    def _label_evidence(self, row: int, label: str) -> Matrix:
        """How well each head suits a word whose label is held."""
        evidence = np.zeros(len(self._words) + 1)
        evidence[slice(1, None) if label == ROOT_LABEL else ROOT] = -_CONTRADICTION
        names = self._classes[Layer.LABEL]
        if label in names:
            heads = np.arange(len(self._words), dtype=np.int32)
            chances = self._reading.label_probabilities(np.full_like(heads, row), heads)
            evidence[1:] = np.log(chances[:, names.index(label)] + 1e-9)
        return evidence

    def labels(self, heads: Ints) -> list[Choice]:
        """The best label for each word in this tree."""
        names = self._classes[Layer.LABEL]
        if names:
            rows = np.arange(len(heads), dtype=np.int32)
            choices = _best(names, self._reading.label_probabilities(rows, heads - 1))
        else:
            choices = [(_UNKNOWN_LABEL, 0.0)] * len(heads)
        choices[heads.tolist().index(ROOT)] = ROOT_LABEL, 1.0
        return choices

    def label_choices(self, row: int, head: int) -> dict[str, float]:
        """The probability of each label that the word could have under this head."""
        names = self._classes[Layer.LABEL]
        if head == ROOT or not names:
            return {ROOT_LABEL if head == ROOT else _UNKNOWN_LABEL: 1.0}
        chances = self._reading.label_probabilities(*np.array([[row], [head - 1]], np.int32))
        return dict(zip(names, chances[0].tolist(), strict=True))


def head_probabilities(scores: Matrix) -> Matrix:
    return marginals(scores, _CROSSING)


def likeliest_heads(scores: Matrix) -> Ints:
    """The tree in which most heads can be expected to be right."""
    ruled_out = scores < -_CONTRADICTION / 2
    return best_tree(np.where(ruled_out, scores, marginals(_SHARPNESS * scores, 0.0)))


def _best(names: list[str], probabilities: Floats) -> list[Choice]:
    numbers, chances = probabilities.argmax(axis=1).tolist(), probabilities.max(axis=1).tolist()
    return [(names[number], chance) for number, chance in zip(numbers, chances, strict=True)]
