"""What the aligner may draw on besides the corpus: a word list, and an encoder."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from treegraft.engine.annotation import Pair
from treegraft.engine.encoder.types import EncoderId
from treegraft.engine.errors import BadInput, Problem
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.languages import Language
from treegraft.engine.progress import Progress
from treegraft.engine.store.attachments import Attachment, Purpose
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.names import glossary

if TYPE_CHECKING:
    from treegraft.engine.alignment.aligner import Alignment

WordList = tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class Aids:
    word_list: WordList = ()
    encoder: EncoderId | None = None
    # Whether the targets carry a parser's own trees.
    parsed_targets: bool = False
    # Whether the encoder links only the pairs that it has already encoded.
    cached_only: bool = False

    def align(
        self, pairs: Iterable[Pair], source: Language, target: Language, progress: Progress
    ) -> Iterator["Alignment"]:
        from treegraft.engine.alignment.aligner import align

        return align(
            pairs,
            source,
            target,
            word_list=self.word_list,
            encoder=self.encoder,
            cached_only=self.cached_only,
            parsed_targets=self.parsed_targets,
            progress=progress,
        )


def read_word_list(
    path: Path, source: str, target: str, encoding: str | None = None
) -> tuple[WordList, list[Problem]]:
    """A table like a parallel corpus, with a word or a phrase on each side."""
    table = CorpusFiles((path,), source, target, tokenised=True, encoding=encoding, id_column=0)
    if not table.is_table:
        raise BadInput(Problem(str(path), 0, "a word list has two columns: source and target"))
    pairs = list(table.with_languages().pairs())
    entries = tuple((pair.source.text, pair.target.text) for pair in pairs if pair.can_project)
    return entries, [pair.unread.problem for pair in pairs if pair.unread]


def import_word_list(project: Project, path: Path) -> list[Problem]:
    settings = project.settings.current
    entries, problems = read_word_list(path, settings.source_language, settings.target_language)
    _store(project, path.name, entries)
    return problems


def _store(project: Project, name: str, entries: WordList) -> None:
    content = "\n".join(map("\t".join, entries))
    project.attachments.set(Purpose.WORD_LIST, Attachment(name, content))


def remove_word_list(project: Project) -> None:
    project.attachments.set(Purpose.WORD_LIST, None)


def word_list_of(project: Project) -> WordList:
    """The list that was loaded, and the names that are confirmed in the Names tab."""
    attachment = project.attachments.get(Purpose.WORD_LIST)
    rows = (line.partition("\t") for line in (attachment.content if attachment else "").split("\n"))
    loaded = [(source, target) for source, _, target in rows if target]
    known = set(loaded)
    return (*loaded, *(it for it in glossary.word_pairs(project) if it not in known))
