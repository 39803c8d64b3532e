"""What every shape of corpus gives."""

from collections.abc import Iterator

from treegraft.engine.formats.sides import RawSide

Sides = tuple[RawSide, RawSide]
# The rows or units from which a file's layout and languages are told.
SAMPLE = 100


class Reader:
    # Whether the files hold a translation at all.
    is_parallel = True

    def sides(self) -> Iterator[Sides]:
        """Each source and target in order. An empty `Sentence` stands for no translation."""
        raise NotImplementedError

    def languages(self) -> tuple[str, str]:
        """What the files themselves say, as in a header."""
        return "", ""

    def check(self) -> None:
        """Raises BadInput for a fault that shows only when the files are read through."""

    def notes(self, limit: int | None) -> list[str]:
        """What is left out on purpose. A preview may look at only so many sentences."""
        return []
