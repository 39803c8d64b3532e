"""One project file. There is no Save: whatever is changed through it is on disk at once."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Self, TypeVar, cast

from treegraft.engine.annotation.scheme import is_well_formed
from treegraft.engine.annotation.scheme_proposal import admitting, propose
from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.files import replacing
from treegraft.engine.search.grammar_values import grammar_values
from treegraft.engine.store.attachments import Attachments
from treegraft.engine.store.collection import Collection
from treegraft.engine.store.database import Database, discard_logs
from treegraft.engine.store.exchanges import Exchanges
from treegraft.engine.store.history import History
from treegraft.engine.store.journal import Journal
from treegraft.engine.store.merges import Merges
from treegraft.engine.store.models import Models
from treegraft.engine.store.pairs import CORPUS, Pairs
from treegraft.engine.store.places import sole_writer
from treegraft.engine.store.records import Records
from treegraft.engine.store.scheme import count_given
from treegraft.engine.store.settings import SettingsTable
from treegraft.engine.store.treebanks import Treebanks

T = TypeVar("T")

SUFFIX = ".treegraft"


class Project:
    def __init__(self, path: Path, mode: str, beside: Database | None = None) -> None:
        self.path = path
        with ExitStack() as resources:
            if mode == "rw" and not beside:
                resources.enter_context(sole_writer(path))
            self.database = Database(path, mode, beside)
            resources.callback(self.database.close)
            self._journal = Journal(self.database)
            self.settings = SettingsTable(self._journal)
            self._resources = resources.pop_all()
        self.pairs = Pairs(self._journal, self.settings, CORPUS)
        self.history = History(self._journal, self.settings, self.records)
        self.models = Models(self.database, self.settings)
        self.attachments = Attachments(self.database)
        self.treebanks = Treebanks(self.database)
        self.exchanges = Exchanges(self.database)
        self.merges = Merges(self.database)
        # Damage is reported where the user meets it, and does not keep the project shut.
        with suppress(TreegraftError):
            if not self.settings.has_scheme and self.pairs:
                self._find_scheme()

    def _find_scheme(self) -> None:
        """An older project has none, and gets one that allows what its people gave."""
        given = count_given(self.pairs)
        scheme = propose(given).including(filter(is_well_formed, given))
        self.settings.assume_scheme(admitting(scheme, grammar_values(self.settings.current.target)))
        if self.database.is_writer:
            self.settings.change()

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
        with replacing(path) as temporary, cls(temporary, "rwc") as project:
            yield project

    def for_this_thread(self) -> Self:
        """The same open project, with a connection on which the calling thread may write."""
        project = type(self)(self.path, "rw", self.database)
        project.settings.share_languages(self.settings.built)
        return project

    def records(self, collection: Collection[T]) -> Records[T]:
        kind = cast(type[Records[T]], Pairs if collection.in_corpus else Records)
        return kind(self._journal, self.settings, collection, self.pairs)

    def check_output(self, path: Path) -> None:
        if path.resolve() == self.path.resolve():
            raise TreegraftError(f"{path} is the project itself. Choose another name.")

    def close(self) -> None:
        self._resources.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
