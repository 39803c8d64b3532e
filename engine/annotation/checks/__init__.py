"""What is wrong or suspect in a tree. Cycles and second roots are refused before they get here.

The errors are what UD's validator refuses at levels 1 to 3; see docs/methods/checks.md.
"""

from treegraft.engine.annotation import inventory
from treegraft.engine.annotation.checks import arcs, columns, comments, graph, guidelines, names
from treegraft.engine.annotation.checks.corpus import CorpusChecks, check_across
from treegraft.engine.annotation.checks.findings import Check, Finding, on_sentence
from treegraft.engine.annotation.scheme import UD, Scheme
from treegraft.engine.annotation.sentence import Sentence

__all__ = ["Check", "CorpusChecks", "Finding", "check", "check_across"]


def check(sentence: Sentence, scheme: Scheme = UD) -> list[Finding]:
    """Errors first, and then in the order of the words."""
    found = [
        *arcs.faults(sentence, scheme.root),
        *columns.faults(sentence),
        *comments.faults(sentence),
        *graph.faults(sentence),
    ]
    if scheme.is_ud and inventory.are_sud([word.label for word in sentence.words]):
        found += [on_sentence(Check.SUD_LABELS), *names.tags_outside_ud(sentence)]
    elif scheme.is_ud:
        found += names.outside_ud(sentence, scheme)
        found += guidelines.faults(sentence)
    else:
        found += names.outside_scheme(sentence, scheme)
    return sorted(dict.fromkeys(found), key=lambda it: (not it.is_error, not it.word, it.word))
