"""What UD's validator would say against the trees of a release."""

from collections.abc import Sequence
from dataclasses import dataclass

from treegraft.engine.annotation.checks import Check, check, check_across
from treegraft.engine.progress import Progress
from treegraft.engine.store.settings import Settings
from treegraft.engine.workflows.quality import official
from treegraft.engine.workflows.release.gathering import Entry

# Above it, the cure may be to register a value with UD, which needs no change to the trees.
_LAST_UNIVERSAL_LEVEL = 3


@dataclass(frozen=True, slots=True)
class Fault:
    pair_id: int
    sent_id: str
    # 0 for the sentence as a whole.
    word: int
    message: str
    is_language_specific: bool = False

    def __str__(self) -> str:
        return f"{self.sent_id}{f', word {self.word}' * bool(self.word)}: {self.message}"


def find_faults(
    entries: Sequence[Entry], settings: Settings, progress: Progress
) -> tuple[list[Fault], list[str]]:
    """With notes on what could not be checked."""
    faults = [
        Fault(entry.pair_id, entry.item.sent_id, it.word, it.message)
        for entry in progress.track("Checking", entries, len(entries))
        for it in check(entry.sentence, settings.scheme)
        if it.is_error or it.check is Check.SUD_LABELS
    ]
    sentences = [it.sentence for it in entries]
    faults += [
        Fault(entries[at].pair_id, entries[at].item.sent_id, it.word, it.message)
        for at, it in check_across(sentences, settings.scheme)
        if it.is_error
    ]
    if not settings.scheme.is_ud:
        return faults, ["The trees were checked by the project's scheme, which UD does not accept."]
    if not official.is_installed():
        return faults, [f"Levels 4 and 5 were not checked: {official.PROGRAM} is not installed."]
    try:
        found = official.validate(sentences, settings.target_language, progress, from_level=1)
    except official.ValidatorFailed as error:
        return faults, [f"Levels 4 and 5 were not checked: {error}"]
    known = {it.pair_id for it in faults}
    for it in found:
        entry, is_specific = entries[it.sentence], it.level > _LAST_UNIVERSAL_LEVEL
        if it.is_error and (is_specific or entry.pair_id not in known):
            message = f"level {it.level}: {it.message}"
            faults.append(Fault(entry.pair_id, entry.item.sent_id, it.word, message, is_specific))
    notes = [f"{it.message}." for it in found if it.name == official.UNKNOWN_LANGUAGE]
    return sorted(faults, key=lambda it: it.is_language_specific), notes
