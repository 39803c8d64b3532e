"""A person's changes to a word's columns and to a sentence's comments, typed as text."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from enum import StrEnum

from treegraft.engine.annotation import corrections, enhanced
from treegraft.engine.annotation.misc import GLOSS_ORIGIN, XPOS_ORIGIN
from treegraft.engine.annotation.origin import CONFIRMED, IMPORTED, Layer, Origin
from treegraft.engine.annotation.sentence import NO_SPACE_AFTER, Sentence, Word, join_features
from treegraft.engine.errors import EditRefused

FEATURE = re.compile(
    r"[A-Z][A-Za-z0-9]*(\[[a-z0-9]+\])?=[A-Z0-9][A-Za-z0-9]*(,[A-Z0-9][A-Za-z0-9]*)*"
)
_ENDS_A_CELL = re.compile("[\x00-\x1f\x85\u2028\u2029]")
SINGLE_MISC_KEYS = ("SpaceAfter", "Lang", "Translit", "LTranslit", "Gloss", "LId", "LDeriv", "Ref")
_ORIGIN_KEYS = tuple(f"{layer.origin_key}=" for layer in Layer)


class Field(StrEnum):
    FORM = "form"
    LEMMA = "lemma"
    TAG = "tag"
    XPOS = "xpos"
    FEATS = "feats"
    HEAD = "head"
    LABEL = "label"
    DEPS = "deps"
    GLOSS = "gloss"
    MISC = "misc"


def get_value(word: Word, field: Field) -> str:
    if field is Field.GLOSS:
        return word.get_misc("Gloss")
    if field is Field.MISC:
        return "|".join(word.misc)
    value = getattr(word, field)
    return "" if value is None else str(value)


def origin_of(word: Word, field: Field) -> Origin | None:
    if field.name in Layer.__members__:
        return word.origin(Layer(field))
    key = {Field.GLOSS: GLOSS_ORIGIN, Field.XPOS: XPOS_ORIGIN}.get(field)
    return Origin.predicted() if key and word.get_misc(key) else IMPORTED


def set_value(sentence: Sentence, word_id: int, field: Field, text: str) -> None:
    word, text = sentence[word_id], tidy(text)
    if text == "_" and field is not Field.FORM:
        text = ""
    match field:
        case Field.FORM:
            if not text:
                raise EditRefused("A word needs a form. To be rid of it, merge it with another.")
            word.form = text
            sentence.refresh_text()
        case Field.LEMMA:
            word.lemma, word.origins[Layer.LEMMA] = text, CONFIRMED
        case Field.TAG:
            corrections.set_tag(sentence, word_id, text)
        case Field.XPOS:
            if len(text.split()) > 1:
                raise EditRefused("A tag is one word, with no spaces.")
            word.xpos = text
            word.set_misc(XPOS_ORIGIN, "")
        case Field.FEATS:
            word.feats, word.origins[Layer.FEATS] = read_features(text), CONFIRMED
        case Field.HEAD:
            if text not in map(str, range(len(sentence.words) + 1)):
                raise EditRefused(f"A head is a number from 1 to {len(sentence.words)}, or 0.")
            corrections.set_head(sentence, word_id, int(text))
        case Field.LABEL:
            corrections.set_label(sentence, word_id, text)
        case Field.DEPS:
            enhanced.replace_edges(sentence, word, text)
        case Field.GLOSS:
            if "|" in text:
                raise EditRefused("A gloss cannot hold |, which separates the items of MISC.")
            word.set_misc("Gloss", text)
            word.set_misc(GLOSS_ORIGIN, "")
        case Field.MISC:
            gloss, word.misc = word.get_misc("Gloss"), _misc(sentence, word, text)
            if word.get_misc("Gloss") != gloss:
                word.set_misc(GLOSS_ORIGIN, "")
            sentence.refresh_text()


def set_comments(sentence: Sentence, text: str) -> None:
    """One comment in each line; the `#` may be left out."""
    lines = [line.rstrip() for line in text.split("\n") if line.strip()]
    check_text("".join(lines).replace("\t", " "))
    edited = Sentence(
        sentence.words,
        [it if it[0] == "#" else f"# {it}" for it in lines],
        sentence.multiword_tokens,
    )
    if edited.text != sentence.text and edited.text.split() != sentence.spelled_out().split():
        raise EditRefused("`# text` follows the words. Change their forms or their spacing.")
    for key in ("sent_id", "text"):
        count = sum(line[1:].partition("=")[0].strip() == key for line in edited.comments)
        if count > 1 or (sentence.get_comment(key) and not edited.get_comment(key)):
            raise EditRefused(f"The sentence needs its `# {key}`, once.")
    if len(edited.sent_id.split()) > 1 or edited.sent_id.count("/") > 1:
        raise EditRefused("A sent_id has no spaces, and at most one slash.")
    sentence.comments = edited.comments


def tidy(text: str) -> str:
    """Typed text as UD wants it: composed, and with single spaces."""
    check_text(text.strip())
    return " ".join(unicodedata.normalize("NFC", text).split())


def check_text(text: str) -> None:
    if _ENDS_A_CELL.search(text):
        raise EditRefused("A value cannot hold a tab, a line break or another control character.")


def read_features(text: str) -> str:
    features = {}
    for item in text.replace("|", " ").split():
        name, _, values = item.partition("=")
        if not FEATURE.fullmatch(item):
            raise EditRefused(f"{item} is not a feature. Write them as Case=Acc|Number=Plur.")
        if name in features:
            raise EditRefused(f"{name} is given twice. Write two values as {name}=A,B.")
        features[name] = ",".join(sorted(set(values.split(",")), key=str.lower))
    return join_features(features)


def features_to_confirm(word: Word, changes: Mapping[str, str]) -> str:
    """The word's features with these set, or removed where the value is empty.

    A word's features have one origin, so guessed ones go: they would pass for the person's.
    """
    features = {**(word.features if word.is_fixed(Layer.FEATS) else {}), **changes}
    return join_features({name: value for name, value in features.items() if value})


def _misc(sentence: Sentence, word: Word, text: str) -> tuple[str, ...]:
    items = tuple(filter(None, map(str.strip, text.split("|"))))
    if any(item.startswith(_ORIGIN_KEYS) for item in items):
        raise EditRefused("treegraft keeps the origins itself; they cannot be typed.")
    if any("SpaceAfter=" in item and item != NO_SPACE_AFTER for item in items):
        raise EditRefused(f"Write {NO_SPACE_AFTER}, or leave it out.")
    keys = Counter(item.partition("=")[0] for item in items)
    if repeated := [key for key in SINGLE_MISC_KEYS if keys[key] > 1]:
        raise EditRefused(f"{repeated[0]} is given twice.")
    if NO_SPACE_AFTER in items and sentence.multiword_token_of(word.id):
        raise EditRefused("Inside a multiword token, a word has no spacing of its own.")
    return items
