"""What is wrong only beside the other sentences of a treebank."""

from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from treegraft.engine.annotation.checks import comments, graph, guidelines
from treegraft.engine.annotation.checks.findings import Check, Finding, on, on_sentence
from treegraft.engine.annotation.scheme import UD, Scheme
from treegraft.engine.annotation.sentence import Sentence

Place = TypeVar("Place")


def check_across(sentences: Iterable[Sentence], scheme: Scheme = UD) -> list[tuple[int, Finding]]:
    """Each with its sentence's place, from 0. These are beside what `check` finds in each."""
    checks = CorpusChecks[int]()
    for place, sentence in enumerate(sentences):
        checks.add(place, sentence, scheme)
    return sorted(checks.findings(), key=lambda found: found[0])


class CorpusChecks(Generic[Place]):
    """Takes the sentences one at a time, in order, so that a file need not be held whole."""

    def __init__(self) -> None:
        self._found: list[tuple[Place, Finding]] = []
        self._ids: set[tuple[str, str]] = set()
        self._last_suffixes: dict[str, dict[str, int]] = {}
        self._ends_in_space = True
        # The first sentence with an enhanced graph, and the first without.
        self._first: dict[bool, Place] = {}
        self._has_features = self._has_empty_nodes = self._has_enhancements = False
        # These are faults only if the treebank turns out to have features, or empty nodes.
        self._typos: list[tuple[Place, Finding]] = []
        self._orphans: list[tuple[Place, Finding]] = []

    def add(self, place: Place, sentence: Sentence, scheme: Scheme = UD) -> None:
        self._found += [(place, it) for it in self._comment_faults(sentence)]
        self._ends_in_space = not sentence.words or [*sentence.tokens][-1].space_after
        if not (scheme.is_ud and sentence.words):
            return
        if any(word.feats for word in sentence.words):
            self._has_features = True
        else:
            typos = guidelines.unmarked_typos(sentence)
            self._typos += [(place, on(it, Check.GOESWITH_TYPO)) for it in typos]
        has_graph = graph.exists(sentence)
        self._first.setdefault(has_graph, place)
        if sentence.empty_nodes:
            self._has_empty_nodes = self._has_enhancements = True
        elif has_graph:
            orphans = guidelines.enhanced_orphans(sentence)
            self._orphans += [(place, on(it, Check.ENHANCED_ORPHAN)) for it in orphans]
            self._has_enhancements |= any(
                word.deps != f"{word.head}:{word.label}" for word in sentence.words
            )

    def findings(self) -> Iterator[tuple[Place, Finding]]:
        yield from self._found
        if self._has_features:
            yield from self._typos
        if self._has_empty_nodes:
            yield from self._orphans
        if True in self._first and False in self._first:
            yield [*self._first.values()][1], on_sentence(Check.ENHANCED_IN_SOME)
        elif True in self._first and not self._has_enhancements:
            yield self._first[True], on_sentence(Check.ENHANCED_ADDS_NOTHING)

    def _comment_faults(self, sentence: Sentence) -> Iterator[Finding]:
        if not self._ends_in_space and any(map(comments.BREAK.fullmatch, sentence.comments)):
            yield on_sentence(Check.SPACING_BEFORE_BREAK)
        if sentence.sent_id:
            yield from self._claim("sent_id", sentence.sent_id)
        for match in filter(None, map(comments.PARALLEL_ID.fullmatch, sentence.comments)):
            yield from self._claim("parallel_id", match["value"])
            numbers = {suffix: int(match[suffix] or 0) for suffix in ("alt", "part")}
            last = self._last_suffixes.get(match["sentence"])
            self._last_suffixes[match["sentence"]] = numbers
            for suffix, number in numbers.items():
                expected = min(number, 1) if last is None else last[suffix] and last[suffix] + 1
                if number != expected:
                    yield on_sentence(
                        Check.PARALLEL_ID_ORDER, suffix=suffix, value=match["sentence"]
                    )

    def _claim(self, key: str, value: str) -> Iterator[Finding]:
        if (key, value) in self._ids:
            yield on_sentence(Check.REPEATED_ID, key=key, value=value)
        self._ids.add((key, value))
