"""The example grammar of Kazakh. The sentences and their trees are model-written."""

import pytest

from treegraft.engine.annotation import Pair
from treegraft.engine.formats.grammar import read_grammar
from treegraft.engine.languages import build_language, get_language
from treegraft.engine.projection.projector import Projector
from treegraft.engine.workflows.grammar.sources import grammar_path

CODE, GRAMMAR = read_grammar(grammar_path("kk"))
KAZAKH = build_language(CODE, GRAMMAR)
PROJECTOR = Projector(get_language("en"), KAZAKH)


def test_it_keeps_its_limits_and_says_who_wrote_it():
    assert len(GRAMMAR.rules) <= 40
    assert sum(len(affix.variants) for affix in GRAMMAR.affixes) <= 100
    assert len(GRAMMAR.entries) <= 200
    assert "Model-written" in GRAMMAR.note
    assert "No speaker has read it" in GRAMMAR.note


def test_every_rule_can_be_read_and_runs():
    running = [rule.name for rule in PROJECTOR.rules if rule.is_standing]
    assert running == [rule.name for rule in GRAMMAR.rules]


@pytest.mark.parametrize(
    ("form", "stem", "tag", "features"),
    [
        ("балалардың", "бала", "NOUN", {"Case": "Gen", "Number": "Plur"}),
        ("кітаптарымызда", "кітап", "NOUN", {"Case": "Loc", "Number": "Plur", "Person[psor]": "1"}),
        ("жазғаннан", "жаз", "VERB", {"Case": "Abl", "VerbForm": "Part"}),
        ("оған", "ол", "PRON", {"Case": "Dat", "PronType": "Prs"}),
    ],
)
def test_analyses(form, stem, tag, features):
    analysis = KAZAKH.analyse(form)
    assert (analysis.stem, analysis.tag, analysis.features) == (stem, tag, features)


@pytest.mark.parametrize(
    ("text", "arcs"),
    [
        ("Мен бұл кітапты оқыдым.", "4:nsubj 3:det 4:obj 0:root 4:punct"),
        ("Оның ағасы мектепке барып келді.", "2:nmod:poss 4:nsubj 4:obl 0:root 4:aux 4:punct"),
        ("Кеше келген қонақ жақсы адам еді.", "2:advmod 3:acl 5:nsubj 5:amod 0:root 5:cop 5:punct"),
        (
            "Әке және шеше балалар үшін нан алды.",
            "7:nsubj 3:cc 1:conj 7:obl 4:case 7:obj 0:root 7:punct",
        ),
    ],
)
def test_the_rules_parse_with_no_links(text, arcs):
    pair = Pair(target=KAZAKH.split(text))
    PROJECTOR.project(pair)
    assert " ".join(f"{word.head}:{word.label}" for word in pair.target.words) == arcs
    assert not any("Pred" in word.features for word in pair.target.words)
