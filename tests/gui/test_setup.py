"""Getting the encoder, treebanks and news through the window."""

import shutil

import pytest
from PySide6.QtCore import Qt

from treegraft.engine.encoder import library
from treegraft.engine.encoder.types import EncoderId, MissingEncoder
from treegraft.engine.formats.conllu import load_conllu
from treegraft.engine.workflows import downloads, encoders
from treegraft.engine.workflows.background import failure_of
from treegraft.engine.workflows.corpus import news
from treegraft.engine.workflows.downloads import Dataset
from treegraft.engine.workflows.treebank import related
from treegraft.engine.workflows.treebank.sample import sample_corpus
from treegraft.gui.dialogs.base import Buttons
from treegraft.gui.training import Training

CHINESE, UYGHUR = sample_corpus().files
TURKISH = b"1\tev\t_\tNOUN\t_\t_\t0\troot\t_\t_\n\n"


@pytest.fixture(autouse=True)
def catalogue(server, monkeypatch):
    """Nothing in it, and no encoder, is anywhere but on the mock server."""
    monkeypatch.setenv("HF_ENDPOINT", server.address)
    datasets = [
        Dataset(f"{code}-pud", "{language} trees", code, "MIT", "us", (server.offer(code, data),))
        for code, data in (("zh", CHINESE.read_bytes()), ("tr", TURKISH))
    ]
    lines = {"eng": "A house.\n", "kaz": "Үй.\n", "tur": "Bir ev.\n"}
    files = tuple(server.offer(f"ref.{it}.txt", line.encode()) for it, line in lines.items())
    datasets.append(Dataset(news.NEWS, "News", "", "MIT", "us", files, ("en", "kk", "tr")))
    monkeypatch.setattr(downloads, "catalogue", lambda: datasets)
    return datasets


def ok(app):
    return app.dialog.buttons.button(Buttons.Ok)


def languages(app):
    return [it.language for it in related.listing(app.project)]


def choose_folder(app, folder):
    app.will_choose(folder)
    app.click(app.dialog.folder_button)


def test_raw_text_is_offered_the_dialog_and_goes_on_after_it(
    app, tiny_encoder, write, tmp_path, monkeypatch
):
    source = write("source.txt", "".join(f"{it.text}\n" for it in load_conllu(CHINESE)))
    app.create_project(source, UYGHUR, location=tmp_path / "raw")
    assert not app.view.corpus.encoder_hint.isVisible()
    found = []
    monkeypatch.setattr(Training, "align_and_project", lambda _: found.append(languages(app)))
    app.click(app.view.corpus.project_button)
    app.click(next(it for it in app.dialog.buttons() if it.text().startswith("Better")))
    assert "1.9 GB" in ok(app).text()
    choose_folder(app, tiny_encoder)
    app.dialog.starters.model().setData(app.dialog.starters.model().index(0, 0), Qt.Unchecked)
    app.click(ok(app))
    app.finish_jobs()
    assert found == [["tr"]]
    assert encoders.encoder_of(app.project).name == tiny_encoder.name
    assert encoders.missing_encoder(app.project) is None


def test_a_failed_encoder_keeps_the_treebanks(sample):
    sample.view.show_tab("Models")
    sample.click(sample.view.models.encoder_button)
    sample.click(ok(sample))
    sample.finish_jobs()
    assert "config.json could not be downloaded" in sample.message
    assert (encoders.encoder_of(sample.project), languages(sample)) == (None, ["tr", "zh"])
    assert "2" in sample.view.models.encoder.text()


def test_a_failed_treebank_keeps_the_encoder_and_is_offered_again(sample, server, tiny_encoder):
    del server.files["tr"]
    sample.menu("Better first drafts")
    choose_folder(sample, tiny_encoder)
    sample.click(ok(sample))
    sample.finish_jobs()
    assert encoders.encoder_of(sample.project)
    assert languages(sample) == ["zh"]
    sample.click(sample.window.messages.remedy)
    assert [it.id for it in sample.dialog.starters.ticked] == ["tr-pud"]
    sample.dialog.reject()


def test_the_dialog_says_how_much_is_here(sample, monkeypatch):
    monkeypatch.setattr(library, "fetched_bytes", lambda file, _: file.size // 2)
    sample.menu("Better first drafts")
    assert "946.7 MB of 1.9 GB" in sample.dialog.about_default.text()
    assert "946.7 MB" in ok(sample).text()
    sample.dialog.reject()


def test_own_treebanks_are_added_with_their_languages_and_removed(sample, write):
    sample.menu("Better first drafts")
    dialog = sample.dialog
    sample.will_choose(write("tr_imst-ud-train.conllu", TURKISH.decode()), CHINESE)
    sample.click(dialog.add_button)
    boxes = list(sample.dialog.boxes.values())
    assert [it.currentText() for it in boxes] == ["Turkish", "Chinese"]
    boxes[1].setCurrentText("Russian")
    sample.dialog.accept()
    assert "script" in sample.dialog.status.text()
    boxes[1].setCurrentText("zh")
    sample.dialog.accept()
    assert languages(sample) == ["tr", "zh"]
    dialog.treebanks.selectRow(0)
    sample.click(dialog.remove_button)
    assert [it.language for it in dialog.treebanks.records] == languages(sample) == ["zh"]
    dialog.reject()


def test_a_missing_encoder_must_be_the_same_one_or_none(app, project, tiny_encoder, tmp_path):
    encoders.name_encoder(project, EncoderId("theirs", "0" * 32))
    app.window.open_path(shutil.copy(project.path, tmp_path / "sent.treegraft"))
    assert "theirs" in app.message
    app.drag(3, 6)
    assert app.target[3].head == 6
    app.click(app.window.messages.remedy)
    app.will_choose(tiny_encoder)
    app.click(ok(app))
    assert "another encoder" in app.dialog.status.text()
    app.dialog.no_encoder.click()
    app.click(ok(app))
    assert (encoders.encoder_of(app.project), languages(app)) == (None, [])
    assert app.window.messages.remedy is None


def test_a_job_that_lacks_an_encoder_offers_the_dialog(sample, tiny_encoder):
    sample.window.jobs.failed.emit(failure_of(MissingEncoder(library.encoder_in(tiny_encoder))))
    sample.click(sample.window.messages.remedy)
    choose_folder(sample, tiny_encoder)
    assert sample.dialog.about_folder.text() == str(tiny_encoder)
    sample.dialog.reject()


def test_the_hint_is_given_once(sample, sample_path):
    sample.view.show_tab("Corpus")
    hint = sample.view.corpus.encoder_hint
    assert hint.isVisible()
    sample.click(hint.remedy)
    sample.dialog.reject()
    assert not hint.isVisible()
    sample.window.close_project()
    sample.window.open_path(sample_path)
    assert not sample.view.corpus.encoder_hint.isVisible()


def test_news_becomes_a_project_and_then_a_further_translation(app, tmp_path):
    app.menu("New project from public news")
    app.dialog.source.setCurrentText("English")
    assert not ok(app).isEnabled()
    app.dialog.target.setCurrentText("kaz")
    app.will_choose(tmp_path / "news")
    app.click(ok(app))
    app.finish_jobs()
    assert (app.workspace.settings.target_language, app.target.text) == ("kk", "Үй.")
    app.menu("Get data")
    app.dialog.table.selectRow(2)
    app.click(ok(app))
    app.dialog.source.setCurrentText("tr")
    app.click(ok(app))
    app.finish_jobs()
    assert app.workspace.settings.translations == {"": "en", "tr": "tr"}
