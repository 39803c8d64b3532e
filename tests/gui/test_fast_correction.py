import xml.etree.ElementTree as ElementTree
from itertools import combinations
from random import Random

import pytest
from helpers import CASES, random_tree
from PySide6.QtGui import QImage

from treegraft.engine.annotation import Flag, Layer, Pair, Side, Status, inventory
from treegraft.engine.annotation.doubt import by_doubt
from treegraft.engine.languages import get_language
from treegraft.engine.store.models import Role
from treegraft.gui.widgets.canvas.diagram import Diagram
from treegraft.gui.widgets.canvas.shapes import Options


@pytest.fixture
def panel(sample, qtbot):
    qtbot.waitUntil(lambda: bool(sample.view.trees.panel.suggestions.table.records), timeout=60_000)
    return sample.view.trees.panel


def test_tab_walks_the_doubts_and_a_digit_takes_a_suggestion(sample, panel):
    first, second = (word.id for word in by_doubt(sample.target)[:2])
    sample.press("Tab")
    assert sample.canvas.selected.id == first
    sample.press("Tab")
    assert sample.canvas.selected.id == second
    sample.press("Shift+Tab")
    arc = panel.suggestions.table.records[1]
    sample.press("2")
    word = sample.target[first]
    assert (word.head, word.label) == (arc.head, arc.label)
    assert word.is_fixed(Layer.HEAD)


def test_a_word_shows_its_translations(sample, panel, qtbot):
    sample.select(6)
    qtbot.waitUntil(lambda: "书" in panel.inspector.translations.text())


def test_gloss_split_and_merge_by_keyboard(sample):
    sample.press("J", "G")
    sample.type("daughter")
    sample.press("Return")
    assert sample.target[2].get_misc("Gloss") == "daughter"
    forms = sample.target.forms
    sample.press("X", "End")
    sample.type(" x")
    sample.press("Return")
    assert len(sample.target.words) == len(forms) + 1
    sample.press("M")
    assert sample.target.forms == forms


def test_the_table_edits_and_refuses(sample, panel):
    sample.press("Ctrl+T")
    model = panel.table.model()
    assert model.setData(model.index(1, 1), "lemma")
    assert sample.target[2].lemma == "lemma"
    assert not model.setData(model.index(1, 3), "99")
    assert "A head is" in sample.message


def test_a_note_is_saved_on_leaving_the_sentence_or_the_project(sample, sample_path):
    sample.press("Ctrl+K")
    sample.type("ask a speaker")
    sample.menu("Next record")
    assert sample.workspace.pair_id == 2
    sample.view.trees.panel.notes.note.setFocus()
    sample.type("second")
    sample.menu("Close project")
    sample.window.open_path(sample_path)
    assert [sample.project.pairs[it].note for it in (1, 2)] == ["ask a speaker", "second"]


def test_a_failed_check_is_listed_and_holds_up_accepting_once(sample, panel):
    sample.press("J", "L")
    sample.type("punct")
    sample.press("Return", "End", "C")
    assert "punct" in panel.checks.records[0].message
    assert sample.canvas.selected.id == panel.checks.records[0].word
    sample.press("Return")
    assert sample.workspace.pair.status is Status.IN_PROGRESS
    sample.press("Return")
    assert sample.project.pairs[1].status is Status.REVIEWED


def test_search_and_replace_with_a_preview(sample, panel, qtbot):
    sample.press("Ctrl+F")
    sample.type("kitab label=obj")
    sample.press("Return")
    qtbot.waitUntil(panel.search.replace_button.isEnabled)
    hits = list(panel.search.table.records)
    panel.search.table.selectRow(1)
    assert (sample.workspace.pair_id, sample.canvas.selected.id) == (
        hits[1].pair_id,
        hits[1].word.id,
    )
    sample.click(panel.search.replace_button)
    sample.type("iobj")
    model = sample.dialog.table.model()
    model.setData(model.index(0, 0), None)
    sample.dialog.accept()
    labels = [sample.project.pairs[hit.pair_id].target[hit.word.id].label for hit in hits]
    assert labels == ["obj"] + ["iobj"] * (len(hits) - 1)


def test_a_corrected_link_is_offered_elsewhere(sample, qtbot):
    sample.view.show_tab("Alignment")
    sample.click_word(12, Side.SOURCE)
    sample.click_word(6)
    qtbot.waitUntil(sample.view.alignment.link_offer.button.isVisible)
    sample.press("A")
    qtbot.waitUntil(lambda: len(sample.dialog.table.records) > 2)
    meeting = sample.dialog.table.records[0]
    sample.dialog.accept()
    assert meeting.cell in sample.project.pairs[meeting.pair_id].links.removed


def test_links_by_keyboard(sample):
    sample.view.show_tab("Alignment")
    sample.press("Space", "J", "Space")
    assert (2, 1) in sample.workspace.pair.links
    sample.press("O")
    assert not sample.workspace.pair.links.present[2, 1].sure


def test_merged_pairs_are_flagged_and_split_again_where_they_met(sample):
    texts = sample.workspace.pair.source.text, sample.target.text
    sample.press("Ctrl+Shift+M")
    assert sample.workspace.summary.flags & Flag.SEVERAL_SENTENCES
    sample.press("Ctrl+Shift+X")
    sample.dialog.accept()
    assert (sample.workspace.pair.source.text, sample.target.text) == texts
    assert len(sample.project.pairs) == 150


def test_retraining_runs_in_the_background_and_leaves_the_tree_in_view(sample):
    sample.view.models.every.setValue(5)
    sample.press(*["Return"] * 4)
    assert sample.window.jobs.is_idle
    sample.press("Return")
    shown = sample.target
    sample.finish_jobs()
    assert sample.project.models.active(Role.TARGET_PARSER).report["accepted"] == 5
    assert sample.project.pairs[6].target == shown


def test_figures_keep_users_text_as_text(sample, tmp_path):
    sample.press("W")
    sample.type("<b>&_\\x")
    sample.press("Return")
    for suffix in ("svg", "pdf", "png", "tex"):
        sample.will_choose(tmp_path / f"tree.{suffix}")
        sample.menu("Export as a figure")
    assert "<b>&_\\x" in "".join(ElementTree.parse(tmp_path / "tree.svg").getroot().itertext())
    assert (tmp_path / "tree.pdf").read_bytes().startswith(b"%PDF")
    assert QImage(str(tmp_path / "tree.png")).width() > 1000
    latex = (tmp_path / "tree.tex").read_text()
    assert r"\textless{}b\textgreater{}\symbol{38}\_\textbackslash{}x" in latex
    assert latex.count(r"\depedge") + 2 == len(sample.target.words) + len(
        sample.workspace.pair.source.words
    )


@pytest.mark.parametrize("hierarchy", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_no_labels_overlap_in_a_sixty_word_sentence(app, seed, hierarchy):
    generator = Random(seed)
    sentence = random_tree(generator, 60)
    for word in sentence.words:
        word.label = generator.choice(list(inventory.labels()))
    language = get_language("en")
    texts = Diagram(
        Pair(target=sentence), language, language, Options(hierarchy=hierarchy)
    ).shapes.texts
    assert len(texts) == 180
    assert not any(one.rect.intersects(other.rect) for one, other in combinations(texts, 2))


def test_empty_nodes_show_and_a_plain_treebank_edits(app, tmp_path):
    app.create_project(CASES / "conllu/empty-nodes.conllu", location=tmp_path / "plain")
    assert "empty 5.1" in [text.text for text in app.canvas.diagram.shapes.texts]
    app.drag(1, 3)
    assert (app.target[1].head, app.target[1].deps) == (3, "3:nsubj")
    assert app.target.empty_nodes


def test_a_cell_that_is_being_typed_in_is_saved_before_accepting(sample):
    sample.press("Ctrl+T", "Right")
    sample.type("lemma")
    sample.menu("Accept")
    pair = sample.project.pairs[1]
    assert (pair.status, pair.target[1].lemma) == (Status.REVIEWED, "lemma")


def test_a_typed_comment_survives_a_merge(sample):
    sample.press("Ctrl+K", "Tab", "Ctrl+End", "Return")
    sample.type("source = fieldwork")
    sample.menu("Merge with the next sentence")
    assert sample.target.get_comment("source") == "fieldwork"


def test_tab_calls_off_a_half_drawn_arc(sample):
    sample.click_word(6)
    sample.press("Tab", "Tab", "Return")
    assert sample.project.pairs[1].status is Status.REVIEWED


def test_a_held_key_does_not_accept_again(sample):
    assert not sample.view.trees.commands["accept"].autoRepeat()
    assert sample.view.trees.word_keys.commands["next_word"].autoRepeat()


def test_confirming_a_word_goes_on_and_counts_as_no_correction(sample):
    sample.press("V")
    assert all(map(sample.target[1].is_fixed, (Layer.HEAD, Layer.LABEL, Layer.TAG)))
    assert (sample.canvas.selected.id, sample.workspace.pair.corrections) == (2, 0)


def test_a_count_lists_the_words_behind_it(sample, panel, qtbot):
    sample.press("Ctrl+F")
    sample.type("tag=NOUN count=label")
    sample.press("Return")
    search = panel.search
    qtbot.waitUntil(lambda: search.counts.isVisible() and search.replace_button.isEnabled())
    assert sum(count for _, count in search.counts.records) == len(search.table.records)
    search.counts.selectRow(1)
    qtbot.waitUntil(search.replace_button.isEnabled)
    (label,), count = search.counts.records[1]
    assert [hit.word.label for hit in search.table.records] == [label] * count
