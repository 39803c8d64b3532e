"""A linguist's own rules, which are written in the search language."""

from collections.abc import Collection
from dataclasses import replace
from itertools import chain, islice

from treegraft.engine.annotation import Layer, Side, Word
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import Language
from treegraft.engine.languages.grammar import RuleText
from treegraft.engine.languages.grammar_checks import checked_rule
from treegraft.engine.projection.partial_tree import Node, PartialTree
from treegraft.engine.projection.rules.rule import Rule
from treegraft.engine.search.actions import Rewrite, read_rule
from treegraft.engine.search.conditions import Context, TooSlow

# Each costs seconds, so after as many the rule is given up for the rest of the job.
_MOST_TIMEOUTS = 3


def check_name(name: str, reserved: Collection[str]) -> None:
    if name.lower() in reserved:
        raise TreegraftError(f"treegraft uses the name {name} itself. Give the rule another.")


def standing_rule(
    written: RuleText,
    target: Language,
    source: Language,
    reserved: Collection[str] = (),
    *,
    claims_arcs: bool = True,
) -> Rule:
    """One that cannot be read does nothing, and its summary says why."""
    try:
        check_name(checked_rule(written).name, reserved)
        rewrite = read_rule(written.text, target, source)
    except TreegraftError as error:
        summary = f"It cannot be read, and does nothing. {error}"
        return Rule(written.name, None, summary, False, lambda _: None, is_standing=True)
    summary, walk = written.note or written.text, _Walk(rewrite, claims_arcs)
    return Rule(
        written.name, None, summary, written.is_on, walk, is_standing=True, label=rewrite.label
    )


def built_in_rule(
    written: RuleText, number: int | None, target: Language, source: Language
) -> Rule:
    """It works like those in Python: the parser may overrule it, and the Models tab switches it."""
    rule = standing_rule(written, target, source, claims_arcs=False)
    return replace(rule, number=number, is_standing=False)


class _Walk:
    """Takes each word once, from the last to the first, so no rule can loop."""

    def __init__(self, rewrite: Rewrite, claims_arcs: bool) -> None:
        self._rewrite, self._claims_arcs = rewrite, claims_arcs
        self._timeouts = 0

    def __call__(self, partial: PartialTree) -> None:
        pair, nodes, rewrite = partial.pair, partial.nodes, self._rewrite
        sets_values, may_match = rewrite.sets_values, rewrite.query.may_match
        # A rule changes no other word's values, but for the label of an arc that it releases.
        sifted = [nodes[it.id - 1] for it in rewrite.query.sift(pair.target.words)]
        # Words are split and joined before any tree is made.
        if not sifted or rewrite.changes_words or self._timeouts >= _MOST_TIMEOUTS:
            return

        def linked(word: Word) -> list[Word]:
            return pair.linked(Side.TARGET, word)

        context = Context(partial.tree, pair.status, linked, lambda it: nodes[it.id - 1].is_firm)
        try:
            for node in reversed(sifted):
                if (sets_values or not node.settled) and may_match(node.word, context):
                    self._apply(node, context)
        except TooSlow:
            self._timeouts += 1

    def _apply(self, node: Node, context: Context) -> None:
        rewrite, word, origin = self._rewrite, node.word, node.partial.origin
        heads = rewrite.heads(word, context)
        if not (nearest := list(islice(heads, 1))):
            return
        if node.settled:
            pass
        elif rewrite.makes_arc:
            # A further word is tried where the nearest would close a cycle of settled arcs.
            is_free = rewrite.head and not node.is_firm
            for head in chain(nearest, heads if is_free else ()):
                if self._settle(node, head):
                    break
        elif rewrite.releases:
            node.release()
        elif rewrite.label and word.head:
            word.guess(Layer.LABEL, rewrite.label, origin)
        if rewrite.sets_values:
            for layer, value in rewrite.values(word).items():
                word.guess(layer, value, origin)
            node.features = word.features
            node.keeps_tag |= bool(rewrite.tag)

    def _settle(self, node: Node, head: int | None) -> bool:
        partial = node.partial
        if not partial.settle(node, partial.nodes[head - 1] if head else None, self._rewrite.label):
            return False
        # Also a projected arc that the rule agrees with, since the parser knows it by its origin.
        for layer in (Layer.HEAD, Layer.LABEL) if self._claims_arcs else ():
            if node.word.is_guessed(layer):
                node.word.origins[layer] = partial.origin
        return True
