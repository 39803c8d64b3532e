"""Moving through a project's sentences."""

from treegraft.engine.annotation import Status
from treegraft.engine.store.listing import Selection, Summary
from treegraft.engine.store.project import Project


def text_keys(project: Project, text: str) -> tuple[str, ...]:
    """What to look for in order to find this text on either side, in any Unicode form."""
    settings = project.settings.current
    keys = {language.normalise(text.strip()) for language in (settings.source, settings.target)}
    return tuple(sorted(keys - {""}))


def neighbour(project: Project, pair_id: int, *, back: bool = False) -> Summary | None:
    rows = project.listing.page(Selection(), 1, project.listing.summary(pair_id), back=back)
    return rows[0] if rows else None


def next_to_review(project: Project, after: int | None = None) -> Summary | None:
    """The next unfinished sentence in corpus order, going round to the start if need be."""
    listing = project.listing
    for edge in (None if after is None else listing.summary(after), None):
        found = [
            row
            for status in (Status.UNREVIEWED, Status.IN_PROGRESS)
            for row in listing.page(Selection(status), 1, edge)
        ]
        if found:
            return min(found, key=lambda row: row.position)
    return None
