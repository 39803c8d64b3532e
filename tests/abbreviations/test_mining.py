from dataclasses import replace

import opencc
import pytest

from treegraft.engine.abbreviations import filtering
from treegraft.engine.abbreviations.adtree import Split, Tree
from treegraft.engine.abbreviations.features import COLUMN, PAPER_FEATURES, Feature
from treegraft.engine.abbreviations.mining import mine
from treegraft.engine.abbreviations.model import AbbreviationModel
from treegraft.engine.abbreviations.starter import starter_pairs
from treegraft.engine.abbreviations.texts import Texts
from treegraft.engine.abbreviations.types import PAPER, Known, Rule, Settings
from treegraft.engine.errors import TreegraftError
from treegraft.engine.progress import SILENT
from treegraft.engine.resources import resource_path

LINES = resource_path("samples/abbreviations/corpus.txt").read_text(encoding="utf-8").splitlines()
NEW = {("海大", "海州大学"), ("茶博会", "茶叶博览会"), ("文保", "文物保护"), ("羽协", "羽毛球协会")}


@pytest.fixture(scope="module")
def texts():
    return Texts(LINES)


@pytest.fixture(scope="module")
def model():
    return AbbreviationModel.train(starter_pairs())[0]


def mined(model, texts, settings=None, **options):
    found, _ = mine(model, texts, settings or Settings(), **options)
    return [(entry.short, entry.full) for entry in found]


def feature_of(model, texts, feature, short, full):
    found = model.candidates(texts, Settings(), SILENT)
    names = [
        (found.shorts.folded[s], found.fulls.folded[f])
        for s, f, _ in zip(*found.pairs, strict=True)
    ]
    return found.table[names.index((short, full)), COLUMN[feature]]


@pytest.mark.parametrize(
    "lines",
    [LINES, ["".join(LINES)], "".join(LINES).replace("。", "。\n").splitlines()],
    ids=["paragraphs", "one line", "sentences"],
)
def test_the_starter_list_finds_new_pairs_in_the_sample(model, lines):
    assert NEW | {("北大", "北京大学")} <= set(mined(model, Texts(lines), limit=40))


def test_evidence_explains_each_score(model, texts):
    found, report = mine(model, texts, Settings())
    assert [entry.score for entry in found] == sorted((e.score for e in found), reverse=True)
    for entry in found:
        evidence = entry.evidence
        assert "".join(entry.full[at] for at in evidence.kept) == entry.short
        assert f"【{entry.short}】" in evidence.short_contexts[0]
        assert f"【{entry.full}】" in evidence.full_contexts[0]
        assert sum(v.added for v in evidence.path) + evidence.bonus == pytest.approx(entry.score)
        for vote in evidence.path[1:]:
            node = report.nodes[vote.node]
            assert vote.added == (node.if_yes if vote.value < node.threshold else node.if_no)


def test_traditional_forms_come_back_as_written(model):
    lines = opencc.OpenCC("s2t").convert("\n".join(LINES)).splitlines()
    assert ("環保", "環境保護") in mined(model, Texts(lines))
    assert model.expand("环保", lines)[0].full == "環境保護"
    assert model.shorten("環境保護")[0].short == "環保"


def test_odd_characters_do_not_shift_the_forms(model):
    odd = "a\0 b\r\t😀\ud800𠀀\u200b ３.5% \u2028" + "啊" * 2000
    assert set(mined(model, Texts([odd, *LINES]))) >= NEW


def test_a_numbered_name_is_found(model):
    lines = [
        "工会第十八次全国代表大会今天开幕。代表们认为，十八大很成功。",
        "他出席了第十八次全国代表大会，并介绍了十八大的议程。",
    ]
    best = dict(reversed(mined(model, Texts([*LINES, *lines]))))
    assert best["十八大"] == "第十八次全国代表大会"


def test_each_rule_can_be_switched(model):
    texts = Texts([*LINES, "。" * 300, *["粮食生产很好，产粮大县增多。", "北方大学开学了。"] * 3])

    def under(*rules):
        return set(mined(model, texts, Settings(rules=frozenset(rules))))

    ordered = under(Rule.SUBSEQUENCE)
    assert ("产粮", "粮食生产") in under() - ordered
    assert ("大学", "北京大学") in ordered - under(Rule.SUBSEQUENCE, Rule.NOT_SUBSTRING)
    for rule in (Rule.MUTUAL, Rule.ONE_FULL_FORM):
        assert ("北大", "北方大学") in ordered - under(Rule.SUBSEQUENCE, rule)
        assert ("北大", "北京大学") in under(Rule.SUBSEQUENCE, rule)


def test_the_papers_settings_use_only_its_features(model, texts):
    found, report = mine(model, texts, replace(PAPER, least_short=2, least_full=2))
    assert {node.feature for node in report.nodes} <= {feature.value for feature in PAPER_FEATURES}
    assert len({entry.short for entry in found}) == len(found) > 20


def test_an_empty_stage_is_named(model, texts):
    with pytest.raises(TreegraftError, match=r"Short forms seen 61 times.*Lower the threshold"):
        mine(model, texts, PAPER)
    with pytest.raises(TreegraftError, match="found nothing"):
        mine(model, Texts(["啊" * 300]), Settings())


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ([], "too small"),
        (LINES[:2], "too small"),
        (["Plain English."] * 99, "not Chinese"),
        (["東京大学は日本の大学です。"] * 99, "not Chinese"),
        (iter(lambda: "大" * 10**6, ""), "more than"),
    ],
)
def test_unusable_corpora_are_refused(lines, cause):
    with pytest.raises(TreegraftError, match=cause):
        Texts(lines)


def test_references_and_a_thesaurus_are_evidence(model, texts):
    references = ["汽配是汽车配件的简称。", *["美术学院简称美院。"] * 3]
    helped = Texts(LINES, references, ["Bo01A01= 汽配 汽车配件", "Bo01A02# 家装 家庭装修"])
    assert feature_of(model, texts, Feature.DEFINED, "海钢", "海州钢铁公司") == 1
    for feature in (Feature.DEFINED, Feature.SIMILARITY):
        assert feature_of(model, texts, feature, "汽配", "汽车配件") < 1
        assert feature_of(model, helped, feature, "汽配", "汽车配件") == 1
    assert "家装" not in helped.synonym_groups
    assert ("美院", "美术学院") not in mined(model, helped)


def test_validation_is_by_feature_group(texts, monkeypatch):
    monkeypatch.setattr(filtering, "ENOUGH_RIGHT", 10)
    _, validations = AbbreviationModel.train(starter_pairs(), texts)
    assert len(validations) == 6
    assert validations[-1].features == "All"
    assert validations[-1].f1 > 80
    recalls = [recall for recall, _ in validations[-1].curve]
    assert recalls == sorted(recalls)
    assert recalls[-1] == 100


def test_verdicts_are_obeyed(texts):
    known, rejected = [Known("京学", "北京大学")], [("海大", "海州大学")]
    model, _ = AbbreviationModel.train(known, rejected=rejected)
    assert model.shorten("北京大学")[0].short == "京学"
    assert "海大" not in [found.short for found in model.shorten("海州大学")]
    assert "海州大学" not in [found.full for found in model.expand("海大", LINES)]
    assert NEW - set(mined(model, texts)) == set(rejected)


def test_training_needs_a_pair():
    with pytest.raises(TreegraftError, match="no pair"):
        AbbreviationModel.train([Known("", "人民群众")])


def test_shortens_an_unseen_form(model):
    best = model.shorten("排球协会")[0]
    assert (best.short, best.evidence.kept) == ("排协", [0, 2])


@pytest.mark.parametrize("full", ["大学", " 北京 大学 ", "hello world", "😀\ud800\0", "大学" * 500])
def test_shortens_any_text(model, full):
    found = model.shorten(full)
    assert found
    for entry in found:
        assert entry.short == "".join(full[at] for at in entry.evidence.kept) not in ("", full)


def test_what_cannot_be_shortened(model):
    assert model.shorten(" ") == []
    assert [found.short for found in model.shorten("大")] == ["大"]


def test_expands_from_a_raw_corpus(model):
    best = model.expand("茶博会", LINES)[0]
    assert (best.full, best.evidence.kept) == ("茶叶博览会", [0, 2, 4])
    assert (best.evidence.short_count, best.evidence.full_count) == (3, 3)
    assert [model.expand(short, LINES) for short in ("", "龘龘", "(a")] == [[], [], []]
    assert model.expand("啊" * 7 + "哦", ["啊" * 20_000]) == []


def test_a_model_survives_its_file(model, texts):
    tree = Tree(0.25, [Split(-1, True, COLUMN[Feature.CRF], -2.0, -1.0, 1.0)])
    saved = AbbreviationModel(model.knowledge, tree, texts.size)
    opened = AbbreviationModel.from_bytes(saved.to_bytes(), "model")
    assert opened.shorten("湖南大学") == saved.shorten("湖南大学")
    found, report = mine(opened, texts, Settings())
    assert (found, report) == mine(saved, texts, Settings())
    assert report.start == tree.start


def test_a_damaged_tree_is_refused(model):
    looped = AbbreviationModel(model.knowledge, Tree(0.0, [Split(0, True, 0, 0.0, 0.0, 0.0)]))
    with pytest.raises(TreegraftError, match="damaged"):
        AbbreviationModel.from_bytes(looped.to_bytes(), "model")


def test_a_small_corpus_gives_a_pair_that_it_has_only_once(model):
    texts = Texts([*LINES, "电子竞技进入了赛场。", "很多学生喜欢电竞。"])
    assert ("电竞", "电子竞技") in mined(model, texts, limit=60)


def test_a_common_word_that_a_phrase_spells_comes_behind_an_abbreviation(model):
    added = [f"他们谈到了{it}。" for it in ("世纪", "世界纪录", "科考", "科学考察")]
    found, _ = mine(model, Texts([*LINES, *added]), Settings())
    bonus = {(it.short, it.full): it.evidence.bonus for it in found}
    assert bonus["世纪", "世界纪录"] < bonus["科考", "科学考察"] - 3
