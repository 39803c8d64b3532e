"""Where sentences end: finding pairs that hold several, and splitting and merging pairs."""

from bisect import bisect_left
from itertools import accumulate

from treegraft.engine.annotation import enhanced, misc_spans
from treegraft.engine.annotation.corrections import MADE_WAY, UNSPECIFIED
from treegraft.engine.annotation.links import Links, Side
from treegraft.engine.annotation.origin import Layer
from treegraft.engine.annotation.pair import Pair
from treegraft.engine.annotation.renumbering import renumber
from treegraft.engine.annotation.sentence import NO_SPACE_AFTER, Sentence
from treegraft.engine.annotation.sentence_breaks import sentence_starts
from treegraft.engine.annotation.tree import Tree
from treegraft.engine.errors import EditRefused
from treegraft.engine.limits import MAX_WORDS

_NO_START = "Choose the word that starts the second sentence: any but the first."
_SHORTEST_SENTENCE = 3


def inner_starts(sentence: Sentence) -> list[int]:
    """The ids of the words that seem to start a second or a later sentence."""
    spelled = [it.form if NO_SPACE_AFTER in it.misc else f"{it.form} " for it in sentence.words]
    offsets, starts = list(accumulate(map(len, spelled), initial=0)), [1]
    for offset in sentence_starts("".join(spelled)):
        start = bisect_left(offsets, offset) + 1
        is_long = min(start - starts[-1], len(offsets) - start) >= _SHORTEST_SENTENCE
        if is_long and offsets[start - 1] == offset:
            starts.append(start)
    return starts[1:]


def holds_several(pair: Pair) -> bool:
    return bool(inner_starts(pair.target) or inner_starts(pair.source))


def matching_start(pair: Pair, target_start: int) -> int:
    """Where to cut the source so that the fewest links cross the cut. 0 if it cannot be cut."""
    source, starts = pair.source, inner_starts(pair.source)
    expected = len(source.words) * target_start / len(pair.target.words)

    def cost(start: int) -> tuple[int, float]:
        crossing = sum((it.source < start) != (it.target < target_start) for it in pair.links)
        return crossing, abs(start - expected)

    inside = {at for it in source.multiword_tokens for at in range(it.first + 1, it.last + 1)}
    cuts = (start for start in starts or range(2, len(source.words) + 1) if start not in inside)
    return min(cuts, key=cost, default=0)


def split_pair(pair: Pair, target_start: int, source_start: int = 0) -> tuple[Pair, Pair]:
    """Two new pairs. One side may stay whole: in the first for a start of 0, the second for 1."""
    if max(target_start, source_start) < 2:
        raise EditRefused(_NO_START)
    targets, sources = _split(pair.target, target_start), _split(pair.source, source_start)
    halves = []
    for later, source, target in zip((False, True), sources, targets, strict=True):
        links = pair.links
        for side, half, start in (
            (Side.SOURCE, source, source_start),
            (Side.TARGET, target, target_start),
        ):
            offset = start - 1 if later else 0
            links = links.renumbered(side, {word.id + offset: [word.id] for word in half.words})
        halves.append(Pair(source, target, links, raw_source=pair.raw_source))
    halves[0].note, halves[0].flags = pair.note, pair.flags
    for key in pair.others:
        other = pair.beside(key)
        if target_start < 2:
            halves[target_start].keep(key, other.translation)
            continue
        parts = split_pair(other, target_start, matching_start(other, target_start))
        for whole, part in zip(halves, parts, strict=True):
            whole.keep(key, part.translation)
    return halves[0], halves[1]


def merge_pairs(first: Pair, second: Pair) -> Pair:
    later = second.links
    for side in Side:
        offset = len(first.side(side).words)
        later = later.renumbered(side, {it.id: [it.id + offset] for it in second.side(side).words})
    earlier = first.links
    return Pair(
        _merge(first.source, second.source),
        _merge(first.target, second.target),
        Links(
            earlier.present | later.present,
            earlier.removed | later.removed,
            earlier.probabilities | later.probabilities,
            earlier.settled and later.settled,
        ),
        raw_source=first.raw_source and second.raw_source,
        note="\n".join(filter(None, (first.note, second.note))),
        flags=first.flags | second.flags,
        others={
            key: merge_pairs(first.beside(key), second.beside(key)).translation
            for key in first.others | second.others
        },
    )


def _split(sentence: Sentence, start: int) -> tuple[Sentence, Sentence]:
    size = len(sentence.words)
    if start in (0, 1):
        return (Sentence(), sentence.copy()) if start else (sentence.copy(), Sentence())
    if not 1 < start <= size:
        raise EditRefused(_NO_START)
    token = sentence.multiword_token_of(start)
    if token and token.first < start:
        raise EditRefused(f"A sentence cannot end inside the multiword token {token.form}.")
    for span in sentence.entities.confirmed:
        if span.start < start - 1 < span.end:
            raise EditRefused(f"A sentence cannot end inside the entity {sentence.text_of(span)}.")
    first, second = sentence.copy(), sentence.copy()
    first.move_edges(lambda edge: edge if edge < start else None)
    second.move_edges(lambda edge: edge - start + 1 if edge >= start - 1 else None)
    renumber(first, {old: old for old in range(start)})
    renumber(second, {old: old - start + 1 for old in range(start, size + 1)})
    second.comments = []
    for half, originals in ((first, sentence.words), (second, sentence.words[start - 1 :])):
        pairs = zip(half.words, originals, strict=False)
        _gather(half, [new.id for new, old in pairs if new.head is None and old.head is not None])
        enhanced.connect(half, sentence)
        misc_spans.renumber_expressions(half.words, misc_spans.expressions(sentence.words))
        half.set_comment("text", half.spelled_out())
    return first, second


def _gather(sentence: Sentence, loose: list[int]) -> None:
    """Attaches words that lost their heads: the one with most below it becomes the root."""
    tree = Tree(sentence)
    tops = [sentence[word_id] for word_id in loose]
    tops.sort(key=lambda top: -sum(tree.dominates(top, word) for word in tree.words))
    for word in tops:
        root = tree.root
        label = "root" if root is None else "punct" if word.tag == "PUNCT" else UNSPECIFIED
        tree.propose(word, root, label, MADE_WAY)


def _merge(first: Sentence, second: Sentence) -> Sentence:
    if not (first.words and second.words):
        return (first if first.words else second).copy()
    offset = len(first.words)
    if offset + len(second.words) > MAX_WORDS:
        raise EditRefused(f"A sentence has at most {MAX_WORDS} words.")
    if second.starts_document:
        raise EditRefused("The next sentence starts a new document (`# newdoc`).")
    merged, later = first.copy(), second.copy()
    # The second's leading empty nodes are numbered on from those that end the first.
    earlier_nodes = [node for node in first.copy().empty_nodes if node.after == offset]
    for node in earlier_nodes:
        node.after, node.index = 0, -node.index
    later.empty_nodes[:0] = earlier_nodes
    renumber(later, {old: old + offset for old in range(len(second.words) + 1)})
    later.move_edges(lambda edge: edge + offset)
    merged.entities = merged.entities.joined(later.entities)
    merged.raw = merged.raw and later.raw and merged.raw | later.raw
    root, later_root = Tree(merged).root, Tree(later).root
    taken = len(misc_spans.expressions(merged.words))
    misc_spans.renumber_expressions(merged.words, misc_spans.expressions(merged.words))
    misc_spans.renumber_expressions(later.words, misc_spans.expressions(later.words), taken + 1)
    merged.words += later.words
    merged.multiword_tokens += later.multiword_tokens
    merged.empty_nodes += later.empty_nodes[len(earlier_nodes) :]
    before = merged.copy()
    if root and later_root:
        later_root.head, later_root.label = root.id, "parataxis"
        later_root.origins |= dict.fromkeys((Layer.HEAD, Layer.LABEL), MADE_WAY)
    enhanced.follow_tree(before, merged)
    _merge_comments(merged, second)
    return merged


def _merge_comments(merged: Sentence, second: Sentence) -> None:
    for line in second.comments:
        key, _, value = (part.strip() for part in line[1:].partition("="))
        if key.startswith(("text", "translit")) and merged.get_comment(key):
            merged.set_comment(key, f"{merged.get_comment(key)} {value}")
        elif line not in merged.comments:
            # UD allows a key only once, and a paragraph cannot start inside a sentence.
            clashes = merged.get_comment(key) or key.startswith("newpar")
            merged.comments.append(f"# merged: {key} {value}".rstrip() if clashes else line)
    merged.refresh_text()
