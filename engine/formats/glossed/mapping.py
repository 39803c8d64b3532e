"""The table from a linguist's parts of speech and gloss abbreviations to UD's tags and features."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from treegraft.engine.annotation.inventory import tags
from treegraft.engine.annotation.sentence import join_features, split_features
from treegraft.engine.annotation.values import read_features
from treegraft.engine.errors import BadInput, EditRefused, Problem
from treegraft.engine.formats.glossed.model import clean
from treegraft.engine.formats.rows import read_rows
from treegraft.engine.limits import MAX_MAPPED_VALUES
from treegraft.engine.resources import resource_table

POS, GLOSS = "pos", "gloss"
_SEPARATORS = re.compile(r"[-=.:;_\\~<>()\[\], ]+")
_PERSON = re.compile(r"([1-4])(sg|pl|du|s|p|d)", re.IGNORECASE)
_NUMBERS = {"s": "SG", "p": "PL", "d": "DU"}
_POSSESSOR = ("Person", "Number", "Gender", "Clusivity")


class Meaning(NamedTuple):
    tag: str = ""
    feats: str = ""
    # As against built in.
    is_users: bool = False

    def __str__(self) -> str:
        return f"{self.tag} {self.feats}".strip()


def key_of(kind: str, value: str) -> str:
    """Of a table's entry, as projects store it."""
    return f"{kind}:{value}"


@lru_cache(maxsize=4096)
def parse_meaning(text: str) -> Meaning:
    """From `PRON PronType=Dem`, or either part. `_` is nothing. Raises EditRefused."""
    items = [it for it in text.replace("|", " ").split() if it != "_"]
    named = [it.upper() for it in items if "=" not in it]
    if len(named) > 1 or not tags().keys() >= set(named):
        raise EditRefused(f"{text}: write one UD tag, features such as Case=Erg, or both.")
    return Meaning("".join(named), read_features(" ".join(it for it in items if "=" in it)))


def read_mapping(path: Path) -> dict[str, str]:
    """Rows of a value and what it is in UD, with `pos` or `gloss` before them if need be."""
    entries: dict[str, str] = {}
    for number, row in enumerate(read_rows(path)):
        cells = [clean(it) for it in row.cells]
        kinds = [cells.pop(0).lower()] if cells[2:] and cells[0].lower() in (POS, GLOSS) else []
        try:
            if row.fault or len(cells) < 2 or not cells[0]:
                raise EditRefused(row.fault or "give a value, and its tag or features in UD")
            if number >= MAX_MAPPED_VALUES:
                raise EditRefused(f"the table has more than {MAX_MAPPED_VALUES:,} rows")
            meaning = parse_meaning(" ".join(cells[1:]))
        except EditRefused as error:
            if not number and cells[1:] and re.search(r"(?i)\bu(d|pos)\b|tag|feat", cells[-1]):
                continue
            raise BadInput(Problem(str(path), row.line, str(error))) from None
        for kind in kinds or ([POS] if meaning.tag else [GLOSS] if meaning.feats else [POS, GLOSS]):
            entries[key_of(kind, cells[0])] = str(meaning)
    return entries


@cache
def _built_in() -> dict[str, Meaning]:
    return {
        key_of(row["kind"], value.strip().casefold()): parse_meaning(row["ud"])
        for row in resource_table("ud/glosses.tsv")
        for value in row["values"].split(",")
    } | {key_of(POS, it.casefold()): Meaning(it) for it in tags()}


@dataclass(slots=True)
class TagMapping:
    """The user's entries above the built-in ones. It counts the values that it is asked for."""

    entries: Mapping[str, str]
    seen: Counter[tuple[str, str]] = field(default_factory=Counter)

    def find(self, kind: str, value: str) -> Meaning | None:
        if (own := self.entries.get(key_of(kind, value))) is not None:
            return parse_meaning(own)._replace(is_users=True)
        if kind == GLOSS and (person := _PERSON.fullmatch(value)):
            number = self.find(GLOSS, _NUMBERS[person[2][0].lower()]) or Meaning()
            return Meaning("", join_features({"Person": person[1], **split_features(number.feats)}))
        return _built_in().get(key_of(kind, value.casefold().rstrip(".")))

    def look_up(self, kind: str, value: str) -> Meaning | None:
        self.seen[kind, value] += 1
        return self.find(kind, value)

    def of_gloss(self, gloss: str, *, is_noun: bool = False) -> list[Meaning]:
        """What one morpheme's abbreviations say. A noun's person is its possessor's."""
        found = [it for label in self._labels(gloss) if (it := self.look_up(GLOSS, label))]
        if any(it.feats == "Poss=Yes" for it in found) and any(
            "Person" in it.feats for it in found
        ):
            return [_of_possessor(it) for it in found if it.feats != "Poss=Yes"]
        if is_noun and any("Person" in it.feats for it in found):
            return [it if it.is_users else _of_possessor(it) for it in found]
        return found

    def _labels(self, gloss: str) -> Iterator[str]:
        whole = key_of(GLOSS, gloss) in self.entries
        parts = [gloss] if whole else [it.rstrip("?") for it in _SEPARATORS.split(gloss)]
        # In small letters `gen` may be a word, but not in `1sg.gen`.
        has_person = any(map(_PERSON.fullmatch, parts))
        for part in filter(None, parts):
            is_label = part.isupper() or part in ("1", "2", "3", "4") or _PERSON.fullmatch(part)
            is_known = key_of(GLOSS, part) in self.entries or (
                has_person and self.find(GLOSS, part)
            )
            if is_label or is_known:
                yield part


def _of_possessor(meaning: Meaning) -> Meaning:
    features = split_features(meaning.feats).items()
    layered = {name + "[psor]" * (name in _POSSESSOR): value for name, value in features}
    return meaning._replace(feats=join_features(layered))


def unify(meanings: Iterable[Meaning]) -> str:
    """A word's features. The outermost case counts; of other values that clash, none does."""
    features: dict[str, str] = {}
    for meaning in meanings:
        for name, value in split_features(meaning.feats).items():
            features[name] = value if name == "Case" or features.get(name, value) == value else ""
    return join_features({name: value for name, value in features.items() if value})
