"""Trees for the first sentences, to be reviewed while a long job works through the others."""

from pathlib import Path
from tempfile import TemporaryDirectory

from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.attachments import Purpose
from treegraft.engine.store.models import Role
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.corpus.browsing import head_of_queue
from treegraft.engine.workflows.encoders import encoder_of
from treegraft.engine.workflows.grammar.collections import copy_grammar
from treegraft.engine.workflows.treebank.pipeline import align_and_project
from treegraft.engine.workflows.treebank.sources import NoSourceTrees, make_source_parsers
from treegraft.engine.workflows.treebank.training import NothingToLearn

FIRST_PAIRS = 250
# A smaller corpus is done soon enough as a whole.
_FEWEST_PAIRS, _FEWEST_WITH_ENCODER = 30_000, 4 * FIRST_PAIRS


def wants_first_drafts(project: Project) -> bool:
    fewest = _FEWEST_WITH_ENCODER if encoder_of(project) else _FEWEST_PAIRS
    return len(project.pairs) >= fewest and not project.models.history(Role.TARGET_PARSER)


def draft_first(project: Project, progress: Progress = SILENT) -> int:
    """Align and project, as if the head of the queue were the whole corpus.

    Returns its size, or 0 if those pairs give nothing to learn from, though the others may.
    """
    make_source_parsers(project, progress)
    if not (ids := head_of_queue(project, FIRST_PAIRS)):
        return 0
    with TemporaryDirectory() as folder, Project(Path(folder, "first"), "rwc") as part:
        _set_up_like(project, part)
        copies = [part.pairs.add(project.pairs[pair_id]) for pair_id in ids]
        try:
            align_and_project(part, progress)
        except (NoSourceTrees, NothingToLearn):
            return 0
        project.pairs.update_all(zip(ids, map(part.pairs.__getitem__, copies), strict=True))
        [parser] = part.models.history(Role.TARGET_PARSER)
        project.models.add(parser.role, part.models.data(parser.id), parser.report)
    return len(ids)


def _set_up_like(project: Project, part: Project) -> None:
    settings = project.settings.current
    part.settings.change(**settings.stored, scheme=settings.scheme)
    copy_grammar(project, part)
    for purpose in Purpose:
        part.attachments.set(purpose, project.attachments.get(purpose))
    for treebank in project.treebanks.records():
        part.treebanks.put(project.treebanks.packed(treebank))
    for key, code in settings.translations.items():
        if model := project.models.source_parser(key):
            part.models.add(Role.SOURCE_PARSER, project.models.data(model), {}, language=code)
