"""What a project keeps for the Abbreviations tab."""

import zlib
from dataclasses import dataclass, field

from treegraft.engine.abbreviations.choices import Evidence, MiningReport, Settings
from treegraft.engine.annotation import Status
from treegraft.engine.store.shelves import LAST, Card, Shelf
from treegraft.engine.workflows.documents import document_shelf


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


def key_of(short: str, full: str) -> str:
    return f"{short}\t{full}"


def fingerprint(report: MiningReport) -> int:
    return zlib.crc32(repr((report.start, report.nodes)).encode())


def _card(pair: Abbreviation) -> Card:
    rank = -pair.score if pair.is_mined and pair.score is not None else LAST
    return Card(pair.status, f"{pair.short} – {pair.full}", rank, pair.key)


PAIRS = Shelf("abbreviations/pairs", Abbreviation, _card)
SETTINGS = Shelf("abbreviations/settings", Settings)
MINING = Shelf("abbreviations/mining", MiningReport)
CORPUS = document_shelf("abbreviations/corpus")
REFERENCES = document_shelf("abbreviations/references")
THESAURUS = document_shelf("abbreviations/thesaurus")
