"""The choices that belong to a project and travel with it."""

import json
from dataclasses import dataclass, field, fields, replace
from typing import Any

from treegraft.engine.annotation import Side
from treegraft.engine.annotation.scheme import UD, Scheme
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import UNDETERMINED, Language, build_language
from treegraft.engine.languages.grammar import NO_GRAMMAR, Grammar
from treegraft.engine.languages.names import bare_code
from treegraft.engine.languages.taught import TaughtLanguage
from treegraft.engine.store.grammar import REVISION, load_grammar, note_change
from treegraft.engine.store.journal import SETTINGS, Journal
from treegraft.engine.store.scheme import SCHEME, SCHEME_RECORD, scheme_from_json, scheme_to_json


@dataclass(frozen=True, slots=True)
class Settings:
    source_language: str = UNDETERMINED
    target_language: str = UNDETERMINED
    # False for a plain treebank.
    has_source: bool = False
    # The key of the translation that is the source, and the languages of the others by theirs.
    shown: str = ""
    other_translations: dict[str, str] = field(default_factory=dict)
    # Projection rules that the user switched on or off, by name.
    rule_switches: dict[str, bool] = field(default_factory=dict)
    # Stand for the imported files, which an export must not overwrite unasked.
    inputs: list[str] = field(default_factory=list)
    # By side, what the CoNLL-U Plus files among them gave as `global.columns`.
    declared_columns: dict[str, list[str]] = field(default_factory=dict)
    # What the user's parts of speech and gloss abbreviations are in UD, for later imports.
    tag_mapping: dict[str, str] = field(default_factory=dict)
    # The order of review: a `Queue`.
    queue: str = "corpus"
    # Retrain in the background after this many accepted sentences; 0 for never.
    retrain_every: int = 0
    # The name and fingerprint of the pretrained encoder; empty for none.
    encoder: dict[str, str] = field(default_factory=dict)
    # Whether the user has been told that there is one.
    encoder_offered: bool = False
    # The tags, labels and features that the target's trees may have.
    scheme: Scheme = field(default=UD, repr=False)
    # The target language's. It is stored as records, which undo and merge one by one.
    grammar: Grammar = field(default=NO_GRAMMAR, repr=False)
    # The project's own language objects, by code. Not stored, and shared with no other project.
    built: dict[str, Language] = field(default_factory=dict, compare=False, repr=False)

    @property
    def source(self) -> Language:
        return self.language_named(self.source_language)

    @property
    def target(self) -> Language:
        module = self.language_named(self.target_language)
        if not self.grammar:
            return module
        taught = self.built.get(_TAUGHT)
        if taught is None or taught.module is not module or taught.grammar is not self.grammar:
            taught = self.built[_TAUGHT] = TaughtLanguage(module, self.grammar)
        return taught

    @property
    def languages(self) -> dict[str, Any]:
        """The settings that say how the corpus is read. These and the scheme are undone."""
        names = ("source_language", "target_language", "has_source", "shown", "other_translations")
        return {name: getattr(self, name) for name in names}

    @property
    def stored(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _STORED}

    @property
    def indexed_by(self) -> tuple[str, ...]:
        """All that the corpus's indexed columns depend on."""
        return self.source_language, self.target_language, self.shown

    @property
    def translations(self) -> dict[str, str]:
        """The language of each, by its key. The first that a project gets has an empty key."""
        shown = {self.shown: self.source_language} if self.has_source else {}
        return dict(sorted((shown | self.other_translations).items()))

    @property
    def comment_keys(self) -> dict[str, str]:
        """Where the target quotes each translation: `text_sr`, and `text_sr_Latn` for a second."""
        keys: dict[str, str] = {}
        tags = self.translations | {self.shown: self.source_language}
        firsts: dict[str, str] = {}
        # The first translation in a language has the shortest key.
        for key in sorted(tags, key=lambda it: (len(it), it)):
            tag, code = tags[key], bare_code(tags[key])
            is_first = firsts.setdefault(code, tag) == tag
            keys[key] = f"text_{code if is_first else tag.replace('-', '_')}"
        return keys

    def language(self, side: Side) -> Language:
        return self.source if side is Side.SOURCE else self.target

    def language_named(self, code: str) -> Language:
        """The one place where a project's language is built. Only `target` adds the grammar."""
        return self.built.get(code) or self.built.setdefault(code, build_language(code))


_STORED = frozenset(it.name for it in fields(Settings)) - {"built", "grammar", "scheme"}
# The key in `built` of the target language with its latest grammar. No code has a `=`.
_TAUGHT = "=taught"


class SettingsTable:
    def __init__(self, journal: Journal) -> None:
        self._database, self._journal = journal.database, journal
        # Any thread may read this, unlike `current`, which uses the connection.
        self.built: dict[str, Language] = {}
        self._grammar: tuple[str | None, Grammar] = None, NO_GRAMMAR
        # For a project that was saved without one.
        self._assumed_scheme = UD
        self._current, self._read_at = self.read(), self._database.writer.transactions
        self._is_grammar_behind = False

    @property
    def current(self) -> Settings:
        if self._is_grammar_behind:
            self._current, self._is_grammar_behind = self.read(), False
        return self.for_records

    @property
    def for_records(self) -> Settings:
        """Inside a transaction its grammar may lag, which spares reading it after every row."""
        # Another thread may have changed them, or a change may have been rolled back.
        if self._read_at != (transactions := self._database.writer.transactions):
            self._current, self._read_at = self.read(), transactions
        return self._current

    def read(self) -> Settings:
        stored = dict(self._database.run("SELECT name, value FROM settings"))
        names = stored.keys() & _STORED
        try:
            values = {name: json.loads(stored[name]) for name in names}
            text = stored.get(SCHEME)
            values[SCHEME] = self._assumed_scheme if text is None else scheme_from_json(text)
        except ValueError:
            values = dict.fromkeys([*names, SCHEME])
        if any(
            type(value) is not type(getattr(Settings(), name)) for name, value in values.items()
        ):
            raise TreegraftError(f"{self._database.path} is damaged: its settings cannot be read.")
        if (revision := stored.get(REVISION)) != self._grammar[0]:
            self._grammar = revision, load_grammar(self._database, revision)
        return Settings(**values, grammar=self._grammar[1], built=self.built)

    @property
    def has_scheme(self) -> bool:
        return bool(self._database.run("SELECT 1 FROM settings WHERE name = ?", [SCHEME]))

    def assume_scheme(self, scheme: Scheme) -> None:
        """Nothing is saved until the next change."""
        self._assumed_scheme, self._current = scheme, replace(self.current, scheme=scheme)

    def note_grammar_change(self) -> None:
        note_change(self._database)
        self._is_grammar_behind = True

    def change(self, **changes: Any) -> None:
        with self._database.transaction():
            old, self._current = self.current, replace(self.current, **changes)
            for name, value in self._current.stored.items():
                self._database.run("REPLACE INTO settings VALUES (?, ?)", [name, json.dumps(value)])
            was, now = (scheme_to_json(it.scheme) for it in (old, self._current))
            self._database.run("REPLACE INTO settings VALUES (?, ?)", [SCHEME, now])
            if self._journal.step and was != now:
                before, after = (json.dumps({SCHEME: it}).encode() for it in (was, now))
                self._journal.note(SETTINGS, SCHEME_RECORD, 0, before, after)
            if self._journal.step and old.languages != self._current.languages:
                before, after = (json.dumps(it.languages).encode() for it in (old, self._current))
                self._journal.note(SETTINGS, 0, 0, before, after)

    def read_as_showing(self, key: str) -> None:
        """Has another copy's pairs read with the translation that ours show. Nothing is saved."""
        self._current = replace(self.current, shown=key)

    def share_languages(self, built: dict[str, Language]) -> None:
        """With another connection to the same project, so that their caches are filled once."""
        self.built, self._current = built, replace(self.current, built=built)

    def restore(self, noted: bytes) -> None:
        self.change(**_as_noted(noted))

    def scheme_as_of(self, step_id: int) -> Scheme:
        """Before the steps that came after this one."""
        rows = self._database.run(
            "SELECT before FROM changes JOIN steps ON steps.id = step WHERE NOT undone AND "
            "changes.collection = ? AND changes.record = ? AND step > ? ORDER BY step LIMIT 1",
            [SETTINGS, SCHEME_RECORD, step_id],
        )
        scheme: Scheme = _as_noted(rows[0][0])[SCHEME] if rows else self.current.scheme
        return scheme


def _as_noted(body: bytes) -> dict[str, Any]:
    noted = json.loads(body).items()
    return {name: scheme_from_json(it) if name == SCHEME else it for name, it in noted}
