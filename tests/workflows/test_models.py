"""The registry of models, and the test of a new one."""

import random
from dataclasses import replace

import pytest
from helpers import CASES

from treegraft.engine.annotation import Layer, Origin, Status
from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.conllu import load_conllu
from treegraft.engine.formats.sources import Sources
from treegraft.engine.progress import SILENT
from treegraft.engine.store.models import Role
from treegraft.engine.workflows import models
from treegraft.engine.workflows.corpus.languages import add_translation, languages_of, set_languages
from treegraft.engine.workflows.treebank.analysis import rule_uses
from treegraft.engine.workflows.treebank.batch import train_on
from treegraft.engine.workflows.treebank.parsers import score


def test_every_role_is_registered():
    assert set(models.REGISTRY) == set(Role)


def test_each_source_language_keeps_its_own_parser(project, tmp_path):
    def show(key):
        set_languages(project, replace(languages_of(project), shown=key))
        return project.models.active_data(Role.SOURCE_PARSER)

    project.models.add(Role.SOURCE_PARSER, b"Chinese", {})
    (tmp_path / "fr.txt").write_text("Oui.\n" * len(project.pairs))
    add_translation(project, Sources((tmp_path / "fr.txt",), "fr"))
    assert show("fr") == b""
    project.models.add(Role.SOURCE_PARSER, b"French", {})
    assert (show(""), show("fr")) == (b"Chinese", b"French")
    assert len(project.models.history(Role.SOURCE_PARSER)) == 1


def test_a_parser_is_absent_in_another_language_but_survives_the_naming_of_its_own(empty):
    empty.models.add(Role.TARGET_PARSER, b"unnamed", {})
    empty.settings.change(target_language="wo")
    assert empty.models.active_data(Role.TARGET_PARSER) == b"unnamed"
    empty.models.add(Role.TARGET_PARSER, b"Wolof", {})
    empty.settings.change(target_language="cy")
    assert empty.models.active(Role.TARGET_PARSER) is None


def test_a_model_file_must_be_in_its_sides_language(project, tmp_path):
    path = tmp_path / "ug.model"
    models.export_model(project, project.models.active(Role.TARGET_PARSER).id, path)
    with pytest.raises(TreegraftError, match="for Uyghur, but Chinese"):
        models.import_model(project, Role.SOURCE_PARSER, path)
    assert models.TARGET_PARSER.rival(project)
    models.import_model(project, Role.TARGET_PARSER, path)
    assert models.TARGET_PARSER.in_use(project)
    assert not models.TARGET_PARSER.rival(project)


def test_a_new_model_is_refused_only_where_it_is_clearly_worse():
    luck = random.Random(0)
    previous = [(luck.randint(5, 15), 20) for _ in range(40)]
    worse = [(right - 1, total) for right, total in previous]
    assert not models.is_put_to_use(worse, previous)
    assert models.is_put_to_use(worse[:29], previous[:29])
    assert models.is_put_to_use([(0, 20), *previous[1:]], previous)
    assert models.is_put_to_use([(499, 1000)] * 40, [(500, 1000)] * 40)


def guess(words, layer, value):
    for word in words:
        setattr(word, layer, value)
        word.origins[layer] = Origin.predicted()


def test_guessed_tags_in_a_reviewed_tree_are_not_scored():
    gold, parsed = (load_conllu(CASES / "conllu/clean.conllu") for _ in range(2))
    guess(gold[0].words[1:], Layer.TAG, "SYM")
    assert score(gold, parsed).upos == 100


def test_guessed_tags_and_the_blanks_beside_guessed_features_are_not_learned():
    trees = load_conllu(CASES / "conllu/clean.conllu")
    for tree in trees:
        for word in tree.words:
            word.forget(Layer.FEATS)
        tree[1].feats = "Case=Nom"
        guess(tree.words[-1:], Layer.FEATS, "Case=Voc")
        guess(tree.words[1:], Layer.TAG, "SYM")
    parsed = trees[0].without_annotation()
    train_on(trees, [], "", SILENT).parse(parsed)
    assert {word.feats for word in parsed.words} == {"Case=Nom"}
    assert "SYM" not in {word.tag for word in parsed.words}


def test_a_guessed_tag_does_not_bear_out_the_rule_that_gave_it(project):
    project.settings.change(target_language="xx")
    with project.pairs.editing(1) as pair:
        pair.status, pair.target[1].form = Status.REVIEWED, "12"
        guess(pair.target.words[:1], Layer.TAG, "NUM")
    assert rule_uses(project)["tag-by-shape"].reviewed == 0
    with project.pairs.editing(1) as pair:
        del pair.target[1].origins[Layer.TAG]
    assert rule_uses(project)["tag-by-shape"].kept == 1
