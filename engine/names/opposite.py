"""What the lines opposite a name say of its original."""

from collections import Counter, defaultdict
from collections.abc import Mapping

import regex

from treegraft.engine.languages.keys import search_key
from treegraft.engine.names.mentions import Mentions
from treegraft.engine.names.originals import words_of
from treegraft.engine.names.types import Facing

_PART = regex.compile(r"[\p{L}\p{M}]{2,}")


class Opposite:
    def __init__(self, mentions: Mentions, translations: Mapping[int, str]) -> None:
        """The translations go by the numbers of the passages."""
        self._keys = {number: _key(text) for number, text in translations.items()}
        self._originals: dict[int, set[tuple[str, ...]]] = defaultdict(set)
        for name in mentions.names:
            words = tuple(words_of(name))
            for number in mentions.passages_of(name):
                if number in self._keys:
                    self._originals[number].add(words)
        self._totals = Counter(it for each in self._originals.values() for it in each)

    def facing(self, name: str) -> dict[tuple[str, ...], Facing]:
        """By an original's words. A name that no line has whole goes by the lines of its parts."""
        if whole := self._facing(name):
            return whole
        found = (it for part in _PART.findall(name) for it in self._facing(part).items())
        return dict(sorted(found, key=lambda it: it[1].dice))

    def _facing(self, name: str) -> dict[tuple[str, ...], Facing]:
        # The name may be inflected in its lines, or divided otherwise.
        key = _key(name)
        lines = [number for number, text in self._keys.items() if key and key in text]
        counts = Counter(it for number in lines for it in self._originals.get(number, ()))
        return {it: Facing(count, len(lines), self._totals[it]) for it, count in counts.items()}


def _key(text: str) -> str:
    return "".join(filter(str.isalpha, search_key(text)))
