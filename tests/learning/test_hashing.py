import numpy as np

from treegraft.engine.learning.hashing import ABSENT, Vocabulary, hash_text


def test_hashes_never_change_or_saved_models_would_break():
    assert hash_text("123456789") == 0xCBF43926 >> 1


def test_vocabulary_keeps_old_numbers_and_passes_over_rare_hashes():
    first = Vocabulary().extended(np.array([9, 9, 5], np.int32))
    second = first.extended(np.array([3, 3, 9, 9], np.int32))
    asked = np.array([9, 3, 5, 99, ABSENT], np.int32)
    assert first.numbers(asked).tolist() == [1, ABSENT, ABSENT, ABSENT, ABSENT]
    assert second.numbers(asked).tolist() == [1, 2, ABSENT, ABSENT, ABSENT]


def test_numbers_agree_with_a_dictionary():
    random = np.random.default_rng(0)
    for size in (1, 2, 7, 64, 5000):
        hashes = np.append(ABSENT, 1 + random.choice(2**31 - 1, size, False)).astype(np.int32)
        asked = random.choice(np.append(hashes, hashes ^ 1), (50, 4))
        numbers = {key: number for number, key in enumerate(hashes.tolist())}
        expected = [[numbers.get(key, ABSENT) for key in row] for row in asked.tolist()]
        assert Vocabulary(hashes).numbers(asked).tolist() == expected
