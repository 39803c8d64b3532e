"""The `compress` commands."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from treegraft.engine.cli import options
from treegraft.engine.cli.terminal import finish, protect, tell, working
from treegraft.engine.compression.types import DEFAULT_LOSS, Loss
from treegraft.engine.formats.sources import Sources
from treegraft.engine.workflows.compression import batch
from treegraft.engine.workflows.compression.collections import Options

app = typer.Typer(help="Shorten sentences by deleting words.", no_args_is_help=True)

Pairs = Annotated[Path, Argument(help="A table of sentences and compressions, or CoNLL-U.")]


@app.command()
def train(
    pairs: Pairs,
    output: options.Output,
    parser: Annotated[Path | None, Option(help="From `trees train`; CoNLL-U needs none.")] = None,
    loss: Annotated[Loss, Option(case_sensitive=False, help="What errors cost.")] = DEFAULT_LOSS,
    neural: options.Neural = False,
    neural_model: options.NeuralFolder = None,
    lang: options.Language = "",
    tokenised: options.Tokenised = False,
    encoding: options.Encoding = None,
) -> None:
    """Train a structured SVM. Pairs that are not pure deletions are reported and passed over.

    It also learns from the vectors of an encoder: the one that is given, or else the parser's.

    Example: treegraft compress train pairs.tsv --parser en.model -o short.model
    """
    protect([pairs, parser], output)
    with working() as progress:
        sources = Sources((pairs,), lang, encoding, tokenised)
        encoder = options.install_encoder(neural, neural_model, progress)
        problems = batch.train_files(sources, parser, loss, output, progress, encoder)
    finish(problems)


@app.command()
def run(
    model: Annotated[Path, Argument(help="A file from `compress train`.")],
    file: options.Source,
    output: options.Output,
    rate: Annotated[
        float | None, Option(min=0, max=1, help="The share of the tokens to keep.")
    ] = None,
    limit: Annotated[int | None, Option(min=1, help="So many tokens, in place of a rate.")] = None,
    keep_negation: Annotated[bool, Option(help="A negation stays if its head does.")] = True,
    neural: options.Neural = False,
    neural_model: options.NeuralFolder = None,
    tokenised: options.Tokenised = False,
    encoding: options.Encoding = None,
) -> None:
    """Compress each sentence. Writes a line for each line (.txt), a table or CoNLL-U.

    With no rate or limit, the model chooses each length. Grammar comes before a length, and each
    sentence that misses it is listed.

    A model names its encoder. --neural or --neural-model only fetches one that is not here yet.

    Example: treegraft compress run short.model news.txt --rate 0.7 -o short.txt
    """
    protect([model, file], output)
    sources, chosen = Sources((file,), "", encoding, tokenised), Options(rate, limit, keep_negation)
    with working() as progress:
        options.install_encoder(neural, neural_model, progress)
        problems, misses = batch.compress_file(model, sources, chosen, output, progress)
    for miss in misses:
        tell(str(miss))
    finish(problems)


@app.command()
def score(
    gold: Pairs,
    system: Annotated[Path, Argument(help="A compression in each line.")],
    text: Annotated[Path | None, Option(help="Text to train a 4-gram language model on.")] = None,
    tokenised: options.Tokenised = False,
    encoding: options.Encoding = None,
) -> None:
    """Rate, token F1, BLEU and, with a text, perplexity.

    Example: treegraft compress score pairs.tsv short.txt --text news.txt
    """
    with working() as progress:
        it = batch.score_files(Sources((gold,), "", encoding, tokenised), system, text, progress)
    typer.echo(f"Rate {it.rate:.2f}\nF1 {it.f1:.2f}\nBLEU {it.bleu:.2f}")
    if it.perplexity is not None:
        typer.echo(f"Perplexity {it.perplexity:.1f}")
    typer.echo(
        "({} sentences; 95% interval of F1 {:.1f} to {:.1f})".format(it.sentences, *it.interval)
    )
