"""The finished stages of a job that has not finished, so that it can go on from there."""

from collections.abc import Callable

from treegraft.engine.store.database import Database


class Stages:
    def __init__(self, database: Database, job: str) -> None:
        """`job` stands for the work and all that its results depend on."""
        self._database, self._job = database, job

    @property
    def are_begun(self) -> bool:
        return bool(self._database.value("SELECT 1 FROM stages WHERE job = ?", [self._job]))

    def once(self, name: str, work: Callable[[], object]) -> None:
        key = [self._job, name]
        if not self._database.value("SELECT 1 FROM stages WHERE job = ? AND name = ?", key):
            # Another job's stages no longer describe the project once this one changes it.
            with self._database.transaction():
                self._database.run("DELETE FROM stages WHERE job != ?", key[:1])
            work()
            with self._database.transaction():
                self._database.run("INSERT INTO stages VALUES (?, ?)", key)


def forget_stages(database: Database) -> None:
    with database.transaction():
        database.run("DELETE FROM stages")
