"""A segmenter, tagger and dependency parser that learn from partial trees."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from treegraft.engine.annotation import ROOT, Layer, Origin, OriginKind, Sentence, Word
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import Language, get_language
from treegraft.engine.learning.crf import Crf
from treegraft.engine.learning.hashing import NOWHERE, Floats, Ints, Templates
from treegraft.engine.learning.linear import Classifier, pack, unpack
from treegraft.engine.learning.model_file import ModelFile, Part, write_model
from treegraft.engine.parsing.arcs import score_arcs, train_arcs
from treegraft.engine.parsing.choices import Arc, Guesses
from treegraft.engine.parsing.segmenter import segment, train_segmenter
from treegraft.engine.parsing.spanning import FREE, best_tree, marginals, restrict
from treegraft.engine.parsing.table import COLUMNS, WINDOW, Table
from treegraft.engine.progress import SILENT, Progress

__all__ = ["Arc", "Guesses", "Parser"]

_TAGS = Templates(
    ["", *COLUMNS[:-1], *(f"{at}.{c}" for at in WINDOW[1:] for c in ("form", "ending", "guess"))],
    WINDOW,
    COLUMNS,
)
_LABELS = Templates(
    [
        f"{own} {head}"
        for own in ("tag", "form", "tag ending", "tag case", "tag +1.tag", "tag -1.tag")
        for head in ("", "head.tag", "head.stem", "head.ending", "left.shape head.tag")
    ],
    (*WINDOW, "head", "left"),
    COLUMNS,
)
_DERIVED = (OriginKind.PROJECTED, OriginKind.RULE)


def _label_keys(table: Table, heads: Ints) -> Ints:
    rows = np.where(heads > 0, table.first + heads - 1, NOWHERE)
    left = np.where(rows < table.window[:, 0], rows, NOWHERE)
    return _LABELS.keys(table.cells, np.column_stack([table.window, rows, left]).astype(np.int32))


def _is_derived(word: Word, layer: Layer) -> bool:
    origin = word.origin(layer)
    return origin is not None and origin.kind in _DERIVED


def _is_held(word: Word, layer: Layer, guesses: Guesses) -> bool:
    return word.is_fixed(layer) or (guesses is Guesses.KEEP and word.has(layer))


def _write(word: Word, layer: Layer, value: str | int, probability: float) -> None:
    if getattr(word, layer) != value or not _is_derived(word, layer):
        setattr(word, layer, value)
        word.origins[layer] = Origin.predicted(probability)
    elif layer in (Layer.HEAD, Layer.LABEL):
        word.origins[layer] = word.origins[layer].with_probability(probability)


def _without_predictions(sentence: Sentence) -> Sentence:
    sentence = sentence.copy()
    for word in sentence.words:
        for layer, origin in list(word.origins.items()):
            if origin.kind is OriginKind.PREDICTED:
                word.forget(layer)
    return sentence


@dataclass
class Parser:
    language: Language
    _segmenter: Crf | None
    _tagger: Classifier
    _arcs: Floats
    _labeller: Classifier

    @classmethod
    def train(
        cls,
        language: Language,
        *,
        reviewed: Sequence[Sentence] = (),
        projected: Sequence[Sentence] = (),
        progress: Progress = SILENT,
    ) -> "Parser":
        stages = [
            [each for each in stage if any(w.tag or w.head is not None for w in each.words)]
            for stage in (
                map(_without_predictions, projected),
                map(Sentence.without_guesses, reviewed),
            )
        ]
        if not any(stages):
            raise TreegraftError("There is nothing to learn from. Review or project some trees.")
        empty = Classifier.empty()
        segmenter = train_segmenter(language, stages[1], progress)
        parser = cls(language, segmenter, empty, empty.weights, empty)
        for stage in filter(None, stages):
            parser._learn(stage, progress)
        return parser

    def _learn(self, sentences: Sequence[Sentence], progress: Progress) -> None:
        def tick() -> None:
            progress.report("Training the parser")

        table = Table(self.language, sentences)
        words = [word for sentence in sentences for word in sentence.words]
        keys = _TAGS.keys(table.cells, table.window)
        self._tagger = self._tagger.trained(keys, [word.tag for word in words], tick)
        table.set_tags([tag for tag, _ in self._tag(table)])
        heads = np.array([FREE if word.head is None else word.head for word in words], np.int32)
        self._arcs = train_arcs(self._arcs, table, heads, tick)
        labels = [word.label if word.head and word.label != "root" else "" for word in words]
        self._labeller = self._labeller.trained(_label_keys(table, heads), labels, tick)

    def _tag(self, table: Table) -> list[tuple[str, float]]:
        if not self._tagger.classes:
            return [("X", 0.0)] * len(table.cells)
        rows = self._tagger.probabilities(_TAGS.keys(table.cells, table.window))
        return [(self._tagger.classes[row.argmax()], row.max()) for row in rows]

    def _label(self, table: Table, heads: Ints) -> list[dict[str, float]]:
        rows = self._labeller.probabilities(_label_keys(table, heads)).tolist()
        return [
            (dict(zip(self._labeller.classes, row, strict=True)) or {"dep": 1.0})
            if head
            else {"root": 1.0}
            for head, row in zip(heads, rows, strict=True)
        ]

    def split(self, text: str) -> Sentence:
        if self._segmenter is None:
            return self.language.split(text)
        return Sentence.from_text(text, segment(self._segmenter, self.language, text))

    def parse(self, sentence: Sentence, guesses: Guesses = Guesses.REPLACE) -> None:
        words = sentence.words
        if not words:
            return
        table = Table(self.language, [sentence])
        for word, (tag, probability) in zip(words, self._tag(table), strict=True):
            if not _is_held(word, Layer.TAG, guesses):
                _write(word, Layer.TAG, tag, probability)
        table.set_tags([word.tag for word in words])
        held = np.array([w.head if _is_held(w, Layer.HEAD, guesses) else FREE for w in words], "i")
        scores = restrict(score_arcs(self._arcs, table), held)
        chances = marginals(scores)
        for row, word in enumerate(words):
            if guesses is Guesses.PREFER and _is_derived(word, Layer.HEAD):
                scores[row, word.head] += 2
            if _is_held(word, Layer.LABEL, guesses):
                scores[row, ROOT] += 100 if word.label == "root" else -100
        heads = best_tree(scores)
        for word, head, labels in zip(words, heads, self._label(table, heads), strict=True):
            if not _is_held(word, Layer.HEAD, guesses):
                _write(word, Layer.HEAD, int(head), chances[word.id - 1, head])
            if not _is_held(word, Layer.LABEL, guesses):
                label = max(labels, key=labels.__getitem__)
                _write(word, Layer.LABEL, label, labels[label])

    def alternatives(self, sentence: Sentence, word_id: int, count: int = 5) -> list[Arc]:
        words, row = sentence.words, word_id - 1
        table = Table(self.language, [sentence])
        tags = zip(words, self._tag(table), strict=True)
        table.set_tags([w.tag if w.is_fixed(Layer.TAG) else tag for w, (tag, _) in tags])
        held = np.array([w.head if w.is_fixed(Layer.HEAD) else FREE for w in words], np.int32)
        held[row] = FREE
        scores = restrict(score_arcs(self._arcs, table), held)
        chances, heads = marginals(scores)[row], best_tree(scores)
        arcs = []
        for head in np.argsort(-chances)[:count].tolist():
            if chances[head] > 0:
                heads[row] = head
                labels = self._label(table, heads)[row].items()
                arcs += [Arc(head, label, float(chances[head] * p)) for label, p in labels]
        return sorted(arcs, key=lambda arc: -arc.probability)[:count]

    def to_bytes(self) -> bytes:
        parts: dict[str, Part] = {
            "language": self.language.code,
            "segmenter": self._segmenter.data if self._segmenter else b"",
            "arcs": pack(self._arcs),
        }
        parts |= self._tagger.parts("tags") | self._labeller.parts("labels")
        return write_model("parser", parts)

    @classmethod
    def from_bytes(cls, data: bytes, name: str) -> "Parser":
        file = ModelFile(data, name, "parser")
        return cls(
            get_language(file.text("language")),
            Crf.read(file, "segmenter") if file.raw("segmenter") else None,
            Classifier.read(file, "tags"),
            unpack(file, "arcs"),
            Classifier.read(file, "labels"),
        )
