"""Entities in columns: a word and its tag in each line, and an empty line after each sentence."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path

from treegraft.engine.annotation import (
    OPEN,
    Entities,
    Pair,
    Sentence,
    Span,
    Status,
    Suggestions,
    Unread,
)
from treegraft.engine.annotation.offsets import locate, visible
from treegraft.engine.annotation.sentence import Raw
from treegraft.engine.errors import BadInput, Problem
from treegraft.engine.formats.entity_tags import Scheme, StrayTag, iob2_tags
from treegraft.engine.formats.files import read_lines
from treegraft.engine.formats.iob_layout import COMMENT, CONFIRMED, DOCUMENT, Layout
from treegraft.engine.formats.sides import one_line
from treegraft.engine.limits import MAX_SENTENCE_CHARACTERS, MAX_WORDS

_SUFFIXES = (".iob2", ".iob", ".bio", ".bioes")
UNREVIEWED_COMMENT = f"# status = {Status.UNREVIEWED}"
# As CoNLL-2003 spells it, since spaCy knows no other way.
_NEW_DOCUMENT = f"{DOCUMENT} -X- O O\n\n"
_SPAN = re.compile(r"([0-9]{1,4})-([0-9]{1,4}):(\S+)")
_OWN_COMMENTS = ("status", "confirmed", "rejected", "words")
_GLANCE_LINES, _SAMPLE_LINES = 200, 2_000

Numbered = tuple[int, str]


def is_iob(path: Path, encoding: str | None = None) -> bool:
    if path.suffix.lower() in _SUFFIXES:
        return True
    return Layout.find(list(islice(read_lines(path, encoding), _GLANCE_LINES))).fit > 0.5


def parse_tagged(
    lines: Iterable[str], file: str, *, iob1: bool = False, words_only: bool = False
) -> Iterator[tuple[int, Pair]]:
    """Each sentence, broken if it cannot be read, with the number of its first line."""
    lines = iter(lines)
    sample = list(islice(lines, _SAMPLE_LINES))
    layout = Layout.find(sample)
    rows = (line for line in sample[layout.header :] if not layout.comment(line))
    scheme = None if words_only else Scheme.of(map(layout.tag_of, rows), inside_may_start=iob1)
    numbered = islice(enumerate(chain(sample, lines), 1), layout.header, None)
    for starts_document, block in _blocks(_with_breaks(numbered, layout), layout, file):
        try:
            pair = Pair(target=_sentence(block, layout, scheme, file, starts_document))
        except BadInput as error:
            raw = _NEW_DOCUMENT * starts_document + "\n".join(line for _, line in block)
            pair = Pair.broken(Unread(error.problem, target=raw, target_is_tagged=True))
        yield block[0][0], pair


def sentence_of(
    forms: Iterable[str], text: str, comments: Iterable[str], starts_document: bool
) -> Sentence:
    """Made fit for CoNLL-U, in which a project keeps it. With no text, the forms are spaced."""
    pieces = [one_line(form) for form in forms]
    if not all(pieces):
        raise ValueError("a word is only white space")
    sentence = Sentence.of(pieces, text=one_line(text))
    lines = (one_line(it if it.startswith("#") else f"# {it}") for it in comments)
    sentence.comments += (line for line in lines if _key_and_value(line)[0] != "text")
    if starts_document and not sentence.starts_document:
        sentence.comments.insert(0, "# newdoc")
    return sentence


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


def _sentence(
    block: list[Numbered], layout: Layout, scheme: Scheme | None, file: str, starts_document: bool
) -> Sentence:
    """With no scheme, the tags are passed over."""
    comments, rows = list[str](), list[tuple[int, str, str, str]]()
    for number, line in block:
        if comment := layout.comment(line):
            comments.append(comment)
        elif not (tag := layout.tag_of(line)):
            raise BadInput(Problem(file, number, "the word has no tag beside it"))
        elif form := one_line(layout.cells(line)[layout.word]):
            rows.append((number, form, tag, layout.status_of(line)))
        elif tag[0].upper() not in "OI":
            # Some corpora list their spaces as tokens, inside a name or between words.
            raise BadInput(Problem(file, number, f"{tag} has no word"))
    if not 0 < len(rows) <= MAX_WORDS:
        cause = f"a sentence must have between 1 and {MAX_WORDS} words"
        raise BadInput(Problem(file, block[0][0], cause))
    numbers, forms, tags, statuses = zip(*rows, strict=True)
    try:
        entities = _with_statuses(scheme.spans(tags) if scheme else [], statuses)
    except StrayTag as error:
        raise BadInput(Problem(file, numbers[error.place], str(error))) from None
    stated = dict(map(_key_and_value, comments))
    _apply_comments(entities, stated, len(forms))
    text = stated["text"] if _spell(forms, stated.get("text", "")) else ""
    others = (line for line in comments if _key_and_value(line)[0] not in _OWN_COMMENTS)
    sentence = sentence_of(forms, text, others, starts_document)
    if scheme:
        sentence.entities = entities
        is_unmarked = entities.status is not Status.REVIEWED and not entities.confirmed
        if is_unmarked and stated.get("words", "").casefold() == "guessed":
            sentence.raw = Raw()
    return sentence


def _with_statuses(spans: list[Span], statuses: Sequence[str]) -> Entities:
    """A sentence is reviewed only if each of its rows says so."""
    if set(statuses) == {Status.REVIEWED}:
        return Entities(Status.REVIEWED, spans)
    confirmed = [it for it in spans if set(statuses[it.start : it.end]) == {CONFIRMED}]
    unstated = Status.IN_PROGRESS if confirmed else Status.UNREVIEWED
    status = next((Status(it) for it in statuses if it in OPEN), unstated)
    return Entities(status, confirmed, suggestions=Suggestions.of(spans))


def _key_and_value(comment: str) -> tuple[str, str]:
    match = COMMENT.fullmatch(comment)
    return (match[1].casefold(), match[2].strip()) if match else ("", "")


def _apply_comments(entities: Entities, stated: Mapping[str, str], words: int) -> None:
    status = stated.get("status", Status.REVIEWED).casefold()
    if status != Status.REVIEWED and entities.status is Status.REVIEWED:
        entities.status = Status(status) if status in OPEN else Status.UNREVIEWED
        entities.suggestions, entities.confirmed = Suggestions.of(entities.confirmed), []
    if "confirmed" in stated and entities.status is not Status.REVIEWED:
        confirmed = _spans(stated["confirmed"])
        entities.confirmed = [it for it in entities.suggestions.spans if it in confirmed]
    rejected = _spans(stated.get("rejected", ""))
    entities.rejected = [it for it in rejected if 0 <= it.start < it.end <= words]


def _spell(forms: Sequence[str], text: str) -> bool:
    with suppress(ValueError):
        return bool(locate(one_line(text), forms)) and visible(text) == visible("".join(forms))
    return False


def _spans(text: str) -> list[Span]:
    return [Span(int(first) - 1, int(last), name) for first, last, name in _SPAN.findall(text)]


def format_tagged(pair: Pair, *, with_status: bool = False) -> str:
    """As IOB2, with no comments, which other tools take for words.

    Unless it is reviewed, a column before the tag says so: those tools read the first and last.
    """
    if pair.unread:
        return f"{pair.unread.target}\n\n"
    forms, entities, lines = pair.target.forms, pair.entities, []
    is_reviewed = entities.status is Status.REVIEWED
    for place, (form, tag) in enumerate(
        zip(forms, iob2_tags(len(forms), entities.spans), strict=True)
    ):
        is_marked = not is_reviewed and any(it.start <= place < it.end for it in entities.confirmed)
        status = [CONFIRMED if is_marked else entities.status] * (with_status or not is_reviewed)
        # Those tools also take a space for the end of a column.
        for piece in one_line(form).split():
            lines.append("\t".join([piece, *status, tag]))
            tag = re.sub("^B", "I", tag)
    return _NEW_DOCUMENT * pair.target.starts_document + "\n".join([*lines, "", ""])
