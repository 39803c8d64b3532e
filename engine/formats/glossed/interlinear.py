"""Matching lines of words, morphemes and glosses: by their counts, or by their columns."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from treegraft.engine.formats.glossed.model import GlossedWord, Morpheme, clean
from treegraft.engine.formats.glossed.tiers import Role

BOUNDARIES = "-="
# What Toolbox writes where it found no entry.
UNKNOWN = "***"
_TOKEN = re.compile(r"[^ \t]+")
_INNER_BOUNDARY = re.compile(r"(?<=[^-=])(?=[-=]+[^-=])")
_WIDTHS: tuple[Callable[[str], int], ...] = (
    lambda letter: len(letter.encode()),
    lambda letter: 1,
    lambda letter: not unicodedata.combining(letter),
)
# A stretch of a line.
_Span = tuple[int, int]


class TierLine(NamedTuple):
    text: str
    # The width of what stands before it.
    indent: int = 0


def match_lines(lines: Mapping[Role, TierLine]) -> tuple[list[GlossedWord], list[Role]]:
    """The words, and the lines that could not be matched with them."""
    top = next(it for it in (Role.WORDS, Role.TEXT, Role.MORPHEMES) if it in lines)
    spans = _tokens(lines[top].text)
    if top is Role.MORPHEMES:
        spans = next(_groupings(lines[top].text))
    # For each line, its spans under each word.
    cells, unmatched = {top: [[it] for it in spans]}, []
    for role in (Role.MORPHEMES, Role.GLOSS, Role.POS, Role.WORD_GLOSS):
        if role is top or role not in lines:
            continue
        uppers = [Role.MORPHEMES] * (Role.MORPHEMES in cells and role is not Role.WORD_GLOSS)
        found = (_match(lines[it], cells[it], lines[role]) for it in (*uppers, top))
        if matched := next(filter(None, found), None):
            cells[role] = matched
        else:
            unmatched.append(role)

    def cell(role: Role, place: int) -> str:
        own = cells[role][place] if role in cells else []
        return clean(lines[role].text[own[0][0] : own[-1][1]]) if own else ""

    words = []
    for place in range(len(spans)):
        form = cell(top, place)
        if top is Role.MORPHEMES:
            form = re.sub("[-= ]", "", form) or form
        values = (cell(it, place) for it in (Role.MORPHEMES, Role.GLOSS, Role.POS))
        word = analyse(form, *values)
        word.gloss = cell(Role.WORD_GLOSS, place) or word.gloss
        words.append(word)
    return words, unmatched


def analyse(form: str, segmented: str, gloss: str, pos: str) -> GlossedWord:
    """From a word's cells, as `ev-e` and `home-DAT`, or `ev -e` and `home -DAT`."""
    if not segmented:
        return GlossedWord(form, "" if gloss == UNKNOWN else gloss, "" if pos == UNKNOWN else pos)
    for forms in _splittings(segmented):
        if glosses := _split_in(gloss, len(forms)):
            break
    else:
        forms, glosses = [segmented], [gloss]
    tags = _split_in(pos, len(forms))
    word = GlossedWord(form, pos="" if tags else pos)
    # In `a-b`, nothing says which of the two is the affix.
    is_spaced = " " in segmented
    for piece, meaning, tag in zip(forms, glosses, tags or [""] * len(forms), strict=True):
        if UNKNOWN in meaning:
            piece, meaning = piece.replace("*", "", 1), ""
        is_affix = is_spaced and piece != piece.strip(BOUNDARIES)
        word.morphemes.append(Morpheme(piece, meaning, "" if UNKNOWN in tag else tag, "", is_affix))
    return word


def _split_in(cell: str, count: int) -> list[str] | None:
    if not cell or count == 1:
        return [cell] * count
    return next((it for it in _splittings(cell) if len(it) == count), None)


def _splittings(cell: str) -> Iterator[list[str]]:
    # A boundary may stand alone, as in `a - b`.
    cell = re.sub("(?<= )([-=]) ", r"\1", cell)
    for pieces in (cell.split(), re.split("(?<!,) ", cell)):
        yield [part for it in pieces for part in _INNER_BOUNDARY.split(it)]
        yield pieces
    yield re.split("(?<=[-=]) | (?=[-=])", cell)


def _tokens(text: str) -> list[_Span]:
    return [it.span() for it in _TOKEN.finditer(text)]


def _groupings(text: str) -> Iterator[list[_Span]]:
    """The ways in which the line may fall into words, the likeliest first."""
    tokens = _tokens(text)
    # A gloss such as `do, make` is one, and a hyphen that stands alone may be a dash.
    for joiners, has_dashes in ((BOUNDARIES, False), (BOUNDARIES + ",", False), (BOUNDARIES, True)):
        groups: list[_Span] = []
        last = ""
        for start, end in tokens:
            token = text[start:end]
            is_dash = has_dashes and not (token.strip(BOUNDARIES) and last.strip(BOUNDARIES))
            if last and not is_dash and (last[-1] in joiners or token[0] in BOUNDARIES):
                groups[-1] = groups[-1][0], end
            else:
                groups.append((start, end))
            last = token
        yield groups


def _match(
    upper: TierLine, cells: Sequence[Sequence[_Span]], lower: TierLine
) -> list[list[_Span]] | None:
    """The lower line's spans under each of the upper line's cells."""
    owners = [(place, span) for place, cell in enumerate(cells) for span in cell]
    # Punctuation may have nothing below it, but then none has.
    skips_marks = all(_has_letters(lower, it) for it in next(_groupings(lower.text)))
    spelled = [it for it in owners if not skips_marks or _has_letters(upper, it[1])]
    by_columns = _by_columns(upper, [span for _, span in owners], lower)
    # Counts that agree by chance would shift everything after a gap.
    filled = [bool(it) for it in by_columns or ()]
    has_gap = filled != sorted(filled, reverse=True)
    counted = (
        [(place, [span]) for (place, _), span in zip(units, groups, strict=True)]
        for units in (owners, spelled)
        for groups in _groupings(lower.text)
        if len(groups) == len(units)
    )
    found = None if has_gap else next(counted, None)
    if found is None and by_columns:
        found = [(place, spans) for (place, _), spans in zip(owners, by_columns, strict=True)]
    if not found:
        return None
    matched: list[list[_Span]] = [[] for _ in cells]
    for place, spans in found:
        matched[place] += spans
    return matched


def _has_letters(line: TierLine, span: _Span) -> bool:
    return any(map(str.isalnum, line.text[slice(*span)]))


def _by_columns(
    upper: TierLine, spans: Sequence[_Span], lower: TierLine
) -> list[list[_Span]] | None:
    groups = next(_groupings(lower.text))
    for above, below in _columns(upper, lower) if spans else ():
        starts = [above[start] for start, _ in spans]
        cells: list[list[_Span]] = [[] for _ in spans]
        for start, end in groups:
            place = bisect_right(starts, below[start]) - 1
            overflows = place + 1 < len(starts) and below[end - 1] >= starts[place + 1]
            if place < 0 or overflows or not (cells[place] or below[start] == starts[place]):
                break
            cells[place].append((start, end))
        else:
            # A short line fits under any long first word.
            if len(spans) == 1 or len(groups) == 1 or sum(map(bool, cells)) > 1:
                return cells
    return None


def _columns(*lines: TierLine) -> Iterator[list[list[int]]]:
    """Each character's column in each line, for every way that programs and people count them."""
    if all("\t" in it.text for it in lines):
        yield [list(accumulate((it == "\t" for it in line.text), initial=0)) for line in lines]
    for width in _WIDTHS:
        for with_indent in (False, True)[: len({it.indent for it in lines})]:
            yield [
                list(accumulate(map(width, it.text), initial=it.indent * with_indent))
                for it in lines
            ]
