"""Training word splitters, and splitting files and a project's raw text with them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from treegraft.engine.annotation import OPEN, READABLE, Pair, Sentence, Status
from treegraft.engine.annotation.resplitting import Split, resplit, split_again
from treegraft.engine.errors import BadInput, Problem, TreegraftError
from treegraft.engine.formats.conllu import read_conllu, write_conllu
from treegraft.engine.formats.files import Broken, write_bytes
from treegraft.engine.formats.sides import Line, is_conllu, one_line, read_side
from treegraft.engine.formats.tagged import read_tagged, write_tagged
from treegraft.engine.limits import MAX_WORDS
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.resources import resource_table
from treegraft.engine.search.splitting import grammar_splitter
from treegraft.engine.store.collection import Columns
from treegraft.engine.store.project import Project
from treegraft.engine.words.evidence import Example
from treegraft.engine.words.scores import WordScores, score_words
from treegraft.engine.workflows.corpus.parallel import map_pairs, rewrite_pairs
from treegraft.engine.workflows.models import SPLITTER
from treegraft.engine.workflows.tasks import language_for

if TYPE_CHECKING:
    from treegraft.engine.words.segmenter import Segmenter
    from treegraft.engine.words.splitter import Splitter


class Resplit(NamedTuple):
    """How many sentences have other words now, and how many of those have lost their links."""

    sentences: int
    unlinked: int


def read_words(
    paths: Iterable[Path], encoding: str | None = None
) -> tuple[list[Sentence], list[Problem]]:
    """The sentences of CoNLL-U or `word/TAG` files, and what is wrong with the others."""
    sentences: list[Sentence] = []
    problems: list[Problem] = []
    for path in paths:
        read = read_conllu if is_conllu(path, encoding) else read_tagged
        items = list(read(path, encoding))
        faults = [item.problem for item in items if isinstance(item, Broken)]
        if len(faults) == len(items):
            empty = Problem(str(path), 0, "no sentences. Give CoNLL-U or word/TAG lines")
            raise BadInput(faults[0] if faults else empty)
        sentences += (item for item in items if isinstance(item, Sentence))
        problems += faults
    return sentences, problems


def train_splitter(
    paths: Sequence[Path],
    language: str = "",
    encoding: str | None = None,
    progress: Progress = SILENT,
) -> tuple["Splitter", list[Problem]]:
    """With no `language`, it is told from the script."""
    from treegraft.engine.words.splitter import Splitter

    progress.report("Reading")
    sentences, problems = read_words(paths, encoding)
    found = language_for(language, (sentence.text for sentence in sentences))
    return Splitter.train(found, sentences, progress), problems


def train_files(
    paths: Sequence[Path],
    output: Path,
    language: str = "",
    encoding: str | None = None,
    progress: Progress = SILENT,
) -> list[Problem]:
    splitter, problems = train_splitter(paths, language, encoding, progress)
    write_bytes(output, splitter.to_bytes())
    return problems


def corpus_splitter(project: Project) -> "Splitter | None":
    """The project's splitter, if it is for the corpus's target language."""
    with suppress(TreegraftError):
        splitter = SPLITTER.read(project.models.active_data(SPLITTER.role), "The word splitter")
        return splitter if splitter.language.code == project.settings.current.target.code else None
    return None


def split_target(pair: Pair, splitter: "Splitter") -> bool:
    """Only raw text with no person's tree or links. Says whether its words have changed."""
    return pair.may_split_target and resplit(pair, splitter.words(pair.target.as_written()[0]))


def split_corpus(project: Project, progress: Progress = SILENT) -> None:
    if project.pairs and corpus_splitter(project):
        rewrite_pairs(project, _splitting, OPEN, "Splitting into words", progress)


def _splitting(project: Project) -> Callable[[list[Pair]], Iterable[bool]]:
    splitter = corpus_splitter(project)
    assert splitter is not None
    return partial(map, partial(split_target, splitter=splitter))


def split_project(project: Project, progress: Progress = SILENT) -> Resplit:
    """Also with nothing learned and no grammar, since an edit or a rule may have been removed."""
    if not project.pairs.count(*OPEN):
        return Resplit(0, 0)
    learned = learned_segmenter(project, progress)
    is_idle = not (learned.crf or learned.corrections or project.settings.current.target.grammar)
    raws = (it.raw for _, it in project.pairs.outlines(*OPEN))
    if is_idle and not any(raw and raw.first_forms for raw in raws):
        return Resplit(0, 0)
    return split_untouched(project, partial(project_splitter, learned), progress)


def learned_segmenter(project: Project, progress: Progress = SILENT) -> "Segmenter":
    """From the words that people have split, joined or accepted, above any splitter in use."""
    from treegraft.engine.words.segmenter import Segmenter

    examples = [
        Example.of(pair.target, is_checked=is_checked)
        for pair_id, outline in project.pairs.outlines(*READABLE)
        for raw, is_checked in [(outline.raw, outline.status is Status.REVIEWED)]
        if (is_checked or (raw and (raw.cuts or raw.joined)))
        and (pair := project.pairs[pair_id]).target.words
    ]
    if given := corpus_splitter(project):
        return given.segmenter.taught_by(examples, progress)
    return Segmenter.train(project.settings.current.target, examples, progress)


def project_splitter(learned: "Segmenter", project: Project) -> Split:
    """What was learned from people's words, and then the grammar's clitics and rules."""
    by_grammar = grammar_splitter(project.settings.current.target)
    return lambda sentence: by_grammar(learned.split_again(sentence))


def split_untouched(
    project: Project, splitter_of: Callable[[Project], Split], progress: Progress = SILENT
) -> Resplit:
    """Splits again each sentence that no person has touched. `splitter_of` is pickled.

    The caller makes their links and trees again.
    """
    setup = partial(_splitting_again, splitter_of)
    were_linked = []

    def rows() -> Iterator[tuple[int, Columns]]:
        for pair_id, result in map_pairs(project, setup, OPEN, "Splitting into words", progress):
            if result:
                were_linked.append(result[0])
                yield pair_id, result[1]

    project.pairs.write_all(rows())
    return Resplit(len(were_linked), sum(were_linked))


def _splitting_again(
    splitter_of: Callable[[Project], Split], project: Project
) -> Callable[[list[Pair]], Iterable[tuple[bool, Columns] | None]]:
    split = splitter_of(project)

    def apply(pair: Pair) -> tuple[bool, Columns] | None:
        was_linked = any(it.links.probabilities for it in (pair.translation, *pair.others.values()))
        return (was_linked, project.pairs.content(pair)) if split_again(pair, split) else None

    return partial(map, apply)


def splitter_for_new_text(project: Project) -> Split:
    """As `split_project` splits. It learns when it is first used, as it may never be."""
    learned = cache(lambda: project_splitter(learned_segmenter(project), project))
    return lambda sentence: learned()(sentence)


def split_file(
    model: Path,
    path: Path,
    output: Path,
    *,
    tokenised: bool = False,
    encoding: str | None = None,
    progress: Progress = SILENT,
) -> list[Problem]:
    """The output's extension picks its format. CoNLL-U input keeps its words, which are tagged."""
    if output.suffix.lower() not in (".txt", ".conllu"):
        raise TreegraftError(f"{output}: end the name in .txt for word/TAG lines, or in .conllu.")
    as_conllu = output.suffix.lower() == ".conllu"
    splitter = SPLITTER.load(model)
    problems: list[Problem] = []

    def sentences() -> Iterator[Sentence]:
        for item in progress.track("Splitting", read_side(path, encoding)):
            if isinstance(item, Broken):
                problems.append(item.problem)
                yield Sentence()
            elif isinstance(item, Sentence):
                sentence = item.without_annotation()
                splitter.tag_sentence(sentence)
                yield sentence
            else:
                sentence = _split_line(splitter, item, tokenised, as_conllu)
                if as_conllu and len(sentence.words) > MAX_WORDS:
                    cause = f"the sentence has more than {MAX_WORDS} words; split it"
                    problems.append(Problem(str(path), item.number, cause))
                else:
                    yield sentence

    if as_conllu:
        write_conllu(output, _for_conllu(splitter, sentences()))
    else:
        write_tagged(output, sentences())
    return problems


def score_files(gold: Path, system: Path, encoding: str | None = None) -> WordScores:
    wanted, problems = read_words([gold], encoding)
    found, more = read_words([system], encoding)
    if problems := problems + more:
        raise BadInput(problems[0])
    if any(sentence.has_guesses for sentence in wanted):
        cause = "holds machine-made values, so it is not gold. Give the gold file first"
        raise BadInput(Problem(str(gold), 0, cause))
    return score_words(wanted, found)


def _split_line(splitter: "Splitter", line: Line, tokenised: bool, as_conllu: bool) -> Sentence:
    text = one_line(line.text)
    if tokenised:
        sentence = splitter.language.split(text, tokenised=True)
        splitter.tag_sentence(sentence)
    else:
        sentence = splitter.split(text, as_written=not as_conllu)
    sentence.comments.insert(0, f"# sent_id = {splitter.language.code}-{line.number}")
    return sentence


def _for_conllu(splitter: "Splitter", sentences: Iterable[Sentence]) -> Iterator[Sentence]:
    """Drops empty sentences. Tags that are not UD's go in XPOS, and keep their origin."""
    universal = {row["name"] for row in resource_table("ud/tags.tsv")}
    is_universal = splitter.tagger is None or universal.issuperset(splitter.tagger.tags)
    for sentence in sentences:
        if not is_universal:
            for word in sentence.words:
                word.tag, word.xpos = "", word.tag
        if sentence.words:
            yield sentence
