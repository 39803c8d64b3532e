"""Pairs from running text, whose sentences have to be found and aligned first."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from treegraft.engine.annotation import Flag, Pair, Sentence, Status
from treegraft.engine.errors import counted
from treegraft.engine.formats.corpus import CorpusFiles
from treegraft.engine.formats.readers.running_text import (
    NEW_PARAGRAPH,
    RunningTextReader,
    join_sentences,
)
from treegraft.engine.formats.sides import Line, join_sides
from treegraft.engine.languages import Language
from treegraft.engine.progress import SILENT, Progress

if TYPE_CHECKING:
    from treegraft.engine.sentence_alignment.lattice import Bead


def align_lines(
    source: Sequence[Line],
    target: Sequence[Line],
    languages: Sequence[Language],
    progress: Progress = SILENT,
) -> "list[Bead]":
    # Slow to import, and the window imports this module when it starts.
    from treegraft.engine.sentence_alignment.aligner import STAGE, align_sentences
    from treegraft.engine.sentence_alignment.texts import Text

    ours, theirs = (
        Text.of(
            ((it.text, NEW_PARAGRAPH in it.comments) for it in progress.track(STAGE, lines)),
            language,
        )
        for lines, language in zip((source, target), languages, strict=True)
    )
    return align_sentences(ours, theirs, progress)


@dataclass(slots=True)
class PairedText:
    pairs: Iterator[Pair]
    notes: list[str]
    doubtful: int = 0


def pair_running_text(
    corpus: CorpusFiles, language_named: Callable[[str], Language], progress: Progress = SILENT
) -> PairedText:
    """Every sentence of both files is in one of the pairs."""
    assert isinstance(corpus.reader, RunningTextReader)
    texts = corpus.reader.texts()
    languages = language_named(corpus.source_language), language_named(corpus.target_language)
    if len(texts) == 1:
        alone = (join_sides((Sentence(), it), languages, corpus.tokenised) for it in texts[0])
        return PairedText(alone, [])
    source, target = texts
    beads = align_lines(source, target, languages, progress)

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
