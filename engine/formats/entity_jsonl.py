"""Sentences as JSON Lines: the text as written, with its words and entities as offsets."""

import json
import re
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

import msgspec

from treegraft.engine.annotation import OPEN, Entities, Pair, Span, Status, Suggestions, Unread
from treegraft.engine.annotation.offsets import Offsets
from treegraft.engine.annotation.sentence import Raw
from treegraft.engine.errors import BadInput, Problem
from treegraft.engine.formats import entity_doccano
from treegraft.engine.formats.files import read_lines
from treegraft.engine.formats.iob import sentence_of
from treegraft.engine.languages import Language
from treegraft.engine.limits import MAX_WORDS

SUFFIX = ".jsonl"
_CONFIRMED = "confirmed"
# Other keys of the line say these.
_IMPLIED_COMMENT = re.compile("# (text =|text_as_written =|newdoc$)")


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
    doubt: float = 0.0
    problem: str = "it could not be read when it was exported"


def format_line(pair: Pair) -> str:
    sentence, entities, raw = pair.target, pair.entities, pair.target.raw or Raw()
    text, words = (pair.unread.target, []) if pair.unread else sentence.as_written()

    def located(span: Span) -> dict[str, object]:
        start, end = words[span.start][0], words[span.end - 1][1]
        return {"start": start, "end": end, "type": span.type, "text": text[start:end]}

    def origin(span: Span) -> dict[str, object]:
        if span in entities.confirmed:
            return {"origin": _CONFIRMED}
        return {"origin": "predicted", "probability": round(entities.suggestions.chances[span], 3)}

    is_text = pair.unread and not (pair.unread.target_is_tagged or pair.unread.target_is_conllu)
    optional = {
        "rejected": list(map(located, entities.rejected)),
        "words_guessed": bool(sentence.raw or is_text),
        "cuts": [start for edge, (start, _) in enumerate(words) if edge in raw.cuts],
        "joined": [words[edge] for edge in sorted(raw.joined)],
        "comments": [it for it in sentence.comments if not _IMPLIED_COMMENT.match(it)],
        "starts_document": sentence.starts_document,
        "doubt": entities.status in OPEN and round(entities.suggestions.doubt, 3),
        "problem": pair.unread and pair.unread.problem.cause,
    }
    record: dict[str, object] = {"text": text, "status": entities.status, "words": words}
    record["entities"] = [located(span) | origin(span) for span in entities.spans]
    record |= {key: it for key, it in optional.items() if it}
    return json.dumps(record, ensure_ascii=False) + "\n"


def read_pairs(
    path: Path, language: Language, encoding: str | None = None, tokenised: bool = False
) -> Iterator[tuple[int, Pair]]:
    """Each with its line. In our own, only what is called reviewed or confirmed is a person's."""
    for number, line in enumerate(read_lines(path, encoding), 1):
        if line.strip():
            try:
                yield number, _pair(_record(line, language, tokenised), str(path), number)
            except (ValueError, RecursionError, msgspec.DecodeError) as error:
                cause = f"not a sentence as Entities or doccano exports it: {error}"
                raise BadInput(Problem(str(path), number, cause)) from None


def raw_from_offsets(
    words: Sequence[Offsets], cuts: Container[int], joined: Container[Offsets]
) -> Raw:
    return Raw(
        frozenset(edge for edge, (start, _) in enumerate(words) if start in cuts),
        frozenset(edge for edge, word in enumerate(words) if word in joined),
    )


def _record(line: str, language: Language, tokenised: bool) -> _Record:
    if "words" in msgspec.json.decode(line, type=dict[str, msgspec.Raw]):
        return msgspec.json.decode(line, type=_Record)
    text, words, labels = entity_doccano.parse_line(line, language, tokenised)
    entities = [_Entity(*label, origin=_CONFIRMED) for label in labels]
    # doccano also exports the texts that nobody has looked at.
    status = Status.REVIEWED if entities else Status.UNREVIEWED
    return _Record(text, words, entities, status, words_guessed=not tokenised)


def _pair(record: _Record, file: str, line: int) -> Pair:
    if record.status is Status.BROKEN:
        problem, is_tagged = Problem(file, line, record.problem), not record.words_guessed
        return Pair.broken(Unread(problem, target=record.text, target_is_tagged=is_tagged))
    if not 0 < len(record.words) <= MAX_WORDS:
        raise ValueError(f"a sentence must have between 1 and {MAX_WORDS} words")
    if not 0 <= record.doubt <= 1:
        raise ValueError("the doubt must be between 0 and 1")
    edges = [0, *(edge for word in record.words for edge in word), len(record.text)]
    if edges != sorted(edges) or any(start == end for start, end in record.words):
        raise ValueError("the words must be pieces of the text, in order")
    entities = sorted(_spans(record, record.entities), key=lambda it: it[0])
    if any(one.overlaps(other) for (one, _), (other, _) in pairwise(entities)):
        raise ValueError("two entities overlap")
    guesses = {span: it.probability for span, it in entities if it.origin != _CONFIRMED}
    is_stated = record.status in OPEN or (record.status is Status.REVIEWED and not guesses)
    forms = (record.text[start:end] for start, end in record.words)
    sentence = sentence_of(forms, record.text, record.comments, record.starts_document)
    sentence.entities = Entities(
        record.status if is_stated else Status.UNREVIEWED,
        [span for span, _ in entities if span not in guesses],
        sorted(span for span, _ in _spans(record, record.rejected)),
        Suggestions(list(guesses), list(guesses.values()), {}, record.doubt),
    )
    if record.words_guessed and sentence.entities.status is not Status.REVIEWED:
        sentence.raw = raw_from_offsets(record.words, record.cuts, record.joined)
    return Pair(target=sentence)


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
