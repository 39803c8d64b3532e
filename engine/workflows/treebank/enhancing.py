"""Edits of a sentence's enhanced graph. Nodes are named as in CoNLL-U: `5`, or `5.1`."""

from treegraft.engine.annotation import Sentence, Side, Word, empty_nodes, enhanced
from treegraft.engine.annotation.values import Field
from treegraft.engine.errors import EditRefused
from treegraft.engine.workflows.treebank.editing import Editor, Outcome


def start_graph(editor: Editor, pair_id: int, side: Side) -> Outcome:
    return editor.change_graph("Start enhanced graph", pair_id, side, enhanced.start)


def remove_graph(editor: Editor, pair_id: int, side: Side) -> Outcome:
    return editor.change_graph("Remove enhanced graph", pair_id, side, enhanced.remove_graph)


def add_empty_node(editor: Editor, pair_id: int, side: Side, after: str) -> Outcome:
    return editor.change_graph(
        "Add empty node", pair_id, side, lambda it: empty_nodes.add(it, after)
    )


def delete_empty_node(editor: Editor, pair_id: int, side: Side, node: str) -> Outcome:
    return editor.change_graph(
        "Delete empty node", pair_id, side, lambda it: empty_nodes.delete(it, node)
    )


def set_empty_node(
    editor: Editor, pair_id: int, side: Side, node: str, field: Field, text: str
) -> Outcome:
    if field is Field.DEPS:
        return set_arcs(editor, pair_id, side, node, text)

    def write(sentence: Sentence) -> None:
        word = empty_nodes.as_word(changed := empty_nodes.find(sentence, node))
        with editor.within_scheme(side, word, field):
            empty_nodes.set_column(sentence, node, field, text)
            word.tag, word.feats = (
                empty_nodes.get_column(changed, it) for it in (Field.TAG, Field.FEATS)
            )

    return editor.change_graph("Change empty node", pair_id, side, write)


def set_arcs(editor: Editor, pair_id: int, side: Side, node: str, text: str) -> Outcome:
    """`text` is the node's whole DEPS column."""

    def write(sentence: Sentence) -> None:
        _check_labels(editor, side, sentence, node, text)
        enhanced.replace_edges(sentence, enhanced.node_of(sentence, node), text)

    return editor.change_graph("Change enhanced arcs", pair_id, side, write)


def add_arc(editor: Editor, pair_id: int, side: Side, node: str, text: str) -> Outcome:
    """`text` is a head and a label, as `2:obj`."""

    def add(sentence: Sentence) -> None:
        _check_labels(editor, side, sentence, node, text)
        enhanced.add_edges(sentence, enhanced.node_of(sentence, node), text)

    return editor.change_graph("Add enhanced arc", pair_id, side, add)


def remove_arc(editor: Editor, pair_id: int, side: Side, node: str, arc: enhanced.Edge) -> Outcome:
    def remove(sentence: Sentence) -> None:
        enhanced.remove_edge(sentence, enhanced.node_of(sentence, node), arc)

    return editor.change_graph("Remove enhanced arc", pair_id, side, remove)


def _check_labels(editor: Editor, side: Side, sentence: Sentence, name: str, text: str) -> None:
    """Only up to the first colon, after which an enhanced label may hold any case marker."""
    if side is Side.SOURCE:
        return
    node = enhanced.node_of(sentence, name)
    present = [label for _, label in enhanced.edges(node)]
    present += [node.label] if isinstance(node, Word) else []
    known = {it.partition(":")[0] for it in (*editor.scheme.labels, *present, "ref", "root")}
    for _, label in enhanced.read_edges(sentence, node, text):
        if (relation := label.partition(":")[0]) not in known:
            raise EditRefused(f"{relation} is not a label of the project's scheme.")
