"""A sentence's comments. An export adds a missing id or text, so that is no fault here."""

import re
import unicodedata
from collections.abc import Iterator

from treegraft.engine.annotation.checks.findings import Check, Finding, on_sentence
from treegraft.engine.annotation.sentence import Sentence

PARALLEL_ID = re.compile(
    r"#\s*parallel_id\s*=\s*(?P<value>(?P<sentence>[a-z]+/[-0-9a-z]+)"
    r"(/(?=.)(alt(?P<alt>[1-9][0-9]{0,8}))?(part(?P<part>[1-9][0-9]{0,8}))?)?)"
)
BREAK = re.compile(r"#\s*(newdoc|newpar)(\s+\S+|\s+id\s*=.*)?\s*")
_SENT_ID = re.compile(r"#\s*sent_id\s*=\s*[^\s/]*(/[^\s/]*)?")
_ONCE = re.compile(r"#\s*(?:(sent_id|text|parallel_id)\s*=|(newdoc)(?:\s+id\s*=|\s*$))")


def faults(sentence: Sentence) -> Iterator[Finding]:
    seen = set()
    for line in sentence.comments:
        key = (match[1] or match[2]) if (match := _ONCE.match(line)) else ""
        if key and key in seen:
            yield on_sentence(Check.REPEATED_COMMENT, key=key)
        seen.add(key)
        if (key == "sent_id" or line.startswith(("# sent_id", "#sent_id"))) and not (
            _SENT_ID.fullmatch(line)
        ):
            yield on_sentence(Check.BAD_ID)
        if (key == "parallel_id" or line.startswith(("# parallel_id", "#parallel_id"))) and not (
            PARALLEL_ID.fullmatch(line)
        ):
            yield on_sentence(Check.BAD_PARALLEL_ID)
        if key == "text" and line[-1].isspace() and line.partition("=")[2].strip():
            yield on_sentence(Check.SPACE_AFTER_TEXT)
        # Where the text's words have the fault, it is reported on them.
        if not _is_nfc(line) and (key != "text" or all(map(_is_nfc, sentence.forms))):
            yield on_sentence(Check.NOT_NFC, form="a comment")
    text = sentence.text
    if text.split() != sentence.spelled_out().split() or any(
        token.form.strip() not in text for token in sentence.tokens
    ):
        yield on_sentence(Check.TEXT_DIFFERS)


def _is_nfc(text: str) -> bool:
    return unicodedata.is_normalized("NFC", text)
