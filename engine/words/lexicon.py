"""The words seen in training, and where they could stand in a new text."""

from collections.abc import Iterable, Sequence
from functools import cached_property

_MAX_CHARACTERS = 40
# Longer words are too rare to tell apart by their length.
_LONG = 5


class Lexicon:
    def __init__(self, words: Iterable[str]) -> None:
        self.words = sorted({word for word in words if len(word) <= _MAX_CHARACTERS})

    @cached_property
    def _beginnings(self) -> dict[str, bool]:
        """Each beginning of a word, and whether it is a word itself."""
        beginnings = {word[:end]: False for word in self.words for end in range(len(word))}
        return beginnings | dict.fromkeys(self.words, True)

    def matches(self, keys: Sequence[str]) -> tuple[list[int], list[int], list[int]]:
        """The length of the longest word that starts at each cluster, ends at it, and runs into it.

        No key may be empty.
        """
        count, look_up = len(keys), self._beginnings.get
        starting, ending, crossing = [0] * count, [0] * count, [0] * count
        for first, text in enumerate(keys):
            last, end, size = first, first, 0
            while (is_word := look_up(text)) is not None:
                if is_word:
                    end, size = last, last - first + 1 if last - first < _LONG else _LONG
                    ending[last] = ending[last] or size
                last += 1
                if last == count:
                    break
                text += keys[last]
            starting[first] = size
            while end > first:
                if crossing[end] < size:
                    crossing[end] = size
                end -= 1
        return starting, ending, crossing
