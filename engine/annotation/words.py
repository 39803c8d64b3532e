"""A person's changes to what the words are: split, merge, and multiword tokens.

Arcs, links, entities, enhanced dependencies and `# text` follow. A refused change changes nothing.
"""

from collections.abc import Sequence

from treegraft.engine.annotation import enhanced, misc, misc_spans
from treegraft.engine.annotation.corrections import MADE_WAY, UNSPECIFIED
from treegraft.engine.annotation.links import Side
from treegraft.engine.annotation.origin import Layer
from treegraft.engine.annotation.pair import Pair
from treegraft.engine.annotation.renumbering import renumber
from treegraft.engine.annotation.sentence import MultiwordToken, Raw, Sentence, Word
from treegraft.engine.annotation.tree import ROOT, Tree
from treegraft.engine.annotation.values import check_text, tidy
from treegraft.engine.errors import EditRefused
from treegraft.engine.limits import MAX_WORDS


def split_word(pair: Pair, side: Side, word_id: int, parts: Sequence[str]) -> None:
    """The first part keeps the annotation. Parts that do not spell the word, as `de el` for
    `del`, become the words of a multiword token."""
    sentence = pair.side(side)
    word, size, extra = sentence[word_id], len(sentence.words), len(parts) - 1
    if fault := split_fault(sentence, word_id, parts):
        raise EditRefused(fault)
    check_text("".join(parts))
    token, last = sentence.multiword_token_of(word_id), word_id + extra
    spells_word = "".join(parts) == "".join(word.form.split())

    numbers = {old: old + extra * (old > word_id) for old in range(size + 1)}
    misc.recount_mention_heads(sentence, numbers)
    renumber(sentence, numbers)
    sentence.move_edges(lambda edge: edge + extra * (edge >= word_id))
    sentence.raw = sentence.raw and sentence.raw | Raw(cuts=frozenset(range(word_id, last)))
    new = [Word(word_id + at, form=form) for at, form in enumerate(parts[1:], 1)]
    sentence.words[word_id:word_id] = new
    for part in new:
        Tree(sentence).propose(part, word, UNSPECIFIED, MADE_WAY)
    written, word.form = word.form, parts[0]
    misc.split_mentions(word, new[-1])
    misc_spans.spread(word, new)
    if token:
        token.last = max(token.last, last)
    elif spells_word:
        misc.hand_down(word, [word, *new], written)
        _space_as_written([word, *new], parts, written, word.space_after)
    else:
        token = MultiwordToken(word_id, last, form=written)
        misc.hand_up([word], token)
        token.space_after, word.space_after = word.space_after, True
        sentence.add_multiword_token(token)
    enhanced.connect(sentence)
    sentence.refresh_text()
    spread = {old: [new_id] for old, new_id in numbers.items()}
    pair.renumber_links(side, spread | {word_id: range(word_id, last + 1)})


def split_fault(sentence: Sentence, word_id: int, parts: Sequence[str]) -> str:
    """Why the word cannot be split so; empty if it can."""
    if len(parts) < 2 or not all(parts):
        return "Put a space where the word should be split."
    if len(sentence.words) + len(parts) - 1 > MAX_WORDS:
        return f"A sentence has at most {MAX_WORDS} words."
    pieces = sentence[word_id].form.split()
    is_respelled = len(pieces) > 1 and "".join(parts) != "".join(pieces)
    if is_respelled and not sentence.multiword_token_of(word_id):
        return "A form with a space in it can only be split into its own letters."
    return ""


def split_token(pair: Pair, side: Side, word_id: int, parts: Sequence[str]) -> None:
    """As `split_word`, but a form with no space always becomes a multiword token."""
    sentence = pair.side(side)
    has_space = len(sentence[word_id].form.split()) > 1
    split_word(pair, side, word_id, parts)
    if not (has_space or sentence.multiword_token_of(word_id)):
        for _ in parts[1:]:
            join_multiword_token(pair, side, word_id)


def merge_fault(sentence: Sentence, word_id: int) -> str:
    """Why the word cannot be joined with the next; empty if it can."""
    if word_id == len(sentence.words):
        return "This is the last word: there is none after it to merge with."
    if sentence.multiword_token_of(word_id) is not sentence.multiword_token_of(word_id + 1):
        return "Only one of the two words is in this multiword token. Remove it first."
    if any(word_id in (span.start, span.end) for span in sentence.entities.confirmed):
        return "An entity starts or ends between these two words. Remove it first."
    return ""


def joined_form(sentence: Sentence, word_id: int) -> str:
    """Of the word and the next as one."""
    first, token = sentence[word_id], sentence.multiword_token_of(word_id)
    if token and token.last == token.first + 1:
        return token.form
    return first.form + " " * (first.space_after and token is None) + sentence[word_id + 1].form


def merge_words(pair: Pair, side: Side, word_id: int) -> None:
    """Joins the word and the next. The one that is higher in the tree gives its annotation."""
    sentence = pair.side(side)
    size = len(sentence.words)
    if fault := merge_fault(sentence, word_id):
        raise EditRefused(fault)
    first, second = sentence[word_id], sentence[word_id + 1]
    token = sentence.multiword_token_of(first.id)

    second_leads = second.head == ROOT or Tree(sentence).dominates(second, first)
    kept, lost = (second, first) if second_leads else (first, second)
    form = joined_form(sentence, word_id)
    kept.form, space_after = form, second.space_after
    numbers = {old: old - (old > word_id) for old in range(size + 1)}
    misc.recount_mention_heads(sentence, numbers)
    misc.merge_misc(first, second, kept)
    kept.space_after = space_after
    if all(it.lemma and it.is_fixed(Layer.LEMMA) for it in (first, second)):
        kept.lemma = (" " if " " in form else "").join((first.lemma, second.lemma))
    for layer in (Layer.TAG, Layer.LEMMA, Layer.FEATS):
        if not kept.is_fixed(layer) and lost.is_fixed(layer):
            kept.guess(layer, getattr(lost, layer), MADE_WAY)
    sentence.words.remove(lost)
    renumber(sentence, numbers)
    sentence.move_edges(lambda edge: None if edge == word_id else edge - (edge > word_id))
    sentence.raw = sentence.raw and sentence.raw | Raw(joined=frozenset({word_id - 1}))
    if token and token.first == token.last:
        kept.space_after = token.space_after
        misc.hand_up([token], kept)
        sentence.multiword_tokens.remove(token)
    enhanced.connect(sentence)
    sentence.refresh_text()
    pair.renumber_links(side, {old: [new] for old, new in numbers.items()})


def join_multiword_token(pair: Pair, side: Side, word_id: int) -> None:
    """Makes one written token of the word's token and the next one."""
    sentence = pair.side(side)
    token = sentence.multiword_token_of(word_id)
    first, end = (token.first, token.last) if token else (word_id, word_id)
    if end == len(sentence.words):
        raise EditRefused("This is the last word: there is none after it to join.")
    following = sentence.multiword_token_of(end + 1)
    left, right = token or sentence[end], following or sentence[end + 1]
    if left.space_after or " " in left.form + right.form:
        raise EditRefused("A multiword token is written without a space, and here there is one.")
    joined = MultiwordToken(
        first, following.last if following else end + 1, form=left.form + right.form
    )
    joined.space_after = right.space_after
    misc.hand_up((left, right), joined)
    sentence.multiword_tokens = [
        it for it in sentence.multiword_tokens if it not in (token, following)
    ]
    sentence.add_multiword_token(joined)
    _note_cuts(sentence, joined)
    for word in sentence.words[first - 1 : joined.last]:
        word.space_after = True


def remove_multiword_token(pair: Pair, side: Side, word_id: int) -> None:
    """Its words become tokens. If they do not spell it, the text changes to them."""
    sentence = pair.side(side)
    token = sentence.multiword_token_of(word_id)
    if token is None:
        raise EditRefused("This word is not part of a multiword token.")
    words = sentence.words[token.first - 1 : token.last]
    forms = [word.form for word in words]
    written = token.form if "".join(forms) == token.form else " ".join(forms)
    misc.hand_down(token, words, written)
    _space_as_written(words, forms, written, token.space_after)
    sentence.multiword_tokens.remove(token)
    _note_cuts(sentence, token)
    sentence.refresh_text()


def _note_cuts(sentence: Sentence, token: MultiwordToken) -> None:
    """The edges inside it are a person's now, and are learned from."""
    cuts = frozenset(range(token.first, token.last))
    sentence.raw = sentence.raw and sentence.raw | Raw(cuts=cuts)


def set_token_form(sentence: Sentence, word_id: int, text: str) -> None:
    token, form = sentence.multiword_token_of(word_id), tidy(text)
    if token is None or len(form.split()) != 1:
        raise EditRefused("A multiword token's form is one word, with no spaces.")
    token.form = form
    sentence.refresh_text()


def _space_as_written(
    words: Sequence[Word], forms: Sequence[str], written: str, last: bool
) -> None:
    for word, form in zip(words, forms, strict=True):
        written = written.lstrip()[len(form) :]
        word.space_after = written[0].isspace() if written else last
