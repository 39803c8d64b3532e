"""Passages as JSON Lines: the text as written, with its words and entities as offsets."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

import msgspec

from treegraft.engine.annotation import OPEN, Opinion, Passage, Span, Status
from treegraft.engine.annotation.passage import Offsets
from treegraft.engine.errors import BadInput, Problem
from treegraft.engine.formats.files import read_lines
from treegraft.engine.limits import MAX_WORDS

SUFFIX = ".jsonl"
_CONFIRMED = "confirmed"


@dataclass(frozen=True, slots=True)
class _Entity:
    start: int
    end: int
    type: str
    text: str | None = None
    origin: str = ""
    probability: float = 0.5


@dataclass(frozen=True, slots=True)
class _Record:
    text: str
    words: list[Offsets]
    entities: list[_Entity]
    status: Status = Status.UNREVIEWED
    rejected: list[_Entity] = field(default_factory=list)
    words_guessed: bool = False
    cuts: list[int] = field(default_factory=list)
    joined: list[Offsets] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)
    starts_document: bool = False
    problem: str = "it could not be read when it was exported"


def format_line(passage: Passage) -> str:
    def located(span: Span) -> dict[str, object]:
        start, end = passage.offsets(span)
        return {"start": start, "end": end, "type": span.type, "text": passage.text_of(span)}

    chances = dict(zip(passage.opinion.spans, passage.opinion.probabilities, strict=True))
    entities = [
        located(span)
        | (
            {"origin": _CONFIRMED}
            if span in passage.confirmed
            else {"origin": "predicted", "probability": round(chances[span], 3)}
        )
        for span in passage.spans
    ]
    optional = {
        "rejected": list(map(located, passage.rejected)),
        "words_guessed": passage.is_raw,
        "cuts": passage.cuts,
        "joined": passage.joined,
        "comments": passage.comments,
        "starts_document": passage.starts_document,
        "problem": passage.problem and passage.problem.cause,
    }
    record: dict[str, object] = {
        "text": passage.text,
        "status": passage.status,
        "words": passage.words,
    }
    record |= {"entities": entities, **{key: it for key, it in optional.items() if it}}
    return json.dumps(record, ensure_ascii=False) + "\n"


def read_passages(path: Path, encoding: str | None = None) -> Iterator[Passage]:
    """Only what the file calls reviewed or confirmed is a person's."""
    for number, line in enumerate(read_lines(path, encoding), 1):
        if line.strip():
            try:
                yield _passage(msgspec.json.decode(line, type=_Record), str(path), number)
            except (ValueError, RecursionError, msgspec.DecodeError) as error:
                cause = f"not a sentence as Entities exports it: {error}"
                raise BadInput(Problem(str(path), number, cause)) from None


def _passage(record: _Record, file: str, line: int) -> Passage:
    passage = Passage(record.text, status=record.status, is_raw=record.words_guessed)
    passage.comments, passage.starts_document = record.comments, record.starts_document
    if record.status is Status.BROKEN:
        passage.problem = Problem(file, line, record.problem)
        return passage
    if not 0 < len(record.words) <= MAX_WORDS:
        raise ValueError(f"a sentence must have between 1 and {MAX_WORDS} words")
    edges = [0, *(edge for word in record.words for edge in word), len(record.text)]
    if edges != sorted(edges) or any(start == end for start, end in record.words):
        raise ValueError("the words must be pieces of the text, in order")
    passage.words, passage.cuts, passage.joined = record.words, record.cuts, record.joined
    entities = sorted(_spans(record, record.entities), key=lambda it: it[0])
    if any(one.overlaps(other) for (one, _), (other, _) in pairwise(entities)):
        raise ValueError("two entities overlap")
    guesses = {span: it.probability for span, it in entities if it.origin != _CONFIRMED}
    passage.confirmed = [span for span, _ in entities if span not in guesses]
    passage.rejected = sorted(span for span, _ in _spans(record, record.rejected))
    passage.opinion = Opinion(list(guesses), list(guesses.values()))
    if record.status not in OPEN and (guesses or record.status is not Status.REVIEWED):
        passage.status = Status.UNREVIEWED
    passage.is_raw &= passage.status is not Status.REVIEWED
    return passage


def _spans(record: _Record, entities: Iterable[_Entity]) -> Iterator[tuple[Span, _Entity]]:
    starts = {start: place for place, (start, _) in enumerate(record.words)}
    ends = {end: place for place, (_, end) in enumerate(record.words, 1)}
    for it in entities:
        if it.start not in starts or it.end not in ends or it.start >= it.end:
            raise ValueError(f"the entity from {it.start} to {it.end} is not made of whole words")
        if it.text not in (None, record.text[it.start : it.end]):
            raise ValueError(f"the text from {it.start} to {it.end} is not {it.text}")
        if it.type.split() != [it.type]:
            raise ValueError("a type is one word, such as ORG")
        yield Span(starts[it.start], ends[it.end], it.type), it
