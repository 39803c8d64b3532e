"""From a file's entries to sentences with trees."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING

from treegraft.engine.annotation import Sentence, Status
from treegraft.engine.annotation.offsets import locate
from treegraft.engine.errors import Problem
from treegraft.engine.formats.compression_files import Entry, read_entries
from treegraft.engine.formats.files import Broken
from treegraft.engine.formats.sides import Line, one_line, split_side, text_of
from treegraft.engine.formats.sources import Sources
from treegraft.engine.languages import Language
from treegraft.engine.words.places import written_words
from treegraft.engine.workflows.compression.collections import Compression, has_tree
from treegraft.engine.workflows.tasks import language_for
from treegraft.engine.workflows.treebank.parsers import split_within_limit

if TYPE_CHECKING:
    from treegraft.engine.parsing.parser import Parser

_BATCH = 256


def entries_of(sources: Sources) -> Iterator[Entry]:
    return (entry for path in sources.files for entry in read_entries(path, sources.encoding))


def language_of(sources: Sources) -> Language:
    return language_among(entries_of(sources), sources.language)


def language_among(entries: Iterable[Entry], name: str = "") -> Language:
    readable = (it.sentence for it in entries if not isinstance(it.sentence, Broken))
    return language_for(name, map(text_of, readable))


def item_of(entry: Entry, language: Language, sources: Sources) -> Compression:
    """For an empty line, one with no text. Its problem, if it has one, says what to report."""
    if not text_of(entry.sentence):
        return Compression("")
    sentence = split_side(entry.sentence, language, sources.tokenised, "sentence")
    if isinstance(sentence, Broken):
        text = "\t".join(filter(None, (sentence.raw, entry.compression)))
        return Compression(text, status=Status.BROKEN, problem=sentence.problem)
    item = Compression(sentence.text, has_own_tree=has_tree(sentence))
    item.is_raw = isinstance(entry.sentence, Line) and not sources.tokenised
    if entry.compression.strip() and entry.is_reviewed and not sources.guessed:
        item.reference, item.status = one_line(entry.compression), Status.REVIEWED
        item.problem = Problem(
            str(entry.path), entry.line, "the compression is not a pure deletion"
        )
    item.sentence = sentence
    return item


def problem_of(item: Compression) -> Problem | None:
    """A parser's words may make a pure deletion of what was none."""
    return item.problem if item.status is Status.BROKEN or item.is_rewritten else None


def with_trees(items: Iterable[Compression], parser: "Parser | None") -> Iterator[Compression]:
    """As `parsed`, for those alone that have no tree, as after an undo."""
    for item in items:
        yield from [item] if has_tree(item.sentence) else parsed([item], parser)


def parsed(items: Iterable[Compression], parser: "Parser | None") -> Iterator[Compression]:
    """Gives a tree, in place, to each that did not come with one."""
    waiting = iter(items)
    while batch := list(islice(waiting, _BATCH)):
        if parser:
            own = [it for it in batch if it.conllu and not it.has_own_tree]
            sentences = [_words(item, parser) for item in own]
            parser.parse_all(sentences)
            for item, sentence in zip(own, sentences, strict=True):
                item.sentence = sentence
        yield from batch


def _words(item: Compression, parser: "Parser") -> Sentence:
    sentence = item.sentence.without_guesses()
    if not item.is_raw:
        return sentence
    split, forms = split_within_limit(parser, sentence), list[str]()
    text, written, before = split.text, written_words(split), 0
    for form, (start, end) in zip(written, locate(text, written), strict=True):
        # Typed quotation marks, `` and '', are one word, or half of one might be deleted.
        if forms and start == before and forms[-1] == form in ("`", "'"):
            forms[-1] *= 2
        else:
            forms.append(form)
        before = end
    pieces = (piece for form in forms for piece in re.split("(``|'')", form) if piece)
    return Sentence.from_text(split.text, pieces)
