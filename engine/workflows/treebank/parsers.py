"""Training and scoring parsers, and reading the treebanks for that."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from treegraft.engine.annotation import Sentence
from treegraft.engine.errors import BadInput, Problem
from treegraft.engine.formats.conllu import read_conllu
from treegraft.engine.formats.files import Broken
from treegraft.engine.languages import UNDETERMINED, Language, check_language
from treegraft.engine.languages.recognition import recognise, seems_instead
from treegraft.engine.limits import MAX_WORDS
from treegraft.engine.parsing.scores import Scores
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.projection.word_order import in_usual_order
from treegraft.engine.search.splitting import grammar_splitter

if TYPE_CHECKING:
    from treegraft.engine.parsing.parser import Parser
    from treegraft.engine.parsing.prior import Prior

# The sentences with no trees that a parser reads, to fit itself to their language.
SAMPLED_TEXT = 2500


def train_parser(
    language: Language,
    reviewed: Sequence[Sentence] = (),
    projected: Sequence[Sentence] = (),
    progress: Progress = SILENT,
    prior: "Prior | None" = None,
    text: Sequence[Sentence] = (),
) -> "Parser":
    from treegraft.engine.parsing.parser import Parser
    from treegraft.engine.parsing.prior import NO_PRIOR

    return Parser.train(
        language,
        reviewed=reviewed,
        projected=in_usual_order(projected),
        prior=prior or NO_PRIOR,
        text=text,
        progress=progress,
    )


def score(gold: Sequence[Sentence], system: Sequence[Sentence]) -> Scores:
    from treegraft.engine.parsing import scoring

    return scoring.score(gold, system)


def split_within_limit(parser: "Parser", sentence: Sentence) -> Sentence:
    """Its text split as the parser's treebank is, unless that gives too many words."""
    split = parser.split(sentence.text)
    return split if 0 < len(split.words) <= MAX_WORDS else sentence


def split_raw_text(parser: "Parser", sentence: Sentence) -> Sentence:
    """As `split_within_limit`, and then by the clitics and rules of the parser's grammar."""
    return grammar_splitter(parser.language)(split_within_limit(parser, sentence))


def read_treebanks(
    paths: Iterable[Path], encoding: str | None = None
) -> tuple[list[Sentence], list[Problem]]:
    """The sentences that can be read, and what is wrong with the others."""
    items = [item for path in paths for item in read_conllu(path, encoding)]
    problems = [item.problem for item in items if isinstance(item, Broken)]
    sentences = [item for item in items if isinstance(item, Sentence)]
    if problems and not sentences:
        raise BadInput(problems[0])
    return sentences, problems


def check_script(language: Language, sentences: Sequence[Sentence], path: Path) -> None:
    """Refuses a treebank whose words and script both show it to be in another language."""
    check_language(path, seems_instead(language.tag, _beginning(sentences)), language.code)


def language_of(sentences: Sequence[Sentence]) -> str:
    return recognise(_beginning(sentences)) or UNDETERMINED


def _beginning(sentences: Sequence[Sentence]) -> str:
    return " ".join(sentence.text for sentence in sentences[:100])
