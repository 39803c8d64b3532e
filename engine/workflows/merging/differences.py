"""What a merge may change in the corpus: a sentence, or a run that was regrouped or deleted."""

from collections.abc import Collection, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from treegraft.engine.annotation import Layer, Origin, Pair, Sentence, Status
from treegraft.engine.annotation.merging import ARC, WHOLE, Spot
from treegraft.engine.annotation.origin import SYNTAX
from treegraft.engine.annotation.pair_merging import PairComparison, is_finished, regrouped_as
from treegraft.engine.annotation.rebasing import take_sentence_guesses
from treegraft.engine.errors import EditRefused
from treegraft.engine.store.pairs import unused_name
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.corpus.browsing import neighbour
from treegraft.engine.workflows.corpus.regrouping import position_after
from treegraft.engine.workflows.merging.ancestry import key_of
from treegraft.engine.workflows.merging.records import RecordChange

SENTENCES = Spot(-1, "sentences")
# Those of their values, by word, of which nobody has said whether a person or a tool changed them.
Values = Collection[tuple[int, Layer]]


def mark_as_guesses(pair: Pair, values: Values) -> None:
    for word, layer in values:
        pair.target[word].origins[layer] = Origin.predicted()
    if values and pair.status is Status.REVIEWED and not is_finished(pair.target):
        pair.status = Status.IN_PROGRESS


class _Sentences:
    ours: list[Pair]
    theirs: list[Pair]

    @property
    def title(self) -> str:
        target = (self.ours or self.theirs)[0].target
        return target.sent_id or target.text

    @property
    def keys(self) -> list[str]:
        """By which a conflict that is left open is found again."""
        return [key_of(pair.target) for pair in (*self.ours, *self.theirs)]


@dataclass(slots=True)
class Change(_Sentences):
    """One sentence that both have."""

    pair_id: int
    comparison: PairComparison
    unattributed: Values = ()
    # A tool's version of the target, whose guesses replace ours.
    guesses: Sentence | None = None

    def __post_init__(self) -> None:
        self.ours, self.theirs = [self.comparison.ours], [self.comparison.theirs]

    @property
    def conflicts(self) -> list[Spot]:
        return self.comparison.conflicts

    def describe(self, spot: Spot) -> tuple[str, str]:
        return self.comparison.describe(spot)

    def merged(self, conceded: Collection[Spot] = (), *, were_shown: bool = True) -> Pair:
        pair = self.comparison.merged(conceded)
        if self.guesses and pair.status is not Status.REVIEWED:
            take_sentence_guesses(pair.target, self.guesses)
        if not were_shown:
            taken = [
                (word, it)
                for word, it in self.unattributed
                if WHOLE in conceded or Spot(word, ARC if it in SYNTAX else it) in conceded
            ]
            mark_as_guesses(pair, taken)
        return pair

    def apply(self, project: Project, conceded: Collection[Spot], were_shown: bool) -> None:
        _check_unchanged(project, [self.pair_id], self.ours)
        project.pairs.put(self.pair_id, self.merged(conceded, were_shown=were_shown))


@dataclass(slots=True)
class Regrouping(_Sentences):
    """One stretch of text, which the two divide differently, or which only they have."""

    # The pair after which their sentences go, if we have none of them.
    previous: int | None
    theirs: list[Pair]
    pair_ids: list[int] = field(default_factory=list)
    ours: list[Pair] = field(default_factory=list)
    is_whole_pair: bool = True
    unattributed: Sequence[Values] = ()
    conflicts: list[Spot] = field(default_factory=list)

    def describe(self, spot: Spot) -> tuple[str, str]:
        ours, theirs = (
            " ¶ ".join(it.target.text for it in side) for side in (self.ours, self.theirs)
        )
        return ours or "(deleted)", theirs

    def apply(self, project: Project, conceded: Collection[Spot], were_shown: bool) -> None:
        if self.conflicts and not conceded:
            return
        _check_unchanged(project, self.pair_ids, self.ours)
        theirs = deepcopy(self.theirs)
        for pair, values in zip(theirs, () if were_shown else self.unattributed, strict=False):
            mark_as_guesses(pair, values)
        pairs = regrouped_as(self.ours, theirs, is_whole_pair=self.is_whole_pair)
        if self.conflicts:
            _keep_remarks(self.ours, pairs)
        _give_ids(project, pairs, self.pair_ids)
        project.pairs.delete_all(self.pair_ids[len(pairs) :])
        project.pairs.update_all(zip(self.pair_ids, pairs, strict=False))
        after = self.pair_ids[-1] if self.pair_ids else self.previous
        _insert(project, after, pairs[len(self.pair_ids) :])


Difference = Change | Regrouping | RecordChange[Any]


def _keep_remarks(ours: Sequence[Pair], pairs: Sequence[Pair]) -> None:
    """The conflict showed the sentences, and not our notes and flags on them."""
    written = {line for pair in pairs for line in pair.note.split("\n")}
    for pair in ours:
        lines = [line for line in pair.note.split("\n") if line not in written]
        pairs[0].note = "\n".join([pairs[0].note, *lines]).strip()
        pairs[0].flags |= pair.flags


def _check_unchanged(project: Project, pair_ids: Sequence[int], pairs: Sequence[Pair]) -> None:
    for pair_id, pair in zip(pair_ids, pairs, strict=True):
        if project.pairs[pair_id] != pair:
            raise EditRefused(f"{pair.target.sent_id} has changed meanwhile. Merge again.")


def _give_ids(project: Project, pairs: Sequence[Pair], replaced: Collection[int]) -> None:
    """A `sent_id` that another sentence has gets a number."""
    given = set[str]()

    def is_taken(sent_id: str) -> bool:
        return sent_id in given or project.pairs.id_of(sent_id) not in (None, *replaced)

    for pair in pairs:
        if wish := pair.target.sent_id:
            sent_id = unused_name(wish, is_taken)
            given.add(sent_id)
            pair.target.set_comment("sent_id", sent_id)


def _insert(project: Project, after: int | None, pairs: Sequence[Pair]) -> None:
    start, step = float(int(project.pairs.last_position)), 1.0
    if pairs and after is not None and neighbour(project, after):
        start = project.pairs.position(after)
        step = (position_after(project, after) - start) / len(pairs)
    for number, pair in enumerate(pairs, 1):
        project.pairs.add(pair, start + number * step)
