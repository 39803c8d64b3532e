"""A pair as bytes: compressed JSON around the CoNLL-U of its two sides."""

import json
import zlib
from dataclasses import asdict
from typing import Any

from treegraft.engine.annotation import Flag, Link, Links, Pair, Sentence, Status, Unread
from treegraft.engine.errors import Problem, TreegraftError
from treegraft.engine.formats.conllu import format_sentence, parse_sentence
from treegraft.engine.formats.origins import format_origin, parse_origin

MAX_BODY_BYTES = 64 * 2**20


class Damaged(TreegraftError):
    pass


def encode(pair: Pair) -> bytes:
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
    return zlib.compress(json.dumps(fields, ensure_ascii=False).encode(), level=1)


def decode(body: bytes) -> Pair:
    try:
        return _pair(json.loads(unpack(body)))
    except (zlib.error, ValueError, KeyError, TypeError) as error:
        raise Damaged("A sentence in the project file is damaged.") from error


def unpack(body: bytes) -> bytes:
    stream = zlib.decompressobj()
    text = stream.decompress(body, MAX_BODY_BYTES)
    # Only at its end does zlib compare the checksum.
    if not stream.eof:
        raise zlib.error("cut short")
    return text


def _pair(fields: dict[str, Any]) -> Pair:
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
