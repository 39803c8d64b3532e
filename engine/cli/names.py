"""The `names` commands."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from treegraft.engine.cli import options
from treegraft.engine.cli.terminal import finish, protect, working
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.formats.sources import Sources
from treegraft.engine.names.types import Method
from treegraft.engine.workflows.names import batch, mining

app = typer.Typer(help="Find the original spelling of transliterated names.", no_args_is_help=True)

Pairs = Annotated[Path, Argument(help="A table of names and their originals.")]
Candidates = Annotated[Path | None, Option(help="The originals to choose from, one in each line.")]
Model = Annotated[Path | None, Option(help="A file from `names train`.")]
Scores = Annotated[Path | None, Option(help="Your own table of phone scores.")]


@app.command()
def train(
    pairs: Pairs,
    output: options.Output,
    lang: options.Language = "",
    encoding: options.Encoding = None,
) -> None:
    """Learn how names are transliterated, in any script.

    Example: treegraft names train pairs.tsv --lang zh -o zh-names.model
    """
    protect([pairs], output)
    with working() as progress:
        problems = batch.train_files(Sources((pairs,), lang, encoding), output, progress)
    finish(problems)


@app.command()
def match(
    queries: Annotated[Path, Argument(help="Transliterated names, one in each line.")],
    output: options.Output,
    candidates: Candidates = None,
    model: Model = None,
    method: Annotated[
        Method | None, Option(case_sensitive=False, help="By default learned, or else phones.")
    ] = None,
    top: Annotated[int, Option(min=1, help="How many candidates to write for each.")] = 10,
    score_table: Scores = None,
    lang: options.Language = "",
    encoding: options.Encoding = None,
) -> None:
    """Rank the candidates for each name. With no list of candidates, the built-in one is used.

    Example: treegraft names match names.txt --candidates people.txt -o matches.tsv
    """
    protect([queries, candidates, model, score_table], output)
    with working() as progress:
        problems = batch.match_file(
            Sources((queries,), lang, encoding),
            batch.Setup(candidates, model, score_table),
            output,
            method=method,
            count=top,
            progress=progress,
        )
    finish(problems)


@app.command()
def mine(
    source: Annotated[Path, Argument(help="Text in Latin letters, with a sentence in each line.")],
    target: options.Target,
    output: options.Output,
    source_lang: options.SourceLanguage = "",
    target_lang: options.TargetLanguage = "",
    encoding: options.Encoding = None,
) -> None:
    """Find the names in a translation, and their originals in the lines opposite.

    Example: treegraft names mine news.en news.zh -o glossary.tsv
    """
    protect([source, target], output)
    with working() as progress:
        files = CorpusFiles((source, target), source_lang, target_lang, encoding=encoding)
        problems = mining.mine_files(files, output, progress)
    finish(problems)


@app.command()
def score(
    gold: Pairs,
    system: Annotated[Path | None, Argument(help="The output of `names match`.")] = None,
    candidates: Candidates = None,
    model: Model = None,
    score_table: Scores = None,
    lang: options.Language = "",
    encoding: options.Encoding = None,
) -> None:
    """First, top ten, mean rank and MRR: of a file of matches, or else of every method.

    Example: treegraft names score gold.tsv --model zh-names.model
    """
    sources, setup = Sources((gold,), lang, encoding), batch.Setup(candidates, model, score_table)
    with working() as progress:
        scores, problems = (
            batch.score_file(sources, system)
            if system
            else batch.compare_methods(sources, setup, progress)
        )
    typer.echo("method\tfirst\ttop ten\tmean rank\tMRR\tnames")
    for name, it in scores.items():
        shares = f"{it.within[0]:.2f}\t{it.within[-1]:.2f}"
        typer.echo(f"{name}\t{shares}\t{it.mean_rank:.1f}\t{it.mrr:.3f}\t{it.names}")
    finish(problems)
