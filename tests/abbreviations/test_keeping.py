import random
from itertools import combinations

import numpy as np
import pytest
from scipy import sparse

from treegraft.engine.abbreviations.characters import extract_features
from treegraft.engine.abbreviations.keeping import KeepOrDrop, kept_by
from treegraft.engine.abbreviations.pairing import lead, spell_out
from treegraft.engine.abbreviations.vectors import row_products
from treegraft.engine.progress import SILENT


@pytest.fixture(scope="module")
def crf():
    forms = extract_features(["北京大学", "浙江大学", "武汉大学", "居民委员会"])
    return KeepOrDrop.train(forms, np.array([0b101, 0b101, 0b101, 0b10101]), np.arange(4))


@pytest.mark.parametrize("full", ["大", "南京大学", "中华人民共和国教育部长"])
def test_the_probabilities_of_all_masks_sum_to_one(crf, full):
    masks = np.arange(2 ** len(full))
    logs = crf.distribution(["别的", full]).log_probabilities(np.ones(len(masks), np.int32), masks)
    assert np.exp(logs).sum() == pytest.approx(1)


def test_the_beam_agrees_with_brute_force(crf):
    found = crf.distribution(["南京大学"])
    logs = found.log_probabilities(np.zeros(16, np.int32), np.arange(16))
    scores, masks = zip(*found.likeliest(0), strict=True)
    assert scores == pytest.approx(logs[list(masks)])
    assert kept_by(masks[0]) == kept_by(int(logs.argmax())) == [0, 2]


@pytest.mark.parametrize("in_order", [True, False])
def test_pairing_agrees_with_brute_force(in_order):
    chance = random.Random(0)
    shorts, fulls = (
        sorted({"".join(chance.choices("甲乙丙丁戊", k=chance.randint(*sizes))) for _ in range(30)})
        for sizes in ((2, 3), (3, 6))
    )
    arranged = list if in_order else sorted
    expected = {
        (short, full, kept)
        for short in shorts
        for full in fulls
        for kept in combinations(range(len(full)), len(short))
        if len(short) < len(full) and arranged(full[at] for at in kept) == arranged(short)
    }
    pairs = zip(*spell_out(shorts, fulls, in_order, SILENT), strict=True)
    assert {(shorts[s], fulls[f], tuple(kept_by(int(mask)))) for s, f, mask in pairs} == expected


def test_a_lead_is_over_the_best_rival():
    assert lead(np.array([0, 0, 0, 2]), np.array([1.0, 5, 3, 0]), 9).tolist() == [-4, 2, -2, 9]


def test_sparse_products_agree_with_dense_ones():
    chance = np.random.default_rng(0)
    left, right = chance.integers(0, 3, (2, 6, 9))
    rows, others = chance.integers(0, 6, (2, 40), np.int32)
    products = row_products(sparse.csr_array(left), rows, sparse.csr_array(right), others)
    assert products.tolist() == (left[rows] * right[others]).sum(axis=1).tolist()
