"""Entities in columns: a word and its tag in each line, and an empty line after each sentence."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path

from treegraft.engine.annotation import OPEN, Opinion, Passage, Span, Status
from treegraft.engine.annotation.passage import locate, visible
from treegraft.engine.errors import BadInput, Problem
from treegraft.engine.formats.entity_tags import Scheme, StrayTag, iob2_tags
from treegraft.engine.formats.files import read_lines
from treegraft.engine.formats.iob_layout import COMMENT, CONFIRMED, DOCUMENT, Layout
from treegraft.engine.formats.sides import one_line
from treegraft.engine.limits import MAX_SENTENCE_CHARACTERS, MAX_WORDS

_SUFFIXES = (".iob2", ".iob", ".bio", ".bioes")
UNREVIEWED_COMMENT = f"# status = {Status.UNREVIEWED}"
_SPAN = re.compile(r"([0-9]{1,4})-([0-9]{1,4}):(\S+)")
_GLANCE_LINES, _SAMPLE_LINES = 200, 2_000

Numbered = tuple[int, str]


def is_iob(path: Path, encoding: str | None = None) -> bool:
    if path.suffix.lower() in _SUFFIXES:
        return True
    return Layout.find(list(islice(read_lines(path, encoding), _GLANCE_LINES))).fit > 0.5


def read_passages(
    path: Path, encoding: str | None = None, *, iob1: bool = False, words_only: bool = False
) -> Iterator[Passage]:
    return parse_passages(read_lines(path, encoding), str(path), iob1=iob1, words_only=words_only)


def parse_passages(
    lines: Iterable[str], file: str, *, iob1: bool = False, words_only: bool = False
) -> Iterator[Passage]:
    """A sentence that cannot be read comes as a broken passage. `file` is for its problem."""
    lines = iter(lines)
    sample = list(islice(lines, _SAMPLE_LINES))
    layout = Layout.find(sample)
    rows = (line for line in sample[layout.header :] if not layout.comment(line))
    scheme = None if words_only else Scheme.of(map(layout.tag_of, rows), inside_may_start=iob1)
    numbered = islice(enumerate(chain(sample, lines), 1), layout.header, None)
    for starts_document, block in _blocks(_with_breaks(numbered, layout), layout, file):
        try:
            passage = _passage(block, layout, scheme, file)
        except BadInput as error:
            raw = "\n".join(line for _, line in block)
            passage = Passage(raw, status=Status.BROKEN, problem=error.problem)
        passage.starts_document = starts_document
        yield passage


def _with_breaks(lines: Iterable[Numbered], layout: Layout) -> Iterator[Numbered]:
    """With an empty line at the end, and wherever the sentence's number changes."""
    sentence = ""
    for number, line in lines:
        if (
            layout.numbers_sentences
            and layout.tag_of(line)
            and layout.cells(line)[0] not in ("", sentence)
        ):
            sentence = layout.cells(line)[0]
            yield number, ""
        yield number, line
    yield 0, ""


def _blocks(
    lines: Iterable[Numbered], layout: Layout, file: str
) -> Iterator[tuple[bool, list[Numbered]]]:
    """Comments that stand alone go with the next sentence."""
    block: list[Numbered] = []
    starts_document, has_words, size = False, False, 0
    for number, line in lines:
        is_marker = line.upper().startswith(DOCUMENT)
        if is_marker or not any(layout.cells(line)):
            if has_words:
                yield starts_document, block
                block, starts_document, has_words, size = [], False, False, 0
            starts_document |= is_marker
            continue
        block.append((number, line))
        has_words |= not layout.comment(line)
        size += len(line) + 1
        if size > MAX_SENTENCE_CHARACTERS:
            cause = f"no empty line has ended the sentence in {size:,} characters"
            raise BadInput(Problem(file, number, cause))


def _passage(block: list[Numbered], layout: Layout, scheme: Scheme | None, file: str) -> Passage:
    """With no scheme, the tags are passed over."""
    comments, rows = list[str](), list[tuple[int, str, str, str]]()
    for number, line in block:
        if comment := layout.comment(line):
            comments.append(comment)
        elif not (tag := layout.tag_of(line)):
            raise BadInput(Problem(file, number, "the word has no tag beside it"))
        elif form := layout.cells(line)[layout.word]:
            rows.append((number, form, tag, layout.status_of(line)))
        elif tag[0].upper() not in "OI":
            # Some corpora list their spaces as tokens, inside a name or between words.
            raise BadInput(Problem(file, number, f"{tag} has no word"))
    if not 0 < len(rows) <= MAX_WORDS:
        cause = f"a sentence must have between 1 and {MAX_WORDS} words"
        raise BadInput(Problem(file, block[0][0], cause))
    numbers, forms, tags, statuses = zip(*rows, strict=True)
    try:
        passage = Passage.of(forms, scheme.spans(tags) if scheme else ())
    except StrayTag as error:
        raise BadInput(Problem(file, numbers[error.place], str(error))) from None
    _apply_statuses(passage, statuses)
    passage.comments = [line for line in comments if not _apply_comment(passage, line)]
    if scheme is None:
        passage.status, passage.rejected, passage.is_raw = Status.UNREVIEWED, [], False
    return passage


def _apply_statuses(passage: Passage, statuses: Sequence[str]) -> None:
    """A sentence is reviewed only if each of its rows says so."""
    if set(statuses) == {Status.REVIEWED}:
        passage.status = Status.REVIEWED
        return
    spans = passage.confirmed
    passage.opinion = Opinion.of(spans)
    passage.confirmed = [it for it in spans if set(statuses[it.start : it.end]) == {CONFIRMED}]
    unstated = Status.IN_PROGRESS if passage.confirmed else Status.UNREVIEWED
    passage.status = next((Status(it) for it in statuses if it in OPEN), unstated)


def _apply_comment(passage: Passage, line: str) -> bool:
    """False for a comment that means nothing here."""
    match = COMMENT.fullmatch(line)
    key, value = (match[1].casefold(), match[2]) if match else ("", "")
    choice = value.strip().casefold()
    if key == "text":
        return _take_text(passage, value)
    if key == "status" and choice != Status.REVIEWED and passage.status is Status.REVIEWED:
        passage.status = Status(choice) if choice in OPEN else Status.UNREVIEWED
        passage.opinion, passage.confirmed = Opinion.of(passage.confirmed), []
    elif key == "confirmed" and passage.status is not Status.REVIEWED:
        passage.confirmed = [it for it in _spans(value) if it in passage.opinion.spans]
    elif key == "rejected":
        passage.rejected = [
            it for it in _spans(value) if 0 <= it.start < it.end <= len(passage.words)
        ]
    elif (key, choice) == ("words", "guessed"):
        passage.is_raw = passage.status is not Status.REVIEWED and not passage.confirmed
    else:
        return False
    return True


def _take_text(passage: Passage, text: str) -> bool:
    """Only if the words spell it."""
    with suppress(ValueError):
        words = locate(text, passage.forms)
        if visible(text) == visible(passage.text):
            passage.text, passage.words = text, words
            return True
    return False


def _spans(text: str) -> list[Span]:
    return [Span(int(first) - 1, int(last), name) for first, last, name in _SPAN.findall(text)]


def format_passage(passage: Passage, *, with_status: bool = False) -> str:
    """As IOB2, with no comments, which other tools take for words.

    Unless it is reviewed, a column before the tag says so: those tools read the first and last.
    """
    # As CoNLL-2003 spells it, since spaCy knows no other way.
    lines = [f"{DOCUMENT} -X- O O", ""] if passage.starts_document else []
    if passage.problem:
        return "\n".join([*lines, passage.text, "", ""])
    is_reviewed, tags = (
        passage.status is Status.REVIEWED,
        iob2_tags(len(passage.words), passage.spans),
    )
    for place, (form, tag) in enumerate(zip(passage.forms, tags, strict=True)):
        is_marked = not is_reviewed and any(it.start <= place < it.end for it in passage.confirmed)
        status = [CONFIRMED if is_marked else passage.status] * (with_status or not is_reviewed)
        # Those tools also take a space for the end of a column.
        for piece in one_line(form).split():
            lines.append("\t".join([piece, *status, tag]))
            tag = re.sub("^B", "I", tag)
    return "\n".join([*lines, "", ""])
