"""Writing entities: as IOB2, as JSON Lines, or as a list of names."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from treegraft.engine.annotation import Passage, Status
from treegraft.engine.formats import spreadsheets
from treegraft.engine.formats.files import write_text
from treegraft.engine.formats.iob import format_passage
from treegraft.engine.languages.keys import search_key
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.entities.shelves import PASSAGES


def export(
    project: Project, path: Path, statuses: Iterable[Status] = (), progress: Progress = SILENT
) -> None:
    rows = progress.track("Writing", project.items(PASSAGES).scan(*statuses))
    write(path, (row.item for row in rows))


def write(path: Path, passages: Iterable[Passage]) -> None:
    """The extension picks the format, which is otherwise IOB2."""
    suffix = path.suffix.lower()
    if suffix in spreadsheets.SUFFIXES:
        header = ("name", "type", "count", "confirmed", "suggested")
        spreadsheets.write_table(path, header, _names(passages))
    elif suffix == ".jsonl":
        write_text(path, map(_json_line, passages))
    else:
        write_text(path, map(format_passage, passages))


def _json_line(passage: Passage) -> str:
    chances = dict(zip(passage.opinion.spans, passage.opinion.probabilities, strict=True))
    entities = [
        dict(zip(("start", "end"), passage.offsets(span), strict=True))
        | {"type": span.type, "text": passage.text_of(span)}
        | (
            {"origin": "confirmed"}
            if span in passage.confirmed
            else {"origin": "predicted", "probability": round(chances[span], 3)}
        )
        for span in passage.spans
    ]
    record = {"text": passage.text, "status": passage.status, "words": passage.words}
    return json.dumps(record | {"entities": entities}, ensure_ascii=False) + "\n"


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
