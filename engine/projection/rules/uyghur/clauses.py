"""How clauses join, and the words that stand outside them."""

from treegraft.engine.projection.draft import Node
from treegraft.engine.projection.rules.rule import rule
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
def final_predicate(node: Node) -> None:
    """The last phrase of a sentence is its predicate, and so the root.

    A converb may trail after the verb that reports a speech, and then depends on it.
    """
    if node.tag != "PUNCT" and all(other.tag == "PUNCT" for other in phrases_after(node)):
        reporting = next((other for other in node.preceding if verb_form(other) == "Fin"), None)
        if verb_form(node) == "Conv" and is_a(reporting, "report"):
            node.attach(reporting, "advcl")
        else:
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
    """An adjective before a comma, with a subject before it."""
    previous = before(node)
    return (
        node.tag == "ADJ"
        and is_comma(after(node))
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
        node.attach(main_predicate(node) or node.draft.root, "discourse")
