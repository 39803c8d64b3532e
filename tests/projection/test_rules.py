"""Each rule, before and after. The examples are model-written."""

import pytest

from treegraft.engine.annotation import CONFIRMED, Layer, Link, Links, Origin, Pair, Sentence, Word
from treegraft.engine.languages import get_language
from treegraft.engine.languages.uyghur import script
from treegraft.engine.projection.projector import Projector
from treegraft.engine.projection.rules import rules_for

CHINESE, UYGHUR, GENERIC = map(get_language, ("zh", "ug", "xx"))

# Rule, sentence, word, and that word's head and label after the rule.
# In `word/TAG/HEAD/label`, the last three describe a source word that is linked to it.
ARCS = [
    ("paired-words", "ata - ana keldi", 1, 3, "compound:redup"),
    ("detached-suffix", "« bahar » ni oqudum", 4, 2, "case"),
    ("final-particle", "keldi - de , ketti", 3, 1, "mark"),
    ("aspect-auxiliary", "bala uxlap/VERB/3/advcl qaldi/VERB/0/root", 3, 2, "aux"),
    ("serial-verb", "xet yézip qoydi", 2, 3, "xcomp"),
    ("copula", "hawa soghuq idi", 3, 2, "cop"),
    ("postposition", "qelem bilen yazdim", 2, 1, "case"),
    ("light-verb", "u yardem qildi", 2, 3, "compound"),
    ("degree-adverb", "bek chong öy aldi", 1, 2, "advmod"),
    ("numeral", "üch yéngi kitab aldim", 1, 3, "nummod"),
    ("name", "exmet aka keldi", 2, 1, "flat"),
    ("noun-modifier", "mektep hoylisi chong", 1, 2, "nmod"),
    ("attributive-noun", "men altun üzük aldim", 2, 3, "amod"),
    ("attributive-noun", "yaghach/NOUN/2/nmod öyde/NOUN/3/obl turdi/VERB/0/root", 1, 2, "amod"),
    ("conjunction", "alma we üzümni yédim", 3, 1, "conj"),
    ("conjunction", "alma bilen/CCONJ/0/root üzüm pishti", 3, 1, "conj"),
    ("phrase-conjunction", "alma we tatliq üzümni yédim", 4, 1, "conj"),
    ("adjective-list", "chong , güzel sheher bar", 3, 1, "conj"),
    ("pronoun-determiner", "bu kitabni oqudum", 1, 2, "det"),
    ("pronoun-determiner", "u/DET/2/det kitabni/NOUN/0/root oqudi", 1, 2, "det"),
    ("attributive-adjective", "yéngi kitabni oqudum", 1, 2, "amod"),
    ("genitive-possessor", "méning mektep yénidiki öyüm chong", 1, 4, "nmod:poss"),
    ("relative-clause", "kelgen méhman ketti", 1, 2, "acl"),
    ("noun-list", "alma , örük we üzüm pishti", 5, 1, "conj"),
    ("projected-modifier", "sheher/NOUN/3/compound yéngi baziri/NOUN/0/root bar", 1, 3, "nmod"),
    ("clause-conjunction", "u keldi we ketti", 4, 2, "conj"),
    ("speaker", "kel , dédi ana .", 4, 3, "nsubj"),
    ("parenthesis", "u kitab ( roman ) yazdi", 4, 2, "appos"),
    ("afterthought", "keldingmu sen ؟", 2, 1, "nsubj"),
    ("final-predicate", "u/PRON/0/root oqutquchi .", 2, 0, "root"),
    ("quotation", "men barimen , dédi", 2, 4, "ccomp"),
    ("finite-clause", "yamghur yaghdi , biz qalduq", 2, 5, "parataxis"),
    ("adverbial", "u külüp sözlidi", 2, 3, "advcl"),
    ("adverbial", "u derhal keldi", 2, 3, "advmod"),
    ("accusative-object", "kitabni/NOUN/2/nsubj oqudum/VERB/0/root", 1, 2, "obj"),
    ("adjective-complement", "sanga oxshash adem keldi", 1, 2, "nmod"),
    ("dative-goal", "mektepke/NOUN/2/obj bardim/VERB/0/root", 1, 2, "obl"),
    ("oblique", "öyde uxlidim", 1, 2, "obl"),
    ("oblique", "öyde/NOUN/3/obl tamaq yégen/VERB/0/root bala uxlidi", 1, 3, "obl"),
    ("adverbial-adjective", "u téz yügürdi", 2, 3, "advmod"),
    ("address", "ana , men keldim", 1, 4, "vocative"),
    ("projected-role", "müshük/NOUN/2/nsubj yédi/VERB/0/root", 1, 2, "nsubj"),
    ("bare-object", "men kitab oqudum", 2, 3, "obj"),
    ("adjective-subject", "hawa soghuq", 1, 2, "nsubj"),
    ("subject", "men yamghur yaghqanda keldim", 1, 4, "nsubj"),
    ("connective", "lékin u kelmidi", 1, 3, "cc"),
    ("bracket", "u « yéngi hayat » ni oqudi", 2, 4, "punct"),
    ("punctuation", "hawa soghuq idi .", 4, 2, "punct"),
]
# Rule, sentence, and the word whose projected arc it releases.
RELEASES = [
    ("mislinked-punctuation", "bala/NOUN/2/nsubj ./VERB/0/root", 1),
    ("head-final", "oqudum/VERB/0/root kitab/NOUN/1/obj", 2),
    ("nominative-subject", "manga/PRON/2/nsubj yaqti/VERB/0/root", 1),
    ("subject-agreement", "men/PRON/2/nsubj keldi/VERB/0/root", 1),
    ("subject-agreement", "men/PRON/2/nsubj kelduq/VERB/0/root", 1),
    ("crossing-arc", "a/NOUN/3/obj b/NOUN/4/nsubj c/VERB/4/ccomp d/VERB/0/root", 1),
]


def pair_of(text):
    pair = Pair()
    for number, item in enumerate(text.split(), 1):
        form, *source = item.split("/")
        pair.target.words.append(Word(number, form=script.spell(script.sounds_of_latin(form))))
        pair.source.words.append(Word(number, form="字"))
        if source:
            word = pair.source[number]
            word.tag, word.head, word.label = source[0], int(source[1]), source[2]
            link = Link(number, number, Origin.predicted(0.9 + number / 100))
            pair.links.present[link.cell] = link
    return pair


def project(text, switches=None, target=UYGHUR):
    pair = pair_of(text)
    Projector(CHINESE, target, switches or {}).project(pair)
    return pair.target


def before_and_after(name, text):
    """The sentence as the earlier rules leave it, and as this one does."""
    target = UYGHUR if name in [rule.name for rule in rules_for(UYGHUR)] else GENERIC
    names = [rule.name for rule in rules_for(target)]
    later = dict.fromkeys(names[names.index(name) + 1 :], False)
    return tuple(project(text, later | {name: on}, target) for on in (False, True))


def arc(word):
    return word.head, word.label


@pytest.mark.parametrize(("name", "text", "word", "head", "label"), ARCS)
def test_rule_makes_its_arc(name, text, word, head, label):
    before, after = before_and_after(name, text)
    assert arc(after[word]) == (head, label)
    assert arc(project(text)[word]) == (head, label)
    if arc(before[word]) != (head, label):
        assert after[word].origin(Layer.LABEL) == Origin.by_rule(name)
    else:
        # The projection was right already, and the rule keeps later ones from overruling it.
        assert arc(project(" ".join(w.split("/")[0] for w in text.split()))[word]) != (head, label)


@pytest.mark.parametrize(("name", "text", "word"), RELEASES)
def test_rule_releases_an_impossible_arc(name, text, word):
    before, after = before_and_after(name, text)
    assert before[word].head is not None
    assert arc(after[word]) == (None, "")


def test_an_agreeing_subject_stays():
    _, after = before_and_after("subject-agreement", "biz/PRON/2/nsubj kelduq/VERB/0/root")
    assert arc(after[1]) == (2, "nsubj")


def test_nothing_hangs_from_a_postposition():
    text = "bek/ADV/3/advmod qelem bilen/ADP/0/root"
    switches = {"adverbial": False}
    assert project(text, switches | {"childless-function-word": False})[1].head == 3
    assert project(text, switches)[1].head is None


def test_the_source_tags_unlisted_words_only():
    before, after = before_and_after(
        "tag-from-source", "sérliq/X/0/root modérn/ADJ/1/amod öy/ADJ/1/x"
    )
    assert [word.tag for word in before.words[1:]] == ["NOUN", "NOUN"]
    assert [word.tag for word in after.words[1:]] == ["ADJ", "NOUN"]


def test_shape_outweighs_a_linked_tag():
    before, after = before_and_after("tag-by-shape", "12/NOUN/0/root ,/NOUN/1/nmod a/PUNCT/1/punct")
    assert [word.tag for word in before.words] == ["NOUN", "NOUN", "PUNCT"]
    assert [word.tag for word in after.words] == ["NUM", "PUNCT", ""]


def test_the_last_mark_needs_no_link():
    before, after = before_and_after("final-punctuation", "a/VERB/0/root b .")
    assert (arc(before[3]), arc(after[3])) == ((None, ""), (1, "punct"))


def test_a_persons_link_settles_subject_against_object():
    source = Sentence(
        [Word(1, form="猫", tag="NOUN", head=2, label="nsubj"), Word(2, form="吃", head=0)]
    )
    pair = Pair(source, pair_of("müshük yédi").target)
    projector = Projector(CHINESE, UYGHUR)
    projector.project(pair)
    assert pair.target[1].label == "obj"
    pair.links = Links.of([Link(1, 1, CONFIRMED)])
    projector.project(pair)
    assert pair.target[1].label == "nsubj"


def test_the_thirteen_published_rules_are_there_and_tested():
    rules = rules_for(UYGHUR)
    numbered = {rule.number: rule.name for rule in rules if rule.number}
    assert sorted(numbered) == list(range(1, 14))
    assert set(numbered.values()) <= {case[0] for case in ARCS + RELEASES}
    assert len({rule.name for rule in rules}) == len(rules)
    assert all(rule.summary.endswith(".") for rule in [*rules, *rules_for(GENERIC)])
