"""Where a value came from, which decides who may change it."""

from enum import StrEnum
from typing import NamedTuple


class Layer(StrEnum):
    """The values of a word that have an origin, named as `Word` names them."""

    HEAD = "head"
    LABEL = "label"
    TAG = "tag"
    LEMMA = "lemma"
    FEATS = "feats"

    @property
    def origin_key(self) -> str:
        """The key in MISC that holds this value's origin."""
        return f"{self.capitalize()}Origin"


# What a drawn tree always shows. A tree is reviewed once these are all a person's.
SYNTAX = (Layer.HEAD, Layer.LABEL)


class OriginKind(StrEnum):
    IMPORTED = "imported"
    CONFIRMED = "confirmed"
    PROJECTED = "projected"
    RULE = "rule"
    PREDICTED = "predicted"


HUMAN = frozenset({OriginKind.IMPORTED, OriginKind.CONFIRMED})


def rounded(probability: float | None) -> float | None:
    """As files hold it, so that a value is the same after saving."""
    return None if probability is None else round(float(probability) * 1000) / 1000


class Origin(NamedTuple):
    """A tuple, since each word has five and they are hashed at every save."""

    kind: OriginKind
    rule: str = ""
    probability: float | None = None

    @classmethod
    def projected(cls, probability: float | None = None) -> "Origin":
        return cls(OriginKind.PROJECTED, "", rounded(probability))

    @classmethod
    def by_rule(cls, name: str) -> "Origin":
        return cls(OriginKind.RULE, name)

    @classmethod
    def predicted(cls, probability: float | None = None) -> "Origin":
        return cls(OriginKind.PREDICTED, "", rounded(probability))

    @property
    def is_human(self) -> bool:
        return self.kind in HUMAN

    def with_probability(self, probability: float | None) -> "Origin":
        return Origin(self.kind, self.rule, rounded(probability))


IMPORTED = Origin(OriginKind.IMPORTED)
CONFIRMED = Origin(OriginKind.CONFIRMED)
# Read off imported glosses. Only the linguist's lexicon and rules outrank this guess.
FIELD_NOTES = Origin.by_rule("field-notes")
