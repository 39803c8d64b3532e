"""FLEx's interlinear export."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from treegraft.engine.errors import BadInput, Problem
from treegraft.engine.formats.glossed.model import (
    GlossedSentence,
    GlossedText,
    GlossedWord,
    Morpheme,
    choose_tag,
    clean,
)
from treegraft.engine.formats.glossed.xml import read_xml, text_in

_STEMS = ("root", "stem", "particle", "phrase")


class _Item(NamedTuple):
    type: str
    language: str
    text: str
    is_guess: bool


_NONE = _Item("", "", "", False)


def read_flextext(path: Path, encoding: str | None, source: str, target: str) -> GlossedText:
    root = read_xml(path, encoding)
    if not (texts := list(root.iter("interlinear-text"))):
        raise BadInput(Problem(str(path), root.sourceline, "not from FLEx: no interlinear-text"))
    written = _languages(root, "txt", "words") or _languages(root, "txt", "phrases")
    translated = _languages(root, "gls", "phrases")
    glossed = _languages(root, "gls", "words", "morphemes")
    first = choose_tag(translated, source)
    reading = _Reading(path, choose_tag(written, target), choose_tag(glossed, first))
    reading.text.translation_languages = {it: it for it in (first, *translated) if translated}
    for number, text in enumerate(texts, 1):
        reading.add_text(text, path.stem + f"-{number}" * (len(texts) > 1))
    return reading.text


def _languages(root: Any, kind: str, *lists: str) -> list[str]:
    """Of the items of these lists' members, the commonest first. XPath's `//` is quadratic."""
    members = (member for parent in root.iter(*lists) for member in parent)
    items = (it for member in members for it in member.iterchildren("item"))
    filled = (it for it in items if it.get("type") == kind and (len(it) or it.text))
    return [language for language, _ in Counter(it.get("lang", "") for it in filled).most_common()]


def _is_guess(element: Any) -> bool:
    return bool(element.get("analysisStatus", "humanApproved") != "humanApproved")


def _take(items: list[_Item], kind: str, language: str) -> _Item:
    """Removes the item of this type that is in the language, or else the first."""
    typed = [it for it in items if it.type == kind]
    if not typed:
        return _NONE
    item = next((it for it in typed if it.language == language), typed[0])
    items.remove(item)
    return item


class _Reading:
    def __init__(self, path: Path, vernacular: str, analysis: str) -> None:
        self.text = GlossedText(language=vernacular)
        self._path, self._vernacular, self._analysis = path, vernacular, analysis

    def add_text(self, element: Any, name: str) -> None:
        items = self._items(element)
        titles = (
            it.text for kind in ("title-abbreviation", "title") for it in items if it.type == kind
        )
        name = next(titles, name)
        heading = [("newdoc id", name), *((f"{it.type}_{it.language}", it.text) for it in items)]
        media = {it.get("guid"): it.get("location", "") for it in element.iter("media")}
        number = 0
        for paragraph in element.iter("phrases"):
            heading.insert(1 if number == 0 else 0, ("newpar", ""))
            for phrase in paragraph:
                number += 1
                sentence = self._sentence(phrase, name, number)
                sentence.comments[:0], heading = heading, []
                if sound := media.get(phrase.get("media-file", "")):
                    sentence.comments.append(("sound_url", clean(sound)))
                self.text.sentences.append(sentence)
        if not number:
            self.text.left_out["texts with no phrase"] += 1

    def _items(self, element: Any) -> list[_Item]:
        return [
            _Item(clean(it.get("type", "item")), it.get("lang", ""), text, _is_guess(it))
            for it in element.iterchildren("item")
            if (text := text_in(it, self._path))
        ]

    def _sentence(self, phrase: Any, name: str, number: int) -> GlossedSentence:
        items = self._items(phrase)
        sentence = GlossedSentence(
            phrase.sourceline,
            f"{name}-{_take(items, 'segnum', self._analysis).text or number}",
            _take(items, "txt", self._vernacular).text,
            [word for it in phrase.iterfind("words//word") if (word := self._word(it))],
            begin=clean(phrase.get("begin-time-offset", "")),
            end=clean(phrase.get("end-time-offset", "")),
        )
        for key in ("speaker", "guid"):
            if value := clean(phrase.get(key, "")):
                sentence.comments.append((key, value))
        for item in items:
            if item.type == "gls":
                sentence.translate(item.language, item.text)
            else:
                sentence.comments.append((f"{item.type}_{item.language}", item.text))
        return sentence

    def _word(self, element: Any) -> GlossedWord | None:
        items = self._items(element)
        form = _take(items, "txt", self._vernacular).text or _take(items, "punct", "").text
        gloss, pos = (_take(items, kind, self._analysis) for kind in ("gls", "pos"))
        if gloss.language not in ("", self._analysis):
            # It keeps its language's name, and does not hide the morphemes' glosses.
            items.insert(0, gloss)
            gloss = _NONE
        word = GlossedWord(form, gloss.text, pos.text)
        word.guessed = {name for name, it in (("gloss", gloss), ("pos", pos)) if it.is_guess}
        for item in items:
            key = {"txt": "Form", "gls": "Gloss"}.get(item.type, item.type.title())
            word.misc[f"{key}[{item.language}]"] = item.text
            if item.is_guess:
                word.misc[f"{key}Origin[{item.language}]"] = "predicted"
        analyses = element.findall("morphemes")
        if len(analyses) > 1:
            self.text.left_out["further analyses of a word"] += len(analyses) - 1
        if analyses:
            word.morphemes = list(self._morphemes(analyses[0], word))
        if _is_guess(element):
            word.guessed |= {"gloss", "pos", "morphemes"}
        word.form = form or "".join(it.form.strip("-=") for it in word.morphemes)
        if not word.form and (word.gloss or word.pos):
            self.text.left_out["words with no form"] += 1
        return word if word.form else None

    def _morphemes(self, analysis: Any, word: GlossedWord) -> Iterator[Morpheme]:
        for morph in analysis.iterchildren("morph"):
            items, kind = self._items(morph), morph.get("type", "")
            if _is_guess(analysis) or _is_guess(morph) or any(it.is_guess for it in items):
                word.guessed.add("morphemes")
            form, lemma = (_take(items, it, self._vernacular).text for it in ("txt", "cf"))
            gloss, pos = (_take(items, it, self._analysis).text for it in ("gls", "msa"))
            # What a variant adds to its main entry's gloss, as `.PST`.
            gloss = _take(items, "glsPrepend", self._analysis).text + gloss
            gloss += _take(items, "glsAppend", self._analysis).text
            form = form or lemma
            if "clitic" in kind and "=" not in form:
                form = f"{form}=" if kind == "proclitic" else f"={form}"
            is_affix = not kind.endswith(_STEMS) if kind else form != form.strip("-=")
            self.text.left_out.update(f"morphemes' {it.type} in {it.language}" for it in items)
            yield Morpheme(form, gloss, pos, lemma, is_affix)
