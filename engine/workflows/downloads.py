"""Public corpora, fetched only on request. Nothing is sent but the request for the file."""

import codecs
import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from pathlib import Path

from platformdirs import user_data_path

from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.files import unwritable
from treegraft.engine.progress import SILENT, Progress, Work
from treegraft.engine.resources import resource_table
from treegraft.engine.store.project import Project

_TIMEOUT_SECONDS = 30
_ATTEMPTS = 3
_GLANCE_BYTES = 512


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
    """Files that are there already, and sound, are not fetched again."""
    return [_download(file, folder, progress) for file in dataset.files]


def _download(file: RemoteFile, folder: Path, progress: Progress) -> Path:
    failure = ""
    for _ in range(_ATTEMPTS):
        try:
            return _retrieve(file, folder, progress)
        except _Unsound as error:
            failure = f"{error}, so it was discarded. Try again later"
        except OSError as error:
            # The network's errors come wrapped, without the system's number.
            if isinstance(error, PermissionError) or isinstance(error.errno, int):
                raise unwritable(folder, error) from None
            failure = f"could not be downloaded ({type(error).__name__}). Check the connection"
            if type(error).__name__.endswith("Timeout"):
                break
        except ValueError:
            failure = "does not match its checksum, so it was discarded. Try again later"
    raise TreegraftError(
        f"{file.name} {failure}, or fetch it on another computer from {file.address}"
    )


class _Unsound(Exception):
    """A file with no checksum is plainly not the one that was asked for."""


def _retrieve(file: RemoteFile, folder: Path, progress: Progress) -> Path:
    import pooch

    def fetch(address: str, temporary: str, _: object) -> None:
        meter = _Meter(progress, f"Downloading {file.name}")
        downloader = pooch.HTTPDownloader(meter, chunk_size=2**16, timeout=_TIMEOUT_SECONDS)
        downloader(address, temporary, None)
        if fault := _fault(file, Path(temporary)):
            raise _Unsound(fault)

    pooch.get_logger().setLevel("ERROR")
    if (kept := folder / file.name).is_file() and _fault(file, kept):
        kept.unlink()
    return Path(pooch.retrieve(file.address, file.sha256, file.name, folder, downloader=fetch))


def _fault(file: RemoteFile, path: Path) -> str:
    """What can be told without a checksum."""
    if file.sha256:
        return ""
    with path.open("rb") as data:
        start, size = data.read(_GLANCE_BYTES), data.seek(0, os.SEEK_END)
        data.seek(max(size - _GLANCE_BYTES, 0))
        end = data.read().replace(b"\r", b"")
    if start.removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"<"):
        return "came as a web page, such as a network's login page"
    # An empty line ends every sentence of CoNLL-U.
    ending = b"\n\n" if file.name.endswith(".conllu") else b"\n"
    return "" if end.endswith(ending) and file.size in (None, size) else "was cut short"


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
