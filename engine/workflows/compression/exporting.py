"""Writing compressions: as lines of text, as a table, or as CoNLL-U."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from treegraft.engine.annotation import Sentence, Status
from treegraft.engine.compression.surface import render
from treegraft.engine.compression.types import Kept
from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats import spreadsheets
from treegraft.engine.formats.compression_files import COMPRESSION, STATUS
from treegraft.engine.formats.conllu import format_sentence
from treegraft.engine.formats.files import write_text
from treegraft.engine.formats.sides import one_line
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.compression.collections import (
    OPTIONS,
    SENTENCES,
    Compression,
    Options,
    has_tree,
)
from treegraft.engine.workflows.compression.model import CompressionModel
from treegraft.engine.workflows.compression.planning import compress
from treegraft.engine.workflows.compression.reading import with_trees
from treegraft.engine.workflows.compression.training import NO_TREES, parser_of
from treegraft.engine.workflows.models import COMPRESSOR
from treegraft.engine.workflows.tally import Tally

_EXCESS = "excess"
_BATCH = 128
# So many fit in a message.
_LISTED_MISSES = 8


@dataclass(frozen=True, slots=True)
class _Result:
    item: Compression
    sentence: Sentence
    text: str
    kept: Kept | None = None
    excess: int = 0


@dataclass(frozen=True, slots=True)
class Miss:
    """A compression that is not of the length that was asked for."""

    # Its line in a text that is written.
    number: int
    words: int
    excess: int

    def __str__(self) -> str:
        side = "over" if self.excess > 0 else "under"
        return (
            f"Sentence {self.number} keeps {self.words} tokens to stay grammatical: "
            f"{abs(self.excess)} {side} the length."
        )


def export(
    project: Project, path: Path, statuses: Iterable[Status] = (), progress: Progress = SILENT
) -> Tally:
    tally = Tally()
    rows = progress.track("Compressing", project.records(SENTENCES).scan(*statuses))
    items = with_trees(tally.counting(row.item for row in rows), parser_of(project))
    model = COMPRESSOR.in_use(project)
    misses = write(path, items, model, project.records(OPTIONS).only)
    tally.note = f"{_summary(misses) if misses else ''} {model.warning if model else ''}".strip()
    return tally


def _summary(misses: Sequence[Miss]) -> str:
    listed = ", ".join(f"{it.number} ({it.excess:+})" for it in misses[:_LISTED_MISSES])
    rest = f"… A table or CoNLL-U gives each one's {_EXCESS}." * (len(misses) > _LISTED_MISSES)
    return (
        f"Not of the length, since grammar and pins come first: {len(misses):,}. "
        f"By sentence, with the tokens over or under: {listed}{rest or '.'}"
    )


def write(
    path: Path, items: Iterable[Compression], model: CompressionModel | None, options: Options
) -> list[Miss]:
    """The extension picks the format. What is not reviewed is compressed now, around its pins."""
    misses = list[Miss]()
    results, suffix = _results(items, model, options, misses), path.suffix.lower()
    if suffix == ".conllu":
        write_text(path, (f"{_conllu(it)}\n\n" for it in results if it.text))
    elif suffix in spreadsheets.SUFFIXES:
        titles = ("sentence", "compression", "status", *[_EXCESS] * options.sets_length)
        rows = ((it.item.text, it.text, it.item.status, it.excess) for it in results if it.text)
        spreadsheets.write_table(path, titles, (row[: len(titles)] for row in rows))
    else:
        write_text(path, (one_line(it.text) + "\n" for it in results))
    return misses


def _results(
    items: Iterable[Compression],
    model: CompressionModel | None,
    options: Options,
    misses: list[Miss],
) -> Iterator[_Result]:
    for number, item in enumerate(_prepared(items, model), 1):
        sentence = item.sentence
        if item.status is Status.REVIEWED:
            yield _Result(item, sentence, item.reference, item.kept)
        elif not sentence.words:
            yield _Result(item, sentence, item.text)
        elif has_tree(sentence):
            edited = item.as_clicked(options.length(sentence))
            kept = edited or compress(model, sentence, item.pins, options)
            if excess := options.excess(sentence, kept):
                misses.append(Miss(number, len(kept), excess))
            yield _Result(item, sentence, render(sentence, kept), kept, excess)
        else:
            raise TreegraftError(NO_TREES)


def _prepared(
    items: Iterable[Compression], model: CompressionModel | None
) -> Iterator[Compression]:
    waiting = iter(items)
    while batch := list(islice(waiting, _BATCH)):
        if model:
            model.compressor.prepare(
                it.sentence for it in batch if it.status is not Status.REVIEWED
            )
        yield from batch


def _conllu(result: _Result) -> str:
    sentence, status = result.sentence, result.item.status
    if not sentence.words:
        return result.item.text
    sentence.set_comment(COMPRESSION, result.text)
    sentence.set_comment(STATUS, "" if status is Status.REVIEWED else status)
    sentence.set_comment(f"{COMPRESSION}_{_EXCESS}", str(result.excess or ""))
    for word in sentence.words:
        word.set_misc("Deleted", "Yes" if result.kept and word.id not in result.kept else "")
    return format_sentence(sentence)
