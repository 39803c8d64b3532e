"""A project's annotation scheme: the tags, labels and features that its trees may have."""

from dataclasses import dataclass
from enum import StrEnum

from treegraft.engine.annotation import inventory


class SchemeKind(StrEnum):
    """Whose guidelines say which word is the head, and what goes with what."""

    UD = "ud"
    SUD = "sud"
    OWN = "own"


@dataclass(frozen=True, slots=True)
class Scheme:
    kind: SchemeKind
    tags: frozenset[str]
    # Whole, with their subtypes.
    labels: frozenset[str]
    # Each a name with one value, as `Case=Acc`.
    features: frozenset[str]

    @property
    def is_ud(self) -> bool:
        return self.kind is SchemeKind.UD

    def allows_tag(self, tag: str) -> bool:
        return tag in self.tags

    def allows_label(self, label: str) -> bool:
        return label in self.labels

    def unknown_features(self, feats: str) -> list[str]:
        """The values in a FEATS column that are outside the scheme, each as `Case=Akk`."""
        return [it for it in single_features(feats) if it not in self.features]


def single_features(feats: str) -> list[str]:
    """`Case=Acc,Dat|Poss=Yes` is `Case=Acc`, `Case=Dat` and `Poss=Yes`."""
    items = (item.partition("=") for item in feats.split("|"))
    return [f"{name}={it}" for name, _, values in items for it in values.split(",") if it]


UD = Scheme(
    SchemeKind.UD,
    frozenset(inventory.tags()),
    frozenset(inventory.labels()),
    frozenset(inventory.features()),
)
