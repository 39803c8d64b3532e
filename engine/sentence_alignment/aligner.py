"""A wide search on lengths and shared keys, then narrow ones with what the pairs teach."""

import numpy as np

from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.sentence_alignment.band import Band, longest_chain
from treegraft.engine.sentence_alignment.cues import (
    anchors,
    learn_cues,
    shared_cues,
    with_known_cues,
)
from treegraft.engine.sentence_alignment.lattice import SHAPES, Bead, best_beads, best_path
from treegraft.engine.sentence_alignment.scoring import LengthModel, score_band
from treegraft.engine.sentence_alignment.texts import Text

STAGE = "Pairing sentences"
# In sentences, to each side of the path.
_WIDE_REACH, _NARROW_REACH = 150, 20
_WIDE_SHAPES = 3
_PASSES = 4
_TEACHES_FROM = 0.5


def align_sentences(
    source: Text, target: Text, known: tuple[Text, Text] | None = None, progress: Progress = SILENT
) -> list[Bead]:
    """Every sentence is in one bead, and the beads are in the order of both texts.

    `known` is pairs of the same languages, whose words help a text too short to teach its own.
    """
    end = len(source.lengths), len(target.lengths)
    if not all(end):
        sources = [Bead(range(it, it + 1), range(0), 1.0) for it in range(end[0])]
        return sources + [Bead(range(0), range(it, it + 1), 1.0) for it in range(end[1])]
    progress.report(STAGE, 0, _PASSES + 1)
    lengths, cues = LengthModel.guess(source, target), shared_cues(source, target)
    shared = cues = with_known_cues(source, target, cues, known) if known else cues
    chain = [it for it in longest_chain(anchors(source, target, cues)) if any(it)]
    band = Band.around(np.array([(0, 0), *chain, end]), _WIDE_REACH)
    path = best_path(band, score_band(source, target, band, lengths, cues, _WIDE_SHAPES))
    beads: list[Bead] = []
    for done in range(_PASSES):
        progress.report(STAGE, done + 1, _PASSES + 1)
        if beads:
            sure = [it for it in beads if it.source and it.target and it.confidence > _TEACHES_FROM]
            lengths = LengthModel.fit(source, target, sure)
            cues = learn_cues(source, target, shared, sure)
            path = np.array([(0, 0), *((it.source.stop, it.target.stop) for it in beads)])
        band = Band.around(path, _NARROW_REACH)
        beads = best_beads(band, score_band(source, target, band, lengths, cues, len(SHAPES)))
    return beads
