"""Chinese, in simplified or traditional characters."""

from collections.abc import Callable
from functools import cache

import regex

from treegraft.engine.languages.generic import Language

_HAN_RUN = regex.compile(r"(\p{Han}+)")


@cache
def _converter() -> Callable[[str], str]:
    import opencc  # Loaded on first use, like jieba below: the window starts sooner.

    convert: Callable[[str], str] = opencc.OpenCC("t2s").convert
    return convert


def simplify(text: str) -> str:
    """Simplified characters, one for one, so that offsets into the text still hold."""
    simplified = _converter()(text)
    return simplified if len(simplified) == len(text) else text


class Chinese(Language):
    def normalise(self, text: str) -> str:
        return simplify(super().normalise(text))

    def tokenise(self, text: str) -> list[str]:
        """Dictionary words. A parser trained on a treebank splits as that treebank does."""
        import rjieba

        words = []
        for place, run in enumerate(_HAN_RUN.split(text)):
            if place % 2 == 0:
                words += super().tokenise(run)
                continue
            start = 0
            for word in rjieba.cut(simplify(run)):
                words.append(run[start : start + len(word)])
                start += len(word)
        return words

    def stem(self, form: str) -> str:
        return self.normalise(form)
