"""Lines of text that a task draws on, such as a corpus or a list, kept inside the project."""

import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from treegraft.engine.errors import BadInput, Problem
from treegraft.engine.formats.files import read_lines
from treegraft.engine.formats.sources import Sources
from treegraft.engine.limits import MAX_SIDE_CHARACTERS, MAX_TEXT_BYTES
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.collection import Collection, Index, collection_of
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.corpus.sides import CorpusSide
from treegraft.engine.workflows.tasks import Loaded

# A file is kept in pieces, so that no row is slow to write.
_PIECE_CHARACTERS = 100_000
_TEXT_SUFFIXES = ("", ".txt", ".text", ".md")


@dataclass(frozen=True, slots=True)
class Document:
    """A file, a piece of a long one, or a reference to a side of the project's corpus."""

    name: str
    lines: list[str]
    side: CorpusSide | None = None


def document_collection(name: str) -> Collection[Document]:
    return collection_of(name, Document, _index, identity=_identity)


def _identity(document: Document) -> str:
    return f"{document.name} {zlib.crc32(repr(document.lines).encode()):08x}"


def _index(_: Document) -> Index:
    return Index()


def text_files(paths: Iterable[Path]) -> Iterator[Path]:
    """A folder stands for the text files in it and below it."""
    for path in paths:
        if not path.is_dir():
            yield path
        elif found := sorted(filter(_is_text_file, path.rglob("*"))):
            yield from found
        else:
            raise BadInput(Problem(str(path), 0, "the folder holds no .txt file"))


def _is_text_file(path: Path) -> bool:
    return path.is_file() and path.suffix.lower() in _TEXT_SUFFIXES and path.name[0] != "."


def read_documents(sources: Sources) -> Iterator[Document]:
    paths = list(text_files(sources.files))
    if sum(path.stat().st_size for path in paths if path.exists()) > MAX_TEXT_BYTES:
        cause = f"these texts are larger than {MAX_TEXT_BYTES // 2**20} MB together"
        raise BadInput(Problem(str(sources.files[0]), 0, cause))
    for path in paths:
        yield from pieces(path.name, read_lines(path, sources.encoding))


def pieces(name: str, lines: Iterable[str]) -> Iterator[Document]:
    """Without the empty lines."""
    piece, size = list[str](), 0
    for line in filter(str.strip, lines):
        piece.append(line)
        size += len(line)
        if size > _PIECE_CHARACTERS:
            yield Document(name, piece)
            piece, size = [], 0
    if piece:
        yield Document(name, piece)


def preview(sources: Sources, count: int) -> list[str]:
    first = next(read_documents(sources), None)
    return first.lines[:count] if first else []


def add_documents(
    project: Project,
    collection: Collection[Document],
    documents: Iterable[Document],
    progress: Progress,
) -> int:
    """Passes over a piece that is there already, and says how many lines it added."""
    items = project.records(collection)
    known, count = {hash(tuple(row.item.lines)) for row in items.scan()}, 0

    def new() -> Iterator[Document]:
        nonlocal count
        for document in progress.track("Reading", documents):
            if hash(tuple(document.lines)) not in known:
                count += len(document.lines)
                yield document

    items.add_all(new())
    return count


def load(
    project: Project,
    sources: Sources,
    collection: Collection[Document],
    progress: Progress = SILENT,
) -> Loaded:
    count = add_documents(project, collection, read_documents(sources), progress)
    return Loaded(count, notes=[] if count else ["These texts are here already."])


def use_side(
    project: Project,
    collection: Collection[Document],
    side: CorpusSide,
    progress: Progress = SILENT,
) -> Loaded:
    """Nothing is copied, so sentences that the corpus gains later count too."""
    items = project.records(collection)
    if any(row.item.side == side for row in items.scan()):
        return Loaded(notes=["This side of the corpus is in use already."])
    items.add(Document(f"corpus {side.translation}", [], side))
    loaded = Loaded(sum(1 for _ in progress.track("Reading", _side_lines(project, side))))
    if next(islice(side.texts(project), loaded.count, None), None):
        loaded.notes.append(f"Only the first {MAX_SIDE_CHARACTERS:,} characters are used.")
    return loaded


def _side_lines(project: Project, side: CorpusSide) -> Iterator[tuple[str, str]]:
    room = MAX_SIDE_CHARACTERS
    for _, sent_id, text in side.texts(project):
        if (room := room - len(text)) < 0:
            return
        yield sent_id, text


def named_lines(project: Project, collection: Collection[Document]) -> Iterator[tuple[str, str]]:
    """Each with its file's name, or its `sent_id` in the corpus."""
    for _, document in project.records(collection).scan():
        if document.side:
            yield from _side_lines(project, document.side)
        yield from ((document.name, line) for line in document.lines)


def lines_of(project: Project, collection: Collection[Document]) -> Iterator[str]:
    return (line for _, line in named_lines(project, collection))


def remove_documents(project: Project, collection: Collection[Document]) -> None:
    with project.history.step("Remove texts"):
        project.records(collection).delete_all(project.records(collection).ids())
