"""A file for each side, paired by their ids where both have them, and otherwise line by line."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import zip_longest

from treegraft.engine.annotation import Sentence
from treegraft.engine.errors import BadInput, Problem, counted
from treegraft.engine.formats.files import Broken
from treegraft.engine.formats.ids import keys_of, sent_id_of, spanning
from treegraft.engine.formats.readers.base import Reader, Sides
from treegraft.engine.formats.readers.one_side import SideReader
from treegraft.engine.formats.sides import Line, RawSide, is_conllu, text_of


@dataclass(slots=True)
class _Group:
    """What the two sides have for one id, or for verses that a range ties together."""

    sides: tuple[list[RawSide], list[RawSide]] = field(default_factory=lambda: ([], []))

    @property
    def sent_id(self) -> str:
        return spanning([_id_of(it) for it in self.sides[1] + self.sides[0]])


@dataclass
class TwoFileReader(Reader):
    source: SideReader
    target: SideReader
    # Pair files of different lengths from the top.
    uneven: bool
    # None leaves it to the ids.
    pairs_by_id: bool | None

    def sides(self) -> Iterator[Sides]:
        if self._groups is not None:
            return (
                (_joined(it.sides[0], it.sent_id), _joined(it.sides[1], it.sent_id))
                for it in self._groups
                if it.sides[1]
            )
        lines = enumerate(zip_longest(self.source.sentences(), self.target.sentences()), 1)
        return (
            (one or Line("", self.source.path, number), other or Line("", self.target.path, number))
            for number, (one, other) in lines
        )

    def check(self) -> None:
        if self.uneven or self._groups is not None:
            return
        source, target = (length_of(it.sentences()) for it in (self.source, self.target))
        # Empty lines at the end count only as far as the other file has sentences there.
        if source[0] > target[1] or target[0] > source[1]:
            cause = (
                f"{source[0]} sentences, but {self.target.path} has {target[0]}. Make them match, "
                "let treegraft pair them as running text (import --documents), "
                "or pair them from the top (--uneven) and shift one side afterwards"
            )
            raise BadInput(Problem(str(self.source.path), 0, cause))

    def notes(self, limit: int | None) -> list[str]:
        notes = [*self.source.notes(limit), *self.target.notes(limit)]
        if self._groups is None:
            if self.source.has_ids and self.target.has_ids and self._ids_differ():
                notes.append("The two files' ids differ, so the sides are paired line by line.")
            return notes
        found: dict[str, Callable[[_Group], bool]] = {
            "Joined, to match the other side": lambda it: max(map(len, it.sides)) > 1,
            "With no translation": lambda it: not it.sides[0],
            f"Left out, since only {self.source.path.name} has them": lambda it: not it.sides[1],
        }
        notes.append("The sides are paired by their ids.")
        for title, holds in found.items():
            if ids := [it.sent_id for it in self._groups if holds(it)]:
                notes.append(f"{title}: {counted(ids)}.")
        return notes

    @cached_property
    def _groups(self) -> list[_Group] | None:
        """None if the files go line by line."""
        files = self.source, self.target
        has_ids = [it.has_ids or is_conllu(it.path, it.encoding) for it in files]
        if self.pairs_by_id is False or not (all(has_ids) and any(it.has_ids for it in files)):
            if any(it.book for it in files) or self.pairs_by_id:
                self._refuse("the other file has no ids or verse numbers to pair this one with")
            return None
        source, target = (list(it.sentences()) for it in files)
        is_open = self.pairs_by_id is None and not any(it.book for it in files)
        if is_open and not self._ids_pair_them(source, target):
            return None
        groups = _grouped(source, target, [it.path.name for it in files])
        if not any(all(it.sides) for it in groups):
            first = [
                next((_id_of(it) for it in side if text_of(it)), "no text")
                for side in (source, target)
            ]
            self._refuse("the files share no id. They start with {} and {}".format(*first))
        return groups

    def _ids_pair_them(self, source: Sequence[RawSide], target: Sequence[RawSide]) -> bool:
        ours, theirs = ([_id_of(it) for it in side if text_of(it)] for side in (source, target))
        keys = [{key for it in ids for key in keys_of(it)} for ids in (ours, theirs)]
        is_in_step = [*map(_id_of, source)] == [*map(_id_of, target)] and ours == theirs
        # Each side may have numbers of its own, as Tatoeba's have.
        if is_in_step or 2 * len(keys[0] & keys[1]) < min(map(len, keys)):
            return False
        if len(ours) == len(theirs) and keys[0] != keys[1] and "".join(ours + theirs).isdecimal():
            self._refuse(
                "the files are equally long, but their lines have other numbers. Say whether the "
                "numbers pair them (--id-column 1) or their order does (--id-column 0)"
            )
        return True

    def _ids_differ(self) -> bool:
        pairs = zip(self.source.sentences(), self.target.sentences(), strict=False)
        return any(_id_of(one) != _id_of(other) for one, other in pairs)

    def _refuse(self, cause: str) -> None:
        blamed = self.source if self.source.has_ids else self.target
        raise BadInput(Problem(str(blamed.path), 0, cause))


def _id_of(side: RawSide) -> str:
    return "" if isinstance(side, Broken) else sent_id_of(side.sent_id)


def _grouped(
    source: Iterable[RawSide], target: Iterable[RawSide], names: Sequence[str]
) -> list[_Group]:
    """In the target's order. Raises BadInput for a sentence that cannot be placed."""
    sides = [(number, it) for number, side in ((1, target), (0, source)) for it in side]
    sides = [(number, it) for number, it in sides if text_of(it)]
    # Each key's representative. A range is a run of keys, so its first one stands for them all.
    leaders: dict[str, str] = {}

    def leader(key: str) -> str:
        while key in leaders:
            key = leaders[key]
        return key

    seen = set()
    for number, side in sides:
        if isinstance(side, Broken):
            raise BadInput(side.problem)
        if not (sent_id := _id_of(side)) or (number, sent_id) in seen:
            cause = f"the id {sent_id} comes twice" if sent_id else "a sentence has no id"
            line = side.number if isinstance(side, Line) else 0
            raise BadInput(Problem(names[number], line, f"{cause}, so it cannot be paired"))
        seen.add((number, sent_id))
        first, *others = map(leader, keys_of(sent_id))
        leaders |= {it: first for it in others if it != first}
    groups: dict[str, _Group] = defaultdict(_Group)
    for number, side in sides:
        groups[leader(keys_of(_id_of(side))[0])].sides[number].append(side)
    return list(groups.values())


def _joined(sides: Sequence[RawSide], sent_id: str) -> RawSide:
    if not sides:
        return Sentence()
    lines = [it for it in sides if isinstance(it, Line)]
    if lines:
        return replace(lines[0], text=" ".join(map(text_of, lines)), sent_id=sent_id)
    if len(sides) > 1:
        cause = f"the other side has the verses {sent_id} as one, and trees cannot be joined"
        return Broken(" ".join(map(text_of, sides)), Problem("", 0, cause), is_text=True)
    return sides[0]


def length_of(sides: Iterable[RawSide]) -> tuple[int, int]:
    """How many there are, without and with the empty ones at the end."""
    filled = total = 0
    for total, side in enumerate(sides, 1):
        if text_of(side):
            filled = total
    return filled, total
