import random

import pytest

from treegraft.engine.errors import BadInput
from treegraft.engine.formats.grammar import read_grammar, write_grammar
from treegraft.engine.languages import get_language, grammar_checks
from treegraft.engine.languages.grammar import Affix, AffixKind, Entry, Grammar, RuleText
from treegraft.engine.workflows.grammar.sources import built_in_grammars, read_named_grammar

CLEAN = """language kk
note Model-written.

word "#" tag=SYM
word үшін tag=ADP gloss="for the sake of"

suffix ның нің slot=3 tag=NOUN|PRON feats=Case=Gen

rule off marks: form=# => set tag=SYM  # A note, with => and #.
"""


def test_a_file_as_people_save_it_reads_as_a_clean_one(write, tmp_path):
    messy = (
        "\ufeff# Mine\r\n\r\n  Language\tkk # Kazakh\r\nNOTE  Model-written. \r\n"
        "Suffix\tның\u00a0нің\tTAG=noun|pron  Slot=3 feats=Case=Gen  # genitive\r\n"
        'WORD үшін Gloss="for the sake of"\ttag=adp\t\t\r\nword "#" tag=SYM\r\nword "#" tag=SYM\r\n'
        "Rule OFF marks :  form=#\t=> set tag=SYM\t#A note, with => and #."
    )
    (tmp_path / "messy.grammar").write_bytes(messy.encode())
    language, grammar = read_grammar(tmp_path / "messy.grammar")
    assert (language, grammar) == read_grammar(write("clean.grammar", CLEAN))
    write_grammar(tmp_path / "out.grammar", language, grammar)
    assert (tmp_path / "out.grammar").read_text("utf-8") == CLEAN


@pytest.mark.parametrize(
    ("line", "column", "cause"),
    [
        (" wrod a tag=X", 2, "not wrod"),
        ("word a tag=NOUM", 6, "no NOUM. Did you mean NOUN"),
        ("word a b tag=X", 8, "one form"),
        ("word a gloss=two words", 18, "quotation marks"),
        ("word a pos=X", 8, "none of tag="),
        ("word a tag=X tag=X", 14, "twice"),
        ("word a", 6, "Give a a tag"),
        ("word a feats=case", 8, "not a feature"),
        ("suffix a slot=21", 10, "A slot is"),
        ("suffix slot=1", 8, "spelling"),
        ("rule tag=X => root", 6, "NAME"),
        ("rule a: tag=X", 6, "=>"),
        ("rule a:  tag=X  => fly", 20, "An action is"),
        ("rule lexicon: tag=X => root", 6, "uses the name"),
    ],
)
def test_a_mistake_has_a_line_a_column_and_a_cause(write, line, column, cause):
    path = write("bad.grammar", f"language kk\n{line}\n")
    with pytest.raises(BadInput, match=cause) as caught:
        read_named_grammar(path, get_language("kk"))
    assert str(caught.value).startswith(f"{path}:2: column {column}: ")


def test_a_grammar_past_the_limit_is_refused_at_that_line(write, monkeypatch):
    monkeypatch.setattr(grammar_checks, "MAX_LEXICON_ENTRIES", 2)
    with pytest.raises(BadInput, match=r":3: .*at most 2 "):
        read_grammar(write("big.grammar", "".join(f"word {it} tag=X\n" for it in "abcd")))


def test_any_grammar_comes_back_as_it_was_written(tmp_path):
    chance = random.Random(0)

    def text():
        pieces = ["a", "Ә", "ئ", " ", '"', "#", "=", "tag=", ":", "-", "'", "\\", "off"]
        return " ".join("".join(chance.choices(pieces, k=chance.randint(1, 4))).split()) or "x"

    entries = {Entry(text(), chance.choice(["", "X"]), text(), "", text()) for _ in range(300)}
    affixes = {
        Affix(kind, (text(),), slot, ("NOUN", "X")[kind.is_clitic :], "Case=Gen", text())
        for slot in range(1, 21)
        for kind in chance.choices(list(AffixKind), k=10)
    }
    rules = [RuleText(f"off{it}", f"{text()} => root", it % 2 == 0, text()) for it in range(100)]
    grammar = Grammar(tuple(entries), tuple(affixes), tuple(rules), f"{text()}\n{text()}")
    write_grammar(tmp_path / "any.grammar", "kk", grammar)
    assert read_grammar(tmp_path / "any.grammar") == ("kk", grammar.in_order())


@pytest.mark.parametrize("name", built_in_grammars())
def test_a_built_in_grammar_is_for_the_language_that_it_is_named_after(name):
    assert read_named_grammar(name, get_language(name))[0] == name
