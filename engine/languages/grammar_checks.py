"""What may stand in a grammar, whether it is typed or read. Each gives the value as it is kept."""

import re
from collections.abc import Iterable

import regex

from treegraft.engine.annotation import inventory
from treegraft.engine.annotation.values import read_features, tidy
from treegraft.engine.errors import EditRefused
from treegraft.engine.languages.grammar import Affix, AffixKind, Entry, Grammar, RuleText
from treegraft.engine.limits import (
    MAX_AFFIX_SLOT,
    MAX_AFFIXES,
    MAX_GRAMMAR_VALUE_CHARACTERS,
    MAX_LEXICON_ENTRIES,
    MAX_RULES,
)

# In a file, this starts a rule's note.
NOTE_MARK = re.compile(r"\s#")
# It stands in MISC, as in `HeadOrigin=rule:genitive:0.8`.
_RULE_NAME = regex.compile(r"[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,59}")


def checked_text(text: str) -> str:
    if len(text) > MAX_GRAMMAR_VALUE_CHARACTERS:
        raise EditRefused(f"A value has at most {MAX_GRAMMAR_VALUE_CHARACTERS:,} characters.")
    return tidy(text)


def checked_tag(text: str) -> str:
    tag = checked_text(text).upper()
    if tag and tag not in inventory.tags():
        raise EditRefused(f"{text} is not a tag. The tags are {' '.join(inventory.tags())}.")
    return tag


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
    return Affix(
        AffixKind(affix.kind),
        variants,
        checked_slot(str(affix.slot)),
        checked_tags(affix.tags),
        checked_feats(affix.feats),
        checked_gloss(affix.gloss),
    )


def checked_rule(rule: RuleText) -> RuleText:
    """That it fits a line of a file. The rule language checks its meaning."""
    name = checked_text(rule.name)
    if not _RULE_NAME.fullmatch(name):
        raise EditRefused("A rule's name has up to 60 letters, digits and hyphens, and no spaces.")
    text, note = (checked_text(" ".join(it.split())) for it in (rule.text, rule.note))
    if "=>" not in text:
        raise EditRefused("A rule is a query, then =>, then its actions.")
    if NOTE_MARK.search(text, text.index("=>")):
        raise EditRefused("After =>, a # would start the rule's note.")
    return RuleText(name, text, rule.is_on, note)


def check_size(grammar: Grammar) -> None:
    check_counts(len(grammar.entries), len(grammar.affixes), len(grammar.rules))


def check_counts(entries: int, affixes: int = 0, rules: int = 0) -> None:
    for count, most, what in (
        (entries, MAX_LEXICON_ENTRIES, "analyses of words"),
        (affixes, MAX_AFFIXES, "affixes"),
        (rules, MAX_RULES, "rules"),
    ):
        if count > most:
            raise EditRefused(f"A grammar holds at most {most:,} {what}.")
