"""Format 2 kept the Entities tab's sentences as passages: a text, and its words as offsets."""

import json
import zlib
from contextlib import suppress
from typing import Any

import msgspec

from treegraft.engine.formats.conllu import format_sentence
from treegraft.engine.formats.entity_jsonl import raw_from_offsets
from treegraft.engine.formats.iob import sentence_of
from treegraft.engine.formats.iob_layout import DOCUMENT


def pair_of_passage(body: bytes | None) -> bytes | None:
    """From body to body, for the upgrade's SQL. A damaged one stays as it is."""
    with suppress(zlib.error, ValueError, KeyError, TypeError):
        return body and zlib.compress(
            msgspec.json.encode(_fields(json.loads(zlib.decompress(body))), order="deterministic")
        )
    return body


def _fields(passage: dict[str, Any]) -> dict[str, Any]:
    """Those that `bodies.from_json` reads."""
    fields: dict[str, Any] = {
        **dict.fromkeys(("source", "target", "filter_reason", "note"), ""),
        **dict.fromkeys(("links", "removed", "probabilities"), ()),
        **dict.fromkeys(("settled", "raw_source"), False),
        **dict.fromkeys(("flags", "corrections"), 0),
    }
    text, starts_document = passage["text"], passage["starts_document"]
    if problem := passage["problem"]:
        text = f"{DOCUMENT} -X- O O\n\n" * starts_document + text
        unread = {"problem": problem, "target": text, "target_is_tagged": not passage["is_raw"]}
        return fields | {"status": "broken", "unread": unread}
    words = [(start, end) for start, end in passage["words"]]
    forms = (text[start:end] for start, end in words)
    sentence = sentence_of(forms, text, passage["comments"], starts_document)
    entities = {name: passage[name] for name in ("status", "confirmed", "rejected", "tags")}
    fields |= {"status": "unreviewed", "unread": None, "target": format_sentence(sentence)}
    fields["entities"] = entities | {"suggestions": passage["opinion"]}
    if passage["is_raw"]:
        joined = [(start, end) for start, end in passage.get("joined", ())]
        fields["raw"] = raw_from_offsets(words, passage.get("cuts", ()), joined)
    return fields
