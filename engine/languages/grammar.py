"""What a linguist has said about a language: words, affixes and rules. It is data, never code."""

import zlib
from dataclasses import astuple, dataclass, replace
from enum import StrEnum


@dataclass(frozen=True, slots=True)
class Entry:
    """One analysis of a form, which may have several. An empty value is left to the parser."""

    form: str
    tag: str = ""
    lemma: str = ""
    feats: str = ""
    gloss: str = ""


class AffixKind(StrEnum):
    PREFIX = "prefix"
    SUFFIX = "suffix"
    # Words of their own, which are written together with their host.
    PROCLITIC = "proclitic"
    ENCLITIC = "enclitic"

    @property
    def is_clitic(self) -> bool:
        return self in (AffixKind.PROCLITIC, AffixKind.ENCLITIC)


@dataclass(frozen=True, slots=True)
class Affix:
    kind: AffixKind
    variants: tuple[str, ...]
    # Its distance from the stem. A word has at most one affix of a kind in each slot.
    slot: int = 1
    # The tags of the words that take it; any, if there are none. A clitic's are its own.
    tags: tuple[str, ...] = ()
    feats: str = ""
    gloss: str = ""


@dataclass(frozen=True, slots=True)
class RuleText:
    name: str
    # A query, `=>`, and the actions.
    text: str
    is_on: bool = True
    # What it says, in the linguist's words.
    note: str = ""


@dataclass(frozen=True, slots=True)
class Grammar:
    entries: tuple[Entry, ...] = ()
    affixes: tuple[Affix, ...] = ()
    # In the order in which they run.
    rules: tuple[RuleText, ...] = ()
    # Who wrote it, and from what.
    note: str = ""

    def __bool__(self) -> bool:
        return bool(self.entries or self.affixes or self.rules)

    @property
    def checksum(self) -> int:
        return zlib.crc32(repr(self).encode())

    def in_order(self) -> "Grammar":
        """Sorted, but for the rules and each form's analyses, of which the first wins a tie."""
        entries = sorted(self.entries, key=lambda it: (it.form.casefold(), it.form))
        affixes = sorted(self.affixes, key=lambda it: (it.kind, it.slot, astuple(it)))
        return replace(self, entries=tuple(entries), affixes=tuple(affixes))


NO_GRAMMAR = Grammar()
