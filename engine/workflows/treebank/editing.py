"""A person's corrections to one pair of a project. One gesture is one undo step."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from treegraft.engine.annotation import (
    Cell,
    Flag,
    Layer,
    Pair,
    Sentence,
    Side,
    Status,
    Tree,
    Word,
    corrections,
    enhanced,
    punctuation,
    values,
    words,
)
from treegraft.engine.annotation.checks import check
from treegraft.engine.annotation.corrections import USUAL_ROWS
from treegraft.engine.annotation.scheme import LAYERS, Scheme
from treegraft.engine.annotation.values import Field, get_value
from treegraft.engine.errors import EditRefused
from treegraft.engine.formats.sides import one_line
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.collection import CORPUS_NAME
from treegraft.engine.store.history import Step
from treegraft.engine.store.pairs import CORPUS
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.collections import COLLECTIONS
from treegraft.engine.workflows.review import Review
from treegraft.engine.workflows.treebank.annotator import Annotator


class FailsChecks(EditRefused):
    """A tree that the UD validator would reject. It can be accepted by insisting."""


@dataclass(frozen=True, slots=True)
class Outcome:
    pair_ids: tuple[int, ...]
    # Target words whose arc changed in turn.
    moved: frozenset[int] = frozenset()
    # In a reviewed tree, the words whose arc would have changed.
    proposed: frozenset[int] = frozenset()
    # The step that was undone or redone.
    step: Step | None = None


class Editor:
    def __init__(self, project: Project, progress: Progress = SILENT) -> None:
        """A bulk edit reports to `progress`."""
        self.project, self.progress = project, progress
        # Whether the guesses settle around each correction.
        self.reparse = True
        self._annotator: Annotator | None = None

    @property
    def annotator(self) -> Annotator:
        """With the grammar as it now is, which an edit, an Undo or a merge may have changed."""
        if self._annotator is None:
            self._annotator = Annotator(self.project)
        self._annotator.follow_grammar(self.project.settings.current)
        return self._annotator

    @property
    def scheme(self) -> Scheme:
        return self.project.settings.current.scheme

    def reload(self) -> None:
        """To be called after the model or the rules have changed."""
        self._annotator = None

    def set_head(self, pair_id: int, side: Side, word: int, head: int, label: str = "") -> Outcome:
        def attach(sentence: Sentence) -> None:
            with self.within_scheme(side, sentence[word], Field.LABEL if label else Field.HEAD):
                corrections.set_head(sentence, word, head, label)

        return self._correct("Change head", pair_id, side, word, attach)

    def set_value(self, pair_id: int, side: Side, word: int, field: Field, text: str) -> Outcome:
        def write(sentence: Sentence) -> None:
            names_root = (field, text, sentence[word].head) == (Field.LABEL, self.scheme.root, 0)
            with self.within_scheme(side, sentence[word], field):
                values.set_value(sentence, word, field, "root" if names_root else text)

        return self._correct(f"Change {field}", pair_id, side, word, write)

    @contextmanager
    def within_scheme(self, side: Side, word: Word, field: Field) -> Iterator[None]:
        """Inside a step, around typing a value. The scheme does not bind the source."""
        before = word.copy()
        yield
        if side is Side.TARGET and field.value in LAYERS:
            self.scheme.require_new(before, word, Layer(field))

    def confirm_word(
        self, pair_id: int, side: Side, word: int, shown: Collection[Layer] = USUAL_ROWS
    ) -> Outcome:
        def confirm(sentence: Sentence) -> None:
            corrections.confirm_word(sentence, word, shown)

        return self._correct("Confirm word", pair_id, side, word, confirm)

    def uncross_punctuation(self, pair_id: int) -> Outcome:
        with self._editing("Uncross punctuation", pair_id) as pair:
            before = pair.target.copy()
            punctuation.uncross(pair.target)
            if not (moved := _differing(before, pair.target)):
                raise EditRefused("No punctuation mark can be moved so that it crosses fewer arcs.")
            enhanced.follow_tree(before, pair.target)
            # A new parse could put the marks back.
            self.settle(pair, Side.TARGET, before, reparse=False)
        return Outcome((pair_id,), moved)

    def set_comments(self, pair_id: int, side: Side, text: str) -> Outcome:
        with self._editing("Change comments", pair_id) as pair:
            old_id = pair.target.sent_id
            values.set_comments(pair.side(side), text)
            if pair.target.sent_id != old_id and self.project.pairs.id_of(pair.target.sent_id):
                raise EditRefused(f"Another sentence has the sent_id {pair.target.sent_id}.")
        return Outcome((pair_id,))

    def split_word(self, pair_id: int, side: Side, word: int, parts: Sequence[str]) -> Outcome:
        return self._reshape(
            "Split word", pair_id, side, lambda it: words.split_word(it, side, word, parts)
        )

    def merge_words(self, pair_id: int, side: Side, word: int) -> Outcome:
        return self._reshape(
            "Merge words", pair_id, side, lambda it: words.merge_words(it, side, word)
        )

    def join_multiword_token(self, pair_id: int, side: Side, word: int) -> Outcome:
        with self._editing("Make multiword token", pair_id) as pair:
            words.join_multiword_token(pair, side, word)
            pair.raw_source &= side is Side.TARGET
        return Outcome((pair_id,))

    def remove_multiword_token(self, pair_id: int, side: Side, word: int) -> Outcome:
        with self._editing("Remove multiword token", pair_id) as pair:
            words.remove_multiword_token(pair, side, word)
        return Outcome((pair_id,))

    def set_token_form(self, pair_id: int, side: Side, word: int, text: str) -> Outcome:
        with self._editing("Change multiword token", pair_id) as pair:
            words.set_token_form(pair.side(side), word, text)
        return Outcome((pair_id,))

    def change_graph(
        self, name: str, pair_id: int, side: Side, change: Callable[[Sentence], object]
    ) -> Outcome:
        """An edit of the enhanced graph, which moves no basic arc."""
        with self._editing(name, pair_id) as pair:
            before = pair.side(side).copy()
            change(pair.side(side))
            self.settle(pair, side, before, reparse=False)
        return Outcome((pair_id,))

    def toggle_link(self, pair_id: int, cell: Cell) -> Outcome:
        is_linked = cell in self.project.pairs[pair_id].links
        with self._editing("Remove link" if is_linked else "Add link", pair_id) as pair:
            change = pair.links.unlink if is_linked else pair.links.link
            return self.reproject(pair_id, pair, lambda: change(_checked(pair, cell)))

    def toggle_sure(self, pair_id: int, cell: Cell) -> Outcome:
        """Makes a possible link sure, and any other cell a possible link."""
        link = self.project.pairs[pair_id].links.present.get(cell)
        sure = link is not None and not link.sure
        with self._editing(f"Make link {'sure' if sure else 'possible'}", pair_id) as pair:
            return self.reproject(
                pair_id, pair, lambda: pair.links.link(_checked(pair, cell), sure=sure)
            )

    def accept_links(self, pair_id: int) -> Outcome:
        with self._editing("Accept links", pair_id) as pair:
            return self.reproject(pair_id, pair, pair.links.accept)

    def accept(
        self, pair_id: int, insist: bool = False, shown: Collection[Layer] = USUAL_ROWS
    ) -> Outcome:
        """Confirms the target's arcs, and the layers that are `shown` beside them."""
        with (
            self.project.history.step("Accept tree") as step,
            self.project.pairs.editing(pair_id) as pair,
        ):
            corrections.accept(pair.target, shown)
            if pair.status is not Status.REVIEWED:
                if (errors := _errors(pair.target, self.scheme)) and not insist:
                    raise FailsChecks(f"Not accepted, since {min(errors)}.")
                step.effort = len(pair.target.words), pair.corrections
                pair.status, pair.corrections = Status.REVIEWED, 0
        return Outcome((pair_id,))

    def set_note(self, pair_id: int, note: str) -> Outcome:
        with self._editing("Change note", pair_id) as pair:
            pair.note = note.strip()
        return Outcome((pair_id,))

    def toggle_flag(self, pair_id: int, flag: Flag) -> Outcome:
        with self._editing("Change flag", pair_id) as pair:
            pair.flags ^= flag
            if flag is Flag.BAD_TRANSLATION:
                pair.settle_pairing()
            if flag is Flag.BAD_TRANSLATION and pair.status is not Status.REVIEWED:
                self.annotator.annotate(pair)
        return Outcome((pair_id,))

    def undo(self) -> Outcome:
        return self._replay(self.project.history.next_undo)

    def redo(self) -> Outcome:
        return self._replay(self.project.history.next_redo)

    def _replay(self, step: Step | None) -> Outcome:
        if step is None:
            return Outcome(())
        self.project.history.replay(step, COLLECTIONS, self.progress)
        return Outcome(tuple(self.project.history.changed(step.id, CORPUS_NAME)), step=step)

    def go_back_to(self, step_id: int) -> Outcome:
        """Undoes or redoes until this step is the last one made."""
        history, outcome = self.project.history, Outcome(())
        with self.project.database.transaction():
            while (step := history.next_undo) and step.id > step_id:
                outcome = self.undo()
            while (step := history.next_redo) and step.id <= step_id:
                outcome = self.redo()
        return outcome

    def reproject(self, pair_id: int, pair: Pair, change: Callable[[], None]) -> Outcome:
        """Makes a change to the links or the source, from which the target tree follows."""
        if pair.status is Status.REVIEWED:
            before = self._fresh_guess(pair)
            change()
            after = self._fresh_guess(pair)
            proposed = _differing(before, after) & _differing(pair.target, after)
            return Outcome((pair_id,), proposed=proposed)
        before = pair.target.copy()
        change()
        self.annotator.annotate(pair)
        if pair.status is Status.UNREVIEWED:
            pair.status = Status.IN_PROGRESS
        return Outcome((pair_id,), _differing(before, pair.target))

    def settle(self, pair: Pair, side: Side, before: Sentence, *, reparse: bool = True) -> None:
        """What follows a change to one side's words or tree: status, guesses and comments."""
        if side is Side.SOURCE:
            # A source parser must not split again what a person has worked on.
            pair.raw_source = False
            self.quote_source(pair, only_if_quoted=True)
            return
        self.scheme.conform(pair.target)
        is_finished = Tree(pair.target).is_complete and not pair.target.has_guessed_syntax
        stays = (
            pair.status is Status.REVIEWED
            and is_finished
            and _errors(pair.target, self.scheme) <= _errors(before, self.scheme)
        )
        if not stays:
            set_status(pair, Status.IN_PROGRESS)
            if reparse and self.reparse:
                self.annotator.reparse(pair.target)

    def quote_source(self, pair: Pair, *, only_if_quoted: bool = False) -> None:
        settings = self.project.settings.current
        # Older projects may have the whole tag there.
        key = f"text_{settings.source_language}"
        if "-" not in key or not pair.target.get_comment(key):
            key = settings.comment_keys[settings.shown]
        if pair.target.words and (pair.target.get_comment(key) or not only_if_quoted):
            pair.target.set_comment(key, one_line(pair.source.text))

    @contextmanager
    def _editing(self, name: str, pair_id: int) -> Iterator[Pair]:
        with self.project.history.step(name), self.project.pairs.editing(pair_id) as pair:
            if pair.unread:
                raise EditRefused(f"This sentence could not be read: {pair.unread.problem}")
            yield pair

    def _correct(
        self, name: str, pair_id: int, side: Side, word: int, correct: Callable[[Sentence], None]
    ) -> Outcome:
        with self._editing(name, pair_id) as pair:
            sentence = pair.side(side)
            before = sentence.copy()

            def change() -> None:
                correct(sentence)
                enhanced.follow_tree(before, sentence)
                self.settle(pair, side, before)

            if side is Side.SOURCE:
                return self.reproject(pair_id, pair, change)
            change()
            pair.corrections += any(
                get_value(sentence[word], it) != get_value(before[word], it) for it in Field
            )
            return Outcome((pair_id,), _differing(before, sentence) - {word})

    def _reshape(
        self, name: str, pair_id: int, side: Side, change: Callable[[Pair], None]
    ) -> Outcome:
        with self._editing(name, pair_id) as pair:
            before = pair.side(side).copy()
            change(pair)
            self.settle(pair, side, before)
            if side is Side.SOURCE:
                return self.reproject(pair_id, pair, lambda: None)
            pair.corrections += 1
            return Outcome((pair_id,))

    def _fresh_guess(self, pair: Pair) -> Sentence:
        scratch = pair.with_bare_target()
        self.annotator.annotate(scratch)
        return scratch.target


def set_status(pair: Pair, status: Status) -> None:
    if pair.status is Status.REVIEWED:
        corrections.confirm_blanks(pair.target)
    pair.status = status


TREE_REVIEW = Review(CORPUS, set_status=set_status)


def _errors(sentence: Sentence, scheme: Scheme) -> set[str]:
    return {finding.message for finding in check(sentence, scheme) if finding.stops_accept}


def _checked(pair: Pair, cell: Cell) -> Cell:
    if not (0 < cell[0] <= len(pair.source.words) and 0 < cell[1] <= len(pair.target.words)):
        raise EditRefused("A link joins a source word and a target word.")
    return cell


def _differing(before: Sentence, after: Sentence) -> frozenset[int]:
    both = zip(before.words, after.words, strict=True)
    return frozenset(new.id for old, new in both if (old.head, old.label) != (new.head, new.label))
