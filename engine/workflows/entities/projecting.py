"""Tagging the translations, and carrying their entities to the target."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from treegraft.engine.annotation import OPEN, Pair
from treegraft.engine.entities.projection import cross_check, project
from treegraft.engine.languages import Language
from treegraft.engine.progress import Progress
from treegraft.engine.workflows.entities.model import EntityModel
from treegraft.engine.workflows.treebank.linking import Aids


def project_entities(
    pairs: Sequence[Pair], model: EntityModel, target: Language, aids: Aids, progress: Progress
) -> None:
    """Gives each target suggestions, in place. If some have no links, all are aligned first."""
    pairs = [it for it in pairs if it.can_project]
    if not all(it.links or it.links.probabilities or it.links.settled for it in pairs):
        alignments = aids.align(pairs, model.language, target, progress)
        for pair, alignment in zip(pairs, alignments, strict=True):
            pair.links.replace_guesses(alignment.chosen, alignment.probabilities)
    sources = [it.source.without_entities() for it in pairs]
    for source in sources:
        source.entities = replace(source.entities, tags=model.splitter.tag(source.forms))
    found = model.recogniser.suggest_all(progress.track("Tagging", sources, len(sources)))
    for pair, suggestions in zip(pairs, found, strict=True):
        pair.entities.suggestions = project(pair, suggestions)
    if model.encoder:
        transfer = partial(model.recogniser.transfer, progress=progress)
        cross_check([it.target for it in pairs if it.entities.status in OPEN], transfer)
