from dataclasses import replace

import pytest
from typer.testing import CliRunner
from validator import ud_errors

from treegraft.engine.annotation import Side
from treegraft.engine.cli import app
from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.conllu import load_conllu, parse_sentence
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.corpus.importing import add_corpus
from treegraft.engine.workflows.quality import official
from treegraft.engine.workflows.quality.checking import check_corpus
from treegraft.engine.workflows.release import splitting
from treegraft.engine.workflows.release.answers import Answers, Guesses
from treegraft.engine.workflows.release.cleaning import Column, cleaned, declaration
from treegraft.engine.workflows.release.planning import Invalid, plan_release, write_release
from treegraft.engine.workflows.release.record import load_record
from treegraft.engine.workflows.treebank import enhancing
from treegraft.engine.workflows.treebank.editing import Editor

ANSWERS = Answers("Toy", "CC BY 4.0")
TEST = "en_toy-ud-test.conllu"


def block(number, comments="", misc="_", label="nsubj"):
    """A model-written sample."""
    return (
        f"{comments}# sent_id = s{number}\n# text = Cat{number} sleeps\n"
        f"1\tCat{number}\tcat\tNOUN\tN\tNumber=Sing\t2\t{label}\t_\t{misc}\n"
        "2\tsleeps\tsleep\tVERB\tV\t_\t0\troot\t_\t_\n\n"
    )


@pytest.fixture(autouse=True)
def without_udvalidate(monkeypatch):
    monkeypatch.setattr(official, "is_installed", lambda: False)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def add(empty, write):
    def add(*blocks):
        path = write(f"{empty.pairs.count()}.conllu", "".join(blocks))
        add_corpus(empty, CorpusFiles((path,), target_language="en"))

    return add


@pytest.fixture
def release(empty, folder):
    def release(invalid=Invalid.STOP, replace_data=False, **answers):
        plan = plan_release(empty, folder, replace(ANSWERS, **answers), invalid)
        write_release(empty, plan, replace_data=replace_data)
        return plan

    return release


def names(folder):
    return {it.relative_to(folder).as_posix() for it in folder.rglob("*") if it.is_file()}


def test_only_reviewed_trees_go_out_and_their_document_is_announced(add, release, folder):
    draft = block(1, "# newdoc id = d\n# newpar\n", "HeadOrigin=projected")
    add(draft, block(2, "# filtered = why\n# text_fr = Un chat\n"), block(3))
    release()
    assert names(folder) == {TEST, "README.md", "LICENSE.txt"}
    expected = block(2, "# newdoc id = d\n# newpar\n# text_fr = Un chat\n") + block(3)
    assert (folder / TEST).read_text() == expected
    assert "creativecommons.org/licenses/by/4.0" in (folder / "LICENSE.txt").read_text()
    assert (folder / "README.md").read_text().endswith("=\n</pre>\n")


@pytest.mark.parametrize("guesses", Guesses)
def test_guesses_are_left_empty_or_declared(add, release, folder, guesses):
    marks = "LemmaOrigin=predicted|FeatsOrigin=rule:lexicon|XposOrigin=predicted"
    add(block(1, misc=f"Gloss=cat|GlossOrigin=predicted|{marks}"))
    release(guesses=guesses)
    word, readme = load_conllu(folder / TEST)[0][1], (folder / "README.md").read_text()
    values = word.lemma, word.xpos, word.feats, word.misc, word.origins
    if guesses is Guesses.EMPTY:
        assert values == ("", "", "", (), {})
        assert "Lemmas: manual native\n" in readme
        assert "Features: not available\n" in readme
    else:
        assert values == ("cat", "N", "Number=Sing", ("Gloss=cat",), {})
        assert "Lemmas: automatic with corrections\n" in readme
        assert "Features: automatic\n" in readme
        assert "Glosses: 1 automatic" in readme


def test_guessed_tags_fail_if_empty_and_are_never_called_manual(add, release):
    add(block(1, misc="TagOrigin=predicted"))
    with pytest.raises(TreegraftError, match="fail validation"):
        release()
    assert "UPOS: automatic with corrections" in release(guesses=Guesses.AUTOMATIC).declarations


@pytest.mark.parametrize(
    ("mark", "expected"),
    [("", "converted from manual"), ("|MSegOrigin=predicted", "automatic")],
)
def test_field_notes_are_declared_converted_unless_a_tool_made_them(mark, expected):
    sentence = parse_sentence(block(1, misc=f"MSeg=cat|FeatsOrigin=rule:field-notes{mark}"))
    assert declaration(cleaned(sentence, Guesses.AUTOMATIC)[1][Column.FEATURES]) == expected


def test_faults_come_before_anything_is_written(empty, add, release, folder):
    add(block(1), block(2, label="aux"))
    plan = plan_release(empty, folder, ANSWERS)
    assert [(it.pair_id, it.word) for it in plan.faults] == [(empty.pairs.id_of("s2"), 1)]
    with pytest.raises(TreegraftError, match="1 of 2"):
        write_release(empty, plan)
    assert not folder.exists()
    assert release(Invalid.KEEP).sizes == {"test": (2, 4)}
    assert release(Invalid.OMIT).sizes == {"test": (1, 2)}


def test_the_users_validator_stops_a_release_only_up_to_level_3(empty, add, folder, monkeypatch):
    add(block(1))
    monkeypatch.setattr(official, "is_installed", lambda: True)
    for level in (3, 4):
        found = [official.OfficialFinding(0, 2, level, "test", "no", is_error=True)]
        monkeypatch.setattr(official, "validate", lambda *_, found=found, **__: found)
        plan = plan_release(empty, folder, ANSWERS)
        assert list(map(str, plan.faults)) == [f"s1, word 2: level {level}: no"]
        assert bool(plan.obstacle) == (level == 3)


def test_what_ud_wants_of_a_whole_file_is_supplied(empty, add, release, folder):
    bare = block(2).split("\n", 2)[2].replace("Cat", "Cafe\u0301")
    add(block(1), bare, *map(block, range(3, 201)))
    enhancing.add_empty_node(Editor(empty), empty.pairs.id_of("s1"), Side.TARGET, "2")
    assert release().sizes == {"test": (200, 400)}
    assert ud_errors(folder / TEST, level=3) == ""
    assert "in 199 sentences, only a copy" in (folder / "README.md").read_text()


def test_the_split_is_remembered_by_the_project_and_by_the_folder(
    empty, add, release, folder, monkeypatch
):
    for name, size in {"TRAIN_FROM": 40, "DEV_FROM": 60, "LEAST_PART": 20}.items():
        monkeypatch.setattr(splitting, name, size)
    add(*map(block, range(25)))
    first = release().placed
    add(*map(block, range(25, 60)))
    assert first.items() < plan_release(empty, folder.with_name("b"), ANSWERS).placed.items()
    empty.database.run("DELETE FROM attachments")
    plan = release(replace_data=True)
    assert first.items() < plan.placed.items()
    assert plan.sizes == {"train": (40, 80), "dev": (10, 20), "test": (10, 20)}


def test_a_copy_of_a_released_file_is_not_removed(add, release, folder):
    add(block(1))
    release(name="Toy")
    first = (folder / "en_toy-ud-test.conllu").read_bytes()
    copies = ["en_toy-ud-test copy", "en_toy-ud-test-v1", "en_toy-old-ud-test", "en_toy-ud-train-a"]
    for name in copies:
        (folder / f"{name}.conllu").write_bytes(first)
    add(block(2))
    assert release(name="Toy", replace_data=True).users_data == ["en_toy-ud-train-a.conllu"]
    for name in (*copies[:3], f"not-to-release/{copies[3]}"):
        assert (folder / f"{name}.conllu").read_bytes() == first


def test_a_file_under_another_name_is_moved_and_never_deleted(add, release, folder):
    add(block(1))
    release()
    first = (folder / TEST).read_bytes()
    (folder / "en_old-ud-test.conllu").write_bytes(first)
    release()
    assert (folder / "not-to-release/en_old-ud-test.conllu").read_bytes() == first


def test_the_users_files_are_never_lost(add, release, folder):
    add(block(1))
    release()
    release(name="Other")
    assert names(folder) == {
        "en_other-ud-test.conllu",
        f"not-to-release/{TEST}",
        "README.md",
        "LICENSE.txt",
    }
    release()
    (folder / "README.md").write_text("mine")
    plan = release(genre="news")
    assert any("should say: Lemmas: manual native" in it for it in plan.notes)
    assert "Genre: news" in (folder / "not-to-release/README.md").read_text()
    (folder / TEST).write_text(block(1, "# mine\n"))
    with pytest.raises(TreegraftError, match="Nothing was written"):
        release()
    release(replace_data=True)
    assert (folder / "not-to-release/en_toy-ud-test-2.conllu").read_text() == block(1, "# mine\n")
    assert (folder / TEST).read_text() == block(1)
    assert (folder / "README.md").read_text() == "mine"


@pytest.mark.parametrize(
    "answers",
    [{"name": "../x"}, {"licence": "Mine"}, {"contributors": "A\nUPOS: x"}, {"since": "soon"}],
)
def test_bad_answers_are_refused(add, release, folder, answers):
    add(block(1))
    with pytest.raises(TreegraftError):
        release(**answers)
    assert not folder.exists()


def test_the_command_lists_faults_and_remembers_its_answers(write, tmp_path, folder):
    def run(*arguments):
        return CliRunner().invoke(app, list(map(str, arguments)))

    path = tmp_path / "toy.treegraft"
    treebank = write("a.conllu", block(1) + block(2, label="aux"))
    run("import", path, treebank, "--target-lang", "en")
    export = ("export", path, "-o", folder)
    assert run(*export, "--licence", "CC0 1.0").exit_code == 2
    stopped = run(*export, "--release", "--licence", "CC0 1.0")
    assert (stopped.exit_code, folder.exists()) == (1, False)
    assert "s2, word 1" in stopped.output
    assert run(*export, "--release", "--invalid", "omit").exit_code == 0
    assert "License: CC0 1.0" in (folder / "README.md").read_text()
    with Project.open(path) as project:
        assert list(load_record(project).placed) == ["s1"]
        assert "no record" in run(*export, "--release", "--invalid", "omit").output


def test_a_fault_between_sentences_is_listed_too(add, empty, folder):
    add(*(block(it, "# parallel_id = pud/a1\n") for it in (1, 2)))
    [fault] = plan_release(empty, folder, ANSWERS, Invalid.STOP).faults
    assert fault.sent_id == "s2" and "parallel_id" in fault.message
    [report] = check_corpus(empty)
    assert [it.faults[0].place.pair_id for it in report.kinds] == [2]
