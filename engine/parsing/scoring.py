"""Tagging and attachment scores, counted as the CoNLL 2018 shared task counts them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from os.path import commonprefix
from unicodedata import category

import numpy as np
from numpy.typing import NDArray

from treegraft.engine.annotation import Layer, MultiwordToken, Sentence, Word
from treegraft.engine.annotation.inventory import universal
from treegraft.engine.errors import TreegraftError
from treegraft.engine.learning.bootstrap import interval, percent
from treegraft.engine.parsing.scores import Scores

_EXCERPT = 20


@dataclass(eq=False, slots=True)
class _Placed:
    """A word, and the stretch that its token takes in the whole text without its spaces."""

    word: Word
    start: int
    end: int
    in_multiword: bool
    sentence: int
    parent: "_Placed | None" = None


def score(gold: Sequence[Sentence], system: Sequence[Sentence]) -> Scores:
    """A gold word with no head, label or tag is left out of the scores that need it.

    A reviewed tree may still have guessed tags, which count as none.
    """
    gold_text, gold_words = _place(gold)
    system_text, system_words = _place(system)
    if gold_text != system_text:
        raise _different_text(gold_text, system_text, gold_words)
    if not gold_words:
        return Scores(len(gold), 0, 0.0, 0.0, 0.0, (0.0, 0.0))

    gold_of = {found: wanted for wanted, found in _align(gold_words, system_words)}
    # For each gold sentence and for UPOS, UAS and LAS: words on both sides that are right, and all.
    right, total = np.zeros((2, len(gold), 3))
    np.add.at(total, [each.sentence for each in gold_words], [_asked(each) for each in gold_words])
    starts = np.array([each.start for each in gold_words])
    for found in system_words:
        if wanted := gold_of.get(found):
            right[wanted.sentence] += 2 * (_asked(wanted) & _agreed(wanted, found, gold_of))
        else:
            wanted = gold_words[starts.searchsorted(found.start, "right") - 1]
        total[wanted.sentence] += _asked(wanted)

    upos, uas, las = map(percent, right.T, total.T)
    words = sum(each.word.head is not None for each in gold_words)
    return Scores(len(gold), words, upos, uas, las, interval(right[:, 2], total[:, 2]))


def _asked(wanted: _Placed) -> NDArray[np.bool_]:
    word = wanted.word
    attached = word.head is not None
    is_tagged = bool(word.tag) and word.is_fixed(Layer.TAG)
    return np.array([is_tagged, attached, attached and bool(word.label)])


def _agreed(wanted: _Placed, found: _Placed, gold_of: dict[_Placed, _Placed]) -> list[bool]:
    if wanted.parent and found.parent:
        head = gold_of.get(found.parent) is wanted.parent
    else:
        head = wanted.word.head == found.word.head
    label = universal(wanted.word.label) == universal(found.word.label)
    return [wanted.word.tag == found.word.tag, head, head and label]


def _without_spaces(form: str) -> str:
    return "".join(character for character in form if category(character) != "Zs")


def _place(sentences: Sequence[Sentence]) -> tuple[str, list[_Placed]]:
    pieces, placed, end = [], [], 0
    for number, sentence in enumerate(sentences):
        here: list[_Placed] = []
        for token in sentence.tokens:
            pieces.append(_without_spaces(token.form))
            start, end = end, end + len(pieces[-1])
            multiword = isinstance(token, MultiwordToken)
            size = token.last - token.first + 1 if isinstance(token, MultiwordToken) else 1
            words = sentence.words[len(here) : len(here) + size]
            here += [_Placed(word, start, end, multiword, number) for word in words]
        for each in here:
            each.parent = here[each.word.head - 1] if each.word.head else None
        placed += here
    return "".join(pieces), placed


def _different_text(gold: str, system: str, gold_words: Sequence[_Placed]) -> TreegraftError:
    at = len(commonprefix([gold, system]))  # noqa: RUF071 - not paths
    sentence = next((each.sentence for each in gold_words if each.end > at), None)
    where = "after the last gold sentence" if sentence is None else f"in sentence {sentence + 1}"
    wanted, found = (
        f"'{text[at : at + _EXCERPT]}'" if text[at:] else "nothing more" for text in (gold, system)
    )
    return TreegraftError(
        f"The texts differ {where}: the gold trees have {wanted} and the others have {found}. "
        "Score trees of the same text, in the same order."
    )


def _align(gold: list[_Placed], system: list[_Placed]) -> Iterator[tuple[_Placed, _Placed]]:
    """Words match by their stretch of text, and within multiword tokens by their forms."""
    g = s = 0
    while g < len(gold) and s < len(system):
        wanted, found = gold[g], system[s]
        if wanted.in_multiword or found.in_multiword:
            end = wanted.end if wanted.in_multiword else found.end
            s += not found.in_multiword and found.start < wanted.start
            g += not wanted.in_multiword and wanted.start < found.start
            gold_end, system_end = _multiword_stretch(gold, system, g, s, end)
            yield from _common_forms(gold[g:gold_end], system[s:system_end])
            g, s = gold_end, system_end
        elif (wanted.start, wanted.end) == (found.start, found.end):
            yield wanted, found
            g, s = g + 1, s + 1
        elif wanted.start <= found.start:
            g += 1
        else:
            s += 1


def _multiword_stretch(
    gold: list[_Placed], system: list[_Placed], g: int, s: int, end: int
) -> tuple[int, int]:
    """Where on each side a run of overlapping multiword tokens stops."""

    def within(words: list[_Placed], at: int) -> bool:
        if at >= len(words):
            return False
        return words[at].start < end if words[at].in_multiword else words[at].end <= end

    while within(gold, g) or within(system, s):
        if g < len(gold) and (s >= len(system) or gold[g].start <= system[s].start):
            taken, g = gold[g], g + 1
        else:
            taken, s = system[s], s + 1
        if taken.in_multiword:
            end = max(end, taken.end)
    return g, s


def _common_forms(gold: list[_Placed], system: list[_Placed]) -> Iterator[tuple[_Placed, _Placed]]:
    """The longest common subsequence, ignoring case."""
    wanted, found = ([each.word.form.lower() for each in side] for side in (gold, system))
    longest = np.zeros((len(gold) + 1, len(system) + 1), int)
    for g in reversed(range(len(gold))):
        for s in reversed(range(len(system))):
            matched = longest[g + 1, s + 1] + (wanted[g] == found[s])
            longest[g, s] = max(matched, longest[g + 1, s], longest[g, s + 1])
    g = s = 0
    while g < len(gold) and s < len(system):
        if wanted[g] == found[s]:
            yield gold[g], system[s]
            g, s = g + 1, s + 1
        elif longest[g, s] == longest[g + 1, s]:
            g += 1
        else:
            s += 1
