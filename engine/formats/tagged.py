"""A sentence in each line, as `word/TAG` items with spaces between them."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from treegraft.engine.annotation import Sentence, Word
from treegraft.engine.errors import Problem
from treegraft.engine.formats.files import Broken, read_lines, write_text

_NO_TAG = "_"
_EXCERPT = 40
# The last slash starts the tag, so a word may hold others. Tags are in Latin letters or signs.
_ITEM = re.compile(r"(.+)/((?![0-9]+$)[!-.0-~]+)")
_KHMER = re.compile("[\u1780-\u17ff]")
# khPOS puts these between the parts of a compound, and spells out the slash.
_COMPOUND_MARKS = str.maketrans("", "", "_~^")
_SPELLED_SLASH = "SLASH/SYM"


def read_tagged(path: Path, encoding: str | None = None) -> Iterator[Sentence | Broken]:
    """Empty lines are passed over. The format does not say where the text had spaces."""
    for number, line in enumerate(read_lines(path, encoding), 1):
        items = filter(None, (item.strip("\u200b") for item in line.split()))
        try:
            words = [_parse_word(word_id, item) for word_id, item in enumerate(items, 1)]
        except ValueError as error:
            yield Broken(line, Problem(str(path), number, str(error)), is_text=True)
        else:
            if words:
                yield Sentence(words)


def _parse_word(word_id: int, item: str) -> Word:
    match = _ITEM.fullmatch("//SYM" if item == _SPELLED_SLASH else item)
    if match is None:
        raise ValueError(
            f"word {word_id}, '{item[:_EXCERPT]}', is not word/TAG. "
            f"Give it a tag in Latin letters, or /{_NO_TAG} for none"
        )
    form, tag = match.groups()
    if _KHMER.search(form):
        form = form.translate(_COMPOUND_MARKS)
    return Word(word_id, form=form, tag="" if tag == _NO_TAG else tag)


def write_tagged(path: Path, sentences: Iterable[Sentence]) -> None:
    """A sentence with no words gives an empty line."""
    write_text(path, (" ".join(map(_format_word, each.words)) + "\n" for each in sentences))


def _format_word(word: Word) -> str:
    return f"{'_'.join(word.form.split())}/{word.tag or word.xpos or _NO_TAG}"
