"""A compression as text."""

from itertools import pairwise
from typing import NamedTuple

import regex

from treegraft.engine.annotation import Sentence
from treegraft.engine.compression.marks import Marks, Role
from treegraft.engine.compression.outline import Outline
from treegraft.engine.compression.types import Kept

_SPACING = regex.compile(r"[\s\x1c-\x1f\p{Cf}]*")
# Scripts that put no spaces between words, and their full-width punctuation.
_UNSPACED = regex.compile(
    r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}"
    r"\u3001-\u303f\u30fc\uff01-\uff0f\uff1a-\uff20]"
)


class _Piece(NamedTuple):
    """The words `first` to `last` as they are written, and the spacing on each side."""

    first: int
    last: int
    form: str
    before: str
    after: str


def subtree(sentence: Sentence, word_id: int) -> Kept:
    return frozenset(Outline(sentence).below(word_id))


def render(sentence: Sentence, kept: Kept) -> str:
    """The kept words, spaced as they were. The first takes over the sentence's capital."""
    pieces = [piece for piece in _pieces(sentence, kept) if piece.first in kept]
    if not pieces:
        return ""
    roles = Marks(sentence).roles
    opening = next((it for it in sentence.words if roles[it.id] is Role.WORD), None)
    if opening and opening.id not in kept and not opening.form[0].islower():
        at = next((at for at, it in enumerate(pieces) if roles[it.first] is Role.WORD), 0)
        pieces[at] = pieces[at]._replace(form=_capitalised(pieces[at].form, sentence.text))
    return pieces[0].form + "".join(
        _between(left, right, roles) + right.form for left, right in pairwise(pieces)
    )


def _capitalised(form: str, text: str) -> str:
    """A word with capitals of its own, such as iPhone, keeps its spelling."""
    if not form.islower():
        return form
    # An alphabet that has the dotless ı keeps the dot on a capital i.
    keeps_dot = form[0] == "i" and any(it in text for it in "ıİğ")
    return ("İ" if keeps_dot else form[0].title()) + form[1:]


def _pieces(sentence: Sentence, kept: Kept) -> list[_Piece]:
    """The tokens, with a multiword token taken apart unless all of it stays."""
    multiword = {token.first: token.last for token in sentence.multiword_tokens}
    pieces, first, before = [], 1, " "
    for token, after in zip(sentence.tokens, _spacing(sentence), strict=True):
        last = multiword.get(first, first)
        parts = sentence.words[first - 1 : last]
        if all(part.id in kept for part in parts):
            pieces.append(_Piece(first, last, token.form, before, after))
        else:
            inner = "" if "".join(part.form for part in parts) == token.form else " "
            sides = pairwise([before, *[inner] * (last - first), after])
            pieces += [
                _Piece(part.id, part.id, part.form, *side)
                for part, side in zip(parts, sides, strict=True)
            ]
        first, before = last + 1, after
    return pieces


def _spacing(sentence: Sentence) -> list[str]:
    """What follows each token: from the text, which knows the kind of space, if the tokens fit."""
    text, end, found = sentence.text, 0, []
    for token in sentence.tokens:
        spacing = _SPACING.match(text, end + len(token.form))
        if not spacing or not text.startswith(token.form, end):
            return [" " * token.space_after for token in sentence.tokens]
        found.append(spacing[0])
        end = spacing.end()
    return found


def _between(left: _Piece, right: _Piece, roles: dict[int, Role]) -> str:
    if right.first == left.last + 1:
        return left.after
    if roles[right.first] in (Role.COMMA, Role.STOP, Role.CLOSING):
        return right.before
    if left.after and right.before:
        return left.after
    if not left.after and roles[left.last] is Role.OPENING:
        return ""
    if _UNSPACED.match(left.form[-1:]) or _UNSPACED.match(right.form[:1]):
        return ""
    joined_by_dash = "—" in (left.form, right.form) and not (left.after or right.before)
    return "" if joined_by_dash else " "
