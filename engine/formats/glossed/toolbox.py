"""Toolbox and Shoebox texts, and others with a backslash marker before each line."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from treegraft.engine.formats.files import read_lines
from treegraft.engine.formats.glossed.interlinear import TierLine, match_lines
from treegraft.engine.formats.glossed.model import (
    GlossedSentence,
    GlossedText,
    GlossedWord,
    check_length,
    check_size,
    clean,
)
from treegraft.engine.formats.glossed.tiers import (
    Role,
    Tier,
    UnclearTiers,
    chosen_roles,
    role_by_name,
    settle,
)
from treegraft.engine.formats.usfm import is_usfm

# Editors put direction marks around the markers of right-to-left text.
_FIELD = re.compile(r"[\s\u200e\u200f]*\\([\w@.-]+)[\u200e\u200f]?(?:\s|$)")
_SAMPLE_LINES = 200
_ANALYSIS = (Role.MORPHEMES, Role.GLOSS, Role.WORD_GLOSS, Role.POS)
_INTERLINEAR = (Role.TEXT, Role.WORDS, *_ANALYSIS)
# Toolbox's own, which go before others of the same role.
_STANDARD = ("ref", "tx", "mb", "ge", "ps", "ft")
_HEADER, _TITLE = "_sh", "id"
_SECONDS = re.compile(r"(?:(?:([0-9]{1,3}):)?([0-9]{1,2}):)?([0-9]{1,6}(?:\.[0-9]{1,9})?)")


@dataclass(slots=True)
class _Field:
    marker: str
    line: int
    follows_blank: bool
    # Its own line, and those with no marker after it.
    parts: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return " ".join(self.parts)


def is_toolbox(path: Path, encoding: str | None) -> bool:
    lines = list(filter(str.strip, islice(read_lines(path, encoding), _SAMPLE_LINES)))
    markers = [match[1] for match in map(_FIELD.match, lines) if match]
    roles = set(map(role_by_name, markers))
    if _HEADER in markers or {Role.TEXT, Role.GLOSS} <= roles:
        return markers[0] == _HEADER or 4 * len(markers) > len(lines)
    is_marked = 2 * len(markers) > len(lines) and len(set(markers)) > 1
    return is_marked and not is_usfm(path, encoding)


def read_toolbox(path: Path, encoding: str | None, choices: Mapping[str, str]) -> GlossedText:
    check_size(path)
    text = GlossedText()
    fields = list(_fields(path, encoding, text))
    for it in fields:
        check_length(it.text, path, it.line)
    text.tiers = _tiers(fields)
    chosen = chosen_roles(path, text.tiers, choices)
    settle(sorted(text.tiers, key=lambda it: it.name not in _STANDARD), chosen)
    _ask(path, text.tiers, is_answered=bool(chosen))
    roles = {it.name: it.role or Role.NOTE for it in text.tiers}
    translations = [it for it in roles if roles[it] is Role.TRANSLATION]
    translations.sort(key=lambda it: (it not in chosen, it not in _STANDARD))
    text.translation_languages = dict.fromkeys(translations, "")
    text.sentences = [_sentence(it, roles, text) for it in _records(fields, roles)]
    return text


def _fields(path: Path, encoding: str | None, text: GlossedText) -> Iterator[_Field]:
    current, is_blank = None, False
    for number, line in enumerate(read_lines(path, encoding), 1):
        if match := _FIELD.match(line):
            if current:
                yield current
            current = _Field(match[1], number, is_blank, [line[match.end() :].rstrip()])
        elif line.strip() and current:
            current.parts.append(line.strip())
        elif line.strip():
            text.left_out["lines before the first marker"] += 1
        is_blank = not line.strip()
    if current:
        yield current


def _tiers(fields: Sequence[_Field]) -> list[Tier]:
    tiers: dict[str, Tier] = {}
    for it in fields:
        if not it.marker.startswith("_"):
            if it.marker not in tiers:
                tiers[it.marker] = Tier(it.marker, 0, "", role_by_name(it.marker))
            tier = tiers[it.marker]
            tier.count += bool(it.text.strip())
            tier.sample = tier.sample or clean(it.parts[0] or it.parts[-1])
    if _TITLE in tiers:
        # It names a text, unless nothing else names the sentences and each has one.
        texts = sum(it.count for it in tiers.values() if it.role is Role.TEXT)
        has_ids = any(it.role is Role.ID for it in tiers.values())
        is_title = has_ids or tiers[_TITLE].count == 1 or 3 * tiers[_TITLE].count < texts
        tiers[_TITLE].role = Role.NOTE if is_title else Role.ID
    return [it for it in tiers.values() if it.count or it.role is Role.ID]


def _ask(path: Path, tiers: Sequence[Tier], *, is_answered: bool) -> None:
    counts = {it.role: it.count for it in tiers}
    size = counts.get(Role.TEXT) or counts.get(Role.WORDS) or counts.get(Role.MORPHEMES)
    if not size:
        raise UnclearTiers(path, "Which marker holds the text?", tiers)
    size = min(size, counts.get(Role.ID) or size)
    unknown = [it.name for it in tiers if it.role is None and 2 * it.count > size]
    if unknown and not is_answered and not {Role.TRANSLATION, Role.GLOSS} <= counts.keys():
        raise UnclearTiers(path, f"What is in {', '.join(unknown)}?", tiers)


def _records(fields: Sequence[_Field], roles: Mapping[str, Role]) -> Iterator[list[_Field]]:
    """A sentence's fields. Its title and the like go with the first sentence of a text."""
    known = (roles[it.marker] for it in fields if roles.get(it.marker, Role.NOTE) is not Role.NOTE)
    opener = Role.ID if Role.ID in roles.values() else next(known)
    record: list[_Field] = []
    seen = set[Role]()
    for it in fields:
        if (role := roles.get(it.marker)) is None:
            continue
        is_next = role is opener and (role in seen or bool(seen & set(_INTERLINEAR)))
        if is_next and role in _INTERLINEAR and Role.TRANSLATION in roles.values():
            # With no ids, only a translation or an empty line tells a sentence from a wrap.
            is_next = it.follows_blank or Role.TRANSLATION in seen
        if is_next or (it.marker == _TITLE and seen - {Role.NOTE}):
            yield record
            record, seen = [], set()
        record.append(it)
        seen.add(role)
    if record:
        yield record


def _sentence(
    record: Sequence[_Field], roles: Mapping[str, Role], text: GlossedText
) -> GlossedSentence:
    sentence = GlossedSentence(record[0].line)
    blocks: list[dict[Role, _Field]] = []
    for it in record:
        role, value = roles[it.marker], clean(it.text)
        if role in _INTERLINEAR:
            if not blocks or role in blocks[-1]:
                blocks.append({})
            blocks[-1][role] = it
        elif role is Role.TRANSLATION:
            sentence.translate(it.marker, value)
        elif role is Role.ID:
            sentence.line, sentence.sent_id = it.line, _id_in(value, sentence)
        elif it.marker in ("ELANBegin", "ELANEnd") and (time := _milliseconds(value)):
            setattr(sentence, it.marker.removeprefix("ELAN").lower(), time)
        elif value:
            key = "newdoc id" if it.marker == _TITLE else it.marker
            sentence.comments.append(("speaker" if role is Role.SPEAKER else key, value))
    sentence.text = clean(" ".join(it[Role.TEXT].text for it in blocks if Role.TEXT in it))
    if any(block.keys() - {Role.TEXT} for block in blocks):
        has_words = any(Role.WORDS in block for block in blocks)
        for block in blocks:
            if has_words:
                block.pop(Role.TEXT, None)
            sentence.words += _words(block, sentence, text)
    return sentence


def _words(
    block: Mapping[Role, _Field], sentence: GlossedSentence, text: GlossedText
) -> list[GlossedWord]:
    lines = {
        role: TierLine(it.text, len(it.marker)) for role, it in block.items() if it.text.strip()
    }
    has_forms = lines.keys() & {Role.TEXT, Role.WORDS, Role.MORPHEMES}
    words, unmatched = match_lines(lines) if has_forms else ([], list(lines))
    for role in unmatched:
        sentence.comments.append((role, clean(block[role].text)))
        text.unmatched.append(block[role].line)
    return words


def _id_in(value: str, sentence: GlossedSentence) -> str:
    """People write remarks after an id, as in `pear.005 ### check`."""
    first, _, rest = value.partition(" ")
    if rest and first[-1].isdigit() and not first.isdigit():
        sentence.comments.append(("ref", value))
        return first
    return value


def _milliseconds(value: str) -> str:
    if not (match := _SECONDS.fullmatch(value)):
        return ""
    hours, minutes, seconds = (float(it or 0) for it in match.groups())
    return str(round(1000 * (3600 * hours + 60 * minutes + seconds)))
