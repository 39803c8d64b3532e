"""A sentence: all that CoNLL-U can say about it, and its entities. "" is an absent value."""

import zlib
from bisect import insort
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import count

from treegraft.engine.annotation.entities import EdgeMap, Entities, Span
from treegraft.engine.annotation.offsets import Offsets, letters, locate
from treegraft.engine.annotation.origin import HUMAN, IMPORTED, SYNTAX, Layer, Origin

NO_SPACE_AFTER = "SpaceAfter=No"
_TOUCHING = (NO_SPACE_AFTER,)
GUESSED_WORDS = "guessed_words"
_AS_WRITTEN = "text_as_written"
_LAYERS = tuple(Layer)


def join_features(features: Mapping[str, str]) -> str:
    """The FEATS column, in the case-blind order that UD asks for."""
    return "|".join(f"{name}={features[name]}" for name in sorted(features, key=str.lower))


def split_features(feats: str) -> dict[str, str]:
    items = (item.partition("=") for item in feats.split("|") if item)
    return {name: value for name, _, value in items}


@dataclass(slots=True)
class Token:
    """What words and multiword tokens share: a stretch of the text and its MISC items."""

    form: str = field(kw_only=True)
    misc: tuple[str, ...] = field(default=(), kw_only=True)

    @property
    def space_after(self) -> bool:
        return NO_SPACE_AFTER not in self.misc

    @space_after.setter
    def space_after(self, space: bool) -> None:
        if space != self.space_after:
            self.set_misc("SpaceAfter", "" if space else "No")

    def get_misc(self, key: str) -> str:
        prefix = f"{key}="
        return next((item[len(prefix) :] for item in self.misc if item.startswith(prefix)), "")

    def set_misc(self, key: str, value: str) -> None:
        """Replace the item in its place; an empty value removes it."""
        prefix = f"{key}="
        others = [item for item in self.misc if not item.startswith(prefix)]
        if value:
            places = (at for at, item in enumerate(self.misc) if item.startswith(prefix))
            others.insert(next(places, len(others)), prefix + value)
        self.misc = tuple(others)


@dataclass(slots=True)
class Word(Token):
    id: int
    lemma: str = ""
    tag: str = ""
    xpos: str = ""
    feats: str = ""
    head: int | None = None
    label: str = ""
    deps: str = ""
    # A value with no entry here was imported.
    origins: dict[Layer, Origin] = field(default_factory=dict)
    # Set only where a file spelled or ordered its origin keys in another way than treegraft does.
    misc_as_read: str = field(default="", compare=False, repr=False)

    @property
    def features(self) -> dict[str, str]:
        return split_features(self.feats) if self.feats else {}

    def has(self, layer: Layer) -> bool:
        return getattr(self, layer) not in (None, "")

    def origin(self, layer: Layer) -> Origin | None:
        """None where nobody has given this value yet."""
        return self.origins.get(layer) or (IMPORTED if self.has(layer) else None)

    def is_fixed(self, layer: Layer) -> bool:
        """Whether the value is a person's, so that no model or rule may change it."""
        # Spelled out, as it is asked hundreds of times for each sentence.
        if origin := self.origins.get(layer):
            return origin.kind in HUMAN
        return getattr(self, layer) not in (None, "")

    @property
    def has_fixed_value(self) -> bool:
        if not self.origins:
            return self.head is not None or bool(self.label or self.tag or self.lemma or self.feats)
        return any(map(self.is_fixed, _LAYERS))

    def is_guessed(self, layer: Layer) -> bool:
        origin = self.origins.get(layer)
        return origin is not None and not origin.is_human

    def guess(self, layer: Layer, value: str, origin: Origin) -> None:
        """Set a machine-made label, tag, lemma or feature list, unless a person has set it."""
        if self.is_fixed(layer):
            return
        setattr(self, layer, value)
        if value:
            self.origins[layer] = origin
        else:
            self.origins.pop(layer, None)

    def forget(self, layer: Layer) -> None:
        setattr(self, layer, None if layer is Layer.HEAD else "")
        self.origins.pop(layer, None)

    def copy(self) -> "Word":
        # Five times as fast as `replace`.
        return Word(
            *(self.id, self.lemma, self.tag, self.xpos, self.feats, self.head, self.label),
            *(self.deps, self.origins.copy(), self.misc_as_read),
            form=self.form,
            misc=self.misc,
        )


@dataclass(slots=True)
class MultiwordToken(Token):
    """One written token that stands for the words `first` to `last`."""

    first: int
    last: int
    # LEMMA to DEPS, which are all `_` but for an occasional `Typo=Yes`.
    columns: tuple[str, ...] = ("_",) * 7


@dataclass(slots=True)
class EmptyNode:
    """Node `after`.`index` of the enhanced graph. It is outside the basic tree."""

    after: int
    index: int
    form: str
    # LEMMA to DEPREL.
    columns: tuple[str, ...]
    deps: str
    misc: str

    @property
    def id(self) -> str:
        return f"{self.after}.{self.index}"


@dataclass(frozen=True, slots=True)
class Raw:
    """Marks words that a machine split, and that a better splitter may split again.

    It must keep the edges at which a person cut a word, and the words that a person joined.
    """

    cuts: frozenset[int] = frozenset()
    # Each by the edge before it.
    joined: frozenset[int] = frozenset()
    # The forms before `split_again` changed them, and the `word_checksum` that it left.
    first_forms: tuple[str, ...] = ()
    checksum: int = 0

    def moved(self, new: EdgeMap) -> "Raw":
        starts = ((new(edge), new(edge + 1)) for edge in self.joined)
        return Raw(
            frozenset(edge for edge in map(new, self.cuts) if edge is not None),
            frozenset(start for start, end in starts if start is not None and end == start + 1),
        )

    def __or__(self, other: "Raw") -> "Raw":
        return replace(self, cuts=self.cuts | other.cuts, joined=self.joined | other.joined)


@dataclass(slots=True)
class Sentence:
    words: list[Word] = field(default_factory=list)
    # Whole lines, with their `#`.
    comments: list[str] = field(default_factory=list)
    multiword_tokens: list[MultiwordToken] = field(default_factory=list)
    empty_nodes: list[EmptyNode] = field(default_factory=list)
    entities: Entities = field(default_factory=Entities)
    # None if people gave the words or accepted them.
    raw: Raw | None = None

    @classmethod
    def of(cls, forms: Sequence[str], confirmed: Iterable[Span] = (), text: str = "") -> "Sentence":
        """With these entities. Given no text, spaces stand between the forms."""
        sentence = cls.from_text(text or " ".join(forms), forms)
        sentence.entities.confirmed = sorted(confirmed)
        sentence.set_aside_invisible_marks()
        return sentence

    @classmethod
    def from_text(cls, text: str, forms: Iterable[str]) -> "Sentence":
        """A sentence with no annotation. The forms are pieces of the text, in order."""
        sentence = cls()
        sentence.set_comment("text", text)
        forms = list(forms)
        sentence.words = [
            Word(number, form=form, misc=_TOUCHING if text[end : end + 1].strip() else ())
            for number, form, (_, end) in zip(count(1), forms, locate(text, forms))
        ]
        return sentence

    def __getitem__(self, word_id: int) -> Word:
        if word_id < 1:
            raise IndexError(f"word ids count from 1, not {word_id}")
        return self.words[word_id - 1]

    @property
    def forms(self) -> list[str]:
        return [word.form for word in self.words]

    @property
    def word_checksum(self) -> int:
        """Of the forms and the multiword tokens."""
        tokens = (f"{it.first}-{it.last} {it.form}" for it in self.multiword_tokens)
        return zlib.crc32("\t".join([*self.forms, *tokens]).encode(errors="replace"))

    @property
    def has_guessed_words(self) -> bool:
        """Whether every boundary, and every multiword token, is a machine's."""
        raw = self.raw
        if raw is None or raw.cuts or raw.joined:
            return False
        return raw.checksum == self.word_checksum if raw.first_forms else not self.multiword_tokens

    def note_guessed_words(self) -> None:
        """For an export, in which words that a splitter has changed would pass for a person's."""
        raw = self.raw if self.has_guessed_words else None
        note = f"{raw.checksum} {' '.join(raw.first_forms)}" if raw and raw.first_forms else ""
        self.set_comment(GUESSED_WORDS, note)

    def read_guessed_words(self) -> None:
        """The note holds only as long as nobody has changed the words."""
        checksum, _, forms = self.get_comment(GUESSED_WORDS).partition(" ")
        if forms and checksum == str(self.word_checksum):
            self.raw = Raw(first_forms=tuple(forms.split()), checksum=self.word_checksum)

    @property
    def tokens(self) -> list[Token]:
        """The sentence as it is written: a multiword token in place of its words."""
        if not self.multiword_tokens:
            return [*self.words]
        tokens: dict[int, Token] = {word.id: word for word in self.words}
        for token in self.multiword_tokens:
            tokens[token.first] = token
            for covered in range(token.first + 1, token.last + 1):
                del tokens[covered]
        return list(tokens.values())

    @property
    def text(self) -> str:
        return self.get_comment("text") or self.spelled_out()

    @property
    def sent_id(self) -> str:
        return self.get_comment("sent_id")

    @property
    def has_guesses(self) -> bool:
        return any(not origin.is_human for word in self.words for origin in word.origins.values())

    @property
    def has_guessed_syntax(self) -> bool:
        """A tree can be reviewed while its tags, lemmas and features are still guesses."""
        return any(word.is_guessed(layer) for word in self.words for layer in SYNTAX)

    def spelled_out(self) -> str:
        """The text that the tokens and their spacing give."""
        return "".join(token.form + " " * token.space_after for token in self.tokens).rstrip(" ")

    def refresh_text(self) -> None:
        """Brings `# text`, if there is one, into line with the words."""
        if self.text.split() != (spelled := self.spelled_out()).split():
            self.set_comment("text", spelled)

    def set_aside_invisible_marks(self) -> None:
        """Those between the words belong to none of them, which UD does not allow in `# text`."""
        written = self.text
        self.refresh_text()
        if self.text != written:
            self.set_comment(_AS_WRITTEN, written)

    def as_written(self) -> tuple[str, list[Offsets]]:
        """The text, and each word's place in it. A multiword token is spelled as its words."""
        forms = self.forms
        for text in (self.get_comment(_AS_WRITTEN), self.get_comment("text")):
            if text and letters(text) == letters("".join(forms)):
                with suppress(ValueError):
                    return text, locate(text, forms)
        text = "".join(word.form + " " * word.space_after for word in self.words).removesuffix(" ")
        return text, locate(text, forms)

    def text_of(self, span: Span) -> str:
        text, words = self.as_written()
        return text[words[span.start][0] : words[span.end - 1][1]]

    @property
    def starts_document(self) -> bool:
        return any(line[1:].lstrip().startswith("newdoc") for line in self.comments)

    def move_edges(self, new: EdgeMap) -> None:
        """To be called when the words are split or merged, so that entities and cuts follow."""
        self.entities, self.raw = self.entities.moved(new), self.raw and self.raw.moved(new)

    def multiword_token_of(self, word_id: int) -> MultiwordToken | None:
        return next((it for it in self.multiword_tokens if it.first <= word_id <= it.last), None)

    def add_multiword_token(self, token: MultiwordToken) -> None:
        insort(self.multiword_tokens, token, key=lambda it: it.first)

    def get_comment(self, key: str) -> str:
        place = self._find_comment(key)
        return "" if place is None else self.comments[place].partition("=")[2].strip()

    def set_comment(self, key: str, value: str) -> None:
        """Replace `# key = ...` in its place, or add it; an empty value removes it."""
        lines = [f"# {key} = {value}"] if value else []
        place = self._find_comment(key)
        if place is None:
            self.comments += lines
        else:
            self.comments[place : place + 1] = lines

    def _find_comment(self, key: str) -> int | None:
        for place, line in enumerate(self.comments):
            name, equals, _ = line[1:].partition("=")
            if equals and name.strip() == key:
                return place
        return None

    def copy(self) -> "Sentence":
        return Sentence(
            [word.copy() for word in self.words],
            list(self.comments),
            [replace(token) for token in self.multiword_tokens],
            [replace(node) for node in self.empty_nodes],
            self.entities.copy(),
            self.raw,
        )

    def without_guesses(self) -> "Sentence":
        """A copy that holds only what people said."""
        sentence = self.copy()
        sentence.entities = self.entities.without_guesses()
        for word in sentence.words:
            for layer, origin in list(word.origins.items()):
                if not origin.is_human:
                    word.forget(layer)
        return sentence

    def without_entities(self) -> "Sentence":
        """For a test: the same words and tags, with nothing marked or suggested."""
        return replace(self, entities=Entities(tags=self.entities.tags))

    def without_annotation(self) -> "Sentence":
        """A copy that holds only the words, their spacing and the comments."""
        words = [Word(word.id, form=word.form, misc=word.misc) for word in self.words]
        tokens = [replace(token) for token in self.multiword_tokens]
        return Sentence(words, list(self.comments), tokens, raw=self.raw)
