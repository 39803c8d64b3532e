"""From files to files, for people who script. Each returns the problems that it found."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, NamedTuple

from treegraft.engine.annotation import OPEN, READABLE, Link, Origin, Pair, Sentence
from treegraft.engine.annotation.resplitting import Split, split_again
from treegraft.engine.encoder.types import EncoderId
from treegraft.engine.errors import BadInput, Problem, TreegraftError
from treegraft.engine.formats.conllu import load_conllu, write_conllu
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.formats.files import Broken, write_bytes, write_text
from treegraft.engine.formats.link_words import mark_for
from treegraft.engine.formats.pharaoh import format_links
from treegraft.engine.formats.sides import Line, format_words, one_line, read_side, split_side
from treegraft.engine.formats.sources import Sources
from treegraft.engine.languages import UNDETERMINED, build_language, get_language
from treegraft.engine.languages.grammar import NO_GRAMMAR, Grammar
from treegraft.engine.parsing.scores import Scores
from treegraft.engine.parsing.types import Weighing
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.corpus.exporting import with_guesses_noted
from treegraft.engine.workflows.corpus.importing import add_pairs
from treegraft.engine.workflows.corpus.intake import FILTERED
from treegraft.engine.workflows.corpus.languages import add_translation
from treegraft.engine.workflows.encoders import name_encoder
from treegraft.engine.workflows.grammar.editing import import_grammar
from treegraft.engine.workflows.grammar.sources import read_named_grammar
from treegraft.engine.workflows.models import SOURCE_PARSER, TARGET_PARSER
from treegraft.engine.workflows.segmenting import split_project, splitter_for_new_text
from treegraft.engine.workflows.treebank.aligning import align_pairs
from treegraft.engine.workflows.treebank.editing import Editor
from treegraft.engine.workflows.treebank.linking import Aids, read_word_list
from treegraft.engine.workflows.treebank.parsers import (
    language_of,
    read_treebanks,
    score,
    split_raw_text,
    train_parser,
)
from treegraft.engine.workflows.treebank.pretraining import learn_prior
from treegraft.engine.workflows.treebank.related import add_related, read_related
from treegraft.engine.workflows.treebank.reports import TrainingReport
from treegraft.engine.workflows.treebank.sources import (
    import_source_parser,
    lacks_trees,
    parse_source,
    require_source_trees,
)
from treegraft.engine.workflows.treebank.training import (
    NothingToLearn,
    complete_trees,
    train,
)

if TYPE_CHECKING:
    from treegraft.engine.parsing.parser import Parser
    from treegraft.engine.parsing.prior import Prior

_BATCH_SENTENCES = 256


class Result(NamedTuple):
    problems: list[Problem]
    # How many pairs each filter caught.
    filtered: dict[str, int]
    weighing: Weighing | None
    notes: Sequence[str] = ()


def align_files(
    corpus: CorpusFiles,
    output: Path,
    *,
    also: Sequence[Path] = (),
    word_list: Path | None = None,
    encoder: EncoderId | None = None,
    words_output: Path | None = None,
    progress: Progress = SILENT,
) -> list[Problem]:
    """Writes one line of links for each line of the corpus; an empty one for a broken pair."""
    corpus = corpus.with_both_sides()
    problems: list[Problem] = []
    languages = get_language(corpus.source_language), get_language(corpus.target_language)
    aids = _aids(corpus, word_list, encoder, problems)
    # Noted on the way, so that the text is split only once.
    marks: list[str] = []

    def ours() -> Iterator[Pair]:
        for pair in progress.track("Reading the corpus", _noting(corpus.pairs(), problems)):
            marks.append(mark_for(pair, languages))
            yield pair

    def lines() -> Iterator[str]:
        guessed, pairs = Origin.predicted(), chain(ours(), _also(corpus, also, problems))
        for alignment, mark in zip(aids.align(pairs, *languages, progress), marks, strict=False):
            line = format_links(Link(*cell, guessed) for cell in sorted(alignment.chosen))
            yield (line and line + mark) + "\n"

    write_text(output, lines())
    if words_output:
        write_text(words_output, (format_words(pair) + "\n" for pair in corpus.pairs()))
    return problems


def project_files(
    corpus: CorpusFiles,
    output: Path,
    *,
    source_model: Path | None = None,
    more_sources: Sequence[tuple[str, Path]] = (),
    also: Sequence[Path] = (),
    word_list: Path | None = None,
    encoder: EncoderId | None = None,
    related: Sequence[tuple[str, Path]] = (),
    grammar: Path | str | None = None,
    use_rules: bool = True,
    keep_all: bool = False,
    keep_annotation: bool = False,
    progress: Progress = SILENT,
) -> Result:
    """Writes complete target trees.

    `more_sources` are further translations with their trees, each with its language.
    """
    corpus = corpus.with_both_sides()
    pairs = progress.track("Reading the corpus", corpus.pairs())
    with TemporaryDirectory() as folder, Project(Path(folder, "batch"), "rwc") as project:
        report = add_pairs(project, corpus, pairs if keep_annotation else map(_words_only, pairs))
        if not report.pairs:
            raise TreegraftError("\n".join(map(str, report.problems)))
        if grammar:
            import_grammar(Editor(project, progress), grammar)
            # The links in a file count the words as they were.
            if not corpus.links:
                split_project(project, progress)
        if source_model:
            import_source_parser(project, source_model)
        if encoder:
            name_encoder(project, encoder)
        report.problems += add_related(project, related, progress)
        require_source_trees(project)
        for language, path in more_sources:
            sources = Sources((path,), language, corpus.encoding, corpus.tokenised)
            report.problems += _add_source(project, sources, progress)
        parse_source(project, progress)
        # The first translation, whose key is empty, may have come with its links.
        if keys := [
            key for key in project.settings.current.translations if key or not corpus.links
        ]:
            aids = _aids(corpus, word_list, encoder, report.problems)
            parser = SOURCE_PARSER.in_use(project) if also else None
            split = splitter_for_new_text(project) if grammar else None
            further = partial(_also, corpus, also, report.problems, parser, split)
            align_pairs(project, aids, further, progress, holds_out=False, keys=keys)
        trained = _train_and_complete(project, use_rules, progress)
        kept = (p for _, p in project.pairs.scan(*READABLE) if keep_all or not p.filter_reason)
        write_conllu(output, map(with_guesses_noted, kept))
        # A second pass reads the further pairs again, and meets their problems again.
        problems = list(dict.fromkeys(report.problems))
        return Result(problems, project.pairs.filter_counts(), trained.weighing, corpus.link_notes)


def _add_source(project: Project, sources: Sources, progress: Progress) -> list[Problem]:
    known = project.settings.current.translations
    problems = add_translation(project, sources, progress).problems
    [key] = project.settings.current.translations.keys() - known
    if lacks_trees(project, key):
        cause = "holds no trees to project. Parse it first, with `treegraft trees parse`"
        raise BadInput(Problem(str(sources.files[0]), 0, cause))
    return problems


def _train_and_complete(project: Project, use_rules: bool, progress: Progress) -> TrainingReport:
    if not any(project.pairs.counts()[status] for status in OPEN):
        return TrainingReport()
    try:
        report = train(project, progress, use_rules=use_rules, holds_out=False)
    except NothingToLearn:
        raise TreegraftError(
            "No pair gave a tree to learn from: each was filtered or has no links. "
            "Check that the two sides match line by line, or add pairs with --also."
        ) from None
    complete_trees(project, use_rules=use_rules, progress=progress)
    return report


def train_files(
    treebanks: Sequence[Path],
    output: Path,
    *,
    projected: Sequence[Path] = (),
    language: str = "",
    encoder: EncoderId | None = None,
    related: Sequence[tuple[str, Path]] = (),
    grammar: Path | str | None = None,
    encoding: str | None = None,
    progress: Progress = SILENT,
) -> Result:
    """The model carries the `grammar`, which is a file or the name of a built-in one."""
    reviewed, problems = read_treebanks(treebanks, encoding)
    guessed, more_problems = read_treebanks(projected, encoding)
    taught = NO_GRAMMAR
    if grammar:
        language = language or language_of(reviewed or guessed)
        named, taught = read_named_grammar(grammar, get_language(language))
        language = named if language == UNDETERMINED else language
    others, yet_more = read_related(related, encoding, progress)
    prior = learn_prior(encoder, others, progress)
    parser = train_on(reviewed, guessed, language, progress, prior, taught)
    write_bytes(output, parser.to_bytes())
    return Result(problems + more_problems + yet_more, {}, parser.weighing)


def train_on(
    reviewed: list[Sentence],
    guessed: list[Sentence],
    language: str,
    progress: Progress,
    prior: "Prior | None" = None,
    grammar: Grammar = NO_GRAMMAR,
) -> "Parser":
    # The output of `trees project` is a projection, under whichever option it is given.
    guessed = guessed + [sentence for sentence in reviewed if sentence.has_guessed_syntax]
    reviewed = [sentence for sentence in reviewed if not sentence.has_guessed_syntax]
    module = build_language(language or language_of(reviewed or guessed), grammar)
    return train_parser(module, reviewed, unfiltered(guessed), progress, prior)


def unfiltered(projected: list[Sentence]) -> list[Sentence]:
    """Without the pairs that projection marked as filtered, unless there are no others."""
    return [sentence for sentence in projected if not sentence.get_comment(FILTERED)] or projected


def parse_file(
    model: Path,
    path: Path,
    output: Path,
    *,
    tokenised: bool = False,
    keep_annotation: bool = False,
    encoding: str | None = None,
    progress: Progress = SILENT,
) -> list[Problem]:
    """A broken CoNLL-U sentence is written as it came."""
    parser = TARGET_PARSER.load(model)
    code = parser.language.code
    problems: list[Problem] = []

    def unparsed() -> Iterator[Sentence | Broken]:
        for side in progress.track("Parsing", read_side(path, encoding)):
            if isinstance(side, Line) and not one_line(side.text):
                continue
            sentence = split_side(side, parser.language, tokenised, "sentence")
            if isinstance(sentence, Broken):
                problems.append(sentence.problem)
                if not isinstance(side, Line):
                    yield sentence
                continue
            if isinstance(side, Line):
                sentence = sentence if tokenised else split_raw_text(parser, sentence)
                sentence.comments.insert(0, f"# sent_id = {code}-{side.number}")
            elif not keep_annotation:
                sentence = sentence.without_annotation()
            yield sentence

    def parsed() -> Iterator[Sentence | Broken]:
        waiting = unparsed()
        while batch := list(islice(waiting, _BATCH_SENTENCES)):
            parser.parse_all(it for it in batch if isinstance(it, Sentence))
            yield from batch

    write_conllu(output, parsed())
    return problems


def score_files(gold: Path, system: Path, encoding: str | None = None) -> Scores:
    reference = load_conllu(gold, encoding)
    if any(sentence.has_guessed_syntax for sentence in reference):
        cause = (
            "holds machine-made values (Origin keys), so it is not gold. Give the gold file first"
        )
        raise BadInput(Problem(str(gold), 0, cause))
    return score(reference, load_conllu(system, encoding))


def _aids(
    corpus: CorpusFiles, word_list: Path | None, encoder: EncoderId | None, problems: list[Problem]
) -> Aids:
    if word_list is None:
        return Aids(encoder=encoder)
    languages = corpus.source_language, corpus.target_language
    entries, found = read_word_list(word_list, *languages, corpus.encoding)
    problems += found
    return Aids(entries, encoder)


def _also(
    corpus: CorpusFiles,
    paths: Sequence[Path],
    problems: list[Problem],
    parser: "Parser | None" = None,
    split: Split | None = None,
) -> Iterator[Pair]:
    """Further pairs, split as the corpus's own are."""
    for path in paths:
        extra = replace(corpus, files=(path,), columns=None, has_header=None, links=None)
        for pair in _noting(extra.pairs(), problems):
            if parser and pair.raw_source:
                pair.source = parser.split(pair.source.text)
            if split:
                split_again(pair, split)
            yield pair


def _noting(pairs: Iterable[Pair], problems: list[Problem]) -> Iterator[Pair]:
    for pair in pairs:
        if pair.unread:
            problems.append(pair.unread.problem)
        yield pair


def _words_only(pair: Pair) -> Pair:
    pair.target = pair.target.without_annotation()
    return pair
