import unicodedata

import pytest

from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.conllu import parse_sentence
from treegraft.engine.languages import get_language
from treegraft.engine.search.query import Query

SENTENCE = parse_sentence(
    "1\tئۇ\tئۇ\tPRON\t_\tCase=Nom\t4\tnsubj\t_\tGloss=she\n"
    "2\tيېڭى\tيېڭى\tADJ\t_\t_\t3\tamod\t_\tHeadOrigin=rule:attributive-adjective\n"
    "3\tئۆينى\tئۆي\tNOUN\t_\tCase=Acc\t4\tobj:theme\t_\tHeadOrigin=predicted:0.4\n"
    "4\tكۆردى\tكۆر\tVERB\t_\t_\t0\troot\t_\t_\n"
    "5\t>\t>\tPUNCT\t_\t_\t4\tpunct\t_\t_"
)


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("ئۆينى", [3]),
        (unicodedata.normalize("NFD", "ئۆينى"), [3]),
        ("ئۆي", [3]),
        ("form=ئۆي", []),
        ("öyni", [3]),
        ("Yengi", [2]),
        ("yëngi", [2]),
        ("kor*", [4]),
        ("yengi oyni", [2]),
        ("oyni yengi", []),
        ("tag=noun|PRON", [1, 3]),
        ("deprel=obj", [3]),
        ("Case=* label!=nsubj", [3]),
        ("origin=rule|predicted", [2, 3]),
        ("rule=attributive*", [2]),
        ("gloss=she", [1]),
        ("tag=VERB > Case=Acc > tag=ADJ", [4]),
        ("tag=NOUN<tag=VERB>label=nsubj", [3]),
        ("tag=NOUN < tag=VERB > label=obj", []),
        ('">"', [5]),
        ("tag=VERB !> label=nsubj", []),
        ("tag=NOUN|VERB!>label=nsubj", [3]),
        ("tag=NOUN|ADJ !< tag=VERB", [2]),
        ("tag=VERB !> label=obj > label=det", [4]),
        ('"/.*ki$/"', []),
        ("yengi oyni ( ! )", []),
    ],
)
def test_what_a_query_finds(query, found):
    assert [word.id for word in Query(query, get_language("ug")).find(SENTENCE)] == found


@pytest.mark.parametrize(
    "query",
    [
        *("", "tag=VERB >", "colour=red", "tag=", "origin=mars", "tag=VERB >> label=obj"),
        *("form=/.*ki$/", "form=.*ki", "^kitab", "form~ki", "tag==VERB", "tag = VERB"),
        *("tag=VERB & label=root", "tag=VERB OR tag=AUX", '[upos="VERB"]', "tag=VERB,AUX"),
        *("!tag=VERB", "(tag=VERB)", 'form="a"|"b"', "tag=VERB ! label=obj"),
        pytest.param("a " * 500, id="500 words"),
        pytest.param(" > ".join(["tag=*"] * 500), id="500 dependents"),
    ],
)
def test_a_query_that_means_nothing_is_refused(query):
    with pytest.raises(TreegraftError):
        Query(query, get_language("ug"))
