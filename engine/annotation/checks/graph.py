"""The shape of the enhanced graph, under any scheme."""

from collections.abc import Iterator

from treegraft.engine.annotation import enhanced, inventory
from treegraft.engine.annotation.checks.findings import Check, Finding, on
from treegraft.engine.annotation.sentence import Sentence


def exists(sentence: Sentence) -> bool:
    return enhanced.has_graph(sentence) or bool(sentence.empty_nodes)


def faults(sentence: Sentence) -> Iterator[Finding]:
    nodes = enhanced.nodes_of(sentence)
    for node in nodes:
        if node.deps not in ("", "_") and not all(":" in it for it in node.deps.split("|")):
            yield on(node, Check.UNKNOWN_ENHANCED)
    if not exists(sentence):
        return
    edges = {str(node.id): enhanced.edges(node) for node in nodes}
    # In the order of the rows, which is the order that DEPS must have.
    ids = sorted(edges, key=lambda it: [*map(int, it.split("."))])
    places = {node_id: place for place, node_id in enumerate(["0", *ids])}
    # A head that names no word is a fault of its own, and is not reported twice.
    reached = enhanced.reached_from_root(
        (head if head in edges else "0", name) for name, own in edges.items() for head, _ in own
    )
    for node, (node_id, own) in zip(nodes, edges.items(), strict=False):
        if any(head not in places or head == node_id for head, _ in own):
            yield on(node, Check.ENHANCED_HEAD)
        elif len(own) > 1 and own != sorted(set(own), key=lambda it: (places[it[0]], it[1])):
            yield on(node, Check.ENHANCED_ORDER)
        elif node_id not in reached:
            yield on(node, Check.ENHANCED_CUT_OFF)
        elif any((head == "0") != (inventory.universal(label) == "root") for head, label in own):
            yield on(node, Check.ENHANCED_ROOT_LABEL)
