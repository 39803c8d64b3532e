"""Finding the same stretches of text in two versions of a corpus.

Sentences may have been renumbered, respelled, split or joined. Their text is the evidence; a
`sent_id` only says where to look.
"""

import re
import unicodedata
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import accumulate
from typing import NamedTuple

from treegraft.engine.annotation.offsets import visible
from treegraft.engine.annotation.sentence import Sentence

# Texts of fewer letters are often alike by chance.
_TELLING_LETTERS = 20
_RESPELLED, _REWORDED = 0.8, 0.5
# How many sentences to look through, on each side of the likely place.
_REACH = 8
_SAMPLE = 1000
# By how many letters a respelling may shift the rest of a sentence.
_DRIFT = 12
# The second half of a split sentence: `s5-2` here, `s5-bis` or `s5b` in other editors.
_SUFFIX = re.compile(r"(.+?)(-[0-9a-z]+|(?<=[0-9])[a-z])")


class Text(NamedTuple):
    sent_id: str
    letters: str

    @classmethod
    def of(cls, sent_id: str, text: str) -> "Text":
        return cls(sent_id, unicodedata.normalize("NFC", visible(text)).casefold())


def text_of(sentence: Sentence) -> Text:
    return Text.of(sentence.sent_id, sentence.text)


@dataclass(slots=True)
class Group:
    """Places in the two lists that hold one stretch of text. `ours` is empty for new text."""

    ours: list[int] = field(default_factory=list)
    theirs: list[int] = field(default_factory=list)
    # We have the same text several times, and nothing says which is meant.
    is_doubted: bool = False


def is_respelling(one: str, other: str, least: float = _RESPELLED) -> bool:
    return one == other or SequenceMatcher(None, one, other, autojunk=False).ratio() >= least


def share_ids(ours: Sequence[Text], theirs: Sequence[Text]) -> bool:
    """Whether most sentences with one `sent_id` are the same sentence."""
    by_id = {text.sent_id: text.letters for text in ours if text.sent_id}
    namesakes = [it for it in theirs if it.sent_id in by_id][:_SAMPLE]
    alike = [it for it in namesakes if _is_evidence(by_id[it.sent_id], it.letters)]
    return 2 * len(alike) >= len(namesakes) and _are_telling(alike, theirs)


def share_text(ours: Sequence[Text], theirs: Sequence[Text]) -> bool:
    """Whether most of the shorter list's text is in the other."""
    known: Container[str] = {text.letters for text in ours}
    if len(ours) <= _SAMPLE:
        # Among a few sentences, those that were split or joined may be the most.
        known = "".join(text.letters for text in ours)
    shared = list({it.letters: it for it in theirs if it.letters and it.letters in known}.values())
    smaller = min(
        _size(set(side)) for side in ([it.letters for it in ours], [it.letters for it in theirs])
    )
    return 2 * _size(it.letters for it in shared) > smaller and _are_telling(shared, theirs)


def _size(texts: Iterable[str]) -> int:
    return sum(map(len, texts))


def _are_telling(found: Sequence[Text], theirs: Sequence[Text]) -> bool:
    """Two corpora may both hold "Thanks"."""
    return _size(it.letters for it in found) >= _TELLING_LETTERS or 0 < len(found) == len(theirs)


def _is_evidence(one: str, other: str) -> bool:
    shorter, longer = sorted((one, other), key=len)
    if len(shorter) < _TELLING_LETTERS / 2:
        return one == other
    return longer.startswith(shorter) or (
        len(shorter) >= _TELLING_LETTERS and is_respelling(one, other)
    )


def match_texts(ours: Sequence[Text], theirs: Sequence[Text]) -> list[Group]:
    """For lists that share ids or text. The groups are in their order, and cover all of theirs."""
    groups: list[Group] = []
    group_of: dict[int, Group] = {}
    matcher = _Matcher(ours, theirs)
    for place, found in enumerate(matcher.counterparts()):
        touched = list({id(it): it for at in found if (it := group_of.get(at))}.values())
        group = touched[0] if touched else Group()
        if not touched:
            groups.append(group)
        for other in touched[1:]:
            group.ours, group.theirs = group.ours + other.ours, group.theirs + other.theirs
            other.theirs = []
        group.ours, group.theirs = sorted({*group.ours, *found}), sorted([*group.theirs, place])
        group.is_doubted |= place in matcher.doubted
        group_of |= dict.fromkeys(group.ours, group)
    return [group for group in groups if group.theirs]


class _Matcher:
    def __init__(self, ours: Sequence[Text], theirs: Sequence[Text]) -> None:
        self._ours, self._theirs = ours, theirs
        self._starts = [0, *accumulate(len(text.letters) for text in ours)]
        self._letters = "".join(text.letters for text in ours)
        self._by_id = {text.sent_id: at for at, text in enumerate(ours) if text.sent_id}
        self._identical: dict[int, int] = {}
        self._used: set[int] = set()
        for place, text in enumerate(theirs):
            at = self._by_id.get(text.sent_id)
            if at is not None and ours[at] == text and at not in self._used:
                self._identical[place] = at
                self._used.add(at)
        self._by_letters = defaultdict[str, list[int]](list)
        for at, text in enumerate(ours):
            if at not in self._used:
                self._by_letters[text.letters].append(at)
        # The letter of ours at which their last sentence ended.
        self._cursor = 0
        self.doubted: set[int] = set()

    def counterparts(self) -> Iterator[list[int]]:
        for place in range(len(self._theirs)):
            at = self._identical.get(place)
            stretch = self._whole(at) if at is not None else self._find(place)
            if not stretch:
                yield []
                continue
            self._cursor = stretch.stop
            places = range(self._place(stretch.start), self._place(stretch.stop - 1) + 1)
            yield [it for it in places if self._ours[it].letters]

    def _find(self, place: int) -> range | None:
        text, following = self._theirs[place], self._place(self._cursor)
        next_text = "".join(it.letters for it in self._theirs[place + 1 : place + 2])[
            :_TELLING_LETTERS
        ]
        is_telling, relative = len(text.letters) >= _TELLING_LETTERS, self._relative(text)
        is_open = following < len(self._ours) and following not in self._used
        is_inside = is_open and self._cursor != self._starts[following]

        def is_followed(stretch: range) -> bool:
            """Whether their next sentence goes on as ours does, or both end here."""
            rest = self._letters[stretch.stop : stretch.stop + len(next_text)]
            return next_text == rest if next_text else stretch.stop == len(self._letters)

        here = range(self._cursor, self._cursor + len(text.letters))
        if self._letters.startswith(text.letters, here.start) and self._is_free(here):
            is_expected = here == self._whole(following) or is_inside or relative == following
            if is_expected or is_telling or is_followed(here):
                return self._claim(here)
        same = [at for at in self._by_letters.get(text.letters, ()) if at not in self._used]
        if found := next(filter(is_followed, map(self._whole, same)), None):
            return self._claim(found)
        if same and (is_telling or relative is None):
            self.doubted |= {place} if len(same) > 1 else set()
            return self._claim(self._whole(next((at for at in same if at >= following), same[0])))
        if relative is not None and (near := self._near(text, relative, must_touch=True)):
            return self._claim(near)
        if is_inside:
            return self._near(text, following, must_touch=True)
        if not is_open:
            return None
        own = self._whole(following)
        if is_followed(own) and is_respelling(self._ours[following].letters, text.letters):
            return self._claim(own)
        return self._near(text, following, must_touch=False, exactly=True) if is_telling else None

    def _relative(self, text: Text) -> int | None:
        """Our unmatched sentence with that `sent_id`, or with the one that it was split from."""
        sent_id: str | None = text.sent_id
        while sent_id:
            if (at := self._by_id.get(sent_id)) is not None and at not in self._used:
                return at
            sent_id = (match := _SUFFIX.fullmatch(sent_id)) and match[1]
        return None

    def _near(
        self, text: Text, at: int, *, must_touch: bool, exactly: bool = False
    ) -> range | None:
        first = last = at
        while first > max(at - _REACH, 0) and first - 1 not in self._used:
            first -= 1
        while last < min(at + _REACH, len(self._ours) - 1) and last + 1 not in self._used:
            last += 1
        start, stop, own = self._starts[first], self._starts[last + 1], self._whole(at)
        size = len(text.letters)
        if must_touch:
            start, stop = max(start, own.start - size + 1), min(stop, own.stop + size - 1)
        for origin in (max(start, min(self._cursor, stop)), max(start, own.start), start):
            if (found := self._letters.find(text.letters, origin, stop)) >= 0:
                return range(found, found + size)
        if exactly:
            return None
        ours = self._ours[at]
        if ours.sent_id == text.sent_id and is_respelling(ours.letters, text.letters, 0.9):
            return own
        shared = shared_stretches(self._letters[start:stop], text.letters)
        covered = sum(length for *_, length in shared)
        if shared and covered >= _RESPELLED * min(size, len(own)) and covered >= size / 4:
            return range(start + shared[0][0], start + shared[-1][0] + shared[-1][2])
        is_same = ours.sent_id == text.sent_id
        return own if is_same and is_respelling(ours.letters, text.letters, _REWORDED) else None

    def _claim(self, stretch: range) -> range:
        """A sentence that is matched whole is no candidate for another."""
        if stretch == self._whole(at := self._place(stretch.start)):
            self._used.add(at)
        return stretch

    def _is_free(self, stretch: range) -> bool:
        places = range(self._place(stretch.start), self._place(stretch.stop - 1) + 1)
        return self._used.isdisjoint(places)

    def _whole(self, at: int) -> range:
        return range(self._starts[at], self._starts[at + 1])

    def _place(self, letter: int) -> int:
        return bisect_right(self._starts, letter) - 1


def shared_stretches(ours: str, theirs: str) -> list[tuple[int, int, int]]:
    """Start in ours, start in theirs and length of each, without those that match by chance."""
    blocks = SequenceMatcher(None, ours, theirs, autojunk=False).get_matching_blocks()
    longest = max(blocks, key=lambda block: block.size)
    return [
        (a, b, size)
        for a, b, size in blocks
        if size >= min(3, longest.size or 1) and abs(a - b - longest.a + longest.b) <= _DRIFT
    ]
