"""Wording that several tabs share."""

from treegraft.engine.annotation import Status

STATUS_NAMES = {
    Status.UNREVIEWED: "Unreviewed",
    Status.IN_PROGRESS: "In progress",
    Status.REVIEWED: "Reviewed",
    Status.SKIPPED: "Skipped",
    Status.BROKEN: "Needs repair",
}


def number_of(position: float) -> str:
    return f"{position:.3f}".rstrip("0").rstrip(".")
