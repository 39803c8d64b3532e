"""Another program changes the open project's file, or a part of it is damaged."""

import os
import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import psutil
import pytest

from treegraft.engine.annotation import Status
from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.conllu import load_conllu
from treegraft.engine.store import backups
from treegraft.engine.store.database import FileChanged
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.collections import COLLECTIONS
from treegraft.engine.workflows.corpus.exporting import export
from treegraft.engine.workflows.treebank.editing import Editor

EVENTS = {
    "replaced": lambda path, other: other.replace(path),
    "overwritten": lambda path, other: shutil.copyfile(other, path),
    "overwritten with text": lambda path, _: path.write_text("no database " * 999),
    "renamed": lambda path, _: path.rename(path.with_name("renamed.treegraft")),
    "deleted": lambda path, _: path.unlink(),
}


@pytest.mark.skipif(os.name == "nt", reason="Windows moves no open file")
@pytest.mark.parametrize("event", EVENTS)
def test_the_next_edit_notices_and_the_work_can_be_kept(sample_path, tmp_path, event):
    other = shutil.copy(sample_path, tmp_path / "theirs.treegraft")
    with Project.open(other) as theirs:
        Editor(theirs).set_note(9, "theirs")
    with Project.open(sample_path) as project:
        backup, editor = backups.back_up(project), Editor(project)
        editor.accept(1)
        editor.set_note(2, "undone")
        editor.undo()
        EVENTS[event](sample_path, other)
        left = sample_path.exists() and sample_path.read_bytes()
        with pytest.raises(FileChanged):
            editor.accept(3)
        backups.rescue(project, tmp_path / "kept.treegraft", backup, COLLECTIONS)
    with Project.open(tmp_path / "kept.treegraft") as kept:
        assert (kept.pairs.count(Status.REVIEWED), len(kept.pairs), kept.pairs[2].note) == (
            1,
            150,
            "",
        )
    assert left == (sample_path.exists() and sample_path.read_bytes())


def test_one_file_has_one_writer_whatever_its_name(project, tmp_path):
    os.link(project.path, tmp_path / "other name.treegraft")
    with pytest.raises(TreegraftError, match="another window"):
        Project.open(tmp_path / "other name.treegraft")


def test_an_export_beside_the_writer_writes_nothing_into_the_project(project, tmp_path):
    before = project.path.read_bytes()
    with Project.open(project.path, read_only=True) as reader:
        export(reader, tmp_path / "out.conllu")
    assert project.path.read_bytes() == before
    assert [text for _, text in project.exchanges] == [(tmp_path / "out.conllu").read_text()]


def test_a_network_drive_gets_no_write_ahead_log(sample_path, monkeypatch):
    share = SimpleNamespace(mountpoint=str(sample_path.parent), fstype="cifs", opts="rw")
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: [share])
    with Project.open(sample_path) as project:
        Editor(project).accept(1)
        assert project.database.value("PRAGMA journal_mode") == "delete"
        assert project.pairs[1].status is Status.REVIEWED


@pytest.mark.parametrize("byte", [0, 40, -6, -1])
def test_a_damaged_sentence_is_named_and_the_rest_exported(sample_path, tmp_path, byte):
    with closing(sqlite3.connect(sample_path)) as connection, connection:
        [(body,)] = connection.execute("SELECT body FROM pairs WHERE id = 7")
        damaged = bytearray(body)
        damaged[byte] ^= 0x10
        connection.execute("UPDATE pairs SET body = ? WHERE id = 7", [bytes(damaged)])
    with Project.open(sample_path, read_only=True) as project:
        assert "number 7 " in str(export(project, tmp_path / "out.conllu"))
    assert len(load_conllu(tmp_path / "out.conllu")) == 149
