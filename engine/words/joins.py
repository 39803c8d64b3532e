"""Which of a tokeniser's pieces belong together, as in `xam-xam`, `fil-` and `ta'`."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple
from unicodedata import category

from treegraft.engine.annotation.offsets import Offsets
from treegraft.engine.words.evidence import Evidence, Example, key_of

_LEFT, _RIGHT = 1, 2
_BOTH = _LEFT | _RIGHT
# In how many different words a join must be seen to hold for any word on one side, and on both.
_FOR_ONE_SIDE, _FOR_BOTH_SIDES = 2, 3


class _Context(NamedTuple):
    key: str
    # The sides for which the key has only the kind of piece.
    open: int = 0

    def words_needed(self, sides: int) -> int:
        if sides and self.open == _BOTH:
            return _FOR_BOTH_SIDES
        return _FOR_ONE_SIDE if sides & self.open else 1


@dataclass(frozen=True)
class Joins:
    # By a mark with what touches it, or by a piece with the one before: where it is joined.
    sides: dict[str, int] = field(default_factory=dict)

    @classmethod
    def learn(cls, examples: Iterable[tuple[Example, Sequence[Offsets]]]) -> "Joins":
        """From sentences with their pieces, none of which runs from one token into another."""
        votes: dict[_Context, Counter[int]] = defaultdict(Counter)
        words: dict[tuple[_Context, int], set[str]] = defaultdict(set)
        for example, pieces in examples:
            inner = {at for start, end in example.tokens for at in range(start + 1, end)}
            joined, shows_spacing = (
                [*(it[0] in inner for it in pieces), False],
                example.shows_spacing,
            )
            for at, is_mark, contexts in _places(example.text, pieces):
                sides = _LEFT * joined[at] | _RIGHT * (is_mark and joined[at + 1])
                if example.evidence(*pieces[at]) is Evidence.LEFT:
                    contexts = [it for it in contexts if it.open == _BOTH and not sides]
                elif example.edited is None and not shows_spacing:
                    # A mark that touches a word is part of it here, whatever raw text is like.
                    contexts = [it for it in contexts if it.open != _BOTH]
                for context in contexts:
                    votes[context][sides] += 1
                    if context.open:
                        words[context, sides].add(contexts[0].key)
        chosen = {}
        for context, counts in votes.items():
            _, sides = max((count, sides) for sides, count in counts.items())
            if not context.open or len(words[context, sides]) >= context.words_needed(sides):
                chosen[context] = sides
        # Leaving apart is noted only for a mark that is joined elsewhere.
        marks = {it.key.split("\t")[1] for it, sides in chosen.items() if sides and it.open}
        return cls(
            {it.key: at for it, at in chosen.items() if at or it.key.split("\t")[1] in marks}
        )

    def __bool__(self) -> bool:
        return bool(self.sides)

    def apply(self, text: str, pieces: Sequence[Offsets]) -> list[Offsets]:
        if not self.sides:
            return list(pieces)
        joined = set()
        for at, is_mark, contexts in _places(text, pieces):
            sides = next((self.sides[it.key] for it in contexts if it.key in self.sides), 0)
            if sides & _LEFT and at and (not is_mark or pieces[at - 1][1] == pieces[at][0]):
                joined.add(at)
            if sides & _RIGHT and at + 1 < len(pieces) and pieces[at][1] == pieces[at + 1][0]:
                joined.add(at + 1)
        tokens: list[Offsets] = []
        for at, (start, end) in enumerate(pieces):
            tokens.append((tokens.pop()[0] if at in joined else start, end))
        return tokens


def _places(text: str, pieces: Sequence[Offsets]) -> Iterator[tuple[int, bool, list[_Context]]]:
    """Each piece that may be joined, whether as a mark, and its contexts from the closest on."""
    keys = [key_of(text[start:end]) for start, end in pieces]
    marks = [category(key[0])[0] in "PS" for key in keys]
    last_word = max((at for at, is_mark in enumerate(marks) if not is_mark), default=-1)
    for at, (start, end) in enumerate(pieces):
        touches = at > 0 and pieces[at - 1][1] == start
        if at and not (touches and (marks[at - 1] or marks[at])):
            gap = " " * any(map(str.isspace, text[pieces[at - 1][1] : start]))
            yield at, False, [_Context(f"{keys[at - 1]}\t{gap}\t{keys[at]}")]
        if marks[at]:
            is_touched = at + 1 < len(pieces) and pieces[at + 1][0] == end
            left, right = keys[at - 1] if touches else "", keys[at + 1] if is_touched else ""
            before, after = _kind(left), _kind(right) if at < last_word else " end"
            if at > last_word:
                right += after
            # Few words have a hyphen, so those with a number on one side count with the others.
            is_mixed = {before, after} == {" word", " number"}
            kinds = (" word", " word") if is_mixed else (before, after)
            contexts = (left, right, 0), (left, after, _RIGHT), (before, right, _LEFT)
            yield (
                at,
                True,
                [
                    _Context(f"{first}\t{keys[at]}\t{second}\t{open_sides}", open_sides)
                    for first, second, open_sides in (*contexts, (*kinds, _BOTH))
                    # With nothing on the side that it names, it would be a rule for any word.
                    if open_sides != _LEFT or not _kind(right.removesuffix(" end")).isspace()
                    if open_sides != _RIGHT or not before.isspace()
                ],
            )


def _kind(key: str) -> str:
    """With a space, which no piece has."""
    if not key or category(key[0])[0] in "PS":
        return " "
    return " number" if key[0].isdigit() else " word"
