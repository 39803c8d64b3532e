"""The words seen in training, and where they could stand in a new text."""

from collections.abc import Iterable, Sequence

_MAX_CHARACTERS = 40
# Longer words are too rare to tell apart by their length.
_LONG = 5


class Lexicon:
    def __init__(self, words: Iterable[str]) -> None:
        self.words = sorted({word for word in words if len(word) <= _MAX_CHARACTERS})
        # Each beginning of a word, and whether it is a word itself.
        self._beginnings = {word[:end]: False for word in self.words for end in range(len(word))}
        self._beginnings |= dict.fromkeys(self.words, True)

    def matches(self, keys: Sequence[str]) -> tuple[list[int], list[int], list[int]]:
        """The length of the longest word that starts at each cluster, ends at it, and runs into it.

        No key may be empty.
        """
        count = len(keys)
        starting, ending, crossing = [0] * count, [0] * count, [0] * count
        for first in range(count):
            text, longest = "", 0
            for last in range(first, count):
                text += keys[last]
                is_word = self._beginnings.get(text)
                if is_word is None:
                    break
                if is_word:
                    longest = last - first + 1
                    starting[first] = min(longest, _LONG)
                    ending[last] = ending[last] or starting[first]
            for inner in range(first + 1, first + longest):
                crossing[inner] = max(crossing[inner], starting[first])
        return starting, ending, crossing
