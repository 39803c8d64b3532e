"""Classes of words that keep the same company, learned from text with no labels."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from treegraft.engine.learning.arrays import Floats, Ints
from treegraft.engine.learning.model_file import ModelFile, Part
from treegraft.engine.progress import Progress

# Each word has a class in each of these divisions of the vocabulary.
SIZES = (16, 40, 100, 250)
_MAX_WORDS = 30_000
_DIMENSIONS = 32
_MIN_COUNT = 2
_OFFSETS = (-2, -1, 1, 2)


@dataclass(frozen=True)
class Clusters:
    # Each word's row in `classes`. Row 0 is for all other words.
    rows: dict[str, int]
    classes: Ints

    @classmethod
    def learn(cls, sentences: Sequence[Sequence[str]], progress: Progress) -> "Clusters":
        counts = Counter(word for sentence in sentences for word in sentence)
        words = [word for word, count in counts.most_common(_MAX_WORDS) if count >= _MIN_COUNT]
        rows = {word: row for row, word in enumerate(words, 1)}
        classes = np.zeros((len(words) + 1, len(SIZES)), np.int32)
        if len(words) > _DIMENSIONS:
            progress.report("Grouping words")
            vectors = _vectors(sentences, rows)
            for column, size in enumerate(progress.track("Grouping words", SIZES, len(SIZES))):
                classes[1:, column] = 1 + _k_means(vectors, size)
        return cls(rows, classes)

    def of(self, words: Sequence[str]) -> Ints:
        return self.classes[[self.rows.get(word, 0) for word in words]]

    def parts(self, key: str) -> dict[str, Part]:
        return {key: list(self.rows), f"{key}.classes": self.classes}

    @classmethod
    def read(cls, file: ModelFile, key: str) -> "Clusters":
        words = file.texts(key)
        classes = file.array(f"{key}.classes", np.int32, (len(words) + 1, len(SIZES)))
        return cls({word: row for row, word in enumerate(words, 1)}, classes)


def _vectors(sentences: Sequence[Sequence[str]], rows: dict[str, int]) -> Floats:
    """A unit vector for each word: its positive mutual information with its neighbours, by SVD."""
    # Slow to import, and tagging needs neither.
    from scipy import sparse
    from sklearn.utils.extmath import randomized_svd

    size = len(rows) + 2
    gap = [size - 1] * max(_OFFSETS)
    text = np.array([row for words in sentences for row in [rows.get(w, 0) for w in words] + gap])
    pairs = sparse.hstack(
        [
            sparse.csr_array((np.ones(len(text)), (text, np.roll(text, offset))), (size, size))
            for offset in _OFFSETS
        ],
        format="csr",
    )[1:-1].tocoo()
    # The power keeps rare neighbours from counting too much.
    neighbours = pairs.sum(axis=0) ** 0.75
    expected = pairs.sum(axis=1)[pairs.row] * neighbours[pairs.col] / neighbours.sum()
    pairs.data = np.log(pairs.data / expected).clip(min=0).astype(np.float32)
    left, strengths, _ = randomized_svd(pairs.tocsr(), _DIMENSIONS, n_iter=3, random_state=0)
    return _unit(left * np.sqrt(strengths))


def _k_means(vectors: Floats, size: int) -> NDArray[np.intp]:
    """Groups by angle, starting from the commonest words."""
    nearest: NDArray[np.intp] = (vectors @ vectors[:size].T).argmax(axis=1)
    for _ in range(10):
        centres = np.zeros_like(vectors[:size])
        np.add.at(centres, nearest, vectors)
        nearest = (vectors @ _unit(centres).T).argmax(axis=1)
    return nearest


def _unit(vectors: Floats) -> Floats:
    lengths = np.linalg.norm(vectors, axis=1, keepdims=True).clip(min=1e-9)
    return np.asarray(vectors / lengths, np.float32)
