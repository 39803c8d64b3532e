"""Two people edit, split, join and merge at random. No value and no text is lost or doubled."""

import random
import shutil
from contextlib import suppress
from itertools import count

import pytest

from treegraft.engine.annotation import Side
from treegraft.engine.annotation.values import Field
from treegraft.engine.errors import EditRefused
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.corpus.exporting import export
from treegraft.engine.workflows.corpus.regrouping import merge_with_next, split_pair
from treegraft.engine.workflows.merging.planning import apply_merge, plan_merge
from treegraft.engine.workflows.treebank.editing import Editor

SENTENCES = 5


@pytest.fixture(scope="module")
def small(projected_sample, tmp_path_factory):
    path = shutil.copy(projected_sample, tmp_path_factory.mktemp("small") / "small.treegraft")
    with Project.open(path) as project, project.database.transaction():
        project.database.run("DELETE FROM pairs WHERE id > ?", [SENTENCES])
        project.database.run("DELETE FROM model_files")
        project.database.run("DELETE FROM models")
    return path


def pairs_of(project):
    return [pair for _, pair in project.pairs.scan()]


def values_in(pairs, *, with_notes):
    """Each value that a person gives is unlike any other, so it can be followed."""
    typed = {it for pair in pairs for word in pair.target.words for it in (word.lemma, word.xpos)}
    notes = {line for pair in pairs for line in pair.note.split("\n") if with_notes}
    return {value for value in typed | notes if value.startswith("value")}


def text_of(project, side):
    return "".join("".join(pair.side(side).forms) for pair in pairs_of(project))


def edit(project, generator, value):
    editor = Editor(project)
    pair_id, pair = generator.choice([it for it in project.pairs.scan() if it.item.target.words])
    size = len(pair.target.words)
    word, other = generator.randint(1, size), generator.randint(1, size)
    form = pair.target[word].form
    edits = [
        lambda: editor.set_value(pair_id, Side.TARGET, word, Field.LEMMA, value),
        lambda: editor.set_value(pair_id, Side.TARGET, 1, Field.XPOS, value),
        lambda: editor.set_note(pair_id, value),
        lambda: editor.set_head(pair_id, Side.TARGET, word, other),
        lambda: editor.accept(pair_id, insist=True),
        lambda: editor.split_word(pair_id, Side.TARGET, word, [form[:1], form[1:]]),
        lambda: editor.toggle_link(pair_id, (1, word)),
        lambda: split_pair(editor, pair_id, word, len(pair.source.words) // 2 + 1),
        lambda: merge_with_next(editor, pair_id),
    ]
    with suppress(EditRefused):
        generator.choices(edits, [4, 4, 2, 2, 1, 1, 1, 1, 1])[0]()


@pytest.mark.parametrize("as_project", [True, False], ids=["projects", "conllu"])
@pytest.mark.parametrize("seed", range(10))
def test_every_value_stays_or_is_contested_and_the_text_is_there_once(
    small, tmp_path, seed, as_project
):
    generator, numbers = random.Random(seed), count()
    paths = [shutil.copy(small, tmp_path / f"{name}.treegraft") for name in ("ann", "bob")]
    with Project.open(paths[0]) as ann, Project.open(paths[1]) as bob:
        texts = {side: text_of(ann, side) for side in Side}
        # What a person has seen and replaced, and what a merge has put to one of them.
        replaced, shown = {ann: set(), bob: set()}, set()

        def values(project):
            return values_in(pairs_of(project), with_notes=as_project)

        for _ in range(6):
            for project in generator.choices([ann, bob], k=generator.randint(1, 5)):
                before = values(project)
                edit(project, generator, f"value{next(numbers)}")
                replaced[project] |= before - values(project)
            ours, theirs = generator.sample([ann, bob], 2)
            path = theirs.path if as_project else theirs.path.with_suffix(".conllu")
            if not as_project:
                export(theirs, path)
            own, given = values(ours), values(theirs)
            plan = plan_merge(ours, path)
            settled = {}
            for place, difference in enumerate(plan.contested):
                shown |= contested_values(difference)
                if choice := generator.choice(["", "ours", "theirs"]):
                    settled[place] = difference.conflicts if choice == "theirs" else []
            apply_merge(ours, plan, settled)

            merged = values(ours)
            assert (own | given) - merged <= replaced[ann] | replaced[bob] | shown
            assert (merged - own) & replaced[ours] <= shown
            assert text_of(ours, Side.TARGET) == texts[Side.TARGET]
            assert text_of(ours, Side.SOURCE) == texts[Side.SOURCE]
            sent_ids = [pair.target.sent_id for pair in pairs_of(ours)]
            assert len(set(sent_ids)) == len(sent_ids)


def contested_values(difference):
    if any(
        spot.word < 0 and spot.aspect in ("words", "sentences") for spot in difference.conflicts
    ):
        return values_in([*difference.ours, *difference.theirs], with_notes=True)
    return {side for spot in difference.conflicts for side in difference.describe(spot)}
