import pytest

from treegraft.engine.annotation import Layer
from treegraft.engine.languages import get_language
from treegraft.engine.parsing.morphology import apply_edit_script, edit_script


@pytest.mark.parametrize(
    ("code", "form", "lemma", "other", "expected"),
    [
        ("en", "Cities", "city", "ponies", "pony"),
        ("en", "Smiths", "Smith", "Browns", "Brown"),
        ("en", "cities", "city", "dogs", None),
        ("en", "dogs", "dog", "s", None),
        ("ug", "كىتابلار", "كىتاب", "مەكتەپتە", "مەكتەپ"),
    ],
)
def test_a_lemma_edit_script_carries_over_to_words_that_it_fits(code, form, lemma, other, expected):
    language = get_language(code)
    script = edit_script(language, Layer.LEMMA, form, lemma)
    assert apply_edit_script(language, Layer.LEMMA, form, script) == lemma
    assert apply_edit_script(language, Layer.LEMMA, other, script) == expected
