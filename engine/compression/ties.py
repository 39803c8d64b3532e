"""Words that may stay only if another does."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import regex

from treegraft.engine.annotation import Sentence, Word
from treegraft.engine.annotation.inventory import universal
from treegraft.engine.compression.marks import Marks, Role
from treegraft.engine.compression.outline import Outline
from treegraft.engine.resources import resource_table

_ENCLITIC = regex.compile(r"n['’]t|['’](?:s|d|m|re|ve|ll)", regex.IGNORECASE)
_ELIDED = regex.compile(r"\p{L}+['’]")
# What is left of `can't` and its like, which is no word alone.
_NEGATED_STEMS = frozenset({"ca", "wo", "sha", "ai"})
_HYPHENS = "-‐‑–"
_OPEN_COMPOUND = regex.compile(rf"[\p{{L}}\p{{M}}\p{{N}}.]*[{_HYPHENS}]")
_COMPOUND_ENDING = regex.compile(rf"[{_HYPHENS}](?:[\p{{L}}\p{{N}}].*)?")
_CURRENCY = regex.compile(r"\p{Lu}*\p{Sc}")
_HEADLINE = 0.75
_ARGUMENTS = frozenset({"nsubj", "obj", "iobj", "obl"})
_CLAUSES = frozenset({"acl", "advcl", "ccomp", "conj", "csubj", "parataxis"})


class Tie(NamedTuple):
    word: int
    needs: int


def partner_ties(marks: Marks) -> Iterator[Tie]:
    for opening, closing in marks.pairs + marks.split_marks:
        yield Tie(opening, closing)
        yield Tie(closing, opening)


def comma_ties(marks: Marks, outline: Outline) -> Iterator[Tie]:
    """The comma of `"Yes," she said` is there for the words after the quotation mark."""
    roles = marks.roles
    for comma, role in roles.items():
        if role is Role.COMMA and roles.get(comma + 1) is Role.CLOSING:
            later = [it for it in range(comma + 2, len(roles) + 1) if roles[it] is Role.WORD]
            if later:
                yield Tie(comma, min(later, key=outline.depths.__getitem__))


def host_ties(sentence: Sentence, marks: Marks, outline: Outline) -> Iterator[Tie]:
    clitics = set()
    for left, right in pairwise(sentence.words):
        possessive = right.form in ("'", "’") and marks.roles[right.id] is Role.OTHER_MARK
        if possessive or _ENCLITIC.fullmatch(right.form):
            clitics.add(right.id)
            yield Tie(right.id, left.id)
            if left.form.lower() in _NEGATED_STEMS:
                yield Tie(left.id, right.id)
        elif _ELIDED.fullmatch(left.form) and not left.space_after:
            clitics.add(left.id)
            yield Tie(left.id, right.id)
    for token in sentence.multiword_tokens:
        parts = sentence.words[token.first - 1 : token.last]
        host = min(parts, key=lambda it: (it.id in clitics, outline.depths[it.id], -len(it.form)))
        # The parts of French `du` are not written, so neither can be shown alone.
        fused = "".join(part.form for part in parts) != token.form
        for part in parts:
            if part is not host:
                inner = part.id + (1 if part.id < host.id else -1)
                yield Tie(part.id, inner)
                if fused:
                    yield Tie(inner, part.id)


def unit_ties(sentence: Sentence) -> Iterator[Tie]:
    """A hyphenated word, a number with its unit, and a name stay or go whole."""
    cased = [it.form[0].isupper() for it in sentence.words[1:] if it.form[:1].isalpha()]
    # In a headline that capitalises every word, capitals show no name.
    has_telling_capitals = sum(cased) < _HEADLINE * len(cased)
    for left, right in pairwise(sentence.words):
        is_name = _is_name(left, right) or (has_telling_capitals and _looks_like_name(left, right))
        # A title is no part of the name.
        is_name &= not (left.label == "nmod:desc" and left.head == right.id)
        if is_name or _is_quantity(left, right) or _is_hyphenated(sentence, left, right):
            yield Tie(left.id, right.id)
            yield Tie(right.id, left.id)


def _is_hyphenated(sentence: Sentence, left: Word, right: Word) -> bool:
    """Whether a hyphen at the seam of these two has letters or figures close on both sides."""
    if left.space_after or not (
        _OPEN_COMPOUND.fullmatch(left.form) or _COMPOUND_ENDING.fullmatch(right.form)
    ):
        return False
    if left.form in _HYPHENS:
        first, last = left.id - 1, right.id
    else:
        first, last = left.id, right.id + (right.form in _HYPHENS)
    if first < 1 or last > len(sentence.words):
        return False
    words = sentence.words[first - 1 : last]
    is_closed = not any(it.space_after for it in words[:-1])
    return is_closed and all(any(map(str.isalnum, it.form)) for it in (words[0], words[-1]))


def _is_quantity(left: Word, right: Word) -> bool:
    def is_number(word: Word) -> bool:
        return word.tag == "NUM" or word.form[:1].isdecimal() or _is_listed(word, "number")

    if _CURRENCY.fullmatch(left.form):
        return is_number(right)
    if (left.form.casefold(), right.form.casefold()) == ("per", "cent"):
        return True
    if not is_number(left):
        return is_number(right) and right.head == left.id and universal(right.label) == "nummod"
    is_unit = (
        _is_listed(right, "unit") or _is_listed(right, "number") or universal(right.label) == "clf"
    )
    # A date or a year only happens to stand before a noun, and does not count it.
    counts = left.head == right.id or universal(left.label) in ("nummod", "compound", "flat")
    return is_unit or (counts and right.tag in ("NUM", "NOUN", "SYM"))


def _is_listed(word: Word, kind: str) -> bool:
    """Of a hyphenated word, such as `fifty-eight`, the last part counts."""
    return word.form.casefold().rpartition("-")[2] in _quantity_words(kind)


@cache
def _quantity_words(kind: str) -> frozenset[str]:
    rows = resource_table("compression/quantities.tsv")
    return frozenset(form for row in rows if row["kind"] == kind for form in row["words"].split())


def _is_name(left: Word, right: Word) -> bool:
    if universal(right.label) == "flat" and (right.head or right.id) <= left.id:
        return left.id == right.head or left.head == right.head
    is_one_phrase = left.id == right.head or left.head in (right.id, right.head)
    return left.tag == right.tag == "PROPN" and is_one_phrase and not _are_arguments(left, right)


def _looks_like_name(left: Word, right: Word) -> bool:
    """By its capitals, since parsers mistag the words of names."""
    if not all(it.form[:1].isupper() and it.form[1:] for it in (left, right)):
        return False
    if left.id == 1:
        return left.tag in ("PROPN", "ADJ", "NOUN") and left.head in (right.id, right.head)
    # German capitalises every noun.
    return not (left.tag == right.tag == "NOUN" or _are_arguments(left, right))


def _are_arguments(left: Word, right: Word) -> bool:
    return {universal(left.label), universal(right.label)} <= _ARGUMENTS


def negation_ties(sentence: Sentence) -> Iterator[Tie]:
    return (Tie(word.head, word.id) for word in sentence.words if word.head and is_negation(word))


def is_negation(word: Word) -> bool:
    """Whether the word negates its head. A negative verb that heads a clause negates itself."""
    if word.tag == "VERB" and universal(word.label) in _CLAUSES:
        return False
    if "Polarity=" in word.feats:
        return "Polarity=Neg" in word.feats
    listed = word.form.casefold().replace("’", "'") in _negations()
    return listed and word.tag not in ("ADP", "NOUN", "PROPN")


@cache
def _negations() -> frozenset[str]:
    rows = resource_table("compression/negations.tsv")
    return frozenset(form for row in rows for form in row["words"].split())
