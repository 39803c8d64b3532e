"""What can be done for any language, knowing nothing about it."""

import unicodedata
from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property, lru_cache, partial, wraps
from typing import Any, TypeVar, cast

import regex
from anyascii import anyascii

from treegraft.engine.annotation import Sentence, Word
from treegraft.engine.languages.boundaries import SPACE, unicode_words
from treegraft.engine.languages.grammar import NO_GRAMMAR, Affix, Entry, Grammar, WordList

F = TypeVar("F", bound=Callable[..., Any])

_SPACED_TOKEN = regex.compile(rf"[^{SPACE}]+")
# With the Arabic tatweel, which only stretches a word.
_INVISIBLE = regex.compile(r"[\p{Cf}\p{Variation_Selector}\u0640]")
# Four letters with their marks, or two Korean syllables, of a word with no digit or hyphen.
_STEM = regex.compile(r"(\p{Hangul}{2}|(?:\p{L}\p{M}*){4})[\p{L}\p{M}'’]*")


@dataclass(frozen=True, slots=True)
class Analysis:
    """One word's morphology. `tag` and `features` use UD's names. What is unknown is empty."""

    stem: str
    suffixes: tuple[str, ...] = ()
    tag: str = ""
    features: Mapping[str, str] = field(default_factory=dict)


class RuleSet(Enum):
    """Which list in `projection/rules` mends a language's projected trees."""

    UNIVERSAL = auto()
    UYGHUR = auto()


def fold(text: str) -> str:
    """The text without its case, its invisible characters and its compatibility forms."""
    folded = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).casefold()
    # Folding leaves the dot of a Turkish İ behind, and takes some accented letters apart.
    return unicodedata.normalize("NFKC", folded.replace("i\u0307", "i"))


class Language:
    """The generic module. A language with a module of its own overrides what it knows better.

    Whatever a module does not declare below is learned from the corpus. An object does not change
    once it is built, since results are cached on it: to teach it more, build another.
    """

    # Whether `stem` knows the language. If not, the aligner learns stems from the corpus.
    has_stemmer = False
    # Whether `analyse` gives tags. If not, a parser's tags guide a second pass of the aligner.
    has_analyser = False
    # With only the universal rules, the parser may overrule a projected arc.
    rule_set = RuleSet.UNIVERSAL
    # What a linguist has added: see `TaughtLanguage`.
    grammar = NO_GRAMMAR

    def __init__(self, code: str, tag: str = "") -> None:
        # Behaviour goes by the code, `kk`. The whole tag, `kk-Arab`, is what is kept and shown.
        self.code, self.tag = code, tag or code
        self.caches: dict[object, Callable[..., Any]] = {}

    def __eq__(self, other: object) -> bool:
        """By code. Equal objects may know different words, so there is no hash to cache by."""
        return isinstance(other, Language) and self.code == other.code

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"caches": {}}

    @property
    def module(self) -> "Language":
        """The language without its grammar."""
        return self

    @property
    def built_in(self) -> Grammar:
        """The grammar that the module works from."""
        return NO_GRAMMAR

    @cached_property
    def whole_grammar(self) -> Grammar:
        """The linguist's, with whatever it leaves of the built-in one."""
        own = self.grammar
        return own.above(self.built_in) if self.built_in and not own.replaces_built_in else own

    @cached_property
    def rule_names(self) -> frozenset[str]:
        """Of the standing rules that are on. One with a built-in rule's name takes its place."""
        built_in = {rule.name for rule in self.built_in.rules}
        return frozenset(rule.name for rule in self.grammar.rules if rule.is_on) - built_in

    def with_grammar(self, grammar: Grammar) -> "Language":
        """The module, with an analyser that also reads these lists and chained suffixes."""
        return self

    def fault_of(self, item: Affix | WordList) -> str:
        """Why the language cannot use it; empty if it can."""
        if item.to_slot or item.weight:
            return "Named slots and weights are for Uyghur's analyser. Give an affix slot=1, 2…"
        return ""

    def entries_for(self, form: str) -> Sequence[Entry]:
        """The analyses that the grammar's lexicon has for the form, in any letter case."""
        return ()

    def normalise(self, text: str) -> str:
        """The key under which text is searched, aligned and learned from. Never shown or saved."""
        return fold(text)

    def tokenise(self, text: str) -> list[str]:
        """Pieces of the text as it is written, in order, with no spaces in them."""
        return unicode_words(text)

    def stem(self, form: str) -> str:
        """The key that a word shares with its inflected forms, as far as the word alone shows."""
        key = self.normalise(form)
        match = _STEM.fullmatch(key)
        return match[1] if match else key

    def analyse(self, form: str) -> Analysis | None:
        """None for a language that has no analyser."""
        return None

    def analyse_words(self, words: Sequence[Word]) -> Sequence[Analysis | None]:
        """For a sentence, whose other words and confirmed values may settle an analysis."""
        return [self.analyse(word.form) for word in words]

    def features_for(self, tag: str, features: Mapping[str, str]) -> Mapping[str, str]:
        """Those of an analysis that UD allows with the tag in this language."""
        return features

    def lists_of(self, lemma: str) -> Set[str]:
        """The names of the grammar's lists that hold the lemma, such as `light-verb`."""
        return frozenset()

    def romanise(self, text: str) -> str:
        return anyascii(text)

    def split(self, text: str, *, tokenised: bool = False) -> Sentence:
        """The text as a sentence with no annotation. `tokenised` splits at spaces only."""
        forms = _SPACED_TOKEN.findall(text) if tokenised else self.tokenise(text)
        return Sentence.from_text(text, forms)


def cached_per_language(size: int) -> Callable[[F], F]:
    """An `lru_cache` that is kept on the language, which is the function's first argument."""

    def decorate(function: F) -> F:
        @wraps(function)
        def cached(language: Language, /, *arguments: Any) -> Any:
            if (cache := language.caches.get(function)) is None:
                cache = language.caches[function] = lru_cache(size)(partial(function, language))
            return cache(*arguments)

        return cast(F, cached)

    return decorate
