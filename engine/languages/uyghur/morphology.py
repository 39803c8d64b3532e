"""Split a word into a stem and suffixes: try every split, and keep the likeliest."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from operator import itemgetter
from typing import NamedTuple

from treegraft.engine.languages.generic import Analysis
from treegraft.engine.languages.uyghur.script import VOWELS, spell
from treegraft.engine.languages.uyghur.tables import END, Allomorph, Entry, Suffix, Tables

_LONGEST_ENDING = 24
_INDEXED_SOUNDS = 2
_SHORTEST_GUESSED_STEM = 3
# What a listed stem adds to the weights of its suffixes. A long one is less likely a coincidence.
_LISTED = 1.5
_LISTED_PER_SOUND = 1.2
_WHOLE_WORD = 4.0
_UNSPLIT = -10.0
_ALTERED = -0.3
_GUESSED_VERB = -0.6
_DERIVED_VERB = 1.0
_DERIVED_NOUN = 0.8
_PER_SUFFIX_SOUND = 0.03
_CACHED_ENDINGS = 2**16
_CACHED_WORDS = 2**16
_NO_SLOTS: frozenset[str] = frozenset()
_RANK = itemgetter(0)
_MOST_FOR_GUESS = {"noun": _DERIVED_NOUN, "verb": _DERIVED_VERB}

# An inflected modifier stands in for its noun.
_STANDING_ALONE = {"ADJ": "NOUN", "DET": "PRON"}

_WEAK_VOWEL = re.compile(r"[ié](?=[^aeéioöuü]?$)")
_CLUSTER = re.compile(r"[aeéioöuü][^aeéioöuü]{2}$")
_VERB_FORMING = re.compile(r"...(l[aei]n|l[aei]š|l[ae])$")
_NOUN_FORMING = re.compile(r"..(či|l[iuü][qk]|iye|xana|daš)$")
_ADJECTIVE_FORMING = re.compile(r"..(siz|iy|[ai]wi|l[iuü][qk]|čan)$")
_ABSTRACT_NOUN = re.compile(r"(.+)l[iuü][qk]")
# No vowel, or a cluster that cannot end a syllable.
_IMPOSSIBLE_STEM = re.compile(r"^[^aeéioöuü]*$|[^aeéioöuü]č$|([^aeéioöuü])\1$")


class _Ending(NamedTuple):
    suffixes: tuple[Suffix, ...]
    weight: float


_NO_ENDING = _Ending((), 0)
# Its rank, which is a score and the length of the written stem; the stem; the suffixes.
_Split = tuple[tuple[float, int], Entry, _Ending]


class Morphology:
    """The analyser for one set of tables. Words come spelled in sounds, and stems go in Arabic."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self._slots_before = lru_cache(_CACHED_ENDINGS)(self._find_slots_before)
        self._best_ending = lru_cache(_CACHED_ENDINGS)(self._find_best_ending)
        self._allomorphs = lru_cache(_CACHED_ENDINGS)(self._find_allomorphs)
        # A project, and each of its parsers, has a language of its own above these tables.
        self.analyse = lru_cache(_CACHED_WORDS)(self._find_analysis)

    def __reduce__(self) -> tuple[type["Morphology"], tuple[Tables]]:
        """Another process gets the tables without the caches, which cannot be pickled."""
        return Morphology, (self.tables,)

    def _find_analysis(self, word: str) -> Analysis:
        _, entry, ending = max(self._splits(word), key=_RANK)
        return _analysis(entry, ending)

    def analyses(self, word: str) -> list[Analysis]:
        """All that the tables allow, the likeliest first."""
        splits = sorted(self._splits(word, exhaustive=True), key=_RANK, reverse=True)
        return [_analysis(entry, ending) for _, entry, ending in splits]

    def analyse_ending(self, tag: str, sounds: str) -> Analysis:
        """The suffixes on a number or foreign word, whose last sound the spelling does not show."""
        endings = (
            self._best_ending("noun", last, sounds)
            for last in "nta"
            if len(sounds) <= _LONGEST_ENDING
        )
        return _analysis(Entry("", tag, "noun", {}), next(filter(None, endings), _NO_ENDING))

    def _splits(self, word: str, *, exhaustive: bool = False) -> list[_Split]:
        """Of two that score alike, the longer stem ranks higher, and then a listed one."""
        splits = [((_UNSPLIT, len(word) + 1), Entry(word, "NOUN", "noun", {}), _NO_ENDING)]
        listed, beginnings, best = self.tables.lexicon, self._beginnings, _UNSPLIT
        cuts = [
            (cut, word[:cut], rest, slots)
            for cut in range(len(word), max(0, len(word) - _LONGEST_ENDING), -1)
            if (slots := self._slots_before(rest := word[cut:]))
        ]
        for cut, written, rest, slots in cuts:
            # Only before üy does a stem change further back than its last two sounds.
            if written[:-2] not in beginnings and not written.endswith("üy"):
                continue
            for stem in _underlying(written, rest):
                for entry in listed.get(stem, ()):
                    if entry.slot in slots and (
                        ending := self._best_ending(entry.slot, written[-1], rest)
                    ):
                        score = _LISTED + _LISTED_PER_SOUND * min(cut, len(stem)) + ending.weight
                        score += _ALTERED if stem != written else entry.weight
                        score += _WHOLE_WORD * (not rest)
                        best = max(best, score)
                        splits.append(((score, cut), entry, ending))
        for cut, written, rest, slots in reversed(cuts):
            for slot in ("noun", "verb") if rest else ("noun",):
                if slot not in slots or not (ending := self._best_ending(slot, written[-1], rest)):
                    continue
                # A guessed stem is worked out only if its ending could let it beat the best.
                for_sounds = _PER_SUFFIX_SOUND * len(rest)
                could_win = _MOST_FOR_GUESS[slot] + for_sounds + ending.weight >= best
                if (could_win or exhaustive) and (not rest or _can_be_stem(written)):
                    score, entry = self._guess_stem(slot, written, rest)
                    best = max(best, score := score + for_sounds + ending.weight)
                    splits.append(((score, cut), entry, ending))
        return splits

    @cached_property
    def _beginnings(self) -> set[str]:
        return {stem[:end] for stem in self.tables.lexicon for end in range(len(stem) + 1)}

    def _guess_stem(self, slot: str, written: str, rest: str) -> tuple[float, Entry]:
        if slot == "verb":
            stem = _restore_verb(written)
            score = _DERIVED_VERB if _VERB_FORMING.search(stem) else _GUESSED_VERB
            return score, Entry(stem, "VERB", slot, {})
        if not rest:
            return 0.0, Entry(
                written, "ADJ" if self._looks_adjectival(written) else "NOUN", slot, {}
            )
        stem = _restore_last_vowel(written)
        return _DERIVED_NOUN if _NOUN_FORMING.search(stem) else 0.0, Entry(stem, "NOUN", slot, {})

    def _looks_adjectival(self, stem: str) -> bool:
        """The suffix -liq makes an adjective of a noun, but a noun of an adjective or an agent."""
        if match := _ABSTRACT_NOUN.fullmatch(stem):
            base = match[1]
            if base.endswith(("či", "siz")) or any(
                e.tag == "ADJ" for e in self.tables.lexicon.get(base, ())
            ):
                return False
        return bool(_ADJECTIVE_FORMING.search(stem))

    def _find_slots_before(self, sounds: str) -> frozenset[str]:
        """The slots from which some path spells these sounds, whatever sound came before.

        Most ends of a word have none, which spares the search for the best path.
        """
        slots = _NO_SLOTS if sounds else self.tables.slots_into[""][END] | {END}
        for size in range(1, len(sounds) + 1):
            if (steps := self.tables.slots_into.get(sounds[:size])) is None:
                break
            if steps:
                for next_slot in self._slots_before(sounds[size:]):
                    slots |= steps.get(next_slot, _NO_SLOTS)
        return slots

    def _find_best_ending(self, slot: str, last_sound: str, sounds: str) -> _Ending | None:
        """The best-scoring path from the slot that spells these sounds."""
        if slot == END:
            return None if sounds else _Ending((), 0.0)
        best = None
        for allomorph in self._allomorphs(slot, sounds[:_INDEXED_SOUNDS]):
            if last_sound not in allomorph.after or not sounds.startswith(allomorph.sounds):
                continue
            suffix, rest = allomorph.suffix, sounds[len(allomorph.sounds) :]
            if suffix.next_slot not in self._slots_before(rest):
                continue
            if allomorph.weakened and not _is_open(allomorph.sounds, rest):
                continue
            tail = self._best_ending(suffix.next_slot, allomorph.sounds[-1:] or last_sound, rest)
            if tail and (best is None or suffix.weight + tail.weight > best.weight):
                best = _Ending((suffix, *tail.suffixes), suffix.weight + tail.weight)
        return best

    def _find_allomorphs(self, slot: str, start: str) -> list[Allomorph]:
        """Those that an ending with these first sounds could begin with."""
        return [
            allomorph
            for first in {"": None, start[:1]: None}
            for allomorph in self.tables.allomorphs.get((slot, first), ())
            if start.startswith(allomorph.sounds[:_INDEXED_SOUNDS])
        ]


def _can_be_stem(written: str) -> bool:
    return len(written) >= _SHORTEST_GUESSED_STEM and not _IMPOSSIBLE_STEM.search(written)


def _underlying(written: str, rest: str) -> Iterator[str]:
    """The stems that could be written so before these suffixes."""
    yield written
    if not rest:
        return
    opens_syllable = written[-1] in VOWELS or rest[0] in VOWELS
    # A low vowel weakens in an open syllable: bala, balilar; at, éti.
    if opens_syllable and (weak := _WEAK_VOWEL.search(written)):
        for vowel in "ae":
            yield written[: weak.start()] + vowel + written[weak.end() :]
    # In speech, -lip shrinks to -p: bol, boptu.
    if rest[0] == "p" and written[-1] in VOWELS:
        yield written + "l"
    if rest[0] in VOWELS:
        # A high vowel drops: oghul, oghli.
        if _CLUSTER.search(written):
            for vowel in "iuü":
                yield written[:-1] + vowel + written[-1]
        # A y parts two vowels: de, déyish; su, süyi.
        if written in ("déy", "yéy", "diy", "yiy"):
            yield written[0] + "e"
        elif written.endswith(("uy", "oy", "üy")):
            yield written[:-1]
            yield written[:-1].replace("ü", "u")
        # A last stop softens between vowels: tap, téwip; yürek, yürigi.
        elif written[-1] in "ğg":
            yield written[:-1] + {"ğ": "q", "g": "k"}[written[-1]]


def _restore_verb(stem: str) -> str:
    """The verb-forming suffixes -lan and -lash weaken inside the stem."""
    if stem.endswith(("lin", "liš")):
        return _restore_last_vowel(stem[:-1]) + stem[-1]
    return _restore_last_vowel(stem)


def _restore_last_vowel(stem: str) -> str:
    """Few stems end in i but those in -chi, so it is taken for a weakened a or e, by harmony."""
    if not stem.endswith("i") or stem.endswith("či"):
        return stem
    if stem.endswith("iyi"):
        return stem[:-1] + "e"
    deciding = next((sound for sound in reversed(stem) if sound in "aoueöü"), "e")
    return stem[:-1] + ("a" if deciding in "aou" else "e")


def _is_open(sounds: str, rest: str) -> bool:
    """Whether the last syllable of `sounds` ends in its vowel, and is not the word's last."""
    if sounds[-1] in VOWELS:
        return len(rest) > 1 and rest[1] in VOWELS
    return rest[:1] in VOWELS


def _analysis(entry: Entry, ending: _Ending) -> Analysis:
    features = dict(entry.features)
    glosses: tuple[str, ...] = ()
    for suffix in ending.suffixes:
        features.update(suffix.features)
        if suffix.gloss:
            glosses += (suffix.gloss,)
    tag = entry.tag
    inflected = features.get("Case", "Nom") != "Nom" or not features.keys().isdisjoint(
        ("Number", "Person[psor]")
    )
    if inflected and features.get("VerbForm") == "Part":
        features["VerbForm"] = "Ger"
    if inflected:
        tag = _STANDING_ALONE.get(tag, tag)
    if not inflected and tag in ("ADJ", "DET", "NUM", "VERB") and "VerbForm" not in features:
        features.pop("Case", None)
    return Analysis(spell(entry.lemma), glosses, tag, features)
