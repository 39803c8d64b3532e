"""Full names. Each part of the shorter name is paired, in order, with a part of the longer.

The family name may stand at either end, so the name is tried in each of its `orders`.

An undivided name may also stand for a whole candidate, as 紐約 does for New York. So the forms of
a candidate are its words and then, if there are several, all of them together.
"""

from collections.abc import Callable

import numpy as np
from numba import njit

from treegraft.engine.learning.arrays import Floats, Longs
from treegraft.engine.names.originals import words_of
from treegraft.engine.names.trie import Packed

# A part of the name and a form of the candidate; None stands opposite a part that is left over.
Pairing = list[tuple[int | None, int | None]]


def candidate_forms(candidate: str) -> list[str]:
    words = words_of(candidate)
    return [*words, " ".join(words)] if len(words) != 1 else words


def orders(parts: int) -> list[list[int]]:
    """As written, then with the first part last, and the last first."""
    starts = dict.fromkeys((0, 1 % parts, parts - 1))
    return [[*range(start, parts), *range(start)] for start in starts]


def best_pairing(
    ours: int, forms: int, score: Callable[[int | None, int | None], float]
) -> Pairing:
    """For a name that has so many parts and a candidate that has so many forms."""
    theirs = max(forms - 1, 1)
    fewer, more = sorted((ours, theirs))

    def total(pairing: Pairing) -> float:
        return sum(score(*pair) for pair in pairing)

    # By how many parts of the shorter name are paired so far.
    best: dict[int, Pairing] = {0: []}
    for long in range(more):
        options: dict[int, list[Pairing]] = {}
        for paired, pairing in best.items():
            for short in [paired] * (paired < fewer) + [None]:
                pair = (short, long) if ours < theirs else (long, short)
                options.setdefault(paired + (short is not None), []).append([*pairing, pair])
        best = {it: max(options[it], key=total) for it in options if fewer - it < more - long}
    whole: list[Pairing] = [[(0, forms - 1)]] if ours == 1 < theirs else []
    return max([best[fewer], *whole], key=total)


@njit(cache=True, nogil=True)
def best_pairings(scores: Floats, forms: Packed, chosen: Longs, unpaired_score: float) -> Floats:
    """Each chosen candidate's best pairing, given each part's score for each spelling."""
    spellings, starts = forms
    totals = np.empty(len(chosen), np.float32)
    ours = len(scores)
    # The best score with so many parts of the shorter name paired.
    best = np.zeros(ours + 1)
    for place, candidate in enumerate(chosen):
        first, last = starts[candidate], starts[candidate + 1] - 1
        theirs = max(last - first, 1)
        fewer, more = min(ours, theirs), max(ours, theirs)
        total = scores[0, spellings[last]] if ours == 1 else -np.inf
        if more > 1:
            for paired in range(fewer):
                best[paired + 1] = -np.inf
            for long in range(more):
                for short in range(fewer - 1, -1, -1):
                    part, word = (short, long) if ours < theirs else (long, short)
                    score = best[short] + scores[part, spellings[first + word]]
                    best[short + 1] = max(best[short + 1], score)
            total = max(total, best[fewer] + unpaired_score * (more - fewer))
        totals[place] = total
    return totals
