"""The shape of the enhanced graph, under any scheme."""

from collections import defaultdict
from collections.abc import Iterator

from treegraft.engine.annotation import enhanced, inventory
from treegraft.engine.annotation.checks.findings import Check, Finding, on
from treegraft.engine.annotation.sentence import EmptyNode, Sentence, Word


def nodes_of(sentence: Sentence) -> list[Word | EmptyNode]:
    return [*sentence.words, *sentence.empty_nodes]


def exists(sentence: Sentence) -> bool:
    return enhanced.has_graph(sentence) or bool(sentence.empty_nodes)


def faults(sentence: Sentence) -> Iterator[Finding]:
    nodes = nodes_of(sentence)
    for node in nodes:
        if node.deps not in ("", "_") and not all(":" in it for it in node.deps.split("|")):
            yield on(node, Check.UNKNOWN_ENHANCED)
    if not exists(sentence):
        return
    edges = {str(node.id): enhanced.edges(node) for node in nodes}
    # In the order of the rows, which is the order that DEPS must have.
    ids = sorted(edges, key=lambda it: [*map(int, it.split("."))])
    places = {node_id: place for place, node_id in enumerate(["0", *ids])}
    reached = _reached(edges)
    for node, (node_id, own) in zip(nodes, edges.items(), strict=False):
        if any(head not in places or head == node_id for head, _ in own):
            yield on(node, Check.ENHANCED_HEAD)
        elif len(own) > 1 and own != sorted(set(own), key=lambda it: (places[it[0]], it[1])):
            yield on(node, Check.ENHANCED_ORDER)
        elif node_id not in reached:
            yield on(node, Check.ENHANCED_CUT_OFF)
        elif any((head == "0") != (inventory.universal(label) == "root") for head, label in own):
            yield on(node, Check.ENHANCED_ROOT_LABEL)


def _reached(edges: dict[str, list[enhanced.Edge]]) -> set[str]:
    below = defaultdict(list)
    for node_id, own in edges.items():
        for head, _ in own:
            # A head that names no word is a fault of its own, and is not reported twice.
            below[head if head in edges else "0"].append(node_id)
    reached, waiting = set(), ["0"]
    while waiting:
        reached.add(head := waiting.pop())
        waiting += below.pop(head, [])
    return reached
