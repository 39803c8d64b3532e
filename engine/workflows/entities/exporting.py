"""Writing entities: as IOB2, as JSON Lines, or as a list of names."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import tee
from pathlib import Path

from treegraft.engine.annotation import OPEN, Passage, Status
from treegraft.engine.formats import entity_jsonl, spreadsheets
from treegraft.engine.formats.files import write_text
from treegraft.engine.formats.iob import format_passage
from treegraft.engine.languages.keys import search_key
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.entities.collections import PASSAGES
from treegraft.engine.workflows.tally import Tally


def export(
    project: Project, path: Path, statuses: Iterable[Status] = (), progress: Progress = SILENT
) -> Tally:
    """With no statuses given, IOB2 gets the reviewed sentences, and the other formats all."""
    items, tally = project.records(PASSAGES), Tally()
    is_iob = path.suffix.lower() not in (*spreadsheets.SUFFIXES, entity_jsonl.SUFFIX)
    rows = items.scan(*(list(statuses) or [Status.REVIEWED] * is_iob))
    write(path, tally.counting(row.item for row in progress.track("Writing", rows)))
    if left_out := len(items) - tally.reviewed - tally.unreviewed:
        tally.note = f"Sentences left out: {left_out:,}."
    return tally


def write(path: Path, passages: Iterable[Passage]) -> None:
    """The extension picks the format, which is otherwise IOB2."""
    suffix = path.suffix.lower()
    if suffix in spreadsheets.SUFFIXES:
        header = ("name", "type", "count", "confirmed", "suggested")
        spreadsheets.write_table(path, header, _names(passages))
    elif suffix == entity_jsonl.SUFFIX:
        write_text(path, map(entity_jsonl.format_line, passages))
    else:
        write_text(path, _iob2(passages))


def _iob2(passages: Iterable[Passage]) -> Iterator[str]:
    """If one sentence needs the column of statuses, all get it."""
    ahead, passages = tee(passages)
    with_status = any(it.status in OPEN for it in ahead)
    del ahead  # Or `tee` would hold all the rest for it.
    return (format_passage(it, with_status=with_status) for it in passages)


def _names(passages: Iterable[Passage]) -> Iterator[spreadsheets.Cells]:
    """Spellings that differ only in spacing or Unicode form count as the first of them."""
    spellings: dict[str, str] = {}
    counts, confirmed = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for passage in passages:
        for span in passage.spans:
            text = passage.text_of(span)
            name = spellings.setdefault(search_key(text), text), span.type
            counts[name] += 1
            confirmed[name] += span in passage.confirmed
    for name, count in counts.most_common():
        yield *name, count, confirmed[name], count - confirmed[name]
