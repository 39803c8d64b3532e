"""What each punctuation mark does in a sentence, and which marks are partners."""

import unicodedata
from enum import Enum, auto
from typing import NamedTuple

import regex

from treegraft.engine.annotation import Sentence

_COMMAS = frozenset(",，、،﹐､፣၊")
_STOP = regex.compile(r"[\p{Terminal_Punctuation}…]+")
# The marks that can close each opening one. German closes with marks that open in English.
_CLOSERS = {
    **dict(zip("([{（［｛【〔〖《〈「『¿¡", ")]}）］｝】〕〗》〉」』?!", strict=True)),
    "“": '”"',
    "„": '“”"',
    "”": "”",
    '"': '"”',
    "«": "»",
    "»": "«",
    "‹": "›",
    "›": "‹",
    "‘": "’'",
    "‚": "‘’",
    "'": "'’",
    "`": "'’",
    "＂": "＂",
}
_SPELLINGS = {"``": "“", "''": '"', "-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]"}
_CLOSING = frozenset("".join(_CLOSERS.values()))
_INSIDE = regex.compile(r"""``|''|["“”«»()\[\]（）《》「」]""")
_UNDIRECTED = frozenset("\"'”")
_APOSTROPHES = frozenset("'’")


class Role(Enum):
    WORD = auto()
    COMMA = auto()
    # Ends a sentence or a clause.
    STOP = auto()
    OPENING = auto()
    CLOSING = auto()
    OTHER_MARK = auto()


class _Mark(NamedTuple):
    """A bracket or quotation mark. It is two words where a tokeniser has split `''`."""

    first: int
    last: int
    shape: str
    # False where a tokeniser has left it inside a word.
    alone: bool = True


class Marks:
    def __init__(self, sentence: Sentence) -> None:
        self.roles = {word.id: _role(word.form) for word in sentence.words}
        # The words that open and close each pair, in the order of their opening.
        self.pairs: list[tuple[int, int]] = []
        # The two words of each mark that was split.
        self.split_marks: list[tuple[int, int]] = []
        waiting: list[_Mark] = []
        for mark in _find_marks(sentence):
            if mark.first != mark.last:
                self.split_marks.append((mark.first, mark.last))
            closed = [it for it in waiting if mark.shape in _CLOSERS[it.shape]]
            facing = _facing(sentence, mark)
            if mark.shape in _APOSTROPHES and _is_possessive(sentence, mark, bool(closed)):
                self._set_role(mark, Role.OTHER_MARK)
            elif closed and facing is not Role.OPENING:
                waiting.remove(closed[-1])
                self._pair(closed[-1], mark)
            elif facing is Role.CLOSING:
                self._set_role(mark, facing)
            elif mark.shape in _CLOSERS:
                waiting.append(mark)
                # Unless it finds a partner, it is taken to end a quotation of several sentences.
                if mark.shape in _UNDIRECTED and mark.first > 1 and not facing:
                    self._set_role(mark, Role.CLOSING)
        self.pairs.sort()

    def _pair(self, opening: _Mark, closing: _Mark) -> None:
        if opening.last != closing.first:
            self.pairs.append((opening.last, closing.first))
        self._set_role(opening, Role.OPENING)
        if self.roles[closing.first] is not Role.STOP:
            self._set_role(closing, Role.CLOSING)

    def _set_role(self, mark: _Mark, role: Role) -> None:
        if mark.alone:
            self.roles[mark.first] = self.roles[mark.last] = role


def _find_marks(sentence: Sentence) -> list[_Mark]:
    marks: list[_Mark] = []
    for word in sentence.words:
        shape = _SPELLINGS.get(word.form, word.form)
        doubles = marks and marks[-1] == _Mark(word.id - 1, word.id - 1, shape)
        if doubles and shape in ("`", "'") and not sentence[word.id - 1].space_after:
            marks[-1] = _Mark(word.id - 1, word.id, _SPELLINGS[shape * 2])
        elif shape in _CLOSERS or shape in _CLOSING:
            marks.append(_Mark(word.id, word.id, shape))
        else:
            inside = (_SPELLINGS.get(it, it) for it in _INSIDE.findall(word.form))
            marks += [_Mark(word.id, word.id, it, alone=False) for it in inside]
    return marks


def _role(form: str) -> Role:
    form = _SPELLINGS.get(form, form)
    if form in _COMMAS:
        return Role.COMMA
    if _STOP.fullmatch(form):
        return Role.STOP
    if form in _CLOSERS:
        return Role.OPENING
    if form in _CLOSING:
        return Role.CLOSING
    is_mark = all(unicodedata.category(it).startswith("P") for it in form)
    return Role.OTHER_MARK if is_mark else Role.WORD


def _is_possessive(sentence: Sentence, mark: _Mark, in_quotation: bool) -> bool:
    """Whether an apostrophe is that of `the workers'`."""
    word_id = mark.first
    if word_id == 1 or not sentence[word_id - 1].form.lower().endswith("s"):
        return False
    closed_later = any(it.form in _APOSTROPHES for it in sentence.words[word_id:])
    if in_quotation:
        return closed_later and sentence[word_id].label == "case"
    if facing := _facing(sentence, mark):
        return facing is Role.CLOSING
    return not closed_later or sentence[word_id].label != "punct"


def _facing(sentence: Sentence, mark: _Mark) -> Role | None:
    """Which way a straight quotation mark faces, if its spacing shows that."""
    has_neighbours = mark.first > 1 and mark.last < len(sentence.words)
    if not (mark.shape in _UNDIRECTED and mark.alone and has_neighbours):
        return None
    before, last, after = sentence[mark.first - 1], sentence[mark.last], sentence[mark.last + 1]
    if before.space_after and not last.space_after and after.form[:1].isalnum():
        return Role.OPENING
    if last.space_after and not before.space_after and before.form[-1:].isascii():
        return Role.CLOSING
    return None
