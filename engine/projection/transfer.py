"""Copy the source's tags and arcs to the words that they are linked to."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from treegraft.engine.annotation import ROOT, Layer, Link, Origin, Tree, Word
from treegraft.engine.annotation.inventory import tags
from treegraft.engine.annotation.pair import Translation
from treegraft.engine.projection.labels import target_label
from treegraft.engine.projection.partial_tree import PartialTree

_POSSIBLE_LINK = 0.6
_NOUNS = ("NOUN", "PROPN")
# The label that a source word's arc to its head has in the target.
Relabel = Callable[[Word, Word], str]


class TagVote(NamedTuple):
    # Empty where the source word's tag does not carry over.
    tag: str
    weight: float
    source: Word


class ArcVote(NamedTuple):
    word: int
    head: int
    label: str
    weight: float


@dataclass(slots=True)
class Ballot:
    """What a translation says of the target's words, by their ids."""

    tags: dict[int, TagVote] = field(default_factory=dict)
    # In the order in which they are tried.
    arcs: list[ArcVote] = field(default_factory=list)


class _Counterpart(NamedTuple):
    """The target word that stands for a source word, and how sure the link to it is."""

    word: int
    strength: float


def transfer(ballot: Ballot, partial: PartialTree) -> None:
    """A word takes the first of its arcs that fits a person's arcs and those made before."""
    for word_id, vote in ballot.tags.items():
        node = partial.nodes[word_id - 1]
        node.source = vote.source
        if vote.tag and not node.tag:
            node.word.guess(Layer.TAG, vote.tag, Origin.projected(vote.weight))
    for arc in ballot.arcs:
        node = partial.nodes[arc.word - 1]
        if node.word.head is None:
            head = partial.nodes[arc.head - 1] if arc.head else None
            partial.suggest(node, head, arc.label, arc.weight)


def ballot_of(
    translation: Translation, target_words: int, *, is_alone: bool, relabel: Relabel = target_label
) -> Ballot:
    """Only a translation that `is_alone` makes compounds: others may know those words better."""
    source, ballot = Tree(translation.source), Ballot()
    links = [
        link
        for link in translation.links
        if 0 < link.source <= len(source.words) and 0 < link.target <= target_words
    ]
    units = _units(source, links)
    # A source word that shares its target with a higher one still passes on its dependents.
    counterparts = {
        link.source: _Counterpart(link.target, _strength(link))
        for link in sorted(links, key=_strength)
    }
    for source_id, unit in units.items():
        counterparts[source_id] = _join_unit(translation.source[source_id], unit, ballot, is_alone)

    # The surest arcs go first, since a later one that would close a cycle is left out.
    for source_id in sorted(units, key=lambda source_id: -counterparts[source_id].strength):
        word, counterpart = translation.source[source_id], counterparts[source_id]
        probability = counterpart.strength * _certainty(word.origin(Layer.HEAD))
        if word.head == ROOT:
            ballot.arcs.append(ArcVote(counterpart.word, ROOT, "root", probability))
        elif (parent := source.parent(word)) and (above := counterparts.get(parent.id)):
            label, weight = relabel(word, parent), probability * above.strength
            ballot.arcs.append(ArcVote(counterpart.word, above.word, label, weight))
    return ballot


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
        rivals = by_target[target]
        link = min(rivals, key=rank) if len(rivals) > 1 else rivals[0]
        own = runs[link.source]
        if own and own[-1][-1].target == target - 1:
            own[-1].append(link)
        else:
            own.append([link])
    return {
        source_id: max(own, key=lambda run: max(map(_strength, run)))
        for source_id, own in runs.items()
    }


def _join_unit(word: Word, unit: list[Link], ballot: Ballot, is_alone: bool) -> _Counterpart:
    """The strongest link heads the unit. A noun's unit is a compound; rules settle the others."""
    strongest = max(reversed(unit), key=_strength)
    is_compound = is_alone and word.tag in _NOUNS
    for link in unit:
        if word.tag in tags() and (link is strongest or is_compound):
            probability = _strength(link) * _certainty(word.origin(Layer.TAG))
            ballot.tags[link.target] = TagVote(word.tag, probability, word)
        else:
            ballot.tags[link.target] = TagVote("", 0.0, word)
        if link is not strongest and is_compound:
            weight = _strength(link) * _strength(strongest)
            ballot.arcs.append(ArcVote(link.target, strongest.target, "compound", weight))
    return _Counterpart(strongest.target, _strength(strongest))
