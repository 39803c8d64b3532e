"""The checks and the likely mistakes of a project, as lines of text."""

from typing import Annotated

import typer
from typer import Option

from treegraft.engine.annotation import READABLE
from treegraft.engine.cli import options
from treegraft.engine.cli.terminal import INPUT_HAD_PROBLEMS, tell, working
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.quality.checking import check_corpus
from treegraft.engine.workflows.quality.mistakes import Suspect, cross_validate, likely_mistakes
from treegraft.engine.workflows.quality.places import REVIEWED, Place


def quality(
    project: options.ProjectFile,
    every: Annotated[
        bool, Option("--all", help="Check the trees that are not reviewed too.")
    ] = False,
    parser: Annotated[
        bool,
        Option("--parser", help="First have each reviewed tree judged by a parser of the others."),
    ] = False,
) -> None:
    """List what the checks find in a project's trees, and the likely mistakes.

    Example: treegraft quality news.treegraft --parser
    """
    with working() as progress, Project.open(project, read_only=not parser) as opened:
        if parser:
            cross_validate(opened, progress)
        *_, report = check_corpus(opened, READABLE if every else REVIEWED, progress)
        suspects = likely_mistakes(opened, progress).suspects
    for kind in report.kinds:
        for fault in kind.faults:
            _show(fault.place, "error" if kind.is_error else "warning", kind.name, fault.message)
        if kind.count > len(kind.faults):
            tell(f"{kind.name}: only {len(kind.faults):,} of {kind.count:,} are listed.")
    for it in suspects:
        _show(it.place, "doubt", "Disputed" if it.is_disputed else "Variation", _describe(it))
    for note in report.notes:
        tell(note)
    errors = report.count(errors=True)
    tell(
        f"Trees: {report.trees:,}. Errors: {errors:,}. "
        f"Warnings: {report.count(errors=False):,}. Likely mistakes: {len(suspects):,}."
    )
    if errors:
        raise typer.Exit(INPUT_HAD_PROBLEMS)


def _show(place: Place, *fields: str) -> None:
    typer.echo("\t".join([place.tree.sent_id, str(place.word_id), *fields]))


def _describe(suspect: Suspect) -> str:
    word, head = suspect.place.word, suspect.head or "another word"
    text = f"{word.form} is {word.label} of {word.head}; perhaps {suspect.label} of {head}"
    if suspect.variation:
        other = suspect.variation.other
        text += f"; compare {other.tree.sent_id}, word {other.word_id}"
    return text
