import pytest

from treegraft.engine.annotation import READABLE, Flag, Status
from treegraft.engine.api import Corpus
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.corpus import regrouping
from treegraft.engine.workflows.corpus.importing import import_corpus
from treegraft.engine.workflows.treebank.editing import Editor

# Model-written. The French lacks one of two sentences that are alike, and joins the last two.
ENGLISH = """The Storm

Marta left Lisbon in 1984 with 3 friends. The sea was calm. The sky was blue. Did Captain Bruno see
the 12 rocks near Madeira? They reached Funchal on day 9. Pedro sold 45 barrels there.
"""
FRENCH = """La tempête

Marta a quitté Lisbonne en 1984 avec 3 amis. Il faisait très beau. Le capitaine Bruno a-t-il vu \
les 12 rochers près de Madère ? Ils sont à Funchal le jour 9, où Pedro vend 45 barils.
"""


@pytest.fixture
def files(tmp_path):
    paths = tmp_path / "story.en", tmp_path / "story.fr"
    for path, text in zip(paths, (ENGLISH, FRENCH), strict=True):
        path.write_text(text, "utf-8")
    return paths


def pairs_of(project):
    return [project.pairs[it[0]] for it in project.pairs.texts()]


def test_the_window_opens_on_the_doubtful_pairs_and_clears_them(app, files, tmp_path):
    app.window.new_project(files)
    assert "running text" in app.dialog.status.text()
    app.dialog.documents.setChecked(True)
    app.dialog.location.setText(str(tmp_path / "story.treegraft"))
    app.dialog.accept()
    app.finish_jobs()
    tab = app.view.corpus
    assert app.view.tab is tab
    assert tab.pairing.isVisible()
    doubtful = [it for it in pairs_of(app.project) if Flag.DOUBTFUL_PAIRING in it.flags]
    assert doubtful
    app.qtbot.waitUntil(lambda: len(tab.pages.table.records) == len(doubtful))
    assert app.workspace.pair == doubtful[0]
    for _ in doubtful:
        app.menu("Paired correctly")
    assert not any(it.flags for it in pairs_of(app.project))
    app.menu("Undo")
    assert app.workspace.pair == doubtful[-1]


def test_all_text_comes_in_and_either_side_can_be_split_off(files, tmp_path):
    path = tmp_path / "story.treegraft"
    report = import_corpus(path, CorpusFiles(files, "en", "fr", documents=True))
    with Project.open(path) as project:
        pairs, editor = pairs_of(project), Editor(project)
        assert " ".join(it.source.text for it in pairs).split() == ENGLISH.split()
        assert " ".join(it.target.text for it in pairs).split() == FRENCH.split()
        assert report.doubtful == sum(it.pairing_confidence < 0.95 for it in pairs)
        assert all(it.status is Status.SKIPPED for it in pairs if not it.target.words)
        assert [it.target.comments[0] for it in pairs[:2]] == ["# newpar"] * 2
        last_id, last = list(project.pairs.scan(*READABLE))[-1]
        assert last.source.text.startswith("They reached")
        for whole_goes_to in (0, 1):
            start = last.source.forms.index("Pedro") + 1
            ids = regrouping.split_pair(editor, last_id, whole_goes_to, start).pair_ids
            halves = [project.pairs[it] for it in ids]
            assert halves[1].source.text == "Pedro sold 45 barrels there."
            assert halves[whole_goes_to].target.sent_id == last.target.sent_id
            assert not halves[1 - whole_goes_to].target.words
            assert [it.pairing_confidence for it in halves] == [None, None]
            editor.undo()


def test_one_file_is_only_split(files):
    with Corpus.load(files[0], target_language="en", documents=True) as corpus:
        assert len(corpus) == 7
