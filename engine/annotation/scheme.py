"""A project's annotation scheme: the tags, labels and features that its trees may have."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from enum import StrEnum
from typing import NamedTuple

from treegraft.engine.annotation import inventory
from treegraft.engine.annotation.origin import IMPORTED, Layer
from treegraft.engine.annotation.sentence import Sentence, Word
from treegraft.engine.annotation.values import FEATURE
from treegraft.engine.errors import EditRefused

LAYERS = (Layer.TAG, Layer.LABEL, Layer.FEATS)
_MOST_NAMED = 3
# The values of one feature are so short that a first letter in common is a hint.
_LEAST_LIKENESS, _LEAST_LIKENESS_OF_VALUES = 0.65, 0.3


class SchemeKind(StrEnum):
    """Whose guidelines say which word is the head, and what goes with what."""

    UD = "ud"
    SUD = "sud"
    OWN = "own"


_LABELS = {
    SchemeKind.UD: re.compile("[a-z]+(:[a-z]+)?"),
    SchemeKind.SUD: re.compile(r"[a-z]+([:@$]\w+)*"),
}
_BASES = {
    SchemeKind.UD: {inventory.universal(it) for it in inventory.labels()},
    SchemeKind.SUD: inventory.sud_bases(),
}


class Value(NamedTuple):
    """A tag, a label, or a feature with one value."""

    layer: Layer
    name: str


class OutsideScheme(EditRefused):
    """The edit goes through once the scheme has `values`. Empty if they cannot be added."""

    def __init__(
        self, message: str, meant: Mapping[str, str], values: Iterable[Value] = ()
    ) -> None:
        super().__init__(message)
        # By each slip, the value that was probably meant.
        self.meant = meant
        self.values = tuple(values)


@dataclass(frozen=True, slots=True)
class Scheme:
    kind: SchemeKind
    tags: frozenset[str]
    # Whole, with their subtypes.
    labels: frozenset[str]
    # Each a name with one value, as `Case=Acc`.
    features: frozenset[str]
    # An own scheme may call it otherwise. Models and corrections say `root`, which is then renamed.
    root: str = "root"

    @classmethod
    def of(cls, kind: SchemeKind, values: Iterable[Value], root: str = "root") -> "Scheme":
        root = root if kind is SchemeKind.OWN else "root"
        given = {*values, Value(Layer.LABEL, "root"), Value(Layer.LABEL, root)}
        tags, labels, features = (
            frozenset(it.name for it in given if it.layer is layer) for layer in LAYERS
        )
        return cls(kind, tags, labels, features, root)

    @property
    def is_ud(self) -> bool:
        return self.kind is SchemeKind.UD

    @property
    def values(self) -> set[Value]:
        return {Value(layer, name) for layer in LAYERS for name in self.names(layer)}

    def names(self, layer: Layer) -> frozenset[str]:
        if layer is Layer.FEATS:
            return self.features
        return self.tags if layer is Layer.TAG else self.labels

    def allows_tag(self, tag: str) -> bool:
        return tag in self.tags

    def spelled_tag(self, typed: str) -> str:
        """In the scheme's letter case."""
        if typed in self.tags:
            return typed
        unknown = typed.upper() if "".join(self.tags).isupper() else typed
        return min((it for it in self.tags if it.casefold() == typed.casefold()), default=unknown)

    def allows_label(self, label: str) -> bool:
        return label in self.labels

    def unknown_features(self, feats: str) -> list[str]:
        """The values in a FEATS column that are outside the scheme, each as `Case=Akk`."""
        return [it for it in single_features(feats) if it not in self.features]

    def lacking(self, values: Iterable[Value]) -> list[Value]:
        listed = (it for it in dict.fromkeys(values) if it.layer in LAYERS)
        return [it for it in listed if it.name not in self.names(it.layer)]

    def including(self, values: Iterable[Value]) -> "Scheme":
        added = self.lacking(values)
        return Scheme.of(self.kind, [*self.values, *added], self.root) if added else self

    def merged(self, base: "Scheme", theirs: "Scheme") -> "Scheme":
        """With what they have changed since `base`. If both changed the kind, ours stays."""
        leading = theirs if self.kind is base.kind else self
        removed, added = base.values - theirs.values, theirs.values - base.values
        return Scheme.of(leading.kind, (self.values - removed) | added, leading.root)

    def near_miss(self, value: Value) -> str:
        """The scheme's value that was probably meant. Empty if none is close."""
        # UD's documentation gives a feature's commonest values first, which settles a tie.
        listed = dict.fromkeys([*inventory.features(), *sorted(self.names(value.layer))])
        names = [it for it in listed if it in self.names(value.layer)]
        start, least = "".join(value.name.partition("=")[:2]), _LEAST_LIKENESS
        if start.endswith("=") and (same := [it for it in names if it.startswith(start)]):
            names, least = same, _LEAST_LIKENESS_OF_VALUES
        else:
            start = ""
        likeness = {it: _likeness(it[len(start) :], value.name[len(start) :]) for it in names}
        best = max(likeness, key=likeness.__getitem__, default="")
        return best if likeness.get(best, 0) >= least else ""

    def require(self, values: Iterable[Value]) -> None:
        """Raises OutsideScheme."""
        if lacking := self.lacking(values):
            named = lacking[:_MOST_NAMED]
            names = ", ".join(it.name for it in named) + ", …" * (named != lacking)
            message = f"The project's scheme has no {names}."
            if meant := {it.name: near for it in named if (near := self.near_miss(it))}:
                message += f" Did you mean {', '.join(meant.values())}?"
            if all(fits(self.kind, it) for it in lacking):
                raise OutsideScheme(message, meant, lacking)
            advice = f"To go beyond {self.kind.name}, choose your own scheme in Project settings."
            raise OutsideScheme(message if meant else f"{message} {advice}", meant)

    def require_new(self, before: Word, after: Word, layer: Layer) -> None:
        """What the word had already is no slip of this edit, and is left to the checks."""
        had = values_in(layer, getattr(before, layer))
        self.require(it for it in values_in(layer, getattr(after, layer)) if it not in had)

    def rules_out(self, value: Value) -> bool:
        """For a guess. Under UD a model may know more subtypes and features than are listed."""
        is_listed = value.name in self.names(value.layer)
        return not is_listed and (not self.is_ud or value.name in UD.names(value.layer))

    def conform(self, sentence: Sentence) -> None:
        """Takes out the guesses that it rules out. An arc keeps its head, with a vaguer label."""
        if self.is_ud and all(self.names(it) >= UD.names(it) for it in LAYERS):
            return
        for word in sentence.words:
            if word.label == "root" and word.origin(Layer.LABEL) != IMPORTED:
                word.label = self.root
            for layer in filter(word.is_guessed, LAYERS):
                if any(map(self.rules_out, values_in(layer, text := getattr(word, layer)))):
                    word.guess(layer, self._remains(layer, text), word.origins[layer])

    def _remains(self, layer: Layer, text: str) -> str:
        if layer is Layer.FEATS:
            items = text.split("|")
            return "|".join(
                it for it in items if not any(map(self.rules_out, values_in(layer, it)))
            )
        vaguer = (inventory.sud_base(text), "dep", "unk") if layer is Layer.LABEL else ()
        return next((it for it in vaguer if it in self.labels), "")


def is_well_formed(value: Value) -> bool:
    name = value.name
    if value.layer is Layer.FEATS:
        return bool(FEATURE.fullmatch(name)) and "," not in name
    return name != "_" and name.split() == [name] and name.isprintable()


def fits(kind: SchemeKind, value: Value) -> bool:
    """UD and SUD let a treebank add subtypes and features, but no tags or relations."""
    if kind is SchemeKind.OWN or value.layer is Layer.FEATS:
        return is_well_formed(value)
    if value.layer is Layer.TAG:
        return value.name in UD.tags
    is_spelled = bool(_LABELS[kind].fullmatch(value.name))
    return is_spelled and inventory.sud_base(value.name) in _BASES[kind]


def _likeness(one: str, other: str) -> float:
    """Up to 1. One wrong letter, but for the first, is the likeliest slip."""
    one, other = one.casefold(), other.casefold()
    ratio = SequenceMatcher(None, one, other).ratio()
    if one[:1] != other[:1]:
        return ratio * 0.85
    is_typo = len(one) == len(other) and sum(map(str.__ne__, one, other)) == 1
    return max(ratio, 0.9 * is_typo)


def single_features(feats: str) -> list[str]:
    """`Case=Acc,Dat|Poss=Yes` is `Case=Acc`, `Case=Dat` and `Poss=Yes`."""
    items = (item.partition("=") for item in feats.split("|"))
    return [f"{name}={it}" for name, _, values in items for it in values.split(",") if it]


def with_features(typed: str, instead: Mapping[str, str]) -> str:
    """The typed features, with some in place of others."""
    features: dict[str, list[str]] = {}
    for feature in single_features("|".join(typed.split())):
        name, _, value = instead.get(feature, feature).partition("=")
        features.setdefault(name, []).append(value)
    return "|".join(f"{name}={','.join(values)}" for name, values in features.items())


def values_in(layer: Layer, text: str) -> list[Value]:
    """Of one column. Heads and lemmas hold none."""
    names = single_features(text) if layer is Layer.FEATS else [text]
    return [Value(layer, it) for it in names if it and layer in LAYERS]


def given_values(sentence: Sentence) -> Iterator[Value]:
    """Those that are a person's. The root's label comes once more, under the layer of heads."""
    for word in sentence.words:
        if word.head == 0 and word.is_fixed(Layer.LABEL):
            yield Value(Layer.HEAD, word.label)
        for layer in LAYERS:
            if (text := getattr(word, layer)) and not word.is_guessed(layer):
                yield from values_in(layer, text)


UD = Scheme(
    SchemeKind.UD,
    frozenset(inventory.tags()),
    frozenset(inventory.labels()),
    frozenset(inventory.features()),
)
SUD = Scheme(SchemeKind.SUD, UD.tags, frozenset(inventory.sud_labels()), UD.features)
