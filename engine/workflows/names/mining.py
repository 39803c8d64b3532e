"""Mining a glossary from parallel files, or from the project's corpus."""

from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from treegraft.engine.annotation import READABLE, Sentence
from treegraft.engine.errors import BadInput, Problem, TreegraftError
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.formats.spreadsheets import write_table
from treegraft.engine.languages import UNDETERMINED, Language, get_language
from treegraft.engine.languages.keys import is_latin
from treegraft.engine.limits import MAX_MINED_PAIRS
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.collection import Task
from treegraft.engine.store.project import Project
from treegraft.engine.workflows import documents, tasks
from treegraft.engine.workflows.corpus.sides import CorpusSide, sides_of
from treegraft.engine.workflows.names import loading, training
from treegraft.engine.workflows.names.collections import DOCUMENTS, NAMES, Name
from treegraft.engine.workflows.tasks import Loaded

if TYPE_CHECKING:
    from treegraft.engine.names.mining import Mined

_GLANCE = 100


def mine_files(files: CorpusFiles, output: Path, progress: Progress = SILENT) -> list[Problem]:
    files, problems = files.with_both_sides(), list[Problem]()
    source, sides = str(files.files[0]), list[tuple[str, list[str]]]()
    for number, pair in enumerate(progress.track("Reading", files.pairs()), 1):
        if number > MAX_MINED_PAIRS:
            cause = f"names are mined from at most {MAX_MINED_PAIRS:,} pairs; split the files"
            raise BadInput(Problem(source, 0, cause))
        if pair.unread:
            problems.append(pair.unread.problem)
        else:
            sides.append((pair.source.text, _forms(pair.target)))
    letters = [it for text, _ in sides[:_GLANCE] for it in text if it.isalpha()]
    if 2 * sum(map(is_latin, letters)) <= len(letters):
        raise BadInput(Problem(source, 0, "the source must be text in Latin letters"))
    found = _mine(sides, get_language(files.target_language), progress)
    if not found:
        problems.append(Problem(source, 0, "no name was found with a transliteration opposite"))
    rows = ((it.name, it.original, round(it.score, 3), it.lines) for it in found)
    write_table(output, ("name", "original", "score", "count"), rows)
    return problems


def sides_to_mine(project: Project) -> tuple[CorpusSide, CorpusSide] | None:
    """The side with the originals, and the one with the names: the target, unless it has those."""
    for english in loading.fitting_sides(project):
        for other in reversed(sides_of(project)):
            if other != english:
                return english, other
    return None


def mine_corpus(project: Project, progress: Progress = SILENT) -> Loaded:
    """Adds the names that the tab lacks, unreviewed, and takes the English side as documents."""
    if not (sides := sides_to_mine(project)):
        raise TreegraftError("Names are mined from a parallel corpus with an English side.")
    (english, other), settings, items = sides, project.settings.current, project.records(NAMES)
    language = settings.language_named(other.language(project))
    pairs = islice(project.pairs.scan(*READABLE), MAX_MINED_PAIRS)
    lines = (
        (english.sentence(pair, settings).text, _forms(other.sentence(pair, settings)))
        for _, pair in progress.track("Reading", pairs)
    )
    found = _mine(lines, language, progress)
    known = {it.item.text for it in items.scan() if not it.item.is_training}
    with project.database.transaction():
        documents.use_side(project, DOCUMENTS, english, progress)
        if found and tasks.language_of(project, Task.NAMES).code == UNDETERMINED:
            tasks.adopt_language(project, Task.NAMES, language)
        new = (Name(it.name, mined_original=it.original) for it in found if it.name not in known)
        loaded = Loaded(items.add_all(new))
    if not found:
        loaded.notes.append("No name was found with a transliteration opposite.")
    if repeats := len(found) - loaded.count:
        loaded.notes.append(f"Found, but in the list already: {repeats:,}.")
    if len(project.pairs) > MAX_MINED_PAIRS:
        loaded.notes.append(f"Only the first {MAX_MINED_PAIRS:,} pairs were searched.")
    training.match_all(project, progress)
    return loaded


def _forms(sentence: Sentence) -> list[str]:
    return [word.form for word in sentence.words]


def _mine(
    sides: Iterable[tuple[str, list[str]]], language: Language, progress: Progress
) -> "list[Mined]":
    from treegraft.engine.names.mining import Line, mine

    return mine([Line(*it) for it in sides if all(it)], language, progress)
