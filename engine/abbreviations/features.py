"""What the tree may ask about a pair, and the groups in which the paper puts it."""

from enum import Enum


class Feature(Enum):
    """In the order of a table's columns. The values are shown to users."""

    SIMILARITY = "similarity of the words to what is kept of them"
    EVENNESS = "evenness of the kept characters"
    COVERAGE = "share of the words that keep a character"

    CONTEXTS = "likeness of the neighbouring words"
    DEFINED = "definitions, such as with 简称"

    SHORT_NEAR_FULL = "share of the full form's snippets with the short form"
    FULL_NEAR_SHORT = "share of the short form's snippets with the full form"
    SHARED_SNIPPETS = "snippets with both forms"
    SHARED_DOCUMENTS = "documents with both forms"
    MUTUAL = "forms that occur in the other's snippets"
    DOCUMENT_LEAD = "lead in shared documents over other full forms"

    CRF = "log probability of keeping these characters"
    LEAD_OVER_SHORTS = "lead over other short forms"
    LEAD_OVER_FULLS = "lead over other full forms"

    MEANING = "likeness of the short form to the full form's words"
    USAGE = "likeness in meaning of the neighbouring words"
    ATTRACTION = "log of shared documents over chance"
    SHORT_COUNT = "occurrences of the short form"
    FULL_COUNT = "occurrences of the full form"
    COUNT_RATIO = "log of short occurrences over full ones"
    SHORT_LENGTH = "characters in the short form"
    SHORT_LISTED = "short form in the dictionary (2: as an abbreviation)"
    SHORT_FREEDOM = "variety of the short form's neighbours"
    FULL_FREEDOM = "variety of the full form's neighbours"
    FULL_LISTED = "full form in the dictionary"
    FULL_LENGTH = "characters in the full form"
    FULL_WORDS = "words in the full form"
    TYPICAL = "likeness of the full form to known ones"
    COHESION = "cohesion of the full form's words"
    RUNS = "separate stretches that are kept"


COLUMN = {feature: column for column, feature in enumerate(Feature)}


def _span(first: Feature, last: Feature) -> list[Feature]:
    return list(Feature)[COLUMN[first] : COLUMN[last] + 1]


PAPER_FEATURES = _span(Feature.SIMILARITY, Feature.DOCUMENT_LEAD)
PAPER_GROUPS = {
    "(a) Similarity and coverage": _span(Feature.SIMILARITY, Feature.COVERAGE),
    "(b) Contexts and definitions": _span(Feature.CONTEXTS, Feature.DEFINED),
    "(c) Co-occurrence": _span(Feature.SHORT_NEAR_FULL, Feature.DOCUMENT_LEAD),
    "(a), (b) and (c)": PAPER_FEATURES,
}
ALL_GROUPS = {
    **PAPER_GROUPS,
    "Keep-or-drop CRF": _span(Feature.CRF, Feature.LEAD_OVER_FULLS),
    "All": list(Feature),
}
