"""Which arcs of a treebank are disputed by models that learned from its other trees."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from treegraft.engine.annotation import Layer, Sentence, Word
from treegraft.engine.languages import Language
from treegraft.engine.learning.arrays import Floats
from treegraft.engine.learning.layers import one_thread
from treegraft.engine.parsing.examples import Examples
from treegraft.engine.parsing.fitting import Regime, fit
from treegraft.engine.parsing.network import Network
from treegraft.engine.parsing.prediction import Prediction, head_probabilities
from treegraft.engine.parsing.tree_context import Choice, Choices, ContextModel
from treegraft.engine.progress import Progress

_FOLDS = 4
# Of a larger treebank, an even sample is learned from. All of it is judged.
_MOST_WORDS = 40_000
_BATCH_SENTENCES = 200
# Half the epochs of a real parser, which find nearly as many slips.
_REGIME = Regime("Learning from the other trees", 1300, sentences_with_tags=1)
_TEMPERATURE = 1.5
# The least probabilities that the models are believed to mean.
_LABEL_FLOOR, _ARC_FLOOR = 1e-4, 1e-5
_STAGE = "Parsing each tree as the others would have it"


class Rival(NamedTuple):
    """The likeliest arc that differs from a word's own in its head or in its label."""

    tree: int
    word: int
    head: int
    label: str
    # Roughly, the natural logarithm of how much likelier it is.
    strength: float


def rivals(language: Language, trees: Sequence[Sentence], progress: Progress) -> Iterator[Rival]:
    """For every arc but the root's, unless the other trees lack its label."""
    stride = math.ceil(sum(len(it.words) for it in trees) / _MOST_WORDS) or 1
    samples = [trees[fold::_FOLDS][::stride] for fold in range(_FOLDS)]
    choices = [Choices(it) for it in progress.track("Reading the trees", samples, _FOLDS)]
    usage = _LabelUsage(trees)
    for fold in range(_FOLDS):
        share = _FoldProgress(progress, fold)
        others = [it for it in range(_FOLDS) if it != fold]
        if not any(choices[it].all for it in others):
            continue
        seen = [tree for it in others for tree in samples[it]]
        examples = Examples(language, seen, _is_learned, share)
        network = fit(Network(), examples, _REGIME, share).finished(_TEMPERATURE)
        with one_thread():
            model = ContextModel([choices[it] for it in others])
            places = range(fold, len(trees), _FOLDS)
            for start in range(0, len(places), _BATCH_SENTENCES):
                share.report(_STAGE, start, len(places))
                batch = places[start : start + _BATCH_SENTENCES]
                held_out = Choices([trees[it] for it in batch])
                judge = None
                for choice, verdict in zip(held_out.all, model.judge(held_out), strict=True):
                    place = batch[choice.tree]
                    if judge is None or judge.place != place:
                        judge = _Judge(network, language, usage, trees[place], place)
                    if rival := judge.best_rival(choice, *verdict):
                        yield rival


def _is_learned(word: Word, layer: Layer) -> bool:
    return layer in (Layer.HEAD, Layer.LABEL, Layer.TAG) and word.has(layer)


def _is_given(_: Word, layer: Layer) -> bool:
    return layer is Layer.TAG


class _FoldProgress(Progress):
    """One bar for all the folds, of which learning takes most."""

    def __init__(self, whole: Progress, fold: int) -> None:
        self._whole, self._fold = whole, fold

    def report(self, stage: str, done: int = 0, total: int = 0) -> None:
        start, size = {_REGIME.stage: (0, 70), _STAGE: (80, 20)}.get(stage, (0, 0))
        percent = start + size * done // max(total, 1)
        self._whole.report(_STAGE, 100 * self._fold + percent, 100 * _FOLDS)


class _LabelUsage:
    def __init__(self, trees: Sequence[Sentence]) -> None:
        self._counts = defaultdict[tuple[str, str], Counter[str]](Counter)
        for tree in trees:
            for word in tree.words:
                if word.head:
                    self._counts[tree[word.head].tag, word.tag][word.label] += 1

    def slip_weight(self, head: Word, word: Word, meant: str) -> float:
        """People slip into common labels, so a rare one is more often deliberate."""
        counts = self._counts[head.tag, word.tag]
        share = (counts[word.label] - 0.5) / (counts.total() - counts[meant] + 1)
        return (math.log(share) + 1) / 2


class _Judge:
    """Gives the network and the model of the tree's context an equal say on one tree."""

    def __init__(
        self, network: Network, language: Language, usage: _LabelUsage, tree: Sentence, place: int
    ) -> None:
        self.place, self._tree, self._usage = place, tree, usage
        self._prediction = Prediction(network, language, [tree], _is_given)
        [scores] = self._prediction.arc_scores(_is_given)
        self._heads = head_probabilities(scores)

    def best_rival(self, choice: Choice, labels: dict[str, float], heads: Floats) -> Rival | None:
        word, row = choice.word, choice.word.id - 1
        assert word.head
        parsed = {head: self._prediction.label_choices(row, head) for head in choice.heads}
        if word.label not in parsed[word.head] or word.label not in labels:
            return None
        by_label = {
            label: math.log((probability + _LABEL_FLOOR) * (labels.get(label, 0) + _LABEL_FLOOR))
            for label, probability in parsed[word.head].items()
        }
        arcs = np.array([self._heads[row, it] * parsed[it][word.label] for it in choice.heads])
        by_head = dict(zip(choice.heads, (np.log(arcs + _ARC_FLOOR) + heads).tolist(), strict=True))
        own_label, own_head = by_label.pop(word.label), by_head.pop(word.head)
        found = [((it - own_head) / 2, head, word.label) for head, it in by_head.items()]
        if by_label:
            label = max(by_label, key=by_label.__getitem__)
            weight = self._usage.slip_weight(self._tree[word.head], word, label)
            found.append(((by_label[label] - own_label) / 2 + weight, word.head, label))
        if not found:
            return None
        strength, head, label = max(found)
        return Rival(self.place, word.id, head, label, strength)
