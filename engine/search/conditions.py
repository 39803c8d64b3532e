"""What a query can ask of one word."""

import re
import time
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cache, cached_property
from itertools import compress
from operator import attrgetter
from typing import Protocol

import regex

from treegraft.engine.annotation import Layer, OriginKind, Status, Tree, Word
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import Language
from treegraft.engine.languages.keys import form_key, is_latin, latin_key, turkic_lower

MAX_SECONDS = 2

TEXT_KEYS = ("word", "form", "lemma")
COLUMNS = (*TEXT_KEYS, "tag", "xpos", "label", "origin", "rule", "gloss", "status", "settled")
# Those that are one attribute of a word.
_PLAIN_KEYS = frozenset(("form", "lemma", "tag", "xpos", "label"))
# The name by which any word's head can be referred to.
HEAD = "head"

# The words of a match so far, by the numbers of their descriptions.
Bound = Mapping[int, Word]


class TooSlow(TreegraftError):
    def __init__(self, *_: object) -> None:
        super().__init__(
            f"The query takes more than {MAX_SECONDS} seconds on one sentence. Give its words "
            "more conditions, or simplify its regular expressions."
        )


def _has_settled_origin(word: Word) -> bool:
    origin = word.origin(Layer.HEAD)
    return origin is not None and (origin.is_human or origin.kind is OriginKind.RULE)


@dataclass(frozen=True, slots=True)
class Context:
    """A sentence, as a query sees it."""

    tree: Tree
    status: Status
    # The words on the other side that a word is linked to.
    linked: Callable[[Word], Sequence[Word]]
    # Whether a rule or a person has given the word's head.
    is_settled: Callable[[Word], bool] = _has_settled_origin
    deadline: float = field(default_factory=lambda: time.monotonic() + MAX_SECONDS)

    def seconds_left(self) -> float:
        if (left := self.deadline - time.monotonic()) <= 0:
            raise TooSlow
        return left


@dataclass(frozen=True, slots=True)
class Column:
    """One of COLUMNS, or the name of a feature or a MISC item."""

    key: str
    of_linked: bool = False

    def __str__(self) -> str:
        return f"linked.{self.key}" if self.of_linked else self.key

    def values(self, word: Word, context: Context) -> list[str]:
        """All that a condition may ask for: a label, for one, also without its subtype."""
        if not self.of_linked:
            return self._values(word, context)
        return [value for it in context.linked(word) for value in self._values(it, context)]

    def text(self, word: Word, context: Context) -> str:
        """The value as it is shown."""
        words = context.linked(word) if self.of_linked else [word]
        return " ".join(value for it in words for value in self._values(it, context)[:1])

    def _values(self, word: Word, context: Context) -> list[str]:
        match self.key:
            case "word":
                return [word.form, word.lemma]
            case "form" | "lemma" | "tag" | "xpos":
                return [getattr(word, self.key)]
            case "label":
                return [word.label, word.label.partition(":")[0]]
            case "origin" | "rule":
                origins = filter(None, map(word.origin, (Layer.HEAD, Layer.LABEL)))
                found = (it.kind if self.key == "origin" else it.rule for it in origins)
                return list(filter(None, found))
            case "gloss":
                return [word.get_misc("Gloss")]
            case "status":
                return [context.status]
            case "settled":
                is_settled = _has_settled_origin if self.of_linked else context.is_settled
                return ["yes" if is_settled(word) else "no"]
        if self.key not in word.feats and not word.misc:
            return []
        value = word.features.get(self.key) or word.get_misc(self.key)
        return [value, *value.split(",")] if value else []


class Condition(Protocol):
    def holds(self, word: Word, context: Context, bound: Bound) -> bool: ...


@dataclass(frozen=True, slots=True)
class Not:
    condition: Condition

    def holds(self, word: Word, context: Context, bound: Bound) -> bool:
        return not self.condition.holds(word, context, bound)


@dataclass(frozen=True)
class OneOf:
    column: Column
    values: tuple[str, ...]
    # Whether `*` stands for any letters.
    has_wildcards: bool
    language: Language

    @cached_property
    def is_plain(self) -> bool:
        """Whether it asks about one attribute of the word itself, and so can `sift`."""
        return self.column.key in _PLAIN_KEYS and not self.column.of_linked

    def holds(self, word: Word, context: Context, bound: Bound) -> bool:
        if self.is_plain:
            return self._accepts_whole(getattr(word, self.column.key))
        return any(map(self._accepts, self.column.values(word, context)))

    def sift(self, words: Sequence[Word]) -> Iterator[Word]:
        return compress(words, map(self._accepts_whole, map(attrgetter(self.column.key), words)))

    # Words repeat, and comparing two spellings takes far longer than looking one up.
    @cached_property
    def _accepts(self) -> Callable[[str], bool]:
        @cache
        def accepts(text: str) -> bool:
            pairs = (it for value in self.values for it in self._spellings(text, value))
            return any(self._fits(*it) for it in pairs)

        return accepts

    @cached_property
    def _accepts_whole(self) -> Callable[[str], bool]:
        if self.column.key != "label":
            return self._accepts
        return cache(lambda text: self._accepts(text) or self._accepts(text.partition(":")[0]))

    def _fits(self, found: str, wanted: str) -> bool:
        if not self.has_wildcards:
            return found == wanted
        return fnmatchcase(found, re.sub(r"[\[?]", r"[\g<0>]", wanted))

    def _spellings(self, text: str, value: str) -> Iterator[tuple[str, str]]:
        if self.column.key not in TEXT_KEYS:
            yield text.casefold(), value.casefold()
            yield turkic_lower(text), turkic_lower(value)
            return
        if text.isalpha() and not (self.has_wildcards or any(map(str.isalnum, value))):
            # A word is no mark, and its keys are slow to make.
            return
        key = latin_key if is_latin(value) and not is_latin(text) else form_key
        yield key(self.language, text), key(self.language, value)
        if "I" in text or "I" in value:
            yield key(self.language, turkic_lower(text)), key(self.language, turkic_lower(value))


@dataclass(frozen=True, slots=True)
class Listed:
    """The word's lemma or its form is in one of the grammar's lists."""

    names: tuple[str, ...]
    language: Language

    def holds(self, word: Word, context: Context, bound: Bound) -> bool:
        lists_of, names = self.language.lists_of, self.names
        return not (
            lists_of(word.lemma).isdisjoint(names) and lists_of(word.form).isdisjoint(names)
        )


@dataclass(frozen=True, slots=True)
class Matching:
    column: Column
    pattern: regex.Pattern[str]

    def holds(self, word: Word, context: Context, bound: Bound) -> bool:
        texts = (unicodedata.normalize("NFC", it) for it in self.column.values(word, context) if it)
        try:
            return any(self.pattern.fullmatch(it, timeout=context.seconds_left()) for it in texts)
        except TimeoutError:
            raise TooSlow from None


@dataclass(frozen=True, slots=True)
class Reference:
    """Another word: that of an earlier description or, with no number, the word's own head."""

    number: int | None

    def of(self, word: Word, context: Context, bound: Bound) -> Word | None:
        return context.tree.parent(word) if self.number is None else bound[self.number]


@dataclass(frozen=True, slots=True)
class Agreeing:
    """Holds only if both words have a value, whether they are to agree or to differ."""

    column: Column
    other: Reference
    others_column: Column
    agrees: bool

    def holds(self, word: Word, context: Context, bound: Bound) -> bool:
        if (other := self.other.of(word, context, bound)) is None:
            return False
        ours, theirs = (
            {unicodedata.normalize("NFC", it).casefold() for it in values if it}
            for values in (
                self.column.values(word, context),
                self.others_column.values(other, context),
            )
        )
        return bool(ours and theirs) and self.agrees == bool(ours & theirs)


@dataclass(frozen=True, slots=True)
class Placed:
    """The word's id less the other's lies in one of these ranges."""

    other: Reference
    offsets: tuple[range, ...]

    def holds(self, word: Word, context: Context, bound: Bound) -> bool:
        other = self.other.of(word, context, bound)
        return other is not None and any(word.id - other.id in it for it in self.offsets)
