"""Writing entities: as IOB2, as JSON Lines, or as a list of names."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import tee
from pathlib import Path

from treegraft.engine.annotation import OPEN, Pair, Status
from treegraft.engine.formats import entity_jsonl, spreadsheets
from treegraft.engine.formats.files import write_text
from treegraft.engine.formats.iob import format_tagged
from treegraft.engine.languages.keys import search_key
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.entities.collections import sentences_of
from treegraft.engine.workflows.tally import Tally


def export(
    project: Project, path: Path, statuses: Iterable[Status] = (), progress: Progress = SILENT
) -> Tally:
    """With no statuses given, IOB2 gets the reviewed sentences, and the other formats all."""
    items, tally = project.records(sentences_of(project)), Tally()
    is_iob = path.suffix.lower() not in (*spreadsheets.SUFFIXES, entity_jsonl.SUFFIX)
    rows = items.scan(*(list(statuses) or [Status.REVIEWED] * is_iob))
    pairs = (
        row.item
        for row in progress.track("Writing", rows)
        if row.item.target.words or row.item.unread
    )
    write(path, tally.counting(pairs, lambda pair: pair.entities.status))
    if left_out := len(items) - tally.reviewed - tally.unreviewed:
        tally.note = f"Sentences left out: {left_out:,}."
    return tally


def write(path: Path, pairs: Iterable[Pair]) -> None:
    """The extension picks the format, which is otherwise IOB2."""
    suffix = path.suffix.lower()
    if suffix in spreadsheets.SUFFIXES:
        header = ("name", "type", "count", "confirmed", "suggested")
        spreadsheets.write_table(path, header, _names(pairs))
    elif suffix == entity_jsonl.SUFFIX:
        write_text(path, map(entity_jsonl.format_line, pairs))
    else:
        write_text(path, _iob2(pairs))


def _iob2(pairs: Iterable[Pair]) -> Iterator[str]:
    """If one sentence needs the column of statuses, all get it."""
    ahead, pairs = tee(pairs)
    with_status = any(it.entities.status in OPEN for it in ahead)
    del ahead  # Or `tee` would hold all the rest for it.
    return (format_tagged(it, with_status=with_status) for it in pairs)


def _names(pairs: Iterable[Pair]) -> Iterator[spreadsheets.Cells]:
    """Spellings that differ only in spacing or Unicode form count as the first of them."""
    spellings: dict[str, str] = {}
    counts, confirmed = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for pair in pairs:
        for span in pair.entities.spans:
            text = pair.target.text_of(span)
            name = spellings.setdefault(search_key(text), text), span.type
            counts[name] += 1
            confirmed[name] += span in pair.entities.confirmed
    for name, count in counts.most_common():
        yield *name, count, confirmed[name], count - confirmed[name]
