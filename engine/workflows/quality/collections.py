"""What a project keeps for the Quality tab."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from operator import attrgetter
from typing import Any

from treegraft.engine.annotation import Sentence, Word
from treegraft.engine.store.collection import Collection, Index, collection_of

QUALITY = "quality"
# A form, and how often the sentence has had it before. Unlike an id, it outlasts a split elsewhere.
WordName = tuple[str, int]


def word_names(sentence: Sentence) -> list[WordName]:
    """By id, so the root's comes first."""
    counters = defaultdict[str, Iterator[int]](count)
    return [(form, next(counters[form])) for form in ("", *sentence.forms)]


def arc_key(sentence: Sentence, word: Word) -> str:
    """The same for as long as the word has this head and this label, in a colleague's copy too."""
    names = word_names(sentence)
    head = None if word.head is None else names[word.head]
    arc = [sentence.sent_id or sentence.text, names[word.id], head, word.label]
    return json.dumps(arc, ensure_ascii=False)


@dataclass(frozen=True, slots=True)
class Dispute:
    """What the parser would have in place of an arc."""

    sent_id: str
    arc: str
    head: WordName
    label: str
    strength: float


@dataclass(slots=True)
class Disputes:
    """The last cross-validation."""

    trees: int = 0
    found: list[Dispute] = field(default_factory=list)


@dataclass(slots=True)
class Dismissal:
    """A person has looked at this arc again, and it is right."""

    arc: str


def _index_dismissal(dismissal: Dismissal) -> Index:
    return Index(key=dismissal.arc)


DISPUTES = collection_of(f"{QUALITY}/disputes", Disputes)
DISMISSALS = collection_of(
    f"{QUALITY}/dismissals", Dismissal, _index_dismissal, identity=attrgetter("arc")
)
ALL: tuple[Collection[Any], ...] = (DISPUTES, DISMISSALS)
