"""Align and project: from sentence pairs to a complete guess at every target tree."""

import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

from treegraft.engine.alignment.neural_models import NeuralModel
from treegraft.engine.annotation import READABLE, Links, Pair, Status
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages.names import name_of
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.attachments import Purpose
from treegraft.engine.store.models import Role
from treegraft.engine.store.project import Project
from treegraft.engine.store.records import Selection
from treegraft.engine.store.stages import Stages
from treegraft.engine.workflows.corpus.parallel import rewrite_pairs
from treegraft.engine.workflows.held_out import HeldOut
from treegraft.engine.workflows.models import SOURCE_PARSER
from treegraft.engine.workflows.treebank.linking import Aids, word_list_of
from treegraft.engine.workflows.treebank.parsers import (
    split_within_limit,
    train_parser,
)
from treegraft.engine.workflows.treebank.reports import TrainingReport
from treegraft.engine.workflows.treebank.training import finish_training, projected_trees

if TYPE_CHECKING:
    from treegraft.engine.parsing.parser import Parser

_GLANCE = 20
_MOST_PAIRS_ALIGNED_TWICE = 50_000


class NoSourceTrees(TreegraftError):
    pass


def require_source(project: Project) -> None:
    if not project.settings.current.has_source:
        raise TreegraftError("This project is a plain treebank: it has no source side to project.")


def require_source_trees(project: Project) -> None:
    require_source(project)
    if lacks_source_trees(project):
        language = name_of(project.settings.current.source_language)
        raise NoSourceTrees(
            f"The source sentences ({language}) have no trees to project. Give them as CoNLL-U, "
            "or train a parser for them (treegraft download, then treegraft trees train) and "
            "pass it as --source-model."
        )


def align_and_project(
    project: Project, neural: NeuralModel | None = None, progress: Progress = SILENT
) -> TrainingReport:
    require_source_trees(project)
    stages = Stages(project.database, pipeline_key(project, neural))
    aids = Aids(word_list_of(project), neural)
    stages.once("parse the source", partial(parse_source, project, progress))
    stages.once("align", partial(align_pairs, project, aids, progress=progress))
    return finish_training(project, stages, False, progress)


def pipeline_key(project: Project, neural: NeuralModel | None) -> str:
    """Stands for the job and its inputs. An interrupted one resumes if it is the same.

    Corrections are no part of it: the stages that are left take them into account.
    """
    source = project.models.active(Role.SOURCE_PARSER)
    parser = source and zlib.crc32(project.models.data(source.id))
    files = zlib.crc32(repr([project.attachments.get(purpose) for purpose in Purpose]).encode())
    switches = project.settings.current.rule_switches
    return repr(("align and project", len(project.pairs), parser, files, switches, neural))


def lacks_source_trees(project: Project) -> bool:
    if project.models.active(Role.SOURCE_PARSER):
        return False
    # A corpus that was added later may differ from the first, so look at both ends.
    for back in (False, True):
        rows = project.pairs.summaries(Selection(), _GLANCE, back=back)
        words = [word for row in rows for word in project.pairs[row.id].source.words]
        if words and all(word.head is None for word in words):
            return True
    return False


def parse_source(project: Project, progress: Progress = SILENT) -> None:
    """Splits and parses the source sentences with the project's source parser, if it has one."""
    if project.models.active(Role.SOURCE_PARSER):
        rewrite_pairs(project, _parsing, READABLE, "Parsing the source", progress)


def _parsing(project: Project) -> Callable[[Pair], bool]:
    parser = SOURCE_PARSER.read(project.models.active_data(Role.SOURCE_PARSER), "The source parser")

    def parse(pair: Pair) -> bool:
        has_tree = all(word.head is not None for word in pair.source.words)
        if has_tree and (pair.status is Status.REVIEWED or not pair.source.has_guesses):
            return False
        if pair.may_split_source:
            split = split_within_limit(parser, pair.source)
            if split.forms != pair.source.forms:
                pair.source.words, pair.links = split.words, Links()
        parser.parse(pair.source)
        return True

    return parse


def align_pairs(
    project: Project,
    aids: Aids,
    also: Callable[[], Iterable[Pair]] = tuple,
    progress: Progress = SILENT,
    *,
    holds_out: bool = True,
) -> None:
    """`also` gives further pairs to learn links from.

    For a language with no analyser, a parser then learns from what the links project, and its
    trees guide a second pass. A large corpus has evidence enough without. Only a run that
    scores nothing may show that parser the held-out sentences, with `holds_out` off.
    """
    _align(project, aids, also(), None, progress)
    target = project.settings.current.target
    gains = not target.has_analyser and len(project.pairs) <= _MOST_PAIRS_ALIGNED_TWICE
    held_out = HeldOut(project) if holds_out else ()
    if gains and (projected := projected_trees(project, held_out, progress)):
        parser = train_parser(target, (), projected, progress)
        _align(project, replace(aids, parsed_targets=True), also(), parser, progress)


def _align(
    project: Project, aids: Aids, also: Iterable[Pair], parser: "Parser | None", progress: Progress
) -> None:
    def ours() -> Iterator[Pair]:
        for _, pair in project.pairs.track("Reading the pairs", progress, *READABLE):
            if pair.can_project:
                if parser:
                    parser.parse(pair.target)
                yield pair

    settings = project.settings.current
    alignments = aids.align(chain(ours(), also), settings.source, settings.target, progress)

    def linked() -> Iterator[tuple[int, Pair]]:
        # The aligner has read every pair before it gives its first result.
        again = (item for item in project.pairs.scan(*READABLE) if item[1].can_project)
        for alignment, (pair_id, pair) in zip(alignments, again, strict=False):
            if pair.status is not Status.REVIEWED or not pair.links.probabilities:
                pair.links.replace_guesses(alignment.chosen, alignment.probabilities)
                yield pair_id, pair

    project.pairs.update_all(linked())
