"""The target tree while it is being made: what the source suggests, and what is settled."""

from collections.abc import Set
from dataclasses import dataclass, field
from enum import IntEnum, auto

from treegraft.engine.annotation import ROOT, Layer, Origin, Pair, Tree, Word
from treegraft.engine.annotation.inventory import universal
from treegraft.engine.languages import Analysis, Language
from treegraft.engine.languages.lexicon import is_from_field_notes


class _Level(IntEnum):
    """What an arc builds. Rules build words, then phrases, then clauses."""

    WORD = auto()
    PHRASE = auto()
    CLAUSE = auto()
    PUNCTUATION = auto()


_LEVELS = {
    **dict.fromkeys(("aux", "cop", "case", "compound", "fixed", "goeswith"), _Level.WORD),
    **dict.fromkeys(("acl", "amod", "det", "flat", "nmod", "nummod"), _Level.PHRASE),
    "punct": _Level.PUNCTUATION,
}


def _level(label: str) -> _Level:
    return _LEVELS.get(universal(label), _Level.CLAUSE)


@dataclass(eq=False, slots=True)
class Node:
    """A target word as rules see it.

    Its arc is settled once a rule has given it. Until then a rule may replace the projected arc,
    and afterwards none may, so the surest rules come first.

    A person's arc never changes, but is settled only when the rules come to arcs of its kind.
    Sooner, a confirmed object would be part of its verb's phrase, and hidden from its adjective.
    """

    partial: "PartialTree"
    id: int
    word: Word
    analysis: Analysis
    features: dict[str, str]
    previous: "Node | None" = None
    next: "Node | None" = None
    # The source word that this one translates, and the arc that the transfer gave.
    source: Word | None = None
    projected_head: "Node | None" = None
    projected_label: str = ""
    projected_probability: float = 0.0
    settled: bool = False
    # Once a linguist's rule or gloss has given the tag, no built-in rule changes it.
    keeps_tag: bool = False
    # Settled arcs only.
    head: "Node | None" = None
    dependents: list["Node"] = field(default_factory=list)

    # The lemma that `lists` was last asked of, and the answer.
    _listed: tuple[str | None, Set[str]] = (None, frozenset())

    @property
    def tag(self) -> str:
        return self.word.tag

    @property
    def lemma(self) -> str:
        return self.word.lemma or self.analysis.stem

    @property
    def lists(self) -> Set[str]:
        """The names of the grammar's lists that hold the lemma."""
        if (lemma := self.word.lemma or self.analysis.stem) != self._listed[0]:
            self._listed = lemma, self.partial.language.lists_of(lemma)
        return self._listed[1]

    @property
    def is_firm(self) -> bool:
        """Whether no rule can change the head."""
        return self.settled or self.word.is_fixed(Layer.HEAD)

    @property
    def label(self) -> str:
        """The label of a settled arc."""
        return self.word.label if self.settled else ""

    @property
    def parent(self) -> "Node | None":
        """The present head, settled or not."""
        return self.partial.nodes[self.word.head - 1] if self.word.head else None

    @property
    def following(self) -> list["Node"]:
        return self.partial.nodes[self.id :]

    @property
    def preceding(self) -> list["Node"]:
        """Nearest first."""
        return self.partial.nodes[: self.id - 1][::-1]

    def has_dependent(self, *labels: str) -> bool:
        return bool(self.dependents) and any(it.label in labels for it in self.dependents)

    def has_argument(self, label: str) -> bool:
        """Also one that a person gave, and that the rules have not come to."""
        return self.has_dependent(label) or any(
            node.parent is self and universal(node.word.label) == label
            for node in self.partial.confirmed
        )

    def attach(self, head: "Node | None", label: str) -> bool:
        """Settle the arc, if there is a head and it can be made. Says whether it was."""
        return head is not None and self.partial.settle(self, head, label)

    def move(self, head: "Node") -> None:
        """Give a settled arc another head, unless it is a person's."""
        if self.head and not self.word.is_fixed(Layer.HEAD):
            former = self.head
            former.dependents.remove(self)
            self.settled, self.head = False, None
            if not self.attach(head, self.word.label):
                self.attach(former, self.word.label)

    def make_root(self) -> bool:
        return self.partial.settle(self, None, "root")

    def release(self) -> None:
        """Reject the projected arc, and leave the word to later rules or to the parser."""
        if self.is_firm:
            return
        self.partial.tree.release(self.word)
        self.projected_head, self.projected_label, self.projected_probability = None, "", 0.0

    def retag(self, tag: str) -> None:
        if tag != self.tag and not self.keeps_tag:
            self.word.guess(Layer.TAG, tag, self.partial.origin)


class PartialTree:
    def __init__(self, pair: Pair, language: Language, analyses: list[Analysis]) -> None:
        self.language = language
        self.pair = pair
        self.tree = Tree(pair.target)
        # Of the rule that is running.
        self.origin = Origin.projected()
        self.nodes = [
            Node(self, word.id, word, analysis, word.features)
            for word, analysis in zip(pair.target.words, analyses, strict=True)
        ]
        for node in self.nodes:
            node.keeps_tag = is_from_field_notes(node.word, Layer.TAG)
        for node, following in zip(self.nodes, self.nodes[1:], strict=False):
            node.next, following.previous = following, node
        self.confirmed = [node for node in self.nodes if node.word.is_fixed(Layer.HEAD)]
        for node in self.confirmed:
            if _level(node.word.label) is _Level.WORD:
                self._record(node, node.parent)

    @property
    def root(self) -> Node | None:
        return next((node for node in self.nodes if node.word.head == ROOT), None)

    def dissolve(self) -> None:
        """Ends its use. Its cycles would keep the whole pair in memory until a collection."""
        for node in self.nodes:
            node.previous = node.head = node.projected_head = None
            node.dependents.clear()
        self.nodes, self.confirmed = [], []

    def suggest(self, node: Node, head: Node | None, label: str, probability: float) -> None:
        """Make a projected arc, unless it goes against a person's or an earlier one."""
        origin = Origin.projected(probability)
        if _may_take(node, head) and self.tree.propose(node.word, _word(head), label, origin):
            node.projected_head, node.projected_label = head, label
            node.projected_probability = probability

    def settle(self, node: Node, head: Node | None, label: str) -> bool:
        """Make a rule's arc. Projected arcs give way; one that the rule agrees with stays."""
        word = node.word
        if node in self.confirmed:
            return self._meet_confirmed(node, head, label)
        if word.is_fixed(Layer.LABEL) and _level(word.label) != _level(label):
            return False
        if node.settled or not _may_take(node, head) or not self._make_way(node, head):
            return False
        if word.head != (head.id if head else ROOT):
            self.tree.propose(word, _word(head), label, self.origin)
        elif word.label != label:
            word.guess(Layer.LABEL, label, self.origin)
        self._record(node, head)
        return True

    def _meet_confirmed(self, node: Node, head: Node | None, label: str) -> bool:
        """Says whether the person's arc is the one that the rule would make."""
        word = node.word
        if node.parent is head and not node.settled:
            word.guess(Layer.LABEL, label, self.origin)
        agrees = node.parent is head and word.label == label
        if not agrees and word.label == label == "conj":
            # A list is built from its end, and the rules have yet to reach its first item.
            return True
        if not node.settled and (agrees or _level(label) >= _level(word.label)):
            self._record(node, node.parent)
        return agrees

    def _make_way(self, node: Node, head: Node | None) -> bool:
        """Release a projected arc that would give a second root or a cycle."""
        obstacles = []
        if head is None:
            if (root := self.root) is None or root is node:
                return True
            obstacles.append(root)
        else:
            above: Node | None = head
            while above is not node:
                if above is None:
                    return True
                obstacles.append(above)
                above = above.parent
        loose = next((obstacle for obstacle in obstacles if not obstacle.is_firm), None)
        if loose:
            loose.release()
        return loose is not None

    @staticmethod
    def _record(node: Node, head: Node | None) -> None:
        node.settled, node.head = True, head
        if head:
            head.dependents.append(node)


def _word(node: Node | None) -> Word | None:
    return node.word if node else None


def _may_take(node: Node, head: Node | None) -> bool:
    """A person's label says whether the word is the root."""
    return not node.word.is_fixed(Layer.LABEL) or (node.word.label == "root") == (head is None)
