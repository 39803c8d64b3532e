"""Parsing a project's sentences, training on its pairs, and scoring the systems."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import tee
from pathlib import Path
from typing import TYPE_CHECKING

from treegraft.engine.annotation import Sentence, Status
from treegraft.engine.compression.types import MIN_PAIRS, CompressionScores, Kept, Loss
from treegraft.engine.encoder.types import EncoderId
from treegraft.engine.errors import Problem, TreegraftError
from treegraft.engine.languages import UNDETERMINED, Language
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.collection import Task
from treegraft.engine.store.models import Role
from treegraft.engine.store.project import Project
from treegraft.engine.workflows import tasks
from treegraft.engine.workflows.compression.collections import (
    MODEL_TEXT,
    OPTIONS,
    SENTENCES,
    Compression,
    Options,
    System,
    has_tree,
)
from treegraft.engine.workflows.compression.model import CompressionModel
from treegraft.engine.workflows.compression.planning import compress
from treegraft.engine.workflows.compression.reading import parsed, with_trees
from treegraft.engine.workflows.documents import lines_of
from treegraft.engine.workflows.encoders import encoder_of, missing_encoder
from treegraft.engine.workflows.held_out import ENOUGH_SENTENCES, is_held_out, text_key
from treegraft.engine.workflows.models import (
    COMPRESSION_PARSER,
    COMPRESSOR,
    beats_baseline,
    is_put_to_use,
)
from treegraft.engine.workflows.readiness import HoldOut
from treegraft.engine.workflows.treebank.pretraining import as_usable
from treegraft.engine.workflows.treebank.training import train_on_treebanks

if TYPE_CHECKING:
    from treegraft.engine.compression.ngrams import NgramModel
    from treegraft.engine.parsing.parser import Parser

NO_TREES = "The sentences have no trees. Give them as CoNLL-U, or get a parser for their language."
_FOLDS = 5
# Each sentence with the words of its reference.
Tests = Sequence[tuple[Sentence, list[str]]]
HOLD_OUT = HoldOut[Compression](
    lambda project: tasks.language_of(project, Task.COMPRESSION),
    lambda it: it.text,
    lambda _: MIN_PAIRS,
    teaches=lambda it: bool(it.kept),
)


@dataclass(slots=True)
class CompressionReport:
    pairs: int = 0
    loss: Loss | None = None
    # On the held-out pairs, with every system held to the same length.
    scores: dict[System, CompressionScores] = field(default_factory=dict)
    # False if the model did not beat the rules, or was clearly worse than the one in use.
    switched: bool = True
    # False too if there were too few pairs to tell.
    beats_rules: bool = True


def parser_file(project: Project) -> bytes:
    """The tab's own parser; or its model's; or the project's for the same language; or none."""
    settings, code = project.settings.current, tasks.language_of(project, Task.COMPRESSION).code
    if COMPRESSION_PARSER.in_use(project):
        return project.models.active_data(Role.COMPRESSION_PARSER)
    if (model := COMPRESSOR.in_use(project)) and model.parser_file:
        return model.parser_file
    roles = {
        settings.source.code: Role.SOURCE_PARSER,
        settings.target.code: Role.TARGET_PARSER,
    }
    return project.models.active_data(roles[code]) if code in roles.keys() - {UNDETERMINED} else b""


def parser_of(project: Project) -> "Parser | None":
    return _read_parser(project, parser_file(project))


def _read_parser(project: Project, data: bytes) -> "Parser | None":
    return as_usable(project, COMPRESSION_PARSER.read(data, "The parser")) if data else None


def parse_all(project: Project, progress: Progress = SILENT, *, missing_only: bool = False) -> None:
    """No tree that came with its sentence is replaced, nor one of the corpus."""
    items = project.records(SENTENCES)
    if parser := parser_of(project):
        rows, again = tee(
            row
            for row in items.track("Parsing", progress)
            if not (row.item.has_own_tree or (missing_only and has_tree(row.item.sentence)))
        )
        results = parsed((row.item for row in again), parser)
        items.update_all(zip((row.id for row in rows), results, strict=True))


def train_parser(
    project: Project, paths: Sequence[Path], progress: Progress = SILENT
) -> list[Problem]:
    problems = train_on_treebanks(project, paths, Role.COMPRESSION_PARSER, progress)
    parse_all(project, progress)
    return problems


def examples_of(items: Sequence[Compression]) -> list[tuple[Sentence, Kept]]:
    """The pure deletions among them."""
    examples = [(it.sentence, it.kept) for it in items if it.kept]
    if examples and not any(has_tree(sentence) for sentence, _ in examples):
        raise TreegraftError(NO_TREES)
    return [example for example in examples if has_tree(example[0])]


def learn(
    language: Language,
    examples: Sequence[tuple[Sentence, Kept]],
    loss: Loss,
    parser_data: bytes = b"",
    progress: Progress = SILENT,
    encoder: EncoderId | None = None,
) -> CompressionModel:
    from treegraft.engine.compression.model import Compressor

    compressor = Compressor.train(language, examples, loss, progress, encoder)
    return CompressionModel(compressor, parser_data)


def train(project: Project, progress: Progress = SILENT) -> CompressionReport:
    from treegraft.engine.compression.rules import cut_end
    from treegraft.engine.compression.scoring import f1_counts

    language, options = tasks.language_of(project, Task.COMPRESSION), project.records(OPTIONS).only
    parser_data = parser_file(project)
    reviewed = list(
        with_trees(
            project.records(SENTENCES).all(Status.REVIEWED), _read_parser(project, parser_data)
        )
    )
    examples = examples_of([it for it in reviewed if not is_held_out(language, it.text)])
    encoder = None if missing_encoder(project) else encoder_of(project)
    model = learn(language, examples, options.loss, parser_data, progress, encoder)
    report = CompressionReport(len(examples), options.loss)
    tested = [it for it in reviewed if is_held_out(language, it.text) and has_tree(it.sentence)]
    tests = [(it.sentence, _reference(it, language)) for it in tested]
    if tests:
        outputs = {
            System.MODEL: _outputs(model, tests, options),
            System.RULES: _outputs(None, tests, options),
            System.CUT: [
                _forms(it, cut_end(it, _held(options, words).length(it))) for it, words in tests
            ],
            System.REFERENCE: (references := [reference for _, reference in tests]),
        }
        ngrams = _language_model(project, language, progress)
        report.scores = {system: _score(tests, it, ngrams) for system, it in outputs.items()}
        if previous := COMPRESSOR.rival(project):
            report.switched = is_put_to_use(
                f1_counts(references, outputs[System.MODEL]),
                f1_counts(references, _outputs(previous, tests, options)),
            )
    if len(tests) >= ENOUGH_SENTENCES:
        f1s = report.scores[System.MODEL].f1, report.scores[System.RULES].f1
        report.beats_rules = beats_baseline(*f1s, len(tests))
    else:
        report.beats_rules = _wins_cross_validation(examples, language, options, encoder, progress)
    report.switched &= report.beats_rules
    COMPRESSOR.add(project, model.to_bytes(), report, active=report.switched)
    return report


def _wins_cross_validation(
    examples: Sequence[tuple[Sentence, Kept]],
    language: Language,
    options: Options,
    encoder: EncoderId | None,
    progress: Progress,
) -> bool:
    """Whether a model beats the rules on pairs that it has not seen, while few are held out."""
    # A repeated sentence must not stand on both sides of a fold.
    pairs = list({text_key(language, it[0].text): it for it in examples}.values())
    if len(pairs) < ENOUGH_SENTENCES:
        return False
    tests, outputs = [(it, _forms(it, kept)) for it, kept in pairs], list[list[str]]()
    for fold in progress.track("Comparing with the rules", range(_FOLDS), _FOLDS):
        start, end = (len(pairs) * edge // _FOLDS for edge in (fold, fold + 1))
        model = learn(language, pairs[:start] + pairs[end:], options.loss, encoder=encoder)
        outputs += _outputs(model, tests[start:end], options)
    by_rules = _outputs(None, tests, options)
    return beats_baseline(_score(tests, outputs).f1, _score(tests, by_rules).f1, len(tests))


def _outputs(model: CompressionModel | None, tests: Tests, options: Options) -> list[list[str]]:
    if model:
        model.compressor.prepare(it for it, _ in tests)
    return [_forms(it, compress(model, it, {}, _held(options, words))) for it, words in tests]


def _held(options: Options, reference: list[str]) -> Options:
    """Scores move with length, so where none is set all systems are held to the reference's."""
    return options if options.sets_length else replace(options, limit=max(len(reference), 1))


def _score(
    tests: Tests, outputs: list[list[str]], ngrams: "NgramModel | None" = None
) -> CompressionScores:
    from treegraft.engine.compression.scoring import score

    return score([it.forms for it, _ in tests], [it for _, it in tests], outputs, ngrams)


def _reference(item: Compression, language: Language) -> list[str]:
    return _forms(item.sentence, item.kept) if item.kept else language.tokenise(item.reference)


def _forms(sentence: Sentence, kept: Kept) -> list[str]:
    return [word.form for word in sentence.words if word.id in kept]


def _language_model(
    project: Project, language: Language, progress: Progress
) -> "NgramModel | None":
    from treegraft.engine.compression.ngrams import NgramModel

    if not project.records(MODEL_TEXT):
        return None
    return NgramModel(map(language.tokenise, lines_of(project, MODEL_TEXT)), progress)
