import ast
import re
import time
from string import Formatter

import pytest
from lxml import etree
from PySide6.QtCore import QTranslator

from treegraft.docs.engine_messages import templates_in
from treegraft.engine.errors import Problem
from treegraft.engine.languages.names import language_names, tag_of
from treegraft.engine.resources import resource_path
from treegraft.gui.engine_text import (
    ENGINE,
    engine_term,
    engine_text,
    language_choice,
    language_name,
)
from treegraft.gui.translation import SPOKEN

TRANSLATION = resource_path("translations/treegraft_zh_CN.ts")


@pytest.fixture
def chinese(qapp):
    translator = QTranslator()
    assert translator.load(str(TRANSLATION.with_suffix(".qm")))
    qapp.installTranslator(translator)
    qapp.setProperty(SPOKEN, "zh_CN")
    yield
    qapp.setProperty(SPOKEN, None)
    qapp.removeTranslator(translator)


def test_english_stays_as_it_is():
    assert engine_text(Problem("a.txt", 3, "the file is empty")) == "a.txt:3: the file is empty"


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        (Problem("a.txt", 3, "the file is empty"), "a.txt:3：文件为空"),
        ("a.txt:3: x is not a link such as 0-2", "a.txt:3：x 不是 0-2 这样的链接"),
        (
            "Not accepted, since ev has no head: attach it.",
            "未接受，因为 ev 没有中心词：请为它指定。",
        ),
        (
            "Wrote a.b, c.d. Your README.md is unchanged.",
            "已写入 a.b, c.d。您的 README.md 没有改动。",
        ),
        ("已添加：2。 Read as text=tx.", "已添加：2。读取方式：text=tx。"),
        ("Source: Chinese. Target: Uyghur.", "源语言：中文。目标语言：维吾尔语。"),
        ("Probability: head 80%, label 9%.", "概率：中心词 80%、依存关系 9%。"),
        ("Copied from the source tree.", "从源语言依存树复制而来。"),
        ("Head: predicted by a parser.", "中心词：由句法分析器预测。"),
        (
            "French: NOUN (90%), obj of ev (50%), from maison.",
            "法语：NOUN (90%)、ev 的 obj（50%），来自 maison。",
        ),
        ("Short forms seen 3 times or more", "出现 3 次及以上的缩略语"),
        ("a: cannot be written: Permission denied", "a：无法写入：没有权限"),
        ("no text\nSomething unheard of.", "没有文本\nSomething unheard of."),
    ],
)
def test_messages_are_translated_with_those_inside_them(chinese, message, shown):
    assert engine_text(message) == shown


@pytest.mark.parametrize(
    "own", ["head", "Chinese", "the file is empty", "{0}", "a. b", "Merge x", "\ufeffx"]
)
@pytest.mark.parametrize(
    "message",
    [
        "{} cannot be its own head.",
        "{}:3: a sentence with no words",
        "Merge {}.conllu",
        "Kept as notes: {}.",
        "Word 1, {}, has no head yet.",
    ],
)
def test_the_users_text_stays_as_it_is(chinese, message, own):
    assert engine_text(message.format(own)) == engine_text(message.format("§")).replace("§", own)


def test_the_note_of_a_users_rule_stays_as_it_is(chinese):
    assert engine_text("Made by the rule r. Check the verb.") == "由规则 r 生成。Check the verb."


def test_every_template_is_recognised_and_keeps_its_values(chinese):
    missed = {}
    for message in etree.parse(TRANSLATION).iter("message"):
        source, translation = message.findtext("source"), message.findtext("translation")
        names = [name for _, name, _, _ in Formatter().parse(source) if name]
        if message.findtext("comment") != ENGINE or not names or not re.search("[a-z]", source):
            continue
        values = {name: f"§{place}" for place, name in enumerate(names)}

        def filled(text, values=values):
            parts = Formatter().parse(text)
            return "".join(
                it + values.get(name, "") * (spec != ".0") for it, name, spec, _ in parts
            )

        shown = engine_text(filled(source)), engine_term(filled(source))
        if filled(translation) not in shown:
            missed[source] = shown[0]
    assert missed == {}


def test_a_long_and_repetitive_message_is_quick(chinese):
    engine_text("x is given twice.")
    start = time.process_time()
    for piece in ("a: ", "x is given twice. ", "Not added, since a: b. ", "Target: a (b), c. "):
        engine_text(piece * (3900 // len(piece)))
    assert time.process_time() - start < 2


def test_a_language_is_read_back_from_its_chinese_name(chinese):
    assert (language_name("ug"), language_name("und")) == ("维吾尔语", "未命名")
    assert language_choice("kk") == "哈萨克语"
    for code in language_names():
        assert language_choice(code) == code or str(tag_of(language_choice(code))) == code


def test_a_new_message_of_the_engine_is_collected():
    source = '''
def check(word):
    """Not a message."""
    run(f"SELECT id FROM pairs WHERE {word} is null")
    raise EditRefused(f"{word.form} is too {'long' if word else 'short'}. " "Type {a} again.")
'''
    assert list(templates_in(ast.parse(source))) == [
        "{0} is too long. Type {{a}} again.",
        "{0} is too short. Type {{a}} again.",
    ]
