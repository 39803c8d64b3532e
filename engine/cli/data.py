"""The `download` command."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from treegraft.engine.cli.terminal import working
from treegraft.engine.workflows import downloads


def download(
    name: Annotated[str | None, Argument(help="Leave it out to see the list.")] = None,
    folder: Annotated[Path | None, Option("--output", "-o", help="The folder to save in.")] = None,
) -> None:
    """Download a public corpus, and print where its files are.

    Example: treegraft download zh-treebank -o data
    """
    datasets = {dataset.id: dataset for dataset in downloads.catalogue()}
    if name is None:
        for dataset in datasets.values():
            typer.echo(f"{dataset.id:<12} {dataset.title} ({dataset.licence}; {dataset.credit})")
        return
    if name not in datasets:
        raise typer.BadParameter(f"choose one of {', '.join(datasets)}")
    dataset = datasets[name]
    typer.echo(f"{dataset.title}, by {dataset.credit}. Licence: {dataset.licence}.")
    with working() as progress:
        paths = downloads.download(dataset, folder or downloads.download_folder(), progress)
    for path in paths:
        typer.echo(path)
