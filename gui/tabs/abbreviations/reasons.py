"""A pair's evidence in plain words."""

from treegraft.engine.abbreviations.types import Evidence
from treegraft.gui.translation import tr

_USUAL_SPELLING, _UNUSUAL_SPELLING = 0.2, 0.02
_LIKE_CONTEXTS = 0.15


def reasons(evidence: Evidence) -> str:
    """Empty for a pair that mining has not found. The picture gives the counts."""
    said = []
    if evidence.definitions:
        said.append(tr("The text itself gives one for the other."))
    if evidence.shared_passages:
        said.append(tr("They occur in the same passage."))
    elif evidence.shared_passages == 0:
        said.append(tr("They never occur in the same passage."))
    if evidence.context_likeness >= _LIKE_CONTEXTS:
        said.append(tr("They are used beside the same words."))
    if evidence.spelling is not None and evidence.spelling >= _USUAL_SPELLING:
        said.append(tr("Known abbreviations are made in this way."))
    elif evidence.spelling is not None and evidence.spelling < _UNUSUAL_SPELLING:
        said.append(tr("Few known abbreviations are made in this way."))
    return " ".join(said)
