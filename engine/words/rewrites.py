"""Which forms stand for several words: those that people split, and others with the same affix."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from os.path import commonprefix
from typing import NamedTuple
from unicodedata import category

from treegraft.engine.languages.boundaries import is_unspaced
from treegraft.engine.words.evidence import Evidence, key_of

Parts = tuple[str, ...]

# These were chosen by cross-validation on the panel's training trees.
_SMOOTHING = 2.0
# Below a half, since smoothing starts from no chance at all.
_LIKELY = 0.3
_SHORTEST_HOST = 2
# An affix of letters must have been seen in so many forms, times its length.
_ENOUGH_LETTERS = 8
_FEWEST_FORMS = 2
_LONGEST_ENDING = 16
_MOST_AFFIXES = 3


class _Edit(NamedTuple):
    """The host loses `ending`, and gets the first of `parts`. The others are words."""

    ending: str
    parts: Parts


class _Endings:
    """Estimates each edit's chance from ever longer endings, each smoothed by the one before."""

    def __init__(self, forms: Mapping[str, Parts]) -> None:
        edits = {key: _edit_of(key, parts) for key, parts in forms.items() if len(parts) > 1}
        support = Counter(edits.values())
        self._edits: dict[str, Counter[_Edit]] = defaultdict(Counter)
        for key, edit in edits.items():
            size = _ENOUGH_LETTERS if _has_punctuation(edit.ending) else len(edit.ending)
            if support[edit] >= _FEWEST_FORMS and support[edit] * size >= _ENOUGH_LETTERS:
                for ending in _endings(key)[len(edit.ending) - 1 :]:
                    self._edits[ending][edit] += 1
        self._forms = Counter(it for key in forms if self._edits for it in _endings(key))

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
        found = (
            (chance, (host + edit.parts[0], *edit.parts[1:]))
            for edit, chance in chances.items()
            for host in [key.removesuffix(edit.ending)]
            if len(host) >= _SHORTEST_HOST or _has_punctuation(edit.ending)
        )
        return max(found, default=(0.0, ()))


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
        (chance, parts), (other, mirrored) = (
            self._sides[0].best(key),
            self._sides[1].best(key[::-1]),
        )
        parts = parts if chance >= other else _mirrored(mirrored)
        if max(chance, other) < _LIKELY or any(category(it[0])[0] == "M" for it in parts):
            return (key,)
        if chance >= other:
            return (*self._by_affixes(parts[0], most - 1), *parts[1:])
        return (*parts[:-1], *self._by_affixes(parts[-1], most - 1))


def _edit_of(key: str, parts: Parts) -> _Edit:
    kept = min(len(commonprefix([key, parts[0]])), len(key) - 1)  # noqa: RUF071 - not paths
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
    kept = len(commonprefix([key, parts[0]]))  # noqa: RUF071 - not paths
    first = form[:kept] + parts[0][kept:]
    return (first.capitalize() if not kept and form[0].isupper() else first, *parts[1:])
