"""From files to files, for the commands. Each returns the problems that it found."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from treegraft.engine.abbreviations.types import Found, MiningReport, Settings, Validation
from treegraft.engine.annotation import Status
from treegraft.engine.errors import BadInput, Problem
from treegraft.engine.formats.abbreviation_lists import Entry, read_full_forms
from treegraft.engine.formats.files import write_bytes
from treegraft.engine.formats.sources import Sources
from treegraft.engine.formats.spreadsheets import write_table
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.workflows.abbreviations.loading import entries_of
from treegraft.engine.workflows.abbreviations.mining import learn
from treegraft.engine.workflows.documents import read_documents
from treegraft.engine.workflows.models import ABBREVIATION_MODEL
from treegraft.engine.workflows.tasks import nothing_read

if TYPE_CHECKING:
    from treegraft.engine.abbreviations.texts import Texts


@dataclass(frozen=True, slots=True)
class TextFiles:
    """Files or folders."""

    corpus: Sequence[Path] = ()
    references: Sequence[Path] = ()
    thesaurus: Sequence[Path] = ()
    encoding: str | None = None

    def read(self, progress: Progress) -> "Texts":
        from treegraft.engine.abbreviations.texts import Texts

        corpus, references, thesaurus = map(
            self._lines, (self.corpus, self.references, self.thesaurus)
        )
        return Texts(corpus, references, thesaurus, progress=progress)

    def _lines(self, paths: Sequence[Path]) -> Iterator[str]:
        documents = read_documents(Sources(tuple(paths), encoding=self.encoding))
        return (line for document in documents for line in document.lines)


@dataclass(frozen=True, slots=True)
class ListScores:
    # The gold's full forms that have a short form, and those whose first in the file is right.
    full_forms: int
    right_first: int
    # The gold's pairs, and those that the file has anywhere.
    pairs: int
    found: int


def train_files(
    pairs: Path | None,
    texts: TextFiles,
    settings: Settings,
    output: Path,
    progress: Progress = SILENT,
) -> tuple[list[Validation], list[Problem]]:
    """With no pairs, from the starter list."""
    entries, problems = _reviewed(pairs, texts.encoding) if pairs else ([], [])
    corpus = texts.read(progress) if texts.corpus else None
    model, report = learn(entries, corpus, settings, progress)
    write_bytes(output, model.to_bytes())
    return report.validations, problems


def mine_files(
    model: Path, texts: TextFiles, settings: Settings, output: Path, progress: Progress = SILENT
) -> MiningReport:
    from treegraft.engine.abbreviations.mining import mine

    found, report = mine(ABBREVIATION_MODEL.load(model), texts.read(progress), settings, progress)
    _write(output, found)
    return report


def shorten_file(
    model_path: Path,
    path: Path,
    output: Path,
    *,
    count: int = 1,
    encoding: str | None = None,
    progress: Progress = SILENT,
) -> list[Problem]:
    model, read = ABBREVIATION_MODEL.load(model_path), list(read_full_forms(path, encoding))
    if not (forms := [it for it in read if isinstance(it, str)]):
        raise BadInput(Problem(str(path), 0, "the file holds no full form in Chinese"))
    waiting = progress.track("Shortening", forms, len(forms))
    _write(output, (found for full in waiting for found in model.shorten(full, count)))
    return [it for it in read if isinstance(it, Problem)]


def score_files(gold: Path, system: Path, encoding: str | None = None) -> ListScores:
    right = {
        (it.short, it.full)
        for it in _reviewed(gold, encoding)[0]
        if it.short and it.status is Status.REVIEWED
    }
    answers = entries_of(Sources((system,), encoding=encoding), [])
    found = [(it.short, it.full) for it in answers if it.status is not Status.REJECTED]
    first = {full: (short, full) for short, full in reversed(found)}
    full_forms = {full for _, full in right}
    return ListScores(
        len(full_forms), len(right & set(first.values())), len(right), len(right & set(found))
    )


def _reviewed(path: Path, encoding: str | None) -> tuple[list[Entry], list[Problem]]:
    sources, problems = Sources((path,), encoding=encoding), list[Problem]()
    entries = list(entries_of(sources, problems))
    if not any(it.short and it.status is Status.REVIEWED for it in entries):
        raise nothing_read(sources, problems, "holds no reviewed pair")
    return entries, problems


def _write(path: Path, found: Iterable[Found]) -> None:
    write_table(
        path, ("short", "full", "score"), ((it.short, it.full, round(it.score, 4)) for it in found)
    )
