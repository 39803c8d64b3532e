"""Fitting the tree to the candidates that people have judged, and validating it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import precision_recall_curve, precision_recall_fscore_support
from sklearn.model_selection import GroupKFold

from treegraft.engine.abbreviations.adtree import ROOT, ADTreeClassifier, Split, Tree
from treegraft.engine.abbreviations.candidates import Candidates
from treegraft.engine.abbreviations.features import ALL_GROUPS, COLUMN, PAPER_GROUPS, Feature
from treegraft.engine.abbreviations.types import FOLDS, LEAST_WRONG, Settings, Validation
from treegraft.engine.learning.arrays import Doubles
from treegraft.engine.progress import Progress
from treegraft.engine.resources import resource_table

# With fewer right pairs than this, a tree is grown from a prior one and not from nothing.
ENOUGH_RIGHT = 100
_MAX_ROUNDS = 50
_RIGHT_PER_ROUND = 5
_SMOOTHING_PER_RIGHT = 0.12
_MIN_SMOOTHING = 3.0
_CURVE_POINTS = 100
# Most candidates have a full form that is no term at all, and no list shows the tree what those
# are like. So some of the unjudged pairs count as wrong: never more than a small share of them.
_UNJUDGED_PER_RIGHT = 5
_UNJUDGED_SHARE = 0.05
# Among fewer, too many are right.
_LEAST_UNJUDGED = 1000


def groups_for(settings: Settings) -> dict[str, list[Feature]]:
    """The last group has every feature that is in use."""
    return ALL_GROUPS if settings.further_features else PAPER_GROUPS


def built_in_tree(features: Sequence[Feature]) -> Tree:
    splits = [
        Split(ROOT, True, COLUMN[feature], *map(float, (row["below"], row["yes"], row["no"])))
        for row in resource_table("abbreviations/tree.tsv")
        if (feature := Feature[row["feature"]]) in features
    ]
    return Tree(0.0, splits)


def fit_tree(
    candidates: Candidates, settings: Settings, progress: Progress, prior: Tree | None = None
) -> Tree:
    progress.report("Growing the tree")
    *_, features = groups_for(settings).values()
    return _fit(candidates, _examples(candidates), features, prior)


def _examples(candidates: Candidates) -> NDArray[np.intp]:
    judged = candidates.right | candidates.wrong
    if np.count_nonzero(~judged) < _LEAST_UNJUDGED:
        return np.flatnonzero(judged)
    unjudged = np.random.default_rng(0).permutation(np.flatnonzero(~judged))
    count = min(_UNJUDGED_PER_RIGHT * candidates.right.sum(), _UNJUDGED_SHARE * len(unjudged))
    return np.concatenate([np.flatnonzero(judged), unjudged[: int(count)]])


def _fit(
    candidates: Candidates,
    examples: NDArray[np.intp],
    features: Sequence[Feature],
    prior: Tree | None = None,
) -> Tree:
    right = candidates.right[examples]
    prior = prior or built_in_tree(features)
    if right.all() or not right.any():
        return prior
    rounds = min(int(right.sum()) // _RIGHT_PER_ROUND, _MAX_ROUNDS)
    smoothing = max(_SMOOTHING_PER_RIGHT * right.sum(), _MIN_SMOOTHING)
    from_nothing = bool(candidates.right.sum() >= ENOUGH_RIGHT)
    columns = [COLUMN[feature] for feature in features]
    start = Tree(prior.start, [s._replace(column=columns.index(s.column)) for s in prior.splits])
    learner = ADTreeClassifier(rounds, smoothing, None if from_nothing else start)
    tree = learner.fit(candidates.table[examples][:, columns], right).tree_
    # The unjudged examples lower all the odds. This puts them back as they are among judged pairs.
    shift = np.log(((~right).sum() + 1) / (candidates.wrong[examples].sum() + 1)) / 2
    start_value = tree.start + float(shift) * from_nothing
    return Tree(start_value, [s._replace(column=columns[s.column]) for s in tree.splits])


def validate(candidates: Candidates, settings: Settings, progress: Progress) -> list[Validation]:
    """Scored on the judged pairs alone, in folds that share no full form."""
    fulls = candidates.pairs.fulls
    if len(set(fulls[candidates.right])) < FOLDS or candidates.wrong.sum() < LEAST_WRONG:
        return []
    examples, judged = _examples(candidates), candidates.right | candidates.wrong
    folds = list(GroupKFold(FOLDS).split(examples, groups=fulls[examples]))
    groups = groups_for(settings)
    validations: list[Validation] = []
    for name, features in groups.items():
        scores = np.zeros(len(fulls))
        for done, (seen, unseen) in enumerate(folds, len(validations) * FOLDS):
            progress.report("Cross-validating", done, len(groups) * FOLDS)
            tree = _fit(candidates, examples[seen], features)
            scores[examples[unseen]] = tree.scores(candidates.table[examples[unseen]])
        validations.append(_validation(name, candidates.right[judged], scores[judged]))
    return validations


def _validation(name: str, right: NDArray[np.bool_], scores: Doubles) -> Validation:
    precision, recall, f1, _ = precision_recall_fscore_support(
        right, scores > 0, average="binary", zero_division=0
    )
    precisions, recalls, _ = precision_recall_curve(right, scores)
    # By rising recall, without the point at which nothing is accepted.
    precisions, recalls = precisions[-2::-1], recalls[-2::-1]
    points = np.unique(recalls.searchsorted(np.linspace(0, 1, _CURVE_POINTS)))
    curve = [(100 * float(recalls[at]), 100 * float(precisions[at])) for at in points]
    figures = 100 * float(precision), 100 * float(recall), 100 * float(f1)
    return Validation(name, *figures, curve, int(right.sum()), int((~right).sum()))
