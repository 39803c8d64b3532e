"""Entities as a tag for each word: IOB2, BIOES, BILOU, or B_ORG, I_ORG, S_ORG with bare types."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from treegraft.engine.annotation import Span
from treegraft.engine.annotation.marking import USUAL_TYPES

OUTSIDE = "O"
_PREFIXED = re.compile(r"([BIESLUM])([-_])(\S+)", re.IGNORECASE)
_SYNONYMS = {"L": "E", "U": "S", "M": "I"}


class StrayTag(ValueError):
    def __init__(self, place: int, cause: str) -> None:
        super().__init__(cause)
        self.place = place


def looks_like_tag(cell: str) -> bool:
    return cell.upper() in (OUTSIDE, *USUAL_TYPES) or bool(_PREFIXED.fullmatch(cell))


@dataclass(frozen=True, slots=True)
class Scheme:
    # Types that may stand with no prefix, each with whether a run of them is one entity.
    bare_types: dict[str, bool]
    # IOB1: an entity may start with I.
    inside_may_start: bool = False

    @classmethod
    def of(cls, tags: Iterable[str], *, inside_may_start: bool = False) -> "Scheme":
        """From a sample of a file's tags."""
        seen = Counter(tags)
        prefixed = [match for match in map(_PREFIXED.fullmatch, seen) if match]
        if any(match[2] == "-" for match in prefixed):
            return cls({}, inside_may_start)
        # A type that has prefixes too stands bare only for a name of one word.
        bounded = {_type(match) for match in prefixed}
        # One that occurs only once is likelier a slip than a type.
        others = (
            ()
            if prefixed
            else (it for it in seen if it.isalpha() and it.isupper() and seen[it] > 1)
        )
        types = {*USUAL_TYPES, *bounded, *others} - {OUTSIDE}
        return cls({name: name not in bounded for name in types}, inside_may_start)

    def spans(self, tags: Sequence[str]) -> list[Span]:
        spans: list[Span] = []
        is_open = False
        for place, tag in enumerate(tags):
            if tag.upper() == OUTSIDE:
                is_open = False
                continue
            prefix, name = self._read(place, tag)
            continues = is_open and spans[-1].type == name
            if prefix in ("I", "E") and not continues and not self.inside_may_start:
                cause = f"{tag} continues no entity. Mend it, or read it as a start (--iob1)"
                raise StrayTag(place, cause)
            if continues and prefix in ("I", "E", "last", "run"):
                spans[-1] = spans[-1]._replace(end=place + 1)
            else:
                spans.append(Span(place, place + 1, name))
            is_open = prefix in ("B", "I", "run")
        return spans

    def _read(self, place: int, tag: str) -> tuple[str, str]:
        if match := _PREFIXED.fullmatch(tag):
            prefix = _SYNONYMS.get(match[1].upper(), match[1].upper())
            # S_ORG ends a name that B_ORG began, whereas S-ORG is a whole name.
            return "last" if (prefix, match[2]) == ("S", "_") else prefix, _type(match)
        for name in (tag, tag.upper()):
            if name in self.bare_types:
                return "run" if self.bare_types[name] else "S", name
        raise StrayTag(place, f"{tag} is not an entity tag. Write O, or B- or I- and a type")


def _type(match: re.Match[str]) -> str:
    is_lowered = match[1].islower() or match[3].upper() in USUAL_TYPES
    return match[3].upper() if is_lowered else match[3]


def iob2_tags(length: int, spans: Iterable[Span]) -> list[str]:
    tags = [OUTSIDE] * length
    for start, end, name in spans:
        tags[start:end] = [f"B-{name}", *[f"I-{name}"] * (end - start - 1)]
    return tags
