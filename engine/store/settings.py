"""The choices that belong to a project and travel with it."""

import json
from dataclasses import asdict, dataclass, field, fields, replace
from typing import Any

from treegraft.engine.annotation import Side
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import UNDETERMINED, Language, get_language
from treegraft.engine.store.database import Database


@dataclass(frozen=True, slots=True)
class Settings:
    source_language: str = UNDETERMINED
    target_language: str = UNDETERMINED
    # False for a plain treebank.
    has_source: bool = False
    # Projection rules that the user switched on or off, by name.
    rule_switches: dict[str, bool] = field(default_factory=dict)
    # Stand for the imported files, which an export must not overwrite unasked.
    inputs: list[str] = field(default_factory=list)
    # The order of review: a `Queue`.
    queue: str = "corpus"
    # Retrain in the background after this many accepted sentences; 0 for never.
    retrain_every: int = 0

    @property
    def source(self) -> Language:
        return get_language(self.source_language)

    @property
    def target(self) -> Language:
        return get_language(self.target_language)

    def language(self, side: Side) -> Language:
        return self.source if side is Side.SOURCE else self.target


class SettingsTable:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.current = self.read()

    def read(self) -> Settings:
        stored = dict(self._database.run("SELECT name, value FROM settings"))
        names = stored.keys() & {field.name for field in fields(Settings)}
        try:
            values = {name: json.loads(stored[name]) for name in names}
        except ValueError:
            values = dict.fromkeys(names)
        if any(
            type(value) is not type(getattr(Settings(), name)) for name, value in values.items()
        ):
            raise TreegraftError(f"{self._database.path} is damaged: its settings cannot be read.")
        return Settings(**values)

    def change(self, **changes: Any) -> None:
        settings = replace(self.current, **changes)
        with self._database.transaction():
            for name, value in asdict(settings).items():
                self._database.run("REPLACE INTO settings VALUES (?, ?)", [name, json.dumps(value)])
        self.current = settings
