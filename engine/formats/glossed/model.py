"""A glossed text, whichever program wrote it."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from treegraft.engine.errors import BadInput, Problem
from treegraft.engine.formats.files import excess
from treegraft.engine.formats.glossed.tiers import Tier
from treegraft.engine.formats.sides import one_line
from treegraft.engine.languages.names import code_of
from treegraft.engine.limits import MAX_GLOSSED_BYTES


@dataclass(slots=True)
class Morpheme:
    # With the hyphen or equals sign that the file gives it.
    form: str
    gloss: str = ""
    pos: str = ""
    lemma: str = ""
    is_affix: bool = False


@dataclass(slots=True)
class GlossedWord:
    form: str
    gloss: str = ""
    pos: str = ""
    morphemes: list[Morpheme] = field(default_factory=list)
    # Further MISC items.
    misc: dict[str, str] = field(default_factory=dict)
    # Which of "gloss", "pos" and "morphemes" no person has approved.
    guessed: set[str] = field(default_factory=set)


@dataclass(slots=True)
class GlossedSentence:
    line: int
    sent_id: str = ""
    # Either may be empty.
    text: str = ""
    words: list[GlossedWord] = field(default_factory=list)
    # By language, or by tier where the file names none.
    translations: dict[str, str] = field(default_factory=dict)
    # Keys and values, as `newdoc id`, `speaker` or a note.
    comments: list[tuple[str, str]] = field(default_factory=list)
    # In milliseconds.
    begin: str = ""
    end: str = ""

    def translate(self, key: str, text: str) -> None:
        if text:
            self.translations[key] = f"{self.translations.get(key, '')} {text}".strip()


@dataclass(slots=True)
class GlossedText:
    sentences: list[GlossedSentence] = field(default_factory=list)
    language: str = ""
    # For the keys of the translations, the preferred one first. Empty where it is not stated.
    translation_languages: dict[str, str] = field(default_factory=dict)
    tiers: list[Tier] = field(default_factory=list)
    # How many values of each tier or field have no place in the sentences.
    left_out: Counter[str] = field(default_factory=Counter)
    # Lines whose items could not be matched with the words, and are kept as comments.
    unmatched: list[int] = field(default_factory=list)


def check_size(path: Path) -> None:
    if path.is_file() and path.stat().st_size > MAX_GLOSSED_BYTES:
        cause = f"glossed text has at most {MAX_GLOSSED_BYTES >> 20} MB a file; export it in parts"
        raise BadInput(Problem(str(path), 0, cause))


def check_length(text: str, path: Path, line: int) -> str:
    if cause := excess(text, "value"):
        raise BadInput(Problem(str(path), line, cause))
    return text


def clean(text: str) -> str:
    """On one line, and composed as UD wants it. FLEx keeps its text decomposed."""
    return " ".join(unicodedata.normalize("NFC", one_line(text)).split())


def same_language(first: str, second: str) -> bool:
    return (code_of(first) or first.lower()) == (code_of(second) or second.lower())


def choose_tag(tags: Sequence[str], wanted: str) -> str:
    """The wanted writing system, else one of its language, else the first."""
    exact: Iterable[str] = (it for it in tags if it.lower() == wanted.lower())
    close = (it for it in tags if same_language(it, wanted))
    return next(iter([*exact, *close, *tags] if wanted else tags), "")
