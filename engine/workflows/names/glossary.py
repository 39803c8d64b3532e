"""The confirmed names, as the aligner can use them."""

from treegraft.engine.annotation import Status
from treegraft.engine.languages.keys import is_latin
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.corpus.sides import CorpusSide
from treegraft.engine.workflows.names.collections import NAMES


def word_pairs(project: Project) -> list[tuple[str, str]]:
    """Source and target, for the user's own reviewed names whose letters both sides have."""
    settings = project.settings.current
    names = [it for it in project.records(NAMES).all(Status.REVIEWED) if not it.is_training]
    if not (names and settings.has_source):
        return []
    source, target = CorpusSide(settings.shown), CorpusSide(None)
    pairs: list[tuple[str, str]] = []
    for originals, other in ((source, target), (target, source)):
        if originals.is_latin(project):
            is_other_latin = other.is_latin(project)
            letters = {it for line in other.texts(project) for it in line.text.casefold()}
            pairs += (
                (it.original, it.text) if originals is source else (it.text, it.original)
                for it in names
                if is_latin(it.text) == is_other_latin
                and all(letter in letters for letter in it.text.casefold() if letter.isalpha())
            )
    return pairs
