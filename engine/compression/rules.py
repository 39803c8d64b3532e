"""The five-rule baseline, which needs no training.

It keeps only the quotation, and drops adverbial clauses, some prepositional phrases, the modifiers
of nouns, and parentheticals.
"""

from itertools import takewhile

import numpy as np

from treegraft.engine.annotation import Sentence, Word
from treegraft.engine.annotation.inventory import universal
from treegraft.engine.compression.conditions import NO_PINS, Compressions
from treegraft.engine.compression.decoding import within_gaps
from treegraft.engine.compression.grammar import doubts
from treegraft.engine.compression.marks import Marks, Role
from treegraft.engine.compression.outline import Outline
from treegraft.engine.compression.types import Kept, Pins

# What a word is worth when the length is fixed. Words that no rule drops are worth 1.
_PARENTHETICAL = -1.0
_REPORTING = -0.6
_ADVERBIAL_CLAUSE = -0.4
_NOUN_MODIFIER = -0.3
_PREPOSITIONAL_PHRASE = -0.2
_FULL_STOP = 5.0
# The cost of parting a word from its head, by whether the two make sense apart.
_OPTIONAL_ARC = 0.5
_NEEDED_ARC = 4.0
_DOUBT_COST = 1.5
# Among equals, the deepest words go first.
_PER_LEVEL = 0.02

_ASIDES = frozenset({"appos", "parataxis", "discourse", "vocative", "reparandum"})
_OPTIONAL = _ASIDES | {"acl", "advcl", "advmod", "amod", "conj", "nmod", "obl", "punct"}
_BRACKETS = frozenset({"(", "[", "（", "［", "-LRB-"})


def by_rules(sentence: Sentence) -> Kept:
    """What the rules leave, however long that is."""
    worth = np.sign(_worth(sentence, Outline(sentence)))
    scores = np.tile(worth, (len(worth), 1))
    return Compressions(sentence, scores, NO_PINS, keep_negation=True).best()


def cut_end(sentence: Sentence, length: int) -> Kept:
    """The first words, with no regard for any condition."""
    return frozenset(word.id for word in sentence.words[: max(length, 1)])


def rules_compressions(
    sentence: Sentence, pins: Pins = NO_PINS, *, keep_negation: bool = True
) -> Compressions:
    """Drops what the rules drop first, then the deepest words, in whole phrases where it can."""
    outline = Outline(sentence)
    worth = np.array(_worth(sentence, outline)) - _PER_LEVEL * np.array([*outline.depths, 0])
    arcs = [(word.id, word.head, universal(word.label)) for word in sentence.words if word.head]
    words, heads = (np.array([arc[end] for arc in arcs], np.int64) for end in (0, 1))
    word_alone = np.array([_OPTIONAL_ARC if it in _OPTIONAL else _NEEDED_ARC for *_, it in arcs])
    head_alone = np.array([0.0 if it == "punct" else _NEEDED_ARC for *_, it in arcs])
    # Only a quotation is worth more than its head, and it stands well alone.
    head_alone[worth[words] > worth[heads] + 1] = 0
    # Deleting either end of an arc has its cost, which is given back if one gap takes both.
    np.add.at(worth, words, word_alone)
    np.add.at(worth, heads, head_alone)
    ends = np.minimum(words, heads), np.maximum(words, heads)
    worth += _DOUBT_COST * doubts(sentence)
    scores = worth + within_gaps(len(sentence.words), *ends, word_alone + head_alone)
    return Compressions(sentence, scores, pins, keep_negation=keep_negation)


def _worth(sentence: Sentence, outline: Outline) -> list[float]:
    """By place. A word is worth no more than the phrase that it is in."""
    marks = Marks(sentence)
    worth = [1.0] * (len(sentence.words) + 2)
    quotation = _quotation(sentence, outline, marks)
    for word_id in outline.top_down:
        if word_id != quotation:
            word = sentence[word_id]
            reports = quotation and not word.head
            own = _REPORTING if reports else _phrase_worth(sentence, outline, word)
            worth[word_id] = min(own, worth[outline.heads[word_id]])
    for opening, closing in marks.pairs:
        if sentence[opening].form in _BRACKETS and opening > 1:
            worth[opening : closing + 1] = [_PARENTHETICAL] * (closing + 1 - opening)
    for word_id, role in marks.roles.items():
        if role is Role.COMMA and min(worth[word_id - 1], worth[word_id + 1]) < 0:
            worth[word_id] = min(worth[word_id - 1 : word_id + 2])
    if stop := _final_stop(marks):
        worth[stop] = _FULL_STOP
    return worth


def _final_stop(marks: Marks) -> int | None:
    """Any number of other marks may follow it."""
    ending = takewhile(lambda at: marks.roles[at] is not Role.WORD, reversed(marks.roles))
    return next((at for at in ending if marks.roles[at] is Role.STOP), None)


def _quotation(sentence: Sentence, outline: Outline, marks: Marks) -> int | None:
    """The head of a quoted clause that the main verb only reports."""
    for word in sentence.words:
        if outline.depths[word.id] == 2 and universal(word.label) in ("ccomp", "parataxis"):
            verb = outline.heads[word.id]
            for opening, closing in marks.pairs:
                is_quoted = opening < word.id < closing and not opening < verb < closing
                if is_quoted and sentence[opening].form not in _BRACKETS:
                    return word.id
    return None


def _phrase_worth(sentence: Sentence, outline: Outline, word: Word) -> float:
    relation = universal(word.label)
    if relation in _ASIDES:
        return _PARENTHETICAL
    if relation == "advcl":
        return _ADVERBIAL_CLAUSE
    if relation in ("acl", "amod", "nmod") and word.label != "nmod:poss":
        return _NOUN_MODIFIER
    if relation == "obl" and word.head and word.label not in ("obl:arg", "obl:agent"):
        # The phrase straight after a verb is often its complement, as in `rely on it`.
        follows_verb = outline.firsts[word.id] == word.head + 1
        return 1.0 if follows_verb else _PREPOSITIONAL_PHRASE
    return 1.0
