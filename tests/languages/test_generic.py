import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from treegraft.engine.languages import Language, get_language

language = Language("und")


@pytest.mark.parametrize(
    ("text", "forms"),
    [
        ("", ""),
        ("Don't go, well-known friend...", "Don't go , well - known friend ..."),
        ("1,000.50 at 12:30, 3.5km.", "1,000.50 at 12:30 , 3.5km ."),
        ("(see https://example.org/a?b=1).", "( see https://example.org/a?b=1 ) ."),
        ("किताबों में।", "किताबों में ।"),
        ("ភាសា\u200bខ្មែរ។", "ភាសា ខ្មែរ ។"),
        ("東京に", "東京 に"),
        ("co\xadoperate می\u200cروم", "co\xadoperate می\u200cروم"),
        ("\u200fa\u200f \u200d b\x1cc", "a b c"),
        ("ང་ཚོ སློབ་གྲྭ་ ལ འགྲོ།", "ང་ཚོ སློབ་གྲྭ་ ལ འགྲོ །"),
        ("ג׳ורג׳ טס לארה״ב.", "ג׳ורג׳ טס לארה״ב ."),
        ('את "הדו"ח".', 'את " הדו"ח " .'),
        ("O‘qituvchi bog‘da, tog‘.", "O‘qituvchi bog‘da , tog‘ ."),
        ("Der ‚Weg‘ ‘is’", "Der ‚ Weg ‘ ‘ is ’"),
        ("El col·legi · 3·4", "El col·legi · 3 · 4"),
        ("Ինչպե՞ս ես", "Ինչպե՞ս ես"),
        ("ada@example.org'a, a.b@c.de. @ada", "ada@example.org'a , a.b@c.de . @ ada"),
        ("Dr. Kaya 3,5'e Main St.", "Dr. Kaya 3,5'e Main St ."),
        ("The U.S. army, e.g. him, left the U.S.", "The U.S. army , e.g. him , left the U.S ."),
        ("是１２．５，３，０００元", "是 １２．５ ， ３，０００ 元"),
        ("ልጁ፡አነበበ፡፡", "ልጁ ፡ አነበበ ፡፡"),
        ("👩\u200d👧🇫🇷", "👩\u200d👧 🇫🇷"),
    ],
)
def test_tokenise(text, forms):
    assert language.tokenise(text) == forms.split()


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("STRASSE", "Straße"),
        ("İzmir", "izmir"),
        ("Việt", "Vie\u0323\u0302t"),
        ("e\u200d\u0301", "é"),
        ("ＡＢ１", "ab1"),
        ("كتـــاب", "كتاب"),
    ],
)
def test_spellings_of_one_word_share_a_key(one, other):
    assert language.normalise(one) == language.normalise(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Kitaplar", "kitabı"),
        ("İstanbul'da", "İstanbul"),
        ("सरकारी", "सरकारीकरण"),
        ("학교에서는", "학교를"),
    ],
)
def test_inflected_forms_share_a_stem(one, other):
    assert language.stem(one) == language.stem(other)


@pytest.mark.parametrize("form", ["cat", "20241", "covid19", "...", "l'eau"])
def test_short_words_numbers_and_symbols_are_their_own_stem(form):
    assert language.stem(form) == form


def test_romanise():
    assert language.romanise("Москва") == "Moskva"


def test_split_keeps_the_text_and_its_spacing():
    sentence = language.split("Yes, please.")
    assert sentence.forms == ["Yes", ",", "please", "."]
    assert sentence.spelled_out() == sentence.text == "Yes, please."


def test_tokenised_text_is_split_at_spaces_only():
    assert language.split("U.S.  a-b\u200bc", tokenised=True).forms == ["U.S.", "a-b", "c"]


def test_a_code_with_no_module_gets_the_generic_one():
    turkish = get_language("tr-TR")
    assert (type(turkish), turkish.code, turkish.analyse("evler")) == (Language, "tr", None)


@pytest.mark.parametrize("code", ["und", "zh"])
@settings(derandomize=True, deadline=None)
@given(text=st.text() | st.text("a1.'-國〇 \u200b\u200d\u0301\ufe00©"))
def test_tokens_hold_every_visible_character_in_order(code, text):
    def visible(characters):
        return [each for each in characters if each.isprintable() and not each.isspace()]

    forms = get_language(code).split(text).forms
    assert all(form.split() == [form] for form in forms)
    assert visible("".join(forms)) == visible(text)
