"""What the corpus already knows about a word, and carrying a corrected link to other pairs."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby, islice

from treegraft.engine.annotation import Cell, Pair, Sentence, Side, Status, Word
from treegraft.engine.errors import EditRefused
from treegraft.engine.languages import Language
from treegraft.engine.languages.keys import form_key, lexeme_key
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.treebank.editing import Editor, Outcome
from treegraft.engine.workflows.treebank.searching import in_context

# Enough to rank a word's translations, and quick for the commonest word.
SAMPLED_PAIRS = 100


@dataclass(slots=True)
class Usage:
    """Counted over the word's inflected forms too, in the first pairs that hold it."""

    translations: Counter[str] = field(default_factory=Counter)
    # (tag, label) in reviewed sentences.
    annotations: Counter[tuple[str, str]] = field(default_factory=Counter)


def usage(project: Project, side: Side, form: str, progress: Progress = SILENT) -> Usage:
    language = project.settings.current.language(side)
    key, found = lexeme_key(language, form), Usage()
    for _, pair in islice(
        project.pairs.holding([_stored_keys(language, form)], progress), SAMPLED_PAIRS
    ):
        for word in _occurrences(language, pair.side(side), key):
            if side is Side.TARGET:
                linked = [pair.source[it].form for it in pair.links.sources_of(word.id)]
            else:
                linked = [pair.target[it].form for it in pair.links.targets_of(word.id)]
            if linked:
                found.translations[" ".join(linked)] += 1
    if side is Side.TARGET:
        reviewed = project.pairs.holding([_stored_keys(language, form)], progress, Status.REVIEWED)
        for _, pair in islice(reviewed, SAMPLED_PAIRS):
            words = _occurrences(language, pair.target, key)
            found.annotations.update((word.tag, word.label) for word in words)
    return found


@dataclass(frozen=True, slots=True)
class LinkLesson:
    """That these two words are translations of each other, or are not."""

    source: str
    target: str
    linked: bool

    @classmethod
    def from_pair(cls, pair: Pair, cell: Cell) -> "LinkLesson":
        return cls(pair.source[cell[0]].form, pair.target[cell[1]].form, cell in pair.links)


@dataclass(frozen=True, slots=True)
class Meeting:
    pair_id: int
    sent_id: str
    cell: Cell
    source_context: str
    target_context: str


def meetings(
    project: Project, lesson: LinkLesson, progress: Progress = SILENT
) -> Iterator[Meeting]:
    """Where the same two words meet with the opposite link, and no person has decided."""
    settings = project.settings.current
    keys = lexeme_key(settings.source, lesson.source), lexeme_key(settings.target, lesson.target)
    stored = [
        _stored_keys(settings.source, lesson.source),
        _stored_keys(settings.target, lesson.target),
    ]
    for pair_id, pair in project.pairs.holding(stored, progress):
        if pair.links.settled or not pair.can_project:
            continue
        sources = _occurrences(settings.source, pair.source, keys[0])
        targets = _occurrences(settings.target, pair.target, keys[1])
        cells = [(source.id, target.id) for source in sources for target in targets]
        for cell in _cells_to_change(pair, cells, lesson.linked):
            yield _meeting(pair_id, pair, cell)


def apply_lesson(editor: Editor, lesson: LinkLesson, chosen: Iterable[Meeting]) -> Outcome:
    """One undo step."""
    changed = []
    name = f"{'Add' if lesson.linked else 'Remove'} link everywhere"
    with editor.project.history.step(name):
        for pair_id, group in groupby(
            editor.progress.track("Saving", chosen), key=lambda meeting: meeting.pair_id
        ):
            with editor.project.pairs.editing(pair_id) as pair:
                editor.reproject(pair_id, pair, partial(_relink, pair, list(group), lesson.linked))
            changed.append(pair_id)
    return Outcome(tuple(changed))


def _relink(pair: Pair, group: list[Meeting], linked: bool) -> None:
    for meeting in group:
        source, target = meeting.cell
        fits = source <= len(pair.source.words) and target <= len(pair.target.words)
        if not fits or _meeting(meeting.pair_id, pair, meeting.cell) != meeting:
            raise EditRefused(f"{meeting.sent_id} has changed since the preview. Try again.")
        (pair.links.link if linked else pair.links.unlink)(meeting.cell)


def _cells_to_change(pair: Pair, cells: list[Cell], linked: bool) -> Iterator[Cell]:
    links = pair.links
    if not linked:
        yield from (it for it in cells if it in links and not links.present[it].origin.is_human)
        return

    def distance(cell: Cell) -> float:
        return abs(cell[0] / len(pair.source.words) - cell[1] / len(pair.target.words))

    # Where a word occurs twice, each occurrence gets one partner: the nearest that is free.
    taken = [cell for cell in cells if cell in links]
    for cell in sorted(set(cells) - links.removed, key=lambda it: (distance(it), it)):
        if not any(cell[0] == source or cell[1] == target for source, target in taken):
            taken.append(cell)
            yield cell


def _meeting(pair_id: int, pair: Pair, cell: Cell) -> Meeting:
    source = in_context(pair.source, pair.source[cell[0]])
    target = in_context(pair.target, pair.target[cell[1]])
    return Meeting(pair_id, pair.target.sent_id, cell, source, target)


def _stored_keys(language: Language, form: str) -> set[str]:
    """With the form's own, since an earlier analyser may have stored another stem for it."""
    return {lexeme_key(language, form), form_key(language, form)}


def _occurrences(language: Language, sentence: Sentence, key: str) -> list[Word]:
    return [word for word in sentence.words if lexeme_key(language, word.form) == key]
