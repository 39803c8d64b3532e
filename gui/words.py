"""Wording that several tabs share."""

from datetime import datetime

from treegraft.engine.annotation import Flag, Status

STATUS_NAMES = {
    Status.UNREVIEWED: "Unreviewed",
    Status.IN_PROGRESS: "In progress",
    Status.REVIEWED: "Reviewed",
    Status.SKIPPED: "Skipped",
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
