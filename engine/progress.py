"""How long work tells its caller where it stands, and learns that it should stop."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

T = TypeVar("T")
# Called with `progress=`. For a worker process it is pickled, so it is a function or a partial.
Work = Callable[..., Any]


class Cancelled(Exception):
    """Raised out of `Progress.report` after a request to stop."""


class Progress:
    """Reports to nobody. The window and the terminal each have a subclass."""

    def report(self, stage: str, done: int = 0, total: int = 0) -> None:
        """Say that `done` of `total` units of a stage are finished; a total of 0 is unknown."""

    def track(self, stage: str, items: Iterable[T], total: int = 0) -> Iterator[T]:
        for done, item in enumerate(items):
            self.report(stage, done, total)
            yield item


SILENT = Progress()
