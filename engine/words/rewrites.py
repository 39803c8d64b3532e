"""Which forms stand for several words: those that people split, and others with the same affix."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from os.path import commonprefix
from typing import NamedTuple
from unicodedata import category

from treegraft.engine.languages.boundaries import is_unspaced
from treegraft.engine.words.evidence import Evidence, key_of

Parts = tuple[str, ...]

# These were chosen by cross-validation on the panel's training trees.
_SMOOTHING = 4.0
# Below a half, since smoothing starts from no chance at all.
_LIKELY = 0.3
# An affix of letters alone is more often an accident, so its chance counts for less.
_FOR_LETTERS = 0.8
# A host this long may take any affix; a shorter one only if one as short has been seen with it.
_LONG_HOST = 6
_SHORTEST_HOST = 2
# An affix of letters must have been seen in so many forms, times its length.
_ENOUGH_LETTERS = 8
_FEWEST_FORMS = 2
_LONGEST_ENDING = 16
_MOST_AFFIXES = 3
# How many characters show where a second word starts.
_JOINT = 4


class _Edit(NamedTuple):
    """The host loses `ending`, and gets the first of `parts`. The others are words."""

    ending: str
    parts: Parts


class _Endings:
    """Estimates each edit's chance from ever longer endings, each smoothed by the one before."""

    def __init__(self, forms: Mapping[str, Parts]) -> None:
        forms = dict(step for item in forms.items() for step in _steps(*item)) | {
            key: parts for key, parts in forms.items() if len(parts) < 3
        }
        edits = {key: _edit_of(key, parts) for key, parts in forms.items() if len(parts) > 1}
        support = Counter(edits.values())
        self._edits: dict[str, Counter[_Edit]] = defaultdict(Counter)
        self._shortest: dict[_Edit, int] = {}
        for key, edit in edits.items():
            host = len(key) - len(edit.ending)
            self._shortest[edit] = min(host, self._shortest.get(edit, _LONG_HOST))
            size = _ENOUGH_LETTERS if _has_punctuation(edit.ending) else len(edit.ending)
            if support[edit] >= _FEWEST_FORMS and support[edit] * size >= _ENOUGH_LETTERS:
                for ending in _endings(key)[len(edit.ending) - 1 :]:
                    self._edits[ending][edit] += 1
        self._forms = Counter(it for key in forms if self._edits for it in _endings(key))
        self._joints = _joints(edits.values(), forms)

    def best(self, key: str) -> tuple[float, Parts]:
        chances: dict[_Edit, float] = {}
        for ending in _endings(key):
            if not (total := self._forms[ending]):
                break
            seen = self._edits.get(ending, Counter())
            chances = {
                edit: (seen.get(edit, 0) + _SMOOTHING * chances.get(edit, 0)) / (total + _SMOOTHING)
                for edit in (*chances, *seen)
            }
        found = []
        for edit, chance in chances.items():
            host = key.removesuffix(edit.ending)
            parts = (host + edit.parts[0], *edit.parts[1:])
            if _has_punctuation(edit.ending):
                found.append((chance, parts))
            elif len(host) >= max(self._shortest[edit], _SHORTEST_HOST):
                found.append((chance * _FOR_LETTERS, parts))
        return max(found, default=(0.0, ()))

    def at_joint(self, key: str) -> Parts:
        """For a second word that has endings of its own, as an auxiliary has."""
        for at in range(_SHORTEST_HOST, len(key) - _JOINT + 1):
            if parts := self._joints.get(key[at : at + _JOINT]):
                return key[:at] + parts[0], parts[1] + key[at + _JOINT :]
        return ()


@dataclass(frozen=True)
class Rewrites:
    # By key. A form with one part stays whole.
    known: dict[str, Parts] = field(default_factory=dict)
    # The forms that affixes are learned from.
    models: dict[str, Parts] = field(default_factory=dict)

    @classmethod
    def learn(cls, seen: Iterable[tuple[str, Parts, Evidence]]) -> "Rewrites":
        """A form goes by its commonest splitting, and in a tie by the one with more words."""
        votes: dict[str, Counter[Parts]] = defaultdict(Counter)
        checked, left = set(), set()
        for form, parts, evidence in seen:
            key = key_of(form)
            if evidence is not Evidence.LEFT:
                votes[key][tuple(map(key_of, parts))] += 1
            elif len(parts) == 1:
                left.add(key)
            if evidence is Evidence.CHECKED:
                checked.add(key)
        known = {key: max(it, key=lambda p: (it[p], len(p))) for key, it in votes.items()}
        # Edits alone do not show how many words merely end alike, but an apostrophe is no accident.
        models = {key: (key,) for key in sorted(left)} | {
            key: parts
            for key, parts in known.items()
            if (key in checked or len(parts) == 1 or _has_punctuation(key))
            and not is_unspaced([key])
        }
        return cls(known, models)

    def __bool__(self) -> bool:
        return self._splits_any

    def __or__(self, later: "Rewrites") -> "Rewrites":
        return Rewrites(self.known | later.known, self.models | later.models)

    @cached_property
    def _splits_any(self) -> bool:
        return any(len(parts) > 1 for parts in self.known.values())

    def parts(self, form: str, *, by_affixes: bool = True) -> Parts:
        key = key_of(form)
        parts = self._by_affixes(key, _MOST_AFFIXES * by_affixes) if self.known else ()
        return _written_as(form, key, parts) if len(parts) > 1 else (form,)

    @cached_property
    def _sides(self) -> tuple[_Endings, _Endings]:
        mirrored = {key[::-1]: _mirrored(parts) for key, parts in self.models.items()}
        return _Endings(self.models), _Endings(mirrored)

    def _by_affixes(self, key: str, most: int) -> Parts:
        if key in self.known or not most:
            return self.known.get(key, (key,))
        suffixes, prefixes = self._sides
        (chance, parts), (other, mirrored) = suffixes.best(key), prefixes.best(key[::-1])
        is_prefix = other >= _LIKELY and other > chance
        if is_prefix:
            parts = _mirrored(mirrored)
        elif chance < _LIKELY:
            parts = suffixes.at_joint(key)
        if not parts or any(category(it[0])[0] == "M" for it in parts):
            return (key,)
        if is_prefix:
            return (*parts[:-1], *self._by_affixes(parts[-1], most - 1))
        return (*self._by_affixes(parts[0], most - 1), *parts[1:])


def _steps(key: str, parts: Parts) -> Iterator[tuple[str, Parts]]:
    """A form of three words or more, as one affix after another."""
    while len(parts) > 2:
        rest, before = key[: len(key) - _shared(key[::-1], parts[-1][::-1])], parts[-2]
        # The host as it would be written alone: the spelling may change just where the two meet.
        hosts = (
            rest[: len(rest) - lost] + before[len(before) - added :]
            for lost, added in ((0, 0), (1, 0), (0, 1), (1, 1))
            if rest[: len(rest) - lost][-1:] == before[: len(before) - added][-1:] != ""
        )
        if (host := next(hosts, key)) == key:
            break
        yield key, (host, parts[-1])
        key, parts = host, parts[:-1]
    yield key, parts


def _joints(edits: Iterable[_Edit], forms: Iterable[str]) -> dict[str, Parts]:
    """By the letters at which a second word starts: the host's end, and that word's beginning."""
    seen: dict[tuple[str, Parts], list[str]] = defaultdict(list)
    for ending, parts in edits:
        rest = ending[_JOINT:]
        if len(ending) >= _JOINT and len(parts) == 2 and parts[1][1:].endswith(rest):
            seen[ending[:_JOINT], (parts[0], parts[1].removesuffix(rest))].append(rest)
    varied = {it: len(rests) for it, rests in seen.items() if len(set(rests)) > 1}
    totals = Counter(joint for key in forms for joint, _ in varied if joint in key[_SHORTEST_HOST:])
    return {
        joint: parts
        for (joint, parts), count in varied.items()
        if count / (totals[joint] + _SMOOTHING) >= _LIKELY
    }


def _shared(first: str, second: str) -> int:
    return len(commonprefix([first, second]))  # noqa: RUF071 - not paths


def _edit_of(key: str, parts: Parts) -> _Edit:
    kept = min(_shared(key, parts[0]), len(key) - 1)
    return _Edit(key[kept:], (parts[0][kept:], *parts[1:]))


def _endings(key: str) -> list[str]:
    return [key[-size:] for size in range(1, min(len(key), _LONGEST_ENDING + 1))]


def _mirrored(parts: Sequence[str]) -> Parts:
    return tuple(part[::-1] for part in reversed(parts))


def _has_punctuation(text: str) -> bool:
    return any(category(it)[0] == "P" for it in text)


def _written_as(form: str, key: str, parts: Parts) -> Parts:
    """The parts with the form's own capitals and apostrophes."""
    written, rest = [], form
    if "".join(parts) == key:
        for part in parts:
            written.append(rest[: len(part)])
            rest = rest[len(part) :]
        return tuple(written)
    if len(form) > 1 and form.isupper():
        return tuple(part.upper() for part in parts)
    kept = _shared(key, parts[0])
    first = form[:kept] + parts[0][kept:]
    return (first.capitalize() if not kept and form[0].isupper() else first, *parts[1:])
