"""Regular trees, in which a slip stands out."""

from treegraft.engine.annotation import Pair, Sentence, Status

# The sentence, the word, and its true head and label.
SLIP = ("s7", 5, 6, "det")
_ARCS = (
    ("DET", 3, "det"),
    ("ADJ", 3, "amod"),
    ("NOUN", 4, "nsubj"),
    ("VERB", 0, "root"),
    ("DET", 6, "det"),
    ("NOUN", 4, "obj"),
)


def clause(subject, verb, thing=""):
    tree = Sentence.of(["the", "old", subject, verb, "a", thing or f"{verb}ling"])
    for word, arc in zip(tree.words, _ARCS, strict=True):
        word.tag, word.head, word.label = arc
        word.feats = "Number=Sing" * (word.tag == "NOUN")
    return tree


def treebank():
    """No noun or verb comes twice, so only a parser can find the `SLIP`."""
    trees = [clause(f"dog{it}", f"sees{it}") for it in range(24)]
    trees[6][5].head = 4
    return trees


def fill(project, trees, status=Status.REVIEWED):
    project.settings.change(target_language="en", has_source=False)
    for number, tree in enumerate(trees, len(project.pairs) + 1):
        tree.set_comment("sent_id", f"s{number}")
        project.pairs.add(Pair(target=tree, status=status))
    return project
