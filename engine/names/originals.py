"""The candidates' side: an original's words, letters, phones and Soundex code."""

import lzma
import re
from functools import cache
from itertools import groupby

from anyascii import anyascii

from treegraft.engine.limits import MAX_NAME_CHARACTERS
from treegraft.engine.resources import resource_path, resource_table

_WORD = re.compile("[a-z]+")
_SOUNDEX = str.maketrans("aeiouybfpvcgjkqsxzdtlmnr", "000000111122222222334556", "hw")


def words_of(original: str) -> list[str]:
    """In the letters a to z. An apostrophe, as in O'Brien, does not end a word."""
    plain = anyascii(original[:MAX_NAME_CHARACTERS].replace("·", " ")).lower()
    return _WORD.findall(plain.replace("'", "").replace("`", ""))


def letters_of(text: str) -> str:
    return "".join(words_of(text))


@cache
def _dictionary() -> dict[str, str]:
    lines = lzma.decompress(resource_path("names/cmudict.txt.xz").read_bytes()).decode()
    return dict(line.split(" ", 1) for line in lines.splitlines())


def is_in_dictionary(word: str) -> bool:
    return word in _dictionary()


def pronounce(word: str) -> list[str]:
    listed = _dictionary().get(word)
    return listed.split() if listed else guess_phones(word)


@cache
def _rules() -> dict[str, tuple[re.Pattern[str], list[list[str]]]]:
    """For each letter, one pattern with a group for each rule that starts with it."""
    rows = sorted(resource_table("names/spelling.tsv"), key=lambda row: row["letters"][0])
    rules = {}
    for letter, group in groupby(rows, key=lambda row: row["letters"][0]):
        own = list(group)
        pattern = "|".join(f"(?<={r['before']})({r['letters']})(?={r['after']})" for r in own)
        rules[letter] = re.compile(pattern), [row["phones"].split() for row in own]
    return rules


def guess_phones(word: str) -> list[str]:
    """Vowels have their continental values, since most unlisted names are not English."""
    rules = _rules()
    phones: list[str] = []
    place = 0
    while place < len(word):
        pattern, sounds = rules[word[place]]
        match = pattern.match(word, place)
        assert match and match.lastindex, "every letter has a rule with no context"
        phones += sounds[match.lastindex - 1]
        place = match.end()
    return phones


def soundex(letters: str) -> str:
    """The first letter, then up to three digits for the consonants, with no padding."""
    first = letters[:1]
    digits = [digit for digit, _ in groupby(letters.translate(_SOUNDEX))]
    rest = digits if first in "hw" else digits[1:]
    return first.upper() + "".join(rest).replace("0", "")[:3]
