"""One project file. There is no Save: whatever is changed through it is on disk at once."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Self, TypeVar

from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.files import replacing
from treegraft.engine.store.attachments import Attachments
from treegraft.engine.store.database import Database, discard_logs
from treegraft.engine.store.exchanges import Exchanges
from treegraft.engine.store.history import History
from treegraft.engine.store.items import Items
from treegraft.engine.store.listing import Listing
from treegraft.engine.store.locking import sole_writer
from treegraft.engine.store.merges import Merges
from treegraft.engine.store.models import Models
from treegraft.engine.store.pairs import Pairs
from treegraft.engine.store.settings import SettingsTable
from treegraft.engine.store.shelves import Shelf

T = TypeVar("T")

SUFFIX = ".treegraft"


class Project:
    def __init__(self, path: Path, mode: str) -> None:
        self.path = path
        with ExitStack() as resources:
            if mode == "rw":
                resources.enter_context(sole_writer(path))
            self.database = Database(path, mode)
            resources.callback(self.database.close)
            self.settings = SettingsTable(self.database)
            self._resources = resources.pop_all()
        self.pairs = Pairs(self.database, self.settings)
        self.listing = Listing(self.database)
        self.history = History(self.database, self.pairs)
        self.models = Models(self.database)
        self.attachments = Attachments(self.database)
        self.exchanges = Exchanges(self.database)
        self.merges = Merges(self.database)

    @classmethod
    def open(cls, path: Path, *, read_only: bool = False) -> Self:
        """Any number of programs may read a project, but only one may change it."""
        if not path.is_file():
            raise TreegraftError(f"{path}: there is no such project.")
        return cls(path, "ro" if read_only else "rw")

    @classmethod
    def create(cls, path: Path) -> Self:
        """An empty project, open."""
        with cls.creating(path):
            pass
        return cls.open(path)

    @classmethod
    @contextmanager
    def creating(cls, path: Path) -> Iterator[Self]:
        """A new project to fill. Its file appears only if the filling succeeds."""
        if path.exists():
            raise TreegraftError(f"{path} exists already. Choose another name.")
        if not path.parent.is_dir():
            raise TreegraftError(f"{path}: there is no folder {path.parent}.")
        discard_logs(path)
        with replacing(path) as draft, cls(draft, "rwc") as project:
            yield project

    def items(self, shelf: Shelf[T]) -> Items[T]:
        return Items(self.database, shelf)

    def close(self) -> None:
        self._resources.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
