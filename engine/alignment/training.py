"""Expectation-maximisation over the batches of a corpus: IBM model 1, then the HMM."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import numpy as np

from treegraft.engine.alignment.corpus import Batch
from treegraft.engine.alignment.expected_counts import ExpectedCounts, WordLinks
from treegraft.engine.alignment.hmm import initial_jumps
from treegraft.engine.alignment.inference import Posteriors
from treegraft.engine.alignment.model import WordModel
from treegraft.engine.alignment.vocabulary import Words
from treegraft.engine.learning.arrays import Doubles
from treegraft.engine.progress import Progress

T = TypeVar("T")

# Iterations of IBM model 1 and of the HMM. A large corpus settles in fewer.
_ITERATIONS, _LARGE_CORPUS_ITERATIONS = (3, 4), (2, 3)
_LARGE_CORPUS_WORDS = 500_000
# Links under a minimum count are sampled. That minimum rises so that about this many are kept.
_LOWEST_MIN_COUNT = 0.02
_KEPT_LINKS = 10_000_000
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
        self._jumps: Doubles | None = None
        self._words = sum(len(batch.grid.source) for batch in batches)
        is_large = self._words > _LARGE_CORPUS_WORDS
        self._iterations = _LARGE_CORPUS_ITERATIONS if is_large else _ITERATIONS
        self._steps_done = 0
        # An iteration has an E-step and an M-step. One more E-step gives the result.
        self._steps = (2 * sum(self._iterations) + 1) * len(batches)

    def link_probabilities(self) -> Iterator[Doubles]:
        """Train, then give the probability of each cell, a batch at a time."""
        model_1_iterations, hmm_iterations = self._iterations
        min_count = self._words / _KEPT_LINKS
        for _ in range(model_1_iterations):
            min_count = self._iterate(min_count)
        self._jumps = np.array([initial_jumps(), initial_jumps()])
        for _ in range(hmm_iterations):
            min_count = self._iterate(min_count)
        return self._infer(Posteriors.probabilities)

    def _iterate(self, min_count: float) -> float:
        """Returns the minimum count for the next iteration."""
        min_count = min(max(min_count, _LOWEST_MIN_COUNT), 1.0)
        jump_counts = []
        results = self._infer(lambda found: (found.expected_counts(min_count), found.jump_counts))
        for number, (links, jumps) in enumerate(results):
            self._expected_counts[number] = links
            if jumps is not None:
                jump_counts.append(jumps)
        if jump_counts:
            self._jumps = initial_jumps() + np.sum(jump_counts, axis=0)
        kept = sum(len(links.cells) for links in self._expected_counts.values())
        return min_count * kept / _KEPT_LINKS

    def _infer(self, summarise: Callable[[Posteriors], T]) -> Iterator[T]:
        """The M-step on the current expected counts, then the E-step on each batch.

        Batches do not depend on each other, so the result is the same with any number of threads.
        """
        links = map(self._step, self._expected_counts.values())
        model = WordModel(self._source, self._target, links, self._listed)

        def e_step(number: int) -> T:
            batch, previous = self._batches[number], self._expected_counts.get(number)
            return summarise(Posteriors(batch, model, previous, self._jumps))

        numbers = range(len(self._batches))
        with ThreadPoolExecutor(min(os.cpu_count() or 1, _MAX_THREADS)) as pool:
            for start in numbers[::_BATCHES_IN_FLIGHT]:
                results = pool.map(e_step, numbers[start : start + _BATCHES_IN_FLIGHT])
                yield from map(self._step, results)

    def _step(self, result: T) -> T:
        self._steps_done += 1
        self._progress.report("Aligning words", self._steps_done, self._steps)
        return result
