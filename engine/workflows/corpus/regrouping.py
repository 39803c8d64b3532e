"""Edits that change which sentences make a pair: split, merge, and shift one side."""

from dataclasses import dataclass
from itertools import islice

from treegraft.engine.annotation import Links, Pair, Sentence, Side, Status, boundaries, corrections
from treegraft.engine.errors import EditRefused
from treegraft.engine.formats.sides import one_line
from treegraft.engine.store.pairs import Summary
from treegraft.engine.store.project import Project
from treegraft.engine.store.records import Selection
from treegraft.engine.workflows.corpus.browsing import neighbour
from treegraft.engine.workflows.treebank.editing import Editor, Outcome

MAX_SHIFTED_PAIRS = 5_000


def confirm_pairing(editor: Editor, pair_id: int) -> Outcome:
    project = editor.project
    with project.history.step("Confirm pairing"), project.pairs.editing(pair_id) as pair:
        pair.settle_pairing()
    return Outcome((pair_id,))


def split_pair(editor: Editor, pair_id: int, target_start: int, source_start: int = 0) -> Outcome:
    project = editor.project
    pair = _readable(project, pair_id)
    first, second = boundaries.split_pair(pair, target_start, source_start)
    if sent_id := pair.target.sent_id:
        new_id = project.pairs.unused_id(sent_id) if first.target.words else sent_id
        for sentence in (second.source, second.target):
            if sentence.words and sentence.sent_id:
                sentence.set_comment("sent_id", new_id)
            elif sentence.words:
                sentence.comments.insert(0, f"# sent_id = {new_id}")
    with project.history.step("Split sentence"):
        for half in (first, second):
            _settle(editor, half, pair.status)
        project.pairs.put(pair_id, first)
        return Outcome((pair_id, project.pairs.add(second, position_after(project, pair_id))))


def merge_with_next(editor: Editor, pair_id: int) -> Outcome:
    project = editor.project
    following = neighbour(project, pair_id)
    if following is None:
        raise EditRefused("This is the last sentence: there is none after it to merge with.")
    first, second = _readable(project, pair_id), _readable(project, following.id)
    for pair in (first, second):
        if pair.status is Status.REVIEWED:
            corrections.confirm_blanks(pair.target)
    merged = boundaries.merge_pairs(first, second)
    # A half with no target has no say in whether the target is still reviewed.
    statuses = {pair.status for pair in (first, second) if pair.target.words}
    _settle(
        editor, merged, Status.REVIEWED if statuses == {Status.REVIEWED} else Status.IN_PROGRESS
    )
    with project.history.step("Merge sentences"):
        project.pairs.put(pair_id, merged)
        project.pairs.delete(following.id)
    return Outcome((pair_id,))


@dataclass(frozen=True, slots=True)
class Shift:
    """From one pair through another, one side's sentences belong a pair earlier.

    That side's first sentence has no partner, and nor has the other side's last.
    """

    first_id: int
    last_position: float
    late_side: Side


def preview_shift(project: Project, shift: Shift, count: int) -> list[tuple[str, str]]:
    """The source and target texts of the first pairs, as they would be."""
    rows = _shifted_rows(project, shift, count)
    sources, targets = [row.source_text for row in rows], [row.target_text for row in rows]
    late, early = (sources, targets) if shift.late_side is Side.SOURCE else (targets, sources)
    late.append("")
    early.insert(0, "")
    return list(islice(zip(sources, targets, strict=True), count))


def shift_side(editor: Editor, shift: Shift) -> Outcome:
    """No sentence is lost, and each target keeps its tree. The stretch loses its links."""
    project = editor.project
    rows = _shifted_rows(project, shift, MAX_SHIFTED_PAIRS + 1)
    if not 1 < len(rows) <= MAX_SHIFTED_PAIRS:
        raise EditRefused(f"Shift between 2 and {MAX_SHIFTED_PAIRS:,} pairs at a time.")
    pairs = [_readable(project, row.id) for row in rows]
    # Only sources move, so that status, notes and history stay with each target.
    sources = [(pair.source, pair.raw_source) for pair in pairs]
    if shift.late_side is Side.SOURCE:
        spare, sources = sources[0], [*sources[1:], (Sentence(), False)]
        before = neighbour(project, rows[0].id, back=True)
        position = (rows[0].position + (before.position if before else 0)) / 2
    else:
        spare, sources = sources[-1], [(Sentence(), False), *sources[:-1]]
        position = position_after(project, rows[-1].id)
    with project.history.step("Shift one side"):
        for row, pair, (source, is_raw) in editor.progress.track(
            "Saving", zip(rows, pairs, sources, strict=True), len(rows)
        ):
            pair.source, pair.raw_source, pair.links, pair.filter_reason = (
                source,
                is_raw,
                Links(),
                "",
            )
            pair.settle_pairing()
            editor.quote_source(pair)
            if pair.is_blank:
                project.pairs.delete(row.id)
            else:
                project.pairs.put(row.id, pair)
        if spare[0].words:
            project.pairs.add(Pair(spare[0], status=Status.SKIPPED, raw_source=spare[1]), position)
    return Outcome(tuple(row.id for row in rows))


def _shifted_rows(project: Project, shift: Shift, count: int) -> list[Summary]:
    before = neighbour(project, shift.first_id, back=True)
    rows = project.pairs.summaries(Selection(), count, before)
    return [row for row in rows if row.position <= shift.last_position]


def _settle(editor: Editor, pair: Pair, status: Status) -> None:
    pair.status = status
    pair.settle_pairing()
    editor.quote_source(pair, only_if_quoted=not pair.source.words)
    settings = editor.project.settings.current
    for key, code in settings.other_translations.items():
        if code != settings.source_language and key in pair.others and pair.target.words:
            pair.target.set_comment(
                settings.comment_keys[key], one_line(pair.others[key].source.text)
            )
    if not pair.target.words:
        pair.status = Status.SKIPPED
        return
    editor.settle(pair, Side.TARGET, pair.target, reparse=False)
    if pair.status is not Status.REVIEWED:
        editor.annotator.annotate(pair)


def _readable(project: Project, pair_id: int) -> Pair:
    pair = project.pairs[pair_id]
    if pair.unread:
        raise EditRefused(f"A sentence here could not be read: {pair.unread.problem}")
    return pair


def position_after(project: Project, pair_id: int) -> float:
    """Between this pair and the next, so that no other pair's number changes."""
    position = project.pairs.position(pair_id)
    following = neighbour(project, pair_id)
    gap = following.position - position if following else 1
    return position + min(0.01, gap / 2)
