"""Checking and searching a CoNLL-U file."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from treegraft.engine.annotation import Sentence, Status, Tree
from treegraft.engine.annotation.checks import Check, check
from treegraft.engine.annotation.scheme import UD, Scheme
from treegraft.engine.errors import Problem
from treegraft.engine.formats.conllu import line_of, read_located
from treegraft.engine.formats.files import Broken
from treegraft.engine.languages import get_language
from treegraft.engine.search.query import Query, ranked
from treegraft.engine.workflows.treebank.parsers import language_of, read_treebanks


def check_file(
    path: Path, encoding: str | None = None, scheme: Scheme = UD
) -> Iterator[tuple[Problem, bool]]:
    """Each problem, and whether it is an error as against a warning."""
    has_named_sud = False
    for first_line, item in read_located(path, encoding):
        if isinstance(item, Broken):
            yield item.problem, True
            continue
        for key in ("sent_id", "text"):
            if not item.get_comment(key):
                yield Problem(str(path), first_line, f"the sentence has no `# {key}`"), True
        for finding in sorted(
            check(item, scheme), key=lambda finding: (finding.word, finding.offset)
        ):
            if finding.check is Check.SUD_LABELS:
                if has_named_sud:
                    continue
                has_named_sud = True
            line = first_line + line_of(item, finding.word) + finding.offset
            if finding.offset and not finding.word:
                line += len(item.comments) - 1
            cause = finding.message if finding.is_error else f"warning: {finding.message}"
            yield Problem(str(path), line, cause), finding.is_error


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
