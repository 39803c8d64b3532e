import random
from contextlib import nullcontext
from itertools import product

import pytest
from helpers import CASES, random_tree

from treegraft.engine.annotation import Layer, Origin
from treegraft.engine.errors import BadInput
from treegraft.engine.formats.conllu import (
    format_sentence,
    load_conllu,
    parse_sentence,
    read_conllu,
    write_conllu,
)
from treegraft.engine.formats.files import Broken

FOLDER = CASES / "conllu"
WELL_FORMED = [
    *(f"{name}.conllu" for name in ("clean", "multiword-tokens", "empty-nodes", "comments")),
    *(f"{name}.conllu" for name in ("odd-forms", "misc-values", "partial-tree")),
    "conll-x.conll",
]


def rewritten(path, tmp_path):
    write_conllu(tmp_path / "out", read_conllu(path))
    return (tmp_path / "out").read_bytes()


@pytest.mark.parametrize("name", WELL_FORMED)
def test_a_well_formed_file_comes_back_byte_for_byte(name, tmp_path):
    assert load_conllu(FOLDER / name)
    assert rewritten(FOLDER / name, tmp_path) == (FOLDER / name).read_bytes()


@pytest.mark.parametrize("name", ["bom", "crlf", "no-final-blank", "extra-blank-lines"])
def test_a_file_saved_another_way_reads_as_the_clean_one(name, tmp_path):
    assert rewritten(FOLDER / f"{name}.conllu", tmp_path) == (FOLDER / "clean.conllu").read_bytes()


@pytest.mark.parametrize(
    ("name", "line", "cause"),
    [
        ("cycle", 11, "cycle"),
        ("two-roots", 13, "second root"),
        ("head-out-of-range", 12, "no word 7"),
        ("duplicate-sent-id", 16, "already used on line 1"),
        ("nine-columns", 11, "9 columns, not 10"),
        ("spaces-for-tabs", 12, "spaces in place of tabs"),
    ],
)
def test_a_broken_sentence_is_named_and_kept_and_the_rest_load(name, line, cause, tmp_path):
    path = FOLDER / f"{name}.conllu"
    items = list(read_conllu(path))
    [broken] = [item for item in items if isinstance(item, Broken)]
    assert len(items) == 3
    assert str(broken.problem).startswith(f"{path}:{line}: ")
    assert cause in broken.problem.cause
    assert rewritten(path, tmp_path) == path.read_bytes()


def test_unattached_words_do_not_become_roots():
    words = [word for it in load_conllu(FOLDER / "partial-tree.conllu") for word in it.words]
    assert sum(word.head is None for word in words) == 7


@pytest.mark.parametrize("seed", range(20))
def test_origins_survive_a_file(seed):
    generator = random.Random(seed)
    sentence = random_tree(generator, generator.randint(1, 9))
    origins = [Origin.projected(generator.random()), Origin.by_rule("a-rule"), Origin.predicted(1)]
    for word in sentence.words:
        word.origins[Layer.TAG] = generator.choice(origins)
    assert parse_sentence(format_sentence(sentence)) == sentence


def test_origin_keys_that_another_tool_sorted_stay_where_they_are():
    row = "1\ta\t_\tX\t_\t_\t0\troot\t_\tGloss=b|HeadOrigin=predicted:0.50|SpaceAfter=No"
    sentence = parse_sentence(row)
    assert sentence[1].origin(Layer.HEAD) == Origin.predicted(0.5)
    assert format_sentence(sentence) == row


def test_bytes_that_are_not_utf8_are_refused_by_line(tmp_path):
    path = tmp_path / "latin.conllu"
    path.write_bytes(b"# sent_id = 1\n# text = caf\xe9\n")
    with pytest.raises(BadInput, match=r"latin.conllu:2: not UTF-8"):
        load_conllu(path)


def test_a_failed_write_leaves_the_old_file(tmp_path):
    def failing():
        yield from read_conllu(FOLDER / "clean.conllu")
        raise KeyboardInterrupt

    path = tmp_path / "out.conllu"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt):
        write_conllu(path, failing())
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_any_heads_are_refused_exactly_if_they_are_no_forest_with_one_root_at_most():
    def is_sound(heads):
        def ends(word, steps=0):
            return not word or (steps < word + 3 and word <= 3 and ends(heads[word - 1], steps + 1))

        return heads.count(0) < 2 and all(map(ends, (1, 2, 3)))

    for heads in product((None, 0, 1, 2, 3, 4), repeat=3):
        cells = ("_" if head is None else head for head in heads)
        text = "\n".join(f"{at}\ta\t_\t_\t_\t_\t{it}\t_\t_\t_" for at, it in enumerate(cells, 1))
        with (
            nullcontext() if is_sound(heads) else pytest.raises(ValueError, match=r"root|HEAD|cyc")
        ):
            assert format_sentence(parse_sentence(text)) == text
