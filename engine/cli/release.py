"""`export --release`, and the options that only it takes."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

from treegraft.engine.cli.terminal import tell, working
from treegraft.engine.errors import TreegraftError
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.release.answers import LICENCES, Guesses
from treegraft.engine.workflows.release.planning import Invalid, plan_release, write_release
from treegraft.engine.workflows.release.record import load_record, remember_answers


def _option(text: str, *names: str) -> Any:
    return Option(*names, help=f"With --release: {text}", show_default=False)


IsRelease = Annotated[bool, Option("--release", help="Write a UD release into the folder -o.")]
Name = Annotated[str | None, _option("the treebank's name, as TDT in UD_Finnish-TDT.")]
Licence = Annotated[
    str | None, _option(f"{', '.join(LICENCES)}, or another.", "--licence", "--license")
]
LicenceUrl = Annotated[
    str | None, _option("another licence's address.", "--licence-url", "--license-url")
]
Summary = Annotated[str | None, _option("a line or two about the treebank.")]
Genre = Annotated[str | None, _option("UD's genres, as 'news wiki'.")]
Contributors = Annotated[str | None, _option("as 'Last, First; Last, First'.")]
Contact = Annotated[str | None, _option("a mail address.")]
Since = Annotated[str | None, _option("the first UD version with this treebank, as 2.18.")]
GuessedValues = Annotated[
    Guesses | None, _option("leave guessed values empty (at first), or declare them automatic.")
]
InvalidTrees = Annotated[
    Invalid | None, _option("what to do about trees that fail validation; stop, if not given.")
]
Resplit = Annotated[
    bool, _option("let oversized test and dev parts give sentences to train.", "--resplit")
]


def write(
    path: Path, folder: Path, given: dict[str, Any], invalid: Invalid, resplit: bool, force: bool
) -> None:
    """`given` are the answers that replace the remembered ones."""
    with working() as progress, _open(path) as project:
        answers = replace(load_record(project).answers, **given)
        if given and project.database.is_writer:
            remember_answers(project, answers)
        plan = plan_release(project, folder, answers, invalid, resplit=resplit, progress=progress)
        for line in (*plan.faults, *plan.notes):
            tell(str(line))
        if plan.can_resplit and not resplit:
            tell("--resplit would divide the sentences afresh.")
        if plan.obstacle:
            raise TreegraftError(
                f"{plan.obstacle} Nothing was written. Mend them, or add --invalid omit or keep."
            )
        if plan.users_data and not force:
            raise TreegraftError(
                f"Nothing was written, since these are not as this project wrote them: "
                f"{', '.join(plan.users_data)}. --force moves them into not-to-release."
            )
        done = write_release(project, plan, replace_data=force)
    for part, (sentences, words) in plan.sizes.items():
        typer.echo(f"{part}: {sentences:,} sentences, {words:,} words")
    typer.echo("\n".join([*plan.declarations, *done]))


def _open(path: Path) -> Project:
    """For writing if it can be, so that the answers and the split are remembered."""
    with suppress(TreegraftError):
        return Project.open(path)
    return Project.open(path, read_only=True)
