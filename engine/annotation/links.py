"""Word links between the two sentences of a pair. Words count from 1, as in CoNLL-U."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from treegraft.engine.annotation.origin import CONFIRMED, Origin, rounded

# (source word id, target word id)
Cell = tuple[int, int]
# A link from another tool's file. Our aligner's own links always have a probability.
FROM_FILE = Origin.predicted()


class Side(StrEnum):
    SOURCE = "source"
    TARGET = "target"


@dataclass(frozen=True, slots=True)
class Link:
    source: int
    target: int
    origin: Origin
    sure: bool = True

    @property
    def cell(self) -> Cell:
        return self.source, self.target


@dataclass(slots=True)
class Links:
    present: dict[Cell, Link] = field(default_factory=dict)
    # Links that a person took away, which no model may bring back.
    removed: set[Cell] = field(default_factory=set)
    # The aligner's probability for each cell that it finds at all plausible, linked or not.
    probabilities: dict[Cell, float] = field(default_factory=dict)
    # A person gave or accepted the whole set, so a model adds nothing to it.
    settled: bool = False

    @classmethod
    def of(cls, links: Iterable[Link], *, settled: bool = False) -> "Links":
        return cls({link.cell: link for link in links}, settled=settled)

    def __iter__(self) -> Iterator[Link]:
        return map(self.present.__getitem__, sorted(self.present))

    def __len__(self) -> int:
        return len(self.present)

    def __contains__(self, cell: Cell) -> bool:
        return cell in self.present

    @property
    def fixed(self) -> list[Link]:
        return [link for link in self if link.origin.is_human]

    @property
    def has_corrections(self) -> bool:
        return bool(self.settled or self.removed or self.fixed)

    @property
    def are_from_file(self) -> bool:
        """Guesses, but those that the user chose to have in place of the aligner's."""
        return any(link.origin == FROM_FILE for link in self.present.values())

    def targets_of(self, source: int) -> list[int]:
        return sorted(target for linked, target in self.present if linked == source)

    def sources_of(self, target: int) -> list[int]:
        return sorted(source for source, linked in self.present if linked == target)

    def link(self, cell: Cell, *, sure: bool = True) -> None:
        self.present[cell] = Link(*cell, CONFIRMED, sure)
        self.removed.discard(cell)

    def unlink(self, cell: Cell) -> None:
        self.present.pop(cell, None)
        self.removed.add(cell)

    def accept(self) -> None:
        for link in self:
            if not link.origin.is_human:
                self.present[link.cell] = replace(link, origin=CONFIRMED)
        self.settled = True

    def replace_guesses(self, chosen: Iterable[Cell], probabilities: Mapping[Cell, float]) -> None:
        """Take an aligner's result, around what people have linked and unlinked."""
        self.probabilities = {cell: rounded(p) or 0.0 for cell, p in probabilities.items()}
        if self.settled or self.are_from_file:
            return
        guesses = {
            cell: Link(*cell, Origin.predicted(probabilities[cell]))
            for cell in chosen
            if cell not in self.removed
        }
        self.present = guesses | {link.cell: link for link in self.fixed}

    def renumbered(self, side: Side, numbers: Mapping[int, Iterable[int]]) -> "Links":
        """The links once each word of one side has become none, one or several words."""

        def moved(cell: Cell) -> list[Cell]:
            source, target = cell
            if side is Side.SOURCE:
                return [(new, target) for new in numbers.get(source, ())]
            return [(source, new) for new in numbers.get(target, ())]

        # Where two links fall together, the later one stays: a person's, and a sure one.
        ranked = sorted(self, key=lambda link: (link.origin.is_human, link.sure))
        present = {new: Link(*new, it.origin, it.sure) for it in ranked for new in moved(it.cell)}
        by_probability = sorted(self.probabilities.items(), key=lambda item: item[1])
        return Links(
            present,
            {new for cell in self.removed for new in moved(cell)} - present.keys(),
            {new: probability for cell, probability in by_probability for new in moved(cell)},
            self.settled,
        )
