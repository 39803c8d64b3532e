"""The affixes and the rules that treegraft offers. The words are made up."""

from itertools import product

from treegraft.engine.annotation import Pair, Sentence, Word
from treegraft.engine.languages import build_language, get_language
from treegraft.engine.languages.grammar import Affix, AffixKind, Grammar
from treegraft.engine.workflows.grammar.affixes import affixes_in
from treegraft.engine.workflows.grammar.suggestions import rules_from
from treegraft.engine.workflows.treebank.reviews import Guess, ReviewedTree

PLAIN = get_language("xx")
STEMS = ["".join(it) for it in product("bgkpt", "ae", "fhvz")]


def variants(words, language=PLAIN):
    found = affixes_in(language, [Sentence.of([*STEMS, *words])])
    return sorted(sorted(it.affix.variants) for it in found)


def harmonic():
    return [stem + it.format(stem[1]) for stem in STEMS for it in ("l{}r", "d{}n", "m{}s")]


def test_suffixes_that_the_stems_vowel_chooses_are_one_proposal():
    assert variants(harmonic()) == [["dan", "den"], ["lar", "ler"], ["mas", "mes"]]
    plural = build_language("xx", Grammar(affixes=(Affix(AffixKind.SUFFIX, ("lar",)),)))
    assert variants(harmonic(), plural) == [["dan", "den"], ["ler"], ["mas", "mes"]]


def test_suffixes_that_share_stems_or_alternate_nowhere_else_stay_apart():
    endings = ("dan", "den", "lar", "ler", "mas", "mes")
    assert variants(stem + it for stem in STEMS for it in endings) == [[it] for it in endings]
    assert variants(f"{stem}l{stem[1]}r" for stem in STEMS) == [["lar"], ["ler"]]


def corrected(*nouns):
    """The parser took each noun for a subject, and only those in -ni are objects."""
    verb = len(nouns) + 1
    words = [Word(n, form=it, tag="NOUN", head=verb) for n, it in enumerate(nouns, 1)]
    for word in words:
        word.label, word.feats = ("obj", "Case=Acc") if word.form.endswith("ni") else ("nsubj", "")
    tree = Sentence([*words, Word(verb, form="gel", tag="VERB", head=0, label="root")])
    guesses = {it.id: Guess(verb, "nsubj", None) for it in words}
    return Pair(target=tree), ReviewedTree(tree, guesses, False)


def suggested(reviews, language=PLAIN):
    return [it.rule.text for it in rules_from(reviews, language, PLAIN)]


def test_a_rule_asks_for_a_feature_only_if_the_grammar_gives_it():
    reviews = [corrected("bala", f"{stem}ni", "bala") for stem in STEMS[:3]]
    rest = "<< tag=VERB name=h => attach h obj"
    assert suggested(reviews) == [f"tag=NOUN form=*ni {rest}"]
    accusative = Affix(AffixKind.SUFFIX, ("ni",), feats="Case=Acc")
    language = build_language("xx", Grammar(affixes=(accusative,)))
    assert suggested(reviews, language) == [f"tag=NOUN Case=Acc {rest}"]


def test_corrections_in_one_sentence_make_no_rule():
    assert suggested([corrected(*(f"{stem}ni" for stem in STEMS[:4]))]) == []
