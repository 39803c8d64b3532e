"""A grammar as text, with a word, an affix, a list or a rule in each line."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from itertools import groupby
from textwrap import wrap
from typing import Any, NamedTuple

from treegraft.engine.errors import BadInput, EditRefused, Problem, TreegraftError
from treegraft.engine.languages import grammar_checks as checks
from treegraft.engine.languages.grammar import Affix, AffixKind, Entry, Grammar, RuleText, WordList

_KEYWORDS = "language, note, replaces, word, prefix, suffix, proclitic, enclitic, list, + or rule"
_REPLACES = "replaces built-in"
_LINE_WIDTH = 100
# A key is optional. In quotation marks, a doubled one stands for itself.
_TOKEN = re.compile(r'(?:([A-Za-z]+)=)?(?:"((?:[^"]|"")*+)"(?!\S)|(\S*))')
_UNBROKEN = re.compile(r"\S+")
_KEYWORD = re.compile(r"\s*(\S+)\s*")
_RULE_HEAD = re.compile(r"(off\s+(?!:))?([^\s:]*)\s*:\s*", re.IGNORECASE)
_NEEDS_QUOTES = re.compile(r'[\s"=#]')

_Readers = Mapping[str, Callable[[str], Any]]
_OF_BOTH: _Readers = {"feats": checks.checked_feats, "gloss": checks.checked_gloss}
_OF_WORDS: _Readers = {"tag": checks.checked_tag, "lemma": checks.checked_text, **_OF_BOTH}
_OF_LISTS: _Readers = {
    "tag": checks.checked_tag,
    "feats": checks.checked_feats,
    "to": checks.checked_name,
    "weight": checks.checked_weight,
}
_OF_AFFIXES: _Readers = {
    "slot": checks.checked_slot,
    "from": checks.checked_name,
    "to": checks.checked_name,
    "weight": checks.checked_weight,
    "tag": lambda text: checks.checked_tags(text.split("|")),
    **_OF_BOTH,
}
_FIELD_NAMES = {"from": "from_slot", "to": "to_slot"}

# What may depend on the rest of its grammar, and so is checked last.
Statement = Entry | Affix | WordList | RuleText
# Given the language and the grammar, a function that raises for a faulty statement. The error's
# `column`, if it has one, is one of a rule's text.
Checker = Callable[[str, Grammar], Callable[[Statement], object]]


class GrammarFile(NamedTuple):
    # Empty if it names none.
    language: str
    grammar: Grammar


class _Token(NamedTuple):
    # Counted from 0.
    place: int
    key: str
    value: str


def parse_grammar(lines: Iterable[str], name: str, checker: Checker | None = None) -> GrammarFile:
    """`name` is what errors call the text."""
    reader = _Reader(name)
    for number, line in enumerate(lines, 1):
        reader.read(number, line)
    grammar = reader.grammar()
    if checker:
        reader.check(checker(reader.language, grammar))
    return GrammarFile(reader.language, grammar)


class _Reader:
    def __init__(self, name: str) -> None:
        self._name = name
        self._number, self._line = 0, ""
        self.language = ""
        self.notes: list[str] = []
        # As sets that keep their order.
        self.entries: dict[Entry, None] = {}
        self.affixes: dict[Affix, None] = {}
        self.rules: dict[str, RuleText] = {}
        self.lists: dict[str, tuple[WordList, list[str]]] = {}
        self._listed_words = 0
        self._replaces_built_in = False
        # Each with its line, its place there, and that of a rule's text.
        self._statements: list[tuple[Statement, int, int, int]] = []

    def grammar(self) -> Grammar:
        lists = (replace(it, words=tuple(words)) for it, words in self.lists.values())
        return Grammar(
            tuple(self.entries),
            tuple(self.affixes),
            tuple(self.rules.values()),
            "\n".join(self.notes),
            tuple(map(checks.checked_list, lists)),
            self._replaces_built_in,
        ).in_order()

    def check(self, check: Callable[[Statement], object]) -> None:
        for statement, number, place, rule_text in self._statements:
            self._number = number
            with self._blaming(place, rule_text):
                check(statement)

    def read(self, number: int, line: str) -> None:
        self._number, self._line = number, line
        match = _KEYWORD.match(line)
        if match is None or match[1].startswith("#"):
            return
        start = match.end()
        with self._blaming(match.start(1)):
            match keyword := match[1].lower():
                case "language":
                    self._language(start)
                case "note":
                    self.notes += filter(None, [" ".join(line[start:].split())])
                case "replaces":
                    if " ".join(line.partition("#")[0].lower().split()) != _REPLACES:
                        raise EditRefused(f"Write: {_REPLACES}")
                    self._replaces_built_in = True
                case "list":
                    self._list(start)
                case "+":
                    self._listed(start)
                case "word":
                    self._word(start)
                case "prefix" | "suffix" | "proclitic" | "enclitic":
                    self._affix(AffixKind(keyword), start)
                case "rule":
                    self._rule(start)
                case _:
                    raise EditRefused(f"A line starts with {_KEYWORDS}, not {match[1]}.")
            entries, affixes, rules = len(self.entries), len(self.affixes), len(self.rules)
            checks.check_counts(entries, affixes, rules, len(self.lists), self._listed_words)

    @contextmanager
    def _blaming(self, place: int, rule_text: int = 0) -> Iterator[None]:
        """An error with a column of its own counts it from the place of the `rule_text`."""
        try:
            yield
        except BadInput:
            raise
        except TreegraftError as error:
            column = rule_text + own if (own := getattr(error, "column", 0)) else place + 1
            cause = f"column {column}: {getattr(error, 'cause', error)}"
            raise BadInput(Problem(self._name, self._number, cause)) from None

    def _language(self, start: int) -> None:
        name = " ".join(self._line[start:].partition("#")[0].split())
        if self.language or not name:
            raise EditRefused("Name the language once, as in: language kk")
        self.language = name

    def _word(self, start: int) -> None:
        forms, values = self._fields(start, _OF_WORDS)
        if len(forms) != 1:
            with self._blaming(forms[1].place if forms else start):
                raise EditRefused("A word has one form. Put one with spaces in quotation marks.")
        with self._blaming(start):
            self.entries[entry := checks.checked_entry(Entry(forms[0].value, **values))] = None
        self._statements.append((entry, self._number, start, 0))

    def _affix(self, kind: AffixKind, start: int) -> None:
        variants, values = self._fields(start, _OF_AFFIXES)
        tags = values.pop("tag", ())
        with self._blaming(start):
            affix = Affix(kind, tuple(it.value for it in variants), tags=tags, **values)
            self.affixes[affix := checks.checked_affix(affix)] = None
        self._statements.append((affix, self._number, start, 0))

    def _list(self, start: int) -> None:
        names, values = self._fields(start, _OF_LISTS)
        with self._blaming(names[-1].place if names else start):
            if len(names) != 1:
                raise EditRefused(
                    "A list has one name. Its words follow in lines that start with +."
                )
            listed = checks.checked_list(WordList(names[0].value, (), **values))
            if listed.name in self.lists:
                raise EditRefused(f"There is a list named {listed.name} already.")
        self.lists[listed.name] = listed, []
        self._statements.append((listed, self._number, start, 0))

    def _listed(self, start: int) -> None:
        if not self.lists:
            raise EditRefused("A + line adds words to the list above it, and there is none.")
        _, words = next(reversed(self.lists.values()))
        for word in _UNBROKEN.finditer(self._line.partition("#")[0], start):
            with self._blaming(word.start()):
                words.append(checks.checked_listed_word(word[0]))
            self._listed_words += 1

    def _rule(self, start: int) -> None:
        line = self._line
        with self._blaming(start):
            if not (head := _RULE_HEAD.match(line, start)):
                raise EditRefused("Write a rule as: rule NAME: QUERY => ACTIONS")
            mark = checks.NOTE_MARK.search(line, max(line.find("=>"), head.end()))
            text = line[head.end() : mark.start() if mark else None]
            note = line[mark.end() :] if mark else ""
            rule = checks.checked_rule(RuleText(head[2], text, not head[1], note))
            if rule.name in self.rules:
                raise EditRefused(f"There is a rule named {rule.name} already.")
        # With its spacing as written, so that a column is the file's.
        self._statements.append(
            (RuleText(rule.name, text), self._number, head.start(2), head.end())
        )
        self.rules[rule.name] = rule

    def _fields(self, start: int, readers: _Readers) -> tuple[list[_Token], dict[str, Any]]:
        """The tokens before the first key, and the values of the keys."""
        bare: list[_Token] = []
        values: dict[str, Any] = {}
        for token in self._tokens(start):
            with self._blaming(token.place):
                if not token.key and values:
                    raise EditRefused(
                        f"{token.value} has no key. Put a value with spaces in quotation marks."
                    )
                if not token.key:
                    bare.append(token)
                elif token.key not in readers:
                    raise EditRefused(f"{token.key}= is none of {'=, '.join(readers)}=.")
                elif token.key in values:
                    raise EditRefused(f"{token.key}= is given twice.")
                else:
                    values[token.key] = readers[token.key](token.value)
        return bare, {_FIELD_NAMES.get(key, key): value for key, value in values.items()}

    def _tokens(self, place: int) -> Iterator[_Token]:
        while (found := _UNBROKEN.search(self._line, place)) and not found[0].startswith("#"):
            match = _TOKEN.match(self._line, found.start())
            assert match is not None
            key, quoted, plain = match.groups()
            value = plain if quoted is None else quoted.replace('""', '"')
            yield _Token(match.start(), (key or "").lower(), value)
            place = match.end()


def grammar_text(language: str, grammar: Grammar) -> str:
    grammar = grammar.in_order()
    blocks = (
        [f"language {language}", *(f"note {line}" for line in grammar.note.splitlines())],
        [_REPLACES] if grammar.replaces_built_in else [],
        list(map(_word_line, grammar.entries)),
        list(map(_affix_line, grammar.affixes)),
        list(map(_rule_line, grammar.rules)),
        [line for listed in grammar.lists for line in _list_lines(listed)],
    )
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def _word_line(entry: Entry) -> str:
    values = _values(tag=entry.tag, lemma=entry.lemma, feats=entry.feats, gloss=entry.gloss)
    return f"word {_quoted(entry.form)} {values}"


def _affix_line(affix: Affix) -> str:
    place = {"from": affix.from_slot, "to": affix.to_slot, "weight": _number(affix.weight)}
    values = _values(
        slot="" if affix.from_slot and affix.slot == 1 else str(affix.slot),
        **place,
        tag="|".join(affix.tags),
        feats=affix.feats,
        gloss=affix.gloss,
    )
    return f"{affix.kind} {' '.join(map(_quoted, affix.variants))} {values}"


def _list_lines(listed: WordList) -> Iterator[str]:
    weight = _number(listed.weight)
    values = _values(tag=listed.tag, feats=listed.feats, to=listed.to_slot, weight=weight)
    yield f"list {listed.name} {values}".rstrip()
    # In a long list each initial starts a line, so that a new word shifts few others in a diff.
    is_long = len(listed.words) > _LINE_WIDTH
    for _, words in groupby(listed.words, lambda it: is_long and it[0].casefold()):
        lines = wrap(" ".join(words), _LINE_WIDTH, break_long_words=False, break_on_hyphens=False)
        yield from (f"+ {line}" for line in lines)


def _number(value: float) -> str:
    return f"{value:g}" if value else ""


def _rule_line(rule: RuleText) -> str:
    note = f"  # {rule.note}" if rule.note else ""
    return f"rule {'' if rule.is_on else 'off '}{rule.name}: {rule.text}{note}"


def _values(**values: str) -> str:
    return " ".join(
        f"{key}={value if key == 'feats' else _quoted(value)}"
        for key, value in values.items()
        if value
    )


def _quoted(text: str) -> str:
    return '"{}"'.format(text.replace('"', '""')) if _NEEDS_QUOTES.search(text) else text
