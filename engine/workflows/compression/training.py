"""Parsing a project's sentences, training on its pairs, and scoring the systems."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import tee
from pathlib import Path
from typing import TYPE_CHECKING

from treegraft.engine.annotation import Sentence, Status
from treegraft.engine.compression.types import CompressionScores, Kept, Loss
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
from treegraft.engine.workflows.held_out import ENOUGH_SENTENCES, is_held_out, text_key
from treegraft.engine.workflows.models import (
    COMPRESSION_PARSER,
    COMPRESSOR,
    Counts,
    beats_baseline,
    is_put_to_use,
)
from treegraft.engine.workflows.treebank.training import train_on_treebanks

if TYPE_CHECKING:
    from treegraft.engine.compression.ngrams import NgramModel
    from treegraft.engine.parsing.parser import Parser

NO_TREES = "The sentences have no trees. Give them as CoNLL-U, or get a parser for their language."
_FOLDS = 5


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
        settings.source_language: Role.SOURCE_PARSER,
        settings.target_language: Role.TARGET_PARSER,
    }
    return project.models.active_data(roles[code]) if code in roles.keys() - {UNDETERMINED} else b""


def parser_of(project: Project) -> "Parser | None":
    return _read_parser(parser_file(project))


def _read_parser(data: bytes) -> "Parser | None":
    return COMPRESSION_PARSER.read(data, "The parser") if data else None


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
) -> CompressionModel:
    from treegraft.engine.compression.model import Compressor

    return CompressionModel(Compressor.train(language, examples, loss, progress), parser_data)


def train(project: Project, progress: Progress = SILENT) -> CompressionReport:
    language, options = tasks.language_of(project, Task.COMPRESSION), project.records(OPTIONS).only
    parser_data = parser_file(project)
    reviewed = list(
        with_trees(project.records(SENTENCES).all(Status.REVIEWED), _read_parser(parser_data))
    )
    examples = examples_of([it for it in reviewed if not is_held_out(language, it.text)])
    model = learn(language, examples, options.loss, parser_data, progress)
    report = CompressionReport(len(examples), options.loss)
    if tested := [
        it for it in reviewed if is_held_out(language, it.text) and has_tree(it.sentence)
    ]:
        test = _Test(tested, language, options, _language_model(project, language, progress))
        report.scores = test.systems(model)
        if previous := COMPRESSOR.rival(project):
            report.switched = is_put_to_use(test.counts(model), test.counts(previous))
    if len(tested) >= ENOUGH_SENTENCES:
        f1s = report.scores[System.MODEL].f1, report.scores[System.RULES].f1
        report.beats_rules = beats_baseline(*f1s, len(tested))
    else:
        report.beats_rules = _wins_cross_validation(examples, language, options, progress)
    report.switched &= report.beats_rules
    COMPRESSOR.add(project, model.to_bytes(), report, active=report.switched)
    return report


def _wins_cross_validation(
    examples: Sequence[tuple[Sentence, Kept]],
    language: Language,
    options: Options,
    progress: Progress,
) -> bool:
    """Whether a model beats the rules on pairs that it has not seen, while few are held out."""
    from treegraft.engine.compression.scoring import score

    # A repeated sentence must not stand on both sides of a fold.
    pairs = list({text_key(language, it[0].text): it for it in examples}.values())
    if len(pairs) < ENOUGH_SENTENCES:
        return False
    models: list[CompressionModel | None] = []
    for fold in progress.track("Comparing with the rules", range(_FOLDS), _FOLDS):
        start, end = (len(pairs) * edge // _FOLDS for edge in (fold, fold + 1))
        models += [learn(language, pairs[:start] + pairs[end:], options.loss)] * (end - start)

    def f1(systems: Sequence[CompressionModel | None]) -> float:
        outputs = [
            _forms(sentence, compress(model, sentence, {}, options))
            for (sentence, _), model in zip(pairs, systems, strict=True)
        ]
        return score([it.forms for it, _ in pairs], [_forms(*it) for it in pairs], outputs).f1

    return beats_baseline(f1(models), f1([None] * len(pairs)), len(pairs))


class _Test:
    def __init__(
        self,
        items: list[Compression],
        language: Language,
        options: Options,
        ngrams: "NgramModel | None",
    ) -> None:
        self._sentences, self._options, self._ngrams = (
            [it.sentence for it in items],
            options,
            ngrams,
        )
        self._references = [
            _forms(sentence, it.kept) if it.kept else language.tokenise(it.reference)
            for it, sentence in zip(items, self._sentences, strict=True)
        ]

    def _outputs(self, model: CompressionModel | None) -> list[list[str]]:
        return [_forms(it, compress(model, it, {}, self._options)) for it in self._sentences]

    def counts(self, model: CompressionModel) -> Counts:
        from treegraft.engine.compression.scoring import f1_counts

        return f1_counts(self._references, self._outputs(model))

    def systems(self, model: CompressionModel) -> dict[System, CompressionScores]:
        from treegraft.engine.compression.rules import cut_end

        cut = [_forms(it, cut_end(it, self._options.length(it))) for it in self._sentences]
        return {
            System.MODEL: self._score(self._outputs(model)),
            System.RULES: self._score(self._outputs(None)),
            System.CUT: self._score(cut),
            System.REFERENCE: self._score(self._references),
        }

    def _score(self, outputs: list[list[str]]) -> CompressionScores:
        from treegraft.engine.compression.scoring import score

        return score([it.forms for it in self._sentences], self._references, outputs, self._ngrams)


def _forms(sentence: Sentence, kept: Kept) -> list[str]:
    return [word.form for word in sentence.words if word.id in kept]


def _language_model(
    project: Project, language: Language, progress: Progress
) -> "NgramModel | None":
    from treegraft.engine.compression.ngrams import NgramModel

    if not project.records(MODEL_TEXT):
        return None
    return NgramModel(map(language.tokenise, lines_of(project, MODEL_TEXT)), progress)
