"""Reranking the best candidates, by an alignment in which each step also sees its neighbours.

A step scores its chunk's log odds plus the weights of hashed features. The weights are learned by
making each original outscore the wrong ones that the first pass likes best.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numba import njit

from treegraft.engine.learning.arrays import Floats, Longs
from treegraft.engine.names.chunks import BASE, INSERTION, LONGEST
from treegraft.engine.names.trie import Indices, Packed

WEIGHTS = 2**20

# What a feature sees of the name, and of the candidate.
_NOTHING, _UNIT, _CHARACTER, _WITH_LAST, _WITH_NEXT, _WITH_BOTH = range(6)
_CHUNK, _AND_LAST, _AND_NEXT, _AND_BOTH, _SHAPE, _ENDING = range(6)
_FEATURES = np.array(
    [
        (_UNIT, _CHUNK),
        (_CHARACTER, _CHUNK),
        (_WITH_LAST, _CHUNK),
        (_WITH_NEXT, _CHUNK),
        (_WITH_BOTH, _CHUNK),
        (_UNIT, _AND_LAST),
        (_UNIT, _AND_NEXT),
        (_WITH_NEXT, _AND_NEXT),
        (_NOTHING, _AND_LAST),
        (_NOTHING, _AND_NEXT),
        (_NOTHING, _AND_BOTH),
        (_NOTHING, _SHAPE),
        (_UNIT, _SHAPE),
        (_WITH_NEXT, _SHAPE),
        (_CHARACTER, _ENDING),
    ]
)
_COUNT = len(_FEATURES)
# 0 for the edge of the word, 1 for a vowel, 2 for a consonant.
_KINDS = np.array([0] + [1 if letter in "aeiouy" else 2 for letter in "abcdefghijklmnopqrstuvwxyz"])
# The first pass is too sure of itself, since it takes the steps to be independent.
_FIRST_PASS_WEIGHT = 0.6
# Below these log odds, a chunk of several letters is not tried.
_UNLIKELY = -3.0
_LEARNING_RATE = 0.06
# By how much the right original should win.
_MARGIN = 2.0


class Name(NamedTuple):
    """For each slot: its row in the table of log odds, and its two hashes."""

    rows: Indices
    units: Indices
    characters: Indices


@njit(cache=True, nogil=True)
def _mix(first: int | np.int64, second: int | np.int64) -> int:
    mixed = (int(first * 1_000_003 + second) & 0xFFFFFFFF) * 0x45D9F3B
    mixed = ((mixed ^ (mixed >> 23)) & 0xFFFFFFFF) * 0x2C1B3C6D
    return (mixed ^ (mixed >> 29)) & 0xFFFFFFFF


@njit(cache=True, nogil=True)
def name_keys(units: Indices, characters: Indices) -> Indices:
    """The name's part of each feature. Place 2i + 1 is slot i; even places are between slots."""
    keys = np.empty((2 * len(units) + 1, _COUNT), np.uint32)
    for place in range(len(keys)):
        slot, is_slot = divmod(place, 2)
        unit = np.int64(units[slot]) if is_slot else 1
        character = np.int64(characters[slot]) if is_slot else 1
        last = np.int64(units[slot - 1]) if slot else 0
        following = np.int64(units[slot + is_slot]) if slot + is_slot < len(units) else 0
        with_last = _mix(unit, last)
        seen = (
            is_slot, unit, character, with_last, _mix(unit, following), _mix(with_last, following)
        )  # fmt: skip
        for feature in range(_COUNT):
            keys[place, feature] = _mix(seen[_FEATURES[feature, 0]], feature) % WEIGHTS
    return keys


@njit(cache=True, nogil=True)
def _letter_keys(letters: Indices) -> tuple[Longs, Indices]:
    """For each start and length: the chunk, and the candidate's part of each feature."""
    width = len(letters)
    chunks = np.empty((width + 1, LONGEST + 1), np.int64)
    keys = np.empty((width + 1, LONGEST + 1, _COUNT), np.uint32)
    ending = np.int64(letters[-1]) if width else 0
    for start in range(width + 1):
        last = np.int64(letters[start - 1]) if start else 0
        chunk, shape = 0, _KINDS[last] + 3
        for end in range(start, min(start + LONGEST, width) + 1):
            following = np.int64(letters[end]) if end < width else 0
            shape = shape * 3 + _KINDS[following]
            is_doubled = end == start + 1 and chunk == last
            seen = (
                _mix(chunk, BASE),
                _mix(chunk, last),
                _mix(chunk, following),
                _mix(chunk, last * BASE + following),
                _mix(shape, np.int64(is_doubled)),
                _mix(ending, BASE),
            )
            chunks[start, end - start] = chunk
            for feature in range(_COUNT):
                keys[start, end - start, feature] = seen[_FEATURES[feature, 1]] % WEIGHTS
            chunk = int(chunk * BASE + following)
    return chunks, keys


@njit(cache=True, nogil=True)
def align(
    log_odds: Floats, rows: Indices, keys: Indices, letters: Indices, weights: Floats
) -> tuple[float, Floats, Longs, Indices]:
    """The best alignment's score, and three tables with a row for each step, last first.

    They hold the score so far; the step's place in the name and its span of letters; its features.
    """
    height, width = len(rows), len(letters)
    chunks, letter_keys = _letter_keys(letters)
    best = np.full((height + 1, width + 1), -np.inf, np.float32)
    # The length of the chunk that led to each cell; -1 for an inserted letter.
    moves = np.empty((height + 1, width + 1), np.int64)
    best[0, 0] = 0
    for i in range(height + 1):
        for j in range(width + 1):
            for move in range(-1, min(LONGEST, width - j) + 1 if i < height else 0):
                length, down = abs(move), int(move >= 0)
                if j + length > width:
                    continue
                odds = log_odds[rows[i], chunks[j, length]] if down else INSERTION
                if length > 1 and odds < _UNLIKELY:
                    continue
                score = np.float32(best[i, j] + _FIRST_PASS_WEIGHT * odds)
                for feature in range(_COUNT):
                    score += weights[keys[2 * i + down, feature] ^ letter_keys[j, length, feature]]
                if score > best[i + down, j + length]:
                    best[i + down, j + length] = score
                    moves[i + down, j + length] = move

    totals = np.empty(height + width, np.float32)
    steps = np.empty((height + width, 3), np.int64)
    features = np.empty((height + width, _COUNT), np.uint32)
    i, j, taken = height, width, 0
    while i or j:
        totals[taken] = best[i, j]
        length, down = abs(moves[i, j]), int(moves[i, j] >= 0)
        i, j = i - down, j - length
        steps[taken, 0], steps[taken, 1], steps[taken, 2] = 2 * i + down, j, j + length
        for feature in range(_COUNT):
            features[taken, feature] = keys[2 * i + down, feature] ^ letter_keys[j, length, feature]
        taken += 1
    return best[height, width], totals[:taken], steps[:taken], features[:taken]


@njit(cache=True, nogil=True)
def rescore(
    log_odds: Floats, name: Name, spellings: Packed, chosen: Longs, weights: Floats
) -> Floats:
    keys = name_keys(name.units, name.characters)
    scores = np.empty(len(chosen), np.float32)
    for place, spelling in enumerate(chosen):
        letters = spellings.values[spellings.starts[spelling] : spellings.starts[spelling + 1]]
        scores[place] = align(log_odds, name.rows, keys, letters, weights)[0]
    return scores


def train_reranker(
    log_odds: Floats, spellings: Packed, examples: Iterable[tuple[Name, Longs]]
) -> Floats:
    """Weights, from names and their choices of spelling, of which the first is right."""
    weights, gradient = np.zeros((2, WEIGHTS), np.float32)
    squared_gradients = np.ones(WEIGHTS, np.float32)
    for name, choices in examples:
        _adagrad_step(log_odds, name, spellings, choices, weights, squared_gradients, gradient)
    return weights


@njit(cache=True, nogil=True)
def _adagrad_step(
    log_odds: Floats,
    name: Name,
    spellings: Packed,
    choices: Longs,
    weights: Floats,
    squared_gradients: Floats,
    gradient: Floats,
) -> None:
    """An AdaGrad step on the softmax-margin loss. `gradient` is scratch space, left at zero."""
    keys = name_keys(name.units, name.characters)
    scores = np.empty(len(choices))
    paths = []
    top = -np.inf
    for place, spelling in enumerate(choices):
        letters = spellings.values[spellings.starts[spelling] : spellings.starts[spelling + 1]]
        score, _, _, features = align(log_odds, name.rows, keys, letters, weights)
        scores[place] = score - (_MARGIN if place == 0 else 0)
        top = max(top, scores[place])
        paths.append(features)
    total = 0.0
    for score in scores:
        total += np.exp(score - top)
    for place, features in enumerate(paths):
        residual = (place == 0) - np.exp(scores[place] - top) / total
        for feature in features.flat:
            gradient[feature] += residual
    for features in paths:
        for feature in features.flat:
            if gradient[feature]:
                squared_gradients[feature] += gradient[feature] ** 2
                weights[feature] += (
                    _LEARNING_RATE * gradient[feature] / np.sqrt(squared_gradients[feature])
                )
                gradient[feature] = 0
