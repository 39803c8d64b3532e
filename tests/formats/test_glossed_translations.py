"""A free translation is the source only of its own sentence, and only in its own language."""

import pytest

from treegraft.engine.errors import TreegraftError
from treegraft.engine.formats.corpus import CorpusFiles


def pairs(path, source, **options):
    return list(CorpusFiles((path,), source, "qaa", **options).with_languages().pairs())


def test_of_two_toolbox_translations_the_user_names_the_one_that_is_not_english(write):
    path = write("a.txt", "\\ref 1\n\\tx aa\n\\ge one\n\\ft One.\n\\fn Uno.\n")
    assert pairs(path, "en")[0].source.text == "One."
    with pytest.raises(TreegraftError, match="Which translation is in es"):
        pairs(path, "es")
    assert pairs(path, "es", tiers={"fn": "translation"})[0].source.text == "Uno."


def test_a_flex_file_that_lacks_the_language_is_refused(write):
    items = '<item type="txt" lang="qaa">aa</item><item type="gls" lang="en">One.</item>'
    text = f"<interlinear-text><phrases><phrase>{items}</phrase></phrases></interlinear-text>"
    with pytest.raises(TreegraftError, match="no translation in fr"):
        pairs(write("a.flextext", f"<document>{text}</document>"), "fr")


def test_an_elan_translation_of_two_utterances_is_neither_ones_source(write):
    def tier(name, *spans):
        annotations = "".join(
            f'<ANNOTATION><ALIGNABLE_ANNOTATION ANNOTATION_ID="{name}{a}" TIME_SLOT_REF1="t{a}" '
            f'TIME_SLOT_REF2="t{b}"><ANNOTATION_VALUE>{text}</ANNOTATION_VALUE>'
            "</ALIGNABLE_ANNOTATION></ANNOTATION>"
            for a, b, text in spans
        )
        return f'<TIER TIER_ID="{name}" LINGUISTIC_TYPE_REF="u">{annotations}</TIER>'

    times = "".join(f'<TIME_SLOT TIME_SLOT_ID="t{it}" TIME_VALUE="{it}000"/>' for it in range(4))
    spoken = tier("tx", (0, 1, "aa"), (1, 2, "bb"), (2, 3, "cc"))
    body = f"<TIME_ORDER>{times}</TIME_ORDER>{spoken}{tier('ft', (0, 2, 'A. B.'), (2, 3, 'C.'))}"
    found = pairs(write("a.eaf", f"<ANNOTATION_DOCUMENT>{body}</ANNOTATION_DOCUMENT>"), "en")
    assert [it.source.text for it in found] == ["", "", "C."]
    assert found[0].target.get_comment("translation_of_several") == "A. B."
