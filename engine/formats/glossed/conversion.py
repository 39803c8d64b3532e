"""From a glossed sentence to UD's columns, MISC keys and comments."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from treegraft.engine.annotation import Layer, Sentence, Word
from treegraft.engine.annotation.misc import GLOSS_ORIGIN, PREDICTED, SEGMENTS_ORIGIN, XPOS_ORIGIN
from treegraft.engine.annotation.origin import FIELD_NOTES
from treegraft.engine.formats.glossed.interlinear import BOUNDARIES, UNKNOWN
from treegraft.engine.formats.glossed.mapping import POS, TagMapping, unify
from treegraft.engine.formats.glossed.model import GlossedSentence, GlossedWord, Morpheme, clean
from treegraft.engine.formats.ids import sent_id_of

# Not the apostrophe, colon or hyphen, which practical spellings use as letters.
_PUNCTUATION = '.,;!?"«»“”„‹›()[]…¿¡—،؛؟।。，！？'
_AFFIX_POS = re.compile(
    r"aff(ix)?|s(u?f+|fx|uffix)|p(re?f|fx|refix)|(en|pro)?clit(ic)?|.*:.*|<.*|.* any category", re.I
)
# Comments that treegraft or UD reads a meaning into.
_RESERVED = re.compile("text|sent_id|filtered|guessed_words|status|parallel_id|global.*")


def comment_lines(glossed: GlossedSentence, others: Sequence[tuple[str, str]]) -> list[str]:
    """All but `text`. Those of one key are joined, since UD allows a key only once."""
    opening = [it for it in glossed.comments if it[0] in ("newdoc id", "newpar")]
    values = {key: [sent_id_of(value)] for key, value in sorted(opening)}
    if sent_id := sent_id_of(glossed.sent_id):
        values["sent_id"] = [sent_id]
    times = [("begin_time", glossed.begin), ("end_time", glossed.end)]
    for key, value in (*others, *(it for it in glossed.comments if it not in opening), *times):
        key = _key(key)
        if value:
            values.setdefault(f"note_{key}" if _RESERVED.fullmatch(key) else key, []).append(value)
    return [f"# {key} = {' '.join(it)}" if any(it) else f"# {key}" for key, it in values.items()]


def to_sentence(
    glossed: GlossedSentence, comments: Sequence[str], mapping: TagMapping, *, tokenised: bool
) -> Sentence:
    words = [part for it in glossed.words for part in ([it] if tokenised else _peeled(it))]
    found = _find_in(glossed.text, words)
    words, text = (found, glossed.text) if found else (words, _spell(words))
    sentence = Sentence.from_text(text, [it.form for it in words])
    place = 1 + max(
        (at for at, it in enumerate(comments) if it.startswith("# sent_id ")), default=-1
    )
    sentence.comments = [*comments[:place], *sentence.comments, *comments[place:]]
    if glossed.text and not found:
        sentence.set_comment("transcription", glossed.text)
    for word, analysed in zip(sentence.words, words, strict=True):
        _annotate(word, analysed, mapping)
    for word, key, time in (
        (sentence.words[0], "AlignBegin", glossed.begin),
        (sentence.words[-1], "AlignEnd", glossed.end),
    ):
        word.set_misc(key, word.get_misc(key) or _escaped(time))
    return sentence


def _key(name: str) -> str:
    return re.sub(r"[\s=|]+", "_", clean(name)).strip("_") or "note"


def _escaped(value: str) -> str:
    return value.replace("|", r"\p")


def _is_punctuation(text: str) -> bool:
    return all(unicodedata.category(it)[0] == "P" or it == " " for it in text)


def _marks(text: str) -> list[GlossedWord]:
    return [GlossedWord("".join(run)) for mark, run in groupby(text) if mark != " "]


def _peeled(word: GlossedWord) -> list[GlossedWord]:
    """The word, with the punctuation around it as words of their own."""
    if _is_punctuation(word.form):
        values = (word.gloss, *(it.form + it.gloss for it in word.morphemes))
        return _marks(word.form) if all(map(_is_punctuation, values)) and not word.misc else [word]
    core = word.form.strip(_PUNCTUATION + " ")
    before, _, after = word.form.partition(core)
    # Brackets inside a word, as in `(h)e`, stay with their partners.
    if not (before or after) or set(core) & set("()[]"):
        return [word]

    def bare(text: str) -> str:
        return text.removeprefix(before).removesuffix(after)

    morphemes = [replace(it, form=bare(it.form), gloss=bare(it.gloss)) for it in word.morphemes]
    inner = replace(word, form=core, gloss=bare(word.gloss), morphemes=morphemes)
    return [*_marks(before), inner, *_marks(after)]


def _find_in(text: str, words: Sequence[GlossedWord]) -> list[GlossedWord] | None:
    """The words as the text spells them, with its punctuation. None if it has other words."""
    found, end = [], 0
    for word in words:
        start, size, form = end, len(word.form), word.form.lower()
        while text[start : start + size].lower() != form:
            if start >= len(text) or not _is_punctuation(text[start]):
                return None
            start += 1
        found += [*_marks(text[end:start]), replace(word, form=text[start : start + size])]
        end = start + size
    return [*found, *_marks(text[end:])] if _is_punctuation(text[end:]) else None


def _spell(words: Sequence[GlossedWord]) -> str:
    """With the usual spaces around punctuation."""
    pieces, is_open, is_quoted = [], True, False
    for word in words:
        kind = unicodedata.category(word.form[0]) if _is_punctuation(word.form) else ""
        is_quote = word.form == '"'
        opens = kind in ("Ps", "Pi") or word.form in ("¿", "¡") or (is_quote and not is_quoted)
        closes = kind in ("Pe", "Pf", "Po") and not opens
        pieces.append(" " * (not is_open and not closes) + word.form)
        is_open, is_quoted = opens, is_quoted != is_quote
    return "".join(pieces)


def _joined(morphemes: Sequence[Morpheme], values: Sequence[str]) -> str:
    """One item for each morpheme, with the boundaries of their forms between them."""
    if not any(values):
        return ""
    pieces = []
    for place, (morpheme, value) in enumerate(zip(morphemes, values, strict=True)):
        if place:
            pieces.append("=" if "=" in morphemes[place - 1].form[-1:] + morpheme.form[:1] else "-")
        value = value.strip(BOUNDARIES + " ").replace(", ", ",")
        if not re.search("[-=]", morpheme.form.strip(BOUNDARIES)):
            value = re.sub("[-= ]+", ".", value)
        pieces.append(re.sub(" ?([-=]) ?", r"\1", value).replace(" ", ".") or UNKNOWN)
    return "".join(pieces)


def _stem_pos(morphemes: Sequence[Morpheme]) -> str:
    """A word's category is its stem's, unless an affix changes it, as FLEx's `v>n` does."""
    if any(re.search(r"\w>\w", it.pos) for it in morphemes):
        return ""
    stems = (it.pos.strip(BOUNDARIES + " ") for it in morphemes if not it.is_affix)
    found = {it for it in stems if it and not _AFFIX_POS.fullmatch(it)}
    return found.pop() if len(found) == 1 else ""


def _misc(word: GlossedWord, is_pos_guessed: bool) -> Iterator[tuple[str, str]]:
    morphemes = word.morphemes
    glosses = _joined(morphemes, [it.gloss for it in morphemes])
    yield "Gloss", word.gloss or glosses
    if not all(_is_punctuation(it.form) for it in morphemes):
        yield "MSeg", _joined(morphemes, [it.form for it in morphemes])
        yield "MGloss", glosses
    if [it.pos for it in morphemes] != [word.pos or _stem_pos(morphemes)]:
        yield "MPos", _joined(morphemes, [it.pos for it in morphemes])
    if any(it.lemma not in ("", it.form) for it in morphemes):
        yield "MLemma", _joined(morphemes, [it.lemma or it.form for it in morphemes])
    yield from ((_key(key), value) for key, value in word.misc.items())
    are_morphemes_guessed = "morphemes" in word.guessed and bool(morphemes)
    is_gloss_guessed = "gloss" in word.guessed and bool(word.gloss)
    yield GLOSS_ORIGIN, PREDICTED * (is_gloss_guessed or are_morphemes_guessed)
    yield SEGMENTS_ORIGIN, PREDICTED * are_morphemes_guessed
    yield XPOS_ORIGIN, PREDICTED * is_pos_guessed


def _annotate(word: Word, glossed: GlossedWord, mapping: TagMapping) -> None:
    """A value is a person's only if both the analysis and the mapping are."""

    def give(layer: Layer, value: str, is_persons: bool) -> None:
        if is_persons:
            setattr(word, layer, value)
        else:
            word.guess(layer, value, FIELD_NOTES)

    morphemes, guessed = glossed.morphemes, glossed.guessed
    pos = glossed.pos or _stem_pos(morphemes)
    is_pos_guessed = bool(pos) and ("pos" if glossed.pos else "morphemes") in guessed
    word.xpos = "_".join(pos.split())
    items = (f"{key}={_escaped(value)}" for key, value in _misc(glossed, is_pos_guessed) if value)
    word.misc = (*items, *word.misc)
    glosses = [it.gloss.strip(BOUNDARIES + " ") for it in morphemes if it.gloss]
    is_gloss_guessed = ("morphemes" if glosses else "gloss") in guessed
    category = mapping.look_up(POS, pos) if pos else None
    is_noun = category is not None and category.tag == "NOUN"
    parts = glosses or re.split("[-=]", glossed.gloss)
    said = [it for gloss in parts for it in mapping.of_gloss(gloss, is_noun=is_noun)]
    if category and category.tag:
        give(Layer.TAG, category.tag, category.is_users and not is_pos_guessed)
    elif _is_punctuation(word.form):
        give(Layer.TAG, "PUNCT", False)
    elif not pos and len(parts) < 2 and len(tagged := [it for it in said if it.tag]) == 1:
        give(Layer.TAG, tagged[0].tag, tagged[0].is_users and not is_gloss_guessed)
    sources = [(category, is_pos_guessed), *((it, is_gloss_guessed) for it in said)]
    used = [(it, is_guess) for it, is_guess in sources if it and it.feats]
    is_persons = all(it.is_users and not is_guess for it, is_guess in used)
    give(Layer.FEATS, unify(it for it, _ in used), is_persons)
    stems = [it for it in morphemes if not it.is_affix]
    if len(stems) == 1 and (lemma := stems[0].lemma.strip(BOUNDARIES + "* ")):
        # Whether a derived word shares its root's lemma is for the linguist to say.
        give(Layer.LEMMA, lemma, len(morphemes) == 1 and "morphemes" not in guessed)
