import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from treegraft.engine.annotation import inventory
from treegraft.engine.languages import get_language
from treegraft.engine.languages.uyghur import script
from treegraft.engine.languages.uyghur.tables import END, Tables

UYGHUR = get_language("ug")


def arabic(latin):
    return script.spell(script.sounds_of_latin(latin))


def analyse(latin):
    return UYGHUR.analyse(arabic(latin))


@pytest.mark.parametrize(
    "typed",
    [
        unicodedata.normalize("NFD", "ئەمەس"),
        "\ufe8b\ufeea\ufee3\ufeea\ufeb1",
        "ئەم\u0640\u0640ەس",
        "\u200fئە\u200cمە\u200bس\ufeff",
    ],
)
def test_every_way_of_typing_a_word_gives_one_key(typed):
    assert UYGHUR.normalise(typed) == "ئەمەس"
    assert UYGHUR.analyse(typed) == UYGHUR.analyse("ئەمەس")


@pytest.mark.parametrize(
    "tokens",
    [
        ["ئاتا-ئانا", "،"],
        ["2015-", "يىلى", "."],
        ["«", "كىتاب", "»", "نى"],
        ["3.5", "%"],
        ["40تىن", "..."],
        ["نېمە", "؟!"],
    ],
)
def test_tokenising(tokens):
    assert UYGHUR.tokenise("".join(tokens)) == tokens


def test_romanising_keeps_foreign_text():
    assert UYGHUR.romanise("ئۇيغۇر تىلى، BBC 2015؟") == "uyghur tili, BBC 2015?"


@pytest.mark.parametrize(
    ("form", "stem", "suffixes"),
    [
        ("kitablirimizdin", "kitab", "PL POSS.1PL ABL"),
        ("balilar", "bala", "PL"),
        ("béshi", "bash", "POSS.3"),
        ("oghli", "oghul", "POSS.3"),
        ("süyi", "su", "POSS.3"),
        ("mekteptiki", "mektep", "ATTR"),
        ("kélip", "kel", "CVB"),
        ("boptu", "bol", "PST.EVID"),
        ("déyish", "de", "GER"),
        ("yézilmidi", "yaz", "PASS NEG PST"),
        ("oquwatimen", "oqu", "PROG PRES 1SG"),
        ("manga", "men", ""),
        ("ata-anisi", "ata-ana", "POSS.3"),
        # No list holds these stems.
        ("pagodilarning", "pagoda", "PL GEN"),
        ("formatlidi", "formatla", "PST"),
    ],
)
def test_stems_and_suffixes(form, stem, suffixes):
    analysis = analyse(form)
    assert (analysis.stem, analysis.suffixes) == (arabic(stem), tuple(suffixes.split()))
    assert UYGHUR.stem(arabic(form)) == arabic(stem)


@pytest.mark.parametrize(
    ("form", "tag", "features"),
    [
        ("öyümge", "NOUN", "Case=Dat Number[psor]=Sing Person[psor]=1"),
        ("barmiduq", "VERB", "Number=Plur Person=1 Polarity=Neg Tense=Past VerbForm=Fin"),
        ("kelgen", "VERB", "VerbForm=Part"),
        ("kelgende", "VERB", "Case=Loc VerbForm=Ger"),
        ("kelsem", "VERB", "Mood=Cnd Person=1"),
        ("uning", "PRON", "Case=Gen Person=3"),
        ("chongini", "NOUN", "Case=Acc"),
        ("chong", "ADJ", ""),
        ("üchün", "ADP", ""),
        ("idi", "AUX", "Tense=Past"),
    ],
)
def test_tags_and_features(form, tag, features):
    analysis = analyse(form)
    assert analysis.tag == tag
    assert dict(item.split("=") for item in features.split()).items() <= analysis.features.items()


def test_figures_and_foreign_words_take_suffixes():
    number, name = UYGHUR.analyse("40تىن"), UYGHUR.analyse("BBCنىڭ")
    assert (number.stem, number.tag, number.features["Case"]) == ("40", "NUM", "Abl")
    assert (name.stem, name.tag, name.features["Case"]) == ("bbc", "PROPN", "Gen")


def test_the_tables_are_spelled_in_uyghur_letters():
    tables = Tables(UYGHUR.built_in)
    assert all(script.is_uyghur(script.spell(stem).replace("-", "")) for stem in tables.lexicon)
    slots = {slot for slot, _ in tables.allomorphs} | {END}
    assert {s.suffix.next_slot for found in tables.allomorphs.values() for s in found} <= slots
    assert {entry.slot for entries in tables.lexicon.values() for entry in entries} <= slots


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text() | st.text("ئاەىۇلرنڭدتپغ-1a \u200c\u0640"))
def test_any_text_is_split_analysed_and_romanised(text):
    for form in [text, *UYGHUR.split(text).forms]:
        assert UYGHUR.analyse(form).tag in inventory.tags()
    assert UYGHUR.romanise(text).isascii() or any(map(script.is_uyghur, script.clean(text)))
