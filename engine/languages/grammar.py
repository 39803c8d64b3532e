"""What a linguist has said about a language: words, affixes, lists and rules. It is only data."""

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
    # In place of `slot`, for a module whose analyser goes from one named slot to the next.
    from_slot: str = ""
    to_slot: str = ""
    # The evidence that a word which ends so has this suffix, for the same analyser.
    weight: float = 0.0


@dataclass(frozen=True, slots=True)
class WordList:
    """Stems that rules can ask for by the list's name. With a tag, the analyser knows them too."""

    name: str
    # `form=lemma` gives an irregular form.
    words: tuple[str, ...]
    tag: str = ""
    feats: str = ""
    # As for an affix: where its words' suffixes start, and the evidence that such a stem gives.
    to_slot: str = ""
    weight: float = 0.0

    @property
    def stems(self) -> list[tuple[str, str]]:
        """Each form with its lemma."""
        parts = (word.partition("=") for word in self.words)
        return [(form, lemma or form) for form, _, lemma in parts]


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
    lists: tuple[WordList, ...] = ()
    # Whether it takes the place of the module's built-in grammar, as against adding to it.
    replaces_built_in: bool = False

    def __bool__(self) -> bool:
        return any((self.entries, self.affixes, self.rules, self.lists, self.replaces_built_in))

    def above(self, other: "Grammar") -> "Grammar":
        """Both in one. Of two lists or rules with one name, this grammar's is kept."""
        lists = {it.name: it for it in (*other.lists, *self.lists)}
        rules = {it.name: it for it in (*other.rules, *self.rules)}
        return Grammar(
            tuple(dict.fromkeys((*other.entries, *self.entries))),
            tuple(dict.fromkeys((*other.affixes, *self.affixes))),
            tuple(rules.values()),
            lists=tuple(lists.values()),
            replaces_built_in=self.replaces_built_in or other.replaces_built_in,
        ).in_order()

    @property
    def checksum(self) -> int:
        return zlib.crc32(repr(self).encode())

    def in_order(self) -> "Grammar":
        """Sorted, but for the rules and each form's analyses, of which the first wins a tie."""
        entries = sorted(self.entries, key=lambda it: (it.form.casefold(), it.form))
        affixes = sorted(self.affixes, key=lambda it: (it.kind, it.from_slot, it.slot, astuple(it)))
        lists = sorted(self.lists, key=lambda it: it.name)
        return replace(self, entries=tuple(entries), affixes=tuple(affixes), lists=tuple(lists))


NO_GRAMMAR = Grammar()
