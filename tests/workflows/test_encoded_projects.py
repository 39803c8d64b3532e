import shutil
from contextlib import ExitStack

import pytest
from toy_languages import share_right, trees, write_toy_encoder
from typer.testing import CliRunner

from treegraft.engine.annotation import Flag, Status
from treegraft.engine.api import Corpus
from treegraft.engine.cli import app
from treegraft.engine.encoder import library
from treegraft.engine.encoder.encoder import open_encoder
from treegraft.engine.encoder.types import MissingEncoder
from treegraft.engine.formats.conllu import load_conllu, write_conllu
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.formats.sources import Sources
from treegraft.engine.parsing.types import Verdict
from treegraft.engine.store.collection import Task
from treegraft.engine.store.models import Role
from treegraft.engine.workflows import encoders, tasks
from treegraft.engine.workflows.compression import training as compression
from treegraft.engine.workflows.corpus.importing import add_corpus
from treegraft.engine.workflows.corpus.languages import add_translation
from treegraft.engine.workflows.treebank import first_drafts, pretraining, sources, training
from treegraft.engine.workflows.treebank.annotator import Annotator
from treegraft.engine.workflows.treebank.pipeline import align_and_project, pipeline_key
from treegraft.engine.workflows.treebank.related import add_related

PAIRS = 40


@pytest.fixture
def folder(tmp_path):
    write_toy_encoder(tmp_path / "toy")
    write_conllu(tmp_path / "fr.conllu", trees("fr", 50, seed=1))
    for code in ("en", "fr", "cy"):
        (tmp_path / f"{code}.txt").write_text("".join(it.text + "\n" for it in trees(code, PAIRS)))
    return tmp_path


@pytest.fixture
def raw(empty, folder):
    """Two plain texts, and a treebank of a third language."""
    add_corpus(empty, CorpusFiles((folder / "en.txt", folder / "cy.txt"), "en", "cy"))
    add_related(empty, [("fr", folder / "fr.conllu")])
    assert sources.lacks_source_trees(empty)
    encoders.use_encoder(empty, folder / "toy")
    return empty


def targets(project):
    return [pair.target for pair in project.pairs.all()]


def test_no_source_parser_is_needed_and_each_translation_gets_its_own(raw, folder):
    add_translation(raw, Sources((folder / "fr.txt",), "fr"))
    report = align_and_project(raw)
    assert (report.encoder, report.weighing.verdict) == ("toy", Verdict.KNOWN)
    assert share_right(trees("cy", PAIRS), targets(raw)) > 0.9
    assert share_right(trees("en", PAIRS), [it.source for it in raw.pairs.all()]) > 0.9
    made = list(map(raw.models.source_parser, raw.settings.current.translations))
    assert len(set(made) - {None}) == 2

    sources.parse_source(raw)
    assert raw.models.source_parser("") == made[0]
    write_conllu(folder / "en.conllu", trees("en", 5, seed=2))
    add_related(raw, [("en", folder / "en.conllu")])
    sources.parse_source(raw)
    assert raw.models.active(Role.SOURCE_PARSER).report["reviewed"] == 5


def test_the_first_sentences_get_trees_before_the_others(raw, monkeypatch):
    monkeypatch.setattr(first_drafts, "FIRST_PAIRS", 20)
    monkeypatch.setattr(first_drafts, "_FEWEST_WITH_ENCODER", 0)
    assert first_drafts.wants_first_drafts(raw)
    assert first_drafts.draft_first(raw) == 20
    assert share_right(trees("cy", 20), targets(raw)[:20]) > 0.9
    assert not any(word.head for tree in targets(raw)[20:] for word in tree.words)
    assert not first_drafts.wants_first_drafts(raw)


def test_a_large_corpus_is_encoded_only_at_the_head_of_its_queue(raw, monkeypatch):
    monkeypatch.setattr(pretraining, "MAX_SENTENCES_ENCODED_AHEAD", 10)
    with raw.pairs.editing(1) as pair:
        pair.status = Status.SKIPPED
    encoder = encoders.encoder_of(raw)
    pretraining.encode_ahead(raw, encoder, lambda pair: [pair.target], training.SILENT)
    cached = open_encoder(encoder).are_cached(it.forms for it in targets(raw))
    assert [number for number, it in enumerate(cached) if it] == [1, 2, 3, 4, 5]


def test_with_the_encoder_gone_drafts_stay_and_work_can_go_on_without_it(raw, folder):
    align_and_project(raw)
    shutil.rmtree(folder / "toy")
    shutil.rmtree(library.cache_folder())
    annotator, target = Annotator(raw), raw.pairs[1].target
    annotator.warm_up()
    heads = [word.head for word in target.words]
    annotator.reparse(target)
    assert [word.head for word in target.words] == heads
    assert annotator.alternatives(target, 1)
    with pytest.raises(MissingEncoder):
        training.retrain(raw)
    with pytest.raises(MissingEncoder):
        training.reannotate(raw)
    encoders.stop_using(raw)
    training.reannotate(raw)
    tasks.adopt_language(raw, Task.COMPRESSION, raw.settings.current.target)
    assert compression.parser_of(raw).encoder is None
    assert align_and_project(raw).encoder == ""


def test_the_commands_project_train_and_parse_with_an_encoder(folder, monkeypatch):
    monkeypatch.chdir(folder)

    def run(command):
        result = CliRunner().invoke(app, command.split())
        assert result.exit_code == 0, result.output
        return result.output

    aids = "--neural-model toy --related fr=fr.conllu"
    said = run(f"trees project en.txt cy.txt --source-lang en --target-lang cy {aids} -o cy.conllu")
    assert "The encoder agrees well with the projection." in said
    run(f"trees train --lang cy {aids} -o cy.model")
    run("trees parse cy.model cy.txt -o parsed.conllu")
    assert share_right(trees("cy", PAIRS), load_conllu(folder / "parsed.conllu")) > 0.9
    write_conllu(folder / "gold.conllu", trees("cy", 30))
    options = f"--sentences 2 --queue corpus {aids}"
    no_edits = "| no | corpus | reading | no | 0.0 | 0.0 | 0.0 | 0.0 |"
    assert no_edits in run(f"trees simulate gold.conllu --lang cy {options}")
    # The gold trees teach nothing beforehand, though they are among the related ones.
    assert no_edits not in run(f"trees simulate fr.conllu --lang fr {options}")


def test_a_job_that_has_made_its_source_parser_is_still_the_same_job(raw):
    key = pipeline_key(raw)
    sources.make_source_parsers(raw, training.SILENT)
    assert pipeline_key(raw) == key
    raw.models.add(Role.SOURCE_PARSER, raw.models.active_data(Role.SOURCE_PARSER), {})
    assert pipeline_key(raw) != key


def test_first_sentences_that_teach_nothing_do_not_hold_up_the_others(empty, folder, monkeypatch):
    write_conllu(folder / "en.conllu", trees("en", PAIRS))
    add_corpus(empty, CorpusFiles((folder / "en.conllu", folder / "cy.txt"), "en", "cy"))
    encoders.use_encoder(empty, folder / "toy")
    monkeypatch.setattr(first_drafts, "FIRST_PAIRS", 1)
    with empty.pairs.editing(1) as pair:
        pair.flags = Flag.BAD_TRANSLATION
    assert first_drafts.draft_first(empty) == 0


def test_python_links_words_with_the_encoder_of_the_project(raw):
    Corpus(raw, ExitStack(), training.SILENT).align()
    assert open_encoder(encoders.encoder_of(raw)).is_cached(raw.pairs[1].target.forms)
