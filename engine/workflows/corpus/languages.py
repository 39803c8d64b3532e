"""The corpus's languages: adding a translation, choosing which is shown, and naming them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from treegraft.engine.annotation import READABLE, Pair, Sentence, Side
from treegraft.engine.annotation.pair import Translation
from treegraft.engine.errors import BadInput, Problem, TreegraftError
from treegraft.engine.formats.files import Broken
from treegraft.engine.formats.sides import Line, RawSide, one_line, read_side, split_side, text_of
from treegraft.engine.formats.sources import Sources
from treegraft.engine.languages import choose_language, get_language, is_same_writing
from treegraft.engine.languages.names import bare_code, name_of
from treegraft.engine.languages.recognition import named_by_file, recognise
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.pairs import unused_name
from treegraft.engine.store.project import Project
from treegraft.engine.store.records import Selection
from treegraft.engine.store.stages import forget_stages
from treegraft.engine.workflows.corpus.declared_columns import note_columns
from treegraft.engine.workflows.corpus.importing import as_guesses, input_key
from treegraft.engine.workflows.tasks import Loaded

ADD_TRANSLATION = "Add translation"
_GLANCE = 100


def add_translation(project: Project, sources: Sources, progress: Progress = SILENT) -> Loaded:
    """One undo step. The first translation of a plain treebank becomes its source."""
    [path], settings, loaded = sources.files, project.settings.current, Loaded()
    sides = list(progress.track("Reading", read_side(path, sources.encoding)))
    beginning = " ".join(map(text_of, sides[:_GLANCE]))
    name = sources.language or recognise(beginning) or named_by_file(path, beginning)
    code = choose_language(name, beginning).tag
    is_new = bare_code(code) not in map(bare_code, settings.translations.values())
    key = unused_name(bare_code(code) if is_new else code, settings.translations.__contains__)
    key = key if settings.has_source else ""
    places = _places(project, sides, path)
    with project.history.step(ADD_TRANSLATION):
        inputs = sorted({*settings.inputs, input_key(path)})
        if settings.has_source:
            project.settings.change(
                other_translations=settings.other_translations | {key: code}, inputs=inputs
            )
        else:
            project.settings.change(source_language=code, has_source=True, inputs=inputs)
        comment = project.settings.current.comment_keys[key]
        for pair_id, side in progress.track("Saving", places.items(), len(places)):
            sentence = split_side(
                side, settings.language_named(code), sources.tokenised, "translation"
            )
            if isinstance(sentence, Broken):
                loaded.problems.append(sentence.problem)
                continue
            note_columns(project, Pair(sentence))
            as_guesses(Pair(sentence), [Side.SOURCE] * sources.guessed)
            translation = Translation(
                sentence, raw_source=isinstance(side, Line) and not sources.tokenised
            )
            with project.pairs.editing(pair_id) as pair:
                if settings.has_source:
                    pair.keep(key, translation)
                else:
                    pair.translation = translation
                if pair.target.words and not pair.target.get_comment(comment):
                    pair.target.set_comment(comment, one_line(sentence.text))
            loaded.count += 1
    if lacking := project.pairs.count(*READABLE) - loaded.count:
        loaded.notes.append(f"Sentences that are left without this translation: {lacking:,}.")
    return loaded


def preview_translation(project_path: Path, sources: Sources, size: int) -> list[tuple[str, str]]:
    """The first targets, each with what would be its translation."""
    [path] = sources.files
    with Project.open(project_path, read_only=True) as project:
        places = _places(project, list(read_side(path, sources.encoding)), path)
        return [
            (project.pairs[key].target.text, text_of(it))
            for key, it in islice(places.items(), size)
        ]


def _places(project: Project, sides: Sequence[RawSide], path: Path) -> dict[int, RawSide]:
    """By `sent_id` if the file has ours, else by line: of the corpus as it came, or as it is."""
    rows = project.pairs.texts()
    by_id = {it.sent_id: it for it in sides if isinstance(it, Sentence) and it.sent_id}
    if 2 * len(named := {key: by_id[it] for key, it, _ in rows if it in by_id}) > len(sides):
        return dict(named)
    filled = max((number for number, side in enumerate(sides, 1) if text_of(side)), default=0)
    ids, readable = project.pairs.ids(), {key for key, *_ in rows}
    if filled <= int(project.pairs.last_position) <= len(sides):
        found = {key: sides[line - 1] for key, line in _first_lines(project, ids)}
    elif filled <= len(ids) <= len(sides):
        found = dict(zip(ids, sides, strict=False))
    else:
        cause = f"{filled:,} sentences, but the corpus has {len(ids):,}. Give one line for each"
        raise BadInput(Problem(str(path), 0, cause))
    return {key: side for key, side in found.items() if key in readable and text_of(side)}


def _first_lines(project: Project, ids: Sequence[int]) -> Iterator[tuple[int, int]]:
    """The line that each pair came from, unless it has been split or joined since."""
    positions = list(map(project.pairs.position, ids))
    for key, position, following in zip(ids, positions, [*positions[1:], 0.0], strict=True):
        is_whole = position.is_integer() and following.is_integer()
        if is_whole and (following == position + 1 or not _is_joined(project.pairs[key].target)):
            yield key, int(position)


def _is_joined(sentence: Sentence) -> bool:
    return any(line.startswith("# merged: sent_id") for line in sentence.comments)


@dataclass(frozen=True, slots=True)
class Languages:
    target: str
    # By key, as in `Settings.translations`.
    translations: dict[str, str]
    shown: str

    def key_of(self, name: str) -> str:
        """Of the translation with this key or language."""
        wanted, languages = get_language(name), self.translations.items()
        keys = chain(
            (key for key, it in languages if get_language(it).tag == wanted.tag),
            (key for key, it in languages if is_same_writing(it, name)),
        )
        if (key := name if name in self.translations else next(keys, None)) is None:
            raise TreegraftError(f"The project has no translation {name}. {self}")
        return key

    def __str__(self) -> str:
        names = (
            name_of(code)
            + f" as {key}" * (key not in ("", code, bare_code(code)))
            + " (shown)" * (key == self.shown)
            for key, code in self.translations.items()
        )
        return f"Target: {name_of(self.target)}. Translations: {', '.join(names) or 'none'}."


def languages_of(project: Project) -> Languages:
    settings = project.settings.current
    return Languages(settings.target_language, settings.translations, settings.shown)


def set_languages(project: Project, wanted: Languages, progress: Progress = SILENT) -> None:
    """One undo step. The words stay as they are split."""
    old = languages_of(project)
    first = [row.item for row in project.pairs.page(Selection(), _GLANCE)]

    def checked(name: str, code: str, sentences: Iterator[Sentence]) -> str:
        text = " ".join(sentence.text for sentence in sentences)
        return code if name == code else choose_language(name, text).tag

    target = checked(wanted.target, old.target, (pair.target for pair in first))
    codes = {
        key: checked(
            wanted.translations[key],
            code,
            ((it if key == old.shown else it.beside(key)).source for it in first),
        )
        for key, code in old.translations.items()
    }
    if Languages(target, codes, wanted.shown) == old:
        return
    comments = project.settings.current.comment_keys
    with project.history.step("Change languages"):
        project.settings.change(
            target_language=target,
            source_language=codes.pop(wanted.shown, project.settings.current.source_language),
            shown=wanted.shown,
            other_translations=codes,
        )
        renamed = {
            f"# {before} =": f"# {after} ="
            for key, after in project.settings.current.comment_keys.items()
            for before in (comments[key], f"text_{old.translations.get(key)}")
            if before != after and (before == comments[key] or "-" in before)
        }
        if renamed:
            project.pairs.update_all(_requoted(project, renamed, progress))
        project.pairs.index_again(progress)
        forget_stages(project.database)


def _requoted(
    project: Project, renamed: dict[str, str], progress: Progress
) -> Iterator[tuple[int, Pair]]:
    for pair_id, pair in project.pairs.track("Saving", progress, *READABLE):
        parts = (line.partition("=") for line in pair.target.comments)
        pair.target.comments = [
            renamed.get(key + sign, key + sign) + value for key, sign, value in parts
        ]
        yield pair_id, pair
