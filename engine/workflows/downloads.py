"""Public corpora, fetched only on request. Nothing is sent but the request for the file."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from pathlib import Path

from platformdirs import user_data_path

from treegraft.engine.errors import TreegraftError
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.resources import resource_table
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.background import Work

_TIMEOUT_SECONDS = 30


@dataclass(frozen=True, slots=True)
class RemoteFile:
    address: str
    # Unknown for a few files; their address names a commit, so it cannot change either.
    size: int | None
    sha256: str | None

    @property
    def name(self) -> str:
        return self.address.rpartition("/")[2]


@dataclass(frozen=True, slots=True)
class Dataset:
    id: str
    title: str
    # The language that it can train a parser for; empty if it is not a treebank.
    treebank_of: str
    licence: str
    credit: str
    files: tuple[RemoteFile, ...]


def catalogue() -> list[Dataset]:
    datasets = []
    for _, group in groupby(resource_table("downloads.tsv"), key=lambda row: row["id"]):
        rows = list(group)
        files = tuple(
            RemoteFile(row["address"], int(row["bytes"] or 0) or None, row["sha256"] or None)
            for row in rows
        )
        row = rows[0]
        datasets.append(
            Dataset(
                row["id"], row["title"], row["treebank of"], row["licence"], row["credit"], files
            )
        )
    return datasets


def download_folder() -> Path:
    return user_data_path("treegraft", appauthor=False) / "downloads"


def download(dataset: Dataset, folder: Path, progress: Progress = SILENT) -> Sequence[Path]:
    """Files that are there already, with the right checksum, are not fetched again."""
    import pooch

    pooch.get_logger().setLevel("ERROR")
    paths = []
    for file in dataset.files:
        meter = _Meter(progress, f"Downloading {file.name}")
        downloader = pooch.HTTPDownloader(meter, chunk_size=2**16, timeout=_TIMEOUT_SECONDS)
        try:
            path = pooch.retrieve(
                file.address, file.sha256, file.name, folder, downloader=downloader
            )
        except ValueError:
            raise TreegraftError(
                f"{file.name} does not match its checksum, so it was discarded. Try again later."
            ) from None
        except OSError as error:
            raise TreegraftError(
                f"{file.name} could not be downloaded ({type(error).__name__}). Check the "
                f"connection, or fetch it on another computer from {file.address}"
            ) from None
        paths.append(Path(path))
    return paths


class _Meter:
    """A `Progress` in the shape that pooch expects of a progress bar."""

    def __init__(self, progress: Progress, stage: str) -> None:
        self._progress, self._stage = progress, stage
        self._done = self.total = 0

    def update(self, count: int) -> None:
        self._done += count
        self._progress.report(self._stage, min(self._done, self.total), self.total)

    def reset(self) -> None:
        self._done = 0

    def close(self) -> None:
        pass


def after_download(dataset: Dataset, workflow: Work) -> Work:
    """A workflow that fetches the corpus, and gives its files to the other after the project."""
    return partial(_download_and, workflow, dataset, download_folder())


def _download_and(
    workflow: Work, dataset: Dataset, folder: Path, project: Project, progress: Progress = SILENT
) -> object:
    return workflow(project, download(dataset, folder, progress), progress=progress)
