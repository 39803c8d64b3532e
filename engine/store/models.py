"""The project's trained models, with the report on each."""

import json
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from treegraft.engine.annotation import Side
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import UNDETERMINED, is_same_writing
from treegraft.engine.store.database import Database, now
from treegraft.engine.store.settings import SettingsTable

KEPT_MODELS = 10
_PRESENT = "role = ? AND language IN (?, ?)"


class Role(StrEnum):
    SOURCE_PARSER = "source parser"
    TARGET_PARSER = "target parser"
    RECOGNISER = "entities/recogniser"
    SOURCE_RECOGNISER = "entities/source recogniser"
    SPLITTER = "entities/splitter"
    NAME_MODEL = "names/model"
    ABBREVIATION_MODEL = "abbreviations/model"
    COMPRESSOR = "compression/model"
    COMPRESSION_PARSER = "compression/parser"

    @property
    def noun(self) -> str:
        return self.replace("/", " ")

    @property
    def side(self) -> Side | None:
        """The side of the corpus whose language such a model has, if any."""
        return {Role.SOURCE_PARSER: Side.SOURCE, Role.TARGET_PARSER: Side.TARGET}.get(self)


@dataclass(frozen=True, slots=True)
class ModelRecord:
    id: int
    role: Role
    time: str
    active: bool
    report: dict[str, Any]
    # False once the model itself has made room for newer ones.
    kept: bool
    # That of its role's side when it was added.
    language: str

    @property
    def imported_from(self) -> str:
        """The names of the files that it came from, unless it learned from the project."""
        return ", ".join(map(str, self.report.get("from", ())))


class Models:
    """A parser counts as absent while its side of the corpus is in another language."""

    def __init__(self, database: Database, settings: SettingsTable) -> None:
        self._database, self._settings = database, settings

    def history(self, role: Role) -> list[ModelRecord]:
        """Newest first."""
        return self._records(role, "ORDER BY id DESC")

    def active(self, role: Role) -> ModelRecord | None:
        return next(iter(self._records(role, "AND active ORDER BY id DESC")), None)

    def source_parser(self, translation: str) -> int | None:
        """The id of the parser in use for the translation with this key, shown or not."""
        model_id: int | None = self._database.value(
            f"SELECT max(id) FROM models WHERE {_PRESENT} AND active",
            self._present(Role.SOURCE_PARSER, translation),
        )
        return model_id

    def active_data(self, role: Role) -> bytes:
        """Empty if no model is in use."""
        record = self.active(role)
        return self.data(record.id) if record else b""

    def states(self, role: Role) -> list[tuple[int, bool]]:
        """Each model's id, and whether it is in use. Quicker than `history`."""
        return self._database.run(
            f"SELECT id, active FROM models WHERE {_PRESENT}", self._present(role)
        )

    def report(self, model_id: int) -> dict[str, Any]:
        stored = self._database.value("SELECT report FROM models WHERE id = ?", [model_id])
        return dict(json.loads(stored))

    def data(self, model_id: int) -> bytes:
        data: bytes | None = self._database.value(
            "SELECT data FROM model_files WHERE id = ?", [model_id]
        )
        if data is None:
            raise TreegraftError(f"Only the last {KEPT_MODELS} models are kept; this one is older.")
        return data

    def add(
        self,
        role: Role,
        data: bytes,
        report: dict[str, Any],
        *,
        active: bool = True,
        language: str = "",
    ) -> int:
        with self._database.transaction():
            model_id: int = self._database.value(
                "INSERT INTO models (role, time, active, report, language) "
                "VALUES (?, ?, 0, ?, ?) RETURNING id",
                [role, now(), json.dumps(report), language or self._language(role)],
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
            [(role, language)] = self._database.run(
                "SELECT role, language FROM models WHERE id = ?", [model_id]
            )
            present = self._present(Role(role))
            # The parser of another translation is no rival.
            rivals = present if language in present[1:] else [role, language, language]
            self._database.run(
                f"UPDATE models SET active = (id = ?) WHERE {_PRESENT}", [model_id, *rivals]
            )

    def deactivate(self, role: Role) -> None:
        """Leaves no model of this role in use."""
        self._database.run(f"UPDATE models SET active = 0 WHERE {_PRESENT}", self._present(role))

    def _language(self, role: Role) -> str:
        settings = self._settings.current
        codes = {Side.SOURCE: settings.source_language, Side.TARGET: settings.target_language}
        return self._filed_under(role, codes[role.side]) if role.side else UNDETERMINED

    def _filed_under(self, role: Role, tag: str) -> str:
        """`pt` keeps its parser when it becomes `pt-BR`, unless a translation is still `pt`."""
        taken = self._settings.current.translations.values() if role.side is Side.SOURCE else ()
        rows = self._database.run("SELECT language FROM models WHERE role = ? ORDER BY id", [role])
        stored = [str(it) for (it,) in rows]
        alike = (it for it in stored if it not in taken and is_same_writing(it, tag))
        return tag if tag in stored else next(alike, tag)

    def _present(self, role: Role, translation: str | None = None) -> list[str]:
        """A model from before the language was named stays with the target or first translation."""
        settings = self._settings.current
        key = settings.shown if translation is None else translation
        if key == settings.shown:
            language = self._language(role)
        else:
            language = self._filed_under(role, settings.translations[key])
        is_later_translation = role.side is Side.SOURCE and key
        return [role, language, language if is_later_translation else UNDETERMINED]

    def _records(self, role: Role, clause: str) -> list[ModelRecord]:
        rows = self._database.run(
            "SELECT id, time, active, report, id IN (SELECT id FROM model_files), language "
            f"FROM models WHERE {_PRESENT} {clause}",
            self._present(role),
        )
        return [
            ModelRecord(key, role, time, bool(active), json.loads(report), bool(kept), language)
            for key, time, active, report, kept, language in rows
        ]
