"""How far one splitting and tagging of a text agrees with another."""

from collections.abc import Sequence
from dataclasses import dataclass
from os.path import commonprefix

import regex

from treegraft.engine.annotation import Sentence
from treegraft.engine.annotation.offsets import Offsets
from treegraft.engine.errors import TreegraftError

_UNSEEN = regex.compile(r"[\s\p{Cf}]")
_EXCERPT = 20


@dataclass(frozen=True, slots=True)
class WordScores:
    """Percentages. A word is right if both its edges are."""

    sentences: int
    words: int
    precision: float
    recall: float
    f1: float
    # Among the words that are right. None unless both sides have tags.
    tag_accuracy: float | None


def score_words(gold: Sequence[Sentence], system: Sequence[Sentence]) -> WordScores:
    """The two must hold the same text, but for spaces and the breaks between sentences."""
    (gold_text, wanted), (system_text, found) = _place(gold), _place(system)
    if gold_text != system_text:
        at = len(commonprefix([gold_text, system_text]))  # noqa: RUF071 - not paths
        ours, theirs = (text[at : at + _EXCERPT] for text in (gold_text, system_text))
        raise TreegraftError(
            f"The texts differ: the gold one goes on with '{ours}', and the other with "
            f"'{theirs}'. Split the gold file's own text."
        )
    right = wanted.keys() & found.keys()
    agreed = [wanted[word] == found[word] for word in right if wanted[word]]
    return WordScores(
        len(gold),
        len(wanted),
        _percent(len(right), len(found)),
        _percent(len(right), len(wanted)),
        _percent(2 * len(right), len(wanted) + len(found)),
        _percent(sum(agreed), len(agreed)) if agreed and any(found.values()) else None,
    )


def _place(sentences: Sequence[Sentence]) -> tuple[str, dict[Offsets, str]]:
    """The text without its spaces, and the tag of each word by its place in that."""
    pieces, tags, end = [], {}, 0
    for sentence in sentences:
        for form, tag in _written(sentence):
            if piece := _UNSEEN.sub("", form):
                pieces.append(piece)
                start, end = end, end + len(piece)
                tags[start, end] = tag
    return "".join(pieces), tags


def _written(sentence: Sentence) -> list[tuple[str, str]]:
    """Forms and tags. A multiword token that its words do not spell is one word with no tag."""
    words = [(word.form, word.tag or word.xpos) for word in sentence.words]
    for token in reversed(sentence.multiword_tokens):
        covered = slice(token.first - 1, token.last)
        if "".join(form for form, _ in words[covered]) != token.form:
            words[covered] = [(token.form, "")]
    return words


def _percent(part: int, whole: int) -> float:
    return 100 * part / max(whole, 1)
