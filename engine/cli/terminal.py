"""Progress, problems and exit codes on a terminal."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import rich.progress
import typer
from rich.console import Console

from treegraft.engine.errors import Problem, TreegraftError
from treegraft.engine.parsing.scores import Scores
from treegraft.engine.parsing.types import Verdict, Weighing
from treegraft.engine.progress import Progress
from treegraft.engine.workflows.held_out import ENOUGH_SENTENCES
from treegraft.engine.workflows.treebank.reports import Estimate

INPUT_HAD_PROBLEMS = 1


class _Bar(Progress):
    def __init__(self, bar: rich.progress.Progress) -> None:
        self._bar = bar
        self._task = bar.add_task("Starting", total=None)
        self._stage = ""

    def report(self, stage: str, done: int = 0, total: int = 0) -> None:
        if stage != self._stage:
            self._bar.remove_task(self._task)
            self._task, self._stage = self._bar.add_task(stage, total=total or None), stage
        self._bar.update(self._task, completed=done)


@contextmanager
def working() -> Iterator[Progress]:
    """Shows progress, and turns an error that the user can mend into a message and an exit code."""
    try:
        if sys.stderr.isatty():
            with rich.progress.Progress(console=Console(stderr=True), transient=True) as bar:
                yield _Bar(bar)
        else:
            yield Progress()
    except TreegraftError as error:
        tell(str(error))
        raise typer.Exit(INPUT_HAD_PROBLEMS) from None


def tell(message: str) -> None:
    typer.echo(message, err=True)


def finish(problems: Sequence[Problem]) -> None:
    for problem in problems:
        tell(str(problem))
    if problems:
        raise typer.Exit(INPUT_HAD_PROBLEMS)


def protect(inputs: Iterable[Path | None], *outputs: Path | None) -> None:
    """Stops before any work if an output would overwrite an input or has nowhere to go."""
    existing = [path for path in inputs if path and path.exists()]
    for output in filter(None, outputs):
        if output.exists() and any(map(output.samefile, existing)):
            raise typer.BadParameter(f"{output} is also an input; choose another name")
        if output.is_dir() or not output.parent.is_dir():
            raise typer.BadParameter(f"{output} is not a file in a folder that exists")


def describe(scores: Scores) -> str:
    figures = f"UAS {scores.uas:.2f}  LAS {scores.las:.2f}"
    if scores.upos:  # Trees whose tags are all guesses give none.
        figures = f"UPOS {scores.upos:.2f}  {figures}"
    return f"{figures}  ({reliability(scores)})"


def describe_estimate(estimate: Estimate) -> str:
    basis = (
        f"{estimate.sentences} test sentences were reviewed from a parser's guesses, with "
        f"{estimate.corrected} of their {estimate.words} arcs corrected"
    )
    if estimate.las is None:
        return f"{basis}. That gives no score: an accepted guess is no evidence."
    spread = "95% interval {:.0f} to {:.0f}".format(*estimate.las_interval)
    if estimate.sentences < ENOUGH_SENTENCES:
        spread = "from too few sentences to rely on"
    return (
        f"{basis}: about {estimate.thoroughness:.0%} of the wrong ones.\n"
        f"Allowing for the rest, the new parser's LAS is about {estimate.las:.0f} "
        f"({spread}). These sentences cannot compare parsers."
    )


def reliability(scores: Scores) -> str:
    size = f"{scores.sentences} sentences, {scores.words} words"
    if scores.sentences < ENOUGH_SENTENCES:
        return f"{size}: too few to tell parsers apart"
    return "{}; 95% interval {:.1f} to {:.1f}".format(size, *scores.las_interval)


def show_weighing(weighing: Weighing | None) -> None:
    if weighing is None:
        return
    verdict = {
        Verdict.KNOWN: "agrees well with the projection",
        Verdict.PARTLY_KNOWN: "agrees with the projection in part",
        Verdict.UNKNOWN: "does not seem to know this language",
    }[weighing.verdict]
    typer.echo(
        f"The encoder {verdict}. Taught only the related treebanks, it gives "
        f"{weighing.multilingual:.0%} of the projected arcs; a parser taught the other projected "
        f"trees gives {weighing.built_in:.0%}. So it has {weighing.weight:.0%} of the say, and "
        "projection and rules have the rest."
    )
