"""ELAN's tiers and annotations, as the file nests them."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from treegraft.engine.errors import BadInput, Problem
from treegraft.engine.formats.glossed.model import clean
from treegraft.engine.formats.glossed.tiers import Tier
from treegraft.engine.formats.glossed.xml import read_xml, text_in
from treegraft.engine.limits import MAX_TIER_DEPTH, MAX_TIERS


@dataclass(eq=False, slots=True)
class Annotation:
    id: str
    line: int
    value: str
    tier: "EafTier"
    # The ids of its time slots, if it has any.
    slots: tuple[str, str] = ("", "")
    begin: int | None = None
    end: int | None = None
    parent: "Annotation | None" = None
    children: list["Annotation"] = field(default_factory=list)
    is_read: bool = False

    def descendants(self) -> Iterator["Annotation"]:
        """With itself, and each tier's in their order."""
        yield self
        for child in self.children:
            yield from child.descendants()


@dataclass(eq=False, slots=True)
class EafTier:
    summary: Tier
    type: str
    constraint: str
    speaker: str
    language: str
    locale: str
    parent: "EafTier | None" = None
    annotations: list[Annotation] = field(default_factory=list)

    @property
    def is_association(self) -> bool:
        """Whether it has one annotation for each of its parent's."""
        return self.parent is not None and self.constraint == "Symbolic_Association"

    @property
    def lineage(self) -> list["EafTier"]:
        """From itself up to the tier that depends on none."""
        tiers = [self]
        while (parent := tiers[-1].parent) and len(tiers) <= MAX_TIER_DEPTH:
            tiers.append(parent)
        return tiers

    @property
    def unit(self) -> "EafTier":
        """The tier whose segments it describes."""
        return next(it for it in self.lineage if not it.is_association)


def read_tiers(path: Path, encoding: str | None) -> tuple[list[EafTier], str]:
    """The tiers, and the address of the recording."""
    root = read_xml(path, encoding)
    if root.tag != "ANNOTATION_DOCUMENT":
        raise BadInput(Problem(str(path), root.sourceline, "not from ELAN: no ANNOTATION_DOCUMENT"))
    elements = root.findall("TIER")
    if len(elements) > MAX_TIERS:
        raise BadInput(Problem(str(path), 0, f"the file has more than {MAX_TIERS:,} tiers"))
    constraints = {
        it.get("LINGUISTIC_TYPE_ID"): it.get("CONSTRAINTS", "")
        for it in root.iterfind("LINGUISTIC_TYPE")
    }
    tiers: dict[str, EafTier] = {}
    for element in elements:
        name, kind = element.get("TIER_ID", ""), element.get("LINGUISTIC_TYPE_REF", "")
        if name in tiers:
            raise BadInput(Problem(str(path), element.sourceline, f"a second tier named {name}"))
        speaker, language, locale = (
            clean(element.get(it, "")) for it in ("PARTICIPANT", "LANG_REF", "DEFAULT_LOCALE")
        )
        tiers[name] = EafTier(
            Tier(name, 0, ""), kind, constraints.get(kind, ""), speaker, language, locale
        )
    for element, tier in zip(elements, tiers.values(), strict=True):
        tier.parent = tiers.get(element.get("PARENT_REF"))
    for element, tier in zip(elements, tiers.values(), strict=True):
        if len(tier.lineage) > MAX_TIER_DEPTH:
            cause = f"the tier depends on itself, or lies more than {MAX_TIER_DEPTH} deep"
            raise BadInput(Problem(str(path), element.sourceline, cause))
    times = {
        it.get("TIME_SLOT_ID"): int(value)
        for it in root.iter("TIME_SLOT")
        if (value := it.get("TIME_VALUE", "")).isdecimal() and len(value) < 16
    }
    by_depth = sorted(zip(elements, tiers.values(), strict=True), key=lambda it: len(it[1].lineage))
    known: dict[str, Annotation] = {}
    for element, tier in by_depth:
        _fill(tier, element, times, known, path)
    media = root.find("HEADER/MEDIA_DESCRIPTOR")
    return list(tiers.values()), "" if media is None else clean(media.get("MEDIA_URL", ""))


def _fill(
    tier: EafTier, element: Any, times: Mapping[str, int], known: dict[str, Annotation], path: Path
) -> None:
    siblings: dict[Annotation, list[tuple[str, Annotation]]] = defaultdict(list)
    timed = []
    for it in element.iterfind("ANNOTATION/*"):
        value = it.find("ANNOTATION_VALUE")
        text = "" if value is None else text_in(value, path)
        annotation = Annotation(it.get("ANNOTATION_ID", ""), it.sourceline, text, tier)
        tier.annotations.append(annotation)
        tier.summary.count += bool(text)
        tier.summary.sample = tier.summary.sample or text
        if it.get("TIME_SLOT_REF1"):
            annotation.slots = it.get("TIME_SLOT_REF1"), it.get("TIME_SLOT_REF2", "")
            annotation.begin, annotation.end = map(times.get, annotation.slots)
            timed.append(annotation)
        elif (parent := known.get(it.get("ANNOTATION_REF"))) and parent.tier is tier.parent:
            siblings[parent].append((it.get("PREVIOUS_ANNOTATION", ""), annotation))
    known |= {it.id: it for it in tier.annotations}
    for parent, children in siblings.items():
        for child in _chained(children):
            _adopt(parent, child)
    if tier.parent:
        _nest_by_time(timed, tier.parent.annotations)


def _chained(children: Sequence[tuple[str, Annotation]]) -> list[Annotation]:
    """Each names the one before it. If that gives no single chain, the file's order holds."""
    following = dict(children)
    chain: list[Annotation] = []
    while child := following.pop(chain[-1].id if chain else "", None):
        chain.append(child)
    return chain if len(chain) == len(children) else [it for _, it in children]


def _nest_by_time(children: Sequence[Annotation], parents: Sequence[Annotation]) -> None:
    """A slot may have no time. Then it is shared with the parent, or with the sibling before."""
    timeline, by_slot = Timeline(parents), {it.slots[0]: it for it in parents}
    following = {it.slots[0]: it for it in children}
    firsts = [it for it in children if it.begin is not None or it.slots[0] in by_slot]
    for first in sorted(firsts, key=lambda it: it.begin or 0):
        parent = by_slot.get(first.slots[0]) or timeline.at(first.begin or 0)
        child: Annotation | None = first
        while parent and child and child.parent is None:
            _adopt(parent, child)
            goes_on = child.end is None and child.slots[1] != parent.slots[1]
            child = following.get(child.slots[1]) if goes_on else None


def _adopt(parent: Annotation, child: Annotation) -> None:
    child.parent = parent
    parent.children.append(child)


class Timeline:
    """Of annotations that do not overlap."""

    def __init__(self, annotations: Sequence[Annotation]) -> None:
        timed = (it for it in annotations if it.begin is not None)
        self._annotations = sorted(timed, key=lambda it: it.begin or 0)
        self._begins = [it.begin or 0 for it in self._annotations]

    def at(self, time: int) -> Annotation | None:
        place = bisect_right(self._begins, time)
        found = self._annotations[place - 1] if place else None
        return found if found and (found.end is None or time < found.end) else None
