"""FLEx, ELAN and Toolbox. The samples are model-written, in a made-up language."""

import pickle
import random
import unicodedata

import pytest
from typer.testing import CliRunner
from validator import ud_errors

from treegraft.engine.annotation import Layer, Origin, Side
from treegraft.engine.annotation.origin import FIELD_NOTES
from treegraft.engine.annotation.values import Field, origin_of, set_value
from treegraft.engine.annotation.words import merge_words
from treegraft.engine.api import Corpus
from treegraft.engine.cli import app
from treegraft.engine.errors import BadInput, TreegraftError
from treegraft.engine.formats.conllu import format_sentence, parse_sentence
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.formats.glossed.mapping import read_mapping
from treegraft.engine.formats.glossed.tiers import UnclearTiers
from treegraft.engine.languages import get_language
from treegraft.engine.parsing.types import Guesses
from treegraft.engine.progress import SILENT
from treegraft.engine.projection.projector import Projector
from treegraft.engine.workflows.treebank.batch import train_on

FLEX = """<?xml version="1.0" encoding="utf-8"?>
<document version="2"><interlinear-text>
<item type="title" lang="en">The dog</item>
<paragraphs><paragraph><phrases>
<phrase speaker="Ana" begin-time-offset="10" end-time-offset="900">
<item type="segnum" lang="en">1</item>
<words>
<word><item type="punct" lang="apy">“</item></word>
<word><item type="txt" lang="apy">Wañuk</item><item type="txt" lang="apy-fonipa">waɲuk</item>
 <morphemes analysisStatus="humanApproved">
 <morph type="stem"><item type="txt" lang="apy">wañu</item><item type="cf" lang="apy">wañu</item>
  <item type="gls" lang="en">wild dog</item><item type="gls" lang="es">perro</item></morph>
 <morph type="enclitic"><item type="txt" lang="apy">k</item><item type="gls" lang="en">ERG</item>
 </morph></morphemes>
 <item type="gls" lang="en">dog</item><item type="pos" lang="en">n</item></word>
<word><item type="txt" lang="apy">tami</item>
 <morphemes analysisStatus="guessByHumanApproved">
 <morph type="root"><item type="txt" lang="apy">tami</item><item type="cf" lang="apy">tam</item>
  <item type="gls" lang="en">run.PST</item></morph></morphemes>
 <item type="gls" lang="en" analysisStatus="guess">ran</item>
 <item type="pos" lang="en" analysisStatus="guess">vi</item></word>
<word><item type="punct" lang="apy">.”</item></word>
</words>
<item type="gls" lang="en"><run>The dog</run><run> </run><run>ran.</run></item>
<item type="gls" lang="es">El perro corrió.</item>
<item type="note" lang="en">Said twice</item>
</phrase>
<phrase><item type="txt" lang="apy">Sola ni.</item><words/></phrase>
</phrases></paragraph></paragraphs></interlinear-text></document>
"""
TOOLBOX = """\\_sh v3.0  400  Text
\\id dogs

\\ref dogs.1
\\ELANBegin 00:01:02.5
\\ELANParticipant Ana
\\tx Wañuk      tami,
\\mb wañu -k    tam -i
\\ge dog  -ERG  run -PST
\\ps n    -sfx  v   -sfx

\\tx nisola.
\\mb ni-  sola
\\ge NEG- sleep
\\ps pfx- v

\\ft The dog ran, and
did not sleep.
\\fn El perro corrió.
\\nt Said twice

\\ref dogs.2
\\tx sola
\\mb sola
\\ge sleep
\\ps v
"""


def tier(name, kind, parent, rows, attributes=""):
    """A row is an id, a value, and two time slots or a parent and the sibling before."""
    body = ""
    for key, value, first, second in rows:
        element, places = "ALIGNABLE", f'TIME_SLOT_REF1="{first}" TIME_SLOT_REF2="{second}"'
        if kind in ("one", "many"):
            element = "REF"
            places = f'ANNOTATION_REF="{first}"' + f' PREVIOUS_ANNOTATION="{second}"' * bool(second)
        body += (
            f'<ANNOTATION><{element}_ANNOTATION ANNOTATION_ID="{key}" {places}>'
            f"<ANNOTATION_VALUE>{value}</ANNOTATION_VALUE></{element}_ANNOTATION></ANNOTATION>\n"
        )
    attributes += f' PARENT_REF="{parent}"' * bool(parent)
    return f'<TIER TIER_ID="{name}" LINGUISTIC_TYPE_REF="{kind}" {attributes}>\n{body}</TIER>\n'


def eaf(*tiers):
    slots = "".join(f'<TIME_SLOT TIME_SLOT_ID="t{it}" TIME_VALUE="{it}00"/>' for it in range(1, 9))
    kinds = {
        "one": "Symbolic_Association",
        "many": "Symbolic_Subdivision",
        "cut": "Time_Subdivision",
    }
    types = "".join(
        f'<LINGUISTIC_TYPE LINGUISTIC_TYPE_ID="{key}" CONSTRAINTS="{it}"/>'
        for key, it in kinds.items()
    )
    return (
        f'<ANNOTATION_DOCUMENT><TIME_ORDER>{slots}<TIME_SLOT TIME_SLOT_ID="open"/></TIME_ORDER>\n'
        f"{''.join(tiers)}{types}</ANNOTATION_DOCUMENT>"
    )


ELAN = eaf(
    tier("ref@Ana", "top", "", [("a1", "dogs.2", "t5", "t6")]),
    tier("tx@Ana", "one", "ref@Ana", [("a2", "Wañuk tami.", "a1", "")], 'LANG_REF="apy"'),
    tier("wd@Ana", "many", "tx@Ana", [("a4", "tami", "a2", "a3"), ("a3", "wañuk", "a2", "")]),
    tier(
        "mb@Ana",
        "many",
        "wd@Ana",
        [("a5", "wañu", "a3", ""), ("a6", "=k", "a3", "a5"), ("a7", "tam-i", "a4", "")],
    ),
    tier(
        "ge@Ana",
        "one",
        "mb@Ana",
        [("a8", "dog", "a5", ""), ("a9", "=ERG", "a6", ""), ("a10", "run-PST", "a7", "")],
    ),
    tier("ft@Ana", "one", "ref@Ana", [("a11", "The dog ran.", "a1", "")], 'LANG_REF="eng"'),
    tier("mood@Ana", "one", "ref@Ana", [("a12", "laughs", "a1", "")]),
    tier("tx@Bo", "top", "", [("b1", "ni sola", "t1", "t3")], 'PARTICIPANT="Bo Li"'),
    tier("wd@Bo", "cut", "tx@Bo", [("b3", "sola", "open", "t3"), ("b2", "ni", "t1", "open")]),
    tier("ge@Bo", "one", "wd@Bo", [("b4", "NEG", "b2", ""), ("b5", "sleep", "b3", "")]),
    tier("ft@Bo", "top", "", [("b6", "No sleep.", "t1", "t4")], 'LANG_REF="eng"'),
    tier("gestures", "top", "", [("c1", "points", "t1", "t2")]),
)
SAMPLES = {"a.flextext": FLEX, "a.eaf": ELAN, "a.txt": TOOLBOX}


@pytest.fixture
def read(tmp_path):
    def read(name, text, **options):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        corpus = CorpusFiles((tmp_path / name,), **options).with_languages()
        return list(corpus.pairs()), " ".join(corpus.notes()), corpus

    return read


def misc(pair, key):
    return [word.get_misc(key) for word in pair.target.words]


def test_flex_keeps_words_morphemes_speakers_times_and_notes(read):
    [first, second], notes, corpus = read("a.flextext", unicodedata.normalize("NFD", FLEX))
    assert (corpus.source_language, corpus.target_language) == ("en", "apy")
    assert (first.source.text, first.target.text) == ("The dog ran.", "“Wañuk tami.”")
    assert first.target.forms == ["“", "Wañuk", "tami", ".", "”"]
    assert first.target[2].misc[:3] == ("Gloss=dog", "MSeg=wañu=k", "MGloss=wild.dog=ERG")
    assert first.target[2].get_misc("Form[apy-fonipa]") == "waɲuk"
    assert (misc(first, "AlignBegin")[0], misc(first, "AlignEnd")[-1]) == ("10", "900")
    keys = ("sent_id", "speaker", "text_es", "note_en")
    comments = ["The_dog-1", "Ana", "El perro corrió.", "Said twice"]
    assert list(map(first.target.get_comment, keys)) == comments
    assert (second.target.forms, second.source.words) == (["Sola", "ni", "."], [])
    assert "morphemes' gls in es (1)" in notes and "no translation: 1" in notes


def test_the_named_languages_choose_among_flexs_writing_systems(read):
    [first, _], _, _ = read("a.xml", FLEX, source_language="Spanish", target_language="apy-fonipa")
    assert (first.source.text, first.target[2].form) == ("El perro corrió.", "waɲuk")
    assert misc(first, "MGloss")[1] == "perro=ERG"
    assert first.target.get_comment("text_en") == "The dog ran."


def test_a_value_is_a_persons_only_if_analysis_and_mapping_both_are(read):
    mapping = {
        "pos:n": "PROPN",
        "pos:vi": "VERB",
        "gloss:ERG": "Case=Erg",
        "gloss:PST": "Tense=Past",
    }
    [pair, _], notes, _ = read("a.flextext", FLEX, tag_mapping=mapping)
    approved, guessed = pair.target.words[1:3]
    assert (approved.tag, approved.xpos, approved.feats) == ("PROPN", "n", "Case=Erg")
    assert approved.is_fixed(Layer.TAG) and approved.is_fixed(Layer.FEATS)
    assert (guessed.tag, guessed.lemma, guessed.feats) == ("VERB", "tam", "Tense=Past")
    assert not any(map(guessed.is_fixed, Layer))
    assert misc(pair, "GlossOrigin")[1:3] == ["", "predicted"] and "only guessed: 1" in notes
    [pair, _], _, _ = read("a.flextext", FLEX)
    assert (pair.target[2].tag, pair.target[2].origin(Layer.TAG)) == ("NOUN", FIELD_NOTES)


@pytest.mark.parametrize("field", [Field.GLOSS, Field.XPOS])
def test_a_guess_ends_when_a_person_sets_the_value(read, field):
    sentence = parse_sentence(format_sentence(read("a.flextext", FLEX)[0][0].target))
    assert not origin_of(sentence[3], field).is_human
    set_value(sentence, 3, field, "fled")
    assert origin_of(sentence[3], field).is_human
    assert sentence[3].get_misc("MSegOrigin") == "predicted"


def test_merged_words_keep_morphemes_and_glosses_in_step(read):
    pair = read("a.txt", "\\t a bc d\n\\m a b-c d\n\\g one two-PL ***\n\\l x\n")[0][0]
    merge_words(pair, Side.TARGET, 2)
    assert (misc(pair, "MSeg")[1], misc(pair, "MGloss")[1]) == ("b-c-d", "two-PL-***")


@pytest.mark.parametrize("language", ["apy", "ug"])
def test_projection_and_the_parser_leave_mapped_values_alone(read, language):
    pair = read("a.txt", TOOLBOX)[0][0]
    before = [(it.tag, it.feats) for it in pair.target.words]
    for word in pair.source.words:
        word.tag, word.head, word.label = "ADJ", word.id - 1, "amod" if word.id > 1 else "root"
    cells = [(it, it) for it in range(1, 6)]
    pair.links.replace_guesses(cells, dict.fromkeys(cells, 0.9))
    Projector(get_language("en"), get_language(language)).project(pair)
    assert [(it.tag, it.feats) for it in pair.target.words] == before
    if language == "apy":
        for word in pair.source.words:
            word.feats = "Degree=Pos"
        parser = train_on([pair.source], [], "apy", SILENT)
        for guesses in Guesses:
            parser.parse(pair.target, guesses)
            kept = [(it.tag, it.feats) for it in pair.target.words]
            assert [kept[it] for it in (0, 1, 3)] == [before[it] for it in (0, 1, 3)]


def test_elan_reads_each_speakers_tiers_in_the_order_of_time(read):
    [bo, ana], notes, corpus = read("a.eaf", ELAN)
    assert (corpus.source_language, corpus.target_language) == ("en", "apy")
    assert (bo.source.text, misc(bo, "Gloss")) == ("No sleep.", ["NEG", "sleep"])
    assert [it.target.get_comment("speaker") for it in (bo, ana)] == ["Bo Li", "Ana"]
    assert (ana.target.sent_id, ana.target.forms) == ("dogs.2", ["Wañuk", "tami", "."])
    assert misc(ana, "MSeg") == ["wañu=k", "tam-i", ""]
    assert misc(ana, "MGloss") == ["dog=ERG", "run-PST", ""]
    assert list(map(ana.target.get_comment, ("begin_time", "mood"))) == ["500", "laughs"]
    assert "Left out of a.eaf: gestures (1)." in notes


def test_elan_tiers_may_hold_whole_lines_under_any_names(read):
    lines = {"uno": "wañu-k tam-i", "dos": "dog-ERG run-PST", "tres": "The dog ran."}
    text = eaf(
        tier("Ana", "top", "", [("a", "wañuk tami", "t1", "t2")]),
        *(tier(name, "one", "Ana", [(name, it, "a", "")]) for name, it in lines.items()),
    )
    with pytest.raises(UnclearTiers, match=r"dos \(\?\): dog-ERG run-PST") as refusal:
        read("a.eaf", text)
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)
    tiers = {"uno": "morphemes", "dos": "gloss", "tres": "translation"}
    [pair], _, _ = read("a.eaf", text, tiers=tiers)
    assert (pair.source.text, misc(pair, "MGloss")) == ("The dog ran.", ["dog-ERG", "run-PST"])


@pytest.mark.parametrize(
    "names",
    [
        "A_phrase-segnum-en A_word-txt-apy A_morph-txt-apy A_morph-gls-en A_phrase-gls-en",
        "ref@A tx@A mb@A ge@A ft@A",
    ],
)
def test_elan_files_made_from_flex_and_toolbox_have_words_but_no_text(read, names):
    ref, words, morphemes, gloss, translation = names.split()
    text = eaf(
        tier(ref, "top", "", [("a", "7", "t1", "t2")]),
        tier(words, "many", ref, [("b", "wañuk", "a", ""), ("c", "tami", "a", "b")]),
        tier(morphemes, "many", words, [("d", "wañu", "b", ""), ("e", "-k", "b", "d")]),
        tier(gloss, "one", morphemes, [("f", "dog", "d", ""), ("g", "ERG", "e", "")]),
        tier(translation, "one", ref, [("h", "The dog ran.", "a", "")]),
    )
    [pair], _, _ = read("a.eaf", text)
    assert (pair.target.sent_id, pair.target.text) == ("a-7", "wañuk tami")
    assert (pair.source.text, misc(pair, "MGloss")) == ("The dog ran.", ["dog-ERG", ""])


@pytest.mark.parametrize("name", ["a.txt", "a.sfm", "a.db"])
def test_toolbox_joins_wrapped_blocks(read, name):
    [first, second], notes, _ = read(
        name, TOOLBOX.replace("\\ft ", "\u200e\\ft\xa0").replace("\n", "\r\n")
    )
    assert first.source.text == "The dog ran, and did not sleep."
    assert first.target.forms == ["Wañuk", "tami", ",", "nisola", "."]
    assert misc(first, "MGloss") == ["dog-ERG", "run-PST", "", "NEG-sleep", ""]
    assert [it.xpos for it in first.target.words] == ["n", "v", "", "v", ""]
    keys = ("newdoc id", "sent_id", "speaker", "begin_time", "text_fn", "nt")
    comments = ["dogs", "dogs.1", "Ana", "62500", "El perro corrió.", "Said twice"]
    assert list(map(first.target.get_comment, keys)) == comments
    assert (second.target.sent_id, second.source.words) == ("dogs.2", [])
    assert "gloss=ge" in notes


@pytest.mark.parametrize("layout", ["bytes", "characters", "tabs", "none"])
def test_glosses_find_their_words_however_the_columns_line_up(read, layout):
    chance, records, wanted = random.Random(layout), [], []
    width = (lambda it: len(it.encode())) if layout == "bytes" else len
    for number in range(150):
        words = []
        for place in range(chance.randint(2, 7)):
            parts = ["".join(chance.choices("aɬñжk", k=chance.randint(1, 5))) for _ in range(3)]
            parts = parts[: chance.randint(1, 3)]
            glosses = [chance.choice(["go", "waterfall", "PL"]) for _ in parts]
            is_skipped = layout != "none" and place > 1 and chance.random() < 0.25
            cells = ("", "") if is_skipped else (" -".join(parts), " -".join(glosses))
            words.append(("".join(parts), *cells))
        wanted.append([it[2].replace(" ", "") for it in words])
        records.append(f"\\ref r{number}")
        for line, marker in enumerate(("tx", "mb", "ge")):
            pads = [" " * (max(map(width, it)) - width(it[line]) + 1) for it in words]
            pads = {"tabs": "\t" * 7, "none": " " * 7}.get(layout, pads)
            records.append(
                f"\\{marker} " + "".join(it[line] + p for it, p in zip(words, pads, strict=False))
            )
    assert [misc(it, "MGloss") for it in read("a.txt", "\n".join(records))[0]] == wanted


def test_a_line_that_fits_no_words_is_kept_and_reported(read):
    text = "\\t wañuk ?? tami nisola\n\\g dog *** sleep\n\\l The dog\n\n\\t sola\n\\g sleep\n"
    [first, second], notes, _ = read("a.txt", text)
    assert not any(misc(first, "Gloss")) and misc(second, "Gloss") == ["sleep"]
    assert first.target.get_comment("gloss") == "dog *** sleep" and "(a.txt:2)" in notes


def test_an_unheard_word_keeps_its_morphemes(read):
    [pair], _, _ = read("a.txt", "\\t ?? sola\n\\m tam-i sola\n\\l x\n")
    assert misc(pair, "MSeg") == ["tam-i", "sola"]


def test_sentences_that_cannot_be_read_are_kept_for_repair(read):
    text = f"\\ref 1\n\\tx\n\\ft Hello\n\\ref 2\n\\tx {'a ' * 501}\n\\ge {'b ' * 501}\n\\ft Long\n"
    pairs = read("a.txt", text)[0]
    assert [(it.unread.problem.line, it.unread.source) for it in pairs] == [
        (1, "Hello"),
        (4, "Long"),
    ]
    assert "Gloss=b" in pairs[1].unread.target


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.flextext", FLEX[:400], r"a.flextext:\d+: not valid XML"),
        ("a.flextext", ELAN, "not from FLEx"),
        ("a.eaf", FLEX, "not from ELAN"),
        ("a.eaf", '<!DOCTYPE a [<!ENTITY b "c">]>' + ELAN, "entities"),
        ("a.eaf", eaf(tier("a", "one", "b", []), tier("b", "one", "a", [])), "depends on itself"),
        ("a.db", "\\lx wañu\n\\de dog\n\\lx tam\n\\de run\n", "Which marker holds the text"),
    ],
)
def test_bad_files_are_refused(read, name, text, cause):
    with pytest.raises(BadInput, match=cause):
        read(name, text)


def test_the_command_asks_about_markers_and_the_project_keeps_the_mapping(tmp_path):
    text, table, project = tmp_path / "a.txt", tmp_path / "map.csv", tmp_path / "a.treegraft"
    text.write_text("\\tx wañuk\n\\xg dog-ERG-XYZ\n\\ps nom\n\\xf a dog\n", encoding="utf-8")
    table.write_text("Mine;UD\nnom;noun\nERG;Case=Erg\n")
    command = ["import", str(project), str(text)]
    asked = CliRunner().invoke(app, command)
    assert asked.exit_code and "xg (?): dog-ERG-XYZ" in asked.output and not project.exists()
    options = ["--tier", "gloss=xg", "--tier", "translation=\\xf", "--tag-map", str(table)]
    assert "not mapped to UD: XYZ." in CliRunner().invoke(app, command + options).output
    with Corpus.load(text, tiers=["gloss=xg"], project=project) as corpus:
        words = [pair.target[1] for pair in corpus]
    assert [(it.tag, it.feats, it.origins) for it in words] == [("NOUN", "Case=Erg", {})] * 2


def test_a_mistake_in_a_mapping_is_named_by_its_line(tmp_path):
    (tmp_path / "map.tsv").write_text("gloss\tCOP\tAUX\nn\tNOUM\n")
    with pytest.raises(BadInput, match=r"map.tsv:2: NOUM"):
        read_mapping(tmp_path / "map.tsv")


@pytest.mark.parametrize(
    ("gloss", "feats"),
    [
        ("1sg.gen", "Case=Gen|Number=Sing|Person=1"),
        ("3PL.POSS-dog-PL", "Number=Plur|Number[psor]=Plur|Person[psor]=3"),
        ("1SG-see-3SG", "Number=Sing"),
        ("man-ERG-GEN", "Case=Gen"),
        ("all.past", ""),
    ],
)
def test_built_in_features(read, gloss, feats):
    assert read("a.txt", f"\\t a\n\\g {gloss}\n\\l b\n")[0][0].target[1].feats == feats


@pytest.mark.parametrize("name", SAMPLES)
def test_damaged_files_give_valid_sentences_or_a_clear_error(read, tmp_path, name):
    chance, blocks = random.Random(name), []
    pieces = ["|", "=", "-", " - ", "\t", "\n", "\\", "\\tx ", "***", ".", "(", " ", "\u0303", "İ"]
    for _ in range(80):
        lines = SAMPLES[name].split("\n")
        for _ in range(chance.randint(1, 4)):
            line = lines[at := chance.randrange(len(lines))]
            cuts = [it + 1 for it, letter in enumerate(line) if letter == ">"]
            cut = chance.choice(cuts) if cuts else chance.randint(0, len(line))
            changed = line[:cut] + chance.choice(pieces) + line[cut:]
            lines[at] = chance.choice([changed] * 6 + ["", chance.choice(lines)])
        try:
            pairs = read(name, "\n".join(lines))[0]
        except TreegraftError:
            continue
        for sentence in (it.target for it in pairs if it.target.words):
            assert parse_sentence(format_sentence(sentence)).words == sentence.words
            sentence.set_comment("sent_id", f"s{len(blocks)}")
            for word in sentence.words:
                word.head, word.label = word.id - 1, "dep" if word.id > 1 else "root"
                word.guess(Layer.TAG, "X", Origin.predicted())
            blocks.append(format_sentence(sentence) + "\n\n")
    (tmp_path / "all.conllu").write_text("".join(blocks), encoding="utf-8")
    assert len(blocks) > 50 and ud_errors(tmp_path / "all.conllu") == ""


def test_a_words_gloss_in_another_language_keeps_its_name(read):
    word = read("a.flextext", FLEX.replace('lang="en">dog<', 'lang="es">can<'))[0][0].target[2]
    assert (word.get_misc("Gloss"), word.get_misc("Gloss[es]")) == ("wild.dog=ERG", "can")


def test_translation_tiers_named_after_their_speakers_are_one_source(read):
    tiers = []
    for who, said in (("Maria", "t1"), ("Pedro", "t3")):
        tiers += [
            tier(f"{who}_tx", "top", "", [(who, "ni sola", said, "t4")], f'PARTICIPANT="{who}"'),
            tier(f"{who}_ft", "one", f"{who}_tx", [(f"{who}2", f"I am {who}.", who, "")]),
        ]
    pairs, _, _ = read("a.eaf", eaf(*tiers))
    assert [it.source.text for it in pairs] == ["I am Maria.", "I am Pedro."]
