"""UD's validator as a separate program: the real one, and stand-ins that misbehave."""

import sys
import time
from pathlib import Path

import pytest
from helpers import tree

from treegraft.engine.formats.conllu import write_conllu
from treegraft.engine.progress import Cancelled, Progress
from treegraft.engine.workflows.quality import official
from treegraft.engine.workflows.treebank.inspecting import check_file

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are scripts")


@pytest.fixture
def sentences():
    trees = [tree([None]), tree([0, 1]), tree([0, 1])]
    for number, sentence in enumerate(trees):
        sentence.comments = [f"# sent_id = s{number}", f"# text = {sentence.text}"]
    trees[2][2].feats = "Case=Akk"
    return trees


@pytest.fixture
def installed(monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent))


@pytest.fixture
def stand_in(monkeypatch, tmp_path):
    def install(code):
        program = tmp_path / official.PROGRAM
        program.write_text(f"#!{sys.executable}\n{code}\n", encoding="utf-8")
        program.chmod(0o755)

    monkeypatch.setenv("PATH", str(tmp_path))
    return install


def test_findings_name_their_sentence_and_word(installed, sentences):
    [found] = official.validate(sentences, "cs-CZ")
    assert (found.sentence, found.word, found.level, found.is_error) == (2, 2, 4, True)
    assert "Akk" in found.message


def test_a_language_that_ud_lacks_gives_one_warning(installed, sentences):
    [found] = official.validate(sentences, "qqq")
    assert (found.name, found.is_error) == (official.UNKNOWN_LANGUAGE, False)


def test_a_file_gets_the_line(installed, sentences, tmp_path):
    write_conllu(path := tmp_path / "cs.conllu", sentences[1:])
    assert [(it.line, is_error) for it, is_error in check_file(path, language="cs")] == [(9, True)]
    assert not [*check_file(path)]


def test_nothing_is_found_where_it_is_not_installed(stand_in, sentences):
    assert not official.is_installed()
    assert official.validate(sentences, "cs") == []


def test_a_crash_is_no_pass(stand_in, sentences):
    stand_in("raise KeyError('lost')")
    with pytest.raises(official.ValidatorFailed, match="lost"):
        official.validate(sentences, "cs")


def test_it_is_stopped_at_the_time_limit_or_on_request(stand_in, sentences):
    class Impatient(Progress):
        def report(self, stage, done=0, total=0):
            if time.monotonic() > start + 0.5:
                raise Cancelled

    stand_in("import time; time.sleep(60)")
    start = time.monotonic()
    with pytest.raises(Cancelled):
        official.validate(sentences, "cs", Impatient())
    with pytest.raises(official.ValidatorFailed, match="did not finish"):
        official.validate(sentences, "cs", time_limit=0.2)
    assert time.monotonic() < start + 30
