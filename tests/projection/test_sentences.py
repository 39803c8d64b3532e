"""Whole Uyghur sentences, with every rule on. The examples are model-written."""

import io

import pytest
from helpers import CASES
from typer.testing import CliRunner
from udtools.validator import Validator
from umsc import UgMultiScriptConverter

from treegraft.engine.annotation import CONFIRMED, Layer, Link, Links, Pair, Sentence, Word
from treegraft.engine.cli import app
from treegraft.engine.formats.conllu import load_conllu, write_conllu
from treegraft.engine.languages import get_language
from treegraft.engine.projection.projector import Projector

CHINESE, UYGHUR, GENERIC = map(get_language, ("zh", "ug", "xx"))

# Each word's head and label.
TREES = {
    "u keldi we xet yazdi .": "2:nsubj 0:root 5:cc 5:obj 2:conj 2:punct",
    "u keldi we xet yazdi we ketti": "2:nsubj 0:root 5:cc 5:obj 2:conj 7:cc 2:conj",
    "u keldi we men xet yazdim": "2:nsubj 0:root 6:cc 6:nsubj 6:obj 2:conj",
    "u mektepke bardi we kitabni oqudi": "3:nsubj 3:obl 0:root 6:cc 6:obj 3:conj",
    "u kélip qaldi we xet yazdi": "2:nsubj 0:root 2:aux 6:cc 6:obj 2:conj",
    "u oqutquchi idi we xet yazdi": "2:nsubj 0:root 2:cop 6:cc 6:obj 2:conj",
    "hawa soghuq we yamghur yaghdi": "2:nsubj 5:parataxis 5:cc 5:nsubj 0:root",
    "men we sen kelduq": "4:nsubj 3:cc 1:conj 0:root",
    "exmet we men kelduq": "4:nsubj 3:cc 1:conj 0:root",
    "sen we u keldinglar": "4:nsubj 3:cc 1:conj 0:root",
    "men , sen we u kelduq": "6:nsubj 3:punct 1:conj 5:cc 1:conj 0:root",
    "hemmimiz kelduq": "2:nsubj 0:root",
    "ikkimiz kelduq": "2:nsubj 0:root",
    "sili kélidila": "2:nsubj 0:root",
    "u keldi , he ?": "2:nsubj 0:root 2:punct 2:discourse 2:punct",
    "keldingmu sen ?": "0:root 1:nsubj 1:punct",
    "bu yerge kel , exmet !": "2:det 3:obl 0:root 3:punct 3:vocative 3:punct",
    "u dédi bu gepni .": "2:nsubj 0:root 4:det 2:obj 2:punct",
    "kel , dédi u külüp .": "3:ccomp 1:punct 0:root 3:nsubj 3:advcl 3:punct",
    "u keldi ( 2015 ) .": "2:nsubj 0:root 4:punct 2:parataxis 4:punct 2:punct",
    "u kitab ( roman ) yazdi": "6:nsubj 6:obj 4:punct 2:appos 4:punct 0:root",
    "u oqutquchi emes idi": "2:nsubj 0:root 2:cop 2:cop",
    "men béshim aghridi": "3:dislocated 3:nsubj 0:root",
    "men üch yéngi kitabni oqudum .": "5:nsubj 4:nummod 4:amod 5:obj 0:root 5:punct",
    "u kitabni élip mektepke bardi": "5:nsubj 3:obj 5:advcl 5:obl 0:root",
    "u tamaqtin kéyin keldi": "4:nsubj 3:nmod 4:obl 0:root",
    'u " men barimen " dédi': "6:nsubj 4:punct 4:nsubj 6:ccomp 4:punct 0:root",
    "u 5 - sinipta oquydu": "5:nsubj 4:nummod 2:punct 5:obl 0:root",
    "méning kitabim bar": "2:nmod:poss 3:nsubj 0:root",
}


def project(sentence, language=UYGHUR):
    Projector(CHINESE, language).project(Pair(target=sentence))
    return sentence


def arcs(sentence):
    return " ".join(f"{word.head}:{word.label}" for word in sentence.words)


def values(sentence):
    return [(word.head, word.label, word.tag, word.feats) for word in sentence.words]


def confirm(word, **given):
    for name, value in given.items():
        setattr(word, name, value)
        word.origins[Layer(name)] = CONFIRMED


@pytest.mark.parametrize("text", TREES)
def test_the_rules_alone_give_the_tree(text):
    assert arcs(project(UYGHUR.split(text))) == TREES[text]


@pytest.mark.parametrize("text", TREES)
def test_a_perfect_source_gives_the_tree(text):
    target = project(UYGHUR.split(text))
    source = Sentence(
        [Word(it.id, form="字", tag=it.tag, head=it.head, label=it.label) for it in target.words]
    )
    links = Links.of([Link(word.id, word.id, CONFIRMED) for word in source.words])
    pair = Pair(source, UYGHUR.split(text), links)
    changes = list(Projector(CHINESE, UYGHUR).trace(pair))
    assert arcs(pair.target) == TREES[text]
    assert "subject-agreement" not in [change.rule.name for change in changes]


@pytest.mark.parametrize("text", TREES)
def test_confirming_an_arc_changes_nothing_else(text):
    first = project(UYGHUR.split(text))
    for word in first.words:
        again = first.copy()
        confirm(again[word.id], head=word.head, label=word.label)
        assert values(project(again)) == values(first), word.form


@pytest.mark.parametrize("script", ["UAS", "UCS"])
def test_every_script_gets_the_same_analysis(script):
    convert = UgMultiScriptConverter("ULS", script)
    for text in [*TREES, "balilar 2015-yili qur'anni we sa'itimni körgen ."]:
        latin = project(UYGHUR.split(text.capitalize()))
        other = project(UYGHUR.split(convert(text)))
        assert values(other) == values(latin), text


@pytest.mark.parametrize(
    ("form", "lemma"),
    [
        ("Balilar", "bala"),
        ("bëshi", "bash"),
        ("Ürümchi’ge", "ürümchi"),
        ("BBC'ning", "bbc"),
        ("Балилар", "бала"),
        ("компьютерни", "компьютер"),
    ],
)
def test_a_lemma_is_in_the_letters_of_its_word(form, lemma):
    assert UYGHUR.analyse(form).stem == lemma


def test_a_word_in_another_script_is_foreign():
    word = project(UYGHUR.split("ئۇ Florida دېدى"))[2]
    assert (word.tag, word.lemma, word.feats) == ("PROPN", "florida", "")


def test_latin_text_is_projected_by_the_command(tmp_path):
    source, target, links = (
        CASES / f"uyghur/uyghur-latin.{end}" for end in ("zh.conllu", "ug.txt", "align")
    )
    out = tmp_path / "out.conllu"
    arguments = ["trees", "project", source, target, "--target-lang", "ug", "--links", links]
    assert CliRunner().invoke(app, [*map(str, arguments), "-o", str(out)]).exit_code == 0
    assert [[(word.tag, word.label) for word in it.words[:3]] for it in load_conllu(out)] == [
        [("PRON", "nsubj"), ("NOUN", label), ("VERB", "root")] for label in ("obj", "obl")
    ]


@pytest.mark.parametrize(
    ("language", "text", "given", "tag"),
    [
        (UYGHUR, "bala uxlap qaldi", {"head": 2, "label": "aux"}, "AUX"),
        (UYGHUR, "xet yézip qoydi", {"label": "aux"}, "AUX"),
        (UYGHUR, "u oqutquchi boldi", {"head": 2, "label": "cop"}, "AUX"),
        (GENERIC, "a b .", {"head": 2, "label": "punct"}, "PUNCT"),
        (GENERIC, "a b 12", {"head": 2, "label": "obj"}, "NUM"),
    ],
)
def test_a_word_with_a_confirmed_arc_is_still_tagged(language, text, given, tag):
    sentence = language.split(text)
    confirm(sentence[3], **given)
    assert project(sentence, language)[3].tag == tag


def test_rules_build_on_a_corrected_arc():
    sentence = UYGHUR.split("chong müshük yédi")
    confirm(sentence[2], head=3, label="nsubj")
    assert arcs(project(sentence)) == "2:amod 3:nsubj 0:root"


@pytest.mark.parametrize("given", [{"lemma": "al"}, {"tag": "VERB"}])
def test_a_corrected_lemma_or_tag_chooses_the_analysis(given):
    sentence = UYGHUR.split("u kitab aldi")
    confirm(sentence[3], **given)
    assert arcs(project(sentence)) == "3:nsubj 3:obj 0:root"
    assert (sentence[3].lemma, sentence[3].features["Tense"]) == ("al", "Past")


def test_rules_go_by_a_corrected_lemma():
    sentence = UYGHUR.split("bala uxlap qaptu")
    confirm(sentence[3], lemma="qap")
    assert project(sentence)[3].label == "root"
    confirm(sentence[3], lemma="qal")
    assert project(sentence)[3].label == "aux"


def test_labels_and_features_are_those_that_ud_allows(tmp_path):
    convert = UgMultiScriptConverter("ULS", "UAS")
    texts = [*TREES, "kitabingizni oqughay", "shundaq qildi", "minglarni sanap turghiningiz"]
    sentences = [project(UYGHUR.split(convert(text))) for text in texts]
    for number, sentence in enumerate(sentences):
        sentence.set_comment("sent_id", str(number))
    write_conllu(tmp_path / "ug.conllu", sentences)
    output = io.StringIO()
    state = Validator(lang="ug", output=output).validate_files([str(tmp_path / "ug.conllu")])
    assert state.passed(), output.getvalue()
