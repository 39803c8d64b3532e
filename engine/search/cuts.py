"""Where the action `split` cuts a word, and how it spells the parts."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

import regex

from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import Language
from treegraft.engine.search.conditions import Context, Matching, TooSlow
from treegraft.engine.search.syntax import QueryError, parse

_GROUP = re.compile(r"\$([1-9])")
_WAYS = "Say where: split -ki, split l'-, split de le, or split /(.+)(ki)/."


@dataclass(frozen=True, slots=True)
class Cut:
    # None where the parts are spelled out, whatever the form is.
    pattern: regex.Pattern[str] | None
    # `$1` stands for the pattern's first group.
    spellings: tuple[str, ...]

    def parts(self, form: str, context: Context) -> list[str]:
        """Empty unless the form gives at least two. Raises TooSlow."""
        if self.pattern is None:
            return _cased_as(form, self.spellings)
        try:
            text = unicodedata.normalize("NFC", form)
            match = self.pattern.fullmatch(text, timeout=context.seconds_left())
        except TimeoutError:
            raise TooSlow from None
        if not match:
            return []
        filled = (_GROUP.sub(lambda it: match[int(it[1])] or "", it) for it in self.spellings)
        parts = [part for it in filled if (part := it.strip())]
        return parts if len(parts) > 1 else []


def read_cut(pieces: Sequence[str], language: Language) -> Cut:
    """`pieces` are what follows the word `split`."""
    first, *others = [unicodedata.normalize("NFC", it) for it in pieces] or [""]
    if len(first) > 1 and first.startswith("/"):
        pattern = _pattern(first, language)
        groups = [f"${number}" for number in range(1, pattern.groups + 1)]
        if len(groups) > 9:
            raise TreegraftError(f"{first} has more than 9 groups.")
        cut = Cut(pattern, tuple(others or groups))
    elif not others and first.strip("-") and first.startswith("-") != first.endswith("-"):
        piece = "".join(
            "['’]" if it in "'’" else regex.escape(it)
            for it in first.removeprefix("-").removesuffix("-")
        )
        text = f"(.+)({piece})" if first.startswith("-") else f"({piece})(.+)"
        cut = Cut(regex.compile(text, regex.IGNORECASE), ("$1", "$2"))
    else:
        cut = Cut(None, (first, *others))
    if len(cut.spellings) < 2:
        raise TreegraftError(f"A word is split into at least two. {_WAYS}")
    for number in _GROUP.findall(" ".join(cut.spellings)):
        if cut.pattern is None or int(number) > cut.pattern.groups:
            raise TreegraftError(f"There is no group ${number}. Write split /(.+)'r/ $1 yr.")
    return cut


def _pattern(slashed: str, language: Language) -> regex.Pattern[str]:
    """Read as in a query, with the same limits."""
    try:
        condition = parse(f"form={slashed}", language, language)[0].conditions[0]
    except QueryError as error:
        raise TreegraftError(error.cause) from None
    if not isinstance(condition, Matching):
        raise TreegraftError(f"{slashed} lacks its closing slash. {_WAYS}")
    return condition.pattern


def _cased_as(form: str, parts: Sequence[str]) -> list[str]:
    if len(form) > 1 and form.isupper():
        return [it.upper() for it in parts]
    first = parts[0][0].title() + parts[0][1:] if form[0].isupper() else parts[0]
    return [first, *parts[1:]]
