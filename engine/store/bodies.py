"""A pair as JSON around the CoNLL-U of its target and its translations."""

import json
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
    if pair.target.entities != Entities():
        fields["entities"] = msgspec.to_builtins(pair.target.entities)
    if pair.pairing_confidence is not None:
        fields["pairing_confidence"] = pair.pairing_confidence
    if pair.target.raw:
        fields["raw"] = msgspec.to_builtins(pair.target.raw, order="deterministic")
    return json.dumps(fields, ensure_ascii=False).encode()


def from_json(text: bytes, settings: Settings) -> Pair:
    fields: dict[str, Any] = json.loads(text)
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
    pair.target.entities = msgspec.convert(fields.get("entities", {}), Entities)
    pair.target.raw = msgspec.convert(fields["raw"], Raw) if "raw" in fields else None
    if not pair.target.entities.fit(len(pair.target.words)):
        raise ValueError("an entity lies outside its sentence")
    pair.show(settings.shown, instead_of=fields.get("shown", ""))
    return pair


def _translation_fields(translation: Translation) -> dict[str, Any]:
    links = translation.links
    return {
        "source": format_sentence(translation.source, mark_confirmed=True),
        "links": [[*link.cell, format_origin(link.origin), link.sure] for link in links],
        "removed": sorted(links.removed),
        "probabilities": [[*cell, p] for cell, p in sorted(links.probabilities.items())],
        "settled": links.settled,
        "raw_source": translation.raw_source,
        "is_bad": translation.is_bad,
    }


def _translation(fields: dict[str, Any]) -> Translation:
    links = Links.of((_link(*link) for link in fields["links"]), settled=fields["settled"])
    links.removed = {(source, target) for source, target in fields["removed"]}
    links.probabilities = {(source, target): p for source, target, p in fields["probabilities"]}
    source = _sentence(fields["source"])
    return Translation(source, links, fields["raw_source"], fields.get("is_bad", False))


def _sentence(text: str) -> Sentence:
    return parse_sentence(text) if text else Sentence()


def _link(source: int, target: int, origin_text: str, sure: bool) -> Link:
    origin = parse_origin(origin_text)
    if origin is None:
        raise ValueError(f"unknown origin {origin_text}")
    return Link(source, target, origin, sure)
