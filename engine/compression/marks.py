"""What each punctuation mark does in a sentence, and which marks are partners."""

import unicodedata
from enum import Enum, auto

import regex

from treegraft.engine.annotation import Sentence

_COMMAS = frozenset(",，、،﹐､፣၊")
_STOP = regex.compile(r"[\p{Terminal_Punctuation}…]+")
# The marks that can close each opening one. German closes with marks that open in English.
_CLOSERS = {
    **dict(zip("([{（［｛【〔〖《〈「『¿¡", ")]}）］｝】〕〗》〉」』?!", strict=True)),
    "“": '”"', "„": '“”"', "”": "”", '"': '"”', "«": "»", "»": "«", "‹": "›", "›": "‹",
    "‘": "’'", "‚": "‘’", "'": "'’", "`": "'’", "＂": "＂",
}
_SPELLINGS = {"``": "“", "''": '"', "-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]"}
_CLOSING = frozenset("".join(_CLOSERS.values()))
_TWO_FACED = frozenset("\"'”")
_APOSTROPHES = frozenset("'’")


class Role(Enum):
    WORD = auto()
    COMMA = auto()
    # Ends a sentence or a clause.
    STOP = auto()
    OPENING = auto()
    CLOSING = auto()
    OTHER_MARK = auto()


class Marks:
    def __init__(self, sentence: Sentence) -> None:
        forms = {word.id: _SPELLINGS.get(word.form, word.form) for word in sentence.words}
        self.roles = {word_id: _role(form) for word_id, form in forms.items()}
        # Each opening mark that is closed, with the mark that closes it.
        self.pairs: dict[int, int] = {}
        waiting: list[int] = []
        for word_id, form in forms.items():
            closed = [it for it in waiting if form in _CLOSING and form in _CLOSERS[forms[it]]]
            facing = _facing(sentence, word_id) if form in _TWO_FACED else None
            if form in _APOSTROPHES and _is_possessive(sentence, word_id, bool(closed)):
                self.roles[word_id] = Role.OTHER_MARK
            elif closed and facing is not Role.OPENING:
                waiting.remove(closed[-1])
                self.pairs[closed[-1]] = word_id
            elif facing is Role.CLOSING:
                self.roles[word_id] = Role.CLOSING
            elif form in _CLOSERS:
                waiting.append(word_id)
        for opening, closing in self.pairs.items():
            self.roles[opening] = Role.OPENING
            if self.roles[closing] is not Role.STOP:
                self.roles[closing] = Role.CLOSING
        for word_id in waiting:
            if forms[word_id] in _TWO_FACED and word_id > 1:
                self.roles[word_id] = _facing(sentence, word_id) or Role.CLOSING


def _role(form: str) -> Role:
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


def _is_possessive(sentence: Sentence, word_id: int, in_quotation: bool) -> bool:
    """Whether an apostrophe is that of `the workers'`."""
    if word_id == 1 or not sentence[word_id - 1].form.lower().endswith("s"):
        return False
    closed_later = any(it.form in _APOSTROPHES for it in sentence.words[word_id:])
    if in_quotation:
        return closed_later and sentence[word_id].label == "case"
    if facing := _facing(sentence, word_id):
        return facing is Role.CLOSING
    return not closed_later or sentence[word_id].label != "punct"


def _facing(sentence: Sentence, word_id: int) -> Role | None:
    """Which way a quotation mark faces, if its spacing shows that."""
    if not 1 < word_id < len(sentence.words):
        return None
    before, mark, after = sentence.words[word_id - 2 : word_id + 1]
    if before.space_after and not mark.space_after and after.form[:1].isalnum():
        return Role.OPENING
    if mark.space_after and not before.space_after and before.form[-1:].isascii():
        return Role.CLOSING
    return None
