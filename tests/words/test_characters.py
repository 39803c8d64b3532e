from treegraft.engine.annotation import MultiwordToken, Sentence
from treegraft.engine.languages import get_language
from treegraft.engine.progress import SILENT
from treegraft.engine.words.characters import segment, train_segmenter

ENGLISH = get_language("en")


def trained(text, forms):
    return train_segmenter(ENGLISH, [Sentence.from_text(text, forms)] * 100, SILENT)


def test_nothing_is_learned_where_the_tokeniser_agrees():
    assert trained("We go.", ["We", "go", "."]) is None


def test_nothing_is_learned_from_text_that_was_split_beforehand():
    assert trained("send e-mail .", ["send", "e-mail", "."]) is None


def test_learns_to_join_and_to_split():
    segmenter = trained("cannot e-mail.", ["can", "not", "e-mail", "."])
    assert segment(segmenter, ENGLISH, "e-mail  cannot.") == ["e-mail", "can", "not", "."]
    assert segment(segmenter, ENGLISH, " \u200b") == []


def test_multiword_tokens_are_split_into_their_words():
    sentence = Sentence.from_text("I don't.", ["I", "do", "n't", "."])
    sentence.multiword_tokens.append(MultiwordToken(2, 3, form="don't", misc=("SpaceAfter=No",)))
    segmenter = train_segmenter(ENGLISH, [sentence] * 100, SILENT)
    assert segment(segmenter, ENGLISH, "I don't.") == sentence.forms
