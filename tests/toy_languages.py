"""Made-up languages with free word order, in which only a word itself tells its role."""

import random

from tiny_encoder import write_encoder

from treegraft.engine.annotation import Layer, Origin
from treegraft.engine.languages import get_language

ROLES = {
    "v": ("VERB", "root"),
    "s": ("PRON", "nsubj"),
    "o": ("NOUN", "obj"),
    "a": ("ADV", "advmod"),
}
MEANINGS = [(role, number) for role in ROLES for number in range(3)]
# The encoder knows the first three.
CODES = ("en", "fr", "cy", "wo")
_random = random.Random(0)
WORDS = {
    code: {meaning: "".join(_random.choices("bdgklmnprst", k=6)) for meaning in MEANINGS}
    for code in CODES
}


def write_toy_encoder(folder):
    synonyms = [[WORDS[code][meaning] for code in CODES[:3]] for meaning in MEANINGS]
    return write_encoder(folder, synonyms, han=False)


def trees(code, count, seed=0):
    """With the same seed, they are translations."""
    content, order = random.Random(seed), random.Random(f"{code}{seed}")
    found = []
    for _ in range(count):
        meanings = order.sample([(role, content.randrange(3)) for role in ROLES], len(ROLES))
        tree = get_language(code).split(" ".join(WORDS[code][it] for it in meanings))
        verb = [role for role, _ in meanings].index("v") + 1
        for word, (role, _) in zip(tree.words, meanings, strict=True):
            word.tag, word.label = ROLES[role]
            word.head = 0 if role == "v" else verb
        found.append(tree)
    return found


def as_projected(sentences):
    for word in (word for tree in sentences for word in tree.words):
        word.origins = dict.fromkeys((Layer.TAG, Layer.HEAD, Layer.LABEL), Origin.projected(0.8))
    return sentences


def share_right(gold, found):
    pairs = [
        it for a, b in zip(gold, found, strict=True) for it in zip(a.words, b.words, strict=True)
    ]
    return sum((a.head, a.label) == (b.head, b.label) for a, b in pairs) / len(pairs)


def accuracy(parser, code):
    gold = trees(code, 30, seed=9)
    parsed = [tree.without_annotation() for tree in gold]
    parser.parse_all(parsed)
    return share_right(gold, parsed)
