"""Whole tags, further columns and their like, through the real commands."""

from pathlib import Path

import pytest
from helpers import CASES
from typer.testing import CliRunner

from treegraft.engine.annotation import Side, Status
from treegraft.engine.cli import app
from treegraft.engine.languages import get_language
from treegraft.engine.store.models import Role
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.corpus.regrouping import merge_with_next, split_pair
from treegraft.engine.workflows.corpus.sides import sides_of
from treegraft.engine.workflows.models import NAME_MODEL
from treegraft.engine.workflows.treebank.editing import Editor

P = Path("p.treegraft")
ROWS = "The boy reads.\tDer Junge liest.\nIt rains.\tEs regnet.\n"


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments, failing=False):
    result = CliRunner().invoke(app, [str(it) for it in arguments], catch_exceptions=False)
    assert bool(result.exit_code) == failing, result.output
    return result.output


def file(name, text):
    Path(name).write_text(text, "utf-8")
    return name


def exported(name="out.conllu", *flags):
    run("export", P, "-o", name, *flags)
    return Path(name).read_text("utf-8")


def named(source, target):
    return "--source-lang", source, "--target-lang", target


def languages():
    with Project.open(P) as project:
        return project.settings.current.source_language, project.settings.current.target_language


def tmx(*units):
    rows = (
        "".join(f'<tuv xml:lang="{tag}"><seg>{text}</seg></tuv>' for tag, text in unit.items())
        for unit in units
    )
    body = "".join(f"<tu>{row}</tu>" for row in rows)
    return file("a.tmx", f'<tmx><header srclang="en"/><body>{body}</body></tmx>')


@pytest.mark.parametrize(
    ("name", "tag", "code"),
    [
        ("kaz_arab", "kk-Arab", "kk"),
        ("es-419", "es-419", "es"),
        ("ca-valencia", "ca-valencia", "ca"),
        ("de-CH-1996", "de-CH-1996", "de"),
        ("qaa-x-kal", "qaa-x-kal", "qaa"),
        ("seh-fonipa-x-etic", "seh-fonipa-x-etic", "seh"),
        ("zh-yue-HK", "yue-HK", "yue"),
        ("Serbian (Latin)", "sr-Latn", "sr"),
    ],
)
def test_the_project_keeps_the_tag_and_its_comments_the_code(name, tag, code):
    assert tag in run("import", P, file("a.tsv", ROWS), *named(name, name))
    assert languages() == (tag, tag)
    assert {f"# sent_id = {code}-1", f"# text_{code} = It rains."} <= set(exported().splitlines())


def test_unlisted_languages_differ_by_their_private_use():
    assert get_language("qaa-fonipa-x-kal-etic") == get_language("qaa-x-kal")
    assert get_language("qaa-x-abc") != get_language("qaa-x-kal")


def test_a_model_keeps_the_tag():
    pairs = "".join(f"لوندون{'ا' * count}\tLondon{'a' * count}\n" for count in range(10))
    run("names", "train", file("a.tsv", pairs), "--lang", "ug-Arab", "-o", "m")
    model = NAME_MODEL.load(Path("m"))
    assert (model.language.tag, model.language.has_analyser) == ("ug-Arab", True)


def test_two_scripts_of_a_language_are_two_translations():
    run("import", P, file("a.tsv", "kuća\thouse\n"), *named("sr-Latn", "en"))
    run("import", P, file("b.txt", "кућа\n"), "--translation", "--source-lang", "sr-Cyrl")
    assert "Serbian (sr-Cyrl) (shown)" in run("languages", P, "--show", "srp_Cyrl")
    assert {"# text_sr = kuća", "# text_sr_Cyrl = кућа"} <= set(exported().splitlines())
    more = file("c.tsv", "pas\tdog\n")
    assert "holds sr-Cyrl" in run("import", P, more, *named("sr-Latn", "en"), failing=True)


def test_a_parser_stays_when_its_language_gains_a_region():
    run("import", P, file("a.tsv", ROWS), *named("en", "de"))
    with Project.open(P) as project:
        project.models.activate(project.models.add(Role.TARGET_PARSER, b"parser", {}))
    for tag, data in (("de-AT", b"parser"), ("nl", b"")):
        run("languages", P, "--target-lang", tag)
        with Project.open(P) as project:
            assert project.models.active_data(Role.TARGET_PARSER) == data


def test_two_files_need_no_flags_even_with_too_few_words():
    run("import", P, file("news.zh", "银行在哪儿？\n"), file("news.ug", "بانكا نەدە؟\n"))
    assert languages() == ("zh", "ug")


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("eng_Latn\tsrp_Latn", ("en", "sr-Latn")),
        ("Source (en)\tTarget (ca-valencia)", ("en", "ca-valencia")),
        ("English (GB)\tPortuguese (Portugal)", ("en-GB", "pt-PT")),
        ("en\tqaa-x-kal", ("en", "qaa-x-kal")),
        ("sentence1\tsentence2", ("und", "und")),
        ("sourceText\ttargetText", ("und", "und")),
    ],
)
def test_headers(header, expected):
    assert "Imported 2 " in run("import", P, file("a.tsv", f"{header}\n{ROWS}"))
    assert languages() == expected


def test_another_regions_text_does_not_fill_a_gap():
    path = tmx({"en": "bus", "pt-PT": "autocarro", "pt-BR": "ônibus"}, {"en": "a", "pt-PT": "um"})
    assert "1 kept for repair" in run("import", P, path, *named("en", "pt-BR"), failing=True)
    assert "bus ||| ônibus" in exported("words.txt")


@pytest.mark.parametrize("tags", [("en", "zh-Hant"), ("en", "qaa-x-kal"), ("en", "sr-Latn")])
def test_a_memory_gives_its_own_tags(tags):
    run("import", P, tmx(dict.fromkeys(tags, "a")))
    assert languages() == tags


def test_escaped_markup_is_left_out_and_other_brackets_are_text():
    marked = "<1>a</1> <B>b</B> <cf size=9>c</cf> <ph/> &lt;i&gt;d&lt;/i&gt;"
    escaped = marked.replace("&", "&amp;").replace("<", "&lt;")
    report = run("import", P, tmx({"en": escaped, "de": "&lt;Enter> {1}"}), "--tokenised")
    assert "left out: 9." in report
    assert "kept as text: 1." in report
    assert exported("words.txt") == "a b c d ||| <Enter> {1}\n"


@pytest.mark.parametrize("start", ["{}. ", "({}) ", "{} "])
def test_numbers_that_are_read_as_words_are_named(start):
    text = "".join(f"{start.format(number)}a b ||| c d\n" for number in range(3))
    assert "number that starts each line" in run("import", P, file("a.txt", text))


def test_a_number_and_a_tab_before_both_sides_is_an_id():
    run("import", P, file("a.txt", "".join(f"{it}\ta b ||| c {it}\n" for it in range(3))))
    assert exported("words.txt").splitlines()[0] == "a b ||| c 0"


def test_a_first_name_unlike_its_original_is_no_caption():
    names = CASES / "names/names-first-row.tsv"
    rows = names.read_text("utf-8").splitlines()[2:]
    gold = file("gold.tsv", "\n".join(["Misir\tEgypt", *rows]))
    assert "75.00" in run("names", "score", gold, names.with_suffix(".matches.tsv"))


def plus(name, columns, *sentences):
    blocks = (
        f"# sent_id = {name}{number}\n"
        + "".join(f"{at}\t{row}\n".replace(" ", "\t") for at, row in enumerate(rows, 1))
        for number, rows in enumerate(sentences)
    )
    return file(f"{name}.conllup", f"# global.columns = {columns}\n" + "\n".join(blocks) + "\n")


def column(text, name):
    lines = text.splitlines()
    place = lines[0].partition("=")[2].split().index(name)
    return " ".join(line.split("\t")[place] for line in lines if line[:1].isdigit())


def import_expressions():
    first = ["gave 1:VPC O", "up 1 O", "NewYork * B-LOC"]
    second = ["took 1:LVC O", "walks 1 O", "there * O"]
    run("import", P, plus("a", "ID FORM PARSEME:MWE NE", first, second))


def test_columns_outlive_the_sentence_that_named_them():
    import_expressions()
    with Project.open(P) as project, project.pairs.editing(2) as pair:
        pair.status = Status.REVIEWED
    text = exported("out.conllu", "--status", "reviewed")
    assert text.startswith("# global.columns = ID FORM PARSEME:MWE NE\n# sent_id = a1\n")
    assert column(text, "PARSEME:MWE") == "1:LVC 1 *"


def test_files_of_different_columns_share_one_declaration():
    run("import", P, CASES / "conllu/edit-spaces.conllu")
    run("import", P, plus("a", "ID FORM A:X", ["one x"]))
    run("import", P, plus("b", "ID FORM B:Y UPOS", ["two y NUM"]))
    text = exported()
    assert text.count("columns") == 1
    assert (column(text, "A:X"), column(text, "B:Y")) == ("_ _ _ x _", "_ _ _ _ y")
    assert column(text, "UPOS") == "PRON AUX VERB _ NUM"


def test_an_undone_import_leaves_no_columns():
    plain = CASES / "conllu/edit-spaces.conllu"
    run("import", P, plain)
    import_expressions()
    with Project.open(P) as project:
        Editor(project).undo()
    assert exported() == plain.read_text()


def test_an_item_of_misc_with_a_columns_name_stays_there():
    path = plus("a", "ID FORM MISC NE", ["one NE=x _", "two NE=x y"])
    run("import", P, path)
    assert exported() == Path(path).read_text()


@pytest.mark.parametrize(
    ("edit", "expressions", "names"),
    [
        (
            lambda it: it.split_word(1, Side.TARGET, 1, ["ga", "ve"]),
            "1:VPC 1 1 * 1:LVC 1 *",
            "O O O B-LOC O O O",
        ),
        (
            lambda it: it.split_word(1, Side.TARGET, 3, ["New", "York"]),
            "1:VPC 1 * * 1:LVC 1 *",
            "O O B-LOC I-LOC O O O",
        ),
        (lambda it: it.merge_words(1, Side.TARGET, 1), "1:VPC * 1:LVC 1 *", "O B-LOC O O O"),
        (lambda it: it.merge_words(1, Side.TARGET, 2), "1:VPC 1 1:LVC 1 *", "O B-LOC O O O"),
        (lambda it: merge_with_next(it, 1), "1:VPC 1 * 2:LVC 2 *", "O O B-LOC O O O"),
        (lambda it: split_pair(it, 2, 2), "1:VPC 1 * 1:LVC 1:LVC *", "O O B-LOC O O O"),
    ],
)
def test_spans_in_further_columns_follow_an_edit(edit, expressions, names):
    import_expressions()
    with Project.open(P) as project:
        edit(Editor(project))
    text = exported()
    assert (column(text, "PARSEME:MWE"), column(text, "NE")) == (expressions, names)


def test_times_stay_at_the_edges_of_a_split_or_merged_word():
    run("import", P, plus("a", "ID FORM MISC", ["cannot AlignBegin=1|AlignEnd=9"]))
    with Project.open(P) as project:
        Editor(project).split_word(1, Side.TARGET, 1, ["can", "not"])
    assert column(exported(), "MISC").count("AlignBegin=1") == 1
    assert "AlignEnd=9" in column(exported(), "MISC").split()[1]
    with Project.open(P) as project:
        Editor(project).merge_words(1, Side.TARGET, 1)
    assert "AlignBegin=1|AlignEnd=9" in column(exported(), "MISC")


def test_the_other_tasks_know_a_side_by_its_language():
    run("import", P, file("a.tsv", "a book\t一本書\n"), *named("en-GB", "zh-Hant"))
    with Project.open(P) as project:
        assert [side.language(project) for side in sides_of(project)] == ["en", "zh"]
