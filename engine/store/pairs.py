"""The corpus: its collection, and the questions that only it can be asked."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from collections.abc import Collection as Several
from dataclasses import dataclass, fields
from functools import partial
from itertools import chain, count, filterfalse

from treegraft.engine.annotation import OPEN, Flag, Pair, Sentence, Status
from treegraft.engine.annotation.boundaries import holds_several
from treegraft.engine.annotation.doubt import confidence, lesson
from treegraft.engine.annotation.rebasing import take_guesses
from treegraft.engine.languages import Language, cached_per_language
from treegraft.engine.languages.keys import case_variants, form_key, latin_key, lexeme_key
from treegraft.engine.languages.lexicon import follow_lexicon
from treegraft.engine.progress import Progress
from treegraft.engine.store import bodies
from treegraft.engine.store.bodies import Relink
from treegraft.engine.store.collection import CORPUS_NAME, Collection, Columns, Damaged, Part
from treegraft.engine.store.packing import pack
from treegraft.engine.store.records import Record, Records, Selection
from treegraft.engine.store.settings import Settings

_STRETCH = 2000


@dataclass(frozen=True, slots=True)
class Summary:
    """What a list shows of a pair, without decoding it."""

    id: int
    position: float
    sent_id: str
    status: str
    confidence: float
    lesson: float
    filter_reason: str
    flags: int
    source_text: str
    target_text: str


_SUMMARY = ", ".join(field.name for field in fields(Summary))


def _columns(pair: Pair, settings: Settings) -> Columns:
    source, target = pair.source.text, pair.target.text
    if pair.unread:
        source, target = pair.unread.source, pair.unread.target
    words = _word_keys(settings.source, pair.source) | _word_keys(settings.target, pair.target)
    return {
        "sent_id": pair.target.sent_id,
        "status": pair.status,
        "confidence": round(confidence(pair.target), 4),
        "lesson": round(lesson(pair.target), 4),
        "entity_status": pair.entities.status,
        "entity_rank": pair.entities.rank,
        "filter_reason": pair.filter_reason,
        "flags": flags_of(pair).value,
        "source_text": source,
        "target_text": target,
        "search_key": text_key(settings, source, target),
        "word_keys": f" {' '.join(sorted(words))} ",
    }


def _follow_lexicon(pair: Pair, settings: Settings) -> None:
    language = settings.target
    for word in pair.target.words if pair.status in OPEN else ():
        follow_lexicon(language, word)


CORPUS = Collection[Pair](
    name=CORPUS_NAME,
    to_json=bodies.to_json,
    from_json=bodies.from_json,
    columns=_columns,
    rebase=take_guesses,
    follow_lexicon=_follow_lexicon,
    in_corpus=True,
    rank_column="confidence",
)


class Pairs(Records[Pair]):
    def counts(self) -> Counter[Status]:
        return Counter({Status(status): pairs for status, pairs in self._tallies(self._status)})

    def filter_counts(self) -> Counter[str]:
        return Counter({why: pairs for why, pairs in self._tallies("filter_reason") if why})

    def _tallies(self, column: str) -> list[tuple[str, int]]:
        table = "entity_tallies" if column == "entity_status" else "tallies"
        sql = f"SELECT {column}, sum(pairs) FROM {table} WHERE pairs GROUP BY 1"
        return self._database.run(sql)

    def summary(self, pair_id: int) -> Summary | None:
        return next((Summary(*it) for it in self._select(_SUMMARY, "AND id = ?", [pair_id])), None)

    def at(self, position: float) -> Summary | None:
        """The first pair from this position on, or else the last of all."""
        clause = "AND position >= ? ORDER BY position LIMIT 1"
        rows = self._select(_SUMMARY, clause, [min(position, self.last_position)])
        return Summary(*rows[0]) if rows else None

    def summaries(
        self, selection: Selection, size: int, edge: Summary | None = None, *, back: bool = False
    ) -> list[Summary]:
        """As `page`."""
        return [Summary(*it) for it in self.page_of(_SUMMARY, selection, size, edge, back=back)]

    def name_of(self, pair_id: int) -> str:
        """For a message, which a damaged row must not keep from being written."""
        [(position, sent_id)] = self._select(
            "position, CAST(sent_id AS BLOB)", "AND id = ?", [pair_id]
        )
        return f"number {position:g} {sent_id.decode(errors='replace')}".strip()

    def search_keys_for(self, text: str) -> list[str]:
        settings = self._settings.current
        languages, variants = (settings.source, settings.target), case_variants(text.strip())
        return sorted({language.normalise(it) for language in languages for it in variants})

    def holding(
        self, required: Sequence[Several[str]], progress: Progress, *statuses: Status
    ) -> Iterator[Record[Pair]]:
        """The pairs that have a word with one key from each of the sets.

        Reads a short stretch at a time, so that `progress` can stop it at any moment.
        """
        conditions = ["AND position > ? AND position <= ?"]
        conditions += [f"({' OR '.join(['instr(word_keys, ?)'] * len(keys))})" for keys in required]
        if statuses:
            conditions.append(f"{self._status} IN ({', '.join('?' * len(statuses))})")
        values = [*(f" {key} " for keys in required for key in keys), *statuses]
        clause = f"{' AND '.join(conditions)} ORDER BY position"
        end = int(self.last_position) + 1
        for start in range(0, end, _STRETCH):
            progress.report("Searching", start, end)
            for pair_id, body in self._select(
                "id, body", clause, [start, start + _STRETCH, *values]
            ):
                progress.report("Searching", start, end)
                yield Record(pair_id, self.decode(body))

    def outlines(self, *statuses: Status) -> Iterator[tuple[int, bodies.Outline]]:
        last, marks = 0.0, ", ".join("?" * len(statuses))
        clause = f"AND +status IN ({marks}) AND position > ? ORDER BY position LIMIT {_STRETCH}"
        while rows := self._select("id, body, position", clause, [*statuses, last]):
            last = rows[-1][2]
            yield from ((key, self._read(at, body, bodies.outline)) for key, body, at in rows)

    def relink(self, changes: Iterable[tuple[int, dict[str, Relink]]]) -> None:
        """Changes the pairs' links, by translation. No indexed column depends on them."""

        def content(pair_id: int, change: dict[str, Relink]) -> Columns:
            relinked = partial(bodies.relinked, changes=change)
            return {"body": pack(self._read(*self._stored(pair_id), relinked))}

        self.write_all((pair_id, content(pair_id, change)) for pair_id, change in changes)

    def _read(self, position: float, body: bytes, from_json: Callable[[bytes], Part]) -> Part:
        try:
            return self.collection.read(body, from_json)
        except Damaged as error:
            raise error.at(position) from None

    def text_keys(self) -> Iterator[str]:
        last, clause = 0, f"AND id > ? ORDER BY id LIMIT {_STRETCH}"
        while rows := self._select("id, search_key", clause, [last]):
            last = rows[-1][0]
            yield from (key for _, key in rows)

    def texts(self) -> list[tuple[int, str, str]]:
        """Each readable pair's id, sent_id and text, which is the source's if that is all."""
        columns = "id, sent_id, iif(target_text = '', source_text, target_text)"
        return self._select(columns, "AND status != ? ORDER BY position", [Status.BROKEN])

    def untranslated(self) -> list[tuple[int, str]]:
        """The id and text of each readable pair that has a target and no source."""
        clause = "AND source_text = '' AND target_text != '' AND status != ?"
        return self._select("id, target_text", clause, [Status.BROKEN])

    def unused_id(self, wish: str) -> str:
        return unused_name(wish, self.id_of)

    def id_of(self, sent_id: str) -> int | None:
        rows = self._select("id", "AND sent_id = ? LIMIT 1", [sent_id])
        return rows[0][0] if rows else None


def unused_name(wish: str, is_taken: Callable[[str], object]) -> str:
    return next(filterfalse(is_taken, names_like(wish)))


def names_like(wish: str) -> Iterator[str]:
    """The wish itself, and then `wish-2`, `wish-3`…"""
    return chain([wish], (f"{wish}-{number}" for number in count(2)))


def text_key(settings: Settings, source: str, target: str) -> str:
    return f"{settings.source.normalise(source)}\n{settings.target.normalise(target)}"


def flags_of(pair: Pair) -> Flag:
    """The pair's own flags, and those that follow from what it holds."""
    several = pair.status is not Status.REVIEWED and holds_several(pair)
    return pair.flags | Flag.SEVERAL_SENTENCES * several | Flag.HAS_NOTE * bool(pair.note)


def _word_keys(language: Language, sentence: Sentence) -> set[str]:
    return set().union(*[_keys_of(language, word.form, word.lemma) for word in sentence.words])


@cached_per_language(2**17)
def _keys_of(language: Language, form: str, lemma: str) -> tuple[str, ...]:
    keys = (key(language, text) for text in {form, lemma} - {""} for key in (form_key, latin_key))
    return tuple({*keys, lexeme_key(language, form)})
