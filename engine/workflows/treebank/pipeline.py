"""Align and project: from sentence pairs to a complete guess at every target tree."""

import zlib
from functools import partial

from treegraft.engine.annotation import Status
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.attachments import Purpose
from treegraft.engine.store.project import Project
from treegraft.engine.store.stages import Stages
from treegraft.engine.workflows.encoders import encoder_of
from treegraft.engine.workflows.segmenting import split_project
from treegraft.engine.workflows.treebank.aligning import align_pairs
from treegraft.engine.workflows.treebank.linking import Aids, word_list_of
from treegraft.engine.workflows.treebank.pretraining import basis_of, can_learn_language
from treegraft.engine.workflows.treebank.projecting import drafts_by_rules
from treegraft.engine.workflows.treebank.reports import TrainingReport
from treegraft.engine.workflows.treebank.sources import (
    given_parser,
    lacks_trees,
    parse_source,
    require_source_trees,
)
from treegraft.engine.workflows.treebank.training import NothingToLearn, finish_training, retrain


def align_and_project(project: Project, progress: Progress = SILENT) -> TrainingReport:
    if not project.settings.current.has_source:
        return draft_untranslated(project, progress)
    require_source_trees(project)
    stages = Stages(project.database, pipeline_key(project))
    aids = Aids(word_list_of(project), encoder_of(project))
    stages.once("parse the source", partial(parse_source, project, progress))
    stages.once("split", partial(split_project, project, progress))
    stages.once("align", partial(align_pairs, project, aids, progress=progress))
    report = finish_training(project, stages, False, progress)
    languages = project.settings.current.translations
    report.passed_over = [code for key, code in languages.items() if lacks_trees(project, key)]
    return report


def can_draft_untranslated(project: Project) -> bool:
    """Whether there is anything for a first parser to learn from."""
    code, counts = project.settings.current.target.code, project.pairs.counts()
    return (
        bool(counts[Status.REVIEWED])
        or drafts_by_rules(project)
        or can_learn_language(project, code)
    )


def draft_untranslated(project: Project, progress: Progress = SILENT) -> TrainingReport:
    if not can_draft_untranslated(project):
        raise NothingToLearn(
            "The text has no translation, so its first trees need a teacher. Give --neural and "
            "--related treebanks (treegraft download starter), or import a --grammar whose rules "
            "attach words, or review a few sentences."
        )
    return retrain(project, compare_rules=False, progress=progress)


def pipeline_key(project: Project) -> str:
    """Stands for the job and its inputs. An interrupted one resumes if it is the same.

    Corrections are no part of it: the stages that are left take them into account. Nor are the
    source parsers that the job makes itself.
    """
    models = (given_parser(project, key) for key in project.settings.current.translations)
    parsers = [model and zlib.crc32(project.models.data(model)) for model in models]
    files = zlib.crc32(repr([project.attachments.get(purpose) for purpose in Purpose]).encode())
    switches = project.settings.current.rule_switches
    basis = basis_of(project), project.settings.current.grammar.checksum
    return repr(("align and project", len(project.pairs), parsers, files, switches, basis))
