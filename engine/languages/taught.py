"""A language's module with a linguist's lexicon, affixes and lists above it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from functools import cached_property

import regex

from treegraft.engine.annotation import Layer, Word
from treegraft.engine.annotation.inventory import tags
from treegraft.engine.annotation.sentence import split_features
from treegraft.engine.languages.affixes import Segmentation, Segmenter
from treegraft.engine.languages.clitics import apostrophe_spellings
from treegraft.engine.languages.generic import Analysis, Language, cached_per_language
from treegraft.engine.languages.grammar import Affix, Entry, Grammar, WordList

# No list of affixes is complete, so a long stem is cut short, as a learned one is.
_LONG_STEM = regex.compile(r"((?:\p{L}\p{M}*){5})[\p{L}\p{M}'’]+")
_CACHED_WORDS = 2**17


class TaughtLanguage(Language):
    """It never claims `has_analyser` for itself, since affixes leave most tags open."""

    def __init__(self, module: Language, grammar: Grammar) -> None:
        super().__init__(module.code, module.tag)
        self._plain, self._module, self.grammar = module, module.with_grammar(grammar), grammar
        self.has_stemmer = module.has_stemmer or bool(self._affixes)
        self.has_analyser, self.rule_set = module.has_analyser, module.rule_set

    @property
    def module(self) -> Language:
        return self._plain

    @property
    def built_in(self) -> Grammar:
        return self._module.built_in

    def fault_of(self, item: Affix | WordList) -> str:
        return self._module.fault_of(item)

    def normalise(self, text: str) -> str:
        return self._module.normalise(text)

    def tokenise(self, text: str) -> list[str]:
        return self._module.tokenise(text)

    @cached_per_language(_CACHED_WORDS)
    def lists_of(self, lemma: str) -> Set[str]:
        if self.built_in:
            return self._module.lists_of(lemma)
        key = self.normalise(lemma)
        return {name for name, lemmas in self._lemmas_by_list.items() if key in lemmas}

    def romanise(self, text: str) -> str:
        return self._module.romanise(text)

    @cached_per_language(_CACHED_WORDS)
    def entries_for(self, form: str) -> Sequence[Entry]:
        return self._lexicon.get(self.normalise(form), ())

    def stem(self, form: str) -> str:
        if not self.has_stemmer:
            return self._module.stem(form)
        analysis = self.analyse(form)
        key = self.normalise((analysis and analysis.stem) or form)
        match = None if self._module.has_stemmer else _LONG_STEM.fullmatch(key)
        return match[1] if match else key

    def analyse(self, form: str) -> Analysis | None:
        return self._above(self._module.analyse(form), form, "")

    def analyse_words(self, words: Sequence[Word]) -> Sequence[Analysis | None]:
        return [
            self._above(known, word.form, word.tag if word.is_fixed(Layer.TAG) else "")
            for word, known in zip(words, self._module.analyse_words(words), strict=True)
        ]

    def features_for(self, tag: str, features: Mapping[str, str]) -> Mapping[str, str]:
        """A feature that affixes give goes with their tags, whatever the module says."""
        allowed = self._module.features_for(tag, features)

        def fits(name: str, value: str) -> bool:
            if (theirs := self._tags_by_feature.get((name, value))) is None:
                return name in allowed
            return not tag or tag in theirs or (self.has_analyser and name in allowed)

        return {name: value for name, value in features.items() if fits(name, value)}

    @cached_property
    def _lexicon(self) -> dict[str, list[Entry]]:
        lexicon = defaultdict(list)
        for entry in self.grammar.entries:
            lexicon[self.normalise(entry.form)].append(entry)
        return dict(lexicon)

    @cached_property
    def _stems(self) -> dict[str, list[Entry]]:
        """The clitics, and the words of tagged lists unless the module reads those itself."""
        stems = defaultdict(list)
        for it in self.grammar.affixes:
            for variant in it.variants if it.kind.is_clitic else ():
                for form in apostrophe_spellings(variant.strip("-‐=")):
                    stems[self.normalise(form)].append(Entry(form, "".join(it.tags), "", it.feats))
        for listed in () if self.built_in else self.grammar.lists:
            for form, lemma in listed.stems if listed.tag else ():
                stems[self.normalise(form)].append(Entry(form, listed.tag, lemma, listed.feats))
        return dict(stems)

    @cached_property
    def _lemmas_by_list(self) -> dict[str, set[str]]:
        return {
            listed.name: {self.normalise(it) for stem in listed.stems for it in stem}
            for listed in self.grammar.lists
        }

    @cached_property
    def _affixes(self) -> list[Affix]:
        return [it for it in self.grammar.affixes if not (it.kind.is_clitic or it.from_slot)]

    @cached_property
    def _segmenter(self) -> Segmenter:
        return Segmenter(self._affixes, self._module.normalise)

    @cached_property
    def _tags_by_feature(self) -> dict[tuple[str, str], set[str]]:
        found: dict[tuple[str, str], set[str]] = defaultdict(set)
        for affix in self._affixes:
            for feature in split_features(affix.feats).items():
                found[feature].update(affix.tags or tags())
        for entry in self.grammar.entries:
            for feature in split_features(entry.feats).items() & found.keys():
                found[feature].add(entry.tag)
        return dict(found)

    def _above(self, known: Analysis | None, form: str, tag: str) -> Analysis | None:
        """`known` is the module's analysis, and `tag` a person's."""
        entries = [it for it in self.entries_for(form) if it.tag or it.lemma or it.feats]
        if self._stems and not entries:
            entries = self._stems.get(self.normalise(form), [])
        if not (entries := [it for it in entries if not tag or it.tag in (tag, "")]):
            return self._by_affixes(form, tag) or known
        return _shared([_filled_in(entry, known) for entry in entries])

    @cached_per_language(_CACHED_WORDS)
    def _by_affixes(self, form: str, tag: str) -> Analysis | None:
        key = self.normalise(form)
        found = [it for it in self._segmenter.segmentations(key) if it.allows(tag)]
        listed = [
            (it, entry)
            for it in found
            for stem in [key[it.start : it.end]]
            for entry in self._lexicon.get(stem) or self._stems.get(stem, [])
            if it.allows(entry.tag) and (not tag or entry.tag in (tag, ""))
        ]
        # The stem in the writer's own spelling, where the key's letters stand for the form's.
        written = form.lower() if len(form.lower()) == len(key) else key
        if listed:
            longest = max(it.end - it.start for it, _ in listed)
            chosen = [(it, entry) for it, entry in listed if it.end - it.start == longest]
        else:
            chosen = [(it, Entry("")) for it in found if it.lengths == found[0].lengths]
        analyses = [
            analysis
            for it, entry in chosen
            if (analysis := self._inflected(written[it.start : it.end], entry, it))
        ]
        return _shared(analyses) if analyses else None

    def _inflected(self, stem: str, entry: Entry, segmentation: Segmentation) -> Analysis | None:
        """None if the module takes the stem for a word of another class."""
        base = _filled_in(entry, self._module.analyse(stem))
        if not segmentation.allows(base.tag):
            return None
        affixes, features = segmentation.affixes[::-1], dict(base.features)
        for affix in affixes:
            features |= split_features(affix.feats)
        return Analysis(
            base.stem or stem,
            (*base.suffixes, *map(_name, affixes)),
            base.tag or _only(segmentation.tags or ()),
            features,
        )


def _name(affix: Affix) -> str:
    return affix.gloss or affix.feats or affix.variants[0]


def _filled_in(entry: Entry, known: Analysis | None) -> Analysis:
    """What the entry leaves open comes from the module, if that has the same word in mind."""
    if known is None or entry.tag not in (known.tag, ""):
        known = Analysis("")
    features = split_features(entry.feats) or known.features
    return Analysis(entry.lemma or known.stem, known.suffixes, entry.tag or known.tag, features)


def _shared(analyses: Sequence[Analysis]) -> Analysis:
    first = analyses[0]
    return Analysis(
        _only(it.stem for it in analyses),
        first.suffixes,
        _only(it.tag for it in analyses),
        {
            name: value
            for name, value in first.features.items()
            if all(it.features.get(name) == value for it in analyses)
        },
    )


def _only(values: Iterable[str]) -> str:
    distinct = set(values)
    return distinct.pop() if len(distinct) == 1 else ""
