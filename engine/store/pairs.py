"""The pairs of a project, one in each row."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, count, islice

from treegraft.engine.annotation import Flag, Pair, Sentence, Status
from treegraft.engine.annotation.boundaries import holds_several
from treegraft.engine.annotation.doubt import confidence, lesson
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import Language
from treegraft.engine.languages.keys import form_key, latin_key, lexeme_key
from treegraft.engine.progress import Progress
from treegraft.engine.store.bodies import Damaged, decode, encode
from treegraft.engine.store.database import Database
from treegraft.engine.store.settings import SettingsTable

# The values of CONTENT_COLUMNS.
Content = dict[str, object]

_BATCH = 500
_SENT_ID = "SELECT CAST(sent_id AS BLOB) FROM pairs WHERE id = ?"
_STRETCH = 2000
CONTENT_COLUMNS = (
    "sent_id",
    "status",
    "confidence",
    "lesson",
    "filter_reason",
    "flags",
    "source_text",
    "target_text",
    "search_key",
    "word_keys",
    "body",
)
_NAMES = ", ".join(CONTENT_COLUMNS)
_VALUES = ", ".join(f":{column}" for column in CONTENT_COLUMNS)
# A revision is random, since a counter would give the same numbers in another copy.
_UPDATE = f"UPDATE pairs SET ({_NAMES}) = ({_VALUES}), revision = random() WHERE id = :id"


class Pairs:
    """Reading, and the writes of imports and models. A person's writes go through `History`."""

    def __init__(self, database: Database, settings: SettingsTable) -> None:
        self._database = database
        self._settings = settings

    def __len__(self) -> int:
        return self.count()

    def __getitem__(self, pair_id: int) -> Pair:
        return decode(self.row(pair_id)[1])

    def row(self, pair_id: int) -> tuple[float, bytes]:
        """The pair's position and body."""
        rows = self._database.run("SELECT position, body FROM pairs WHERE id = ?", [pair_id])
        if not rows:
            raise TreegraftError("That sentence is no longer in the project.")
        return rows[0][0], rows[0][1]

    def count(self, *statuses: Status) -> int:
        tallies = self._database.run("SELECT status, pairs FROM tallies")
        return sum(pairs for status, pairs in tallies if not statuses or status in statuses)

    def scan(
        self,
        *statuses: Status,
        after: float = 0,
        through: float = math.inf,
        damaged: list[str] | None = None,
    ) -> Iterator[tuple[int, Pair]]:
        """The pairs with these statuses, or all, in corpus order and with their ids.

        One that is damaged is an error, unless there is a list to name it in.
        """
        # For one status its index gives the order. For several, `+` keeps SQLite from sorting.
        column = "status" if len(statuses) == 1 else "+status"
        wanted = f"AND {column} IN ({', '.join('?' * len(statuses))})" if statuses else ""
        position = after
        while rows := self._database.run(
            f"SELECT id, position, body FROM pairs WHERE position > ? AND position <= ? {wanted} "
            f"ORDER BY position LIMIT {_BATCH}",
            [position, through, *statuses],
        ):
            position = rows[-1][1]
            for pair_id, number, body in rows:
                try:
                    yield pair_id, decode(body)
                except Damaged as error:
                    sent_id = self._database.value(_SENT_ID, [pair_id]).decode(errors="replace")
                    name = f"number {number:g} ({sent_id})" if sent_id else f"number {number:g}"
                    if damaged is None:
                        raise Damaged(
                            f"{error} It is {name}. Delete it, or restore a backup."
                        ) from None
                    damaged.append(name)

    def holding(
        self, required: Sequence[Collection[str]], progress: Progress, *statuses: Status
    ) -> Iterator[tuple[int, Pair]]:
        """The pairs that have a word with one key from each of the collections.

        Reads a short stretch at a time, so that `progress` can stop it at any moment.
        """
        conditions = ["position > ? AND position <= ?"]
        conditions += [f"({' OR '.join(['instr(word_keys, ?)'] * len(keys))})" for keys in required]
        if statuses:
            conditions.append(f"status IN ({', '.join('?' * len(statuses))})")
        values = [*(f" {key} " for keys in required for key in keys), *statuses]
        sql = f"SELECT id, body FROM pairs WHERE {' AND '.join(conditions)} ORDER BY position"
        end = int(self.last_position) + 1
        for start in range(0, end, _STRETCH):
            progress.report("Searching", start, end)
            for pair_id, body in self._database.run(sql, [start, start + _STRETCH, *values]):
                progress.report("Searching", start, end)
                yield pair_id, decode(body)

    def track(
        self, stage: str, progress: Progress, *statuses: Status
    ) -> Iterator[tuple[int, Pair]]:
        """`scan`, reported as a stage of a job."""
        return progress.track(stage, self.scan(*statuses), self.count(*statuses))

    def search_key(self, source: str, target: str) -> str:
        settings = self._settings.current
        return f"{settings.source.normalise(source)}\n{settings.target.normalise(target)}"

    def search_keys(self) -> Iterator[str]:
        last = 0
        sql = f"SELECT id, search_key FROM pairs WHERE id > ? ORDER BY id LIMIT {_STRETCH}"
        while rows := self._database.run(sql, [last]):
            last = rows[-1][0]
            yield from (key for _, key in rows)

    def texts(self) -> list[tuple[int, str, str]]:
        """Each pair's id, sent_id and target text, or source text if that is all, in corpus order."""
        return self._database.run(
            "SELECT id, sent_id, iif(target_text = '', source_text, target_text) FROM pairs "
            "WHERE status != ? ORDER BY position",
            [Status.BROKEN],
        )

    def unused_id(self, wish: str) -> str:
        candidates = chain([wish], (f"{wish}-{number}" for number in count(2)))
        return next(sent_id for sent_id in candidates if not self.find(sent_id))

    def find(self, sent_id: str) -> int | None:
        found: int | None = self._database.value(
            "SELECT id FROM pairs WHERE sent_id = ? LIMIT 1", [sent_id]
        )
        return found

    @property
    def last_position(self) -> float:
        return float(self._database.value("SELECT max(position) FROM pairs") or 0)

    def insert(self, position: float, pair: Pair, pair_id: int | None = None) -> int:
        new_id: int = self._database.value(
            f"INSERT INTO pairs (id, position, revision, {_NAMES}) "
            f"VALUES (:id, :position, random(), {_VALUES}) RETURNING id",
            self.content(pair) | {"id": pair_id, "position": position},
        )
        return new_id

    def update(self, pair_id: int, pair: Pair) -> None:
        self.write_all([(pair_id, self.content(pair))])

    def update_all(self, pairs: Iterable[tuple[int, Pair]]) -> None:
        self.write_all((pair_id, self.content(pair)) for pair_id, pair in pairs)

    def write_all(self, rows: Iterable[tuple[int, Content]]) -> None:
        remaining = iter(rows)
        while batch := list(islice(remaining, _BATCH)):
            with self._database.transaction():
                for pair_id, content in batch:
                    self._database.run(_UPDATE, content | {"id": pair_id})

    def content(self, pair: Pair) -> Content:
        settings = self._settings.current
        source, target = pair.source.text, pair.target.text
        if pair.unread:
            source, target = pair.unread.source, pair.unread.target
        words = _word_keys(settings.source, pair.source) | _word_keys(settings.target, pair.target)
        return {
            "sent_id": pair.target.sent_id,
            "status": pair.status,
            "confidence": round(confidence(pair.target), 4),
            "lesson": round(lesson(pair.target), 4),
            "filter_reason": pair.filter_reason,
            "flags": flags_of(pair).value,
            "source_text": source,
            "target_text": target,
            "search_key": self.search_key(source, target),
            "word_keys": f" {' '.join(sorted(words))} ",
            "body": encode(pair),
        }


def flags_of(pair: Pair) -> Flag:
    """The pair's own flags, and those that follow from what it holds."""
    several = pair.status is not Status.REVIEWED and holds_several(pair)
    return pair.flags | Flag.SEVERAL_SENTENCES * several | Flag.HAS_NOTE * bool(pair.note)


def _word_keys(language: Language, sentence: Sentence) -> set[str]:
    texts = {*sentence.forms, *(word.lemma for word in sentence.words)} - {""}
    keys = {key(language, text) for text in texts for key in (form_key, latin_key)}
    return keys | {lexeme_key(language, form) for form in sentence.forms}
