import json

import pytest
from helpers import CASES, marked
from openpyxl import load_workbook

from treegraft.engine.annotation import OPEN, Span, Status, marking
from treegraft.engine.entities import training as learning
from treegraft.engine.entities.types import Method
from treegraft.engine.errors import EditRefused, TreegraftError
from treegraft.engine.languages import get_language
from treegraft.engine.progress import SILENT
from treegraft.engine.store.models import Role
from treegraft.engine.workflows import tasks
from treegraft.engine.workflows.entities import exporting, loading, spreading, training
from treegraft.engine.workflows.entities.collections import COMPARISON, IN_CORPUS, OWN, text_of
from treegraft.engine.workflows.entities.reading import EntitySources
from treegraft.engine.workflows.held_out import is_held_out
from treegraft.engine.workflows.models import import_model
from treegraft.engine.workflows.treebank.editing import Editor


@pytest.fixture
def project(task_sample):
    return task_sample(loading.load_sample)


def load(project, name, **options):
    return loading.load(project, EntitySources((CASES / "entities" / name,), **options))


def test_the_sample_is_split_and_gets_suggestions_that_count_as_unreviewed(project):
    unreviewed = project.records(OWN).all(Status.UNREVIEWED)
    assert sum(len(it.target.words) for it in unreviewed) > 6 * len(unreviewed) > 0
    assert sum(bool(it.entities.suggested) for it in unreviewed) > len(unreviewed) / 2
    assert not any(it.entities.confirmed for it in unreviewed)


@pytest.mark.parametrize("quick", [False, True])
def test_training_keeps_a_persons_marks_rejections_and_words(project, quick):
    items = project.records(OWN)
    row = next(row for row in items.scan(*OPEN) if row.item.entities.suggested)
    rejected = row.item.entities.suggested[0]
    last = len(row.item.target.words) - 1

    def correct(pair):
        marking.reject(pair, rejected)
        marking.mark(pair, Span(last, last + 1, "ODD"))

    tasks.change(project, OWN, row.id, "Correct", correct)
    reviewed = items.all(Status.REVIEWED)
    training.train(project, quick=quick)
    after = items[row.id]
    assert (after.target.words, after.entities.confirmed) == (
        row.item.target.words,
        [Span(last, last + 1, "ODD")],
    )
    assert rejected not in after.entities.spans
    assert items.all(Status.REVIEWED) == reviewed


def test_held_out_sentences_never_reach_training(project, monkeypatch):
    seen, train = [], learning.train

    def spy(language, labelled, unlabelled, *rest, **options):
        seen.extend([*labelled, *unlabelled])
        return train(language, labelled, unlabelled, *rest, **options)

    monkeypatch.setattr(learning, "train", spy)
    items = project.records(OWN)
    items.add_all([marked(it.target.forms) for it in items.all(Status.REVIEWED)])
    report = training.train(project)
    assert seen
    assert not any(is_held_out(get_language("km"), it.text) for it in seen)
    assert report.scores[""].sentences > 0
    assert report.curve


def test_all_six_methods_are_compared(project):
    training.compare(project)
    assert set(project.records(COMPARISON).only.scores) == set(Method)


def test_too_few_labels_say_what_to_do_and_lose_nothing(empty):
    load(empty, "clean.iob2")
    with pytest.raises(TreegraftError, match=r"(?i)mark|accept|label"):
        training.train(empty)
    assert len(empty.records(IN_CORPUS)) == 4
    assert empty.models.active(Role.RECOGNISER) is None


def test_a_tools_labels_are_suggestions(empty):
    load(empty, "clean.iob2", guessed=True)
    assert empty.records(IN_CORPUS).counts() == {Status.UNREVIEWED: 4}


def test_a_broken_sentence_is_repaired_as_text(empty):
    [problem] = load(empty, "i-after-o.iob2").problems
    [row] = empty.records(IN_CORPUS).scan(Status.BROKEN)
    assert problem.line == 9
    with pytest.raises(EditRefused, match="Line 4"):
        loading.repair(empty, row.id, text_of(row.item))
    loading.repair(empty, row.id, text_of(row.item).replace("I-LOC", "B-LOC", 1))
    assert empty.records(IN_CORPUS).counts() == {Status.REVIEWED: 4}


def test_a_decision_spreads_however_the_name_is_split_and_is_one_undo_step(empty):
    decided = marked(["ab", "cd"], [Span(0, 1, "PER")])
    pairs = [marked(["x", "ab", "cd", "ABCD"]), marked(["xab", "cd"]), decided]
    empty.records(IN_CORPUS).add_all(pairs)
    decision = spreading.Decision("ab cd", "ORG", is_name=True)
    spreading.apply_decision(empty, decision, list(spreading.occurrences(empty, decision)))
    assert [it.entities.confirmed for it in empty.records(IN_CORPUS).all()] == [
        [Span(1, 3, "ORG"), Span(3, 4, "ORG")],
        [],
        decided.entities.confirmed,
    ]
    Editor(empty).undo()
    assert empty.records(IN_CORPUS).all() == pairs


def test_offsets_point_into_the_text_as_written(project, tmp_path):
    exporting.export(project, tmp_path / "out.jsonl")
    records = map(json.loads, (tmp_path / "out.jsonl").read_text("utf-8").splitlines())
    origins = set()
    for record in records:
        for entity in record["entities"]:
            assert record["text"][entity["start"] : entity["end"]] == entity["text"]
            origins.add((record["status"], entity["origin"]))
    assert origins == {("reviewed", "confirmed"), ("unreviewed", "predicted")}


def test_the_list_of_names_counts_them_and_holds_no_formula(tmp_path):
    pairs = [marked([form], [Span(0, 1, "ORG")]) for form in ("=1+1", "Acme", "ACME")]
    for suffix in ("tsv", "xlsx"):
        exporting.write(tmp_path / f"names.{suffix}", pairs)
    lines = (tmp_path / "names.tsv").read_text("utf-8").splitlines()
    assert lines[1:] == ["Acme\tORG\t2\t2\t0", "'=1+1\tORG\t1\t1\t0"]
    cell = load_workbook(tmp_path / "names.xlsx").active["A3"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")


def test_a_model_from_a_file_is_never_scored_and_must_suit_the_language(project, empty, tmp_path):
    path = tmp_path / "km.model"
    path.write_bytes(project.models.data(project.models.active(Role.RECOGNISER).id))
    arguments = (Role.RECOGNISER, path, training.suggest, SILENT)
    import_model(project, *arguments)
    assert not training.train(project, quick=True).scores
    assert project.models.active(Role.RECOGNISER).imported_from == "km.model"
    empty.settings.change(target_language="th")
    with pytest.raises(TreegraftError, match="for Khmer, but Thai"):
        import_model(empty, *arguments)


def test_iob2_holds_the_reviewed_words_and_tags_alone(project, tmp_path):
    tally, counts = (
        exporting.export(project, tmp_path / "a.iob2"),
        project.records(OWN).counts(),
    )
    assert (tally.reviewed, tally.unreviewed) == (counts[Status.REVIEWED], 0)
    assert f"left out: {counts[Status.UNREVIEWED]}." in str(tally)
    rows = [it.split() for it in (tmp_path / "a.iob2").read_text("utf-8").splitlines() if it]
    reviewed = project.records(OWN).all(Status.REVIEWED)
    assert [word for word, _ in rows] == [form for it in reviewed for form in it.target.forms]


def test_json_lines_bring_unfinished_work_back(project, empty, tmp_path):
    row = next(row for row in project.records(OWN).scan(*OPEN) if row.item.entities.suggested)

    def correct(pair):
        marking.reject(pair, pair.entities.suggested[0])
        marking.merge_words(pair, len(pair.target.words) - 2)
        marking.mark(pair, Span(0, 1, "ODD"))

    tasks.change(project, OWN, row.id, "Correct", correct)
    exporting.export(project, tmp_path / "a.jsonl")
    loading.load(empty, EntitySources((tmp_path / "a.jsonl",)))

    def gist(pair):
        entities, raw = pair.entities, pair.target.raw
        return pair.target.as_written(), entities.without_guesses(), entities.suggested, raw

    ours, theirs = project.records(OWN).all(), empty.records(IN_CORPUS).all()
    assert list(map(gist, ours)) == list(map(gist, theirs))


@pytest.mark.parametrize(
    "line",
    [
        "{",
        '{"text": "a"}',
        '{"text":"a","words":[[0,1]],"entities":[{"start":0,"end":1,"type":"A","text":"b"}]}',
        '{"text": "a", "words": [[0, 2]], "entities": []}',
        '{"text": "ab", "words": [[0, 2]], "entities": [{"start": 0, "end": 1, "type": "A"}]}',
    ],
)
def test_a_bad_json_line_is_named(empty, tmp_path, line):
    (tmp_path / "a.jsonl").write_text(f"\n{line}\n")
    with pytest.raises(TreegraftError, match=r"a\.jsonl:2"):
        loading.load(empty, EntitySources((tmp_path / "a.jsonl",)))


def test_mending_a_tools_sentence_does_not_review_it(empty):
    load(empty, "i-after-o.iob2", guessed=True)
    [row] = empty.records(IN_CORPUS).scan(Status.BROKEN)
    loading.repair(empty, row.id, text_of(row.item).replace("I-LOC", "B-LOC", 1))
    assert empty.records(IN_CORPUS).counts() == {Status.UNREVIEWED: 4}


@pytest.mark.usefixtures("khmer_clauses")
def test_text_marked_before_there_is_a_splitter_is_split_around_the_marks(empty, tmp_path):
    words, name = ["ខ្ញុំ", "ទៅ", "ផ្សារ", "ថ្មី"], "ភ្នំពេញ"
    run = "".join(words)
    (tmp_path / "raw.txt").write_text(f"{run}{name}{run}\n{run} {name} {run}\n", "utf-8")
    (tmp_path / "words.txt").write_text(f"{' '.join(f'{it}/NN' for it in words)}\n" * 20, "utf-8")
    loading.load(empty, EntitySources((tmp_path / "raw.txt",), "km"))

    def mark(pair):
        marking.split_word(pair, 0, [run, name, "ខ្ញុំ", "ទៅ", "ផ្សារថ្មី"])
        marking.merge_words(pair, 2)
        marking.mark(pair, Span(1, 2, "LOC"))

    tasks.change(empty, IN_CORPUS, empty.records(IN_CORPUS).ids()[0], "Mark", mark)
    decision = spreading.Decision(name, "LOC", is_name=True)
    spreading.apply_decision(empty, decision, list(spreading.occurrences(empty, decision)))
    loading.train_splitter(empty, [tmp_path / "words.txt"])
    first, second = empty.records(IN_CORPUS).all()
    assert (first.target.forms[-3:], second.target.forms[-4:]) == (["ខ្ញុំទៅ", "ផ្សារ", "ថ្មី"], words)
    for pair in (first, second):
        assert pair.target.forms[:4] == words
        assert list(map(pair.target.text_of, pair.entities.confirmed)) == [name]
