"""What can be told of a form from its characters alone, and from jieba's dictionary."""

from collections.abc import Sequence
from functools import cache, lru_cache

import rjieba

from treegraft.engine.languages.chinese import simplify

# For a regular expression's character class.
HAN = "〇\u3400-\u9fff\U00020000-\U0003134f"
_CACHED_WORDS = 2**17
_CONTEXT_CHARACTERS = 20
# Idioms, numbers and people's names.
_UNSPLIT = ("i", "m", "nr", "nrt", "nrfg")

Tagged = Sequence[tuple[str, str]]


@cache
def _simplified() -> list[int]:
    """By code point. Halves of surrogate pairs, which jieba refuses, become U+FFFD."""
    han = simplify(" ".join(map(chr, range(0x3400, 0xA000))))[::2]
    return [*range(0x3400), *map(ord, han), *range(0xA000, 0xD800), *[0xFFFD] * 0x800]


def fold(text: str) -> str:
    """Simplified one character at a time, so that a form folds alike in every context."""
    return text.translate(_simplified())


@cache
def variants(character: str) -> str:
    """The characters that fold to this one."""
    code = ord(character)
    return character + "".join(chr(at) for at, to in enumerate(_simplified()) if to == code != at)


def tag(folded: str) -> Tagged:
    words: Tagged = rjieba.tag(folded)
    return words


@lru_cache(maxsize=_CACHED_WORDS)
def dictionary_tag(folded: str) -> str:
    """The part of speech that jieba lists, which is `j` for abbreviations; empty if it has none."""
    words = rjieba.tag(folded, False)
    return str(words[0][1]) if len(words) == 1 else ""


def dictionary_count(folded: str) -> int:
    """How common jieba's dictionary takes a word to be; 0 if it lacks it."""
    return int(rjieba.suggest_freq(folded)) if rjieba.has_word(folded) else 0


def parts(word: str) -> list[str]:
    """A long word as pieces of one or two characters: 中国科学院 is 中国, 科学, 院."""
    pieces = []
    while word:
        alone = len(word) > 2 and not dictionary_tag(word[:2]) and dictionary_tag(word[1:3])
        pieces.append(word[: 1 if alone else 2])
        word = word[len(pieces[-1]) :]
    return pieces


def split_compound(word: str, part_of_speech: str) -> Tagged:
    """Jieba lists long names whole, which would hide the forms inside: 中国/残疾人/联合会."""
    if len(word) < 4 or word.isascii() or part_of_speech in _UNSPLIT:
        return [(word, part_of_speech)]
    pieces: list[str] = []
    for part in parts(word):
        if len(part) == 1 and pieces and dictionary_tag(pieces[-1] + part):
            pieces[-1] += part
        else:
            pieces.append(part)
    return [(piece, dictionary_tag(piece) or "n") for piece in pieces]


def places(short: str, full: str) -> list[int]:
    """The first places at which `full` spells `short`; empty if it does not."""
    found = [-1]
    for character in short:
        found.append(full.find(character, found[-1] + 1))
        if found[-1] < 0:
            return []
    return found[1:]


def in_context(text: str, start: int, end: int) -> str:
    """A stretch of the line around a form, which is put between 【 and 】."""
    before = text[max(start - _CONTEXT_CHARACTERS, 0) : start].rpartition("\n")[2]
    after = text[end : end + _CONTEXT_CHARACTERS].partition("\n")[0]
    return f"{before}【{text[start:end]}】{after}"
