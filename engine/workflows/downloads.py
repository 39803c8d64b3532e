"""Public corpora, fetched only on request. Nothing is sent but the request for the file."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from pathlib import Path

from platformdirs import user_data_path

from treegraft.engine.fetching import RemoteFile, fetch, fetched_bytes
from treegraft.engine.languages.names import name_of
from treegraft.engine.progress import SILENT, Progress, Work
from treegraft.engine.resources import resource_table
from treegraft.engine.store.project import Project


@dataclass(frozen=True, slots=True)
class Dataset:
    id: str
    # `{language}` in it stands for the name of a treebank's language.
    title: str
    # The language that it can train a parser for; empty if it is not a treebank.
    treebank_of: str
    licence: str
    credit: str
    files: tuple[RemoteFile, ...]
    # The tag of each file's language, if they are translations of each other.
    languages: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return self.title.format(language=name_of(self.treebank_of))

    @property
    def size(self) -> int:
        """Of the files whose size is known."""
        return sum(file.size or 0 for file in self.files)


def catalogue() -> list[Dataset]:
    datasets = []
    for _, group in groupby(resource_table("downloads.tsv"), key=lambda row: row["id"]):
        rows = list(group)
        files = tuple(
            RemoteFile(row["address"], int(row["bytes"] or 0) or None, row["sha256"] or None)
            for row in rows
        )
        languages = tuple(row["language"] for row in rows if row["language"])
        row = rows[0]
        about = row["id"], row["title"], row["treebank of"], row["licence"], row["credit"]
        datasets.append(Dataset(*about, files, languages))
    return datasets


def starter_set() -> list[Dataset]:
    """The treebanks that are offered with the encoder."""
    return [dataset for dataset in catalogue() if dataset.id.endswith("-pud")]


def download_folder() -> Path:
    return user_data_path("treegraft", appauthor=False) / "downloads"


def download(dataset: Dataset, folder: Path, progress: Progress = SILENT) -> Sequence[Path]:
    """Files that are there already, and sound, are not fetched again."""
    return [fetch(file, folder, progress) for file in dataset.files]


def downloaded_bytes(dataset: Dataset, folder: Path) -> int:
    return sum(fetched_bytes(file, folder) for file in dataset.files)


def after_download(dataset: Dataset, workflow: Work) -> Work:
    """A workflow that fetches the corpus, and gives its files to the other after the project."""
    return partial(_download_and, workflow, dataset, download_folder())


def _download_and(
    workflow: Work, dataset: Dataset, folder: Path, project: Project, progress: Progress = SILENT
) -> object:
    return workflow(project, download(dataset, folder, progress), progress=progress)
