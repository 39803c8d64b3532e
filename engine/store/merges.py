"""Which steps of other copies of the project this one has taken in."""

import json
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from treegraft.engine.store.database import Database


@dataclass(frozen=True, slots=True)
class Merge:
    step: int
    tokens: frozenset[str]
    # The keys of the records whose conflicts were left open.
    unsettled: frozenset[str]


class Merges:
    def __init__(self, database: Database) -> None:
        self._database = database

    def __iter__(self) -> Iterator[Merge]:
        """Those that are not undone, the newest first."""
        rows = self._database.run(
            "SELECT step, tokens, unsettled FROM merges JOIN steps ON id = step "
            "WHERE NOT undone ORDER BY step DESC"
        )
        for step, tokens, unsettled in rows:
            yield Merge(step, frozenset(json.loads(tokens)), frozenset(json.loads(unsettled)))

    def add(self, step: int, tokens: Collection[str], unsettled: Collection[str]) -> None:
        with self._database.transaction():
            values = [step, json.dumps(sorted(tokens)), json.dumps(sorted(unsettled))]
            self._database.run("INSERT INTO merges VALUES (?, ?, ?)", values)

    def own_steps(self) -> dict[str, int]:
        """The id of each step that is not undone, by its token."""
        return dict(self._database.run("SELECT token, id FROM steps WHERE NOT undone"))

    def known_tokens(self, through: int | None = None) -> set[str]:
        """Of every step that was made or taken in here, up to one of our own."""
        known = {token for token, step in self.own_steps().items() if _within(step, through)}
        if through is None:
            sql = "SELECT token FROM steps WHERE undone UNION SELECT token FROM dropped_steps"
            known |= {token for (token,) in self._database.run(sql)}
        return known.union(*(it.tokens for it in self if _within(it.step, through)))


def _within(step: int, through: int | None) -> bool:
    return through is None or step <= through
