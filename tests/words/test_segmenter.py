import random
from pathlib import Path

import pytest

from treegraft.engine.annotation import Pair, Side, words
from treegraft.engine.annotation.sentence import Raw
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import get_language
from treegraft.engine.learning.model_file import write_model
from treegraft.engine.parsing.parser import Parser
from treegraft.engine.words.evidence import Example
from treegraft.engine.words.segmenter import Segmenter
from treegraft.engine.words.splitter import Splitter

LANGUAGE = get_language("fr")


def edited(text, *changes):
    """A change is `du=de+le` for a multiword token, `i'r=i|'r` for words, or `xam+` for a join."""
    pair = Pair(target=LANGUAGE.split(text))
    pair.target.raw = Raw()
    for change in changes:
        form, _, parts = change.partition("=")
        word_id = pair.target.forms.index(form.removesuffix("+")) + 1
        if not parts:
            words.merge_words(pair, Side.TARGET, word_id)
        elif "|" in parts:
            words.split_word(pair, Side.TARGET, word_id, parts.split("|"))
        else:
            words.split_token(pair, Side.TARGET, word_id, parts.split("+"))
    return pair.target


def taught(*sentences, is_checked=False):
    return Segmenter.train(LANGUAGE, [Example.of(it, is_checked=is_checked) for it in sentences])


def shown(sentence):
    return "|".join(
        f"{it.form}={'+'.join(sentence.forms[it.first - 1 : it.last])}"
        if hasattr(it, "first")
        else it.form
        for it in sentence.tokens
    )


def test_one_edit_reaches_the_form_in_any_case_and_no_other():
    segmenter = taught(edited("Il parle du chat.", "du=de+le"))
    split = segmenter.split("Du pain perdu, du.")
    assert shown(split) == "Du=De+le|pain|perdu|,|du=de+le|."
    assert split.spelled_out() == "Du pain perdu, du."


def test_what_a_person_has_left_in_an_unfinished_sentence_does_not_outvote_an_edit():
    segmenter = taught(edited("du pain du chat du roi", "du=de+le"))
    assert shown(segmenter.split("du")) == "du=de+le"


def test_a_form_that_checked_sentences_mostly_keep_whole_stays_whole():
    segmenter = taught(edited("des amis des gens des rois", "des=de+les"), is_checked=True)
    assert shown(segmenter.split("des")) == "des"


def test_a_clitic_with_an_apostrophe_is_learned_from_two_words():
    first, second = edited("Aeth i'r tŷ.", "i'r=i|'r"), edited("Mae'r tŷ.", "Mae'r=Mae|'r")
    assert shown(taught(first).split("o'r")) == "o'r"
    assert shown(taught(first, second).split("Dyma’r dŵr, mae'n")) == "Dyma|’r|dŵr|,|mae'n"


def test_edits_alone_teach_no_affix_of_letters_but_checked_sentences_do():
    hosts = ("evde", "masada", "okulda", "yolda", "köyde")
    sentences = [edited(f"{it}ki eski kitap.", f"{it}ki={it}+ki") for it in hosts]
    assert shown(taught(*sentences).split("odadaki belki")) == "odadaki|belki"
    split = taught(*sentences, is_checked=True).split("odadaki eski")
    assert shown(split) == "odadaki=odada+ki|eski"


def test_joins_go_from_the_word_to_the_mark():
    joined = [edited(f"Am na {it}-{it}.", f"{it}+", f"{it}-+") for it in ("xam", "yëg", "bëtt")]
    assert shown(taught(joined[0]).split("xam-xam, ne-ne")) == "xam-xam|,|ne|-|ne"
    assert shown(taught(*joined).split("ne-ne - ne.")) == "ne-ne|-|ne|."
    assert shown(taught(edited("fil-kamp", "fil+")).split("fil-futur x-y")) == "fil-|futur|x|-|y"


def test_abbreviations_do_not_swallow_the_full_stop():
    sentences = [edited(f"Voir {it}. trois.", f"{it}+") for it in ("fig", "chap", "vol")]
    assert shown(taught(*sentences).split("Le fig. est beau.")) == "Le|fig.|est|beau|."


def test_words_alone_teach_nothing_about_punctuation():
    sentences = [LANGUAGE.split(f"{it}. a b .", tokenised=True) for it in ("fig", "chap", "vol")]
    assert shown(taught(*sentences, is_checked=True).split("Oui. Non")) == "Oui|.|Non"


def test_a_join_across_a_space():
    segmenter = taught(edited("parce que oui", "parce+"))
    assert segmenter.split("Parce que non, que").forms == ["Parce que", "non", ",", "que"]


@pytest.mark.parametrize("seed", range(20))
def test_random_edits_never_change_the_text_and_survive_saving(seed):
    chance = random.Random(seed)

    def text():
        pieces = chance.choices(
            ["ab", "abc", "Ab", "cab", "1", "-", "'", ".", " ", " ", "ទៅ"], k=14
        )
        return " ".join(f"a{''.join(pieces)}".split())

    examples = []
    for _ in range(12):
        pair = Pair(target=edited(text()))
        for _ in range(4):
            word = chance.choice(pair.target.words)
            if chance.random() < 0.5 and not words.merge_fault(pair.target, word.id):
                words.merge_words(pair, Side.TARGET, word.id)
            elif len(word.form) > 1 and " " not in word.form:
                last = chance.choice([word.form[-1], "x"])
                words.split_word(pair, Side.TARGET, word.id, [word.form[:-1], last])
        examples.append(Example.of(pair.target, is_checked=chance.random() < 0.5))
    splitter = Splitter(Segmenter(LANGUAGE).corrected_by(examples))
    loaded = Splitter.from_bytes(splitter.to_bytes(), "model")
    for line in (text() for _ in range(20)):
        assert splitter.split(line).spelled_out() == line
        assert loaded.split(line) == splitter.split(line)
        assert "".join(line[a:b] for a, b in loaded.words(line)) == line.replace(" ", "")


@pytest.mark.parametrize(
    "corrections", ["[", '{"cuts":{"known":{"ab":["x","y"]}}}', '{"expansions":{"known":{"a":[]}}}']
)
def test_damaged_corrections_are_refused(corrections):
    data = write_model("words", {"words.language": "fr", "words.corrections": corrections})
    with pytest.raises(TreegraftError, match="damaged"):
        Splitter.from_bytes(data, "model")


@pytest.mark.parametrize(
    ("code", "text", "forms"),
    [("en", "Dr. a@b.org", "Dr . a @ b . org"), ("km", "ខ្ញុំទៅសាលា។", "ខ្ញុំទៅសាលា ។")],
)
def test_a_splitter_of_the_first_release_splits_as_it_did_also_when_saved_again(code, text, forms):
    old = Splitter.from_bytes(write_model("words", {"words.language": code}), "model")
    for splitter in (old, Splitter.from_bytes(old.to_bytes(), "model")):
        assert splitter.split(text).forms == forms.split() != get_language(code).tokenise(text)


def test_a_parser_of_the_first_release_splits_as_it_did():
    data = (Path(__file__).parents[1] / "fixtures" / "format-1.model").read_bytes()
    parser = Parser.from_bytes(data, "model")
    assert parser.split("a?! 5-kün").forms == ["a", "?", "!", "5-kün"]


def test_a_second_word_is_found_whatever_its_own_ending():
    pairs = zip(("mar", "kol", "tin", "sep", "dor"), ("a", "um", "is", "en", "ot"), strict=True)
    forms = [(f"{host}ulla{end}", f"{host}+ulla{end}") for host, end in pairs]
    segmenter = taught(*(edited(form, f"{form}={parts}") for form, parts in forms), is_checked=True)
    assert shown(segmenter.split("venullaki ullaki")) == "venullaki=ven+ullaki|ullaki"


def test_affixes_are_learned_one_by_one_from_longer_tokens():
    hosts = ("mar", "kol", "tin", "sep", "dor")
    sentences = [edited(f"{it}umana", f"{it}umana={it}+um+ana") for it in hosts]
    split = taught(*sentences, is_checked=True).split("venum vekumana")
    assert shown(split) == "venum=ven+um|vekumana=vek+um+ana"
