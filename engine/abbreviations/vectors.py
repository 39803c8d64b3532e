"""Word vectors from a corpus, and products of the rows of two tables."""

from typing import TypeAlias

import numpy as np
from scipy import sparse
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd

from treegraft.engine.learning.arrays import Floats, Ints

Table: TypeAlias = Floats | sparse.csr_array

_DIMENSIONS = 64
_CONTEXT_WORDS = 5000
_ROWS_AT_ONCE = 5000


def count_matrix(rows: Ints, columns: Ints, shape: tuple[int, int]) -> sparse.csr_array:
    """How often each row and column are named together."""
    return sparse.csr_array((np.ones(len(rows), np.float32), (rows, columns)), shape)


def word_vectors(tokens: Ints, word_count: int) -> Floats:
    """Unit rows from an SVD of the PPMI (positive mutual information) of words up to two apart."""
    table = sparse.csr_array((word_count, word_count), dtype=np.float32)
    for gap in (1, 2):
        table += count_matrix(tokens[:-gap], tokens[gap:], table.shape)
    commonest = np.argsort(-np.bincount(tokens), kind="stable")[:_CONTEXT_WORDS]
    cells = (table + table.T)[:, commonest].tocoo()
    smoothed = cells.sum(axis=0) ** 0.75
    expected = cells.sum(axis=1)[cells.row] * smoothed[cells.col] / smoothed.sum()
    cells.data = np.log(np.maximum(cells.data / expected, 1))
    information = cells.tocsr()
    _, _, axes = randomized_svd(information, _DIMENSIONS, n_iter=1, random_state=0)
    vectors = normalize(information @ axes.T)
    # Centred, since the direction that all words share carries no meaning.
    return np.asarray(normalize(vectors - vectors.mean(axis=0)))


def row_products(left: Table, rows: Ints, right: Table, others: Ints) -> Floats:
    """The dot product of each `left[row]` with its `right[other]`, in parts to bound memory."""
    products = np.zeros(len(rows), np.float32)
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        some = slice(start, start + _ROWS_AT_ONCE)
        products[some] = (left[rows[some]] * right[others[some]]).sum(axis=1)
    return products
