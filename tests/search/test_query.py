import random
import unicodedata
from itertools import permutations

import pytest

from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.conllu import parse_sentence
from treegraft.engine.languages import get_language
from treegraft.engine.search import conditions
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
        ("form=/.*نى/", [3]),
        ("form=/نى/", []),
        ("/[<>]/", [5]),
        ("tag=/N.+|ADJ/<tag=/V.*/", [3]),
        ("tag=/noun/", []),
        ("tag=/noun/i", [3]),
        ("label!=/n?(su|o)bj/", [2, 4, 5]),
        ("gloss=/.*/", [1]),
        ("tag=PRON << tag=NOUN", [1]),
        ("tag=* >> tag=NOUN", [4, 5]),
        ("tag=* !<< tag=*", [5]),
        ("after=head", [5]),
        ("before!=head", [4, 5]),
        ("distance=2..", [1]),
        ("tag=VERB > Case=* distance=1", [4]),
        ("tag=VERB > tag=PRON distance=..2", []),
        ("tag=VERB name=v > label=nsubj name=s from=v > label=obj after=s", [4]),
        ("tag=VERB name=v > label=nsubj name=s from=v > label=obj before=s", []),
        ("tag=VERB name=v > Case=Acc from=v > Case=Acc", []),
        ("tag=VERB name=v !> label=obl from=v > label=obj", [4]),
        ("tag=VERB name=v !> label=obj from=v > label=nsubj", []),
        ("tag=VERB name=v !> label=obj !> label=amod from=v tag=VERB", [4]),
        ("name=a << Case!=a.Case", [1]),
        ("name=a << Case=a.Case", []),
        ("status=unreviewed tag=ADJ", [2]),
        ("status=reviewed", []),
        ("settled=no", [3]),
        ("tag!=head.tag Case=*", [1, 3]),
        ("tag=head.tag", []),
        ("head.com", []),
        ("Status=unreviewed", []),
    ],
)
def test_what_a_query_finds(query, found):
    assert [it.word.id for it in Query(query, get_language("ug")).find(SENTENCE)] == found


@pytest.mark.parametrize(
    "query",
    [
        *("", "tag=VERB >", "colour=red", "tag=", "origin=mars", "tag=VERB >>> label=obj"),
        *("form=/(/", "/a/x", "/(a{999}){999}/", "status=done", "distance=3..1", "distance=.."),
        *("from=v", "before=v", "name=v > name=v", "name=head", "name!=v", "count=lemma|tag"),
        *("tag=* !> count=tag", "tag=* !> name=x from=x", "count=colour", "count="),
        *("form=.*ki", "^kitab", "form~ki", "tag==VERB", "tag = VERB"),
        *("tag=VERB & label=root", "tag=VERB OR tag=AUX", '[upos="VERB"]', "tag=VERB,AUX"),
        *("!tag=VERB", "(tag=VERB)", 'form="a"|"b"', "tag=VERB ! label=obj"),
        pytest.param("a " * 500, id="500 words"),
        pytest.param(" > ".join(["tag=*"] * 500), id="500 dependents"),
    ],
)
def test_a_query_that_means_nothing_is_refused(query):
    with pytest.raises(TreegraftError):
        Query(query, get_language("ug"))


def test_each_choice_of_the_counted_words_counts_once():
    query = Query("tag=VERB name=v count=tag > count=Case from=v > tag=*", get_language("ug"))
    assert query.counted_by == ["v.tag", "Case"]
    [match] = query.find(SENTENCE)
    assert match.groups == [("VERB", "Acc"), ("VERB", ""), ("VERB", "Nom")]


@pytest.mark.parametrize("query", ["/(a|aa)+/", " << ".join(["a*"] * 20) + " << b"])
def test_a_query_that_would_never_end_is_stopped(query, monkeypatch):
    monkeypatch.setattr(conditions, "MAX_SECONDS", 0.05)
    language = get_language("en")
    with pytest.raises(conditions.TooSlow):
        Query(query, language).find(language.split(f"{'a' * 60}c " * 60))


def test_patterns_agree_with_trying_every_choice_of_words():
    relations = {
        ">": lambda a, b: b.head == a.id,
        "<": lambda a, b: a.head == b.id,
        "<<": lambda a, b: a.id < b.id,
        ">>": lambda a, b: a.id > b.id,
    }
    rng, language = random.Random(0), get_language("en")
    for _ in range(300):
        sentence = language.split(" ".join(rng.choices("ab", k=5)))
        order = rng.sample(sentence.words, 5)
        for place, word in enumerate(order):
            word.head = rng.choice(order[:place]).id if place else 0
        forms, signs = rng.choices("ab", k=4), rng.choices(list(relations), k=3)
        anchors = [0, rng.randrange(2), rng.randrange(3)]
        text = f"{forms[0]} name=w0" + "".join(
            f" from=w{anchors[n]} {'!' * (n == 2)}{signs[n]} {forms[n + 1]} name=w{n + 1}"
            for n in range(3)
        )

        def fits(words, forms=forms, signs=signs, anchors=anchors):
            return [it.form for it in words] == forms[: len(words)] and all(
                relations[signs[n]](words[anchors[n]], it) for n, it in enumerate(words[1:])
            )

        expected = {
            three[0].id
            for three in filter(fits, permutations(sentence.words, 3))
            if not any(fits([*three, it]) for it in sentence.words if it not in three)
        }
        assert {it.word.id for it in Query(text, language).find(sentence)} == expected, text
