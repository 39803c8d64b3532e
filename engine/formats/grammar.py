"""A grammar as a text file, with a word, an affix or a rule in each line."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from treegraft.engine.errors import BadInput, EditRefused, Problem, TreegraftError
from treegraft.engine.formats.files import read_lines, write_text
from treegraft.engine.languages import UNDETERMINED
from treegraft.engine.languages import grammar_checks as checks
from treegraft.engine.languages.grammar import Affix, AffixKind, Entry, Grammar, RuleText

SUFFIX = ".grammar"
_KEYWORDS = "language, note, word, prefix, suffix or rule"
# A key is optional. In quotation marks, a doubled one stands for itself.
_TOKEN = re.compile(r'(?:([A-Za-z]+)=)?(?:"((?:[^"]|"")*+)"(?!\S)|(\S*))')
_START = re.compile(r"\S")
_KEYWORD = re.compile(r"\s*(\S+)\s*")
_RULE_HEAD = re.compile(r"(off\s+(?!:))?([^\s:]*)\s*:\s*", re.IGNORECASE)
_NEEDS_QUOTES = re.compile(r'[\s"=#]')

_Readers = Mapping[str, Callable[[str], Any]]
_OF_BOTH: _Readers = {"feats": checks.checked_feats, "gloss": checks.checked_gloss}
_OF_WORDS: _Readers = {"tag": checks.checked_tag, "lemma": checks.checked_text, **_OF_BOTH}
_OF_AFFIXES: _Readers = {
    "slot": checks.checked_slot,
    "tag": lambda text: checks.checked_tags(text.split("|")),
    **_OF_BOTH,
}


class GrammarFile(NamedTuple):
    language: str
    grammar: Grammar


class _Token(NamedTuple):
    # Counted from 0.
    place: int
    key: str
    value: str


def read_grammar(path: Path, check_rule: Callable[[RuleText], object] = id) -> GrammarFile:
    """`check_rule` raises for a faulty rule. The error's `column`, if any, is one of its text."""
    reader = _Reader(path, check_rule)
    for number, line in enumerate(read_lines(path), 1):
        reader.read(number, line)
    grammar = Grammar(
        tuple(reader.entries),
        tuple(reader.affixes),
        tuple(reader.rules.values()),
        "\n".join(reader.notes),
    )
    return GrammarFile(reader.language or UNDETERMINED, grammar.in_order())


class _Reader:
    def __init__(self, path: Path, check_rule: Callable[[RuleText], object]) -> None:
        self._path, self._check_rule = path, check_rule
        self._number, self._line = 0, ""
        self.language = ""
        self.notes: list[str] = []
        # As sets that keep their order.
        self.entries: dict[Entry, None] = {}
        self.affixes: dict[Affix, None] = {}
        self.rules: dict[str, RuleText] = {}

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
                case "word":
                    self._word(start)
                case "prefix" | "suffix" | "proclitic" | "enclitic":
                    self._affix(AffixKind(keyword), start)
                case "rule":
                    self._rule(start)
                case _:
                    raise EditRefused(f"A line starts with {_KEYWORDS}, not {match[1]}.")
            checks.check_counts(len(self.entries), len(self.affixes), len(self.rules))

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
            raise BadInput(Problem(str(self._path), self._number, cause)) from None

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
            self.entries[checks.checked_entry(Entry(forms[0].value, **values))] = None

    def _affix(self, kind: AffixKind, start: int) -> None:
        variants, values = self._fields(start, _OF_AFFIXES)
        tags = values.pop("tag", ())
        with self._blaming(start):
            affix = Affix(kind, tuple(it.value for it in variants), tags=tags, **values)
            self.affixes[checks.checked_affix(affix)] = None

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
        with self._blaming(head.start(2), head.end()):
            # With its spacing as written, so that a column is the file's.
            self._check_rule(RuleText(rule.name, text))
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
        return bare, values

    def _tokens(self, place: int) -> Iterator[_Token]:
        while (found := _START.search(self._line, place)) and found[0] != "#":
            match = _TOKEN.match(self._line, found.start())
            assert match is not None
            key, quoted, plain = match.groups()
            value = plain if quoted is None else quoted.replace('""', '"')
            yield _Token(match.start(), (key or "").lower(), value)
            place = match.end()


def write_grammar(path: Path, language: str, grammar: Grammar) -> None:
    grammar = grammar.in_order()
    blocks = (
        [f"language {language}", *(f"note {line}" for line in grammar.note.splitlines())],
        list(map(_word_line, grammar.entries)),
        list(map(_affix_line, grammar.affixes)),
        list(map(_rule_line, grammar.rules)),
    )
    write_text(path, ["\n\n".join("\n".join(block) for block in blocks if block), "\n"])


def _word_line(entry: Entry) -> str:
    values = _values(tag=entry.tag, lemma=entry.lemma, feats=entry.feats, gloss=entry.gloss)
    return f"word {_quoted(entry.form)} {values}"


def _affix_line(affix: Affix) -> str:
    tags = "|".join(affix.tags)
    values = _values(slot=str(affix.slot), tag=tags, feats=affix.feats, gloss=affix.gloss)
    return f"{affix.kind} {' '.join(map(_quoted, affix.variants))} {values}"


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
