"""What a pair was before people changed it."""

from treegraft.engine.annotation import Pair
from treegraft.engine.store.bodies import decode
from treegraft.engine.store.project import Project


def earlier_versions(project: Project, pair_id: int) -> list[Pair]:
    """The pair as each step that changed it found it, or made it. Oldest first."""
    rows = project.database.run(
        "SELECT coalesce(before, after) FROM changes JOIN steps ON steps.id = step "
        "WHERE pair = ? AND NOT undone ORDER BY step",
        [pair_id],
    )
    return [decode(body) for (body,) in rows]
