"""A pair as JSON around the CoNLL-U of its two sides."""

import json
from dataclasses import asdict
from typing import Any

from treegraft.engine.annotation import Flag, Link, Links, Pair, Sentence, Status, Unread
from treegraft.engine.errors import Problem
from treegraft.engine.formats.conllu import format_sentence, parse_sentence
from treegraft.engine.formats.origins import format_origin, parse_origin
from treegraft.engine.store.settings import Settings


def to_json(pair: Pair, settings: Settings) -> bytes:
    links = pair.links
    fields = {
        "source": format_sentence(pair.source, mark_confirmed=True),
        "target": format_sentence(pair.target, mark_confirmed=True),
        "links": [[*link.cell, format_origin(link.origin), link.sure] for link in links],
        "removed": sorted(links.removed),
        "probabilities": [[*cell, p] for cell, p in sorted(links.probabilities.items())],
        "settled": links.settled,
        "status": pair.status,
        "filter_reason": pair.filter_reason,
        "raw_source": pair.raw_source,
        "unread": pair.unread and asdict(pair.unread),
        "note": pair.note,
        "flags": pair.flags.value,
        "corrections": pair.corrections,
    }
    return json.dumps(fields, ensure_ascii=False).encode()


def from_json(text: bytes, settings: Settings) -> Pair:
    fields: dict[str, Any] = json.loads(text)
    links = Links.of((_link(*link) for link in fields["links"]), settled=fields["settled"])
    links.removed = {(source, target) for source, target in fields["removed"]}
    links.probabilities = {(source, target): p for source, target, p in fields["probabilities"]}
    unread = fields["unread"]
    return Pair(
        source=_sentence(fields["source"]),
        target=_sentence(fields["target"]),
        links=links,
        status=Status(fields["status"]),
        filter_reason=fields["filter_reason"],
        raw_source=fields["raw_source"],
        note=fields["note"],
        flags=Flag(fields["flags"]),
        corrections=fields["corrections"],
        unread=unread and Unread(**unread | {"problem": Problem(**unread["problem"])}),
    )


def _sentence(text: str) -> Sentence:
    return parse_sentence(text) if text else Sentence()


def _link(source: int, target: int, origin_text: str, sure: bool) -> Link:
    origin = parse_origin(origin_text)
    if origin is None:
        raise ValueError(f"unknown origin {origin_text}")
    return Link(source, target, origin, sure)
