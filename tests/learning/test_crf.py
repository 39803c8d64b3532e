from itertools import pairwise, product

import numpy as np
import pytest

from treegraft.engine.learning.crf import Crf
from treegraft.engine.learning.hashing import Vocabulary, hash_text
from treegraft.engine.learning.model_file import ModelFile, write_model
from treegraft.engine.progress import SILENT, Cancelled, Progress

# Only the tag before it tells what "x" is.
EXAMPLES = [([["a: -->\n"], ["x"]], ["A", "after A"]), ([["中"], ["x"]], ["B", "after B"])] * 10


def test_learns_features_and_transitions_and_survives_saving():
    trained = Crf.train(EXAMPLES, "", SILENT)
    crf = Crf.read(ModelFile(write_model("toy", trained.parts("crf")), "file", "toy"), "crf")
    for features, tags in EXAMPLES[:2]:
        assert crf.tag(features) == tags
    assert crf.tag([]) == []
    assert len(crf.tag([["never"], ["seen"]])) == 2


def test_a_single_tag_can_be_learned():
    assert Crf.train([([["a"]], ["A"])], "", SILENT).tag([["b"]]) == ["A"]


@pytest.mark.parametrize("seed", range(10))
def test_viterbi_agrees_with_brute_force(seed):
    rng, names = np.random.default_rng(seed), "abcde"
    emissions, transitions = rng.normal(size=(6, 3)), rng.normal(size=(3, 3))
    crf = Crf(
        list("012"), Vocabulary(np.array([0, *map(hash_text, names)])), emissions, transitions
    )

    def total(path):
        return emissions[range(1, 6), path].sum() + sum(transitions[at] for at in pairwise(path))

    best = max(product(range(3), repeat=5), key=total)
    assert crf.tag([[name] for name in names]) == [str(tag) for tag in best]


def test_can_be_cancelled_while_crfsuite_runs():
    class Stop(Progress):
        def report(self, stage, done=0, total=0):
            if total:
                raise Cancelled

    with pytest.raises(Cancelled):
        Crf.train(EXAMPLES, "", Stop())
