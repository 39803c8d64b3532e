"""What may stand in a grammar, whether it is typed or read. Each gives the value as it is kept."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

import regex

from treegraft.engine.annotation import inventory
from treegraft.engine.annotation.values import read_features, tidy
from treegraft.engine.errors import EditRefused
from treegraft.engine.languages.grammar import Affix, AffixKind, Entry, Grammar, RuleText, WordList
from treegraft.engine.limits import (
    MAX_AFFIX_SLOT,
    MAX_AFFIXES,
    MAX_GRAMMAR_VALUE_CHARACTERS,
    MAX_LEXICON_ENTRIES,
    MAX_LISTED_WORDS,
    MAX_RULES,
    MAX_WORD_LISTS,
)

# In a file, this starts a rule's note.
NOTE_MARK = re.compile(r"\s#")
# It stands in MISC, as in `HeadOrigin=rule:genitive:0.8`.
_NAME = regex.compile(r"[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,59}")
_LISTED_WORD = re.compile(r'[^\s=#"]+(=[^\s=#"]+)?')
_TAG = re.compile(r'(?!_$)[^\s=#"|]+')
_GREATEST_WEIGHT = 100


def checked_text(text: str) -> str:
    if len(text) > MAX_GRAMMAR_VALUE_CHARACTERS:
        raise EditRefused(f"A value has at most {MAX_GRAMMAR_VALUE_CHARACTERS:,} characters.")
    return tidy(text)


def checked_tag(text: str) -> str:
    """UD's may be written in any case. Whether there is such a tag is for the scheme to say."""
    tag = checked_text(text)
    if tag and not _TAG.fullmatch(tag):
        raise EditRefused(f'{text} is not a tag. A tag is one word, with no # " = or |.')
    return tag.upper() if tag.upper() in inventory.tags() else tag


def checked_tags(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(checked_tag, texts))))


def checked_feats(text: str) -> str:
    return read_features(checked_text(text))


def checked_gloss(text: str) -> str:
    if "|" in text:
        raise EditRefused("A gloss cannot hold |, which separates the items of MISC.")
    return checked_text(text)


def checked_slot(text: str) -> int:
    if text not in map(str, range(1, MAX_AFFIX_SLOT + 1)):
        raise EditRefused(f"A slot is a number from 1, beside the stem, to {MAX_AFFIX_SLOT}.")
    return int(text)


def checked_name(text: str) -> str:
    """Of a rule, a list or a slot."""
    if not _NAME.fullmatch(name := checked_text(text)):
        raise EditRefused("A name has up to 60 letters, digits and hyphens, and no spaces.")
    return name


def checked_weight(text: str | float) -> float:
    with suppress(ValueError):
        if abs(weight := float(text)) <= _GREATEST_WEIGHT:
            return round(weight, 2) + 0.0
    raise EditRefused(f"A weight is a number from -{_GREATEST_WEIGHT} to {_GREATEST_WEIGHT}.")


def checked_listed_word(text: str) -> str:
    if not _LISTED_WORD.fullmatch(word := checked_text(text)):
        raise EditRefused(f'{word} cannot be listed. Write a stem, or form=lemma, with no # or ".')
    return word


def checked_list(listed: WordList) -> WordList:
    check_counts(listed_words=len(listed.words))
    words = sorted(set(map(checked_listed_word, listed.words)), key=lambda it: (it.casefold(), it))
    checked = WordList(
        checked_name(listed.name),
        tuple(words),
        checked_tag(listed.tag),
        checked_feats(listed.feats),
        listed.to_slot and checked_name(listed.to_slot),
        checked_weight(listed.weight),
    )
    if not checked.tag and (checked.feats or checked.to_slot or checked.weight):
        raise EditRefused(f"Give the list {checked.name} a tag, so that the analyser can use it.")
    return checked


def checked_entry(entry: Entry) -> Entry:
    form, lemma = checked_text(entry.form), checked_text(entry.lemma)
    if not form:
        raise EditRefused("A word needs a form.")
    # CoNLL-U's sign for no value.
    lemma, feats = ("" if it == "_" else it for it in (lemma, entry.feats))
    checked = Entry(
        form, checked_tag(entry.tag), lemma, checked_feats(feats), checked_gloss(entry.gloss)
    )
    if checked == Entry(form):
        raise EditRefused(f"Give {form} a tag, a lemma, features or a gloss.")
    return checked


def checked_affix(affix: Affix) -> Affix:
    variants = tuple(dict.fromkeys(filter(None, map(checked_text, affix.variants))))
    if not variants:
        raise EditRefused(f"A {affix.kind} needs at least one spelling.")
    checked_text(" ".join(variants))
    is_chained = bool(affix.from_slot or affix.to_slot or affix.weight)
    if is_chained and not (affix.from_slot and affix.to_slot and affix.kind == AffixKind.SUFFIX):
        raise EditRefused("A suffix with a named slot or a weight needs both from= and to=.")
    if affix.kind.is_clitic and len(affix.tags) > 1:
        raise EditRefused("A clitic is a word, and has one tag: its own.")
    return Affix(
        AffixKind(affix.kind),
        variants,
        checked_slot(str(affix.slot)),
        checked_tags(affix.tags),
        checked_feats(affix.feats),
        checked_gloss(affix.gloss),
        affix.from_slot and checked_name(affix.from_slot),
        affix.to_slot and checked_name(affix.to_slot),
        checked_weight(affix.weight),
    )


def checked_rule(rule: RuleText) -> RuleText:
    """That it fits a line of a file. The rule language checks its meaning."""
    name = checked_name(rule.name)
    text, note = (checked_text(" ".join(it.split())) for it in (rule.text, rule.note))
    if "=>" not in text:
        raise EditRefused("A rule is a query, then =>, then its actions.")
    if NOTE_MARK.search(text, text.index("=>")):
        raise EditRefused("After =>, a # would start the rule's note.")
    return RuleText(name, text, rule.is_on, note)


def checked_grammar(grammar: Grammar) -> Grammar:
    """One from a model file. A faulty rule does no harm: it is not run."""
    check_size(grammar)
    return replace(
        grammar,
        entries=tuple(map(checked_entry, grammar.entries)),
        affixes=tuple(map(checked_affix, grammar.affixes)),
        lists=tuple(map(checked_list, grammar.lists)),
    )


def check_size(grammar: Grammar) -> None:
    parts = grammar.entries, grammar.affixes, grammar.rules, grammar.lists
    entries, affixes, rules, lists = map(len, parts)
    check_counts(entries, affixes, rules, lists, sum(len(it.words) for it in grammar.lists))


def check_counts(
    entries: int = 0, affixes: int = 0, rules: int = 0, lists: int = 0, listed_words: int = 0
) -> None:
    for count, most, what in (
        (entries, MAX_LEXICON_ENTRIES, "analyses of words"),
        (affixes, MAX_AFFIXES, "affixes"),
        (rules, MAX_RULES, "rules"),
        (lists, MAX_WORD_LISTS, "lists"),
        (listed_words, MAX_LISTED_WORDS, "words in its lists"),
    ):
        if count > most:
            raise EditRefused(f"A grammar holds at most {most:,} {what}.")
