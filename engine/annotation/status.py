"""How far the review of a tree, of a sentence's entities or of any other record has got."""

from enum import StrEnum


class Status(StrEnum):
    UNREVIEWED = "unreviewed"
    IN_PROGRESS = "in-progress"
    REVIEWED = "reviewed"
    SKIPPED = "skipped"
    # Reviewed and found wrong, where that is all there is to say, as of a mined abbreviation.
    REJECTED = "rejected"
    # Could not be read, and is kept as it came until it is repaired.
    BROKEN = "broken"


# The statuses in which models may still replace their guesses.
OPEN = (Status.UNREVIEWED, Status.IN_PROGRESS, Status.SKIPPED)
READABLE = (*OPEN, Status.REVIEWED)
