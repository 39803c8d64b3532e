"""Align and project: from sentence pairs to a complete guess at every target tree."""

import zlib
from functools import partial

from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.attachments import Purpose
from treegraft.engine.store.project import Project
from treegraft.engine.store.stages import Stages
from treegraft.engine.workflows.encoders import encoder_of
from treegraft.engine.workflows.segmenting import split_project
from treegraft.engine.workflows.treebank.aligning import align_pairs
from treegraft.engine.workflows.treebank.linking import Aids, word_list_of
from treegraft.engine.workflows.treebank.pretraining import basis_of
from treegraft.engine.workflows.treebank.reports import TrainingReport
from treegraft.engine.workflows.treebank.sources import (
    given_parser,
    lacks_trees,
    parse_source,
    require_source_trees,
)
from treegraft.engine.workflows.treebank.training import finish_training


def align_and_project(project: Project, progress: Progress = SILENT) -> TrainingReport:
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
