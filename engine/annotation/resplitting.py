"""Giving raw text a word splitter's words, around what a person has marked, cut and joined."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

from treegraft.engine.annotation.links import Links
from treegraft.engine.annotation.offsets import Offsets, matching_edges
from treegraft.engine.annotation.pair import Pair
from treegraft.engine.annotation.sentence import Raw, Sentence
from treegraft.engine.limits import MAX_WORDS

# From a sentence with no annotation to the same text in other words, multiword tokens among them.
Split = Callable[[Sentence], Sentence]


def split_again(pair: Pair, split: Split) -> bool:
    """Only a pair that `is_untouched`. Says whether its words are other ones now.

    `split` always gets the words that the sentence first had, so what it no longer does is undone.
    """
    if not pair.is_untouched:
        return False
    sentence = pair.target
    if forms := sentence.raw and sentence.raw.first_forms:
        try:
            first = Sentence.from_text(sentence.text, forms)
        except ValueError:
            # A person has rewritten `# text`.
            return False
    else:
        first = sentence.without_annotation()
    new = split(first)
    if not 0 < len(new.words) <= MAX_WORDS:
        return False
    is_as_first = new.word_checksum == first.word_checksum
    raw = Raw() if is_as_first else Raw(first_forms=tuple(first.forms), checksum=new.word_checksum)
    return take_words(pair, replace(new, raw=raw))


def take_words(pair: Pair, other: Sentence) -> bool:
    """Those of the same text, unless it has them. The old words' links and tree are then gone."""
    sentence = pair.target
    if sentence.word_checksum == other.word_checksum:
        return False
    bare = other.without_annotation()
    sentence.words, sentence.multiword_tokens = bare.words, bare.multiword_tokens
    sentence.entities, sentence.raw = sentence.entities.without_guesses(), other.raw
    _forget_links(pair)
    return True


def resplit(pair: Pair, proposed: Sequence[Offsets]) -> bool:
    """For a pair that `may_split_target`. Says whether its words are other ones now.

    If so, the links and the tree that were guessed for the old words are gone.
    """
    sentence, raw = pair.target, pair.target.raw or Raw()
    text, old = sentence.as_written()
    decided = [*sentence.entities.confirmed, *sentence.entities.rejected]
    joined = [old[edge] for edge in raw.joined]
    kept = {edge for span in decided for edge in (old[span.start][0], old[span.end - 1][1])}
    kept |= {old[edge][0] for edge in raw.cuts if edge < len(old)}
    cuts = sorted(kept.union(*joined))
    pieces = (
        piece
        for start, end in proposed
        for piece in pairwise([start, *(it for it in cuts if start < it < end), end])
    )
    free = (it for it in pieces if not any(start <= it[0] < end for start, end in joined))
    forms = [text[start:end].replace("\u200b", "") for start, end in sorted([*free, *joined])]
    if forms == sentence.forms or not (all(forms) and 0 < len(forms) <= MAX_WORDS):
        return False
    edges = matching_edges(sentence.forms, forms)
    # A mark on what the splitter takes for no word, such as U+200B, would be lost.
    if not all(span.moved(edges.get) for span in decided):
        return False
    sentence.entities = sentence.entities.without_guesses()
    sentence.words = Sentence.from_text(text, forms).words
    sentence.move_edges(edges.get)
    sentence.refresh_text()
    _forget_links(pair)
    return True


def _forget_links(pair: Pair) -> None:
    pair.links, pair.filter_reason = Links(), ""
    for other in pair.others.values():
        other.links = Links()
