"""Uyghur, in Arabic, Latin or Cyrillic letters."""

from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import replace
from functools import cache, cached_property, lru_cache

import regex
from anyascii import anyascii

from treegraft.engine.annotation import Layer, Word
from treegraft.engine.languages.generic import (
    Analysis,
    Language,
    RuleSet,
    cached_per_language,
    fold,
)
from treegraft.engine.languages.grammar import Affix, Grammar, WordList
from treegraft.engine.languages.grammar_text import parse_grammar
from treegraft.engine.languages.uyghur import script
from treegraft.engine.languages.uyghur.morphology import Morphology
from treegraft.engine.languages.uyghur.script import Script
from treegraft.engine.languages.uyghur.tables import Tables, tags_by_feature
from treegraft.engine.resources import resource_path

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
_CACHED_WORDS = 2**17


class Uyghur(Language):
    has_stemmer = True
    has_analyser = True
    rule_set = RuleSet.UYGHUR

    @property
    def built_in(self) -> Grammar:
        return _built_in().tables.grammar

    @cached_property
    def _morphology(self) -> Morphology:
        return _built_in()

    def with_grammar(self, grammar: Grammar) -> Language:
        taught = Uyghur(self.code, self.tag)
        if grammar.replaces_built_in:
            taught._morphology = Morphology(Tables(grammar))
        elif grammar.lists or any(it.from_slot for it in grammar.affixes):
            taught._morphology = Morphology(Tables(grammar.above(self.built_in)))
        return taught

    def fault_of(self, item: Affix | WordList) -> str:
        return self._morphology.tables.fault_of(item)

    def normalise(self, text: str) -> str:
        return _normalise(text)

    def tokenise(self, text: str) -> list[str]:
        """Words joined by a hyphen stay one word, as in the Uyghur UD treebank."""
        return _TOKEN.findall(text)

    def stem(self, form: str) -> str:
        return self.analyse(form).stem

    def analyse(self, form: str) -> Analysis:
        """Suffixes are named by their glosses in the suffix table: `PL`, `POSS.3`, `DAT`."""
        return self._analyse(form)

    def analyse_words(self, words: Sequence[Word]) -> Sequence[Analysis]:
        """A word in another script than its sentence's is foreign, however Uyghur it looks."""
        text = " ".join(word.form for word in words)
        own_script, has_small_letters = script.script_of(text), not text.isupper()
        analyses = []
        for word in words:
            if script.script_of(word.form) not in (own_script, None):
                analysis = self._analyse_arabic(self.normalise(word.form))
            else:
                analysis = self._analyse(
                    word.form if has_small_letters else word.form.lower(),
                    word.tag if word.is_fixed(Layer.TAG) else "",
                    arabic_key(word.lemma) if word.is_fixed(Layer.LEMMA) else "",
                )
            analyses.append(analysis)
        return analyses

    def features_for(self, tag: str, features: Mapping[str, str]) -> Mapping[str, str]:
        """One that UD does not know for Uyghur is a linguist's own, and goes with any tag."""
        allowed = tags_by_feature()
        return {
            name: values
            for name, values in features.items()
            if all(tag in allowed.get((name, value), (tag,)) for value in values.split(","))
        }

    def lists_of(self, lemma: str) -> Set[str]:
        return self._morphology.tables.lists_by_lemma.get(arabic_key(lemma), frozenset())

    def romanise(self, text: str) -> str:
        """The Uyghur Latin script."""
        pieces = _ARABIC_RUN.split(script.clean(text))
        return "".join(
            _to_latin()(piece) if script.is_uyghur(piece) else anyascii(piece) for piece in pieces
        )

    @cached_per_language(_CACHED_WORDS)
    def _analyse(self, form: str, tag: str = "", stem: str = "") -> Analysis:
        """A known `tag` or `stem` chooses among the analyses. The stem is in the form's script."""
        if script.is_uyghur(form):
            return self._analyse_word(form, tag, stem)
        key = self.normalise(form)
        own_script = script.script_of(key)
        if (
            own_script in (Script.ARABIC, None)
            or len(key) > _LONGEST_WORD
            or _PUNCTUATION.fullmatch(key)
        ):
            return self._analyse_arabic(key, tag, stem)
        if acronym := _ACRONYM.fullmatch(form):
            arabic = acronym[1].casefold() + arabic_key(acronym[2])
        else:
            arabic = script.to_arabic(key)
        analysis = self._analyse_arabic(arabic, tag, stem)
        if analysis.stem == arabic:
            return replace(analysis, stem=key)
        # The writer's own spelling, where the stem stands unchanged in the word.
        starts = (key[:end] for end in range(1, len(key)))
        written = next((it for it in starts if script.to_arabic(it) == analysis.stem), None)
        return replace(analysis, stem=written or script.from_arabic(analysis.stem, own_script))

    def _analyse_arabic(self, key: str, tag: str = "", stem: str = "") -> Analysis:
        if script.is_uyghur(key):
            return self._analyse_word(key, tag, stem)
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
            analysis = self._morphology.analyse_ending(_foreign_tag(key), script.sounds_of(word))
            return replace(analysis, stem=start if analysis.suffixes else key)
        if script.sounds_of(key) in self._morphology.tables.lexicon:
            start, word = "", key
        # Of two joined words, only the second takes the suffixes.
        analysis = self._analyse_word(word, tag, stem.removeprefix(start))
        return replace(analysis, stem=start + analysis.stem)

    def _analyse_word(self, word: str, tag: str, stem: str) -> Analysis:
        """The likeliest analysis of those that go against the tag and the stem least."""

        def clashes(analysis: Analysis) -> int:
            other_class = bool(tag) and (tag in _VERBAL) != (analysis.tag in _VERBAL)
            return other_class + (bool(stem) and stem != analysis.stem)

        sounds = script.sounds_of(word) or word
        best = self._morphology.analyse(sounds)
        if not clashes(best):
            return best
        return min([best, *self._morphology.analyses(sounds)], key=clashes)


@cache
def _built_in() -> Morphology:
    path = resource_path("grammars/ug.grammar")
    _, grammar = parse_grammar(path.read_text(encoding="utf-8").splitlines(), path.name)
    return Morphology(Tables(grammar))


def _normalise(text: str) -> str:
    return text if script.is_uyghur(text) else fold(script.clean(text))


@cache
def _to_latin() -> Callable[[str], str]:
    from umsc import UgMultiScriptConverter

    convert: Callable[[str], str] = UgMultiScriptConverter("UAS", "ULS")
    return convert


@lru_cache(_CACHED_WORDS)
def arabic_key(text: str) -> str:
    """What the spellings of a word in the three scripts share."""
    key = _normalise(text)
    return key if script.script_of(key) is Script.ARABIC else script.to_arabic(key)


def _foreign_tag(key: str) -> str:
    return "NUM" if key[:1].isdigit() else "PROPN" if key else "X"
