"""How much likelier some sentences are as translations of each other than as strangers."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numba import njit

from treegraft.engine.sentence_alignment.band import Band, Ints
from treegraft.engine.sentence_alignment.cues import Cues
from treegraft.engine.sentence_alignment.lattice import SHAPES, Bead, Floats, Scores
from treegraft.engine.sentence_alignment.texts import Text

_LONGEST_SPAN = int(SHAPES.max())
# Each cue is counted from both sides, and cues are not independent.
_CUE_WEIGHT = 0.4
# Of the gamma distribution of sentence lengths.
_GAMMA_SHAPE = 3.0
# Of Student's t, whose tails allow for free translations.
_FREEDOM = 5.0
_LOG_T = math.lgamma((_FREEDOM + 1) / 2) - math.lgamma(_FREEDOM / 2)
_LOG_T -= math.log(_FREEDOM * math.pi) / 2
_SPREAD, _SPREAD_WEIGHT = 0.11, 10
_ACROSS_PARAGRAPHS = -2.0


@dataclass(frozen=True, slots=True)
class LengthModel:
    """The log of a pair's ratio of lengths: its centre, and its scale for average sentences."""

    centre: float
    spread: float

    @classmethod
    def guess(cls, source: Text, target: Text) -> "LengthModel":
        """By mean lengths, since a missing chapter would mislead totals."""
        return cls(math.log(target.lengths.mean() / source.lengths.mean()), 1.3 * _SPREAD)

    @classmethod
    def fit(cls, source: Text, target: Text, pairs: Sequence[Bead]) -> "LengthModel":
        if not pairs:
            return cls.guess(source, target)
        ours = np.array([source.lengths[it.source].sum() for it in pairs])
        theirs = np.array([target.lengths[it.target].sum() for it in pairs])
        centre = math.log(theirs.sum() / ours.sum())
        spread = 1.05 * np.abs(np.log(theirs / ours) - centre).sum() + _SPREAD * _SPREAD_WEIGHT
        return cls(centre, spread / (len(pairs) + _SPREAD_WEIGHT))


class _Side(NamedTuple):
    # The cues of each sentence, as a compressed sparse row.
    ends: Ints
    cues: Ints
    # For each cue: the odds that it is carried over, and its occurrences per character.
    odds: Floats
    rates: Floats
    # For each last sentence and number of sentences: their length, its log, and what they add to
    # a score if none of their cues is carried over.
    lengths: Floats
    log_lengths: Floats
    base: Floats


def score_band(
    source: Text, target: Text, band: Band, lengths: LengthModel, cues: Cues, shapes: int
) -> Scores:
    """For each cell, the log-likelihood ratio of the pair of each shape that ends there."""
    ours, theirs = map(_side, (source, target), cues.keys, cues.carried)
    model = lengths.centre, lengths.spread, source.lengths.mean(), target.lengths.mean()
    return _score(ours, theirs, band.low, band.high, band.offsets, SHAPES[:shapes], *model)


def _side(text: Text, keys: Ints, carried: Floats) -> _Side:
    has = text.has[:, keys]
    missed = _CUE_WEIGHT * (has @ np.log1p(-carried))
    lengths = np.ones((len(text.lengths) + 1, _LONGEST_SPAN + 1))
    base = np.zeros_like(lengths)
    for size in range(1, min(_LONGEST_SPAN, len(text.lengths)) + 1):
        window, shape = np.ones(size), size * _GAMMA_SHAPE
        lengths[size:, size] = np.convolve(text.lengths, window, "valid")
        scaled = lengths[size:, size] * _GAMMA_SHAPE / text.lengths.mean()
        # Bounded, or an odd length would make any partner look good.
        by_chance = (shape * np.log(scaled) - scaled - math.lgamma(shape)).clip(-5)
        inner = np.convolve(text.starts_paragraph, window, "valid")
        inner -= text.starts_paragraph[: len(inner)]
        base[size:, size] = np.convolve(missed, window, "valid") - by_chance / 2
        base[size:, size] += _ACROSS_PARAGRAPHS * inner
    ends, cues = has.indptr.astype(np.int64), has.indices.astype(np.int64)
    rates = has.sum(axis=0) / text.lengths.sum()
    return _Side(ends, cues, carried / (1 - carried), rates, lengths, np.log(lengths), base)


@njit(cache=True, nogil=True)
def _score(
    source: _Side,
    target: _Side,
    low: Ints,
    high: Ints,
    offsets: Ints,
    shapes: Ints,
    centre: float,
    spread: float,
    source_mean: float,
    target_mean: float,
) -> Scores:
    scores = np.zeros((offsets[-1], len(shapes)), np.float32)
    # For each cue, how many of the last 1, 2 and 3 sentences have it.
    ours = np.zeros((len(source.odds), _LONGEST_SPAN + 1), np.int8)
    theirs = np.zeros((len(source.odds), _LONGEST_SPAN + 1), np.int8)
    shared = np.zeros(len(source.odds), np.int64)
    longest = shapes.max()
    for i in range(1, len(low)):
        for back in range(1, min(longest, i) + 1):
            for at in range(source.ends[i - back], source.ends[i - back + 1]):
                for size in range(back, longest + 1):
                    ours[source.cues[at], size] += 1
        for j in range(max(1, low[i]), high[i]):
            count = 0
            for back in range(1, min(longest, j) + 1):
                for at in range(target.ends[j - back], target.ends[j - back + 1]):
                    cue = target.cues[at]
                    if ours[cue, longest]:
                        if not theirs[cue, longest]:
                            shared[count] = cue
                            count += 1
                        for size in range(back, longest + 1):
                            theirs[cue, size] += 1
            for shape in range(len(shapes)):
                a, b = shapes[shape, 0], shapes[shape, 1]
                one, other = source.lengths[i, a], target.lengths[j, b]
                # Short sentences vary more.
                variance = spread**2 * (0.4 + 1.2 / (one / source_mean + other / target_mean))
                error = target.log_lengths[j, b] - source.log_lengths[i, a] - centre
                tail = (_FREEDOM + 1) * math.log(1 + error**2 / variance / _FREEDOM)
                score = _LOG_T - (math.log(variance) + tail) / 2
                for at in range(count):
                    cue = shared[at]
                    if ours[cue, a] and theirs[cue, b]:
                        there = _gain(source.odds[cue], target.rates[cue] * other)
                        here = _gain(target.odds[cue], source.rates[cue] * one)
                        score += _CUE_WEIGHT * (ours[cue, a] * there + theirs[cue, b] * here)
                scores[offsets[i] + j - low[i], shape] = (
                    score + source.base[i, a] + target.base[j, b]
                )
            for at in range(count):
                for size in range(longest + 1):
                    theirs[shared[at], size] = 0
        for at in range(source.ends[max(0, i - longest)], source.ends[i]):
            for size in range(longest + 1):
                ours[source.cues[at], size] = 0
    return scores


@njit(cache=True, nogil=True)
def _gain(odds: float, expected: float) -> float:
    """Of finding a cue's partner over missing it, where chance would give so many."""
    return math.log(1 + odds * (1 + expected) / expected)
