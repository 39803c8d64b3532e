"""What a project keeps for the Abbreviations tab."""

import zlib
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any

from treegraft.engine.abbreviations.types import Evidence, MiningReport, Settings
from treegraft.engine.annotation import Status
from treegraft.engine.store.collection import (
    LAST,
    Collection,
    Index,
    collection_of,
    guessed_fields,
    the_only,
)
from treegraft.engine.workflows.documents import document_collection

# More than any two scores differ by.
_BEHIND_LEADERS = 1e6
# Between the two forms in a key.
SEPARATOR = "\t"


@dataclass(slots=True)
class Abbreviation:
    # Empty where a dictionary says that the full form has none.
    short: str
    full: str
    status: Status = Status.UNREVIEWED
    # Whether mining proposed it, as against a person or a dictionary.
    is_mined: bool = False
    # From the latest mining that found it, whose tree has this `fingerprint`.
    score: float | None = None
    evidence: Evidence = field(default_factory=Evidence)
    tree: int = 0
    # Whether another pair stands for this short form in the queue.
    is_outranked: bool = False
    # Whether it was rejected because its short form is no abbreviation at all.
    rules_out_short: bool = False

    @property
    def key(self) -> str:
        return key_of(self.short, self.full)

    @property
    def rank(self) -> float:
        return -self.score if self.is_mined and self.score is not None else LAST

    @property
    def settles_short(self) -> bool:
        is_ruled_out = self.status is Status.REJECTED and self.rules_out_short
        return is_ruled_out or self.status is Status.REVIEWED


def key_of(short: str, full: str) -> str:
    return f"{short}{SEPARATOR}{full}"


def fingerprint(report: MiningReport) -> int:
    return zlib.crc32(repr((report.start, report.nodes)).encode())


def _index(pair: Abbreviation) -> Index:
    rank = pair.rank + _BEHIND_LEADERS * pair.is_outranked
    return Index(pair.status, f"{pair.short} – {pair.full}", rank, pair.key)


PAIRS = collection_of(
    "abbreviations/pairs",
    Abbreviation,
    _index,
    guessed_fields("score", "evidence", "tree", "is_outranked"),
    identity=attrgetter("key"),
)
SETTINGS = collection_of("abbreviations/settings", Settings, identity=the_only)
MINING = collection_of("abbreviations/mining", MiningReport)
CORPUS = document_collection("abbreviations/corpus")
REFERENCES = document_collection("abbreviations/references")
THESAURUS = document_collection("abbreviations/thesaurus")
ALL: tuple[Collection[Any], ...] = (PAIRS, SETTINGS, MINING, CORPUS, REFERENCES, THESAURUS)
