import shutil

import pytest
from helpers import CASES

from treegraft.engine.encoder.types import EncoderId
from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.conllu import load_conllu
from treegraft.engine.store.backups import back_up
from treegraft.engine.store.job_workspace import job_workspace, take_results
from treegraft.engine.store.project import Project
from treegraft.engine.store.stages import Stages
from treegraft.engine.workflows import encoders
from treegraft.engine.workflows.collections import COLLECTIONS
from treegraft.engine.workflows.treebank import related
from treegraft.engine.workflows.treebank.sample import sample_corpus

CHINESE = sample_corpus().files[0]
ENCODER = EncoderId("mine", "0" * 32)


def tree(form, misc="_"):
    return f"1\t{form}\t_\tNOUN\t_\t_\t0\troot\t_\t{misc}\n\n"


GUESSED = tree("ev", "HeadOrigin=predicted")


def names(project):
    return [(it.language, it.name) for it in related.listing(project)]


def test_treebanks_and_the_encoder_travel_with_the_project(empty, write, tmp_path):
    turkish = write("a.conllu", tree("ev"))
    assert related.add_related(empty, [("Chinese", CHINESE), ("tur", turkish)]) == []
    encoders.name_encoder(empty, ENCODER)
    turkish.unlink()
    for path in (back_up(empty), shutil.copy(empty.path, tmp_path / "copy.treegraft")):
        with Project.open(path, read_only=True) as copy:
            assert names(copy) == [("tr", "a.conllu"), ("zh", CHINESE.name)]
            assert related.related_of(copy)[1].sentences == load_conllu(CHINESE)
            assert encoders.missing_encoder(copy) == ENCODER


def test_a_file_replaces_its_own_earlier_version_and_no_other(empty, write):
    for language, form in (("tr", "ev"), ("tr", "evler"), ("az", "ata"), ("az", "ata")):
        related.add_related(empty, [(language, write("train.conllu", tree(form)))])
    assert [it.sentences[0].forms[0] for it in related.related_of(empty)] == ["ata", "evler"]
    related.remove_related(empty, "train.conllu")
    assert names(empty) == [("az", "train.conllu-2")]
    with pytest.raises(TreegraftError, match=r"It has train\.conllu-2"):
        related.remove_related(empty, "train.conllu")


@pytest.mark.parametrize(
    ("language", "text", "cause"),
    [
        ("fr", (CASES / "conllu/sud.conllu").read_text("utf-8"), "SUD"),
        ("tr", GUESSED, "machine's guesses"),
        ("tr", tree("_"), "in place of its words"),
        ("tr", "", "no finished tree"),
        ("tr", "Bir ev.\n", r"a\.conllu:1: 1 column"),
        ("tr", tree("房子"), "its words are Chinese"),
        ("", tree("ev"), "name its language"),
    ],
)
def test_an_unfit_file_is_refused_with_all_the_others(empty, write, language, text, cause):
    with pytest.raises(TreegraftError, match=cause):
        related.add_related(empty, [("zh", CHINESE), (language, write("a.conllu", text))])
    assert names(empty) == []


@pytest.mark.parametrize(
    ("language", "name", "form"),
    [("sr-Latn", "a", "kuća"), ("sr", "sr_set-ud-dev", "kuća"), ("yue", "a", "屋企")],
)
def test_a_languages_other_script_is_no_mistake(write, language, name, form):
    [treebank], _ = related.read_related([(language, write(f"{name}.conllu", tree(form)))])
    assert treebank.language == language.partition("-")[0]


def test_guesses_among_peoples_trees_are_left_out_and_reported(write):
    [treebank], [problem] = related.read_related([("tr", write("a", tree("su") + GUESSED))])
    assert [it.forms[0] for it in treebank.sentences] == ["su"]
    assert "guesses: 1" in problem.cause


def test_the_limit_counts_all_of_a_projects_treebanks(empty, write, monkeypatch):
    monkeypatch.setattr(related, "MAX_RELATED_WORDS", 2)
    related.add_related(empty, [("tr", write("a", tree("su") * 2))])
    for count in (1, 3):
        with pytest.raises(TreegraftError, match="words in all"):
            related.add_related(empty, [("tr", write("b", tree("ev") * count))])


def test_the_language_is_told_from_the_name_or_the_script(write):
    paths = write("tr_imst-ud-train.conllu", tree("ev")), CHINESE, write("my_trees", tree("ev"))
    assert list(map(related.likely_language, paths)) == ["tr", "zh", ""]


def test_what_the_person_sets_during_a_job_stays(empty, write):
    encoders.name_encoder(empty, ENCODER)
    with job_workspace(empty.path):
        encoders.stop_using(empty)
        related.add_related(empty, [("tr", write("new", tree("ev")))])
    take_results(empty, COLLECTIONS)
    assert names(empty) == [("tr", "new")]
    assert encoders.encoder_of(empty) is None


@pytest.mark.parametrize(
    ("change", "resumes"),
    [
        (lambda _: None, True),
        (lambda it: encoders.name_encoder(it, ENCODER), False),
        (lambda it: related.add_related(it, [("zh", CHINESE)]), False),
    ],
)
def test_a_job_goes_on_only_with_the_same_encoder_and_treebanks(empty, change, resumes):
    with job_workspace(empty.path, job="job") as workspace:
        Stages(workspace.database, "job").once("first", lambda: None)
    change(empty)
    with job_workspace(empty.path, job="job") as workspace:
        assert Stages(workspace.database, "job").are_begun == resumes
