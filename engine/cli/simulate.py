"""The `trees simulate` command."""

from collections.abc import Iterator
from dataclasses import astuple
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from treegraft.engine.cli import options
from treegraft.engine.cli.terminal import finish, working
from treegraft.engine.languages import get_language
from treegraft.engine.workflows import simulation
from treegraft.engine.workflows.batch import unfiltered
from treegraft.engine.workflows.browsing import Queue
from treegraft.engine.workflows.parsers import language_of, read_treebanks


def simulate(
    gold: Path,
    projected: Annotated[
        Path | None, Option(help="Output of `trees project`, to start from.")
    ] = None,
    queue: Annotated[list[Queue] | None, Option(help="By default, corpus and teaching.")] = None,
    batch: Annotated[int, Option(min=1, help="The fewest sentences between retrainings.")] = 25,
    sentences: Annotated[int | None, Option(min=1, help="Stop after this many.")] = None,
    lang: options.Language = "",
    encoding: options.Encoding = None,
) -> None:
    """Replay correcting and retraining against a gold treebank, and count edits per 100 words.

    Example: treegraft trees simulate gold.conllu --projected ug.conllu --sentences 400
    """
    with working() as progress:
        trees, problems = read_treebanks([gold], encoding)
        guessed, more_problems = read_treebanks([projected] if projected else [], encoding)
        language = get_language(lang or language_of(trees))
        queues = queue or (Queue.CORPUS, Queue.TEACHING)
        replays = list(
            simulation.simulate(
                language,
                trees,
                unfiltered(guessed),
                queues,
                batch=batch,
                sentences=sentences,
                progress=progress,
            )
        )
    for line in _simulation_table(replays):
        typer.echo(line)
    finish(problems + more_problems)


def _simulation_table(replays: list[simulation.Replay]) -> Iterator[str]:
    yield "Edits per 100 words\n"
    doubted = f"Head errors in least sure {simulation.DOUBTED_SHARE:.0%}"
    titles = "Projection | Queue | Re-parsing | Heads | Labels | Tags | All | Head edits saved"
    yield f"| {titles} | {doubted} |"
    yield "|---" * 9 + "|"
    for replay in replays:
        saved = 1 - replay.reparsing.heads / replay.plain.heads if replay.plain.heads else 0
        for reparsing, edits, notes in (
            ("no", replay.plain, ["", f"{replay.errors_among_doubted:.1%}"]),
            ("yes", replay.reparsing, [f"{saved:.1%}", ""]),
        ):
            counts = (*astuple(edits), sum(astuple(edits)))
            rates = [f"{100 * count / replay.words:.1f}" for count in counts]
            cells = [
                "yes" if replay.has_projection else "no",
                replay.queue,
                reparsing,
                *rates,
                *notes,
            ]
            yield f"| {' | '.join(cells)} |"
