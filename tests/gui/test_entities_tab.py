from dataclasses import replace

import pytest
from helpers import CASES, marked

from treegraft.engine.annotation import Sentence, Span, Status
from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.workflows import downloads
from treegraft.engine.workflows.corpus.importing import add_corpus
from treegraft.engine.workflows.encoders import use_encoder
from treegraft.engine.workflows.entities import loading, training
from treegraft.engine.workflows.entities.collections import OWN, indicators_of, language_of, text_of
from treegraft.gui.widgets.canvas.entities import EntityPicture


@pytest.fixture
def tab(open_task):
    return open_task(loading.load_sample)


def add(app, *paths):
    app.will_choose(*paths)
    app.menu("Add files")
    app.dialog.accept()
    app.finish_jobs()


def test_raw_text_is_marked_by_mouse_and_keys_and_exported(blank, tmp_path):
    app, tab = blank, blank.view.entities
    assert tab.add_button.isVisible()
    add(app, CASES / "entities/zero-width-spaces.km.txt")
    app.press("2", "Right", "Right", "3", "Return")
    app.press("Shift+Right", "2")
    app.press("Right", "Right", "Shift+Right", "3", "Return")
    app.drag(4, 6)
    assert tab.item.entities.confirmed == [Span(3, 6, "LOC")]
    app.press("T")
    app.type("org")
    app.press("Return", "Return")
    app.will_choose(tmp_path / "out.iob2")
    app.menu("Export")
    app.dialog.statuses[Status.UNREVIEWED].setChecked(False)
    app.dialog.accept()
    app.finish_jobs()
    written = (tmp_path / "out.iob2").read_text("utf-8").splitlines()
    clean = (CASES / "entities/clean.iob2").read_text("utf-8").splitlines()
    rows = [line for line in written if not line.startswith("#")]
    assert rows == clean[: len(rows)]
    assert len(rows) == 20


def test_a_translated_corpus_gets_suggestions_from_a_gazetteer_then_by_projection(blank, write):
    app, tab = blank, blank.view.entities
    people = ["Ada", "Omar", "Lena", "Musa", "Ivan", "Rosa", "Awa", "Paul", "Nina", "Karl"]
    english = write("a.en", "".join(f"{it} went home .\n" for it in people))
    wolof = write("a.wo", "".join(f"{it} dem na .\n" for it in people))
    add_corpus(tab.project, CorpusFiles((english, wolof), "en", "wo"))
    app.will_choose(write("names.tsv", "Ada\tHERO\n"))
    tab.load_gazetteer()
    app.finish_jobs()
    assert tab.item.entities.suggested == [Span(0, 1, "HERO")]
    tagged = "".join(f"{it}\tB-PER\nwent\tO\nhome\tO\n.\tO\n\n" for it in people)
    app.will_choose(write("en.iob2", tagged))
    app.menu("Project entities")
    app.finish_jobs()
    assert tab.item.entities.suggested == [Span(0, 1, "PER")]
    assert not tab.item.entities.confirmed
    assert tab.downloads()["en-entities"].button == "Download and project"


def test_english_entities_are_downloaded_and_projected_until_that_is_stopped(
    blank, write, server, monkeypatch
):
    app, tab = blank, blank.view.entities
    people = ["Ada", "Omar", "Lena", "Musa", "Ivan", "Rosa", "Awa", "Paul", "Nina", "Karl"]
    english = write("a.en", "".join(f"{it} went home .\n" for it in people))
    wolof = write("a.wo", "".join(f"{it} dem na .\n" for it in people))
    add_corpus(tab.project, CorpusFiles((english, wolof), "en", "wo"))
    tagged = "".join(
        f"# sent_id = {it}\n# text = {it} went home\n"
        f"1\t{it}\tB-PER\t-\tx\n2\twent\tO\t-\t-\n3\thome\tO\t-\t-\n\n"
        for it in people
    )
    [real] = (it for it in downloads.catalogue() if it.id == "en-entities")
    served = replace(real, files=tuple(server.offer(it.name, tagged.encode()) for it in real.files))
    monkeypatch.setattr(downloads, "catalogue", lambda: [served])
    tab.commands.button("get_data").click()
    app.dialog.accept()
    app.finish_jobs()
    assert tab.item.entities.suggested == [Span(0, 1, "PER")]
    assert "projected entities" in tab.rounds._placeholder
    app.menu("Stop projecting entities")
    assert not tab.can_stop_projecting
    with pytest.raises(TreegraftError, match="accept them, then train"):
        training.train(tab.project)


def test_the_queue_starts_where_the_learners_differ(tab):
    assert tab.item.entities.status is Status.UNREVIEWED
    assert tab.row.rank == min(tab.items.row(it).rank for it in tab.items.ids())
    assert tab.rounds.points
    assert tab.panel.scores.records


def test_a_suggestion_is_rejected_and_undo_comes_back_to_it(app, tab):
    tab.go_to(next(row for row in tab.items.scan() if row.item.entities.suggested))
    here, span = tab.row.id, tab.item.entities.suggested[0]
    app.press("R", "N")
    assert tab.items[here].entities.rejected == [span]
    app.view.show_tab("Corpus")
    app.press("Ctrl+Z")
    assert (app.view.tab, tab.row.id, tab.item.entities.suggested[0]) == (tab, here, span)


def test_words_are_split_and_merged(app, tab):
    forms = tab.item.target.forms
    app.select(1)
    app.press("M")
    assert len(tab.item.target.forms) == len(forms) - 1
    app.press("X")
    app._focus().setText(f"{forms[0]} {forms[1]}")
    app.press("Return")
    assert tab.item.target.forms == forms


def test_a_mark_is_applied_to_all_its_occurrences(blank, qtbot):
    texts = ["شىنجاڭ", "بۇ شىنجاڭ", "شىنجاڭ چوڭ"]
    blank.project.records(OWN).add_all(marked(text.split()) for text in texts)
    blank.workspace.project_changed.emit()
    blank.press("3", "A")
    qtbot.waitUntil(lambda: len(blank.dialog.table.records) == 2)
    blank.dialog.accept()
    assert [len(it.entities.confirmed) for it in blank.view.entities.items.all()] == [1, 1, 1]


def test_retraining_and_comparing_fill_the_panel(app, tab):
    app.menu("Indicator words")
    app.dialog.text.setPlainText(" ក្រសួង \n\nគណបក្ស")
    app.dialog.accept()
    assert indicators_of(app.project) == ["ក្រសួង", "គណបក្ស"]
    app.press("Return", "Ctrl+Shift+T")
    app.finish_jobs()
    assert len(tab.panel.history.records) == 2
    app.menu("Compare")
    app.finish_jobs()
    assert len(tab.methods.table.records) == 6


def test_a_stray_tag_is_reported_and_repaired(blank):
    add(blank, CASES / "entities/i-after-o.iob2")
    tab = blank.view.entities
    assert "i-after-o.iob2:9" in blank.message
    tab.go_to(next(tab.items.scan(Status.BROKEN)))
    blank.click(tab.repair_button)
    blank.dialog.text.setPlainText(text_of(tab.item).replace("I-LOC", "B-LOC", 1))
    blank.dialog.accept()
    assert tab.counts() == {Status.REVIEWED: 4}


def test_clearing_shows_the_empty_page_and_can_be_undone(app, tab):
    count = len(tab.items)
    app.menu("Clear this tab")
    assert tab.add_button.isVisible()
    app.press("Ctrl+Z")
    assert (len(tab.items), tab.canvas.isVisible()) == (count, True)


def test_every_empty_tab_offers_its_sample(blank, qtbot):
    for tab in blank.view.tabs:
        blank.view.show_tab(tab.title)
        assert tab.sample_button.isVisible()
    blank.view.show_tab("Entities")
    blank.click(blank.view.entities.sample_button)
    qtbot.waitUntil(lambda: blank.project.path.stem == "Sample")
    blank.finish_jobs()
    assert blank.view.entities.item.target.words


def test_adding_files_is_an_undo_step_that_takes_the_language_with_it(blank):
    for _ in range(2):
        add(blank, CASES / "entities/clean.iob2")
    assert "Here already" in blank.message
    assert (len(blank.view.entities.items), language_of(blank.project).code) == (4, "km")
    blank.press("Ctrl+Z")
    assert (len(blank.view.entities.items), language_of(blank.project).code) == (0, "und")


def test_dragging_gives_a_type_that_the_corpus_has(blank):
    pairs = [marked(["a"], [Span(0, 1, "NAME")]), marked(["b", "c"])]
    pairs[0].entities.status = Status.REVIEWED
    blank.project.records(OWN).add_all(pairs)
    blank.workspace.project_changed.emit()
    blank.drag(1, 2)
    assert blank.view.entities.item.entities.confirmed == [Span(0, 2, "NAME")]


def test_the_corpus_is_shown_with_its_translation_and_shares_its_words(blank):
    files = (CASES / "bitext/clean.zh.txt", CASES / "bitext/clean.ug.txt")
    add_corpus(blank.project, CorpusFiles(files))
    blank.workspace.reload()
    blank.view.show_tab("Entities")
    tab, words = blank.view.entities, len(blank.project.pairs[1].target.words)
    assert blank.project.pairs[1].source.text in tab.translation.text()
    blank.press("M", "2", "Return")
    pair = blank.workspace.pair
    assert (len(pair.target.words), pair.status) == (words - 1, Status.UNREVIEWED)
    assert pair.entities.status is Status.REVIEWED
    add(blank, CASES / "entities/clean.iob2")
    assert (len(tab.items), tab.place.isVisible(), tab.move_button.isVisible()) == (4, True, False)
    tab.place.setCurrentIndex(1)
    tab.place.activated.emit(1)
    assert tab.item.source.words


def test_the_tabs_own_sentences_are_moved_into_a_corpus_of_their_language(app, tab):
    count = len(tab.items)
    app.project.settings.change(target_language="km")
    app.project.pairs.add(marked(["ក"]))
    app.workspace.reload()
    app.click(tab.move_button)
    assert (len(app.project.pairs), len(tab.items)) == (count + 1, count + 1)
    app.press("Ctrl+Z")
    assert (len(app.project.pairs), len(tab.items)) == (1, count)


def test_the_tab_says_what_training_found_of_the_encoder(app, tab, tiny_encoder, monkeypatch):
    monkeypatch.setattr("treegraft.engine.entities.tagger._MIN_STEPS", 1)
    use_encoder(app.project, tiny_encoder)
    training.train(app.project)
    tab.refresh()
    assert "The encoder tiny does not clearly help" in tab.panel.verdict.text()


def test_brackets_face_as_a_right_to_left_sentence_runs(qapp):
    picture = EntityPicture(Sentence.of(["زوران", "(", "Z", ")", "كەلدى"]), 800, {})
    shown = [it.text for it in picture.shapes.texts if it.word]
    assert shown[1:4] == ["\u2067(\u2069", "\u2066Z\u2069", "\u2067)\u2069"]
