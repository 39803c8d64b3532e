from contextlib import suppress
from random import Random

import pytest
from helpers import random_tree, tree
from validator import ud_errors

from treegraft.engine.annotation import Pair, Side, corrections, empty_nodes, enhanced, words
from treegraft.engine.annotation.boundaries import merge_pairs, split_pair
from treegraft.engine.annotation.merging import GRAPH, Spot, compare, describe_spot
from treegraft.engine.annotation.values import Field
from treegraft.engine.errors import EditRefused
from treegraft.engine.formats.conllu import format_sentence, parse_sentence, write_conllu


def deps(sentence):
    return {str(it.id): it.deps for it in enhanced.nodes_of(sentence)}


def gapped():
    sentence = tree([2, 0, 2, 3])
    empty_nodes.add(sentence, "3")
    empty_nodes.set_column(sentence, "3.1", Field.DEPS, "2:conj")
    enhanced.replace_edges(sentence, sentence[4], "3.1:obj")
    return sentence


def attach(sentence, word, head):
    before = sentence.copy()
    corrections.set_head(sentence, word, head)
    enhanced.follow_tree(before, sentence)


def edit_graph(random, sentence):
    node, head = (random.choice(enhanced.nodes_of(sentence)) for _ in range(2))
    name, before = str(node.id), sentence.copy()
    try:
        match random.randrange(6):
            case 0 | 1:
                empty_nodes.add(sentence, name)
            case 2:
                empty_nodes.delete(sentence, name)
            case 3:
                enhanced.add_edges(sentence, node, f"{head.id}:obl:with")
            case 4:
                enhanced.remove_edge(sentence, node, random.choice(enhanced.edges(node) or [("",)]))
            case 5:
                empty_nodes.set_column(sentence, name, Field.LEMMA, f"l{random.random()}")
    except EditRefused:
        assert sentence == before


def test_the_graph_starts_as_the_basic_tree():
    assert deps(gapped()) == {
        "1": "2:obj",
        "2": "0:root",
        "3": "2:obj",
        "4": "3.1:obj",
        "3.1": "2:conj",
    }
    with pytest.raises(EditRefused, match="word 2"):
        empty_nodes.add(tree([0, None]), "1")


def test_arcs_follow_their_node_when_others_come_and_go():
    sentence = gapped()
    empty_nodes.add(sentence, "3")
    assert (sentence[4].deps, deps(sentence)["3.2"]) == ("3.2:obj", "2:conj")
    empty_nodes.delete(sentence, "3.1")
    assert sentence == gapped()
    empty_nodes.delete(sentence, "3.1")
    assert (sentence[4].deps, sentence.empty_nodes) == ("3:obj", [])


def test_columns_are_tidied_and_can_be_emptied():
    sentence = gapped()
    typed = {Field.FORM: " ate ", Field.TAG: "VERB", Field.FEATS: "Tense=Past Mood=Ind"}
    for field, text in (typed | {Field.GLOSS: "eat"}).items():
        empty_nodes.set_column(sentence, "3.1", field, text)
    row = "3.1\tate\t_\tVERB\t_\tMood=Ind|Tense=Past\t_\t_\t2:conj\tGloss=eat"
    assert row in format_sentence(sentence).split("\n")
    for field in (*typed, Field.GLOSS):
        empty_nodes.set_column(sentence, "3.1", field, "")
    assert sentence == gapped()


@pytest.mark.parametrize(
    ("field", "text"),
    [
        *((Field.DEPS, it) for it in ("", "9:obj", "3.1:obj", "2", "2:", "2:obj:", "0:obj")),
        *((Field.DEPS, it) for it in ("2:root", "4:conj", "2:o\x00bj")),
        *[(Field.HEAD, "2"), (Field.FEATS, "past"), (Field.FORM, "a\tb")],
        (Field.MISC, "SpaceAfter=No"),
    ],
)
def test_bad_input_changes_nothing(field, text):
    sentence = gapped()
    with pytest.raises(EditRefused):
        empty_nodes.set_column(sentence, "3.1", field, text)
    assert sentence == gapped()


def test_any_edits_leave_a_valid_graph(tmp_path):
    results = []
    for seed in range(120):
        random = Random(seed)
        pair = Pair(target=random_tree(random, random.randint(2, 7), guessed_share=0))
        enhanced.start(pair.target)
        for _ in range(12):
            edit_graph(random, pair.target)
            word, head = (random.randint(1, len(pair.target.words)) for _ in range(2))
            count = len(pair.target.empty_nodes)
            with suppress(EditRefused):
                match random.randrange(6):
                    case 0:
                        words.split_word(pair, Side.TARGET, word, ["a", "b"])
                    case 1:
                        words.merge_words(pair, Side.TARGET, word)
                    case 2:
                        attach(pair.target, word, head)
                    case 3 if word > 1:
                        pair = merge_pairs(*split_pair(pair, word, 0))
            assert len(pair.target.empty_nodes) == count
        sentence = pair.target
        for word in sentence.words:
            word.tag = "NOUN"
        sentence.comments = [f"# sent_id = s{seed}", f"# text = {sentence.spelled_out()}"]
        assert deps(parse_sentence(format_sentence(sentence))) == deps(sentence)
        results.append(sentence)
    write_conllu(tmp_path / "all.conllu", results)
    assert ud_errors(tmp_path / "all.conllu") == ""


@pytest.mark.parametrize("seed", range(60))
def test_one_persons_graph_merges_with_anothers_tree(seed):
    random = Random(seed)
    base = random_tree(random, 5, guessed_share=0)
    if seed % 2:
        empty_nodes.add(base, "2")
    graph, basic = base.copy(), base.copy()
    for _ in range(6):
        edit_graph(random, graph)
    corrections.set_tag(basic, 1, "VERB")
    for ours, theirs in ((graph, basic), (basic, graph)):
        comparison = compare(ours, theirs, [base])
        merged = comparison.combined()
        assert not comparison.conflicts
        assert (deps(merged), merged.empty_nodes) == (deps(graph), graph.empty_nodes)
        assert merged[1].tag == "VERB"


@pytest.mark.parametrize("had_graph", [False, True])
def test_their_graph_follows_our_new_head(had_graph):
    base = tree([2, 0, 2, 3])
    if had_graph:
        enhanced.start(base)
    ours = base.copy()
    attach(ours, 1, 3)
    comparison = compare(ours, gapped(), [base])
    assert not comparison.conflicts
    assert deps(comparison.combined()) == deps(gapped()) | {"1": "3:obj"}


def test_two_graphs_merge_unless_they_clash():
    base = gapped()
    ours, theirs = gapped(), gapped()
    enhanced.add_edges(ours, ours[1], "3.1:nsubj")
    empty_nodes.set_column(theirs, "3.1", Field.FORM, "ate")
    merged = compare(ours, theirs, [base]).combined()
    assert (merged[1].deps, merged.empty_nodes[0].form) == ("2:obj|3.1:nsubj", "ate")
    empty_nodes.set_column(ours, "3.1", Field.FORM, "drank")
    assert compare(ours, theirs, [base]).conflicts == [Spot(-1, "empty node 3.1")]
    empty_nodes.add(theirs, "1")
    comparison = compare(ours, theirs, [base])
    assert comparison.conflicts == [GRAPH]
    assert "drank" in describe_spot(ours, GRAPH)
    assert deps(comparison.combined()) == deps(ours)
    assert deps(comparison.combined([GRAPH])) == deps(theirs)


def test_a_tool_that_drops_the_graph_erases_nothing_unasked():
    assert compare(gapped(), tree([2, 0, 2, 3]), [gapped()]).conflicts == [GRAPH]
