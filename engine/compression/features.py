"""What the model sees of a compression: kept words, their bigrams, and the deleted stretches."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from treegraft.engine.annotation import Sentence
from treegraft.engine.annotation.inventory import universal
from treegraft.engine.compression.decoding import Places, within_gaps
from treegraft.engine.compression.marks import Marks, Role
from treegraft.engine.compression.outline import Outline
from treegraft.engine.languages import Language
from treegraft.engine.learning.arrays import Doubles
from treegraft.engine.learning.hashing import ABSENT, MIXER, Hashes, hash_text

# Features are hashed into this many weights.
SIZE = 2**19

_OPEN_CLASSES = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "NUM", "X", ""})


def _templates(*lines: str) -> list[str]:
    return [template for line in lines for template in line.split("|")]


# A template joins a word's attributes. `<`, `>` and `^` lead to the word before, after and above.
# One with no attributes is a constant.
_KEPT = _templates(
    "tag | label | word | stem | class | ending | shape tag | tag label | class label | depth",
    "label depth | label ^label | label size | label marker | label ^word | ^label ^marker",
    "^label ^size | ^^label ^^marker | ^word | tag <tag | tag >tag | class <class | class >class",
    "place | place label | from_end | enclosed | enclosed tag | clause | clause label | branch",
    "branch label | repeated tag | length tag",
)
# Of a word that is deleted in one stretch with its head.
_ARC = _templates(
    "| label | label side | tag label ^tag | class label | label ^label | label marker | label size"
)
# Of the last kept word before a gap, and of the first one after it.
_BEFORE_GAP = _templates(
    "| class | >class | tag >tag | class >class | label >label | >opens | >opens class | closes",
    "closes >opens | word | >word | <tag tag >tag | split",
)
_AFTER_GAP = _templates(
    "class | <class | tag <tag | class <class | label <label | <closes | <closes class | opens",
    "<closes opens | word | <word | <tag tag >tag | <split",
)
# Of two words that a gap brings together, as `left / right`.
_ACROSS_GAP = _templates(
    ">class / <class | >tag / <tag | >opens / <closes | tag >tag / tag | tag / <tag tag",
    "class / <class | >class / class",
)
# The same, whether or not there is a gap.
_BIGRAM = _templates(
    "tag / tag | class / class | label / label | class / tag | tag / class | class / opens",
    "closes / opens | word / tag | tag / word | class / label | label / class",
)
# The same, with how the two are related in the tree. The first also has the size of the gap.
_RELATED = _templates("/ | label / | / label | tag / tag")


class Features(NamedTuple):
    """Hashes, by template and place. Those of pairs of places are made when they are needed."""

    kept: Hashes
    arc: Hashes
    before_gap: Hashes
    after_gap: Hashes
    left: Hashes
    right: Hashes
    heads: Places

    @property
    def words(self) -> int:
        return len(self.heads) - 2

    def scores(self, weights: Doubles) -> Doubles:
        """The decoder's table."""
        places = np.arange(self.words + 2)
        inner = places[self.heads > 0]
        firsts, lasts = np.sort([inner, self.heads[inner]], axis=0)
        scores = within_gaps(self.words, firsts, lasts, weights[self.arc[:, inner]].sum(axis=0))
        scores += weights[self.kept].sum(axis=0)
        edges = weights[self.before_gap].sum(axis=0)[:, None] + weights[self.after_gap].sum(axis=0)
        scores += np.triu(edges, 2)
        lefts, rights = np.nonzero(places[:, None] < places)
        scores[lefts, rights] += weights[self._pairs(lefts, rights)].sum(axis=0)
        return scores

    def of_path(self, path: Places) -> Hashes:
        """Each feature of a compression, as often as it occurs."""
        lefts, rights = path[:-1], path[1:]
        gaps = rights > lefts + 1
        places = np.arange(self.words + 2)
        # Equal for two places only if they lie in the same gap.
        stretch = path.searchsorted(places, "left") + path.searchsorted(places, "right")
        together = (self.heads > 0) & (stretch == stretch[self.heads])
        groups = (
            self.kept[:, rights],
            self.arc[:, together],
            self.before_gap[:, lefts[gaps]],
            self.after_gap[:, rights[gaps]],
            self._pairs(lefts, rights),
        )
        return np.concatenate([group.ravel() for group in groups])

    def _pairs(self, lefts: Places, rights: Places) -> Hashes:
        hashes = self.left[:, lefts] ^ self.right[:, rights]
        above_left, above_right = self.heads[lefts], self.heads[rights]
        adjacent = rights == lefts + 1
        facts = (adjacent, above_left == rights, above_right == lefts, above_left == above_right)
        relation = sum(fact.astype(np.uint32) << bit for bit, fact in enumerate(facts))
        distance = np.frexp(rights - lefts)[1].clip(max=5).astype(np.uint32)
        hashes[: len(_ACROSS_GAP), adjacent] = ABSENT
        hashes[-len(_RELATED) :] ^= relation
        hashes[-len(_RELATED)] ^= distance << len(facts)
        return hashes


def extract(language: Language, sentence: Sentence) -> Features:
    outline = Outline(sentence)
    attributes = _attributes(language, sentence, outline)
    heads = np.array([*outline.heads, 0])
    places = np.arange(len(heads))
    # The start of the sentence has 0 for every attribute, and the end has 1.
    values = np.array([[0, *map(_hash, column), 1] for column in attributes.values()], np.uint32)
    views = (
        places,
        np.maximum(places - 1, 0),
        np.minimum(places + 1, places[-1]),
        heads,
        heads[heads],
    )
    table = np.concatenate([*(values[:, view] for view in views), np.zeros_like(values[:1])])
    groups = []
    for seeds, rows in _compiled(tuple(attributes)):
        hashes = seeds[:, None]
        for row in rows:
            hashes = (hashes ^ table[row]) * MIXER
            hashes ^= hashes >> 15
        groups.append(hashes % np.uint32(SIZE))
    kept, arc, before_gap, after_gap, left, right = groups
    return Features(kept, arc, before_gap, after_gap, left, right, heads)


@lru_cache(maxsize=2**16, typed=True)
def _hash(value: object) -> int:
    return hash_text(str(value))


@lru_cache(maxsize=1)
def _compiled(attributes: Sequence[str]) -> list[tuple[Hashes, Places]]:
    """For each group: a seed for each template, and the rows of the table that it joins."""
    rows = [view + attribute for view in ("", "<", ">", "^", "^^") for attribute in attributes]
    pairs = _ACROSS_GAP + _BIGRAM + _RELATED
    groups = [
        *(_KEPT, _ARC, _BEFORE_GAP, _AFTER_GAP),
        *([pair.split("/")[side] for pair in pairs] for side in (0, 1)),
    ]
    compiled = []
    for number, group in enumerate(groups):
        seeds = [hash_text(f"{number} {at}") for at in range(len(group))]
        joined = [[rows.index(attribute) for attribute in template.split()] for template in group]
        padded = [it + [len(rows)] * (max(map(len, joined)) - len(it)) for it in joined]
        compiled.append((np.array(seeds, np.uint32), np.array(padded).T))
    return compiled


def _attributes(
    language: Language, sentence: Sentence, outline: Outline
) -> dict[str, Sequence[object]]:
    words = sentence.words
    size = len(words)
    ids = range(1, size + 1)
    marks = Marks(sentence)
    keys = [language.normalise(word.form) for word in words]
    labels = ["", *(word.label for word in words)]
    # A word's preposition or conjunction, its clause, and the dependent of the root above it.
    markers, clauses, branches = ([""] * (size + 1) for _ in range(3))
    # The largest phrase that starts at a word, and the largest that ends at it.
    opens, closes = [""] * (size + 1), [""] * (size + 1)
    for at in outline.top_down:
        head, relation = outline.heads[at], universal(labels[at])
        if relation in ("case", "mark"):
            markers[head] = markers[head] or keys[at - 1]
        clauses[at] = labels[at] if words[at - 1].tag == "VERB" else clauses[head]
        branches[at] = branches[head] if outline.depths[at] > 2 else f"{labels[at]} {at < head}"
        first, last = outline.firsts[at], outline.lasts[at]
        first += first < at and marks.roles[first] is Role.COMMA
        last -= last > at and marks.roles[last] is Role.COMMA
        opens[first] = opens[first] or labels[at]
        closes[last] = closes[last] or labels[at]
    enclosed = [""] * (size + 1)
    for opening, closing in marks.pairs:
        enclosed[opening : closing + 1] = [keys[opening - 1][:1]] * (closing + 1 - opening)
    ancestors = [outline.common_ancestor(at, at + 1) if at < size else 0 for at in ids]
    return {
        "word": keys,
        "stem": [language.stem(word.form) for word in words],
        "ending": [key[-2:] for key in keys],
        "tag": [word.tag for word in words],
        # A function word is a class of its own.
        "class": [it.tag if it.tag in _OPEN_CLASSES else keys[it.id - 1] for it in words],
        "shape": [f"{it.form[:1].isupper()} {it.form[:1].isdigit()} {it.id == 1}" for it in words],
        "length": [min(len(key) // 2, 6) for key in keys],
        "repeated": [key in keys[:at] for at, key in enumerate(keys)],
        "label": labels[1:],
        "side": [at < outline.heads[at] for at in ids],
        "depth": [min(depth, 7) for depth in outline.depths[1:]],
        "size": [(outline.lasts[at] - outline.firsts[at]).bit_length() for at in ids],
        "marker": markers[1:],
        "clause": clauses[1:],
        "branch": branches[1:],
        "opens": opens[1:],
        "closes": closes[1:],
        # Where in the tree a word parts from the next one.
        "split": [
            f"{labels[above]} {above == at} {above == at + 1}"
            for at, above in zip(ids, ancestors, strict=True)
        ],
        "enclosed": enclosed[1:],
        "place": [8 * (at - 1) // size for at in ids],
        "from_end": [(size - at).bit_length() for at in ids],
    }
