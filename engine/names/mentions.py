"""The names in English text, and the passages that mention a match."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import regex

from treegraft.engine.names.built_in import built_in_names
from treegraft.engine.names.originals import is_in_dictionary
from treegraft.engine.names.types import Match
from treegraft.engine.resources import resource_path

_WORD = regex.compile(r"\p{L}[\p{L}\p{M}]*(?:(?:['’]|-(?=\p{Lu}))\p{L}[\p{L}\p{M}]*)*")
_CLITIC = regex.compile(r"['’](?:s|d|ll|m|re|ve)$", regex.IGNORECASE)
_SENTENCE_BREAK = regex.compile(r"""[.!?:…\n]|["“‘(]$""")
_TITLES = ("Mr", "Mrs", "Ms", "Dr", "Prof", "St")
_PARTICLES = ("al", "bin", "da", "de", "del", "der", "di", "du", "la", "van", "von")
# Of a full name, in words.
_LONGEST_RUN = 4


class Mention(NamedTuple):
    passage: int
    name: str
    score: float


class _Word(NamedTuple):
    text: str
    starts_sentence: bool
    # Whether only spaces, or an initial's full stop, part it from the word before.
    is_joined: bool


class Mentions:
    """`names` has the likely names, commonest first. A full name also gives each of its words."""

    def __init__(self, passages: Sequence[str]) -> None:
        lower: Counter[str] = Counter()
        capitalised: Counter[str] = Counter()
        for passage in passages:
            for word in _words(passage):
                if word.text.islower():
                    lower[word.text] += 1
                elif not word.starts_sentence:
                    capitalised[word.text] += 1

        def is_name(word: _Word) -> bool:
            key = word.text.lower()
            if not word.text[0].isupper():
                return False
            if key in _ordinary_words() or key.endswith(("n't", "n’t")):
                return False
            # A capital at the start of a sentence tells nothing, so the rest of the text decides.
            if not word.starts_sentence or capitalised[word.text] > lower[key]:
                return True
            return not lower[key] and (word.text in _known_names() or not _is_inflected(key))

        self._passages: dict[str, Counter[int]] = {}
        for number, passage in enumerate(passages):
            run: list[str] = []
            for word in (*_words(passage), _Word(".", False, False)):
                belongs = is_name(word) or word.text in _PARTICLES
                if not (belongs and word.is_joined):
                    for name in _names_in(run):
                        self._passages.setdefault(name, Counter())[number] += 1
                    run = []
                if belongs:
                    run.append(word.text)
        self.names = sorted(self._passages, key=lambda name: -self._passages[name].total())

    def passages_of(self, name: str) -> list[int]:
        return list(self._passages.get(name, ()))

    def find(self, matches: Sequence[Match], count: int) -> list[Mention]:
        """Each passage once: by its best match, then by how often it mentions that."""
        found: dict[int, Mention] = {}
        for name, score in sorted(matches, key=lambda match: -match.score):
            for passage, _ in self._passages.get(name, Counter()).most_common():
                found.setdefault(passage, Mention(passage, name, score))
        return list(found.values())[:count]


def span_of(name: str, passage: str) -> tuple[int, int] | None:
    """Where a name that was gathered from the passage first stands in it."""
    words = r"\.?\s*".join(regex.escape(word.rstrip(".")) for word in name.split())
    found = regex.search(rf"(?<!\p{{L}}){words}(?!\p{{L}})", passage)
    return found.span() if found else None


def _words(passage: str) -> Iterator[_Word]:
    end, last = 0, ""
    for match in _WORD.finditer(passage):
        between = passage[end : match.start()]
        is_initial = len(last) == 1 and last.isupper() and last != "I"
        if is_initial or last in _TITLES:
            between = between.removeprefix(".") or " "
        text = _CLITIC.sub("", match[0]) or match[0]
        yield _Word(text, not end or bool(_SENTENCE_BREAK.search(between)), between == " ")
        # A possessive ending stays in what lies between, and so ends the name.
        end, last = match.start() + len(text), text


def _names_in(run: list[str]) -> list[str]:
    places = [place for place, word in enumerate(run) if len(word) > 1 and word not in _PARTICLES]
    words = [run[place] for place in places]
    # Titles come first, so each ending of a run may be the name itself.
    endings = (run[start : places[-1] + 1] for start in places[-_LONGEST_RUN:-1])
    full = (" ".join(f"{it}." if len(it) == 1 else it for it in run) for run in endings)
    # A translation may give one half of a hyphenated name, or part the two.
    halves = (half for word in words if "-" in word for half in word.split("-") if len(half) > 2)
    return [*full, *words, *(it for it in halves if it.lower() not in _ordinary_words())]


def _is_inflected(word: str) -> bool:
    """Whether it is an ordinary word with an ending, as in Caravans, Walking or Slowly."""
    return any(
        word.endswith(ending) and len(stem := word.removesuffix(ending)) > 3
        and is_in_dictionary(stem)
        for ending in ("s", "ed", "ing", "ly")
    )  # fmt: skip


@cache
def _known_names() -> frozenset[str]:
    return frozenset(built_in_names())


@cache
def _ordinary_words() -> frozenset[str]:
    return frozenset(resource_path("names/ordinary.txt").read_text(encoding="utf-8").split())
