"""A full disk, a read-only folder and damaged files: a clear message, and the old data whole."""

import os
import random
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from treegraft.engine.errors import TreegraftError
from treegraft.engine.store import backups
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.corpus.exporting import export
from treegraft.engine.workflows.treebank.editing import Editor

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and modes")


@contextmanager
def full_disk(free_bytes):
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (free_bytes, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def without_privileges():
    """Root may write anywhere."""
    is_root = os.geteuid() == 0
    if is_root:
        os.seteuid(65534)
    try:
        yield
    finally:
        if is_root:
            os.seteuid(0)


@posix_only
def test_an_edit_on_a_full_disk_is_refused_and_works_once_there_is_room(project):
    editor, before = Editor(project), project.pairs[1]
    with full_disk(1000), pytest.raises(TreegraftError, match="cannot be read or written"):
        editor.accept(1)
    assert project.pairs[1] == before
    editor.accept(1)
    assert project.pairs[1] != before


@posix_only
def test_a_failed_export_leaves_the_old_file(project, tmp_path):
    path = tmp_path / "out" / "old.conllu"
    path.parent.mkdir()
    path.write_text("old")
    with full_disk(1000), pytest.raises(TreegraftError, match=r"old.conllu: cannot be written"):
        export(project, path)
    assert [file.read_text() for file in path.parent.iterdir()] == ["old"]


@posix_only
def test_a_project_in_a_read_only_folder_can_be_read_but_not_changed(sample_path):
    with TemporaryDirectory() as name:
        folder = Path(name)
        path = shutil.copy(sample_path, folder / "p.treegraft")
        folder.chmod(0o555)
        with without_privileges():
            with pytest.raises(TreegraftError, match="Copy it to a folder of your own"):
                Project.open(path)
            with Project.open(path, read_only=True) as project:
                assert len(project.pairs) == 150
                with pytest.raises(TreegraftError, match="cannot be written"):
                    export(project, folder / "out.conllu")
        assert path.read_bytes() == sample_path.read_bytes()


@pytest.mark.parametrize("damage", ["cut short", "overwritten", "empty"])
def test_a_damaged_project_is_refused_by_name_and_left_untouched(sample_path, damage):
    data = sample_path.read_bytes()
    noise = random.Random(1).randbytes(40_000)
    damaged = {
        "cut short": data[:50_000],
        "overwritten": data[:90_000] + noise + data[130_000:],
        "empty": b"",
    }[damage]
    sample_path.write_bytes(damaged)
    with pytest.raises(TreegraftError, match=sample_path.name):
        Project.open(sample_path)
    assert sample_path.read_bytes() == damaged


def test_backups_rotate_and_only_edits_make_one(project, tmp_path):
    assert backups.back_up(project) == backups.back_up(project)
    for count in range(backups.KEPT_BACKUPS + 2):
        Editor(project).set_note(1, str(count))
        backups.back_up(project)
        backups.back_up(project)
    kept = backups.backups()
    assert len(kept) == backups.KEPT_BACKUPS
    backups.restore(kept[-1], tmp_path / "restored.treegraft")
    with Project.open(tmp_path / "restored.treegraft") as restored:
        assert restored.pairs[1].note == "2"
    with pytest.raises(TreegraftError, match="exists"):
        backups.restore(kept[0], project.path)
