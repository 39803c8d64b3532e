"""The `trees` commands."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from treegraft.engine.cli import options
from treegraft.engine.cli.terminal import (
    INPUT_HAD_PROBLEMS,
    finish,
    protect,
    reliability,
    show_weighing,
    tell,
    working,
)
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.workflows.corpus.scheme import scheme_for_file
from treegraft.engine.workflows.treebank import batch, inspecting

app = typer.Typer(
    help="Project, train, parse, score, check and search trees.", no_args_is_help=True
)


def _files_of(grammar: str | None) -> list[Path]:
    return [Path(grammar).expanduser()] if grammar else []


@app.command()
def project(
    source: options.Source,
    target: options.Target,
    output: options.Output,
    source_lang: options.SourceLanguage = "",
    target_lang: options.TargetLanguage = "",
    source_model: options.SourceModel = None,
    more_source: options.MoreSources = None,
    links: options.LinksFile = None,
    links_from: options.LinksFrom = None,
    links_words: options.LinksWords = None,
    uneven: options.Uneven = False,
    also: options.Also = None,
    word_list: options.WordList = None,
    neural: options.Neural = False,
    neural_model: options.NeuralFolder = None,
    related: options.Related = None,
    grammar: options.Grammar = None,
    rules: Annotated[bool, Option(help="Repair the copied arcs with grammar rules.")] = True,
    keep_all: Annotated[bool, Option("--keep-all", help="Write the filtered pairs too.")] = False,
    keep_annotation: options.KeepAnnotation = False,
    tokenised: options.Tokenised = False,
    encoding: options.Encoding = None,
) -> None:
    """Project the source's trees onto the target. Each value's origin is in MISC.

    Example: treegraft trees project news.zh news.ug --source-model zh.model -o ug.conllu
    """
    more_sources = options.parse_language_files(more_source, "--more-source")
    others = options.parse_language_files(related, "--related")
    further = [*(also or ()), *(path for _, path in more_sources + others)]
    protect([source, target, source_model, links, word_list, *further, *_files_of(grammar)], output)
    text = (source_lang, target_lang, tokenised, encoding)
    with working() as progress:
        problems, filtered, weighing, notes = batch.project_files(
            CorpusFiles(
                (source, target),
                *text,
                links=links,
                links_count_from=links_from,
                links_words=links_words,
                uneven=uneven,
                # No link is written out, so this only keeps the filters off the user's file.
                links_reviewed=True,
            ),
            output,
            source_model=source_model,
            more_sources=more_sources,
            also=also or (),
            word_list=word_list,
            encoder=options.install_encoder(neural, neural_model, progress),
            related=others,
            grammar=grammar,
            use_rules=rules,
            keep_all=keep_all,
            keep_annotation=keep_annotation,
            progress=progress,
        )
    for note in notes:
        typer.echo(note)
    for reason, count in filtered.items():
        typer.echo(f"{'Marked' if keep_all else 'Left out'} {count}: {reason}")
    show_weighing(weighing)
    finish(problems)


@app.command()
def train(
    output: options.Output,
    treebanks: Annotated[list[Path] | None, Argument(help="CoNLL-U made by people.")] = None,
    projected: Annotated[list[Path] | None, Option(help="Output of `trees project`.")] = None,
    lang: options.Language = "",
    neural: options.Neural = False,
    neural_model: options.NeuralFolder = None,
    related: options.Related = None,
    grammar: options.Grammar = None,
    encoding: options.Encoding = None,
) -> None:
    """Train a parser: on other languages' treebanks, then projected trees, then treebanks.

    Example: treegraft trees train gold.conllu --projected ug.conllu --lang ug -o ug.model
    """
    others = options.parse_language_files(related, "--related")
    if not treebanks and not projected and not (others and lang):
        raise typer.BadParameter("give a treebank, --projected trees, or --related with --lang")
    further = [*(path for _, path in others), *_files_of(grammar)]
    protect([*(treebanks or ()), *(projected or ()), *further], output)
    with working() as progress:
        problems, _, weighing, _ = batch.train_files(
            treebanks or (),
            output,
            projected=projected or (),
            language=lang,
            encoder=options.install_encoder(neural, neural_model, progress),
            related=others,
            grammar=grammar,
            encoding=encoding,
            progress=progress,
        )
    show_weighing(weighing)
    finish(problems)


@app.command()
def parse(
    model: Annotated[Path, Argument(help="A file from `trees train`.")],
    file: options.Source,
    output: options.Output,
    tokenised: options.Tokenised = False,
    keep_annotation: options.KeepAnnotation = False,
    neural: options.Neural = False,
    neural_model: options.NeuralFolder = None,
    encoding: options.Encoding = None,
) -> None:
    """Parse text, or the words of a CoNLL-U file.

    A model names its encoder. --neural or --neural-model only fetches one that is not here yet.

    Example: treegraft trees parse ug.model story.txt -o story.conllu
    """
    protect([model, file], output)
    with working() as progress:
        options.install_encoder(neural, neural_model, progress)
        problems = batch.parse_file(
            model,
            file,
            output,
            tokenised=tokenised,
            keep_annotation=keep_annotation,
            encoding=encoding,
            progress=progress,
        )
    finish(problems)


@app.command()
def score(gold: Path, system: Path, encoding: options.Encoding = None) -> None:
    """UPOS, UAS and LAS, as the CoNLL 2018 scorer counts them.

    Example: treegraft trees score gold.conllu parsed.conllu
    """
    with working():
        scores = batch.score_files(gold, system, encoding)
    typer.echo(f"UPOS {scores.upos:.2f}\nUAS {scores.uas:.2f}\nLAS {scores.las:.2f}")
    typer.echo(f"({reliability(scores)})")


@app.command()
def check(
    file: Path,
    lang: options.Language = "",
    scheme: Annotated[
        str,
        Option(metavar="NAME|PROJECT", help="ud, sud, own, or a project whose scheme to apply."),
    ] = "",
    encoding: options.Encoding = None,
) -> None:
    """List what UD's validator would refuse in a treebank, at levels 1 to 3.

    If udvalidate is on the PATH and the language is known, it is run too, for levels 4 and 5.

    Example: treegraft trees check gold.conllu --lang kk
    """
    errors = warnings = 0
    with working() as progress:
        rules = scheme_for_file(file, scheme, encoding)
        found = inspecting.check_file(file, encoding, rules, language=lang, progress=progress)
        for problem, is_error in found:
            tell(str(problem))
            errors, warnings = errors + is_error, warnings + (not is_error)
    typer.echo(f"{errors} errors, {warnings} warnings.")
    if errors or warnings:
        raise typer.Exit(INPUT_HAD_PROBLEMS)


@app.command()
def find(
    query: Annotated[str, Argument(help="A word, conditions, or a pattern with < and >.")],
    file: Path,
    lang: options.Language = "",
    encoding: options.Encoding = None,
) -> None:
    """Print the sent_id of each sentence that matches.

    A query is a word (Uyghur also in Latin letters), or conditions on form, lemma, tag, label,
    origin, rule, gloss or a feature. `A > B` finds an A with a dependent B; `A < B`, an A whose
    head is B. With `count=lemma` or another column, it prints a table of counts instead.

    Example: treegraft trees find "tag=VERB > label=obj Case=Acc" gold.conllu
    """
    with working():
        found, problems = inspecting.find_in_file(query, file, lang, encoding)
    for line in found:
        typer.echo(line)
    finish(problems)
