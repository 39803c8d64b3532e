"""A pair as an interlinear example for a paper: in LaTeX, as an HTML table, or as plain text."""

import html
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from unicodedata import combining, east_asian_width

from treegraft.engine.annotation import MultiwordToken, Pair, Sentence
from treegraft.engine.annotation.leipzig import (
    ELEMENT,
    glossing_of,
    has_gloss,
    is_abbreviation,
)
from treegraft.engine.annotation.sentence import Token
from treegraft.engine.formats import latex
from treegraft.engine.formats.spreadsheets import format_row
from treegraft.engine.languages.names import is_right_to_left

LATEX_HEADER = "\n".join(
    [
        r"% Needs \usepackage{gb4e}, and XeLaTeX or LuaLaTeX with fonts for the scripts.",
        *latex.FONT_MACROS,
        "",
    ]
)
HTML_HEADER = '<!DOCTYPE html>\n<meta charset="utf-8">\n<title>Glossed examples</title>\n'
GUESS_MARK = "†"
_GUESS_NOTE = f"{GUESS_MARK} Guessed by a tool, and not checked."
_BOUNDARY = re.compile(r"[-=~<]")
_BETWEEN_WORDS = re.compile(r"(?<![,;/.=-]) +(?![,;/.=(-])")
# A table does not wrap, so it is cut to fit a page. In letters, with a gap after each column.
_LINE_WIDTH, _GAP = 72, 2


@dataclass(frozen=True, slots=True)
class _Column:
    form: str
    morphemes: str
    gloss: str
    is_guessed: bool

    @property
    def marked_gloss(self) -> str:
        return self.gloss + GUESS_MARK * self.is_guessed


def is_glossed(pair: Pair) -> bool:
    return any(map(has_gloss, pair.target.words))


def format_latex(pair: Pair) -> str:
    """For the package gb4e. Like the other two, empty for a sentence with no gloss."""
    if not is_glossed(pair):
        return ""
    columns = _columns(pair.target)
    rows = [
        [rf"\targetword{{{latex.escape(text)}}}" for text in row] for row in _text_rows(columns)
    ]
    rows.append([_set_gloss(it, latex.escape, r"\textsc{%s}") for it in columns])
    lines = [r"\begin{exe}", rf"\ex \g{'l' * len(rows)}"]
    lines += [" ".join(f"{{{cell}}}" for cell in row) + r" \\" for row in rows]
    if caption := _caption(pair, latex.escape, r"\sourceword{%s}"):
        lines.append(rf"\glt {caption}")
    if any(it.is_guessed for it in columns):
        lines.append(rf"\glt {{\footnotesize {_GUESS_NOTE}}}")
    return "\n".join([*lines, r"\end{exe}", "", ""])


def format_html(pair: Pair) -> str:
    if not is_glossed(pair):
        return ""
    columns = _columns(pair.target)
    direction = "rtl" if is_right_to_left(pair.target.text) else "ltr"
    small_capitals = '<span style="font-variant: small-caps">%s</span>'
    texts = _text_rows(columns)
    rows = [[f"<i>{html.escape(it)}</i>" for it in row] for row in texts]
    rows.append([_set_gloss(it, html.escape, small_capitals) for it in columns])
    tables = [
        f'<table dir="{direction}" border="0" cellspacing="0" cellpadding="0">\n'
        + "".join(_html_row(row[line]) for row in rows)
        + "</table>\n"
        for line in _lines(columns)
    ]
    # Word processors join tables that touch.
    gap = '<p style="margin: 0; font-size: 4pt">&nbsp;</p>\n'
    below = [_caption(pair, html.escape, "<bdi>%s</bdi>")]
    if any(it.is_guessed for it in columns):
        below.append(f"<small>{_GUESS_NOTE}</small>")
    caption = "<br>".join(filter(None, below)) or "&nbsp;"
    return f'{gap.join(tables)}<p style="margin-top: 2pt; margin-bottom: 24pt">{caption}</p>\n'


def format_plain(pair: Pair) -> str:
    """With tabs between the words."""
    if not is_glossed(pair):
        return ""
    columns = _columns(pair.target)
    rows = [*_text_rows(columns), [it.marked_gloss for it in columns]]
    below = _caption(pair, str, "%s"), _GUESS_NOTE * any(it.is_guessed for it in columns)
    return "".join(map(format_row, [*rows, *([line] for line in below if line)]))


def _columns(sentence: Sentence) -> list[_Column]:
    """One for each written word, with the punctuation that touches it."""
    columns: list[_Column] = []
    touches = False
    for token in sentence.tokens:
        if isinstance(token, MultiwordToken):
            words = sentence.words[token.first - 1 : token.last]
            column = _joined(token.form, list(map(_column, words)))
        else:
            column = _column(token)
        if touches and (_is_mark(column) or _is_mark(columns[-1])):
            before = columns.pop()
            column = _Column(
                before.form + column.form,
                before.morphemes + column.morphemes,
                before.gloss + column.gloss,
                before.is_guessed or column.is_guessed,
            )
        columns.append(column)
        touches = not token.space_after
    return columns


def _column(word: Token) -> _Column:
    whole, morphemes, by_morpheme, is_guessed = glossing_of(word)
    gloss = by_morpheme if by_morpheme and _BOUNDARY.search(morphemes) else whole or by_morpheme
    # Rule 4 of the Leipzig rules: with a space, the gloss would look like two.
    gloss = _BETWEEN_WORDS.sub(".", gloss).replace(" ", "")
    return _Column(word.form, morphemes or word.form, gloss, is_guessed)


def _joined(form: str, words: list[_Column]) -> _Column:
    """The words of a multiword token are written as clitics."""
    glosses = [it.gloss for it in words]
    gloss = "=".join(it or "…" for it in glosses) if any(glosses) else ""
    morphemes = "=".join(it.morphemes for it in words)
    return _Column(form, morphemes, gloss, any(it.is_guessed for it in words))


def _is_mark(column: _Column) -> bool:
    return not (column.gloss or ELEMENT.search(column.form))


def _text_rows(columns: list[_Column]) -> list[list[str]]:
    """The words as they are written, and their morphemes if those say more."""
    forms, morphemes = [it.form for it in columns], [it.morphemes for it in columns]
    is_same = all(it.form.casefold() == it.morphemes.casefold() for it in columns)
    return [forms] if is_same else [forms, morphemes]


def _set_gloss(column: _Column, escape: Callable[[str], str], small_capitals: str) -> str:
    text, pieces, end = column.marked_gloss, list[str](), 0
    for element in ELEMENT.finditer(text):
        if is_abbreviation(element[0]):
            pieces += (
                escape(text[end : element.start()]),
                small_capitals % escape(element[0].lower()),
            )
            end = element.end()
    return "".join([*pieces, escape(text[end:])])


def _caption(pair: Pair, escape: Callable[[str], str], source_font: str) -> str:
    """The free translation, and the id by which a reader finds the sentence."""
    text, name = pair.source.text, pair.target.sent_id
    translation = text and source_font % escape(text)
    is_quoted = text[:1] in '"“‘«„'
    parts = (
        translation if is_quoted or not text else f"‘{translation}’",
        name and f"({escape(name)})",
    )
    return " ".join(filter(None, parts))


def _lines(columns: list[_Column]) -> Iterator[slice]:
    start = used = 0
    for at, column in enumerate(columns):
        width = max(map(_width, (column.form, column.morphemes, column.marked_gloss))) + _GAP
        if used and used + width > _LINE_WIDTH and not _is_mark(column):
            yield slice(start, at)
            start, used = at, 0
        used += width
    yield slice(start, None)


def _width(text: str) -> int:
    return sum(2 if east_asian_width(it) in "WF" else 1 for it in text if not combining(it))


def _html_row(cells: list[str]) -> str:
    # The gap is written out, since word processors drop the padding of cells.
    return f"<tr>{''.join(f'<td nowrap>{cell}&nbsp;&nbsp;</td>' for cell in cells)}</tr>\n"
