"""The `trees simulate` command."""

from collections.abc import Iterator
from dataclasses import astuple
from itertools import product
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from treegraft.engine.cli import options
from treegraft.engine.cli.terminal import finish, working
from treegraft.engine.languages import get_language
from treegraft.engine.workflows.corpus.browsing import Queue
from treegraft.engine.workflows.treebank import simulation
from treegraft.engine.workflows.treebank.batch import unfiltered
from treegraft.engine.workflows.treebank.parsers import language_of, read_treebanks
from treegraft.engine.workflows.treebank.pretraining import learn_prior, leave_out_tests
from treegraft.engine.workflows.treebank.related import read_related

# The shares of the whole effort at which queues are compared.
_STAGES = (0.125, 0.25, 0.5, 1)


def simulate(
    gold: Path,
    projected: Annotated[
        Path | None, Option(help="Output of `trees project`, to start from.")
    ] = None,
    held_out: Annotated[
        Path | None, Option(help="Other gold trees, on which to score each retrained parser.")
    ] = None,
    queue: Annotated[list[Queue] | None, Option(help="By default, corpus and teaching.")] = None,
    sentences: Annotated[int | None, Option(min=1, help="Stop after this many.")] = None,
    lang: options.Language = "",
    neural: options.Neural = False,
    neural_model: options.NeuralFolder = None,
    related: options.Related = None,
    encoding: options.Encoding = None,
) -> None:
    """Replay correcting and retraining against a gold treebank, and count edits per 100 words.

    Example: treegraft trees simulate gold.conllu --projected ug.conllu --sentences 400
    """
    with working() as progress:
        trees, problems = read_treebanks([gold], encoding)
        guessed, more_problems = read_treebanks([projected] if projected else [], encoding)
        tests, yet_more = read_treebanks([held_out] if held_out else [], encoding)
        language = get_language(lang or language_of(trees))
        files = options.parse_language_files(related, "--related")
        others, related_problems = read_related(files, encoding, progress)
        leave_out_tests(others, language, trees + tests)
        encoder = options.install_encoder(neural, neural_model, progress)
        queues = queue or (Queue.CORPUS, Queue.TEACHING)
        replays = list(
            simulation.simulate(
                language,
                trees,
                unfiltered(guessed),
                queues,
                prior=learn_prior(encoder, others, progress),
                held_out=tests,
                sentences=sentences,
                progress=progress,
            )
        )
    for line in (*_simulation_table(replays), *_learning_table(replays)):
        typer.echo(line)
    finish(problems + more_problems + yet_more + related_problems)


def _simulation_table(replays: list[simulation.Replay]) -> Iterator[str]:
    yield "Edits per 100 words\n"
    titles = (
        "Projection | Queue | Way | Re-parsing | Heads | Labels | Tags | All | Head edits saved"
    )
    yield f"| {titles} |\n{'|---' * 9}|"
    for replay, way in product(replays, simulation.Way):
        plain, reparsing = replay.plain[way], replay.reparsing[way]
        saved = f"{1 - reparsing.heads / plain.heads:.1%}" if plain.heads else ""
        for name, edits, note in (("no", plain, ""), ("yes", reparsing, saved)):
            rates = [
                f"{100 * count / replay.words:.1f}" for count in (*astuple(edits), edits.total)
            ]
            yield _row(replay, way, name, *rates, note)
    yield f"\nHead errors that lie in the least sure {simulation.DOUBTED_SHARE:.0%} of words\n"
    yield "| Projection | Queue | Share |\n|---|---|---|"
    for replay in replays:
        yield _row(replay, f"{replay.errors_among_doubted:.1%}")


def _row(replay: simulation.Replay, *cells: str) -> str:
    return f"| {' | '.join(['yes' if replay.has_projection else 'no', replay.queue, *cells])} |"


def _learning_table(replays: list[simulation.Replay]) -> Iterator[str]:
    import numpy as np

    if not all(replay.milestones for replay in replays):
        return
    for unit, title in (("words", "words read"), ("edits", "edits")):
        curves = [[(getattr(it, unit), it.las) for it in replay.milestones] for replay in replays]
        reached = min(curve[-1][0] for curve in curves)
        efforts = [round(share * reached) for share in _STAGES]
        yield f"\nHeld-out LAS after so many {title}, interpolated between retrainings\n"
        yield f"| Projection | Queue | {' | '.join(f'{effort:,}' for effort in efforts)} |"
        yield "|---" * (2 + len(efforts)) + "|"
        for replay, curve in zip(replays, curves, strict=True):
            spent, measured = np.transpose(curve)
            scores = np.interp(efforts, spent, measured, left=np.nan)
            yield _row(replay, *("" if np.isnan(las) else f"{las:.1f}" for las in scores))
