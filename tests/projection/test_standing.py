import pytest

from treegraft.engine.annotation import CONFIRMED, Layer, Link, Links, Origin, Pair, Sentence, Word
from treegraft.engine.languages import build_language, get_language
from treegraft.engine.languages.grammar import Grammar, RuleText
from treegraft.engine.projection.projector import Projector
from treegraft.engine.projection.rules import rules_for
from treegraft.engine.search import conditions

CASE = "tag=ADP >> tag=NOUN name=h => attach h case"


def pair_of(text="a/NOUN/4/nsubj b/NOUN/4/obl c/ADP/1/case d/VERB/0/root"):
    rows = [item.split("/") for item in text.split()]
    words = [
        Word(n, t, form=f, tag=t, head=int(h), label=r) for n, (f, t, h, r) in enumerate(rows, 1)
    ]
    links = Links.of(Link(it.id, it.id, Origin.predicted(0.9)) for it in words)
    return Pair(Sentence(words), Sentence.of([row[0] for row in rows]), links)


def taught(*rules, code="xx"):
    named = (RuleText(f"r{n}", it) if isinstance(it, str) else it for n, it in enumerate(rules, 1))
    return build_language(code, Grammar(rules=tuple(named)))


def project(*rules, pair=None, code="xx"):
    pair = pair or pair_of()
    Projector(get_language("en"), taught(*rules, code=code)).project(pair)
    return pair.target


def arc(word):
    return word.head, word.label, word.origin(Layer.HEAD).rule


def test_the_nearest_word_is_taken_and_a_later_rule_leaves_the_arc():
    later = "tag=ADP << tag=VERB name=h => attach h mark, set lemma=z"
    word = project(CASE, later, "tag=ADP => release", "tag=ADP => set label=dep")[3]
    assert (arc(word), word.lemma) == ((2, "case", "r1"), "z")


def test_a_further_word_is_taken_where_the_nearest_would_make_a_cycle():
    sentence = project("b << c name=h => attach h dep", CASE)
    assert arc(sentence[3]) == (1, "case", "r2")


def test_a_projected_arc_that_a_rule_agrees_with_becomes_the_rules():
    sentence = project(
        "linked.tag=NOUN label=obl => attach head obj", "settled=yes => set Case=Acc"
    )
    assert arc(sentence[2]) == (4, "obj", "r1")
    assert [word.feats for word in sentence.words] == ["", "Case=Acc", "", ""]


def test_one_word_becomes_the_root_and_it_is_the_last():
    assert [it.id for it in project("tag=NOUN => root").words if it.head == 0] == [2]


def test_a_persons_values_stay():
    pair = pair_of()
    word = pair.target[3]
    word.head, word.label, word.tag = 4, "mark", "ADP"
    word.origins = dict.fromkeys((Layer.HEAD, Layer.LABEL, Layer.TAG), CONFIRMED)
    before = word.copy()
    assert project(f"{CASE}, set tag=X", "c => release", "c => root", pair=pair)[3] == before


def test_no_built_in_rule_changes_a_linguists_tag():
    assert project("b => set tag=INTJ", code="ug")[2].tag == "INTJ"


@pytest.mark.parametrize(
    "rule",
    [
        RuleText("faulty", "tag=ADP => fly"),
        RuleText("a|b", CASE),
        RuleText("crossing-arc", CASE),
        RuleText("idle", CASE, is_on=False),
    ],
)
def test_a_rule_that_is_faulty_or_off_is_listed_and_does_nothing(rule):
    assert project(rule) == project()
    [listed] = [it for it in rules_for(taught(rule)) if it.is_standing]
    assert not listed.is_on({rule.name: True})
    assert ("cannot be read" in listed.summary) == rule.is_on


def test_a_rule_that_is_too_slow_leaves_the_others_to_run(monkeypatch):
    monkeypatch.setattr(conditions, "MAX_SECONDS", 0.02)
    pair = pair_of(f"{'a' * 60}c/NOUN/0/root b/ADP/1/dep")
    assert arc(project("/(a|aa)+/ => release", CASE, pair=pair)[2]) == (1, "case", "r2")
