"""A glossary from parallel text: words that face a name, and sound like it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from math import log
from typing import NamedTuple

import regex

from treegraft.engine.languages import Language
from treegraft.engine.languages.keys import is_latin
from treegraft.engine.names.matcher import Matcher
from treegraft.engine.names.mentions import Mentions
from treegraft.engine.names.model import NameModel
from treegraft.engine.names.originals import letters_of
from treegraft.engine.names.types import Facing, Method, NoReading
from treegraft.engine.progress import Progress

_WORD = regex.compile(r"\p{L}[\p{L}\p{M}'’]*")
_HYPHEN = regex.compile(r"[-‐‑－]")
# As in the Turkish Vatikan'da.
_BEFORE_ENDING = regex.compile(r"[\p{L}\p{M}]{3,}(?=['’]\p{Ll})")
_UNSPACED = regex.compile(r"[\p{Han}\p{Katakana}ー\p{Khmer}\p{Thai}\p{Lao}\p{Myanmar}]+")
# A segmenter cuts a name that it does not know into up to so many pieces.
_MOST_PIECES = 4
_SHORTEST_STEM, _LONGEST_NAME = 3, 30
# Of an original's lines, so many give its spellings. All of them count.
_SAMPLED_LINES = 30
_LEAST_DICE, _LEAST_SEED_DICE = 0.2, 0.4
# With fewer, a model is worse than the phones that found them.
_LEAST_SEEDS = 40
# In the learned model's log odds.
_LEAST_SOUND, _DICE_WEIGHT = 3.0, 6.0
# For a spelling that is nowhere a word, or a name would take in the word after it.
_JOINING_COST = 3.0
# So many names take an ending.
_LEAST_INFLECTED = 5


class Line(NamedTuple):
    source: str
    target: Sequence[str]


class Mined(NamedTuple):
    name: str
    original: str
    # Higher is surer. Scores compare only within one corpus.
    score: float
    # The lines in which the two face each other.
    lines: int


# By a spelling in the target, then by an original.
_Table = dict[str, dict[str, Facing]]
# How much a spelling sounds like each of some originals.
_Sounds = Callable[[str, Sequence[str]], list[float]]


def mine(lines: Sequence[Line], language: Language, progress: Progress) -> list[Mined]:
    """Surest first, each name and each original once. A name that is merely copied is left out."""
    mentions = Mentions([line.source for line in lines])
    forms = Counter(word for line in lines for word in _WORD.findall(line.source))
    # An acronym is spelled out or translated, and an undivided name matches all words together.
    joined = {
        it: _undivided(it)
        for it in mentions.names
        if not it.isupper() and len(letters_of(it)) > 2 and forms[it.lower()] <= forms[it] / 2
    }
    if not joined:
        return []
    table = _count(lines, mentions, list(joined), language, progress)
    words = {word for line in lines for word in line.target}
    found = _seeds({it: table[it] for it in table if it in words}, joined, language, progress)
    if len(found) >= _LEAST_SEEDS:
        model = NameModel.train(language, [(it.name, it.original) for it in found], progress)
        matcher = Matcher(list(joined.values()), language, model)

        def sounds(name: str, originals: Sequence[str]) -> list[float]:
            return matcher.scores(
                _undivided(name), [joined[it] for it in originals], Method.LEARNED
            )

        found = _by_model(table, words, sounds, progress)
        found = _one_to_one(_without_endings(found, words, sounds))
    return [it for it in found if it.name.casefold() != it.original.casefold()]


def _undivided(name: str) -> str:
    """Or one half of a hyphenated name would match the whole, at the small cost of a part."""
    return _HYPHEN.sub("", name).replace(" ", "")


def _spellings(words: Sequence[str], language: Language) -> Iterator[str]:
    """What may be a name. A tokeniser may or may not split words at a hyphen."""
    words = [
        piece for word in words for piece in regex.split(f"({_HYPHEN.pattern})", word) if piece
    ]
    yield from _plain_spellings(words, language)
    for at in range(1, len(words) - 1):
        if _HYPHEN.fullmatch(words[at]):
            ends = _runs(words[at + 1 :])
            for start in _runs(words[:at][::-1]):
                for end in ends:
                    text = "".join([*start[::-1], words[at], *end])
                    if len(text) <= _LONGEST_NAME and not _is_lower(end[0]):
                        yield text


def _runs(words: Sequence[str]) -> list[Sequence[str]]:
    """The first word, or where there are no spaces, each few words from the first on."""
    unspaced = list(takewhile(_UNSPACED.fullmatch, words[:_MOST_PIECES]))
    most = len(unspaced) or bool(_WORD.fullmatch(words[0]))
    return [words[:count] for count in range(1, most + 1)]


def _plain_spellings(words: Sequence[str], language: Language) -> Iterator[str]:
    """A word, its stem, or where there are no spaces, a few words together."""
    for start, word in enumerate(words):
        if _UNSPACED.fullmatch(word):
            text = ""
            for piece in words[start : start + _MOST_PIECES]:
                if not _UNSPACED.fullmatch(piece) or len(text := text + piece) > _LONGEST_NAME:
                    break
                if len(text) > 1:
                    yield text
        elif _WORD.fullmatch(word) and 1 < len(word) <= _LONGEST_NAME and not _is_lower(word):
            yield word
            if apostrophe := _BEFORE_ENDING.match(word):
                yield apostrophe[0]
            if (analysis := language.analyse(word)) and word.startswith(analysis.stem):
                yield analysis.stem


def _is_lower(word: str) -> bool:
    # Georgian's letters are lower case, but have no title case.
    return word[0] != word[0].title()


def _count(
    lines: Sequence[Line],
    mentions: Mentions,
    originals: Sequence[str],
    language: Language,
    progress: Progress,
) -> _Table:
    spellings = [
        list(dict.fromkeys(_spellings(line.target, language)))
        for line in progress.track("Reading", lines, len(lines))
    ]
    known = {it for each in spellings for it in each}
    # An inflected form counts for the spellings that it starts with.
    held = [
        {*each}.union(
            it[:end]
            for it in each
            if not _UNSPACED.match(it)
            for end in range(_SHORTEST_STEM, len(it))
            if it[:end] in known
        )
        for each in spellings
    ]
    totals = Counter(it for each in held for it in each)
    is_latin_text = 2 * sum(map(is_latin, known)) > len(known)
    table: _Table = defaultdict(dict)
    for original in progress.track("Counting", originals, len(originals)):
        own = mentions.passages_of(original)
        counts = Counter(it for number in own for it in held[number])
        for name in sorted({it for number in own[:_SAMPLED_LINES] for it in held[number]}):
            facing = Facing(counts[name], totals[name], len(own))
            if facing.dice >= _LEAST_DICE and (is_latin_text or not is_latin(name)):
                table[name][original] = facing
    return table


def _seeds(
    table: _Table, joined: dict[str, str], language: Language, progress: Progress
) -> list[Mined]:
    """The words that face the very original which, of all in the text, sounds most like them."""
    matcher = Matcher([it for it in joined if " " not in it] or list(joined), language)
    found = []
    for name, facing in progress.track("Matching", table.items(), len(table)):
        if any(it.dice >= _LEAST_SEED_DICE for it in facing.values()):
            with suppress(NoReading):
                for original, sound in matcher.rank(name, Method.PHONES, 1):
                    if sound > 0 and (it := facing.get(original)) and it.dice >= _LEAST_SEED_DICE:
                        found.append(Mined(name, original, sound * it.dice, it.lines))
    return _one_to_one(found)


def _by_model(table: _Table, words: set[str], sounds: _Sounds, progress: Progress) -> list[Mined]:
    found = []
    for name, facing in progress.track("Matching", table.items(), len(table)):
        with suppress(NoReading):
            scores = sounds(name, list(facing))
            for (original, it), sound in zip(facing.items(), scores, strict=True):
                if sound >= _LEAST_SOUND:
                    score = sound + _DICE_WEIGHT * it.dice * (1 + log(it.lines))
                    if name not in words and _UNSPACED.match(name):
                        score -= _JOINING_COST
                    found.append(Mined(name, original, score, it.lines))
    return _one_to_one(found)


def _without_endings(found: list[Mined], words: set[str], sounds: _Sounds) -> list[Mined]:
    """A name that occurs only inflected is cut where it sounds most like its original.

    What is cut off must be an ending: something that the text adds to several of the other names.
    """
    names = {it.name for it in found if not _UNSPACED.match(it.name)}
    counts = Counter(
        word[end:]
        for word in words
        for end in range(_SHORTEST_STEM, len(word))
        if word[:end] in names
    )
    endings = {it for it in counts if counts[it] >= _LEAST_INFLECTED}

    def bare(it: Mined) -> str:
        ends = range(len(it.name), _SHORTEST_STEM - 1, -1)
        if not any(it.name[end:] in endings for end in ends):
            return it.name
        best = max(ends, key=lambda end: sounds(it.name[:end], [it.original])[0])
        return it.name[:best] if it.name[best:] in endings else it.name

    return [it._replace(name=bare(it)) for it in found]


def _one_to_one(found: list[Mined]) -> list[Mined]:
    """Only pairs that are each other's best: a next best is a piece, or an inflected form."""
    found = sorted(found, key=lambda it: (-it.score, it.name, it.original))
    by_original = {it.original: it for it in reversed(found)}
    by_name = {it.name: it for it in reversed(found)}
    return [it for it in found if by_original[it.original] is it is by_name[it.name]]
