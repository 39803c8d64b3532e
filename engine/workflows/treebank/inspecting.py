"""Checking and searching a CoNLL-U file."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from treegraft.engine.annotation import Sentence, Status, Tree, inventory
from treegraft.engine.annotation.checks import Check, CorpusChecks, Finding, check
from treegraft.engine.annotation.scheme import SUD, UD, Scheme
from treegraft.engine.errors import Problem
from treegraft.engine.formats.conllu import line_of, read_located
from treegraft.engine.formats.files import Broken
from treegraft.engine.languages import UNDETERMINED, get_language
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.search.query import Query, ranked
from treegraft.engine.workflows.quality import official
from treegraft.engine.workflows.treebank.parsers import language_of, read_treebanks

_LEVEL_OF_LISTS = 4


def check_file(
    path: Path,
    encoding: str | None = None,
    scheme: Scheme | None = None,
    *,
    language: str | None = None,
    progress: Progress = SILENT,
) -> Iterator[tuple[Problem, bool]]:
    """Each problem, and whether it is an error as against a warning.

    With no scheme, any value that UD's format allows passes. Given a language, or "" to have it
    recognised, UD's validator adds levels 4 and 5 if it is installed.
    """
    across = CorpusChecks[tuple[int, Sentence]]()
    kept: list[tuple[int, Sentence]] = []
    asks_validator = language is not None and official.is_installed()
    count = in_sud = 0
    rules = scheme or UD
    for first_line, item in read_located(path, encoding):
        if isinstance(item, Broken):
            yield item.problem, True
            continue
        for key in ("sent_id", "text"):
            if not item.get_comment(key):
                yield Problem(str(path), first_line, f"the sentence has no `# {key}`"), True
        is_sud = inventory.are_sud([word.label for word in item.words])
        count, in_sud = count + 1, in_sud + is_sud
        if scheme is None:
            # A short tree in SUD may have only labels that UD has too.
            rules = SUD if 2 * in_sud > count and not is_sud and _could_be_sud(item) else UD
        for finding in sorted(check(item, rules), key=lambda it: (it.word, it.offset)):
            is_repeat = finding.check is Check.SUD_LABELS and in_sud > 1
            if not is_repeat and (scheme or finding.level < _LEVEL_OF_LISTS):
                yield _located(path, first_line, item, finding)
        across.add((first_line, item), item, rules)
        if asks_validator:
            kept.append((first_line, item))
    for (first_line, sentence), finding in across.findings():
        yield _located(path, first_line, sentence, finding)
    if kept and (scheme or UD).is_ud and 2 * in_sud <= count:
        yield from _ask_validator(path, kept, language or "", progress)


def _could_be_sud(sentence: Sentence) -> bool:
    return all(word.label in SUD.labels and word.tag in SUD.tags for word in sentence.words)


def _located(
    path: Path, first_line: int, sentence: Sentence, finding: Finding
) -> tuple[Problem, bool]:
    line = first_line + line_of(sentence, finding.word) + finding.offset
    if finding.offset and not finding.word:
        line += len(sentence.comments) - 1
    return _problem(path, line, finding)


def _ask_validator(
    path: Path, located: list[tuple[int, Sentence]], language: str, progress: Progress
) -> Iterator[tuple[Problem, bool]]:
    sentences = [sentence for _, sentence in located]
    if (language := language or language_of(sentences)) == UNDETERMINED:
        return
    for finding in official.validate(sentences, language, progress):
        yield _problem(path, located[finding.sentence][0] + finding.row, finding)


def _problem(
    path: Path, line: int, finding: Finding | official.OfficialFinding
) -> tuple[Problem, bool]:
    cause = f"{'' if finding.is_error else 'warning: '}{finding.message}"
    return Problem(str(path), line, f"{cause} [L{finding.level} {finding.name}]"), finding.is_error


def find_in_file(
    text: str, path: Path, language: str = "", encoding: str | None = None
) -> tuple[list[str], list[Problem]]:
    """The matching sentences' ids; one that has none is named by its number.

    For a query that counts, the rows of a table instead, the first with its titles.
    """
    sentences, problems = read_treebanks([path], encoding)
    query = Query(text, get_language(language or language_of(sentences)))
    found = ((sentence, query.find(sentence, _status(sentence))) for sentence in sentences)
    if not query.counted_by:
        numbered = enumerate(found, 1)
        return [it.sent_id or f"#{n}" for n, (it, matches) in numbered if matches], problems
    counts = Counter(group for _, matches in found for it in matches for group in it.groups)
    rows = [(str(count), *(it or "_" for it in group)) for group, count in ranked(counts)]
    return list(map("\t".join, [("count", *query.counted_by), *rows])), problems


def _status(sentence: Sentence) -> Status:
    is_reviewed = Tree(sentence).is_complete and not sentence.has_guessed_syntax
    return Status.REVIEWED if is_reviewed else Status.UNREVIEWED
