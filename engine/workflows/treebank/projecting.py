"""The projected trees that a parser learns from."""

import heapq
from collections.abc import Callable, Container
from functools import partial

from treegraft.engine.annotation import Pair, Sentence, Status
from treegraft.engine.annotation.doubt import confidence
from treegraft.engine.formats.conllu import format_sentence, parse_sentence
from treegraft.engine.progress import Progress
from treegraft.engine.search.actions import attaches
from treegraft.engine.store.project import Project
from treegraft.engine.workflows.corpus.parallel import map_pairs
from treegraft.engine.workflows.treebank.annotator import projector_for

MAX_PROJECTED_TREES = 30_000


def projected_trees(
    project: Project, excluded: Container[object], progress: Progress, *, use_rules: bool = True
) -> list[Sentence]:
    """The best partial trees that projection gives, in corpus order."""
    statuses = (Status.UNREVIEWED, Status.IN_PROGRESS)
    results = map_pairs(
        project, partial(_projecting, use_rules, excluded), statuses, "Projecting", progress
    )
    candidates = ((quality, pair_id, text) for pair_id, (quality, text) in results if quality)
    best = heapq.nlargest(MAX_PROJECTED_TREES, candidates)
    return [parse_sentence(text) for _, _, text in sorted(best, key=lambda candidate: candidate[1])]


def drafts_by_rules(project: Project) -> bool:
    """Whether there is no translation, and the language's rules make the first trees."""
    settings = project.settings.current
    language = settings.target
    if settings.has_source or language.built_in:
        return not settings.has_source
    return any(attaches(it.text, language) for it in language.grammar.rules if it.is_on)


def _projecting(
    use_rules: bool, excluded: Container[object], project: Project
) -> Callable[[Pair], tuple[float, str]]:
    """Gives a pair's quality, 0 if it is unfit, and its tree as text, which takes less memory."""
    projector = projector_for(project.settings.current, use_rules=use_rules)
    needs_no_source = use_rules and drafts_by_rules(project)

    def project_pair(pair: Pair) -> tuple[float, str]:
        if not (pair.voters or needs_no_source) or pair.target in excluded:
            return 0, ""
        projector.project(pair)
        return 0 if pair.filter_reason else confidence(pair.target), format_sentence(pair.target)

    return project_pair
