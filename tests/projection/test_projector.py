import random
import subprocess
import sys

import pytest

from treegraft.engine.annotation import (
    CONFIRMED,
    Layer,
    Link,
    Links,
    Origin,
    OriginKind,
    Pair,
    Sentence,
    Word,
    inventory,
)
from treegraft.engine.formats.conllu import format_sentence, parse_sentence
from treegraft.engine.languages import get_language
from treegraft.engine.projection.filters import FilterReason
from treegraft.engine.projection.projector import Projector
from treegraft.engine.projection.word_order import in_usual_order
from treegraft.engine.resources import resource_path

CHINESE, UYGHUR, GENERIC = map(get_language, ("zh", "ug", "xx"))
GUESS = Origin.predicted(0.8)


def tree(*rows):
    words = (Word(n, form="字", tag=t, head=h, label=r) for n, (t, h, r) in enumerate(rows, 1))
    return Sentence(list(words))


def blank(length):
    return GENERIC.split("word " * length)


def transferred(source, length, cells, origin=GUESS):
    pair = Pair(source, blank(length), Links.of(Link(*cell, origin) for cell in cells))
    Projector(CHINESE, GENERIC, use_rules=False).project(pair)
    return pair


def arcs(sentence):
    return [(word.head, word.label) for word in sentence.words]


def clause():
    return tree(("PRON", 2, "nsubj"), ("VERB", 0, "root"), ("NOUN", 2, "obj"))


def test_arcs_and_tags_follow_the_links():
    target = transferred(clause(), 4, [(1, 1), (2, 4), (3, 2)]).target
    assert arcs(target) == [(4, "nsubj"), (4, "obj"), (None, ""), (0, "root")]
    assert [word.tag for word in target.words] == ["PRON", "NOUN", "", "VERB"]


def test_an_arc_is_as_sure_as_its_links_and_its_source():
    source = clause()
    source[3].origins[Layer.HEAD] = Origin.predicted(0.5)
    links = [Link(1, 1, CONFIRMED, sure=False), Link(2, 2, CONFIRMED), Link(3, 3, GUESS)]
    pair = Pair(source, blank(3), Links.of(links))
    Projector(CHINESE, GENERIC).project(pair)
    origins = [word.origin(Layer.HEAD) for word in pair.target.words]
    assert origins == [Origin.projected(0.6), Origin.projected(1), Origin.projected(0.4)]


def test_a_noun_linked_to_a_run_gives_a_compound_and_a_verb_leaves_a_gap():
    target = transferred(clause(), 4, [(3, 1), (3, 2), (2, 3), (2, 4)]).target
    assert arcs(target) == [(2, "compound"), (4, "obj"), (None, ""), (0, "root")]


def test_source_words_that_share_a_target_pool_their_dependents():
    source = tree(("ADV", 2, "advmod"), ("VERB", 3, "xcomp"), ("VERB", 0, "root"))
    assert arcs(transferred(source, 2, [(1, 1), (2, 2), (3, 2)]).target) == [
        (2, "advmod"),
        (0, "root"),
    ]


@pytest.mark.parametrize(
    ("label", "mapped"),
    [("mark:rel", "mark"), ("obl:patient", "obj"), ("nmod:tmod", "obl"), ("SBJ", "dep")],
)
def test_labels_of_the_source_language_are_mapped(label, mapped):
    source = tree(("NOUN", 2, label), ("VERB", 0, "root"))
    assert transferred(source, 2, [(1, 1), (2, 2)]).target[1].label == mapped


@pytest.mark.parametrize(
    ("length", "targets", "reason"),
    [
        (6, [1, 2], ""),
        (101, [1], FilterReason.OVERLONG),
        (6, [1, 2, 3, 4], FilterReason.TOO_MANY_LINKS),
        (6, [1, 6], FilterReason.SCATTERED_LINKS),
    ],
)
def test_a_filtered_pair_has_its_reason_and_its_tree(length, targets, reason):
    pair = transferred(clause(), length, [(2, target) for target in targets])
    assert pair.filter_reason == reason
    assert (0, "root") in arcs(pair.target)


def test_a_persons_links_are_not_filtered():
    assert not transferred(clause(), 6, [(2, 1), (2, 6)], CONFIRMED).filter_reason


def test_the_analyser_signs_its_values():
    pair = Pair(target=UYGHUR.split("كىتابنى"))
    Projector(CHINESE, UYGHUR).project(pair)
    word = pair.target[1]
    assert (word.lemma, word.tag, word.feats) == ("كىتاب", "NOUN", "Case=Acc")
    assert word.origin(Layer.TAG) == word.origin(Layer.FEATS) == Origin.by_rule("analyser")


def random_tree(chance, length):
    """With gaps."""
    order = chance.sample(range(1, length + 1), length)
    heads = {word: chance.choice(order[:at]) if at else 0 for at, word in enumerate(order)}
    labels, tags = (
        sorted(it for it in inventory.labels() if it != "root" and ":" not in it),
        sorted(inventory.tags()),
    )
    return tree(
        *(
            (chance.choice(tags), heads[n], chance.choice(labels) if heads[n] else "root")
            if chance.random() < 0.9
            else ("", None, "")
            for n in range(1, length + 1)
        )
    )


def random_pair(chance, forms, length):
    source = random_tree(chance, chance.randint(0, 12))
    target = Sentence([Word(n, form=chance.choice(forms)) for n in range(1, length + 1)])
    share_fixed = chance.choice([0, 0.2, 0.7])
    for word, given in zip(target.words, random_tree(chance, length).words, strict=True):
        for layer in (Layer.HEAD, Layer.LABEL, Layer.TAG):
            if chance.random() < share_fixed:
                setattr(word, layer, getattr(given, layer))
    links = [
        Link(s.id, t.id, Origin.predicted(chance.random()))
        for s in source.words
        for t in target.words
        if chance.random() < 0.12
    ]
    return Pair(source, target, Links.of(links))


@pytest.mark.parametrize("language", [UYGHUR, GENERIC])
def test_any_pair_gives_a_sound_tree_around_fixed_values(language):
    chance = random.Random(1)
    text = resource_path("samples/zh-ug/target.txt").read_text(encoding="utf-8")
    forms = UYGHUR.tokenise(text) + UYGHUR.tokenise("، ۋە « » : - دېدى نى ئىدى ") * 25
    projector = Projector(CHINESE, language)
    for length in [0, 1, 500, *(chance.randint(2, 14) for _ in range(600))]:
        pair = random_pair(chance, forms, length)
        given = pair.target.copy()
        projector.project(pair)
        assert pair.target.without_guesses() == given
        for word in pair.target.words:
            if word.head is not None and word.label and not word.is_fixed(Layer.LABEL):
                assert word.label.partition(":")[0] in inventory.labels()
                assert (word.label == "root") == (word.head == 0)
        if length:
            # The reader refuses a cycle and a second root.
            parse_sentence(format_sentence(pair.target))
        first = pair.target.copy()
        projector.project(pair)
        assert pair.target == first


def test_the_rules_load_without_numba():
    code = "import sys, treegraft.engine.projection.projector; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def projected_clause(subject, verb, length=9):
    return transferred(clause(), length, [(1, subject), (2, verb)]).target


def test_arcs_against_the_usual_order_are_left_out_of_training():
    odd, corrected = projected_clause(5, 3), projected_clause(5, 3)
    corrected[5].origins[Layer.HEAD] = corrected[3].origins[Layer.HEAD] = CONFIRMED
    *usual, pruned, kept = in_usual_order([projected_clause(1, 9)] * 30 + [odd, corrected])
    assert usual[0] == projected_clause(1, 9)
    assert all(word.head is None for word in pruned.words)
    assert kept == corrected
    assert odd[5].origin(Layer.HEAD).kind is OriginKind.PROJECTED


def test_free_order_and_small_corpora_keep_their_arcs():
    free = [projected_clause(1, 4), projected_clause(7, 4)] * 30
    small = [projected_clause(1, 9)] * 5 + [projected_clause(5, 3)]
    assert in_usual_order(free) == free
    assert in_usual_order(small) == small
