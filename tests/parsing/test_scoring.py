import io
import random
import subprocess
import sys

import pytest
from udtools import udeval

from treegraft.engine.annotation import MultiwordToken, Sentence, Word
from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.conllu import format_sentence
from treegraft.engine.parsing.scoring import score


def tree(forms, heads):
    pairs = enumerate(zip(forms, heads, strict=True), 1)
    return Sentence(
        [Word(n, form=form, head=head, label="dep", tag="X") for n, (form, head) in pairs]
    )


def pieces(text, rng, chance):
    cuts = [at for at in range(1, len(text)) if rng.random() < chance]
    return [text[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]


def random_trees(text, rng):
    sentences = []
    for part in pieces(text, rng, 0.1):
        sentence, forms = Sentence(), []
        for token in pieces(part, rng, 0.7):
            if rng.random() < 0.2:
                first = len(forms) + 1
                sentence.multiword_tokens.append(MultiwordToken(first, first + 1, form=token))
                forms += rng.choices("abAB", k=2)
            else:
                forms.append(token)
        for at, form in enumerate(forms):
            head = max(at - rng.randrange(2), 1) if at else 0
            label, tag = rng.choice(["obl", "obl:tmod", "obj"]), rng.choice(["NOUN", "VERB"])
            sentence.words.append(Word(at + 1, form=form, head=head, label=label, tag=tag))
        sentences.append(sentence)
    return sentences


def official(sentences):
    text = "".join(format_sentence(each).rstrip("\n") + "\n\n" for each in sentences)
    return udeval.load_conllu(io.StringIO(text), "trees", {})


@pytest.mark.parametrize("seed", range(40))
def test_agrees_with_the_official_scorer(seed):
    rng = random.Random(seed)
    text = "".join(rng.choices("ab", k=80))
    gold, system = random_trees(text, rng), random_trees(text, rng)
    expected = udeval.evaluate(official(gold), official(system))
    scores = score(gold, system)
    assert [scores.upos, scores.uas, scores.las] == pytest.approx(
        [100 * expected[name].f1 for name in ("UPOS", "UAS", "LAS")]
    )


def test_missing_heads_are_left_out_of_gold_and_wrong_in_the_system():
    scores = score([tree("abc", [None, 0, 2])], [tree("abc", [None, 0, None])])
    assert (scores.sentences, scores.words, scores.upos, scores.uas) == (1, 2, 100, 50)


def test_interval_holds_the_score_and_narrows_with_more_sentences():
    gold, system = [tree("ab", [2, 0])] * 2, [tree("ab", [2, 0]), tree("ab", [0, 1])]
    few, many = (score(gold * times, system * times).las_interval for times in (5, 100))
    assert few[0] < many[0] < 50 < many[1] < few[1]
    assert score(gold * 5, system * 5).las_interval == few


def test_different_text_says_where():
    first = tree("ab", [2, 0])
    with pytest.raises(TreegraftError, match=r"sentence 2.*'d'.*'x'"):
        score([first, tree("cd", [2, 0])], [first, tree("cx", [2, 0])])
    with pytest.raises(TreegraftError, match="after the last"):
        score([first], [first, first])


def test_nothing_to_score():
    assert score([], []).words == 0


def test_scoring_and_choices_load_no_numba():
    code = "import sys; from treegraft.engine.parsing import scoring, types; print(*sys.modules)"
    assert "numba" not in subprocess.check_output([sys.executable, "-c", code], text=True).split()
