"""doccano's JSON Lines: a text, and its entities as offsets."""

from dataclasses import dataclass
from itertools import pairwise

import msgspec

from treegraft.engine.annotation.offsets import Offsets, locate
from treegraft.engine.languages import Language

Label = tuple[int, int, str]


@dataclass(frozen=True, slots=True)
class _Entity:
    start_offset: int
    end_offset: int
    label: str


@dataclass(frozen=True, slots=True)
class _Line:
    # Its versions and kinds of project differ in these keys.
    text: str | None = None
    data: str | None = None
    label: list[Label] | None = None
    labels: list[Label] | None = None
    entities: list[_Entity] | None = None


def parse_line(
    line: str, language: Language, tokenised: bool
) -> tuple[str, list[Offsets], list[Label]]:
    """The text, its words, and its entities. A word is cut where an entity starts or ends in it."""
    record = msgspec.json.decode(line, type=_Line)
    text = record.text or record.data
    if not text or (record.label, record.labels, record.entities) == (None, None, None):
        raise ValueError("it needs `text`, and `label` or `entities`")
    given = [(it.start_offset, it.end_offset, it.label) for it in record.entities or ()]
    given += [*(record.label or ()), *(record.labels or ())]
    labels = [_trimmed(text, *it) for it in dict.fromkeys(given)]
    edges = sorted({0, len(text), *(edge for it in labels for edge in it[:2])})
    words = []
    for start, end in pairwise(edges):
        piece = text[start:end]
        forms = piece.split() if tokenised else language.tokenise(piece)
        words += [(start + first, start + last) for first, last in locate(piece, forms)]
    return text, words, labels


def _trimmed(text: str, start: int, end: int, name: str) -> Label:
    """Dragging often takes a space along."""
    if not 0 <= start < end <= len(text):
        raise ValueError(f"the entity from {start} to {end} is not within the text")
    while start < end and _is_space(text[start]):
        start += 1
    while start < end and _is_space(text[end - 1]):
        end -= 1
    return start, end, "_".join(name.split())


def _is_space(character: str) -> bool:
    return character.isspace() or character == "\u200b"
