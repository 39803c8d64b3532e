import numpy as np
import pytest
from sklearn.utils.estimator_checks import check_estimator

from treegraft.engine.abbreviations.adtree import ROOT, ADTreeClassifier, Split, Tree


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.SkipTestWarning")
def test_is_a_scikit_learn_classifier():
    results = check_estimator(ADTreeClassifier(rounds=5))
    assert sum(result["status"] == "passed" for result in results) > 40


def test_learns_what_needs_one_test_under_another():
    rows = np.random.default_rng(0).random((600, 3))
    labels = np.where(rows[:, 0] < 0.6, rows[:, 1] < 0.7, rows[:, 1] > 0.8)
    learner = ADTreeClassifier(rounds=8).fit(rows[:400], labels[:400])
    assert learner.score(rows[400:], labels[400:]) > 0.93
    assert any(split.parent != ROOT for split in learner.tree_.splits)


def test_first_test_has_the_lowest_z_of_all():
    random = np.random.default_rng(1)
    rows, labels = random.integers(0, 6, (80, 4)), random.random(80) < 0.4
    tree = ADTreeClassifier(rounds=1, smoothing=1e-9).fit(rows, labels).tree_
    weights = np.exp(np.where(labels, -tree.start, tree.start))

    def z(column, threshold):
        sides = rows[:, column] < threshold, rows[:, column] >= threshold
        return sum((weights[s & labels].sum() * weights[s & ~labels].sum()) ** 0.5 for s in sides)

    lowest = min(z(column, value + 0.5) for column in range(4) for value in range(5))
    assert z(tree.splits[0].column, tree.splits[0].threshold) == pytest.approx(lowest)


def test_a_score_sums_every_path_that_is_reached():
    splits = [Split(ROOT, True, 0, 1, 1, 2), Split(0, False, 1, 1, 10, 20)]
    tree = Tree(0.5, [*splits, Split(ROOT, True, 1, 1, 100, 200)])
    assert tree.scores(np.array([[0.0, 0], [1, 0], [1, 1]])).tolist() == [101.5, 112.5, 222.5]


def test_a_prior_tree_is_grown_further():
    prior = Tree(0.0, [Split(ROOT, True, 0, 0.5, 1.0, -1.0)])
    rows, labels = [[0], [1]] * 20, [False, True] * 20
    learner = ADTreeClassifier(rounds=2, prior=prior).fit(rows, labels)
    assert learner.tree_.splits[0] == prior.splits[0]
    assert len(prior.splits) == 1
    assert learner.score(rows, labels) == 1
