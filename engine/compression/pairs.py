"""Which words of a sentence a compression keeps."""

import math
import unicodedata
from itertools import accumulate, pairwise

from treegraft.engine.annotation import Sentence
from treegraft.engine.compression.outline import Outline
from treegraft.engine.compression.types import Kept

_QUOTES = str.maketrans(dict.fromkeys("`‘’", "'") | dict.fromkeys('"“”', "''"))
# An alignment pays for each edge of a gap, and more for one inside a word of the compression.
# The depth in the tree at which it cuts only breaks ties.
_EDGE = 10**6
_EDGE_IN_WORD = 10**3

# By the letters spelled so far and whether the last word stayed: the cost, and a bit a kept word.
_Cells = dict[tuple[int, bool], tuple[int, int]]


def target_length(words: int, rate: float) -> int:
    """That share of the words, to the nearest one. A half goes up."""
    return max(1, math.floor(round(words * rate, 9) + 0.5))


def kept_words(sentence: Sentence, compression: str) -> Kept | None:
    """None unless the compression is the sentence less some words, and is not empty.

    Spacing, case and the style of quotation marks do not count.
    """
    pieces = [_letters(piece) for piece in compression.split()]
    wanted = "".join(pieces)
    if not wanted:
        return None
    spaces = set(accumulate(map(len, pieces), initial=0))
    size = len(sentence.words)
    outline = Outline(sentence)
    ancestors = (outline.common_ancestor(*two) for two in pairwise(range(1, size + 1)))
    depths = [0, *(outline.depths[ancestor] for ancestor in ancestors)]
    tokens = {token.first: token for token in sentence.multiword_tokens}
    table: list[_Cells] = [{(0, True): (0, 0)}, *({} for _ in range(size))]

    for word in sentence.words:
        # Each move is the last word that it covers, whether that stays, and what it spells.
        moves = [(word.id, True, _letters(word.form)), (word.id, False, "")]
        if token := tokens.get(word.id):
            moves.append((token.last, True, _letters(token.form)))
        for (spelled, stayed), (cost, bits) in table[word.id - 1].items():
            edge = _EDGE + _EDGE_IN_WORD * (spelled not in spaces) + depths[word.id - 1]
            for last, stays, letters in moves:
                if wanted.startswith(letters, spelled):
                    covered = (2 << last) - (1 << word.id)
                    cell = (cost + edge * (stays != stayed), bits | covered * stays)
                    state = (spelled + len(letters), stays)
                    table[last][state] = min(cell, table[last].get(state, cell))

    whole = [
        (cost + _EDGE * (not stayed), bits)
        for (spelled, stayed), (cost, bits) in table[size].items()
        if spelled == len(wanted)
    ]
    if not whole:
        return None
    _, bits = min(whole)
    return frozenset(word.id for word in sentence.words if bits >> word.id & 1)


def _letters(text: str) -> str:
    folded = unicodedata.normalize("NFKD", text.casefold()).translate(_QUOTES)
    # Whatever the language, a capital I may stand for i or ı, and İ for i.
    folded = folded.replace("ı", "i").replace("i\u0307", "i")
    return "".join(it for it in folded if not it.isspace() and unicodedata.category(it) != "Cf")
