from random import Random

import pytest

from treegraft.engine.alignment.aligner import align
from treegraft.engine.alignment.stems import stemmer_for
from treegraft.engine.annotation import Pair
from treegraft.engine.languages import get_language
from treegraft.engine.progress import SILENT

GENERIC = get_language("und")


def roots(letters, length=4, count=60):
    random = Random(0)
    return sorted({"".join(random.choices(letters, k=length)) for _ in range(count)})


@pytest.mark.parametrize(
    ("bases", "patterns"),
    [
        (roots("bdkmaou", 3), ["{}", "{}ler", "{}in", "{}lerin"]),
        (roots("bdkmaou"), ["{}", "wali{}", "ni{}", "tuta{}"]),
        (roots("كتبدرسعق"), ["{}", "ال{}", "وال{}", "{}ها", "ال{}ون", "{}ون"]),
        (roots("학교사람나무바다", 2), ["{}", "{}에서", "{}를", "{}는"]),
        (roots("กขคงจดตน"), ["{}", "การ{}", "ความ{}"]),
    ],
    ids=["suffixes", "prefixes", "both", "Korean", "Thai"],
)
def test_a_family_shares_a_stem_that_no_other_has(bases, patterns):
    families = [[pattern.format(base) for pattern in patterns] for base in bases]
    split = stemmer_for(GENERIC, [form for family in families for form in family], SILENT)
    stems = [{split(form).stem for form in family} for family in families]
    assert all(len(own) == 1 for own in stems)
    assert len(set.union(*stems)) >= 0.9 * len(bases)


@pytest.mark.parametrize("form", ["a", "20241", "covid19", "...", "北京大学生活动", "\u200d"])
def test_short_words_numbers_and_symbols_stay_whole(form):
    assert stemmer_for(GENERIC, [form], SILENT)(form).stem == GENERIC.normalise(form)


def test_a_language_with_a_module_keeps_its_own_stems():
    uyghur, form = get_language("ug"), "كىتابلارنى"
    assert stemmer_for(uyghur, [form], SILENT)(form).stem == uyghur.stem(form)


def test_words_are_linked_through_their_prefixes():
    random, pairs, truth = Random(0), [], []
    lexicon = list(zip(roots("cefg"), roots("bdkmaou"), strict=False))
    for _ in range(150):
        entries = random.sample(lexicon, 5)
        order = random.sample(entries, 5)
        source = " ".join(word for word, _ in entries)
        target = " ".join(random.choice(["", "wali", "tuta", "hawa"]) + word for _, word in order)
        pairs.append(Pair(GENERIC.split(source), GENERIC.split(target)))
        truth.append([(row, order.index(entry) + 1) for row, entry in enumerate(entries, 1)])
    found = [alignment.chosen for alignment in align(pairs, GENERIC, GENERIC)]
    assert sum(a == b for a, b in zip(found, truth, strict=True)) > 0.9 * len(pairs)
