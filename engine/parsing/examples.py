"""Training sentences as arrays, holding only the values that may be learned from."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

import numpy as np

from treegraft.engine.annotation import Layer, OriginKind, Sentence, Word
from treegraft.engine.languages import Language
from treegraft.engine.learning.arrays import Ints
from treegraft.engine.learning.layers import UNKNOWN
from treegraft.engine.parsing.features import extract_features
from treegraft.engine.parsing.morphology import edit_script
from treegraft.engine.parsing.network import CLASS_LAYERS
from treegraft.engine.parsing.scorer import Classes
from treegraft.engine.parsing.types import ROOT_LABEL
from treegraft.engine.progress import Progress

Trust = Callable[[Word, Layer], bool]

_MAX_CLASSES = 256


def is_not_predicted(word: Word, layer: Layer) -> bool:
    origin = word.origin(layer)
    return origin is not None and origin.kind is not OriginKind.PREDICTED


class Examples:
    """One row a word, for the sentences that have a trusted head or tag."""

    def __init__(
        self, language: Language, sentences: Sequence[Sentence], trust: Trust, progress: Progress
    ) -> None:
        self.sentences: list[Sentence] = []
        self._heads: list[int] = []
        self._names: dict[Layer, list[str]] = {layer: [] for layer in CLASS_LAYERS}
        blocks = [extract_features(language, [], [])]
        for sentence in progress.track("Reading the trees", sentences, len(sentences)):
            if any(trust(word, Layer.HEAD) or trust(word, Layer.TAG) for word in sentence.words):
                self._add(language, sentence, trust)
                tags = self._names[Layer.TAG][-len(sentence.words) :]
                blocks.append(extract_features(language, sentence.forms, tags))
        self.hashes = np.concatenate(blocks)
        self.starts = np.cumsum([len(block) for block in blocks], dtype=np.int32)

    def _add(self, language: Language, sentence: Sentence, trust: Trust) -> None:
        self.sentences.append(sentence)
        # Where other words have features, having none is a class too.
        has_features = any(word.feats and trust(word, Layer.FEATS) for word in sentence.words)
        # Not so where a person gave a few and left the rest to the guesses.
        if any(word.is_fixed(Layer.FEATS) for word in sentence.words):
            has_features &= not any(word.is_guessed(Layer.FEATS) for word in sentence.words)
        for word in sentence.words:
            head = word.head if word.head is not None and trust(word, Layer.HEAD) else UNKNOWN
            names = dict.fromkeys(CLASS_LAYERS, "")
            if trust(word, Layer.TAG):
                names[Layer.TAG] = word.tag
            if head > 0 and word.label != ROOT_LABEL and trust(word, Layer.LABEL):
                names[Layer.LABEL] = word.label
            if word.lemma and trust(word, Layer.LEMMA):
                names[Layer.LEMMA] = edit_script(language, Layer.LEMMA, word.form, word.lemma)
            if trust(word, Layer.FEATS) if word.feats else has_features:
                names[Layer.FEATS] = edit_script(language, Layer.FEATS, word.form, word.feats)
            self._heads.append(head)
            for layer, name in names.items():
                self._names[layer].append(name)

    def classes(self) -> Classes:
        return {
            layer: [name for name, _ in Counter(filter(None, names)).most_common(_MAX_CLASSES)]
            for layer, names in self._names.items()
        }

    def share_among(self, classes: Classes, layer: Layer) -> float:
        """The share of the layer's values that are among these classes; 1 if it has none."""
        known = set(classes[layer])
        found = [name in known for name in self._names[layer] if name]
        return sum(found) / len(found) if found else 1.0

    def targets(self, classes: Classes) -> Mapping[Layer, Ints]:
        """For each layer, each word's head or the number of its class; UNKNOWN if it has none."""
        targets = {Layer.HEAD: np.array(self._heads, np.int32)}
        for layer, names in self._names.items():
            numbers = {name: number for number, name in enumerate(classes[layer])}
            targets[layer] = np.array([numbers.get(name, UNKNOWN) for name in names], np.int32)
        return targets
