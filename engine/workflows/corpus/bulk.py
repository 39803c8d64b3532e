"""Splitting and encoding a large corpus of plain text on every core, as it is imported."""

from dataclasses import replace
from pathlib import Path

from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.formats.sides import Line, RawSide, join_sides
from treegraft.engine.progress import Progress
from treegraft.engine.store.collection import Columns
from treegraft.engine.store.pairs import CORPUS
from treegraft.engine.store.settings import Settings
from treegraft.engine.workflows.corpus.intake import Intake, add_comments, numbered_id
from treegraft.engine.workflows.corpus.parallel import batches, in_parallel, languages_of

Sides = tuple[RawSide, RawSide]

# With smaller files, starting the workers costs more than they save.
FEWEST_BYTES = 2_000_000
_LINES_AT_ONCE = 500


def is_bulky(corpus: CorpusFiles) -> bool:
    return sum(path.stat().st_size for path in corpus.files) >= FEWEST_BYTES


def take_in_bulk(
    intake: Intake, corpus: CorpusFiles, settings: Settings, progress: Progress
) -> None:
    """For an empty project. Any pair that is out of the ordinary is added in the usual way."""
    corpus.reader.check()
    shared = corpus.files[-1], replace(settings, built={}), corpus.tokenised
    lines = batches(enumerate(corpus.reader.sides(), 1), _LINES_AT_ONCE)
    rows = in_parallel(_rows, ((*shared, some) for some in lines))
    for position, sides, content in progress.track("Reading the corpus", rows):
        if not (content and intake.add_row(content, position)):
            pair = join_sides(sides, (settings.source, settings.target), corpus.tokenised)
            intake.add(pair, position)


def _rows(
    path: Path, settings: Settings, tokenised: bool, lines: list[tuple[int, Sides]]
) -> list[tuple[int, Sides, Columns | None]]:
    settings = replace(settings, built=languages_of(path))

    def content(position: int, sides: Sides) -> Columns | None:
        if not all(isinstance(it, Line) and not (it.sent_id or it.comments) for it in sides):
            return None
        pair = join_sides(sides, (settings.source, settings.target), tokenised)
        if not pair.can_project:
            return None
        add_comments(settings, pair, numbered_id(settings, position))
        return CORPUS.content(pair, settings)

    return [(position, sides, content(position, sides)) for position, sides in lines]
