"""Properties of the layout in lines, on random pairs."""

from itertools import combinations, pairwise
from random import Random

import pytest
from helpers import CASES, random_tree, tree
from PySide6.QtCore import QRectF

from treegraft.engine.annotation import Layer, Pair, Side, inventory
from treegraft.engine.formats.conllu import load_conllu
from treegraft.engine.languages import get_language
from treegraft.gui.fonts import install_fonts
from treegraft.gui.widgets.canvas.lines import break_lines
from treegraft.gui.widgets.canvas.shapes import Options, Part, WordRef, text_width
from treegraft.gui.widgets.canvas.wrapped import WrappedLayout

LETTERS = ("abcçdeğıklmşü", "ئابپتجدرزسقكلمنوۇى", "全民公投支持者")


@pytest.fixture(autouse=True)
def fonts(qapp):
    install_fonts()


def random_pair(random):
    pair = Pair(*(random_tree(random, random.randint(1, 45)) for _ in Side))
    for side in Side:
        letters = random.choice(LETTERS)
        for word in pair.side(side).words:
            length = 200 if random.random() < 0.02 else random.randint(1, 9)
            word.form = "".join(random.choices(letters, k=length))
            word.label = random.choice(list(inventory.labels()))
            word.feats = "|".join(["Case=Acc", "Number=Plur"][: random.randint(0, 2)])
            word.head = word.head if random.random() < 0.95 else None
    for word in pair.target.words * 2:
        if random.random() < 0.5:
            pair.links.link((random.choice(pair.source.words).id, word.id))
    return pair


def laid_out(pair, width, **options):
    language = get_language("ug")
    return WrappedLayout(pair, language, language, Options(numbers=True, **options)).picture(width)


def assert_tidy(picture):
    page = QRectF(0, 0, picture.size.width(), picture.size.height())
    assert all(page.contains(it.path.boundingRect().center()) for it in picture.shapes.strokes)
    for text in picture.shapes.texts:
        assert page.contains(text.rect.adjusted(0, 0, 0.01, 0))
        assert text_width(text.text, text.part) <= text.rect.width() + 1
    rects = [it.rect.adjusted(0.01, 0.01, -0.01, -0.01) for it in picture.shapes.texts if it.text]
    assert not any(one.intersects(other) for one, other in combinations(rects, 2))


@pytest.mark.parametrize("seed", range(12))
def test_nothing_overlaps_or_sticks_out_and_everything_can_be_hit(seed):
    random = Random(seed)
    pair = random_pair(random)
    rows = tuple(it for it in (Layer.LEMMA, Layer.TAG, Layer.FEATS) if random.random() < 0.6)
    picture = laid_out(pair, random.randint(300, 1300), rows=rows)
    assert_tidy(picture)
    arcs = {it.stands_for: it for it in picture.shapes.strokes}
    for side in Side:
        for word in pair.side(side).words:
            ref = WordRef(side, word.id)
            assert picture.word_at(picture.text_of(ref, Part.FORM).rect.center()) == ref
            assert picture.text_of(ref, Part.NUMBER).text == str(word.id)
            assert (ref in arcs) == (word.head is not None)
            if ref in arcs:
                label = picture.text_of(ref, Part.LABEL)
                assert picture.text_at(label.rect.center()) is label
                assert picture.stroke_at(arcs[ref].path.pointAtPercent(1)) == ref


@pytest.mark.parametrize("seed", range(6))
def test_each_arc_starts_at_its_head_or_names_it(seed):
    pair = random_pair(Random(seed))
    picture = laid_out(pair, 800)
    arcs, boxes = {it.stands_for: it for it in picture.shapes.strokes}, picture.shapes.boxes
    for word in (it for it in pair.target.words if it.head):
        ref, head = WordRef(Side.TARGET, word.id), boxes[WordRef(Side.TARGET, word.head)]
        stub = picture.text_of(ref, Part.HEAD)
        if boxes[ref].top() == head.top():
            assert stub is None
            assert head.left() < arcs[ref].path.pointAtPercent(0).x() < head.right()
        else:
            arrow = "↓" if head.top() > boxes[ref].top() else "↑"
            assert stub.text.lstrip("\u2066").split()[0] == f"{arrow}{word.head}"


@pytest.mark.parametrize("seed", range(6))
def test_both_sides_run_as_the_target_does_and_links_show_for_the_selected_word(seed):
    pair = random_pair(Random(seed))
    picture = laid_out(pair, 700, source_arcs=False)
    assert_tidy(picture)
    onward = -1 if pair.target[1].form[0] in LETTERS[1] else 1
    for side in Side:
        boxes = [picture.shapes.boxes[WordRef(side, it.id)] for it in pair.side(side).words]
        places = [(box.top(), onward * box.center().x()) for box in boxes]
        assert places == sorted(places)
    assert not any(it.stands_for for it in picture.shapes.strokes)
    for word in pair.target.words:
        guides = picture.shapes.guides.get(WordRef(Side.TARGET, word.id), [])
        assert [it.stands_for[0] for it in guides] == pair.links.sources_of(word.id)


@pytest.mark.parametrize("name", ["empty-nodes", "multiword-tokens", "odd-forms"])
@pytest.mark.parametrize("width", [150, 400])
def test_tokens_and_empty_nodes_are_wrapped_too(name, width):
    for sentence in load_conllu(CASES / f"conllu/{name}.conllu"):
        picture = laid_out(Pair(target=sentence), width)
        assert_tidy(picture)
        forms = [it for it in picture.shapes.texts if it.part is Part.FORM]
        assert len(forms) == len(sentence.words) + len(sentence.empty_nodes)


def test_enhanced_arcs_show_where_they_add_to_the_tree():
    sentence = tree([2, 0, 2])
    for word, deps in zip(sentence.words, ("2:obj|3:nsubj", "0:root", "2:obj:to"), strict=True):
        word.deps = deps
    picture = laid_out(Pair(target=sentence), 400, enhanced=True)
    assert_tidy(picture)
    rows = [it.text.strip("\u2066\u2069") for it in picture.shapes.texts if it.part is Part.NOTE]
    assert rows == ["+3:nsubj", "", ""]


@pytest.mark.parametrize("seed", range(30))
def test_lines_are_the_fewest_and_the_most_even(seed):
    random = Random(seed)
    widths = [random.randint(10, 100) for _ in range(random.randint(1, 9))]

    def cost(lines):
        return len(lines), max(sum(widths[at] for at in line) for line in lines)

    every = (
        cost([range(*it) for it in pairwise([0, *cuts, len(widths)])])
        for count in range(len(widths))
        for cuts in combinations(range(1, len(widths)), count)
    )
    assert cost(break_lines(widths, 200)) == min(it for it in every if it[1] <= 200)
