"""The probability of each link in a batch, as seen from either language."""

from dataclasses import dataclass

import numpy as np

from treegraft.engine.alignment.cohesion import cohesion_odds, parallel_arc_support
from treegraft.engine.alignment.corpus import Batch, rows_and_columns
from treegraft.engine.alignment.expected_counts import ExpectedCounts, sparsify
from treegraft.engine.alignment.hmm import link_posteriors
from treegraft.engine.alignment.model import WordModel
from treegraft.engine.learning.arrays import Doubles, Ints, Longs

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


@dataclass(frozen=True, slots=True)
class _Direction:
    """Each word on one side chooses a word on the other side, or none."""

    # For each cell, the word that chooses and the word that is chosen.
    choosers: Longs
    choices: Longs
    chooser_starts: Ints
    choosers_are_rows: bool

    def infer(
        self, batch: Batch, odds: Doubles, unlinked: Doubles, jumps: Doubles | None
    ) -> tuple[Doubles, Doubles | None]:
        """The cells' probabilities, and the jump counts. With no jumps, this is IBM model 1."""
        # A word that a person linked chooses among that person's links.
        decided = self.choosers[batch.fixed]
        if len(decided):
            odds[np.isin(self.choosers, decided)] = 0
            odds[batch.fixed] = 1
            unlinked[decided] = 0
        if jumps is None:
            no_link = unlinked * np.bincount(self.choosers)
            return odds / (np.bincount(self.choosers, odds) + no_link)[self.choosers], None

        layout = batch.grid.cell_starts, self.chooser_starts, self.choosers_are_rows
        first, _ = link_posteriors(odds, unlinked, *layout, jumps)
        # The HMM cannot see that many words choose the same one, so a second pass tells it.
        fertility = np.bincount(self.choices, first)[self.choices] - first
        return link_posteriors(
            odds / (1 + _FERTILITY_PENALTY * fertility), unlinked, *layout, jumps
        )


class Posteriors:
    """Forward, each target word chooses a source word; backward, the reverse."""

    def __init__(
        self, batch: Batch, model: WordModel, previous: ExpectedCounts | None, jumps: Doubles | None
    ) -> None:
        """`previous` is from the last iteration. `jumps` has a row for each direction."""
        grid = batch.grid
        self._batch = batch
        self._rows, self._columns = rows, columns = rows_and_columns(grid)
        own = previous.dense(len(rows)) if previous else np.zeros(len(rows))
        odds = model.link_odds(grid, rows, columns, own)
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
        forward_jumps, backward_jumps = (None, None) if jumps is None else jumps
        forward = _Direction(columns, rows, grid.target_starts, choosers_are_rows=False)
        backward = _Direction(rows, columns, grid.source_starts, choosers_are_rows=True)
        self._forward, forward_jumps = forward.infer(batch, odds[0], target_unlinked, forward_jumps)
        self._backward, backward_jumps = backward.infer(
            batch, odds[1], source_unlinked, backward_jumps
        )
        self.jump_counts = None if jumps is None else np.array([forward_jumps, backward_jumps])

    def expected_counts(self, min_count: float) -> ExpectedCounts:
        """Alignment by agreement: both directions learn only from the links that both find."""
        weights = (self._forward * self._backward) ** (_INVERSE_TEMPERATURE / 2)
        weights[self._batch.fixed] = HUMAN_WEIGHT
        cells, kept = sparsify(weights, min_count)
        grid = self._batch.grid
        return ExpectedCounts(
            grid.source[self._rows[cells]], grid.target[self._columns[cells]], kept, cells
        )

    def probabilities(self) -> Doubles:
        """Between the geometric mean, which misses one-to-many links, and the plain mean."""
        probabilities: Doubles = (np.sqrt(self._forward) + np.sqrt(self._backward)) ** 2 / 4
        if glossed := self._batch.gloss_links:
            # A word glossed "spider monkey" can choose only one of the two, but both choose it.
            chosen = _GLOSS_SHARE * glossed.strengths * self._backward[glossed.cells]
            probabilities[glossed.cells] = np.maximum(probabilities[glossed.cells], chosen)
        if hints := self._batch.hints:
            share, sizes = _HINT_SHARE * hints.trust, np.diff(self._batch.grid.cell_starts)
            is_read = np.isin(np.arange(len(sizes)), hints.pairs)
            probabilities[np.repeat(is_read, sizes)] *= 1 - share
            # A link that a person has ruled out has no chance in one direction, or in both.
            allowed = self._forward[hints.cells] * self._backward[hints.cells] > 0
            probabilities[hints.cells] += allowed * share * hints.strengths**_HINT_POWER
        probabilities[self._batch.fixed] = 1
        return np.minimum(probabilities, 1)
