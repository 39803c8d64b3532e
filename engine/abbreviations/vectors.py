"""Word vectors from a corpus, and products of the rows of two tables."""

import numpy as np
from numba import njit
from scipy import sparse
from sklearn.utils.extmath import randomized_svd

from treegraft.engine.learning.arrays import Floats, Ints

_DIMENSIONS = 64
_CONTEXT_WORDS = 5000
_ROWS_AT_ONCE = 50_000


def count_matrix(rows: Ints, columns: Ints, shape: tuple[int, int]) -> sparse.csr_array:
    """How often each row and column are named together."""
    return sparse.csr_array((np.ones(len(rows), np.float32), (rows, columns)), shape)


def unit(rows: Floats) -> Floats:
    scaled: Floats = rows / (np.linalg.norm(rows, axis=1, keepdims=True) + np.float32(1e-9))
    return scaled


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
    vectors = unit(information @ axes.T)
    # Centred, since the direction that all words share carries no meaning.
    return unit(vectors - vectors.mean(axis=0))


def dense_products(left: Floats, rows: Ints, right: Floats, others: Ints) -> Floats:
    """The dot product of each `left[row]` with its `right[other]`."""
    products = np.zeros(len(rows), np.float32)
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        some = slice(start, start + _ROWS_AT_ONCE)
        products[some] = np.einsum("ij,ij->i", left[rows[some]], right[others[some]])
    return products


def sparse_products(
    left: sparse.csr_array, rows: Ints, right: sparse.csr_array, others: Ints
) -> Floats:
    """As `dense_products`. The time goes with the length of the right-hand rows."""
    order = np.argsort(rows, kind="stable")
    products = np.zeros(len(rows), np.float32)
    products[order] = _products(
        _arrays(left), rows[order], _arrays(right), others[order], left.shape[1]
    )
    return products


_Rows = tuple[Ints, Ints, Floats]


def _arrays(table: sparse.csr_array) -> _Rows:
    return (
        np.asarray(table.indptr, np.int32),
        np.asarray(table.indices, np.int32),
        np.asarray(table.data, np.float32),
    )


@njit(cache=True, nogil=True)
def _products(left: _Rows, rows: Ints, right: _Rows, others: Ints, width: int) -> Floats:
    (edges, columns, values), (other_edges, other_columns, other_values) = left, right
    products, spread = np.zeros(len(rows), np.float32), np.zeros(width, np.float32)
    for pair, row in enumerate(rows):
        if pair == 0 or rows[pair - 1] != row:
            for cell in range(edges[row], edges[row + 1]):
                spread[columns[cell]] = values[cell]
        for cell in range(other_edges[others[pair]], other_edges[others[pair] + 1]):
            products[pair] += spread[other_columns[cell]] * other_values[cell]
        if pair + 1 < len(rows) and rows[pair + 1] != row:
            for cell in range(edges[row], edges[row + 1]):
                spread[columns[cell]] = 0
    return products
