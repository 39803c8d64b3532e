"""What both segmenters learn: the place that each character or cluster has in its word."""

from collections.abc import Callable

from treegraft.engine.annotation import MultiwordToken, Sentence

BEGIN, MIDDLE, END, SINGLE = "BMES"
Tokenise = Callable[[str], list[str]]


def places_in(length: int) -> str:
    return SINGLE if length < 2 else BEGIN + MIDDLE * (length - 2) + END


def written_words(sentence: Sentence) -> list[str]:
    """A multiword token counts as its words where they spell it, as `do` and `n't` do."""
    pieces = []
    for token in sentence.tokens:
        forms = []
        if isinstance(token, MultiwordToken):
            forms = sentence.forms[token.first - 1 : token.last]
        pieces += forms if "".join(forms) == token.form else token.form.split()
    return pieces
