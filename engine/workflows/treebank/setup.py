"""Getting the encoder and the starter treebanks for a project, in one go.

The long part, `gather`, needs no project, so its job makes no copy of one.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from treegraft.engine.encoder import library
from treegraft.engine.encoder.types import EncoderId
from treegraft.engine.errors import Problem, TreegraftError
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.project import Project
from treegraft.engine.store.treebanks import PackedTreebank
from treegraft.engine.workflows import downloads, encoders
from treegraft.engine.workflows.downloads import Dataset
from treegraft.engine.workflows.treebank import related


@dataclass(slots=True)
class Gathered:
    encoder: EncoderId | None = None
    treebanks: list[PackedTreebank] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    # Why a part is missing. The others are good all the same.
    failures: list[str] = field(default_factory=list)

    @contextmanager
    def attempting(self) -> Iterator[None]:
        try:
            yield
        except TreegraftError as error:
            self.failures.append(str(error))


def gather(
    datasets: list[Dataset], with_encoder: bool, folder: Path | None, progress: Progress = SILENT
) -> Gathered:
    """The encoder is the one in the folder, or else LaBSE."""
    gathered = Gathered()
    # The first failure ends these: with no connection, each would wait for its own timeout.
    with gathered.attempting():
        for dataset in datasets:
            paths = downloads.download(dataset, downloads.download_folder(), progress)
            files = [(dataset.treebank_of, path) for path in paths]
            treebanks, problems = related.read_related(files, progress=progress)
            gathered.treebanks += map(related.pack, treebanks)
            gathered.problems += problems
    if with_encoder:
        with gathered.attempting():
            gathered.encoder = library.install(folder, progress)
    return gathered


def adopt(project: Project, gathered: Gathered) -> None:
    if gathered.encoder:
        encoders.name_encoder(project, gathered.encoder)
    with gathered.attempting():
        related.keep(project, gathered.treebanks)


def lacking_starters(project: Project) -> list[Dataset]:
    names = {record.name for record in related.listing(project)}
    return [it for it in downloads.starter_set() if any(f.name not in names for f in it.files)]
