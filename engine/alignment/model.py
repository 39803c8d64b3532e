"""What the aligner learns about words from one iteration's links, and the odds that it gives."""

from collections.abc import Iterable

import numpy as np
from numba import njit

from treegraft.engine.alignment.corpus import Grid, weigh_by_word
from treegraft.engine.alignment.expected_counts import ExpectedCounts, WordLinks
from treegraft.engine.alignment.lexicon import Lexicon
from treegraft.engine.alignment.spelling import Lookalikes
from treegraft.engine.alignment.vocabulary import KINDS, NUMBER, PUNCTUATION, TAGS, Words
from treegraft.engine.learning.arrays import Doubles, Floats, Ints

# How many links it takes for a view to outweigh what coarser evidence says.
_VIEW_PRIOR_WEIGHT = 6.0
# Likewise for the prior on a pair of classes, and on how often a stem is linked.
_CLASS_PRIOR_WEIGHT = 5.0
_RATE_PRIOR_WEIGHT = 5.0
# Kinds and tags say much the same thing, so each counts by half.
_CLASS_POWER = 0.5
_SAME_TAG_ODDS = 3.0
_SYMBOL_ODDS = 4.0
# Above 1, what is known of the words counts for more than their order.
_LEXICAL_POWER = 1.2
# The odds that a word of average link rate has no link, and how steeply they fall with the rate.
_UNLINKED_ODDS = 0.2
_UNLINKED_POWER = -3.0


def _kind_prior() -> Doubles:
    """Punctuation goes with punctuation, and numbers with numbers."""
    odds = np.ones((KINDS, KINDS))
    symbols = [PUNCTUATION, NUMBER]
    odds[symbols, :] = odds[:, symbols] = 1 / _SYMBOL_ODDS
    odds[symbols, symbols] = _SYMBOL_ODDS
    return odds


def _tag_prior() -> Doubles:
    odds = np.ones((TAGS, TAGS))
    np.fill_diagonal(odds[1:, 1:], _SAME_TAG_ODDS)
    return odds


class _ClassLinks:
    """How much oftener than by chance each class of source word is linked to each target class."""

    def __init__(self, source_classes: Ints, target_classes: Ints, prior: Doubles) -> None:
        self._source_classes, self._target_classes = source_classes, target_classes
        self._prior = prior
        self._counts = np.zeros_like(prior)

    def add(self, links: WordLinks) -> None:
        places = self._source_classes[links.sources] * len(self._prior)
        places += self._target_classes[links.targets]
        counts = np.bincount(places, links.weights, self._prior.size)
        self._counts += counts.reshape(self._prior.shape)

    def odds(self) -> Floats:
        counts = self._counts
        by_chance = np.outer(counts.sum(axis=1), counts.sum(axis=0)) / max(counts.sum(), 1)
        ratios = (counts + _CLASS_PRIOR_WEIGHT * self._prior) / (by_chance + _CLASS_PRIOR_WEIGHT)
        return np.asarray(ratios**_CLASS_POWER, np.float32)


@njit(cache=True, nogil=True)
def _weigh_by_class(grid: Grid, odds: Floats, rows: Ints, columns: Ints, table: Floats) -> None:
    """`rows` and `columns` are the classes of the grid's words."""
    cell = np.uintp(0)
    for pair in range(len(grid.cell_starts) - 1):
        across = columns[grid.target_starts[pair] : grid.target_starts[pair + 1]]
        for row in rows[grid.source_starts[pair] : grid.source_starts[pair + 1]]:
            for column in across:
                odds[cell] *= table[np.uintp(row), np.uintp(column)]
                cell += np.uintp(1)


def _link_rates(words: Words, linked: Doubles) -> Floats:
    """How often each word's stem has a link, where 1 is average. `linked` is by stem."""
    if not linked.any():
        return np.ones(len(linked), np.float32)
    running_words = words.frequencies[np.unique(words.stems, return_index=True)[1]].sum()
    average = linked.sum() / running_words
    rates = linked[words.stems] / average + _RATE_PRIOR_WEIGHT
    return np.asarray(rates / (words.frequencies + _RATE_PRIOR_WEIGHT), np.float32)


class WordModel:
    """Learned from the corpus's `links` and from those `listed` in a word list."""

    def __init__(
        self, source: Words, target: Words, links: Iterable[WordLinks], listed: WordLinks
    ) -> None:
        self._source, self._target = source, target
        self._lexicons = [Lexicon(*view) for view in zip(source.views, target.views, strict=True)]
        kinds = _ClassLinks(source.kinds, target.kinds, _kind_prior())
        tags = _ClassLinks(source.tags, target.tags, _tag_prior())
        source_linked, target_linked = np.zeros(len(source.stems)), np.zeros(len(target.stems))
        self._count(listed)
        for some in links:
            self._count(some)
            kinds.add(some)
            tags.add(some)
            # A person's link weighs more, but is still one link.
            once = np.minimum(some.weights, 1, dtype=np.float64)
            np.add.at(source_linked, source.stems[some.sources], once)
            np.add.at(target_linked, target.stems[some.targets], once)
        self._kind_odds, self._tag_odds = kinds.odds(), tags.odds()
        self._total = float(source_linked.sum())
        self._source_rates = _link_rates(source, source_linked)
        self._target_rates = _link_rates(target, target_linked)

    def _count(self, links: WordLinks) -> None:
        for lexicon in self._lexicons:
            lexicon.add(links.sources, links.targets, links.weights)

    def link_odds(self, grid: Grid, lookalikes: Lookalikes, own: ExpectedCounts) -> Floats:
        """For each cell, the odds that its source word gives its target word; then the reverse.

        `own` are the grid's links among those that this model learned from.
        """
        source, target = self._source, self._target
        odds = np.ones((2, grid.cell_starts[-1]), np.float32)
        prior = odds[0]
        prior[lookalikes.cells] = lookalikes.odds
        kinds = source.kinds[grid.source], target.kinds[grid.target]
        _weigh_by_class(grid, prior, *kinds, self._kind_odds)
        tags = source.tags[grid.source], target.tags[grid.target]
        _weigh_by_class(grid, prior, *tags, self._tag_odds)
        odds[1] = prior
        for lexicon in self._lexicons:
            lexicon.update_odds(grid, own, odds, _VIEW_PRIOR_WEIGHT, self._total)
        odds **= _LEXICAL_POWER
        weigh_by_word(grid, odds, self._source_rates[grid.source], self._target_rates[grid.target])
        return odds

    def unlinked_odds(self, grid: Grid) -> tuple[Floats, Floats]:
        """For each source word, then each target word, the odds that it has no link."""
        return (
            _UNLINKED_ODDS * self._source_rates[grid.source] ** _UNLINKED_POWER,
            _UNLINKED_ODDS * self._target_rates[grid.target] ** _UNLINKED_POWER,
        )
