"""Splitting text as people have: a first splitting, and the corrections that they made to it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import accumulate, chain, pairwise

import msgspec

from treegraft.engine.annotation import MultiwordToken, Sentence, Word
from treegraft.engine.annotation.offsets import Offsets, locate
from treegraft.engine.annotation.sentence import NO_SPACE_AFTER
from treegraft.engine.languages import Language
from treegraft.engine.languages.boundaries import is_unspaced
from treegraft.engine.languages.old_words import old_words
from treegraft.engine.learning.crf import Crf
from treegraft.engine.learning.model_file import ModelFile, Part
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.words.characters import segment
from treegraft.engine.words.evidence import Example
from treegraft.engine.words.joins import Joins
from treegraft.engine.words.places import Tokenise
from treegraft.engine.words.rewrites import Parts, Rewrites
from treegraft.engine.words.unspaced import ClusterSegmenter

_STAGE = "Learning to split words"
_CLUSTERS, _CORRECTIONS = "words.clusters", "words.corrections"
_OLD_KEYS = ("words.characters", "segmenter")
# A script without spaces gets a CRF from so many checked words on,
_WORDS_FOR_CRF = 200
# unless the tokeniser finds this share of them.
_GOOD_AGREEMENT = 0.98
# More checked sentences would add little to the corrections.
_MOST_SENTENCES = 5000


@dataclass(frozen=True)
class Corrections:
    """Applied in this order. Cuts give plain words, and expansions multiword tokens."""

    cuts: Rewrites = field(default_factory=Rewrites)
    joins: Joins = field(default_factory=Joins)
    expansions: Rewrites = field(default_factory=Rewrites)

    def __bool__(self) -> bool:
        return bool(self.cuts or self.joins or self.expansions)

    def __or__(self, later: "Corrections") -> "Corrections":
        joins = Joins(self.joins.sides | later.joins.sides)
        return Corrections(self.cuts | later.cuts, joins, self.expansions | later.expansions)


@dataclass(frozen=True)
class Segmenter:
    language: Language
    # In place of the language's tokeniser. Only old models have a CRF over characters.
    crf: ClusterSegmenter | Crf | None = None
    corrections: Corrections = field(default_factory=Corrections)
    # Whether it was trained by treegraft 0.1, and so goes on from that version's tokeniser.
    is_old: bool = False

    @classmethod
    def train(
        cls,
        language: Language,
        examples: Sequence[Example],
        progress: Progress = SILENT,
        *,
        wants_crf: bool = False,
    ) -> "Segmenter":
        """With `wants_crf`, a script without spaces gets one from however few words."""
        checked = [it for it in examples if it.edited is None]
        words = [_written_tokens(it) for it in checked]
        if is_unspaced(chain(*words)) and (wants_crf or _needs_crf(language, words)):
            trained = cls(language, ClusterSegmenter.train(language, words, progress))
            # The CRF has learned the edges in the checked sentences.
            edited = trained.corrected_by([it for it in examples if it.edited], progress)
            return replace(
                edited, corrections=replace(edited.corrections, expansions=_expansions(examples))
            )
        return cls(language).corrected_by(examples, progress)

    def corrected_by(self, examples: Sequence[Example], progress: Progress = SILENT) -> "Segmenter":
        """The same first splitting, with the corrections that these sentences show."""
        checked = [it for it in examples if it.edited is None]
        examples = checked[-_MOST_SENTENCES:] + [it for it in examples if it.edited]
        found = [
            (it, list(_cut_up(it, self._pieces(it.text))))
            for it in progress.track(_STAGE, examples, len(examples))
        ]
        cuts = Rewrites.learn(
            (it.text[start:end], tuple(it.text[a:b] for a, b in parts), it.evidence(start, end))
            for it, pieces in found
            for parts in pieces
            for start, end in [(parts[0][0], parts[-1][1])]
        )
        joins = Joins.learn((it, list(chain(*pieces))) for it, pieces in found)
        return replace(self, corrections=Corrections(cuts, joins, _expansions(examples)))

    def taught_by(self, examples: Sequence[Example], progress: Progress = SILENT) -> "Segmenter":
        """With these sentences' corrections above its own."""
        taught = self.corrected_by(examples, progress).corrections
        return replace(self, corrections=self.corrections | taught)

    def split_again(self, sentence: Sentence) -> Sentence:
        """With no CRF it corrects the words that are there, whichever tokeniser gave them."""
        if self.crf is None and not self.corrections:
            return sentence
        text, pieces = sentence.as_written()
        split = self._corrected(text, self._pieces(text) if self.crf else pieces)
        return replace(split, comments=list(sentence.comments), raw=sentence.raw)

    def split(self, text: str) -> Sentence:
        """The text as a sentence with no annotation."""
        return self._corrected(text, self._pieces(text))

    def _corrected(self, text: str, pieces: Sequence[Offsets]) -> Sentence:
        cuts, expansions = self.corrections.cuts or None, self.corrections.expansions or None
        if cuts is not None:
            whole, pieces = pieces, []
            for start, end in whole:
                sizes = map(len, self._parts(cuts, text[start:end]))
                pieces += pairwise(accumulate(sizes, initial=start))
        sentence = Sentence()
        sentence.set_comment("text", text)
        words = sentence.words
        for start, end in self.corrections.joins.apply(text, pieces):
            form, first = text[start:end], len(words) + 1
            if not form.isalnum():
                form = " ".join(form.replace("\u200b", "").split())
            parts = (form,) if expansions is None or " " in form else self._parts(expansions, form)
            misc = (NO_SPACE_AFTER,) if text[end : end + 1].strip() else ()
            if len(parts) == 1:
                words.append(Word(first, form=parts[0], misc=misc))
            else:
                words += [Word(at, form=part) for at, part in enumerate(parts, first)]
                token = MultiwordToken(first, len(words), form=form, misc=misc)
                sentence.multiword_tokens.append(token)
        return sentence

    def _parts(self, rewrites: Rewrites, form: str) -> Parts:
        """A word of the grammar's lexicon is not taken apart for what it ends in."""
        return rewrites.parts(form, by_affixes=not self.language.entries_for(form))

    def _pieces(self, text: str) -> list[Offsets]:
        tokenise: Tokenise = (
            partial(old_words, self.language) if self.is_old else self.language.tokenise
        )
        if isinstance(self.crf, ClusterSegmenter):
            return self.crf.split(text, tokenise)
        if self.crf:
            return locate(text, segment(self.crf, self.language, text, tokenise))
        return locate(text, tokenise(text))

    def parts(self) -> dict[str, Part]:
        parts: dict[str, Part] = {}
        if self.crf:
            parts |= self.crf.parts(_OLD_KEYS[0] if isinstance(self.crf, Crf) else _CLUSTERS)
        if not self.is_old:
            cuts, expansions = (
                it or Rewrites() for it in (self.corrections.cuts, self.corrections.expansions)
            )
            needed = replace(self.corrections, cuts=cuts, expansions=expansions)
            parts[_CORRECTIONS] = msgspec.json.encode(needed).decode()
        return parts

    @classmethod
    def read(cls, file: ModelFile, language: Language) -> "Segmenter":
        crf: ClusterSegmenter | Crf | None = None
        if file.has_text(_CLUSTERS):
            crf = ClusterSegmenter.read(file, _CLUSTERS, language)
        elif key := next(filter(file.has_text, _OLD_KEYS), None):
            crf = Crf.read(file, key)
        if not file.has_text(_CORRECTIONS):
            return cls(language, crf, is_old=True)
        try:
            corrections = msgspec.json.decode(file.text(_CORRECTIONS), type=Corrections)
        except (msgspec.DecodeError, ValueError) as error:
            raise file.damaged() from error
        # The parts are written into trees.
        for rewrites in (corrections.cuts, corrections.expansions):
            for key, parts in chain(rewrites.known.items(), rewrites.models.items()):
                file.require(parts and all(it.split() == [it] for it in (key, *parts)))
                file.require(rewrites is corrections.expansions or "".join(parts) == key)
        return cls(language, crf, corrections)


def _written_tokens(example: Example) -> list[str]:
    forms = (example.text[start:end].replace("\u200b", "") for start, end in example.tokens)
    return [piece for form in forms for piece in form.split()]


def _needs_crf(language: Language, sentences: Sequence[Sequence[str]]) -> bool:
    found = total = 0
    for words in sentences[-_MOST_SENTENCES:]:
        text = "".join(words)
        found += len(set(locate(text, words)) & set(locate(text, language.tokenise(text))))
        total += len(words)
    return total >= _WORDS_FOR_CRF and found < _GOOD_AGREEMENT * total


def _cut_up(example: Example, pieces: Sequence[Offsets]) -> Iterator[list[Offsets]]:
    """Each piece, cut wherever a token starts or ends."""
    edges = set(chain(*example.tokens))
    for start, end in pieces:
        yield list(pairwise([start, *(at for at in range(start + 1, end) if at in edges), end]))


def _expansions(examples: Sequence[Example]) -> Rewrites:
    return Rewrites.learn(
        (form, words if len(words) > 1 else (form,), it.evidence(start, end))
        for it in examples
        for (start, end), words in it.tokens.items()
        for form in [it.text[start:end].replace("\u200b", "")]
        if all(each.split() == [each] for each in (form, *words))
    )
