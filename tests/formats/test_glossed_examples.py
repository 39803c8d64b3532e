"""The samples are model-written, in an invented language."""

import re
from random import Random

import pytest
from lxml import html

from treegraft.engine.annotation import MultiwordToken, Pair, Sentence
from treegraft.engine.formats.glossed_examples import format_html, format_latex, format_plain
from treegraft.engine.formats.latex import escape


@pytest.fixture
def pair():
    target = Sentence.from_text("Kaiku toma.", ["Kaiku", "toma", "."])
    target[1].misc += ("Gloss=jaguar",)
    target[2].misc += ("Gloss=went", "MSeg=to-ma", "MGloss=go-PST.3sg")
    target.set_comment("sent_id", "tale_1")
    return Pair(Sentence.of(["The", "jaguar", "left"]), target)


def test_latex_has_words_morphemes_glosses_and_translation(pair):
    assert format_latex(pair).splitlines()[1:6] == [
        r"\ex \glll",
        r"{\targetword{Kaiku}} {\targetword{toma.}} \\",
        r"{\targetword{Kaiku}} {\targetword{to-ma.}} \\",
        r"{jaguar} {go-\textsc{pst}.\textsc{3sg}} \\",
        r"\glt ‘\sourceword{The jaguar left}’ (tale\_1)",
    ]


def test_a_gloss_of_several_words_gets_dots(pair):
    pair.target[1].set_misc("Gloss", "big cat, jaguar")
    assert "big.cat,jaguar\t" in format_plain(pair)


def test_a_multiword_token_is_one_column(pair):
    pair.target.add_multiword_token(MultiwordToken(1, 2, form="Kaitoma"))
    columns = [line.split("\t")[0] for line in format_plain(pair).splitlines()]
    assert columns[:3] == ["Kaitoma", "Kaiku=to-ma", "jaguar=go-PST.3sg"]


@pytest.mark.parametrize("write", [format_html, format_latex, format_plain])
def test_guesses_are_marked_and_no_gloss_is_no_example(pair, write):
    assert "†" not in write(pair)
    pair.target[1].set_misc("GlossOrigin", "predicted")
    assert "jaguar†" in write(pair)
    assert "† Guessed" in write(pair)
    assert "‘" not in write(Pair(target=pair.target))
    assert not write(Pair(pair.target, pair.source))


@pytest.mark.parametrize("seed", range(10))
def test_any_text_stays_text_and_long_sentences_are_cut(seed):
    random = Random(seed)
    texts = ["x" + "".join(random.choices("<>&\\{}%$#^_~[]\"'-b", k=6)) for _ in range(30)]
    target = Sentence.of(texts)
    for word in target.words:
        word.set_misc("Gloss", word.form)
    tables = html.fromstring(format_html(Pair(target, target))).findall("table")
    assert len(tables) > 1
    for row in (0, 1):
        assert [cell.text_content().strip() for it in tables for cell in it[row]] == texts
    commands = r"\\(text[a-z]+\{\}|symbol\{38\}|kern0pt\{\}|[#$%_{}])|\{[][]\}"
    assert not re.search(r"[\\{}%$#^_~&]|--", re.sub(commands, "x", escape("".join(texts))))


def test_guessed_morphemes_give_way_to_a_persons_gloss(pair):
    pair.target[2].set_misc("MSegOrigin", "predicted")
    assert format_plain(pair).splitlines()[:2] == ["Kaiku\ttoma.", "jaguar\twent"]
    pair.target[2].set_misc("Gloss", "")
    assert "go-PST.3sg†" in format_plain(pair)
