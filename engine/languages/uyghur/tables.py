"""A grammar's suffixes and word lists, in the shape in which Uyghur's analyser reads them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain, islice, product
from typing import NamedTuple

from treegraft.engine.annotation.sentence import split_features
from treegraft.engine.languages.grammar import Affix, Grammar, WordList
from treegraft.engine.languages.uyghur import script
from treegraft.engine.languages.uyghur.script import VOICELESS, VOWELS
from treegraft.engine.resources import resource_table

END = "end"

_VARIANTS = {"A": "ae", "I": "iuü", "U": "uü", "K": "qk", "D": "dt", "G": "ğqgk"}
_BRACKETS = re.compile(r"\((.)\)")
_LAST_LOW_VOWEL = re.compile(r"[ae](?=[^aeéioöuü]?$)")
_CONSONANTS = VOICELESS | frozenset("bjdrzžğgŋlmnwy")
# These lose their voice at the end of a syllable, so either kind of suffix may follow them.
_DEVOICED = frozenset("bdgğw")
# The slot at which a listed stem's suffixes start, unless its list says. Of two stems that fit a
# word equally well, that of the earlier class is taken.
_FIRST_SLOTS = {"ADV": "clitic", "ADJ": "adjective", "NOUN": "noun", "VERB": "verb"}
# These two keep the search for a word's suffixes short, whatever the grammar.
_MOST_SPELLINGS, _MOST_EMPTY_SUFFIXES = 500, 20


@dataclass(frozen=True, slots=True)
class Suffix:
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
    weight: float = 0.0


class Tables:
    """Each is made when it is first needed."""

    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar

    @cached_property
    def allomorphs(self) -> Mapping[tuple[str, str], list[Allomorph]]:
        """By slot and first sound, which is empty for an empty suffix."""
        table = defaultdict(list)
        for affix, allomorphs in self._spelled.items():
            for allomorph in () if affix in self._faults else allomorphs:
                table[affix.from_slot, allomorph.sounds[:1]].append(allomorph)
        return dict(table)

    def fault_of(self, item: Affix | WordList) -> str:
        """Why the analyser cannot use it; empty if it can."""
        slots = {it.from_slot for it in self._spelled} | {END}
        if item.to_slot and item.to_slot not in slots:
            return (
                f"No suffix goes on from {item.to_slot}. The slots are {', '.join(sorted(slots))}."
            )
        return self._faults.get(item, "") if isinstance(item, Affix) else ""

    @cached_property
    def _spelled(self) -> dict[Affix, list[Allomorph]]:
        return {
            affix: list(islice(_allomorphs_of(affix), _MOST_SPELLINGS + 1))
            for affix in self.grammar.affixes
            if affix.from_slot
        }

    @cached_property
    def _faults(self) -> dict[Affix, str]:
        faults = {}
        empty = [it for it, spelled in self._spelled.items() if not all(a.sounds for a in spelled)]
        for affix, allomorphs in self._spelled.items():
            if len(allomorphs) > _MOST_SPELLINGS:
                faults[affix] = f"A suffix has at most {_MOST_SPELLINGS} spellings."
            elif affix.from_slot == END:
                faults[affix] = f"No suffix follows the slot {END}."
        if len(empty) > _MOST_EMPTY_SUFFIXES:
            return faults | dict.fromkeys(
                empty, f"At most {_MOST_EMPTY_SUFFIXES} suffixes may be empty."
            )
        for affix in empty:
            reached = {affix.to_slot}
            for _ in empty:
                reached |= {it.to_slot for it in empty if it.from_slot in reached}
            if affix.from_slot in reached:
                faults[affix] = f"Empty suffixes would lead from {affix.from_slot} back to it."
        return faults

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

        table: dict[str, dict[str, frozenset[str]]] = {"": {END: frozenset()}}
        for slot, allomorph in steps:
            for size in range(len(allomorph.sounds) + 1):
                slots = table.setdefault(allomorph.sounds[:size], {})
            end = allomorph.suffix.next_slot
            slots[end] = reaching(slot).union(slots.get(end, ()))
        return table

    @cached_property
    def lexicon(self) -> Mapping[str, list[Entry]]:
        """By the stem's sounds. Of two entries that fit a word equally well, the first is taken."""
        ranks = {tag: rank for rank, tag in enumerate(_FIRST_SLOTS, 1)}
        tagged = (it for it in self.grammar.lists if it.tag)
        table = defaultdict(list)
        for it in sorted(tagged, key=lambda it: (-it.weight, ranks.get(it.tag, 0))):
            slot, features = (
                it.to_slot or _FIRST_SLOTS.get(it.tag, "noun"),
                split_features(it.feats),
            )
            for form, lemma in it.stems:
                entry = Entry(_sounds(lemma.lower()), it.tag, slot, features, it.weight)
                table[_sounds(form.lower())].append(entry)
        return dict(table)

    @cached_property
    def lists_by_lemma(self) -> Mapping[str, Set[str]]:
        """The lemmas are in the Arabic script."""
        names = defaultdict(set)
        for it in self.grammar.lists:
            for word in set(chain(*it.stems)):
                names[script.spell(_sounds(word.lower()))].add(it.name)
        return dict(names)


@cache
def tags_by_feature() -> Mapping[tuple[str, str], list[str]]:
    """The tags with which UD's documentation of Uyghur allows each feature and value."""
    tags: dict[tuple[str, str], list[str]] = defaultdict(list)
    for row in resource_table("languages/ug/features.tsv"):
        for value in row["values"].split():
            tags[row["feature"], value] += row["tags"].split()
    return dict(tags)


def _sounds(text: str) -> str:
    """In Latin letters, capitals stay: they stand for the sounds that vary."""
    if script.script_of(text) in (script.Script.LATIN, None):
        return script.sounds_of_latin(text.replace("ë", "é").replace("’", "'"))
    return script.sounds_of(script.to_arabic(script.clean(text).lower()))


def _allomorphs_of(affix: Affix) -> Iterator[Allomorph]:
    suffix = Suffix(affix.to_slot, affix.gloss, affix.weight, split_features(affix.feats))
    for variant in affix.variants:
        yield from _spellings(suffix, "" if variant == "0" else _sounds(variant.strip("-")))


def _spellings(suffix: Suffix, notation: str) -> Iterator[Allomorph]:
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
