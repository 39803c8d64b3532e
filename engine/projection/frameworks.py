"""A UD tree, which may have gaps, in the terms of another scheme."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from treegraft.engine.annotation import ROOT, Word
from treegraft.engine.annotation.corrections import UNSPECIFIED
from treegraft.engine.annotation.inventory import universal
from treegraft.engine.annotation.scheme import Scheme, SchemeKind

# By word id, the head and the label. Where the scheme has no label for an arc, it is `dep`: a
# parser that learned only the other labels would give those to every word.
Arcs = dict[int, tuple[int, str]]

# UD attaches these below their content word. In SUD they govern it, by this label.
FUNCTION_LABELS = {"aux": "comp:aux", "cop": "comp:pred", "mark": "comp:obj", "case": "comp:obj"}
_AUXILIARIES = ("aux", "cop")
_IN_SUD = {
    **dict.fromkeys(("nsubj", "csubj"), "subj"),
    **dict.fromkeys(("obj", "ccomp", "xcomp"), "comp:obj"),
    **dict.fromkeys(("obl", "nmod"), "udep"),
    **dict.fromkeys(("acl", "advcl", "advmod", "amod", "nummod"), "mod"),
    **dict.fromkeys(("dep", "expl", "fixed", "reparandum"), "unk"),
    "iobj": "comp:obl",
    "conj": "conj:coord",
    "appos": "conj:appos",
}
# These belong to the whole clause, whose head is its highest auxiliary.
_OF_CLAUSE = frozenset(
    ("nsubj", "csubj", "expl", "discourse", "dislocated", "vocative", "parataxis")
)


def arcs_in(scheme: Scheme, words: Sequence[Word]) -> Arcs:
    markers: dict[int, list[Word]] = defaultdict(list)
    for word in words:
        label = universal(word.label)
        if word.head and label in FUNCTION_LABELS and not scheme.allows_label(label):
            markers[word.head].append(word)
    if scheme.kind is SchemeKind.SUD:
        return _in_sud(scheme, words, markers)
    return _undisputed(scheme, words, markers)


def _first_allowed(scheme: Scheme, labels: Iterable[str]) -> str:
    return next(filter(scheme.allows_label, labels), UNSPECIFIED)


def _undisputed(scheme: Scheme, words: Sequence[Word], markers: dict[int, list[Word]]) -> Arcs:
    """Nothing says how an own scheme attaches function words, so the arcs around them go."""
    unsure = {*markers, *(it.id for group in markers.values() for it in group)}
    with_auxiliary = {head for head, group in markers.items() if any(map(_is_auxiliary, group))}
    return {
        word.id: (word.head, _first_allowed(scheme, (word.label, label)))
        for word in words
        if word.head is not None and word.id not in unsure
        if (label := universal(word.label)) not in ("cc", "conj") or scheme.allows_label(label)
        if word.head not in with_auxiliary or label not in {*_OF_CLAUSE, "punct"}
    }


def _is_auxiliary(word: Word) -> bool:
    return universal(word.label) in _AUXILIARIES


def _in_sud(scheme: Scheme, words: Sequence[Word], markers: dict[int, list[Word]]) -> Arcs:
    """Function words rise above their content word, the nearest first."""
    risen = {it.id for group in markers.values() for it in group}
    # Nothing rises above a word that rises itself.
    chains = {
        head: sorted(group, key=lambda it: (not _is_auxiliary(it), abs(it.id - head)))
        for head, group in markers.items()
        if head not in risen
    }
    arcs: Arcs = {}
    tops = {word.id: word.id for word in words}
    for head, chain in chains.items():
        for marker in chain:
            arcs[tops[head]] = marker.id, FUNCTION_LABELS[universal(marker.label)]
            tops[head] = marker.id
    last_conjunct: dict[int, int] = {}
    for word in words:
        if word.head is None or word.id in risen:
            continue
        label = universal(word.label)
        head = word.head and _governor(word, chains.get(word.head, []), word.id in chains)
        if label == "conj" and word.head < word.id:
            # UD attaches every conjunct to the first, and SUD each to the one before it.
            head, last_conjunct[word.head] = last_conjunct.get(word.head, head), tops[word.id]
        is_predicative = label == "xcomp" and word.tag != "VERB"
        arcs[tops[word.id]] = head, "comp:pred" if is_predicative else _IN_SUD.get(label, label)
    return {
        word: (head, _first_allowed(scheme, (label, universal(label), "unk")))
        for word, (head, label) in arcs.items()
    }


def _governor(word: Word, chain: Sequence[Word], has_markers: bool) -> int:
    """The word's UD head, or one of the function words above that."""
    label, head = universal(word.label), word.head or ROOT
    if chain and (label in ("cc", "punct") or (label == "conj" and has_markers)):
        return chain[-1].id
    if label in _OF_CLAUSE and (auxiliaries := list(filter(_is_auxiliary, chain))):
        return auxiliaries[-1].id
    # Otherwise its arc would cross that of the function word.
    between = [it.id for it in chain if min(word.id, head) < it.id < max(word.id, head)]
    return between[-1] if between else head
