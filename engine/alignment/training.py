"""Expectation-maximisation over the batches of a corpus: IBM model 1, then the HMM."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import numpy as np

from treegraft.engine.alignment.corpus import Batch
from treegraft.engine.alignment.expected_counts import NO_COUNTS, ExpectedCounts, WordLinks
from treegraft.engine.alignment.hmm import initial_jumps
from treegraft.engine.alignment.inference import Posteriors
from treegraft.engine.alignment.model import WordModel
from treegraft.engine.alignment.spelling import Lookalikes, find_lookalikes
from treegraft.engine.alignment.vocabulary import Words
from treegraft.engine.learning.arrays import Doubles, Floats
from treegraft.engine.progress import Progress

T = TypeVar("T")

# Iterations of IBM model 1, and of the HMM after its first. A large corpus settles in fewer.
_MODEL_1_ITERATIONS = 3
_LATER_ITERATIONS, _LARGE_CORPUS_LATER_ITERATIONS = 3, 2
_LARGE_CORPUS_WORDS = 200_000
# At first every link is a little likely, and a large corpus has too many to keep. So the early
# iterations take evenly spaced batches, with between this many source words and twice as many.
_EARLY_WORDS = 250_000
# Links under a minimum count are sampled. That minimum rises so that about this many are kept.
_LOWEST_MIN_COUNT = 0.02
_KEPT_LINKS = 15_000_000
# More would only queue for the interpreter's lock.
_MAX_THREADS = 4
_BATCHES_IN_FLIGHT = 32


class Trainer:
    def __init__(
        self,
        batches: list[Batch],
        source: Words,
        target: Words,
        listed: WordLinks,
        progress: Progress,
    ) -> None:
        self._batches, self._listed, self._progress = batches, listed, progress
        self._source, self._target = source, target
        self._expected_counts: dict[int, ExpectedCounts] = {}
        self._lookalikes: dict[int, Lookalikes] = {}
        self._jumps: Doubles | None = None
        self._min_count = _LOWEST_MIN_COUNT
        words = sum(len(batch.grid.source) for batch in batches)
        self._early = range(0, len(batches), max(words // _EARLY_WORDS, 1))
        is_large = words > _LARGE_CORPUS_WORDS
        self._later_iterations = _LARGE_CORPUS_LATER_ITERATIONS if is_large else _LATER_ITERATIONS
        self._steps_done = 0
        # An iteration has an E-step and an M-step. One more E-step gives the result.
        self._steps = 2 * (_MODEL_1_ITERATIONS + 1) * len(self._early)
        self._steps += (2 * self._later_iterations + 1) * len(batches)

    def link_probabilities(self) -> Iterator[Floats]:
        """Train, then give the probability of each cell, a batch at a time."""
        early, everything = self._early, range(len(self._batches))
        for _ in range(_MODEL_1_ITERATIONS):
            self._iterate(early)
        self._jumps = np.array([initial_jumps(), initial_jumps()])
        self._iterate(early)
        for _ in range(self._later_iterations):
            self._iterate(everything)
        return self._infer(everything, Posteriors.probabilities)

    def _iterate(self, numbers: range) -> None:
        if known := self._expected_counts.values():
            links = sum(len(it.cells) for it in known) / len(known) * len(numbers)
            self._min_count = min(max(self._min_count * links / _KEPT_LINKS, _LOWEST_MIN_COUNT), 1)
        min_count, jump_counts = float(self._min_count), []
        results = self._infer(numbers, lambda it: (it.expected_counts(min_count), it.jump_counts))
        for number, (counts, jumps) in zip(numbers, results, strict=True):
            self._expected_counts[number] = counts
            if jumps is not None:
                jump_counts.append(jumps)
        if jump_counts:
            self._jumps = initial_jumps() + np.sum(jump_counts, axis=0)

    def _learn(self) -> WordModel:
        """The M-step."""
        source, target = self._source, self._target
        if 0 < len(self._expected_counts) < len(self._batches):
            grids = [self._batches[number].grid for number in self._expected_counts]
            source = source.counted_in(np.concatenate([it.source for it in grids]))
            target = target.counted_in(np.concatenate([it.target for it in grids]))
        links = map(self._step, self._expected_counts.values())
        return WordModel(source, target, links, self._listed)

    def _infer(self, numbers: range, summarise: Callable[[Posteriors], T]) -> Iterator[T]:
        """The M-step on the current expected counts, then the E-step on each of these batches.

        Batches do not depend on each other, so the result is the same with any number of threads.
        """
        model = self._learn()

        def e_step(number: int) -> T:
            batch, previous = self._batches[number], self._expected_counts.get(number, NO_COUNTS)
            if number not in self._lookalikes:
                spellings = self._source.spellings, self._target.spellings
                self._lookalikes[number] = find_lookalikes(batch.grid, *spellings)
            lookalikes = self._lookalikes[number]
            return summarise(Posteriors(batch, lookalikes, model, previous, self._jumps))

        with ThreadPoolExecutor(min(os.cpu_count() or 1, _MAX_THREADS)) as pool:
            for start in range(0, len(numbers), _BATCHES_IN_FLIGHT):
                results = pool.map(e_step, numbers[start : start + _BATCHES_IN_FLIGHT])
                yield from map(self._step, results)

    def _step(self, result: T) -> T:
        self._steps_done += 1
        self._progress.report("Aligning words", self._steps_done, self._steps)
        return result
