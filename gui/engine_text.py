"""What the engine says, in the window's language.

The engine speaks English: to the terminal, across processes and into projects. So its messages
are recognised here by their templates, which docs/translate.py collects from its source.
What fills a field is the user's text and stays as it is, unless the translation says otherwise:
`{0:m}` is a message, `{0:w}` a list of terms or languages, and `{0:e}` one fixed text.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property, cmp_to_key, lru_cache
from string import Formatter
from typing import NamedTuple

from lxml import etree
from PySide6.QtCore import QCollator, QLocale

from treegraft.engine.languages.names import (
    full_name,
    language_names,
    name_of,
    tag_of,
    unambiguous_name,
)
from treegraft.engine.resources import resource_path
from treegraft.gui.translation import ENGLISH, spoken_language, tr

# The sense under which a translation holds the templates, and the engine's single words.
ENGINE = "engine"
NESTING = ("m", "w", "e")
_BETWEEN_SENTENCES = re.compile(r"(?<=[.?!…。？！]) +")
_MOST_SENTENCES_IN_A_TEMPLATE = 6
# A longer line is shown as it is, so that matching never holds up the window.
_LONGEST_LINE = 4000
_DEEPEST = 5
_LETTERS_OF_A_PHRASE = 6


class _Reading(NamedTuple):
    """A translation, and how many letters of the English it accounts for."""

    known: int
    text: str


@dataclass
class _Template:
    source: str
    translation: str

    def __post_init__(self) -> None:
        self.literals, self.fields = [""], list[str]()
        for literal, name, _, _ in Formatter().parse(_uncapitalised(self.source)):
            self.literals[-1] += literal
            if name is not None:
                self.fields.append(name)
                self.literals.append("")
        self.longest = max(self.literals[0][1:], *self.literals[1:], key=len)

    @cached_property
    def letters(self) -> int:
        return _letters("".join(self.literals))

    @property
    def is_phrase(self) -> bool:
        """As `{0} of {1}`, which fits too much to be tried anywhere but in a list of terms."""
        is_short = self.letters < _LETTERS_OF_A_PHRASE
        return is_short and not self.source[0].isupper() and not {":", "."} & set(self.source)

    @property
    def owns_its_values(self) -> bool:
        """No other reading may take a value after its colon or full stop for a message."""
        return bool(self.literals[0]) and (
            any(": " in it for it in self.literals) or bool(re.search(r"\. {\d}$", self.source))
        )

    def values(self, text: str) -> dict[str, str] | None:
        first, *middle, last = self.literals
        start, end = len(first), len(text) - len(last)
        if start > end or not _uncapitalised(text).startswith(first) or not text.endswith(last):
            return None
        found = []
        for literal in middle:
            if (place := text.find(literal, start, end)) < 0:
                return None
            found.append(text[start:place])
            start = place + len(literal)
        return dict(zip(self.fields, [*found, text[start:end]], strict=True))


def engine_text(message: object) -> str:
    """For an error, a problem, a note or a name. What is not recognised stays as it is."""
    if spoken_language() == ENGLISH:
        return str(message)
    return "\n".join(_line(it, spoken_language()) for it in str(message).split("\n"))


def engine_term(term: str) -> str:
    """For a word of the engine's, such as `head`, which would not be taken for a message."""
    return term if spoken_language() == ENGLISH else _Reader(term).terms(term, 0).text


def language_name(code: str) -> str:
    return tr(name_of(code, _written_in()))


def full_language_name(tag: str) -> str:
    return full_name(tag, _written_in())


def language_choice(code: str) -> str:
    """A name that the engine reads back as that code."""
    return unambiguous_name(code, _written_in())


def language_choices() -> list[str]:
    if spoken_language() == ENGLISH:
        return sorted(language_names().values())
    names = map(language_choice, language_names())
    return sorted(names, key=cmp_to_key(QCollator(QLocale(spoken_language())).compare))


def _written_in() -> str:
    return spoken_language().partition("_")[0]


@lru_cache(maxsize=4096)
def _line(line: str, _language: str) -> str:
    if len(line) > _LONGEST_LINE:
        return line
    return fixed.text if (fixed := _fixed(line)).known else _Reader(line).message(line, 0).text


@cache
def _templates(language: str) -> list[_Template]:
    """From the .ts file, since a compiled translation cannot list its texts."""
    tree = etree.parse(resource_path(f"translations/treegraft_{language}.ts"))
    texts = (
        (it.findtext("source") or "", it.findtext("translation") or "")
        for it in tree.iter("message")
        if it.findtext("comment") == ENGINE
    )
    return [_Template(source, said) for source, said in texts if said and "{" in source]


class _Reader:
    """Finds the reading of one line that accounts for most of it."""

    def __init__(self, line: str) -> None:
        self._templates = [it for it in _templates(spoken_language()) if it.longest in line]
        self._read: dict[str, _Reading] = {}

    def message(self, text: str, depth: int) -> _Reading:
        if depth > _DEEPEST:
            return _Reading(0, text)
        if text not in self._read:
            self._read[text] = self._sentences(text, depth)
        return self._read[text]

    def _sentences(self, text: str, depth: int) -> _Reading:
        gaps = list(_BETWEEN_SENTENCES.finditer(text))
        starts, ends = [0, *(it.end() for it in gaps)], [*(it.start() for it in gaps), len(text)]
        if gaps and (owned := self._with_a_fixed_tail(text, depth)):
            return owned
        best = [_Reading(0, "")]
        for last, end in enumerate(ends):
            readings = []
            for first in range(last, max(-1, last - _MOST_SENTENCES_IN_A_TEMPLATE), -1):
                before, own = best[first], self._whole(text[starts[first] : end], depth)
                gap = text[ends[first - 1] : starts[first]] if first else ""
                if own.known and before.text.endswith(("。", "？", "！")):
                    gap = ""
                reading = _Reading(before.known + own.known, before.text + gap + own.text)
                readings.append((reading, own.known > 0))
            # Of equals, one that leaves no tail over: a value may have a full stop in it.
            best.append(max(readings, key=lambda it: (it[0].known, it[1]))[0])
        return best[-1]

    def _with_a_fixed_tail(self, text: str, depth: int) -> _Reading | None:
        """A rule's summary may be the user's own note, in which nothing is looked for."""
        templates = [it for it in self._templates if it.translation.endswith(":e}")]
        return next((reading for _, reading in self._matches(templates, text, depth)), None)

    def _whole(self, text: str, depth: int) -> _Reading:
        if " " in text and (fixed := _fixed(text)).known:
            return fixed
        templates = [it for it in self._templates if not it.is_phrase]
        matches = list(self._matches(templates, text, depth))
        if any(template.owns_its_values for template, _ in matches):
            matches = [it for it in matches if it[0].letters]
        # Of equals, the one that keeps a file's name out of another field.
        matches.sort(key=lambda it: (-it[1].known, it[0].letters, -len(it[0].fields)))
        return matches[0][1] if matches else _Reading(0, text)

    def terms(self, text: str, depth: int) -> _Reading:
        if depth > _DEEPEST:
            return _Reading(0, text)
        if (fixed := _fixed(text)).known:
            return fixed
        readings = [self._term(it, depth) for it in text.split(", ")]
        if known := sum(it.known for it in readings):
            return _Reading(known, "、".join(it.text for it in readings))
        return _Reading(0, text)

    def _term(self, text: str, depth: int) -> _Reading:
        if (fixed := _fixed(text)).known:
            return fixed
        if text[:1].isupper() and (tag := tag_of(text)) and name_of(str(tag)) == text:
            return _Reading(_letters(text), language_name(str(tag)))
        templates = [it for it in self._templates if not it.source[0].isupper()]
        readings = (reading for _, reading in self._matches(templates, text, depth))
        return max(readings, key=lambda it: it.known, default=_Reading(0, text))

    def _matches(
        self, templates: list[_Template], text: str, depth: int
    ) -> Iterator[tuple[_Template, _Reading]]:
        for template in templates:
            if (values := template.values(text)) is None:
                continue
            known, parts = template.letters, []
            for literal, name, spec, _ in Formatter().parse(template.translation):
                parts.append(literal)
                if name is not None:
                    value = self._value(values[name], spec or "", depth + 1)
                    known += value.known
                    parts.append(value.text)
            if known:
                yield template, _Reading(known, "".join(parts))

    def _value(self, text: str, spec: str, depth: int) -> _Reading:
        match spec:
            case "m":
                return self.message(text, depth)
            case "w":
                return self.terms(text, depth)
            case "e":
                return _fixed(text)
        return _Reading(0, format(text, spec))


def _fixed(text: str) -> _Reading:
    # Qt hands back an unknown text without its byte order mark, which would pass for a translation.
    if not text.isprintable():
        return _Reading(0, text)
    for source in (text, _uncapitalised(text)):
        for sense in (ENGINE, None):
            if (translated := tr(source, sense)) != source:
                return _Reading(_letters(text), translated)
    return _Reading(0, text)


def _uncapitalised(text: str) -> str:
    return text[0].lower() + text[1:] if "A" <= text[:1] <= "Z" else text


def _letters(text: str) -> int:
    return sum(map(str.isalpha, text))
