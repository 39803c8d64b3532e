"""The unit of work: a target sentence, with any number of translations and their links."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import IntFlag, auto

from treegraft.engine.annotation.entities import Entities
from treegraft.engine.annotation.links import Links, Side
from treegraft.engine.annotation.origin import Layer
from treegraft.engine.annotation.sentence import NO_SPACE_AFTER, Raw, Sentence, Word
from treegraft.engine.annotation.status import Status
from treegraft.engine.errors import Problem


class Flag(IntFlag):
    FOLLOW_UP = auto()
    # The two sides do not say the same, so nothing is aligned or projected.
    BAD_TRANSLATION = auto()
    # An earlier pair has the same text.
    REPEATED = auto()
    # These two are found from the pair itself, for lists, and are not kept in it.
    SEVERAL_SENTENCES = auto()
    HAS_NOTE = auto()
    # Kept in the pair, like the first three: its sides were paired by a guess, and an unsure one.
    DOUBTFUL_PAIRING = auto()


NO_FLAGS = Flag(0)


@dataclass(frozen=True, slots=True)
class Unread:
    """A broken pair as it came. Each side is a line of text or a block of CoNLL-U."""

    problem: Problem
    source: str = ""
    target: str = ""
    links: str = ""
    source_is_conllu: bool = False
    target_is_conllu: bool = False
    # How it was to be imported, which still holds once it is repaired.
    tokenised: bool = False
    guessed: Sequence[str] = ()
    links_reviewed: bool = False
    # The key of the translation that its source is. None until it is first saved.
    translation: str | None = None
    # The target is columns of words and entity tags.
    target_is_tagged: bool = False


@dataclass(slots=True)
class Translation:
    source: Sentence = field(default_factory=Sentence)
    links: Links = field(default_factory=Links)
    raw_source: bool = False
    is_bad: bool = False

    @property
    def can_vote(self) -> bool:
        """Whether it has been through parsing and aligning, or came with a tree and links."""
        has_tree = any(word.head is not None for word in self.source.words)
        return has_tree and not self.is_bad and bool(self.links.probabilities or self.links)


@dataclass(slots=True)
class Pair:
    """The source is the translation that the project shows. In a plain treebank it has no words."""

    source: Sentence = field(default_factory=Sentence)
    target: Sentence = field(default_factory=Sentence)
    links: Links = field(default_factory=Links)
    status: Status = Status.UNREVIEWED
    # Why projection leaves this pair out of training; empty if it does not.
    filter_reason: str = ""
    # The source was split by a general rule, so a source parser may split it its own way.
    raw_source: bool = False
    unread: Unread | None = None
    note: str = ""
    flags: Flag = NO_FLAGS
    # Corrections to the target since it was last accepted.
    corrections: int = 0
    # The translations that are not shown, by their keys in the project's settings.
    others: dict[str, Translation] = field(default_factory=dict)
    # The sentence aligner's, for a pair from running text that nobody has looked at.
    pairing_confidence: float | None = None

    @classmethod
    def broken(cls, unread: Unread) -> "Pair":
        return cls(status=Status.BROKEN, unread=unread)

    @property
    def is_blank(self) -> bool:
        return not (self.source.words or self.target.words or self.unread or self.others)

    @property
    def can_project(self) -> bool:
        return (
            bool(self.source.words and self.target.words) and Flag.BAD_TRANSLATION not in self.flags
        )

    @property
    def voters(self) -> list[Translation]:
        """The translations that the target's tree is projected from."""
        translations = (self.translation, *self.others.values()) if self.target.words else ()
        return [it for it in translations if it.can_vote]

    @property
    def may_split_source(self) -> bool:
        """Only while nothing that a person did refers to the source's present words."""
        corrected = any(word.has_fixed_value for word in self.source.words)
        is_linked = self.links.has_corrections or self.links.are_from_file
        return self.raw_source and not corrected and not is_linked

    @property
    def has_work_on_target(self) -> bool:
        """Whether a person's tree or links refer to the target's present words."""
        return bool(self.target.multiword_tokens) or self._has_work_on_words

    @property
    def is_untouched(self) -> bool:
        """Whether the target is raw text, to whose words nothing of a person's refers."""
        target = self.target
        return (
            target.has_guessed_words
            and not (self._has_work_on_words or target.entities.has_work)
            and all(set(it.misc) <= {NO_SPACE_AFTER} for it in target.multiword_tokens)
        )

    @property
    def _has_work_on_words(self) -> bool:
        target, links = self.target, (self.links, *(it.links for it in self.others.values()))
        return (
            self.status is Status.REVIEWED
            or bool(target.empty_nodes)
            or any(it.has_corrections or it.are_from_file for it in links)
            or any(word.xpos or set(word.misc) - {NO_SPACE_AFTER} for word in target.words)
            or any(word.has_fixed_value for word in target.words)
        )

    def has_work_on(self, word: Word) -> bool:
        """Whether a person has given this word of the target a value, a link or its edges."""
        target, raw = self.target, self.target.raw or Raw()
        links = (self.links, *(it.links for it in self.others.values()))
        return (
            word.has_fixed_value
            or bool(word.xpos or set(word.misc) - {NO_SPACE_AFTER})
            or any(it.head == word.id and it.is_fixed(Layer.HEAD) for it in target.words)
            or any(link.target == word.id for it in links for link in it.fixed)
            or any(cell[1] == word.id for it in links for cell in it.removed)
            or word.id - 1 in raw.joined
            or bool(raw.cuts & {word.id - 1, word.id})
            or (target.multiword_token_of(word.id) is not None and not target.has_guessed_words)
        )

    @property
    def has_guessed_tree(self) -> bool:
        """Or the links to project one. Splitting the target again would cost them."""
        links = (self.links, *(it.links for it in self.others.values()))
        return self.target.has_guesses or any(links)

    @property
    def may_split_target(self) -> bool:
        return self.target.raw is not None and not self.has_work_on_target

    @property
    def entities(self) -> Entities:
        """The target's. Where it has no words there is nothing to review."""
        if self.target.words:
            return self.target.entities
        return Entities(Status.BROKEN if self.unread else Status.SKIPPED)

    def settle_pairing(self) -> None:
        """A person has confirmed or changed which sentences make the pair."""
        self.flags &= ~Flag.DOUBTFUL_PAIRING
        self.pairing_confidence = None

    def side(self, side: Side) -> Sentence:
        return self.source if side is Side.SOURCE else self.target

    def linked(self, side: Side, word: Word) -> list[Word]:
        """The words on the other side that a word of this side is linked to."""
        if side is Side.TARGET:
            return [self.source[it] for it in self.links.sources_of(word.id)]
        return [self.target[it] for it in self.links.targets_of(word.id)]

    @property
    def translation(self) -> Translation:
        is_bad = Flag.BAD_TRANSLATION in self.flags
        return Translation(self.source, self.links, self.raw_source, is_bad)

    @translation.setter
    def translation(self, new: Translation) -> None:
        self.source, self.links, self.raw_source = new.source, new.links, new.raw_source
        self.flags = self.flags & ~Flag.BAD_TRANSLATION | Flag.BAD_TRANSLATION * new.is_bad

    def beside(self, key: str) -> "Pair":
        """The same target with another translation alone, to be treated as any pair is."""
        pair = replace(self, others={})
        pair.translation = self.others.get(key) or Translation()
        return pair

    def with_bare_target(self) -> "Pair":
        """For a trial projection, which leaves this pair as it is."""
        return replace(self, target=self.target.without_annotation())

    def keep(self, key: str, translation: Translation) -> None:
        self.others.pop(key, None)
        if translation.source.words:
            self.others[key] = translation

    def show(self, key: str, *, instead_of: str) -> None:
        if key != instead_of:
            self.keep(instead_of, self.translation)
            self.translation = self.others.pop(key, Translation())

    def renumber_links(self, side: Side, numbers: Mapping[int, Iterable[int]]) -> None:
        """Once each word of one side has become none, one or several words."""
        self.links = self.links.renumbered(side, numbers)
        for other in self.others.values() if side is Side.TARGET else ():
            other.links = other.links.renumbered(side, numbers)
