"""Users' text inside LaTeX, where it must stay text."""

import re

_ESCAPES = str.maketrans(
    {sign: f"\\{sign}" for sign in "#$%_{}"}
    | {
        # Inside tikz-dependency's deptext, \& separates the words.
        "&": r"\symbol{38}",
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "`": r"\textasciigrave{}",
        '"': r"\textquotedbl{}",
        "[": "{[}",
        "]": "{]}",
    }
    # TeX refuses control characters, and two line breaks would end the paragraph.
    | dict.fromkeys(map(chr, [*range(32), 127]), " ")
)
# Doubled, these would be set as a dash or a quotation mark.
_LIGATURE = re.compile(r"([-',])(?=\1)")
FONT_MACROS = [
    r"% Define \sourceword and \targetword beforehand to set each side's font and direction.",
    r"\providecommand{\sourceword}[1]{#1}",
    r"\providecommand{\targetword}[1]{#1}",
]


def escape(text: str) -> str:
    return _LIGATURE.sub(r"\1\\kern0pt{}", text.translate(_ESCAPES))
