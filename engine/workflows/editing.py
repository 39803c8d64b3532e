"""A person's corrections to a project. One gesture is one undo step."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from treegraft.engine.annotation import Cell, Pair, Sentence, Side, Status, Tree, corrections
from treegraft.engine.errors import EditRefused
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.annotator import Annotator


@dataclass(frozen=True, slots=True)
class Outcome:
    pair_ids: tuple[int, ...]
    # Target words whose arc the machine changed in turn.
    moved: frozenset[int] = frozenset()
    # In a reviewed tree, the words whose arc it would have changed.
    proposed: frozenset[int] = frozenset()


class Editor:
    def __init__(self, project: Project) -> None:
        self.project = project

    @cached_property
    def annotator(self) -> Annotator:
        return Annotator(self.project)

    def reload(self) -> None:
        """To be called after the model or the rules have changed."""
        self.__dict__.pop("annotator", None)

    def set_head(self, pair_id: int, side: Side, word: int, head: int, label: str = "") -> Outcome:
        return self._correct(
            "Change head", pair_id, side, lambda it: corrections.set_head(it, word, head, label)
        )

    def set_label(self, pair_id: int, side: Side, word: int, label: str) -> Outcome:
        return self._correct(
            "Change label", pair_id, side, lambda it: corrections.set_label(it, word, label)
        )

    def set_tag(self, pair_id: int, side: Side, word: int, tag: str) -> Outcome:
        return self._correct(
            "Change tag", pair_id, side, lambda it: corrections.set_tag(it, word, tag)
        )

    def toggle_link(self, pair_id: int, cell: Cell) -> Outcome:
        is_linked = cell in self.project.pairs[pair_id].links

        def toggle(pair: Pair) -> None:
            if not (
                0 < cell[0] <= len(pair.source.words) and 0 < cell[1] <= len(pair.target.words)
            ):
                raise EditRefused("A link joins a source word and a target word.")
            (pair.links.unlink if is_linked else pair.links.link)(cell)

        return self._reproject("Remove link" if is_linked else "Add link", pair_id, toggle)

    def accept_links(self, pair_id: int) -> Outcome:
        return self._reproject("Accept links", pair_id, lambda pair: pair.links.accept())

    def accept(self, pair_id: int) -> Outcome:
        def accept(pair: Pair) -> None:
            corrections.accept(pair.target)
            pair.status = Status.REVIEWED

        return self._change("Accept tree", pair_id, accept)

    def skip(self, pair_id: int) -> Outcome:
        return self._change(
            "Skip sentence", pair_id, lambda pair: _set_status(pair, Status.SKIPPED)
        )

    def undo(self) -> Outcome:
        return Outcome(tuple(self.project.history.undo()))

    def redo(self) -> Outcome:
        return Outcome(tuple(self.project.history.redo()))

    def _change(self, name: str, pair_id: int, change: Callable[[Pair], None]) -> Outcome:
        with self.project.history.edit(name) as edit, edit.pair(pair_id) as pair:
            if pair.unread:
                raise EditRefused(f"This sentence could not be read: {pair.unread.problem}")
            change(pair)
        return Outcome((pair_id,))

    def _correct(
        self, name: str, pair_id: int, side: Side, correct: Callable[[Sentence], None]
    ) -> Outcome:
        if side is Side.SOURCE:
            return self._reproject(name, pair_id, lambda pair: correct(pair.source))

        def change(pair: Pair) -> None:
            correct(pair.target)
            is_finished = Tree(pair.target).is_complete and not pair.target.has_guesses
            if not (pair.status is Status.REVIEWED and is_finished):
                _set_status(pair, Status.IN_PROGRESS)

        return self._change(name, pair_id, change)

    def _reproject(self, name: str, pair_id: int, change: Callable[[Pair], None]) -> Outcome:
        """Makes a change that the target tree follows from."""
        moved, proposed = set(), set()

        def change_and_project(pair: Pair) -> None:
            if pair.status is Status.REVIEWED:
                before = self._fresh_guess(pair)
                change(pair)
                after = self._fresh_guess(pair)
                proposed.update(_differing(before, after) & _differing(pair.target, after))
            else:
                before = pair.target.copy()
                change(pair)
                self.annotator.annotate(pair)
                moved.update(_differing(before, pair.target))
                pair.status = Status.IN_PROGRESS

        self._change(name, pair_id, change_and_project)
        return Outcome((pair_id,), frozenset(moved), frozenset(proposed))

    def _fresh_guess(self, pair: Pair) -> Sentence:
        scratch = Pair(pair.source, pair.target.without_annotation(), pair.links)
        self.annotator.annotate(scratch)
        return scratch.target


def _set_status(pair: Pair, status: Status) -> None:
    if pair.status is Status.REVIEWED:
        corrections.confirm_blanks(pair.target)
    pair.status = status


def _differing(before: Sentence, after: Sentence) -> set[int]:
    words = zip(before.words, after.words, strict=False)
    return {new.id for old, new in words if (old.head, old.label) != (new.head, new.label)}
