"""Chinese, in simplified or traditional characters."""

from collections.abc import Callable, Iterator
from functools import cache

import regex

from treegraft.engine.languages.generic import Language

_HAN_RUN = regex.compile(r"((?:\p{Han}\p{M}*)+)")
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


def _cut(run: str) -> Iterator[str]:
    """The words of a run of characters. A variation selector stays with its character."""
    import rjieba

    characters = _CHARACTER.findall(run)
    plain = simplify("".join(character[0] for character in characters))
    start = 0
    for place, part in enumerate(_DIGITS_WITH_ZERO.split(plain)):
        for word in [part] if place % 2 else rjieba.cut(part):
            yield "".join(characters[start : start + len(word)])
            start += len(word)


def words_around_han(text: str, tokenise: Callable[[str], list[str]]) -> list[str]:
    """The dictionary's words in runs of characters, and those of `tokenise` between them."""
    words: list[str] = []
    for place, run in enumerate(_HAN_RUN.split(text)):
        words += _cut(run) if place % 2 else tokenise(run)
    return words


class Chinese(Language):
    # Words do not inflect, so there are no affixes to learn.
    has_stemmer = True

    def normalise(self, text: str) -> str:
        return simplify(super().normalise(text))

    def tokenise(self, text: str) -> list[str]:
        """Dictionary words. A parser trained on a treebank splits as that treebank does."""
        return words_around_han(text, super().tokenise)

    def stem(self, form: str) -> str:
        return self.normalise(form)
