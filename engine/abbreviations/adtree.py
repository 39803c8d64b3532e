"""The alternating decision tree of Freund and Mason (1999), as a scikit-learn classifier."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

import numpy as np
from numba import njit
from numpy.typing import ArrayLike, NDArray
from scipy.special import expit
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.multiclass import check_classification_targets, type_of_target
from sklearn.utils.validation import check_is_fitted, validate_data

from treegraft.engine.learning.arrays import Bytes, Doubles

Table = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]

ROOT = -1
_THRESHOLDS = 31


class Split(NamedTuple):
    """Asks whether a column is below a threshold, of the rows that reach one side of `parent`."""

    parent: int
    under_yes: bool
    column: int
    threshold: float
    if_yes: float
    if_no: float


class Tree(NamedTuple):
    start: float = 0.0
    # Each after its parent.
    splits: Sequence[Split] = ()

    def sides(self, rows: Table) -> list[tuple[Flags, Flags]]:
        """For each split, the rows that reach its "no" and its "yes"."""
        sides: list[tuple[Flags, Flags]] = []
        for split in self.splits:
            reached = split.parent == ROOT or sides[split.parent][split.under_yes]
            below = rows[:, split.column] < split.threshold
            sides.append((reached & ~below, reached & below))
        return sides

    def scores(self, rows: Table) -> Doubles:
        """The sum of the values on every path that a row follows: half its log odds."""
        scores = np.full(len(rows), self.start)
        for split, (no, yes) in zip(self.splits, self.sides(rows), strict=True):
            scores += split.if_yes * yes + split.if_no * no
        return scores


class ADTreeClassifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Each round of boosting hangs one more test from any prediction in the tree.

    `smoothing` is the weight, in examples, added to both classes in each prediction. A `prior` tree
    is grown further, and is left as it is.
    """

    def __init__(self, rounds: int = 10, smoothing: float = 1.0, prior: Tree | None = None) -> None:
        self.rounds = rounds
        self.smoothing = smoothing
        self.prior = prior

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.multi_class = False
        return tags

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        rows, labels = validate_data(self, X, y, dtype=np.float64)
        check_classification_targets(labels)
        if type_of_target(labels) != "binary":
            raise ValueError("Only binary classification is supported.")
        self.classes_, classes = np.unique(labels, return_inverse=True)
        if len(self.classes_) < 2:
            raise ValueError("The examples are all of one class.")
        # Boosting wants labels of -1 and 1. Each column is binned once, to make splits quick.
        signs = 2.0 * classes - 1
        thresholds = [_thresholds(column) for column in rows.T]
        bins = np.column_stack(
            [np.searchsorted(*both, "right") for both in zip(thresholds, rows.T, strict=True)]
        ).astype(np.uint8)

        tree = self.prior or Tree(self._prediction(np.ones(len(rows)), classes))
        splits, weights = list(tree.splits), np.exp(-signs * tree.scores(rows))
        # The rows that reach each prediction, by its split and side.
        reach = {(ROOT, True): np.arange(len(rows))}
        for number, (no, yes) in enumerate(tree.sides(rows)):
            reach[number, False], reach[number, True] = np.flatnonzero(no), np.flatnonzero(yes)
        for _ in range(self.rounds):
            tests = {
                place: _best_test(bins, members, classes, weights, float(self.smoothing))
                for place, members in reach.items()
            }
            place = max(tests, key=lambda place: tests[place][0])
            gain, column, last_bin = tests[place]
            if gain <= 0:
                break
            below, values = bins[reach[place], column] <= last_bin, []
            for side in (True, False):
                members = reach[len(splits), side] = reach[place][below == side]
                values.append(self._prediction(weights[members], classes[members]))
                weights[members] *= np.exp(-signs[members] * values[-1])
            splits.append(Split(*place, column, float(thresholds[column][last_bin]), *values))
        self.tree_ = Tree(tree.start, splits)
        return self

    def _prediction(self, weights: Table, classes: NDArray[np.intp]) -> float:
        negative, positive = np.bincount(classes, weights, 2) + self.smoothing
        return float(np.log(positive / negative) / 2)

    def decision_function(self, X: ArrayLike) -> Doubles:
        check_is_fitted(self)
        return self.tree_.scores(validate_data(self, X, dtype=np.float64, reset=False))

    def predict_proba(self, X: ArrayLike) -> Doubles:
        scores = self.decision_function(X)
        return np.column_stack([expit(-2 * scores), expit(2 * scores)])

    def predict(self, X: ArrayLike) -> Any:
        positive = self.decision_function(X) > 0
        return self.classes_[positive.astype(int)]


def _thresholds(column: Table) -> Table:
    """Midway between neighbouring values, at evenly spaced ranks if there are many."""
    values = np.unique(column)
    above = np.arange(1, len(values))
    if len(above) > _THRESHOLDS:
        ranked = np.quantile(column, np.linspace(0, 1, _THRESHOLDS + 1)[:-1], method="lower")
        above = np.intersect1d(values.searchsorted(ranked, "right"), above)
    middles: Table = (values[above - 1] + values[above]) / 2
    return middles


@njit(cache=True, nogil=True)
def _best_test(
    bins: Bytes,
    members: NDArray[np.intp],
    classes: NDArray[np.intp],
    weights: Table,
    smoothing: float,
) -> tuple[float, int, int]:
    """The most that one test of these rows lowers the loss, with its column and last "yes" bin."""
    sums, totals = np.zeros((bins.shape[1], _THRESHOLDS + 1, 2)), np.zeros(2)
    for row in members:
        label, weight = classes[row], weights[row]
        totals[label] += weight
        for column in range(bins.shape[1]):
            sums[column, bins[row, column], label] += weight
    total = totals[0] + totals[1]
    best = (0.0, 0, 0)
    for column in range(bins.shape[1]):
        negative = positive = 0.0
        for last in range(_THRESHOLDS):
            negative += sums[column, last, 0]
            positive += sums[column, last, 1]
            if 0 < negative + positive < total * (1 - 1e-9):
                yes = (negative + smoothing) * (positive + smoothing)
                no = (totals[0] - negative + smoothing) * (totals[1] - positive + smoothing)
                gain = total + 4 * smoothing - 2 * (np.sqrt(yes) + np.sqrt(no))
                if gain > best[0]:
                    best = (gain, column, last)
    return best
