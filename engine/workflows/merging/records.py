"""Three-way merging of the collections beside the corpus, a whole record at a time."""

from collections import Counter
from collections.abc import Collection as Several
from collections.abc import Iterable, Iterator, Mapping
from copy import deepcopy
from dataclasses import asdict, dataclass, field, is_dataclass
from typing import Any, Generic, TypeVar

from treegraft.engine.annotation import Pair, Status
from treegraft.engine.annotation.merging import Spot
from treegraft.engine.errors import EditRefused
from treegraft.engine.store.collection import Collection
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.merging.ancestry import Kinship

T = TypeVar("T")
# A record's identity, and how many before it have the same.
Key = tuple[object, int]

_DECIDED = (Status.REVIEWED, Status.REJECTED)


@dataclass(slots=True)
class RecordChange(Generic[T]):
    collection: Collection[T]
    title: str
    # None where we have no such record.
    record_id: int | None
    own: T | None
    # None where they have removed it.
    other: T | None
    conflicts: list[Spot] = field(default_factory=list)
    # It has no trees to show.
    ours: tuple[Pair, ...] = ()
    theirs: tuple[Pair, ...] = ()

    @property
    def keys(self) -> list[str]:
        return [self.title]

    def describe(self, spot: Spot) -> tuple[str, str]:
        """The fields in which the two differ."""
        own, other = _fields(self.own), _fields(self._with_our_guesses())
        names = [name for name in other if own.get(name) != other[name]]
        ours, theirs = (
            "; ".join(f"{it}: {side[it]}" for it in names if it in side) for side in (own, other)
        )
        return ours or "(deleted)", theirs

    def apply(self, project: Project, conceded: Several[Spot], were_shown: bool) -> None:
        records = project.records(self.collection)
        if self.conflicts and not conceded:
            return
        taken = self._with_our_guesses()
        if self.record_id is None:
            records.add_all([] if taken is None else [taken])
        elif records[self.record_id] != self.own:
            raise EditRefused(f"{self.title} has changed meanwhile. Merge again.")
        elif taken is None:
            records.delete(self.record_id)
        else:
            records.put(self.record_id, taken)

    def _with_our_guesses(self) -> T | None:
        if self.own is None or self.other is None:
            return self.other
        return _rebased(self.collection, self.other, self.own)


@dataclass(slots=True)
class RecordAgreement:
    """On the records that both have decided."""

    decided: int = 0
    alike: int = 0


class RecordMerge(Generic[T]):
    def __init__(
        self, project: Project, other: Project, collection: Collection[T], kinship: Kinship
    ) -> None:
        self._collection, self._settings = collection, project.settings.current
        self._unsettled = kinship.unsettled
        ours, theirs = (dict(it.records(collection).scan()) for it in (project, other))
        self._ids = dict(zip(self._keyed(ours.values()), ours, strict=True))
        self._ours, self._theirs = self._keyed(ours.values()), self._keyed(theirs.values())
        self._deleted = self._keyed(project.history.deleted(collection))
        self._removed_there = self._keyed(other.history.deleted(collection))
        own = ours | project.history.as_of(collection, kinship.own_step)
        foreign = theirs | other.history.as_of(collection, kinship.their_step)
        states = [self._keyed(it[key] for key in sorted(it)) for it in (own, foreign)]
        added = self._keyed(kinship.added(project, other, collection))
        self._bases = kinship.bases(states[0], states[1], added)
        self.agreement = RecordAgreement()

    def changes(self) -> Iterator[RecordChange[T]]:
        for key, theirs in self._theirs.items():
            ours, title = self._ours.get(key), f"{self._collection.name}: {key[0]}"
            change = RecordChange(self._collection, title, self._ids.get(key), ours, theirs)
            if ours is not None and {self._status(ours), self._status(theirs)} <= set(_DECIDED):
                self.agreement.decided += 1
                self.agreement.alike += self._are_alike(ours, theirs)
            had = self._deleted.get(key) if ours is None else ours
            if had is None:
                yield change
            elif not self._are_alike(had, theirs):
                is_open = title in self._unsettled
                if not is_open and self._is_untouched(key, theirs):
                    continue
                if is_open or ours is None or not self._is_untouched(key, ours):
                    change.conflicts = [Spot(-1, self._collection.name.partition("/")[0])]
                yield change

    def removals(self) -> Iterator[RecordChange[T]]:
        """What they have removed, unless we have changed it or brought it back since."""
        for key, ours in self._ours.items():
            is_gone = key not in self._theirs and key in self._removed_there
            is_untouched = all(base.get(key) == ours for base in self._bases)
            if is_gone and is_untouched and key not in self._deleted:
                title = f"{self._collection.name}: {key[0]}"
                yield RecordChange(self._collection, title, self._ids[key], ours, None)

    def _is_untouched(self, key: Key, record: T) -> bool:
        """As it was, or else with no decision of a person's. The bases must agree on that."""
        bases = [base.get(key) for base in self._bases]
        alike = [base is not None and self._are_alike(base, record) for base in bases]
        if self._status(record) is Status.UNREVIEWED:
            return any(alike) or not any(bases)
        return all(alike)

    def _are_alike(self, one: T, other: T) -> bool:
        return one == other or _rebased(self._collection, other, one) == one

    def _status(self, record: T) -> object:
        return self._collection.columns(record, self._settings)["status"]

    def _keyed(self, records: Iterable[T | None]) -> dict[Key, T]:
        assert self._collection.identity is not None
        seen, keyed = Counter[object](), {}
        for record in records:
            if record is not None:
                identity = self._collection.identity(record)
                keyed[identity, seen[identity]] = record
                seen[identity] += 1
        return keyed


def _rebased(collection: Collection[T], record: T, newer: T) -> T:
    copy = deepcopy(record)
    collection.rebase(copy, newer)
    return copy


def _fields(record: object) -> Mapping[str, Any]:
    if isinstance(record, Pair):
        target, entities = record.target, record.entities
        names = ", ".join(f"{target.text_of(it)} ({it.type})" for it in entities.confirmed)
        return {"words": " ".join(target.forms), "entities": names, "status": entities.status}
    return asdict(record) if is_dataclass(record) and not isinstance(record, type) else {}
