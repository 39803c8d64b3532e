import textwrap
from random import Random

import pytest

from treegraft.engine.errors import BadInput
from treegraft.engine.formats.readers import running_text
from treegraft.engine.formats.readers.running_text import RunningTextReader, read_sentences


@pytest.fixture
def read(tmp_path):
    def read_(text):
        (tmp_path / "story.txt").write_text(text, "utf-8")
        return read_sentences(tmp_path / "story.txt", None)

    return read_


@pytest.mark.parametrize(
    "marked",
    [
        'Dr. Lee met J. K. Rowe at 3.30 p.m. today. |"Why?" she asked. |"Go." |See No. 5 at a.org.',
        "1. Take an egg. |2. Boil it... and wait... |Done!",
        "Il dit : « Viens. » |Elle part.",
        "他说：“走吧。”|她走了！|iPhone 很贵。|“好”，他说。",
        "ئۇ كەلدىمۇ؟ |ھەئە، كەلدى.",
        "वह आया। |हम गए।",
        "ខ្ញុំទៅ។ |គាត់មក។",
        "ཁོ་ཡོང་། །|ང་འགྲོ།",
        "ሰላም ነው። |እሺ።",
        "Τι κάνεις; |Καλά.",
        "ის მოვიდა. |ჩვენ წავედით.",
        "nita kuwa sasa. |wewe uko wapi? |niko hapa.",
        "Er kam bzw. ging. |Sie las bzw. aß. |Hund bzw. Katze schlief. |Gut so. |Das war es.",
    ],
)
def test_sentences_end_where_the_script_ends_them(read, marked):
    found = read(marked.replace("|", ""))
    assert [it.text for it in found] == [it.strip() for it in marked.split("|")]


@pytest.mark.parametrize("width", [40, 72, 1000])
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_wrapping_changes_neither_sentences_nor_paragraphs(read, width, gap):
    sentence = "The old fisher from Port Ann took her boat out to the Grey Rocks before dawn."
    paragraphs = ["The Storm", " ".join([sentence] * 4) + " It rained.", " ".join([sentence] * 3)]
    found = read(gap.join(textwrap.fill(it, width) for it in paragraphs))
    assert [it.text for it in found] == [
        "The Storm",
        *[sentence] * 4,
        "It rained.",
        *[sentence] * 3,
    ]
    assert [at for at, it in enumerate(found) if it.comments == ("# newpar",)] == [0, 1, 6]
    assert found[1].number == 1 + len(gap)


def test_wrapped_chinese_gains_no_spaces(read):
    sentence = "老渔夫天还没有亮就把小船划到了灰色的礁石旁边去了。"
    assert [it.text for it in read(textwrap.fill(sentence * 5, 18))] == [sentence] * 5


def test_no_text_is_lost_or_made_up(read):
    random, pieces = Random(0), [*'.?!。…"“”»(-,1。། \t\n', "\n\n", " ", "Dr", "a", "Word", "字"]
    for _ in range(300):
        text = "".join(random.choices(pieces, k=random.randrange(60)))
        found = [it.text for it in read(text)]
        assert all(found)
        assert "".join("".join(found).split()) == "".join(text.split())


def test_other_formats_and_overlong_texts_are_refused(tmp_path, monkeypatch):
    path = tmp_path / "story.txt"
    path.write_text("One came.\nTwo came.\nThree came.")
    with pytest.raises(BadInput, match="not running text"):
        RunningTextReader((tmp_path / "trees.conllu",), None)
    monkeypatch.setattr(running_text, "MAX_DOCUMENT_SENTENCES", 2)
    with pytest.raises(BadInput, match=r"story\.txt:3: over 2 sentences"):
        RunningTextReader((path, path), None).texts()
