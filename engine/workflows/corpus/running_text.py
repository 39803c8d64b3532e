"""Pairs from running text, whose sentences have to be found and aligned first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from treegraft.engine.annotation import Flag, Pair, Sentence, Status
from treegraft.engine.annotation.sentence_breaks import sentence_starts
from treegraft.engine.errors import BadInput, counted
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.formats.readers.running_text import (
    NEW_PARAGRAPH,
    RunningTextReader,
    join_sentences,
)
from treegraft.engine.formats.sides import Line, join_sides
from treegraft.engine.languages import Language
from treegraft.engine.progress import SILENT, Progress
from treegraft.engine.store.project import Project
from treegraft.engine.store.records import Selection

if TYPE_CHECKING:
    from treegraft.engine.sentence_alignment.lattice import Bead

_KNOWN_PAIRS = 3_000


def align_lines(
    source: Sequence[Line],
    target: Sequence[Line],
    languages: Sequence[Language],
    known: Sequence[tuple[str, str]] = (),
    progress: Progress = SILENT,
) -> "list[Bead]":
    # Slow to import, and the window imports this module when it starts.
    from treegraft.engine.sentence_alignment.aligner import STAGE, align_sentences
    from treegraft.engine.sentence_alignment.texts import Text

    def text_of(lines: Sequence[Line], language: Language) -> Text:
        tracked = progress.track(STAGE, lines, len(lines))
        return Text.of(((it.text, NEW_PARAGRAPH in it.comments) for it in tracked), language)

    ours, theirs = map(text_of, (source, target), languages)
    sides = [Text.of(((it[side], False) for it in known), languages[side]) for side in (0, 1)]
    return align_sentences(ours, theirs, (sides[0], sides[1]) if known else None, progress)


def holds_paragraphs(corpus: CorpusFiles, first: Sequence[Pair]) -> bool:
    """Whether most of its first lines have several sentences, and it could be running text."""
    texts = [it.target.text for it in first if it.target.text]
    several = sum(any(sentence_starts(it)) for it in texts)
    if corpus.documents or corpus.is_table or 2 * several <= len(texts):
        return False
    try:
        return bool(replace(corpus, documents=True).reader)
    except BadInput:
        return False


def _known_pairs(project: Project) -> list[tuple[str, str]]:
    unfit = Flag.DOUBTFUL_PAIRING | Flag.BAD_TRANSLATION | Flag.REPEATED
    rows = project.pairs.summaries(Selection(), _KNOWN_PAIRS)
    fit = (it for it in rows if not it.flags & unfit and it.status != Status.BROKEN)
    return [(it.source_text, it.target_text) for it in fit if it.source_text and it.target_text]


@dataclass(slots=True)
class PairedText:
    pairs: Iterator[Pair]
    notes: list[str]
    doubtful: int = 0


def pair_running_text(
    project: Project, corpus: CorpusFiles, progress: Progress = SILENT
) -> PairedText:
    """Every sentence of both files is in one of the pairs."""
    assert isinstance(corpus.reader, RunningTextReader)
    texts, language_named = corpus.reader.texts(), project.settings.current.language_named
    languages = language_named(corpus.source_language), language_named(corpus.target_language)
    if len(texts) == 1:
        alone = (join_sides((Sentence(), it), languages, corpus.tokenised) for it in texts[0])
        return PairedText(alone, [])
    source, target = texts
    beads = align_lines(source, target, languages, _known_pairs(project), progress)

    def pair_of(bead: "Bead") -> Pair:
        ours, theirs = (
            join_sentences([lines[it] for it in span]) if span else Sentence()
            for lines, span in ((source, bead.source), (target, bead.target))
        )
        pair = join_sides((ours, theirs), languages, corpus.tokenised)
        if not pair.unread:
            pair.pairing_confidence = round(bead.confidence, 3)
            pair.flags |= Flag.DOUBTFUL_PAIRING * bead.is_doubtful
            pair.status = pair.status if bead.target else Status.SKIPPED
        return pair

    doubtful = sum(it.is_doubtful for it in beads)
    return PairedText(map(pair_of, beads), _notes(source, target, beads), doubtful)


def _notes(source: Sequence[Line], target: Sequence[Line], beads: "Sequence[Bead]") -> list[str]:
    lone = {
        "With no translation": [target[it.target[0]] for it in beads if not it.source],
        "Source sentences with no partner, kept as Skipped": [
            source[it.source[0]] for it in beads if not it.target
        ],
    }
    notes = []
    for title, lines in lone.items():
        if numbers := list(dict.fromkeys(str(it.number) for it in lines)):
            notes.append(f"{title}: {len(lines):,}. Their lines: {counted(numbers)}.")
    if doubtful := sum(it.is_doubtful for it in beads):
        notes.append(f"Flagged as a doubtful pairing: {doubtful:,} of {len(beads):,}.")
    sure = sum(bool(it.source and it.target) and not it.is_doubtful for it in beads)
    if 2 * sure < min(len(source), len(target)):
        notes.append("Under half of the sentences have a sure partner. Are these the right files?")
    return notes
