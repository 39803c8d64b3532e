"""A pair as a LaTeX figure, for the package tikz-dependency."""

from treegraft.engine.annotation import ROOT, Pair, Sentence
from treegraft.engine.formats.latex import FONT_MACROS, escape
from treegraft.engine.languages.names import is_right_to_left

_PREAMBLE = [
    r"% Needs \usepackage{tikz-dependency}, and XeLaTeX or LuaLaTeX with fonts for the scripts.",
    *FONT_MACROS,
]


def format_tikz(pair: Pair, *, source_arcs: bool = True) -> str:
    source, target = pair.source, pair.target
    width = max(len(source.words), len(target.words))
    upper, lower = _columns(source, width), _columns(target, width)
    rows = _rows(target, lower, "targetword", width)
    if source.words:
        rows = [*_rows(source, upper, "sourceword", width), *rows]
        rows[1] += "[8ex]"
    lines = [
        *_PREAMBLE,
        r"\begin{dependency}",
        r"\begin{deptext}[column sep=1em]",
        *rows,
        r"\end{deptext}",
    ]
    if source_arcs:
        lines += _arcs(source, upper, "")
    lines += _arcs(target, lower, "[edge below]" if source.words else "")
    for link in pair.links:
        start = rf"\wordref{{2}}{{{upper[link.source]}}}.south"
        end = rf"\wordref{{3}}{{{lower[link.target]}}}.north"
        lines.append(rf"\draw[{'solid' if link.sure else 'dashed'}] ({start}) -- ({end});")
    return "\n".join([*lines, r"\end{dependency}", ""])


def _columns(sentence: Sentence, width: int) -> dict[int, int]:
    """Each word's column: centred, and in the sentence's own direction."""
    ids = [word.id for word in sentence.words]
    ordered = ids[::-1] if is_right_to_left(sentence.text) else ids
    return {word_id: at for at, word_id in enumerate(ordered, 1 + (width - len(ids)) // 2)}


def _rows(sentence: Sentence, columns: dict[int, int], macro: str, width: int) -> list[str]:
    forms, tags = [r"{}"] * width, [r"{}"] * width
    for word in sentence.words:
        forms[columns[word.id] - 1] = rf"\{macro}{{{escape(word.form)}}}"
        tags[columns[word.id] - 1] = rf"{{\scriptsize {escape(word.tag)}}}"
    return [r" \& ".join(cells) + r" \\" for cells in (forms, tags)]


def _arcs(sentence: Sentence, columns: dict[int, int], options: str) -> list[str]:
    return [
        (
            rf"\deproot{options}"
            if word.head == ROOT
            else rf"\depedge{options}{{{columns[word.head]}}}"
        )
        + f"{{{columns[word.id]}}}{{{escape(word.label)}}}"
        for word in sentence.words
        if word.head is not None
    ]
