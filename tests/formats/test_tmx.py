import pytest
from helpers import CASES

from treegraft.engine.errors import BadInput
from treegraft.engine.formats.corpus import CorpusFiles

BITEXT = CASES / "bitext"
DOCTYPE = '<!DOCTYPE tmx SYSTEM "tmx14.dtd">'


def texts(path, *languages, **options):
    # The window settles the languages for its preview, and the import does so again.
    corpus = CorpusFiles((path,), *languages, **options).with_languages().with_languages()
    return [(pair.source.text, pair.target.text) for pair in corpus.pairs()]


def memory(tmp_path, *units, prologue="", encoding="utf-8"):
    body = "".join(
        "<tu>"
        + "".join(f'<tuv xml:lang="{tag}"><seg>{text}</seg></tuv>' for tag, text in unit.items())
        + "</tu>"
        for unit in units
    )
    path = tmp_path / "memory.tmx"
    path.write_text(f'{prologue}<tmx><header srclang="en"/><body>{body}</body></tmx>', encoding)
    return path


@pytest.mark.parametrize(
    ("target", "expected"),
    [("ug-Arab", "ئۇ كەلدى."), ("ug", "ئۇ كەلدى."), ("", "ئۇ كەلدى."), ("ug-Latn", "U keldi.")],
)
def test_one_script_is_read_whatever_the_order(target, expected):
    first, second = texts(BITEXT / "two-uyghur-scripts.tmx", "zh", target)
    assert second[1] == expected
    assert first[1].isascii() == expected.isascii()


@pytest.mark.parametrize("languages", [("zh-Hans", "zh-Hant"), ("zh-CN", "zh-TW")])
def test_two_scripts_of_one_language_are_two_sides(languages):
    assert texts(BITEXT / "hans-hant.tmx", *languages)[0] == ("我们看书。", "我們看書。")


@pytest.mark.parametrize("languages", [(), ("zh", "zh"), ("zh", "zh-Latn")])
def test_an_open_or_impossible_choice_lists_the_variants(languages):
    with pytest.raises(BadInput, match="zh-Hans, zh-Hant"):
        texts(BITEXT / "hans-hant.tmx", *languages)


def test_a_region_is_preferred_and_not_required(tmp_path):
    path = memory(tmp_path, {"en": "a", "es-ES": "b", "es-419": "c"}, {"en-GB": "d", "es": "e"})
    assert texts(path, "en", "es-419") == [("a", "c"), ("d", "e")]


@pytest.mark.parametrize("target", ["he", "he-IL", "Hebrew"])
def test_three_letter_codes(target):
    assert len(texts(BITEXT / "three-letter-codes.tmx", "en", target)) == 1


def test_escaped_placeholders_are_left_out_and_counted(tmp_path):
    assert texts(BITEXT / "escaped-tags.tmx") == [("The girl sings.", "La niña canta.")]
    assert CorpusFiles((BITEXT / "escaped-tags.tmx",)).notes() == ["Formatting codes left out: 4."]
    path = memory(tmp_path, {"en": "a&lt;br/&gt;b", "fr": "1 &lt; 2 &lt;Entrée&gt;"})
    assert texts(path) == [("a b", "1 < 2 <Entrée>")]


def test_text_with_no_seg_around_it():
    assert texts(BITEXT / "no-seg.tmx") == [("The boy reads.", "El noi llegeix.")]


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16", "utf-8-sig", "cp1252", "mac_roman"])
def test_a_named_encoding(tmp_path, encoding):
    prologue = '<?xml version="1.0" encoding="UTF-16"?>'
    path = memory(tmp_path, {"en": "tea", "fr": "thé"}, prologue=prologue, encoding=encoding)
    assert texts(path, encoding=encoding) == [("tea", "thé")]


def test_a_wrong_encoding_is_named(tmp_path):
    with pytest.raises(BadInput, match="not ascii text"):
        texts(memory(tmp_path, {"en": "tea", "fr": "thé"}), encoding="ascii")


def test_named_characters_are_read_and_other_entities_named(tmp_path):
    path = memory(tmp_path, {"en": "Good&nbsp;day", "fr": "th&eacute;"}, prologue=DOCTYPE)
    assert texts(path) == [("Good\xa0day", "thé")]
    with pytest.raises(BadInput, match="product"):
        texts(memory(tmp_path, {"en": "&product;", "fr": "b"}, prologue=DOCTYPE))
