"""A person's changes to a tree. Each checks first, so a refused one changes nothing."""

from collections.abc import Collection

from treegraft.engine.annotation.inventory import sud_base
from treegraft.engine.annotation.origin import CONFIRMED, SYNTAX, Layer, Origin
from treegraft.engine.annotation.sentence import Sentence, Word
from treegraft.engine.annotation.tree import ROOT, Tree
from treegraft.engine.errors import EditRefused

# What a correction implies but the person did not say. It stays a guess until accepted.
MADE_WAY = Origin.by_rule("made-way")
UNSPECIFIED = "dep"
# What a tree shows under its words, unless the user chooses otherwise.
USUAL_ROWS = (Layer.TAG,)


def set_head(sentence: Sentence, word_id: int, head_id: int, label: str = "") -> None:
    """Attach a word. Machine arcs give way; an arc in the other direction is reversed."""
    tree, word = Tree(sentence), sentence[word_id]
    if label:
        _check_label(label, is_root=head_id == ROOT)
    if head_id == word_id:
        raise EditRefused(f"{word.form} cannot be its own head.")
    if head_id == ROOT:
        _move_root(tree, word)
        _confirm(word, Layer.LABEL, label or "root")
        return
    head = sentence[head_id]
    if head.head == word.id:
        _reverse(word, head)
    elif tree.dominates(word, head):
        _break_cycle(tree, word, head)
    _confirm_head(word, head.id)
    if label:
        _confirm(word, Layer.LABEL, label)
    elif sud_base(word.label) in ("", "root"):
        _guess_label(word, UNSPECIFIED)


def set_label(sentence: Sentence, word_id: int, label: str) -> None:
    """Naming an arc confirms the arc too. The label `root` moves the root."""
    word = sentence[word_id]
    if sud_base(label) == "root":
        set_head(sentence, word_id, ROOT, label)
        return
    _check_label(label, is_root=word.head == ROOT)
    if word.head is not None and not word.is_fixed(Layer.HEAD):
        _confirm_head(word, word.head)
    _confirm(word, Layer.LABEL, label)


def set_tag(sentence: Sentence, word_id: int, tag: str) -> None:
    _check_name(tag, "tag")
    _confirm(sentence[word_id], Layer.TAG, tag)


def confirm_word(sentence: Sentence, word_id: int, shown: Collection[Layer] = USUAL_ROWS) -> None:
    """Confirm the word's arc, and the other values that are `shown`, as they are."""
    word = sentence[word_id]
    for layer in (*SYNTAX, *shown):
        if word.is_guessed(layer):
            word.origins[layer] = CONFIRMED


def accept(sentence: Sentence, shown: Collection[Layer] = USUAL_ROWS) -> None:
    """Confirm the arcs of a finished tree, and what else is `shown`. The rest keeps its origin."""
    if not sentence.words:
        raise EditRefused("This pair has no target sentence.")
    for word in sentence.words:
        if word.head is None or not word.label:
            missing = "head" if word.head is None else "label"
            raise EditRefused(f"Word {word.id}, {word.form}, has no {missing} yet.")
    for word in sentence.words:
        confirm_word(sentence, word.id, shown)


def confirm_blanks(sentence: Sentence) -> None:
    """In a reviewed sentence, no lemma or no features is a person's decision too."""
    for layer in (Layer.LEMMA, Layer.FEATS):
        # Beside guesses, a blank is the model's too.
        is_reviewed = not any(word.is_guessed(layer) for word in sentence.words)
        for word in sentence.words:
            if is_reviewed and word.origin(layer) is None:
                word.origins[layer] = CONFIRMED


def _move_root(tree: Tree, word: Word) -> None:
    old_root = tree.root
    if old_root is not None and old_root is not word:
        if word.head == old_root.id:
            _reverse(old_root, word)
        else:
            _guess_label(old_root, UNSPECIFIED)
        if word.head == ROOT and old_root.is_fixed(Layer.HEAD):
            _confirm_head(old_root, word.id)
        else:
            old_root.head, old_root.origins[Layer.HEAD] = word.id, MADE_WAY
    _confirm_head(word, ROOT)


def _reverse(word: Word, child: Word) -> None:
    """The child takes the word's place in the tree, and the two swap labels."""
    child_label = child.label
    _take_place(child, word)
    if word.is_fixed(Layer.HEAD):
        child.origins[Layer.HEAD] = CONFIRMED
        if word.is_fixed(Layer.LABEL):
            child.origins[Layer.LABEL] = CONFIRMED
    _guess_label(word, child_label or UNSPECIFIED)


def _break_cycle(tree: Tree, word: Word, head: Word) -> None:
    for below in (head, *tree.ancestors(head)):
        if below is word:
            raise EditRefused(
                f"{head.form} already depends on {word.form} through confirmed arcs, so this "
                f"would make a cycle. Attach {head.form} somewhere else first."
            )
        if not below.is_fixed(Layer.HEAD):
            _take_place(below, word)
            return


def _take_place(word: Word, of: Word) -> None:
    if of.head is None:
        word.forget(Layer.HEAD)
        word.forget(Layer.LABEL)
    else:
        word.head, word.origins[Layer.HEAD] = of.head, MADE_WAY
        _guess_label(word, of.label or UNSPECIFIED)


def _guess_label(word: Word, label: str) -> None:
    word.label, word.origins[Layer.LABEL] = label, MADE_WAY


def _confirm_head(word: Word, head_id: int) -> None:
    word.head, word.origins[Layer.HEAD] = head_id, CONFIRMED


def _confirm(word: Word, layer: Layer, value: str) -> None:
    setattr(word, layer, value)
    word.origins[layer] = CONFIRMED


def _check_label(label: str, *, is_root: bool) -> None:
    _check_name(label, "label")
    if is_root != (sud_base(label) == "root"):
        raise EditRefused("The root, and no other word, has the label root. Move the root first.")


def _check_name(name: str, what: str) -> None:
    if name in ("", "_") or name.split() != [name] or not name.isprintable():
        raise EditRefused(f"A {what} is one word, with no spaces.")
