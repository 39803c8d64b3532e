"""The data files that ship with treegraft."""

import csv
from importlib.resources import files
from pathlib import Path


def resource_path(name: str) -> Path:
    return Path(str(files("treegraft.resources").joinpath(name)))


def resource_table(name: str) -> list[dict[str, str]]:
    """The rows of a tab-separated file, by the titles in its header."""
    with resource_path(name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))
