"""Stems for a language with no analyser, learned from the corpus's own vocabulary.

An ending is a suffix if cutting it off often leaves another word, and likewise for prefixes.
A word's stem is what is left by the cuts that join it to the most other words.
"""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

import regex

from treegraft.engine.languages import Language
from treegraft.engine.progress import Progress

# A Chinese character has a meaning of its own, and the aligner sees each one anyway.
_WORD = regex.compile(r"[[\p{L}\p{M}'’]--\p{Han}]+", regex.VERSION1)
_HANGUL = regex.compile(r"\p{Hangul}+")
_SHORTEST_STEM, _LONGEST_AFFIX, _MOST_AFFIXES = 3, 5, 3
# Cutting an affix leaves a word in this share of tries, and for this share of the vocabulary.
_SHARE_OF_TRIES, _SHARE_OF_WORDS = 0.2, 0.001
_FEWEST_WORDS = 5
# Rare affixes are missed, so longer stems are cut short.
_STEM_LETTERS = 5


class Stemmed(NamedTuple):
    stem: str
    # The stem, and after it the affixes of the side on which the language inflects.
    inflected: str


def stemmer_for(
    language: Language, forms: Iterable[str], progress: Progress
) -> Callable[[str], Stemmed]:
    """The language's own stems if it has a stemmer, or else those that `forms` teach."""
    if language.has_stemmer:
        return lambda form: Stemmed(language.stem(form), language.normalise(form))
    stemmer = _Stemmer(map(language.normalise, forms), progress)
    return lambda form: stemmer.split(language.normalise(form))


class _Stemmer:
    """Gives keys, not text: a language that mostly prefixes is read from the word's end."""

    def __init__(self, keys: Iterable[str], progress: Progress) -> None:
        self._words = {_letters(key) for key in keys if _WORD.fullmatch(key)}
        mirrored = {word[::-1] for word in self._words}
        endings, beginnings = _suffixes(self._words), _suffixes(mirrored)
        self._step = 1
        # Unless prefixes are both more varied and more used, a word's start is the surer guide.
        if len(beginnings) > len(endings) and beginnings.total() > endings.total():
            self._step, self._words, endings, beginnings = -1, mirrored, beginnings, endings
        self._suffixes = set(endings)
        self._prefixes = {beginning[::-1] for beginning in beginnings}
        words = progress.track("Learning stems", self._words, len(self._words))
        self._families = Counter(base for word in words for base in self._bases(word))

    def split(self, key: str) -> Stemmed:
        word = _letters(key)[:: self._step]
        if word not in self._words:
            return Stemmed(key, key)
        base = max(self._bases(word), key=lambda base: (self._families[base], -len(base), base))
        return Stemmed(base[:_STEM_LETTERS], word[word.index(base) :])

    def _bases(self, word: str) -> set[str]:
        """The word, and all that cutting affixes can leave of it."""
        bases = newest = {word}
        for _ in range(_MOST_AFFIXES):
            cuts = [(base, size) for base in newest for size in _affix_sizes(base)]
            newest = {base[:-size] for base, size in cuts if base[-size:] in self._suffixes}
            newest |= {base[size:] for base, size in cuts if base[:size] in self._prefixes}
            bases = bases | newest
        return bases


def _letters(key: str) -> str:
    """Korean syllables come apart into their letters."""
    return _HANGUL.sub(lambda match: unicodedata.normalize("NFD", match[0]), key)


def _affix_sizes(word: str) -> range:
    return range(1, min(_LONGEST_AFFIX, len(word) - _SHORTEST_STEM) + 1)


def _suffixes(words: set[str]) -> Counter[str]:
    """Each with the number of words from which it can be cut to leave another."""
    tries: Counter[str] = Counter()
    hits: Counter[str] = Counter()
    for word in words:
        for size in _affix_sizes(word):
            tries[word[-size:]] += 1
            hits[word[-size:]] += word[:-size] in words
    fewest = max(_FEWEST_WORDS, _SHARE_OF_WORDS * len(words))
    return Counter(
        {
            end: count
            for end, count in hits.items()
            if count >= max(fewest, _SHARE_OF_TRIES * tries[end])
        }
    )
