"""A structured SVM with margin rescaling, trained by averaged subgradient steps (Pegasos).

It minimises `|w|² / 2` plus C times the sum over the examples of
`max(loss(y) + w · f(y)) - w · f(reference)`, where y is no longer than the reference.
"""

import random
from collections.abc import Sequence

import numpy as np

from treegraft.engine.compression.decoding import Automaton, Chart, Places
from treegraft.engine.compression.features import SIZE, Features
from treegraft.engine.compression.types import Loss
from treegraft.engine.learning.arrays import Doubles
from treegraft.engine.progress import Progress

_EPOCHS = 8
_C = 0.008


def fit(examples: Sequence[tuple[Features, Places]], loss: Loss, progress: Progress) -> Doubles:
    """Weights, from each sentence's features and its reference path."""
    order = random.Random(0)
    steps = [it for _ in range(_EPOCHS) for it in order.sample(examples, len(examples))]
    # The weights at time t are `sums * scale / t`, so a step touches only its own features.
    # Time starts one epoch in, which keeps the first steps small.
    sums, average = np.zeros(SIZE), np.zeros(SIZE)
    scale = _C * len(examples)
    for done, (features, reference) in enumerate(progress.track("Training", steps, len(steps))):
        scores = features.scores(sums) * scale / (done + len(examples))
        violator = most_violating(scores, reference, loss)
        if not np.array_equal(violator, reference):
            for path, sign in ((reference, 1.0), (violator, -1.0)):
                found = features.of_path(path)
                np.add.at(sums, found, sign)
                np.add.at(average, found, sign * (1 - done / len(steps)))
    # Each step's weights count in proportion to t, which cancels their divisor.
    return average * scale / (len(steps) / 2 + len(examples))


def most_violating(scores: Doubles, reference: Places, loss: Loss) -> Places:
    """The path, no longer than the reference, whose score and loss have the greatest sum."""
    words = len(scores) - 2
    stays = np.zeros(words + 2, np.int64)
    stays[reference] = 1
    places = np.arange(words + 2)
    automaton = Automaton.blank(words, 2 if loss is Loss.ZERO_ONE else 1)
    if loss is Loss.BIGRAM:
        # The reference's bigrams that are missed, less a constant.
        scores = scores.copy()
        scores[reference[:-1], reference[1:]] -= 1
    elif loss is Loss.WORD:
        automaton.gains[places, 1 - stays] = 1
    else:
        # State 1 says that the path has already left the reference.
        automaton.states[:, :, 1] = 1
        automaton.states[places, 1 - stays, 0] = 1
        automaton.gains[places, 1 - stays, 0] = 1
    chart = Chart(scores, automaton, len(reference) - 2)
    return chart.path(int(chart.totals.argmax()))
