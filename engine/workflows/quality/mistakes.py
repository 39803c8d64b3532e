"""Likely mistakes in reviewed trees, in one ranked list. No tree is ever changed."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from treegraft.engine.annotation import Layer, Origin, Sentence, Tree
from treegraft.engine.errors import TreegraftError
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.quality.collections import (
    DISMISSALS,
    DISPUTES,
    Dismissal,
    Dispute,
    Disputes,
    arc_key,
    word_names,
)
from treegraft.engine.workflows.quality.places import REVIEWED, Place, trees_of
from treegraft.engine.workflows.quality.variation import Variation, variations

FEWEST_TREES = 20
# The parser's arc must be some 30 times as likely. Chosen on Uyghur development trees.
_FIRM = 3.5
# What a variation adds to a dispute of the same arc, whose models have seen the other examples.
_VARIATION_SHARE = 0.5


@dataclass(frozen=True, slots=True)
class Suspect:
    place: Place
    # The alternative. Its head is None where all that is known is that it is another.
    head: int | None
    label: str
    strength: float
    is_disputed: bool = False
    variation: Variation | None = None

    @property
    def arc(self) -> str:
        return arc_key(self.place.tree, self.place.word)

    def mended(self) -> Sentence:
        """A copy of the tree, for showing, with the alternative as a guess."""
        tree = self.place.tree.copy()
        word = tree[self.place.word_id]
        word.head, word.label = self.head, self.label
        word.origins |= dict.fromkeys((Layer.HEAD, Layer.LABEL), Origin.predicted())
        return tree


@dataclass(frozen=True, slots=True)
class Mistakes:
    # The likeliest first.
    suspects: list[Suspect]
    dismissed: list[Suspect]
    # How many trees are reviewed, and how many were when the parser was last asked.
    trees: int
    cross_validated: int


def cross_validate(project: Project, progress: Progress = SILENT) -> int:
    """Keeps the arcs that a parser of the other trees firmly disputes, and says how many."""
    from treegraft.engine.parsing.cross_validation import rivals

    trees = [tree for _, tree in trees_of(project, REVIEWED, progress)]
    if len(trees) < FEWEST_TREES:
        raise TreegraftError(
            f"The parser needs {FEWEST_TREES} reviewed trees to judge them by, "
            f"and there are {len(trees)}."
        )
    found = []
    for it in rivals(project.settings.current.target, trees, progress):
        if it.strength >= _FIRM:
            tree = trees[it.tree]
            arc, head = arc_key(tree, tree[it.word]), word_names(tree)[it.head]
            found.append(Dispute(tree.sent_id, arc, head, it.label, round(it.strength, 2)))
    project.records(DISPUTES).set_only(Disputes(len(trees), found))
    return len(found)


def likely_mistakes(project: Project, progress: Progress = SILENT) -> Mistakes:
    """Today's variations, and those of the last `cross_validate`'s disputes that still stand."""
    trees = dict(trees_of(project, REVIEWED, progress))
    disputes = project.records(DISPUTES).only
    found = {(it.place.pair_id, it.place.word_id): it for it in _disputed(trees, disputes)}
    for it in variations(trees, progress):
        key = it.place.pair_id, it.place.word_id
        if disputed := found.get(key):
            strength = disputed.strength + _VARIATION_SHARE * it.strength
            found[key] = Suspect(it.place, disputed.head, disputed.label, strength, True, it)
        else:
            head = it.head if it.head and _can_head(it.place, it.head) else None
            if it.other.word.head == 0:
                head = 0
            found[key] = Suspect(it.place, head, it.other.word.label, it.strength, False, it)
    right = {it.arc for it in project.records(DISMISSALS).all()}
    mistakes = Mistakes([], [], len(trees), disputes.trees)
    ranked = sorted(found.values(), key=lambda it: -it.strength)
    for suspect in progress.track("Ranking", ranked, len(ranked)):
        is_right = right and suspect.arc in right
        (mistakes.dismissed if is_right else mistakes.suspects).append(suspect)
    return mistakes


def dismiss(project: Project, suspect: Suspect) -> None:
    """Until its arc changes."""
    with project.history.step("Dismiss finding"):
        project.records(DISMISSALS).add_all([Dismissal(suspect.arc)])


def restore(project: Project, suspect: Suspect) -> None:
    dismissals = project.records(DISMISSALS)
    if row := dismissals.find(suspect.arc):
        with project.history.step("Restore finding"):
            dismissals.delete(row.id)


def _disputed(trees: Mapping[int, Sentence], disputes: Disputes) -> Iterator[Suspect]:
    by_sentence = defaultdict[str, dict[str, Dispute]](dict)
    for it in disputes.found:
        by_sentence[it.sent_id][it.arc] = it
    for pair_id, tree in trees.items():
        for word in tree.words if tree.sent_id in by_sentence else ():
            if dispute := by_sentence[tree.sent_id].get(arc_key(tree, word)):
                place, names = Place(pair_id, tree, word.id), word_names(tree)
                # Another correction may have taken the alternative away.
                if dispute.head in names and _can_head(place, head := names.index(dispute.head)):
                    yield Suspect(place, head, dispute.label, dispute.strength, is_disputed=True)


def _can_head(place: Place, head: int) -> bool:
    return not Tree(place.tree).dominates(place.word, place.tree[head])
