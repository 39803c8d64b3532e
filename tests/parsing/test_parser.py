import random
from importlib.resources import files

import pytest

from treegraft.engine.annotation import CONFIRMED, Layer, Origin, OriginKind, Sentence, Tree, Word
from treegraft.engine.annotation.doubt import arc_certainty, certainty
from treegraft.engine.annotation.origin import FIELD_NOTES
from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.conllu import load_conllu
from treegraft.engine.languages import get_language
from treegraft.engine.parsing.parser import Parser
from treegraft.engine.parsing.scoring import score
from treegraft.engine.parsing.types import Guesses
from treegraft.engine.progress import Cancelled, Progress

ENGLISH = get_language("en")
BY_RULE = Origin.by_rule("some-rule")


def toy_trees(count, seed=0, origin=None, object_label="obj"):
    """Sentences like `the cats chased the dog`."""
    rng, trees = random.Random(seed), []
    for _ in range(count):
        nouns = [rng.choice(["cat", "dog", "hen", "cow", "rat"]) for _ in range(2)]
        plural, verb = rng.choice(["", "s"]), rng.choice(["kick", "help", "call"])
        rows = [
            ("the", "the", "DET", "", 2, "det"),
            (nouns[0] + plural, nouns[0], "NOUN", "Number=Plur" if plural else "", 3, "nsubj"),
            (verb + "ed", verb, "VERB", "Tense=Past", 0, "root"),
            ("the", "the", "DET", "", 5, "det"),
            (nouns[1], nouns[1], "NOUN", "", 3, object_label),
        ][: rng.choice([3, 5])]
        words = [
            Word(at, form=form, lemma=lemma, tag=tag, feats=feats, head=head, label=label)
            for at, (form, lemma, tag, feats, head, label) in enumerate(rows, 1)
        ]
        for word in words if origin else []:
            word.origins = {layer: origin for layer in Layer if word.has(layer)}
        trees.append(Sentence(words))
    return trees


def parsed(parser, sentences):
    sentences = [sentence.without_annotation() for sentence in sentences]
    for sentence in sentences:
        parser.parse(sentence)
    return sentences


def example():
    return ENGLISH.split("the cats kicked the dog")


def assert_complete(sentence):
    assert Tree(sentence).is_complete
    assert [word.head for word in sentence.words].count(0) == 1
    for word in sentence.words:
        assert word.tag
        assert (word.label == "root") == (word.head == 0)
        assert all(0 <= (origin.probability or 0) <= 1 for origin in word.origins.values())
        for _ in sentence.words:
            word = sentence[word.head] if word.head else word
        assert word.head == 0


@pytest.fixture(scope="module")
def parser():
    return Parser.train(ENGLISH, reviewed=toy_trees(40))


def test_predicts_every_layer_and_marks_it(parser):
    gold = toy_trees(10, seed=1)
    for wanted, found in zip(gold, parsed(parser, gold), strict=True):
        for gold_word, word in zip(wanted.words, found.words, strict=True):
            assert all(getattr(word, layer) == getattr(gold_word, layer) for layer in Layer)
            assert {origin.kind for origin in word.origins.values()} == {OriginKind.PREDICTED}


def test_learns_from_partial_projected_trees_and_not_from_predictions():
    rng, trees = random.Random(0), toy_trees(60, origin=Origin.projected())
    for word in (word for tree in trees for word in tree.words if rng.random() < 0.6):
        word.tag, word.label = "WRONG", "wrong"
        word.origins = dict.fromkeys(word.origins, Origin.predicted(0.9))
    gold = toy_trees(10, seed=1)
    scores = score(gold, parsed(Parser.train(ENGLISH, projected=trees), gold))
    assert scores.upos == scores.las == 100


def test_reviewed_labels_win_over_projected_ones():
    projected = toy_trees(60, origin=BY_RULE, object_label="obl")
    parser = Parser.train(ENGLISH, reviewed=toy_trees(15), projected=projected)
    assert parsed(parser, [example()])[0][5].label == "obj"


def test_a_tag_and_a_label_that_a_few_reviewed_trees_lack_survive():
    projected, reviewed = toy_trees(100, origin=BY_RULE), toy_trees(20)
    rng = random.Random(0)
    for tree in projected[::2]:
        form = rng.choice(["today", "often", "here"])
        word = Word(len(tree.words) + 1, form=form, tag="ADV", head=3, label="advmod")
        word.origins = dict.fromkeys((Layer.TAG, Layer.HEAD, Layer.LABEL), BY_RULE)
        tree.words.append(word)
    parser = Parser.train(ENGLISH, reviewed=reviewed, projected=projected)
    last = [tree.words[-1] for tree in parsed(parser, projected[::2])]
    assert {(word.tag, word.head, word.label) for word in last} == {("ADV", 3, "advmod")}


def test_a_few_reviewed_trees_replace_another_tag_set():
    projected = toy_trees(200, origin=BY_RULE)
    for word in (word for tree in projected for word in tree.words):
        word.tag = word.tag.lower()
    parser = Parser.train(ENGLISH, reviewed=toy_trees(10), projected=projected)
    gold = toy_trees(10, seed=1)
    assert score(gold, parsed(parser, gold)).upos == 100


@pytest.mark.parametrize("reviewed", [[], [Sentence()], [example()], toy_trees(2, origin=BY_RULE)])
def test_nothing_to_learn_from(reviewed):
    with pytest.raises(TreegraftError, match="learn from"):
        Parser.train(ENGLISH, reviewed=reviewed)


@pytest.mark.parametrize("missing", [[], [Layer.TAG], [Layer.LABEL], [Layer.HEAD, Layer.LABEL]])
def test_one_sentence_trains_whatever_it_lacks(missing):
    [tree] = toy_trees(1)
    for word in tree.words:
        for layer in missing:
            word.forget(layer)
    parser = Parser.from_bytes(Parser.train(ENGLISH, reviewed=[tree]).to_bytes(), "model")
    assert_complete(parsed(parser, [example()])[0])
    assert parser.alternatives(example(), 1)


@pytest.mark.parametrize("forms", [["a"], ["_", " ", "\u200b", "😀", "x" * 999], ["cat"] * 500])
def test_odd_sentences(parser, forms):
    sentence = Sentence([Word(at, form=form) for at, form in enumerate(forms, 1)])
    parser.parse(sentence)
    assert_complete(sentence)


def test_empty_sentence(parser):
    sentence = parser.split("")
    parser.parse(sentence)
    assert not sentence.words


@pytest.mark.parametrize("guesses", Guesses)
def test_fixed_values_stay_even_where_arcs_cross(parser, guesses):
    rng = random.Random(0)
    for _ in range(50):
        sentence = ENGLISH.split("the cats kicked the dog the hen called")
        order = rng.sample(sentence.words, 8)
        for place, word in enumerate(order):
            head, label = (rng.choice(order[:place]).id, "obj") if place else (0, "root")
            values = {Layer.HEAD: head, Layer.LABEL: label, Layer.TAG: "ADJ", Layer.LEMMA: "it"}
            for layer, value in values.items():
                if rng.random() < 0.7:
                    setattr(word, layer, value)
                    word.origins[layer] = rng.choice([CONFIRMED, BY_RULE])
        fixed = sentence.without_guesses()
        parser.parse(sentence, guesses)
        assert sentence.without_guesses() == fixed
        assert_complete(sentence)


@pytest.mark.parametrize("guesses", Guesses)
def test_many_sentences_at_once_get_the_same_values_as_one_by_one(parser, guesses):
    rng, together = random.Random(0), [Sentence(), *toy_trees(60, seed=2, object_label="nsubj")]
    for word in (word for tree in together for word in tree.words):
        for layer in Layer:
            if rng.random() < 0.6:
                word.forget(layer)
            elif word.has(layer):
                word.origins[layer] = rng.choice([CONFIRMED, BY_RULE])
    apart = [sentence.copy() for sentence in together]
    parser.parse_all(together, guesses)
    for sentence, other in zip(apart, together, strict=True):
        parser.parse(sentence, guesses)
        for word, twin in zip(sentence.words, other.words, strict=True):
            for layer in Layer:
                assert getattr(word, layer) == getattr(twin, layer)
                assert certainty(word, layer) == pytest.approx(certainty(twin, layer), abs=0.002)


def with_a_wrong_and_a_right_rule():
    sentence = example()
    Tree(sentence).propose(sentence[1], sentence[5], "amod", BY_RULE)
    Tree(sentence).propose(sentence[2], sentence[3], "nsubj", BY_RULE)
    return sentence


def test_keep_only_fills_gaps(parser):
    sentence = with_a_wrong_and_a_right_rule()
    parser.parse(sentence, Guesses.KEEP)
    assert (sentence[1].head, sentence[1].label) == (5, "amod")
    assert sentence[1].origin(Layer.HEAD).rule == BY_RULE.rule
    assert (
        sentence[1].origin(Layer.HEAD).probability
        < 0.5
        < sentence[2].origin(Layer.HEAD).probability
    )
    assert_complete(sentence)


@pytest.mark.parametrize("guesses", [Guesses.REPLACE, Guesses.PREFER])
def test_a_clearly_wrong_arc_moves_and_a_right_one_keeps_its_origin(parser, guesses):
    sentence = with_a_wrong_and_a_right_rule()
    parser.parse(sentence, guesses)
    assert (sentence[1].head, sentence[1].origin(Layer.HEAD).kind) == (2, OriginKind.PREDICTED)
    for layer in (Layer.HEAD, Layer.LABEL):
        assert sentence[2].origin(layer).rule == BY_RULE.rule
        assert sentence[2].origin(layer).probability > 0.5


def test_prefer_keeps_a_label_that_is_nearly_as_likely():
    trees = toy_trees(30) + toy_trees(30, object_label="obl")
    parser = Parser.train(ENGLISH, reviewed=trees)
    runner_up = parser.alternatives(example(), 5)[1]
    for guesses, kept in ((Guesses.PREFER, True), (Guesses.REPLACE, False)):
        sentence = example()
        Tree(sentence).propose(sentence[5], sentence[runner_up.head], runner_up.label, BY_RULE)
        parser.parse(sentence, guesses)
        assert (sentence[5].label == runner_up.label) == kept


def test_lemmas_stay_if_the_treebank_had_none():
    parser = Parser.train(ENGLISH, reviewed=[Sentence([Word(1, form="go", tag="VERB", head=0)])])
    sentence = example()
    sentence[2].guess(Layer.LEMMA, "cat", BY_RULE)
    parser.parse(sentence)
    assert [word.lemma for word in sentence.words] == ["", "cat", "", "", ""]


def test_alternatives_ignore_the_words_own_arc_and_avoid_cycles(parser):
    sentence = example()
    sentence[1].head, sentence[4].head = 2, 1
    sentence[2].head, sentence[2].label = 5, "amod"
    before = sentence.copy()
    arcs = parser.alternatives(sentence, 2, count=1000)
    assert sentence == before
    assert arcs[0][:2] == (3, "nsubj")
    assert {arc.head for arc in arcs} == {0, 3, 5}
    assert sum(arc.probability for arc in arcs) == pytest.approx(1, abs=1e-4)
    assert arcs == sorted(arcs, key=lambda arc: -arc.probability)
    assert parser.alternatives(sentence, 2) == arcs[:5]


@pytest.mark.parametrize("origin", [CONFIRMED, FIELD_NOTES])
def test_the_arc_on_offer_has_the_probability_that_the_parse_gave_it(parser, origin):
    sentence = example()
    for word in sentence.words:
        word.tag, word.origins[Layer.TAG] = "VERB", origin
    parser.parse(sentence)
    for word in sentence.words:
        offered = {arc[:2]: arc.probability for arc in parser.alternatives(sentence, word.id, 99)}
        assert offered[word.head, word.label] == pytest.approx(arc_certainty(word), abs=0.002)


def test_training_is_repeatable_and_saving_changes_nothing(parser):
    data = parser.to_bytes()
    assert Parser.train(ENGLISH, reviewed=toy_trees(40)).to_bytes() == data
    assert parsed(Parser.from_bytes(data, "model"), [example()]) == parsed(parser, [example()])


def test_training_can_be_cancelled():
    class Stop(Progress):
        def report(self, stage, done=0, total=0):
            if done > 5:
                raise Cancelled

    with pytest.raises(Cancelled):
        Parser.train(ENGLISH, reviewed=toy_trees(3), progress=Stop())


def test_chinese_is_split_and_parsed_as_the_treebank_has_it():
    trees = load_conllu(files("treegraft.resources") / "samples/zh-ug/source.conllu")
    held_out = trees[::5]
    trained = Parser.train(get_language("zh"), reviewed=[t for t in trees if t not in held_out])
    parser = Parser.from_bytes(trained.to_bytes(), "model")
    sentences = [parser.split(tree.text) for tree in held_out]
    for sentence in sentences:
        parser.parse(sentence)
    assert score(held_out, sentences).las > 55
    assert parser.split("我们是学生。").forms == ["我们", "是", "学生", "。"]
    assert parser.split(" 我們\u200b是 學生。").forms == ["我們", "是", "學生", "。"]
