"""Reading a rule: `QUERY => ACTION, ACTION`. docs/rules.md describes the language for users."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from treegraft.engine.annotation import ROOT, Layer, Word
from treegraft.engine.annotation.inventory import sud_base
from treegraft.engine.annotation.scheme import Value
from treegraft.engine.annotation.sentence import join_features
from treegraft.engine.annotation.values import FEATURE
from treegraft.engine.errors import TreegraftError
from treegraft.engine.languages import Language
from treegraft.engine.languages.grammar_checks import checked_tag
from treegraft.engine.search.conditions import (
    HEAD,
    Agreeing,
    Condition,
    Context,
    Matching,
    Not,
    OneOf,
    Placed,
)
from treegraft.engine.search.cuts import Cut, read_cut
from treegraft.engine.search.query import Query
from treegraft.engine.search.syntax import SYNONYMS, QueryError, parse, pointing_at

Check = Callable[[Value], None]

ARROW = "=>"
# A comma inside a value, as in `Case=Acc,Dat`, parts no actions.
_COMMA = r",(?=\s|$|(?:attach|root|release|set|split|join)\b)"
_PIECE = re.compile(rf"{_COMMA}|(?:(?!{_COMMA})\S)+")
_LABEL = re.compile(r"\w[\w.-]*(?:[:@$][\w.-]+)*")
_OF_TREES = ("label", "origin", "rule", "settled")
_ACTIONS = "An action is attach NAME LABEL, root, release, set KEY=VALUE, split WHERE or join."


@dataclass(slots=True)
class Rewrite:
    """A query, and what is to be done to the word of its first description."""

    query: Query
    # The name of the word to attach to.
    head: str = ""
    # With no `head`, it is `root`, or a new label for the arc that the word has.
    label: str = ""
    releases: bool = False
    tag: str = ""
    lemma: str = ""
    # An empty value removes the feature.
    features: dict[str, str] = field(default_factory=dict)
    cut: Cut | None = None
    # Whether it makes one word of this and the next.
    joins: bool = False

    @property
    def changes_words(self) -> bool:
        """Such a rule does nothing else. As a standing rule, it runs before there is a tree."""
        return self.joins or self.cut is not None

    @property
    def makes_arc(self) -> bool:
        return bool(self.head) or self.label == "root"

    @property
    def sets_values(self) -> bool:
        return bool(self.tag or self.lemma or self.features)

    def heads(self, word: Word, context: Context) -> Iterator[int | None]:
        """For each way in which the word matches, nearest first, the head that it would get."""
        for named in self.query.ways(word, context):
            if not self.head:
                yield ROOT if self.makes_arc else None
            elif self.head != HEAD:
                yield named[self.head].id
            elif word.head:
                yield word.head

    def values(self, word: Word) -> dict[Layer, str]:
        """Those of the tag, the lemma and the features that it gives this word."""
        values = {Layer.TAG: self.tag, Layer.LEMMA: self.lemma}
        values = {layer: value for layer, value in values.items() if value}
        if self.features:
            features = word.features | self.features
            values[Layer.FEATS] = join_features({key: it for key, it in features.items() if it})
        return values


def read_rule(
    text: str,
    language: Language,
    linked_language: Language | None = None,
    check: Check = lambda _: None,
) -> Rewrite:
    """Raises QueryError. `check` is given each tag and label that it sets, and may refuse it."""
    if control := re.search(r"[\x00-\x08\n-\x1f\x85\u2028\u2029]", text.rstrip()):
        raise QueryError("A rule is one line of text.", control.start() + 1)
    pattern, arrow, _ = text.rpartition(ARROW)
    if not arrow:
        cause = (
            f"A rule is a query, then {ARROW} and an action, as in form=ile {ARROW} set tag=ADP."
        )
        raise QueryError(cause, len(text.rstrip()) + 1)
    rewrite = Rewrite(Query(pattern, language, linked_language))
    if rewrite.query.counted_by:
        raise QueryError("A rule counts nothing. Leave count= out.", pattern.rfind("count=") + 1)
    action: list[re.Match[str]] = []
    for piece in _PIECE.finditer(text, len(pattern + arrow)):
        if piece[0] == ",":
            _read_action(rewrite, action, piece.start(), language, check)
            action = []
        else:
            action.append(piece)
    _read_action(rewrite, action, len(text.rstrip()), language, check)
    return rewrite


def attaches(text: str, language: Language) -> bool:
    """Whether it is a rule that makes arcs."""
    try:
        return read_rule(text, language).makes_arc
    except TreegraftError:
        return False


def check_needs_no_tree(text: str, language: Language) -> None:
    """For a rule that is to split or join words before there are trees. Raises QueryError."""
    pattern = text.rpartition(ARROW)[0]
    for description in parse(pattern, language, language):
        if description.relation in ("<", ">") or any(map(_needs_tree, description.conditions)):
            cause = (
                "A standing rule splits or joins words before there are arcs and links, so it "
                "cannot ask about them. Leave those conditions out, or run it once."
            )
            raise QueryError(cause, 1)


def _needs_tree(condition: Condition) -> bool:
    if isinstance(condition, Not):
        return _needs_tree(condition.condition)
    if isinstance(condition, Placed | Agreeing) and condition.other.number is None:
        return True
    if isinstance(condition, OneOf | Matching | Agreeing):
        return condition.column.of_linked or condition.column.key in _OF_TREES
    return False


def _read_action(
    rewrite: Rewrite, pieces: list[re.Match[str]], end: int, language: Language, check: Check
) -> None:
    start = pieces[0].start() if pieces else end
    with pointing_at(start):
        texts = [it[0] for it in pieces]
        has_action = rewrite.label or rewrite.releases or rewrite.sets_values
        if rewrite.changes_words or (has_action and texts[:1] in (["split"], ["join"])):
            raise TreegraftError("A rule that splits or joins can have no other action.")
        match texts:
            case ["split", *where]:
                with pointing_at(pieces[1].start() if where else start):
                    rewrite.cut = read_cut(where, language)
            case ["join"]:
                rewrite.joins = True
            case ["attach", name, label]:
                _check_arc_is_free(rewrite)
                with pointing_at(pieces[1].start()):
                    rewrite.head = _head(name, rewrite.query)
                with pointing_at(pieces[2].start()):
                    rewrite.label = _label(label, check)
            case ["root"]:
                _check_arc_is_free(rewrite)
                rewrite.label = "root"
            case ["release"]:
                _check_arc_is_free(rewrite)
                rewrite.releases = True
            case ["set", _, *_]:
                for piece in pieces[1:]:
                    with pointing_at(piece.start()):
                        _read_value(rewrite, piece[0], check)
            case _:
                raise TreegraftError(f"{_ACTIONS} Put a comma between two.")


def _check_arc_is_free(rewrite: Rewrite) -> None:
    if rewrite.label or rewrite.releases:
        raise TreegraftError("A rule has only one of attach, root, release and set label=.")


def _head(name: str, query: Query) -> str:
    if name != HEAD and name not in query.names:
        raise TreegraftError(f"No word is named {name}. Give one that is not denied name={name}.")
    if query.names.get(name) == 0:
        raise TreegraftError(f"{name} is the word that the rule attaches. Name its head instead.")
    return name


def _label(label: str, check: Check) -> str:
    if sud_base(label) == "root":
        raise TreegraftError("To make a word the root, use the action root.")
    if not _LABEL.fullmatch(label) or label == "_":
        raise TreegraftError(f"{label} is not a label, such as obj or nmod:poss.")
    check(Value(Layer.LABEL, label))
    return label


def _read_value(rewrite: Rewrite, piece: str, check: Check) -> None:
    key, sign, value = unicodedata.normalize("NFC", piece).partition("=")
    match SYNONYMS.get(key.lower(), key.lower()) if sign else "":
        case "label":
            _check_arc_is_free(rewrite)
            rewrite.label = _label(value, check)
        case "tag":
            rewrite.tag = checked_tag(value)
            if not rewrite.tag:
                raise TreegraftError("tag= lacks a value.")
            check(Value(Layer.TAG, rewrite.tag))
        case "lemma":
            rewrite.lemma = value[1:-1] if re.fullmatch('".+"', value) else value
            if rewrite.lemma in ("", "_"):
                raise TreegraftError("lemma= lacks a value.")
        case _:
            if not sign or not FEATURE.fullmatch(f"{key}={value or 'X'}"):
                raise TreegraftError(
                    f"{piece} cannot be set. Set tag, label, lemma or a feature, as in Case=Gen."
                )
            rewrite.features[key] = ",".join(sorted(set(value.split(",")), key=str.lower))
