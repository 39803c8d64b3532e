from importlib.resources import files
from itertools import product
from random import Random

import pytest

from treegraft.engine.alignment import corpus, training
from treegraft.engine.alignment.aligner import Alignment, align
from treegraft.engine.annotation import IMPORTED, Link, Links, Pair
from treegraft.engine.formats.conllu import load_conllu
from treegraft.engine.languages import get_language
from treegraft.engine.limits import MAX_WORDS
from treegraft.engine.progress import Cancelled, Progress

GENERIC = get_language("und")
# With no letter in common, so that spelling gives nothing away.
SOURCE_WORDS = ["".join(letters) for letters in product("abcd", repeat=3)]
TARGET_WORDS = ["".join(letters) for letters in product("wxyz", repeat=3)]


def pair(source, target):
    return Pair(GENERIC.split(source, tokenised=True), GENERIC.split(target, tokenised=True))


def run(pairs, **options):
    return list(align(iter(pairs), GENERIC, GENERIC, **options))


def shuffled_corpus(size=150):
    """Word-for-word translations in random order, and their true links."""
    random, pairs, truth = Random(0), [], []
    for _ in range(size):
        words = random.sample(range(len(SOURCE_WORDS)), random.randint(3, 8))
        order = random.sample(words, len(words))
        source, target = (SOURCE_WORDS[at] for at in words), (TARGET_WORDS[at] for at in order)
        pairs.append(pair(" ".join(source), " ".join(target)))
        truth.append({(row, order.index(word) + 1) for row, word in enumerate(words, 1)})
    return pairs, truth


def share_right(alignments, truth):
    right = [set(found.chosen) == links for found, links in zip(alignments, truth, strict=True)]
    return sum(right) / len(right)


def test_learns_translations_in_any_order():
    pairs, truth = shuffled_corpus()
    assert share_right(run(pairs), truth) > 0.95


def test_still_learns_when_memory_allows_few_links(monkeypatch):
    monkeypatch.setattr(training, "_KEPT_LINKS", 1)
    pairs, truth = shuffled_corpus(1000)
    assert share_right(run(pairs), truth) > 0.95


def test_a_large_corpus_starts_on_a_part_and_learns_from_the_whole(monkeypatch):
    monkeypatch.setattr(corpus, "_BATCH_CELLS", 1000)
    monkeypatch.setattr(training, "_EARLY_WORDS", 1000)
    pairs, truth = shuffled_corpus(1000)
    reports = []

    class Noting(Progress):
        def report(self, stage, done=0, total=0):
            reports.append((done, total))

    assert share_right(run(pairs, progress=Noting()), truth) > 0.95
    assert reports[-1][0] == reports[-1][1]


def test_word_order_tells_repeated_words_apart():
    pairs = [pair("aaa bbb ccc", "www xxx yyy"), pair("bbb ddd aaa", "xxx zzz www")] * 5
    pairs.append(pair("aaa bbb ccc aaa ddd", "www xxx yyy www zzz"))
    assert run(pairs)[-1].chosen == [(at, at) for at in range(1, 6)]


def test_names_and_numbers_are_linked_on_first_sight():
    pairs, _ = shuffled_corpus()
    pairs.append(pair("Moskva 1,250 London 17", "17-й Лондон 1.250 Москва"))
    assert run(pairs)[-1].chosen == [(1, 4), (2, 3), (3, 2), (4, 1)]


def test_tags_link_words_seen_only_once():
    pairs, _ = shuffled_corpus()
    pairs.append(pair("eee fff", "uuu vvv"))
    for words, tags in (pairs[-1].source.words, "NOUN VERB"), (pairs[-1].target.words, "VERB NOUN"):
        for word, tag in zip(words, tags.split(), strict=True):
            word.tag = tag
    assert run(pairs)[-1].chosen == [(1, 2), (2, 1)]


def test_a_second_pass_links_words_whose_heads_are_linked():
    pairs, _ = shuffled_corpus()
    pairs.append(pair("aaa bbb eee fff ccc ddd", "www xxx uuu vvv yyy zzz"))
    trees = (pairs[-1].source, [0, 1, 2, 5, 1, 1]), (pairs[-1].target, [0, 1, 5, 2, 1, 1])
    for sentence, heads in trees:
        for word, head in zip(sentence.words, heads, strict=True):
            word.head = head
    assert {(3, 3), (4, 4)} <= set(run(pairs)[-1].chosen)
    assert {(3, 4), (4, 3)} <= set(run(pairs, parsed_targets=True)[-1].chosen)


def test_a_persons_links_are_obeyed_against_all_evidence():
    random = Random(1)
    pairs, truth = shuffled_corpus()
    for each, links in zip(pairs[:40], truth, strict=False):
        size = len(each.source.words)
        each.links.unlink(min(links))
        for _ in range(random.randint(0, 3)):
            each.links.link((random.randint(1, size), random.randint(1, size)))
        each.links.settled = random.random() < 0.3
    for each, found in zip(pairs, run(pairs), strict=True):
        fixed = [link.cell for link in each.links.fixed]
        assert all(found.probabilities[cell] == 1 and cell in found.chosen for cell in fixed)
        assert not each.links.removed & set(found.probabilities)
        assert not each.links.settled or found.chosen == fixed


def test_earlier_guesses_count_for_nothing():
    pairs, _ = shuffled_corpus(20)
    first = run(pairs)
    for each in pairs:
        each.links.replace_guesses([(1, 2)], {(1, 2): 0.9})
    assert run(pairs) == first


def with_inseparable_words():
    """The corpus cannot tell which of the last pairs' words go together."""
    return shuffled_corpus()[0] + [pair("eee fff", "uuu vvv") for _ in range(3)]


@pytest.mark.parametrize("links", [[(1, 1), (2, 2)], [(1, 2), (2, 1)]])
def test_a_persons_link_carries_over_to_other_pairs(links):
    pairs = with_inseparable_words()
    pairs[-2].links.link(links[0])
    assert run(pairs)[-1].chosen == links


@pytest.mark.parametrize(
    ("translation", "links"), [("UUU", [(1, 1), (2, 2)]), ("vvv", [(1, 2), (2, 1)])]
)
def test_a_word_list_decides_what_the_corpus_cannot(translation, links):
    word_list = [("eee", translation), ("absent", "uuu"), ("", "")]
    assert run(with_inseparable_words(), word_list=word_list)[-1].chosen == links


def test_links_outside_the_sentence_are_ignored():
    pairs = [pair("aaa", "www"), pair("bbb ccc", "xxx yyy")]
    expected = run(pairs)
    pairs[0].links = Links.of([Link(1, 3, IMPORTED)])
    assert run(pairs) == expected


def test_empty_input():
    assert run([]) == []
    assert run([Pair(), pair("a", "")]) == [Alignment([], {})] * 2


def test_an_empty_side_keeps_its_place():
    found = run([pair("", "x"), pair("a", "x"), pair("a", "")])
    assert [each.chosen for each in found] == [[], [(1, 1)], []]


def test_a_corpus_settled_with_no_links():
    pairs = [pair("a b", "x y")]
    pairs[0].links.accept()
    assert run(pairs) == [Alignment([], {})]


@pytest.mark.filterwarnings("error")
def test_long_sentences_and_odd_tokens():
    numbers = " ".join(map(str, range(MAX_WORDS)))
    odd = "\u200d \0 ½ 👩 ـ " + "x" * 5000
    found = run([pair(numbers, numbers), pair("a", numbers), pair(odd, odd)])
    assert found[0].chosen == [(at, at) for at in range(1, MAX_WORDS + 1)]
    assert all(0 < value <= 1 for each in found for value in each.probabilities.values())


def test_the_result_does_not_depend_on_the_number_of_threads(monkeypatch):
    monkeypatch.setattr(corpus, "_BATCH_CELLS", 100)
    pairs, _ = shuffled_corpus()
    threaded = run(pairs)
    monkeypatch.setattr(training, "_MAX_THREADS", 1)
    assert run(pairs) == threaded


def test_progress_reaches_its_end_and_can_cancel():
    class CancelAtTheEnd(Progress):
        def report(self, stage, done=0, total=0):
            if total and done == total:
                raise Cancelled

    with pytest.raises(Cancelled):
        run(shuffled_corpus(10)[0], progress=CancelAtTheEnd())


@pytest.fixture(scope="module")
def sample_links():
    """For each occurrence of a Chinese word in the sample, the Uyghur stems linked to it."""
    folder = files("treegraft.resources") / "samples" / "zh-ug"
    uyghur = get_language("ug")
    targets = map(uyghur.split, (folder / "target.txt").read_text("utf-8").splitlines())
    pairs = list(map(Pair, load_conllu(folder / "source.conllu"), targets))
    links = {}
    for each, found in zip(pairs, align(pairs, get_language("zh"), uyghur), strict=True):
        for word in each.source.words:
            linked = [each.target[target] for source, target in found.chosen if source == word.id]
            links.setdefault(word.form, []).append([uyghur.stem(other.form) for other in linked])
    return links


@pytest.mark.parametrize(
    ("chinese", "uyghur"), [("书", "كىتاب"), ("老师", "ئوقۇتقۇچى"), ("苹果", "ئالما"), ("。", ".")]
)
def test_the_sample_is_enough_to_learn_its_common_words(sample_links, chinese, uyghur):
    occurrences = sample_links[chinese]
    assert sum(uyghur in stems for stems in occurrences) >= 0.8 * len(occurrences)
