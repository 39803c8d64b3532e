"""What a project's entities can start from: a model of the source language, or a gazetteer."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import is_zipfile

from treegraft.engine.errors import Problem, TreegraftError
from treegraft.engine.formats.entity_lists import read_gazetteer
from treegraft.engine.languages import check_language
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.models import Role
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.encoders import encoder_of, missing_encoder
from treegraft.engine.workflows.entities import batch, training
from treegraft.engine.workflows.entities.collections import GAZETTEER, NameList, has_translations
from treegraft.engine.workflows.entities.reading import EntitySources
from treegraft.engine.workflows.models import import_model, model_bytes
from treegraft.engine.workflows.tasks import Loaded


def learn_from_source(
    project: Project, paths: Sequence[Path], progress: Progress = SILENT
) -> tuple[training.EntityReport, list[Problem]]:
    """Trains on what the source's entities project. `paths` are a model, or tagged files."""
    if not has_translations(project):
        raise TreegraftError("These sentences have no translations. Import a parallel corpus.")
    problems = []
    if len(paths) == 1 and is_zipfile(paths[0]):
        import_model(project, Role.SOURCE_RECOGNISER, paths[0], progress=progress)
    else:
        source, sources = project.settings.current.source, EntitySources(tuple(paths))
        check_language(paths[0], sources.find_language().code, source.code)
        with TemporaryDirectory() as folder:
            problems = batch.train_files(
                EntitySources(tuple(paths), source.tag),
                model := Path(folder, "source.model"),
                encoder=None if missing_encoder(project) else encoder_of(project),
                progress=progress,
            )
            report = {"from": [path.name for path in paths]}
            project.models.add(Role.SOURCE_RECOGNISER, model_bytes(model), report)
    return training.train(project, progress=progress), problems


def has_source_model(project: Project) -> bool:
    return any(active for _, active in project.models.states(Role.SOURCE_RECOGNISER))


def remove_source_model(project: Project) -> None:
    """Later trainings project nothing. The model in use keeps what it has learned."""
    project.models.deactivate(Role.SOURCE_RECOGNISER)


def load_gazetteer(project: Project, paths: Sequence[Path], progress: Progress = SILENT) -> Loaded:
    """Together they replace any earlier one."""
    types, problems = dict[str, str](), list[Problem]()
    for listed, faults in map(read_gazetteer, paths):
        types |= listed
        problems += faults
    project.records(GAZETTEER).set_only(NameList(types))
    training.suggest(project, progress)
    loaded = Loaded(count=len(types), problems=problems)
    if project.models.active(Role.RECOGNISER):
        loaded.notes.append("A gazetteer makes suggestions only while there is no model.")
    return loaded
