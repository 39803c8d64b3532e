"""The `align` command."""

from pathlib import Path
from typing import Annotated

from typer import Option

from treegraft.engine.cli import options
from treegraft.engine.cli.terminal import finish, protect, working
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.workflows.treebank.batch import align_files


def align(
    source: options.Source,
    target: options.Target,
    output: options.Output,
    source_lang: options.SourceLanguage = "",
    target_lang: options.TargetLanguage = "",
    tokenised: options.Tokenised = False,
    encoding: options.Encoding = None,
    uneven: options.Uneven = False,
    also: options.Also = None,
    word_list: options.WordList = None,
    neural: options.Neural = False,
    neural_model: options.NeuralFolder = None,
    words: Annotated[Path | None, Option(help="Also write the words that the links count.")] = None,
) -> None:
    """Link the words of each pair. Writes i-j, counted from 0, a line for each pair.

    Example: treegraft align news.zh news.ug -o news.align
    """
    protect([source, target, word_list, *(also or ())], output, words)
    corpus = CorpusFiles(
        (source, target), source_lang, target_lang, tokenised, encoding, uneven=uneven
    )
    with working() as progress:
        problems = align_files(
            corpus,
            output,
            also=also or (),
            word_list=word_list,
            encoder=options.install_encoder(neural, neural_model, progress),
            words_output=words,
            progress=progress,
        )
    finish(problems)
