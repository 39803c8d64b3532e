"""What can go wrong through no fault of the program. Each message says what to do."""

from collections.abc import Sequence
from dataclasses import dataclass

_MOST_NAMED = 5


class TreegraftError(Exception):
    """An error that the user can mend, shown as it is and without a traceback."""


class EditRefused(TreegraftError):
    """An edit that would break the annotation. Nothing has changed."""


@dataclass(frozen=True, slots=True)
class Problem:
    """A fault in one of the user's files. Line 0 stands for the file as a whole."""

    file: str
    line: int
    cause: str

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return f"{place}: {self.cause}"


class BadInput(TreegraftError):
    """A file that cannot be read on."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


def counted(names: Sequence[str]) -> str:
    """As in `7 (a, b, c, d, e, …)`."""
    more = ", …" * (len(names) > _MOST_NAMED)
    return f"{len(names):,} ({', '.join(names[:_MOST_NAMED])}{more})"
