"""A pair as JSON around the CoNLL-U of its target and its translations."""

from collections.abc import Callable
from dataclasses import asdict, replace
from typing import Any

import msgspec

from treegraft.engine.annotation import Flag, Link, Links, Pair, Sentence, Status, Unread
from treegraft.engine.annotation.entities import Entities
from treegraft.engine.annotation.pair import Translation
from treegraft.engine.annotation.sentence import Raw
from treegraft.engine.errors import Problem
from treegraft.engine.formats.conllu import format_sentence, parse_sentence
from treegraft.engine.formats.origins import format_origin, parse_origin
from treegraft.engine.store.settings import Settings

# Changes links in place, given the status of their pair.
Relink = Callable[[Status, Links], None]
_NO_ENTITIES = Entities()


def to_json(pair: Pair, settings: Settings) -> bytes:
    unread = pair.unread
    if unread and unread.translation is None:
        unread = replace(unread, translation=settings.shown)
    fields = {
        **_translation_fields(pair.translation),
        "shown": settings.shown,
        "others": {key: _translation_fields(it) for key, it in sorted(pair.others.items())},
        "target": format_sentence(pair.target, mark_confirmed=True),
        "status": pair.status,
        "filter_reason": pair.filter_reason,
        "unread": unread and asdict(unread),
        "note": pair.note,
        "flags": pair.flags.value,
        "corrections": pair.corrections,
    }
    if pair.target.entities != _NO_ENTITIES:
        fields["entities"] = msgspec.to_builtins(pair.target.entities)
    if pair.pairing_confidence is not None:
        fields["pairing_confidence"] = pair.pairing_confidence
    if pair.target.raw:
        fields["raw"] = msgspec.to_builtins(pair.target.raw, order="deterministic")
    return msgspec.json.encode(fields)


def from_json(text: bytes, settings: Settings) -> Pair:
    fields: dict[str, Any] = msgspec.json.decode(text)
    shown = _translation(fields)
    unread = fields["unread"]
    pair = Pair(
        source=shown.source,
        target=_sentence(fields["target"]),
        links=shown.links,
        status=Status(fields["status"]),
        filter_reason=fields["filter_reason"],
        raw_source=shown.raw_source,
        note=fields["note"],
        flags=Flag(fields["flags"]),
        corrections=fields["corrections"],
        pairing_confidence=fields.get("pairing_confidence"),
        unread=unread
        and Unread(**{"translation": ""} | unread | {"problem": Problem(**unread["problem"])}),
        others={key: _translation(it) for key, it in fields.get("others", {}).items()},
    )
    if "entities" in fields:
        pair.target.entities = msgspec.convert(fields["entities"], Entities)
    pair.target.raw = msgspec.convert(fields["raw"], Raw) if "raw" in fields else None
    if not pair.target.entities.fit(len(pair.target.words)):
        raise ValueError("an entity lies outside its sentence")
    pair.show(settings.shown, instead_of=fields.get("shown", ""))
    return pair


class Outline(msgspec.Struct):
    """What can be told of a pair without reading its sentences, which takes ten times as long."""

    status: Status
    raw: Raw | None = None


def outline(text: bytes) -> Outline:
    return msgspec.json.decode(text, type=Outline)


def relinked(text: bytes, changes: dict[str, Relink]) -> bytes:
    """With the links of the translations that have these keys changed. No sentence is read."""
    fields: dict[str, Any] = msgspec.json.decode(text)
    for key, change in changes.items():
        translation = fields if key == fields.get("shown", "") else fields["others"][key]
        change(Status(fields["status"]), links := _links(translation))
        translation |= _link_fields(links)
    return msgspec.json.encode(fields)


def _link_fields(links: Links) -> dict[str, Any]:
    return {
        "links": [(it.source, it.target, format_origin(it.origin), it.sure) for it in links],
        "removed": sorted(links.removed),
        "probabilities": sorted([(*cell, p) for cell, p in links.probabilities.items()]),
        "settled": links.settled,
    }


def _translation_fields(translation: Translation) -> dict[str, Any]:
    return {
        "source": format_sentence(translation.source, mark_confirmed=True),
        **_link_fields(translation.links),
        "raw_source": translation.raw_source,
        "is_bad": translation.is_bad,
    }


def _links(fields: dict[str, Any]) -> Links:
    return Links(
        {(link[0], link[1]): _link(*link) for link in fields["links"]},
        {(source, target) for source, target in fields["removed"]},
        {(source, target): p for source, target, p in fields["probabilities"]},
        fields["settled"],
    )


def _translation(fields: dict[str, Any]) -> Translation:
    source, links = _sentence(fields["source"]), _links(fields)
    return Translation(source, links, fields["raw_source"], fields.get("is_bad", False))


def _sentence(text: str) -> Sentence:
    return parse_sentence(text) if text else Sentence()


def _link(source: int, target: int, origin_text: str, sure: bool) -> Link:
    origin = parse_origin(origin_text)
    if origin is None:
        raise ValueError(f"unknown origin {origin_text}")
    return Link(source, target, origin, sure)
