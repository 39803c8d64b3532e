"""What a merge compares of a sentence's enhanced graph, and how it combines two of them."""

from collections.abc import Container
from dataclasses import replace

from treegraft.engine.annotation import enhanced
from treegraft.engine.annotation.sentence import EmptyNode, Sentence, Word


def node_name(node: EmptyNode) -> str:
    return f"empty node {node.id}"


def node_rows(sentence: Sentence) -> dict[str, str]:
    """Each empty node's values, by its name."""
    return {
        node_name(it): "\t".join((it.form, *it.columns[:4], it.deps or "_", it.misc))
        for it in sentence.empty_nodes
    }


def graph_outline(sentence: Sentence) -> object:
    """Graphs with the same one can be compared node by node."""
    return enhanced.has_graph(sentence), [it.id for it in sentence.empty_nodes]


def graph_said(sentence: Sentence) -> object:
    arcs = {word.id: set(_own_edges(word)) for word in sentence.words if enhanced.edges(word)}
    return arcs, node_rows(sentence)


def describe_graph(sentence: Sentence) -> str:
    return " ".join(
        f"{it.id} {it.form} ← {it.deps}"
        for it in enhanced.nodes_of(sentence)
        if isinstance(it, EmptyNode) or _own_edges(it) not in ([], [None])
    )


def mixed_graph(
    ours: Sentence, theirs: Sentence, words: Container[int], nodes: Container[str]
) -> Sentence:
    """Ours, with their words of these ids and their empty nodes of these names."""
    taken = {it.id: it for it in theirs.empty_nodes if node_name(it) in nodes}
    return Sentence(
        [theirs[it.id] if it.id in words else it for it in ours.words],
        empty_nodes=[taken.get(it.id, it) for it in ours.empty_nodes],
    )


def take_graph(merged: Sentence, graph: Sentence) -> None:
    """Each word of `graph` has its enhanced arcs beside the basic arc that they were made for."""
    for word, given in zip(merged.words, graph.words, strict=True):
        word.deps = given.deps
    merged.empty_nodes = [replace(it) for it in graph.empty_nodes]
    enhanced.follow_tree(graph, merged)


def _own_edges(word: Word) -> list[enhanced.Edge | None]:
    """None for the copy of the basic arc, which follows it and is nobody's edit of the graph."""
    return [None if it == (str(word.head), word.label) else it for it in enhanced.edges(word)]
