"""Cues: a source key and a target key that tend to come in sentences that translate each other."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

import numpy as np
from scipy import sparse
from scipy.special import xlogy

from treegraft.engine.sentence_alignment.band import Ints
from treegraft.engine.sentence_alignment.lattice import Bead, Floats
from treegraft.engine.sentence_alignment.texts import Kind, Text

# How often a key that both texts have is carried over, until pairs show it.
_CARRIED = {Kind.NUMBER: 0.8, Kind.MARK: 0.6, Kind.SOUND: 0.5, Kind.SHORT_SOUND: 0.3}
# In pairs.
_PRIOR_WEIGHT = 2.0
_MOST_CARRIED = 0.95
_LEAST_TOGETHER = 2
# The log-likelihood ratio G².
_LEAST_ASSOCIATION = 12.0
_STEMS_AT_ONCE = 500
_RAREST = 3


@dataclass(frozen=True, slots=True)
class Cues:
    # Two rows each, for the source and the target.
    keys: Ints
    # The probability that a sentence with its side's key has the other in its translation.
    carried: Floats


def shared_cues(source: Text, target: Text) -> Cues:
    """Numbers, marks and names, which need no pairs to be known."""
    theirs = {key: number for number, key in enumerate(target.keys) if key[0] in _CARRIED}
    found = [(number, theirs[key]) for number, key in enumerate(source.keys) if key in theirs]
    keys = np.array(found, np.int64).reshape(-1, 2).T
    counts = np.stack([source.has.sum(axis=0)[keys[0]], target.has.sum(axis=0)[keys[1]]])
    priors = np.array([_CARRIED[source.keys[it][0]] for it in keys[0]])
    return Cues(keys, priors * counts.min(axis=0) / counts)


def with_known_cues(source: Text, target: Text, shared: Cues, known: tuple[Text, Text]) -> Cues:
    """Adds the stems that match in other texts, which are paired sentence by sentence."""
    pairs = [Bead(range(it, it + 1), range(it, it + 1), 1.0) for it in range(len(known[0].lengths))]
    learned = learn_cues(*known, Cues(np.zeros((2, 0), np.int64), np.zeros((2, 0))), pairs)
    keys = np.zeros_like(learned.keys)
    for side, text in enumerate((source, target)):
        numbers = {key: number for number, key in enumerate(text.keys)}
        keys[side] = [numbers.get(known[side].keys[it], -1) for it in learned.keys[side]]
    in_both = (keys >= 0).all(axis=0)
    return Cues(
        np.hstack([shared.keys, keys[:, in_both]]),
        np.hstack([shared.carried, learned.carried[:, in_both]]),
    )


def anchors(source: Text, target: Text, cues: Cues) -> list[tuple[int, int]]:
    """Sentences that share a key which is rare, and equally so, in both texts."""
    ours, theirs = (
        np.split(columns.indices, columns.indptr[1:-1])
        for columns in (source.has[:, cues.keys[0]].tocsc(), target.has[:, cues.keys[1]].tocsc())
    )
    return [
        point
        for rows, columns in zip(ours, theirs, strict=True)
        if len(rows) == len(columns) <= _RAREST
        for point in zip(rows.tolist(), columns.tolist(), strict=True)
    ]


def learn_cues(source: Text, target: Text, shared: Cues, pairs: Sequence[Bead]) -> Cues:
    """The shared cues as the pairs bear them out, and the stems that the pairs show to match."""
    ours = _keys_of(source, [it.source for it in pairs])
    theirs = _keys_of(target, [it.target for it in pairs])
    free = map(np.setdiff1d, (_stems(source), _stems(target)), shared.keys)
    learned = _associated(ours, theirs, *free)
    keys = np.hstack([shared.keys, learned])
    ours, theirs = ours[:, keys[0]], theirs[:, keys[1]]
    counts = np.stack([ours.sum(axis=0), theirs.sum(axis=0)])
    together = (ours * theirs).sum(axis=0)
    by_chance = counts.prod(axis=0) / max(1, len(pairs))
    priors = np.hstack([shared.carried, np.zeros(learned.shape)])
    # One pair is left out, since a pair must not be its own evidence.
    hits, trials = (together - by_chance - 1).clip(0), (counts - by_chance - 1).clip(0)
    carried = (hits + _PRIOR_WEIGHT * priors) / (trials + _PRIOR_WEIGHT)
    return Cues(keys, carried.clip(0, _MOST_CARRIED))


def _stems(text: Text) -> Ints:
    return np.flatnonzero([kind is Kind.STEM for kind, _ in text.keys])


def _keys_of(text: Text, spans: Sequence[range]) -> sparse.csc_array:
    members = [it for span in spans for it in span]
    ends = np.cumsum([0, *map(len, spans)])
    shape = len(spans), len(text.lengths)
    return (
        (sparse.csr_array((np.ones(len(members)), members, ends), shape) @ text.has).sign().tocsc()
    )


def _associated(ours: sparse.csc_array, theirs: sparse.csc_array, *stems: Ints) -> Ints:
    """Competitive linking: the most strongly associated first, and each stem once."""
    total, counts = ours.shape[0], (ours.sum(axis=0), theirs.sum(axis=0))
    rows, columns = (it[n[it] >= _LEAST_TOGETHER] for it, n in zip(stems, counts, strict=True))
    others, candidates = theirs[:, columns].tocsr(), list[tuple[float, int, int]]()
    for start in range(0, len(rows), _STEMS_AT_ONCE):
        some = rows[start : start + _STEMS_AT_ONCE]
        table = (ours[:, some].T @ others).tocoo()
        often = table.data >= _LEAST_TOGETHER
        both, one, other = table.data[often], some[table.row[often]], columns[table.col[often]]
        a, b = counts[0][one], counts[1][other]
        cells = (both, a - both, b - both, total - a - b + both, total)
        margins = (a, total - a, b, total - b)
        terms = [*(xlogy(it, it) for it in cells), *(-xlogy(it, it) for it in margins)]
        strength = 2 * reduce(np.add, terms)
        kept = (strength >= _LEAST_ASSOCIATION) & (both * total > a * b)
        candidates += zip(*(it[kept].tolist() for it in (-strength, one, other)), strict=True)
    linked: dict[int, int] = {}
    taken = set()
    for _, one, other in sorted(candidates):
        if one not in linked and other not in taken:
            linked[one] = other
            taken.add(other)
    return np.array(list(linked.items()), np.int64).reshape(-1, 2).T
