"""Giving raw text a word splitter's words, around what a person has marked, cut and joined."""

from collections.abc import Sequence
from itertools import pairwise

from treegraft.engine.annotation.links import Links
from treegraft.engine.annotation.offsets import Offsets, matching_edges
from treegraft.engine.annotation.pair import Pair
from treegraft.engine.annotation.sentence import Raw, Sentence
from treegraft.engine.limits import MAX_WORDS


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
    pair.links, pair.filter_reason = Links(), ""
    for other in pair.others.values():
        other.links = Links()
    return True
