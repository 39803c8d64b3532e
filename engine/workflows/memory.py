"""The garbage collector's pace, in a process that only runs workflows."""

import gc

_ALLOCATIONS_BETWEEN_COLLECTIONS = 50_000


def collect_seldom() -> None:
    """At Python's own pace it goes through the caches of words again and again, for nothing.

    Not for the window, whose pauses would grow longer.
    """
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS, 20, 100)
