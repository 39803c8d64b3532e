import itertools
import multiprocessing
import os
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from helpers import heads, marked

from treegraft.engine.annotation import Flag, Status
from treegraft.engine.formats.conllu import load_conllu
from treegraft.engine.languages import get_language
from treegraft.engine.names.types import Method
from treegraft.engine.store import backups
from treegraft.engine.store.project import Project
from treegraft.engine.workflows import models
from treegraft.engine.workflows.abbreviations.collections import MINING, PAIRS
from treegraft.engine.workflows.collections import COLLECTIONS
from treegraft.engine.workflows.compression.collections import RATINGS, SENTENCES
from treegraft.engine.workflows.corpus.exporting import export
from treegraft.engine.workflows.entities.collections import OWN
from treegraft.engine.workflows.names.collections import NAMES
from treegraft.engine.workflows.names.finding import Finder
from treegraft.engine.workflows.treebank.editing import Editor

FIXTURES = Path(__file__).parent.parent / "fixtures"


def parses_as_it_was_taught(parser):
    taught = load_conllu(FIXTURES / "format-1.conllu")[0]
    sentence = taught.without_annotation()
    parser.parse(sentence)
    return heads(sentence) == heads(taught)


def test_a_project_of_format_1_opens_whole(tmp_path):
    with Project.open(
        shutil.copy(FIXTURES / "format-1.treegraft", tmp_path / "old.treegraft")
    ) as project:
        for name in ("format-1.conllu", "format-1.align"):
            export(project, tmp_path / name)
            assert (tmp_path / name).read_bytes() == (FIXTURES / name).read_bytes()
        assert (project.pairs[4].note, project.pairs[4].flags) == ("A note", Flag.FOLLOW_UP)
        assert project.pairs[5].status is Status.SKIPPED
        assert parses_as_it_was_taught(models.TARGET_PARSER.in_use(project))
        assert [list(Editor(project).undo().pair_ids) for _ in range(7)] == [
            [5],
            [4],
            [4],
            [3],
            [2],
            [1],
            [],
        ]
        assert project.pairs.counts() == {Status.UNREVIEWED: 12}


def test_a_model_of_format_1_parses():
    assert parses_as_it_was_taught(models.TARGET_PARSER.load(FIXTURES / "format-1.model"))


def test_a_project_of_format_1_gains_the_other_tabs(tmp_path):
    path = shutil.copy(FIXTURES / "format-1.treegraft", tmp_path / "old.treegraft")
    with Project.open(path, read_only=True) as project:
        assert len(project.pairs) == 12
    with Project.open(path) as project:
        assert project.records(OWN).add_all([marked(["text"])]) == 1


def test_a_project_of_format_2_opens_whole_with_a_model_of_each_task(tmp_path):
    path = shutil.copy(FIXTURES / "format-2.treegraft", tmp_path / "old.treegraft")
    with Project.open(path) as project:
        collections = (OWN, NAMES, PAIRS, SENTENCES, RATINGS)
        assert [len(project.records(collection).all()) for collection in collections] == [
            15,
            26,
            5,
            12,
            2,
        ]
        assert project.records(MINING).only.nodes

        taught = project.records(OWN).all(Status.REVIEWED)[0]
        recogniser = models.RECOGNISER.in_use(project)
        [found] = recogniser.suggest([marked(taught.target.forms)])
        assert found.entities.suggested == taught.entities.confirmed
        name = project.records(NAMES).all(Status.REVIEWED)[0]
        matcher = Finder(project, get_language("zh")).matcher_for(["Robert", name.original])
        assert matcher.rank(name.text, Method.LEARNED)[0].candidate == name.original
        shortener = models.ABBREVIATION_MODEL.in_use(project)
        assert shortener.shorten("北京大学")[0].short == "北大"
        pair = project.records(SENTENCES).all(Status.REVIEWED)[0]
        assert (
            models.COMPRESSOR.in_use(project).compressor.compress(pair.sentence, len(pair.kept))
            == pair.kept
        )

        for _ in range(4):
            Editor(project).undo()
        assert project.history.next_undo is None
        assert not project.records(RATINGS)
        assert project.records(PAIRS).counts() == {Status.UNREVIEWED: 5}


def upgrade_until(path, statements):
    """Dies without warning at one of the upgrade's statements."""
    connect, left = sqlite3.connect, itertools.count(statements, -1)

    def mortal(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(lambda _: next(left) or os._exit(9))
        return connection

    sqlite3.connect = mortal
    Project.open(path).close()


def everything_in(path):
    with Project.open(path) as project:
        records = {name: project.records(it).all() for name, it in COLLECTIONS.items()}
        return records, project.history.latest(99)


@pytest.mark.skipif(sys.platform == "win32", reason="starts its victims by forking")
@pytest.mark.parametrize("number", [1, 2])
def test_an_upgrade_survives_a_kill_and_keeps_the_old_file(tmp_path, number):
    old, context = FIXTURES / f"format-{number}.treegraft", multiprocessing.get_context("fork")
    expected = everything_in(shutil.copy(old, tmp_path / "whole.treegraft"))
    [backup] = backups.backups()
    with closing(sqlite3.connect(backup.path)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (number,)
    for statements in (8, 14, 20, 26, 32, 40):
        path = shutil.copy(old, tmp_path / f"{statements}.treegraft")
        victim = context.Process(target=upgrade_until, args=(path, statements))
        victim.start()
        victim.join()
        assert victim.exitcode == 9
        assert everything_in(path) == expected
