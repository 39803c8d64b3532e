"""Recognising our words and guesses in a sentence that has been through another tool."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from treegraft.engine.annotation.origin import Layer, Origin
from treegraft.engine.annotation.sentence import Sentence, Word


def restore_origins(theirs: Sentence, sent: Sentence) -> bool:
    """For a tool that drops the origin keys: a guess that comes back unchanged is still a guess.

    Says whether there was any.
    """
    unchanged = [
        (word, layer, it) for word, layer, it, is_same in _sent_guesses(theirs, sent) if is_same
    ]
    for word, layer, origin in unchanged:
        word.origins[layer] = origin
    return bool(unchanged)


def changed_guesses(theirs: Sentence, sent: Sentence) -> list[tuple[Word, Layer]]:
    """Values that were changed in another tool and still have their old origin key."""
    return [
        (word, layer)
        for word, layer, origin, is_same in _sent_guesses(theirs, sent)
        if not is_same and word.origins.get(layer) == origin
    ]


def _sent_guesses(theirs: Sentence, sent: Sentence) -> Iterator[tuple[Word, Layer, Origin, bool]]:
    """Their word for each guess that was sent, and whether it still has that value."""
    counterparts = {old: new[0] for old, new in word_mapping(sent, theirs).items() if new}
    for old_id, new_id in counterparts.items():
        old, word = sent[old_id], theirs[new_id]
        if len(sent.words) != len(theirs.words) and not (
            old.form in word.form or word.form in old.form
        ):
            continue
        for layer in filter(old.is_guessed, Layer):
            value = getattr(old, layer)
            if layer is Layer.HEAD and value:
                value = counterparts.get(value)
            yield word, layer, old.origins[layer], getattr(word, layer) == value


def word_mapping(old: Sentence, new: Sentence) -> dict[int, range]:
    """For each old word, the ids of the words that stand in its place."""
    mapping = {}
    matcher = SequenceMatcher(None, old.forms, new.forms, autojunk=False)
    for _, start, end, new_start, new_end in matcher.get_opcodes():
        for at in range(start, end):
            own = new_start + at - start + 1
            is_one_to_one = end - start == new_end - new_start
            mapping[at + 1] = (
                range(own, own + 1) if is_one_to_one else range(new_start + 1, new_end + 1)
            )
    return mapping
