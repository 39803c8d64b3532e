"""How well a gloss names each word of a translation."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from functools import cache, lru_cache
from itertools import takewhile
from math import log
from typing import NamedTuple

import regex

from treegraft.engine.annotation.leipzig import ELEMENT, PERSON, is_abbreviation
from treegraft.engine.languages import Language
from treegraft.engine.resources import resource_table

# Strengths, where the same word or lemma has 1.
_SAME_STEM = 0.6
_CATEGORY = 0.6
# For a word of a longer gloss that stands apart from the gloss's rarest, like the "to" of "to go".
_STRAY = 0.2
# Words with the same stem share so many first letters, before endings that may be this long.
_STEM_LETTERS, _ENGLISH_STEM_LETTERS, _ENDING_LETTERS = 3, 4, 3
# A word that is commoner than one in so many may be there by chance, and counts for less.
_RARE = 1000
_SHARE_OF_THE = 0.01
_CACHED = 50_000
_HAN = regex.compile(r"\p{Han}")
_ENGLISH_CLITIC = re.compile(r"(.+?)(n't|'s|'m|'re|'ve|'ll|'d)")
_ENGLISH_ENDING = re.compile(r"(.{2,}?)(es|ed|ing)|(.{3,})(s|est)")
# A gloss that has 1sg in small letters has its case so too.
_SMALL_CATEGORY = re.compile(r"abl|abs|acc|dat|erg|excl|gen|incl|ins|loc|nom|obl|poss")
_NUMBERS = {"S": "SG", "P": "PL"}


class Term(NamedTuple):
    """A word of a gloss or of a translation, by the keys under which it is matched."""

    key: str
    lemmas: frozenset[str]


class Meaning(NamedTuple):
    words: tuple[Term, ...]
    # What the abbreviations translate as. Only for a gloss with no words: an affix gets no link.
    categories: frozenset[str]


class Matcher:
    """For glosses that are taken to be in the language of the translation."""

    def __init__(self, language: Language, frequencies: Mapping[str, int]) -> None:
        """`frequencies` are those of the translations' normalised forms."""
        self._language, self._frequencies = language, frequencies
        self._total = sum(frequencies.values())
        code = language.code.partition("-")[0]
        # Field notes often do not name the language of their translations.
        seems_english = frequencies.get("the", 0) > _SHARE_OF_THE * self._total
        self._is_english = code == "en" or (code == "und" and seems_english)
        self.meaning = lru_cache(_CACHED)(self._meaning)
        self.terms = lru_cache(_CACHED)(self._terms)

    def _meaning(self, gloss: str) -> Meaning:
        elements = ELEMENT.findall(gloss)
        if any(map(PERSON.fullmatch, elements)):
            elements = [it for it in elements if not _SMALL_CATEGORY.fullmatch(it)]
        # Beside other words, I is likelier a noun class than the pronoun.
        words = [it for it in elements if not is_abbreviation(it) and it != "I"]
        if words := words or [it for it in elements if it == "I"]:
            return Meaning(tuple(dict.fromkeys(map(self._term, words))), frozenset())
        return Meaning((), frozenset(self._categories(elements)))

    def _categories(self, elements: list[str]) -> Iterator[str]:
        table = _table("categories") if self._is_english else {}
        for element, following in zip(elements, [*elements[1:], ""], strict=False):
            if person := PERSON.fullmatch(element):
                number = (person[2] or following).upper()
                name = person[1] + _NUMBERS.get(number, number)
                yield from table.get(name if name in table else person[1], [])
            else:
                yield from table.get(element, ())

    def _terms(self, form: str, lemma: str) -> tuple[Term, ...]:
        """A word such as brother-in-law has several."""
        terms = [self._term(element) for element in ELEMENT.findall(form)]
        if lemma and len(terms) == 1:
            return (Term(terms[0].key, terms[0].lemmas | {self._language.normalise(lemma)}),)
        return tuple(terms)

    def _term(self, word: str) -> Term:
        key = self._language.normalise(word).replace("’", "'")
        lemmas = {key}
        if self._is_english:
            lemmas.update(_english_lemmas(key))
        elif self._language.has_stemmer:
            lemmas.add(self._language.stem(word))
        return Term(key, frozenset(lemmas))

    def strengths(self, gloss: str, translation: "Translation") -> dict[int, float]:
        """From 0 to 1, by the places of the translation's words."""
        meaning = self.meaning(gloss)
        if not meaning.words:
            return dict.fromkeys(translation.with_lemma(meaning.categories), _CATEGORY)
        by_rarity = sorted(meaning.words, key=lambda it: self._frequencies.get(it.key, 0))
        matched = [places for word in by_rarity if (places := self._places(word, translation))]
        if not matched:
            return {}
        rarest, *others = matched
        found, rest = dict(rarest), {place for places in others for place in places}
        # The words that stand together, as in "spider monkey", are as good as the rarest of them.
        for place, strength in rarest.items():
            found |= dict.fromkeys(translation.run_around(place, rest), strength)
        for places in others:
            if found.keys().isdisjoint(places):
                found |= dict.fromkeys(places, _STRAY)
        return found

    def _places(self, word: Term, translation: "Translation") -> dict[int, float]:
        one_in = (self._total + _RARE) / self._frequencies.get(word.key, 1)
        rarity = min(log(one_in, _RARE), 1.0)
        if places := translation.with_lemma(word.lemmas):
            return dict.fromkeys(places, rarity)
        alike = translation.by_start.get(_start(word.key), ())
        return {at: _SAME_STEM * rarity for at, key in alike if self._share_stem(word.key, key)}

    def _share_stem(self, one: str, other: str) -> bool:
        common = sum(takewhile(bool, map(str.__eq__, one, other)))
        if _HAN.match(one):
            return common == min(len(one), len(other))
        fewest = _ENGLISH_STEM_LETTERS if self._is_english else _STEM_LETTERS
        ending = max(len(one), len(other)) - common
        return one[0].isalpha() and common >= fewest and ending <= max(_ENDING_LETTERS, common)


class Translation:
    """The words of one sentence, to be looked up."""

    def __init__(self, words: Iterable[Sequence[Term]]) -> None:
        self._by_lemma = defaultdict[str, list[int]](list)
        self.by_start = defaultdict[str, list[tuple[int, str]]](list)
        self._has_terms: list[bool] = []
        for place, terms in enumerate(words):
            self._has_terms.append(bool(terms))
            for term in terms:
                self.by_start[_start(term.key)].append((place, term.key))
                for lemma in term.lemmas:
                    self._by_lemma[lemma].append(place)

    def with_lemma(self, lemmas: Iterable[str]) -> list[int]:
        return sorted({place for lemma in lemmas for place in self._by_lemma.get(lemma, ())})

    def run_around(self, place: int, among: Set[int]) -> Iterator[int]:
        """Those that follow or precede the place with nothing between but punctuation."""
        for side in (range(place - 1, -1, -1), range(place + 1, len(self._has_terms))):
            yield from takewhile(among.__contains__, (at for at in side if self._has_terms[at]))


def _start(key: str) -> str:
    return key[: 1 if _HAN.match(key) else _STEM_LETTERS]


def _english_lemmas(key: str) -> Iterator[str]:
    """Every lemma that the form may have. Those that are no words match nothing."""
    if clitic := _ENGLISH_CLITIC.fullmatch(key):
        for part in clitic.groups():
            yield part
            yield from _english_lemmas(part)
    elif irregular := _irregular_lemmas().get(key):
        yield from irregular
    elif ending := _ENGLISH_ENDING.fullmatch(key):
        stem = ending[1] or ending[3]
        if len(stem) > 2 or stem == "go":
            yield stem
        if ending[4] != "s" and stem != "th":
            yield stem + "e"
            if stem[-1] == "i":
                yield stem[:-1] + "y"
            if stem[-1] == stem[-2]:
                yield stem[:-1]


@cache
def _irregular_lemmas() -> dict[str, list[str]]:
    lemmas: dict[str, list[str]] = {}
    for lemma, forms in _table("irregular").items():
        for form in (lemma, *forms):
            lemmas.setdefault(form, []).append(lemma)
    return lemmas


@cache
def _table(name: str) -> dict[str, list[str]]:
    return {row["key"]: row["words"].split() for row in resource_table(f"languages/en/{name}.tsv")}
