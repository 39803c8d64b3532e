"""Splitting and joining words by a grammar: its clitics, then its rules in their order."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from treegraft.engine.annotation import Pair, Sentence, Side, Tree, Word, words
from treegraft.engine.annotation.sentence import join_features
from treegraft.engine.errors import EditRefused, TreegraftError
from treegraft.engine.languages import Language
from treegraft.engine.languages.boundaries import is_unspaced
from treegraft.engine.languages.clitics import Clitics
from treegraft.engine.languages.generic import cached_per_language
from treegraft.engine.languages.lexicon import ANALYSER, LEXICAL
from treegraft.engine.search.actions import Rewrite, read_rule
from treegraft.engine.search.conditions import MAX_SECONDS, Context, TooSlow


def word_changes(rewrite: Rewrite, context: Context) -> Iterator[tuple[Word, list[str]]]:
    """Each word that the rule acts on, with its parts; with none if it joins the next.

    All are matched against the sentence as it is, so a rule never sees its own results.
    """
    sentence = context.tree.sentence
    for word in sentence.words:
        if not rewrite.query.may_match(word, context):
            continue
        if next(rewrite.query.ways(word, context), None) is None:
            continue
        if rewrite.cut is None:
            if not words.merge_fault(sentence, word.id):
                yield word, []
        elif not words.split_fault(sentence, word.id, it := rewrite.cut.parts(word.form, context)):
            yield word, it


def change_word(pair: Pair, word_id: int, parts: Sequence[str]) -> None:
    """Later words get new ids, so make a sentence's changes from the last to the first."""
    if parts and is_unspaced(parts):
        # There, words touch as a rule, so touching makes no token of them.
        words.split_word(pair, Side.TARGET, word_id, parts)
    elif parts:
        words.split_token(pair, Side.TARGET, word_id, parts)
    else:
        words.merge_words(pair, Side.TARGET, word_id)


class GrammarSplitter:
    """It sees forms, and what the lexicon and the affixes say of them, but no tree or link."""

    def __init__(self, language: Language) -> None:
        self._language, self._clitics = language, Clitics(language)
        self._rules: dict[str, Rewrite] = {}
        for rule in language.grammar.rules:
            # The Models tab says why a rule cannot be read.
            with suppress(TreegraftError):
                if rule.is_on and (rewrite := read_rule(rule.text, language)).changes_words:
                    self._rules[rule.name] = rewrite

    def __call__(self, sentence: Sentence) -> Sentence:
        """The same text, with no annotation."""
        if not (self._clitics or self._rules):
            return sentence
        pair = Pair(target=sentence.without_annotation())
        if self._clitics:
            _make(pair, self._clitic_changes(pair.target))
        for name, rewrite in self._rules.items():
            context = Context(Tree(self._analysed(pair.target)), pair.status, lambda _: ())
            try:
                _make(pair, list(word_changes(rewrite, context)))
            except TooSlow:
                raise TreegraftError(
                    f"The rule {name} takes more than {MAX_SECONDS} seconds on one sentence. "
                    "Simplify it, or switch it off."
                ) from None
        split = pair.target.without_annotation()
        split.raw = sentence.raw
        return split

    def _clitic_changes(self, sentence: Sentence) -> list[tuple[Word, list[str]]]:
        first = next((it for it in sentence.words if it.form[0].isalnum()), None)
        found = (
            (word, self._clitics.parts(word.form, starts_sentence=word is first))
            for word in sentence.words
        )
        return [(word, parts) for word, parts in found if len(parts) > 1]

    def _analysed(self, sentence: Sentence) -> Sentence:
        bare = sentence.without_annotation()
        for word, it in zip(bare.words, self._language.analyse_words(bare.words), strict=True):
            values = (it.tag, it.stem, join_features(it.features)) if it else ()
            for layer, value in zip(LEXICAL, values, strict=False):
                word.guess(layer, value, ANALYSER)
        return bare


@cached_per_language(1)
def grammar_splitter(language: Language) -> GrammarSplitter:
    return GrammarSplitter(language)


def _make(pair: Pair, changes: list[tuple[Word, list[str]]]) -> None:
    for word_id, parts in [(word.id, parts) for word, parts in reversed(changes)]:
        # The earlier changes may have filled the sentence up to its limit of words.
        with suppress(EditRefused):
            change_word(pair, word_id, parts)
