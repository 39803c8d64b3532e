"""Reading a query. docs/search.md describes the language for users."""

import math
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import regex

from treegraft.engine.annotation import OPEN, OriginKind, Status
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import Language
from treegraft.engine.limits import MAX_WORDS
from treegraft.engine.search.conditions import (
    COLUMNS,
    HEAD,
    TEXT_KEYS,
    Agreeing,
    Column,
    Condition,
    Listed,
    Matching,
    Not,
    OneOf,
    Placed,
    Reference,
)

MAX_PARTS = 100
# Compiling writes a counted repetition out in full.
MAX_REPETITIONS = 10_000
NEXT = "next"

_RELATION = r"!?(?:<<|>>|[<>])"
_KEY = r"(?:linked\.)?[A-Za-z][\w\[\]]*"
_SLASHED = r"/((?:\\\S|[^/\\\s])+)/(i?)"
_PIECE = re.compile(
    rf'{_RELATION}|(?:{_KEY}!?=)?{_SLASHED}(?=\s|!?[<>]|$)|(?:(?!![<>])[^\s<>"]|"[^"]*"|")+'
)
_CONDITION = re.compile(rf"({_KEY})(!?=)(.*)")
SYNONYMS = {"upos": "tag", "pos": "tag", "deprel": "label", "rel": "label"}
_CHOICES: dict[str, list[str]] = {
    "origin": [*OriginKind],
    "status": [*OPEN, Status.REVIEWED],
    "settled": ["yes", "no"],
}
_RANGE = re.compile(r"([0-9]{1,4})|([0-9]{0,4})\.\.([0-9]{0,4})")
_SIDES = {"before": range(-MAX_WORDS, 0), "after": range(1, MAX_WORDS + 1)}
# The syntax of other search tools, which as plain text would find nothing and not say why.
_REGULAR_EXPRESSION = re.compile(r"/.+/[a-z]?$|\^\w|\.[*+]\w|.*\[.+\][*+$]")
_OPERATOR = re.compile(r"[&!()\[\]{}~^$+]+|AND|OR|NOT")
_MISWRITTEN_CONDITION = re.compile(r".+=|(?:form|lemma|word|tag|u?pos|label|deprel)[~:]")
_NOT_IN_A_NAME = re.compile(r"[;&\[\]{}~^]|\w[,()]")


class QueryError(TreegraftError):
    """A mistake in a query or a rule. Columns count characters from 1."""

    def __init__(self, cause: str, column: int) -> None:
        super().__init__(cause, column)
        self.cause, self.column = cause, column

    def __str__(self) -> str:
        return f"Column {self.column}: {self.cause}"


@contextmanager
def pointing_at(offset: int) -> Iterator[None]:
    """Gives a place in the text to any mistake that has none yet."""
    try:
        yield
    except QueryError:
        raise
    except TreegraftError as error:
        raise QueryError(str(error), offset + 1) from None


@dataclass(slots=True)
class Description:
    """Of one word. Descriptions are numbered from 0, in the order in which they are written."""

    # How the word stands to that of the description `anchor`: NEXT, or a sign such as `>`.
    # With no relation, it is that same word. The first description has neither.
    relation: str = ""
    anchor: int = 0
    # Whether no such word may exist, with all that follows up to the next `from=`.
    is_denied: bool = False
    conditions: list[Condition] = field(default_factory=list)
    counted_by: list[Column] = field(default_factory=list)
    name: str = ""
    # No word further from the anchor's can fit.
    reach: int = MAX_WORDS

    @property
    def is_empty(self) -> bool:
        return not (self.conditions or self.counted_by or self.name)


def parse(text: str, language: Language, linked_language: Language) -> list[Description]:
    reader = _Reader(language, linked_language)
    pieces = {match.start(): match[0] for match in _PIECE.finditer(text)}
    has_conditions = any(
        _CONDITION.fullmatch(it) or re.fullmatch(_RELATION, it) for it in pieces.values()
    )
    for offset, piece in pieces.items():
        with pointing_at(offset):
            if (has_conditions and _OPERATOR.fullmatch(piece)) or (
                len(pieces) > 1 and piece.startswith("=")
            ):
                raise _miswritten(piece)
            reader.read(piece)
    with pointing_at(len(text.rstrip())):
        reader.finish_description()
    return reader.descriptions


class _Reader:
    def __init__(self, language: Language, linked_language: Language) -> None:
        self._language, self._linked_language = language, linked_language
        self.descriptions = [Description()]
        self._names: dict[str, int] = {}
        # Where the part that is being denied starts.
        self._denied_from: int | None = None
        self._has_word = False

    def read(self, piece: str) -> None:
        if re.fullmatch(_RELATION, piece):
            self._begin(piece.removeprefix("!"), is_denied=piece.startswith("!"))
            return
        match = _CONDITION.fullmatch(piece)
        key, sign, value = match.groups() if match else ("word", "=", piece)
        # A capital makes it a feature or a MISC item, such as Name or Distance.
        if key in ("name", "from", "count"):
            if sign != "=":
                raise _miswritten(piece)
            {"name": self._name, "from": self._go_back, "count": self._count}[key](value)
            return
        if key in (*_SIDES, "distance", "list"):
            condition = self._listed(value) if key == "list" else self._place(key, sign, value)
            self.descriptions[-1].conditions.append(condition if sign == "=" else Not(condition))
            return
        column = _column(key)
        if column == Column("word"):
            if self._has_word:
                self._begin(NEXT)
            self._has_word = True
        self.descriptions[-1].conditions.append(self._compare(piece, column, sign == "=", value))

    def finish_description(self) -> None:
        last = self.descriptions[-1]
        if last.is_empty and (last.relation or len(self.descriptions) == 1):
            raise TreegraftError(
                "Give a word, or a condition such as tag=VERB, on each side of < and >."
            )

    def _begin(self, relation: str, anchor: int | None = None, *, is_denied: bool = False) -> None:
        self.finish_description()
        number = len(self.descriptions)
        if number == MAX_PARTS:
            raise TreegraftError(f"A query describes at most {MAX_PARTS} words.")
        if is_denied and self._denied_from is None:
            self._denied_from = number
        anchor = number - 1 if anchor is None else anchor
        self.descriptions.append(Description(relation, anchor, is_denied))
        self._has_word = False

    def _name(self, name: str) -> None:
        if not name.isidentifier() or name in (HEAD, "linked", *self._names):
            raise TreegraftError(f"name={name} needs a new name of letters, such as v or noun.")
        if self.descriptions[-1].name:
            raise TreegraftError(f"This word is named {self.descriptions[-1].name} already.")
        self._names[name] = len(self.descriptions) - 1
        self.descriptions[-1].name = name

    def _go_back(self, name: str) -> None:
        if (start := self._denied_from) is not None:
            self._names = {it: number for it, number in self._names.items() if number < start}
            self._denied_from = None
        self._begin("", self._number(name))

    def _count(self, key: str) -> None:
        if self._denied_from is not None:
            raise TreegraftError(f"count={key} is in a denied part, where there is no word.")
        if not re.fullmatch(_KEY, key):
            raise TreegraftError("count= takes one column, as in count=lemma. It may be repeated.")
        self.descriptions[-1].counted_by.append(_column(key))

    def _number(self, name: str) -> int:
        if name not in self._names:
            raise TreegraftError(
                f"No word is named {name}. Give an earlier word that is not denied name={name}."
            )
        return self._names[name]

    def _reference(self, name: str) -> Reference:
        return Reference(None if name == HEAD else self._number(name))

    def _listed(self, value: str) -> Condition:
        names, known = value.split("|"), {it.name for it in self._language.whole_grammar.lists}
        for name in names:
            if name not in known:
                raise TreegraftError(f"The grammar has no list named {name}.")
        return Listed(tuple(names), self._language)

    def _place(self, key: str, sign: str, value: str) -> Condition:
        if key in _SIDES:
            return Placed(self._reference(value), (_SIDES[key],))
        match = _RANGE.fullmatch(value)
        least, most = (match[1] or match[2], match[1] or match[3]) if match else ("", "")
        span = range(int(least or 1), int(most or MAX_WORDS) + 1)
        if not (least or most) or not span:
            raise TreegraftError("A distance is a number of words: 2, or 1..3, or 4.. for more.")
        last = self.descriptions[-1]
        if sign == "=" and last.relation:
            last.reach = min(last.reach, span[-1])
        other = Reference(last.anchor if last.relation else None)
        return Placed(other, (span, range(1 - span.stop, 1 - span.start)))

    def _compare(self, piece: str, column: Column, is_wanted: bool, value: str) -> Condition:
        name, dot, key = value.partition(".")
        # A word such as head.com stays plain text.
        is_head = name == HEAD and (column.key not in TEXT_KEYS or key in TEXT_KEYS)
        if dot and (is_head or name in self._names) and re.fullmatch(_KEY, key):
            return Agreeing(column, self._reference(name), _column(key), is_wanted)
        condition: Condition
        if slashed := re.fullmatch(_SLASHED, value):
            condition = Matching(column, _compile(slashed[1], ignores_case=bool(slashed[2])))
        else:
            language = self._linked_language if column.of_linked else self._language
            condition = _one_of(piece, column, value, language)
        return condition if is_wanted else Not(condition)


def _column(text: str) -> Column:
    name = text.removeprefix("linked.")
    key = SYNONYMS.get(name.lower(), name.lower())
    # With a capital, these are keys that treebanks may have in MISC.
    if key not in COLUMNS or (key in ("status", "settled") and name[0].isupper()):
        if not name[0].isupper():
            raise TreegraftError(
                f"Search by {', '.join(COLUMNS)} or a feature such as Case, not by {name}."
            )
        key = name
    return Column(key, of_linked=name != text)


def _compile(pattern: str, *, ignores_case: bool) -> regex.Pattern[str]:
    counts = re.findall(r"\{\s*([0-9]{1,9})", pattern)
    if math.prod(max(int(count), 1) for count in counts) > MAX_REPETITIONS:
        raise TreegraftError(f"/{pattern}/ repeats more than {MAX_REPETITIONS:,} times in all.")
    flags = regex.VERSION1 | (regex.IGNORECASE if ignores_case else 0)
    try:
        return regex.compile(unicodedata.normalize("NFC", pattern), flags)
    except (regex.error, RecursionError, ValueError, KeyError) as error:
        raise TreegraftError(f"/{pattern}/ is not a regular expression: {error}.") from None


def _one_of(piece: str, column: Column, value: str, language: Language) -> OneOf:
    is_quoted = len(value) > 2 and value[0] == value[-1] == '"' and '"|"' not in value[1:-1]
    values = (value[1:-1],) if is_quoted else tuple(filter(None, value.split("|")))
    if not values:
        raise TreegraftError(f"{piece} lacks a value. Put a sign such as | in quotation marks.")
    if not is_quoted:
        _refuse_foreign_syntax(piece, column.key, value)
    choices = _CHOICES.get(column.key)
    if choices and not {it.lower() for it in values} <= set(choices):
        raise TreegraftError(f"The {column.key} is one of {', '.join(choices)}.")
    return OneOf(column, values, not is_quoted and "*" in value, language)


def _refuse_foreign_syntax(piece: str, key: str, value: str) -> None:
    if _REGULAR_EXPRESSION.match(value):
        raise TreegraftError(
            f"{piece} looks like a regular expression. Put it between slashes, as in form=/.*ki/, "
            "or put plain text in quotation marks."
        )
    if (
        _MISWRITTEN_CONDITION.match(value)
        or (value != piece and value.startswith(("=", "~")) and len(value) > 1)
        or (key in ("tag", "label") and _NOT_IN_A_NAME.search(value))
        or (value.count('"') > 1 and value.startswith('"') and len(value) > 2)
    ):
        raise _miswritten(piece)


def _miswritten(piece: str) -> TreegraftError:
    return TreegraftError(
        f"{piece} is not understood. Write conditions as in tag=NOUN|PROPN label!=obj, "
        "or put the text in quotation marks."
    )
