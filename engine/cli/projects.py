"""Commands on a project file."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from treegraft.engine.annotation import Side, Status
from treegraft.engine.cli import options, release
from treegraft.engine.cli.terminal import (
    describe,
    describe_estimate,
    finish,
    protect,
    show_weighing,
    working,
)
from treegraft.engine.errors import Problem, TreegraftError
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.formats.glossed.mapping import read_mapping
from treegraft.engine.formats.glossed.tiers import parse_choices
from treegraft.engine.formats.grammar import SUFFIX as GRAMMAR_SUFFIX
from treegraft.engine.formats.sources import Sources
from treegraft.engine.languages import get_language
from treegraft.engine.languages.names import name_of
from treegraft.engine.progress import Progress
from treegraft.engine.store.collection import Task
from treegraft.engine.store.project import SUFFIX, Project
from treegraft.engine.workflows import encoders, exports
from treegraft.engine.workflows.corpus import exporting
from treegraft.engine.workflows.corpus.importing import import_corpus
from treegraft.engine.workflows.corpus.languages import (
    Languages,
    add_translation,
    languages_of,
    set_languages,
)
from treegraft.engine.workflows.grammar.editing import export_grammar, grammar_of, import_grammar
from treegraft.engine.workflows.grammar.sources import read_named_grammar
from treegraft.engine.workflows.held_out import import_test_treebank
from treegraft.engine.workflows.merging.plan import Author
from treegraft.engine.workflows.merging.planning import apply_merge, is_a_version_of, plan_merge
from treegraft.engine.workflows.release.planning import Invalid
from treegraft.engine.workflows.segmenting import split_project
from treegraft.engine.workflows.treebank import training
from treegraft.engine.workflows.treebank.editing import Editor
from treegraft.engine.workflows.treebank.linking import import_word_list
from treegraft.engine.workflows.treebank.pipeline import align_and_project
from treegraft.engine.workflows.treebank.related import add_related, remove_related
from treegraft.engine.workflows.treebank.reports import TrainingReport
from treegraft.engine.workflows.treebank.sources import import_source_parser

Neural = Annotated[
    bool | None,
    Option(
        "--neural/--no-neural",
        help="From now on, use the encoder LaBSE, which is downloaded once (1.9 GB), or none.",
        show_default=False,
    ),
]
DropRelated = Annotated[
    list[str] | None,
    Option(metavar="NAME", help="Take a related treebank out of the project. May be repeated."),
]


class Winner(StrEnum):
    OURS = "ours"
    THEIRS = "theirs"


def import_(
    project: options.ProjectFile,
    file: Annotated[
        Path | None,
        Argument(help="A treebank, a text, a two-sided or glossed file, or the source side."),
    ] = None,
    target: Annotated[Path | None, Argument(help="The target side.")] = None,
    source_lang: options.SourceLanguage = "",
    target_lang: options.TargetLanguage = "",
    tokenised: options.Tokenised = False,
    encoding: options.Encoding = None,
    columns: Annotated[str | None, Option(help="The source and target columns: 2,3.")] = None,
    header: Annotated[bool | None, Option(help="Whether the first row names the columns.")] = None,
    sheet: options.Sheet = "",
    id_column: Annotated[
        int | None,
        Option(min=0, help="The column of sentence ids, which pair two files; 0 for none."),
    ] = None,
    tier: Annotated[
        list[str] | None,
        Option(
            metavar="ROLE=NAME",
            help="What an ELAN tier or Toolbox marker holds: gloss=ge. May be repeated.",
        ),
    ] = None,
    tag_map: Annotated[
        Path | None,
        Option(help="A table of your parts of speech and gloss abbreviations, with UD's."),
    ] = None,
    links: options.LinksFile = None,
    links_from: options.LinksFrom = None,
    links_words: options.LinksWords = None,
    reviewed_links: options.ReviewedLinks = False,
    guesses: Annotated[
        bool, Option("--guesses", help="The target's trees are a tool's output.")
    ] = False,
    source_guesses: Annotated[
        bool, Option("--source-guesses", help="The source's trees are a tool's output.")
    ] = False,
    uneven: options.Uneven = False,
    documents: Annotated[
        bool,
        Option("--documents", help="Running text: split it into sentences, and pair those."),
    ] = False,
    conflicts: Annotated[
        Winner | None, Option(help="In a merge, whose side wins the conflicts.")
    ] = None,
    reviewed: Annotated[
        bool,
        Option(
            "--reviewed",
            help="In a merge: a person made the changes, and checked what has no origin key.",
        ),
    ] = False,
    translation: Annotated[
        bool,
        Option("--translation", help="FILE is one more translation of the project's sentences."),
    ] = False,
    grammar: options.Grammar = None,
) -> None:
    """Add a corpus to a project, which is created if need be.

    Another project, or CoNLL-U with sentences that the project has, is merged into it.
    --grammar adds to the project's grammar, and needs no FILE.

    Example: treegraft import news.treegraft news.zh news.ug
    """
    if file and file.suffix.lower() == GRAMMAR_SUFFIX and not (grammar or target):
        file, grammar = None, str(file)
    is_new = not project.exists()
    if file is None and (is_new or not grammar):
        raise typer.BadParameter("give a FILE, or --grammar for a project that exists")
    if grammar and not is_new:
        _add_grammar(project, grammar)
    if file is None:
        return
    if translation:
        _add_translation(
            project, Sources((file,), source_lang, encoding, tokenised, source_guesses)
        )
        return
    guessed = [Side.SOURCE] * source_guesses + [Side.TARGET] * guesses
    author = Author.TOOL if guesses else Author.PERSON if reviewed else None
    may_merge = not (is_new or target or documents)
    if may_merge and _merge(project, file, encoding, conflicts, author):
        return
    places = options.parse_columns(columns)
    with working() as progress:
        if grammar and is_new:
            # A mistake in it must show before the project is made.
            read_named_grammar(grammar, get_language(target_lang))
        corpus = CorpusFiles(
            (file, target) if target else (file,),
            source_lang,
            target_lang,
            tokenised,
            encoding,
            columns=places,
            has_header=header,
            sheet=sheet,
            id_column=id_column,
            tiers=parse_choices(tier or ()),
            tag_mapping=read_mapping(tag_map) if tag_map else {},
            links=links,
            links_count_from=links_from,
            links_words=links_words,
            links_reviewed=reviewed_links,
            uneven=uneven,
            documents=documents,
        )
        report = import_corpus(project, corpus, guessed=guessed, progress=progress)
    for note in report.notes:
        typer.echo(note)
    typer.echo(f"Imported {report.pairs} sentences; {len(report.problems)} kept for repair.")
    if grammar and is_new:
        _add_grammar(project, grammar)
    finish(report.problems)


def _add_grammar(project: Path, source: str) -> None:
    with working() as progress, Project.open(project) as opened:
        import_grammar(Editor(opened, progress), source)
        grammar, split = grammar_of(opened), split_project(opened, progress).sentences
    typer.echo(
        f"The grammar has {len(grammar.entries)} analyses of words, {len(grammar.affixes)} "
        f"affixes and {len(grammar.rules)} rules. {grammar.note}".strip()
    )
    if split:
        typer.echo(f"It splits or joins words in {split} sentences.")


def _add_translation(project: Path, sources: Sources) -> None:
    with working() as progress, Project.open(project) as opened:
        loaded = add_translation(opened, sources, progress)
    typer.echo(" ".join([f"Added a translation to {loaded.count} sentences.", *loaded.notes]))
    finish(loaded.problems)


def languages(
    project: options.ProjectFile,
    source_lang: options.SourceLanguage = "",
    target_lang: options.TargetLanguage = "",
    show: Annotated[str, Option(help="The translation to show, search and export.")] = "",
) -> None:
    """List or change a project's languages. --source-lang names the translation that is shown.

    Example: treegraft languages news.treegraft --target-lang kk --show ru
    """
    with working() as progress, Project.open(project) as opened:
        now = languages_of(opened)
        shown = now.key_of(show) if show else now.shown
        named = now.translations | ({shown: source_lang} if source_lang else {})
        set_languages(opened, Languages(target_lang or now.target, named, shown), progress)
        typer.echo(languages_of(opened))


def _merge(
    project: Path, file: Path, encoding: str | None, winner: Winner | None, author: Author | None
) -> bool:
    """False if the file is no version of the project's treebank."""
    if author is Author.TOOL and file.suffix.lower() == SUFFIX:
        raise TreegraftError(f"{file} knows its own guesses. Leave out --guesses.")
    with working() as progress, Project.open(project) as opened:
        if not is_a_version_of(opened, file, encoding):
            return False
        plan = plan_merge(opened, file, encoding, author=author, progress=progress)
        settled = {
            place: difference.conflicts if winner is Winner.THEIRS else []
            for place, difference in enumerate(plan.contested if winner else ())
        }
        apply_merge(opened, plan, settled, were_shown=False)
    typer.echo(f"{plan}\n{plan.agreement}")
    if plan.unattributed:
        typer.echo("Add --reviewed if a person changed them, or --guesses if a tool did.")
    open_conflicts = [] if winner else plan.conflict_problems()
    if open_conflicts:
        typer.echo("Ours stays in each conflict. Settle them in the window, or with --conflicts.")
    finish(plan.problems + open_conflicts)
    return True


def run(
    project: options.ProjectFile,
    source_model: options.SourceModel = None,
    word_list: options.WordList = None,
    neural: Neural = None,
    neural_model: options.NeuralFolder = None,
    related: options.Related = None,
    drop_related: DropRelated = None,
) -> None:
    """Align and project a project's pairs, as the window's button does.

    Text with no translation gets its first trees from --neural and --related, or from its grammar.

    Example: treegraft run news.treegraft --source-model zh.model
    """
    with working() as progress, Project.open(project) as opened:
        if source_model:
            import_source_parser(opened, source_model)
        problems = import_word_list(opened, word_list) if word_list else []
        problems += _set_up(opened, neural, neural_model, related, drop_related, progress)
        report = align_and_project(opened, progress)
    _show(report)
    finish(problems)


def retrain(
    project: options.ProjectFile,
    test: Annotated[Path | None, Option(help="A treebank to score on from now on.")] = None,
    neural: Neural = None,
    neural_model: options.NeuralFolder = None,
    related: options.Related = None,
    drop_related: DropRelated = None,
) -> None:
    """Retrain a project's parser, score it, and parse again what is unreviewed.

    Example: treegraft retrain news.treegraft --test ug-dev.conllu
    """
    with working() as progress, Project.open(project) as opened:
        problems = import_test_treebank(opened, test) if test else []
        problems += _set_up(opened, neural, neural_model, related, drop_related, progress)
        report = training.retrain(opened, progress=progress)
    _show(report)
    finish(problems)


def _set_up(
    project: Project,
    neural: bool | None,
    folder: Path | None,
    related: list[str] | None,
    dropped: list[str] | None,
    progress: Progress,
) -> list[Problem]:
    """The project keeps these choices. Files come first, so that a bad one costs no download."""
    if neural is False and folder:
        raise typer.BadParameter("it contradicts --neural-model", param_hint="--no-neural")
    files = options.parse_language_files(related, "--related")
    with project.database.transaction():
        for name in dropped or ():
            remove_related(project, name)
        problems = add_related(project, files, progress)
    if neural or folder:
        encoders.use_encoder(project, folder, progress)
    elif neural is False:
        encoders.stop_using(project)
    return problems


def export(
    project: options.ProjectFile,
    output: options.Output,
    status: Annotated[
        list[Status] | None, Option(case_sensitive=False, help="Only these; may be repeated.")
    ] = None,
    side: Annotated[Side, Option(help="Whose trees to write as CoNLL-U.")] = Side.TARGET,
    what: Annotated[Task | None, Option(help="Another tab's work, in place of the trees.")] = None,
    force: Annotated[
        bool, Option("--force", help="Overwrite even a file that was imported.")
    ] = False,
    is_release: release.IsRelease = False,
    name: release.Name = None,
    licence: release.Licence = None,
    licence_url: release.LicenceUrl = None,
    summary: release.Summary = None,
    genre: release.Genre = None,
    contributors: release.Contributors = None,
    contact: release.Contact = None,
    since: release.Since = None,
    guesses: release.GuessedValues = None,
    invalid: release.InvalidTrees = None,
    resplit: release.Resplit = False,
) -> None:
    """Write trees (.conllu), links (.align), words (.txt), a table (.tsv) or the .grammar.

    .tex and .html write glossed examples.
    With --what, that tab's work. .iob2 and .jsonl are for entities.
    With --release, the reviewed trees as UD asks for them. Its answers are remembered.

    Example: treegraft export news.treegraft -o gold.conllu --status reviewed
    """
    answers = {"name": name, "licence": licence, "licence_url": licence_url, "summary": summary}
    answers |= {"genre": genre, "contributors": contributors, "contact": contact, "since": since}
    given = {key: it for key, it in (answers | {"guesses": guesses}).items() if it is not None}
    if is_release:
        if what or side is Side.SOURCE or set(status or ()) - {Status.REVIEWED}:
            raise typer.BadParameter("a release holds the target's reviewed trees, and no others")
        release.write(project, output, given, invalid or Invalid.STOP, resplit, force)
        return
    if given or invalid or resplit:
        raise typer.BadParameter("these options are for a release; add --release")
    protect([project], output)
    with working() as progress, Project.open(project, read_only=True) as opened:
        if exporting.is_input(opened, output) and not force:
            raise typer.BadParameter(f"{output} was imported; choose another name, or add --force")
        if output.suffix.lower() == GRAMMAR_SUFFIX and what is None:
            export_grammar(opened, output)
            return
        report = exports.export(opened, output, what, status or (), side, progress)
    typer.echo(report)
    damaged = report.damaged if isinstance(report, exporting.ExportReport) else []
    finish([Problem(str(project), 0, f"sentence {name} is damaged") for name in damaged])


def _show(report: TrainingReport) -> None:
    typer.echo(f"Trained on {report.projected} projected and {report.reviewed} reviewed trees.")
    show_weighing(report.weighing)
    if report.passed_over:
        names = ", ".join(map(name_of, report.passed_over))
        typer.echo(f"Passed over, with neither trees nor a parser: {names}.")
    if report.scores:
        gold = report.test or "held-out trees that were imported or built from bare words"
        typer.echo(f"Scored on {gold}:")
    for variant, scores in report.scores.items():
        typer.echo(f"{variant.replace('_', ' '):<13} {describe(scores)}")
    if report.estimate:
        typer.echo(describe_estimate(report.estimate))
    if not report.switched:
        typer.echo("The new parser is worse, so the previous one stays in use.")
