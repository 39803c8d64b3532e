"""Taking a linguist's affixes off a word."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from treegraft.engine.languages.grammar import Affix, AffixKind

SHORTEST_STEM = 2
# Linguists write -lar for a suffix, and some languages write Ankara'da.
_JOINTS = "-‐=’'"
# Keeps a grammar in which everything fits everywhere from taking for ever.
_MOST_SEGMENTATIONS = 64


class Segmentation(NamedTuple):
    """The stem is `key[start:end]`."""

    start: int
    end: int
    # These two run from the outside in, with the suffixes first.
    affixes: tuple[Affix, ...] = ()
    lengths: tuple[int, ...] = ()
    # Those that all the affixes allow. None for any.
    tags: frozenset[str] | None = None

    def allows(self, tag: str) -> bool:
        return not tag or self.tags is None or tag in self.tags


class _Slot:
    def __init__(
        self, kind: AffixKind, affixes: Iterable[Affix], normalise: Callable[[str], str]
    ) -> None:
        self._is_suffix = kind is AffixKind.SUFFIX
        self._affixes: dict[str, list[Affix]] = defaultdict(list)
        for affix in affixes:
            for variant in {normalise(it).strip(_JOINTS) for it in affix.variants} - {""}:
                self._affixes[variant].append(affix)
        self._lengths = sorted(set(map(len, self._affixes)))

    def strip(self, key: str, outer: Segmentation) -> Iterator[Segmentation]:
        rest = key[outer.start : outer.end]
        for length in self._lengths:
            piece = rest[-length:] if self._is_suffix else rest[:length]
            for affix in self._affixes.get(piece, ()):
                start, end = outer.start, outer.end
                if self._is_suffix:
                    end = start + len(rest[:-length].rstrip(_JOINTS))
                else:
                    start = end - len(rest[length:].lstrip(_JOINTS))
                tags = outer.tags
                if affix.tags:
                    tags = frozenset(filter(outer.allows, affix.tags))
                if end - start >= SHORTEST_STEM and tags != frozenset():
                    yield Segmentation(
                        start, end, (*outer.affixes, affix), (*outer.lengths, length), tags
                    )


class Segmenter:
    def __init__(self, affixes: Iterable[Affix], normalise: Callable[[str], str]) -> None:
        slots = defaultdict(list)
        for affix in affixes:
            slots[affix.kind, affix.slot].append(affix)
        self._slots = [
            _Slot(kind, slots[kind, slot], normalise) for kind, slot in sorted(slots, reverse=True)
        ]

    def segmentations(self, key: str) -> list[Segmentation]:
        """Those with any affix. A longer outer affix comes first, and then more affixes."""
        whole = Segmentation(0, len(key))
        found: list[Segmentation] = []
        for slot in self._slots:
            found += [inner for outer in (whole, *found) for inner in slot.strip(key, outer)]
            found.sort(key=lambda it: it.lengths, reverse=True)
            del found[_MOST_SEGMENTATIONS:]
        return found
