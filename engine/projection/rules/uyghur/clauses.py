"""How clauses join, and the words that stand outside them."""

from itertools import takewhile

from treegraft.engine.projection.partial_tree import Node
from treegraft.engine.projection.rules.rule import rule
from treegraft.engine.projection.rules.uyghur.checks import agrees
from treegraft.engine.projection.rules.uyghur.grammar import (
    after,
    before,
    carrier,
    case,
    follows_pause,
    has_postposition,
    has_suffix,
    is_a,
    is_comma,
    is_nominative,
    phrases_after,
    top,
    verb_form,
)
from treegraft.engine.projection.rules.uyghur.scope import (
    clause_predicate,
    governor,
    is_main,
    is_predicate,
    main_predicate,
)


@rule()
def speaker(node: Node) -> None:
    """A nominative straight after de- 'say' or sora- 'ask' is the speaker."""
    verb = before(node)
    if verb and is_a(verb, "report") and verb_form(verb) == "Fin" and is_nominative(node):
        node.attach(verb, "nsubj")


@rule()
def afterthought(node: Node) -> None:
    """A phrase after the last finite verb depends on that verb, unless it is a predicate."""
    if node.tag == "PUNCT" or any(other.tag != "PUNCT" for other in phrases_after(node)):
        return
    if any(map(is_predicate, node.following)) or verb_form(node) == "Fin":
        return
    between = list(takewhile(lambda other: verb_form(other) != "Fin", node.preceding))
    if len(between) < node.id - 1:
        verb = node.preceding[len(between)]
        verb = verb.head if verb.head and verb.label in ("aux", "cop") else verb
        if label := _trailing_role(node, verb, between):
            node.attach(verb, label)


def _trailing_role(node: Node, verb: Node, between: list[Node]) -> str:
    """Empty if the phrase may be the predicate of a clause of its own."""
    is_set_off = any(other.tag == "PUNCT" for other in between)
    is_alone = all(other.tag == "PUNCT" or top(other) is not other for other in between)
    if verb_form(node) == "Conv":
        return "advcl" if is_a(verb, "report") or not is_set_off else ""
    if is_predicate(node) or (is_set_off and not is_alone):
        return ""
    if node.tag in ("INTJ", "PART"):
        return "discourse"
    if node.tag == "ADV":
        return "advmod"
    if case(node) == "Acc":
        return "obj"
    if case(node) in ("Dat", "Loc", "Abl") or has_postposition(node):
        return "obl"
    if not is_nominative(node) or not is_alone:
        return ""
    if not is_set_off:
        return "nsubj" if not verb.has_argument("nsubj") and agrees(node, carrier(verb)) else ""
    ending = carrier(verb).features
    is_called = is_a(node, "person") or ending.get("Person") == "2" or ending.get("Mood") == "Imp"
    return "vocative" if is_called and is_comma(before(node)) else ""


@rule()
def final_predicate(node: Node) -> None:
    """The phrase that holds the last word of a sentence is its predicate, and so the root."""
    backwards = node.partial.nodes[::-1]
    # A particle is the predicate only if there is nothing else.
    last = next((it for it in backwards if it.tag not in ("PUNCT", "INTJ", "PART", "CCONJ")), None)
    last = last or next((it for it in backwards if it.tag != "PUNCT"), None)
    if last and top(last) is node:
        node.make_root()


@rule()
def quotation(node: Node) -> None:
    """A clause just before de- 'say' is its complement."""
    following = verb = after(node)
    while verb and verb.tag == "PUNCT":
        verb = verb.next
    if node.tag == "PUNCT" or not is_a(verb, "say"):
        return
    set_off = following is not verb and verb_form(node) != "Conv"
    if set_off or verb_form(node) in ("Fin", "Part") or node.tag == "ADJ":
        node.attach(verb, "ccomp")


@rule()
def finite_clause(node: Node) -> None:
    """A clause that could stand alone, but is not the last, stands beside the next such clause."""
    if is_main(node) or _is_verbless_clause(node):
        # A lone verb between pauses, such as qarang 'look', only draws attention.
        aside = not node.dependents and is_comma(node.next) and follows_pause(node)
        node.attach(main_predicate(node), "discourse" if aside else "parataxis")


def _is_verbless_clause(node: Node) -> bool:
    """An adjective before a comma or a conjunction, with a subject before it."""
    previous = before(node)
    return (
        node.tag == "ADJ"
        and (is_comma(after(node)) or is_a(after(node), "and"))
        and previous is not None
        and (is_a(previous, "degree") or is_nominative(top(previous)))
    )


@rule(7)
def adverbial(node: Node) -> None:
    """An adverb or a converb is an adverbial of a predicate after it."""
    if has_postposition(node):
        return
    if node.tag == "ADV":
        node.attach(governor(node), "obl" if is_a(node, "time") else "advmod")
    elif verb_form(node) == "Conv" or (
        is_predicate(node) and has_suffix(carrier(node), "LOC", "SIM", "PTCP.SIM")
    ):
        is_phrase = case(node) == "Loc" and not is_comma(after(node))
        node.attach(governor(node), "obl" if is_phrase else "advcl")


@rule()
def address(node: Node) -> None:
    """A word for a person, set off by a comma at the start, addresses the hearer."""
    set_off = follows_pause(node) and is_comma(after(node))
    if set_off and is_a(node, "person") and is_nominative(node):
        node.attach(main_predicate(node), "vocative")


@rule()
def connective(node: Node) -> None:
    """A conjunction or interjection that opens a clause attaches to that clause's predicate."""
    if node.tag == "CCONJ":
        node.attach(main_predicate(node), "cc")
    elif node.tag == "SCONJ":
        node.attach(clause_predicate(node), "cc")
    elif node.tag in ("INTJ", "PART"):
        node.attach(main_predicate(node) or node.partial.root, "discourse")
