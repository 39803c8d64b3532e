"""Matching a query against sentences.

A query is a chain of word descriptions, such as `label=obj Case=Acc < tag=VERB`.
It finds the words that fit the first description.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from treegraft.engine.annotation import Sentence, Status, Tree, Word
from treegraft.engine.languages import Language
from treegraft.engine.languages.keys import form_key, latin_key
from treegraft.engine.search.conditions import TEXT_KEYS, Bound, Context, OneOf
from treegraft.engine.search.syntax import MAX_PARTS, NEXT, Description, parse

# SQLite refuses a condition with a thousand terms.
_MOST_KEYS = 200

# The values of the columns that a query counts by.
Group = tuple[str, ...]


class Match(NamedTuple):
    word: Word
    # One for each different choice of the words that are counted; none if the query counts none.
    groups: list[Group]


class Query:
    def __init__(
        self, text: str, language: Language, linked_language: Language | None = None
    ) -> None:
        self._language = language
        self._descriptions = parse(text, language, linked_language or language)
        self._counted = [
            (number, column)
            for number, description in enumerate(self._descriptions)
            for column in description.counted_by
        ]
        # The numbers of the named descriptions, but for those that are denied.
        self.names: dict[str, int] = {}
        is_denied = False
        for number, description in enumerate(self._descriptions):
            is_denied = description.is_denied or (is_denied and bool(description.relation))
            if description.name and not is_denied:
                self.names[description.name] = number
        first, *later = (
            [it for it in description.conditions if isinstance(it, OneOf) and it.is_plain]
            for description in takewhile(lambda it: not it.is_denied, self._descriptions)
        )
        self._sieves = first
        self._needed_forms = [it for each in later for it in each if it.column.key == "form"]

    @property
    def counted_by(self) -> list[str]:
        """A title for each value of a group."""
        return [
            f"{name}.{column}" if (name := self._descriptions[number].name) else str(column)
            for number, column in self._counted
        ]

    @property
    def required_keys(self) -> list[set[str]]:
        """For each plain word in the query, keys of which a matching sentence must have one."""
        # The Latin key is the same for I, ı and i, whichever way the case was folded.
        required = [
            {key(self._language, value) for value in it.values for key in (form_key, latin_key)}
            for description in takewhile(lambda it: not it.is_denied, self._descriptions)
            for it in description.conditions
            if isinstance(it, OneOf) and not it.has_wildcards
            if it.column.key in TEXT_KEYS and not it.column.of_linked
        ]
        return [keys for keys in required if len(keys) <= _MOST_KEYS][:MAX_PARTS]

    def find(
        self,
        sentence: Sentence,
        status: Status = Status.UNREVIEWED,
        linked: Callable[[Word], Sequence[Word]] = lambda _: (),
    ) -> list[Match]:
        """Raises TooSlow. `linked` gives the words on the other side that a word is linked to."""
        context = Context(Tree(sentence), status, linked)
        words = self.sift(sentence.words)
        found = (self._match(it, context) for it in words if self.may_match(it, context))
        return [match for match in found if match]

    def sift(self, words: Sequence[Word]) -> Sequence[Word]:
        """A sentence's words, less many that cannot match. Far quicker than asking each."""
        for condition in self._needed_forms:
            if next(condition.sift(words), None) is None:
                return ()
        for condition in self._sieves:
            words = list(condition.sift(words))
        return words

    def may_match(self, word: Word, context: Context) -> bool:
        """Whether the word fits the first description. Most do not, and this is quick to tell."""
        bound = {0: word}
        for condition in self._descriptions[0].conditions:
            if not condition.holds(word, context, bound):
                return False
        return True

    def ways(self, word: Word, context: Context) -> Iterator[dict[str, Word]]:
        """The named words of each match of a word that `may_match`, the nearest ones first."""
        for bound in self._go_on(1, len(self._descriptions), context, {0: word}):
            yield {name: bound[number] for name, number in self.names.items()}

    def _match(self, word: Word, context: Context) -> Match | None:
        ways = self._go_on(1, len(self._descriptions), context, {0: word})
        if not self._counted:
            return Match(word, []) if next(ways, None) else None
        groups = {
            tuple(bound[number].id for number, _ in self._counted): tuple(
                column.text(bound[number], context) for number, column in self._counted
            )
            for bound in ways
        }
        return Match(word, list(groups.values())) if groups else None

    def _bind(
        self, number: int, word: Word, end: int, context: Context, bound: Bound
    ) -> Iterator[Bound]:
        """Each way to go on, up to the description `end`, with this word for that of `number`."""
        bound = {**bound, number: word}
        if all(it.holds(word, context, bound) for it in self._descriptions[number].conditions):
            yield from self._go_on(number + 1, end, context, bound)

    def _go_on(self, number: int, end: int, context: Context, bound: Bound) -> Iterator[Bound]:
        if number == end:
            yield bound
            return
        context.seconds_left()
        description = self._descriptions[number]
        stop = self._end_of_chain(number) if description.is_denied else end
        ways = (
            way
            for word in _candidates(description, context.tree, bound)
            for way in self._bind(number, word, stop, context, bound)
        )
        if not description.is_denied:
            yield from ways
        elif next(ways, None) is None:
            yield from self._go_on(stop, end, context, bound)

    def _end_of_chain(self, number: int) -> int:
        later = range(number + 1, len(self._descriptions))
        return next((it for it in later if not self._descriptions[it].relation), later.stop)


def _candidates(description: Description, tree: Tree, bound: Bound) -> list[Word]:
    """The nearest first. No word fits two descriptions of one match."""
    word = bound[description.anchor]
    if not description.relation:
        return [word]
    if description.relation == ">":
        related = sorted(tree.children(word), key=lambda it: abs(it.id - word.id))
    elif description.relation == ">>":
        related = tree.words[max(word.id - 1 - description.reach, 0) : word.id - 1][::-1]
    else:
        head = word.head or 0
        places = {
            "<": slice(max(head - 1, 0), head),
            NEXT: slice(word.id, word.id + 1),
            "<<": slice(word.id, word.id + description.reach),
        }
        related = tree.words[places[description.relation]]
    taken = {it.id for it in bound.values()}
    return [it for it in related if it.id not in taken]


def ranked(counts: Counter[Group]) -> list[tuple[Group, int]]:
    """The commonest first, and otherwise in the order of their values."""
    return sorted(counts.items(), key=lambda item: (-item[1], item[0]))
