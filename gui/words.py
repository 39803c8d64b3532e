"""Wording that several tabs share."""

from collections.abc import Iterable
from datetime import datetime

from treegraft.engine.annotation import Flag, Status
from treegraft.engine.store.models import ModelRecord
from treegraft.engine.workflows.held_out import ENOUGH_SENTENCES, ONE_IN
from treegraft.engine.workflows.readiness import Needs
from treegraft.gui.translation import tr, tr_count

STATUS_NAMES = {
    Status.UNREVIEWED: tr("Unreviewed"),
    Status.IN_PROGRESS: tr("In progress"),
    Status.REVIEWED: tr("Reviewed"),
    Status.SKIPPED: tr("Skipped"),
    Status.REJECTED: tr("Rejected"),
    Status.BROKEN: tr("Needs repair"),
}
LEFT_TO_RIGHT = "\N{LEFT-TO-RIGHT ISOLATE}"
HELD_OUT = tr("Held out")
FLAG_NAMES = {
    Flag.FOLLOW_UP: tr("Flagged"),
    Flag.HAS_NOTE: tr("Has a note"),
    Flag.BAD_TRANSLATION: tr("Bad translation"),
    Flag.DOUBTFUL_PAIRING: tr("Doubtful pairing"),
    Flag.REPEATED: tr("Repeated"),
    Flag.SEVERAL_SENTENCES: tr("Several sentences"),
}


def side_by_side(texts: Iterable[str]) -> str:
    """From left to right in the given order, whatever the script."""
    return LEFT_TO_RIGHT + "  ·  ".join(f"\u2068{text or '_'}\u2069" for text in texts) + "\u2069"


def words_found(count: int, limit: int, is_looking: bool) -> str:
    if is_looking:
        return tr_count("{count:,} word so far…", "{count:,} words so far…", count)
    if count == limit:
        return tr("The first {count:,} words.", count=count)
    return tr_count("{count:,} word found.", "{count:,} words found.", count)


def flag_names(flags: int) -> list[str]:
    return [name for flag, name in FLAG_NAMES.items() if flags & flag]


def megabytes(size: int) -> str:
    """Or gigabytes, from a thousand on."""
    return f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{max(size / 1e6, 0.1):.1f} MB"


def local_time(stamp: str) -> str:
    return datetime.fromisoformat(stamp).astimezone().strftime("%Y-%m-%d %H:%M")


def number_of(position: float) -> str:
    return f"{position:.3f}".rstrip("0").rstrip(".")


def needs_text(needs: Needs) -> str:
    if needs.to_train:
        return tr_count(
            "Training needs {count:,} more reviewed row that is not held out.",
            "Training needs {count:,} more reviewed rows that are not held out.",
            needs.to_train,
        )
    if needs.to_score:
        return tr(
            "A score that tells models apart needs {count:,} more of the held-out rows reviewed, "
            "or about {rows:,} rows of the queue.",
            count=needs.to_score,
            rows=needs.to_score * ONE_IN,
        )
    return tr("Enough rows are reviewed to train, and enough held-out ones to score on.")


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
    text = tr_count(
        "Scored on {count:,} held-out row.", "Scored on {count:,} held-out rows.", sample
    )
    if sample < ENOUGH_SENTENCES:
        return f"{text} {tr('That is too few to tell models apart.')}"
    return text if switched else f"{text} {tr('It is clearly worse, and is not in use.')}"
