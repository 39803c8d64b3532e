import pickle

import pytest

from treegraft.engine.annotation import Layer, Word
from treegraft.engine.annotation.scheme import UD
from treegraft.engine.languages import get_language
from treegraft.engine.search.actions import read_rule
from treegraft.engine.search.syntax import QueryError

LANGUAGE = get_language("xx")


def test_commas_part_actions_but_not_values():
    text = '"=>" << tag=* name=h=>attach h nmod:poss,set upos=adp lemma=,, set Case=Dat,Acc Number='
    rewrite = read_rule(text, LANGUAGE)
    assert (rewrite.head, rewrite.label) == ("h", "nmod:poss")
    assert rewrite.values(Word(1, form="a", feats="Number=Sing|Person=1")) == {
        Layer.TAG: "ADP",
        Layer.LEMMA: ",",
        Layer.FEATS: "Case=Acc,Dat|Person=1",
    }


@pytest.mark.parametrize(
    "marked",
    [
        "tag=ADP§",
        "§=> root",
        "tag=ADP =>§",
        "tag=ADP §colour=red => root",
        "tag=ADP >§ => root",
        "tag=ADP §count=lemma => root",
        "tag=ADP => §delete",
        "tag=ADP => §attach h",
        "tag=ADP => attach §h case",
        "tag=ADP name=h => attach §h case",
        "tag=ADP !> tag=NOUN name=h => attach §h case",
        "tag=ADP >> tag=NOUN name=h => attach h §cse",
        "tag=ADP >> tag=NOUN name=h => attach h §root",
        "tag=ADP => root, §release",
        "tag=ADP => root,§",
        "tag=ADP => set Case=Gen §tag=POST",
        "tag=ADP => set §form=a",
        "tag=ADP => set §Case",
        "tag=ADP§\n=> root",
    ],
)
def test_a_mistake_has_its_column(marked):
    with pytest.raises(QueryError) as caught:
        read_rule(marked.replace("§", ""), LANGUAGE, check=lambda it: UD.require([it]))
    assert pickle.loads(pickle.dumps(caught.value)).column == marked.index("§") + 1
