from itertools import pairwise
from random import Random

import pytest
from compression.compressing import all_paths, parsed, unparsed

from treegraft.engine.annotation import MultiwordToken
from treegraft.engine.compression.pairs import kept_words, target_length


@pytest.mark.parametrize(
    ("compression", "kept"),
    [
        ("This Presidents ' Day", {3, 4, 5, 6}),
        ("schools don't.", None),
        ("Schools open.", {1, 2, 7}),
        ("open Schools", None),
        ("School", None),
        (" ", None),
    ],
)
def test_only_deletions_are_read(compression, kept):
    sentence = unparsed(
        "Schools open this Presidents’ Day.", "Schools open this Presidents ’ Day ."
    )
    assert kept_words(sentence, compression) == kept


def test_a_repeated_word_goes_with_its_phrase():
    sentence = parsed(
        "see the cat on the mat now",
        "see/VERB/0/root the/DET/3/det cat/NOUN/1/obj on/ADP/6/case the/DET/6/det "
        "mat/NOUN/1/obl now/ADV/1/advmod",
    )
    assert kept_words(sentence, "see the mat") == {1, 5, 6}
    assert kept_words(sentence, "see the cat") == {1, 2, 3}


def test_a_fused_token_stands_for_its_words():
    sentence = unparsed("parle de le livre")
    sentence.add_multiword_token(MultiwordToken(2, 3, form="du"))
    assert kept_words(sentence, "du livre") == {2, 3, 4}


def test_the_reading_has_the_fewest_gaps():
    def gaps(path):
        return sum(right > left + 1 for left, right in pairwise(path))

    random = Random(0)
    for _ in range(100):
        forms, wanted = random.choices("ab", k=7), random.choices("ab", k=3)
        alignments = [it for it in all_paths(7) if [forms[at - 1] for at in it[1:-1]] == wanted]
        kept = kept_words(unparsed(" ".join(forms)), " ".join(wanted))
        if alignments:
            path = (0, *sorted(kept), 8)
            assert path in alignments
            assert gaps(path) == min(map(gaps, alignments))
        else:
            assert kept is None


def test_target_length():
    assert [target_length(words, 0.7) for words in (1, 2, 5, 10, 45)] == [1, 1, 4, 7, 32]
    assert target_length(3, 0.01) == 1
