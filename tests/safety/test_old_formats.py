import shutil
from pathlib import Path

from helpers import heads

from treegraft.engine.annotation import Flag, Status
from treegraft.engine.formats.conllu import load_conllu
from treegraft.engine.store.models import Role
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.exporting import export
from treegraft.engine.workflows.parsers import active_parser, load_parser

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
        assert parses_as_it_was_taught(active_parser(project, Role.TARGET_PARSER))
        assert [project.history.undo() for _ in range(7)] == [[5], [4], [4], [3], [2], [1], []]
        assert project.listing.status_counts() == {Status.UNREVIEWED: 12}


def test_a_model_of_format_1_parses():
    assert parses_as_it_was_taught(load_parser(FIXTURES / "format-1.model"))
