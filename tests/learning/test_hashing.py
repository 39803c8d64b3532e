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
