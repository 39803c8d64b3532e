"""From files to files, for the commands. Each returns the problems that it found."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from treegraft.engine.annotation import Passage, Status
from treegraft.engine.entities.indicators import built_in_indicators
from treegraft.engine.entities.scores import SpanScores, score
from treegraft.engine.entities.types import MAX_ROUNDS, Method
from treegraft.engine.errors import BadInput, Problem, TreegraftError
from treegraft.engine.formats.files import read_lines, write_bytes
from treegraft.engine.languages import check_language
from treegraft.engine.languages.keys import search_key
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.workflows.entities.exporting import write
from treegraft.engine.workflows.entities.model import (
    EntityModel,
    learn_splitting,
)
from treegraft.engine.workflows.entities.reading import EntitySources, split_again
from treegraft.engine.workflows.models import RECOGNISER, SPLITTER


def train_files(
    sources: EntitySources,
    output: Path,
    *,
    unlabelled: Sequence[Path] = (),
    words: Path | None = None,
    indicators: Path | None = None,
    method: Method = Method.DEFAULT,
    rounds: int = MAX_ROUNDS,
    progress: Progress = SILENT,
) -> list[Problem]:
    """Sentences that a file marks as not reviewed count as unlabelled."""
    from treegraft.engine.entities.training import train

    language, problems = sources.find_language(), list[Problem]()
    passages = [it for it in _noting(sources.passages(language), problems) if it.words]
    labelled = [it for it in passages if it.status is Status.REVIEWED]
    others = [it for it in passages if it.status in (Status.UNREVIEWED, Status.IN_PROGRESS)]
    more = _noting(
        replace(sources, files=tuple(unlabelled), words_only=True).passages(language), problems
    )
    others += (it for it in more if it.words)
    if not labelled:
        cause = "holds no labelled sentence. Give columns of words and tags, such as IOB2"
        raise BadInput(problems[0] if problems else Problem(str(sources.files[0]), 0, cause))
    splitter = SPLITTER.load(words) if words else learn_splitting(language, labelled, progress)
    for passage in progress.track("Splitting into words", [*labelled, *others]):
        split_again(passage, splitter)
    listed = built_in_indicators(language)
    if indicators:
        listed = [word for line in read_lines(indicators) if (word := line.strip())]
    result = train(
        language, labelled, others, listed, method=method, rounds=rounds, progress=progress
    )
    write_bytes(output, EntityModel(result.recogniser, splitter).to_bytes())
    return problems


def tag_file(
    model_path: Path,
    sources: EntitySources,
    output: Path,
    *,
    keep_annotation: bool = False,
    progress: Progress = SILENT,
) -> list[Problem]:
    model, problems = RECOGNISER.load(model_path), list[Problem]()
    language = model.recogniser.language
    check_language(model_path, language.code, sources.find_language().code)
    passages = _noting(
        replace(sources, words_only=not keep_annotation).passages(language), problems
    )
    # What could not be read is copied only where the file's own tags are wanted.
    passages = (it for it in passages if it.words or (keep_annotation and not it.is_raw))
    write(output, model.suggest(progress.track("Tagging", passages)))
    return problems


def score_files(gold: EntitySources, system: EntitySources) -> dict[str, SpanScores]:
    """The two may split words differently, as long as their sentences are the same."""
    language = gold.find_language()
    right, found = (list(sources.passages(language)) for sources in (gold, system))
    if problem := next((it.problem for it in (*right, *found) if it.problem), None):
        raise BadInput(problem)
    if not right or any(it.status is not Status.REVIEWED for it in right):
        cause = "is not reviewed throughout, so it is not gold. Give the gold file first"
        raise BadInput(Problem(str(gold.files[0]), 0, cause))
    if len(right) != len(found):
        raise TreegraftError(f"The files hold {len(right)} and {len(found)} sentences.")
    for number, (one, other) in enumerate(zip(right, found, strict=True), 1):
        if search_key(one.text) != search_key(other.text):
            raise TreegraftError(f"Sentence {number} is not the same in the two files.")
    return score([it.by_characters() for it in right], [it.by_characters() for it in found])


def _noting(passages: Iterable[Passage], problems: list[Problem]) -> Iterator[Passage]:
    for passage in passages:
        if passage.problem:
            problems.append(passage.problem)
        yield passage
