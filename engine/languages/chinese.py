"""Chinese, in simplified or traditional characters."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import accumulate, pairwise

import regex

from treegraft.engine.languages.generic import Language, fold

_HAN_RUN = regex.compile(r"((?:\p{Han}\p{M}*)+)")
# Folding changes none of these.
_UNIFIED_IDEOGRAPHS = regex.compile(r"[\u4e00-\u9fff]+")
_LONGEST_WORD = 8
_MARK = regex.compile(r"\p{M}")
_CHARACTER = regex.compile(r"\p{Han}\p{M}*")
# A number written digit by digit, which the dictionary would cut at each zero.
_DIGITS_WITH_ZERO = regex.compile(r"([〇一二三四五六七八九]*〇[〇一二三四五六七八九]*)")


@cache
def _converter() -> Callable[[str], str]:
    import opencc  # Loaded on first use, like jieba below: the window starts sooner.

    convert: Callable[[str], str] = opencc.OpenCC("t2s").convert
    return convert


def simplify(text: str) -> str:
    """Simplified characters, one for one, so that offsets into the text still hold."""
    return _HAN_RUN.sub(lambda match: _simplify_run(match[0]), text)


def _simplify_run(run: str) -> str:
    simplified = _converter()(run)
    return simplified if len(simplified) == len(run) else run


def _cut(run: str) -> list[str]:
    """The words of a run of characters. A variation selector stays with its character."""
    if not _MARK.search(run):
        return [run[start:end] for start, end in _spans(run)]
    characters = _CHARACTER.findall(run)
    plain = "".join(character[0] for character in characters)
    return ["".join(characters[start:end]) for start, end in _spans(plain)]


def _spans(characters: str) -> Iterable[tuple[int, int]]:
    import rjieba

    plain = _simplify_run(characters)
    words: list[str] = []
    for place, part in enumerate(_DIGITS_WITH_ZERO.split(plain) if "〇" in plain else [plain]):
        words += [part] if place % 2 else rjieba.cut(part)
    return pairwise(accumulate(map(len, words), initial=0))


def words_around_han(text: str, tokenise: Callable[[str], list[str]]) -> list[str]:
    """The dictionary's words in runs of characters, and those of `tokenise` between them."""
    words: list[str] = []
    for place, run in enumerate(_HAN_RUN.split(text)):
        if run:
            words += _cut(run) if place % 2 else tokenise(run)
    return words


def _normalise(text: str) -> str:
    if _UNIFIED_IDEOGRAPHS.fullmatch(text):
        return _simplify_run(text)
    return simplify(fold(text))


_normalise_word = lru_cache(2**16)(_normalise)


class Chinese(Language):
    # Words do not inflect, so there are no affixes to learn.
    has_stemmer = True

    def normalise(self, text: str) -> str:
        return _normalise_word(text) if len(text) <= _LONGEST_WORD else _normalise(text)

    def tokenise(self, text: str) -> list[str]:
        """Dictionary words. A parser trained on a treebank splits as that treebank does."""
        return words_around_han(text, super().tokenise)

    def stem(self, form: str) -> str:
        return self.normalise(form)
