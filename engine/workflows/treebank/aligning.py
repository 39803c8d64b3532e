"""Linking the words of a project's pairs."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from typing import TYPE_CHECKING

from treegraft.engine.annotation import READABLE, Links, Pair, Sentence, Status
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.bodies import Relink
from treegraft.engine.store.project import Project
from treegraft.engine.store.records import Record
from treegraft.engine.workflows.corpus.parallel import batches
from treegraft.engine.workflows.held_out import HeldOut
from treegraft.engine.workflows.treebank.linking import Aids
from treegraft.engine.workflows.treebank.parsers import train_parser
from treegraft.engine.workflows.treebank.pretraining import encode_ahead
from treegraft.engine.workflows.treebank.projecting import projected_trees
from treegraft.engine.workflows.treebank.sources import (
    lacks_trees,
    view,
)

if TYPE_CHECKING:
    from treegraft.engine.alignment.aligner import Alignment
    from treegraft.engine.parsing.parser import Parser

_MOST_PAIRS_ALIGNED_TWICE = 50_000
_MOST_TRANSLATIONS_HELD = 25_000


def align_pairs(
    project: Project,
    aids: Aids,
    also: Callable[[], Iterable[Pair]] = tuple,
    progress: Progress = SILENT,
    *,
    holds_out: bool = True,
    keys: Sequence[str] = (),
) -> None:
    """Links the translations with these `keys`; by default, those that can be projected from.

    `also` gives further pairs to learn links from. They and the word list are in the language
    of the translation that is shown, and serve only that one.

    For a language with no analyser, a parser then learns from what the links project, and its
    trees guide a second pass. A large corpus has evidence enough without. Only a run that
    scores nothing may show that parser the held-out sentences, with `holds_out` off.
    """
    settings = project.settings.current
    keys = keys or [key for key in settings.translations if not lacks_trees(project, key)]
    # Links alone need no trees.
    keys = keys or [settings.shown]
    if aids.encoder:
        encode_ahead(project, aids.encoder, partial(_sides, keys, settings.shown), progress)
        aids = replace(aids, cached_only=True)
    _align(project, keys, aids, also(), None, progress)
    target = settings.target
    gains = not target.has_analyser and len(project.pairs) <= _MOST_PAIRS_ALIGNED_TWICE
    held_out = HeldOut(project) if holds_out else ()
    if gains and (projected := projected_trees(project, held_out, progress)):
        parser = train_parser(target, (), projected, progress)
        _align(project, keys, replace(aids, parsed_targets=True), also(), parser, progress)


def _sides(keys: Sequence[str], shown: str, pair: Pair) -> list[Sentence]:
    return [pair.target, *(view(pair, key, shown).source for key in keys)]


def _align(
    project: Project,
    keys: Sequence[str],
    aids: Aids,
    also: Iterable[Pair],
    parser: "Parser | None",
    progress: Progress,
) -> None:
    settings = project.settings.current
    # The ids of the pairs that each translation's aligner has read.
    aligned: dict[str, set[int]] = {key: set() for key in keys}

    def read() -> Iterator[Record[Pair]]:
        for rows in batches(project.pairs.track("Reading the pairs", progress, *READABLE)):
            if parser:
                parser.parse_all(pair.target for _, pair in rows if can_project(pair))
            yield from rows

    def can_project(pair: Pair) -> bool:
        return any(view(pair, key, settings.shown).can_project for key in keys)

    # Decoding a pair with many translations takes longer than aligning one of them.
    fits = len(keys) > 1 and len(keys) * len(project.pairs) <= _MOST_TRANSLATIONS_HELD
    held = list(read()) if fits else []

    def ours(key: str) -> Iterator[Pair]:
        for pair_id, pair in held or read():
            if (one := view(pair, key, settings.shown)).can_project:
                aligned[key].add(pair_id)
                yield one

    def alignments(key: str) -> Iterator["Alignment"]:
        if key == settings.shown:
            return aids.align(chain(ours(key), also), settings.source, settings.target, progress)
        language = settings.language_named(settings.translations[key])
        return replace(aids, word_list=()).align(ours(key), language, settings.target, progress)

    def linked() -> Iterator[tuple[int, dict[str, Relink]]]:
        # An aligner reads every pair before it gives its first result, and nothing is written
        # until all have. So the corpus is rewritten once, however many translations it has.
        started = {key: alignments(key) for key in keys}
        results = {key: chain(list(islice(it, 1)), it) for key, it in started.items()}
        held.clear()
        for pair_id in project.pairs.ids():
            if own := [key for key in keys if pair_id in aligned[key]]:
                yield pair_id, {key: partial(_take_links, next(results[key])) for key in own}

    project.pairs.relink(linked())


def _take_links(alignment: "Alignment", status: Status, links: Links) -> None:
    if status is not Status.REVIEWED or not links.probabilities:
        links.replace_guesses(alignment.chosen, alignment.probabilities)
