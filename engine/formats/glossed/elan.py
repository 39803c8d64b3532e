"""Sentences from ELAN's tiers: every speaker's, in the order of the recording."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from treegraft.engine.formats.glossed.eaf import Annotation, EafTier, Timeline, read_tiers
from treegraft.engine.formats.glossed.interlinear import (
    BOUNDARIES,
    UNKNOWN,
    TierLine,
    analyse,
    match_lines,
)
from treegraft.engine.formats.glossed.model import (
    GlossedSentence,
    GlossedText,
    GlossedWord,
    Morpheme,
    same_language,
)
from treegraft.engine.formats.glossed.tiers import (
    Role,
    UnclearTiers,
    chosen_roles,
    role_by_name,
    settle,
    without_speaker,
)

# As FLEx names the tiers that it exchanges with ELAN: `A_phrase-gls-en`.
_FLEX_NAME = re.compile(r"(?:phrase|word|morph)-\w+-([a-z]{2,3}(?:-\w+)*)$")
_FORMS = (Role.TEXT, Role.WORDS, Role.MORPHEMES)
_ANALYSIS = (Role.MORPHEMES, Role.GLOSS, Role.WORD_GLOSS, Role.POS)
_Family = list[EafTier]


def read_elan(path: Path, encoding: str | None, choices: Mapping[str, str]) -> GlossedText:
    tiers, recording = read_tiers(path, encoding)
    filled = [it for it in tiers if it.summary.count]
    text = GlossedText(tiers=[it.summary for it in filled])
    chosen = chosen_roles(path, text.tiers, choices)
    families: dict[EafTier, _Family] = defaultdict(list)
    for tier in filled:
        families[tier.lineage[-1]].append(tier)
    for family in families.values():
        _assign_roles(family, chosen, is_alone=len(families) == 1)
    spoken = {unit: it for it in families.values() if (unit := _sentence_tier(it))}
    if not spoken:
        raise UnclearTiers(path, "Which tier holds the text?", text.tiers)
    if not chosen and (unknown := [it for one in spoken.values() for it in _unclear(one)]):
        raise UnclearTiers(path, f"What is in {', '.join(unknown)}?", text.tiers)
    _name_languages(text, filled, chosen)
    sentences = {
        segment: _sentence(segment, path.stem, recording, text)
        for unit in spoken
        for segment in unit.annotations
    }
    _translate_by_time(filled, list(spoken), sentences)
    text.sentences = sorted(sentences.values(), key=lambda it: int(it.begin or 0))
    for tier in filled:
        if unread := sum(bool(it.value) and not it.is_read for it in tier.annotations):
            text.left_out[tier.summary.name] = unread
    return text


def _with_role(family: Iterable[EafTier], *roles: Role) -> EafTier | None:
    return next((it for role in roles for it in family if it.summary.role is role), None)


def _assign_roles(family: _Family, chosen: Mapping[str, Role], *, is_alone: bool) -> None:
    """By names, and then by how the tiers divide each other."""
    for tier in family:
        name = tier.summary.name
        tier.summary.role = chosen.get(name) or role_by_name(name) or role_by_name(tier.type)
    for tier in sorted(family, key=lambda it: len(it.lineage)):
        above = {it.summary.role for it in tier.lineage[1:]}
        is_division = tier.constraint.endswith("Subdivision")
        if tier.summary.name in chosen:
            continue
        if tier.summary.role is Role.TEXT and is_division and _with_role(family, Role.TEXT) != tier:
            tier.summary.role = Role.WORDS
        elif tier.summary.role is Role.TEXT and tier.constraint == "Symbolic_Subdivision":
            # Toolbox's `tx`, imported into ELAN, has an annotation for each word.
            is_words = not any(" " in it.value for it in tier.annotations)
            tier.summary.role = Role.WORDS if is_words else Role.TEXT
        elif tier.summary.role is None and is_division and Role.WORDS in above:
            tier.summary.role = None if Role.MORPHEMES in above else Role.MORPHEMES
        elif tier.summary.role is None and tier.constraint == "Symbolic_Subdivision":
            tier.summary.role = None if _with_role(family, Role.WORDS) else Role.WORDS
    top = min(family, key=lambda it: len(it.lineage))
    is_text = _with_role(family, Role.WORDS, Role.TRANSLATION) or (is_alone and len(family) == 1)
    if top.summary.role is None and is_text and not _with_role(family, Role.TEXT):
        top.summary.role = Role.TEXT
    if morphemes := _with_role(family, Role.MORPHEMES):
        glosses = [it for it in family if it.summary.role is Role.GLOSS]
        if any(morphemes in it.lineage for it in glosses):
            for tier in glosses:
                if morphemes not in tier.lineage and tier.summary.name not in chosen:
                    tier.summary.role = Role.WORD_GLOSS
    # Of two tiers of words, the one that others describe. Words and morphemes may both have tags.
    parents = {it.parent for it in family}
    ranked = sorted(family, key=lambda it: it not in parents)
    own = [it for it in ranked if it.summary.role is Role.POS and morphemes in it.lineage]
    settle([it.summary for it in own], chosen)
    settle([it.summary for it in ranked if it not in own], chosen)


def _sentence_tier(family: _Family) -> EafTier | None:
    if text := _with_role(family, Role.TEXT):
        return text.unit
    tier = _with_role(family, Role.WORDS, Role.MORPHEMES)
    return tier and (tier.unit.parent or tier).unit


def _unclear(family: _Family) -> Iterator[str]:
    """Well-filled tiers that may be the missing translation or glosses."""
    unit = _sentence_tier(family)
    for tier in family:
        if tier.summary.role is None and tier.parent and tier.constraint.startswith("Symbolic"):
            missing = Role.TRANSLATION if tier.unit is unit else Role.GLOSS
            is_filled = 2 * tier.summary.count > len(tier.parent.annotations)
            if is_filled and not _with_role(family, missing):
                yield tier.summary.name


def _language(tier: EafTier) -> str:
    named = _FLEX_NAME.search(tier.summary.name)
    return named[1] if named else tier.language if tier.language != "und" else ""


def _key(tier: EafTier) -> str:
    """The same for every speaker's translation into one language."""
    name = without_speaker(tier.summary.name)
    for owner in filter(None, (it.speaker for it in tier.lineage)):
        name = re.sub(rf"^{re.escape(owner)}[-_ ]|[-_ ]{re.escape(owner)}$", "", name)
    return _language(tier) or re.sub(r"^[A-Z]\w{0,3}[-_ ]|[-_ ][A-Z][A-Z0-9]?$", "", name)


def _name_languages(text: GlossedText, tiers: _Family, chosen: Mapping[str, Role]) -> None:
    top = _with_role(tiers, *_FORMS)
    assert top is not None
    translations = [it for it in tiers if it.summary.role is Role.TRANSLATION]
    translations.sort(key=lambda it: it.summary.name not in chosen)
    # A locale is a keyboard, often left at English. It says something only where tiers differ.
    has_locales = all(
        it.locale and top.locale and not same_language(it.locale, top.locale) for it in translations
    ) and bool(translations)
    text.language = _language(top) or top.locale * has_locales
    for tier in translations:
        language = _language(tier) or tier.locale * has_locales
        text.translation_languages.setdefault(_key(tier), language)


def _take(annotations: Iterable[Annotation], role: Role, separator: str = " ") -> str:
    found = [it for it in annotations if it.tier.summary.role is role and not it.is_read]
    for annotation in found:
        annotation.is_read = True
    return separator.join(it.value for it in found if it.value)


def _sentence(segment: Annotation, name: str, recording: str, text: GlossedText) -> GlossedSentence:
    below, timed = list(segment.descendants()), segment
    while timed.begin is None and timed.parent:
        timed = timed.parent
    own = [it for it in below if it.tier.unit is segment.tier]
    sentence = GlossedSentence(
        segment.line,
        _take(own, Role.ID) or f"{name}-{segment.id}",
        _take(below, Role.TEXT),
        begin="" if timed.begin is None else str(timed.begin),
        end="" if timed.end is None else str(timed.end),
    )
    if sentence.sent_id.replace(".", "").isdecimal():
        sentence.sent_id = f"{name}-{sentence.sent_id}"
    speakers = (it.speaker or it.summary.name.partition("@")[2] for it in segment.tier.lineage)
    speaker = _take(own, Role.SPEAKER) or next(filter(None, speakers), "")
    sentence.comments = [it for it in (("speaker", speaker), ("sound_url", recording)) if it[1]]
    for role in (Role.WORDS, Role.MORPHEMES):
        parts = [
            it for it in below if it.tier.summary.role is role and it.tier.unit != segment.tier
        ]
        if parts and not sentence.words:
            sentence.words = [word for it in parts if (word := _word(it))]
    if not sentence.words:
        _read_lines(own, sentence, text)
    for annotation in below:
        if annotation.tier.summary.role is Role.TRANSLATION:
            sentence.translate(_key(annotation.tier), _take([annotation], Role.TRANSLATION))
        elif annotation.value and not annotation.is_read and annotation.tier.unit is segment.tier:
            annotation.is_read = True
            key = without_speaker(annotation.tier.summary.name)
            sentence.comments.append((key, annotation.value))
    return sentence


def _read_lines(own: Sequence[Annotation], sentence: GlossedSentence, text: GlossedText) -> None:
    """Tiers that hold a whole line of morphemes or glosses in one annotation."""
    numbers = {it.tier.summary.role: it.line for it in own}
    lines = {it: TierLine(line) for it in (Role.WORDS, *_ANALYSIS) if (line := _take(own, it))}
    unmatched = list(lines)
    if lines and sentence.text:
        lines[Role.TEXT] = TierLine(sentence.text)
    if lines.keys() & set(_FORMS):
        sentence.words, unmatched = match_lines(lines)
    sentence.comments += [(role, lines[role].text) for role in unmatched]
    text.unmatched += [numbers[role] for role in unmatched]


def _unit_of(annotation: Annotation) -> Annotation:
    while annotation.tier.is_association and annotation.parent:
        annotation = annotation.parent
    return annotation


def _word(annotation: Annotation) -> GlossedWord | None:
    unit = _unit_of(annotation)
    below = list(unit.descendants())
    parts = [it for it in below if it.tier.summary.role is Role.MORPHEMES]
    if not annotation.value and not any(it.value for it in parts):
        return None
    annotation.is_read = True
    morphemes = [_morpheme(it) for it in parts if it.tier.unit is not unit.tier]
    cells = [_take(below, it) for it in (Role.MORPHEMES, Role.GLOSS, Role.POS)]
    if annotation in parts:
        cells[0] = annotation.value
    if len(morphemes) == 1 and not morphemes[0].is_affix:
        # The one annotation may hold the whole segmentation.
        [only] = morphemes
        word = analyse(annotation.value, only.form, only.gloss or cells[1], only.pos)
        word.pos = cells[2] or word.pos
    elif morphemes:
        word = GlossedWord(annotation.value, cells[1], cells[2], morphemes)
    else:
        word = analyse(annotation.value, *cells)
    if not word.form or annotation in parts:
        word.form = "".join(it.form.strip(BOUNDARIES) for it in word.morphemes) or word.form
    word.gloss = _take(below, Role.WORD_GLOSS) or word.gloss
    for key, time in (("AlignBegin", unit.begin), ("AlignEnd", unit.end)):
        if time is not None:
            word.misc[key] = str(time)
    for it in below:
        if it.value and not it.is_read and it.tier.unit is unit.tier:
            it.is_read, word.misc[f"Tier[{without_speaker(it.tier.summary.name)}]"] = True, it.value
    return word if word.form else None


def _morpheme(annotation: Annotation) -> Morpheme:
    below = list(_unit_of(annotation).descendants())
    form = _take([annotation], Role.MORPHEMES)
    gloss, pos = (_take(below, it, ".").replace(UNKNOWN, "") for it in (Role.GLOSS, Role.POS))
    return Morpheme(form, gloss, pos, is_affix=form != form.strip(BOUNDARIES))


def _translate_by_time(
    tiers: _Family, units: _Family, sentences: Mapping[Annotation, GlossedSentence]
) -> None:
    """A tier of translations that depends on no text goes with what is said at the same time."""
    timelines = {unit: Timeline(unit.annotations) for unit in units}
    for tier in (it for it in tiers if it.summary.role is Role.TRANSLATION):
        speaker = tier.speaker or tier.summary.name.partition("@")[2]
        own = [it for it in units if speaker in (it.speaker, it.summary.name.partition("@")[2])]
        for annotation in tier.annotations:
            timed = _unit_of(annotation)
            if annotation.is_read or timed.begin is None or timed.end is None:
                continue
            early, middle, late = (
                [it for unit in own or units if (it := timelines[unit].at(time))]
                for quarters in (1, 2, 3)
                for time in [timed.begin + quarters * (timed.end - timed.begin) // 4]
            )
            if len(early) == len(late) == 1 and early != late:
                # It is no one sentence's translation, so nothing may be projected from it.
                value = _take([annotation], Role.TRANSLATION)
                sentences[early[0]].comments.append(("translation_of_several", value))
            elif len(middle) == 1:
                sentences[middle[0]].translate(_key(tier), _take([annotation], Role.TRANSLATION))
