"""A sentence with all that CoNLL-U can say about it. An empty string is an absent value."""

from bisect import insort
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from treegraft.engine.annotation.origin import IMPORTED, SYNTAX, Layer, Origin

NO_SPACE_AFTER = "SpaceAfter=No"


def join_features(features: Mapping[str, str]) -> str:
    """The FEATS column, in the case-blind order that UD asks for."""
    return "|".join(f"{name}={features[name]}" for name in sorted(features, key=str.lower))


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
        items = (item.partition("=") for item in self.feats.split("|") if item)
        return {name: value for name, _, value in items}

    def has(self, layer: Layer) -> bool:
        return getattr(self, layer) not in (None, "")

    def origin(self, layer: Layer) -> Origin | None:
        """None where nobody has given this value yet."""
        return self.origins.get(layer) or (IMPORTED if self.has(layer) else None)

    def is_fixed(self, layer: Layer) -> bool:
        """Whether the value is a person's, so that no model or rule may change it."""
        origin = self.origin(layer)
        return origin is not None and origin.is_human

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
        return replace(self, origins=dict(self.origins))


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


@dataclass(slots=True)
class Sentence:
    words: list[Word] = field(default_factory=list)
    # Whole lines, with their `#`.
    comments: list[str] = field(default_factory=list)
    multiword_tokens: list[MultiwordToken] = field(default_factory=list)
    empty_nodes: list[EmptyNode] = field(default_factory=list)

    @classmethod
    def from_text(cls, text: str, forms: Iterable[str]) -> "Sentence":
        """A sentence with no annotation. The forms are pieces of the text, in order."""
        sentence = cls()
        sentence.set_comment("text", text)
        end = 0
        for number, form in enumerate(forms, 1):
            end = text.index(form, end) + len(form)
            touches_next = end < len(text) and not text[end].isspace()
            misc = (NO_SPACE_AFTER,) if touches_next else ()
            sentence.words.append(Word(number, form=form, misc=misc))
        return sentence

    def __getitem__(self, word_id: int) -> Word:
        if word_id < 1:
            raise IndexError(f"word ids count from 1, not {word_id}")
        return self.words[word_id - 1]

    @property
    def forms(self) -> list[str]:
        return [word.form for word in self.words]

    @property
    def tokens(self) -> list[Token]:
        """The sentence as it is written: a multiword token in place of its words."""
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
        if self.text.split() != self.spelled_out().split():
            self.set_comment("text", self.spelled_out())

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
        )

    def without_guesses(self) -> "Sentence":
        """A copy that holds only what people said."""
        sentence = self.copy()
        for word in sentence.words:
            for layer, origin in list(word.origins.items()):
                if not origin.is_human:
                    word.forget(layer)
        return sentence

    def without_annotation(self) -> "Sentence":
        """A copy that holds only the words, their spacing and the comments."""
        words = [Word(word.id, form=word.form, misc=word.misc) for word in self.words]
        tokens = [replace(token) for token in self.multiword_tokens]
        return Sentence(words, list(self.comments), tokens)
