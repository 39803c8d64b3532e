"""From files to files, for the commands. Each returns the problems that it found."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from treegraft.engine.annotation import Entities, Pair, Status
from treegraft.engine.encoder.types import EncoderId, MissingEncoder
from treegraft.engine.entities.indicators import built_in_indicators
from treegraft.engine.entities.scores import SpanScores, score
from treegraft.engine.entities.types import MAX_ROUNDS, EncoderTrial, Method
from treegraft.engine.errors import BadInput, Problem, TreegraftError
from treegraft.engine.formats import entity_jsonl
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.formats.files import read_lines, write_bytes
from treegraft.engine.languages import UNDETERMINED, check_language, get_language
from treegraft.engine.languages.keys import search_key
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.workflows.entities.exporting import write
from treegraft.engine.workflows.entities.model import (
    EntityModel,
    learn_splitting,
    split_and_tag,
)
from treegraft.engine.workflows.entities.projecting import project_entities
from treegraft.engine.workflows.entities.reading import EntitySources
from treegraft.engine.workflows.models import RECOGNISER, SPLITTER
from treegraft.engine.workflows.review import UNFINISHED
from treegraft.engine.workflows.segmenting import split_target
from treegraft.engine.workflows.treebank.linking import Aids


def train_files(
    sources: EntitySources,
    output: Path,
    *,
    unlabelled: Sequence[Path] = (),
    projected: Sequence[Path] = (),
    words: Path | None = None,
    indicators: Path | None = None,
    method: Method = Method.DEFAULT,
    rounds: int = MAX_ROUNDS,
    encoder: EncoderId | None = None,
    on_trial: Callable[[EncoderTrial], None] = lambda _: None,
    progress: Progress = SILENT,
) -> list[Problem]:
    """Sentences that a file marks as not reviewed count as unlabelled."""
    from treegraft.engine.entities.training import train

    if not (sources.files or projected):
        raise TreegraftError("Give labelled files, or --projected with a file of projected spans.")
    language = replace(sources, files=sources.files or tuple(projected)).find_language()
    problems = list[Problem]()
    pairs = list(_noting(sources.pairs(language), problems))
    labelled = [it for it in pairs if it.entities.status is Status.REVIEWED]
    others = [it for it in pairs if it.entities.status in UNFINISHED]
    more = _noting(
        replace(sources, files=tuple(unlabelled), words_only=True).pairs(language), problems
    )
    others += (it for it in more if it.target.words)
    guessed = list(
        _noting(replace(sources, files=tuple(projected), guessed=True).pairs(language), problems)
    )
    guessed = [it for it in guessed if it.target.words]
    if projected and not any(it.entities.spans for it in guessed):
        raise BadInput(Problem(str(projected[0]), 0, "holds no projected entity"))
    if sources.files and not labelled:
        cause = "holds no labelled sentence. Give columns of words and tags, such as IOB2"
        raise BadInput(problems[0] if problems else Problem(str(sources.files[0]), 0, cause))
    splitter = (
        SPLITTER.load(words) if words else learn_splitting(language, labelled or guessed, progress)
    )
    for pair in guessed:
        # New words would cost it its spans.
        pair.entities.tags = splitter.tag(pair.target.forms)
    for pair in progress.track("Splitting into words", [*labelled, *others]):
        split_and_tag(pair, splitter)
    listed = built_in_indicators(language)
    if indicators:
        listed = [word for line in read_lines(indicators) if (word := line.strip())]
    result = train(
        language,
        [it.target for it in labelled],
        [it.target for it in others],
        listed,
        method=method,
        rounds=rounds,
        projected=[it.target for it in guessed],
        encoder=encoder,
        progress=progress,
    )
    write_bytes(output, EntityModel(result.recogniser, splitter).to_bytes())
    if result.trial:
        on_trial(result.trial)
    return problems


def project_files(
    corpus: CorpusFiles,
    source_model: Path,
    output: Path,
    *,
    words: Path | None = None,
    encoder: EncoderId | None = None,
    progress: Progress = SILENT,
) -> list[Problem]:
    """Writes each target, with the spans that the source's entities project as suggestions."""
    if output.suffix.lower() != entity_jsonl.SUFFIX:
        raise TreegraftError(f"Projected spans are written as JSON Lines: end {output} in .jsonl.")
    model, problems = RECOGNISER.load(source_model), list[Problem]()
    if missing := model.missing_encoder:
        raise MissingEncoder(missing)
    if corpus.source_language in ("", UNDETERMINED):
        corpus = replace(corpus, source_language=model.language.tag)
    corpus = corpus.with_both_sides()
    source, target = map(get_language, (corpus.source_language, corpus.target_language))
    check_language(source_model, model.language.code, source.code)
    splitter = SPLITTER.load(words) if words else None
    if words and splitter:
        check_language(words, splitter.language.code, target.code)
    pairs = list(progress.track("Reading the corpus", _noting(corpus.pairs(), problems)))
    for pair in progress.track("Splitting into words", pairs, len(pairs)):
        if splitter:
            split_target(pair, splitter)
        pair.target.entities = Entities()
    project_entities(pairs, model, target, Aids(encoder=encoder), progress)
    write(output, (it for it in pairs if it.target.words))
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
    if missing := model.missing_encoder:
        raise MissingEncoder(missing)
    language = model.recogniser.language
    check_language(model_path, language.code, sources.find_language().code)
    pairs = _noting(replace(sources, words_only=not keep_annotation).pairs(language), problems)
    # What could not be read is copied only where the file's own tags are wanted.
    pairs = (
        it for it in pairs if not it.unread or (keep_annotation and it.unread.target_is_tagged)
    )
    write(output, model.suggest(progress.track("Tagging", pairs)))
    return problems


def score_files(gold: EntitySources, system: EntitySources) -> dict[str, SpanScores]:
    """The two may split words differently, as long as their sentences are the same."""
    language = gold.find_language()
    right, found = (list(sources.pairs(language)) for sources in (gold, system))
    if problem := next((it.unread.problem for it in (*right, *found) if it.unread), None):
        raise BadInput(problem)
    if not right or any(it.entities.status is not Status.REVIEWED for it in right):
        cause = "is not reviewed throughout, so it is not gold. Give the gold file first"
        raise BadInput(Problem(str(gold.files[0]), 0, cause))
    if len(right) != len(found):
        raise TreegraftError(f"The files hold {len(right)} and {len(found)} sentences.")
    for number, (one, other) in enumerate(zip(right, found, strict=True), 1):
        if search_key(one.target.text) != search_key(other.target.text):
            raise TreegraftError(f"Sentence {number} is not the same in the two files.")
    return score(
        *([it.entities.by_letters(it.target.forms) for it in side] for side in (right, found))
    )


def _noting(pairs: Iterable[Pair], problems: list[Problem]) -> Iterator[Pair]:
    for pair in pairs:
        if pair.unread:
            problems.append(pair.unread.problem)
        yield pair
