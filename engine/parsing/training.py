"""The stages in which the built-in network learns: related, projected and reviewed trees."""

import math

from treegraft.engine.annotation import Layer
from treegraft.engine.parsing.examples import Examples
from treegraft.engine.parsing.fitting import Regime, fit
from treegraft.engine.parsing.network import Network
from treegraft.engine.progress import Progress

RELATED_STAGE = "Learning from the related treebanks"
# Related and projected trees are many and only roughly right, so they get fewer epochs.
_RELATED = Regime(RELATED_STAGE, 1100)
_PROJECTED = Regime("Learning from the projected trees", 1100)
_REVIEWED = Regime("Learning from the reviewed trees", 2600)
# A few reviewed trees would overwrite what was learned before, so the fine-tuned weights are
# interpolated with the earlier ones. The earlier ones' share halves at this many reviewed words.
_EARLIER_SHARE, _SHARE_HALVES_AT = 0.6, 3000
# Their share is larger still after a mere handful of words, which may be nothing like the rest.
_EXTRA_SHARE, _HANDFUL = 0.25, 120
_UNREVIEWED_TEMPERATURE, _HIGHEST_TEMPERATURE = 2.4, 2.1


def learn_related(examples: Examples, progress: Progress) -> Network:
    return fit(Network(), examples, _RELATED, progress).finished(_UNREVIEWED_TEMPERATURE)


def learn_projected(earlier: Network, examples: Examples, progress: Progress) -> Network:
    start = earlier.untempered(_UNREVIEWED_TEMPERATURE)
    return fit(start, examples, _PROJECTED, progress).finished(_UNREVIEWED_TEMPERATURE)


def learn_reviewed(
    earlier: Network, examples: Examples, with_rehearsal: Examples, progress: Progress
) -> Network:
    """Fine-tuning: in one training set, the projected trees would drown the few reviewed ones.

    `with_rehearsal` is the reviewed examples, with any projected ones that are learned beside them.
    """
    start = earlier.untempered(_UNREVIEWED_TEMPERATURE)
    network = fit(start, with_rehearsal, _REVIEWED, progress)
    network.interpolate(start, earlier_share(start, examples, _SHARE_HALVES_AT))
    # The fewer the words, the more overconfident the network. Fitted to Uyghur dev trees.
    highest = _UNREVIEWED_TEMPERATURE if earlier.is_trained else _HIGHEST_TEMPERATURE
    return network.finished(min(1 + 7 / math.pow(len(examples.hashes) + 1, 0.22), highest))


def earlier_share(earlier: Network, reviewed: Examples, halves_at: int) -> float:
    """How far to move a network back after fine-tuning."""
    words = len(reviewed.hashes)
    # Reviewed trees with other tags or labels must be free to replace the earlier ones.
    overlap = min(reviewed.share_among(earlier.classes, it) for it in (Layer.TAG, Layer.LABEL))
    share = _EARLIER_SHARE / (1 + words / halves_at) + _EXTRA_SHARE / (1 + (words / _HANDFUL) ** 2)
    return overlap**4 * share
