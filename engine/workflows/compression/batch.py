"""From files to files, for the commands. Each returns the problems that it found."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from treegraft.engine.compression.types import CompressionScores, Loss
from treegraft.engine.encoder.types import EncoderId, MissingEncoder
from treegraft.engine.errors import BadInput, Problem, TreegraftError
from treegraft.engine.formats.compression_files import read_entries
from treegraft.engine.formats.files import read_lines, write_bytes
from treegraft.engine.formats.sides import text_of
from treegraft.engine.formats.sources import Sources
from treegraft.engine.languages import UNDETERMINED, check_language
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.workflows.compression import reading
from treegraft.engine.workflows.compression.collections import Compression, Options
from treegraft.engine.workflows.compression.exporting import Miss, write
from treegraft.engine.workflows.compression.loading import items_of
from treegraft.engine.workflows.compression.training import examples_of, learn
from treegraft.engine.workflows.models import COMPRESSION_PARSER, COMPRESSOR, model_bytes


def train_files(
    sources: Sources,
    parser_path: Path | None,
    loss: Loss,
    output: Path,
    progress: Progress = SILENT,
    encoder: EncoderId | None = None,
) -> list[Problem]:
    """With no encoder given, the parser's is used."""
    language, parser, parser_file = reading.language_of(sources), None, b""
    if parser_path:
        parser = COMPRESSION_PARSER.read(parser_file := model_bytes(parser_path), str(parser_path))
        check_language(parser_path, parser.language.code, language.code)
        language = parser.language if language.code == UNDETERMINED else language
        encoder = encoder or parser.encoder
    items = list(progress.track("Parsing", reading.parsed(items_of(sources, language), parser)))
    if not any(item.reference for item in items):
        raise BadInput(Problem(str(sources.files[0]), 0, "holds no reviewed compression"))
    model = learn(language, examples_of(items), loss, parser_file, progress, encoder)
    write_bytes(output, model.to_bytes())
    return [problem for item in items if (problem := reading.problem_of(item))]


def compress_file(
    model_path: Path, sources: Sources, options: Options, output: Path, progress: Progress = SILENT
) -> tuple[list[Problem], list[Miss]]:
    """Any compressions that the file has are passed over. A line that cannot be read is copied."""
    model, problems = COMPRESSOR.load(model_path), list[Problem]()
    if missing := model.compressor.missing_encoder:
        raise MissingEncoder(missing)
    check_language(model_path, model.language.code, reading.language_of(sources).code)
    sources = replace(sources, guessed=True)

    def noting(items: Iterable[Compression]) -> Iterator[Compression]:
        for item in progress.track("Compressing", items):
            problems.extend(filter(None, [reading.problem_of(item)]))
            yield item

    items = (reading.item_of(it, model.language, sources) for it in reading.entries_of(sources))
    return problems, write(output, noting(reading.parsed(items, model.parser)), model, options)


def score_files(
    gold: Sources, system: Path, text: Path | None, progress: Progress = SILENT
) -> CompressionScores:
    """`text` trains the language model. All are split by the same general rule."""
    from treegraft.engine.compression.ngrams import NgramModel
    from treegraft.engine.compression.scoring import score

    language = reading.language_of(gold)

    def words(line: str) -> list[str]:
        return language.split(line, tokenised=gold.tokenised).forms

    pairs = list(items_of(gold, language))
    if not pairs or not all(pair.reference for pair in pairs):
        cause = "needs a reviewed compression for every sentence. Give the gold file first"
        raise BadInput(Problem(str(gold.files[0]), 0, cause))
    answers = (it.compression or text_of(it.sentence) for it in read_entries(system, gold.encoding))
    outputs = list(filter(None, map(words, answers)))
    if len(outputs) != len(pairs):
        raise TreegraftError(
            f"{system} has {len(outputs)} compressions for {len(pairs)} sentences."
        )
    ngrams = NgramModel(map(words, read_lines(text, gold.encoding)), progress) if text else None
    return score(
        [words(it.text) for it in pairs], [words(it.reference) for it in pairs], outputs, ngrams
    )
