"""Links from a pretrained multilingual encoder, in which a word is like its translation."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from scipy.special import softmax

from treegraft.engine.alignment.corpus import Batch, Hints
from treegraft.engine.alignment.trust import SAMPLE_PAIRS, Texts, trust_in
from treegraft.engine.encoder.encoder import Encoder, Subwords
from treegraft.engine.learning.arrays import Floats, Ints
from treegraft.engine.progress import Progress

_STAGE = "Finding neural links"
_TEMPERATURE = 2.0
_WEAKEST = 0.02


def link_strengths(source: Subwords, target: Subwords) -> Floats:
    """From 0 to 1, with a row for each source word and a column for each target word."""
    rows, columns = source.vectors.astype(np.float32), target.vectors.astype(np.float32)
    similarity = rows @ columns.T / _TEMPERATURE
    mutual = np.sqrt(softmax(similarity, axis=0) * softmax(similarity, axis=1))
    by_source_word = np.maximum.reduceat(mutual, source.starts[:-1], axis=0)
    strengths: Floats = np.maximum.reduceat(by_source_word, target.starts[:-1], axis=1)
    return strengths


def with_hints(
    batches: list[Batch],
    source_forms: list[str],
    target_forms: list[str],
    encoder: Encoder,
    cached_only: bool,
    progress: Progress,
) -> list[Batch]:
    """The batches are left as they are if the encoder does not know their languages."""

    def texts(batch: Batch, pair: int) -> Texts:
        grid = batch.grid
        return (
            _forms(grid.source, grid.source_starts, pair, source_forms),
            _forms(grid.target, grid.target_starts, pair, target_forms),
        )

    def usable(batch: Batch) -> Ints:
        pairs = np.flatnonzero(np.diff(batch.grid.cell_starts)).astype(np.int32)
        if cached_only:
            cached = encoder.are_cached(
                side for pair in pairs.tolist() for side in texts(batch, pair)
            )
            pairs = pairs[np.array(cached, bool).reshape(-1, 2).all(axis=1)]
        return pairs

    chosen = [usable(batch) for batch in progress.track(_STAGE, batches)]
    starts = np.cumsum([0, *map(len, chosen)])
    total = int(starts[-1])
    sampled = np.linspace(0, total, min(total, SAMPLE_PAIRS), endpoint=False).astype(int)
    sample = [
        texts(batches[number], chosen[number][place - starts[number]])
        for place, number in zip(sampled, starts.searchsorted(sampled, "right") - 1, strict=True)
    ]
    if not total or not (trust := trust_in(encoder, sample, progress)):
        return batches

    sides = encoder.subwords(
        side
        for batch, pairs in zip(batches, chosen, strict=True)
        for pair in pairs
        for side in texts(batch, pair)
    )
    strengths = progress.track(_STAGE, map(link_strengths, sides, sides), total)
    return [
        replace(batch, hints=_hints(batch, pairs, strengths, trust)) if len(pairs) else batch
        for batch, pairs in zip(batches, chosen, strict=True)
    ]


def _hints(batch: Batch, pairs: Ints, strengths: Iterator[Floats], trust: float) -> Hints:
    cells, kept = [], []
    for start, matrix in zip(batch.grid.cell_starts[pairs], strengths, strict=False):
        strong = np.flatnonzero(matrix > _WEAKEST)
        cells.append(start + strong)
        kept.append(matrix.ravel()[strong])
    return Hints(np.concatenate(cells, dtype=np.int32), np.concatenate(kept), pairs, trust)


def _forms(words: Ints, starts: Ints, pair: int, forms: Sequence[str]) -> list[str]:
    return [forms[word] for word in words[starts[pair] : starts[pair + 1]].tolist()]
