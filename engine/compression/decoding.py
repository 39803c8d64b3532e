"""The best compression of each length, by dynamic programming.

Place 0 is the start of the sentence, 1 to n are its words, and n + 1 is its end. A compression is
a path from the start to the end, and `scores[i, j]` is what it gains by keeping j straight after i.
"""

from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from treegraft.engine.compression.types import Kept
from treegraft.engine.learning.arrays import Doubles, Ints

Places = NDArray[np.int64]


class Automaton(NamedTuple):
    """Scores what bigrams cannot see. It starts in state 0, and reads whether each word stays.

    Both tables are indexed by place, by 1 if the word stays or 0 if it goes, and by state.
    """

    states: Places
    gains: Doubles

    @classmethod
    def blank(cls, words: int, states: int = 1) -> "Automaton":
        shape = (words + 2, 2, states)
        return cls(np.zeros(shape, np.int64), np.zeros(shape))


class Chart:
    """The best paths that keep up to `limit` words."""

    def __init__(self, scores: Doubles, automaton: Automaton, limit: int) -> None:
        best, self._previous = _fill(scores, automaton.states, automaton.gains, limit)
        # By length; minus infinity where no path has it. The end counts as a step.
        self.totals: Doubles = best[-1, :, 1:].max(axis=0)
        self._last_states = best[-1, :, 1:].argmax(axis=0)

    def path(self, length: int) -> Places:
        """With the start and the end."""
        return _trace(self._previous, self._last_states[length], length + 1)

    def kept(self, length: int) -> Kept:
        return frozenset(self.path(length)[1:-1].tolist())


def within_gaps(words: int, firsts: Places, lasts: Places, values: Doubles) -> Doubles:
    """Scores that give each value to the paths that skip its whole stretch, `first` to `last`."""
    corners = np.zeros((words + 2, words + 2))
    np.add.at(corners, (firsts - 1, lasts + 1), values)
    return corners[::-1].cumsum(axis=0)[::-1].cumsum(axis=1)


@njit(cache=True, nogil=True)
def _fill(scores: Doubles, states: Places, gains: Doubles, limit: int) -> tuple[Doubles, Ints]:
    """By last kept place, state and number of steps: the best total, and where it came from."""
    places, _, count = states.shape
    best = np.full((places, count, limit + 2), -np.inf)
    previous = np.zeros((places, count, limit + 2), np.int32)
    best[0, 0, 0] = 0
    for left in range(places - 1):
        for left_state in range(count):
            totals = best[left, left_state]
            reached = min(left, limit) + 1
            while reached and totals[reached - 1] == -np.inf:
                reached -= 1
            if not reached:
                continue
            state, skipped = left_state, 0.0
            for right in range(left + 1, places):
                gain = scores[left, right] + skipped + gains[right, 1, state]
                rivals = best[right, states[right, 1, state]]
                sources = previous[right, states[right, 1, state]]
                for steps in range(reached):
                    if totals[steps] + gain > rivals[steps + 1]:
                        rivals[steps + 1] = totals[steps] + gain
                        sources[steps + 1] = left * count + left_state
                skipped += gains[right, 0, state]
                state = states[right, 0, state]
    return best, previous


@njit(cache=True, nogil=True)
def _trace(previous: Ints, state: int, steps: int) -> Places:
    places, count, _ = previous.shape
    path = np.zeros(steps + 1, np.int64)
    place = places - 1
    for step in range(steps, 0, -1):
        path[step] = place
        source = previous[place, state, step]
        place, state = source // count, source % count
    return path
