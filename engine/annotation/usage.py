"""A scheme's values in the order in which to offer them, and completing features as typed."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from treegraft.engine.annotation.origin import Layer
from treegraft.engine.annotation.scheme import LAYERS, Scheme, values_in
from treegraft.engine.annotation.sentence import Word

_ITEM_BEFORE, _PART_AFTER = re.compile(r"[^|\s]*$"), re.compile(r"[^|\s,=]*")


class Completion(NamedTuple):
    # A feature's name with its `=`, or a value.
    choice: str
    # The whole line once it is taken, and the cursor's place there.
    text: str
    cursor: int


class Usage:
    """How often a sample of words has each value."""

    def __init__(self, words: Iterable[Word] = ()) -> None:
        self._counts = Counter[tuple[str, Layer, str]]()
        for word in words:
            for value in (it for layer in LAYERS for it in values_in(layer, getattr(word, layer))):
                for name in {value.name, _feature_name(value.name)}:
                    self._counts.update({("", value.layer, name), (word.tag, value.layer, name)})

    def ranked(self, names: Iterable[str], layer: Layer, tag: str = "") -> list[str]:
        """The commonest with this tag first, then the commonest of all."""
        counts = self._counts
        return sorted(
            set(names), key=lambda it: (-counts[tag, layer, it], -counts["", layer, it], it)
        )

    def completions(self, scheme: Scheme, tag: str, text: str, cursor: int) -> list[Completion]:
        """Of the name or the value that the cursor is in, without those that the line has."""
        item = next(_ITEM_BEFORE.finditer(text[:cursor]))[0]
        end = next(_PART_AFTER.finditer(text, cursor)).end()
        name, sign, values = item.partition("=")
        if sign:
            *others, typed = values.split(",")
            start = f"{name}="
            ranked = self.ranked(
                (it for it in scheme.features if it.startswith(start)), Layer.FEATS, tag
            )
            choices = [value for it in ranked if (value := it.removeprefix(start)) not in others]
        else:
            typed, end = name, end + text.startswith("=", end)
            rest = text[: cursor - len(typed)] + " " + text[end:]
            had = set(map(_feature_name, rest.replace("|", " ").split()))
            choices = self.ranked(set(map(_feature_name, scheme.features)) - had, Layer.FEATS, tag)
        before, folded = text[: cursor - len(typed)], typed.casefold()
        matching = [it for it in choices if it.casefold().startswith(folded)]
        matching.sort(key=lambda it: it.casefold() != folded)
        return [Completion(it, before + it + text[end:], len(before + it)) for it in matching]


def _feature_name(feature: str) -> str:
    """With its `=`."""
    return "".join(feature.partition("=")[:2])
