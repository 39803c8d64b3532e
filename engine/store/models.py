"""The project's trained models, with the report on each."""

import json
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from treegraft.engine.errors import TreegraftError
from treegraft.engine.store.database import Database, now

KEPT_MODELS = 10


class Role(StrEnum):
    SOURCE_PARSER = "source parser"
    TARGET_PARSER = "target parser"
    RECOGNISER = "entities/recogniser"
    SPLITTER = "entities/splitter"
    NAME_MODEL = "names/model"
    ABBREVIATION_MODEL = "abbreviations/model"
    COMPRESSOR = "compression/model"
    COMPRESSION_PARSER = "compression/parser"

    @property
    def noun(self) -> str:
        return self.replace("/", " ")


@dataclass(frozen=True, slots=True)
class ModelRecord:
    id: int
    role: Role
    time: str
    active: bool
    report: dict[str, Any]
    # False once the model itself has made room for newer ones.
    kept: bool

    @property
    def imported_from(self) -> str:
        """The names of the files that it came from, unless it learned from the project."""
        return ", ".join(map(str, self.report.get("from", ())))


class Models:
    def __init__(self, database: Database) -> None:
        self._database = database

    def history(self, role: Role) -> list[ModelRecord]:
        """Newest first."""
        return self._records("role = ? ORDER BY id DESC", role)

    def active(self, role: Role) -> ModelRecord | None:
        return next(iter(self._records("role = ? AND active", role)), None)

    def states(self, role: Role) -> list[tuple[int, bool]]:
        """Each model's id, and whether it is in use. Quicker than `history`."""
        return self._database.run("SELECT id, active FROM models WHERE role = ?", [role])

    def data(self, model_id: int) -> bytes:
        data: bytes | None = self._database.value(
            "SELECT data FROM model_files WHERE id = ?", [model_id]
        )
        if data is None:
            raise TreegraftError(f"Only the last {KEPT_MODELS} models are kept; this one is older.")
        return data

    def add(self, role: Role, data: bytes, report: dict[str, Any], *, active: bool = True) -> int:
        with self._database.transaction():
            model_id: int = self._database.value(
                "INSERT INTO models (role, time, active, report) VALUES (?, ?, 0, ?) RETURNING id",
                [role, now(), json.dumps(report)],
            )
            self._database.run("INSERT INTO model_files VALUES (?, ?)", [model_id, data])
            if active:
                self.activate(model_id)
            self._database.run(
                "DELETE FROM model_files WHERE id IN (SELECT id FROM models WHERE role = ? "
                "AND NOT active ORDER BY id DESC LIMIT -1 OFFSET ?)",
                [role, KEPT_MODELS - 1],
            )
        return model_id

    def activate(self, model_id: int) -> None:
        with self._database.transaction():
            self.data(model_id)
            self._database.run(
                "UPDATE models SET active = (id = :id) "
                "WHERE role = (SELECT role FROM models WHERE id = :id)",
                {"id": model_id},
            )

    def _records(self, clause: str, role: Role) -> list[ModelRecord]:
        rows = self._database.run(
            "SELECT id, time, active, report, id IN (SELECT id FROM model_files) "
            f"FROM models WHERE {clause}",
            [role],
        )
        return [
            ModelRecord(model_id, role, time, bool(active), json.loads(report), bool(kept))
            for model_id, time, active, report, kept in rows
        ]
