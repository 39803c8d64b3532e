"""Bringing sentences and their entities into a project, and the word splitter for them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

from treegraft.engine.annotation import Pair, marking
from treegraft.engine.annotation.offsets import letters
from treegraft.engine.errors import BadInput, EditRefused, Problem
from treegraft.engine.formats.conllu import Malformed, parse_sentence
from treegraft.engine.formats.iob import parse_tagged
from treegraft.engine.formats.sides import Line
from treegraft.engine.languages import UNDETERMINED, Language, check_language
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.resources import resource_path
from treegraft.engine.store.collection import Collection, Task
from treegraft.engine.store.models import Role
from treegraft.engine.store.project import Project
from treegraft.engine.store.records import Selection
from treegraft.engine.workflows import segmenting, tasks
from treegraft.engine.workflows.corpus.intake import introduce
from treegraft.engine.workflows.entities import training
from treegraft.engine.workflows.entities.collections import (
    IN_CORPUS,
    OPTIONS,
    OWN,
    identity_of,
    language_of,
    sentences_of,
)
from treegraft.engine.workflows.entities.reading import EntitySources, untranslated
from treegraft.engine.workflows.tasks import Loaded

_UNSPACED = ("km", "th", "lo", "my", "ja")
_GLANCE = 100


def preview(sources: EntitySources, count: int) -> list[Pair]:
    return list(islice(sources.pairs(sources.find_language()), count))


def load(
    project: Project,
    sources: EntitySources,
    progress: Progress = SILENT,
    into: Collection[Pair] | None = None,
) -> Loaded:
    """All or nothing. Raw text is split, and gets suggestions, if there is a model already."""
    found, loaded = sources.find_language(), Loaded()
    with project.database.transaction():
        collection = into or _destination(project, sources, found)
        intake = _Intake(project, collection)
        language = _adopt_language(project, collection, found)
        located = progress.track("Reading", replace(sources, keeps_trees=True).located(language))

        def new() -> Iterable[Pair]:
            for place, pair in located:
                try:
                    if not intake.annotate(pair):
                        loaded.problems += [pair.unread.problem] if pair.unread else []
                        loaded.count += not pair.unread
                        yield _named(project, collection, pair)
                except EditRefused as refusal:
                    loaded.problems.append(replace(place, cause=str(refusal)))

        intake.records.add_all(new())
        if not (loaded.count or loaded.problems or intake.annotated):
            raise BadInput(Problem(str(sources.files[0]), 0, "the file holds no sentence"))
        if project.records(OWN):
            options = project.records(OPTIONS)
            options.set_only(replace(options.only, prefers_corpus=collection is IN_CORPUS))
    if intake.annotated:
        loaded.notes.append(f"Here already, and given the files' entities: {intake.annotated:,}.")
    if collection is OWN and project.pairs and not may_move(project):
        loaded.notes.append(
            "They are in another language than the corpus, so only this tab has them."
        )
    if not sources.guessed:
        training.suggest(project, progress)
    return loaded


class _Intake:
    """Finds the sentences that a collection has already, by their text."""

    def __init__(self, project: Project, collection: Collection[Pair]) -> None:
        self.records, self.annotated = project.records(collection), 0
        self._ids: dict[int, list[int]] = defaultdict(list)
        texts = (
            ((key, letters(text)) for key, _, text in project.pairs.texts())
            if collection.in_corpus
            else ((key, identity_of(pair)) for key, pair in self.records.scan())
        )
        for key, text in texts:
            self._ids[hash(text)].append(key)

    def find(self, new: Pair) -> list[int]:
        return self._ids.get(hash(identity_of(new)), [])

    def annotate(self, new: Pair) -> bool:
        """Says whether the sentence was there. Repeats of one text are matched in their order."""
        ids = self.find(new)
        if not ids or not self.records[ids[0]].target.words:
            return False
        with self.records.editing(ids.pop(0) if ids[1:] else ids[0]) as pair:
            marking.take_entities(pair, new.target)
        self.annotated += 1
        return True


def _named(project: Project, collection: Collection[Pair], pair: Pair, position: float = 0) -> Pair:
    """In the corpus, each sentence has an id of its own."""
    if collection.in_corpus and not pair.unread:
        if sent_id := pair.target.sent_id:
            pair.target.set_comment("sent_id", project.pairs.unused_id(sent_id))
        else:
            introduce(project, pair, position or project.pairs.last_position + 1)
    return pair


def _destination(project: Project, sources: EntitySources, found: Language) -> Collection[Pair]:
    """Where the tab is working, if the files' language fits there, and else the other place."""
    codes = {found.code, UNDETERMINED}
    own = tasks.language_of(project, Task.ENTITIES).code
    if sentences_of(project) is OWN and (own in codes or found.code == UNDETERMINED):
        return OWN
    target = project.settings.current.target.code
    if UNDETERMINED not in (target, found.code) or not project.pairs:
        return IN_CORPUS if target in codes or found.code == UNDETERMINED else OWN
    # With a language unnamed, only the scripts can tell.
    texts = (row.target_text for row in project.pairs.summaries(Selection(), _GLANCE))
    theirs = replace(sources, language="").find_language()
    return IN_CORPUS if tasks.language_for("", texts).code == theirs.code else OWN


def _adopt_language(project: Project, collection: Collection[Pair], found: Language) -> Language:
    if collection is OWN:
        if not project.records(OWN):
            _forget_own_language(project)
        return tasks.adopt_language(project, Task.ENTITIES, found)
    if not project.pairs and found.code != UNDETERMINED:
        project.settings.change(target_language=found.tag)
    return project.settings.current.target


def _forget_own_language(project: Project) -> None:
    records = project.records(tasks.language_collection(Task.ENTITIES))
    records.delete_all(records.ids())


def may_move(project: Project) -> bool:
    """Whether the tab has sentences of its own in the language of the corpus."""
    own = tasks.language_of(project, Task.ENTITIES)
    has_both = bool(project.records(OWN) and project.pairs)
    return has_both and own.code == project.settings.current.target.code


def move_into_corpus(project: Project, progress: Progress = SILENT) -> int:
    """One undo step. Returns how many stay behind, since they clash with work in the corpus."""
    own, intake = project.records(OWN), _Intake(project, IN_CORPUS)
    with project.history.step("Move into the corpus"):
        for key, pair in own.track("Moving", progress):
            if pair.has_work_on_target and intake.find(pair):
                # Only its entities would go along, and its tree would be lost.
                continue
            with suppress(EditRefused):
                if not intake.annotate(pair):
                    intake.records.add(_named(project, IN_CORPUS, pair))
                own.delete(key)
    return len(own)


def lacks_splitter(project: Project, pair: Pair) -> bool:
    """Whether raw text in a script without spaces has only the dictionary's words."""
    has_model = any(project.models.states(role) for role in (Role.SPLITTER, Role.RECOGNISER))
    return pair.may_split_target and not has_model and language_of(project).code in _UNSPACED


def load_files(project: Project, paths: Sequence[Path], progress: Progress = SILENT) -> Loaded:
    return load(project, EntitySources(tuple(paths)), progress)


def load_sample(project: Project, progress: Progress = SILENT) -> None:
    """It stays out of the corpus, which the sample project needs for its trees."""
    files = (resource_path(f"samples/entities/{it}") for it in ("labelled.iob2", "unlabelled.txt"))
    load(project, EntitySources(tuple(files), "km"), progress, OWN)
    training.train(project, progress=progress)


def repair(
    project: Project, key: int, text: str, collection: Collection[Pair] | None = None
) -> None:
    """Reads the mended text as the file's was read. It may hold several sentences now."""
    collection = collection or sentences_of(project)
    broken, lines = project.records(collection)[key].unread, text.split("\n")
    if broken is None:
        raise EditRefused("This sentence needs no repair.")
    if broken.target_is_tagged:
        pairs = [pair for _, pair in parse_tagged(lines, "")]
    elif broken.target_is_conllu:
        try:
            pairs = [Pair(target=parse_sentence(text).without_annotation())]
        except Malformed as fault:
            raise EditRefused(f"Line {fault.offset + 1}: {fault}.") from None
    else:
        numbered = (Line(line, Path(), number) for number, line in enumerate(lines, 1))
        pairs = [untranslated(it, language_of(project), broken.tokenised) for it in numbered]
    if problem := next((it.unread.problem for it in pairs if it.unread), None):
        raise EditRefused(f"Line {problem.line}: {problem.cause}.")
    pairs = [it for it in pairs if not it.is_blank]
    if not pairs:
        raise EditRefused("No sentence is left. To take it out of the project, use Delete.")
    records = project.records(collection)
    with project.history.step("Repair sentence"):
        records.put(key, _named(project, collection, pairs[0], records.position(key)))
        records.add_all(_named(project, collection, it) for it in pairs[1:])


def train_splitter(
    project: Project, paths: Sequence[Path], progress: Progress = SILENT
) -> list[Problem]:
    code = language_of(project).code
    splitter, problems = segmenting.train_splitter(paths, "", None, progress)
    check_language(paths[0], splitter.language.code, code)
    if splitter.language.code == UNDETERMINED:
        splitter = splitter.in_language(language_of(project))
    report = {"from": [path.name for path in paths]}
    project.models.add(Role.SPLITTER, splitter.to_bytes(), report)
    use_splitter(project, progress)
    return problems


def use_splitter(project: Project, progress: Progress = SILENT) -> None:
    """Splits the raw text of every tab with the splitter now in use."""
    segmenting.split_corpus(project, progress)
    training.suggest(project, progress)
