"""Uyghur, in Arabic, Latin or Cyrillic letters."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache

import regex
from anyascii import anyascii

from treegraft.engine.annotation import Layer, Word
from treegraft.engine.languages.generic import Analysis, Language
from treegraft.engine.languages.uyghur import morphology, script
from treegraft.engine.languages.uyghur.script import Script
from treegraft.engine.languages.uyghur.tables import allowed_features, lexicon

_LETTER = r"[\p{L}\p{M}\p{N}]"
_WORD = rf"{_LETTER}(?:[\p{{Cf}}--\u200b]*{_LETTER})*"
_TOKEN = regex.compile(
    rf"""
      (?:https?://|www\.)[!-~]*[A-Za-z0-9/]
    | \p{{Nd}}+-(?=\s*(?:\p{{Arabic}}|\p{{Lu}}?\p{{Ll}}))  # an ordinal keeps its hyphen
    | (?:\p{{Nd}}+[.,:/](?=\p{{Nd}}))*{_WORD}(?:[–'’\-]{_WORD})*
    | \.{{2,}} | …+ | —+ | -{{2,}} | [؟?!]+
    | [^\s\x1c-\x1f\p{{Cf}}]\p{{M}}*
    """,
    regex.VERBOSE | regex.VERSION1,
)
_ARABIC_RUN = regex.compile(r"([\p{Arabic}&&\p{L}]+)", regex.VERSION1)
_LAST_WORD = regex.compile(r"[\p{Arabic}&&\p{L}]+", regex.VERSION1 | regex.REVERSE)
_PUNCTUATION = regex.compile(r"(?:[\p{P}<>]|&[lg]t;)+")
_SYMBOL = regex.compile(r"[\p{S}%‰]+")
_ORDINAL = regex.compile(r"\p{Nd}+-")
# As in BBC'ning.
_ACRONYM = regex.compile(r"(\p{Lu}{2,})['’]?(\p{Ll}*)")
_VERBAL = ("VERB", "AUX")
_LONGEST_WORD = 100


class Uyghur(Language):
    def normalise(self, text: str) -> str:
        return text if script.is_uyghur(text) else super().normalise(script.clean(text))

    def tokenise(self, text: str) -> list[str]:
        """Words joined by a hyphen stay one word, as in the Uyghur UD treebank."""
        return _TOKEN.findall(text)

    def stem(self, form: str) -> str:
        return self.analyse(form).stem

    def analyse(self, form: str) -> Analysis:
        """Suffixes are named by their glosses in the suffix table: `PL`, `POSS.3`, `DAT`."""
        return _analyse(form)

    def analyse_words(self, words: Sequence[Word]) -> Sequence[Analysis]:
        """A word in another script than its sentence's is foreign, however Uyghur it looks."""
        text = " ".join(word.form for word in words)
        own_script, has_small_letters = script.script_of(text), not text.isupper()
        analyses = []
        for word in words:
            if script.script_of(word.form) not in (own_script, None):
                analysis = _analyse_arabic(self.normalise(word.form))
            else:
                analysis = _analyse(
                    word.form if has_small_letters else word.form.lower(),
                    word.tag if word.is_fixed(Layer.TAG) else "",
                    arabic_key(word.lemma) if word.is_fixed(Layer.LEMMA) else "",
                )
            analyses.append(analysis)
        return analyses

    def features_for(self, tag: str, features: Mapping[str, str]) -> Mapping[str, str]:
        return {
            name: values
            for name, values in features.items()
            if all((tag, name, value) in allowed_features() for value in values.split(","))
        }

    def romanise(self, text: str) -> str:
        """The Uyghur Latin script."""
        pieces = _ARABIC_RUN.split(script.clean(text))
        return "".join(
            _to_latin()(piece) if script.is_uyghur(piece) else anyascii(piece) for piece in pieces
        )


@cache
def _to_latin() -> Callable[[str], str]:
    from umsc import UgMultiScriptConverter

    convert: Callable[[str], str] = UgMultiScriptConverter("UAS", "ULS")
    return convert


@lru_cache(maxsize=1 << 17)
def arabic_key(text: str) -> str:
    """What the spellings of a word in the three scripts share."""
    key = Uyghur("ug").normalise(text)
    return key if script.script_of(key) is Script.ARABIC else script.to_arabic(key)


@lru_cache(maxsize=1 << 17)
def _analyse(form: str, tag: str = "", stem: str = "") -> Analysis:
    """`tag` and `stem`, if known, choose among the analyses. The stem is in the form's script."""
    key = Uyghur("ug").normalise(form)
    own_script = script.script_of(key)
    if (
        own_script in (Script.ARABIC, None)
        or len(key) > _LONGEST_WORD
        or _PUNCTUATION.fullmatch(key)
    ):
        return _analyse_arabic(key, tag, stem)
    if acronym := _ACRONYM.fullmatch(form):
        arabic = acronym[1].casefold() + arabic_key(acronym[2])
    else:
        arabic = script.to_arabic(key)
    analysis = _analyse_arabic(arabic, tag, stem)
    if analysis.stem == arabic:
        return replace(analysis, stem=key)
    # The writer's own spelling, where the stem stands unchanged in the word.
    starts = (key[:end] for end in range(1, len(key)))
    written = next((it for it in starts if script.to_arabic(it) == analysis.stem), None)
    return replace(analysis, stem=written or script.from_arabic(analysis.stem, own_script))


def _analyse_arabic(key: str, tag: str = "", stem: str = "") -> Analysis:
    if script.is_uyghur(key):
        return _read(key, tag, stem)
    if _SYMBOL.fullmatch(key) and key not in "<>":
        return Analysis(key, tag="SYM")
    if _PUNCTUATION.fullmatch(key):
        return Analysis(key, tag="PUNCT")
    if _ORDINAL.fullmatch(key):
        return Analysis(key[:-1], tag="NUM", features={"NumType": "Ord"})
    match = _LAST_WORD.match(key)
    if match is None:
        return Analysis(key, tag=_foreign_tag(key))
    start, word = key[: match.start()], match[0]
    if start[-1:].isalnum() or start.endswith("»"):
        analysis = _analysis(morphology.read_ending(_foreign_tag(key), script.sounds_of(word)))
        return replace(analysis, stem=start if analysis.suffixes else key)
    if script.sounds_of(key) in lexicon():
        start, word = "", key
    # Of two joined words, only the second takes the suffixes.
    analysis = _read(word, tag, stem.removeprefix(start))
    return replace(analysis, stem=start + analysis.stem)


def _read(word: str, tag: str, stem: str) -> Analysis:
    """The likeliest analysis of those that go against the tag and the stem least."""

    def clashes(analysis: Analysis) -> int:
        other_class = bool(tag) and (tag in _VERBAL) != (analysis.tag in _VERBAL)
        return other_class + (bool(stem) and stem != analysis.stem)

    sounds = script.sounds_of(word) or word
    best = _analysis(morphology.read(sounds))
    if not clashes(best):
        return best
    return min([best, *map(_analysis, morphology.readings(sounds))], key=clashes)


def _foreign_tag(key: str) -> str:
    return "NUM" if key[:1].isdigit() else "PROPN" if key else "X"


def _analysis(reading: morphology.Reading) -> Analysis:
    glosses = tuple(suffix.gloss for suffix in reading.suffixes)
    return Analysis(script.spell(reading.stem), glosses, reading.tag, reading.features)
