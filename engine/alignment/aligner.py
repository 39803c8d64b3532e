"""Aligns the words of a parallel corpus, from that corpus alone or with a pretrained model."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise, product

import numpy as np

from treegraft.engine.alignment.corpus import Batch, Grid, encode, rows_and_columns
from treegraft.engine.alignment.expected_counts import WordLinks
from treegraft.engine.alignment.glosses import Glossary
from treegraft.engine.alignment.inference import HUMAN_WEIGHT
from treegraft.engine.alignment.neural import with_hints
from treegraft.engine.alignment.training import Trainer
from treegraft.engine.alignment.vocabulary import Vocabulary, Words
from treegraft.engine.annotation import Cell, Pair
from treegraft.engine.encoder.encoder import open_encoder
from treegraft.engine.encoder.types import EncoderId
from treegraft.engine.languages import Language
from treegraft.engine.learning.arrays import Floats
from treegraft.engine.progress import SILENT, Progress

_CHOSEN_ABOVE = 0.35
_PLAUSIBLE_ABOVE = 0.05


@dataclass(frozen=True, slots=True)
class Alignment:
    chosen: list[Cell]
    # Of every chosen cell, and of every other that is at all plausible.
    probabilities: dict[Cell, float]


def align(
    pairs: Iterable[Pair],
    source: Language,
    target: Language,
    *,
    word_list: Iterable[tuple[str, str]] = (),
    encoder: EncoderId | None = None,
    cached_only: bool = False,
    parsed_targets: bool = False,
    progress: Progress = SILENT,
) -> Iterator[Alignment]:
    """Read all the pairs once, train on them, then yield an alignment for each, in order.

    Links that a person made or removed are obeyed, and learned from. `word_list` holds
    source forms with their translations, each counting as one link made by a person.
    The targets' glosses, and those of the target's lexicon, count as evidence.
    An `encoder`'s links guide the training and are joined with its result, as far as it knows
    the languages. With `cached_only`, it links only the pairs that it has already encoded.
    `parsed_targets` is for a second pass: the targets' tags and heads are a parser's own,
    not projected ones, and count as evidence.
    """
    opened = open_encoder(encoder) if encoder else None
    sources, targets = Vocabulary(source), Vocabulary(target)
    glossary = Glossary(source, target)
    pairs = glossary.noting(progress.track("Reading pairs", pairs))
    batches = list(encode(pairs, sources, targets, parsed_targets))
    batches = glossary.with_links(batches, sources, targets, progress)
    if opened:
        forms = sources.forms(), targets.forms()
        batches = with_hints(batches, *forms, opened, cached_only, progress)
        del forms
    source_words, target_words, listed = _describe(batches, sources, targets, word_list, progress)
    del sources, targets, glossary  # Their strings would stay in memory throughout training.
    trainer = Trainer(batches, source_words, target_words, listed, progress)
    for batch, probabilities in zip(batches, trainer.link_probabilities(), strict=True):
        yield from _decode(batch.grid, probabilities)


def _describe(
    batches: list[Batch],
    sources: Vocabulary,
    targets: Vocabulary,
    word_list: Iterable[tuple[str, str]],
    progress: Progress,
) -> tuple[Words, Words, WordLinks]:
    entries = [
        (sources.add(source_form), targets.add(target_form))
        for source_text, target_text in progress.track("Reading the word list", word_list)
        for source_form, target_form in product(source_text.split(), target_text.split())
    ]
    source_words = sources.describe(np.concatenate([b.grid.source for b in batches]), progress)
    target_words = targets.describe(np.concatenate([b.grid.target for b in batches]), progress)

    rows, columns = np.array(entries, np.int32).reshape(-1, 2).T
    # Translations that the corpus never uses would only dilute those that it does.
    used = (source_words.frequencies[rows] > 0) & (target_words.frequencies[columns] > 0)
    listed = WordLinks(rows[used], columns[used], np.full(used.sum(), HUMAN_WEIGHT, np.float32))
    return source_words, target_words, listed


def _decode(grid: Grid, probabilities: Floats) -> Iterator[Alignment]:
    places = np.flatnonzero(probabilities > _PLAUSIBLE_ABOVE).astype(np.int32)
    pairs = grid.cell_starts.searchsorted(places, "right") - 1
    rows, columns = rows_and_columns(grid, places)
    rows, columns = rows - grid.source_starts[pairs] + 1, columns - grid.target_starts[pairs] + 1
    cells = list(zip(rows.tolist(), columns.tolist(), strict=True))
    values = probabilities[places].tolist()
    for start, end in pairwise(places.searchsorted(grid.cell_starts).tolist()):
        plausible = dict(zip(cells[start:end], values[start:end], strict=True))
        yield Alignment([cell for cell, it in plausible.items() if it > _CHOSEN_ABOVE], plausible)
