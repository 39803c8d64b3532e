"""The query language. docs/search.md describes it for users.

A query is a chain of word descriptions, such as `label=obj Case=Acc < tag=VERB`.
It finds the words that fit the first description.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from itertools import takewhile

from treegraft.engine.annotation import Layer, OriginKind, Sentence, Tree, Word
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import Language
from treegraft.engine.languages.keys import form_key, is_latin, latin_key, turkic_lower

MAX_PARTS = 100

_RELATIONS = ("<", ">", "!<", "!>")
_PIECE = re.compile(r'!?[<>]|(?:(?!![<>])[^\s<>"]|"[^"]*"|")+')
_CONDITION = re.compile(r"([A-Za-z][\w\[\]]*)(!?=)(.*)")
_SYNONYMS = {"upos": "tag", "pos": "tag", "deprel": "label", "rel": "label"}
_TEXT_KEYS = ("word", "form", "lemma")
_KEYS = (*_TEXT_KEYS, "tag", "xpos", "label", "origin", "rule", "gloss")
_NEXT = "next"
# The syntax of other search tools, which as plain text would find nothing and not say why.
_REGULAR_EXPRESSION = re.compile(r"/.+/[a-z]?$|\^\w|\.[*+]\w|.*\[.+\][*+$]")
_OPERATOR = re.compile(r"[&!()\[\]{}~^$+]+|AND|OR|NOT")
_MISWRITTEN_CONDITION = re.compile(r".+=|(?:form|lemma|word|tag|u?pos|label|deprel)[~:]")
_NOT_IN_A_NAME = re.compile(r"[;&\[\]{}~^]|\w[,()]")
# SQLite refuses a condition with a thousand terms.
_MOST_KEYS = 200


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
            for found in self._values_of(word):
                yield found.casefold(), value.casefold()
                yield turkic_lower(found), turkic_lower(value)
            return
        texts = {"word": (word.form, word.lemma), "form": (word.form,), "lemma": (word.lemma,)}
        for text in texts[self.key]:
            key = latin_key if is_latin(value) and not is_latin(text) else form_key
            yield key(language, text), key(language, value)
            if "I" in text or "I" in value:
                yield key(language, turkic_lower(text)), key(language, turkic_lower(value))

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
    # After `!`, no word may stand so.
    relation: str
    conditions: list[_Condition] = field(default_factory=list)


class Query:
    def __init__(self, text: str, language: Language) -> None:
        self._language = language
        self._nodes = [_Node("")]
        pieces = _PIECE.findall(text)
        has_conditions = any(_CONDITION.fullmatch(it) or it in _RELATIONS for it in pieces)
        for piece in pieces:
            if piece in _RELATIONS:
                self._nodes.append(_Node(piece))
                continue
            if (has_conditions and _OPERATOR.fullmatch(piece)) or (
                len(pieces) > 1 and piece.startswith("=")
            ):
                raise _miswritten(piece)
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
        if len(self._nodes) > MAX_PARTS:
            raise TreegraftError(f"A query describes at most {MAX_PARTS} words.")

    def find(self, sentence: Sentence) -> list[Word]:
        tree = Tree(sentence)
        return [word for word in sentence.words if self._matches(tree, [word])]

    @property
    def required_keys(self) -> list[set[str]]:
        """For each plain word in the query, keys of which a matching sentence must have one."""
        present = takewhile(lambda node: not node.relation.startswith("!"), self._nodes)
        # The Latin key is the same for I, ı and i, whichever way the case was folded.
        required = [
            {key(self._language, value) for value in it.values for key in (form_key, latin_key)}
            for node in present
            for it in node.conditions
            if it.key in _TEXT_KEYS and not it.negated and not it.has_wildcards
        ]
        return [keys for keys in required if len(keys) <= _MOST_KEYS][:MAX_PARTS]

    def _matches(self, tree: Tree, chain: list[Word]) -> bool:
        word, node = chain[-1], self._nodes[len(chain) - 1]
        if not all(condition.holds(word, self._language) for condition in node.conditions):
            return False
        if len(chain) == len(self._nodes):
            return True
        relation = self._nodes[len(chain)].relation
        related = _related(tree, word, relation.removeprefix("!"))
        exists = any(self._matches(tree, [*chain, it]) for it in related if it not in chain)
        return exists != relation.startswith("!")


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
    is_quoted = len(value) > 2 and value[0] == value[-1] == '"' and '"|"' not in value[1:-1]
    values = (value[1:-1],) if is_quoted else tuple(filter(None, value.split("|")))
    if not values:
        raise TreegraftError(f"{piece} lacks a value. Put a sign such as | in quotation marks.")
    if not is_quoted:
        _refuse_foreign_syntax(piece, key, value)
    if key == "origin" and not {it.lower() for it in values} <= set(OriginKind):
        raise TreegraftError(f"An origin is one of {', '.join(OriginKind)}.")
    return _Condition(key, values, sign == "!=", not is_quoted and "*" in value)


def _refuse_foreign_syntax(piece: str, key: str, value: str) -> None:
    if _REGULAR_EXPRESSION.match(value):
        raise TreegraftError(
            f"{piece} looks like a regular expression. Write * for any letters, as in form=*ki, "
            "or put the text in quotation marks."
        )
    if (
        _MISWRITTEN_CONDITION.match(value)
        or (value != piece and value.startswith(("=", "~")) and len(value) > 1)
        or (key in ("tag", "label") and _NOT_IN_A_NAME.search(value))
        or (value.count('"') > 1 and value.startswith('"') and len(value) > 2)
    ):
        raise _miswritten(piece)


def _miswritten(piece: str) -> TreegraftError:
    return TreegraftError(
        f"{piece} is not understood. Write conditions as in tag=NOUN|PROPN label!=obj, "
        "or put the text in quotation marks."
    )
