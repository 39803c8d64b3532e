"""The `abbreviations` commands."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from treegraft.engine.abbreviations.types import PAPER, Rule, Settings
from treegraft.engine.cli import options
from treegraft.engine.cli.terminal import finish, protect, working
from treegraft.engine.languages import check_language, get_language
from treegraft.engine.workflows.abbreviations import batch

app = typer.Typer(help="Mine and predict Chinese abbreviations.", no_args_is_help=True)

Model = Annotated[Path, Argument(help="A file from `abbreviations train`.")]
References = Annotated[list[Path] | None, Option(help="Further texts to draw evidence from.")]
Thesaurus = Annotated[list[Path] | None, Option(help="A group of synonyms in each line.")]
Paper = Annotated[bool, Option("--paper", help="Start from the published settings.")]
LeastShort = Annotated[int | None, Option(min=1, help="How often a short form must occur.")]
LeastFull = Annotated[int | None, Option(min=1, help="How often a full form must occur.")]
Rules = Annotated[str | None, Option(help="The pairing rules that are on, such as 1,2,4.")]


def _settings(paper: bool, short: int | None, full: int | None, rules: str | None) -> Settings:
    settings, numbered = PAPER if paper else Settings(), dict(zip("1234", Rule, strict=True))
    if rules is not None:
        if not set(rules) <= {*numbered, ",", " "}:
            raise typer.BadParameter("give numbers from 1 to 4, such as 1,2", param_hint="--rules")
        settings = replace(
            settings, rules=frozenset(numbered[it] for it in rules if it in numbered)
        )
    return replace(
        settings, least_short=short or settings.least_short, least_full=full or settings.least_full
    )


@app.command()
def train(
    output: options.Output,
    pairs: Annotated[
        Path | None, Argument(help="Short and full forms; or the starter list.")
    ] = None,
    corpus: Annotated[list[Path] | None, Option(help="Chinese text: a file or a folder.")] = None,
    references: References = None,
    thesaurus: Thesaurus = None,
    paper: Paper = False,
    least_short: LeastShort = None,
    least_full: LeastFull = None,
    rules: Rules = None,
    lang: Annotated[str, Option(hidden=True)] = "",
    encoding: options.Encoding = None,
) -> None:
    """Learn from known pairs. With a corpus, also print the filter's cross-validation.

    Example: treegraft abbreviations train pairs.tsv --corpus news.txt -o short.model
    """
    texts = batch.TextFiles(corpus or (), references or (), thesaurus or (), encoding)
    settings = _settings(paper, least_short, least_full, rules)
    protect([pairs, *texts.corpus, *texts.references, *texts.thesaurus], output)
    with working() as progress:
        check_language("This command", "zh", get_language(lang).code)
        validations, problems = batch.train_files(pairs, texts, settings, output, progress)
    for it in validations:
        typer.echo(f"{it.features}: precision {it.precision:.1f}, recall {it.recall:.1f}")
    finish(problems)


@app.command()
def mine(
    model: Model,
    corpus: Annotated[list[Path], Argument(help="Chinese text: files or folders.")],
    output: options.Output,
    references: References = None,
    thesaurus: Thesaurus = None,
    paper: Paper = False,
    least_short: LeastShort = None,
    least_full: LeastFull = None,
    rules: Rules = None,
    encoding: options.Encoding = None,
) -> None:
    """Find pairs in a corpus, the best first, and print what is left after each stage.

    Example: treegraft abbreviations mine short.model news.txt -o pairs.tsv
    """
    texts = batch.TextFiles(corpus, references or (), thesaurus or (), encoding)
    settings = _settings(paper, least_short, least_full, rules)
    protect([model, *corpus, *texts.references, *texts.thesaurus], output)
    with working() as progress:
        report = batch.mine_files(model, texts, settings, output, progress)
    for stage, count in report.stages:
        typer.echo(f"{count:>10,}  {stage}")


@app.command()
def shorten(
    model: Model,
    file: Annotated[Path, Argument(help="Full forms, one in each line; or a dictionary.")],
    output: options.Output,
    top: Annotated[int, Option(min=1, help="How many to write for each, the best first.")] = 1,
    encoding: options.Encoding = None,
) -> None:
    """Give each full form its likeliest abbreviation.

    Example: treegraft abbreviations shorten short.model names.txt -o short.tsv
    """
    protect([model, file], output)
    with working() as progress:
        problems = batch.shorten_file(
            model, file, output, count=top, encoding=encoding, progress=progress
        )
    finish(problems)


@app.command()
def score(gold: Path, system: Path, encoding: options.Encoding = None) -> None:
    """How many of a dictionary's pairs a table has, and how many it gets right first time.

    Example: treegraft abbreviations score gold.tsv short.tsv
    """
    with working():
        it = batch.score_files(gold, system, encoding)
    typer.echo(f"Right first time {100 * it.right_first / it.full_forms:.2f} (of {it.full_forms})")
    typer.echo(f"Found {100 * it.found / it.pairs:.2f} (of {it.pairs})")
