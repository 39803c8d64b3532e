"""The `download` command."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from treegraft.engine.cli.terminal import working
from treegraft.engine.encoder import library
from treegraft.engine.workflows import downloads
from treegraft.engine.workflows.corpus import news

_STARTER, _ENCODER = "starter", "encoder"
_USUAL_NEWS = ("zh", "ug", "en", "km")


def download(
    name: Annotated[str | None, Argument(help="Leave it out to see the list.")] = None,
    folder: Annotated[Path | None, Option("--output", "-o", help="The folder to save in.")] = None,
    lang: Annotated[
        list[str] | None,
        Option(help="For ntrex: a language, by name or code. May be repeated."),
    ] = None,
) -> None:
    """Download a public corpus or the encoder, and print where its files are.

    A download that was interrupted goes on from where it stopped.

    Example: treegraft download ntrex --lang en --lang kk -o data
    """
    if lang and name != news.NEWS:
        raise typer.BadParameter(f"only {news.NEWS} has languages to choose", param_hint="--lang")
    if name is None:
        _list()
    elif name == _ENCODER:
        if folder:
            raise typer.BadParameter("the encoder has a place of its own", param_hint="--output")
        _download_encoder()
    else:
        with working():
            datasets = _chosen(name, lang or _USUAL_NEWS)
        for dataset in datasets:
            _download(dataset, folder or downloads.download_folder())


def _list() -> None:
    lines = {it.id: f"{it.name} ({it.licence}; {it.credit})" for it in downloads.catalogue()}
    lines[_STARTER] = f"The starter set: {', '.join(it.id for it in downloads.starter_set())}"
    lines[_ENCODER] = _about_encoder()
    for name, about in lines.items():
        typer.echo(f"{name:<12} {about}")


def _about_encoder() -> str:
    size = f"{library.DEFAULT_BYTES / 1e9:.1f} GB"
    return f"The encoder {library.DEFAULT.name} ({library.DEFAULT_LICENCE}; {size})"


def _chosen(name: str, languages: Sequence[str]) -> list[downloads.Dataset]:
    if name == news.NEWS:
        return [news.news_in(languages)]
    choices = {it.id: [it] for it in downloads.catalogue()} | {_STARTER: downloads.starter_set()}
    if name not in choices:
        raise typer.BadParameter(f"choose one of {', '.join([*choices, _ENCODER])}")
    return choices[name]


def _download(dataset: downloads.Dataset, folder: Path) -> None:
    typer.echo(f"{dataset.name}, by {dataset.credit}. Licence: {dataset.licence}.")
    with working() as progress:
        paths = downloads.download(dataset, folder, progress)
    for path in paths:
        typer.echo(path)


def _download_encoder() -> None:
    typer.echo(f"{_about_encoder()}.")
    with working() as progress:
        encoder = library.install(None, progress)
        typer.echo(library.source_folder(encoder) or library.converted(encoder))
