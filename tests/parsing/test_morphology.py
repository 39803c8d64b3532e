import pytest

from treegraft.engine.annotation import Layer
from treegraft.engine.languages import get_language
from treegraft.engine.parsing.morphology import follow, recipe_for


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
def test_a_lemma_recipe_carries_over_to_words_that_it_fits(code, form, lemma, other, expected):
    language = get_language(code)
    recipe = recipe_for(language, Layer.LEMMA, form, lemma)
    assert follow(language, Layer.LEMMA, form, recipe) == lemma
    assert follow(language, Layer.LEMMA, other, recipe) == expected
