"""The query language. docs/search.md describes it for users.

A query is a chain of word descriptions, such as `label=obj Case=Acc < tag=VERB`.
It finds the words that fit the first description.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from treegraft.engine.annotation import Layer, OriginKind, Sentence, Tree, Word
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import Language
from treegraft.engine.languages.keys import form_key, is_latin, latin_key

_PIECE = re.compile(r'[<>]|(?:[^\s<>"]|"[^"]*"|")+')
_CONDITION = re.compile(r"([A-Za-z][\w\[\]]*)(!?=)(.*)")
_SYNONYMS = {"upos": "tag", "pos": "tag", "deprel": "label", "rel": "label"}
_TEXT_KEYS = ("word", "form", "lemma")
_KEYS = (*_TEXT_KEYS, "tag", "xpos", "label", "origin", "rule", "gloss")
_NEXT = "next"


@dataclass(frozen=True, slots=True)
class _Condition:
    key: str
    # Any of these, in which `*` stands for any letters, unless they were quoted.
    values: tuple[str, ...]
    negated: bool
    has_wildcards: bool

    def holds(self, word: Word, language: Language) -> bool:
        return self.negated != any(
            self._fits(found, wanted)
            for value in self.values
            for found, wanted in self._comparisons(word, value, language)
        )

    def _fits(self, found: str, wanted: str) -> bool:
        if not self.has_wildcards:
            return found == wanted
        return fnmatchcase(found, re.sub(r"[\[?]", r"[\g<0>]", wanted))

    def _comparisons(self, word: Word, value: str, language: Language) -> Iterator[tuple[str, str]]:
        if self.key not in _TEXT_KEYS:
            yield from ((found.casefold(), value.casefold()) for found in self._values_of(word))
            return
        texts = {"word": (word.form, word.lemma), "form": (word.form,), "lemma": (word.lemma,)}
        for text in texts[self.key]:
            key = latin_key if is_latin(value) and not is_latin(text) else form_key
            yield key(language, text), key(language, value)

    def _values_of(self, word: Word) -> list[str]:
        origins = [it for it in map(word.origin, (Layer.HEAD, Layer.LABEL)) if it]
        match self.key:
            case "tag" | "xpos":
                return [getattr(word, self.key)]
            case "label":
                return [word.label, word.label.partition(":")[0]]
            case "origin":
                return [origin.kind for origin in origins]
            case "rule":
                return [origin.rule for origin in origins if origin.rule]
            case "gloss":
                return [word.get_misc("Gloss")]
        value = word.features.get(self.key) or word.get_misc(self.key)
        return [value, *value.split(",")] if value else []


@dataclass(slots=True)
class _Node:
    # How it stands to the node before: `>` its dependent, `<` its head, or the next word.
    relation: str
    conditions: list[_Condition] = field(default_factory=list)


class Query:
    def __init__(self, text: str, language: Language) -> None:
        self._language = language
        self._nodes = [_Node("")]
        for piece in _PIECE.findall(text):
            if piece in "<>":
                self._nodes.append(_Node(piece))
                continue
            condition = _parse_condition(piece)
            if condition.key == "word" and any(
                it.key == "word" for it in self._nodes[-1].conditions
            ):
                self._nodes.append(_Node(_NEXT))
            self._nodes[-1].conditions.append(condition)
        if not all(node.conditions for node in self._nodes):
            raise TreegraftError(
                "Give a word, or a condition such as tag=VERB, on each side of < and >."
            )

    def find(self, sentence: Sentence) -> list[Word]:
        tree = Tree(sentence)
        return [word for word in sentence.words if self._matches(tree, [word])]

    @property
    def required_keys(self) -> list[set[str]]:
        """For each plain word in the query, keys of which a matching sentence must have one."""
        return [
            {key(self._language, value) for value in it.values for key in (form_key, latin_key)}
            for node in self._nodes
            for it in node.conditions
            if it.key in _TEXT_KEYS and not it.negated and not it.has_wildcards
        ]

    def _matches(self, tree: Tree, chain: list[Word]) -> bool:
        word, node = chain[-1], self._nodes[len(chain) - 1]
        if not all(condition.holds(word, self._language) for condition in node.conditions):
            return False
        if len(chain) == len(self._nodes):
            return True
        related = _related(tree, word, self._nodes[len(chain)].relation)
        return any(self._matches(tree, [*chain, it]) for it in related if it not in chain)


def _related(tree: Tree, word: Word, relation: str) -> list[Word]:
    if relation == ">":
        return tree.children(word)
    other = word.head if relation == "<" else word.id + 1
    return tree.words[other - 1 : other] if other else []


def _parse_condition(piece: str) -> _Condition:
    match = _CONDITION.fullmatch(piece)
    name, sign, value = match.groups() if match else ("word", "=", piece)
    key = _SYNONYMS.get(name.lower(), name.lower())
    if key not in _KEYS:
        if not name[0].isupper():
            raise TreegraftError(
                f"Search by {', '.join(_KEYS)} or a feature such as Case, not by {name}."
            )
        key = name
    is_quoted = len(value) > 2 and value[0] == value[-1] == '"'
    values = (value[1:-1],) if is_quoted else tuple(filter(None, value.split("|")))
    if not values:
        raise TreegraftError(f"{piece} lacks a value. Put a sign such as | in quotation marks.")
    if key == "origin" and not {it.lower() for it in values} <= set(OriginKind):
        raise TreegraftError(f"An origin is one of {', '.join(OriginKind)}.")
    return _Condition(key, values, sign == "!=", not is_quoted and "*" in value)
