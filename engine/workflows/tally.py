"""How much of an export is reviewed."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from operator import attrgetter

from treegraft.engine.annotation import Status
from treegraft.engine.workflows.tasks import Item


@dataclass(slots=True)
class Tally:
    reviewed: int = 0
    unreviewed: int = 0
    # What else the user should know of this export.
    note: str = ""

    def counting(
        self, items: Iterable[Item], status_of: Callable[[Item], Status] = attrgetter("status")
    ) -> Iterator[Item]:
        for item in items:
            # A rejection is a person's verdict too.
            if status_of(item) in (Status.REVIEWED, Status.REJECTED):
                self.reviewed += 1
            else:
                self.unreviewed += 1
            yield item

    def __str__(self) -> str:
        text = f"It holds {self.reviewed:,} reviewed and {self.unreviewed:,} not reviewed."
        return f"{text} {self.note}".strip()
