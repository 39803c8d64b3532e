"""The probability of each link in a batch, as seen from either language."""

import numpy as np

from treegraft.engine.alignment.cohesion import cohesion_odds, parallel_arc_support
from treegraft.engine.alignment.corpus import Batch, rows_and_columns
from treegraft.engine.alignment.expected_counts import ExpectedCounts, sparsify
from treegraft.engine.alignment.hmm import link_posteriors, model_1_posteriors
from treegraft.engine.alignment.model import WordModel
from treegraft.engine.alignment.spelling import Lookalikes
from treegraft.engine.learning.arrays import Doubles, Floats

# What a person's link counts for in training, where a certain guess counts 1.
HUMAN_WEIGHT = 4.0
# How strongly the links that a word already has (its fertility) count against another.
_FERTILITY_PENALTY = 2.0
# Above 1, doubtful links count for less than their probability.
_INVERSE_TEMPERATURE = 1.2
# How many times likelier a pretrained model's surest link is, and its share in the result.
_HINT_ODDS = 100.0
_HINT_SHARE = 0.6
# Above 1, its doubtful links count for less than their strength.
_HINT_POWER = 2
# How many times likelier a link is if a person's gloss names the source word.
_GLOSS_ODDS = 1000.0
# What such a link is worth if only the source word chooses it.
_GLOSS_SHARE = 0.65


def _obey_fixed_links(batch: Batch, odds: Floats, unlinked: tuple[Floats, Floats]) -> None:
    """A word that a person linked chooses among that person's links."""
    rows, columns = rows_and_columns(batch.grid, np.arange(odds.shape[1], dtype=np.int32))
    for cells, choosers, no_link in zip(odds, (columns, rows), unlinked, strict=True):
        decided = choosers[batch.fixed]
        cells[np.isin(choosers, decided)] = 0
        cells[batch.fixed] = 1
        no_link[decided] = 0


class Posteriors:
    """Forward, each target word chooses a source word or none; backward, the reverse."""

    def __init__(
        self,
        batch: Batch,
        lookalikes: Lookalikes,
        model: WordModel,
        previous: ExpectedCounts,
        jumps: Doubles | None,
    ) -> None:
        """`previous` is from the last iteration. `jumps` has a row for each direction.

        With no jumps, this is IBM model 1.
        """
        grid = batch.grid
        self._batch = batch
        odds = model.link_odds(grid, lookalikes, previous)
        own = previous.dense(odds.shape[1])
        own[batch.fixed] = 1
        cohesion = cohesion_odds(grid, batch.heads, own)
        if len(batch.target_heads):
            cohesion += parallel_arc_support(grid, batch.heads, batch.target_heads, own)
        odds *= cohesion
        if hints := batch.hints:
            odds[:, hints.cells] *= (1 + _HINT_ODDS * hints.strengths**_HINT_POWER) ** hints.trust
        if glossed := batch.gloss_links:
            odds[:, glossed.cells] *= _GLOSS_ODDS**glossed.strengths
        odds[:, batch.removed] = 0
        for pair in batch.settled:
            odds[:, grid.cell_starts[pair] : grid.cell_starts[pair + 1]] = 0

        source_unlinked, target_unlinked = model.unlinked_odds(grid)
        if len(batch.fixed):
            _obey_fixed_links(batch, odds, (target_unlinked, source_unlinked))
        # The odds become probabilities in place.
        self._forward, self._backward = odds
        forward = self._forward, target_unlinked, grid.cell_starts, grid.target_starts, False
        backward = self._backward, source_unlinked, grid.cell_starts, grid.source_starts, True
        self.jump_counts = None
        if jumps is None:
            model_1_posteriors(*forward)
            model_1_posteriors(*backward)
        else:
            self.jump_counts = (
                link_posteriors(*forward, jumps[0], _FERTILITY_PENALTY),
                link_posteriors(*backward, jumps[1], _FERTILITY_PENALTY),
            )

    def expected_counts(self, min_count: float) -> ExpectedCounts:
        """Alignment by agreement: both directions learn only from the links that both find."""
        weights = (self._forward * self._backward) ** (_INVERSE_TEMPERATURE / 2)
        weights[self._batch.fixed] = HUMAN_WEIGHT
        cells, kept = sparsify(weights, min_count)
        grid = self._batch.grid
        rows, columns = rows_and_columns(grid, cells)
        return ExpectedCounts(grid.source[rows], grid.target[columns], kept, cells)

    def probabilities(self) -> Floats:
        """Between the geometric mean, which misses one-to-many links, and the plain mean."""
        probabilities: Floats = (np.sqrt(self._forward) + np.sqrt(self._backward)) ** 2 / 4
        if glossed := self._batch.gloss_links:
            # A word glossed "spider monkey" can choose only one of the two, but both choose it.
            chosen = _GLOSS_SHARE * glossed.strengths * self._backward[glossed.cells]
            probabilities[glossed.cells] = np.maximum(probabilities[glossed.cells], chosen)
        if hints := self._batch.hints:
            share, sizes = _HINT_SHARE * hints.trust, np.diff(self._batch.grid.cell_starts)
            is_read = np.isin(np.arange(len(sizes)), hints.pairs)
            probabilities[np.repeat(is_read, sizes)] *= 1 - share
            # A link that a person has ruled out has no chance in one direction, or in both.
            allowed = np.minimum(self._forward[hints.cells], self._backward[hints.cells]) > 0
            probabilities[hints.cells] += allowed * share * hints.strengths**_HINT_POWER
        probabilities[self._batch.fixed] = 1
        return np.minimum(probabilities, 1)
