import pytest

from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import Language, check_language, get_language
from treegraft.engine.languages.names import code_of, language_names
from treegraft.engine.languages.recognition import recognise


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("zh", "Chinese|chi|cmn|zh-Hant-TW|中文|汉语|Mandarin"),
        ("ug", "uyghur|Uighur|uig_Arab|UG-cn|维吾尔语|維吾爾語|ئۇيغۇرچە"),
        ("he", "Hebrew|heb|he-IL|iw|עברית"),
        ("es", "es-419|español"),
        ("id", "Indonesian|ind"),
        ("tpi", "Tok Pisin|tok-pisin|tpi"),
        ("mnw", "Mon"),
        ("mn", "mon"),
        ("", "|und|xx|English is fun|min-nan"),
    ],
)
def test_ways_to_name_a_language(code, names):
    assert {code_of(name) for name in names.split("|")} == {code}


def test_every_name_on_offer_stands_for_its_language():
    assert all(code_of(name) == code for code, name in language_names().items())


@pytest.mark.parametrize("stored", ["yue", "ug-latin", "mandarin-chinese", "central-khmer"])
def test_a_project_with_the_generic_module_keeps_it(stored):
    assert type(get_language(stored)) is Language


def test_a_model_under_an_older_spelling_of_the_code_still_fits():
    check_language("model", "ind", "id")
    check_language("model", "he", "hebrew")
    with pytest.raises(TreegraftError, match="Indonesian, but Hebrew"):
        check_language("model", "ind", "hebrew")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("بىز كىتاب ئوقۇيمىز. ئۇ كەلدى.", "ug"),
        ("بۇل مەنىڭ كىتابىم. ءبىز قالادا تۇرامىز.", ""),  # Kazakh
        ("بۇل مەنىن ۉيۉم. ال كۅلگۅ باردى.", ""),  # Kyrgyz
        ("زه ښوونځي ته ځم. هغې ډوډۍ وخوړې.", ""),  # Pashto
    ],
)
def test_not_everything_with_uyghur_letters_is_uyghur(text, code):
    assert recognise(text) == code
