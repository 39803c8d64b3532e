"""Copy the source's tags and arcs to the words that they are linked to."""

from collections import defaultdict
from dataclasses import dataclass

from treegraft.engine.annotation import ROOT, Layer, Link, Origin, Pair, Tree, Word
from treegraft.engine.annotation.inventory import tags
from treegraft.engine.projection.labels import target_label
from treegraft.engine.projection.partial_tree import Node, PartialTree

_POSSIBLE_LINK = 0.6
_NOUNS = ("NOUN", "PROPN")


@dataclass(frozen=True, slots=True)
class _Counterpart:
    """The target word that stands for a source word, and how sure the link to it is."""

    node: Node
    strength: float


def transfer(pair: Pair, partial: PartialTree) -> None:
    source = Tree(pair.source)
    links = [
        link
        for link in pair.links
        if 0 < link.source <= len(source.words) and 0 < link.target <= len(partial.nodes)
    ]
    units = _units(source, links)
    # A source word that shares its target with a higher one still passes on its dependents.
    counterparts = {
        link.source: _Counterpart(partial.nodes[link.target - 1], _strength(link))
        for link in sorted(links, key=_strength)
    }
    for source_id, unit in units.items():
        counterparts[source_id] = _join_unit(pair.source[source_id], unit, partial)

    # The surest arcs go first, since a later one that would close a cycle is left out.
    for source_id in sorted(units, key=lambda source_id: -counterparts[source_id].strength):
        word, counterpart = pair.source[source_id], counterparts[source_id]
        probability = counterpart.strength * _certainty(word.origin(Layer.HEAD))
        if word.head == ROOT:
            partial.suggest(counterpart.node, None, "root", probability)
        elif (parent := source.parent(word)) and (above := counterparts.get(parent.id)):
            label = target_label(word, parent)
            partial.suggest(counterpart.node, above.node, label, probability * above.strength)


def _strength(link: Link) -> float:
    return _certainty(link.origin) * (1.0 if link.sure else _POSSIBLE_LINK)


def _certainty(origin: Origin | None) -> float:
    if origin is None or origin.is_human or origin.probability is None:
        return 1.0
    return origin.probability


def _units(source: Tree, links: list[Link]) -> dict[int, list[Link]]:
    """For each source word, its links to one unbroken run of target words.

    A target word with several links translates the highest of those source words. Of several
    runs, the one with the strongest link is taken.
    """
    by_target = defaultdict(list)
    for link in links:
        by_target[link.target].append(link)

    def rank(link: Link) -> tuple[int, float]:
        return sum(1 for _ in source.ancestors(source.sentence[link.source])), -_strength(link)

    runs: dict[int, list[list[Link]]] = defaultdict(list)
    for target in sorted(by_target):
        link = min(by_target[target], key=rank)
        own = runs[link.source]
        if own and own[-1][-1].target == target - 1:
            own[-1].append(link)
        else:
            own.append([link])
    return {
        source_id: max(own, key=lambda run: max(map(_strength, run)))
        for source_id, own in runs.items()
    }


def _join_unit(word: Word, unit: list[Link], partial: PartialTree) -> _Counterpart:
    """The strongest link heads the unit. A noun's unit is a compound; rules settle the others."""
    strongest = max(reversed(unit), key=_strength)
    head = partial.nodes[strongest.target - 1]
    for link in unit:
        node = partial.nodes[link.target - 1]
        node.source = word
        if not node.tag and word.tag in tags() and (node is head or word.tag in _NOUNS):
            probability = _strength(link) * _certainty(word.origin(Layer.TAG))
            node.word.guess(Layer.TAG, word.tag, Origin.projected(probability))
        if node is not head and word.tag in _NOUNS:
            partial.suggest(node, head, "compound", _strength(link) * _strength(strongest))
    return _Counterpart(head, _strength(strongest))
