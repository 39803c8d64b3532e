"""What Windows does differently, acted out on any system."""

import tempfile
import time
from pathlib import Path, PurePosixPath, PureWindowsPath

import pycrfsuite
import pytest

from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.files import write_text
from treegraft.engine.learning.crf import Crf
from treegraft.engine.progress import SILENT
from treegraft.engine.store.database import file_uri
from treegraft.engine.store.job_workspace import discard_workspace, job_workspace, workspace_path


@pytest.fixture
def hold_open(monkeypatch):
    """Has the next so many moves refused, as Windows refuses those of an open file."""
    replace, refusals = Path.replace, []

    def refusing(path, target):
        if refusals:
            raise refusals.pop()
        return replace(path, target)

    error = PermissionError(13, "Access is denied")
    error.winerror = 5
    monkeypatch.setattr(Path, "replace", refusing)
    monkeypatch.setattr(time, "sleep", lambda _: None)
    return lambda times: refusals.extend([error] * times)


def test_a_file_is_replaced_once_another_program_lets_go(tmp_path, hold_open):
    hold_open(2)
    write_text(tmp_path / "out.txt", ["new"])
    assert (tmp_path / "out.txt").read_text() == "new"


def test_a_file_that_stays_open_is_left_with_advice(tmp_path, hold_open):
    path = tmp_path / "out" / "old.txt"
    path.parent.mkdir()
    path.write_text("old")
    hold_open(100)
    with pytest.raises(TreegraftError, match="close it there"):
        write_text(path, ["new"])
    assert [file.read_text() for file in path.parent.iterdir()] == ["old"]


def test_a_draft_is_discarded_once_its_readers_have_ended(sample_path, hold_open):
    with job_workspace(sample_path):
        pass
    hold_open(2)
    discard_workspace(sample_path)
    assert not workspace_path(sample_path).exists()


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\server\share\a b"), "file:////server/share/a%20b?mode=ro"),
        (PureWindowsPath(r"C:\work\a#b"), "file:///C:/work/a%23b?mode=ro"),
        (PurePosixPath("/work/a?b"), "file:///work/a%3Fb?mode=ro"),
    ],
)
def test_sqlite_is_given_no_host(path, uri):
    assert file_uri(path, "ro") == uri


def test_crfsuite_is_given_no_path_beyond_ascii(tmp_path, monkeypatch):
    opened = []

    class Tagger(pycrfsuite.Tagger):
        def open(self, name):
            opened.append(name)
            return super().open(name)

    folder, before = tmp_path / "ئالىم", Path.cwd()
    folder.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    monkeypatch.setattr(pycrfsuite, "Tagger", Tagger)
    crf = Crf.train([([["a"], ["b"]], "AB")] * 5, "Training", SILENT)
    assert crf.tag([["a"], ["b"]]) == ["A", "B"]
    assert [name.isascii() for name in opened] == [True]
    assert Path.cwd() == before
