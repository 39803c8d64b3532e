"""Keeping MISC true when words are split or merged. Its keys are those of UD's documentation."""

import re
from collections.abc import Mapping, Sequence

from treegraft.engine.annotation import misc_spans
from treegraft.engine.annotation.sentence import Sentence, Token, Word

# With the value PREDICTED, these mark a gloss, a segmentation or an XPOS as a tool's guess.
GLOSS_ORIGIN, SEGMENTS_ORIGIN, XPOS_ORIGIN = "GlossOrigin", "MSegOrigin", "XposOrigin"
PREDICTED = "predicted"
# These have an item for each morpheme.
_BY_MORPHEME = ("MSeg", "MGloss", "MPos", "MLemma")
# These describe a token's edges, and so belong to whatever ends or starts there.
_TRAILING = ("SpacesAfter", "CorrectSpaceAfter", "AlignEnd")
_LEADING = ("SpacesBefore", "NewPar", "AlignBegin")
_RANGE = re.compile(r"(\d+):(\d+)")
# In `Entity`: `(e1-place` opens a mention, `e1)` closes it, and `(e1-place)` is one word long.
_BRACKET = re.compile(r"\([^()]+\)?|[^()]+\)")
# CorefUD's third attribute counts the mention's words up to its head.
_OPENING_WITH_HEAD = re.compile(r"(\([^()-]*-[^()-]*-)(\d+)(?=[-()]|$)")
_LISTS = {"Gloss": ".", "Bridge": ",", "SplitAnte": ","}


def hand_down(whole: Token, parts: Sequence[Token], written: str) -> None:
    """Gives the parts the token's place in the text. It may be the first part itself."""
    trailing = {key: whole.get_misc(key) for key in _TRAILING}
    stretch = _RANGE.fullmatch(whole.get_misc("TokenRange"))
    for key, value in trailing.items():
        whole.set_misc(key, "")
        parts[-1].set_misc(key, value)
    for key in _LEADING:
        if whole is not parts[0] and (value := whole.get_misc(key)):
            parts[0].set_misc(key, value)
    fits = stretch and int(stretch[2]) - int(stretch[1]) == len(written)
    is_spelled = "".join(part.form for part in parts) == "".join(written.split())
    whole.set_misc("TokenRange", "")
    if stretch and fits and is_spelled:
        end = 0
        for part in parts:
            start = written.index(part.form, end)
            end, offset = start + len(part.form), int(stretch[1])
            part.set_misc("TokenRange", f"{offset + start}:{offset + end}")


def hand_up(parts: Sequence[Token], whole: Token) -> None:
    """Gives the token the parts' place in the text. It may be one of them."""
    first, last = (_RANGE.fullmatch(it.get_misc("TokenRange")) for it in (parts[0], parts[-1]))
    values = {key: parts[-1].get_misc(key) for key in _TRAILING}
    values |= {key: parts[0].get_misc(key) for key in _LEADING}
    values["TokenRange"] = f"{first[1]}:{last[2]}" if first and last else ""
    for key, value in values.items():
        for part in parts:
            if part is not whole:
                part.set_misc(key, "")
        whole.set_misc(key, value)


def split_mentions(first: Word, last: Word) -> None:
    """`first` was the whole word. A mention keeps all of its text."""
    opening, closing = [], []
    for bracket in _BRACKET.findall(first.get_misc("Entity")):
        if bracket[0] == "(":
            opening.append(bracket.removesuffix(")"))
        if bracket[-1] == ")":
            closing.append(f"{_mention(bracket)})" if bracket[0] == "(" else bracket)
    if opening or closing:
        first.set_misc("Entity", "".join(opening))
        last.set_misc("Entity", "".join(closing))


def merge_misc(first: Word, second: Word, kept: Word) -> None:
    """Where both have a key that holds one value, the `kept` word's stays."""
    space = " " * first.space_after
    joined = {
        key: separator.join(filter(None, (first.get_misc(key), second.get_misc(key))))
        for key, separator in (_LISTS | {"Translit": space, "LTranslit": space}).items()
    }
    for key in _BY_MORPHEME:
        if first.get_misc(key) or second.get_misc(key):
            joined[key] = "-".join(_by_morpheme(it, key) for it in (first, second))
    joined["Entity"] = _merge_mentions(first.get_misc("Entity"), second.get_misc("Entity"))
    joined |= misc_spans.joined(first, second)
    hand_up((first, second), kept)
    keys = {item.partition("=")[0] for item in kept.misc}
    lost = second if kept is first else first
    kept.misc += tuple(item for item in lost.misc if item.partition("=")[0] not in keys)
    for key, value in joined.items():
        kept.set_misc(key, value)


def recount_mention_heads(sentence: Sentence, numbers: Mapping[int, int]) -> None:
    """To be called before the words get their new `numbers`."""
    for word in sentence.words:

        def recounted(match: re.Match[str], start: int = word.id) -> str:
            head = numbers.get(start + int(match[2]) - 1)
            return f"{match[1]}{head - numbers[start] + 1}" if head else match[0]

        word.set_misc("Entity", _OPENING_WITH_HEAD.sub(recounted, word.get_misc("Entity")))


def _by_morpheme(word: Word, key: str) -> str:
    """A word that lacks the key still fills its places, so that the lines stay in step."""
    segments = word.get_misc("MSeg") or word.form
    blank = segments if key in ("MSeg", "MLemma") else re.sub("[^-=]+", "***", segments)
    return word.get_misc(key) or blank


def _mention(bracket: str) -> str:
    return bracket.strip("()").partition("-")[0]


def _merge_mentions(first: str, second: str) -> str:
    opening: list[str] = []
    whole, closing = [], []
    brackets = [*_BRACKET.findall(first), *_BRACKET.findall(second)]
    for bracket in brackets:
        if bracket[0] == "(" and bracket[-1] == ")":
            whole.append(bracket)
        elif bracket[0] == "(":
            opening.append(bracket)
        elif opening and _mention(opening[-1]) == _mention(bracket):
            whole.append(f"{opening.pop()})")
        else:
            closing.append(bracket)
    if not brackets:
        return first or second
    # CorefUD's order, in which the brackets nest.
    return "".join([*closing, *opening, *whole] if opening else [*whole, *closing])
