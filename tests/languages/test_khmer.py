import pytest

from treegraft.engine.languages import get_language

KHMER = get_language("Khmer")


@pytest.mark.parametrize(
    ("typed", "usual"),
    [
        ("ស\u17d2រ\u17d2តី", "ស\u17d2ត\u17d2រី"),
        ("កណ\u17d2ដាល", "កណ\u17d2តាល"),
        ("ខ\u17c2\u17d2មរ", "ខ\u17d2ម\u17c2រ"),
        ("ភ្នំ\u200bពេញ\u200c", "ភ្នំពេញ"),
        ("ASEAN", "asean"),
    ],
)
def test_spellings_that_look_alike_share_a_key(typed, usual):
    assert KHMER.normalise(typed) == KHMER.normalise(usual) == usual


def test_da_and_ta_differ_when_they_are_not_subscripts():
    assert KHMER.normalise("ដា") != KHMER.normalise("តា")


def test_single_characters_keep_the_keys_that_saved_segmenters_know():
    generic = get_language("und")
    for character in map(chr, range(0x1780, 0x1800)):
        assert KHMER.normalise(character) == generic.normalise(character)


def test_tokenises_at_spaces_and_punctuation_and_keeps_the_text():
    text = "សុខា\u200bរស់នៅ ភ្នំពេញ។"
    sentence = KHMER.split(text)
    assert sentence.forms == ["សុខា", "រស់នៅ", "ភ្នំពេញ", "។"]
    assert sentence.text == text


def test_projection_expects_no_grammar_of_it():
    assert not KHMER.has_stemmer
    assert KHMER.analyse("សុខា") is None
