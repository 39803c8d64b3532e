"""Every kind of model that a project keeps: reading one, and choosing which is in use."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

import msgspec

from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.files import reading, write_bytes
from treegraft.engine.languages import Language, check_language
from treegraft.engine.limits import MAX_ARCHIVE_BYTES
from treegraft.engine.progress import SILENT, Progress, Work
from treegraft.engine.store.collection import Task
from treegraft.engine.store.models import ModelRecord, Role
from treegraft.engine.store.project import Project
from treegraft.engine.workflows import tasks
from treegraft.engine.workflows.entities import collections as entities
from treegraft.engine.workflows.held_out import ENOUGH_SENTENCES

if TYPE_CHECKING:
    from treegraft.engine.abbreviations.model import AbbreviationModel
    from treegraft.engine.names.model import NameModel
    from treegraft.engine.parsing.parser import Parser
    from treegraft.engine.words.splitter import Splitter
    from treegraft.engine.workflows.compression.model import CompressionModel
    from treegraft.engine.workflows.entities.model import EntityModel


class Model(Protocol):
    @property
    def language(self) -> Language: ...


M = TypeVar("M", bound=Model)
Report = TypeVar("Report")
# For each test sentence, the numerator and the denominator of a score such as LAS or F1.
Counts = Sequence[tuple[int, int]]

# In points. A new model that is no further behind is used, since it knows the latest corrections.
_TOLERANCE = 0.5


@dataclass(frozen=True)
class ModelType(Generic[M]):
    role: Role
    # Given a model file's bytes, and the name by which errors call it.
    read: Callable[[bytes, str], M]

    def load(self, path: Path) -> M:
        return self.read(model_bytes(path), str(path))

    def language(self, project: Project) -> Language:
        """The one that such a model must have in this project."""
        if side := self.role.side:
            return project.settings.current.language(side)
        if self.role is Role.SOURCE_RECOGNISER:
            return project.settings.current.source
        if Task.ENTITIES.owns(self.role):
            return entities.language_of(project)
        return tasks.language_of(project, next(task for task in Task if task.owns(self.role)))

    def checked(self, project: Project, data: bytes, name: str) -> M:
        model = self.read(data, name)
        check_language(name, model.language.code, self.language(project).code)
        return model

    def in_use(self, project: Project) -> M | None:
        """None too if it is damaged or in another language: neither may block training."""
        with suppress(TreegraftError):
            return self.checked(project, project.models.active_data(self.role), "The model")
        return None

    def rival(self, project: Project) -> M | None:
        """The one in use, unless it came from a file and so may know the held-out sentences."""
        record = project.models.active(self.role)
        return self.in_use(project) if record and not record.imported_from else None

    def add(self, project: Project, data: bytes, report: object, *, active: bool = True) -> None:
        project.models.add(self.role, data, msgspec.to_builtins(report), active=active)


# Each imports its model only when called, since numpy and numba are slow to load.
def _parser(data: bytes, name: str) -> "Parser":
    from treegraft.engine.parsing.parser import Parser

    return Parser.from_bytes(data, name)


def _splitter(data: bytes, name: str) -> "Splitter":
    from treegraft.engine.words.splitter import Splitter

    return Splitter.from_bytes(data, name)


def _recogniser(data: bytes, name: str) -> "EntityModel":
    from treegraft.engine.workflows.entities.model import EntityModel

    return EntityModel.from_bytes(data, name)


def _name_model(data: bytes, name: str) -> "NameModel":
    from treegraft.engine.names.model import NameModel

    return NameModel.from_bytes(data, name)


def _abbreviation_model(data: bytes, name: str) -> "AbbreviationModel":
    from treegraft.engine.abbreviations.model import AbbreviationModel

    return AbbreviationModel.from_bytes(data, name)


def _compressor(data: bytes, name: str) -> "CompressionModel":
    from treegraft.engine.workflows.compression.model import CompressionModel

    return CompressionModel.from_bytes(data, name)


REGISTRY: dict[Role, ModelType[Any]] = {}


def _register(role: Role, read: Callable[[bytes, str], M]) -> ModelType[M]:
    REGISTRY[role] = model_type = ModelType(role, read)
    return model_type


SOURCE_PARSER = _register(Role.SOURCE_PARSER, _parser)
TARGET_PARSER = _register(Role.TARGET_PARSER, _parser)
SPLITTER = _register(Role.SPLITTER, _splitter)
RECOGNISER = _register(Role.RECOGNISER, _recogniser)
SOURCE_RECOGNISER = _register(Role.SOURCE_RECOGNISER, _recogniser)
NAME_MODEL = _register(Role.NAME_MODEL, _name_model)
ABBREVIATION_MODEL = _register(Role.ABBREVIATION_MODEL, _abbreviation_model)
COMPRESSOR = _register(Role.COMPRESSOR, _compressor)
COMPRESSION_PARSER = _register(Role.COMPRESSION_PARSER, _parser)


def model_bytes(path: Path) -> bytes:
    with reading(path, MAX_ARCHIVE_BYTES) as file:
        return file.read()


def import_model(
    project: Project, role: Role, path: Path, then: Work | None = None, progress: Progress = SILENT
) -> None:
    """`then` makes the task's guesses again, as it does for `use_model`."""
    progress.report("Reading the model")
    data = model_bytes(path)
    REGISTRY[role].checked(project, data, str(path))
    project.models.add(role, data, {"from": [path.name]})
    if then:
        then(project, progress=progress)


def use_model(
    project: Project, record: ModelRecord, then: Work, progress: Progress = SILENT
) -> None:
    """Rolls back, or forward, to another of the project's models."""
    REGISTRY[record.role].checked(project, project.models.data(record.id), "That model")
    project.models.activate(record.id)
    then(project, progress=progress)


def export_model(project: Project, model_id: int, path: Path) -> None:
    write_bytes(path, project.models.data(model_id))


def report_of(record: ModelRecord | None, kind: type[Report]) -> Report:
    """A model that came from a file has the report's defaults."""
    return read_report(record.report if record else {}, kind)


def read_report(stored: dict[str, Any], kind: type[Report]) -> Report:
    try:
        return msgspec.convert(stored, kind)
    except msgspec.ValidationError as error:
        raise TreegraftError(f"The report on a model is damaged: {error}.") from None


def is_put_to_use(new: Counts, previous: Counts) -> bool:
    """Whether a new model replaces the one in use, given both on the same test sentences.

    It does, unless a paired bootstrap shows it to be clearly worse.
    """
    if len(new) < ENOUGH_SENTENCES:
        return True
    import numpy as np

    from treegraft.engine.learning.bootstrap import difference_interval, percent

    ours, theirs = np.array(new).T, np.array(previous).T
    is_close = percent(*theirs) - percent(*ours) <= _TOLERANCE
    return is_close or difference_interval(ours, theirs)[1] >= 0


def beats_baseline(score: float, baseline: float, tested: int) -> bool:
    """A task that can do without training uses a model only where that is shown to be better."""
    return tested >= ENOUGH_SENTENCES and score > baseline
