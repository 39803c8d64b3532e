"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from treegraft.engine.encoder import library
from treegraft.engine.encoder.types import EncoderId
from treegraft.engine.formats.link_words import LinkWords
from treegraft.engine.progress import Progress

ProjectFile = Annotated[Path, Argument(metavar="PROJECT", help="A .treegraft file.")]
Source = Annotated[Path, Argument(help="Text with a sentence in each line, or CoNLL-U.")]
Target = Annotated[Path, Argument(help="The translations, in the same order.")]
Output = Annotated[Path, Option("--output", "-o", help="The file to write.")]
SourceLanguage = Annotated[
    str, Option("--source-lang", help="A code such as zh. A few are told by their words.")
]
TargetLanguage = Annotated[
    str, Option("--target-lang", help="A code such as ug. A few are told by their words.")
]
Language = Annotated[
    str, Option("--lang", help="A code such as ug. A few are told by their words.")
]
Tokenised = Annotated[
    bool, Option("--tokenised", "--tokenized", help="Split text at spaces, and nowhere else.")
]
Encoding = Annotated[str | None, Option(help="The files' encoding, if it is not UTF-8.")]
Also = Annotated[
    list[Path] | None, Option(help="More pairs, in one two-sided file, to learn links from.")
]
WordList = Annotated[Path | None, Option(help="A table of words and their translations.")]
Neural = Annotated[
    bool,
    Option("--neural", help="Use the encoder LaBSE, which is downloaded once (1.9 GB)."),
]
NeuralFolder = Annotated[
    Path | None, Option("--neural-model", help="An encoder's folder, in place of LaBSE.")
]
Uneven = Annotated[
    bool,
    Option("--uneven", help="Pair files of different lengths from the top, and keep the rest."),
]
LinksFile = Annotated[Path | None, Option("--links", help="Pharaoh links, a line for each pair.")]
LinksFrom = Annotated[
    int | None, Option(min=0, max=1, help="The number that the links give the first word.")
]
LinksWords = Annotated[
    LinkWords | None,
    Option(help="Whether the links count the words of treegraft 0.1 (old) or today's (new)."),
]
ReviewedLinks = Annotated[
    bool, Option("--reviewed-links", help="People made or checked the links of --links.")
]
Sheet = Annotated[str, Option(help="A workbook's sheet, by name or number.", show_default=False)]
SourceModel = Annotated[Path | None, Option(help="A parser for a source side that is plain text.")]
MoreSources = Annotated[
    list[str] | None,
    Option(
        metavar="LANG=FILE",
        help="A further translation with its trees, to vote with the source. May be repeated.",
    ),
]
Related = Annotated[
    list[str] | None,
    Option(
        metavar="LANG=FILE",
        help="A treebank of another language, to learn from first. May be repeated.",
    ),
]
Grammar = Annotated[
    str | None,
    Option(metavar="NAME|FILE", help="A .grammar file, or a built-in grammar such as kk."),
]
KeepAnnotation = Annotated[
    bool, Option("--keep-annotation", help="Keep the file's tags and arcs, and fill the gaps.")
]


def install_encoder(neural: bool, folder: Path | None, progress: Progress) -> EncoderId | None:
    return library.install(folder, progress) if neural or folder else None


def parse_language_files(texts: list[str] | None, option: str) -> list[tuple[str, Path]]:
    parts = [text.partition("=") for text in texts or ()]
    if not all(language and file for language, _, file in parts):
        raise typer.BadParameter("give a language and a file: fr=news.conllu", param_hint=option)
    return [(language, Path(file).expanduser()) for language, _, file in parts]


def parse_columns(text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    try:
        source, target = map(int, text.split(","))
    except ValueError:
        raise typer.BadParameter("give two numbers, such as 2,3", param_hint="--columns") from None
    return source, target
