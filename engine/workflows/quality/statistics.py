"""What a corpus holds, as pandas tables. Guesses are counted apart from people's values."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING

from treegraft.engine.annotation import READABLE, ROOT, Layer, Sentence, Status, Word
from treegraft.engine.annotation.scheme import single_features
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.quality.places import REVIEWED, Place, trees_of

if TYPE_CHECKING:
    from pandas import DataFrame

_NO_TAG, _ROOT_TAG = "_", "(root)"
_LENGTH_STEP = 5
# A label, the head's tag and the dependent's.
Cell = tuple[str, str, str]


@dataclass(frozen=True)
class Statistics:
    # By status, whichever were asked for: sentences, words, mean_length and longest.
    statuses: "DataFrame"
    # By value, the commonest first: people and guessed.
    tags: "DataFrame"
    labels: "DataFrame"
    features: "DataFrame"
    # By ranges such as 6–10: sentences.
    lengths: "DataFrame"
    # By label, head_tag and tag: people and guessed. One guess among them makes an arc guessed.
    relations: "DataFrame"

    def relation(self, label: str) -> tuple["DataFrame", "DataFrame"]:
        """People's arcs and guessed ones. Rows are the head's tags, columns the dependent's."""
        cells = self.relations.loc[[label]].droplevel("label")
        totals = cells.sum(axis=1)
        rows, columns = (
            totals.groupby(level).sum().sort_values(ascending=False, kind="stable").index
            for level in ("head_tag", "tag")
        )
        people, guessed = (cells[it].unstack(fill_value=0).loc[rows, columns] for it in cells)
        return people, guessed

    @property
    def arcs_by_label(self) -> dict[str, int]:
        """The commonest first."""
        totals = self.relations.sum(axis=1).groupby("label").sum()
        return {str(it): n for it, n in totals.sort_values(ascending=False, kind="stable").items()}


def statistics(
    project: Project, statuses: Sequence[Status] = REVIEWED, progress: Progress = SILENT
) -> Statistics:
    """Of the target sentences with these statuses."""
    import pandas as pd

    sizes: list[tuple[str, int]] = []
    tags, labels, features, arcs = (Counter[tuple[object, ...]]() for _ in range(4))
    for _, pair in project.pairs.track("Counting", progress, *READABLE):
        tree = pair.target
        sizes.append((pair.status.value, len(tree.words)))
        for word in tree.words if pair.status in statuses else ():
            if word.tag:
                tags[word.tag, word.is_guessed(Layer.TAG)] += 1
            if word.label:
                labels[word.label, word.is_guessed(Layer.LABEL)] += 1
            features.update(
                (it, word.is_guessed(Layer.FEATS)) for it in single_features(word.feats)
            )
            if cell := _cell_of(tree, word):
                arcs[*cell, is_guessed_arc(tree, word)] += 1
    sentences = pd.DataFrame(sizes, columns=["status", "words"]).astype({"words": int})
    by_status = sentences.groupby("status").agg(
        sentences=("words", "size"),
        words=("words", "sum"),
        mean_length=("words", "mean"),
        longest=("words", "max"),
    )
    words = sentences["words"][sentences["status"].isin(statuses) & (sentences["words"] > 0)]
    steps = ((words - 1) // _LENGTH_STEP * _LENGTH_STEP).value_counts().sort_index()
    ranges = pd.Index([f"{it + 1}–{it + _LENGTH_STEP}" for it in steps.index], name="words")
    return Statistics(
        by_status,
        _table(tags, "tag"),
        _table(labels, "label"),
        _table(features, "feature"),
        pd.DataFrame({"sentences": steps.to_numpy()}, ranges),
        _table(arcs, "label", "head_tag", "tag"),
    )


def examples(
    project: Project,
    cell: Cell,
    statuses: Sequence[Status] = REVIEWED,
    progress: Progress = SILENT,
    limit: int | None = None,
) -> list[Place]:
    """The dependents that a cell of a relation's table counts."""
    places = (
        Place(pair_id, tree, word.id)
        for pair_id, tree in trees_of(project, statuses, progress)
        for word in tree.words
        if _cell_of(tree, word) == cell
    )
    return list(islice(places, limit))


def is_guessed_arc(tree: Sentence, word: Word) -> bool:
    """Whether its head, its label or the tag at either end is a guess."""
    own = any(map(word.is_guessed, (Layer.HEAD, Layer.LABEL, Layer.TAG)))
    return own or bool(word.head and tree[word.head].is_guessed(Layer.TAG))


def _cell_of(tree: Sentence, word: Word) -> Cell | None:
    if word.head is None or not word.label:
        return None
    head_tag = _ROOT_TAG if word.head == ROOT else tree[word.head].tag
    return word.label, head_tag or _NO_TAG, word.tag or _NO_TAG


def _table(counts: Counter[tuple[object, ...]], *names: str) -> "DataFrame":
    """Each key of `counts` ends with whether it is a guess."""
    import pandas as pd

    rows = [(*key[:-1], *((0, n) if key[-1] else (n, 0))) for key, n in counts.items()]
    table = pd.DataFrame(rows, columns=[*names, "people", "guessed"]).groupby(list(names)).sum()
    return table.loc[table.sum(axis=1).sort_values(ascending=False, kind="stable").index].astype(
        int
    )
