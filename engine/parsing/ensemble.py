"""Two scorers as one: a weighted geometric mean of their probabilities."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from treegraft.engine.annotation import Layer, Sentence
from treegraft.engine.languages import Language
from treegraft.engine.learning.arrays import Floats, Ints
from treegraft.engine.learning.layers import softmax
from treegraft.engine.parsing.scorer import Classes, Matrices, Scorer

# No member can rule out a class, least of all one that it has never met.
_LEAST_PROBABILITY = 1e-3


class _Member(NamedTuple):
    scorer: Scorer
    weight: float
    # For each layer that it knows, where its classes stand among the ensemble's.
    columns: dict[Layer, Ints]


class Ensemble:
    def __init__(self, first: Scorer, second: Scorer, share: float) -> None:
        """`share` is the first's weight, from 0 to 1."""
        weighted = [it for it in ((first, share), (second, 1 - share)) if it[1] > 0]
        numbers: dict[Layer, dict[str, int]] = {}
        self._members = []
        for scorer, weight in weighted:
            columns = {}
            for layer, names in scorer.classes.items():
                known = numbers.setdefault(layer, {})
                if names:
                    places = [known.setdefault(name, len(known)) for name in names]
                    columns[layer] = np.array(places, np.int32)
            self._members.append(_Member(scorer, weight, columns))
        self.classes: Classes = {layer: list(known) for layer, known in numbers.items()}

    def score(
        self, language: Language, sentences: Sequence[Sentence], given_tags: Sequence[str]
    ) -> Matrices:
        outputs = [(it, it.scorer.score(language, sentences, given_tags)) for it in self._members]
        return _Combined(self.classes, outputs)


class _Combined(NamedTuple):
    classes: Classes
    outputs: list[tuple[_Member, Matrices]]

    def word_probabilities(self, layer: Layer) -> Floats:
        return self._mean(layer, lambda matrices: matrices.word_probabilities(layer))

    def label_probabilities(self, dependents: Ints, heads: Ints) -> Floats:
        return self._mean(Layer.LABEL, lambda it: it.label_probabilities(dependents, heads))

    def arc_scores(self) -> Iterator[Floats]:
        weights = np.array([member.weight for member, _ in self.outputs], np.float32)
        for scores in zip(*(matrices.arc_scores() for _, matrices in self.outputs), strict=True):
            yield np.tensordot(weights, scores, 1)

    def _mean(self, layer: Layer, read: Callable[[Matrices], Floats]) -> Floats:
        """Of the members that know the layer."""
        tables = [(it, read(matrices)) for it, matrices in self.outputs if layer in it.columns]
        total = sum(member.weight for member, _ in tables)
        scores = np.zeros((len(tables[0][1]), len(self.classes[layer])), np.float32)
        for member, table in tables:
            logs = np.log1p(table / _LEAST_PROBABILITY)
            scores[:, member.columns[layer]] += member.weight / total * logs
        return softmax(scores)
