"""A linguist's lexicon and affixes, in analysing, projecting and parsing."""

import pickle

import pytest

from treegraft.engine.annotation import Layer, Origin, Pair, Sentence, Word
from treegraft.engine.languages import Language, build_language, get_language
from treegraft.engine.languages.grammar import Affix, AffixKind, Entry, Grammar, RuleText
from treegraft.engine.languages.lexicon import LEXICON, follow_lexicon
from treegraft.engine.parsing.parser import Parser
from treegraft.engine.parsing.types import Guesses
from treegraft.engine.projection.projector import Projector

SUFFIX = AffixKind.SUFFIX
GRAMMAR = Grammar(
    (
        Entry("ile", "ADP", "ile"),
        Entry("oda", "NOUN"),
        Entry("yüz", "NUM", "yüz", "NumType=Card"),
        Entry("yüz", "VERB", "yüz"),
    ),
    (
        Affix(SUFFIX, ("-lar", "-ler"), 1, ("NOUN", "PRON"), "Number=Plur"),
        Affix(SUFFIX, ("da", "de"), 2, ("NOUN", "PROPN"), "Case=Loc"),
        Affix(SUFFIX, ("a", "e"), 2, ("NOUN", "PROPN"), "Case=Dat"),
        Affix(SUFFIX, ("di",), 2, ("VERB",), "Tense=Past"),
        Affix(AffixKind.PREFIX, ("na",), feats="Polarity=Neg"),
    ),
)
TURKISH = build_language("tr", GRAMMAR)


@pytest.mark.parametrize(
    ("form", "stem", "tag", "features"),
    [
        ("Evlerde", "ev", "NOUN", {"Number": "Plur", "Case": "Loc"}),
        ("Ankara'da", "ankara", "", {"Case": "Loc"}),
        ("evdeler", "evde", "", {"Number": "Plur"}),
        ("gellerdi", "geller", "VERB", {"Tense": "Past"}),
        ("namert", "mert", "", {"Polarity": "Neg"}),
        ("odalar", "oda", "NOUN", {"Number": "Plur"}),
        ("ILE", "ile", "ADP", {}),
        ("yüz", "yüz", "", {}),
    ],
)
def test_analyses(form, stem, tag, features):
    analysis = pickle.loads(pickle.dumps(TURKISH)).analyse(form)
    assert (analysis.stem, analysis.tag, analysis.features) == (stem, tag, features)


def test_a_language_keeps_what_the_grammar_does_not_speak_of():
    assert type(build_language("tr", Grammar())) is Language
    assert TURKISH.analyse("ve") is None and TURKISH.has_stemmer and not TURKISH.has_analyser
    assert not build_language("tr", Grammar(GRAMMAR.entries)).has_stemmer
    uyghur = build_language("ug", Grammar((Entry("kitablar", gloss="books"),)))
    assert uyghur.analyse("kitablar") == get_language("ug").analyse("kitablar")


def test_affixes_that_fit_everywhere_still_end():
    affixes = tuple(Affix(SUFFIX, ("a", "aa"), slot) for slot in range(1, 21))
    assert build_language("tr", Grammar(affixes=affixes)).analyse("a" * 60).stem == "a" * 20


def test_the_lexicon_leaves_a_persons_values_and_follows_their_tag():
    ile, yuz = Word(1, form="ile", tag="CCONJ"), Word(2, form="yüz", tag="NUM", lemma="100")
    for word in (ile, yuz):
        follow_lexicon(TURKISH, word)
    assert ile == Word(1, form="ile", tag="CCONJ")
    assert (yuz.lemma, yuz.feats, yuz.origins) == ("100", "NumType=Card", {Layer.FEATS: LEXICON})


def test_projection_keeps_a_tag_that_the_grammar_leaves_open():
    tags = ["NOUN", "NOUN", "PROPN", "ADV"]
    source = [
        Word(at, form="w", tag=tag, head=at - 1, label="dep") for at, tag in enumerate(tags, 1)
    ]
    pair = Pair(source=Sentence(source), target=TURKISH.split("ile yüz Ankara'da sonra"))
    for word in source:
        pair.links.link((word.id, word.id))
    Projector(get_language("en"), TURKISH).project(pair)
    found = [(word.tag, word.feats) for word in pair.target.words]
    assert found == [("ADP", ""), ("", ""), ("PROPN", "Case=Loc"), ("ADV", "")]


def test_a_model_carries_its_grammar_obeys_it_and_chooses_among_analyses():
    def tree(*words):
        return Sentence(
            [
                Word(at, form=form, tag=tag, head=at - 1, label="dep" if at > 1 else "root")
                for at, (form, tag) in enumerate(map(str.split, words), 1)
            ]
        )

    trees = [tree("yüz VERB", "ile CCONJ"), tree("ev NOUN", "yüz NUM", "ev NOUN")] * 10
    parser = Parser.from_bytes(Parser.train(TURKISH, reviewed=trees).to_bytes(), "model")
    assert parser.language.grammar == GRAMMAR
    one, other = (it.without_annotation() for it in trees[:2])
    parser.parse_all([one, other])
    assert (one[2].tag, one[2].origins[Layer.TAG]) == ("ADP", LEXICON)
    assert [(it.tag, it.feats) for it in (one[1], other[2])] == [
        ("VERB", ""),
        ("NUM", "NumType=Card"),
    ]

    rules = (RuleText("mine", "ile => set tag=X"),)
    newer = build_language("tr", Grammar((Entry("yüz", "INTJ"), Entry("ile", "ADP")), rules=rules))
    one[2].guess(Layer.TAG, "X", Origin.by_rule("mine"))
    parser.parse(one, Guesses.LEAN, newer)
    assert [word.tag for word in one.words] == ["INTJ", "X"]
