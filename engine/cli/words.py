"""The `words` commands."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument

from treegraft.engine.cli import options
from treegraft.engine.cli.terminal import finish, protect, working
from treegraft.engine.workflows import segmenting

app = typer.Typer(help="Split text into words, and tag them.", no_args_is_help=True)


@app.command()
def train(
    files: Annotated[list[Path], Argument(help="CoNLL-U, or lines of word/TAG.")],
    output: options.Output,
    lang: options.Language = "",
    encoding: options.Encoding = None,
) -> None:
    """Learn to split words, and to tag them if the files have tags.

    Example: treegraft words train khpos.txt --lang km -o km.words
    """
    protect(files, output)
    with working() as progress:
        problems = segmenting.train_files(files, output, lang, encoding, progress)
    finish(problems)


@app.command()
def split(
    model: Annotated[Path, Argument(help="A file from `words train`.")],
    text: options.Source,
    output: options.Output,
    tokenised: options.Tokenised = False,
    encoding: options.Encoding = None,
) -> None:
    """Split and tag text. Writes .txt as word/TAG, a line for each line, or .conllu.

    Example: treegraft words split km.words news.txt -o news.conllu
    """
    protect([model, text], output)
    with working() as progress:
        problems = segmenting.split_file(
            model, text, output, tokenised=tokenised, encoding=encoding, progress=progress
        )
    finish(problems)


@app.command()
def score(gold: Path, system: Path, encoding: options.Encoding = None) -> None:
    """Precision, recall and F1 of the words, and the accuracy of the right words' tags.

    Example: treegraft words score gold.txt split.txt
    """
    with working():
        scores = segmenting.score_files(gold, system, encoding)
    typer.echo(f"Precision {scores.precision:.2f}\nRecall {scores.recall:.2f}\nF1 {scores.f1:.2f}")
    if scores.tag_accuracy is not None:
        typer.echo(f"Tags {scores.tag_accuracy:.2f}")
    typer.echo(f"({scores.sentences} sentences, {scores.words} words)")
