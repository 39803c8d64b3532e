"""Which words a link file counts where its corpus is raw text: today's, or those of treegraft 0.1.

Pharaoh has no header, so a line that counts today's words ends in a tab where the two differ.
One whose words were changed in their project ends in two.
"""

from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path

from treegraft.engine.annotation import Link, Pair, Sentence
from treegraft.engine.annotation.sentence import Raw
from treegraft.engine.errors import BadInput, Problem, counted
from treegraft.engine.formats.pharaoh import format_links, parse_links
from treegraft.engine.languages import Language
from treegraft.engine.languages.old_words import old_words

_MARK = "\t"
CHANGED_WORDS = (
    "these links count words that were split or joined after the import. Export the words that "
    "the links count, and import those with --tokenised"
)


class LinkWords(StrEnum):
    OLD = "old"
    NEW = "new"


@dataclass(frozen=True)
class Reading:
    words: LinkWords = LinkWords.NEW
    # The lines that differ between the two, if treegraft took them for old ones unasked.
    assumed: Sequence[int] = ()

    def counts_old_words(self, line: str) -> bool:
        return self.words is LinkWords.OLD and bool(line.strip()) and not line.endswith(_MARK)

    @property
    def notes(self) -> list[str]:
        if not self.assumed:
            return []
        lines = counted([f"line {self.assumed[0]}", *map(str, self.assumed[1:])])
        return [
            f"Split into words as treegraft 0.1 did, since the links seem to count those: {lines}. "
            "If they count today's words, import again with --links-words new."
        ]


def with_old_words(pair: Pair, languages: Sequence[Language]) -> Pair:
    """The pair itself, unless a side is raw text that was split otherwise."""
    old = copy(pair)
    if pair.raw_source:
        old.source = _split_as_before(pair.source, languages[0])
    if pair.target.raw:
        old.target = _split_as_before(pair.target, languages[1])
    return pair if old.source is pair.source and old.target is pair.target else old


def _split_as_before(sentence: Sentence, language: Language) -> Sentence:
    forms = old_words(language, sentence.text)
    if forms == sentence.forms:
        return sentence
    return replace(sentence, words=Sentence.from_text(sentence.text, forms).words)


def marked_links(links: Iterable[Link], pair: Pair, languages: Sequence[Language]) -> str:
    """The line for a link file."""
    line = format_links(links)
    return line and line + mark_for(pair, languages)


def mark_for(pair: Pair, languages: Sequence[Language]) -> str:
    """What ends the pair's line, if it has any links."""
    if (
        languages
        and (pair.target.raw or Raw()) != Raw()
        and pair.target.forms != languages[1].tokenise(pair.target.text)
    ):
        return 2 * _MARK
    for sentence, language in zip((pair.source, pair.target), languages, strict=False):
        text = sentence.as_written()[0]
        if old_words(language, text) != sentence.forms == language.tokenise(text):
            return _MARK
    return ""


def counts_changed_words(line: str) -> bool:
    return line.endswith(2 * _MARK)


def find_reading(
    path: Path, pairs: Iterable[tuple[Pair, str]], languages: Sequence[Language], first: int
) -> Reading:
    """From each pair with its line. A file with no sign of today's words is an old one."""
    differing: list[int] = []
    # The lines that only the one or the other can be meant by, and those that favour it.
    only: dict[LinkWords, list[int]] = {LinkWords.OLD: [], LinkWords.NEW: []}
    ending = dict.fromkeys(LinkWords, 0)
    for number, (new, line) in enumerate(pairs, 1):
        if new.unread or not line.strip() or line.endswith(_MARK):
            continue
        if (old := with_old_words(new, languages)) is new:
            continue
        differing.append(number)
        left = {
            LinkWords.OLD: _words_left(old, line, first),
            LinkWords.NEW: _words_left(new, line, first),
        }
        if len(fitting := [it for it in left if left[it]]) == 1:
            only[fitting[0]].append(number)
        for words in fitting if len(fitting) > 1 else ():
            ending[words] += left[words].count(0)
    old_only, new_only = only[LinkWords.OLD], only[LinkWords.NEW]
    if new_only and not old_only:
        return Reading()
    if new_only or (not old_only and ending[LinkWords.NEW] > ending[LinkWords.OLD]):
        cause = (
            "treegraft 0.1 split this pair into other words, and it is unclear which ones the "
            "links count. Say so with --links-words old, or --links-words new"
        )
        raise BadInput(Problem(str(path), (new_only or differing)[0], cause))
    return Reading(LinkWords.OLD, differing)


def _words_left(pair: Pair, line: str, first: int) -> tuple[int, ...]:
    """On each side, after the last one with a link. Empty if the links do not fit the pair."""
    sources, targets = len(pair.source.words), len(pair.target.words)
    try:
        links = list(parse_links(line, sources, targets, first))
    except ValueError:
        return ()
    return sources - max(it.source for it in links), targets - max(it.target for it in links)
