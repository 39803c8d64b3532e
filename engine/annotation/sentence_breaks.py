"""Where one sentence of a text ends and the next starts, in any script that marks it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import regex

# With an ellipsis, Tibetan's shad, Greek's question mark and Ethiopic's stop typed as two marks.
_STOP = r"(?:[\p{Sentence_Terminal}…།༎\u037e]|፡፡|(?<=\p{Greek});)"
_BREAK = regex.compile(
    rf"""
    (?P<stop>{_STOP}++(?:\s(?:།++|{_STOP}++(?!\w)))*+)
    (?: [\p{{Pe}}\p{{Cf}}”’»›] | {_STOP}
      | ["'“‘«‹](?!\w)                   # before a letter, these open the next sentence
      | \s[»”](?!\w)                     # French leaves a space
    )*+
    (?P<space>\s*+)
    (?=(?P<opening>[\s\p{{Cf}}\p{{Ps}}\p{{Pi}}\p{{Pf}}\p{{Pd}}"'¿¡]{{0,9}}+)(?P<next>.?))
    """,
    regex.VERBOSE,
)
_LAST_WORD = regex.compile(r"(?r)[\p{L}\p{M}\p{N}]{0,40}")
_WORD = regex.compile(r"([\p{L}\p{M}]++)(?=(\.\s?([\p{Ll}\d,])?)?)")
_AFTER_STOP = regex.compile(r"\w{3}[.?!]\s++(\p{L})")
_LETTER = regex.compile(r"\p{L}\p{M}*")
_LOWER_CASE = regex.compile(r"[\p{Ll}--\p{Georgian}]", regex.VERSION1)
_COMMAS = ",،，、;；:："
# These also come inside sentences.
_AMBIGUOUS = ".?!…;"
_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}]")
_TITLES = frozenset(
    [
        "Capt",
        "Col",
        "Dr",
        "Dra",
        "Doç",
        "Gen",
        "Gov",
        "Jr",
        "Lt",
        "Mme",
        "Mr",
        "Mrs",
        "Ms",
        "Mt",
        "Prof",
        "Rep",
        "Rev",
        "Sen",
        "Sgt",
        "Sr",
        "Sra",
        "St",
        "Проф",
        "vs",
    ]
)
_LONGEST_ABBREVIATION = 4
_LONGEST_LIST_NUMBER = 2
_BEFORE_NUMBERS = frozenset({"art", "ch", "fig", "no", "nr", "p", "pp", "vol"})


@dataclass(frozen=True, slots=True)
class Conventions:
    """What a whole text shows of how it is written."""

    abbreviations: frozenset[str] = frozenset()
    # Field transcriptions often have no capitals.
    has_capitals: bool = True

    @classmethod
    def of(cls, text: str) -> "Conventions":
        """An abbreviation is short, keeps its dot throughout, and does not just end sentences."""
        firsts = _AFTER_STOP.findall(text)
        has_capitals = 3 * sum(map(str.islower, firsts)) <= 2 * len(firsts)
        seen, dotted, within = Counter[str](), Counter[str](), Counter[str]()
        for word, dot, following in _WORD.findall(text):
            seen[word] += 1
            if dot:
                dotted[word] += 1
                within[word] += bool(following) and has_capitals
        abbreviations = (
            word
            for word, count in dotted.items()
            if count >= max(2, 0.9 * seen[word])
            and len(_LETTER.findall(word)) <= _LONGEST_ABBREVIATION
            and (2 * within[word] >= count or (word.istitle() and len(word) < 3))
        )
        return cls(frozenset(abbreviations), has_capitals)


_USUAL = Conventions()


def sentence_starts(text: str, conventions: Conventions = _USUAL) -> Iterator[int]:
    """The offsets of the second and later sentences of a paragraph."""
    start = 0
    for found in _BREAK.finditer(text):
        if found["next"] and found.start() > start and _ends_sentence(found, start, conventions):
            start = found.end()
            yield start


def _ends_sentence(found: "regex.Match[str]", start: int, conventions: Conventions) -> bool:
    mark, following = found["stop"][-1], found["next"]
    if following in _COMMAS:
        return False
    if mark not in _AMBIGUOUS:
        return True
    if conventions.has_capitals and _LOWER_CASE.match(following):
        return False
    if mark == "…" or found["stop"].endswith(".."):
        return bool(found["space"]) and following.isupper()
    if not found["space"] and not _UNSPACED.match(following):
        return False
    if found["stop"] != "." or found.end("stop") < found.start("space"):
        return True
    last = _LAST_WORD.match(found.string, start, found.start())
    word = last[0] if last else ""
    is_list_number = word.isdigit() and found.start() - start <= _LONGEST_LIST_NUMBER
    is_abbreviation = word in _TITLES or word in conventions.abbreviations
    is_reference = following.isdigit() and word.lower() in _BEFORE_NUMBERS
    return not (is_list_number or is_abbreviation or is_reference or _is_initial(word))


def _is_initial(word: str) -> bool:
    """One letter, unless it is a word or a syllable of its own."""
    return bool(_LETTER.fullmatch(word)) and not (word.islower() or _UNSPACED.match(word))
