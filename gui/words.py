"""Wording that several tabs share."""

from datetime import datetime

from treegraft.engine.annotation import Flag, Status
from treegraft.engine.store.models import ModelRecord
from treegraft.engine.workflows.held_out import ENOUGH_SENTENCES
from treegraft.gui.translation import tr

STATUS_NAMES = {
    Status.UNREVIEWED: "Unreviewed",
    Status.IN_PROGRESS: "In progress",
    Status.REVIEWED: "Reviewed",
    Status.SKIPPED: "Skipped",
    Status.REJECTED: "Rejected",
    Status.BROKEN: "Needs repair",
}
FLAG_NAMES = {
    Flag.FOLLOW_UP: "Flagged",
    Flag.HAS_NOTE: "Has a note",
    Flag.BAD_TRANSLATION: "Bad translation",
    Flag.REPEATED: "Repeated",
    Flag.SEVERAL_SENTENCES: "Several sentences",
}


def flag_names(flags: int) -> list[str]:
    return [name for flag, name in FLAG_NAMES.items() if flags & flag]


def local_time(stamp: str) -> str:
    return datetime.fromisoformat(stamp).astimezone().strftime("%Y-%m-%d %H:%M")


def number_of(position: float) -> str:
    return f"{position:.3f}".rstrip("0").rstrip(".")


def verdict(latest: ModelRecord | None, sample: int, switched: bool = True) -> str:
    """How far the latest model's scores can be trusted. `sample` is what they were counted on."""
    if latest is None:
        return tr("No model is trained yet.")
    if latest.imported_from:
        return tr(
            "The latest model came from {name}, so it has no score.", name=latest.imported_from
        )
    if not sample:
        return tr("No scores yet: one reviewed row in ten is held out for them, and none was.")
    text = tr("Scored on {count:,} held-out rows.", count=sample)
    if sample < ENOUGH_SENTENCES:
        return f"{text} {tr('That is too few to tell models apart.')}"
    return text if switched else f"{text} {tr('It is clearly worse, and is not in use.')}"
