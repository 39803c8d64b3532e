"""The suffix table and the word lists that Uyghur's analyser and rules work from."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product
from pathlib import Path
from typing import NamedTuple

from treegraft.engine.languages.uyghur.script import VOICELESS, VOWELS, sounds_of_latin, spell

END = "end"

_VARIANTS = {"A": "ae", "I": "iuü", "U": "uü", "K": "qk", "D": "dt", "G": "ğqgk"}
_BRACKETS = re.compile(r"\((.)\)")
_LAST_LOW_VOWEL = re.compile(r"[ae](?=[^aeéioöuü]?$)")
_CONSONANTS = VOICELESS | frozenset("bjdrzžğgŋlmnwy")
# These lose their voice at the end of a syllable, so either kind of suffix may follow them.
_DEVOICED = frozenset("bdgğw")
# File, tag, and the slot of the suffix table at which its words start.
_OPEN_CLASSES = (
    ("adverbs.txt", "ADV", "clitic"),
    ("adjectives.txt", "ADJ", "adjective"),
    ("nouns.txt", "NOUN", "noun"),
    ("verbs.txt", "VERB", "verb"),
)


@dataclass(frozen=True, slots=True)
class Suffix:
    notation: str
    next_slot: str
    gloss: str
    weight: float
    features: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class Allomorph:
    """One way in which a suffix is pronounced."""

    suffix: Suffix
    sounds: str
    after: frozenset[str]
    weakened: bool = False


class Entry(NamedTuple):
    """A stem, with the slot at which its suffixes start."""

    lemma: str
    tag: str
    slot: str
    features: Mapping[str, str]
    closed: bool = False


class Tables:
    """The files of a folder like resources/languages/ug, each read when it is first needed."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def _rows(self, name: str) -> Iterator[list[str]]:
        for line in (self._folder / name).read_text(encoding="utf-8").splitlines():
            if line and not line.startswith("#"):
                yield line.split("\t")

    @cached_property
    def allomorphs(self) -> Mapping[tuple[str, str], list[Allomorph]]:
        """By slot and first sound, which is empty for an empty suffix."""
        table = defaultdict(list)
        for slot, notation, next_slot, gloss, weight, features in self._rows("suffixes.tsv"):
            suffix = Suffix(notation, next_slot, gloss, float(weight), _parse_features(features))
            for allomorph in _allomorphs_of(suffix):
                table[slot, allomorph.sounds[:1]].append(allomorph)
        return dict(table)

    @cached_property
    def slots_into(self) -> Mapping[str, Mapping[str, frozenset[str]]]:
        """By an allomorph's sounds and the slot that it leads to: the slots that can reach it.

        Empty suffixes may come before it. Every beginning of an allomorph's sounds is a key.
        """
        steps = [
            (slot, allomorph) for (slot, _), found in self.allomorphs.items() for allomorph in found
        ]
        silent = [
            (slot, allomorph.suffix.next_slot) for slot, allomorph in steps if not allomorph.sounds
        ]

        @cache
        def reaching(slot: str) -> frozenset[str]:
            return frozenset({slot}).union(
                *(reaching(start) for start, end in silent if end == slot)
            )

        table: dict[str, dict[str, frozenset[str]]] = {}
        for slot, allomorph in steps:
            for size in range(len(allomorph.sounds) + 1):
                slots = table.setdefault(allomorph.sounds[:size], {})
            end = allomorph.suffix.next_slot
            slots[end] = reaching(slot).union(slots.get(end, ()))
        return table

    @cached_property
    def lexicon(self) -> Mapping[str, list[Entry]]:
        """By the stem's sounds. Of two entries that fit a word equally well, the first is taken."""
        table = defaultdict(list)
        for tag, slot, features, words in self._rows("closed.tsv"):
            for word in sounds_of_latin(words).split():
                form, _, lemma = word.partition("=")
                table[form].append(Entry(lemma or form, tag, slot, _parse_features(features), True))
        for name, tag, slot in _OPEN_CLASSES:
            for (line,) in self._rows(name):
                for word in sounds_of_latin(line).split():
                    table[word].append(Entry(word, tag, slot, {}))
        return dict(table)

    @cached_property
    def word_classes(self) -> Mapping[str, frozenset[str]]:
        """The stems of each class in classes.tsv, and the listed nouns, in the Arabic script."""
        classes: dict[str, list[str]] = defaultdict(list)
        for name, words in [
            *self._rows("classes.tsv"),
            *(["noun", *row] for row in self._rows("nouns.txt")),
        ]:
            classes[name] += map(spell, sounds_of_latin(words).split())
        return {name: frozenset(stems) for name, stems in classes.items()}

    @cached_property
    def allowed_features(self) -> frozenset[tuple[str, str, str]]:
        """Tag, feature and value."""
        return frozenset(
            (tag, name, value)
            for name, values, tags in self._rows("features.tsv")
            for value, tag in product(values.split(), tags.split())
        )


def _parse_features(column: str) -> dict[str, str]:
    return dict(item.split("=") for item in column.split("|") if item)


def _allomorphs_of(suffix: Suffix) -> Iterator[Allomorph]:
    notation = "" if suffix.notation == "0" else sounds_of_latin(suffix.notation)
    for pattern, after in _joins(notation):
        for letters in product(*(_VARIANTS.get(letter, letter) for letter in pattern)):
            sounds = "".join(letters)
            allowed = after
            if pattern.startswith(("D", "G")):
                allowed = VOICELESS | _DEVOICED if sounds[0] in VOICELESS else after - VOICELESS
            yield Allomorph(suffix, sounds, allowed)
            if (weak := _LAST_LOW_VOWEL.sub("i", sounds)) != sounds:
                yield Allomorph(suffix, weak, allowed, weakened=True)


def _joins(notation: str) -> list[tuple[str, frozenset[str]]]:
    """The suffix with its bracketed sounds settled, and the sounds that it may then follow."""
    if "(" not in notation:
        return [(notation, VOWELS | _CONSONANTS)]
    after_vowel = _BRACKETS.sub(lambda m: m[1] if m[1] in _CONSONANTS else "", notation)
    after_consonant = _BRACKETS.sub(lambda m: "" if m[1] in _CONSONANTS else m[1], notation)
    return [(after_vowel, VOWELS), (after_consonant, _CONSONANTS)]
