"""What a tag from the grammar does to the projected arcs."""

import pytest

from treegraft.engine.annotation import CONFIRMED, Layer, Link, Links, Origin, Pair, Sentence, Word
from treegraft.engine.languages import build_language, get_language
from treegraft.engine.languages.grammar import Affix, AffixKind, Entry, Grammar, RuleText
from treegraft.engine.projection.projector import Projector

SOURCE = [("DET", 2, "det"), ("NOUN", 4, "nsubj"), ("AUX", 4, "aux"), ("VERB", 0, "root")]
PROJECTED = ["det", "nsubj", "aux", "root"]


def linked():
    words = [Word(n, form=t, tag=t, head=h, label=r) for n, (t, h, r) in enumerate(SOURCE, 1)]
    links = Links.of(Link(it.id, it.id, Origin.predicted(0.9)) for it in words)
    return Pair(Sentence(words), Sentence.of(["a", "b", "cccdi", "d"]), links)


def labels(grammar, pair=None):
    pair = pair or linked()
    Projector(get_language("en"), build_language("xx", grammar)).project(pair)
    return [word.label for word in pair.target.words]


@pytest.mark.parametrize(
    ("form", "tag", "expected"),
    [
        ("a", "DET", PROJECTED),
        ("a", "ADP", ["case", "nsubj", "aux", "root"]),
        ("cccdi", "ADP", ["det", "nsubj", "mark", "root"]),
        ("a", "NOUN", ["", "nsubj", "aux", "root"]),
        ("b", "ADP", ["", "", "aux", "root"]),
        ("d", "AUX", ["det", "", "", ""]),
    ],
)
def test_an_arc_follows_the_lexicons_tag_or_is_released(form, tag, expected):
    assert labels(Grammar((Entry(form, tag),))) == expected


def test_an_affixs_tag_counts_and_a_projected_one_does_not():
    past = Affix(AffixKind.SUFFIX, ("di",), tags=("VERB",))
    assert labels(Grammar(affixes=(past,))) == ["det", "nsubj", "", "root"]
    pair = linked()
    pair.source[2].tag = "ADP"
    assert labels(Grammar((Entry("z", "ADP"),)), pair) == PROJECTED


def test_a_persons_arc_and_a_rules_label_stay():
    pair, entries = linked(), (Entry("b", "ADP"),)
    word = pair.target[2]
    word.head, word.label = 4, "obj"
    word.origins = dict.fromkeys((Layer.HEAD, Layer.LABEL), CONFIRMED)
    assert labels(Grammar(entries), pair)[1] == "obj"
    assert labels(Grammar(entries, rules=(RuleText("r", "b => set label=obl"),)))[1] == "obl"
