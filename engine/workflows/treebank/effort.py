"""How much correcting the trees have taken, over time."""

from treegraft.engine.store.project import Project

_MOST_POINTS = 20
_LEAST_SENTENCES = 5


def effort_curve(project: Project) -> list[tuple[float, float]]:
    """(sentences accepted so far, corrections per 100 words) for each stretch of the review."""
    efforts = project.history.efforts()
    size = max(_LEAST_SENTENCES, -(-len(efforts) // _MOST_POINTS))
    points: list[tuple[float, float]] = []
    for start in range(0, len(efforts), size):
        end = min(start + size, len(efforts))
        words, corrections = map(sum, zip(*efforts[max(0, end - size) : end], strict=True))
        points.append((end, 100 * corrections / words))
    return points
