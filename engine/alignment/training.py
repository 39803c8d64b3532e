"""Expectation-maximisation over the batches of a corpus: IBM model 1, then the HMM."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import numpy as np

from treegraft.engine.alignment.beliefs import Beliefs, WordLinks
from treegraft.engine.alignment.corpus import Batch
from treegraft.engine.alignment.hmm import initial_jumps
from treegraft.engine.alignment.inference import Posteriors
from treegraft.engine.alignment.model import WordModel
from treegraft.engine.alignment.vocabulary import Words
from treegraft.engine.learning.arrays import Doubles
from treegraft.engine.progress import Progress

T = TypeVar("T")

# Rounds of IBM model 1 and of the HMM. A large corpus settles in fewer.
_ROUNDS, _LARGE_CORPUS_ROUNDS = (3, 4), (2, 3)
_LARGE_CORPUS_WORDS = 500_000
# Links lighter than the grain are pooled. It coarsens so that about this many links are kept.
_FINEST_GRAIN = 0.02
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
        self._beliefs: dict[int, Beliefs] = {}
        self._jumps: Doubles | None = None
        self._words = sum(len(batch.grid.source) for batch in batches)
        self._rounds = _LARGE_CORPUS_ROUNDS if self._words > _LARGE_CORPUS_WORDS else _ROUNDS
        self._steps_done = 0
        # A round infers links, then counts them. One more inference gives the result.
        self._steps = (2 * sum(self._rounds) + 1) * len(batches)

    def link_probabilities(self) -> Iterator[Doubles]:
        """Train, then give the probability of each cell, a batch at a time."""
        orderless_rounds, hmm_rounds = self._rounds
        grain = self._words / _KEPT_LINKS
        for _ in range(orderless_rounds):
            grain = self._train_round(grain)
        self._jumps = np.array([initial_jumps(), initial_jumps()])
        for _ in range(hmm_rounds):
            grain = self._train_round(grain)
        return self._infer(Posteriors.probabilities)

    def _train_round(self, grain: float) -> float:
        """Returns the grain for the next round."""
        grain = min(max(grain, _FINEST_GRAIN), 1.0)
        jump_counts = []
        results = self._infer(lambda found: (found.beliefs(grain), found.jump_counts))
        for number, (beliefs, counts) in enumerate(results):
            self._beliefs[number] = beliefs
            if counts is not None:
                jump_counts.append(counts)
        if jump_counts:
            self._jumps = initial_jumps() + np.sum(jump_counts, axis=0)
        return grain * sum(len(beliefs.cells) for beliefs in self._beliefs.values()) / _KEPT_LINKS

    def _infer(self, summarise: Callable[[Posteriors], T]) -> Iterator[T]:
        """Learn from the current beliefs, then look at each batch afresh.

        Batches do not depend on each other, so the result is the same with any number of threads.
        """
        links = (self._step(beliefs) for beliefs in self._beliefs.values())
        model = WordModel(self._source, self._target, links, self._listed)

        def look_at(number: int) -> T:
            batch, beliefs = self._batches[number], self._beliefs.get(number)
            return summarise(Posteriors(batch, model, beliefs, self._jumps))

        numbers = range(len(self._batches))
        with ThreadPoolExecutor(min(os.cpu_count() or 1, _MAX_THREADS)) as pool:
            for start in numbers[::_BATCHES_IN_FLIGHT]:
                results = pool.map(look_at, numbers[start : start + _BATCHES_IN_FLIGHT])
                yield from map(self._step, results)

    def _step(self, result: T) -> T:
        self._steps_done += 1
        self._progress.report("Aligning words", self._steps_done, self._steps)
        return result
