"""Settings for a process that only runs workflows."""

import gc
import sys
from contextlib import suppress

_ALLOCATIONS_BETWEEN_COLLECTIONS = 50_000
_NICENESS, _IDLE_NICENESS = 10, 19


def collect_seldom() -> None:
    """At Python's own pace, the collector goes through the caches of words again and again.

    Not for the window, whose pauses would grow longer.
    """
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS, 20, 100)


def yield_to_window(*, only_when_idle: bool = False) -> None:
    """A job may fill every core. The processes that it starts inherit its priority."""
    import psutil

    # A process that has a lower priority already may not raise it.
    with suppress(psutil.AccessDenied):
        if sys.platform == "win32":
            psutil.Process().nice(
                psutil.IDLE_PRIORITY_CLASS if only_when_idle else psutil.BELOW_NORMAL_PRIORITY_CLASS
            )
        else:
            psutil.Process().nice(_IDLE_NICENESS if only_when_idle else _NICENESS)
