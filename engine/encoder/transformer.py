"""Runs a converted model on the processor's cores."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby, islice, pairwise
from pathlib import Path

import ctranslate2
import numpy as np
from joblib import cpu_count

from treegraft.engine.encoder.checkpoint import read_config
from treegraft.engine.encoder.library import SOURCE_CONFIG
from treegraft.engine.encoder.tokeniser import Tokeniser
from treegraft.engine.learning.arrays import Halves, Ints

_MAX_POSITIONS = 512
_BATCH_PIECES = 512
_LENGTH_STEP = 4
_MAX_THREADS = 16
_LARGEST = np.finfo(np.float16).max

# Some of a sentence's pieces, and the rows that their vectors go in.
_Window = tuple[list[int], Halves]


class Transformer:
    def __init__(self, folder: Path) -> None:
        config = read_config(folder / SOURCE_CONFIG)
        self._size = config.hidden_size
        self._positions = min(config.positions, _MAX_POSITIONS)
        self._window = self._positions - 2  # A mark stands at each end.
        self._tokeniser = Tokeniser(folder)
        self._threads = _thread_count()
        # A batch to each core is quicker than every core on each batch. They share the weights.
        self._model = ctranslate2.Encoder(
            str(folder), compute_type="auto", inter_threads=self._threads, intra_threads=1
        )

    def encode(self, sentences: Sequence[Sequence[str]]) -> list[tuple[Halves, Ints]]:
        """For each sentence, a row for each piece, and the row at which each word starts."""
        results: list[tuple[Halves, Ints]] = []
        windows: list[_Window] = []
        for forms in sentences:
            words = [self._tokeniser.pieces(form) for form in forms]
            ids = [id for pieces in words for id in pieces]
            vectors = np.empty((len(ids), self._size), np.float16)
            results.append((vectors, np.cumsum([0, *map(len, words)], dtype=np.int32)))
            # Of equal lengths, so that the last is not left with no context.
            edges = np.linspace(0, len(ids), -(-len(ids) // self._window) + 1).round().astype(int)
            windows += [(ids[start:end], vectors[start:end]) for start, end in pairwise(edges)]
        with ThreadPoolExecutor(self._threads) as pool:
            list(pool.map(self._fill, self._batches(windows)))
        return results

    def _padded_length(self, window: _Window) -> int:
        """Padding changes the rounding, so a window's does not depend on the rest of its batch."""
        return min(-(-(len(window[0]) + 2) // _LENGTH_STEP) * _LENGTH_STEP, self._positions)

    def _batches(self, windows: list[_Window]) -> Iterator[list[_Window]]:
        longest_first = sorted(windows, key=self._padded_length, reverse=True)
        for length, group in groupby(longest_first, self._padded_length):
            while batch := list(islice(group, max(_BATCH_PIECES // length, 1))):
                yield batch

    def _fill(self, batch: list[_Window]) -> None:
        inputs = np.zeros((len(batch), self._padded_length(batch[0])), np.int32)
        lengths = np.array([len(ids) + 2 for ids, _ in batch], np.int32)
        for row, (ids, _) in zip(inputs, batch, strict=True):
            row[: len(ids) + 2] = self._tokeniser.first, *ids, self._tokeniser.last
        view = ctranslate2.StorageView.from_array
        output = self._model.forward_batch(view(inputs), view(lengths))
        for (ids, rows), states in zip(batch, np.array(output.last_hidden_state), strict=True):
            rows[:] = states[1 : 1 + len(ids)].clip(-_LARGEST, _LARGEST)


def _thread_count() -> int:
    """joblib gives each worker its share of the cores through OMP_NUM_THREADS."""
    limit = os.environ.get("OMP_NUM_THREADS", "")
    return max(min(cpu_count(), int(limit) if limit.isdecimal() else _MAX_THREADS), 1)
