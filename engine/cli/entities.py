"""The `entities` commands."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from treegraft.engine.cli import options
from treegraft.engine.cli.terminal import finish, protect, tell, working
from treegraft.engine.entities.types import MAX_ROUNDS, EncoderTrial, Method
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.workflows.entities import batch
from treegraft.engine.workflows.entities.reading import EntitySources

app = typer.Typer(help="Train, run and score a recogniser of names.", no_args_is_help=True)

Iob1 = Annotated[bool, Option("--iob1", help="Read an I tag that continues nothing as a start.")]


@app.command()
def train(
    output: options.Output,
    labelled: Annotated[
        list[Path] | None, Argument(help="IOB2, BIOES or B_ORG … S_ORG columns, or JSON Lines.")
    ] = None,
    projected: Annotated[list[Path] | None, Option(help="A file from `entities project`.")] = None,
    unlabelled: Annotated[list[Path] | None, Option(help="Text for tri-training.")] = None,
    words: Annotated[Path | None, Option(help="A model from `words train`.")] = None,
    indicators: Annotated[Path | None, Option(help="Indicator words, one in each line.")] = None,
    method: Annotated[Method, Option(case_sensitive=False, help="How to train.")] = Method.DEFAULT,
    rounds: Annotated[int, Option(min=0, max=MAX_ROUNDS, help="At most so many.")] = MAX_ROUNDS,
    neural: options.Neural = False,
    neural_model: options.NeuralFolder = None,
    lang: options.Language = "",
    tokenised: options.Tokenised = False,
    iob1: Iob1 = False,
    encoding: options.Encoding = None,
) -> None:
    """Train a CRF, an SVM and a maximum-entropy learner, which then teach each other.

    Example: treegraft entities train news.iob2 --unlabelled more.txt --lang km -o names.model
    """
    protect([*(labelled or ()), *(projected or ()), *(unlabelled or ()), words, indicators], output)
    with working() as progress:
        problems = batch.train_files(
            EntitySources(tuple(labelled or ()), lang, encoding, tokenised, iob1=iob1),
            output,
            unlabelled=unlabelled or (),
            projected=projected or (),
            words=words,
            indicators=indicators,
            method=method,
            rounds=rounds,
            encoder=options.install_encoder(neural, neural_model, progress),
            on_trial=_tell_trial,
            progress=progress,
        )
    finish(problems)


def _tell_trial(trial: EncoderTrial) -> None:
    finding = "helps, and is used" if trial.share else "does not clearly help, and is left out"
    tell(
        f"The encoder {trial.name} {finding}: F1 {trial.f1_with:.0f} with it and "
        f"{trial.f1_without:.0f} without, in a trial on the training sentences."
    )


@app.command()
def project(
    source: options.Source,
    target: options.Target,
    source_model: Annotated[Path, Option(help="A file from `entities train`, for the source.")],
    output: options.Output,
    words: Annotated[Path | None, Option(help="A `words train` model for the target.")] = None,
    source_lang: options.SourceLanguage = "",
    target_lang: options.TargetLanguage = "",
    neural: options.Neural = False,
    neural_model: options.NeuralFolder = None,
    tokenised: options.Tokenised = False,
    encoding: options.Encoding = None,
    uneven: options.Uneven = False,
) -> None:
    """Tag the source, and carry its entities over the word links, for `train --projected`.

    Example: treegraft entities project news.en news.km --source-model en.model -o km.jsonl
    """
    protect([source, target, source_model, words], output)
    corpus = CorpusFiles(
        (source, target), source_lang, target_lang, tokenised, encoding, uneven=uneven
    )
    with working() as progress:
        encoder = options.install_encoder(neural, neural_model, progress)
        problems = batch.project_files(
            corpus, source_model, output, words=words, encoder=encoder, progress=progress
        )
    finish(problems)


@app.command()
def tag(
    model: Annotated[Path, Argument(help="A file from `entities train`.")],
    file: Annotated[Path, Argument(help="Text, or IOB2 or CoNLL-U, whose words are kept.")],
    output: options.Output,
    tokenised: options.Tokenised = False,
    keep_annotation: options.KeepAnnotation = False,
    neural: options.Neural = False,
    neural_model: options.NeuralFolder = None,
    iob1: Iob1 = False,
    encoding: options.Encoding = None,
) -> None:
    """Find the names. Writes IOB2 (.iob2), offsets (.jsonl) or a list (.tsv, .csv, .xlsx).

    A model names its encoder. --neural or --neural-model only fetches one that is not here yet.

    Example: treegraft entities tag names.model story.txt -o story.iob2
    """
    protect([model, file], output)
    sources = EntitySources((file,), "", encoding, tokenised, iob1=iob1)
    with working() as progress:
        options.install_encoder(neural, neural_model, progress)
        problems = batch.tag_file(
            model, sources, output, keep_annotation=keep_annotation, progress=progress
        )
    finish(problems)


@app.command()
def score(gold: Path, system: Path, iob1: Iob1 = False, encoding: options.Encoding = None) -> None:
    """Precision, recall and F1 of whole entities, for each type and for all.

    Example: treegraft entities score gold.iob2 story.iob2
    """
    with working():
        scores = batch.score_files(
            *(EntitySources((path,), encoding=encoding, iob1=iob1) for path in (gold, system))
        )
    typer.echo("type\tprecision\trecall\tF1\tentities\t95% interval")
    for name, it in sorted(scores.items(), key=lambda item: (not item[0], item[0])):
        figures = f"{it.precision:.2f}\t{it.recall:.2f}\t{it.f1:.2f}\t{it.gold}"
        typer.echo("{}\t{}\t{:.1f} to {:.1f}".format(name or "all", figures, *it.interval))
