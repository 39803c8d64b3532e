"""Decoding around a person's pins, and under the conditions that every compression meets.

A broken condition costs more than any score can repay. So the decoder breaks none, unless the pins
leave it no choice, and then as few as it can.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from types import MappingProxyType

import numpy as np

from treegraft.engine.annotation import Sentence
from treegraft.engine.compression.decoding import Automaton, Chart, within_gaps
from treegraft.engine.compression.grammar import banned_bigrams, grammar_ties
from treegraft.engine.compression.marks import Marks, Role
from treegraft.engine.compression.outline import Outline
from treegraft.engine.compression.ties import (
    Tie,
    comma_ties,
    host_ties,
    negation_ties,
    partner_ties,
    unit_ties,
)
from treegraft.engine.compression.types import USUAL_RATE, Kept, Pins
from treegraft.engine.learning.arrays import Doubles

NO_PINS: Pins = MappingProxyType({})

_HARD_PENALTY = 1e8
# For what is avoided wherever the length allows, but is no reason to miss the length.
_SOFT_PENALTY = 1e4
# In an edit, a word that nobody touched matters more than that, and a mark less.
_UNTOUCHED_WORD = 3 * _SOFT_PENALTY
# For how many words at once the state records whether they stayed. Each doubles the work.
_STATE_BITS = 5
# How far from the usual rate a free length may be, as a share of the sentence.
_LEEWAY = 0.2


class Compressions:
    """The best compression of a sentence at each length, under a table of bigram scores."""

    def __init__(
        self,
        sentence: Sentence,
        scores: Doubles,
        pins: Pins,
        *,
        keep_negation: bool,
        keep_grammar: bool = True,
        rate: float = USUAL_RATE,
    ) -> None:
        """`rate` is the share of its words that a sentence usually keeps."""
        self._rate = rate
        self._size = size = len(sentence.words)
        pins = {word_id: stays for word_id, stays in pins.items() if 1 <= word_id <= size}
        marks = Marks(sentence)
        scores = scores - _joining_costs(sentence, marks)
        ties = _ties(sentence, marks, pins, keep_negation)
        if keep_grammar and any(word.head for word in sentence.words):
            outline = Outline(sentence)
            grammar = set(grammar_ties(sentence, marks, outline, pins))
            # Whether a negation stays is for its own option to say.
            _penalise_gaps(scores, grammar - set(negation_ties(sentence)), pins)
            for bigram in banned_bigrams(sentence, outline, pins):
                scores[bigram] -= _HARD_PENALTY
            commas = (it for it in comma_ties(marks, outline) if pins.get(it.word, True))
            ties += [Tie(verb, comma) for comma, verb in commas]
            if words := [at for at, role in marks.roles.items() if role is Role.WORD]:
                # Marks alone are no sentence.
                scores[: words[0], words[-1] + 1 :] -= _HARD_PENALTY
        distant = []
        for tie in ties:
            if abs(tie.word - tie.needs) == 1 or tie.word in pins or tie.needs in pins:
                _penalise(scores, tie, pins)
            else:
                distant.append(tie)
        automaton, left_over = _tie_automaton(size, distant)
        # Ties nested too deeply to remember hold if their words all stay, or all go.
        settled = [dict.fromkeys(left_over, stays) for stays in (True, False)]
        self._charts = [
            Chart(scores, _pinned(automaton, {**pins, **extra}), size)
            for extra in (settled if left_over else [{}])
        ]
        self._totals = np.array([chart.totals for chart in self._charts])
        violations = np.round(-self._totals.max(axis=0) / _HARD_PENALTY)
        # Keeping nothing is an answer only if all others break more conditions.
        violations[0] += 0.5
        self._lengths = np.flatnonzero(violations == violations.min())

    def at_length(self, length: int) -> Kept:
        """Of that length, or else of the nearest that is possible, and the shorter of two."""
        return self._kept(self._nearest(length))

    def all_lengths(self) -> list[Kept]:
        kept = cache(self._kept)
        return [kept(self._nearest(length)) for length in range(1, self._size + 1)]

    def at_most(self, limit: int) -> Kept:
        """The longest within the limit, or else the shortest that there is."""
        within = self._lengths[self._lengths <= limit]
        return self._kept(int(within[-1] if len(within) else self._lengths[0]))

    def at_own_length(self) -> Kept:
        """Of the lengths near the usual rate, the one that loses least for each deleted word.

        Scores cannot be compared across lengths as they are: the whole sentence nearly always wins.
        """
        totals, longest, lengths = self._totals.max(axis=0), self._lengths[-1], self._lengths[:-1]
        near = lengths[np.abs(lengths - self._rate * self._size) <= _LEEWAY * self._size]
        if not len(near):
            # Too long is safer than too short.
            longer = self._lengths[self._lengths >= self._rate * self._size]
            return self._kept(int(longer[0] if len(longer) else longest))
        return self._kept(int(near[((totals[longest] - totals[near]) / (longest - near)).argmin()]))

    def best(self) -> Kept:
        return self._kept(int(self._lengths[self._totals.max(axis=0)[self._lengths].argmax()]))

    def _nearest(self, length: int) -> int:
        return int(self._lengths[np.abs(self._lengths - min(length, self._size)).argmin()])

    def _kept(self, length: int) -> Kept:
        return self._charts[int(self._totals[:, length].argmax())].kept(length)


def closest_to(kept: Kept, sentence: Sentence, pins: Pins, *, keep_negation: bool) -> Kept:
    """These words, changed no more than the pins and the conditions demand.

    The tree may be wrong, so its grammar does not bind a person's click.
    """
    worth = np.zeros(len(sentence.words) + 2)
    for word_id, role in Marks(sentence).roles.items():
        worth[word_id] = (_UNTOUCHED_WORD if role is Role.WORD else 1) * (
            1 if word_id in kept else -1
        )
    scores = np.tile(worth, (len(worth), 1))
    return Compressions(
        sentence, scores, pins, keep_negation=keep_negation, keep_grammar=False
    ).best()


def _ties(sentence: Sentence, marks: Marks, pins: Pins, keep_negation: bool) -> list[Tie]:
    outline = Outline(sentence)
    ties = [*partner_ties(marks), *comma_ties(marks, outline), *host_ties(sentence, marks, outline)]
    ties += unit_ties(sentence)
    if keep_negation:
        # A person who drops a negation does not mean its head to go too.
        ties += [tie for tie in negation_ties(sentence) if pins.get(tie.needs, True)]
    return sorted(set(ties))


def _joining_costs(sentence: Sentence, marks: Marks) -> Doubles:
    """What it costs to have one place straight after another."""
    # The start of the sentence acts as an opening mark, and its end as a stop.
    roles = [Role.OPENING, *marks.roles.values(), Role.STOP]
    comma, stop, opening, closing, other = (
        np.array([role is wanted for role in roles])
        for wanted in (Role.COMMA, Role.STOP, Role.OPENING, Role.CLOSING, Role.OTHER_MARK)
    )
    stray = np.outer(comma, comma | stop) | np.outer(opening, comma)
    for first, last in marks.pairs:
        stray[first, last] = opening[first] and (closing[last] or stop[last])
    # These are sound where the writer put them side by side, as in `"Yes," she said`.
    stray_across_gap = np.outer(comma, closing) | np.outer(stop, comma)
    clumsy = np.outer(opening, stop | closing) | np.outer(comma, other) | np.outer(other, comma)
    clumsy[:, :-1] |= np.outer(stop, stop[:-1])
    for left, word in pairwise(sentence.words):
        if word.form == "-" and not left.space_after and not word.space_after:
            clumsy[:, word.id] = clumsy[word.id, :] = clumsy[left.id, word.id + 1] = True
    costs: Doubles = np.triu(
        np.where(stray | stray_across_gap, _HARD_PENALTY, _SOFT_PENALTY * clumsy), 2
    )
    # A slip of the writer's own must not put the whole sentence out of reach.
    costs += _SOFT_PENALTY * np.diag(stray.diagonal(1), 1)
    return costs


def _penalise(scores: Doubles, tie: Tie, pins: Pins) -> None:
    """For a tie that one bigram can break: its words are neighbours, or one of them is pinned."""
    word, needs = tie
    if needs == word - 1:
        scores[:needs, word] -= _HARD_PENALTY
    elif needs == word + 1:
        scores[word, needs + 1 :] -= _HARD_PENALTY
    elif pins.get(word):
        scores[:needs, needs + 1 :] -= _HARD_PENALTY
    elif not pins.get(needs, True):
        scores[:, word] -= _HARD_PENALTY


def _penalise_gaps(scores: Doubles, ties: Iterable[Tie], pins: Pins) -> None:
    """Charges each gap that takes a needed word without the word that needs it.

    A phrase is one stretch of words and goes in one gap, so these ties need no state. Where arcs
    cross, this forbids a few sound compressions, but allows no unsound one.
    """
    free = []
    for tie in ties:
        if tie.word in pins or tie.needs in pins:
            _penalise(scores, tie, pins)
        else:
            free.append(tie)
    ends, size = np.array(free, np.int64).reshape(-1, 2), len(scores) - 2
    ones = np.ones(len(ends))
    needed = within_gaps(size, ends[:, 1], ends[:, 1], ones)
    scores -= _HARD_PENALTY * (needed - within_gaps(size, ends.min(axis=1), ends.max(axis=1), ones))


def _tie_automaton(size: int, ties: Iterable[Tie]) -> tuple[Automaton, set[int]]:
    """An automaton that charges for broken ties, and the words of the ties that did not fit.

    A bit of its state says whether a tie's earlier word stayed, until the later one is read.
    """
    by_first: dict[int, list[Tie]] = {}
    for tie in ties:
        by_first.setdefault(min(tie), []).append(tie)
    bits: dict[int, int] = {}
    busy_until = [0] * _STATE_BITS
    left_over: set[int] = set()
    for first, group in sorted(by_first.items()):
        free = [bit for bit, until in enumerate(busy_until) if until <= first]
        if free:
            bits[first] = free[0]
            busy_until[free[0]] = max(map(max, group))
        else:
            left_over.update(*group)
    automaton = Automaton.blank(size, 2 ** sum(map(bool, busy_until)))
    automaton.states[:] = np.arange(automaton.states.shape[2])
    for first, bit in bits.items():
        _add_ties(automaton, first, 1 << bit, by_first[first])
    return automaton, left_over


def _add_ties(automaton: Automaton, first: int, mask: int, ties: Sequence[Tie]) -> None:
    states, gains = automaton
    first_kept = np.arange(states.shape[2]) & mask > 0
    states[first, 1] |= mask
    for word, needs in ties:
        if word == first:
            gains[needs, 0, first_kept] -= _HARD_PENALTY
        else:
            gains[word, 1, ~first_kept] -= _HARD_PENALTY
    states[max(map(max, ties))] &= ~mask


def _pinned(automaton: Automaton, pins: Pins) -> Automaton:
    gains = automaton.gains.copy()
    for word_id, stays in pins.items():
        gains[word_id, int(not stays)] = -np.inf
    return Automaton(automaton.states, gains)
