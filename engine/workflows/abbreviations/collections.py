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

    @property
    def key(self) -> str:
        return key_of(self.short, self.full)

    @property
    def rank(self) -> float:
        return -self.score if self.is_mined and self.score is not None else LAST


def key_of(short: str, full: str) -> str:
    return f"{short}\t{full}"


def fingerprint(report: MiningReport) -> int:
    return zlib.crc32(repr((report.start, report.nodes)).encode())


def _index(pair: Abbreviation) -> Index:
    return Index(pair.status, f"{pair.short} – {pair.full}", pair.rank, pair.key)


PAIRS = collection_of(
    "abbreviations/pairs",
    Abbreviation,
    _index,
    guessed_fields("score", "evidence", "tree"),
    identity=attrgetter("key"),
)
SETTINGS = collection_of("abbreviations/settings", Settings, identity=the_only)
MINING = collection_of("abbreviations/mining", MiningReport)
CORPUS = document_collection("abbreviations/corpus")
REFERENCES = document_collection("abbreviations/references")
THESAURUS = document_collection("abbreviations/thesaurus")
ALL: tuple[Collection[Any], ...] = (PAIRS, SETTINGS, MINING, CORPUS, REFERENCES, THESAURUS)
