"""The commands. Each reads its options, runs one workflow and reports."""

from importlib.metadata import version
from typing import Annotated

import typer

from treegraft.engine.cli import (
    abbreviations,
    compress,
    data,
    entities,
    links,
    names,
    projects,
    quality,
    simulate,
    trees,
    words,
)

app = typer.Typer(
    help="Build annotated corpora. `treegraft [FILE]` opens the window.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command("import")(projects.import_)
app.command()(projects.languages)
app.command()(projects.run)
app.command()(projects.retrain)
app.command()(quality.quality)
app.command()(projects.export)
app.command()(links.align)
trees.app.command()(simulate.simulate)
app.add_typer(trees.app, name="trees")
app.add_typer(words.app, name="words")
app.add_typer(entities.app, name="entities")
app.add_typer(names.app, name="names")
app.add_typer(abbreviations.app, name="abbreviations")
app.add_typer(compress.app, name="compress")
app.command()(data.download)


def _show_version(is_asked: bool) -> None:
    if is_asked:
        typer.echo(f"treegraft {version('treegraft')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass
