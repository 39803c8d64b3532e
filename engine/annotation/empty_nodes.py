"""A person's changes to the empty nodes of the enhanced graph. A refused one changes nothing."""

from treegraft.engine.annotation import enhanced
from treegraft.engine.annotation.origin import Layer
from treegraft.engine.annotation.renumbering import renumber
from treegraft.engine.annotation.sentence import EmptyNode, Sentence, Word
from treegraft.engine.annotation.values import Field, get_value, set_value
from treegraft.engine.errors import EditRefused
from treegraft.engine.limits import MAX_WORDS

_BLANK = "_"
_COLUMNS = (Field.LEMMA, Field.TAG, Field.XPOS, Field.FEATS)
# HEAD and DEPREL belong to the basic tree, and stay blank.
FIELDS = (Field.FORM, *_COLUMNS, Field.DEPS, Field.GLOSS, Field.MISC)


def add(sentence: Sentence, after: str) -> EmptyNode:
    """Directly after a word or an empty node, on which it depends until it is given its arcs."""
    anchor = enhanced.node_of(sentence, after)
    if len(sentence.empty_nodes) >= MAX_WORDS:
        raise EditRefused(f"A sentence has at most {MAX_WORDS} empty nodes.")
    enhanced.start(sentence)
    word, index = (anchor.id, 0) if isinstance(anchor, Word) else (anchor.after, anchor.index)
    # No arc names index 0, and renumbering gives the node its own.
    node = EmptyNode(word, 0, _BLANK, (_BLANK,) * 6, f"{after}:dep", _BLANK)
    place = sum((it.after, it.index) <= (word, index) for it in sentence.empty_nodes)
    sentence.empty_nodes.insert(place, node)
    _number_again(sentence)
    return node


def delete(sentence: Sentence, node_id: str) -> None:
    """With its arcs. A word that hung on it alone gets its arc of the basic tree."""
    sentence.empty_nodes.remove(find(sentence, node_id))
    _number_again(sentence)
    enhanced.connect(sentence, always=True)


def get_column(node: EmptyNode, field: Field) -> str:
    text = get_value(as_word(node), field)
    return "" if text == _BLANK else text


def set_column(sentence: Sentence, node_id: str, field: Field, text: str) -> None:
    """What is typed is checked and tidied as it is for a word."""
    node = find(sentence, node_id)
    if field is Field.DEPS:
        enhanced.replace_edges(sentence, node, text)
        return
    if field not in FIELDS:
        raise EditRefused("An empty node is outside the basic tree. Give it enhanced arcs.")
    word = as_word(node)
    if text.strip() not in ("", _BLANK) or field not in (Field.FORM, Field.TAG):
        set_value(Sentence([word]), word.id, field, text)
    elif field is Field.TAG:
        word.forget(Layer.TAG)
    else:
        word.form = _BLANK
    if not word.space_after:
        raise EditRefused("An empty node is not in the text, so it has no spacing.")
    node.form, node.misc = word.form, "|".join(word.misc) or _BLANK
    node.columns = (*(get_value(word, it) or _BLANK for it in _COLUMNS), *node.columns[4:])


def as_word(node: EmptyNode) -> Word:
    lemma, tag, xpos, feats = ("" if it == _BLANK else it for it in node.columns[:4])
    misc = () if node.misc == _BLANK else tuple(node.misc.split("|"))
    return Word(1, lemma, tag, xpos, feats, deps=node.deps, form=node.form, misc=misc)


def find(sentence: Sentence, node_id: str) -> EmptyNode:
    node = enhanced.node_of(sentence, node_id)
    if isinstance(node, Word):
        raise EditRefused(f"{node.form} is a word, not an empty node.")
    return node


def _number_again(sentence: Sentence) -> None:
    renumber(sentence, {it: it for it in range(len(sentence.words) + 1)})
